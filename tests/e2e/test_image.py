"""The container image, run as an engine would: as process 1, as its own user, with a volume and nothing else writable.

It needs root, and MAZERACE_IMAGE_ROOT: the image's files, as `buildah mount` or `docker export` gives them.
"""
import os
import signal
import unittest
from pathlib import Path

from harness import Case, Server

IMAGE_ROOT = os.environ.get("MAZERACE_IMAGE_ROOT")
USER = 7400
SETTINGS = {"DATA_DIR": "/data", "LOG": "json", "SIZE": "7x5", "STEP_MS": 50, "COUNTDOWN_MS": 500, "MIN_PLAYERS": 2}
ENTER = ('mount --bind -o ro "$1" "$1" && mount --bind "$2" "$1/data" && mount --rbind /dev "$1/dev" && root=$1 && '
         'shift 2 && exec chroot --userspec "$0" "$root" /usr/bin/mazerace-server "$@"')


@unittest.skipUnless(IMAGE_ROOT, "MAZERACE_IMAGE_ROOT is not set")
class Image(Case):
    def setUp(self):
        super().setUp()
        self.volume = self.folder / "volume"
        self.volume.mkdir()
        (Path(IMAGE_ROOT) / "dev").mkdir(exist_ok=True)
        data = (Path(IMAGE_ROOT) / "data").stat()
        os.chown(self.volume, data.st_uid, data.st_gid)
        self.settings = {f"MAZERACE_{name}": str(value) for name, value in SETTINGS.items()}

    def inside(self, *arguments, user=USER):
        return ("unshare", "--mount", "--pid", "--kill-child", "sh", "-c", ENTER, f"{user}:{user}", IMAGE_ROOT,
                self.volume, *arguments)

    def admin(self, action, user=USER, status=0):
        return self.run_program(*self.inside("admin", action, user=user), env=self.settings, status=status)

    def test_it_serves_stops_cleanly_and_keeps_its_records(self):
        self.assertFalse((Path(IMAGE_ROOT) / "bin" / "sh").exists())
        for start in (1, 2):
            self.admin("health", status=1)
            server = self.start(*self.inside(), env=self.settings, kind=Server)
            self.addCleanup(server.popen.kill)  # unshare itself ignores SIGTERM
            bots = self.bots(server.address, "--count", 2, "--skill", "perfect")
            self.assertTrue(server.wait_event("round_end")["saved"])
            self.admin("health")
            self.assertIn("only the server's own user", self.admin("list", user=USER + 1, status=1).stderr)

            pid = int(Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text())
            self.assertRegex(Path(f"/proc/{pid}/status").read_text(), rf"(?s)Uid:\t{USER}\t.*NSpid:[\t\d]*\t1\n")
            os.kill(pid, signal.SIGTERM)
            self.assertEqual((server.wait(), bots.wait()), (0, 0))
            self.assertEqual(self.game_json("records", "--data-dir", self.volume)["rounds"], start)


if __name__ == "__main__":
    unittest.main()
