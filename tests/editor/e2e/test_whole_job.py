"""From an empty canvas to a proved mission on disk, and back."""

import unittest

from harness import EditorTest


class WholeJob(EditorTest):
    def test_draw_validate_save_and_reopen(self):
        self.start()
        self.key("l")
        self.drag((16, 0), (20, 5), (28, 11))
        self.drag((16, 24), (20, 20), (28, 12.5))
        self.key("z")
        self.drag((16, 0), (20, 12), (28, 24))
        self.key("F5")
        self.find("Verdict: Proved", "push button")

        file = self.folder / "channel.json"
        self.key("ctrl+s")
        self.choose_file(file, "Save Mission")
        self.wait_for(lambda: self.title() == "channel.json")
        written = file.read_bytes()
        self.stop()

        self.start(file)
        self.key("F5")
        self.find("Verdict: Proved", "push button")
        self.assertEqual([bridge["height"] for bridge in self.saved()["bridges"]], [11, 11.5])
        self.assertEqual(file.read_bytes(), written)


if __name__ == "__main__":
    unittest.main()
