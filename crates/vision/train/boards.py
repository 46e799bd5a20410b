"""Draws half-played boards for the trial, as an app or a newspaper would. It shares no drawing with the training."""

from __future__ import annotations

import colorsys
import json
import math
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import choice, gauss, randint, random, uniform

from PIL import Image, ImageDraw

import fonts

Cell = tuple[int, int]
Colour = tuple[int, int, int]
Point = tuple[float, float]
Bridge = tuple[Cell, Cell, int]
CELL = 96
"""Boards are drawn with cells of this size, and a margin of one cell."""


@dataclass
class Game:
    kind: str
    width: int
    height: int
    clues: dict[Cell, int]
    shaded: set[Cell]
    dots: set[Cell]
    bridges: set[Bridge]

    @staticmethod
    def of(link: str, marks: dict) -> Game:
        kind, width, height, code = link.split("/")
        clues, index = {}, 0
        for token in re.findall(r"-..|\+...|.", code):
            if token >= "g":
                index += ord(token) - ord("f")
            else:
                clues[divmod(index, int(width))] = 0 if token == "." else int(token.lstrip("-+"), 16)
                index += 1
        shaded, dots = ({tuple(cell) for cell in marks.get(name, [])} for name in ("shaded", "dots"))
        bridges = {(tuple(it["from"]), tuple(it["to"]), it["count"]) for it in marks.get("bridges", []) if it["count"]}
        return Game(kind, int(width), int(height), clues, shaded, dots, bridges)

    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.height) for column in range(self.width)]

    def is_done(self, island: Cell) -> bool:
        return sum(count for *ends, count in self.bridges if island in ends) == self.clues[island]


def run(shima: Path, *arguments: str) -> dict:
    return json.loads(subprocess.run([shima, *arguments, "--json"], capture_output=True, check=False).stdout)


def half_played(shima: Path, kind: str) -> Game:
    """A new puzzle, marked as far as a random line, with a slip or two."""
    width = choice([6, 7, 7, 8, 9, 10, 10, 12, 13, 15] + [20] * (kind == "hashi"))
    size = f"{width}x{width + choice([0, 0, 0, 2, 4])}"
    link = run(shima, "generate", "--kind", kind, "--size", size, "--level", "2", "--seed", str(randint(0, 9999)))[
        "link"
    ]
    game = Game.of(link, run(shima, "solve", link)["solutions"][0])
    reach, dotted = choice([0, 0.5, 0.8, 1.1, 2]), choice([0, 0.5, 1])

    def is_played(cell: Cell) -> bool:
        return cell[0] / game.height + cell[1] / game.width < reach * uniform(0.8, 1.2)

    if kind == "hashi":
        game.bridges = {(a, b, 3 - n if random() < 0.03 else n) for a, b, n in sorted(game.bridges) if is_played(a)}
    else:
        played = [cell for cell in game.cells() if cell not in game.clues and is_played(cell)]
        game.shaded = {cell for cell in played if (cell in game.shaded) != (random() < 0.02)}
        game.dots = {cell for cell in played if cell not in game.shaded and random() < dotted}
    return game


def tint(lightness: float, saturation: float) -> Colour:
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(random(), lightness, saturation))


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other))


def middle(cell: Cell) -> Point:
    return (cell[1] + 1.5) * CELL, (cell[0] + 1.5) * CELL


def box(at: Point, half: float) -> tuple[float, float, float, float]:
    return at[0] - half, at[1] - half, at[0] + half, at[1] + half


def sheet(game: Game, paper: Colour) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", ((game.width + 2) * CELL, (game.height + 2) * CELL), paper)
    return image, ImageDraw.Draw(image)


def write(draw: ImageDraw.ImageDraw, at: Point, clue: int, font: Path, size: float, colour: Colour) -> None:
    draw.text((at[0], at[1] + 0.35 * size), str(clue), colour, fonts.load(font, round(size)), anchor="ms")


