//! Counting the lines between islands, and telling bridges from the guides that some boards print there.

use shima_core::hashi::{Graph, Island};
use shima_core::{Bounds, Cell, Fact, Position};

use crate::Point;
use crate::board::Board;
use crate::colour::{self, Colour};
use crate::numbers::{mean, median, quantile, share, sort_falling};
use crate::point::Frame;
use crate::raster::Picture;

/// The samples across a route, and the diameters that they span.
const SAMPLES: usize = 49;
const WIDTH: f32 = 0.92;
/// The length of one stretch of a route, in diameters. It is long enough to blur dashes.
const STRETCH: f32 = 0.3;
/// A line is seen along at least the rest of its route.
const GAPS: f32 = 0.3;
/// A line that is this much heavier than the next is of another kind.
const BAND: f32 = 1.3;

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
    /// The ink of one stroke: contrast times width.
    ink: f32,
    /// The paper's brightness.
    light: f32,
}

struct Route {
    stretches: Vec<Stretch>,
    contrast: f32,
    /// Grows with its strokes' contrast, and less with their width.
    weight: f32,
    light: f32,
}

pub fn bridges(picture: &Picture, board: &Board) -> Position {
    let puzzle = &board.checked.puzzle;
    let graph = puzzle.graph();
    let mut routes: Vec<Route> = (graph.links().iter())
        .map(|link| {
            let [from, to] = link.ends().map(|island| graph.islands()[island].cell());
            let [start, end] =
                [from, to].map(|cell| board.glyphs.get(&cell).map_or(board.grid.frame(cell), |it| it.frame));

            // Curved paper bends a long route.
            let middle = board.grid.at((from.col + to.col + 1) as f32 / 2.0, (from.row + to.row + 1) as f32 / 2.0);
            let straight = (board.grid.frame(from).centre + board.grid.frame(to).centre) * 0.5;
            let along = |frame: Frame| if from.row == to.row { frame } else { frame.transposed() };
            let passes = |cell: &Cell| {
                cell.row + 1 >= from.row && cell.row <= to.row + 1 && cell.col + 1 >= from.col && cell.col <= to.col + 1
            };
            let beside = board
                .glyphs
                .iter()
                .filter(|(cell, _)| passes(cell) && puzzle.clue(**cell).is_some() && ![from, to].contains(cell));
            let beside: Vec<_> = beside.map(|(_, glyph)| glyph.frame).collect();
            Route::new(picture, [along(start), along(end)], middle - straight, &beside)
        })
        .collect();

    let light = median(routes.iter().map(|route| route.light));
    routes.iter_mut().for_each(|route| route.relight(light));
    let print = median(board.glyphs.values().filter(|glyph| glyph.is_clue()).map(|glyph| glyph.contrast));
    let mut marks = Position::start(puzzle);
    for (site, count) in counts(puzzle.graph(), &routes, print).into_iter().enumerate().filter(|&(_, count)| count > 0)
    {
        marks.set(Fact { site, bounds: Bounds::new(count, 2) });
    }
    marks
}

/// Lines of like weight make a band. From the heaviest down, bands are bridges until one cannot be a player's.
fn counts(graph: &Graph, routes: &[Route], print: f32) -> Vec<u8> {
    let mut lines: Vec<usize> =
        (0..routes.len()).filter(|&link| routes[link].contrast > (0.07 * print).max(9.0)).collect();
    sort_falling(&mut lines, |&line| routes[line].weight);
    let (mut counts, mut least) = (vec![0; routes.len()], 0.15 * print);
    for band in lines.chunk_by(|&a, &b| routes[a].weight < BAND * routes[b].weight) {
        let mut with = counts.clone();
        band.iter().for_each(|&link| with[link] = routes[link].count(0.0));
        let contrast = median(band.iter().map(|&link| routes[link].contrast));
        // Guides are single. Where lines are double, an island with too many is the player's own mistake.
        let has_doubles = share(band.iter().map(|&link| with[link] == 2)) > 0.15;
        let faults = |counts: &[u8]| crossing(graph, counts) + if has_doubles { 0 } else { overfull(graph, counts) };
        let faults = faults(&with) - faults(&counts);
        // A guide runs along every route, and a player seldom breaks a rule.
        let rest = (0..routes.len()).filter(|&link| counts[link] == 0);
        let is_everywhere = share(rest.map(|link| routes[link].contrast > 0.5 * contrast)) > 0.85;
        let is_guide = contrast < least
            || faults > 2 + band.len() / 6
            || (is_everywhere && (faults > 0 || contrast < 2.3 * least));
        if is_guide {
            // Light pencil over a guide may be in the same band.
            let [contrast, weight] = [|it: &Route| it.contrast, |it: &Route| it.weight]
                .map(|measure| quantile(band.iter().map(|&link| measure(&routes[link])), 0.3));
            let stands_out = |route: &Route| route.contrast > least.max(1.6 * contrast) && route.weight > 1.7 * weight;
            for (count, route) in
                counts.iter_mut().zip(routes).filter(|(count, route)| **count > 0 || stands_out(route))
            {
                *count = route.count(contrast);
            }
            break;
        }
        (counts, least) = (with, least.max(0.3 * contrast));
    }
    counts
}

/// The number of bridges that cross another.
fn crossing(graph: &Graph, counts: &[u8]) -> usize {
    let crosses = |&link: &usize| counts[link] > 0 && graph.crossings(link).any(|other| counts[other] > 0);
    (0..counts.len()).filter(crosses).count()
}

