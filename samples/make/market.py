#!/usr/bin/env python3
"""Writes market.usda and its layers in market/: sublayers, references, a payload, variants, a class and instances.

Needs OpenUSD's Python module, for the one layer that is a crate.
"""
import math
import textwrap
from pathlib import Path

from pxr import Sdf

FOLDER = Path(__file__).resolve().parent.parent
UNITS = 'metersPerUnit = 1\nupAxis = "Y"'


def block(head, *lines, brackets="{}"):
    return f"{head}{brackets[0]}\n" + textwrap.indent("\n".join(lines), "    ") + f"\n{brackets[1]}"


def prim(head, *lines, meta=()):
    return block((block(head + " ", *meta, brackets="()") if meta else head) + "\n", *lines)


def layer(meta, *prims):
    return "#usda 1.0\n" + block("", *meta, UNITS, brackets="()") + "\n\n" + "\n\n".join(prims) + "\n"


def tuples(rows):
    return "[" + ", ".join("(" + ", ".join(f"{round(x, 4) + 0:g}" for x in row) + ")" for row in rows) + "]"


def placed(x, y, z, turn=0):
    return (f"double3 xformOp:translate = ({x:g}, {y:g}, {z:g})\nfloat xformOp:rotateY = {turn}\n"
            'uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:rotateY"]')


def mesh(name, parts, look, *more):
    points, faces = [], []
    for part_points, part_faces in parts:
        faces += [[len(points) + i for i in face] for face in part_faces]
        points += part_points
    return prim(f'def Mesh "{name}"',
                f"float3[] extent = {tuples([map(min, *points), map(max, *points)])}",
                f"int[] faceVertexCounts = {[len(face) for face in faces]}",
                f"int[] faceVertexIndices = {[i for face in faces for i in face]}",
                f"point3f[] points = {tuples(points)}",
                'uniform token subdivisionScheme = "none"',
                f"rel material:binding = <{look}>", *more, meta=['prepend apiSchemas = ["MaterialBindingAPI"]'])


def box(low, high):
    points = [(x, y, z) for z in (low[2], high[2]) for y in (low[1], high[1]) for x in (low[0], high[0])]
    return points, [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]]


def lathe(profile, at=(0, 0, 0), lying=False, sides=16):
    """Turns (radius, height) pairs about Y, or about Z if it is lying."""
    points = [(r * math.cos(math.tau * i / sides), h, -r * math.sin(math.tau * i / sides))
              for r, h in profile for i in range(sides)]
    points = [tuple(a + b for a, b in zip(at, (x, -z, y) if lying else (x, y, z))) for x, y, z in points]
    faces = [[s + i, s + (i + 1) % sides, s + sides + (i + 1) % sides, s + sides + i]
             for s in range(0, len(points) - sides, sides) for i in range(sides)]
    return points, faces + [list(range(sides))[::-1], list(range(len(points) - sides, len(points)))]


def material(owner, name, color):
    return prim(f'def Material "{name}"',
                f"token outputs:surface.connect = </{owner}/Looks/{name}/Surface.outputs:surface>",
                prim('def Shader "Surface"', 'uniform token info:id = "UsdPreviewSurface"',
                     f"color3f inputs:diffuseColor = {color}", "token outputs:surface"))


def recolored(name, color):
    return prim('over "Looks"', prim(f'over "{name}"', prim('over "Surface"', f"color3f inputs:diffuseColor = {color}")))


def variants(name, **bodies):
    return block(f'variantSet "{name}" = ', *(block(f'"{key}" ', body) for key, body in bodies.items()))


def goods(name, profile, color):
    spots = [(x * 0.3, 1.005, z * 0.28) for x in range(-2, 3) for z in range(-1, 2)]
    return mesh(name, [lathe(profile, spot, sides=10) for spot in spots], "/Cart/Looks/Goods") + "\n" + recolored("Goods", color)


def stripes(first):
    return [box((x * 0.25, 2.1, -0.7), (x * 0.25 + 0.245, 2.16, 0.7)) for x in range(first, 4, 2)]


ball = [(0.12 * math.sin(math.pi * i / 7), 0.11 - 0.12 * math.cos(math.pi * i / 7)) for i in range(1, 7)]
jug = [(0.06, 0), (0.11, 0.1), (0.11, 0.18), (0.04, 0.3), (0.06, 0.38)]
wheel = [(0.36, -0.04), (0.4, -0.02), (0.4, 0.02), (0.36, 0.04)]
poles = [box((x - 0.025, 1.005, z - 0.025), (x + 0.025, 2.095, z + 0.025)) for x in (-0.85, 0.85) for z in (-0.45, 0.45)]

