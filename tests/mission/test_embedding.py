"""The example builds against the installed rules, found through pkg-config alone."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class Embedding(unittest.TestCase):
    def test_example_wins(self):
        with tempfile.TemporaryDirectory() as root:
            output("meson", "install", "-C", os.environ["LW_BUILD_DIR"], "--no-rebuild", "--tags", "devel",
                   "--destdir", root)
            (description,) = Path(root).rglob("leeward-sim.pc")
            flags = output("pkg-config", "--cflags", "--libs", "leeward-sim", env={
                **os.environ,
                "PKG_CONFIG_LIBDIR": str(description.parent),
                "PKG_CONFIG_PATH": "",
                "PKG_CONFIG_SYSROOT_DIR": root,
                "PKG_CONFIG_ALLOW_SYSTEM_CFLAGS": "1",
                "PKG_CONFIG_ALLOW_SYSTEM_LIBS": "1",
            })
            output(*shlex.split(os.environ["LW_CC"]), "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                   SOURCE / "data/embed/tow.c", *shlex.split(flags), "-o", "tow", cwd=root)
            self.assertEqual(output(Path(root) / "tow"), "rescued capsule 1\nwon with 0 damage\n")


if __name__ == "__main__":
    unittest.main()
