#!/usr/bin/env python3
"""Writes samples/campfire.vdb: tongues of flame under a billowing plume. Needs numpy and pyopenvdb."""
from pathlib import Path

import numpy as np
import pyopenvdb as vdb

VOXEL = 1 / 40
rng = np.random.default_rng(5)
LOW = (-36, 0, -30)
x, y, z = np.meshgrid(*(np.arange(a, b) * VOXEL for a, b in zip(LOW, (48, 116, 30))), indexing="ij")


def noise(frequency, stretch=1.0):
    """Smooth noise of about unit size: waves in random directions, drawn out along y."""
    total = 0
    for _ in range(14):
        k = rng.normal(size=3)
        k *= frequency * rng.uniform(0.7, 1.4) / np.linalg.norm(k)
        total = total + np.sin(k[0] * x + k[1] * y / stretch + k[2] * z + rng.uniform(0, 2 * np.pi))
    return total / np.sqrt(14)


def ramp(value, low, high):
    t = np.clip((value - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def drift(height):
    return 0.07 * height**2


def flames():
    sway = 0.075 * y + 0.01
    u, w = x + sway * noise(11, 1.6) - drift(y), z + sway * noise(11, 1.6)
    flame = np.zeros_like(x)
    tongues = [(0, 0, 0.25, 1.45)] + [
        (0.23 * np.cos(a), 0.23 * np.sin(a), 0.15, rng.uniform(0.6, 1.05)) for a in np.arange(6) * 1.05
    ]
    for at_x, at_z, radius, height in tongues:
        rise = np.clip(y / height, 0, 1)
        width = radius * (1 - rise**1.6) * (0.55 + 0.45 * ramp(y, 0, 0.2)) + 1e-6
        inwards = 1 - 0.35 * rise
        depth = 1 - np.hypot(u - at_x * inwards, w - at_z * inwards) / width
        flame = np.maximum(flame, ramp(depth, 0, 0.75) * (1 - 0.7 * rise))
    return flame * ramp(y, 0, 0.06)


def plume():
    u, v, w = (axis + 0.035 * noise(16) for axis in (x, y, z))
    depth = np.full_like(x, -1)
    for height in np.linspace(1.0, 2.4, 70):
        spread, angle = 0.2 * (height - 0.7) * rng.uniform(0.4, 1), rng.uniform(0, 2 * np.pi)
        radius = rng.uniform(0.05, 0.09) + 0.06 * height
        centre = drift(height) + spread * np.cos(angle), height, spread * np.sin(angle)
        depth = np.maximum(depth, radius - np.sqrt((u - centre[0]) ** 2 + (v - centre[1]) ** 2 + (w - centre[2]) ** 2))
    return ramp(depth + 0.012 * noise(42), 0, 0.06) * ramp(y, 0.8, 1.6)


def grid(name, values, step, voxel=VOXEL, low=LOW):
    """Rounding to steps keeps the file small."""
    result = vdb.Vec3SGrid() if values.ndim == 4 else vdb.FloatGrid()
    result.copyFromArray(np.ascontiguousarray(np.round(values / step) * step, dtype=np.float32), ijk=low)
    result.name = name
    result.transform = vdb.createLinearTransform(voxelSize=voxel)
    result.saveFloatAsHalf = True
    if values.ndim == 3:
        result.gridClass = vdb.GridClass.FOG_VOLUME
    return result


flame, smoke = flames(), plume()
swirl = np.stack([0.14 * y - 1.5 * z, 1.2 + flame, 1.5 * (x - drift(y))], axis=-1) * (flame + smoke > 0)[..., None]
vdb.write(
    str(Path(__file__).resolve().parent.parent / "campfire.vdb"),
    grids=[
        grid("density", 6 * smoke, 6 / 64),
        grid("flame", flame, 1 / 64),
        grid("temperature", (500 + 1300 * flame) * (flame > 1 / 128), 16),
        grid("velocity", swirl[::2, ::2, ::2], 1 / 16, 2 * VOXEL, tuple(i // 2 for i in LOW)),
    ],
    metadata={"creator": "samples/make/campfire.py"},
)
