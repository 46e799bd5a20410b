"""Glyphs from the fonts in a folder, as masks."""

from __future__ import annotations

import random
import re
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

NOT_TEXT = re.compile(r"symbol|dings|marlett|D050000L|Z003|hairline|thin|cmunu?ci|wine/.*/(?!tahoma)[^/]*$", re.I)
COMMON = re.compile(r"liberation|urw|dejavu|RobotoTTF|/inter")
SLANTED = re.compile(r"italic|oblique|cmun.*[io]\.", re.I)


def families(folder: Path) -> list[list[Path]]:
    """The font files of each family. A family of many styles counts no more than one of few, but a common one does."""
    found: dict[Path, list[Path]] = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        if path.is_file() and not NOT_TEXT.search(str(path.relative_to(folder))):
            found.setdefault(path.parent, []).append(path)
    return [paths for name, paths in found.items() for _ in range(5 if COMMON.search(str(name)) else 1)]


def pick(fonts: list[list[Path]]) -> Path:
    """A font, which is usually upright."""
    while True:
        path = random.choice(random.choice(fonts))
        if not SLANTED.search(path.name) or random.random() < 0.15:
            return path


@cache
def load(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def glyph(path: Path, size: int, character: str) -> np.ndarray:
    """One character, as wide as its ink and as tall as a line."""
    image = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(image).text((size // 2, size * 3 // 2), character, 255, load(path, size), anchor="ls")
    left, _, right, _ = image.getbbox() or (0, 0, size // 3, 0)
    return np.array(image)[:, left:right].copy()


def text_mask(path: Path, size: int, text: str) -> np.ndarray:
    """A text, cropped to its ink. Small sizes are hinted, as on a screen."""
    gap = np.zeros((2 * size, round(size * random.uniform(0.01, 0.17))), np.uint8)
    mask = np.hstack([part for character in text for part in (glyph(path, size, character), gap)][:-1])
    rows = np.flatnonzero(mask.any(axis=1))
    return mask[rows[0] : rows[-1] + 1] if len(rows) else mask
