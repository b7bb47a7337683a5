import json
import shutil
import unittest

import game
from program import FIXTURES, SMALL, SOURCE, ProgramTest

KIT = SOURCE / "data/calibration"
ALTERED = dict(
    boost_factor=1.7316, acceleration=9.8731, hook_range=1.2847, impact_speed=2.6113, ship_drift=0.2279,
    shell_radius=0.1874, wind_speed=4.7319,
)  # fmt: skip
PROJECT = "leeward-project.json"


class Calibrate(ProgramTest):
    def play(self, names, values, model=game.Game, **logging):
        """Plays those of the shipped runs in the stand-in game, and returns the folder of files."""
        (self.folder / "kit").mkdir(exist_ok=True)
        for name in names:
            files = [shutil.copy(KIT / f"{name}.{part}.json", self.folder / "kit") for part in ("mission", "replay")]
            mission, replay = map(self.load, files)
            self.write(f"kit/{name}.trace.json", model(mission, values).trace(replay, **logging))
        return "kit"

    def assert_measured(self, result, values):
        for key, value in values.items():
            self.assertEqual(result["values"][key]["status"], "measured", key)
            self.assertAlmostEqual(result["values"][key]["value"], value, delta=value / 100, msg=key)

    def test_the_shipped_runs_measure_every_assumed_value(self):
        calm = self.write("small.json", SMALL)
        assumed = list(self.verdict(calm)["assumed_rules"])
        self.assertEqual({*assumed, "wind_speed"}, set(ALTERED))
        self.write(PROJECT, {"format": "leeward-project", "version": 1, "x-team": [1], "expect": {"blind_share": 0.5}})
        names = [path.name.split(".")[0] for path in KIT.glob("*.replay.json")]
        self.assert_measured(self.json("calibrate", self.play(names, ALTERED, decimals=4), "-o", PROJECT), ALTERED)

        project = self.load(PROJECT)
        self.assertEqual((project["x-team"], project["expect"]), ([1], {"blind_share": 0.5}))
        self.assertAlmostEqual(project["wind"]["speed"], ALTERED["wind_speed"], delta=0.01)
        for name in names:
            files = [f"kit/{name}.{part}.json" for part in ("mission", "replay", "trace")]
            self.leeward("replay", *files[:2], "--against", files[2], "--tolerance", 0.002)
        self.assertEqual(self.verdict(calm)["assumed_rules"], {})
        self.leeward("export", calm, "-o", "export.json")
        self.assertEqual(self.load("export.json")["validation"]["assumed_rules"], [])
        self.leeward("report", calm, "-o", "report.html", "--runs", 1)
        self.assertNotIn(">Assumed<", self.text("report.html"))
        self.assertIn("Measured in the game", self.text("report.html"))
        self.assertIn("No value is assumed", self.leeward("sensitivity", calm).stdout)

    def test_rounded_positions_and_a_published_value_that_is_wrong(self):
        values = {"acceleration": 14.21, "tow_speed": 3.07, "cable_length": 2.43, "wind_speed": 3.37, "ship_drift": 0.41}
        result = self.json("calibrate", self.play(["towing", "wind"], values, decimals=2, states=False))
        self.assert_measured(result, values)
        self.assertAlmostEqual(result["tolerance"], 0.006)

    def test_nothing_is_claimed_for_what_was_not_exercised(self):
        result = self.json("calibrate", self.play(["steering"], ALTERED, every=5), "-o", PROJECT)
        self.assert_measured(result, {key: ALTERED[key] for key in ("acceleration", "boost_factor")})
        for key in "hook_range", "impact_speed", "ship_drift", "shell_radius", "wind_speed":
            self.assertEqual(result["values"][key]["status"], "unexercised")
            self.assertNotIn(key, self.text(PROJECT))
        still_assumed = self.verdict(self.write("m.json", SMALL))["assumed_rules"]
        self.assertEqual(list(still_assumed), ["hook_range", "impact_speed", "ship_drift", "shell_radius"])
        self.assertRegex(self.leeward("calibrate", "kit").stdout, "Never exercised.*hook_range")

    def test_hooking_between_logged_ticks_is_fitted_and_not_overclaimed(self):
        for hook_range, every in (1.5384, 6), (1.6263, 6):
            found = self.json("calibrate", self.play(["hook"], {"hook_range": hook_range}, decimals=3, every=every))
            self.assertEqual(found["values"]["hook_range"]["status"], "ambiguous")

    def test_the_shipped_runs_fit_with_few_ticks_logged(self):
        values = ALTERED | dict(boost_factor=1.7532, acceleration=14.9889, hook_range=1.2525, impact_speed=2.9676)
        names = [path.name.split(".")[0] for path in KIT.glob("*.replay.json")]
        result = self.json("calibrate", self.play(names, values, decimals=3, every=45))
        self.assert_measured(result, {key: values[key] for key in ("acceleration", "boost_factor", "wind_speed")})

    def test_the_value_that_must_change_least_takes_the_blame(self):
        folder = self.play(["docking", "homing", "overshoot"], {"dock_time": 0.41}, decimals=3, every=6, states=False)
        values = self.json("calibrate", folder)["values"]
        self.assertNotIn("value", values["dock_speed"])

    def test_a_product_of_two_values_measures_neither(self):
        values = self.json("calibrate", self.play(["shadow"], {"wind_speed": 5}, decimals=3), "-o", PROJECT)["values"]
        self.assertEqual((values["wind_speed"]["status"], values["ship_drift"]["status"]), ("linked", "linked"))
        self.assertFalse({"wind.speed", "rules.ship_drift"} & set(self.load(PROJECT)["measured"]))

    def test_a_value_that_is_ruled_out_is_changed_but_not_measured(self):
        found = self.json("calibrate", self.play(["flyby"], {"hook_range": 0.3}), "-o", PROJECT)["values"]["hook_range"]
        self.assertEqual(found["status"], "bounded")
        self.assertTrue(found["least"] <= 0.3 <= found["most"] < 1.5)
        self.assertAlmostEqual(self.load(PROJECT)["rules"]["hook_range"], found["most"], delta=0.01)
        self.assertNotIn("rules.hook_range", self.load(PROJECT)["measured"])

    def test_another_model_is_named_by_its_step_and_nothing_is_written(self):
        for model, names, step in [
            (game.EasedSteering, ["flyby"], "steering"),
            (game.GatheringDrift, ["shadow"], "drift"),
            (game.GatheringPush, ["wind"], "push"),
            (game.SpringyCable, ["towing"], "cable"),
            (game.HookKeepsSpeed, ["flyby"], "hook"),
            (game.ShipDocks, ["docking", "homing", "overshoot"], "docking"),
        ]:
            with self.subTest(step):
                shutil.rmtree(self.folder / "kit", ignore_errors=True)
                folder = self.play(names, {"acceleration": 11}, model, decimals=3)
                result = self.json("calibrate", folder, "-o", PROJECT, status=1)
                self.assertEqual((result["fits"], result["first_departure"]["step"]), (False, step))
                self.assertFalse((self.folder / PROJECT).exists())

    def test_a_whole_flight_through_a_mission_that_gives_its_own_wind(self):
        values = {"acceleration": 12.4, "wind_speed": 4.5, "ship_drift": 0.3}
        mission, flight = self.load("crosswind.json"), FIXTURES / "flights/crosswind.json"
        mission["wind"]["speed"] = 4
        trace = game.Game(mission, values).trace(self.load(flight), decimals=3, states=False)
        call = "calibrate", self.write("m.json", mission), flight, self.write("t.json", trace), "-f", "json"
        done = self.leeward(*call)
        self.assert_measured(json.loads(done.stdout), {"acceleration": 12.4})
        self.assertIn("m.json gives wind.speed itself", done.stderr)

    def test_a_value_that_only_a_mission_sets_stays_out_of_the_project(self):
        self.play(["steering"], {"acceleration": 20})
        self.write("kit/steering.mission.json", self.load("kit/steering.mission.json") | {"rules": {"acceleration": 20}})
        self.assertEqual(self.json("calibrate", "kit", "-o", PROJECT)["values"]["acceleration"]["status"], "own")
        self.assertNotIn("acceleration", self.text(PROJECT))

    def test_refusals(self):
        self.play(["flyby", "steering"], {})
        mission, replay, trace = (f"kit/flyby.{part}.json" for part in ("mission", "replay", "trace"))
        self.assert_refused("in threes", "calibrate", mission, replay)
        self.assert_refused("holds no NAME.trace.json", "calibrate", KIT)
        self.assert_refused("its replay ends at tick", "calibrate", mission, replay, "kit/steering.trace.json")
        self.assert_refused("has Capsule 2", "calibrate", "kit/steering.mission.json", replay, trace)
        before = self.text(trace), self.text("siege.json")
        for output in trace, "siege.json":
            self.leeward("calibrate", "kit", "-o", output, status=2)
        self.assertEqual((self.text(trace), self.text("siege.json")), before)

    def test_against_compares_health_the_hook_and_the_outcome(self):
        self.play(["docking"], {"dock_time": 0.39})
        self.write("kit/docking.mission.json", self.load("kit/docking.mission.json") | {"rules": {"dock_time": 0.39}})
        call = "replay", "kit/docking.mission.json", "kit/docking.replay.json", "--against"
        self.leeward(*call, "kit/docking.trace.json")
        for state, value, words in ("health", 2, "has health 2"), ("hooked", False, "on the hook here"), ("rescued", 1, "is rescued"):
            trace = self.load("kit/docking.trace.json")
            trace["ticks"][9]["capsules"][0][state] = value
            found = self.json(*call, self.write("t.json", trace), status=1)["against"]
            self.assertEqual((found["tick"], found["capsule"], found["state"]), (10, 1, state))
            self.assertIn(words, found["text"])
        self.write("t.json", self.load("kit/docking.trace.json") | {"outcome": "lost"})
        self.assertEqual(self.json(*call, "t.json", status=1)["against"]["outcome"], "outcome_differs")


if __name__ == "__main__":
    unittest.main()
