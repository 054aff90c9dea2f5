"""The game in real windows, played with real key events."""
import array
import signal
import unittest

from desktop import SHORTEST, Machine, Screen, Window, WindowCase, needs
from harness import GAME, wait_for


def outcome(results):
    return [[result[field] for field in ("name", "place", "ticks", "steps")] for result in results]


class Racing(WindowCase):
    def test_two_racers_and_a_spectator_agree_with_the_server(self):
        server = self.server("--min-players", "2", "--finish-ms", "300", env=self.rules)
        projector = self.window("Projector", "watch", server.address)
        server.wait_event("join", role="spectator")
        ada, bo = (self.window(name, "join", server.address) for name in ("Ada", "Bo"))
        projector.wait_caption("Watching")
        ada.set_off()

        results = server.wait_event("round_end")["results"]
        ticks = results[0]["ticks"]
        self.assertEqual(outcome(results), [["Ada", 1, ticks, SHORTEST], ["Bo", 2, None, 0]])
        for window in (ada, bo, projector):
            shown = window.wait_caption("Results: Ada wins in ").split()[-1]
            self.assertAlmostEqual(float(shown), ticks / 60, delta=0.011)
            self.assertEqual(outcome(window.recorded_results()), outcome(results))

    @needs("setxkbmap")
    def test_a_french_keyboard_steers_with_zqsd(self):
        screen = Screen(Machine(self))
        screen.run("xdotool", "key", "shift")  # the layout goes to the keyboard that was last used
        screen.run("setxkbmap", "fr")
        window = Window(screen, "Zoé", "solo", env=self.rules)
        window.set_off(left="q", up="z")
        window.wait_caption("Results")
        self.assertEqual(window.recorded_results()[0]["steps"], SHORTEST)

    def test_the_race_is_heard(self):
        mix = self.folder / "mix.raw"
        preferences = self.folder / "Ada" / "config" / "mazerace" / "preferences.ini"
        preferences.parent.mkdir(parents=True)
        preferences.write_text("[Sound]\nMusic=off\n")
        window = self.window("Ada", "host", env={**self.rules, "SDL_AUDIODRIVER": "disk",
                                                 "SDL_DISKAUDIOFILE": str(mix)})

        def peak(start=0):
            recorded = mix.read_bytes()[start:]
            return max(map(abs, array.array("f", recorded[:len(recorded) // 4 * 4])), default=0)

        window.wait_caption("Lobby")
        wait_for(lambda: mix.exists() and mix.stat().st_size > 100000, "the recording to start")
        self.assertEqual(peak(), 0)
        window.press("Return")
        window.wait_caption("Race")
        wait_for(lambda: peak() > 0.1, "the countdown")
        wait_for(lambda: peak(-40000) == 0, "GO to die away")
        quiet = mix.stat().st_size
        window.set_off()
        wait_for(lambda: peak(quiet) > 0.1, "the fanfare")
        self.assertLess(peak(), 1)


class Parting(WindowCase):
    def test_a_killed_host_sends_the_guests_back_to_the_title(self):
        host = self.window("Ada", "host", env=self.rules)
        host.wait_caption("Lobby")
        guests = [self.window("Bo", "join", "127.0.0.1"), self.window("Cy", "watch", "127.0.0.1")]
        guests[1].wait_caption("Lobby (2 racers)")
        host.wait_caption("Lobby (2 racers)")
        host.press("Return")
        guests[0].wait_caption("Race")

        host.process.stop(signal.SIGKILL)
        for guest in guests:
            guest.wait_caption("Main menu")
            self.assertEqual(guest.process.stop(), 0)

    def test_with_no_display_there_is_one_clear_line(self):
        for name in ("SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
            self.env.pop(name, None)
        done = self.run_program(GAME, status=1)
        self.assertRegex(done.stderr, r"\Amazerace: there is no display.*\n\Z")


if __name__ == "__main__":
    unittest.main()
