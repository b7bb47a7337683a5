import json
import unittest

from harness import xdotool
from features import FeatureTest


class LiveVerdictTest(FeatureTest):
    def test_the_page_gives_the_verdict_with_its_evidence(self):
        self.open_fixture("crosswind", "Proved")
        self.press("Verdict: Proved")
        cost = self.wait_for_match(r"The wind forces waiting: it costs the best player ([\d.]+ s)")[1]
        self.find(f"wind costs {cost}", "label")
        self.find("Passes")
        self.find("Evidence", "label")
        self.find("Some rules are assumed", "push button")
        self.find("Clean starts: 96/96")
        self.wait_for_match(r"Blind share: \d+%")
        self.wait_for_match(r"From the real start: Won · [\d.]+ s · damage 0 · capsule health 3, 3, 3")
        self.wait_for_match(r"From the real start: Lost · .*\nCapsule \d was lost \(Wind\)")

    def test_it_follows_edits_and_undo(self):
        self.open_fixture("crosswind", "Proved")
        self.action("select-all")
        self.action("delete")
        self.wait_for_verdict("Cannot Be Flown")
        self.action("undo")
        self.wait_for_verdict("Proved")

    def test_it_answers_in_mid_drag(self):
        self.start(self.write_mission(buildings=[{"x": 20, "y": -4, "width": 2, "height": 28}]))
        self.wait_for_verdict("Unwinnable")
        self.drag((21, 14), (21, 12), (21, 8), release=False)
        self.wait_for_verdict("Winnable")
        self.key("Escape")
        xdotool("mouseup", 1)
        self.wait_for_verdict("Unwinnable")

    def test_a_sentence_shows_its_place_or_plays_its_run(self):
        self.open_fixture("crosswind", "Proved")
        self.press("Verdict: Proved")
        before = self.look_at_still_canvas()
        gate = self.find(lambda name: "shuts the way" in name, "push button")
        self.wait_for(lambda: gate.queryAction().doAction(0) and self.look_at_canvas() != before, "the gate to flash")
        self.press(self.find(lambda name: name.startswith("The wind forces"), "push button").name)
        self.wait_for(lambda: self.slider("Timeline").currentValue > 0, "the pilots to fly")

    def test_no_heading_stands_over_nothing(self):
        self.open_fixture("pinched", "Unwinnable")
        self.press("Verdict: Unwinnable")
        self.find("Does not pass", "label")
        self.assertEqual(self.find_all("Evidence", "label"), [])

    def test_a_deeper_hunt_lasts_until_the_next_edit(self):
        self.open_fixture("crosswind", "Proved")
        self.action("hunt-deeper")
        self.wait_for_text("Effort: 4.")
        self.action("hunt-deeper")
        self.action("select-all")
        self.key("Up")
        self.wait_for_text("Effort: 1.")
        self.action("undo")
        self.wait_for_text("Effort: 4.")

    def test_one_click_mends_a_lucky_start(self):
        siege = json.loads(self.copy_mission("siege").read_text())
        self.start(self.write_mission(**siege | {"expect": {}}))
        self.wait_for_verdict("Proved")
        self.press("Verdict: Proved")
        self.find("Does not pass", "label")
        self.wait_for_text("Lucky start")
        self.press("Set Wind Offset")
        self.find("Passes", "label")
        self.assertGreater(self.saved()["wind"]["offset"], 0)

    def test_an_offset_is_picked_on_the_chart(self):
        self.open_fixture("crosswind", "Proved")
        self.press("Verdict: Proved")
        self.wait_for_text("The bars are estimates")
        self.slider("Wind offset to try").currentValue = 14
        self.wait_for_match(r"At an offset of 3.5 s the wind costs [\d.]+ s.*")
        self.press("Use This Offset")
        self.assertEqual(self.saved()["wind"]["offset"], 3.5)

    def test_the_two_routes_fly_together(self):
        self.open_fixture("detour", "Shortcut")
        self.press("Verdict: Shortcut")
        self.press(self.find(lambda name: name.startswith("Blind way"), "push button").name)
        self.wait_for_match(r"Best blind: Won.*\nWaits: Won.*")

    def assert_overlays_switch(self, *overlays):
        for overlay in overlays:
            with self.subTest(overlay):
                before = self.look_at_still_canvas()
                self.action(overlay)
                self.wait_for(lambda: self.look_at_canvas() != before, "the canvas to change")
                self.action(overlay)
                self.wait_for(lambda: self.look_at_canvas() == before, "the canvas to change back")

    def test_the_overlays_of_a_proof_switch(self):
        self.open_fixture("crosswind", "Proved")
        self.assert_overlays_switch("show-gates", "show-route", "show-heat")

    def test_the_shortcuts_overlay_switches(self):
        self.open_fixture("detour", "Shortcut")
        self.assert_overlays_switch("show-shortcut")

    def test_the_pinchs_overlay_switches(self):
        self.open_fixture("pinched", "Unwinnable")
        self.assert_overlays_switch("show-leaks")

    def test_the_overlay_of_corners_switches(self):
        self.start(self.write_mission(buildings=[{"x": 20, "y": 0, "width": 1, "height": 18}]))
        self.wait_for_verdict("Winnable")
        self.assert_overlays_switch("show-snags")

    def test_the_window_closes_in_the_middle_of_work(self):
        self.open_fixture("detour", "Shortcut")
        for action in ("suggest", "hunt-deeper", "balance", "sensitivity"):
            self.action(action)
        self.stop()


if __name__ == "__main__":
    unittest.main()
