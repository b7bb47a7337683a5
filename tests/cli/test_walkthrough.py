"""Follows docs/qa-walkthrough.md: runs each "$" line, and finds the lines under it in what that prints."""

import os
import re
import subprocess
import unittest

from program import LEEWARD, SOURCE, ProgramTest


def as_pattern(line):
    """The page may leave parts of a line out with "…", and columns may shift."""
    return ".*".join(r"\s+".join(map(re.escape, part.split())) for part in line.split("…"))


class Walkthrough(ProgramTest):
    def test_from_shortcut_to_proved_and_a_report(self):
        page = (SOURCE / "docs/qa-walkthrough.md").read_text()
        steps = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", page, re.M)
        self.assertGreater(len(steps), 5)
        os.symlink(SOURCE / "tests", self.folder / "tests")
        (self.folder / "detour.json").unlink()
        env = os.environ | {"PATH": os.path.dirname(LEEWARD) + os.pathsep + os.environ["PATH"]}
        for command, expected in steps:
            done = subprocess.run(command, shell=True, cwd=self.folder, env=env, capture_output=True, encoding="utf-8")
            self.assertEqual(done.stderr, "", command)
            self.assertRegex(done.stdout, "(?s:.*)".join(map(as_pattern, expected.splitlines())) or "^", command)
        self.assertEqual(self.verdict("detour.json", status=1)["verdict"], "shortcut")
        self.assertEqual(self.verdict("fixed.json")["verdict"], "proved")
        self.assertIn("The wind forces waiting", self.text("report.html"))


if __name__ == "__main__":
    unittest.main()
