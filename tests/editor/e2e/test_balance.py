import json
import unittest

from features import FeatureTest


class BalanceTest(FeatureTest):
    def test_a_suggestion_is_previewed_then_applied_as_one_step(self):
        self.open_fixture("detour", "Shortcut")
        original, before = self.saved(), self.look_at_still_canvas()
        self.key("F7")
        self.find("Apply Fix 1", "push button")
        self.wait_for(lambda: self.look_at_canvas() != before, "the preview")
        self.assertFalse(self.is_enabled("undo"))
        notice = "Preview: your mission has not changed yet. Escape leaves it."
        self.find(notice)
        self.key("Escape")
        self.wait_for(lambda: not self.find_all(notice), "the preview to end")

        self.press("Apply Fix 1")
        self.wait_for_verdict("Proved")
        self.assertNotEqual(self.saved(), original)
        self.action("undo")
        self.wait_for_verdict("Shortcut")
        self.assertEqual(self.saved(), original)

    def test_the_page_measures_and_says_that_these_are_models(self):
        self.open_fixture("crosswind", "Proved")
        self.key("ctrl+b")
        self.wait_for_match(r"Difficulty \d+ of 100")
        self.wait_for_match(r"95% interval: \d+ to \d+")
        self.find("95% interval")
        self.find("Win rate", "label")
        self.wait_for_match(r"Gate 1: [\d.]+ s to set off.*")
        self.wait_for_text("measured on people")

    def test_a_figure_and_a_place_each_play_a_run(self):
        self.open_fixture("open-sky", "Proved")
        self.key("ctrl+b")
        self.wait_for_text("not from people")
        for pattern in (r"Watch a typical win \(Expert\): [\d.]+ s", r"Novice: \d+ runs lost .*"):
            self.press(self.wait_for_match(pattern)[0])
            self.wait_for(lambda: self.slider("Timeline").currentValue > 0, "the run to play")
            self.action("replay-stop")

    def test_a_sweep_is_charted_and_its_value_can_be_used(self):
        self.open_fixture("crosswind", "Proved")
        self.action("sweep")
        self.wait_for_dialog("Sweep")
        for name, value in (("From", 0.1), ("To", 0.25), ("Steps", 2)):
            self.find(name, "spin button").queryValue().currentValue = value
        self.press("Run the Sweep")
        self.wait_for_text("Does not pass · blind share 100%")
        self.press("Use in the Mission")
        self.wait_for_verdict("Shortcut")
        self.assertEqual(self.saved()["wind"]["speed"], 0.25)

    def test_the_assumed_rules_are_checked(self):
        self.open_fixture("crosswind", "Proved")
        self.action("sensitivity")
        self.find("20% lower")
        self.wait_for_text("(1.5)")
        self.wait_for_dialog("Assumed Rules")
        self.key("Escape")
        self.wait_for_main_window()

    def test_still_air_has_no_figure_for_rushing(self):
        self.start(self.write_mission())
        self.action("sensitivity")
        self.find("20% lower")
        self.assertEqual(self.find_all("0%"), [])
        self.wait_for_dialog("Assumed Rules")
        self.key("Escape")
        self.action("sweep")
        self.press("Run the Sweep")
        self.wait_for_match(r"Passes · Par is [\d.]+ s\nWins .*")


class PublishingTest(FeatureTest):
    def written(self, action, title, name):
        path = self.write_with(action, title, name)
        self.wait_for(path.exists, name)
        return path.read_bytes()

    def test_a_report_and_pictures_are_written(self):
        self.open_fixture("crosswind", "Proved")
        self.assertIn(b"The wind forces waiting", self.written("report", "Write Report", "report.html"))
        self.assertTrue(self.written("render-png", "Save Picture", "map.png").startswith(b"\x89PNG"))
        self.assertIn(b"<svg", self.written("render-svg", "Save Picture", "map.svg"))

    def test_a_mission_that_passes_is_exported(self):
        self.open_fixture("crosswind", "Proved")
        validation = json.loads(self.written("export", "Export for the Game", "game.json"))["validation"]
        self.assertEqual((validation["verdict"], validation["forced"]), ("proved", False))

    def test_one_file_is_made_at_a_time(self):
        missions = [str(self.copy_mission("siege"))] * 100
        campaign = self.folder / "campaign.json"
        campaign.write_text(json.dumps({"format": "leeward-campaign", "version": 1, "missions": missions}))
        self.start(campaign)
        self.write_with("report-campaign", "Write Report", "report.html")
        self.assertFalse(self.is_enabled("render-png") or self.is_enabled("export-campaign"))
        self.press("Cancel the Work")
        self.wait_for(lambda: self.is_enabled("render-png"), "the next file to be allowed")

    def test_an_export_never_replaces_its_source(self):
        self.open_fixture("crosswind", "Proved")
        original = self.file.read_bytes()
        self.action("export")
        self.choose_existing_file(self.file, "Export for the Game")
        self.wait_for_text("Choose another name")
        self.assertEqual(self.file.read_bytes(), original)

    def test_one_that_does_not_is_refused_unless_the_user_insists(self):
        self.open_fixture("detour", "Shortcut")
        path = self.write_with("export", "Export for the Game", "game.json")
        self.press("Cancel")
        self.wait_for_main_window()
        self.assertFalse(path.exists())
        self.write_with("export", "Export for the Game", "game.json")
        self.press("Export Anyway")
        self.wait_for(path.exists, "the export")
        self.assertTrue(json.loads(path.read_text())["validation"]["forced"])


if __name__ == "__main__":
    unittest.main()
