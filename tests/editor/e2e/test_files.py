"""No work is lost."""

import json
import subprocess
import sys
import unittest
from pathlib import Path

from harness import PATIENCE, EditorTest, xdotool


class Files(EditorTest):
    def open_and_edit(self, path=None):
        self.start(path or self.write_mission())
        self.drag((38, 12), (34, 10), (30, 8))
        self.wait_for(lambda: self.title().endswith("•"), "the unsaved mark")

    def drafts(self):
        return list(self.folder.glob("data/leeward/drafts/*/mission.json"))

    def capsule_on_disk(self):
        return json.loads(self.file.read_text())["capsules"][0]["x"]

    def test_a_draft_survives_a_kill(self):
        self.open_and_edit()
        self.wait_for(self.drafts, "the draft")
        self.kill()
        self.assertEqual(self.capsule_on_disk(), 38)

        file = self.file
        self.start()
        self.press("Restore")
        self.wait_for(lambda: self.title() == "mission.json •")
        self.file = file
        self.assertEqual(self.saved()["capsules"][0]["x"], 30)
        self.wait_for(lambda: not self.drafts(), "the draft to go")

    def test_a_draft_waits_until_it_is_discarded(self):
        self.open_and_edit()
        self.stop()
        self.start()
        self.press("Not Now")
        self.stop()
        self.start()
        self.press("Discard")
        self.wait_for(lambda: not self.drafts())

    def test_closing_asks_first(self):
        self.open_and_edit()
        self.key("ctrl+w")
        self.press("Cancel")
        self.wait_for_main_window()
        self.action("close")
        self.find("_Save Save", "push button").queryAction().doAction(0)
        self.assertEqual(self.process.wait(PATIENCE), 0)
        self.assertEqual(self.capsule_on_disk(), 30)
        self.assertEqual(self.drafts(), [])

    def test_a_failed_save_says_why(self):
        folder = self.folder / "levels"
        folder.mkdir()
        self.open_and_edit(self.write_mission("levels/mission.json"))
        moved = folder.rename(self.folder / "moved")
        self.action("save")
        self.wait_for_text("Could Not Save")
        self.wait_for_text("its folder does not exist")
        self.assertTrue(self.title().endswith("•"))
        self.assertEqual(json.loads((moved / "mission.json").read_text())["capsules"][0]["x"], 38)

    def test_an_outside_change_is_never_overwritten_unasked(self):
        self.open_and_edit()
        self.write_mission(capsules=[{"x": 20, "y": 12}])
        self.wait_for_text("Someone else has changed this file")
        self.action("save")
        self.press("Cancel")
        self.assertEqual(self.capsule_on_disk(), 20)

        self.action("reload")
        self.wait_for(lambda: not self.title().endswith("•"))
        self.assertEqual(self.saved()["capsules"][0]["x"], 20)
        self.action("undo")
        self.action("save")
        self.assertEqual(self.capsule_on_disk(), 20)
        self.press("Overwrite")
        self.wait_for(lambda: self.capsule_on_disk() == 30)

    def test_a_broken_file_leaves_the_mission_alone(self):
        self.open_and_edit()
        broken = self.folder / "broken.json"
        broken.write_text('{"format": "leeward-mission",\n "version": 1,}')
        self.key("ctrl+o")
        self.choose_file(broken, "Open")
        self.wait_for_text("broken.json:2")
        self.assertEqual(self.saved()["capsules"][0]["x"], 30)

    def test_a_dropped_file_is_opened(self):
        self.start()
        dropped = self.write_mission(name="Dropped")
        source = subprocess.Popen([sys.executable, "-B", Path(__file__).with_name("drag_source.py"), dropped])
        self.addCleanup(source.wait)
        self.addCleanup(source.terminate)
        window = self.wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "Drag Source"))

        def drop():
            xdotool("windowraise", window, "mousemove", "--window", window, 60, 90, "sleep", 0.2, "mousedown", 1)
            for x in (80, 100, 300, 320, 340):
                xdotool("mousemove", "--window", window, x, 90, "sleep", 0.2)
            xdotool("mouseup", 1, "sleep", 1)
            return self.title() == "Dropped"

        self.wait_for(drop, "the drop")

    def test_recent_files(self):
        self.start(self.write_mission("my_first.json", name="First"))
        self.action("open-recent", self.write_mission("second.json", name="Second").as_uri())
        self.wait_for(lambda: self.title() == "Second")
        self.stop()
        self.start()
        self.click_widget(self.find("Recent Files"))
        self.wait_for_text("my_first.json")
        self.key("Down", "Down", "Return")
        self.wait_for(lambda: self.title() == "First")

    def test_a_checkout_away_and_back_leaves_it_saved(self):
        self.start(self.write_mission())
        away = self.file.rename(self.folder / "away")
        self.wait_for(lambda: self.title().endswith("•"), "the unsaved mark")
        away.rename(self.file)
        self.wait_for(lambda: not self.title().endswith("•"), "the mark to go")

    def test_a_draft_goes_to_the_window_that_has_its_file(self):
        self.open_and_edit()
        self.stop()
        self.start(self.file)
        self.press("Not Now")
        subprocess.run([self.process.args[0], self.write_mission("other.json")], check=True)
        self.press("Restore")
        self.wait_for(lambda: self.title() == "mission.json •")
        self.wait_for(lambda: len(self.windows()) == 2, "one window to a file")


if __name__ == "__main__":
    unittest.main()
