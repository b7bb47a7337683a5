"""One mission's verdict, in each format."""

import csv
import io
import re
import unittest
from xml.etree import ElementTree

from program import SEALED, SMALL, ProgramTest


class Validate(ProgramTest):
    def test_table_shows_waiting_win_and_rushing_lose(self):
        text = self.leeward("validate", "crosswind.json").stdout
        self.assertIn("crosswind.json: Proved (Passed)", text)
        self.assertEqual(len([line for line in text.splitlines() if "Waits" in line and "3/3/3" in line]), 2)
        self.assertRegex(text, r"Rushes .* Lost +[\d.]+ s +3 +5 +[03/]{5} +0/3 +Capsule \d: Wind")
        self.assertIn("assumed", text)

    def test_json_has_gates_and_a_clean_replay_for_each_start(self):
        said = self.verdict("siege.json", "--replays", "out")
        self.assertEqual((said["file"], said["verdict"], said["passed"]), ("siege.json", "proved", True))
        self.assertTrue(all(6 < gate["shut_from"] < gate["shut_to"] == 10 for gate in said["gates"]))
        self.assertTrue(said["gates"] and said["certificate"])
        self.assertEqual([self.load(path)["wind_start"] for path in said["replays"]["win"]], list(range(0, 1440, 15)))
        self.assertEqual(said["replays"]["shortcut"], [])
        result = self.json("replay", "siege.json", said["replays"]["win"][37])
        self.assertEqual((result["outcome"], result["damage"]), ("won", 0))

    def test_shortcut_fails_with_its_route_and_replays(self):
        said = self.verdict("detour.json", "--replays", "out", status=1)
        self.assertEqual((said["verdict"], said["passed"], len(said["replays"]["shortcut"])), ("shortcut", False, 96))
        self.assertGreater(len(said["bypasses"][0]["route"]), 2)
        self.assertEqual(self.json("replay", "detour.json", said["replays"]["shortcut"][50], "--no-guns")["damage"], 0)

    def test_the_winds_cost_is_the_difference_of_two_replays(self):
        said = self.verdict("crosswind.json", "--replays", "out")
        par = self.json("replay", "crosswind.json", said["replays"]["win"][0])
        still = self.json("replay", "crosswind.json", *said["replays"]["still"], "--no-wind")
        self.assertEqual([(run["outcome"], run["damage"]) for run in (par, still)], [("won", 0)] * 2)
        self.assertAlmostEqual(said["wind_cost_seconds"], (par["ticks"] - still["ticks"]) / 60, 4)
        self.assertAlmostEqual(said["wind_cost_by_start"][0], said["wind_cost_seconds"], 1)
        (row,) = csv.DictReader(io.StringIO(self.leeward("validate", "crosswind.json", "-f", "csv").stdout))
        self.assertEqual((float(row["wind_cost_seconds"]), row["lucky_start"]), (said["wind_cost_seconds"], "false"))

    def test_unwinnable_points_at_the_wall(self):
        place = self.verdict(self.write("m.json", SEALED), status=1)["seal"]["place"]
        self.assertTrue(place["from"][0] <= 8 <= place["to"][0])

    def test_a_sentence_is_said_once_with_each_of_its_places(self):
        self.write("m.json", self.load("sealed-street.json") | {"wind": None, "buildings": [
            {"x": x, "y": 0.6, "width": 2, "height": 2} for x in (4, 10, 16)], "bridges": []})
        findings = self.verdict("m.json")["findings"]
        placed = [finding["text"] for finding in findings if "place" in finding]
        self.assertLess(len(set(placed)), len(placed))
        lines = self.leeward("validate", "m.json").stdout.splitlines()
        for text in placed:
            (line,) = [line for line in lines if text in line]
            self.assertEqual(line.partition(" Near ")[2].count("("), placed.count(text))

    def test_output_is_the_same_for_any_jobs(self):
        outputs = {self.leeward("validate", "siege.json", "-f", "json", f"-j{jobs}").stdout for jobs in (1, 3)}
        self.assertEqual(len(outputs), 1)

    def test_unknown_key_is_shown(self):
        mission = self.write("m.json", SMALL | {"weather_report": 1})
        self.assertIn("weather_report", self.leeward("validate", mission).stdout)
        self.assertIn("weather_report", self.verdict(mission)["problems"][0]["text"])

    def test_no_command_passes_an_unknown_key_in_silence(self):
        self.write("m.json", SMALL | {"bldgs": []})
        self.write("c.json", {"missions": ["m.json"]})
        self.write("r.json", {"inputs": []})
        for call in ("validate m.json", "validate m.json -f csv", "validate c.json --runs 1 -f csv", "export m.json -o out.json",
                     "export c.json -o out.json", "replay m.json r.json", "suggest m.json", "sensitivity m.json",
                     "sweep m.json ship.x=2:3:2 --runs 1"):
            with self.subTest(call):
                done = self.leeward(*call.split())
                self.assertEqual((done.stdout + done.stderr).count("bldgs"), 1)

    def test_junit(self):
        files = self.write("a.json", SMALL), self.write("b.json", SEALED), self.write("c.json", "{")
        self.leeward("validate", *files, "-o", "out.xml", status=2)
        suite = ElementTree.fromstring(self.text("out.xml")).find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "errors")], ["3", "1", "1"])
        self.assertEqual([[part.tag for part in case] for case in suite], [["system-out"], ["failure", "system-out"], ["error"]])
        self.assertEqual(suite[1][0].get("type"), "unwinnable")

    def test_csv(self):
        files = self.write("a.json", SMALL), self.write("b.json", SEALED), self.write("c.json", "{")
        table = list(csv.reader(io.StringIO(self.leeward("validate", *files, "--format", "csv", status=2).stdout)))
        self.assertEqual({len(row) for row in table}, {19})
        self.assertEqual([row[:4] for row in table[1:]], [
            ["a.json", "Small", "winnable", "true"], ["b.json", "Sealed", "unwinnable", "false"], ["c.json", "", "", "false"]])
        self.assertIn("c.json", table[3][table[0].index("message")])

    def test_machine_formats_ignore_the_language(self):
        japanese = {"LANGUAGE": "ja", "LC_ALL": "C.UTF-8"}
        for form in "json", "junit", "csv":
            call = "validate", self.write("m.json", SEALED), "--format", form
            outputs = (self.leeward(*call, status=1, env=env).stdout for env in (japanese, {}))
            self.assertEqual(*(re.sub(r' time="[^"]*"', "", output) for output in outputs))

    def test_japanese_names_in_the_c_locale(self):
        said = self.verdict(self.write("任務/灰都.json", SMALL | {"name": "横風"}), "--replays", "記録", env={"LC_ALL": "C"})
        self.assertEqual((said["file"], said["name"]), ("任務/灰都.json", "横風"))
        self.assertEqual(said["replays"]["win"], ["記録/灰都/win-0000.json"])


if __name__ == "__main__":
    unittest.main()
