//! Counting the lines between islands, and telling bridges from the guides that some boards print there.

use shima_core::{Bounds, Fact, Position, Puzzle};

use crate::board::Board;
use crate::colour::{self, Colour};
use crate::numbers::{median, quantile, share};
use crate::point::Frame;
use crate::raster::Picture;

/// The samples across a route, which span one diameter at most.
const SAMPLES: usize = 49;
/// The length of one stretch of a route, in diameters. It is long enough to blur dashes.
const STRETCH: f32 = 0.3;
/// A line is seen along at least the rest of its route.
const GAPS: f32 = 0.3;

/// A line that runs along a stretch.
#[derive(Clone, Copy)]
struct Stroke {
    /// From the route's middle, in samples.
    offset: f32,
    contrast: f32,
}

/// A short part of a route, seen in cross-section.
struct Stretch {
    strokes: Vec<Stroke>,
    contrast: f32,
    /// Contrast times width.
    ink: f32,
}

struct Route {
    stretches: Vec<Stretch>,
    contrast: f32,
    ink: f32,
}

pub fn bridges(picture: &Picture, board: &Board) -> Position {
    let puzzle = &board.checked.puzzle;
    let graph = puzzle.graph();
    let routes: Vec<Route> = (graph.links().iter())
        .map(|link| {
            let [from, to] = link.ends().map(|island| graph.islands()[island].cell());
            let [start, end] =
                [from, to].map(|cell| board.glyphs.get(&cell).map_or(board.grid.frame(cell), |it| it.frame));
            let steps = to.row - from.row + to.col - from.col;
            // Curved paper bends a long route.
            let middle = board.grid.at((from.col + to.col + 1) as f32 / 2.0, (from.row + to.row + 1) as f32 / 2.0);
            let straight = (board.grid.frame(from).centre + board.grid.frame(to).centre) * 0.5;
            let along = |frame: Frame| if from.row == to.row { frame } else { frame.transposed() };
            Route::new(picture, along(start), along(end), middle - straight, steps)
        })
        .collect();

    let print = median(board.glyphs.values().filter(|glyph| glyph.is_clue()).map(|glyph| glyph.contrast));
    let faintest = (0.11 * print).max(12.0);
    let seen: Vec<u8> =
        routes.iter().map(|route| if route.contrast > faintest { route.count(0.0) } else { 0 }).collect();
    let guide = guide(puzzle, &routes, &seen, print);
    let mut marks = Position::start(puzzle);
    for (site, route) in routes.iter().enumerate().filter(|&(site, _)| seen[site] > 0) {
        let count = match guide {
            Some((_, ink)) if route.ink < 1.55 * ink => 0,
            Some((contrast, _)) => route.count(contrast),
            None => seen[site],
        };
        if count > 0 {
            marks.set(Fact { site, bounds: Bounds::new(count, 2) });
        }
    }
    marks
}

/// The contrast and ink of the weakest lines, if they cannot be a player's.
fn guide(puzzle: &Puzzle, routes: &[Route], seen: &[u8], print: f32) -> Option<(f32, f32)> {
    let graph = puzzle.graph();
    let lines = || (0..routes.len()).filter(|&link| seen[link] > 0);
    let weakest = quantile(lines().map(|link| routes[link].ink), 0.12);
    let weak: Vec<usize> = lines().filter(|&link| routes[link].ink < 1.5 * weakest).collect();
    let [contrast, ink] = [|route: &Route| route.contrast, |route: &Route| route.ink]
        .map(|of| median(weak.iter().map(|&link| of(&routes[link]))));

    let crossed = weak.iter().filter(|&&link| graph.crossings(link).any(|other| seen[other] > 0)).count();
    let overfull = (graph.islands().iter())
        .filter(|island| {
            island
                .clue()
                .number()
                .is_some_and(|clue| island.links().map(|link| usize::from(seen[link])).sum::<usize>() > clue)
        })
        .count();
    let everywhere = share(routes.iter().map(|route| route.contrast > 0.6 * contrast)) > 0.9;
    let outshone = contrast < 0.3 * print && lines().any(|link| routes[link].contrast > 2.5 * contrast);
    let is_guide = crossed > 2 + weak.len() / 10
        || overfull > 2.max(graph.islands().len() / 5)
        || outshone
        || (everywhere && (crossed + overfull > 0 || contrast < 0.35 * print));
    is_guide.then_some((contrast, ink))
}

