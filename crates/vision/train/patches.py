"""Draws the training data: one cell or island at a time, in a random look, as a camera or a screen would spoil it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from random import choice, choices, gauss, randint, random, sample, uniform

import cv2
import numpy as np

import fonts

SIDE = 32
"""The side of a patch, in pixels."""
CANVAS, VIEW = 88, 64
"""A patch is drawn on a canvas, of which it shows the middle."""
MIDDLE = CANVAS / 2
BLANK, DOT, SCRIBBLE, OTHER, CLUE = range(5)
ANY = 10
"""The units' class for `?`."""
UNUSED = -100
"""A label that is left out of the loss."""
LETTERS = "acdefhkmnprtuvwxyACEFHKLMNPRUVWXY+=<>#%&*"
STROKES = {
    "1": ["05 60 60 60 59", "14 50 50 59", "23 50 50 59|19 89"],
    "2": ["12 30 80 83 09 09 99", "12 40 81 65 19 07 47 69 98"],
    "3": ["11 50 91 44 44 96 79 39 08", "10 80 80 34 34 95 89 09"],
    "4": ["40 06 06 96|63 69", "10 15 15 85|80 79", "69 60 60 06 06 96"],
    "5": ["80 20 20 14 14 83 98 49 08"],
    "6": ["70 21 07 39 88 84 35 17"],
    "7": ["00 90 90 39", "00 90 90 39|25 95"],
    "8": ["71 40 01 34 96 79 19 06 64 81"],
}
"""Ways to write a digit by hand, as paths through columns and rows from 0 to 9."""
NOISE = np.random.default_rng(0).standard_normal((512, 512)).astype(np.float32)

Point = tuple[float, float]


@dataclass
class Label:
    content: int
    units: int = UNUSED
    tens: int = UNUSED
    hundreds: int = UNUSED
    turn: int = UNUSED
    box: tuple[float, float, float] = (math.nan,) * 3
    """A clue's offset from the middle and the logarithm of its size, in patches."""


def unlike(level: float, least: float) -> float:
    """A grey that differs from another by at least this much, and often by as much as it can."""
    if random() < 0.55:
        return uniform(0, 25) if level > 128 else uniform(230, 255)
    while abs((other := uniform(0, 255)) - level) < least:
        pass
    return other


def stroke(canvas: np.ndarray, points: list[Point], level: float, width: float) -> None:
    fixed = (np.array(points) * 8).astype(np.int32)
    cv2.polylines(canvas, [fixed], False, level, max(1, round(width)), cv2.LINE_AA, 3)


def rounded(points: list[Point]) -> list[Point]:
    """With the corners cut twice, as by Chaikin."""
    path = np.array(points)
    for _ in range(2):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], axis=1)
        path = np.vstack([path[0], *cuts, path[-1]])
    return list(path)


def disc(canvas: np.ndarray, at: Point, radius: float, level: float) -> None:
    cv2.circle(canvas, (round(at[0] * 8), round(at[1] * 8)), round(radius * 8), level, -1, cv2.LINE_AA, 3)


def square(canvas: np.ndarray, at: Point, half: float, level: float, width: int = -1) -> None:
    corners = [(round(at[0] + sign * half), round(at[1] + sign * half)) for sign in (-1, 1)]
    cv2.rectangle(canvas, corners[0], corners[1], level, width)


def near_middle(spread: float) -> Point:
    return gauss(MIDDLE, spread), gauss(MIDDLE, spread)


def stamp(canvas: np.ndarray, mask: np.ndarray, at: Point, size: Point, level: float) -> None:
    width, height = (min(CANVAS, max(1, round(side))) for side in size)
    alpha = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA if height < len(mask) else cv2.INTER_LINEAR)
    left = min(max(round(at[0] - width / 2), 0), CANVAS - width)
    top = min(max(round(at[1] - height / 2), 0), CANVAS - height)
    part = canvas[top : top + height, left : left + width]
    part[:] = part + (level - part.astype(np.float32)) * (alpha / max(1, alpha.max()))


