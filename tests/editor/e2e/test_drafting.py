"""Groups, prefabs, the game's data, notes, the reference image and comparing, through the real window."""

import json
import subprocess
import unittest

from harness import EditorTest

BUILDINGS = [{"x": 10, "y": 4, "width": 4, "height": 2}, {"x": 16, "y": 4, "width": 2, "height": 2}]


class Drafting(EditorTest):
    def answer(self, title, text):
        self.wait_for_dialog(title)
        self.type(text)
        self.key("Return")
        self.wait_for_main_window()
        self.wait_for_files()

    def test_group_moves_and_locks_as_one(self):
        self.start(self.write_mission(buildings=BUILDINGS))
        self.drag((8, 2), (12, 5), (20, 8))
        self.key("ctrl+g")
        self.enter("Group", "Dock")
        self.click((30, 20))
        self.drag((12, 5), (12, 7), (12, 9))
        self.press("Lock Dock")
        self.drag((12, 9), (12, 12), (12, 16))
        mission = self.saved()
        self.assertEqual([(wall["y"], wall["editor_group"]) for wall in mission["buildings"]], [(8, "Dock")] * 2)
        self.assertEqual(mission["editor_groups"], [{"name": "Dock", "hidden": False, "locked": True}])

    def test_save_a_prefab_and_stamp_it_turned(self):
        self.start(self.write_mission(buildings=BUILDINGS))
        self.drag((8, 2), (12, 5), (20, 8))
        self.key("shift+a")
        self.answer("Save as a Prefab", "Two sheds")
        self.assertTrue((self.folder / "prefabs/two-sheds.json").exists())
        self.key("a", "r")
        self.click((30, 12))
        stamped = self.saved()["buildings"][2:]
        self.assertEqual([[wall[key] for key in ("x", "y", "width", "height")] for wall in stamped], [[29, 8, 2, 4], [29, 14, 2, 2]])
        self.assertEqual({wall["editor_group"] for wall in stamped}, {"Two sheds"})

    def test_one_stamp_makes_a_proved_mission(self):
        self.start(self.write_mission())
        self.key("a")
        self.click_widget(self.find("S-bend gate", "label"))
        self.click((22, 12))
        self.wait_for_text("Proved")

    def test_game_data(self):
        keys = {"x-boss": {"type": "switch"}, "x-crew": {"type": "number"}, "x-skin": {"type": "choice", "choices": ["red", "blue"]}}
        (self.folder / "leeward-project.json").write_text(json.dumps({"format": "leeward-project", "keys": keys}))
        self.start(self.write_mission())
        self.click((38, 12))
        self.enter("x-crew", "3")
        self.click_widget(self.find("x-boss", "check box"))
        self.click_widget(self.find("x-skin", "combo box"))
        self.key("Down", "Down", "Return")
        self.press("Add a Key…")
        self.answer("Add a Key", "cargo")
        self.enter("x-cargo", "salt")
        self.press("Make a New Id")
        self.press("Edit the Briefing")
        self.wait_for_dialog("Briefing")
        self.type("Wait.")
        self.key("Return")
        self.type("Then go.")
        self.press("Save Save")
        self.wait_for_main_window()
        mission = self.saved()
        own = {key: value for key, value in mission["capsules"][0].items() if key.startswith("x-")}
        self.assertEqual(own, {"x-crew": 3, "x-boss": True, "x-skin": "blue", "x-cargo": "salt"})
        self.assertRegex(mission["id"], "^m-[0-9a-f]{8}$")
        self.assertEqual(mission["briefing"], "Wait.\nThen go.")

    def test_a_long_value_shows_its_start(self):
        self.start(self.write_mission(**{"x-motto": "Nobody is left behind in the ash. " * 3}))
        entry = self.find("x-motto", "text")
        self.assertTrue(self.text_of(entry).startswith("Nobody"))
        self.assertEqual(entry.queryText().caretOffset, 0)

    def test_notes(self):
        self.start(self.write_mission())
        self.hover((20, 6))
        self.key("q", "Return")
        self.answer("Add a Note", "Too <wide>?")
        self.drag((21, 7), (24, 9), (26, 12))
        (note,) = self.saved()["editor_notes"]
        self.assertEqual((note["text"], round(note["x"]), round(note["y"])), ("Too <wide>?", 25, 11))
        self.press("Edit “Too <wide>?”")
        self.wait_for_dialog("Edit the Note")
        self.press("Delete Delete")
        self.wait_for(lambda: "editor_notes" not in self.saved(), "the note to go")

    def test_reference_image(self):
        (self.folder / "art").mkdir()
        subprocess.run(["convert", "-size", "440x200", "xc:#ff00ff", self.folder / "art/sketch.png"], check=True)
        self.start(self.write_mission())
        self.action("open-image")
        self.choose_file(self.folder / "art/sketch.png", "Choose a Reference Image")
        image = self.saved()["editor_image"]
        self.assertEqual([image[key] for key in ("path", "width", "height", "opacity")], ["art/sketch.png", 44, 20, 0.5])

        def shows_image():
            ((x, y),) = self.to_pixels([(20.2, 5.2)], (44, 24))
            pixel = subprocess.check_output(["import", "-window", self.window, "-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"])
            return pixel[0] > pixel[1] + 60

        self.wait_for(shows_image, "the image on the map")
        self.action("image-remove")
        self.wait_for(lambda: not shows_image(), "the image to go")

    def test_compare(self):
        other = self.write_mission("other.json")
        self.start(self.write_mission(buildings=BUILDINGS))
        self.drag((38, 12), (34, 12), (28, 12))
        self.key("ctrl+j")
        self.wait_for_text("0 added, 0 removed, 1 changed")
        self.find(lambda name: " s (-" in name)
        self.key("shift+F4")
        self.wait_for_text("capsules.1.x 38 to 28")
        self.saved()
        self.wait_for_text("No differences")
        self.action("open-comparison")
        self.choose_file(other, "Compare with a File")
        self.wait_for_text("2 added, 0 removed, 1 changed")
        self.key("ctrl+shift+j")
        self.assertFalse(self.is_enabled("compare-next"))


if __name__ == "__main__":
    unittest.main()
