"""An import that is incomplete does not pass, and one that is whole gets the verdict of the map as it was drawn."""

import shutil
import unittest

from program import FIXTURES, ProgramTest


class ImportTest(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(FIXTURES / "import", self.folder, dirs_exist_ok=True)

    def test_verdicts_are_those_of_the_map(self):
        for name, verdict, status in ("template.tmj", "unwinnable", 1), ("tile-shapes.tmj", "winnable", 0):
            self.leeward("import", name, "-o", f"{name}.json")
            self.assertEqual(self.verdict(f"{name}.json", status=status)["verdict"], verdict)

    def test_a_value_that_the_map_gives_wins_over_the_project(self):
        self.write("leeward-project.json", {"rules": {"tow_speed": 3, "cruise_speed": 6}, "wind": {"speed": 5}})
        usual = [{"name": "tow_speed", "value": 3.4}, {"name": "wind.speed", "value": 4}]
        self.leeward("import", self.write("m.tmj", self.load("class-prop.tmj") | {"properties": usual}), "-o", "m.json")
        mission = self.load("m.json")
        self.assertEqual((mission["rules"], mission["wind"]["speed"]), ({"tow_speed": 3.4}, 4))

    def test_a_missing_file_fails_until_a_person_deals_with_it(self):
        (self.folder / "block.tj").unlink()
        account = self.json("import", "template.tmj", "-o", "draft.json")
        self.assertIn("block.tj", account["left_out"][0])
        self.assertEqual({problem["id"] for problem in account["problems"]}, {"not-imported"})
        self.assert_refused("block.tj", "validate", "draft.json")
        self.assert_refused("block.tj", "export", "draft.json", "-o", "game.json")
        self.leeward("check", "draft.json", "--fix", "-o", "fixed.json", status=1)
        mission = self.load("fixed.json")
        self.assertEqual(len(mission.pop("not_imported")), 2)
        self.assertEqual(self.verdict(self.write("dealt.json", mission))["verdict"], "winnable")

    def test_a_file_that_the_map_refers_to_is_not_written_over(self):
        template = self.text("block.tj")
        self.assert_refused("block.tj", "import", "template.tmj", "-o", "block.tj")
        self.assertEqual(self.text("block.tj"), template)

    def test_a_layer_is_left_out(self):
        self.leeward("import", "template.tmj", "--leave-out", "walls", "-o", "open.json")
        self.assertNotIn("buildings", self.load("open.json"))


if __name__ == "__main__":
    unittest.main()
