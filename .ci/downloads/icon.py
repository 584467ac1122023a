"""Usage: icon.py FILE. Writes the game's icon as an .ico for Windows, or an .icns for macOS."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

SOURCE = Path(__file__).parents[2] / "crates/avb-gui/web/icon.png"
SIDE = 1024


def tile(side: int) -> Image.Image:
    """The browser's icon with round corners, and less of the margin that phones cut into."""
    source = Image.open(SOURCE).convert("RGBA")
    picture = ImageOps.crop(source, source.width // 9).resize((side, side), Image.LANCZOS)
    outline = Image.new("L", (4 * side, 4 * side))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 0.22 * outline.width, 255)
    picture.putalpha(outline.reduce(4))
    return picture


file = Path(sys.argv[1])
# The icons of macOS leave a tenth clear on each side.
margin = SIDE // 10 if file.suffix == ".icns" else 0
ImageOps.expand(tile(SIDE - 2 * margin), margin).save(file)
