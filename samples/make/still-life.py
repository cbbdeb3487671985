#!/usr/bin/env python3
"""Writes still-life.obj, its library and its two textures. Needs numpy and Pillow."""
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).resolve().parent.parent
LIBRARY = """\
newmtl oak
Kd 1 1 1
Ks 0.08 0.08 0.08
Ns 20
map_Kd textures/oak.png

newmtl delft
Kd 1 1 1
Ks 0.5 0.5 0.5
Ns 120
map_Kd textures/delft.png

newmtl celadon
Kd 0.42 0.68 0.64
Ks 0.4 0.4 0.4
Ns 90

newmtl orange
Kd 0.96 0.52 0.1
Ks 0.15 0.15 0.15
Ns 30

newmtl pear
Kd 1 1 1
Ks 0.1 0.1 0.1
Ns 20

newmtl green glass
Kd 0.2 0.6 0.35
Ks 0.9 0.9 0.9
Ns 200
Ni 1.5
d 0.55

newmtl cloth cover
Kd 0.62 0.16 0.17

newmtl paper
Kd 0.94 0.91 0.82

newmtl brass
Kd 0.88 0.68 0.24
Ks 0.7 0.6 0.3
Ns 60
Pm 1
Pr 0.3

newmtl stem
Kd 0.45 0.55 0.25

newmtl petal
Kd 0.95 0.8 0.25
"""


class Obj:
    def __init__(self):
        self.lines = ["# A still life: textures, vertex colours, glass, a concave polygon and lines.", "mtllib still-life.mtl"]
        self.counts = {"v": 0, "vt": 0, "vn": 0}

    def rows(self, keyword, rows):
        """Writes the rows and returns the file's number for the first."""
        self.lines += [keyword + "".join(f" {round(float(x), 4) + 0:g}" for x in row) for row in rows]
        self.counts[keyword] += len(rows)
        return self.counts[keyword] - len(rows) + 1

    def start(self, name, material, smooth):
        self.lines += [f"o {name}", f"usemtl {material}", "s 1" if smooth else "s off"]

    def lathe(self, name, material, profile, at, sides=32, textured=False, colour=None):
        """Turns a profile of (radius, height) about the Y axis. A radius of 0 is a pole."""
        self.start(name, material, True)
        angles = np.arange(sides) * 2 * np.pi / sides
        rings = []
        for radius, height in profile:
            points = [(radius * np.cos(a), height, -radius * np.sin(a)) for a in angles[:sides if radius > 1e-6 else 1]]
            first = self.rows("v", [(*np.add(p, at), *(colour(p) if colour else ())) for p in points])
            rings.append([first + k % len(points) for k in range(sides + 1)])
        along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(profile, axis=0), axis=1))]
        uv = self.rows("vt", [(k / sides, v / along[-1]) for v in along for k in range(sides + 1)]) if textured else 0
        for j in range(len(rings) - 1):
            for k in range(sides):
                corners = {rings[b][a]: uv + b * (sides + 1) + a for a, b in ((k, j), (k + 1, j), (k + 1, j + 1), (k, j + 1))}
                self.lines.append("f " + " ".join(f"{v}/{t}" if textured else str(v) for v, t in corners.items()))

    def prism(self, name, material, outline, bottom, top, uv_scale=None):
        """Extrudes an outline of (x, z) that runs counter-clockwise when seen from above."""
        self.start(name, material, False)
        n = len(outline)
        points = np.array([(x, y, z) for y in (bottom, top) for x, z in outline])
        first = self.rows("v", points)
        faces = [list(range(n))[::-1], list(range(n, 2 * n))] + [[k, (k + 1) % n, (k + 1) % n + n, k + n] for k in range(n)]
        for face in faces:
            corners = points[face]
            normal = np.cross(corners, np.roll(corners, -1, 0)).sum(0)
            normal /= np.linalg.norm(normal)
            vn = self.rows("vn", [normal])
            across = np.array([1, 0, 0]) if abs(normal[1]) > 0.5 else np.cross((0, 1, 0), normal)
            vt = self.rows("vt", np.c_[corners @ across, corners @ np.cross(normal, across)] * uv_scale + 0.5) if uv_scale else None
            self.lines.append("f " + " ".join(f"{first + v}/{vt + i if vt else ''}/{vn}" for i, v in enumerate(face)))


def curve(points, steps=3):
    """A Catmull-Rom spline through the points."""
    p = np.array([points[0], *points, points[-1]], float)
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    return np.array([[1, t, t * t, t ** 3] @ basis @ p[i:i + 4] for i in range(len(points) - 1) for t in np.arange(steps) / steps] + [p[-1]])


def rectangle(width, depth, at=(0, 0), turn=0.0):
    c, s = np.cos(turn), np.sin(turn)
    return [(at[0] + c * x * width / 2 + s * z * depth / 2, at[1] - s * x * width / 2 + c * z * depth / 2) for x, z in ((-1, 1), (1, 1), (1, -1), (-1, -1))]


def ball(radius, rings=12):
    return np.array([(radius * np.sin(t), radius * (1 - np.cos(t))) for t in np.linspace(0, np.pi, rings + 1)])


