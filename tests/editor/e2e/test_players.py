import json
import unittest

from features import FeatureTest

OUT = [[231, 100, 0, 0, 0], [30, 0, 0, 0, 0], [1, 0, 0, 0, 1]]
FLIGHTS = {
    "waits": OUT + [[100, -100, 0, 0, 0], [300, 0, 0, 0, 0], [270, -100, 0, 0, 0], [90, 0, 0, 0, 0]],
    "round": OUT + [[250, 0, 100, 0, 0], [353, -100, 0, 0, 0], [270, 0, -100, 0, 0], [90, 0, 0, 0, 0]],
    "crash": [[600, 0, -100, 0, 0]],
}


class PlayersTest(FeatureTest):
    def test_a_folder_is_summed_up_drawn_and_pinned_from(self):
        home, island = {"x": 4, "y": 5}, {"x": 12, "y": 8, "width": 4, "height": 6}
        self.start(self.write_mission(ship=home, port=home, capsules=[{"x": 24, "y": 5}], buildings=[island]))
        self.wait_for_verdict("Winnable")
        (self.folder / "people").mkdir()
        for name, rows in FLIGHTS.items():
            (self.folder / f"people/{name}.json").write_text(json.dumps({"inputs": rows}))
        bare = self.look_at_still_canvas()

        self.action("players")
        self.choose_file(self.folder / "people", "Folder of Replays")
        self.find("3 replays: 2 won, 2 with no damage")
        self.wait_for_text("5 hurts near (4.0, 0.")
        self.wait_for_text("round.json is clean, and tows capsule 1")
        self.wait_for(lambda: self.look_at_canvas() != bare, "the players on the canvas")
        self.press("Pin “round.json” as a Route Hint")
        self.assertEqual(self.saved()["pins"][0]["replay"]["inputs"], FLIGHTS["round"])


if __name__ == "__main__":
    unittest.main()
