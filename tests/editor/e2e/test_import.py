import json
import unittest
from pathlib import Path

import pyatspi
from features import FeatureTest

STAGES = """\
#####
#@$.#
#####

#######
#@ $ .#
#     #
#######
"""

TOWN = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 4,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 16,
    "layers": [
        {"type": "tilelayer", "name": "Roofs", "width": 4, "height": 2, "data": [1, 1, 0, 0, 0, 0, 0, 0]},
        {
            "type": "objectgroup",
            "name": "Things",
            "objects": [
                {"id": 1, "type": "capsule", "x": 56, "y": 24, "point": True},
                {"id": 2, "type": "building", "x": 0, "y": 16, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]},
            ],
        },
    ],
}

POND = """\
<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
 <objectgroup name="Walls">
  <object id="1" x="128" y="48" width="48" height="64"><ellipse/></object>
  <object id="2" x="128" y="0"><polygon points="0,0 96,0 96,48 80,48 80,16 0,16"/></object>
  <object id="3" type="ship" x="40" y="80"/>
  <object id="4" type="port" x="40" y="80"/>
  <object id="5" type="capsule" x="280" y="80"/>
 </objectgroup>
</map>
"""


class ImportTest(FeatureTest):
    def open_text(self, name, text):
        path = self.folder / name
        path.write_text(text)
        self.start(self.write_mission())
        self.action("open")
        self.choose_file(path, "Open")

    def wait_for_state(self, node, state):
        self.wait_for(lambda: node.getState().contains(state), f"{node.name} to be {state}")
        self.settle()

    def accept(self):
        self.wait_for_state(self.find("Import", "push button"), pyatspi.STATE_SENSITIVE)
        self.press("Import")
        self.wait_for_main_window()
        return json.loads(self.write_with("save", "Save Mission", "imported.json").read_text())

    def test_a_stage_is_chosen_tried_and_imported(self):
        self.open_text("stages.xsb", STAGES)
        self.find("Taken")
        self.find("Level", "spin button").queryValue().currentValue = 2
        self.find("Cell size", "spin button").queryValue().currentValue = 3
        self.wait_for_dialog("Import")
        self.press("Try It as a Box Puzzle")
        self.wait_for_state(self.find("Box puzzle"), pyatspi.STATE_FOCUSED)
        self.key("Left", "Right", "Right", "Right")
        self.find("Every box is on a goal! Moves: 3. Pushes: 2.")
        mission = self.accept()
        self.assertEqual(mission["arena"], {"width": 21, "height": 12})
        self.assertEqual([(capsule["x"], capsule["y"]) for capsule in mission["capsules"]], [(10.5, 4.5)])

    def test_a_tiled_maps_layers_are_chosen_and_accounted_for(self):
        self.open_text("town.json", json.dumps(TOWN))
        self.wait_for_text("polygon")
        self.find("To Mend in the Editor")
        self.wait_for_dialog("Import")
        choice = self.find(role="push button", within=self.find("Roofs", "combo box"))
        choice.queryAction().doAction(0)
        self.wait_for_state(choice, pyatspi.STATE_PRESSED)
        self.key("Down", "Return")
        self.find("Buildings: 1")
        mission = self.accept()
        self.assertEqual((len(mission["buildings"]), len(mission["capsules"])), (1, 1))

    def test_a_wall_that_was_left_out_is_an_error_until_it_is_dealt_with(self):
        self.open_text("pond.tmx", POND)
        self.wait_for_text("it is an ellipse")
        mission = self.accept()
        self.assertEqual([(entry["x"], entry["width"]) for entry in mission["not_imported"]], [(8, 3)])
        self.press("Mark it as dealt with")
        self.find("No problems")

    def test_a_level_of_an_ldtk_project_is_imported(self):
        self.open_text("tiny.ldtk", (Path(__file__).parents[2] / "fixtures/import/tiny.ldtk").read_text())
        self.find("Walls/1", "combo box")
        mission = self.accept()
        self.assertEqual((mission["name"], len(mission["buildings"])), ("Yard", 4))

    def test_a_file_that_is_no_level_says_so(self):
        self.open_text("notes.txt", "Buy milk")
        self.find(lambda name: "notes.txt" in name and not name.startswith("Import"), "label")
        self.press("Cancel")
        self.assertEqual(self.saved()["arena"], {"width": 44, "height": 24})


if __name__ == "__main__":
    unittest.main()
