#!/usr/bin/env python3
"""Writes the fixtures beside this script with OpenVDB itself. Needs pyopenvdb.

The tests know each value from its formula: ramp(x, y, z) = x + 10 y + 100 z, for x, y and z from -3 to 4.
"""
import itertools
from pathlib import Path

import pyopenvdb as vdb

HERE = Path(__file__).resolve().parent


def filled(grid, name, value, low=-3, high=4):
    grid.name = name
    accessor = grid.getAccessor()
    for x, y, z in itertools.product(range(low, high + 1), repeat=3):
        accessor.setValueOn((x, y, z), value(x, y, z))
    return grid


def ramp(x, y, z):
    return x + 10 * y + 100 * z


def write(name, *grids):
    vdb.write(str(HERE / name), grids=list(grids), metadata={"creator": "make.py"})


density = filled(vdb.FloatGrid(), "density", ramp)
density.gridClass = vdb.GridClass.FOG_VOLUME
density.transform = vdb.createLinearTransform([[0.5, 0, 0, 0], [0, 0.5, 0, 0], [0, 0, 0.5, 0], [1, 2, 3, 1]])
density["artist"] = "Zoë"
density["frame"] = 12
write("ramp.vdb", density)

# A pickled grid is a stream, which has no offsets.
(HERE / "streamed.vdb").write_bytes(density.__getstate__()[1])

halved = filled(vdb.Vec3SGrid(), "halvedVectors", lambda x, y, z: (x / 4, y, ramp(x, y, z)), 0, 4)
halved.saveFloatAsHalf = True
halved.transform = vdb.createLinearTransform([[0, 2, 0, 0], [-2, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 1]])
tiled = vdb.FloatGrid(background=7)
tiled.name = "tiled"
tiled.fill((0, 0, 0), (135, 127, 127), 2, active=True)
tiled.transform = vdb.createFrustumTransform((0, 0, 0), (10, 10, 20), taper=0.5, depth=4, voxelSize=3)
instance = tiled.copy()
instance.transform = vdb.createLinearTransform(voxelSize=2)
write("mixed.vdb", halved, filled(vdb.BoolGrid(), "odd", lambda x, y, z: x % 2 == 1, 0, 3), tiled, instance)

ball = vdb.createLevelSetSphere(radius=3, center=(8, 8, 8), voxelSize=0.25, halfWidth=2)
ball.name = "ball"
ball.saveFloatAsHalf = True
write("ball.vdb", ball)
