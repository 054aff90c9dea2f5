"""mazerace-server and the headless commands, over real sockets."""
import fcntl
import json
import os
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path

import raw
from harness import GAME, QUICK, SERVER, Case, wait_for

ONE_ROUND = ["--rounds", "1", "--matches", "1"]


class Racing(Case):
    def test_three_perfect_bots_take_the_shortest_route_in_the_same_time(self):
        server = self.server("--size", "9x7", "--items", "off", "--countdown-ms", "1000", "--min-players", "3",
                             *ONE_ROUND)
        bots = self.bots(server.address, "--count", "3", "--skill", "perfect")
        end = server.wait_event("round_end")
        self.assertEqual([(result["place"], result["steps"], result["ticks"]) for result in end["results"]],
                         [(1, end["shortest"], 8 * end["shortest"])] * 3)
        summary = self.run_program(GAME, "maze", "--code", end["code"], "--format", "json").stdout
        self.assertEqual(json.loads(summary)["shortest"], end["shortest"])
        self.assertEqual((server.wait(), bots.wait()), (0, 0))

    def test_ping_costs_no_ticks(self):
        server = self.server("--size", "11x9", "--countdown-ms", "1000", "--min-players", "2", *ONE_ROUND)
        for name, delay in (("near", 0), ("far", 0.075)):
            proxy = raw.DelayProxy(server.port, delay)
            self.addCleanup(proxy.close)
            self.bots(proxy.address, "--skill", "perfect", "--name", name)
        near, far = server.wait_event("round_end")["results"]
        self.assertIsNotNone(near["ticks"])
        self.assertEqual(near["ticks"], far["ticks"])

    def test_a_bot_whose_link_is_cut_resumes_its_seat_and_finishes(self):
        server = self.server("--size", "15x11", "--countdown-ms", "500", "--min-players", "1", *ONE_ROUND)
        proxy = raw.DelayProxy(server.port, 0)
        self.addCleanup(proxy.close)
        self.bots(proxy.address, "--skill", "perfect", "--name", "Ada")
        server.wait_event("round_start")
        proxy.cut()
        server.wait_event("resume", name="Ada")
        (result,) = server.wait_event("round_end")["results"]
        self.assertIsNotNone(result["ticks"])
        self.assertEqual(len(server.events("join")), 1)

    def test_the_largest_maze_starts_and_plays(self):
        server = self.server("--size", "512x512", "--algorithm", "wilson", "--time-limit", "2", "--countdown-ms", "500",
                             "--min-players", "2", *ONE_ROUND)
        self.bots(server.address, "--count", "2", "--skill", "hard")
        self.assertTrue(all(result["steps"] > 0 for result in server.wait_event("round_end")["results"]))

    def test_levels_are_played_in_order(self):
        levels = self.folder / "levels.ini"
        levels.write_text("[One]\nGridW=2\nGridH=1\n[Two]\nGridW=1\nGridH=5\n")
        server = self.server("--levels", levels, "--countdown-ms", "500", "--min-players", "1", "--matches", "1")
        self.bots(server.address, "--skill", "perfect")
        self.assertEqual(server.wait(), 0)
        self.assertEqual([end["shortest"] for end in server.events("round_end")], [1, 4])

    def test_snake_results_have_a_score(self):
        server = self.server("--mode", "snake", "--size", "12x12", "--step-ms", "50", "--time-limit", "2",
                             "--countdown-ms", "500", "--min-players", "1", *ONE_ROUND)
        self.bots(server.address, "--skill", "hard")
        self.assertIn("score", server.wait_event("round_end")["results"][0])


