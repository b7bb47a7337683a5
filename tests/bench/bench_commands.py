"""Times each command from start to exit, at a usual size and at ten times it, and against Tiled.

Usage: bench_commands.py LEEWARD GENERATE_LEVEL. Needs GNU time, and Debian's tiled for the comparison.
Each figure is the best of a few runs.
"""

import json
import os
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LEEWARD, GENERATE_LEVEL = map(os.path.abspath, sys.argv[1:])
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
TILE = 32


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(*command):
    """Returns milliseconds by the clock and of CPU, and peak megabytes."""
    samples = []
    while len(samples) < 7 and sum(sample[0] for sample in samples) < 3000:
        clock, cpu = time.perf_counter(), cpu_seconds()
        done = subprocess.run(["time", "-q", "-f", "%M", "-o", "peak", *map(str, command)], capture_output=True, text=True)
        clock, cpu = time.perf_counter() - clock, cpu_seconds() - cpu
        if done.returncode != 0:
            sys.exit(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
        samples.append((1000 * clock, 1000 * cpu, int(Path("peak").read_text()) / 1024))
    return [min(column) for column in zip(*samples)]


def write(name, value):
    Path(name).write_text(json.dumps(value))
    return name


def city(objects):
    """One gated channel in a city of that many objects."""
    name = f"city-{objects}.json"
    Path(name).write_bytes(subprocess.check_output([GENERATE_LEVEL, "big-city", str(objects)]))
    return name


def besieged(mission_file):
    """The same walls, with what makes a verdict dearest: wind everywhere, and guns."""
    mission = json.loads(Path(mission_file).read_text())
    del mission["wind"]["zones"]
    mission["turrets"] = [{"x": 44, "y": 1, "range": 9}]
    mission["blockades"] = [{"x": 12, "y": 0, "width": 3, "height": 21}]
    return write(f"besieged-{mission_file}", mission)


def tiled_map(mission_file, pixels_per_unit):
    """The mission's walls as a Tiled map of rectangles."""
    mission = json.loads(Path(mission_file).read_text())
    objects = [
        {"id": i + 1, "type": "building", "name": "", "visible": True, "rotation": 0}
        | {key: wall[key] * pixels_per_unit for key in ("x", "y", "width", "height")}
        for i, wall in enumerate(mission["buildings"] + mission["bridges"])
    ]
    layer = {"id": 1, "type": "objectgroup", "name": "walls", "opacity": 1, "visible": True, "x": 0, "y": 0, "objects": objects}
    size = {key: round(value * pixels_per_unit / TILE) for key, value in mission["arena"].items()}
    header = {"type": "map", "version": "1.8", "orientation": "orthogonal", "tilewidth": TILE, "tileheight": TILE}
    return write(f"tiled-{mission_file}", header | size | {"tilesets": [], "layers": [layer]})


def town_cells(cells):
    """The side of a square of about that many cells, and its cells as text: blocks of wall between streets."""
    side = round(cells**0.5)
    return side, ",".join("1" if x % 9 < 5 + y // 9 % 3 and y % 9 < 6 else "0" for y in range(side) for x in range(side))


def tmx_map(cells):
    side, csv = town_cells(cells)
    size = f'width="{side}" height="{side}"'
    layer = f'<layer name="Walls" {size}><data encoding="csv">{csv}</data></layer>'
    Path("town.tmx").write_text(f'<map {size} tilewidth="{TILE}" tileheight="{TILE}">{layer}</map>')
    return "town.tmx"


def ldtk_project(cells):
    side, csv = town_cells(cells)
    layer = {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": TILE, "__cWid": side, "__cHei": side}
    level = {"pxWid": side * TILE, "pxHei": side * TILE, "layerInstances": [layer | {"intGridCsv": json.loads(f"[{csv}]")}]}
    return write("town.ldtk", {"jsonVersion": "1.5.3", "defs": {}, "levels": [level]})


def sokoban_set(levels):
    board = "########\n#@     #\n" + "# $  . #\n" * 5 + "########\n"
    Path("set.sok").write_text("".join(f"Level {i}\n{board}\nSolution\n{'drRRll' * 5}\n\n" for i in range(levels)))
    return "set.sok"


def folder(missions):
    name = f"folder-{missions}"
    os.makedirs(name, exist_ok=True)
    for i in range(missions):
        shutil.copy(FIXTURES / "missions/siege.json", f"{name}/{i}.json")
    return name


def campaign(missions):
    files = sorted(map(str, Path(folder(missions)).iterdir()))
    return write(f"campaign-{missions}.json", {"format": "leeward-campaign", "version": 1, "missions": files})


def detour(buildings):
    """The sample, with more buildings in a district beyond a wall to its east."""
    mission = json.loads((FIXTURES / "missions/detour.json").read_text())
    west, height = mission["arena"]["width"], mission["arena"]["height"]
    mission["buildings"].append({"x": west, "y": 0, "width": 2, "height": height})
    mission["buildings"] += [{"x": west + 4 + i // 4 * 7, "y": i % 4 * 7, "width": 4, "height": 4} for i in range(buildings)]
    mission["arena"]["width"] += 4 + buildings // 4 * 7
    return write(f"detour-{buildings}.json", mission)


def idle(ticks):
    return write(f"idle-{ticks}.json", {"format": "leeward-replay", "version": 1, "inputs": [[ticks, 0, 0, 0, 0]]})


def players(replays):
    """The pilots' flights from every start time, over and over."""
    subprocess.run([LEEWARD, "validate", CROSSWIND, "--replays", "pilots"], capture_output=True)
    flights = sorted(Path("pilots/crosswind").iterdir())
    os.makedirs(name := f"players-{replays}", exist_ok=True)
    for i in range(replays):
        shutil.copy(flights[i % len(flights)], f"{name}/{i}.json")
    return name


def traces(copies):
    """The shipped runs, as a game would fly them in which every assumed value is otherwise."""
    rules = dict(boost_factor=1.73, acceleration=9.87, hook_range=1.28, impact_speed=2.61, ship_drift=0.23, shell_radius=0.187)
    files = []
    for path in sorted((FIXTURES.parents[1] / "data/calibration").glob("*.mission.json")):
        mission, replay = json.loads(path.read_text()), str(path).replace(".mission.", ".replay.")
        mission.get("wind", {})["speed"] = 4.73
        files += [path, replay, f"trace-{path.name}"]
        altered = write("altered.json", mission | {"rules": rules})
        subprocess.run([LEEWARD, "replay", altered, replay, "--trace", files[-1]], capture_output=True, check=True)
    return files * copies


CROSSWIND = FIXTURES / "missions/crosswind.json"
CASES = [
    ("check", 500, "objects", lambda n: ["check", city(n)]),
    ("validate", 500, "objects", lambda n: ["validate", city(n)]),
    ("validate a folder", 10, "missions", lambda n: ["validate", folder(n), "-o", "out.csv"]),
    ("validate a campaign", 5, "missions", lambda n: ["validate", campaign(n)]),
    ("replay", 20000, "ticks", lambda n: ["replay", CROSSWIND, idle(n)]),
    ("replay many", 1000, "replays", lambda n: ["replay", CROSSWIND, players(n)]),
    ("calibrate", 1, "set of the shipped runs", lambda n: ["calibrate", *traces(n)]),
    ("suggest", 40, "more buildings", lambda n: ["suggest", detour(n)]),
    ("balance", 100, "runs", lambda n: ["balance", CROSSWIND, "--runs", n]),
    ("sweep", 9, "steps", lambda n: ["sweep", CROSSWIND, f"wind.speed=3:6:{n}"]),
    ("sensitivity", 500, "objects", lambda n: ["sensitivity", city(n), "--margin", 5]),
    ("report", 500, "objects", lambda n: ["report", city(n), "-o", "out.html"]),
    ("render PNG", 500, "objects", lambda n: ["render", city(n), "-o", "out.png"]),
    ("render SVG", 500, "objects", lambda n: ["render", city(n), "-o", "out.svg"]),
    ("export", 500, "objects", lambda n: ["export", city(n), "-o", "game.json"]),
    ("import", 500, "objects", lambda n: ["import", tiled_map(city(n), 16), "-o", "imported.json", "--overwrite"]),
    ("import TMX", 100000, "tiles", lambda n: ["import", tmx_map(n), "-o", "imported.json", "--overwrite"]),
    ("import LDtk", 100000, "cells", lambda n: ["import", ldtk_project(n), "-o", "imported.json", "--overwrite"]),
    ("import Sokoban", 1000, "levels", lambda n: ["import", sokoban_set(n), "-o", "imported.json", "--overwrite"]),
]


def show(figures):
    return "{:8.0f} ms {:8.0f} ms CPU {:5.0f} MB".format(*figures)


def against_tiled():
    """Tiled cannot be asked only to open a map, so for that it writes the smallest picture that it can."""
    mission = city(5000)
    measure(LEEWARD, "render", mission, "-o", "out.png")
    width = struct.unpack(">I", Path("out.png").read_bytes()[16:20])[0]
    theirs = tiled_map(mission, width / json.loads(Path(mission).read_text())["arena"]["width"])
    print(f"\n5,000 objects, drawn {width} pixels wide: Leeward, Tiled, and the ratio of their times (goal 0.5)")
    for job, ours, peer in (
        ("open", ["check", mission], ["tmxrasterizer", "--scale", 0.001, "--hide-layer", "walls", theirs, "peer.png"]),
        ("render", ["render", mission, "-o", "out.png"], ["tmxrasterizer", theirs, "peer.png"]),
        ("export", ["export", mission, "-o", "game.json"], ["tiled", "--export-map", "json", theirs, "peer.json"]),
        ("export, besieged", ["export", besieged(mission), "-o", "game.json"], ["tiled", "--export-map", "json", theirs, "peer.json"]),
    ):
        ours, peer = measure(LEEWARD, *ours), measure(*peer)
        print(f"{job:17}{show(ours)} |{show(peer)} | {ours[0] / peer[0]:.2f}", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_RUNTIME_DIR=scratch, XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch)
    os.environ.pop("MALLOC_PERTURB_", None)
    print(f"{'start-up':42}{show(measure(LEEWARD, '--version'))} | at ten times the size")
    for name, size, unit, call in CASES:
        usual, tenfold = measure(LEEWARD, *call(size)), measure(LEEWARD, *call(10 * size))
        print(f"{f'{name}, {size} {unit}':42}{show(usual)} |{show(tenfold)}", flush=True)
    against_tiled()
