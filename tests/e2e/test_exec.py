"""mazerace bot --exec: programs that play, and programs that go wrong."""
import shlex
import signal
import sys
import unittest
from pathlib import Path

from harness import QUICK, ROOT, Case, wait_for

EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples" / "explorer.py")])
ONE_ROUND = ["--rounds", "1", "--matches", "1", "--countdown-ms", "500", "--results-ms", "500"]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


class Playing(Case):
    def play(self, command, *rules, count=1):
        server = self.server("--min-players", count, *rules)
        bots = self.bots(server.address, "--exec", command, "--count", count)
        self.assertEqual(bots.wait(240), 0, bots.errors)
        self.assertEqual(server.wait(), 0)
        return server.events("round_end"), bots.errors

    def test_the_example_finishes_the_default_level(self):
        rounds, errors = self.play(EXAMPLE, "--seed", "1", *ONE_ROUND)
        self.assertIsNotNone(rounds[0]["results"][0]["ticks"])
        self.assertEqual(errors, [])

    def test_each_bot_gets_a_program_and_it_plays_every_round(self):
        rounds, _ = self.play(EXAMPLE, *QUICK, "--steering", "manual", "--rounds", "2", "--matches", "1", count=2)
        times = [result["ticks"] for ended in rounds for result in ended["results"]]
        self.assertEqual(len(times), 4)
        self.assertNotIn(None, times)

    def test_the_example_eats_beans(self):
        rounds, _ = self.play(EXAMPLE, "--mode", "snake", "--size", "8x8", "--wrap", "on", "--step-ms", "250", "--seed",
                              "1", "--time-limit", "6", *ONE_ROUND)
        self.assertGreater(rounds[0]["results"][0]["score"], 0)

    def test_a_banner_costs_only_a_warning(self):
        rounds, errors = self.play(f"printf 'Hello \\033[2J\\n'; {EXAMPLE}", *QUICK, "--rounds", "1", "--matches", "1")
        self.assertIsNotNone(rounds[0]["results"][0]["ticks"])
        self.assertRegex("\n".join(errors), "^mazerace: ignoring a line.*Hello[^\x1b]*$")


class GoingWrong(Case):
    def assert_gives_up(self, command, message, *rules):
        server = self.server("--min-players", "1", *QUICK, *rules)
        bot = self.bots(server.address, "--exec", command)
        self.assertEqual(bot.wait(), 1)
        self.assertRegex(bot.errors[-1], message)
        self.assertLess(len(bot.errors), 6)
        self.assertTrue(server.running())

    def test_one_that_exits(self):
        self.assert_gives_up("read line; exit 3", "exited with status 3")

    def test_one_that_crashes(self):
        self.assert_gives_up("kill -KILL $$", "ended by signal 9")

    def test_one_that_does_not_exist(self):
        self.assert_gives_up("./no-such-program", "exited with status 127")

    def test_one_that_hangs_is_ended_with_its_children(self):
        self.assert_gives_up(f"sleep 100 & echo $! > {self.folder}/pid; wait", "no answer in 10 s")
        wait_for(lambda: has_ended(int((self.folder / "pid").read_text())), "the program's child to end")

    def test_one_that_prints_rubbish(self):
        self.assert_gives_up("yes rubbish", "100 lines that were no answers.*rubbish")

    def test_one_that_floods_answers(self):
        self.assert_gives_up("""yes '{"move":"up"}'""", "without being asked")

    def test_one_that_never_ends_its_line(self):
        self.assert_gives_up("cat /dev/zero", "more than 4096 bytes")

    def test_one_that_answers_without_reading(self):
        self.assert_gives_up("""read line; echo '{"move":null}'; sleep 100""", "without reading", "--size", "200x200",
                             "--fog", "0")

    def test_one_that_is_given_up_leaves_no_zombie_while_the_others_play_on(self):
        server = self.server("--min-players", "3")
        first = self.folder / "first"
        bots = self.bots(server.address, "--count", "2", "--exec",
                         f"mkdir {first} 2>/dev/null || exec cat >/dev/null; echo $$ >{first}/pid; exec yes rubbish")
        wait_for(lambda: any("no answers" in line for line in bots.errors), "the bot to give up")
        wait_for(lambda: not Path("/proc", (first / "pid").read_text().strip()).exists(), "the program to be reaped")
        self.assertTrue(bots.running())

    def test_ctrl_c_ends_the_program_too(self):
        server = self.server("--min-players", "2")
        bot = self.bots(server.address, "--exec", "echo $$ >&2; exec sleep 100")
        pid = int(wait_for(lambda: bot.errors, "the program to start")[0])
        self.assertEqual(bot.stop(signal.SIGINT), 0)
        wait_for(lambda: has_ended(pid), "the program to end")


if __name__ == "__main__":
    unittest.main()
