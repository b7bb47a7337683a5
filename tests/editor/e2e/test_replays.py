import unittest

from harness import SOURCE
from features import FeatureTest


class ReplayTest(FeatureTest):
    def setUp(self):
        super().setUp()
        self.open_fixture("crosswind", "Proved")
        self.timeline = self.slider("Timeline")

    def wait_for_tick(self, tick):
        self.wait_for(lambda: self.timeline.currentValue == tick, f"tick {tick}")

    def test_the_wind_cycle_scrubs(self):
        calm = self.look_at_still_canvas()
        self.assertEqual(self.timeline.maximumValue, 24 * 60)
        self.timeline.currentValue = 90  # the wind's offset is 6.5 s
        self.find("Gust ↓ for 2.0 s")
        self.wait_for(lambda: self.look_at_canvas() != calm, "the gust on the canvas")
        self.timeline.currentValue = 630
        self.find("Gust ↑ in 1.0 s")
        self.key("shift+space")
        self.wait_for(lambda: self.look_at_canvas() == calm, "the designer's own view")

    def test_play_pause_step_jump_and_speed(self):
        self.key("F5")
        self.wait_for_match(r"(?s).+: Won · .*\n.+: Lost · .*")
        self.wait_for(lambda: self.timeline.currentValue > 10, "the replay to play")
        self.key("space", "period")
        paused = self.timeline.currentValue
        self.key("period", "period", "comma")
        self.wait_for_tick(paused + 1)

        self.timeline.currentValue = 0
        self.key("greater")
        self.wait_for(lambda: self.timeline.currentValue > 60, "the first event")
        self.key("less")
        self.wait_for_tick(0)

        self.key("bracketright", "bracketright", "bracketright", "space")
        self.find("8×", "label")
        self.wait_for_tick(self.timeline.maximumValue)

    def test_a_start_time_is_picked_from_the_strip(self):
        self.press("Verdict: Proved")
        strips = self.find_all(lambda name: name.startswith("Start time of"), "slider")
        self.click_widget(strips[0])
        self.wait_for(lambda: abs(strips[1].queryValue().currentValue - 47.5) < 2, "the middle start, for each pilot")
        picked = strips[0].queryValue().currentValue
        self.key("Right")
        self.wait_for(lambda: strips[0].queryValue().currentValue == picked + 1, "the next start")

    def test_a_saved_replay_plays_until_an_edit(self):
        self.action("replay-open")
        self.choose_file(SOURCE / "tests/fixtures/flights/crosswind.json", "Open Replay")
        self.wait_for_match(r"(?s)crosswind: Won · .*")
        self.action("select-all")
        self.action("delete")
        self.wait_for(lambda: self.timeline.maximumValue == 24 * 60, "the wind's cycle")

    def test_a_file_that_is_no_replay_is_refused(self):
        self.action("replay-open")
        self.choose_file(self.file, "Open Replay")
        self.wait_for_text("That file is not a replay")


if __name__ == "__main__":
    unittest.main()