class Finding(Case):
    def test_status_over_every_kind_of_address(self):
        server = self.server("--name", "Den", "--min-players", "9", "--room-size", "9")
        self.bots(server.address, "--name", "迷宫\x1b%s")
        self.bots(server.address, "--watch")
        server.wait_event("join", count=2)
        for host in ("127.0.0.1", "localhost", "[::1]", " 127.0.0.1 "):
            status = self.game_json("status", f"{host}:{server.port}")
            (room,) = status["rooms"]
            self.assertEqual((status["name"], room["name"], room["phase"], room["spectators"]),
                             ("Den", "main", "lobby", 1))
            self.assertEqual([racer["name"] for racer in room["racers"]], ["迷宫%s"])
        self.assertIn("迷宫%s", self.run_program(GAME, "status", server.address).stdout)

    def test_every_address_of_a_name_is_tried(self):
        hosts = self.folder / "hosts"
        hosts.write_text("::1 den\n127.0.0.1 den\n")
        for bind in ("127.0.0.1", "::1"):
            server = self.server("--bind", bind)
            script = f'mount --bind "$0" /etc/hosts && exec "$1" status den:{server.port}'
            self.run_program("unshare", "--mount", "sh", "-c", script, hosts, GAME)

    def test_servers_lists_each_game_once(self):
        self.assertEqual(self.game_json("servers"), [])
        den = self.server("--name", "Den")
        attic = self.server("--name", "Attic", "--bind", "127.0.0.1", "--password", "x")
        self.server("--name", "Hidden", "--discovery", "off")
        games = wait_for(lambda: (games := self.game_json("servers"))[1:] and games, "two games")
        self.assertEqual(sorted((game["name"], game["address"], game["players"], game["locked"]) for game in games),
                         [("Attic", attic.address, 0, True), ("Den", den.address, 0, False)])

    def test_a_search_that_cannot_be_made_is_not_an_empty_list(self):
        self.server("--name", "Den")
        for limit in range(16, 0, -1):
            done = self.run_program("prlimit", f"--nofile={limit}", GAME, "servers", status=None)
            if "Den" not in done.stdout:
                break
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("cannot look for games: too many open files", done.stderr)


class Refusing(Case):
    def assert_one_line(self, status, cause, *command, **options):
        done = self.run_program(*command, status=status, **options)
        self.assertEqual((done.stdout, len(done.stderr.splitlines())), ("", 1), done.stderr)
        self.assertIn(cause, done.stderr)

    def test_each_mistake_gets_one_line_and_its_status(self):
        server = self.server()
        self.assert_one_line(1, "already in use", SERVER, "--port", server.port)
        self.assert_one_line(2, "--frobnicate", SERVER, "--frobnicate")
        self.assert_one_line(1, "refused", GAME, "status", "127.0.0.1:1")
        self.assert_one_line(1, "refused", GAME, "bot", "127.0.0.1:1", "--count", "50")
        self.assert_one_line(2, "four numbers", GAME, "bot", "127.0.1")
        walled = self.folder / "walled.txt"
        walled.write_text("+-+-+\n|S|G|\n+-+-+\n")
        self.assert_one_line(1, "cannot be reached", SERVER, "--maze", walled)

    def test_something_else_on_the_port_is_named_as_such(self):
        with socket.create_server(("127.0.0.1", 0)) as other:
            status = self.start(GAME, "status", f"127.0.0.1:{other.getsockname()[1]}")
            with other.accept()[0] as connection:
                connection.sendall(b"\x05HTTP/1.1 400 Bad Request\r\n")
                self.assertEqual(status.wait(), 1)
        self.assertIn("not a Maze Race server", status.errors[0])

    def test_a_password_from_a_file_or_the_environment_stays_off_the_wire_and_the_log(self):
        secret = self.folder / "secret"
        secret.write_text("open; sesame #1\r\n")
        server = self.server("--password-file", secret)
        self.assert_one_line(1, "needs a password", GAME, "bot", server.address)
        self.assert_one_line(1, "is wrong", GAME, "bot", server.address, "--password", "open")
        with socket.create_server(("127.0.0.1", 0)) as tap:
            self.bots(f"127.0.0.1:{tap.getsockname()[1]}", env={"MAZERACE_PASSWORD": "open; sesame #1"})
            with tap.accept()[0] as near, raw.connect(server.port) as far:
                far.sendall(raw.message(**raw.next_message(near, "hello")))
                near.sendall(raw.message(**raw.next_message(far, "hello")))
                join = raw.next_message(near, "join")
                far.sendall(raw.message(**join))
                self.assertEqual(raw.next_message(far, "welcome", "bye")["type"], "welcome")
        with raw.connect(server.port) as eavesdropper:
            eavesdropper.sendall(raw.joining(proof=join["proof"]))
            self.assertEqual(raw.next_message(eavesdropper, "welcome", "bye")["reason"], "password")
        self.assertNotIn("sesame", json.dumps(join) + "".join(server.lines))

    def test_a_stranger_gets_in_only_with_public(self):
        stranger = "198.51.100.7"  # made one of this test's own addresses, in its own namespace
        subprocess.run(["ip", "route", "add", "local", stranger, "dev", "lo"], check=True)
        for options, answer in (([], "bye"), (["--public"], "welcome")):
            with raw.connect(self.server(*options).port, source=stranger) as connection:
                connection.sendall(raw.joining())
                self.assertEqual(raw.next_message(connection, "welcome", "bye")["type"], answer)

    def test_a_full_server_says_so_even_when_descriptors_are_the_limit(self):
        server = self.server("--min-players", "64", "--room-size", "64", prefix=["prlimit", "--nofile=330"])
        self.assertIn("only 10 clients", server.wait_event("warning")["text"])
        self.bots(server.address, "--count", "10")
        server.wait_event("join", count=10)
        self.assert_one_line(1, "the server is full", GAME, "bot", server.address)


