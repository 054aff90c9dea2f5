"""A server's life in a fleet, against a mock of the Agones sidecar on loopback."""
import http.server
import json
import signal
import threading
import time
import unittest

from harness import QUICK, SERVER, Case, wait_for

PORT = 9358  # in the test's own network
STATES = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}


class Handler(http.server.BaseHTTPRequestHandler):
    """Takes only what the real sidecar does. Anything else is a fault, which fails the test."""

    def answer(self, code, body):
        self.send_response(code)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def refuse(self, code):
        self.server.faults.append(self.requestline)
        self.answer(code, {})

    def do_GET(self):
        if self.path != "/gameserver" or self.request_version != "HTTP/1.0":  # a later version would be chunked
            return self.refuse(404)
        self.server.looks += 1
        return self.answer(200, {"status": {"state": self.server.states[-1]}})

    def do_POST(self):
        sidecar = self.server
        if self.rfile.read(int(self.headers.get("Content-Length", 0))) != b"{}":
            return self.refuse(400)
        if self.path == "/health":
            sidecar.pings += 1
        elif self.path not in STATES or sidecar.states[-1] == "Shutdown":
            return self.refuse(404)
        elif sidecar.mishaps:
            return sidecar.mishaps.pop(0)(self)
        else:
            sidecar.states.append(STATES[self.path])
        return self.answer(200, {})

    def log_message(self, *_):
        pass


class Agones(Case):
    def sidecar(self, *mishaps):
        sidecar = http.server.ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
        sidecar.states, sidecar.faults, sidecar.pings, sidecar.looks = ["Scheduled"], [], 0, 0
        sidecar.mishaps = list(mishaps)
        threading.Thread(target=sidecar.serve_forever, args=(0.05,), daemon=True).start()
        self.addCleanup(lambda: self.assertEqual(sidecar.faults, []))
        self.addCleanup(sidecar.server_close)
        self.addCleanup(sidecar.shutdown)
        return sidecar

    def fleet_server(self, *arguments):
        return self.server(*QUICK, *arguments, env={"AGONES_SDK_HTTP_PORT": str(PORT)})

    def wait_states(self, sidecar, *states):
        wait_for(lambda: sidecar.states[1:] == list(states), lambda: f"{states}, not {sidecar.states}")

    def test_it_is_allocated_while_anybody_is_there(self):
        sidecar = self.sidecar()
        server = self.fleet_server()
        self.wait_states(sidecar, "Ready")
        self.game_json("status", server.address)
        first, second = (self.bots(server.address, "--name", name) for name in ("Ada", "Bob"))
        server.wait_event("join", count=2)
        self.wait_states(sidecar, "Ready", "Allocated")
        first.stop()
        pings = sidecar.pings
        wait_for(lambda: sidecar.pings > pings, "a ping")
        self.assertEqual(sidecar.states[1:], ["Ready", "Allocated"])
        second.stop()
        self.wait_states(sidecar, "Ready", "Allocated", "Ready")
        wait_for(lambda: sidecar.looks, "a look for a matchmaker's allocation")
        self.assertEqual(server.stop(), 0)
        self.assertEqual(server.events("warning"), [])

    def test_a_sidecar_that_starts_late_fails_or_hangs_is_tried_again(self):
        server = self.fleet_server()
        server.wait_event("warning")
        self.bots(server.address)
        server.wait_event("join")
        sidecar = self.sidecar(lambda call: call.answer(500, {}), lambda call: call.wfile.write(b"\x1b[2Jrubbish"),
                               lambda call: call.rfile.read())
        self.wait_states(sidecar, "Ready", "Allocated")
        self.assertEqual(len(server.events("warning")), 1)

    def test_health_stops_when_the_game_loop_does(self):
        sidecar = self.sidecar()
        server = self.fleet_server()
        self.wait_states(sidecar, "Ready")
        server.popen.send_signal(signal.SIGSTOP)
        pings = sidecar.pings + 1  # one may be on its way
        time.sleep(4.5)
        self.assertLessEqual(sidecar.pings, pings)
        server.popen.send_signal(signal.SIGCONT)
        wait_for(lambda: sidecar.pings > pings, "pings to go on")

    def test_after_its_last_match_it_asks_to_be_deleted_and_waits(self):
        sidecar = self.sidecar()
        server = self.fleet_server("--min-players", 1, "--rounds", 1, "--matches", 1)
        self.assertEqual(self.bots(server.address, "--skill", "perfect").wait(), 0)
        self.wait_states(sidecar, "Ready", "Allocated", "Shutdown")
        server.wait_event("round_end")
        pings = sidecar.pings
        wait_for(lambda: sidecar.pings > pings, "a ping while it waits")
        self.assertEqual(server.stop(), 0)

    def test_a_wrong_port_is_named(self):
        done = self.run_program(SERVER, "--port", 0, env={"AGONES_SDK_HTTP_PORT": "many"}, status=2)
        self.assertIn("AGONES_SDK_HTTP_PORT", done.stderr)


if __name__ == "__main__":
    unittest.main()