def draw_cell(canvas: np.ndarray, paper: float, ink: float, side: float) -> None:
    """A grid's cell, and the edges of its neighbours."""
    sea, shaded = unlike(paper, 30), choice([0, 0, 0.5, 0.9])
    for x in (-1, 0, 1):
        for y in (-1, 0, 1):
            if (x or y) and random() < shaded:
                square(canvas, (MIDDLE + x * side, MIDDLE + y * side), side / 2, sea)
    level, width = choice([ink, uniform(0, 255), (paper + ink) / 2]), choice([1, 1, 2, 2, 3, 4, 6, 9])
    for offset in (MIDDLE - side / 2, MIDDLE + side / 2):
        stroke(canvas, [(offset, 0), (offset, CANVAS)], level, width + 4 * (random() < 0.1))
        stroke(canvas, [(0, offset), (CANVAS, offset)], level, width + 4 * (random() < 0.1))
    if random() < 0.08:
        square(canvas, (MIDDLE, MIDDLE), side * uniform(0.38, 0.48), uniform(0, 255), randint(1, 4))


def draw_bridges(canvas: np.ndarray, level: float, directions: list[Point]) -> None:
    width, apart = uniform(1, 7), uniform(4, 12)
    for x, y in directions:
        for offset in choice([[0], [-apart, apart]]):
            start = (MIDDLE + offset * abs(y), MIDDLE + offset * abs(x))
            stroke(canvas, [start, (start[0] + x * CANVAS, start[1] + y * CANVAS)], level, width)


def draw_island(canvas: np.ndarray, paper: float, ink: float, side: float) -> None:
    canvas[:] = outside = choice([paper, uniform(0, 255)])
    draw_bridges(canvas, unlike(outside, 30), [way for way in [(1, 0), (-1, 0), (0, 1), (0, -1)] if random() < 0.4])
    radius = side * uniform(0.42, 0.56)
    if outside == paper or random() < 0.6:
        disc(canvas, (MIDDLE, MIDDLE), radius, choice([ink, unlike(paper, 30)]))
        radius *= uniform(0.8, 0.97)
    disc(canvas, (MIDDLE, MIDDLE), radius, paper)
    if random() < 0.12:
        # A gloss, or a ball's shading.
        rise, step = uniform(0, 0.04) * radius, uniform(-0.04, 0.04) * abs(ink - paper)
        for ring in range(1, 8):
            disc(
                canvas, (MIDDLE, MIDDLE - rise * ring), radius * (1 - ring / 11), min(max(paper + step * ring, 0), 255)
            )


def draw_route(canvas: np.ndarray, paper: float, ink: float) -> None:
    """A place between islands, which guides and bridges may cross."""
    if random() < 0.5:
        level, width = paper + (ink - paper) * uniform(0.1, 0.7), uniform(1, 3)
        stroke(canvas, [(MIDDLE, 0), (MIDDLE, CANVAS)], level, width)
        stroke(canvas, [(0, MIDDLE), (CANVAS, MIDDLE)], level, width)
    if random() < 0.8:
        x, y = choice([(0, 1), (0, 1), (1, 0)])
        for offset in choice([[gauss(0, 2)], [-uniform(4, 12), uniform(4, 12)]]):
            points = [(MIDDLE + offset * y + t * x, MIDDLE + offset * x + t * y) for t in (-MIDDLE, MIDDLE)]
            stroke(canvas, points, ink, uniform(1, 8))
    for _ in range(choice([0, 0, 1, 2])):
        x, y = choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        at, radius = (MIDDLE + x * uniform(52, 66), MIDDLE + y * uniform(52, 66)), uniform(28, 34)
        disc(canvas, at, radius, ink)
        disc(canvas, at, radius - uniform(2, 5), paper)


def draw_scribble(canvas: np.ndarray, level: float) -> None:
    """Shading by hand: a zigzag, a tangle or a large cross."""
    angle, reach, (x, y), style = uniform(0, math.pi), uniform(11, 32), near_middle(4), random()
    if style < 0.1:
        for sign in (-1, 1):
            ends = [(x + t * uniform(20, 30), y + sign * t * uniform(20, 30)) for t in (-1, 1)]
            stroke(canvas, ends, level, uniform(1, 4))
        return
    count = choice([randint(4, 8), randint(5, 30)])
    if style < 0.8:
        local = [
            (reach * (2 * i / count - 1) + gauss(0, 2), (-1) ** i * reach * uniform(0.5, 1.1)) for i in range(count)
        ]
    else:
        local = [(uniform(-reach, reach), uniform(-reach, reach)) for _ in range(count + 3)]
    cos, sin = math.cos(angle), math.sin(angle)
    slant, tall = gauss(0, 0.4), uniform(0.6, 1.2)
    local = [(a + slant * b, tall * b) for a, b in local]
    points = [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in local]
    stroke(canvas, rounded(points) if random() < 0.4 else points, level, uniform(1, choice([2.5, 4.5])))


