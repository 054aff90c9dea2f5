"""Runs the real programs for end-to-end tests.

Importing this module moves the test into a network namespace of its own, so nothing that it starts can reach another
machine or meet another test's ports. MAZERACE_BIN names the folder that holds the programs.
"""
import ctypes
import fcntl
import json
import os
import shutil
import signal
import socket
import struct
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("MAZERACE_BIN", ROOT / "build" / "bin")).resolve()
GAME, SERVER = BIN / "mazerace", BIN / "mazerace-server"
PATIENCE = 60  # seconds that anything may take on a slow, busy machine

# Rules that get a round over quickly.
QUICK = ["--size", "7x5", "--step-ms", "50", "--countdown-ms", "500", "--results-ms", "500"]


def enter_own_network():
    """False where the kernel lets this user make no namespace."""
    new_net, new_user, set_interface_flags, up = 0x40000000, 0x10000000, 0x8914, 1
    uid, gid = os.geteuid(), os.getegid()
    if ctypes.CDLL(None).unshare(new_net | (new_user if uid else 0)) != 0:
        return False
    try:
        if uid:
            Path("/proc/self/setgroups").write_text("deny")
            Path("/proc/self/uid_map").write_text(f"0 {uid} 1")
            Path("/proc/self/gid_map").write_text(f"0 {gid} 1")
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, set_interface_flags, struct.pack("16sH22x", b"lo", up))
    except PermissionError:
        return False
    return True


ISOLATED = enter_own_network()


def wait_for(condition, what, patience=PATIENCE):
    """Returns the first true value that `condition` gives."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return value


class Process:
    """A program that runs beside the test. `lines` and `errors` hold what it has printed so far."""

    def __init__(self, command, **options):
        options.setdefault("stdin", subprocess.DEVNULL)
        self.popen = subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                      text=True, **options)
        self.pid = self.popen.pid
        self.lines, self.errors = [], []
        self.reading = threading.Event()  # clear it to leave the program's output unread
        self.reading.set()
        self.readers = [threading.Thread(target=self.collect, args=pair, daemon=True)
                        for pair in ((self.popen.stdout, self.lines), (self.popen.stderr, self.errors))]
        for reader in self.readers:
            reader.start()

    def collect(self, pipe, lines):
        with pipe:
            for line in pipe:
                lines.append(line.rstrip("\n"))
                self.reading.wait()

    def running(self):
        return self.popen.poll() is None

    def wait(self, patience=PATIENCE):
        """Returns the exit status."""
        status = self.popen.wait(patience)
        for reader in self.readers:
            reader.join(patience)
        return status

    def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return self.wait()

    def memory_kb(self):
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024

    def descriptors(self):
        return len(os.listdir(f"/proc/{self.pid}/fd"))


class Server(Process):
    def __init__(self, command, **options):
        super().__init__(command, **options)
        self.port = self.wait_event("listening")["port"]
        self.address = f"127.0.0.1:{self.port}"

    def events(self, kind, **fields):
        wanted = {"event": kind, **fields}.items()
        return [event for event in map(json.loads, self.lines[:]) if wanted <= event.items()]

    def wait_event(self, kind, count=1, patience=PATIENCE, **fields):
        """Returns the `count`th event of this kind that has these fields."""
        found = wait_for(lambda: self.events(kind, **fields)[count - 1:],
                         lambda: f"{kind} {fields}; the server said {self.lines[-10:]} {self.errors}", patience)
        return found[0]


@unittest.skipUnless(ISOLATED, "the kernel lets this user make no network namespace")
class Case(unittest.TestCase):
    """Each test gets a scratch home folder, and all that it started is stopped after it."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mazerace-"))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith("MAZERACE_") and name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env.update(HOME=str(self.folder), XDG_DATA_HOME=str(self.folder / "data"),
                        XDG_CONFIG_HOME=str(self.folder / "config"),
                        LSAN_OPTIONS=f"suppressions='{ROOT}/tests/e2e/leaks.supp':print_suppressions=0")

    def start(self, *command, env=None, kind=Process, **options):
        process = kind(command, env={**self.env, **(env or {})}, **options)
        self.addCleanup(self.finish, process)
        return process

    def finish(self, process):
        process.popen.send_signal(signal.SIGCONT)
        process.reading.set()
        try:
            process.stop()
        finally:
            process.popen.kill()
        self.assert_clean("\n".join(process.errors))

    def assert_clean(self, stderr):
        self.assertNotRegex(stderr, "Sanitizer|runtime error")

    def server(self, *arguments, prefix=(), **options):
        """Starts mazerace-server on a free port, and waits until it listens."""
        port = [] if "--port" in arguments else ["--port", "0"]
        return self.start(*prefix, SERVER, *port, "--log", "json", *arguments, kind=Server, **options)

    def bots(self, address, *arguments, **options):
        return self.start(GAME, "bot", address, *arguments, **options)

    def run_program(self, *command, env=None, status=0, **options):
        """Runs a command to its end, and checks its exit status unless that is None."""
        done = subprocess.run([str(word) for word in command], env={**self.env, **(env or {})}, capture_output=True,
                              text=True, timeout=PATIENCE, **options)
        self.assert_clean(done.stderr)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        return done

    def game_json(self, *arguments, **options):
        """What a mazerace command prints with --json."""
        return json.loads(self.run_program(GAME, *arguments, "--json", **options).stdout)
