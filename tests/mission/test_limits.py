"""Input at a limit is taken, and input past one refused, under a cap on memory and on CPU time."""

import base64
import json
import os
import resource
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

MEGABYTE = 1 << 20
MISSION = {
    "arena": {"width": 2048, "height": 2048},
    "ship": {"x": 2, "y": 2},
    "port": {"x": 2, "y": 2},
    "capsules": [{"x": 6, "y": 2}],
}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    # A sanitizer reserves far more address space than any cap allows.
    if os.environ["LW_SANITIZE"] == "none":
        resource.setrlimit(resource.RLIMIT_DATA, (400 * MEGABYTE, 400 * MEGABYTE))


def walls(count, **more):
    return [{"x": 10 + i % 225 * 9, "y": 10 + i // 225 * 9, "width": 5, "height": 5, **more} for i in range(count)]


def zeroes_in_zlib(megabytes):
    """After a full flush each megabyte packs to the same bytes, so they need packing only once."""
    packer = zlib.compressobj(9)
    first, repeated = (packer.compress(bytes(MEGABYTE)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return base64.b64encode(first + repeated * (megabytes - 1)).decode()


class Limits(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, content, name="input.json"):
        path = self.folder / name
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def expect(self, status, words, *arguments):
        result = subprocess.run([os.environ["LEEWARD"], *arguments], capture_output=True, text=True, check=False,
                                preexec_fn=cap)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(words, result.stdout + result.stderr)

    def test_largest_that_designers_bring(self):
        capsules = [{"x": 6 + 2 * i, "y": 2} for i in range(32)]
        mission = self.write({**MISSION, "capsules": capsules, "buildings": walls(20000, _note="x" * 1700)})
        self.assertGreater(mission.stat().st_size, 32 * MEGABYTE)
        replay = self.write({"inputs": [[2160000, 100, 90, 1, 0]]}, "replay.json")
        self.expect(0, '"ticks"', "replay", mission, replay, "--format", "json")

    def test_missions(self):
        cases = [
            ({"rules": {"sweep_step": 1e-9}}, "rules.sweep_step"),
            ({"rules": {"sweep_step": 0.001, "cruise_speed": 200}}, "too fine"),
            ({"wind": {"speed": 1e30}}, "wind.speed"),
            ({"wind": {"calm": 0, "warning": 0, "gust": 0, "lull": 0}}, "wind.gust"),
            ({"wind": {"calm": 300, "gust": 300}}, "past the limit of 300 s"),
            ({"turrets": [{"x": 1, "y": 1, "period": 0}]}, "turrets[0].period"),
            ({"buildings": walls(1) * 20000}, "20000 walls are piled on one spot"),
            ({"buildings": walls(50001)}, "past the limit of 50000"),
            ({f"key{i}": 0 for i in range(20000)}, "past the limit of 10000"),
        ]
        for members, words in cases:
            with self.subTest(words):
                self.expect(2, words, "validate", self.write({**MISSION, **members}))

    def test_files(self):
        self.expect(2, "5000000 values", "validate", self.write("[" + "0," * 20_000_000 + "0]"))
        self.expect(2, "nested", "validate", self.write("[" * MEGABYTE))
        huge = self.write("")
        os.truncate(huge, 4096 * MEGABYTE)
        self.expect(2, "past the limit of 64 MB", "validate", huge)

    def test_endless_replay(self):
        replay = self.write({"inputs": [[2**31, 0, 0, 0, 0]]}, "replay.json")
        self.expect(2, "from 0 to 2160000", "replay", self.write(MISSION), replay)

    def test_longest_replay(self):
        capsules = [{"x": 3 + 2 * i, "y": 2} for i in range(32)]
        mission = self.write({**MISSION, "capsules": capsules, "rules": {"reconnect_time": 0, "dock_radius": 0.01}})
        presses = self.write({"inputs": [[2160000, 0, 0, 0, 1]]}, "replay.json")
        self.expect(0, "2150000 more events", "replay", mission, presses)
        self.expect(0, '"unlisted_events": 2150000', "replay", mission, presses, "--format", "json")
        self.expect(2, "trace would be past the limit", "replay", mission, presses, "--trace", self.folder / "trace.json")

    def test_heap_of_walls_is_drawn(self):
        heap = [{"x": i % 100, "y": i % 7, "width": 1900, "height": 1900} for i in range(20000)]
        mission = self.write({**MISSION, "buildings": heap, "bridges": heap})
        self.expect(0, "", "render", mission, "-o", self.folder / "map.png")

    def test_layer_that_unpacks_to_gigabytes(self):
        for side, words in (4096, "does not unpack"), (32768, "from 0 to 4096"):
            layer = {"type": "tilelayer", "name": "Walls", "width": side, "height": side, "compression": "zlib",
                     "data": zeroes_in_zlib(4096)}
            tiled = {"width": 9, "height": 9, "tilewidth": 8, "tileheight": 8, "layers": [layer]}
            self.expect(2, words, "import", self.write(tiled), "-o", self.folder / "mission.json")


if __name__ == "__main__":
    unittest.main()
