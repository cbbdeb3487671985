#!/usr/bin/env python3
"""Writes lighthouse.osgt: strips, fans, quads and lines, shared nodes, a Switch, a LOD and an inline texture.

Needs numpy.
"""
import base64
import itertools
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parent.parent
random = np.random.default_rng(7)
ids = itertools.count(1)


class Object:
    """Written in full at its first use, and by its number from then on. A field is a line or (head, contents)."""

    def __init__(self, kind, *fields):
        self.kind, self.fields, self.id = kind, [f for f in fields if f], None


def lines(item, depth=0):
    if isinstance(item, Object):
        first = item.id is None
        item.id = item.id or next(ids)
        item = (f"osg::{item.kind}", [f"UniqueID {item.id}", *(item.fields if first else [])])
    if isinstance(item, str):
        return ["  " * depth + item]
    head, contents = item
    return lines(head + " {", depth) + [line for part in contents for line in lines(part, depth + 1)] + lines("}", depth)


def numbers(values):
    return " ".join(f"{round(float(v), 3) + 0.0:g}" for v in values)


def listed(name, items):
    return f"{name} {len(items)}", items


def array(rows, binding="PER_VERTEX"):
    return Object(f"Vec{len(rows[0])}Array", f"Binding BIND_{binding}", listed("vector", [numbers(row) for row in rows]))


def elements(mode, indices):
    kind = "UByte" if max(indices) < 256 else "UShort"
    rows = [numbers(indices[i:i + 16]) for i in range(0, len(indices), 16)]
    return Object(f"DrawElements{kind}", f"Mode {mode}", (f"vector {len(indices)}", rows))


def consecutive(mode, first, count):
    return Object("DrawArrays", f"Mode {mode}", f"First {first}", f"Count {count}")


def state(name, colour, alpha=1, glow=0, texture=None, vertex_colours=False):
    shades = {"Ambient": colour, "Diffuse": colour, "Specular": (0.1,) * 3, "Emission": np.multiply(colour, glow)}
    material = Object("Material", f'Name "{name}"', vertex_colours and "ColorMode AMBIENT_AND_DIFFUSE",
                      *(f"{key} TRUE Front {numbers([*rgb, alpha])} Back {numbers([*rgb, alpha])}" for key, rgb in shades.items()),
                      "Shininess TRUE Front 24 Back 24")
    return "StateSet TRUE", [Object(
        "StateSet", alpha < 1 and listed("ModeList", ["GL_BLEND ON"]), ("AttributeList 1", [material, "Value OFF"]),
        texture and listed("TextureModeList", [("Data 1", ["GL_TEXTURE_2D ON"])]),
        texture and listed("TextureAttributeList", [("Data 1", [texture, "Value OFF"])]), alpha < 1 and "RenderingHint 2")]


def geometry(name, look, sets, points, normals, colours=None, uvs=None, binding="PER_VERTEX"):
    return Object("Geometry", f'Name "{name}"', look, listed("PrimitiveSetList", sets), ("VertexArray TRUE", [array(points)]),
                  ("NormalArray TRUE", [array(normals, binding)]), colours is not None and ("ColorArray TRUE", [array(colours)]),
                  uvs is not None and listed("TexCoordArrayList", [array(uvs)]))


def geode(name, *geometries):
    return Object("Geode", f'Name "{name}"', listed("Drawables", geometries))


def group(kind, name, children, *fields):
    return Object(kind, f'Name "{name}"', listed("Children", children), *fields)


def placed(name, child, position, turn=0.0, scale=1.0):
    return group("PositionAttitudeTransform", name, [child], f"Position {numbers(position)}",
                 f"Attitude {numbers([0, 0, np.sin(turn / 2), np.cos(turn / 2)])}", f"Scale {numbers([scale] * 3)}")


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def turned(name, look, profile, sides=24, mode="TRIANGLE_STRIP", textured=False):
    """One strip for each step of a (radius, height) profile, and a fan where the step ends on the axis."""
    points, normals, uvs, sets = [], [], [], []
    for (r0, z0), (r1, z1) in zip(profile, profile[1:]):
        first = len(points)
        for i, angle in enumerate(np.linspace(0, 2 * np.pi, sides + 1)):
            c, s = np.cos(angle), np.sin(angle)
            for r, z in [(r1, z1), (r0, z0)] if r1 or not i else [(r0, z0)]:
                points.append((r * c, r * s, z))
                normals.append(unit(np.array([(z1 - z0) * c, (z1 - z0) * s, r0 - r1])) if r else (0, 0, 1))
                uvs.append((6 * i / sides, (z - profile[0][1]) / (profile[-1][1] - profile[0][1] or 1)))
        sets.append(consecutive(mode if r1 else "TRIANGLE_FAN", first, len(points) - first))
    return geometry(name, look, sets, points, normals, uvs=uvs if textured else None)


