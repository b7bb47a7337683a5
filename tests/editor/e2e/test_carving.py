"""Streets and the brush, through the real window."""

import json
import unittest

from harness import MISSIONS, EditorTest, xdotool

QUARTER = MISSIONS.parent / "drawn" / "quarter.json"
BLOCK = [{"x": 12, "y": 2, "width": 20, "height": 20}]


def cells(walls):
    """The squares of half a unit that they cover."""
    return {
        (x, y)
        for wall in walls
        for x in range(round(2 * wall["x"]), round(2 * (wall["x"] + wall["width"])))
        for y in range(round(2 * wall["y"]), round(2 * (wall["y"] + wall["height"])))
    }


class Carving(EditorTest):
    def double_click(self, point, arena):
        self.hover(point, arena=arena)
        xdotool("click", "--repeat", 2, "--delay", 60, 1)
        self.settle()

    def test_two_windy_streets_in_twelve_gestures(self):
        quarter = json.loads(QUARTER.read_text())
        self.start(self.write_mission(**{**quarter, "bridges": []}))
        arena = (60, 40)
        gestures = [
            lambda: self.key("l"),
            lambda: self.drag((20, 5), (30, 12), (40, 20.5), arena=arena),
            lambda: self.drag((20, 23), (30, 30), (40, 40), arena=arena),
            lambda: self.key("e"),
            lambda: self.enter("Step length", "4"),
            lambda: self.drag((20, 28), (30, 30), (40, 35.5), arena=arena),
            lambda: self.enter("Street width", "2.5"),
            lambda: self.click((19.25, 10.25), arena=arena),
            lambda: self.click((30.25, 10.25), arena=arena),
            lambda: self.click((30.25, 15.25), arena=arena),
            lambda: self.double_click((40.75, 15.25), arena),
        ]
        self.assertLessEqual(len(gestures), 12)
        for gesture in gestures:
            gesture()

        drawn = self.saved()
        self.find(str(len(drawn["buildings"])), "label", self.find(f"Buildings ({len(drawn['buildings'])})"))
        self.assertEqual(cells(drawn["bridges"]), cells(quarter["bridges"]))
        self.assertLessEqual(len(drawn["bridges"]), len(quarter["bridges"]))
        self.assertEqual(drawn["buildings"], quarter["buildings"])
        self.key("ctrl+z", "ctrl+z")
        self.assertEqual(len(self.saved()["bridges"]), 2)

    def test_from_the_keyboard(self):
        self.start(self.write_mission(buildings=BLOCK))
        self.hover((22, 12))
        self.key("e", "shift+F2")
        self.type("3")
        self.key("Return", *["shift+Left"] * 5, "Return", *["shift+Right"] * 10, "Return", "Return")
        street = cells([{"x": 12, "y": 10.5, "width": 20, "height": 3}])
        self.assertEqual(cells(self.saved()["buildings"]), cells(BLOCK) - street)

        self.key("w", "Up", "Up", "Return", "Down", "Down", "Return")
        self.assertEqual([wall["height"] for wall in self.saved()["buildings"]], [9.5, 8.5])
        self.key("i", "shift+Up", "Return")
        self.assertEqual(len(self.saved()["buildings"]), 3)
        self.key("ctrl+a", "j")
        self.assertEqual(len(self.saved()["buildings"]), 2)

    def test_brush_and_subtract(self):
        self.start(self.write_mission(buildings=BLOCK))
        self.key("u")
        self.drag((10, 1), (20, 8), (34, 12))
        self.key("shift+d")
        self.drag((12.5, 3.5), (16.5, 3.5), (20.5, 3.5), (20.5, 7.5))
        self.key("shift+d")
        self.drag((31.5, 10), (31.5, 16), (31.5, 23))
        mission = self.saved()
        self.assertEqual(mission["buildings"], [{"x": 12, "y": 12, "width": 19, "height": 10}])
        self.assertEqual((len(mission["bridges"]), len(cells(mission["bridges"]))), (2, 4 * 13))


if __name__ == "__main__":
    unittest.main()
