"""The commands that say what is wrong, how hard it is and what would mend it."""

import csv
import io
import json
import unittest

from program import SEALED, SMALL, ProgramTest


class Studies(ProgramTest):
    def test_check_and_fix(self):
        self.write("m.json", SMALL | {"buildings": [{"x": 11, "y": 3, "width": 3, "height": 2}]})
        said = self.json("check", "m.json", status=1)["missions"][0]
        self.assertEqual((said["sound"], said["problems"][0]["severity"]), (False, "error"))
        self.assert_refused("m.json", "validate", "m.json")
        self.assertIn("Fixed:", self.leeward("check", "m.json", "--fix", "-o", "fixed.json").stdout)
        self.assertEqual(self.verdict("fixed.json")["verdict"], "winnable")
        self.assert_refused("--fix -o", "check", "m.json", "--fix")

    def test_fix_mends_thousands(self):
        walls = [{"id": "wall", "x": 20 + i % 60 * 3, "y": i // 60 * 3, "width": 1, "height": 1} for i in range(3000)]
        self.write("m.json", SMALL | {"arena": {"width": 200, "height": 200}, "buildings": walls})
        self.assertIn("m.json: no problems", self.leeward("check", "m.json", "--fix", "-o", "m.json").stdout)
        self.assertEqual(len({wall["id"] for wall in self.load("m.json")["buildings"]}), 3000)

    def test_suggest_writes_the_picked_fix(self):
        said = self.json("suggest", "pinched.json", "-o", "fixed.json")
        self.assertEqual((said["verdict"], said["written"]), ("unwinnable", "fixed.json"))
        best = self.verdict("fixed.json")
        self.assertEqual((best["verdict"], best["headline"]), ("proved", said["suggestions"][0]["headline"]))

    def test_suggest_leaves_what_is_kept(self):
        said = self.json("suggest", self.write("m.json", SEALED), "--keep", "buildings", "--keep", "bridges", status=1)
        self.assertEqual(said["suggestions"], [])
        self.assertIn("no “tower” to keep", self.leeward("suggest", "m.json", "--keep", "tower", status=2).stderr)

    def test_suggest_with_nothing_to_mend(self):
        self.assertIn("nothing to mend", self.leeward("suggest", self.write("m.json", SMALL), "-o", "same.json").stdout)
        self.assertEqual(self.load("same.json")["arena"], SMALL["arena"])

    def test_suggest_to_standard_output_prints_only_the_mission(self):
        done = self.leeward("suggest", self.write("m.json", SEALED), "-o", "-")
        self.assertEqual(self.verdict(self.write("fixed.json", done.stdout))["verdict"], "winnable")
        self.assertIn("Unwinnable", done.stderr)

    def test_balance_is_seeded_and_says_that_it_is_a_model(self):
        def measure(seed):
            return self.json("balance", "siege.json", "--runs", 8, "--seed", seed)["missions"][0]["balance"]

        figures = measure(1)
        self.assertEqual(figures, measure(1))
        self.assertNotEqual(figures["novice"], measure(2)["novice"])
        novice = figures["novice"]
        self.assertEqual(novice["wins"] + sum(novice["losses"].values()), 8)
        self.assertTrue(novice["win_rate"]["low"] <= novice["wins"] / 8 <= novice["win_rate"]["high"])
        self.assertIn(figures["caveat"], self.leeward("balance", "siege.json", "--runs", 2).stdout)

    def test_a_fine_sweep_tells_its_steps_apart(self):
        table = self.leeward("sweep", self.write("m.json", SEALED), "buildings.1.x=1200:1200.5:3", "--runs", 1).stdout
        self.assertRegex(table, r"(?s) 1200 .* 1200\.25 .* 1200\.5 ")

    def test_sweep_finds_where_a_gap_opens(self):
        call = "sweep", self.write("m.json", SEALED), "buildings.1.height=8:5:2", "--runs", 2
        self.assertEqual([cell["verdict"] for cell in self.json(*call)["cells"]], ["unwinnable", "winnable"])
        rows = list(csv.DictReader(io.StringIO(self.leeward(*call, "rules.tow_speed=2:4:3", "-f", "csv").stdout)))
        self.assertEqual([(row["rules.tow_speed"], row["passed"]) for row in rows[2:4]], [("3", "false"), ("3", "true")])
        self.assertEqual({row["blind_share"] for row in rows}, {""})
        self.assertEqual({row["par_seconds"] for row in rows if row["verdict"] == "unwinnable"}, {""})
        self.assertRegex(self.leeward(*call, "-o", "chart.svg").stdout, "Unwinnable +- ")
        self.assertIn("<svg", self.text("chart.svg"))
        self.leeward(*call, "-o", "page.html")
        self.assertIn("<img", self.text("page.html"))

    def test_sweep_gives_par_and_the_cost_of_each_offset(self):
        offset = json.loads(self.text("crosswind.json"))["wind"]["offset"]
        call = "sweep", "crosswind.json", f"wind.offset={offset}:0:2", "--runs", 1
        said, cell = self.verdict("crosswind.json"), self.json(*call)["cells"][0]
        self.assertEqual((cell["par_seconds"], cell["wind_cost_seconds"]), (said["par_seconds"], said["wind_cost_seconds"]))
        self.assertRegex(self.leeward(*call).stdout, f"{said['par_seconds']:.2f} s +{said['wind_cost_seconds']:.2f} s")
        row = next(csv.DictReader(io.StringIO(self.leeward(*call, "-f", "csv").stdout)))
        self.assertEqual(float(row["wind_cost_seconds"]), said["wind_cost_seconds"])

    def test_sensitivity(self):
        said = self.json("sensitivity", self.write("m.json", SMALL), "--margin", 10)
        self.assertTrue(said["survives"])
        self.assertEqual([trial["value"] for trial in said["trials"] if trial["setting"] == "rules.acceleration"], [10.8, 13.2])
        text = self.leeward("sensitivity", "m.json", "--margin", 10).stdout
        self.assertIn(said["summary"], text)
        self.assertRegex(text, "10.8 +Winnable +-\n")


if __name__ == "__main__":
    unittest.main()
