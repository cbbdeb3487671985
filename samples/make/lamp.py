#!/usr/bin/env python3
"""Writes lamp.fbx: a desk lamp in centimetres whose parts turn about pivots, with two takes."""
import itertools
import math
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
TICKS, SIDES, EASED = 46186158000, 16, 0x408
ids, objects, links = itertools.count(1), [], []


def array(name, values):
    return f"{name}: *{len(values)} {{\n\t\t\ta: {','.join(str(round(v, 3) + 0) for v in values)}\n\t\t}}"


def add(kind, name, subclass, properties=(), *records, to=(), prefix=None):
    number = next(ids)
    stated = "".join(f'\t\t\tP: "{key}", "{of}", "", "A",{",".join(map(str, values))}\n' for key, of, *values in properties)
    parts = ([f"Properties70:  {{\n{stated}\t\t}}"] if stated else []) + list(records)
    objects.append(f'\t{kind}: {number}, "{prefix or kind}::{name}", "{subclass}" {{\n' + "".join(f"\t\t{part}\n" for part in parts) + "\t}\n")
    for owner in to:
        links.append(f'\tC: "OP",{number},{owner[0]}, "{owner[1]}"\n' if isinstance(owner, tuple) else f'\tC: "OO",{number},{owner}\n')
    return number


def layer(kind, mapping, name, values):
    lines = [f'MappingInformationType: "{mapping}"', 'ReferenceInformationType: "Direct"', array(name, values).replace("\n", "\n\t")]
    return f"LayerElement{kind}: 0 {{\n" + "".join(f"\t\t\t{line}\n" for line in lines) + "\t\t}"


def part(name, parent, pivot, turn, profile):
    """A solid turned about the y axis from pairs of radius and height, smooth around and sharp along."""
    model = add("Model", name, "Mesh", [("RotationActive", "bool", 1), ("InheritType", "enum", 1), ("RotationPivot", "Vector3D", 0, pivot, 0),
                                        ("Lcl Rotation", "Lcl Rotation", 0, 0, turn)], to=[parent])
    around = [(math.cos(2 * math.pi * i / SIDES), -math.sin(2 * math.pi * i / SIDES)) for i in range(SIDES)]
    points, rings, corners, normals, groups = [], [], [], [], []
    for radius, y in profile:
        rings.append([len(points) // 3 + (i if radius else 0) for i in range(SIDES)])
        points += [c for x, z in (around if radius else [(0, 0)]) for c in (radius * x, y, radius * z)]
    for band, ((r0, y0), (r1, y1)) in enumerate(zip(profile, profile[1:])):
        out, up = (v / math.hypot(y1 - y0, r1 - r0) for v in (y1 - y0, r0 - r1))
        for i, j in ((i, (i + 1) % SIDES) for i in range(SIDES)):
            face = {rings[band + ring][side]: side for ring, side in ((0, i), (0, j), (1, j), (1, i))}
            corners += [*list(face)[:-1], ~list(face)[-1]]
            normals += [c for side in face.values() for c in (out * around[side][0], up, out * around[side][1])]
            groups.append(1 << band)
    add("Geometry", name, "Mesh", (), array("Vertices", points), array("PolygonVertexIndex", corners),
        layer("Normal", "ByPolygonVertex", "Normals", normals), layer("Smoothing", "ByPolygon", "Smoothing", groups), to=[model])
    return model


def take(name, *curves):
    stack = add("AnimationStack", name, "", [("LocalStop", "KTime", 3 * TICKS)], prefix="AnimStack")
    base = add("AnimationLayer", "Base", "", to=[stack], prefix="AnimLayer")
    for model, axis, angles in curves:
        node = add("AnimationCurveNode", "R", "", to=[base, (model, "Lcl Rotation")], prefix="AnimCurveNode")
        add("AnimationCurve", "", "", (), array("KeyTime", [second * TICKS for second in range(4)]), array("KeyValueFloat", angles),
            array("KeyAttrFlags", [EASED]), array("KeyAttrDataFloat", [0] * 4), array("KeyAttrRefCount", [4]),
            to=[(node, f"d|{axis}")], prefix="AnimCurve")


foot = part("foot", 0, 0, 0, [(0, 0), (9, 0), (9, 1.2), (2, 2.5), (0, 2.5)])
lower = part("lower_arm", foot, 2.5, 25, [(0, 2), (0.8, 2), (0.8, 22), (1.6, 23), (1.6, 25), (0, 26)])
upper = part("upper_arm", lower, 24, -80, [(0, 24), (0.7, 24), (0.7, 44), (0, 44)])
shade = part("shade", upper, 44, -75, [(0, 41), (2.5, 42), (3, 47), (8, 55), (7.6, 55), (2.6, 47.3), (0, 47.3)])
add("Material", "enamel", "", [("DiffuseColor", "Color", 0.1, 0.4, 0.45)], 'ShadingModel: "phong"', to=[foot, shade])
add("Material", "brass", "", [("DiffuseColor", "Color", 0.75, 0.55, 0.2)], 'ShadingModel: "phong"', to=[lower, upper])
take("nod", (upper, "Z", [-80, -55, -100, -80]), (shade, "Z", [-75, -30, -70, -75]))
take("look_round", (foot, "Y", [0, 70, -70, 0]), (shade, "Z", [-75, -35, -35, -75]))
(HERE / "lamp.fbx").write_text("; FBX 7.4.0 project file\nFBXHeaderExtension:  {\n\tFBXVersion: 7400\n}\n"
                               f"Objects:  {{\n{''.join(objects)}}}\nConnections:  {{\n{''.join(links)}}}\n")
