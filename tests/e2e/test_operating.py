"""The operator's console, and metrics."""
import re
import signal
import socket
import stat
import unittest

from harness import GAME, QUICK, SERVER, Case


class Operating(Case):
    def admin(self, *words, **options):
        return self.run_program(SERVER, "admin", *words, **options)

    def console(self, server):
        return server.wait_event("console")["path"]

    def test_list_kick_and_ban(self):
        server = self.server()
        self.console(server)
        ada = self.bots(server.address, "--name", "Ada Lovelace")
        server.wait_event("join")
        digits = self.bots(server.address, "--name", "1")
        server.wait_event("join", count=2)
        listing = self.admin("list").stdout
        self.assertRegex(listing, r"Ada Lovelace +main +racer +127\.0\.0\.1 \(bot\)")

        self.assertEqual(self.admin("kick", "ada LOVELACE").stdout, "Kicked Ada Lovelace\n")
        self.assertEqual(ada.wait(), 1)
        self.assertIn("kicked", ada.errors[-1])
        self.assertIn("nobody", self.admin("kick", "Ada Lovelace", status=1).stderr)

        self.assertEqual(self.admin("ban", re.search(r"(\d+)  1 ", listing)[1]).stdout, "Banned 1\n")
        self.assertEqual(digits.wait(), 1)
        self.assertIn("banned", digits.errors[-1])
        server.wait_event("operator", action="ban", name="1")

    def test_a_name_in_two_rooms_needs_its_id(self):
        server = self.server()
        self.console(server)
        for room in ("one", "two"):
            self.bots(server.address, "--name", "Ada", "--room", room)
        server.wait_event("join", count=2)
        self.assertIn("give the id", self.admin("kick", "Ada", status=1).stderr)

    def test_announce_and_wrong_usage(self):
        server = self.server()
        self.console(server)
        self.admin("announce", "Pizza at 8,\nlist %s \x1b")
        self.assertEqual(server.wait_event("operator", action="announce")["text"], "Pizza at 8, list %s")
        for words, cause in ((["announce", "x" * 201], "200 characters"), (["announce", "x" * 9000], "200 characters")):
            self.assertIn(cause, self.admin(*words, status=1).stderr)
        for words, cause in ((["dance"], "unknown action"), (["kick"], "id or name"), (["list", "all"], "nothing more"),
                             (["announce", "two", "words"], "in quotes")):
            self.assertIn(cause, self.admin(*words, status=2).stderr)

    def test_the_console_is_private_even_in_an_open_folder(self):
        data = self.folder / "open"
        (data / "console").mkdir(parents=True)
        (data / "console").chmod(0o777)
        server = self.server("--data-dir", data, umask=0)
        self.assertEqual(self.console(server), str(data / "console" / str(server.port)))
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (data / "console", data / "console" / str(server.port))]
        self.assertEqual(modes, [0o700, 0o600])
        self.assertEqual(server.stop(), 0)
        self.assertEqual(list((data / "console").iterdir()), [])

    def test_idle_and_endless_callers_hold_nothing_up(self):
        server = self.server()
        with socket.socket(socket.AF_UNIX) as idle, socket.socket(socket.AF_UNIX) as endless:
            idle.connect(self.console(server))
            endless.connect(self.console(server))
            endless.sendall(b"x" * 5000)
            self.assertEqual(self.admin("health").stdout, "ok\n")
            self.assertEqual(server.stop(), 0)

    def test_health_follows_the_server_through_a_hang_a_kill_and_a_restart(self):
        self.assertIn("no server", self.admin("health", status=1).stderr)
        server = self.server("--port", 7400)
        self.console(server)
        server.popen.send_signal(signal.SIGSTOP)
        self.assertIn("does not answer", self.admin("health", status=1).stderr)
        server.stop(signal.SIGKILL)
        self.assertIn("no server", self.admin("health", status=1).stderr)
        self.console(self.server("--port", 7400))
        self.admin("health")

    def test_among_several_servers_the_port_chooses(self):
        servers = [self.server(), self.server()]
        for server in servers:
            self.console(server)
        self.assertIn("--port", self.admin("list", status=1).stderr)
        self.admin("--port", servers[1].port, "announce", "hello")
        servers[1].wait_event("operator")
        servers[1].stop()
        self.admin("--port", servers[1].port, "announce", "again", status=1)
        self.assertEqual(servers[0].events("operator"), [])

    def test_a_server_with_no_room_for_a_console_says_so_and_serves(self):
        server = self.server("--data-dir", self.folder / ("long" * 30))
        self.assertIn("107 bytes", server.wait_event("no_console")["reason"])
        self.game_json("status", server.address)

    def metrics(self, server):
        lines = self.run_program(GAME, "status", server.address, "--prometheus").stdout.splitlines()
        typed, values = set(), {}
        for line in lines:
            if declared := re.fullmatch(r"# TYPE (\w+) (counter|gauge)", line):
                self.assertEqual(declared[1].endswith("_total"), declared[2] == "counter")
                typed.add(declared[1])
            elif not line.startswith("# HELP "):
                sample = re.fullmatch(r'((mazerace_\w+)(\{reason="\w+"\})?) (\d+(\.\d+)?)', line)
                self.assertIn(sample[2], typed)
                values[sample[1].removeprefix("mazerace_")] = float(sample[4])
        return values

    def test_metrics(self):
        server = self.server(*QUICK, "--min-players", 3)
        self.console(server)
        self.bots(server.address, "--count", 2, "--skill", "perfect")
        self.bots(server.address, "--name", "Ada", "--skill", "perfect")
        server.wait_event("round_end")
        self.admin("kick", "Ada")
        values = self.metrics(server)
        self.assertEqual((values["players"], values["rooms"]), (2, 1))
        self.assertEqual((values['drops_total{reason="kicked"}'], values['drops_total{reason="slow"}']), (1, 0))
        for name in ("rounds_total", "ticks_total", "tick_lateness_seconds_total", "sent_bytes_total",
                     "received_bytes_total", "inputs_total"):
            self.assertGreater(values[name], 0, name)


if __name__ == "__main__":
    unittest.main()