def draw_stray(canvas: np.ndarray, level: float, through: bool) -> None:
    """Pencil that is not the cell's own mark: a loop, a neighbour's overshoot, or the tick on a finished clue."""
    style, width = random(), uniform(1, 3.5)
    if through and style < 0.55:
        (x, y), angle = near_middle(4), choice([-0.8, -0.8, -1.0, 0.8, 0]) + gauss(0, 0.15)
        dx, dy = (uniform(24, 42) * part for part in (math.cos(angle), math.sin(angle)))
        stroke(canvas, [(x - dx, y - dy), (x + dx, y + dy)], level, width)
        if random() < 0.2:
            stroke(canvas, [(x - dx, y + dy), (x + dx, y - dy)], level, width)
    elif not through and style < 0.3:
        # Some players draw the sea as a path.
        for _ in range(randint(1, 2)):
            start, end = ((gauss(x, 5), gauss(y, 5)) for x, y in sample([(44, -9), (44, 97), (-9, 44), (97, 44)], 2))
            stroke(canvas, [start, near_middle(6), end], level, min(width, 2))
    elif style < 0.8:
        (x, y), start, wide, tall = near_middle(3), uniform(0, 7), uniform(22, 36), uniform(24, 36)
        angles = np.linspace(start, start + uniform(2.5, 7), 20)
        stroke(canvas, [(x + wide * math.cos(a), y + tall * math.sin(a)) for a in angles], level, width)
    else:
        angle = uniform(0, 7)
        for _ in range(randint(1, 4)):
            ends = [(reach, angle + gauss(0, 0.4)) for reach in (uniform(17, 28), 50)]
            stroke(canvas, [(MIDDLE + r * math.cos(a), MIDDLE + r * math.sin(a)) for r, a in ends], level, width)


def draw_dot(canvas: np.ndarray, paper: float, ink: float, zoom: float) -> None:
    at, radius, style = near_middle(choice([0.5, 4])), min(uniform(2, 9) * zoom, 19), random()
    if style < 0.7:
        disc(canvas, at, radius, ink)
        if random() < 0.12 and radius > 4:
            disc(canvas, at, radius * uniform(0.4, 0.75), paper)
    elif style < 0.8:
        square(canvas, at, radius * 0.8, ink)
    elif style < 0.9:
        stroke(canvas, [(gauss(at[0], 2.2), gauss(at[1], 2.2)) for _ in range(5)], ink, uniform(2, 4))
    else:
        radius += 3
        for sign in (-radius, radius):
            stroke(canvas, [(at[0] - radius, at[1] - sign), (at[0] + radius, at[1] + sign)], ink, uniform(1, 3))


