"""Has OpenUSD write the crates and the package here from the text layers. Run it here, with OpenUSD's Python."""
import os
import struct
import subprocess
import sys
import zlib

from pxr import Sdf


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


if len(sys.argv) > 1:
    Sdf.Layer.FindOrOpen(sys.argv[1]).Export(sys.argv[2])
    sys.exit()

# OpenUSD reads the version once, so each crate needs a process of its own.
CRATES = [("empty", "empty", "0.8.0"), ("values", "values", "0.8.0"), ("scene", "scene", "0.8.0"),
          ("scene", "scene-0.4", "0.4.0"), ("scene", "scene-0.2", "0.2.0")]
for source, crate, version in CRATES:
    subprocess.run([sys.executable, __file__, source + ".usda", crate + ".usdc"], check=True,
                   env=os.environ | {"USD_WRITE_NEW_USDC_FILES_AS_VERSION": version})

with open("red.png", "wb") as png:
    png.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
              + chunk(b"IDAT", zlib.compress(b"\0\xff\0\0")) + chunk(b"IEND", b""))

with Sdf.ZipFileWriter.CreateNew("scene.usdz") as package:
    package.AddFile("scene.usdc")
    package.AddFile("red.png")
