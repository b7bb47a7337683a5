"""What the tests of verdicts, replays, play-test, balance, campaigns and import have in common."""

import re
import subprocess

from harness import EditorTest, xdotool

# Space wins this: the capsule is within the hook's reach, and both bodies are in the port.
AT_THE_PORT = {"capsules": [{"x": 6, "y": 12}]}


class FeatureTest(EditorTest):
    def wait_for_verdict(self, verdict):
        return self.find(f"Verdict: {verdict}", "push button")

    def open_fixture(self, name, verdict):
        self.start(self.copy_mission(name))
        self.wait_for_verdict(verdict)

    def wait_for_match(self, pattern):
        """Returns the match in the first widget whose whole name fits."""
        return self.wait_for(lambda: re.fullmatch(pattern, self.find(lambda name: re.fullmatch(pattern, name)).name))

    def slider(self, name):
        return self.find(name, "slider").queryValue()

    def hold(self, key, until):
        xdotool("keydown", key)
        try:
            until()
        finally:
            xdotool("keyup", key)

    def wait_for_clock(self, seconds):
        """Waits until the play-test has run that long."""
        clock = self.find("Time", "label").parent[1]
        self.wait_for(lambda: float(clock.name.split()[0]) >= seconds, f"{seconds} s of flight")

    def look_at_canvas(self):
        """Returns a digest of the canvas's pixels."""
        self.settle()
        box, border = self.extents(self.canvas()), self.border()
        crop = f"{box.width}x{box.height}+{border + box.x}+{border + box.y}"
        command = ["import", "-window", self.window, "-crop", crop, "-format", "%#", "info:"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    def look_at_still_canvas(self):
        return self.wait_for(lambda: (seen := self.look_at_canvas()) == self.look_at_canvas() and seen, "a still canvas")

    def write_with(self, action, title, name):
        """Runs a command that asks where to write, and returns the path that it was given."""
        self.action(action)
        self.choose_file(self.folder / name, title)
        return self.folder / name
