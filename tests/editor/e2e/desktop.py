#!/usr/bin/python3
"""desktop.py [--editor PROGRAM] COMMAND...

Runs a command on a private X server, with a session bus, a window manager and an empty home folder.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

SCREEN = os.environ.get("LEEWARD_TEST_SCREEN", "1440x940")


@contextmanager
def running(command, ended_by=signal.SIGTERM, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.send_signal(ended_by)
        process.wait()


def wait_for_window_manager(env):
    deadline = time.monotonic() + 60
    while subprocess.run(["xdotool", "get_num_desktops"], env=env, capture_output=True).returncode != 0:
        if time.monotonic() > deadline:
            sys.exit("openbox did not start")
        time.sleep(0.05)


def main(command):
    if command[0] == "--editor":
        os.environ["LEEWARD_EDITOR"] = os.path.abspath(command[1])
        command = command[2:]
        # The harness makes the editor's warnings fatal. Its own come from libatspi, as editors come and go.
        os.environ.pop("G_DEBUG", None)
    quiet = {"stderr": subprocess.DEVNULL}
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN + "x24", "-nolisten", "tcp", "-noreset"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, running(
        server, stdout=subprocess.PIPE, text=True, **quiet
    ) as xvfb:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_", "AT_SPI_"))}
        env.update(
            DISPLAY=":" + xvfb.stdout.readline().strip(),
            HOME=home,
            XDG_RUNTIME_DIR=home,
            GDK_BACKEND="x11",
            GSK_RENDERER="cairo",
            GDK_DEBUG="gl-disable",  # probing for GL loads a driver that leaks
            GSETTINGS_BACKEND="memory",
            GIO_USE_VFS="local",
            GTK_USE_PORTAL="0",
            ADW_DISABLE_PORTAL="1",
            LC_ALL="C.UTF-8",
        )
        # openbox now and then sleeps through SIGTERM, and has nothing to save.
        with running(["openbox"], signal.SIGKILL, env={**env, "G_DEBUG": ""}, stdout=subprocess.DEVNULL, **quiet):
            wait_for_window_manager(env)
            # The services that the bus starts would otherwise print into the command's results.
            script = 'exec dbus-run-session -- sh -c \'exec "$@" >&3 2>&4\' sh "$@" 3>&1 4>&2 >/dev/null 2>&1'
            return subprocess.run(["sh", "-c", script, "sh", *command], env=env).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
