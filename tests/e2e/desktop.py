"""Real windows for end-to-end tests, each on an X server of its own, and a LAN to put them on."""
import json
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from harness import GAME, ISOLATED, Case, wait_for

# Tap left, then hold up: gliding does the rest, however slowly the keys arrive.
MAZE = """\
+---+---+---+---+
| G             |
+   +---+---+   +
|   |           |
+---+   +---+---+
|             S |
+---+---+---+---+
"""
SHORTEST = 9


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return unittest.skipIf(missing, f"not installed: {', '.join(missing)}")


class Machine:
    """A place to run programs: the test's own network namespace, or another one that it made."""

    def __init__(self, case, separate=False):
        self.case, self.prefix = case, []
        if separate:
            holder = case.start("unshare", "--net", "sh", "-c", "ip link set lo up && echo up && exec sleep 900")
            wait_for(lambda: holder.lines, lambda: f"a network namespace: {holder.errors}")
            self.pid = holder.pid
            self.prefix = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]

    def start(self, *command, **options):
        return self.case.start(*self.prefix, *command, **options)

    def run(self, *command, **options):
        return self.case.run_program(*self.prefix, *command, **options)

    def ip(self, command, **options):
        return self.run("ip", *command.split(), **options)


class Lan:
    """A bridge in the test's own namespace. Nothing on it has a default route."""

    def __init__(self, case, name="lan"):
        self.name, self.switch = name, Machine(case)
        made = self.switch.ip(f"link add {name} up type bridge", status=None)
        if made.returncode:
            case.skipTest(f"the kernel makes no bridge: {made.stderr}")
        case.addCleanup(self.switch.ip, f"link delete {name}")

    def plug(self, machine, address):
        port = f"{self.name}{machine.pid}"
        self.switch.ip(f"link add {port} up master {self.name} type veth peer name {self.name} netns {machine.pid}")
        machine.ip(f"address add {address}/24 broadcast + dev {self.name}")
        machine.ip(f"link set {self.name} up")
        wait_for(lambda: "state UP" in machine.ip(f"link show {self.name}").stdout, "the link to come up")
        return machine


class Screen:
    """An X server that listens only within its machine's network namespace."""

    def __init__(self, machine, size="800x600"):
        self.machine = machine
        folder = tempfile.mkdtemp(dir=machine.case.folder)
        self.picture = Path(folder) / "Xvfb_screen0"  # what is on the screen, as an XWD file
        server = machine.start("sh", "-c", f'exec Xvfb :$$ -displayfd 1 -screen 0 {size}x24 -fbdir "$0" -noreset '
                                           "-nocursor -nolisten tcp -nolisten unix -extension GLX", folder)
        wait_for(lambda: server.lines, lambda: f"Xvfb: {server.errors}")
        self.env = {"DISPLAY": f":{server.pid}", "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                    "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}

    def run(self, *command, **options):
        return self.machine.run(*command, env=self.env, **options)


class Window:
    """The game on its first run, as somebody with a home folder of their own."""

    def __init__(self, screen, name, *arguments, env=None, program=(GAME,)):
        self.screen = screen
        self.home = screen.machine.case.folder / name
        self.process = screen.machine.start(*program, *arguments, env={
            **screen.env, "MAZERACE_NAME": name, "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"), **(env or {})})

    def caption(self):
        found = self.screen.run("xdotool", "search", "--name", "^Maze Race - ", "getwindowname", status=None)
        return found.stdout.strip().removeprefix("Maze Race - ")

    def wait_caption(self, start):
        def shown():
            assert self.process.running(), f"the game has exited: {self.process.errors}"
            caption = self.caption()
            return caption.startswith(start) and caption

        return wait_for(shown, lambda: f'"{start}"; the window says "{self.caption()}"')

    def recorded_results(self):
        """Of the round that this window saved, by running the rules again."""
        def verified():
            for replay in self.home.rglob("*.mzreplay"):
                done = self.screen.run(GAME, "verify", replay, "--json", status=None)
                if done.returncode == 0 and (verdict := json.loads(done.stdout))["complete"]:
                    return verdict["results"]

        return wait_for(verified, "a complete replay")

    def xdotool(self, *words):
        self.screen.run("xdotool", *words)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def set_off(self, left="Left", up="Up"):
        """Sends the runner on its way through MAZE, and leaves a key held."""
        self.wait_caption("Race")
        self.xdotool("keyup", up, "key", left, "keydown", up)


@needs("Xvfb", "xdotool")
class WindowCase(Case):
    def setUp(self):
        super().setUp()
        self.maze = self.folder / "maze.txt"
        self.maze.write_text(MAZE)
        self.rules = {"MAZERACE_MAZE": str(self.maze), "MAZERACE_STEP_MS": "50", "MAZERACE_ITEMS": "off",
                      "MAZERACE_COUNTDOWN_MS": "500", "MAZERACE_RESULTS_MS": "600000"}

    def __enter__(self):
        """For scripts that want windows outside a test."""
        if not ISOLATED:
            sys.exit("the kernel lets this user make no network namespace")
        self.setUp()
        return self

    def __exit__(self, *failure):
        self.doCleanups()

    def window(self, name, *arguments, machine=None, **options):
        return Window(Screen(machine or Machine(self)), name, *arguments, **options)
