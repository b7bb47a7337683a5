"""Drives the real editor with real pointer and key events, and reads it through the accessibility bus.

Run a test through desktop.py, with --editor naming the program. Wait for conditions, never for a time.
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import warnings
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

SOURCE = Path(__file__).resolve().parents[3]
MISSIONS = SOURCE / "tests/fixtures/missions"
APP_ID = "app.leeward.Editor"
PATIENCE = int(os.environ.get("LEEWARD_TEST_PATIENCE", 90))

# As in editor/canvas/viewport.h and viewport.c.
RULER_WIDTH, RULER_HEIGHT, FIT_MARGIN = 30, 20, 26


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


class EditorTest(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("ignore", DeprecationWarning)  # pyatspi's own
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.addCleanup(self.stop)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.process = None
        self.canvases = {}

    # ---- The process ----

    def copy_mission(self, name):
        """Returns a copy of a fixture, which the test may change."""
        return Path(shutil.copy(MISSIONS / f"{name}.json", self.folder))

    def write_mission(self, file_name="mission.json", **members):
        """Writes a small sound mission, with `members` added or replaced."""
        mission = {
            "format": "leeward-mission",
            "version": 1,
            "arena": {"width": 44, "height": 24},
            "ship": {"x": 5, "y": 12},
            "port": {"x": 5, "y": 12},
            "capsules": [{"x": 38, "y": 12}],
        }
        path = self.folder / file_name
        path.write_text(json.dumps({**mission, **members}))
        return path

    def start(self, file=None, **env):
        """Opens the editor, on `file` if given, and waits until it can be driven."""
        self.file = file
        self.log = self.folder / "editor.log"
        settings = {f"XDG_{kind}_HOME": str(self.folder / kind.lower()) for kind in ("DATA", "CONFIG", "CACHE")}
        # GTK's recent files and file chooser leak, so leaks are left to test-random-session.c, which uses neither.
        settings["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        with open(self.log, "w") as log:
            self.process = subprocess.Popen(
                [os.environ["LEEWARD_EDITOR"], *([str(file)] if file else [])],
                env={**os.environ, "G_DEBUG": "fatal-warnings", **settings, **env},
                stderr=log,
                cwd=self.folder,
            )
        self.window_number = 1
        self.wait_for(self.windows, "the window")
        self.wait_for(lambda: self.describe("save"), "the window's actions")
        self.window = max(self.windows(), key=lambda window: self.geometry(window)["WIDTH"])
        self.wait_for(lambda: xdotool("getactivewindow") in self.windows(), "the focus")
        self.wait_for(lambda: self.extents(self.canvas()).width > 0, "the layout")
        self.wait_for_files()

    def stop(self):
        """Ends the editor, and fails if it warned or crashed."""
        process, self.process = self.process, None
        if process:
            xdotool("mouseup", 1, "keyup", "ctrl", "keyup", "shift")
            process.terminate()
            try:
                self.assertEqual(process.wait(PATIENCE), 0, self.log.read_text())
            finally:
                process.kill()
            self.wait_until_gone()

    def kill(self):
        process, self.process = self.process, None
        process.kill()
        process.wait()
        self.wait_until_gone()

    def wait_until_gone(self):
        owner = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner", GLib.Variant("(s)", (APP_ID,)))
        self.wait_for(lambda: not self.call(*owner)[0], "the bus name to be free")

    def wait_for(self, condition, what=None):
        """Returns the condition's first true value. Errors from widgets that come and go count as false."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if result := condition():
                    return result
            except (GLib.Error, LookupError):
                pass
            if self.process and self.process.poll() is not None:
                self.fail(f"the editor ended while waiting for {what or condition}:\n{self.log.read_text()}")
            if time.monotonic() > deadline:
                picture = Path(os.environ.get("G_TEST_BUILDDIR", tempfile.gettempdir())) / f"{self._testMethodName}.png"
                subprocess.run(["import", "-window", "root", picture])
                self.fail(f"gave up waiting for {what or condition}; {picture} shows the screen")
            time.sleep(0.05)

    # ---- Actions ----

    def call(self, name, path, interface, method, arguments):
        flags = Gio.DBusCallFlags.NO_AUTO_START
        return self.bus.call_sync(name, path, interface, method, arguments, None, flags, PATIENCE * 1000).unpack()

    def call_actions(self, method, arguments):
        path = f"/{APP_ID.replace('.', '/')}/window/{self.window_number}"
        return self.call(APP_ID, path, "org.gtk.Actions", method, arguments)

    def describe(self, name):
        return self.call_actions("Describe", GLib.Variant("(s)", (name,)))[0]

    def is_enabled(self, name):
        return self.describe(name)[0]

    def is_on(self, name):
        return self.describe(name)[2][0]

    def action(self, name, text=None):
        """Runs a command, once it is enabled. It has run when this returns."""
        self.wait_for(lambda: self.is_enabled(name), f"{name} to be enabled")
        parameters = [] if text is None else [GLib.Variant("s", text)]
        self.call_actions("Activate", GLib.Variant("(sava{sv})", (name, parameters, {})))
        self.wait_for_files()

    def wait_for_files(self):
        """Returns once the editor has read and written what it was asked to, or has ended."""
        arguments = GLib.Variant("(ss)", ("org.gtk.Application", "Busy"))
        busy = (APP_ID, "/" + APP_ID.replace(".", "/"), "org.freedesktop.DBus.Properties", "Get", arguments)
        self.wait_for(lambda: self.process.poll() is not None or not self.call(*busy)[0], "the files")

    def settle(self):
        """Returns once the editor has handled the input sent so far, which it does at its next frame."""
        self.describe("save")
        time.sleep(0.04)
        self.describe("save")

    # ---- Windows ----

    def windows(self, title=None):
        named = ["--all", "--name", title] if title else []
        return xdotool("search", "--onlyvisible", "--pid", self.process.pid, *named).split()

    def geometry(self, window):
        lines = xdotool("getwindowgeometry", "--shell", window).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def title(self):
        return xdotool("getwindowname", self.window)

    def wait_for_dialog(self, title):
        """Waits until a window whose title matches has the keyboard."""
        # An action sent over the bus leaves a tooltip up, unlike a key or a click. GTK would hand it to the dialog with its
        # old position, and warn if that is off the screen.
        xdotool("mousemove", *(int(side) - 1 for side in xdotool("getdisplaygeometry").split()))
        self.wait_for(lambda: xdotool("getactivewindow") in self.windows(title), f"the dialog {title}")
        self.settle()

    def wait_for_main_window(self):
        self.wait_for(lambda: xdotool("getactivewindow") == self.window, "the main window")
        self.settle()

    def choose_file(self, path, title):
        """Answers GTK's file chooser."""
        self.wait_for_dialog(title)
        dialog = xdotool("getactivewindow")

        def type_path():
            self.key("ctrl+l", "ctrl+a")
            self.type(path)
            entries = self.find_all("GtkFileChooserEntry") + self.find_all("Name:", "text")
            return any(self.text_of(entry) == str(path) for entry in entries)

        def accept():
            if xdotool("getactivewindow") == dialog:
                self.key("Return")
                time.sleep(0.5)
            return dialog not in self.windows()

        self.wait_for(type_path, "the path to be typed")
        self.wait_for(accept, "the file chooser to close")
        self.wait_for_files()

    def choose_existing_file(self, path, title):
        """Answers the chooser, and then its own question."""
        self.wait_for_dialog(title)
        self.key("ctrl+a")
        self.type(path)
        self.key("Return")
        self.press("Replace")

    def screenshot(self, path):
        self.settle()
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    # ---- Widgets ----

    def application(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                return application
        raise LookupError("the editor is not on the accessibility bus")

    def search(self, name, role, within):
        for node in descendants(within or self.application()):
            if (name is None or (name(node.name) if callable(name) else node.name == name)) and role in (None, node.getRoleName()):
                yield node

    def find_all(self, name=None, role=None, within=None):
        """`name` is the whole accessible name, or a test of it."""
        return self.wait_for(lambda: [list(self.search(name, role, within))])[0]

    def find(self, name=None, role=None, within=None):
        return self.wait_for(lambda: list(zip(self.search(name, role, within), [0])), f"{role or 'widget'} {name}")[0][0]

    def wait_for_text(self, words):
        return self.find(lambda name: words in name)

    def press(self, name):
        """Presses the button of that name. A message dialog's buttons say their label twice."""
        button = self.find(lambda found: found.replace("_", "") in (name, f"{name} {name}"), "push button")
        button.queryAction().doAction(0)
        time.sleep(0.3)  # GTK shows the button pressed for 250 ms before it acts
        self.settle()

    def text_of(self, node):
        text = node.queryText()
        return text.getText(0, text.characterCount)

    def extents(self, node):
        return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def canvas(self):
        key = (self.process.pid, self.window_number)
        if key not in self.canvases:
            self.canvases[key] = self.find("Map", "image", self.frame())
        return self.canvases[key]

    def frame(self):
        return self.application()[self.window_number - 1]

    def border(self):
        return (self.geometry(self.window)["WIDTH"] - self.extents(self.frame()).width) // 2

    def click_widget(self, node):
        box, border = self.extents(node), self.border()
        xdotool("mousemove", "--window", self.window, border + box.x + box.width // 2, border + box.y + box.height // 2)
        xdotool("click", 1)
        self.settle()

    def enter(self, name, text):
        """Types into the field of that name, and presses Enter."""
        self.click_widget(self.find(name, "text"))
        self.key("ctrl+a")
        self.type(text)
        self.key("Return")

    # ---- The keyboard and the pointer ----

    def key(self, *keys):
        for key in keys:
            xdotool("key", key)
            self.settle()

    def type(self, text):
        xdotool("type", "--", text)
        self.settle()

    def to_pixels(self, points, arena):
        """Where points of the arena are in the window, while the view is zoomed to fit."""
        box, border = self.extents(self.canvas()), self.border()
        room = (box.width - RULER_WIDTH, box.height - RULER_HEIGHT)
        scale = min((side - 2 * FIT_MARGIN) / size for side, size in zip(room, arena))
        middle = (border + box.x + RULER_WIDTH + room[0] / 2, border + box.y + RULER_HEIGHT + room[1] / 2)
        return [[round(middle[i] + (point[i] - arena[i] / 2) * scale) for i in (0, 1)] for point in points]

    def hover(self, *points, arena=(44, 24)):
        for x, y in self.to_pixels(points, arena):
            xdotool("mousemove", "--window", self.window, x, y)
            self.settle()

    def drag(self, start, *points, arena=(44, 24), hold=None, button=1, release=True):
        """Drags through points of the arena, with the key `hold` down."""
        self.hover(start, arena=arena)
        xdotool(*(["keydown", hold] if hold else []), "mousedown", button)
        self.settle()
        self.hover(*points, arena=arena)
        if release:
            xdotool("mouseup", button, *(["keyup", hold] if hold else []))
            self.settle()

    def click(self, point, **options):
        self.drag(point, **options)

    # ---- The result ----

    def saved(self):
        """Saves, and returns what the file holds."""
        self.settle()
        self.action("save")
        return json.loads(self.file.read_text())
