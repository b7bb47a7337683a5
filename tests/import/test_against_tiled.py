"""Imports generated maps, and compares their walls with what Tiled's own tmxrasterizer draws.

Each tile's image is opaque just where the tile is solid, and the cell size makes an arena unit one pixel.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

LEEWARD = os.environ["LEEWARD"]
MAPS = int(os.environ.get("MAPS", 12))
COLUMNS, ROWS = 14, 12
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright".split()
# Tiled draws a shape with an outline and a dot, so shapes lie on a lattice and are compared between its lines.
LATTICE = 16


def add(parent, tag, **attributes):
    attributes = {key: str(value) for key, value in attributes.items()}
    return Element(tag, attributes) if parent is None else SubElement(parent, tag, attributes)


def pixels_of(x, y, width, height):
    return {(column, row) for column in range(x, x + width) for row in range(y, y + height)}


class Generator:
    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.tile_width, self.tile_height = self.random.choice([(16, 16), (16, 8), (8, 24)])
        self.width, self.height = COLUMNS * self.tile_width, ROWS * self.tile_height
        self.map = add(None, "map", version=1.8, orientation="orthogonal", width=COLUMNS, height=ROWS,
                       tilewidth=self.tile_width, tileheight=self.tile_height)
        self.tiles = []  # number, width, height, its tileset's file, id
        self.files = 0

    def save(self, suffix, contents):
        self.files += 1
        name = f"{self.files}.{suffix}"
        (self.folder / name).write_bytes(contents if isinstance(contents, bytes) else tostring(contents))
        return name

    def add_image(self, parent, width, height, opaque):
        """As XPM, which is text."""
        rows = ["".join("#" if (x, y) in opaque else "." for x in range(width)) for y in range(height)]
        lines = [f"{width} {height} 2 1", "# c #000000", ". c None", *rows]
        text = "/* XPM */\nstatic char *image[] = {\n" + ",\n".join(f'"{line}"' for line in lines) + "};\n"
        add(parent, "image", source=self.save("xpm", text.encode()), width=width, height=height)

    def add_shapes(self, tile, width, height):
        """Returns the pixels that are solid."""
        pick = self.random.randint
        if self.random.random() < 0.4:
            return pixels_of(0, 0, width, height)
        group, solid = add(tile, "objectgroup"), set()
        for _ in range(pick(1, 2)):
            w, h = pick(2, width), pick(2, height)
            x, y = pick(0, width - w), pick(0, height - h)
            solid |= pixels_of(x, y, w, h) if (way := pick(0, 2)) else pixels_of(x, y, w, 1) | pixels_of(x, y, 1, h)
            if way == 0:
                add(add(group, "object", x=x, y=y), "polygon", points=f"0,0 {w},0 {w},1 1,1 1,{h} 0,{h}")
            elif way == 1:
                add(group, "object", x=x + w, y=y, width=h, height=w, rotation=90)
            else:
                add(group, "object", x=x, y=y, width=w, height=h)
        return solid

    def add_tileset(self):
        choose, first = self.random.choice, len(self.tiles) + 1
        is_collection, is_external = choose([False, True]), choose([False, True])
        sizes = [(choose([8, 16, 32]), choose([8, 16, 24])) for _ in range(3)]
        if not is_collection:
            sizes = [choose([sizes[0], (self.tile_width, self.tile_height)])] * 3
        tileset = add(None, "tileset", name=f"set{first}", tilewidth=max(w for w, _ in sizes),
                      tileheight=max(h for _, h in sizes), objectalignment=choose(ALIGNMENTS))
        if choose([False, True]):
            add(tileset, "tileoffset", x=self.random.randint(-6, 6), y=self.random.randint(-6, 6))
        sheet = set()
        for index, (width, height) in enumerate(sizes):
            tile = add(tileset, "tile", id=index)
            solid = self.add_shapes(tile, width, height)
            sheet |= {(x + index * width, y) for x, y in solid}
            if is_collection:
                self.add_image(tile, width, height, solid)
        if not is_collection:
            self.add_image(tileset, 3 * width, height, sheet)
        source = self.save("tsx", tileset) if is_external else None
        if source:
            add(self.map, "tileset", firstgid=first, source=source)
        else:
            tileset.set("firstgid", str(first))
            self.map.append(tileset)
        self.tiles += [(first + index, *size, source, index) for index, size in enumerate(sizes)]

    def add_layer(self, tag, step, **attributes):
        """Offsets are not negative, since that would move the map within Tiled's picture."""
        def offset():
            return {key: step * self.random.choice([0, 0, 1, 3]) for key in ("offsetx", "offsety")}
        return add(add(self.map, "group", name="Walls", **offset()), tag, name="a", **offset(), **attributes)

    def flips(self, *bits):
        return sum(bit for bit in bits if self.random.random() < 0.3)

    def add_tile_layer(self):
        numbers = []
        while len(numbers) < COLUMNS * ROWS:
            number = self.random.choice(self.tiles)[0] + self.flips(ACROSS, DOWN, DIAGONAL)
            numbers += [0] * self.random.randint(0, 30) + [number] * self.random.randint(1, 3)
        layer = self.add_layer("layer", 1, width=COLUMNS, height=ROWS)
        add(layer, "data", encoding="csv").text = ",".join(map(str, numbers[: COLUMNS * ROWS]))

    def add_object(self, layer, step, outline=None, tileset=None, **attributes):
        """Half of them come from a template, some with a rotation that overrules the template's."""
        def rotation():
            return self.random.choice([0, 0, 90, 180, -90, 270])
        place = {"x": self.random.randrange(0, self.width - 48, step), "y": self.random.randrange(0, self.height - 48, step)}
        if (tileset or "gid" not in attributes) and self.random.random() < 0.5:
            template = add(None, "template")
            if tileset:
                source, first = tileset
                add(template, "tileset", firstgid=1, source=source)
                attributes["gid"] += 1 - first
            node = add(template, "object", rotation=rotation(), **attributes)
        else:
            template, node = None, add(layer, "object", rotation=rotation(), **place, **attributes)
        if outline:
            add(node, "polygon", points=" ".join(f"{x * step},{y * step}" for x, y in outline))
        if template is not None:
            own = {"rotation": rotation()} if self.random.random() < 0.3 else {}
            add(layer, "object", template=self.save("tx", template), **place, **own)

    def add_tile_objects(self):
        layer = self.add_layer("objectgroup", 1)
        for _ in range(6):
            number, width, height, source, index = self.random.choice(self.tiles)
            size = {"width": width * self.random.randint(1, 2), "height": height * self.random.randint(1, 3)}
            self.add_object(layer, 1, tileset=source and (source, number - index), gid=number + self.flips(ACROSS, DOWN), **size)

    def add_shape_objects(self):
        pick, layer = self.random.randint, self.add_layer("objectgroup", LATTICE)
        for _ in range(2):
            self.add_object(layer, LATTICE, width=LATTICE * pick(1, 6), height=LATTICE * pick(1, 6))
            # A walk that goes across and then down, and may cross itself.
            xs, ys = self.random.sample(range(-5, 6), 4), self.random.sample(range(-5, 6), 4)
            self.add_object(layer, LATTICE, outline=[(xs[(i + 1) // 2 % 4], ys[i // 2]) for i in range(8)])


class AgainstTiledTest(unittest.TestCase):
    def run_in_folder(self, *command):
        home = {name: str(self.folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}
        done = subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True,
                              env=os.environ | home | {"QT_QPA_PLATFORM": "offscreen"})
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def imported_pixels(self, name, generator):
        self.run_in_folder(LEEWARD, "import", name, "--cell-size", generator.tile_width, "-o", f"{name}.json")
        mission = json.loads((self.folder / f"{name}.json").read_text())
        self.assertNotIn("not_imported", mission)
        sides = [[wall[key] for key in ("x", "y", "width", "height")] for wall in mission["buildings"]]
        self.assertTrue(all(side == int(side) for wall in sides for side in wall), sides)
        return set().union(*(pixels_of(*wall) for wall in sides))

    def compare(self, seed, fill, step):
        with self.subTest(seed=seed), tempfile.TemporaryDirectory() as folder:
            self.folder = Path(folder)
            generator = Generator(self.folder, seed)
            fill(generator)
            name = generator.save("tmx", generator.map)
            # tmxrasterizer 1.8 does not open templates, so Tiled fills them in for it.
            self.run_in_folder("tiled", "--export-map", "--detach-templates", "tmx", name, "whole.tmx")
            self.run_in_folder("tmxrasterizer", "--no-smoothing", "whole.tmx", "drawn.png")
            width, height = generator.width, generator.height
            alpha = self.run_in_folder("convert", "drawn.png", "-crop", f"{width}x{height}+0+0", "-alpha", "extract", "-depth", 8, "gray:-")
            samples = {(x, y) for x in range(step // 2, width, step) for y in range(step // 2, height, step)}
            drawn = {(x, y) for x, y in samples if alpha[y * width + x]}
            self.assertTrue(0 < len(drawn) < len(samples))
            self.run_in_folder("tiled", "--export-map", "json", name, "map.tmj")
            for saved in (name, "map.tmj"):
                wrong = sorted((self.imported_pixels(saved, generator) & samples) ^ drawn)
                self.assertEqual(len(wrong), 0, f"{saved} differs at {wrong[:5]}")

    def test_tiles_match_to_the_pixel(self):
        def fill(generator):
            for _ in range(3):
                generator.add_tileset()
            generator.add_tile_layer()
            generator.add_tile_objects()
        for seed in range(MAPS):
            self.compare(seed, fill, 1)

    def test_rectangles_and_polygons_match(self):
        for seed in range(MAPS // 2):
            self.compare(seed, Generator.add_shape_objects, LATTICE)


if __name__ == "__main__":
    if not all(map(shutil.which, ("tmxrasterizer", "tiled", "convert"))):
        print("This needs Tiled and ImageMagick.")
        sys.exit(77)
    unittest.main()
