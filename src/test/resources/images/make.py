#!/usr/bin/python3
"""Makes the images beside it. Needs Pillow, ImageMagick, nvcompress (libnvtt-bin) and oiiotool (OpenImageIO).

Each shows four quarters, and the first word of its name tells which: see ImagesTest. A random-*.dds holds seeded
blocks, and the PNG of the same name is what Pillow decodes from them.
"""
import os
import random
import struct
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageCms

os.chdir(Path(__file__).parent)
scratch = tempfile.TemporaryDirectory()
COLORS = [(200, 40, 40), (40, 160, 60), (50, 70, 200), (220, 200, 60)]


def quarters(mode, values, side=16):
    image = Image.new(mode, (2, 2))
    image.putdata(values)
    return image.resize((side, side), Image.NEAREST)


def saved(name, image):
    image.save(f"{scratch.name}/{name}.png")
    return f"{scratch.name}/{name}.png"


def run(line):
    subprocess.run(line.split(), check=True, stdout=subprocess.DEVNULL)


def source(name):
    return sources.get(name.replace(".", "-").split("-")[0], sources["color"])


def patch(original, target, offset, value):
    data = bytearray(Path(original).read_bytes())
    data[offset] = value
    Path(target).write_bytes(data)


images = {
    "color": quarters("RGB", COLORS),
    "grey": quarters("L", [10, 100, 180, 250]),
    "alpha": quarters("RGBA", [rgb + (alpha,) for rgb, alpha in zip(COLORS, [255, 204, 136, 68])]),
}
sources = {name: saved(name, image) for name, image in images.items()}
FLOAT = "-compress zip -define quantum:format=floating-point -depth"
for name, options in {
    "color-16.png": "-depth 16 -define png:format=png48",
    "color-gamma.png": "-set gamma 1 -define png:format=png24",
    "alpha-16.png": "-depth 16 -define png:format=png64",
    "grey-16.png": "-define png:bit-depth=16 -define png:color-type=0",
    "color-16.tif": "-type TrueColor -depth 16 -compress lzw",
    "grey-16.tif": "-depth 16 -compress zip",
    "alpha-associated.tif": "-type TrueColorAlpha -depth 16 -compress zip -define tiff:alpha=associated",
    "color-float.tif": f"-type TrueColor -define tiff:predictor=1 {FLOAT} 32",
    "color-float-predictor.tif": f"-type TrueColor {FLOAT} 32",
    "grey-half.tif": f"-define tiff:predictor=1 {FLOAT} 16",
    "color-cmyk.tif": "-colorspace CMYK -compress zip",
    "color.gif": "",
    "color.bmp": "-type TrueColor",
    "color.sgi": "-type TrueColor",
    "color.hdr": "-colorspace RGB",
    "color-plain.dds": "-define dds:compression=none -define dds:mipmaps=0",
    "unsupported.psd": "-resize 2x2 -strip",
    "unsupported.avif": "-strip",
    "unsupported.jp2": "",
    "unsupported.ppm": "-resize 2x2",
}.items():
    run(f"convert {source(name)} {options} {name}")

for name, options in {
    "color-zip.exr": "-d float --compression zip",
    "color-piz.exr": "-d half --compression piz",
    "color-rle.exr": "-d half --compression rle",
    "color-pxr24.exr": "-d float --compression pxr24",
    "color-b44.exr": "-d half --compression b44",
    "color-tiled.exr": "-d half --tile 6 5",
    "color-layer.exr": "-d half --chnames View.Combined.R,View.Combined.G,View.Combined.B --origin +3-7",
    "grey.exr": "-d half",
    "alpha.exr": "--premult -d half",
    "unsupported-dwaa.exr": "-d half --compression dwaa",
}.items():
    light = "--ch R=Y,G=Y,B=Y --colorconvert sRGB linear --ch Y=R" if "grey" in name else "--colorconvert sRGB linear"
    run(f"oiiotool --nosoftwareattrib --no-autopremult {source(name)} {light} {options} -o {name}")
run(f"nvcompress -nocuda -bc1 {sources['color']} color-bc1.dds")
run(f"nvcompress -nocuda -bc2 {sources['alpha']} alpha-bc2.dds")
run(f"nvcompress -nocuda -bc3 {sources['alpha']} alpha-bc3.dds")

color, grey, alpha = images.values()
# A profile whose red and blue primaries are swapped, so that applying it cannot go unnoticed.
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
profile = profile.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
color.save("color-profile.png", icc_profile=profile)
color.save("color-profile.tif", icc_profile=profile)
color.save("color-profile.jpg", icc_profile=profile, quality=98, subsampling=0)
color.save("color-profile.webp", icc_profile=profile, lossless=True)
color.convert("CMYK").save("color-cmyk.jpg", quality=98)
grey.save("grey.jpg", quality=98)
quarters("F", [level / 255 for level in (10, 100, 180, 250)]).save("grey-float.tif")
quarters("RGB", COLORS, 32).save("color-lossy.webp", quality=98)
quarters("RGBA", list(alpha.resize((2, 2), Image.NEAREST).getdata()), 32).save("alpha-lossy.webp", quality=98)
alpha.save("alpha-lossless.webp", lossless=True)
color.save("color-24.tga")
color.save("color-top-rle.tga", orientation=1, compression="tga_rle")
color.quantize(4).save("color-palette-rle.tga", compression="tga_rle")
grey.save("grey-rle.tga", compression="tga_rle")
alpha.save("alpha-32.tga", compression="tga_rle")
patch("alpha-32.tga", "alpha-unstated.tga", 17, 0)
quarters("RGBA", [rgb + (0,) for rgb in COLORS]).save("color-unused-alpha.tga", compression="tga_rle")
patch("color-unused-alpha.tga", "color-unused-alpha.tga", 17, 0)

random.seed(1)
for name, dxgi, block_bytes, side in [("bc1", 71, 8, 16), ("bc3", 77, 16, 16), ("bc5", 83, 16, 16), ("bc7", 98, 16, 72)]:
    blocks = [random.getrandbits(8 * block_bytes) for _ in range(side * side // 16)]
    if name == "bc7":
        # Every partition of two subsets and of three, then every mode.
        starts = [(p << 2 | 2, 8) for p in range(64)] + [(p << 3 | 4, 9) for p in range(64)]
        starts += [(1 << i % 8, i % 8 + 1) for i in range(len(blocks) - len(starts))]
        blocks = [block >> bits << bits | start for block, (start, bits) in zip(blocks, starts)]
    data = b"".join(block.to_bytes(block_bytes, "little") for block in blocks)
    header = struct.pack("<4s7I44x2I4s20xI16x5I", b"DDS ", 124, 0x1007, side - 1, side - 2, 0, 0, 1, 32, 4, b"DX10",
                         0x1000, dxgi, 3, 0, 1, 0)
    Path(f"random-{name}.dds").write_bytes(header + data)
    mode = "RGB" if name == "bc5" else "RGBA"
    arguments = (5, "BC5") if name == "bc5" else int(name[2])
    Image.frombytes(mode, (side - 2, side - 1), data, "bcn", arguments).save(f"random-{name}.png")
patch("random-bc5.dds", "unsupported-bc6h.dds", 128, 95)
