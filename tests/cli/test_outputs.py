"""What the commands write, and what they refuse to write over."""

import base64
import html.parser
import json
import os
import resource
import struct
import subprocess
import unittest
from xml.etree import ElementTree

from program import LEEWARD, SEALED, SMALL, ProgramTest

HOSTILE = '=1+1,"</title><script>alert(1)</script>&amp;<span>]]>\x1b[2J%s'


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


class Outputs(ProgramTest):
    def test_report_is_self_contained(self):
        self.leeward("report", "siege.json", "--runs", 5, "-o", "report.html")
        page = Page(self.text("report.html"))
        for words in "Proved", "gust shuts every way", "Start times", "96/96", "Gates", "Novice", "Assumed":
            self.assertIn(words, page.text)
        self.assertGreaterEqual(len(page.links), 6)
        for link in page.links:
            kind, data = link.split(",")
            self.assertEqual(kind, "data:image/svg+xml;base64")
            self.assertTrue(ElementTree.fromstring(base64.b64decode(data)).tag.endswith("svg"))

    def test_names_stay_text(self):
        shown = HOSTILE.replace("\x1b", "\ufffd")
        mission = self.write("<b>&\x1b.json", SMALL | {"name": HOSTILE, HOSTILE: 1})
        campaign = self.write("c.json", {"format": "leeward-campaign", "version": 1, "name": HOSTILE, "missions": [mission]})
        outputs = {form: self.leeward("balance", campaign, "--runs", 2, "-f", form).stdout for form in ("text", "json", "junit", "csv", "html")}
        self.assertNotIn("\x1b", "".join(outputs.values()))
        self.assertIn(shown, outputs["text"])
        self.assertEqual(json.loads(outputs["json"])["missions"][0]["name"], HOSTILE)
        self.assertEqual(ElementTree.fromstring(outputs["junit"]).find(".//testcase").get("name"), "<b>&\ufffd.json")
        self.assertIn(",\"'=1+1,\"\"<", outputs["csv"])
        page = Page(outputs["html"])
        self.assertIn(shown, page.text)
        self.assertEqual(page.tags.count("script"), 1, "only the flight player")

    def test_render(self):
        self.leeward("render", "crosswind.json", "-o", "map.PNG", "--size", 492)
        self.assertEqual(struct.unpack(">8s8xII", (self.folder / "map.PNG").read_bytes()[:24]), (b"\x89PNG\r\n\x1a\n", 492, 272))
        drawings = [self.leeward("render", "siege.json", "-f", "svg", "-o", "-", *more).stdout
                    for more in ([], ["--evidence"], ["--dark"], ["--gust", "none"])]
        self.assertEqual(len(set(drawings)), 4)
        for drawing in drawings:
            self.assertTrue(ElementTree.fromstring(drawing).tag.endswith("svg"))

    def test_a_draft_can_be_rendered(self):
        self.leeward("render", self.write("draft.json", SMALL | {"capsules": []}), "-o", "map.svg")

    def test_export_is_judged_like_its_source(self):
        self.leeward("export", "siege.json", "-o", "game.json")
        self.assertEqual(self.verdict("game.json") | {"file": "siege.json"}, self.verdict("siege.json"))

    def test_export_refuses_what_does_not_pass(self):
        call = "export", self.write("m.json", SEALED), "-o", "game.json"
        self.assertIn("--force", self.leeward(*call, status=1).stderr)
        self.assertFalse((self.folder / "game.json").exists())
        self.leeward(*call, "--force")
        self.assertIn("unwinnable", self.text("game.json"))

    def test_export_campaign(self):
        self.write("c.json", {"format": "leeward-campaign", "version": 1, "missions": [self.write("a.json", SMALL)]})
        self.assert_refused("a.json", "export", "c.json", "-o", "a.json")
        self.leeward("export", "c.json", "-o", "game.json")
        self.assertEqual(self.verdict("game.json", "--runs", 2)["file"], "game.json#1")

    def test_export_of_a_campaign_has_the_figures_of_validate(self):
        names = ["crosswind.json", "open-sky.json", "siege.json", "detour.json", "corner-hop.json", "pinched.json"]
        self.leeward("export", self.write("c.json", {"missions": names}), "-o", "game.json", "--force")
        for name, exported in zip(names, self.load("game.json")["missions"], strict=True):
            figures = exported["validation"]
            full = self.verdict(name, status=int(figures["forced"]))
            self.assertEqual((figures["verdict"], figures["passed"]), (full["verdict"], full["passed"]))
            self.assertEqual(figures["par_seconds"] or 0, full["par_seconds"])
            self.assertAlmostEqual(figures["blind_share"], full["blind_share"] or 0, places=6)

    def test_export_refuses_a_campaign_that_cannot_be_judged(self):
        self.write("stuck.json", SMALL | {"buildings": [{"x": 0, "y": 0, "width": 99, "height": 99}]})
        for missions, words in ([], "no missions"), (["siege.json", "gone.json"], "gone.json"), (["stuck.json"], "stuck.json: "):
            campaign = self.write("c.json", {"format": "leeward-campaign", "missions": missions})
            self.assert_refused(words, "export", campaign, "-o", "game.json", "--force")
        self.assertFalse((self.folder / "game.json").exists())

    def test_import_takes_the_chosen_level(self):
        levels = self.write("levels.xsb", "#####\n#@$.#\n#####\n\n#######\n#     #\n#@ $ .#\n#     #\n#######\n")
        self.assertRegex(self.leeward("import", levels, "--list").stdout, r"(?m)^ +2 ")
        self.assertEqual(self.json("import", levels, "--list")["levels"], ["levels 1", "levels 2"])
        self.assertIn("Taken:", self.leeward("import", levels, "--level", 2, "--cell-size", "2,5", "-o", "m.json").stdout)
        self.assertEqual(self.load("m.json")["arena"], {"width": 17.5, "height": 12.5})
        self.assertEqual(self.verdict("m.json")["verdict"], "winnable")
        self.assert_refused("from 1 to 2", "import", levels, "--level", 3, "-o", "m.json")

    def test_import_of_a_tiled_layer_gives_a_draft(self):
        layer = {"type": "objectgroup", "name": "街", "objects": [{"id": 1, "x": 32, "y": 32, "width": 64, "height": 32}]}
        tiled = {"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 32, "tileheight": 32, "layers": [layer]}
        self.assertIn("as a draft", self.leeward("import", self.write("map.tmj", tiled), "--bridges", "街", "-o", "m.json").stdout)
        self.assertEqual(len(self.load("m.json")["bridges"]), 1)

    def test_inputs_are_not_overwritten(self):
        os.symlink("siege.json", self.folder / "link.svg")
        os.link(self.folder / "siege.json", self.folder / "twin.html")
        self.write("level.xsb", "#####\n#@$.#\n#####\n")
        self.write("flight.json", {"format": "leeward-replay", "version": 1, "inputs": []})
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for call in (
            "export siege.json -o ./siege.json",
            "render siege.json -o link.svg",
            "report siege.json -o twin.html",
            "report -o detour.json siege.json",
            "validate . -o siege.json",
            "sweep siege.json wind.speed=1:2 -o siege.json",
            "import level.xsb -o level.xsb",
            "replay siege.json flight.json --trace flight.json",
        ):
            with self.subTest(call):
                self.assert_refused("overwritten", *call.split())
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_a_broken_mission_is_not_overwritten(self):
        whole = json.dumps(SMALL)
        for text in whole[:-9], "<<<<<<< HEAD\n" + whole, json.dumps(SMALL | {"version": 2}), '{"Missions": ["a.json",]}':
            self.assert_refused("overwritten", "validate", "-o", self.write("broken.json", text), "siege.json")
            self.assertEqual(self.text("broken.json"), text)
        self.leeward("validate", self.write("m.json", SMALL), "-o", "report.json")
        self.leeward("validate", "m.json", "-o", self.write("report.json", self.text("report.json")[:-9]))

    def test_only_a_json_report_replaces_its_baseline(self):
        call = "validate", self.write("m.json", SMALL), "-o", "old.json"
        self.leeward(*call)
        self.assert_refused("overwritten", *call, "--baseline", "old.json", "--format", "text")
        self.leeward(*call, "--baseline", "old.json")
        self.assertEqual(self.load("old.json")["changes"], [])

    def test_replays_respect_links_and_read_only_files(self):
        call = "validate", self.write("m.json", SMALL), "--replays", "out"
        (self.folder / "out/m").mkdir(parents=True)
        (self.folder / "out/m/win-0000.json").symlink_to("../../kept.json")
        self.leeward(*call)
        self.assertEqual(self.load("kept.json")["format"], "leeward-replay")
        (self.folder / "kept.json").chmod(0o444)
        self.assert_refused("read-only", *call)

    def test_a_log_is_added_to(self):
        with open(self.folder / self.write("log.txt", "earlier\n"), "a") as log:
            subprocess.run([LEEWARD, "validate", "siege.json", "-o", "/dev/stderr"], cwd=self.folder, stdout=subprocess.DEVNULL,
                           stderr=log, check=True)
        self.assertRegex(self.text("log.txt"), "^earlier\nsiege.json: Proved")

    def test_missing_folder_is_named_plainly(self):
        self.assert_refused("gone/map.png: cannot be saved: its folder does not exist", "render", "siege.json", "-o", "gone/map.png")

    def test_failed_write_leaves_the_old_file(self):
        def cap_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

        self.write("m.json", SMALL)
        for command, output in ("report", "out.html"), ("render", "out.png"), ("export", "out.json"):
            self.write(output, "old")
            before = set(self.folder.iterdir())
            self.assert_refused(output, command, "m.json", "-o", output, preexec_fn=cap_file_size)
            self.assertEqual((self.text(output), set(self.folder.iterdir())), ("old", before))

    def test_only_the_report_goes_to_standard_output(self):
        for name in "-", "/dev/stdout":
            self.assertEqual(self.json("validate", self.write("m.json", SMALL), "-o", name)["summary"]["passed"], 1)

    def test_full_standard_output_is_an_error(self):
        with open("/dev/full", "w") as full:
            self.assert_refused("standard output", "validate", self.write("m.json", SMALL), stdout=full)


if __name__ == "__main__":
    unittest.main()
