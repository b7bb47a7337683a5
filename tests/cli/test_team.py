"""A team's repository: the project, merging, and a baseline that guards the build."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from program import LEEWARD, SEALED, SMALL, SOURCE, ProgramTest

PROJECT = "leeward-project.json"
SLOW = {"format": "leeward-project", "version": 1, "rules": {"tow_speed": 1.5}}


def wall(name, x, y=0):
    return {"id": name, "x": x, "y": y, "width": 1, "height": 1}


class TeamTest(ProgramTest):
    def shell(self, script, status=0):
        env = os.environ | {"PATH": f"{Path(LEEWARD).parent}:{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": os.devnull}
        done = subprocess.run(["sh", "-ec", script], cwd=self.folder, env=env, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done.stdout + done.stderr

    def recipes(self, heading):
        section = (SOURCE / "docs/team.md").read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
        return re.findall(r"```sh\n(.*?)```", section, re.S)


class Projects(TeamTest):
    CALLS = ("validate {}", "check {}", "balance {} --runs 1", "suggest {}", "sensitivity {}", "replay {} r.json",
             "sweep {} ship.x=2:3:2 --runs 1", "render {} -o map.svg", "export {} -o game.json", "report {} --runs 1 -o r.html",
             "validate c.json --runs 1", "export c.json -o game.json")

    def setUp(self):
        super().setUp()
        self.mission = self.write("city/act/m.json", SMALL)
        self.write("city/" + PROJECT, SLOW)
        self.write("c.json", {"missions": [self.mission]})
        self.write("r.json", {"inputs": []})
        self.slow = self.verdict(self.write("own.json", SMALL | {"rules": SLOW["rules"]}))["par_seconds"]

    def test_it_is_flown_unless_the_mission_says_otherwise(self):
        said = self.verdict(self.mission)
        self.assertEqual((said["par_seconds"], said["project"]), (self.slow, "city/" + PROJECT))
        self.assertLess(self.verdict(self.write("city/m.json", SMALL | {"rules": {"tow_speed": 3.4}}))["par_seconds"], self.slow)
        self.assertEqual(self.verdict(self.write("city/c.json", {"missions": [SMALL]}), "--runs", 1)["par_seconds"], self.slow)
        self.assertNotIn("project", self.verdict("own.json"))

    def test_every_command_names_it_once_and_fails_if_it_is_broken(self):
        for call in self.CALLS:
            with self.subTest(call):
                self.assertEqual(self.leeward(*call.format(self.mission).split()).stderr.count("city/" + PROJECT), 1)
        self.write("city/" + PROJECT, '{"rules": {"tow_speed": 1.5,}}')
        for call in self.CALLS:
            with self.subTest(call):
                done = self.leeward(*call.format(self.mission).split(), status=1 if call.startswith("check") else 2)
                self.assertIn(PROJECT + ":1:28", done.stdout + done.stderr)

    def test_an_export_is_judged_the_same_anywhere(self):
        self.write("strict/" + PROJECT, {"rules": {"tow_speed": 5}, "expect": "proved"})
        self.leeward("export", self.mission, "-o", "strict/game.json")
        self.assertEqual(self.verdict("strict/game.json")["par_seconds"], self.slow)
        self.leeward("validate", self.write("strict/edited.json", self.load("strict/game.json") | {"name": "New"}), status=1)

    def test_its_values_are_written_only_into_a_mission_that_leaves(self):
        self.leeward("check", self.mission, "--fix", "-o", "city/copy.json", "-o", "copy.json")
        self.assertNotIn("rules", self.load("city/copy.json"))
        self.assertEqual(self.load("copy.json")["rules"], SLOW["rules"])

    def test_sensitivity_of_a_folder_and_a_campaign(self):
        self.write("city/sealed.json", SEALED)
        alone = self.json("sensitivity", self.mission)
        study = self.json("sensitivity", "city", status=1)
        self.assertEqual([(m["file"], m["passed"]) for m in study["missions"]], [(self.mission, True), ("city/sealed.json", False)])
        self.assertEqual(study["missions"][0]["trials"], alone["trials"])
        self.assertGreater(alone["runs"], sum(trial["runs"] for trial in alone["trials"]))
        self.assertIn(f"1 of 1. Runs flown: {alone['runs']}.", self.leeward("sensitivity", "c.json").stdout)

    def test_a_sweep_counts_its_runs(self):
        self.assertIn("flew 2 runs for each set of values: 18 runs", self.leeward("sweep", "own.json", "ship.x=2:3:3", "--runs", 2).stdout)


class Merging(TeamTest):
    def merge(self, base, ours, theirs, status=0):
        self.shell("git init -q -b main; git config user.name Test; git config user.email test@example.invalid\n" + self.recipes("Merging")[0])
        for document, step in (base, "git checkout -qb theirs"), (theirs, "git checkout -q main"), (ours, "true"):
            self.write("m.json", json.dumps(document, indent=1))
            self.shell(f"git add m.json; git commit -qm edit; {step}")
        return self.shell("git merge -m merge theirs", status)

    def test_two_branches_that_each_add_a_building(self):
        self.merge(*(SMALL | {"buildings": [wall("b1", 6), *more]} for more in ([], [wall("b2", 8)], [wall("b3", 10)])))
        self.assertEqual(self.load("m.json"), SMALL | {"capsules": [{"x": 12, "y": 4, "required": True}],
                                                       "buildings": [wall("b1", 6), wall("b2", 8), wall("b3", 10)]})

    def test_both_change_the_same_one(self):
        sides = [wall("b1", 6)], [wall("b1", 6, 1), wall("b2", 8)], [wall("b1", 7), wall("b3", 10)]
        said = self.merge(*(SMALL | {"buildings": side} for side in sides), status=1)
        self.assertIn("m.json: Both sides changed Building 1 (b1).", said)
        for group, chosen in (r"\1", sides[1][0]), (r"\2", sides[2][0]):
            resolved = re.sub(r"<<<<<<< ours\n(.*?)=======\n(.*?)>>>>>>> theirs\n", group, self.text("m.json"), flags=re.S)
            self.assertEqual(json.loads(resolved)["buildings"], [chosen, wall("b2", 8), wall("b3", 10)])

    def test_other_json_merges_by_lines(self):
        base = dict.fromkeys("abcdefg", 0)
        self.merge(base, base | {"a": 1}, base | {"g": 1})
        self.assertEqual(self.load("m.json"), base | {"a": 1, "g": 1})


class Guarding(TeamTest):
    def setUp(self):
        super().setUp()
        self.windy = self.load("siege.json")
        self.write("missions/small.json", SMALL)
        self.accept, self.guard = self.recipes("Guarding a build")

    def changes(self, status):
        return self.json("validate", "missions", "--baseline", "baseline.json", "--fail-on-change", status=status)["changes"]

    def test_the_manuals_recipe(self):
        self.windy["buildings"][0]["id"] = "b5"
        self.write("missions/windy.json", self.windy)
        self.shell(self.accept)
        self.assertIn("No mission has changed", self.shell(self.guard))
        self.windy["buildings"][0] |= {"y": 5, "height": 2.15}
        self.write("missions/windy.json", self.windy | {"wind": self.windy["wind"] | {"speed": 0.01}})
        said = self.shell(self.guard, status=1)
        (failure,) = ElementTree.fromstring(self.text("junit.xml")).findall(".//testcase[@classname='leeward.baseline']/failure")
        for text in said, failure.get("message"), self.text("report.html"):
            for words in "Proved (Passed) → Shortcut", "Blind share", "b5.y 0 to 5", "wind.speed 4 to 0.01":
                self.assertIn(words, text)
        self.assertEqual(len(set(re.findall(r'<img alt="The map[^"]*" src="([^"]*)"', self.text("report.html")))), 2)

    def test_a_moved_figure_fails_a_mission_that_passes(self):
        self.shell(self.accept)
        self.write("missions/" + PROJECT, SLOW)
        self.leeward("validate", "missions", "--baseline", "baseline.json")
        (change,) = self.changes(status=1)
        self.assertEqual(([move["figure"] for move in change["moved"]], change["edits"]), (["par_seconds"], ["rules.tow_speed 3.4 to 1.5"]))

    def test_noise_and_harmless_changes_do_not_fail(self):
        self.write("missions/windy.json", self.windy)
        self.write("missions/mended.json", SEALED)
        self.leeward("validate", "missions", "-o", "baseline.json", status=1)
        self.write("missions/mended.json", SMALL)
        self.write("missions/new.json", SMALL)
        self.write("missions/small.json", SMALL | {"buildings": [wall("decor", 8)]})
        self.assertEqual([(c["change"], c["alarming"]) for c in self.changes(status=0)], [("verdict", False), ("added", False)])
        self.leeward("validate", "missions", "--difficulty", "--runs", 40, "--seed", 1, "-o", "baseline.json")
        self.assertEqual(self.changes(status=0), [])

    def test_a_figures_own_noise_is_measured(self):
        self.write("missions/windy.json", self.windy)
        self.leeward("validate", "missions", "-o", "baseline.json")
        self.write("missions/windy.json", self.windy | {"rules": {"tow_speed": 2.8}})
        (change,) = self.changes(status=1)
        par = next(move for move in change["moved"] if move["figure"] == "par_seconds")
        self.assertTrue(0.25 < par["noise"] < par["after"] - par["before"], par)

    def test_a_guard_that_could_not_fail_is_refused(self):
        self.shell(self.accept)
        self.assert_refused("needs --baseline", "validate", "missions", "--fail-on-change")
        guard = "--baseline", "baseline.json", "--fail-on-change"
        self.assert_refused("nothing was compared", "validate", self.write("other.json", SMALL), *guard)
        self.assert_refused("overwritten", "validate", "missions", *guard, "-o", "baseline.json")


if __name__ == "__main__":
    unittest.main()