def textures():
    (FOLDER / "textures").mkdir(exist_ok=True)
    v, u = np.mgrid[:512, :512] / 512
    grain = np.sin(2 * np.pi * (26 * v + 0.7 * np.sin(2 * np.pi * u + 9 * v) + 0.25 * np.sin(6 * np.pi * u + 23 * v)))
    plank = np.array([0.0, 0.06, -0.04, 0.03, -0.02, 0.05])[(v * 6).astype(int)]
    shade = 0.92 + 0.045 * grain + plank - 0.3 * (v * 6 % 1 < 0.02)
    Image.fromarray((shade[..., None] * (190, 142, 96)).astype("uint8")).quantize(32).save(FOLDER / "textures/oak.png", optimize=True)

    v, u = np.mgrid[:1024, :1024] / 1024
    v = 1 - v
    x, y = (u * 8 % 1 - 0.5), (v - 0.4) * 6
    flower = (np.hypot(x, y) < 0.3 + 0.11 * np.cos(6 * np.arctan2(y, x))) & (np.hypot(x, y) > 0.08)
    waves = sum(abs(v - level - 0.012 * np.sin(32 * np.pi * u)) < 0.006 for level in (0.265, 0.535))
    bands = sum(abs(v - level) < width for level, width in ((0.17, 0.03), (0.225, 0.005), (0.575, 0.005), (0.63, 0.022), (0.86, 0.02)))
    pixels = np.where((flower + waves + bands)[..., None] > 0, (36, 72, 150), (240, 240, 234)).astype("uint8")
    Image.fromarray(pixels).resize((512, 512), Image.LANCZOS).quantize(16).save(FOLDER / "textures/delft.png", optimize=True)


def pear_colour(point):
    blush = np.clip(0.35 + 2.4 * point[0] - 1.2 * (point[1] - 0.2), 0, 1) ** 2
    return np.round(np.array((0.7, 0.78, 0.22)) * (1 - blush) + np.array((0.86, 0.3, 0.16)) * blush, 3)


def main():
    obj = Obj()
    obj.prism("table", "oak", rectangle(4.2, 2.8), -0.14, 0, 1 / 4.3)
    vase = curve([(0, 0.002), (0.26, 0.012), (0.42, 0.3), (0.53, 0.72), (0.42, 1.08), (0.2, 1.34), (0.19, 1.55), (0.27, 1.7), (0.22, 1.69), (0.14, 1.48), (0, 1.4)])
    obj.lathe("vase", "delft", vase, (-0.35, 0, -0.55), 40, textured=True)
    bowl = curve([(0, 0.002), (0.3, 0.012), (0.56, 0.14), (0.74, 0.38), (0.7, 0.39), (0.52, 0.18), (0.28, 0.08), (0, 0.07)])
    obj.lathe("bowl", "celadon", bowl, (1.05, 0, 0.3), 40)
    for k, place in enumerate([(0.78, 0.12, 0.38), (1.25, 0.12, 0.5), (1.12, 0.12, 0.02), (1.05, 0.5, 0.3)]):
        obj.lathe(f"orange {k + 1}", "orange", ball(0.235), place, 20)
    pear = curve([(0, 0.02), (0.14, 0.012), (0.24, 0.17), (0.2, 0.35), (0.11, 0.5), (0.07, 0.62), (0, 0.65)])
    obj.lathe("pear", "pear", pear, (0.1, 0, 0.8), 24, colour=pear_colour)
    bottle = curve([(0, 0.04), (0.2, 0.008), (0.25, 0.1), (0.25, 0.5), (0.245, 0.85), (0.1, 1.12), (0.075, 1.3), (0.075, 1.45), (0.095, 1.5), (0.05, 1.52), (0, 1.52)], 2)
    obj.lathe("bottle", "green glass", bottle, (0.75, 0, -0.85), 28)
    for name, material, grow, bottom, top in [("book back", "cloth cover", 0.05, 0.002, 0.03), ("book pages", "paper", 0, 0.031, 0.2), ("book front", "cloth cover", 0.05, 0.201, 0.23)]:
        obj.prism(name, material, rectangle(0.85 + grow, 1.15 + grow, (-1.25, 0.5), 0.35), bottom, top)
    star = [(-1.25 + r * np.cos(a), 0.5 - r * np.sin(a)) for r, a in zip([0.3, 0.13] * 5, np.arange(10) * np.pi / 5)]
    obj.prism("star", "brass", star, 0.231, 0.28)

    tips = [(-0.85, 2.3, -0.5), (-0.4, 2.5, -0.7), (0.05, 2.25, -0.4), (-0.45, 2.15, -0.2)]
    obj.lines += ["o stems", "usemtl stem"]
    for tip in tips:
        stem = curve([(-0.35, 1.42, -0.55), (-0.35 + (tip[0] + 0.35) * 0.3, 1.85, -0.55 + (tip[2] + 0.55) * 0.3), tip], 6)
        first = obj.rows("v", stem)
        obj.lines.append("l " + " ".join(str(first + k) for k in range(len(stem))))
    for k, tip in enumerate(tips):
        obj.lathe(f"blossom {k + 1}", "petal", ball(0.075, 6), np.add(tip, (0, -0.01, 0)), 10)

    (FOLDER / "still-life.obj").write_text("\n".join(obj.lines) + "\n")
    (FOLDER / "still-life.mtl").write_text(LIBRARY)
    textures()


if __name__ == "__main__":
    main()
