"""Runs `leeward`, named by LEEWARD, in a folder of the test's own that holds the sample missions."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FIXTURES = SOURCE / "tests/fixtures"
LEEWARD = os.path.abspath(os.environ.get("LEEWARD", SOURCE / "build/core/cli/leeward"))

# Wins in a few seconds, in still air.
SMALL = {
    "format": "leeward-mission",
    "version": 1,
    "name": "Small",
    "arena": {"width": 16, "height": 8},
    "ship": {"x": 3, "y": 4},
    "port": {"x": 3, "y": 4},
    "capsules": [{"x": 12, "y": 4}],
}
SEALED = SMALL | {"name": "Sealed", "buildings": [{"x": 7, "y": 0, "width": 2, "height": 8}]}


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(FIXTURES / "missions", self.folder, dirs_exist_ok=True)

    def write(self, name, value):
        """Writes text as it is, and anything else as JSON. Returns the name."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")
        return name

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def load(self, name):
        return json.loads(self.text(name))

    def leeward(self, *arguments, status=0, env=None, **options):
        done = subprocess.run(
            [LEEWARD, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | (env or {}),
            encoding="utf-8",
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )
        self.assertEqual(done.returncode, status, f"{done.stdout}\n{done.stderr}")
        # A sanitizer exits with 1, which is also a status of ours.
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done

    def json(self, *arguments, **options):
        return json.loads(self.leeward(*arguments, "--format", "json", **options).stdout)

    def verdict(self, mission, *arguments, **options):
        return self.json("validate", mission, *arguments, **options)["missions"][0]

    def assert_refused(self, words, *arguments, **options):
        self.assertIn(words, self.leeward(*arguments, status=2, **options).stderr)
