"""Many missions at once: folders, campaigns, baselines, progress and Ctrl-C."""

import os
import pty
import signal
import subprocess
import unittest

from program import LEEWARD, SEALED, SMALL, ProgramTest


def campaign_of(*missions):
    return {"format": "leeward-campaign", "version": 1, "name": "Tour", "missions": missions}


class Folders(ProgramTest):
    def test_a_thousand_missions_with_one_bad_file(self):
        names = [self.write(f"many/{i // 100}/{i:04}.json", "[1," if i == 500 else SMALL) for i in range(1000)]
        report = self.json("validate", "many", status=2)
        self.assertEqual([mission["file"] for mission in report["missions"]], names)
        self.assertEqual(report["summary"], {"passed": 999, "failed": 0, "unusable": 1})
        self.assertIn("0500.json", report["missions"][500]["error"])

    def test_other_files_are_passed_over_but_not_a_misspelt_format(self):
        self.write("some/a.json", SMALL)
        self.write("some/replay.json", {"format": "leeward-replay", "version": 1, "inputs": []})
        self.write("some/.hidden/b.json", SEALED)
        (self.folder / "some/loop").symlink_to(".")
        report = self.json("validate", "some")
        self.assertEqual((len(report["missions"]), report["skipped"]), (1, ["some/replay.json"]))
        self.write("some/c.json", SEALED | {"format": "leeward-mision"})
        self.assert_refused("c.json", "validate", "some")

    def test_a_folder_with_no_mission_does_not_pass(self):
        (self.folder / "empty").mkdir()
        self.write("other/package.json", {"private": True, "port": 8080})
        for command in "validate", "check":
            for folder in "empty", "other":
                self.assert_refused("mission " + ("in this folder" if folder == "empty" else "was found in other"), command, folder)

    def test_missions_of_one_name_keep_their_own_replays(self):
        self.write("set/a/m.json", SMALL)
        self.write("set/b/m.json", SMALL)
        report = self.json("validate", "set", "--replays", "out")
        self.assertEqual([m["replays"]["win"] for m in report["missions"]], [["out/m/win-0000.json"], ["out/m-2/win-0000.json"]])

    def test_campaign_has_its_missions_and_a_curve(self):
        self.write("tour/a.json", SMALL)
        self.write("tour/b.json", SEALED)
        self.write("tour/campaign.json", campaign_of("b.json", "a.json"))
        report = self.json("validate", "tour/campaign.json", "--runs", 5, status=1)
        self.assertEqual([mission["file"] for mission in report["missions"]], ["tour/b.json", "tour/a.json"])
        self.assertEqual([point["verdict"] for point in report["campaigns"][0]["curve"]], ["unwinnable", "winnable"])
        in_folder = self.json("validate", "tour", "--runs", 5, status=1)
        self.assertEqual((len(in_folder["missions"]), in_folder["campaigns"]), (2, report["campaigns"]))

    def test_a_campaign_does_not_change_what_is_said_of_its_neighbours(self):
        for name, mission in ("a", SMALL), ("b", SEALED), ("draft", SMALL | {"capsules": []}), ("spare", SMALL):
            self.write(f"tour/{name}.json", mission)
        calls = [("validate", "tour", "--runs", 2, *more) for more in ([], ["--difficulty"], ["--replays", "out"])]
        alone = [self.json(*call, status=2)["missions"] for call in calls]
        self.write("tour/z.json", campaign_of("draft.json", "b.json", "a.json", "b.json"))
        self.assertEqual([self.json(*call, status=2)["missions"] for call in calls], alone)

    def test_a_pipe_among_files(self):
        report = self.json("validate", "/dev/stdin", self.write("a.json", SMALL), input=self.text("a.json"))
        self.assertEqual(report["summary"]["passed"], 2)

    def test_campaign_with_a_missing_mission(self):
        self.write("campaign.json", campaign_of(self.write("a.json", SMALL), "gone.json"))
        report = self.json("validate", "campaign.json", "--runs", 5, status=2)
        self.assertEqual(report["summary"], {"passed": 1, "failed": 0, "unusable": 1})


class Baselines(ProgramTest):
    def test_names_each_kind_of_change(self):
        for name in "same", "sealed", "slower", "removed":
            self.write(f"set/{name}.json", SMALL)
        self.leeward("validate", "set", "-o", "old.json")
        self.assertIn("No mission has changed", self.leeward("validate", "set", "--baseline", "old.json").stdout)
        self.write("set/sealed.json", SEALED)
        self.write("set/slower.json", SMALL | {"rules": {"tow_speed": 2}})
        (self.folder / "set/removed.json").rename(self.folder / "set/added.json")
        (self.folder / "set").rename(self.folder / "checkout")
        changes = self.json("validate", "checkout", "--baseline", "old.json", status=1)["changes"]
        self.assertEqual({change["file"]: change["change"] for change in changes}, {
            "checkout/added.json": "added", "checkout/sealed.json": "verdict",
            "checkout/slower.json": "difficulty", "set/removed.json": "removed"})
        table = self.leeward("validate", "checkout", "--baseline", "old.json", "-f", "csv", status=1).stdout
        self.assertEqual([row.split(",")[-7] for row in table.splitlines()], ["change", "added", "", "verdict", "difficulty", "removed"])
        text = self.leeward("validate", "checkout", "--baseline", "old.json", status=1).stdout
        self.assertIn("Winnable (Passed) → Unwinnable (Did not pass)", text)

    def test_measures_difficulty_if_the_baseline_did(self):
        self.leeward("validate", self.write("m.json", SMALL), "--difficulty", "-o", "old.json")
        old = self.load("old.json")
        old["missions"][0]["difficulty"] += 30
        self.assertRegex(self.leeward("validate", "m.json", "--baseline", self.write("old.json", old)).stdout, r"Difficulty \d+ → \d+")

    def test_another_mission_is_not_taken_for_the_same(self):
        self.leeward("validate", self.write("a.json", SMALL), "-o", "old.json")
        changes = self.json("validate", self.write("b.json", SMALL), "--baseline", "old.json")["changes"]
        self.assertEqual([change["change"] for change in changes], ["added", "removed"])

    def test_bad_baseline(self):
        for text in "[]", '{"missions": [1]}', '{"missions": [{"file": 1}]}', '{"missions": [{"file": "a"}]}', "{":
            self.assert_refused("old.json", "validate", "crosswind.json", "--baseline", self.write("old.json", text))


class LongWork(ProgramTest):
    def test_shows_progress_on_a_terminal_and_stops_on_ctrl_c(self):
        terminal, stderr = pty.openpty()
        call = [LEEWARD, "validate", *["crosswind.json"] * 20000, "-o", "out.json"]
        with subprocess.Popen(call, cwd=self.folder, stderr=stderr) as process, open(terminal, "rb", 0) as screen:
            os.close(stderr)
            shown = b""
            while b"% Validating missions" not in shown:
                shown += screen.read(100)
            process.send_signal(signal.SIGINT)
            self.assertIn(process.wait(60), (130, -signal.SIGINT))
        self.assertFalse((self.folder / "out.json").exists())

    def test_no_progress_in_a_log(self):
        self.assertEqual(self.leeward("validate", *["siege.json"] * 8).stderr, "")


if __name__ == "__main__":
    unittest.main()
