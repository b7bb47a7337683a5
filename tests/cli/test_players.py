import unittest

from program import SMALL, ProgramTest

# One building stands between the port and the capsule. The way north of it is much the shorter.
ISLAND = SMALL | {
    "name": "Island",
    "arena": {"width": 30, "height": 24},
    "ship": {"x": 4, "y": 5},
    "port": {"x": 4, "y": 5},
    "capsules": [{"x": 24, "y": 5}],
    "buildings": [{"x": 12, "y": 8, "width": 4, "height": 6}],
}
OUT = [[231, 100, 0, 0, 0], [30, 0, 0, 0, 0], [1, 0, 0, 0, 1]]
HOME = [[370, -100, 0, 0, 0], [90, 0, 0, 0, 0]]
DIRECT = OUT + HOME
WAITS = OUT + [[100, -100, 0, 0, 0], [300, 0, 0, 0, 0], [270, -100, 0, 0, 0], [90, 0, 0, 0, 0]]
ROUND = OUT + [[250, 0, 100, 0, 0], [353, -100, 0, 0, 0], [270, 0, -100, 0, 0], [90, 0, 0, 0, 0]]
CRASH = [[600, 0, -100, 0, 0]]


class Players(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("m.json", ISLAND)
        for name, rows in dict(a=DIRECT, b=DIRECT, waits=WAITS, round=ROUND, crash=CRASH, quit=OUT).items():
            self.write(f"people/{name}.json", {"inputs": rows})

    def test_figures_places_and_routes(self):
        self.write("people/not-a-replay.json", SMALL)
        result = self.json("replay", "m.json", "people", "--runs", 5)
        summary = result["summary"]
        self.assertEqual((summary["runs"], summary["won"], summary["clean_wins"]), (6, 4, 4))
        self.assertEqual((summary["losses"]["contact"], summary["losses"]["out_of_time"]), (1, 1))
        alone = {name: self.json("replay", "m.json", f"people/{name}.json")["seconds"] for name in ("a", "round")}
        self.assertAlmostEqual(summary["seconds"]["min"], alone["a"], 2)
        self.assertAlmostEqual(summary["seconds"]["max"], alone["round"], 2)
        self.assertEqual(result["balance"]["novice"]["runs"], 5)

        [hurt], wait = result["hurts"], result["waits"][0]
        self.assertEqual((hurt["count"], hurt["cause"], round(hurt["at"][0]), round(hurt["at"][1])), (5, "contact", 4, 0))
        self.assertTrue(any(abs(w["at"][0] - 18.3) < 1 and abs(w["seconds"] - 5) < 1 for w in result["waits"]), wait)
        north, south = result["routes"]
        self.assertEqual((north["tows"], north["by_pilot"], south["tows"], south["by_pilot"]), (3, True, 1, False))
        self.assertGreater(south["via"][1], 14)
        self.assertEqual([(feat["id"], feat["file"]) for feat in result["feats"]], [("new_route", "people/round.json")])
        self.assertEqual(self.json("replay", "m.json", "people", "--runs", 5, "-j", 1), result)

    def test_a_flight_is_pinned_once(self):
        for _ in range(2):
            self.leeward("replay", "m.json", "people", "--runs", 1, "--pin", "m.json")
            [pin] = self.load("m.json")["pins"]
            self.assertEqual((pin["role"], pin["name"], pin["replay"]["inputs"]), ("hint", "round.json", ROUND))
        self.leeward("replay", "m.json", "people", "--pin", "siege.json", status=2)

    def test_replays_name_their_mission(self):
        self.leeward("validate", "m.json", "--replays", "ours")
        ours = "ours/m/win-0000.json"
        self.leeward("export", "m.json", "-o", "export.json")
        named = self.load(ours)
        self.assertEqual((named["mission"], named["mission_hash"]), ("Island", self.load("export.json")["validation"]["mission_hash"]))
        self.leeward("replay", "m.json", "people", "--runs", 1, "--pin", "pinned.json")
        for same in "m.json", "export.json", "pinned.json":
            self.assertNotIn("warning", self.json("replay", same, ours))

        self.write("edited.json", ISLAND | {"buildings": []})
        self.assertIn("another version", self.leeward("replay", "edited.json", ours).stderr)
        self.assertIn("another mission, “Island”", self.json("replay", "siege.json", ours)["warning"])
        summary = self.json("replay", "edited.json", "people", ours, "--runs", 1)["summary"]
        self.assertEqual((summary["runs"], summary["of_other_versions"], summary["left_out"]), (7, 1, 0))
        summary = self.json("replay", self.write("other.json", SMALL), "people", ours, "--runs", 1)["summary"]
        self.assertEqual((summary["runs"], summary["of_other_versions"], summary["left_out"]), (6, 0, 1))
        self.assert_refused("not of this mission", "replay", "other.json", "ours")

    def test_a_broken_replay_is_named_and_the_rest_count(self):
        self.write("people/cut.json", '{"format": "leeward-replay", "inputs": [[1, 0')
        done = self.leeward("replay", "m.json", "people", "--runs", 1, status=2)
        self.assertIn("cut.json", done.stderr)
        self.assertIn("6 replays: 4 won", done.stdout)
        self.assert_refused("for one replay", "replay", "m.json", "people", "--repeat", 2)

    def test_conditions_hold_for_every_replay(self):
        self.write("m.json", ISLAND | {"blockades": [{"x": 8, "y": 0, "width": 12, "height": 24, "period": 1, "warning": 0, "fire": 0.5}]})
        result = self.json("replay", "m.json", "people", "--no-guns")
        self.assertEqual(result["summary"]["clean_wins"], 4)
        self.assertNotIn("balance", result)

    def test_a_report_gives_each_mission_its_own_players(self):
        self.leeward("report", "m.json", "--players", "people", "--runs", 1, "-o", "r.html", "-o", "r.json")
        self.assertIn("Map of where people are hurt", self.text("r.html"))
        self.assertEqual(self.load("r.json")["missions"][0]["players"]["summary"]["runs"], 6)
        self.leeward("validate", "m.json", "--replays", "people/ours")
        both = self.json("report", "m.json", self.write("other.json", SMALL), "--players", "people", "--runs", 1, "-o", "-")
        self.assertEqual(both["missions"][0]["players"]["summary"]["runs"], len(list((self.folder / "people/ours/m").iterdir())))
        self.assertNotIn("players", both["missions"][1])


if __name__ == "__main__":
    unittest.main()
