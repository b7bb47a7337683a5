import json
import unittest

from features import AT_THE_PORT, FeatureTest
from harness import PATIENCE, xdotool


class CampaignTest(FeatureTest):
    def setUp(self):
        super().setUp()
        self.first = self.write_mission("first.json", **AT_THE_PORT)
        self.second = self.write_mission("second.json", capsules=[{"x": 4, "y": 12}])
        self.campaign = self.folder / "campaign.json"

    def start_on_campaign(self, **env):
        missions = ["first.json", "second.json"]
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": missions}))
        self.start(self.campaign, **env)
        self.wait_for_mission("first")

    def wait_for_mission(self, name):
        self.wait_for(lambda: self.title().startswith(name), f"the mission {name}")

    def wait_for_order(self, *names):
        self.wait_for(lambda: json.loads(self.campaign.read_text())["missions"] == list(names), f"the order {names}")

    def win(self, after=0):
        self.find("Steer to set off")
        if after:
            self.key("shift")
            self.wait_for_clock(after)
        self.key("space")
        self.find("Mission Complete")

    def test_a_campaign_is_made_ordered_and_visited(self):
        self.start(self.first)
        self.write_with("campaign-new", "New Campaign", "campaign.json")
        self.action("campaign-add")
        self.choose_file(self.second, "Add Mission")
        self.wait_for_order("first.json", "second.json")
        self.press("Move Mission Earlier")
        self.wait_for_order("second.json", "first.json")
        self.click_widget(self.find("1. second", "list item"))
        self.wait_for_mission("second")
        self.key("alt+Next")
        self.wait_for_mission("first")
        self.action("campaign-remove")
        self.wait_for_order("second.json")
        self.assertTrue(self.first.exists())
        self.action("campaign-undo")
        self.wait_for_order("second.json", "first.json")

    def test_it_is_validated_though_one_file_is_broken(self):
        self.second.write_text("{")
        self.start_on_campaign()
        self.action("campaign-validate")
        self.find("Chart of the difficulty curve")
        self.wait_for_match(r"Difficulty \d+")
        self.wait_for_match(r"95% interval: \d+ to \d+")
        self.find(lambda name: "second.json" in name and name != "2. second.json", "label")

    def test_one_that_lists_itself_is_an_error(self):
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": ["campaign.json"]}))
        self.start(self.campaign)
        self.wait_for_text("Could Not Open the File")

    def test_it_is_exported_and_reported(self):
        self.start_on_campaign()
        export = self.write_with("export-campaign", "Export for the Game", "game.json")
        self.wait_for(export.exists, "the export")
        missions = json.loads(export.read_text())["missions"]
        self.assertEqual([mission["validation"]["verdict"] for mission in missions], ["winnable"] * 2)
        report = self.write_with("report-campaign", "Write Report", "report.html")
        self.wait_for(lambda: report.exists() and "second" in report.read_text(), "the report")

        self.action("campaign-open")
        self.choose_file(export, "Open Campaign")
        self.action("campaign-play")
        self.win()
        self.key("Return")
        self.win()
        self.find("First clear")

    def test_edits_to_an_embedded_mission_are_exported(self):
        missions = [json.loads(path.read_text()) | {"name": path.stem} for path in (self.first, self.second)]
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": missions}))
        self.start(self.campaign)
        self.wait_for_mission("first")
        self.key("ctrl+a")
        self.key("shift+Right")
        self.action("campaign-rename")
        self.wait_for_dialog("Rename Campaign")
        self.type("Renamed")
        self.key("Return")
        self.wait_for(lambda: "Renamed" in self.campaign.read_text(), "the new name")
        self.wait_for_main_window()
        export = self.write_with("export-campaign", "Export for the Game", "game.json")
        self.wait_for(export.exists, "the export")
        first, second = (mission["capsules"][0]["x"] for mission in json.loads(export.read_text())["missions"])
        self.assertGreater(first, 6)
        self.assertEqual(second, 4)

    def test_it_is_played_through_by_the_games_rules(self):
        self.start_on_campaign()
        self.find("Locked for play")
        self.action("campaign-play")
        self.win(after=4)
        self.find("First clear")
        self.key("r")
        self.win()
        self.find("New best")
        best = self.wait_for_match("Best: .*")[0]
        self.key("r")
        self.win(after=2)
        self.find("Best kept")
        self.key("Return")
        self.wait_for_mission("second")
        self.find("Steer to set off")
        self.stop()

        self.start(self.campaign)
        self.find(best)
        self.find("Not cleared yet")

    def test_progress_that_cannot_be_saved_still_shows_the_best(self):
        (self.folder / "data/leeward").mkdir(parents=True)
        (self.folder / "data/leeward/progress").touch()
        self.start_on_campaign()
        self.action("campaign-play")
        self.win()
        self.wait_for_text("Your progress could not be saved")
        self.find("First clear")
        self.wait_for_match("Best: .*")

    def test_nothing_is_saved_over_it_or_its_missions(self):
        self.start_on_campaign()
        for action, title in (("save-as", "Save Mission"), ("campaign-new", "New Campaign")):
            for path in (self.campaign, self.second):
                before = path.read_bytes()
                self.action(action)
                self.choose_existing_file(path, title)
                self.wait_for_text("the open campaign. Choose another name")
                self.key("Escape")
                self.wait_for_main_window()
                self.assertEqual(path.read_bytes(), before)

    def test_it_follows_its_file_and_exports_the_mission_as_shown(self):
        self.start_on_campaign()
        self.write_mission("first.json", capsules=[{"x": 7, "y": 12}])
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": ["second.json", "first.json"]}))
        self.wait_for_text("The list now shows their version")
        export = self.write_with("export-campaign", "Export for the Game", "game.json")
        self.wait_for(export.exists, "the export")
        self.assertEqual([mission["capsules"][0]["x"] for mission in json.loads(export.read_text())["missions"]], [4, 6])

    def test_an_export_outlasts_the_next_mission_and_the_window(self):
        missions = ["first.json", "second.json"] + [self.copy_mission("siege").name] * 60
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": missions}))
        self.start(self.campaign)
        export = self.write_with("export-campaign", "Export for the Game", "game.json")
        self.action("campaign-forward")
        self.wait_for_mission("second")
        self.key("ctrl+a")
        self.action("delete")
        self.action("undo")
        self.window_closes()
        self.assertEqual(len(json.loads(export.read_text())["missions"]), 62)

    def window_closes(self):
        xdotool("key", "ctrl+w")
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def test_the_list_has_names_and_verdicts(self):
        self.copy_mission("detour")
        missions = ["first.json", "detour.json", "missing.json"]
        self.campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": missions}))
        self.start(self.campaign)
        for title, verdict in (("1. first", "Winnable"), ("2. Detour", "Shortcut"), ("3. missing", "Faulty")):
            self.find(verdict, "label", self.find(title, "list item"))


if __name__ == "__main__":
    unittest.main()
