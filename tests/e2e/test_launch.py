"""What the programs make of their command lines, environment and files, and the manuals made from the same table."""
import re
import shutil
import unittest

from harness import BIN, GAME, ROOT, SERVER, Case

MANUALS = BIN.parent / "manuals"
EXAMPLE = "[Level1]\nStepMs=160\nGridW=30\nGridH=22\nObstacle=6\nBoostMs=3000\nWrapWall=0\n"


class Launch(Case):
    def write(self, name, text):
        path = self.folder / name
        path.write_bytes(text.encode())
        return path

    def assert_refused(self, status, cause, *command, **options):
        done = self.run_program(*command, status=status, **options)
        self.assertEqual(done.stdout, "")
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertIn(cause, done.stderr)

    def test_help_and_version(self):
        for program in GAME, SERVER:
            self.assertIn(f"Usage: {program.name}", self.run_program(program, "--help").stdout)
            self.assertRegex(self.run_program(program, "--version").stdout, rf"^{program.name} \d+\.\d+\.\d+\n$")

    def test_wrong_usage_is_status_2(self):
        self.assert_refused(2, "unknown option --colour", SERVER, "--colour")
        self.assert_refused(2, "512", SERVER, "--size", "513x9")
        self.assert_refused(2, "room-size is only 2", SERVER, "--room-size", "2", "--min-players", "3")
        self.assert_refused(2, "MAZERACE_STEP_MS must be", SERVER, env={"MAZERACE_STEP_MS": "1"})
        self.assert_refused(2, "FILE is missing", GAME, "levels")

    def test_an_empty_variable_counts_as_unset_but_does_not_open_a_server(self):
        self.server(env={"MAZERACE_STEP_MS": "", "MAZERACE_LEVELS": ""})
        for variable in "MAZERACE_PASSWORD", "MAZERACE_PASSWORD_FILE":
            self.assert_refused(2, f"{variable} is empty", SERVER, env={variable: ""})

    def test_a_wrong_file_is_status_1(self):
        for option in "--config", "--levels", "--maze", "--password-file":
            self.assert_refused(1, "cannot read nowhere", SERVER, option, "nowhere")
        self.assert_refused(1, "bad.ini:2: GridW must be", GAME, "levels", self.write("bad.ini", "[A]\nGridW=0\n"))
        self.assert_refused(1, "level [Big]", SERVER, "--levels", self.write("big.ini", "[A]\n[Big]\nGridW=600\n"))
        self.assert_refused(1, "one line", SERVER, "--password-file", self.write("empty", "\n"))
        self.assert_refused(1, "ends with a space", SERVER, "--password-file", self.write("padded", "secret \n"))
        (self.folder / "latin").write_bytes("über\n".encode("latin-1"))
        self.assert_refused(1, "UTF-8", SERVER, "--password-file", self.folder / "latin")
        walled = self.write("walled.txt", "+---+---+\n| S | G |\n+---+---+\n")
        self.assert_refused(1, "cannot be reached", SERVER, "--maze", walled)

    def test_output_that_is_lost_is_status_1(self):
        levels = self.write("levels.ini", EXAMPLE)
        self.assert_refused(1, "cannot write", "sh", "-c", '"$0" levels "$1" > /dev/full', GAME, levels)

    def test_a_full_room_is_listed_whole(self):
        server = self.server("--room-size", "64", "--min-players", "64", "--countdown-ms", "60000")
        self.bots(server.address, "--count", "64", "--name", "迷宫" * 8)
        server.wait_event("join", count=64)
        self.assertEqual(self.run_program(GAME, "status", server.address).stdout.count("迷宫" * 8), 64)

    def test_a_data_folders_name_is_never_a_uri(self):
        name = "file:data?mode=memory"
        (self.folder / name).mkdir()
        shutil.copy(ROOT / "tests/fixtures/records-1.db", self.folder / name / "records.db")
        self.assertGreater(self.game_json("records", "--data-dir", name, cwd=self.folder)["rounds"], 0)

    def test_levels_are_listed(self):
        path = self.write("levels.ini", EXAMPLE + "[Level2]\nWrapWall=1\n")
        first, second = self.game_json("levels", path)
        expected = dict(name="Level1", step_ms=160, width=30, height=22, obstacles=6, boost_ms=3000, wrap=False)
        self.assertEqual({key: first[key] for key in expected}, expected)
        self.assertEqual((second["step_ms"], second["obstacles"], second["wrap"]), (133, 0, True))
        self.assertRegex(self.run_program(GAME, "levels", path).stdout, r"Level2 +31x21 +WrapWall=on")

    def test_the_command_line_beats_the_environment_which_beats_the_config_file(self):
        config = self.write("server.ini", "Name=File\nSize=9x9\n")
        for env, arguments, name in (({"MAZERACE_NAME": ""}, [], "File"), ({"MAZERACE_NAME": "Env"}, [], "Env"),
                                     ({"MAZERACE_NAME": "Env"}, ["--name", "Line"], "Line")):
            server = self.server(*arguments, env={"MAZERACE_CONFIG": str(config), **env})
            self.assertEqual(self.game_json("status", server.address)["name"], name)

    def test_every_source_of_a_password_gives_the_same_one(self):
        password = "über #1; ok"
        server = self.server("--config", self.write("server.ini", f'Password="{password}"\r\n'))
        saved_by_notepad = self.write("password.txt", f"\ufeff{password}\r\n \r\n")
        self.game_json("status", server.address, "--password-file", saved_by_notepad, env={"MAZERACE_PASSWORD": "x"})
        self.game_json("status", server.address, "--password", password, env={"MAZERACE_PASSWORD_FILE": "nowhere"})
        self.game_json("status", server.address, env={"MAZERACE_PASSWORD": password})
        self.run_program(GAME, "bot", server.address, "--password", "über", status=1)

    def test_the_example_config_works_with_its_defaults_uncommented(self):
        example = (MANUALS / "server.ini").read_text()
        text, count = re.subn(r"^#(\w+=[a-z0-9]+)$", r"\1", example, flags=re.MULTILINE)
        self.assertGreater(count, 30)
        self.server("--config", self.write("server.ini", text))

    def test_completion(self):
        def offers(*words):
            script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _mazerace "$1" "${@: -1}" "${@: -2:1}"'
            done = self.run_program("bash", "-c", script + '; echo "${COMPREPLY[@]}"', MANUALS / "mazerace", "mazerace",
                                    *words, cwd=self.folder)
            return done.stdout.split()

        self.write("mine.ini", "")
        self.assertEqual(offers("ho"), ["host"])
        self.assertEqual(offers("maze", "--so"), ["--solve"])
        self.assertEqual(offers("host", "--so"), [])
        self.assertEqual(offers("host", "--algorithm", "w"), ["wilson"])
        self.assertEqual(offers("levels", "mi"), ["mine.ini"])

    def test_the_manual_matches_the_table(self):
        self.assertTrue((ROOT / "docs/settings.md").read_text().endswith((MANUALS / "reference.md").read_text()),
                        "docs/settings.md is behind the table; run: cmake --build build --target update-docs")


if __name__ == "__main__":
    unittest.main()
