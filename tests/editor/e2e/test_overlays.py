"""Wind shadows, tight gaps and the cable preview, judged by the window's pixels; and the problems list."""

import subprocess
import unittest

from harness import EditorTest, xdotool


def is_red(pixel):
    return pixel[0] > 170 and pixel[1] < 90 and pixel[2] < 100


def is_green(pixel):
    return pixel[1] > pixel[0] + 15 and pixel[1] > pixel[2] + 10


def is_violet(pixel):
    return pixel[0] > pixel[1] and pixel[2] > pixel[1] + 20


def is_blue(pixel):
    return pixel[2] > pixel[0] + 15


class Overlays(EditorTest):
    def start(self, file):
        super().start(file)
        for evidence in ("gates", "leaks", "route", "shortcut", "snags"):
            self.action(f"show-{evidence}")

    def share(self, test, low, high):
        """Of the pixels between two points of the arena."""
        (x0, y0), (x1, y1) = self.to_pixels([low, high], (44, 24))
        crop = f"{x1 - x0}x{y1 - y0}+{x0}+{y0}"
        command = ["import", "-silent", "-window", self.window, "-crop", crop, "-depth", "8", "rgb:-"]
        data = subprocess.run(command, capture_output=True, check=True).stdout
        return sum(test(data[i : i + 3]) for i in range(0, len(data), 3)) / (len(data) / 3)

    def test_shadows(self):
        rows = [{"x": 14, "y": y, "width": 8, "height": 3} for y in (6, 12)]
        self.start(self.write_mission(buildings=rows, wind={"toward": "south"}))
        north, between, south = [((19, y), (21, y + 1.5)) for y in (3.5, 10, 16)]
        self.wait_for(lambda: self.share(is_green, *between) > 0.8, "the place that is safe from both")
        self.key("1")
        self.wait_for(lambda: self.share(is_blue, *north) > 0.8 and self.share(is_blue, *south) < 0.2)
        self.key("2")
        self.wait_for(lambda: self.share(is_blue, *north) < 0.2 and self.share(is_blue, *south) > 0.8)

    def test_sinking(self):
        rails = [{"x": 14, "y": y, "width": 10, "height": 3} for y in (2, 7.6)]
        self.start(self.write_mission(bridges=rails, wind={"toward": "south", "reverses": False}))
        under_the_rail, by_the_lee_rail = ((17, 5.6), (21, 6.5)), ((17, 6.85), (21, 7))
        self.wait_for(lambda: self.share(is_violet, *under_the_rail) > 0.7, "where a capsule sinks")
        self.assertGreater(self.share(lambda pixel: pixel[1] > pixel[0] + 40, *by_the_lee_rail), 0.6)
        self.action("show-sinking")
        self.wait_for(lambda: self.share(is_violet, *under_the_rail) == 0)

    def test_tight_gaps(self):
        rows = [{"x": 14, "y": y, "width": 8, "height": 3} for y in (2, 5.9)]
        self.start(self.write_mission(buildings=rows))
        self.wait_for(lambda: self.share(is_red, (16, 3), (20, 7)) > 0.02)
        self.action("show-gaps")
        self.wait_for(lambda: self.share(is_red, (16, 3), (20, 7)) == 0)

    def test_cable_preview(self):
        self.start(self.write_mission(buildings=[{"x": 10, "y": 14, "width": 10, "height": 8}]))
        corner = ((18, 12), (23, 18))
        self.key("g")
        self.drag((12, 11), (23, 11), (23, 20))
        self.assertEqual(self.share(is_red, *corner), 0)
        self.drag((12, 13.4), (20.5, 13.4), (20.5, 16))
        self.wait_for(lambda: self.share(is_red, *corner) > 0.002, "the blocked cable")
        self.assertFalse(self.is_enabled("undo"))


class Problems(EditorTest):
    def test_go_there_fix_and_undo(self):
        self.start(self.write_mission(buildings=[{"x": 37.5, "y": 9, "width": 4, "height": 6}]))
        self.click_widget(self.find(role="label", within=self.find("Problems")))
        self.wait_for(lambda: self.text_of(self.find("X", "text")) == "38")
        self.assertEqual(self.saved()["capsules"][0]["x"], 38)

        self.click_widget(self.find(role="push button", within=self.find("Problems")))
        self.find("No problems")
        self.assertAlmostEqual(self.saved()["capsules"][0]["x"], 37.02, delta=0.02)
        self.key("ctrl+z")
        self.find("1 problem")

    def test_toasts_come_and_go_faster_than_they_move(self):
        self.start(self.write_mission(), MALLOC_PERTURB_="165")
        for _ in range(4):
            xdotool("key", "--delay", 60, "F4", "Escape", "F4", "Escape", "sleep", 0.7)
        self.key("F4")
        self.wait_for(lambda: len(self.find_all("No problems", "label")) == 2, "the toast")

    def test_more_than_are_listed_are_mended_at_once(self):
        self.start(self.write_mission(buildings=[{"x": 50 + 3 * i, "y": 2, "width": 2, "height": 2} for i in range(70)]))
        self.find("More than 50 problems")
        self.press("Fix them all")
        self.wait_for(lambda: all(wall["x"] < 44 for wall in self.saved().get("buildings", [])), "every wall to be mended")

    def test_a_misspelt_key_is_mended(self):
        self.start(self.write_mission(bulidings=[{"x": 10, "y": 2, "width": 4, "height": 4}]))
        self.wait_for_text("bulidings")
        self.key("F4", "Tab", "Return")
        self.find("No problems")
        self.assertEqual(len(self.saved()["buildings"]), 1)


if __name__ == "__main__":
    unittest.main()
