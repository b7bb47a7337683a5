"""With LANGUAGE=ja, what people read is Japanese, and what programs read does not change by a byte."""

import re
import unicodedata
import unittest

from program import SEALED, SMALL, ProgramTest

JAPANESE = {"LANGUAGE": "ja"}
ENGLISH = {"LANGUAGE": ""}
KANA_OR_KANJI = r"[ぁ-ヿ一-鿿]"

# Calls that take --format, and their exit status. Files and missions have Japanese names, so that a Latin word
# in the output is one that was not translated.
CALLS = {
    "validate 横風.json": 0,
    "validate 迂回.json 封鎖.json": 1,
    "validate 連作.json --runs 2": 1,
    "balance 小型.json --runs 2": 0,
    "check 不備.json": 1,
    "replay 小型.json 記録.json": 0,
    "suggest 封鎖.json": 0,
    "sweep 小型.json ship.x=2:3:2 --runs 2": 0,
    "sensitivity 小型.json": 0,
    "import 倉庫.xsb -o 取込.json": 0,
}


def columns(text):
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


class Output(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("横風.json", self.load("crosswind.json") | {"name": "横風"})
        self.write("迂回.json", self.load("detour.json") | {"name": "迂回"})
        self.write("小型.json", SMALL | {"name": "小型"})
        self.write("封鎖.json", SEALED | {"name": "封鎖"})
        self.write("不備.json", SMALL | {"capsules": []})
        self.write("連作.json", {"format": "leeward-campaign", "version": 1, "name": "連作", "missions": ["小型.json", "封鎖.json"]})
        self.write("倉庫.xsb", "#####\n#@$.#\n#####\n")
        self.write("記録.json", self.text(self.verdict("小型.json", "--replays", "記録")["replays"]["win"][0]))

    def assert_japanese(self, text):
        self.assertRegex(text, KANA_OR_KANJI)
        names = r"[Ll]eeward(?: sensitivity)?|\w*\.[a-z_]+"  # ours, and those of files and settings
        self.assertEqual(re.findall(r"[A-Za-z]{3,}", re.sub(names, "", text)), [], text)

    def test_machine_formats_do_not_change(self):
        calls = [(f"{call} --format json", status) for call, status in CALLS.items()]
        calls += [(f"validate 封鎖.json 不備.json 不在.json --format {form}", 2) for form in ("json", "junit", "csv")]
        calls += [("sweep 小型.json ship.x=2:3:2 --runs 2 --format csv", 0)]
        for call, status in calls:
            with self.subTest(call):
                english, japanese = (self.leeward(*call.split(), status=status, env=env).stdout for env in (ENGLISH, JAPANESE))
                self.assertTrue(english)
                self.assertEqual(*(re.sub(r' time="[^"]*"', "", text) for text in (japanese, english)))

    def test_written_files_do_not_change(self):
        for call, status in {
            "export 封鎖.json --force -o out.json": 0,
            "export 連作.json --force -o out.json": 0,
            "import 倉庫.xsb -o out.json": 0,
            "check 不備.json --fix -o out.json": 0,
            "suggest 封鎖.json -o out.json": 0,
            "replay 小型.json 記録.json --trace out.json": 0,
            "report 封鎖.json --runs 2 -o out.json": 1,
        }.items():
            with self.subTest(call):
                written = []
                for env in ENGLISH, JAPANESE:
                    self.leeward(*call.split(), status=status, env=env)
                    written.append((self.folder / "out.json").read_bytes())
                    (self.folder / "out.json").unlink()
                self.assertEqual(*written)

    def test_text_is_japanese(self):
        for call, status in CALLS.items():
            with self.subTest(call):
                self.assert_japanese(self.leeward(*call.split(), status=status, env=JAPANESE).stdout)

    def test_errors_are_japanese(self):
        self.assert_japanese(self.leeward("validate", self.write("破損.json", "[1,]"), status=2, env=JAPANESE).stderr.replace("JSON", ""))

    def test_the_web_page_is_japanese(self):
        self.leeward("report", "連作.json", "横風.json", "--runs", 2, "-o", "out.html", status=1, env=JAPANESE)
        page = self.text("out.html")
        self.assertIn('lang="ja"', page)
        self.assert_japanese(re.sub(r"(?s)<style.*?</style>|<script.*?</script>|<[^>]*>|&\w+;", " ", page))

    def test_columns_line_up(self):
        paragraphs = self.leeward("validate", "横風.json", env=JAPANESE).stdout.split("\n\n")
        lines = next(paragraph for paragraph in paragraphs if "3/3" in paragraph).splitlines()
        self.assertGreaterEqual(len(lines), 4)
        self.assertEqual({columns(line) for line in lines}, {columns(lines[0])}, "\n".join(lines))


if __name__ == "__main__":
    unittest.main()