class AsAService(Case):
    def test_it_serves_with_any_stdin_and_stops_in_good_order(self):
        with open(__file__) as a_file:
            for options, how in (({"stdin": a_file}, signal.SIGINT), ({"stdin": subprocess.PIPE}, signal.SIGTERM),
                                 ({"preexec_fn": lambda: os.close(0)}, signal.SIGTERM)):
                server = self.server(*QUICK, **options)
                if server.popen.stdin:
                    server.popen.stdin.close()
                bots = self.bots(server.address, "--count", "2")
                server.wait_event("join", count=2)
                self.assertEqual((server.stop(how), bots.wait()), (0, 0))

    def test_it_never_wakes_while_nobody_is_there(self):
        server = self.server()
        self.game_json("status", server.address)

        def sleeps_through_a_second():
            before = Path(f"/proc/{server.pid}/schedstat").read_text()
            time.sleep(1)
            return Path(f"/proc/{server.pid}/schedstat").read_text() == before
        wait_for(sleeps_through_a_second, "the server to idle", patience=10)

    def test_a_log_that_nobody_reads_holds_up_no_player_and_loses_nothing(self):
        server = self.server()
        fcntl.fcntl(server.popen.stdout, fcntl.F_SETPIPE_SZ, 4096)
        server.reading.clear()
        names = [f"Guest {number}" for number in range(200)]
        for name in names:
            with raw.connect(server.port) as connection:
                connection.sendall(raw.joining(name=name))
                raw.next_message(connection, "welcome")
        server.popen.terminate()
        server.reading.set()
        self.assertEqual(server.wait(), 0)
        self.assertEqual([event["name"] for event in server.events("join")], names)

    def test_a_config_file_and_the_text_log(self):
        config = self.folder / "server.ini"
        config.write_text("Name = Den\nPort = 7411\n")
        server = self.start(SERVER, "--config", config)
        wait_for(lambda: server.lines, "the server to listen")
        self.bots("localhost:7411", "--name", 'x" role="owner')
        joins = wait_for(lambda: [line for line in server.lines if " join " in line], "the join")
        self.assertRegex(joins[0], r'^[\d: -]{19} join name="x\\" role=\\"owner" role="racer"')
        self.assertEqual(self.game_json("status", "localhost:7411")["name"], "Den")


if __name__ == "__main__":
    unittest.main()
