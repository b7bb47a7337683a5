#!/usr/bin/env python3
"""Writes the conformance runs as C. Usage: tabulate_runs.py RUNS.jsonl OUTPUT.c"""
import json
import sys
from pathlib import Path


def number(value):
    return f"(float){float(value).hex()}"


def point(thing):
    return f"{{{number(thing['x'])}, {number(thing['y'])}}}"


def rect(thing):
    x, y = number(thing["x"]), number(thing["y"])
    return f"{{{x}, {y}, {x} + {number(thing['width'])}, {y} + {number(thing['height'])}}}"


def with_defaults(thing, **defaults):
    return ", ".join(number(thing.get(key, value)) for key, value in defaults.items())


def listing(field, count, kind, items):
    items = list(items)
    return f"run.{field} = (const {kind}[]){{{', '.join(items)}}}; run.{count} = {len(items)};" if items else ""


def body(thing):
    cause = "LW_CAUSE_" + (thing["cause"] or "none").upper()
    return f"{{{point(thing)}, 0, {thing['health']}, {cause}, {int(thing.get('rescued', False))}}}"


def wind_lines(wind):
    if wind is None:
        return
    yield "run.spec.wind = lw_default_wind;"
    yield f"run.spec.wind.toward = LW_{wind.get('toward', 'south').upper()};"
    yield f"run.spec.wind.reverses = {int(wind.get('reverses', True))};"
    for key in ("speed", "calm", "warning", "gust", "lull", "offset"):
        if key in wind:
            yield f"run.spec.wind.{key} = {number(wind[key])};"
    yield listing("spec.zones", "spec.zone_count", "LwRect", map(rect, wind.get("zones", [])))


def run_lines(mission, replay, result):
    yield f"LwConformanceRun run = {{.name = {json.dumps(mission['name'])}, .spec.rules = lw_default_rules}};"
    yield f"run.spec.size = (LwVec){{{with_defaults(mission['arena'], width=0, height=0)}}};"
    yield f"run.spec.ship = (LwVec){point(mission['ship'])}; run.spec.port = (LwVec){point(mission['port'])};"
    for key, value in mission.get("rules", {}).items():
        yield f"run.spec.rules.{key} = {int(value) if key.endswith('health') else number(value)};"
    yield from wind_lines(mission.get("wind"))
    writers = {
        "building": ("LwRect", rect),
        "bridge": ("LwRect", rect),
        "capsule": ("LwCapsule", lambda c: f"{{{point(c)}, {int(c.get('required', True))}}}"),
        "turret": ("LwTurret", lambda t: f"{{{point(t)}, {with_defaults(t, range=8, period=2.5, shell_speed=6)}}}"),
        "blockade": ("LwBlockade", lambda b: f"{{{rect(b)}, {with_defaults(b, period=8, warning=2, fire=1, offset=0)}}}"),
    }
    for kind, (name, write) in writers.items():
        yield listing(f"spec.{kind}s", f"spec.{kind}_count", name, map(write, mission.get(f"{kind}s", [])))
    rows = (f"{{{ticks}, {{{x}, {y}, {boost}, {hook}}}}}" for ticks, x, y, boost, hook in replay["inputs"])
    yield listing("rows", "row_count", "LwConformanceRow", rows)
    yield f"run.wind_start = {replay.get('wind_start', 0)};"
    yield (
        f"run.end = (LwRun){{.outcome = LW_{result['outcome'].upper()}, .ticks = {result['ticks']},"
        f" .seconds = {number(result['seconds'])}, .damage = {result['damage']}, .rescued_count = {result['rescued']},"
        f" .ship = {body(result['ship'])}, .capsules = {{{', '.join(map(body, result['capsules']))}}}}};"
    )
    yield "check(&run);"


runs = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
blocks = "".join("{\n" + "\n".join(run_lines(**run)) + "\n}\n" for run in runs)
Path(sys.argv[2]).write_text(
    f'#include "conformance.h"\nvoid lw_each_conformance_run(void (*check)(const LwConformanceRun *run))\n{{\n{blocks}}}\n'
)
