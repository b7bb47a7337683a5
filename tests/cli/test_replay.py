import json
import struct
import unittest

from program import FIXTURES, SMALL, ProgramTest

FLIGHT = FIXTURES / "flights/crosswind.json"


def as_binary32(value):
    if isinstance(value, dict):
        return {key: as_binary32(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_binary32(item) for item in value]
    return struct.pack("f", value) if isinstance(value, (int, float)) else value


def replay_of(*rows):
    return {"format": "leeward-replay", "version": 1, "inputs": rows}


class Replay(ProgramTest):
    def test_conformance_runs_print_their_exact_results(self):
        cases = [json.loads(line) for line in (FIXTURES / "conformance.jsonl").read_text().splitlines()]
        self.assertEqual(len(cases), 60)
        for case in cases:
            result = self.json("replay", self.write("m.json", case["mission"]), self.write("r.json", case["replay"]))
            self.assertEqual(as_binary32({key: result[key] for key in case["result"]}), as_binary32(case["result"]))

    def test_repeat_adds_total_ticks(self):
        once = self.json("replay", "crosswind.json", FLIGHT)
        self.assertNotIn("total_ticks", once)
        self.assertEqual(self.json("replay", "crosswind.json", FLIGHT, "--repeat", 3), once | {"total_ticks": 3 * once["ticks"]})

    def test_text_lists_events(self):
        text = self.leeward("replay", "crosswind.json", FLIGHT).stdout
        self.assertRegex(text, r"Won +[\d.]+ s +0 +5 +3/3/3 +3/3")
        self.assertEqual(text.count("Rescued"), 4)

    def test_says_why_a_run_is_not_won(self):
        call = "replay", self.write("m.json", SMALL), self.write("r.json", replay_of([5, 0, 0, 0, 0]))
        self.assertEqual(self.json(*call)["pending"], "capsules_out")
        self.assertIn("still to rescue", self.leeward(*call).stdout)

    def test_an_endless_gust_blows_from_the_first_tick_and_never_turns(self):
        tall = SMALL | {"arena": {"width": 16, "height": 100}, "ship": {"x": 3, "y": 50}, "wind": {"speed": 2}}
        call = "replay", self.write("m.json", tall), self.write("r.json", replay_of([1800, 0, 0, 0, 0]))
        self.assertAlmostEqual(self.json(*call, "--endless-gust", "south")["ship"]["y"], 50 + 30 * 2 * 0.3, 1)
        self.assertAlmostEqual(self.json(*call, "--endless-gust", "north")["ship"]["y"], 50 - 30 * 2 * 0.3, 1)
        self.assert_refused("not “up”", *call, "--endless-gust", "up")
        self.assert_refused("cannot go with", *call, "--endless-gust", "south", "--no-wind")
        self.assert_refused("has wind", "replay", self.write("still.json", SMALL), "r.json", "--endless-gust", "south")

    def test_guns_and_wind_can_be_turned_off(self):
        hostile = SMALL | {"wind": {"speed": 1}, "blockades": [{"x": 0, "y": 0, "width": 16, "height": 8}]}
        call = "replay", self.write("m.json", hostile), self.write("r.json", replay_of([600, 0, 0, 0, 0]))
        self.assertEqual(self.json(*call)["ship"]["cause"], "blockade")
        self.assertEqual(self.json(*call, "--no-guns")["damage"], 0)
        self.assertGreater(self.json(*call)["ship"]["y"], 4)
        self.assertEqual(self.json(*call, "--no-wind")["ship"]["y"], 4)

    def test_against_names_the_first_difference(self):
        call = "replay", "crosswind.json", FLIGHT
        self.leeward(*call, "--trace", "trace.json")
        self.leeward(*call, "--against", "trace.json")
        trace = self.load("trace.json")
        for frame in trace["ticks"]:
            frame["capsules"][1]["x"] += 0.05 * (frame["tick"] >= 200)
        found = self.json(*call, "--against", self.write("game.json", trace), status=1)["against"]
        self.assertEqual((found["tick"], found["body"], found["capsule"]), (200, "capsule", 2))
        self.leeward(*call, "--against", "game.json", "--tolerance", "0,1")

    def test_misspelt_key_is_not_flown(self):
        self.assert_refused("bulidings", "replay", self.write("m.json", SMALL | {"bulidings": []}), FLIGHT)


if __name__ == "__main__":
    unittest.main()
