"""Tries the command on made-up phone screenshots and newspaper photos, in fonts that the network was not trained on.

Usage: trial.py FONTS SHIMA FOLDER [SEED [COUNT]]. The pictures are kept in FOLDER, and are drawn only if it lacks them.
"""

from __future__ import annotations

import pickle
import sys
from collections import Counter
from pathlib import Path
from random import choice, choices, randint, random, seed, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw

import boards
import fonts
from boards import CELL, Game

WORDS = "the of puzzle No. 1482 island each must 27 and bridge solution tomorrow page 36 across (5) down 8 good 2026"


def paste(page: Image.Image, board: Image.Image, left: int, top: int, width: int) -> int:
    """Returns the board's height on the page."""
    board = board.crop((CELL * 2 // 3, CELL * 2 // 3, board.width - CELL * 2 // 3, board.height - CELL * 2 // 3))
    height = round(board.height * width / board.width)
    page.paste(board.resize((width, height), Image.Resampling.LANCZOS), (left, top))
    return height


def phone(game: Game, font: Path) -> Image.Image:
    width, height = choice([(1170, 2532), (1080, 2400), (750, 1334), (591, 1280)])
    dark, unit = random() < 0.45, width / 100
    paper = boards.tint(uniform(0.03, 0.17) if dark else uniform(0.92, 1), uniform(0, 0.5))
    ink = boards.tint(uniform(0.8, 1) if dark else uniform(0, 0.25), uniform(0, 0.4))
    screen, bar = Image.new("RGB", (width, height), paper), boards.tint(0.4, 0.5)
    draw, text = ImageDraw.Draw(screen), fonts.load(font, round(4.2 * unit))
    draw.rectangle((0, 0, width, 20 * unit), bar)
    draw.text((4 * unit, unit), f"{randint(1, 12)}:{randint(10, 59)}{' ' * 45}5G  {randint(5, 99)}%", "white", text)
    draw.text(
        (4 * unit, 11 * unit), f"<   Level {randint(1, 300)}     {game.width} x {game.height}     03:48", "white", text
    )
    board = (boards.app_hashi if game.kind == "hashi" else boards.app_nurikabe)(game, font, paper, ink)
    side = round(min(width * uniform(0.85, 1), (height - 50 * unit) * game.width / game.height))
    top = round(uniform(21 * unit, max(22 * unit, height - 35 * unit - side * game.height / game.width)))
    below = top + paste(screen, board, (width - side) // 2, top, side) + uniform(7, 14) * unit
    radius, corner = uniform(4, 6) * unit, choice([1, 10]) * unit
    for index, label in enumerate(["<", ">", "?", str(randint(1, 9)), "+"]):
        at = ((14 + 18 * index) * unit, below)
        draw.rounded_rectangle([round(v) for v in boards.box(at, radius)], min(corner, radius - 1), None, ink, 3)
        draw.text(at, label, ink, text, anchor="mm")
    draw.rectangle((0, height - 13 * unit, width, height), boards.tint(0.7, 0.8))
    draw.text((6 * unit, height - 9 * unit), "Play 1000 more puzzles. 50% off!", "black", text)
    return screen


def newspaper(game: Game, font: Path, body: Path) -> Image.Image:
    page = Image.new("RGB", (2000, 2400), "white")
    draw, size = ImageDraw.Draw(page), randint(26, 40)
    for y in range(10, 2400, size * 5 // 4):
        draw.text((10, y), " ".join(choices(WORDS.split(), k=40)), (40,) * 3, fonts.load(body, size))
    reverse = np.array(page.transpose(Image.Transpose.FLIP_LEFT_RIGHT).resize((500, 600)).resize(page.size), np.float32)
    side = round(1150 * (game.width / game.height) ** 0.7)
    left, top = 1000 - side // 2, 1200 - round(side * game.height / game.width / 2)
    draw.rectangle((left - 10, top - 110, left + side + 10, 2400 - top + 15), "white")
    draw.text((left + 20, top - 95), f"{game.kind.title()} {randint(100, 999)}", "black", fonts.load(font, 70))
    paste(page, boards.printed(game, font), left, top, side)
    return photograph(np.array(page, np.float32) * (1 - uniform(0, 0.14) * (1 - reverse / 255)))


def photograph(page: np.ndarray) -> Image.Image:
    """Turned, tilted, curled, unevenly lit, out of focus and grainy, at the size that the page gives the reader."""
    x, y = np.meshgrid(np.linspace(-0.75, 0.75, 1500, dtype=np.float32), np.linspace(-1, 1, 2000, dtype=np.float32))
    angle = uniform(-0.25, 0.25) + choice([0, 0, 0, 1, 2, 3]) * np.pi / 2
    tilt, lean, zoom = uniform(0, 0.22), uniform(-0.1, 0.1), uniform(1000, 1600)
    depth = 1 + tilt * y + lean * x
    a, b = x / depth, y / depth * (1 + tilt)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    u, v = a * cos - b * sin, a * sin + b * cos
    v += uniform(0, 0.018) * np.sin(uniform(2, 5) * u + uniform(0, 7)) * (1 + v)
    u += uniform(0, 0.012) * np.sin(uniform(2, 5) * u + uniform(0, 3) * v + uniform(0, 7))
    photo = cv2.remap(page, 1000 + zoom * u, 1200 + zoom * v, cv2.INTER_LINEAR, borderValue=(110, 80, 50))
    light = 1 - uniform(0, 0.2) * (x * x + y * y) + uniform(-0.15, 0.15) * x + uniform(-0.15, 0.15) * y
    shadow = np.tanh(uniform(4, 30) * (x * uniform(-1, 1) + y * uniform(-1, 1) + uniform(-0.4, 0.2)))
    light *= 1 - choice([0, 0.1, 0.22]) * (1 + shadow)
    photo *= light[..., None] * np.float32([1, uniform(0.92, 1), uniform(0.78, 1)]) * uniform(0.65, 0.92)
    photo = cv2.GaussianBlur(photo + uniform(0, 20), (0, 0), uniform(0.6, 1.9))
    grain = np.random.default_rng(randint(0, 9999)).standard_normal((2000, 1500, 1), np.float32) * uniform(1, 6)
    return Image.fromarray((photo + grain).clip(0, 255).astype(np.uint8))


def essence(game: Game) -> tuple[object, object]:
    """The clues and the marks, without Hashi's empty rows and columns."""
    if game.kind == "nurikabe":
        return (game.width, game.height, game.clues), (game.shaded, game.dots)
    rows, columns = (sorted(set(line)) for line in zip(*game.clues))
    at = {cell: (rows.index(cell[0]), columns.index(cell[1])) for cell in game.clues}
    return {at[cell]: clue for cell, clue in game.clues.items()}, {(at[a], at[b], n) for a, b, n in game.bridges}


def outcome(answer: dict, truth: Game) -> str:
    if "link" not in answer:
        return "refused"
    (clues, marks), (true_clues, true_marks) = essence(Game.of(answer["link"], answer["progress"])), essence(truth)
    if clues != true_clues:
        return "wrong, with a warning" if answer["warnings"] else "wrong, silently"
    return ("right" if marks == true_marks else "clues right") + ", with doubts" * bool(answer["doubts"])


def main(font_folder: Path, shima: Path, folder: Path, series: int = 0, count: int = 30) -> None:
    cv2.setNumThreads(1)
    folder.mkdir(parents=True, exist_ok=True)
    families = fonts.families(font_folder)
    for medium, kind in [(medium, kind) for medium in ("phone", "newspaper") for kind in ("hashi", "nurikabe")]:
        outcomes = {}
        for index in range(count):
            name = f"{medium}-{kind}-{series}-{index}"
            path = folder / f"{name}.{'png' if medium == 'phone' and index % 2 else 'jpg'}"
            label = path.with_suffix(".pickle")
            if not label.exists():
                seed(name)
                game, font = boards.half_played(shima, kind), fonts.pick(families)
                picture = phone(game, font) if medium == "phone" else newspaper(game, font, fonts.pick(families))
                picture.save(path, quality=randint(65, 92), compress_level=1)
                label.write_bytes(pickle.dumps(game))
            outcomes[index] = outcome(boards.run(shima, "convert", str(path)), pickle.loads(label.read_bytes()))
        print(f"{medium}, {kind}:", flush=True)
        for how, times in Counter(outcomes.values()).most_common():
            print(
                f"  {times:3} {how}:", *(index for index in outcomes if outcomes[index] == how != "right"), flush=True
            )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), *map(int, sys.argv[4:]))
