"""What Leeward reads and writes fits its JSON Schemas, and what it refuses does not."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SKIPPED = 77
try:
    import jsonschema
except ImportError:
    print("the Python package jsonschema is not installed")
    sys.exit(SKIPPED)

SOURCE = Path(__file__).resolve().parents[2]
FIXTURES = SOURCE / "tests/fixtures"
EVERYTHING = SOURCE / "tests/fuzz/corpus/mission/everything.json"


def load(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def validator(name):
    schema = load(SOURCE / f"data/schemas/{name}.schema.json")
    jsonschema.Draft202012Validator.check_schema(schema)
    if name in ("campaign", "project"):
        # Versions of jsonschema differ in how they find another file, so bundle it.
        schema["$id"] = f"file:///schemas/{name}.schema.json"
        schema["$defs"] = {"mission": {**validator("mission").schema, "$id": "file:///schemas/mission.schema.json"}}
    return jsonschema.Draft202012Validator(schema)


def leeward(*arguments):
    return subprocess.run([os.environ["LEEWARD"], *arguments], capture_output=True, text=True, check=False)


class Schemas(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def written(self, *arguments):
        target = self.folder / "written.json"
        target.unlink(missing_ok=True)
        result = leeward(*arguments, target)
        self.assertEqual(result.returncode, 0, result.stderr)
        return load(target)

    def test_shipped_files(self):
        validators = {f"leeward-{name}": validator(name) for name in ("mission", "campaign", "replay")}
        folders = FIXTURES / "missions", FIXTURES / "flights", SOURCE / "data/examples", SOURCE / "data/templates"
        paths = [EVERYTHING, *(path for folder in folders for path in folder.rglob("*.json"))]
        for path in paths:
            with self.subTest(path.name):
                validators[load(path)["format"]].validate(load(path))
        self.assertEqual({load(path)["format"] for path in paths}, set(validators))

    def test_examples_are_ready_for_the_game(self):
        folder = SOURCE / "data/examples"
        for name in load(folder / "campaign.json")["missions"]:
            self.assertEqual(load(folder / name)["id"] + ".json", name)
            self.assertTrue(load(folder / name)["briefing"])

    def test_templates_leave_the_id_to_the_mission(self):
        for path in (SOURCE / "data/templates").glob("*.json"):
            self.assertNotIn("id", load(path))

    def test_what_leeward_writes(self):
        siege = FIXTURES / "missions/siege.json"
        validator("mission").validate(self.written("export", EVERYTHING, "--force", "-o"))
        validator("mission").validate(self.written("import", SOURCE / "tests/fuzz/corpus/xsb/collection.xsb", "-o"))
        validator("trace").validate(self.written("replay", siege, FIXTURES / "flights/siege.json", "--trace"))

        campaign = self.folder / "campaign.json"
        campaign.write_text(json.dumps({"missions": [str(siege), str(FIXTURES / "missions/pinched.json")]}))
        export = self.written("export", campaign, "--force", "-o")
        self.assertTrue(validator("campaign").is_valid(export))
        export["missions"][1]["rules"]["tow_speed"] = 0
        self.assertFalse(validator("campaign").is_valid(export))

        leeward("validate", FIXTURES / "missions/still-air.json", "--replays", self.folder / "replays")
        validator("replay").validate(load(next((self.folder / "replays").rglob("*.json"))))

    def test_schema_and_reader_refuse_alike(self):
        mission, replay = FIXTURES / "missions/siege.json", FIXTURES / "flights/siege.json"
        faults = [
            ("mission", {"version": 2}),
            ("mission", {"bridges": [{"x": 0, "y": 0, "width": 1}]}),
            ("mission", {"wind": {"toward": "up"}}),
            ("mission", {"rules": {"ship_health": 1.5}}),
            ("mission", {"expect": {"expert": {"win_rate": {"min": 2}}}}),
            ("mission", {"pins": [{"role": "hint"}]}),
            ("mission", {"pins": [{"role": "hint", "route": [[1, 1]]}] * 65}),
            ("replay", {"wind_start": -1}),
            ("replay", {"inputs": [[1, 0, 101, 0, 0]]}),
            ("replay", {"inputs": [[2160001, 0, 0, 0, 0]]}),
        ]
        path = self.folder / "faulty.json"
        for kind, fault in faults:
            with self.subTest(str(fault)[:80]):
                document = {**load(mission if kind == "mission" else replay), **fault}
                path.write_text(json.dumps(document))
                self.assertFalse(validator(kind).is_valid(document))
                files = (path, replay) if kind == "mission" else (mission, path)
                self.assertEqual(leeward("replay", *files).returncode, 2)

    def test_project_schema_and_reader_agree(self):
        example = json.loads((SOURCE / "docs/team.md").read_text().split("```json")[1].split("```")[0])
        faults = [{"rules": {"tow_speed": 0}}, {"wind": {"speed": 0}}, {"wind": {"calm": 1}}, {"expect": {"gated": [1]}},
                  {"measured": {"ship.x": 1}}, {"keys": {"x-a": {"type": "choice"}}}, {"keys": {"a": {"type": "text"}}},
                  {"keys": {"x-a": {"type": "text", "on": ["wall"]}}}]
        path = self.folder / "leeward-project.json"
        for fault in {}, *faults:
            with self.subTest(fault):
                path.write_text(json.dumps(example | fault))
                self.assertEqual(validator("project").is_valid(example | fault), not fault)
                self.assertEqual(leeward("check", path, FIXTURES / "missions/siege.json").returncode, 2 if fault else 0)


if __name__ == "__main__":
    unittest.main()
