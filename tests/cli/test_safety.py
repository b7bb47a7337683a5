"""Nothing that a person made is lost, and no level passes in place of another."""

import csv
import io
import json
import re
import unittest
from xml.etree import ElementTree

from program import SEALED, SMALL, ProgramTest

PUZZLE = "#####\n#@$.#\n#####\n"
WORK = {
    "mission": SEALED,
    "campaign": {"format": "leeward-campaign", "version": 1, "missions": ["siege.json"]},
    "replay": {"format": "leeward-replay", "version": 1, "inputs": [[1, 0, 0, 0, 0]]},
    "project": {"format": "leeward-project", "version": 1},
}


class Overwriting(ProgramTest):
    WRITERS = ("import level.xsb -o", "export m.json -o", "suggest m.json -o", "validate m.json -o", "check m.json --fix -o",
               "replay m.json flight.json --trace", "render m.json -f svg -o", "sweep m.json ship.x=2:3:2 --runs 1 -o")

    def setUp(self):
        super().setUp()
        self.write("m.json", SMALL)
        self.write("level.xsb", PUZZLE)
        self.write("flight.json", {"inputs": []})

    def test_every_writer_spares_every_kind_of_work(self):
        for call in self.WRITERS:
            for kind, work in WORK.items():
                with self.subTest(call=call, kind=kind):
                    self.assert_refused(f"holds a {kind}", *call.split(), self.write("work.json", work))
                    self.assertEqual(self.load("work.json"), work)
            self.leeward(*call.split(), "work.json", "--overwrite")
            self.assertNotEqual(self.text("work.json"), json.dumps(work))

    def test_every_writer_can_be_run_again(self):
        for number, call in enumerate(self.WRITERS):
            for _ in range(2):
                self.leeward(*call.split(), f"out{number}.json")

    def test_a_mission_saved_as_utf_16_is_spared(self):
        (self.folder / "wide.json").write_text(json.dumps(SMALL), encoding="utf-16")
        self.assert_refused("holds a mission", "export", "m.json", "-o", "wide.json")

    def test_an_export_replaces_an_export_until_someone_edits_it(self):
        self.leeward("export", self.write("c.json", {"missions": ["m.json"]}), "-o", "game.json")
        self.leeward("export", "m.json", "-o", "game.json")
        self.assert_refused("holds an export", "validate", "m.json", "-o", "game.json")
        self.write("game.json", self.load("game.json") | {"name": "Worked on since"})
        self.assert_refused("holds a mission", "export", "m.json", "-o", "game.json")

    def test_a_mission_is_mended_in_place(self):
        self.leeward("suggest", "m.json", "-o", "./m.json")
        self.leeward("check", "m.json", "--fix", "-o", "m.json")
        self.assertEqual(self.load("m.json")["name"], "Small")

    def test_a_mission_written_to_another_folder_keeps_its_image(self):
        self.write("act/m.json", SMALL | {"editor_image": {"path": "a.png", "x": 0, "y": 0, "width": 4, "height": 4}})
        self.leeward("check", "act/m.json", "--fix", "-o", "out.json")
        self.assertEqual(self.load("out.json")["editor_image"]["path"], "act/a.png")

    def test_fixing_drops_nothing(self):
        stray = {"id": "b1", "x": 8, "y": 3, "width": 1, "height": 1}
        self.write("m.json", SMALL | {"notes": "three weeks", "wind": {"zones": [stray]}, "expect": {"fun": 1, "gated": ["c9"]}})
        self.leeward("check", "m.json", "--fix", "-o", "m.json")
        mended = self.load("m.json")
        self.assertEqual((mended["x-notes"], mended["expect"]), ("three weeks", {"x-fun": 1}))
        self.assertEqual(mended["x-removed"], {"zones": [stray], "gated": ["c9"]})

    def test_no_output_is_written_if_one_is_refused(self):
        self.assert_refused("holds a mission", "validate", "m.json", "-o", "a.xml", "-o", "siege.json")
        self.assert_refused("twice", "validate", "m.json", "-o", "a.xml", "-o", "./a.xml")
        self.assertFalse((self.folder / "a.xml").exists())

    def test_replays_of_an_earlier_verdict_go(self):
        self.write("m.json", self.text("detour.json"))
        self.assertTrue(self.verdict("m.json", "--replays", "out", status=1)["replays"]["shortcut"])
        self.write("out/m/my-best.json", WORK["replay"])
        fresh = self.verdict(self.write("m.json", SMALL), "--replays", "out")["replays"]
        left = {str(path.relative_to(self.folder)) for path in (self.folder / "out/m").iterdir()}
        self.assertEqual(left, {"out/m/my-best.json", *sum(fresh.values(), [])})
        self.leeward("validate", self.write("m.json", "{"), "--replays", "out", status=2)
        self.assertEqual([path.name for path in (self.folder / "out/m").iterdir()], ["my-best.json"])


