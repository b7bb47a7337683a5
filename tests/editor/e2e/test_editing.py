"""Editing through the real window."""

import json
import unittest

import pyatspi
from harness import EditorTest, xdotool

BUILDINGS = [{"x": 10, "y": 4, "width": 4, "height": 4}, {"x": 20.15, "y": 3, "width": 4, "height": 6}]


def boxes(objects):
    return [[item[key] for key in ("x", "y", "width", "height") if key in item] for item in objects]


class Editing(EditorTest):
    def open_two_buildings(self, **members):
        self.start(self.write_mission(buildings=BUILDINGS, **members))

    def test_draw_every_kind(self):
        self.start(self.write_mission())
        for key, x in zip("blzk", (10, 15, 20, 25)):
            self.key(key)
            self.drag((x, 2), (x + 1, 4), (x + 3, 6))
        for key, x in zip("ctos", (12, 17, 22, 27)):
            self.key(key)
            self.click((x, 18))
        self.key("v")
        self.drag((44.7, 12), (42, 12), (40.7, 12))

        mission = self.saved()
        self.assertEqual(boxes(mission["buildings"] + mission["bridges"]), [[10, 2, 3, 4], [15, 2, 3, 4]])
        self.assertEqual(boxes(mission["wind"]["zones"] + mission["blockades"]), [[20, 2, 3, 4], [25, 2, 3, 4]])
        points = [mission["capsules"][1], mission["turrets"][0], mission["port"], mission["ship"]]
        self.assertEqual(boxes(points), [[12, 18], [17, 18], [22, 18], [27, 18]])
        self.assertEqual(mission["arena"], {"width": 40, "height": 24})

    def test_move_resize_snap_and_undo(self):
        self.open_two_buildings()
        self.saved()
        original = self.file.read_bytes()
        self.drag((12, 6), (15, 6), (18.15, 6))
        self.assertEqual(boxes(self.saved()["buildings"])[0], [16.15, 4, 4, 4])
        self.drag((18, 8), (18, 10), (18, 14))
        self.assertEqual(boxes(self.saved()["buildings"])[0], [16.15, 4, 4, 10])
        self.assertEqual(self.find("Undo", "push button").description, "Undo: Resize")
        self.drag((18, 10), (15, 12), (12.1, 13.25), hold="ctrl")
        self.assertAlmostEqual(self.saved()["buildings"][0]["y"], 7.25, delta=0.1)

        self.key("ctrl+z", "ctrl+z", "ctrl+z")
        self.wait_for(lambda: not self.is_enabled("undo"))
        self.saved()
        self.assertEqual(self.file.read_bytes(), original)
        self.key("ctrl+shift+z")
        self.assertEqual(self.saved()["buildings"][0]["x"], 16.15)

    def test_escape_cancels_a_drag(self):
        self.open_two_buildings()
        self.drag((12, 6), (14, 12), (14, 16), release=False)
        self.wait_for(lambda: self.text_of(self.find("Y", "text")) == "14")
        self.key("Escape")
        xdotool("mouseup", 1)
        self.assertEqual(self.saved()["buildings"], BUILDINGS)
        self.assertFalse(self.is_enabled("undo"))

    def test_a_capsule_slides_along_a_wall(self):
        self.open_two_buildings()
        self.drag((38, 12), (27, 5), (23, 5), (22, 7))
        capsule = self.saved()["capsules"][0]
        self.assertAlmostEqual(capsule["x"], 24.63, delta=0.02)
        self.assertEqual(capsule["y"], 7)

    def test_select_arrange_hide_and_lock(self):
        self.open_two_buildings()
        self.drag((8, 1), (15, 5), (23, 10))
        self.press("Align North Edges")
        self.wait_for(lambda: self.is_enabled("undo"))
        self.click((38, 12), hold="shift")
        self.find("3 objects", "label")
        self.click((38, 12), hold="shift")
        self.key("h", "x")
        self.assertEqual(boxes(self.saved()["bridges"]), [[20.15, 3, 4, 4], [10, 3, 4, 6]])

        self.press("Lock Low bridges")
        self.press("Hide Capsules")
        self.find("Show Capsules")
        self.key("ctrl+a", "Delete")
        mission = self.saved()
        self.assertEqual((len(mission["bridges"]), len(mission["capsules"]), "ship" in mission), (2, 1, False))

    def test_keyboard_alone(self):
        self.start(self.write_mission())
        self.key("b", "Return", "F2")
        self.type("10\t4\r")
        self.key("Escape", "Right", "shift+Down", "ctrl+Left", "alt+Right", "r", "ctrl+d")
        self.assertEqual(boxes(self.saved()["buildings"]), [[10.7, 6.25, 4, 4.5], [11.7, 7.25, 4, 4.5]])
        self.key("shift+n", "ctrl+k")
        self.wait_for_dialog("Find a Command")
        self.type("swap bri\r")
        self.wait_for_main_window()
        self.assertEqual(boxes(self.saved()["bridges"]), [[10.7, 6.25, 4, 4.5]])

    def test_inspector(self):
        exact = {"x": 30.123457, "y": 3, "width": 2, "height": 2}
        self.start(self.write_mission(buildings=[*BUILDINGS, exact], wind={}))
        self.click((31, 4))
        self.key("F2", "Tab", "Tab", "Escape")
        self.assertFalse(self.is_enabled("undo"))

        self.click((12, 6), hold="shift")
        self.enter("Height", "0,5")
        self.enter("Width", "wide")
        self.wait_for_text("“wide” is not a number")
        self.key("Escape")
        self.click((30, 20))
        self.enter("Wind: Speed", "5.5")
        self.click_widget(self.find("Name", "text"))
        self.type("blocks <b>&")
        self.key("ctrl+s")
        self.wait_for(lambda: self.title() == "blocks <b>&")

        mission = json.loads(self.file.read_text())
        self.assertEqual(boxes(mission["buildings"])[::2], [[10, 4, 4, 0.5], [30.123457, 3, 2, 0.5]])
        self.assertEqual((mission["name"], mission["wind"]["speed"]), ("blocks <b>&", 5.5))

    def test_an_emptied_value_goes_back_to_each_kinds_own_default(self):
        blockade = {"x": 20, "y": 2, "width": 3, "height": 6, "period": 5}
        self.start(self.write_mission(turrets=[{"x": 12, "y": 4, "period": 5}], blockades=[blockade]))
        self.click((12, 4))
        self.wait_for(lambda: "assumed to be 2.5" in self.find("Period", "text").description, "the turret's default")
        self.click((21, 5), hold="shift")
        self.click_widget(self.find("Period", "text"))
        self.key("ctrl+a", "BackSpace", "Return")
        mission = self.saved()
        self.assertEqual((mission["turrets"][0].get("period", 2.5), mission["blockades"][0].get("period", 8)), (2.5, 8))

    def test_typing_goes_to_the_object_that_it_was_meant_for(self):
        self.open_two_buildings()
        self.click((12, 6))
        self.key("F2", "Tab", "Tab")
        self.type("7")
        self.click_widget(self.find("Building 2", "list item"))
        self.wait_for(lambda: self.text_of(self.find("X", "text")) == "20.15")
        self.assertEqual([building["width"] for building in self.saved()["buildings"]], [7, 4])

    def test_an_empty_field_keeps_the_clipboard_keys(self):
        self.open_two_buildings()
        self.click((12, 6))
        self.click_widget(self.find("Id", "text"))
        self.key("ctrl+a", "ctrl+x")
        self.assertEqual(self.saved()["buildings"], BUILDINGS)

    def test_rules_and_what_passes(self):
        self.start(self.write_mission())
        self.press("What Passes")
        self.click_widget(self.find("Proved", "check box"))
        self.enter("Largest blind share (%)", "40")
        self.press("What Passes")
        self.press("Rules")
        self.assertIn("assumed", self.find("Rules: Hook range", "text").description)
        self.assertEqual(self.find("Rules: Cable length", "text").description, "")
        self.enter("Rules: Cable length", "3")
        mission = self.saved()
        self.assertEqual(mission["expect"], {"verdict": ["proved"], "blind_share": 0.4})
        self.assertEqual(mission["rules"], {"cable_length": 3})

    def test_the_keys_go_to_the_map_when_their_control_goes(self):
        self.start(self.write_mission())
        self.click((38, 12))
        self.click_widget(self.find("Required", "check box"))
        self.key("ctrl+shift+a")
        self.wait_for(lambda: self.canvas().getState().contains(pyatspi.STATE_FOCUSED), "the map to have the focus")

    def test_cut_and_paste_between_windows(self):
        self.open_two_buildings()
        self.click((22, 5))
        self.key("ctrl+x")
        self.assertEqual(self.saved()["buildings"], BUILDINGS[:1])
        self.action("new-window")
        self.window_number = 2
        self.action("paste-in-place")
        self.wait_for(lambda: self.is_enabled("undo"))
        self.action("save")
        self.file = self.folder / "second.json"
        self.choose_file(self.file, "Save Mission")
        self.assertEqual(self.saved()["buildings"], BUILDINGS[1:])

    def test_the_context_menu_pastes_where_it_was_opened(self):
        self.open_two_buildings()
        self.click((12, 6))
        self.key("ctrl+c")
        self.click((30, 4), button=3)
        self.find("Paste in Place")
        self.hover((32, 8))
        self.action("paste")
        self.wait_for(lambda: self.is_enabled("undo"))
        self.assertEqual(boxes(self.saved()["buildings"])[2], [28, 2, 4, 4])

    def test_zoom_about_the_pointer_and_pan(self):
        self.open_two_buildings()
        self.hover((38, 12))
        xdotool("click", "--repeat", 5, 4)
        self.drag((20, 20), (18, 20), (15, 20), button=2)
        self.click((33, 12))
        self.wait_for(lambda: self.text_of(self.find("X", "text")) == "38")
        self.key("f")
        self.click((12, 6))
        self.wait_for(lambda: self.text_of(self.find("X", "text")) == "10")

    def test_templates_and_shortcuts(self):
        self.start()
        self.key("ctrl+n")
        self.press("Under Fire")
        self.wait_for_text("Turret 1")
        self.wait_for_main_window()
        self.key("F1")
        self.wait_for_dialog("Keyboard Shortcuts")
        self.find("Shift+Ctrl+Z", "label")

    def test_every_control_has_a_name(self):
        self.start(self.copy_mission("siege"))
        self.key("n")
        self.press("Rules")
        self.press("What Passes")
        self.find("Win rate (%), at least")
        roles = {"push button", "toggle button", "check box", "text", "combo box", "slider", "list item", "page tab"}
        controls = [(node.getRoleName(), node.name) for node in self.find_all() if node.getRoleName() in roles]
        self.assertGreater(len(controls), 100)
        self.assertEqual([item for item in controls if not item[1] or item[1].startswith(("Gtk", "Adw", "Lw"))], [])

    def test_other_buttons_leave_a_move_alone(self):
        self.start(self.write_mission())
        self.drag((38, 12), (34, 10), release=False)
        xdotool("click", 3, "click", 2)
        self.hover((32, 9), (30, 8))
        xdotool("mousedown", 2)
        self.hover((28, 8), (25, 8))
        xdotool("mouseup", 2, "mouseup", 1)
        capsule = self.saved()["capsules"][0]
        self.assertEqual((capsule["x"], capsule["y"]), (30, 8))

    def test_a_sum_moves_several_objects_as_one(self):
        self.start(self.write_mission())
        self.key("ctrl+a")
        self.enter("X", "5+1.5")
        saved = self.saved()
        self.assertEqual((saved["ship"]["x"], saved["capsules"][0]["x"]), (6.5, 39.5))

    def test_the_whole_mission_turns_with_its_wind(self):
        self.start(self.write_mission(wind={"toward": "south"}))
        self.action("turn-mission-right")
        saved = self.saved()
        self.assertEqual((saved["arena"]["width"], saved["wind"]["toward"]), (24, "west"))

    def test_snapping_and_overlays_are_remembered(self):
        self.start()
        for name in ("grid-2", "snap-to-edges", "show-heat", "shadows-none"):
            self.action(name)
        self.stop()
        self.start()
        states = [self.is_on(name) for name in ("grid-2", "grid-0-5", "snap-to-edges", "show-heat", "shadows-none")]
        self.assertEqual(states, [True, False, False, True, True])

    def test_escape_ends_a_composition_before_the_palette(self):
        self.start(GTK_IM_MODULE="simple")
        self.key("ctrl+k")
        self.wait_for_dialog("Find a Command")
        self.key("ctrl+shift+u", "3", "0", "Escape")
        self.assertTrue(self.windows("Find a Command"))
        self.key("Escape")
        self.wait_for_main_window()

    def test_it_fits_a_small_screen(self):
        self.start(self.copy_mission("crosswind"))
        xdotool("windowsize", self.window, 960, 500)
        self.wait_for(lambda: self.is_on("show-left-panel") != self.is_on("show-right-panel"), "a panel to fold")
        self.assertEqual([self.geometry(self.window)[side] for side in ("WIDTH", "HEIGHT")], [960, 500])
        self.action("focus-objects")
        self.assertEqual([self.is_on(f"show-{side}-panel") for side in ("left", "right")], [True, False])
        self.action("inspect")
        self.action("tool-stamp")
        self.assertTrue(self.is_on("show-left-panel"))


if __name__ == "__main__":
    unittest.main()
