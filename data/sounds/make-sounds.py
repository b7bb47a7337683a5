#!/usr/bin/env python3
"""Synthesises the play-test's sound cues. Each argument is a WAV file to write, named after its cue."""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 22050


def envelope(index, count):
    """Rises in 5 ms and dies away, so that no note clicks."""
    return min(1, index / (0.005 * RATE)) * (1 - index / count) ** 2


def tone(hertz, seconds, glide=1.0):
    """A soft bell whose pitch ends at `glide` times where it began."""
    count, phase = int(seconds * RATE), 0.0
    for index in range(count):
        phase += 2 * math.pi * hertz * glide ** (index / count) / RATE
        yield envelope(index, count) * (0.8 * math.sin(phase) + 0.2 * math.sin(2 * phase))


def notes(pitches, seconds):
    for hertz in pitches[:-1]:
        yield from tone(hertz, seconds)
    yield from tone(pitches[-1], 2.5 * seconds)


def rush_of_air(seconds):
    count, level, noise = int(seconds * RATE), 0.0, random.Random(1)
    for index in range(count):
        level += 0.08 * (noise.uniform(-1, 1) - level)
        yield 2.5 * level * math.sin(math.pi * index / count)


CUES = {
    "warning": lambda: notes([880, 880], 0.09),
    "gust": lambda: rush_of_air(0.6),
    "let-go": lambda: tone(520, 0.12, glide=0.65),
    "hooked": lambda: tone(440, 0.12, glide=1.5),
    "rescued": lambda: notes([659, 988], 0.1),
    "hurt": lambda: tone(170, 0.25, glide=0.45),
    "won": lambda: notes([523, 659, 784, 1047], 0.11),
    "lost": lambda: notes([392, 311, 233], 0.16),
}


def write_cue(path):
    samples = [round(14000 * sample) for sample in CUES[path.stem]()]
    with wave.open(str(path), "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(RATE)
        sound.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        write_cue(Path(argument))
