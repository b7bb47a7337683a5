"""Help, bad calls, and the man page and completion that describe the calls."""

import re
import subprocess
import unittest

from program import LEEWARD, SMALL, SOURCE, ProgramTest


class Calls(ProgramTest):
    def commands(self):
        return re.findall(r"^  ([a-z]+) ", self.leeward("--help").stdout, re.M)

    def test_version(self):
        self.assertRegex(self.leeward("--version").stdout, r"^leeward \d+\.\d+\.\d+\n$")

    def test_no_arguments_is_a_bad_call(self):
        self.assert_refused("Usage:")

    def test_help_by_command(self):
        self.assertEqual(self.leeward("help", "render").stdout, self.leeward("render", "--help").stdout)

    def test_help_needs_no_locale(self):
        self.assertIn("PATH…", self.leeward("validate", "--help", env={"LC_ALL": "C"}).stdout)

    def test_manuals_name_every_command_and_option(self):
        man_page = (SOURCE / "data/leeward.1").read_text().replace("\\-", "-")
        manual = (SOURCE / "docs/command-line.md").read_text()
        self.assertGreaterEqual(len(self.commands()), 11)
        for command in self.commands():
            self.assertIn(f".SS {command} ", man_page)
            self.assertIn(f"leeward {command} ", manual)
            for option in re.findall(r"^  (?:-., )?(--[a-z-]+)", self.leeward(command, "--help").stdout, re.M):
                self.assertIn(option, man_page)
                self.assertIn(option, manual)

    def test_bad_calls_say_why(self):
        for words, call in {
            "no command “frobnicate”": "frobnicate",
            "Something is missing": "replay crosswind.json",
            "one argument too many": "suggest crosswind.json detour.json",
            "--bogus": "validate crosswind.json --bogus",
            "--jobs takes": "validate crosswind.json --jobs 0",
            "--effort takes": "validate crosswind.json --effort -1",
            "--runs takes": "balance crosswind.json --runs 0",
            "text|json, not “junit”": "suggest crosswind.json --format junit",
            "-o FILE": "report crosswind.json",
            ".png or .svg": "render crosswind.json -o map.gif",
            "--size takes": "render crosswind.json -o map.png --size 100000",
            "--gust takes": "render crosswind.json -o map.png --gust up",
            "--margin takes": "sensitivity crosswind.json --margin 100",
            "wind.sped": "sweep crosswind.json wind.sped=1:2",
            "nowhere.json": "validate nowhere.json",
        }.items():
            with self.subTest(call):
                self.assert_refused(words, *call.split())

    def test_another_tool_s_level_points_to_import(self):
        for name, text in ("level.xsb", "#####\n#@$.#\n#####\n"), ("grid.json", "[[4, 2, 3]]"):
            self.assert_refused("leeward import", "validate", self.write(name, text))
        self.assert_refused("m.json:1:1: JSON does not allow comments", "validate", self.write("m.json", "# m\n{}"))

    def test_file_named_like_an_option(self):
        self.assertIn("Winnable", self.leeward("validate", "--", self.write("-x.json", SMALL)).stdout)

    def test_bash_completion(self):
        def complete(*words):
            script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _leeward "$1"; echo "${COMPREPLY[@]}"'
            call = ["bash", "-c", script, SOURCE / "data/completion/leeward.bash", LEEWARD, *words]
            return subprocess.run(call, check=True, capture_output=True, text=True).stdout.split()

        self.assertEqual(complete("re"), ["replay", "report", "render"])
        self.assertEqual(complete("validate", "--re"), ["--replays"])
        self.assertEqual(complete("validate", "--format", "j"), ["json", "junit"])
        self.assertEqual(complete("validate", "-f", "c"), ["csv"])
        self.assertEqual(complete("render", "--gust", "=", "b"), ["both"])
        self.assertEqual(complete("validate", "cross"), [])


if __name__ == "__main__":
    unittest.main()
