"""The catalogues hold a sound translation of every string in the source, and nothing else."""

import ast
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PO = Path(__file__).resolve().parents[2] / "po"
REMEDY = "Run po/update, and translate what it prints."


def read_catalogue(path):
    """Maps each (context, English) to its translation, which is empty if it is missing or fuzzy."""
    messages = {}
    for entry in path.read_text(encoding="utf-8").split("\n\n"):
        fields = {
            name: "".join(map(ast.literal_eval, lines.splitlines()))
            for name, lines in re.findall(r'^(?:#~ )?(msg\w+)(?:\[0\])? (".*"(?:\n".*")*)', entry, re.M)
        }
        if fields.get("msgid"):
            fuzzy = re.search(r"^#,.* fuzzy", entry, re.M)
            messages[fields.get("msgctxt"), fields["msgid"]] = "" if fuzzy else fields["msgstr"]
    return messages


class Catalogues(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.updated = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copytree(PO, cls.updated, dirs_exist_ok=True)
        subprocess.run([PO / "update", cls.updated], stdout=subprocess.DEVNULL, check=True)
        cls.japanese = read_catalogue(PO / "ja.po")
        cls.wanted = read_catalogue(cls.updated / "ja.po")

    def test_potfiles_lists_the_files_that_have_strings(self):
        self.assertEqual((PO / "POTFILES").read_text(), (self.updated / "POTFILES").read_text(), REMEDY)

    def test_every_string_is_translated(self):
        self.assertIn((None, "_Save"), self.wanted, "strings in C were not found")
        self.assertIn((None, "Main Menu"), self.wanted, "strings in .ui files were not found")
        self.assertEqual([key for key in self.wanted if not self.japanese.get(key)], [], REMEDY)

    def test_no_string_is_obsolete(self):
        self.assertEqual([key for key in self.japanese if key not in self.wanted], [], REMEDY)

    def test_format_specifiers_match(self):
        # The updated copy has the source's format flags, even if the catalogue has lost one.
        for folder in PO, self.updated:
            done = subprocess.run(["msgfmt", "--check", "-o", "/dev/null", folder / "ja.po"], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_mnemonics_follow_the_label(self):
        for (_, english), japanese in self.japanese.items():
            if japanese and (mnemonic := re.match(r"(?:[A-Z][A-Za-z ]*)?_([A-Za-z])", english)):
                self.assertRegex(japanese, rf"\(_{mnemonic[1].upper()}\)…?$")

    def test_options_are_not_translated(self):
        for (_, english), japanese in self.japanese.items():
            if japanese:
                self.assertCountEqual(re.findall(r"--[a-z-]+", japanese), re.findall(r"--[a-z-]+", english), english)

    def test_the_game_s_own_words(self):
        for english, japanese in {
            "Ship": "艇",
            "Capsule": "救命カプセル",
            "Port": "港",
            "Building": "建物",
            "Low bridge": "低い架橋",
            "Gust": "横風",
            "Calm": "静穏",
            "Warning": "予告",
            "Mission": "任務",
            "Damage": "損傷",
            "Let go": "切り離し",
            "Blockade": "封鎖砲撃",
        }.items():
            self.assertEqual(self.japanese[None, english], japanese)
        self.assertEqual([text for text in self.japanese.values() if re.search("(?<!救命)カプセル|船|ミッション|ダメージ|突風", text)], [])


if __name__ == "__main__":
    unittest.main()