def flat(name, look, faces):
    """A polygon for each face, with one normal for each primitive set."""
    starts = np.cumsum([0] + [len(face) for face in faces])
    normals = [unit(np.cross(np.subtract(f[1], f[0]), np.subtract(f[2], f[0]))) for f in faces]
    sets = [consecutive("QUADS" if len(f) == 4 else "POLYGON", start, len(f)) for start, f in zip(starts, faces)]
    return geometry(name, look, sets, [p for face in faces for p in face], normals, binding="PER_PRIMITIVE_SET")


def bands():
    """Red and white courses of brick, as raw pixels."""
    y, x = np.mgrid[:128, :16]
    pixels = np.where((y // 26 % 2 == 1)[..., None], (205, 52, 44), (244, 240, 230)).astype(float)
    pixels *= np.where((y % 4 == 0) | ((x + y // 4 % 2 * 4) % 8 == 0), 0.9, 1)[..., None]
    data = base64.b64encode(pixels.astype("u1").tobytes()).decode()
    image = ["ClassName osg::Image", f"UniqueID {next(ids)}", 'FileName "bands.png"', "WriteHint 0 0", "Origin 0", "Size 16 128 1",
             "InternalTextureFormat 6407", "PixelFormat 6407", "DataType 5121", "Packing 1", "AllocationMode 1",
             ("Data 1", ['"' + "\n".join(data[i:i + 72] for i in range(0, len(data), 72)) + '"'])]
    return Object("Texture2D", "WRAP_S REPEAT", "WRAP_T CLAMP_TO_EDGE", ("Image TRUE", image))


def ground(x, y):
    angle, radius = np.arctan2(y, x), np.hypot(x, y)
    shore = 10 + 0.9 * np.sin(3 * angle + 1) + 0.5 * np.sin(7 * angle)
    return 2.6 / (1 + np.exp((radius - 0.78 * shore) * 1.3)) - 0.35 + 0.02 * radius * np.sin(x * 1.3) * np.cos(y * 1.1)


def island(rings=16, sides=48):
    radius, angle = np.meshgrid(np.linspace(1, 12, rings), np.arange(sides) * 2 * np.pi / sides, indexing="ij")
    x, y = (np.append((radius * f(angle)).ravel(), 0) for f in (np.cos, np.sin))
    z = ground(x, y)
    normals = unit(np.stack([ground(x - 0.1, y) - ground(x + 0.1, y), ground(x, y - 0.1) - ground(x, y + 0.1), 0.2 + 0 * x], 1))
    heights, tints = [0.1, 0.5, 1.3, 1.8], [(0.88, 0.8, 0.6, 1), (0.56, 0.53, 0.5, 1), (0.5, 0.5, 0.46, 1), (0.42, 0.62, 0.3, 1)]
    colours = np.stack([np.interp(z, heights, channel) for channel in zip(*tints)], 1)
    around = [i % sides for i in range(sides + 1)]
    sets = [elements("TRIANGLE_FAN", [rings * sides, *around])]
    sets += [elements("TRIANGLE_STRIP", [(r + k) * sides + i for i in around for k in (0, 1)]) for r in range(rings - 1)]
    return geode("island", geometry("ground", state("ground", (1, 1, 1), vertex_colours=True), sets, np.stack([x, y, z], 1), normals, colours))


def lighthouse():
    iron, red = state("iron", (0.2, 0.22, 0.26)), state("red paint", (0.78, 0.2, 0.17))
    ring = [(1.6 * np.cos(a), 1.6 * np.sin(a)) for a in np.arange(16) * np.pi / 8]
    rail = geometry("rail", iron, [consecutive("LINE_LOOP", 0, 16), elements("LINES", [i + k for i in range(16) for k in (0, 16)])],
                    [(x, y, z) for z in (9.5, 8.8) for x, y in ring], [(0, 0, 1)], binding="OVERALL")
    tower = geode("tower",
                  turned("plinth", state("stone", (0.66, 0.64, 0.6)), [(2.1, -0.4), (2.1, 0.5), (1.7, 0.6)], 12, "QUAD_STRIP"),
                  turned("shaft", state("brick", (1, 1, 1), texture=bands()), [(1.7, 0.6), (1.3, 4.4), (1.05, 8.2)], textured=True),
                  turned("gallery", iron, [(1.05, 8.2), (1.65, 8.6), (1.65, 8.8), (0, 8.8)]), rail,
                  turned("cap", red, [(0.8, 10.1), (1.2, 10.1), (0.7, 10.8), (0.12, 11.1), (0, 11.9)]))
    lanterns = [geode(name, turned("glass", look, [(0.85, 8.8), (0.85, 10.1)], 8, "QUAD_STRIP")) for name, look in
                (("lit", state("lamplight", (1, 0.85, 0.35), glow=0.7)), ("dark", state("glass", (0.5, 0.7, 0.8), alpha=0.5)))]
    return group("Group", "lighthouse", [tower, group("Switch", "lantern", lanterns, listed("ValueList", ["TRUE", "FALSE"]))]), red


def cottage(red):
    gables = [[(s * 1.9, -s * 1.2, 0), (s * 1.9, s * 1.2, 0), (s * 1.9, s * 1.2, 1.9), (s * 1.9, 0, 2.9), (s * 1.9, -s * 1.2, 1.9)] for s in (1, -1)]
    walls = [[(-s * 1.9, -s * 1.2, 0), (s * 1.9, -s * 1.2, 0), (s * 1.9, -s * 1.2, 1.9), (-s * 1.9, -s * 1.2, 1.9)] for s in (1, -1)]
    roof = [[(-s * 2.1, -s * 1.45, 1.75), (s * 2.1, -s * 1.45, 1.75), (s * 2.1, 0, 2.96), (-s * 2.1, 0, 2.96)] for s in (1, -1)]
    openings = [[(x - 0.3, -1.22, z), (x + 0.3, -1.22, z), (x + 0.3, -1.22, 1.55), (x - 0.3, -1.22, 1.55)] for x, z in ((-1.15, 0.95), (0, 0.2), (1.15, 0.95))]
    return geode("cottage", flat("walls", state("limewash", (0.95, 0.93, 0.88)), gables + walls), flat("roof", red, roof),
                 flat("door and windows", state("blue paint", (0.16, 0.3, 0.46)), openings))


def pine():
    green = state("needles", (0.16, 0.42, 0.27))
    near = geode("near", turned("trunk", state("bark", (0.4, 0.28, 0.18)), [(0.16, -0.3), (0.12, 0.6)], 6),
                 turned("crown", green, [(0.1, 0.6), (0.95, 0.5), (0.35, 1.4), (0.72, 1.35), (0.22, 2.1), (0.48, 2.05), (0, 3)], 9))
    far = geode("far", turned("cone", green, [(0.9, 0.3), (0, 3)], 5))
    return group("LOD", "pine", [near, far], listed("RangeList", ["0 150", "150 100000"]))


def scene():
    tower, red = lighthouse()
    tree = pine()
    spots = [(-5.2, 1.5), (-4.2, 3.6), (-2, 5), (4.6, 3.2), (5.8, 1.2), (-5, -2), (2.6, 5)]
    trees = [placed(f"pine {i + 1}", tree, (x, y, ground(x, y)), random.uniform(0, 6), random.uniform(0.8, 1.25)) for i, (x, y) in enumerate(spots)]
    sea = geode("sea", turned("water", state("water", (0.2, 0.52, 0.68)), [(13, -0.7), (13, 0), (0, 0)], 64))
    return group("Group", "lighthouse island", [
        sea, island(), placed("headland", tower, (-0.8, 0.8, 2.2)), placed("yard", cottage(red), (2.7, -2.6, 1.95), 0.35), group("Group", "pines", trees)])


if __name__ == "__main__":
    header = ["#Ascii Scene", "#Version 161", "#Generator lighthouse.py 1", ""]
    (FOLDER / "lighthouse.osgt").write_text("\n".join(header + lines(scene())) + "\n", newline="\n")
