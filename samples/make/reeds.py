#!/usr/bin/env python3
"""Writes reeds.abc: tapered curves on a mound that sway for two seconds, as an Alembic cache in the Ogawa container."""
import hashlib
import math
import random
import struct
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
DATA, PODS, FRAMES, POINTS = 1 << 63, {"B": 1, "i": 6, "f": 10, "d": 11}, 13, 6
out = bytearray(b"Ogawa\xff\0\1" + bytes(8))


def put(payload, count):
    out.extend(struct.pack("<Q", count) + payload)
    return len(out) - len(payload) - 8


def data(payload):
    return DATA | put(payload, len(payload))


def group(links):
    return put(struct.pack(f"<{len(links)}Q", *links), len(links))


def text(words):
    return struct.pack("<I", len(words)) + words.encode()


def values(name, code, extent, samples, metadata="", scalar=False):
    """A property as its group and its header. Readers share samples by their hash."""
    packed = [struct.pack(f"<{len(sample)}{code}", *sample) for sample in samples]
    links = [link for each in packed for link in [data(hashlib.md5(each).digest() + each)] + [DATA] * (not scalar)]
    bits = (1 if scalar else 2) | 2 << 2 | PODS[code] << 4 | 3 << 8 | extent << 12 | 255 << 20
    return group(links), struct.pack("<5I", bits, len(samples), len(samples) > 1, len(samples) - 1, 1) + text(name) + text(metadata)


def members(properties):
    return group([link for link, _ in properties] + [data(b"".join(header for _, header in properties))])


def geometry(name, schema, frames, *rest):
    boxes = [[end(frame[axis::3]) for end in (min, max) for axis in range(3)] for frame in frames]
    properties = [values(".selfBnds", "d", 6, boxes, "interpretation=box", scalar=True),
                  values("P", "f", 3, frames, "geoScope=vtx;interpretation=point"), *rest]
    stated = f"schema=AbcGeom_{schema};schemaBaseType=AbcGeom_GeomBase_v1"
    geom = members(properties), struct.pack("<I", 2 << 2 | 255 << 20) + text(".geom") + text(stated)
    return group([members([geom]), data(bytes(32))]), text(name) + b"\xff" + text(f"{stated};schemaObjTitle=AbcGeom_{schema}:.geom")


def sway(x, z, height, frame):
    lean = 0.18 + 0.14 * math.sin(2 * math.pi * frame / (FRAMES - 1) - 3 * x)
    shares = [i / (POINTS - 1) for i in range(POINTS)]
    return [c for s in shares for c in (x + (lean + 0.6 * x) * s * s, 0.06 + height * s, z + 0.6 * z * s * s)]


chance = random.Random(1)
reeds = [(0.03 * i**0.5 * math.cos(2.4 * i), 0.03 * i**0.5 * math.sin(2.4 * i), chance.uniform(0.5, 0.9)) for i in range(90)]
mound = [c for r, y in ((0.33, 0.06), (0.45, 0)) for i in range(16) for c in (r * math.cos(i * math.pi / 8), y, r * math.sin(i * math.pi / 8))]
faces = [list(range(16))] + [[i, i + 16, (i + 1) % 16 + 16, (i + 1) % 16] for i in range(16)]
objects = [
    geometry("mound", "PolyMesh_v1", [mound], values(".faceIndices", "i", 1, [sum(faces, [])]),
             values(".faceCounts", "i", 1, [[len(face) for face in faces]])),
    geometry("reeds", "Curve_v2",
             [[c for reed in reeds for c in sway(*reed, frame)] for frame in range(FRAMES)],
             values("nVertices", "i", 1, [[POINTS] * len(reeds)]),
             values("curveBasisAndType", "B", 4, [[1, 0, 0, 0]], scalar=True),
             values("width", "f", 1, [[0.014 - 0.0024 * i for i in range(POINTS)] * len(reeds)], "geoScope=vtx")),
]
top = group([members([])] + [link for link, _ in objects] + [data(b"".join(header for _, header in objects) + bytes(32))])
samplings = struct.pack("<IdId", 1, 1, 1, 0) + struct.pack("<IdId", FRAMES, 2 / (FRAMES - 1), 1, 0)
root = group([data(struct.pack("<i", 0)), data(struct.pack("<i", 10812)), top, DATA, data(samplings), DATA])
struct.pack_into("<Q", out, 8, root)
(HERE / "reeds.abc").write_bytes(out)