class QuietPasses(ProgramTest):
    def test_unheeded_keys_are_named_and_fixing_does_not_hide_them(self):
        wall = {"x": 7, "y": 0, "width": 2, "height": 8}
        self.assert_refused('slip for "buildings"', "validate", self.write("m.json", SMALL | {"bldgs": [wall]}))
        self.leeward("check", "m.json", "--fix", "-o", "m.json")
        self.assertEqual(self.verdict("m.json", status=1)["verdict"], "unwinnable")
        self.write("m.json", SMALL | {"wind": {"zones": [wall | {"speed": 9}]}, "bridges": [wall | {"height": 1}]})
        self.assertIn('"wind.speed"', self.leeward("check", "m.json", "--fix", "-o", "m.json", status=1).stdout)
        self.assertEqual(self.load("m.json")["wind"]["zones"][0]["speed"], 9)

    def test_a_campaign_cannot_set_what_it_would_ignore(self):
        self.write("m.json", SMALL)
        self.leeward("export", self.write("c.json", {"missions": ["m.json"], "author": "QA"}), "-o", "game.json")
        for key, value in {"rules": {"tow_speed": 1}, "expect": "proved", "misions": []}.items():
            self.write("c.json", {"missions": ["m.json"], key: value})
            for call in "validate c.json", "export c.json -o game.json --force":
                self.assert_refused(f'"{key}"', *call.split())
            self.leeward("check", "c.json", status=1)

    def test_an_id_that_two_objects_share_names_neither(self):
        self.write("m.json", SMALL | {"capsules": [{"id": "c", "x": x, "y": 4} for x in (9, 12)]})
        self.assert_refused("Several objects", "sweep", "m.json", "c.x=8:9:2")
        self.assert_refused("several have that id", "validate", self.write("m.json", self.load("m.json") | {"expect": {"gated": ["c"]}}))

    def test_check_of_a_folder_follows_its_campaigns(self):
        self.write("set/a.json", SMALL)
        self.write("draft.json", SMALL | {"capsules": []})
        self.write("set/c.json", {"missions": ["a.json", "../draft.json"]})
        self.assertEqual([m["file"] for m in self.json("check", "set", status=1)["missions"]], ["set/a.json", "draft.json"])
        self.write("set/c.json", {"missions": ["a.json", "gone.json"]})
        self.assert_refused("gone.json", "check", "set")


class Links(ProgramTest):
    def test_a_linked_campaign_judges_its_own_missions(self):
        self.write("m.json", SMALL)
        self.write("real/m.json", SEALED)
        self.write("real/tour/c.json", {"missions": ["../m.json"]})
        (self.folder / "tour").symlink_to("real/tour")
        (self.folder / "c.json").symlink_to("real/tour/c.json")
        for path in "tour/c.json", "c.json", "tour":
            said = self.verdict(path, "--runs", 1, status=1)
            self.assertEqual((said["file"], said["name"]), ("real/m.json", "Sealed"))

    def test_linked_folders_are_judged_once_or_listed(self):
        self.write("set/a.json", SMALL)
        self.write("elsewhere/b.json", SEALED)
        for name, target in {"more": "../elsewhere", "same": "../elsewhere", "up": "..", "gone": "nowhere"}.items():
            (self.folder / "set" / name).symlink_to(target)
        report = self.json("validate", "set", status=1)
        self.assertEqual([mission["file"] for mission in report["missions"]], ["set/a.json", "set/more/b.json"])
        self.assertEqual(report["skipped"], ["set/gone", "set/up"])


class OtherPrograms(ProgramTest):
    def test_one_run_gives_each_format_as_a_run_of_its_own_would(self):
        names = "out.xml", "out.json", "out.html", "out.csv", "out.txt"
        self.write("m.json", SEALED)
        for env in {}, {"LANGUAGE": "ja"}:
            self.leeward("validate", "m.json", *(f"--output={name}" for name in names), status=1, env=env)
            for name in names:
                self.leeward("validate", "m.json", "-o", "alone-" + name, status=1, env=env)
                together, alone = (re.sub(r'time="[^"]*"|base64,[^"]*', "", self.text(n)) for n in (name, "alone-" + name))
                self.assertEqual(together, alone)

    def test_other_commands_write_each_output_too(self):
        self.write("m.json", SMALL)
        for call in "export m.json -o 1.json -o 2.json", "render m.json -o 3.png -o 4.svg", "suggest m.json -o 5.json -o 6.json", \
                "sweep m.json ship.x=2:3:2 --runs 1 -o 7.svg -o 8.csv":
            self.leeward(*call.split())
        starts = [path.read_bytes()[:2] for path in sorted(self.folder.glob("[1-8].*"))]
        self.assertEqual(starts, [b"{\n", b"{\n", b"\x89P", b"<?", b"{\n", b"{\n", b"<?", b"sh"])

    def test_junit_gives_the_reason_and_the_time(self):
        files = self.write("a.json", SMALL | {"expect": "proved"}), "detour.json", self.write("c.json", "{")
        report = self.json("validate", *files, status=2)
        cases = ElementTree.fromstring(self.leeward("validate", *files, "-f", "junit", status=2).stdout).findall(".//testcase")
        for case, mission in zip(cases[:2], report["missions"]):
            reason = next(finding["text"] for finding in mission["findings"] if finding["level"] == "failure")
            self.assertIn(reason, case.find("failure").get("message"))
        self.assertRegex(cases[1].find("failure").get("message"), r"\([\d.]+, [\d.]+\)")
        self.assertIn("c.json:1:2", cases[2].find("error").text)
        for case in cases:
            self.assertRegex(case.get("time"), r"^\d+\.\d{3}$")

    def test_csv_with_japanese_has_a_byte_order_mark(self):
        self.leeward("validate", self.write("m.json", SMALL | {"name": "横風"}), "-o", "out.csv")
        data = (self.folder / "out.csv").read_bytes()
        self.assertEqual(data[:7], b"\xef\xbb\xbffile")
        self.assertEqual(next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))["name"], "横風")


if __name__ == "__main__":
    unittest.main()
