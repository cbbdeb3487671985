#!/usr/bin/env python3
"""Writes bearing.obj and bearing.mtl: a flanged housing, its bush, a shaft and four bolts, in millimetres."""
import math
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
COLOURS = {"iron": (0.45, 0.56, 0.68), "bronze": (0.85, 0.62, 0.28), "steel": (0.8, 0.8, 0.82)}


def turned(profile, sides, x=0, y=0):
    """The solid that a closed profile of radius and height sweeps around the z axis, as points and faces."""
    points, rings = [], []
    for radius, z in profile:
        turns = [2 * math.pi * i / sides for i in range(sides if radius else 1)]
        rings.append([len(points) + i % len(turns) for i in range(sides + 1)])
        points += [(x + radius * math.cos(turn), y + radius * math.sin(turn), z) for turn in turns]
    quads = ([a[i], a[i + 1], b[i + 1], b[i]] for a, b in zip(rings, rings[1:] + rings[:1]) for i in range(sides))
    return points, [face for face in (list(dict.fromkeys(quad)) for quad in quads) if len(face) > 2]


def parts():
    fillet = [(30 - 4 * math.sin(i * math.pi / 10), 14 - 4 * math.cos(i * math.pi / 10)) for i in range(6)]
    yield "housing", "iron", turned([(18, 0), (48, 0), (48, 10), *fillet, (26, 38), (24, 40), (18, 40)], 48)
    yield "bush", "bronze", turned([(12, 4), (18, 4), (18, 40), (22, 40), (22, 45), (12, 45)], 48)
    yield "shaft", "steel", turned([(0, -14), (10, -14), (12, -12), (12, 45), (16, 45), (16, 53), (9, 53), (9, 76), (0, 76)], 48)
    for i, (x, y) in enumerate([(27, 27), (-27, 27), (-27, -27), (27, -27)]):
        yield f"bolt-{i + 1}", "steel", turned([(0, 10), (6.5, 10), (6.5, 15), (0, 15)], 6, x, y)


with open(HERE / "bearing.obj", "w") as obj:
    print("mtllib bearing.mtl", file=obj)
    first = 1
    for name, material, (points, faces) in parts():
        print(f"o {name}\nusemtl {material}", file=obj)
        obj.writelines("v %g %g %g\n" % tuple(round(value, 4) + 0.0 for value in point) for point in points)
        obj.writelines("f " + " ".join(str(first + corner) for corner in face) + "\n" for face in faces)
        first += len(points)
(HERE / "bearing.mtl").write_text("".join("newmtl %s\nKd %g %g %g\n" % (name, *rgb) for name, rgb in COLOURS.items()))