def draw_other(canvas: np.ndarray, font: Path, ink: float) -> None:
    """What lies around a board: letters, lines of text and icons."""
    style, (x, y), reach, width = random(), near_middle(2), uniform(8, 20), uniform(2, 6)
    if style < 0.08:
        cv2.fillPoly(canvas, [np.array([near_middle(13) for _ in range(3)], np.int32)], ink, cv2.LINE_AA)
        return
    if style < 0.26:
        arc = [(math.cos(angle), math.sin(angle)) for angle in np.linspace(0.6, 5.2, 14)]
        icons = [
            [(0.5, -1), (-0.5, 0), (0.5, 1)],
            [(0, -0.8), (-1, 0), (1, 0), (-1, 0), (0, 0.8)],
            [(-1, 0), (-0.3, 0.7), (1, -0.8)],
            [*arc, (0.4, -1.4), arc[-1], (0, -0.5)],
            [(t, 0.25 * math.sin(t * choice([3, 6]))) for t in np.linspace(-1, 1, 14)],
        ]
        flip = choice([-1, 1])
        stroke(canvas, [(x + flip * reach * a, y + reach * b) for a, b in choice(icons)], ink, width)
        return
    if style < 0.45:
        # The loop of a letter or a digit, which was taken for a ring.
        letter = choice("oeacgQ@6890")
        mask = fonts.text_mask(font, 48, letter)
        if letter in "689g":
            mask = mask[len(mask) * 2 // 5 :] if letter == "6" else mask[: len(mask) * 3 // 5 + 1]
        stamp(canvas, mask, (x, y), (uniform(62, 84), uniform(62, 84)), ink)
        return
    lines = [near_middle(3)] if style < 0.75 else [(MIDDLE, y + uniform(-3, 3)) for y in range(randint(5, 25), 85, 24)]
    for at in lines:
        mask = fonts.text_mask(font, 40, "".join(choices(LETTERS, k=choice([1, 1, 2, 4]) if style < 0.75 else 7)))
        height = uniform(14, 52) if style < 0.75 else uniform(10, 20)
        stamp(canvas, mask, at, (height * mask.shape[1] / len(mask), height), ink)


def handwritten(digit: str) -> np.ndarray:
    """A digit in single strokes, as a mask."""
    mask, slant, width = np.zeros((80, 80), np.uint8), gauss(0.1, 0.12), uniform(2, 7)
    for path in choice(STROKES[digit]).split("|"):
        points = [(int(pair[0]) + gauss(0, 0.35), int(pair[1]) + gauss(0, 0.25)) for pair in path.split()]
        stroke(mask, rounded([(25 + 3.6 * x + 5.5 * slant * (4.5 - y), 15 + 5.5 * y) for x, y in points]), 255, width)
    left, top, wide, tall = cv2.boundingRect(mask)
    return mask[top : top + tall, left : left + wide]


def draw_clue(canvas: np.ndarray, font: Path, ink: float, height: float, island: bool) -> tuple[str, Point, float]:
    """A clue's text, place and size."""
    digits = 1 if island and random() < 0.95 else choices([1, 2, 3], [68, 29, 3])[0]
    number = randint(10 ** (digits - 1), 10**digits - 1 if random() < 0.6 or digits == 1 else 2 * 10 ** (digits - 1))
    text = "?" if random() < 0.03 else str(number)
    mask = fonts.text_mask(font, choice([10, 11, 12, 13, 15, 18]) if random() < 0.2 else 48, text)
    if text in STROKES and random() < 0.07:
        mask = handwritten(text)
    elif len(mask) <= 24 and random() < 0.3:
        mask = np.where(mask > mask.max() * uniform(0.3, 0.55), mask.max(), 0).astype(np.uint8)
    elif len(mask) > 24 and random() < 0.15:
        mask = cv2.dilate(np.pad(mask, 1), np.ones((3, 3), np.uint8))
    width = height * mask.shape[1] / len(mask) * uniform(0.85, 1.15)
    if width > (room := uniform(44, 58)):
        width, height = room, height * max(room / width, 0.3) ** uniform(0.6, 1)
    at = near_middle(choice([1, 1, 2.5]) if height > 28 else choice([1, 3, 6]))
    if random() < 0.06 and height > 26:
        # An outline or a shadow.
        edge, shift = 255 * (ink < canvas[CANVAS // 2, CANVAS // 2]), choice([0, uniform(1, 3)])
        thick = cv2.dilate(np.pad(mask, 1 + len(mask) // 12), np.ones((1 + len(mask) // 6,) * 2, np.uint8))
        stamp(canvas, thick, (at[0] + shift, at[1] + shift), (width + height / 6, height * 7 / 6), edge)
    stamp(canvas, mask, at, (width, height), ink)
    return text, at, max(height, 0.7 * width)


def spoil(view: np.ndarray, contrast: float, coarsest: float) -> np.ndarray:
    """The view at a lower resolution, perhaps jagged, blurred, unevenly lit, noisy and compressed."""
    native = round(min(VIEW, coarsest * 2 ** uniform(0, 2.2)))
    jagged = random() < 0.2 and native > 1.1 * coarsest
    view = cv2.resize(view, (native, native), interpolation=cv2.INTER_NEAREST if jagged else cv2.INTER_AREA)
    if random() < 0.5:
        view = cv2.GaussianBlur(view.astype(np.float32), (0, 0), uniform(0.3, 0.55 * native / coarsest))
        ramp = np.linspace(-1, 1, native, dtype=np.float32)
        slope = ramp[:, None] * gauss(0, 1) + ramp * gauss(0, 1)
        view *= 1 + (0.03 * slope if random() < 0.85 else uniform(0.05, 0.2) * np.tanh(3 * slope + gauss(0, 2)) - 0.2)
        x, y = randint(0, 440), randint(0, 440)
        view += NOISE[y : y + native, x : x + native] * uniform(0, min(9, contrast / 12))
        view = view.clip(0, 255).astype(np.uint8)
    if random() < 0.3:
        view = cv2.imdecode(cv2.imencode(".jpg", view, [cv2.IMWRITE_JPEG_QUALITY, randint(35, 90)])[1], 0)
    return cv2.resize(view, (SIDE, SIDE), interpolation=cv2.INTER_AREA if native > 48 else cv2.INTER_LINEAR)


def normalise(patch: np.ndarray) -> np.ndarray:
    """Paper as 0 and ink as 1, judging by the middle. `patch.rs` does the same."""
    middle = np.sort(patch[6:26, 6:26], axis=None).astype(np.float32)
    paper = middle[200]
    contrast = max(middle[-3] - paper, paper - middle[2], 24)
    return ((patch - paper) / (contrast if middle.mean() > paper else -contrast)).clip(-1.5, 1.5)


def draw(font_families: list[list[Path]]) -> tuple[np.ndarray, Label]:
    """A random patch, and what it shows."""
    content = choices([BLANK, DOT, SCRIBBLE, OTHER, CLUE], [11, 6, 7, 8, 68])[0]
    paper = choice([255, uniform(150, 255), uniform(0, 255)])
    ink, font = unlike(paper, 40), fonts.pick(font_families)
    pencil = paper + (ink - paper) * uniform(0.3, 1)
    canvas = np.full((CANVAS, CANVAS), round(paper), np.uint8)
    # The reader looks again at what may be a clue, from close enough to see it at a set size.
    zoom = uniform(1, 2.4) if random() < 0.4 else 1
    island = content in (BLANK, OTHER, CLUE) and random() < 0.42
    if island and content == BLANK and random() < 0.7:
        draw_route(canvas, paper, ink)
    else:
        (draw_island if island else draw_cell)(canvas, paper, ink, VIEW * zoom)

    label, at, size, coarsest = Label(content), (MIDDLE, MIDDLE), 0.0, 14.0
    if content == DOT:
        draw_dot(canvas, paper, ink, zoom)
    elif content == SCRIBBLE:
        draw_scribble(canvas, ink)
    elif content == OTHER:
        draw_other(canvas, font, ink)
    elif content == CLUE:
        height = (
            uniform(29, 43) if zoom > 1 else uniform(9, 24) if random() < 0.15 else uniform(22, 48 if island else 55)
        )
        text, at, size = draw_clue(canvas, font, ink, height, island)
        digits = [ANY, 0, 0] if text == "?" else [int(digit) for digit in reversed(text.zfill(3))]
        if size > 15:
            label.units, label.tens, label.hundreds = digits
        coarsest = VIEW * (6.5 + len(text)) / size
    elif random() < 0.2:
        # The other side of the page shows through.
        mask = fonts.text_mask(font, 40, "".join(choices(LETTERS + "2345", k=2)))[:, ::-1]
        stamp(canvas, mask, near_middle(12), (uniform(30, 70), uniform(15, 40)), abs(paper - uniform(2, 10)))
    if random() < (0.33 if island else 0.22):
        draw_stray(canvas, choice([pencil, pencil, ink]), through=content == CLUE)

    # A clue is recognised as one at any angle, but read only when it is upright.
    pose = random()
    turn = randint(1, 3) if pose < 0.1 else 0
    angle = uniform(0, 360) if pose > 0.95 and island else gauss(0, 2.5) - 90 * turn
    matrix = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), angle, uniform(0.92, 1.08))
    matrix[:, :2] += [[gauss(0, 0.025), gauss(0, 0.025)], [0, gauss(0, 0.025)]]
    matrix[:, 2] = np.array([gauss(VIEW / 2, 1.6), gauss(VIEW / 2, 1.6)]) - matrix[:, :2] @ [MIDDLE, MIDDLE]
    view = cv2.warpAffine(canvas, matrix, (VIEW, VIEW), borderMode=cv2.BORDER_REPLICATE)
    if content == CLUE:
        x, y = matrix @ [*at, 1] / VIEW - 0.5
        label.box = (x, y, math.log(size / VIEW))
        label.turn = UNUSED if pose > 0.95 and island else turn
        if label.turn != 0:
            label.units = label.tens = label.hundreds = UNUSED
    return normalise(spoil(view, abs(ink - paper), coarsest)), label