def rule(draw: ImageDraw.ImageDraw, game: Game, inset: float, colour: Colour, width: int, dashed: bool) -> None:
    """Lines between the cells, or with an inset of half a cell through their middles."""
    start, (right, bottom) = (1 + inset) * CELL, ((side + 1 - inset) * CELL for side in (game.width, game.height))
    for along, across, flip in [(right, bottom, 1), (bottom, right, -1)]:
        for line in range(round(start), round(across) + 1, CELL):
            for dash in range(round(start), round(along), CELL // 6):
                draw.line([(dash, line)[::flip], (dash + CELL // (10 if dashed else 6), line)[::flip]], colour, width)


def lanes(bridge: Bridge, apart: float, clear: float) -> list[tuple[Point, Point]]:
    (x0, y0), (x1, y1) = middle(bridge[0]), middle(bridge[1])
    x, y = int(x1 > x0), int(y1 > y0)
    offsets = [0] if bridge[2] == 1 else [-apart, apart]
    return [
        ((x0 + x * clear + y * d, y0 + y * clear + x * d), (x1 - x * clear + y * d, y1 - y * clear + x * d))
        for d in offsets
    ]


def app_hashi(game: Game, font: Path, paper: Colour, ink: Colour) -> Image.Image:
    image, draw = sheet(game, paper)
    if random() < 0.6:
        rule(draw, game, choice([0, 0.5, 0.5]), mix(paper, ink, uniform(0.08, 0.25)), randint(1, 3), random() < 0.3)
    radius, width, colour = CELL * uniform(0.36, 0.52), randint(3, 9), choice([ink, tint(0.5, 0.7)])
    apart = width + uniform(1, 5)
    for bridge in game.bridges:
        for lane in lanes(bridge, apart, 0):
            draw.line(lane, colour, width)
    fill, digit, ring = choice(
        [(paper, ink, ink), (paper, ink, ink), (ink, paper, ink), (tint(0.35, 0.6), (255,) * 3, None)]
    )
    done, green, thickness = choice(["fill", "fade", "strike", "same"]), tint(0.72, 0.6), randint(2, 7)
    size, corner = radius * uniform(0.95, 1.45), radius * (1 if random() < 0.9 else 0.3)
    for cell, clue in game.clues.items():
        style, (x, y) = done if game.is_done(cell) else "same", middle(cell)
        inside, text = {"fill": (green, (20,) * 3), "fade": (fill, mix(fill, digit, 0.4))}.get(style, (fill, digit))
        draw.rounded_rectangle([round(v) for v in box((x, y), radius)], corner, inside, ring, thickness)
        write(draw, (x, y), clue, font, size, text)
        if style == "strike":
            draw.line([(x - 0.7 * radius, y + 0.7 * radius), (x + 0.7 * radius, y - 0.7 * radius)], digit, 3)
    return image


def app_nurikabe(game: Game, font: Path, paper: Colour, ink: Colour) -> Image.Image:
    image, draw = sheet(game, paper)
    tiled = random() < 0.3
    blank = mix(paper, ink, uniform(0.08, 0.2)) if tiled else choice([paper, mix(paper, ink, 0.06)])
    land = blank if random() < 0.7 else mix(blank, tint(0.6, 0.9), 0.25)
    sea, gap = choice([mix(blank, ink, uniform(0.5, 1)), tint(0.45, 0.7)]), uniform(2, 6) * tiled
    corner, size, dot = randint(0, 16) * tiled, CELL * uniform(0.42, 0.78), uniform(5, 11)
    for cell in game.cells():
        colour = sea if cell in game.shaded else land if cell in game.clues or cell in game.dots else blank
        draw.rounded_rectangle(box(middle(cell), CELL / 2 - gap), corner, colour)
        if cell in game.clues:
            write(draw, middle(cell), game.clues[cell], font, size, ink)
        elif cell in game.dots:
            draw.ellipse(box(middle(cell), dot), ink)
    if not tiled:
        rule(draw, game, 0, mix(blank, ink, uniform(0.2, 1)), randint(2, 5), random() < 0.15)
        draw.rectangle(
            (CELL - 3, CELL - 3, image.width - CELL + 3, image.height - CELL + 3), None, ink, choice([0, 4, 8])
        )
    return image


def by_hand(draw: ImageDraw.ImageDraw, points: list[Point], lead: Colour, width: int) -> None:
    """A line through the points that wanders, and whose pressure varies."""
    colour, phase, sway = mix(lead, (255,) * 3, uniform(0, 0.25)), uniform(0, 7), uniform(0, 3.5)
    path = []
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        for step in range(9):
            x, y = x0 + (x1 - x0) * step / 8, y0 + (y1 - y0) * step / 8
            path.append((x + sway * math.sin(phase + y / 50), y + sway * math.sin(phase + x / 50)))
    draw.line(path, colour, width, joint="curve")


def printed(game: Game, font: Path) -> Image.Image:
    """On white, in pencil or ballpoint."""
    image, draw = sheet(game, (255,) * 3)
    ink, lead, width = (25,) * 3, choice([(95,) * 3, (120,) * 3, (40, 50, 150)]), randint(3, 5)
    radius, ticks, strokes = CELL * uniform(0.38, 0.48), random() < 0.5, choice([8, 14, 30])
    if game.kind == "hashi" and random() < 0.5:
        rule(draw, game, 0.5, (randint(160, 215),) * 3, 2, random() < 0.5)
    for bridge in game.bridges:
        for lane in lanes(bridge, uniform(8, 15), radius * uniform(0.8, 1.1)):
            by_hand(draw, [(gauss(x, 2), gauss(y, 2)) for x, y in lane], lead, width)
    for x, y in map(middle, game.shaded):
        slant, reach = uniform(0, 0.3), CELL * uniform(0.34, 0.46)
        zigzag = [((2 * i / strokes - 1) * reach, (-1) ** i * reach * uniform(0.75, 1.1)) for i in range(strokes + 1)]
        by_hand(draw, [(x + a - slant * b, y + b) for a, b in zigzag], lead, width)
    for x, y in map(middle, game.dots):
        draw.ellipse(box((gauss(x, 6), gauss(y, 6)), uniform(4, 8)), lead)
    size, thickness = CELL * uniform(0.52, 0.72), randint(3, 5)
    for cell, clue in game.clues.items():
        x, y = middle(cell)
        if game.kind == "hashi":
            draw.ellipse(box((x, y), radius), (255,) * 3, ink, thickness)
            if ticks and game.is_done(cell):
                by_hand(draw, [(gauss(x - 34, 6), gauss(y + 34, 6)), (gauss(x + 34, 6), gauss(y - 34, 6))], lead, width)
        write(draw, (x, y), clue, font, size, ink)
    if game.kind == "nurikabe":
        rule(draw, game, 0, choice([ink, (110,) * 3]), randint(2, 4), random() < 0.15)
    if game.kind == "nurikabe" or random() < 0.6:
        edge = CELL - (3 if game.kind == "nurikabe" else 20)
        draw.rectangle((edge, edge, image.width - edge, image.height - edge), None, ink, randint(4, 9))
    return image
