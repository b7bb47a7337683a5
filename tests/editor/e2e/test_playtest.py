import json
import subprocess
import unittest

from features import AT_THE_PORT, FeatureTest

# The walls do no harm and mark both ends of the trip, so that no key has to be timed.
CORRIDOR = {
    "arena": {"width": 12, "height": 6},
    "ship": {"x": 1.2, "y": 3},
    "port": {"x": 1.2, "y": 3},
    "capsules": [{"x": 11.3, "y": 3}],
    "rules": {"impact_speed": 50},
}

# The ship is in the building's shadow, and the capsule just out of it.
GALE = {
    "ship": {"x": 19.5, "y": 23},
    "capsules": [{"x": 20.5, "y": 23}],
    "buildings": [{"x": 16, "y": 19, "width": 4, "height": 2}],
    "wind": {"calm": 0.5, "warning": 6, "gust": 60},
}


class PlaytestTest(FeatureTest):
    def test_a_flight_by_keyboard_wins_and_is_kept(self):
        self.start(self.write_mission(**CORRIDOR))
        self.key("p")
        self.find("Steer to set off")
        self.assertFalse(self.is_enabled("select-all"))
        self.hold("Right", lambda: (self.find("1 capsule is still out"), self.wait_for_clock(3)))
        self.key("space")
        self.find("Tow the capsule into the port")
        self.hold("a", lambda: self.find("Too fast to dock: slow down"))
        self.find("Mission Complete")
        seconds = float(self.wait_for_match(r"([\d.]+) s, damage 0")[1])

        replay = json.loads(self.write_with("flight-save", "Save Replay", "mine.json").read_text())
        self.assertAlmostEqual(sum(row[0] for row in replay["inputs"]) / 60, seconds, delta=0.02)
        self.press("Watch")
        self.wait_for_match(r"(?s)You: Won · .*")

        self.action("flight-pin-hint")
        self.action("flight-pin-exploit")
        pins = self.saved()["pins"]
        self.assertEqual([pin["role"] for pin in pins], ["hint", "exploit"])
        self.press(self.find(lambda name: name.startswith("Unpin"), "push button").name)
        self.wait_for(lambda: self.saved()["pins"] == pins[1:], "the hint to go")

    def test_other_keyboard_layouts(self):
        # By their places on the keyboard, which xdotool takes as numbers.
        a, d, p, b, one, control = "38", "40", "33", "56", "10", "37"
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        for layout, caps, select_all in ("fr", "ZQSD", "24"), ("ru", "ЦФЫВ", a):
            subprocess.run(["setxkbmap", layout], check=True)
            self.start(self.write_mission(**CORRIDOR, wind={"calm": 60}))
            self.key(b, one, f"{control}+{select_all}")
            self.wait_for(lambda: self.is_on("tool-building") and self.is_on("shadows-first") and self.is_enabled("delete"))
            self.key(p)
            self.wait_for_text(f"Arrows or {caps} steer")
            self.hold(d, lambda: self.wait_for_clock(3))
            self.key("space")
            self.hold(a, lambda: self.find("Too fast to dock: slow down"))
            self.stop()

    def test_the_last_flight_is_watched_in_the_middle_of_the_next(self):
        self.start(self.write_mission(**CORRIDOR))
        self.wait_for_verdict("Winnable")
        self.key("p")
        for key in ("r", "p"):
            self.find("Steer to set off")
            self.key("Right")
            self.wait_for_clock(0.2)
            self.key(key)
        self.action("flight-watch")
        self.wait_for_match(r"You: .*\nWaits: Won .*")

    def test_a_loss_names_its_cause(self):
        self.start(self.write_mission(**GALE))
        self.key("p")
        goal = self.find("Steer to set off")
        self.key("space")
        self.wait_for(lambda: goal.name == "Tow the capsule into the port", "the hook")
        self.key("p")
        self.find("Paused: steer to go on")
        self.assertEqual(self.find("Ship", "label", self.find("Play-test gauges")).parent[2].name, "Sheltered")
        self.assertEqual(self.find("Capsule 1", "label", self.find("Play-test gauges")).parent[2].name, "Exposed")
        self.key("shift")
        self.find("Mission Lost")
        self.find("Capsule 1 was lost (Wind)")
        self.key("r")
        self.find("Steer to set off")
        self.key("Escape")
        self.wait_for(lambda: self.is_enabled("select-all"), "editing")

    def test_a_mission_with_a_problem_is_not_flown(self):
        self.start(self.write_mission(buildings=[{"x": 3, "y": 10, "width": 4, "height": 4}]))
        self.key("p")
        self.wait_for_text("The Mission Cannot Be Flown Yet")

    def test_sounds_reach_the_device_unless_muted(self):
        heard = self.folder / "heard.raw"
        settings = self.folder / "alsa.conf"
        settings.write_text(f'pcm.default {{ type file; slave.pcm {{ type null }}; file "{heard}"; format raw }}')
        self.start(self.write_mission(**AT_THE_PORT), CANBERRA_DRIVER="alsa", ALSA_CONFIG_PATH=str(settings))
        self.key("p", "m", "space")
        self.find("Mission Complete")
        self.assertFalse(heard.exists())
        self.key("m", "r", "space")
        self.wait_for(lambda: heard.exists() and any(heard.read_bytes()), "a sound")

    def test_muting_is_remembered(self):
        self.start(self.write_mission(**AT_THE_PORT))
        self.action("mute")
        self.wait_for(lambda: self.is_on("mute"))
        self.kill()
        self.start(self.write_mission(**AT_THE_PORT))
        self.assertTrue(self.is_on("mute"))

    def test_play_from_here_takes_the_window_and_gives_it_back(self):
        self.open_fixture("crosswind", "Proved")
        self.hover((22, 12), arena=(46, 24))
        self.key("shift+p")
        self.wait_for(lambda: not self.is_on("show-panels"), "the panels to fold")
        self.key("shift")
        self.find("Mission Lost")
        self.assertFalse(self.is_enabled("flight-pin-exploit"))
        self.key("Escape")
        self.wait_for(lambda: self.is_on("show-panels"), "the panels to come back")
        hint = self.wait_for_text("Click or drag to select")
        self.wait_for(lambda: self.extents(hint).width > 100, "the hint")


if __name__ == "__main__":
    unittest.main()