impl Route {
    /// The route runs across both frames, over so many cells, and bulges by `bend` in the middle.
    fn new(picture: &Picture, start: Frame, end: Frame, bend: crate::Point, steps: usize) -> Self {
        let (way, diameter) = (end.centre - start.centre, (start.across.length() + end.across.length()) / 2.0);
        let length = way.length() / diameter;
        // Islands in the next line must stay out of sight.
        let width = (2.0 * (length / steps as f32 - 0.55)).clamp(0.72, 1.0).min(0.92 * length / steps as f32);
        let free = (length - 1.16).max(0.25 * (length - 1.0)).max(0.0);
        let count = (free / STRETCH).round().clamp(1.0, 16.0) as usize;
        let sample = picture.sampler(diameter / SAMPLES as f32);
        let stretch = |index: usize| {
            let middle = (index as f32 + 0.5) / count as f32 - 0.5;
            let sections = [-0.4, -0.2, 0.0, 0.2, 0.4].map(|part: f32| {
                let t = 0.5 + (middle * free + part * free.min(STRETCH)) / length;
                (start.centre + way * t + bend * (4.0 * t * (1.0 - t)), start.down * (1.0 - t) + end.down * t)
            });
            Stretch::new(
                std::array::from_fn(|i| {
                    let offset = width * (i as f32 / (SAMPLES - 1) as f32 - 0.5);
                    colour::mean(sections.map(|(centre, side)| sample(centre + side * offset)))
                }),
                width,
            )
        };
        let stretches: Vec<_> = (0..count).map(stretch).collect();
        let contrast = quantile(stretches.iter().map(|stretch| stretch.contrast), GAPS);
        Self { contrast, ink: quantile(stretches.iter().map(|stretch| stretch.ink), GAPS), stretches }
    }

    /// The number of bridges, apart from a guide of this contrast down the middle. Two drawn by hand may touch in places.
    fn count(&self, guide: f32) -> u8 {
        let is_drawn = |stroke: &&Stroke| stroke.contrast > 1.3 * guide || stroke.offset.abs() > 2.5;
        let doubled = share(self.stretches.iter().map(|stretch| stretch.strokes.iter().filter(is_drawn).count() > 1));
        if doubled > 0.42 { 2 } else { 1 }
    }
}

impl Stretch {
    fn new(colours: [Colour; SAMPLES], width: f32) -> Self {
        let paper = colour::median(&[&colours[..SAMPLES / 5], &colours[SAMPLES - SAMPLES / 5..]].concat());
        let ink = colours.map(|colour| colour::distance(colour, paper));
        let peaks: Vec<usize> = (2..SAMPLES - 2).filter(|&i| ink[i] > ink[i - 1] && ink[i] >= ink[i + 1]).collect();
        // Ink that runs out of sight belongs to something else.
        let ends = |&peak: &usize| {
            [&ink[..peak], &ink[peak..]].iter().all(|side| side.iter().any(|&other| other < 0.6 * ink[peak]))
        };
        let peaks: Vec<usize> = peaks.into_iter().filter(ends).collect();
        let contrast = peaks.iter().map(|&peak| ink[peak]).fold(0.0, f32::max);

        let mut apart: Vec<usize> = Vec::new();
        for peak in peaks.into_iter().filter(|&peak| ink[peak] > 0.42 * contrast) {
            match apart.last_mut() {
                Some(last) if ink[*last..peak].iter().all(|&between| between > 0.8 * ink[*last].min(ink[peak])) => {
                    *last = if ink[peak] > ink[*last] { peak } else { *last };
                }
                _ => apart.push(peak),
            }
        }
        let strokes =
            apart.iter().map(|&peak| Stroke { offset: peak as f32 - (SAMPLES / 2) as f32, contrast: ink[peak] });
        let total: f32 = ink.iter().filter(|&&value| value > 0.25 * contrast).sum();
        Self { strokes: strokes.collect(), contrast, ink: if contrast > 0.0 { total * width } else { 0.0 } }
    }
}
