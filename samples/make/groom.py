#!/usr/bin/env python3
"""Writes groom.obj, a bust whose wavy bob is OBJ lines, and tuft.hair, a dyed curl in cyHair. Needs numpy."""
import struct
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parent.parent
LIBRARY = """\
newmtl clay
Kd 0.80 0.76 0.72
Ks 0.1 0.1 0.1
Ns 30

newmtl auburn
Kd 0.55 0.24 0.11

newmtl chestnut
Kd 0.40 0.16 0.07

newmtl umber
Kd 0.26 0.10 0.05

newmtl copper
Kd 0.72 0.38 0.18
"""
SKULL = np.array([7.6, 9.6, 9.2])  # radii in centimetres, around the origin; the face looks along +z
STAND = np.array([0, 25, 0])  # puts the foot on the ground
# The bust as rings from crown to foot: height, half width, half depth, and the centre's z.
RINGS = [(y, *(SKULL[[0, 2]] * np.sqrt(1 - (y / SKULL[1]) ** 2)), 0) for y in (9.58, 9.1, 8, 6, 3.5, 0)] + [
    (-3, 7.3, 8.7, 0.3), (-6, 6.6, 7.7, 1), (-8.5, 5.6, 6.8, 1.5), (-10.3, 4.7, 6.1, 1.6), (-11.3, 4.2, 4.7, -0.3),
    (-14, 4.1, 4.2, -1.2), (-17, 4.9, 4.6, -1.6), (-19.5, 9, 5.8, -1.7), (-22, 14, 6.8, -1.5), (-25, 15.5, 7.4, -1.2)]


def bust(rows=44, columns=48):
    key = np.array(RINGS)
    steps = np.linspace(0, len(key) - 1, rows)
    rings = np.stack([np.interp(steps, np.arange(len(key)), column) for column in key.T], 1)
    rings[1:-1] = (rings[:-2] + 2 * rings[1:-1] + rings[2:]) / 4
    turn = np.linspace(-np.pi, np.pi, columns, endpoint=False)
    turn -= 0.55 * np.sin(turn)  # more columns on the face
    y, width, depth, centre = rings.T[:, :, None]
    x, z = width * np.sin(turn), centre + depth * np.cos(turn)

    def bump(at_x, at_y, wide, tall):
        return np.exp(-((np.abs(x) - at_x) / wide) ** 2 - ((y - at_y) / tall) ** 2) * (np.cos(turn) > 0)

    z = z + 1.9 * bump(0, -3.4, 1.1, 1.3) + 0.8 * bump(0, -1.2, 0.8, 1.8) - 0.9 * bump(3, -0.4, 1.7, 1.1)
    z = z + 0.55 * bump(0, -6.6, 1.9, 0.7) + 0.6 * bump(0, -9.6, 2, 1.1)
    points = np.stack([x, y + 0 * x, z], 2).reshape(-1, 3)
    faces = [[r * columns + c, (r + 1) * columns + c, (r + 1) * columns + (c + 1) % columns,
              r * columns + (c + 1) % columns] for r in range(rows - 1) for c in range(columns)]
    return points, faces, [list(range(columns)), list(range(rows * columns - 1, (rows - 1) * columns - 1, -1))]


def comb(root, random, points=12):
    """Grows one strand away from a side parting; it falls, and slides over the skull."""
    side = 1 if root[0] > 0.2 else -1
    lift, end = random.uniform(1.03, 1.13), random.normal(-12.5, 0.7)
    path = [root * SKULL]
    while path[-1][1] > end:
        x, y, z = at = path[-1]
        over_face = np.clip(z / 4, 0, 1) * np.clip((8 - abs(x)) / 2.5, 0, 1)
        way = np.array([side * (0.7 * max(y, 0) / 9 + 2.2 * over_face), -0.6, -0.08 - 0.5 * np.clip(-z / 5, 0, 1) * (y > 2)])
        at = at + 0.3 * way / np.linalg.norm(way)
        reach = np.linalg.norm(at / SKULL)
        path.append(at * max(1, min(lift, 1 + 0.02 * len(path)) / reach))
    path = np.array(path)
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    strand = np.stack([np.interp(np.linspace(0, along[-1], points), along, column) for column in path.T], 1)
    fall = np.clip(-strand[:, 1:2] / 12, 0, 1)
    angle = np.arctan2(strand[-1, 0], strand[-1, 2])
    wave = 0.09 * fall * np.sin(0.6 * strand[:, 1:2] + 1.5 * np.sin(5 * angle)) + 0.06 * np.sin(np.pi * fall)
    return strand * (1 + wave * [1, 0, 1]) + fall * random.normal(0, 0.15, 3)


def grows_hair(direction, margin=0):
    return direction[1] > margin + 0.12 + 0.5 * direction[2]


def vertices(points):
    return ["v %.2f %.2f %.2f" % tuple(point + STAND) for point in points]


def write_groom(random, strands_per_tone=400):
    points, faces, (crown, foot) = bust()
    scalp = [face for face in faces if all(grows_hair(points[i] / SKULL, 0.1) for i in face)]
    skin = [face for face in faces if face not in scalp]
    lines = ["# A bust with hair as lines, in centimetres", "mtllib groom.mtl", "o head"] + vertices(points)
    for state, polygons in ((["usemtl clay", "s off"], [foot]), (["s 1"], skin), (["usemtl umber"], scalp + [crown])):
        lines += state + ["f " + " ".join(str(i + 1) for i in polygon) for polygon in polygons]
    lines.append("o hair")
    written = len(points)
    for tone in ("auburn", "chestnut", "umber", "copper"):
        lines.append("usemtl " + tone)
        roots = random.normal(size=(5 * strands_per_tone, 3))
        roots /= np.linalg.norm(roots, axis=1, keepdims=True)
        for root in list(filter(grows_hair, roots))[:strands_per_tone]:
            strand = comb(root, random)
            lines += vertices(strand)
            lines.append("l " + " ".join(str(written + i + 1) for i in range(len(strand))))
            written += len(strand)
    (FOLDER / "groom.obj").write_text("\n".join(lines) + "\n", newline="\n")
    (FOLDER / "groom.mtl").write_text(LIBRARY, newline="\n")


def write_tuft(random, strands=100, points=28):
    t = np.linspace(0, 1, points) * random.uniform(0.75, 1, (strands, 1))
    spread = random.normal(0, 0.22, (2, strands, 1)) * (1 + t)
    coil = 1.3 * np.sqrt(t)
    xyz = np.stack([coil * np.cos(14 * t) + spread[0], coil * np.sin(14 * t) + spread[1], -12 * t], 2)
    colours = np.array([0.35, 0.16, 0.4]) + t[..., None] * [0.6, 0.35, 0.05]
    header = struct.pack("<4s4I5f88s", b"HAIR", strands, strands * points, 2 | 4 | 16, points - 1, 0.04, 0, 1, 1, 1,
                         b"A dyed curl")
    arrays = (xyz, 0.06 - 0.045 * t, colours)
    (FOLDER / "tuft.hair").write_bytes(header + b"".join(array.astype("<f4").tobytes() for array in arrays))


write_groom(np.random.default_rng(5))
write_tuft(np.random.default_rng(8))
