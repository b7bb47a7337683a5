"""Files that version 0.1.0 wrote open whole, for ever. Never write the fixtures again."""

import shutil
import unittest

from program import FIXTURES, ProgramTest


def without_verdict(export):
    return {key: value for key, value in export.items() if key != "validation"}


class Released(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(FIXTURES / "released", self.folder, dirs_exist_ok=True)

    def test_mission_saves_to_the_same_bytes(self):
        self.assertNotIn("Fixed", self.leeward("check", "mission.json", "--fix", "-o", "again.json").stdout)
        self.assertEqual(self.text("again.json"), self.text("mission.json"))

    def test_mission_and_its_export_give_that_export_again(self):
        old = self.load("export.json")
        for source in "mission.json", "export.json":
            self.leeward("export", source, "--force", "-o", "again.json")
            new = self.load("again.json")
            self.assertEqual(without_verdict(new), without_verdict(old))
            self.assertEqual(new["validation"]["mission_hash"], old["validation"]["mission_hash"])

    def test_campaign_and_its_export_give_that_export_again(self):
        old = self.load("campaign-export.json")
        for source in "campaign.json", "campaign-export.json":
            self.leeward("export", source, "--force", "-o", "again.json")
            new = self.load("again.json")
            self.assertEqual((new["name"], new["author"]), ("灰都", "QA"))
            self.assertEqual([*map(without_verdict, new["missions"])], [*map(without_verdict, old["missions"])])

    def test_exports_are_replaced_by_new_ones(self):
        self.leeward("export", "mission.json", "--force", "-o", "export.json", "-o", "campaign-export.json")

    def test_replay_flies_as_its_trace_says(self):
        flown = self.json("replay", "mission.json", "replay.json", "--against", "trace.json", "--tolerance", 0)
        self.assertEqual((flown["outcome"], flown["ticks"], flown["damage"]), ("won", 893, 0))
        self.assertEqual((flown["against"]["outcome"], flown["against"]["positions"]), ("matches", 2 * 894))

    def test_report_is_a_baseline(self):
        self.write("mission.json", self.text("pinched.json"))
        (change,) = self.json("validate", "mission.json", "--baseline", "baseline.json", "--runs", 1, status=1)["changes"]
        self.assertEqual(change["before"], {"verdict": "proved", "passed": True, "blind_share": 0.5, "par_seconds": 14.883278,
                                            "difficulty": 13.333333})


if __name__ == "__main__":
    unittest.main()
