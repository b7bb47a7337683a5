#!/usr/bin/python3
"""Uses an installed Leeward, from an empty folder and with nothing but what was installed.

Usage: installed.py PREFIX [CommandLine|Editor]. Editor must be run through tests/editor/e2e/desktop.py.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "editor/e2e"))
from harness import EditorTest

PREFIX = Path(sys.argv.pop(1))
SHARE = PREFIX / "share"
EXAMPLES = SHARE / "leeward/examples"
os.environ.pop("LEEWARD_LOCALEDIR", None)
os.environ["LEEWARD_EDITOR"] = str(PREFIX / "bin/leeward-editor")


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


class CommandLine(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def leeward(self, *arguments, **env):
        return output(PREFIX / "bin/leeward", *arguments, cwd=self.folder, env=os.environ | env)

    def test_validates_exports_and_reports(self):
        self.leeward("export", EXAMPLES / "crosswind.json", "-o", "game.json")
        self.assertEqual(json.loads(self.leeward("validate", "game.json", "-f", "json"))["missions"][0]["verdict"], "proved")
        self.leeward("report", EXAMPLES / "campaign.json", "--runs", "5", "-o", "report.html")
        self.assertIn("Difficulty curve", (self.folder / "report.html").read_text())

    def test_links_no_gtk(self):
        self.assertNotRegex(output("ldd", PREFIX / "bin/leeward"), "libgtk|libadwaita")

    def test_speaks_each_language_of_the_source(self):
        for catalogue in (Path(__file__).resolve().parents[2] / "po").glob("*.po"):
            self.assertNotEqual(self.leeward("--help", LANGUAGE=catalogue.stem), self.leeward("--help"))

    def test_files(self):
        for pattern in ("man/man1/leeward.1*", "bash-completion/completions/leeward", "zsh/*/_leeward",
                        "leeward/schemas/mission.schema.json", "leeward/csharp/Leeward.cs", "doc/leeward/install.md"):
            self.assertTrue(list(SHARE.glob(pattern)), pattern)


class Editor(EditorTest):
    def test_edits_judges_and_saves_an_example(self):
        mission = Path(shutil.copy(EXAMPLES / "crosswind.json", self.folder))
        before = json.loads(mission.read_text())
        self.start(mission)
        self.find("Verdict: Proved")
        self.action("select-all")
        self.action("delete")
        self.assertLess(len(self.saved().get("buildings", [])), len(before["buildings"]))

    def test_files(self):
        for name in ("applications/{}.desktop", "metainfo/{}.metainfo.xml", "mime/packages/{}.xml",
                     "icons/hicolor/scalable/apps/{}.svg"):
            self.assertTrue((SHARE / name.format("app.leeward.Editor")).is_file(), name)


if __name__ == "__main__":
    unittest.main()
