"""The HTML report's flights, played in a real browser from a local file."""

import json
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from browser import Browser
from program import SMALL, ProgramTest


class FlightPlayer(ProgramTest):
    @classmethod
    def setUpClass(cls):
        profile = tempfile.mkdtemp()
        cls.addClassCleanup(shutil.rmtree, profile, ignore_errors=True)
        cls.browser = Browser(profile)
        cls.addClassCleanup(cls.browser.close)

    def open_report(self, *arguments, **options):
        self.leeward("report", *arguments, "--runs", 1, "-o", "report.html", **options)
        self.browser.call("Page.navigate", url="about:blank")
        self.browser.events.clear()
        self.browser.open(self.folder / "report.html")
        self.use_player(0)

    def use_player(self, index):
        self.browser.evaluate(f"window.part = (name) => document.querySelectorAll('.player')[{index}].querySelector(name)")
        self.browser.evaluate("part('canvas').scrollIntoView()")
        self.browser.wait_for("part('.status').textContent")

    def tearDown(self):
        browser = self.browser
        errors = [seen for seen in browser.seen("Log.entryAdded") if seen["entry"]["level"] == "error"]
        self.assertEqual(browser.seen("Runtime.exceptionThrown") + errors, [])
        asked_for = {seen["request"]["url"] for seen in browser.seen("Network.requestWillBeSent")}
        self.assertEqual({url for url in asked_for if not url.startswith("data:")}, {(self.folder / "report.html").as_uri()})

    def set(self, name, attribute, value, event):
        self.browser.evaluate(f"part('{name}').{attribute} = {value}; part('{name}').dispatchEvent(new Event('{event}'))")

    def status(self):
        return self.browser.evaluate("part('.status').textContent")

    def flights(self):
        return self.browser.evaluate("[...part('.flight').options].map((option) => option.text)")

    def shows(self, colour, place, arena_width):
        film = json.loads(self.browser.evaluate("part('canvas').parentNode.dataset.film"))
        scale = self.browser.evaluate("part('canvas').width") / arena_width
        x, y = (int(place[axis] * scale) for axis in "xy")
        pixel = self.browser.evaluate(f"[...part('canvas').getContext('2d').getImageData({x}, {y}, 1, 1).data]")
        return "#" + bytes(pixel[:3]).hex() == film["colours"][colour]

    def test_the_ship_is_drawn_where_the_rules_put_it(self):
        self.leeward("validate", "crosswind.json", "--replays", "replays")
        flown = self.json("replay", "crosswind.json", "replays/crosswind/win-0000.json", "--trace", "trace.json")
        ticks, width = self.load("trace.json")["ticks"], self.load("crosswind.json")["arena"]["width"]
        self.open_report("crosswind.json")
        self.assertEqual(int(self.browser.evaluate("part('input').max")), flown["ticks"])
        for tick in 203, 611, 1234:
            self.set("input", "value", tick, "input")
            self.assertTrue(self.shows("ship", ticks[tick]["ship"], width))
            self.assertFalse(self.shows("ship", ticks[tick - 150]["ship"], width))
            self.assertIn(f"{tick / 60:.2f} s", self.status())
        self.set("input", "value", flown["ticks"], "input")
        self.assertRegex(self.status(), "3✓ 3✓ 3✓ · Won, damage 0$")

        lost = next(index for index, name in enumerate(self.flights()) if "Lost" in name)
        self.set(".flight", "selectedIndex", lost, "change")
        self.assertIn("0.00 s", self.status())
        self.set("input", "value", 10**6, "input")
        self.assertRegex(self.status(), r"Gust .*\b0\b.*Lost")

    def test_it_plays_pauses_and_stops_at_the_end(self):
        self.open_report(self.write("m.json", SMALL))
        self.browser.click("part('button')")
        self.browser.wait_for("part('input').valueAsNumber > 0")
        self.browser.click("part('button')")
        self.assertEqual(self.browser.evaluate("part('button').textContent"), "Play")
        paused = self.status()
        self.browser.call("Page.captureScreenshot")
        self.assertEqual(self.status(), paused)
        self.set(".speed", "value", 4, "change")
        self.browser.click("part('canvas')")
        self.browser.wait_for("part('button').textContent == 'Play' && part('input').value == part('input').max")
        self.assertIn("Won", self.status())

    def test_each_mission_of_a_campaign_has_its_own_player_and_names_stay_text(self):
        hostile = '</script><img src=x onerror="document.title=1">\'&'
        self.write("m.json", SMALL | {"name": hostile})
        self.write("c.json", {"format": "leeward-campaign", "version": 1, "name": "Two", "missions": ["m.json", "crosswind.json"]})
        self.open_report("c.json")
        self.assertEqual(len(self.flights()), 1)
        self.use_player(1)
        self.assertGreater(len(self.flights()), 1)
        self.assertEqual(self.browser.evaluate("document.title"), "Two")


if __name__ == "__main__":
    unittest.main()