GEOMETRY = layer(['defaultPrim = "Cart"'], prim(
    'def Xform "Cart"',
    mesh("Body", [box((-0.9, 0.4, -0.5), (0.9, 1, 0.5))], "/Cart/Looks/Paint"),
    mesh("Frame", poles + [lathe(wheel, (x, 0.4, z), True) for x in (-0.5, 0.5) for z in (-0.56, 0.56)], "/Cart/Looks/Wood"),
    mesh("Stripes", stripes(-4), "/Cart/Looks/Paint"),
    mesh("Canvas", stripes(-3), "/Cart/Looks/Canvas"),
    mesh("Clearance", [box((-1.1, 0.01, -0.8), (1.1, 2.3, 0.8))], "/Cart/Looks/Canvas", 'uniform token purpose = "guide"'),
    prim('def Scope "Looks"', material("Cart", "Paint", (0.5, 0.5, 0.5)), material("Cart", "Goods", (0.5, 0.5, 0.5)),
         material("Cart", "Wood", (0.25, 0.13, 0.06)), material("Cart", "Canvas", (0.9, 0.87, 0.78)))))

TEXTS = {
    "market/cart.usda": layer(['defaultPrim = "Cart"'], prim(
        'def Xform "Cart"',
        variants("paint", blue=recolored("Paint", (0.04, 0.18, 0.55)), green=recolored("Paint", (0.05, 0.33, 0.12)),
                 red=recolored("Paint", (0.6, 0.04, 0.03))),
        variants("goods", jugs=goods("Jugs", jug, (0.55, 0.24, 0.12)), oranges=goods("Oranges", ball, (0.95, 0.35, 0.02))),
        meta=['kind = "component"', "prepend payload = @./cart-geometry.usdc@", 'prepend variantSets = ["paint", "goods"]',
              block("variants = ", 'string goods = "oranges"', 'string paint = "green"')])),
    "market/lamp.usda": layer(['defaultPrim = "Lamp"'], 'class "_Lamp"\n{\n}', prim(
        'def Xform "Lamp"',
        mesh("Post", [lathe([(0.16, 0), (0.14, 0.4), (0.06, 0.55), (0.04, 2.6), (0.12, 2.7)]),
                      lathe([(0.28, 3.11), (0.02, 3.3)])], "/Lamp/Looks/Iron"),
        mesh("Glass", [lathe([(0.11, 2.705), (0.21, 3.105)])], "/Lamp/Looks/Glass"),
        prim('def Scope "Looks"', material("Lamp", "Iron", (0.03, 0.035, 0.04)), material("Lamp", "Glass", (0.9, 0.9, 0.9))),
        meta=['kind = "component"', "prepend inherits = </_Lamp>"])),
    "market/layout.usda": layer([], prim(
        'def Xform "Market"',
        mesh("Square", [box((-4, -0.15, -2.5), (4, -0.001, 2.5))], "/Market/Looks/Stone"),
        prim('def "Fruit"', placed(-1.6, 0, 0.6, 15), meta=["prepend references = @./cart.usda@"]),
        prim('def "Pottery"', placed(1.7, 0, 0.2, -20),
             meta=["prepend references = @./cart.usda@", block("variants = ", 'string goods = "jugs"', 'string paint = "blue"')]),
        *(prim(f'def "Lamp{i + 1}"', placed(3.3 * (i - 1), 0, -1.9), meta=["instanceable = true", "prepend references = @./lamp.usda@"])
          for i in range(3)),
        prim('def Scope "Looks"', material("Market", "Stone", (0.36, 0.34, 0.31))),
        meta=['kind = "assembly"'])),
    "market.usda": layer(
        ['defaultPrim = "Market"', "startTimeCode = 0", "endTimeCode = 48", "timeCodesPerSecond = 24",
         "subLayers = [@./market/layout.usda@]"],
        prim('class "_Lamp"', recolored("Glass", (1, 0.75, 0.3))),
        prim('over "Market"', prim(
            'over "Fruit"', block("double3 xformOp:translate.timeSamples = ", "0: (-1.6, 0, 0.6),", "48: (-2.6, 0, 0.87),"),
            meta=[block("variants = ", 'string paint = "red"')]))),
}

(FOLDER / "market").mkdir(exist_ok=True)
for name, text in TEXTS.items():
    (FOLDER / name).write_text(text)
crate = Sdf.Layer.CreateAnonymous(".usda")
crate.ImportFromString(GEOMETRY)
crate.Export(str(FOLDER / "market/cart-geometry.usdc"))
