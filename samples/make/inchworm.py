#!/usr/bin/env python3
"""Writes inchworm.glb: a skinned worm with eight joints, two blend shapes, two clips, a camera and a light. Needs numpy."""
import json
import struct
from pathlib import Path

import numpy as np

JOINTS, RINGS, SIDES, BONE, RADIUS = 8, 57, 16, 0.25, 0.11
LENGTH = JOINTS * BONE
TYPES = {np.dtype("f4"): 5126, np.dtype("u1"): 5121, np.dtype("u2"): 5123}
gltf = {"asset": {"version": "2.0", "generator": "samples/make/inchworm.py"}, "accessors": [], "bufferViews": []}
data = bytearray()


def accessor(values, kind="f4", target=None):
    values = np.asarray(values, kind)
    rows = values.reshape(len(values), -1)
    data.extend(bytes(-len(data) % 4))
    gltf["bufferViews"].append({"buffer": 0, "byteOffset": len(data), "byteLength": values.nbytes} | ({"target": target} if target else {}))
    data.extend(values.tobytes())
    gltf["accessors"].append({
        "bufferView": len(gltf["bufferViews"]) - 1, "componentType": TYPES[values.dtype], "count": len(rows),
        "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[rows.shape[1]], "min": rows.min(0).tolist(), "max": rows.max(0).tolist()})
    return len(gltf["accessors"]) - 1


def vertices(values, kind="f4"):
    return accessor(values, kind, 34962)


def body(swelling):
    """Rings along x, closed by a vertex at each end. `swelling` scales the radius by the share of the length."""
    share = (1 - np.cos(np.linspace(0, np.pi, RINGS + 2)[1:-1])) / 2
    radius = RADIUS * (1 - (2 * share - 1) ** 8) ** 0.5 * (1 + 0.06 * np.cos(share * 24 * np.pi)) * swelling(share)
    turn = np.linspace(0, 2 * np.pi, SIDES, endpoint=False)
    rings = [[s * LENGTH, RADIUS + r * np.cos(a), r * np.sin(a)] for s, r in zip(share, radius) for a in turn]
    return np.array(rings + [[0, RADIUS, 0], [LENGTH, RADIUS, 0]])


def normals(points):
    corners = points[triangles]
    sums = np.zeros_like(points)
    np.add.at(sums, triangles, np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, None])
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def about(axis, angle):
    return [*(np.sin(angle / 2) * np.eye(3)[axis]), np.cos(angle / 2)]


def clip(name, seconds, channels):
    """`channels` maps a node and a path to a function of the phase, from 0 to 1."""
    phases = np.linspace(0, 1, 25)
    times = accessor(phases * seconds)
    outputs = [np.array([value(phase) for phase in phases]) for value in channels.values()]
    return {"name": name,
            "samplers": [{"input": times, "output": accessor(out.ravel() if path == "weights" else out)} for (_, path), out in zip(channels, outputs)],
            "channels": [{"sampler": i, "target": {"node": node, "path": path}} for i, (node, path) in enumerate(channels)]}


def swing(phase):
    return (1 - np.cos(2 * np.pi * phase)) / 2


ring = [(i, (i + 1) % SIDES) for i in range(SIDES)]
last = (RINGS - 1) * SIDES
triangles = np.array(
    [t for r in range(0, last, SIDES) for a, b in ring for t in ([r + a, r + b, r + b + SIDES], [r + a, r + b + SIDES, r + a + SIDES])]
    + [[last + SIDES, b, a] for a, b in ring] + [[last + SIDES + 1, last + a, last + b] for a, b in ring])
rest = body(lambda share: 1)
shapes = {"Full": body(lambda share: 1 + 0.6 * np.exp(-((share - 0.5) / 0.2) ** 2)),
          "Big head": body(lambda share: 1 + 0.7 * np.exp(-((share - 0.93) / 0.08) ** 2))}
along = np.clip(rest[:, 0] / BONE - 0.5, 0, JOINTS - 1)
first = np.minimum(along.astype(int), JOINTS - 2)
weights = np.column_stack([1 - (along - first), along - first, 0 * along, 0 * along]).astype("f4")
joints = np.column_stack([first, first + 1, 0 * first, 0 * first]) * (weights > 0)
stripe = (0.5 + 0.5 * np.cos(rest[:, :1] / LENGTH * 24 * np.pi)) ** 2
colours = np.where(rest[:, :1] > 0.93 * LENGTH, [0.75, 0.22, 0.05], stripe * [0.35, 0.62, 0.06] + (1 - stripe) * [0.08, 0.30, 0.04])
arch = np.diff([0, 0, 0.5, 1.2, 0.7, -0.7, -1.2, -0.5, 0])

gltf["meshes"] = [{"name": "body", "extras": {"targetNames": list(shapes)}, "primitives": [{
    "attributes": {"POSITION": vertices(rest), "NORMAL": vertices(normals(rest)), "COLOR_0": vertices(colours),
                   "JOINTS_0": vertices(joints, "u1"), "WEIGHTS_0": vertices(weights)},
    "targets": [{"POSITION": vertices(points - rest), "NORMAL": vertices(normals(points) - normals(rest))} for points in shapes.values()],
    "indices": accessor(triangles.ravel(), "u2", 34963), "material": 0}]}]
gltf["materials"] = [{"name": "skin", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.5}}]
gltf["nodes"] = [
    {"name": name, "translation": [BONE, 0, 0] if j else [0, RADIUS, 0]} | ({"children": [j + 1]} if j < JOINTS - 1 else {})
    for j, name in enumerate(["tail", *(f"spine {n}" for n in range(1, JOINTS - 1)), "head"])
] + [{"name": "inchworm", "mesh": 0, "skin": 0},
     {"name": "side view", "camera": 0, "translation": [1, 0.9, 2.6], "rotation": about(0, -0.22)},
     {"name": "sun", "translation": [0.3, 1.4, 0.6], "rotation": about(0, -1.0), "extensions": {"KHR_lights_punctual": {"light": 0}}}]
gltf["skins"] = [{"name": "spine", "joints": list(range(JOINTS)),
                  "inverseBindMatrices": accessor([[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -j * BONE, -RADIUS, 0, 1] for j in range(JOINTS)])}]
gltf["animations"] = [
    clip("Arch", 2, {(j, "rotation"): lambda phase, j=j: about(2, arch[j] * swing(phase)) for j in range(1, JOINTS)}),
    clip("Look around", 3, {(5, "rotation"): lambda phase: about(2, 0.8 * swing(phase)),
                            (6, "rotation"): lambda phase: about(1, 0.7 * np.sin(2 * np.pi * phase)),
                            (JOINTS, "weights"): lambda phase: [0, swing(phase)]})]
gltf |= {"scene": 0, "scenes": [{"nodes": [0, JOINTS, JOINTS + 1, JOINTS + 2]}],
         "cameras": [{"type": "perspective", "perspective": {"yfov": 0.6, "aspectRatio": 1.5, "znear": 0.1}}],
         "extensionsUsed": ["KHR_lights_punctual"], "extensions": {"KHR_lights_punctual": {"lights": [{"type": "directional", "intensity": 3}]}}}
data.extend(bytes(-len(data) % 4))
gltf["buffers"] = [{"byteLength": len(data)}]
text = json.dumps(gltf, separators=(",", ":")).encode()
text += b" " * (-len(text) % 4)
(Path(__file__).resolve().parent.parent / "inchworm.glb").write_bytes(
    struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN\0") + data)