/// The number of islands that have too many bridges.
fn overfull(graph: &Graph, counts: &[u8]) -> usize {
    let built = |island: &Island| island.links().map(|link| usize::from(counts[link])).sum::<usize>();
    graph.islands().iter().filter(|island| island.clue().number().is_some_and(|clue| built(island) > clue)).count()
}

impl Route {
    /// The route runs across both frames, bulges by `bend` in the middle, and passes other islands.
    fn new(picture: &Picture, [start, end]: [Frame; 2], bend: Point, beside: &[Frame]) -> Self {
        let (way, diameter) = (end.centre - start.centre, (start.across.length() + end.across.length()) / 2.0);
        let length = way.length() / diameter;
        let free = (length - 1.2).max(0.25 * (length - 1.0)).max(0.0);
        let count = (free / STRETCH).round().clamp(1.0, 16.0) as usize;
        let sample = picture.sampler(diameter / SAMPLES as f32);
        let stretch = |index: usize| {
            let middle = (index as f32 + 0.5) / count as f32 - 0.5;
            let sections = [-0.4, -0.2, 0.0, 0.2, 0.4].map(|part: f32| {
                let t = 0.5 + (middle * free + part * free.min(STRETCH)) / length;
                (start.centre + way * t + bend * (4.0 * t * (1.0 - t)), start.down * (1.0 - t) + end.down * t)
            });
            let near: Vec<_> =
                beside.iter().filter(|it| (it.centre - sections[2].0).length() < 1.5 * diameter).collect();
            let colour = |index: usize| {
                let offset = WIDTH * (index as f32 / (SAMPLES - 1) as f32 - 0.5);
                let points = sections.map(|(centre, side)| centre + side * offset);
                let is_clear = near.iter().all(|island| points.iter().all(|&at| island.locate(at).length() > 0.62));
                is_clear.then(|| colour::mean(points.map(&sample)))
            };
            Stretch::new(&(0..SAMPLES).filter_map(|index| Some((index, colour(index)?))).collect::<Vec<_>>())
        };
        let stretches: Vec<_> = (0..count).map(stretch).collect();
        let contrast = quantile(stretches.iter().map(|stretch| stretch.contrast), GAPS);
        let weight = (contrast * quantile(stretches.iter().map(|stretch| stretch.ink), GAPS)).sqrt();
        Self { contrast, weight, light: median(stretches.iter().map(|stretch| stretch.light)), stretches }
    }

    /// As it would be on paper of this brightness, for a shadow weakens a line.
    fn relight(&mut self, light: f32) {
        let gain = ((light + 20.0) / (self.light + 20.0)).clamp(0.6, 1.7);
        self.contrast *= gain;
        self.weight *= gain;
        self.stretches.iter_mut().flat_map(|stretch| &mut stretch.strokes).for_each(|stroke| stroke.contrast *= gain);
    }

    /// The number of bridges, apart from a guide of this contrast down the middle. Two by hand may touch in places.
    fn count(&self, guide: f32) -> u8 {
        let is_drawn = |stroke: &&Stroke| stroke.contrast > guide * if stroke.offset.abs() > 2.5 { 0.9 } else { 1.3 };
        let doubled =
            share(self.stretches.iter().map(|stretch| is_pair(stretch.strokes.iter().filter(is_drawn).collect())));
        if doubled > 0.42 { 2 } else { 1 }
    }
}

/// Whether the two strongest strokes are alike, and not a bridge and the edge of a highlight around it.
fn is_pair(mut strokes: Vec<&Stroke>) -> bool {
    sort_falling(&mut strokes, |stroke| stroke.contrast);
    let [first, second, rest @ ..] = &strokes[..] else { return false };
    let is_flanked = rest.iter().any(|third| (second.offset + third.offset - 2.0 * first.offset).abs() < 4.0);
    let straddles = (first.offset + second.offset).abs() < first.offset.abs();
    straddles || second.contrast > first.contrast * if is_flanked { 0.85 } else { 0.55 }
}

impl Stretch {
    /// From the samples that no island hides.
    fn new(samples: &[(usize, Colour)]) -> Self {
        let outer = samples.len().div_ceil(5);
        let margins = samples.iter().take(outer).chain(samples.iter().rev().take(outer));
        let paper = colour::median(&margins.map(|sample| sample.1).collect::<Vec<_>>());
        let ink: Vec<f32> = samples.iter().map(|&(_, colour)| colour::distance(colour, paper)).collect();
        let peaks: Vec<usize> =
            (2..ink.len().saturating_sub(2)).filter(|&i| ink[i] > ink[i - 1] && ink[i] >= ink[i + 1]).collect();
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
        let strokes = apart
            .iter()
            .map(|&peak| Stroke { offset: samples[peak].0 as f32 - (SAMPLES / 2) as f32, contrast: ink[peak] });
        let width = |&peak: &usize| {
            let is_inked = |value: &&f32| **value > 0.3 * contrast;
            ink[..peak].iter().rev().take_while(is_inked).chain(ink[peak..].iter().take_while(is_inked)).sum::<f32>()
        };
        Self {
            strokes: strokes.collect(),
            contrast,
            ink: mean(apart.iter().map(width)),
            light: colour::brightness(paper),
        }
    }
}
