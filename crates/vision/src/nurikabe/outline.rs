//! Where a lattice's board ends. A row belongs to it if the lines between the columns run on through that row.

use std::collections::BTreeMap;

use super::lattice::Lattice;
use super::shading::fill;
use crate::Point;
use crate::board::MAX_SIDE;
use crate::colour::{self, Colour};
use crate::grid::{Extent, Node, place};
use crate::numbers::{mean, quantile, share, sort_rising};
use crate::point::Frame;
use crate::raster::Picture;
use crate::warp::{Sighting, Warp};

/// The samples across a cell's side, and how far they reach either way, in cells.
const SAMPLES: usize = 11;
const REACH: f32 = 0.2;
/// A row belongs if more than this share of it is ruled.
const RULED: f32 = 0.6;
/// Colours this close are the same.
const SAME: f32 = 16.0;
/// The most extents that are offered to the solver.
const MOST_EXTENTS: usize = 8;

/// The line or change of colour at a cell's side.
#[derive(Clone, Copy)]
struct Side {
    contrast: f32,
    /// From where it was expected, in cells.
    offset: f32,
    /// Whether the picture ends there.
    is_border: bool,
}

struct Plot {
    frame: Frame,
    colour: Colour,
    is_in_picture: bool,
    /// The left and the top.
    sides: [Side; 2],
}

/// The lattice's place, and the extents that its board may have, the likeliest first.
pub fn outline(picture: &Picture, lattice: &Lattice) -> Option<(Warp, Vec<Extent>)> {
    let mut extent = Extent::around(lattice.tiles.keys().copied())?;
    let mut warp = Warp::bent(&lattice.sightings());
    let mut seen = Vec::new();
    loop {
        let survey = Survey::new(picture, &warp, extent);
        seen.push(extent);
        let next = survey.improved(extent)?;
        if seen.len() > 1 && seen.contains(&next) || seen.len() > 12 {
            let mut extents = survey.variants(extent);
            // The tiles alone may have had it right.
            extents.extend(
                seen.into_iter()
                    .find(|&first| !extents.contains(&first) && first.nodes().all(|it| extent.contains(it))),
            );
            return Some((warp, extents));
        }
        let tiles = lattice.sightings().into_iter().filter(|it| next.contains([it.place.x as i32, it.place.y as i32]));
        let others =
            next.nodes().filter(|node| !lattice.tiles.contains_key(node)).filter_map(|node| survey.sighting(node));
        (warp, extent) = (Warp::bent(&tiles.chain(others).collect::<Vec<_>>()), next);
    }
}

/// The cells of an extent and of a margin around it.
struct Survey {
    plots: BTreeMap<Node, Plot>,
    /// The least contrast of a line.
    threshold: f32,
    /// The colours in which lines do not show, as in a black sea.
    unruled: Vec<Colour>,
}

fn step(mut node: Node, axis: usize, by: i32) -> Node {
    node[axis] += by;
    node
}

/// An extent with one of its four sides moved outwards.
fn moved(mut extent: Extent, side: usize, by: i32) -> Extent {
    match side / 2 {
        0 => extent.low[side % 2] -= by,
        _ => extent.high[side % 2] += by,
    }
    extent
}

impl Survey {
    fn new(picture: &Picture, warp: &Warp, extent: Extent) -> Self {
        let plot = |node: Node| {
            let frame = warp.frame(place(node));
            let is_in_picture = [(-0.2, 0.0), (0.2, 0.0), (0.0, -0.2), (0.0, 0.2)]
                .iter()
                .all(|&(x, y)| picture.contains(frame.at(x, y)));
            let sides = [frame, frame.transposed()].map(|frame| Side::new(picture, &frame));
            (node, Plot { frame, colour: fill(picture, &frame), is_in_picture, sides })
        };
        let margin = Extent { low: extent.widened(1).low, high: extent.widened(2).high };
        let plots: BTreeMap<_, _> = margin.nodes().map(plot).collect();
        let inner = || {
            extent.nodes().flat_map(|node| [(node, 0), (node, 1)]).filter(|&(node, axis)| node[axis] > extent.low[axis])
        };
        let contrasts = inner().map(|(node, axis)| plots[&node].sides[axis].contrast);
        let threshold = (0.35 * quantile(contrasts.filter(|&contrast| contrast > 4.0), 0.25)).clamp(4.0, 25.0);

        let mut unruled: Vec<Colour> = Vec::new();
        for (node, axis) in inner().filter(|&(node, axis)| plots[&node].sides[axis].contrast < threshold) {
            let colour = plots[&node].colour;
            let is_like = |other: &Colour| colour::distance(colour, *other) < SAME;
            if is_like(&plots[&step(node, axis, -1)].colour) && !unruled.iter().any(is_like) {
                unruled.push(colour);
            }
        }
        // The page around the board has no lines either, but it lies in whole rows or blocks.
        unruled.retain(|&colour| {
            let is_like = |node: Node| extent.contains(node) && colour::distance(colour, plots[&node].colour) < SAME;
            let pairs = inner().filter(|&(node, axis)| is_like(node) && is_like(step(node, axis, -1)));
            let cells: Vec<Node> = extent.nodes().filter(|&node| is_like(node)).collect();
            let lines =
                |axis: usize| extent.span(axis).filter(|&line| cells.iter().any(|node| node[axis] == line)).count();
            let blocks = cells.iter().map(|&[x, y]| [[x + 1, y], [x, y + 1], [x + 1, y + 1]].into_iter().all(is_like));
            share(pairs.map(|(node, axis)| plots[&node].sides[axis].contrast < threshold)) > 0.6
                && share(blocks) < 0.15
                && (0..2).all(|axis| 2 * lines(axis) > extent.length(axis))
        });
        Self { plots, threshold, unruled }
    }

    fn is_unruled(&self, node: Node) -> bool {
        self.unruled.iter().any(|&colour| colour::distance(colour, self.plots[&node].colour) < SAME)
    }

    fn has_line(&self, node: Node, axis: usize) -> bool {
        let side = self.plots[&node].sides[axis];
        side.is_border || side.contrast > self.threshold
    }

    /// How much the cells with this coordinate on an axis look like a row or column of the extent's board, from 0 to 1.
    fn belonging(&self, extent: Extent, axis: usize, line: i32) -> f32 {
        let along = 1 - axis;
        let node = |at: i32| step(step([0, 0], axis, line), along, at);
        let cells = || extent.span(along).map(node);
        if share(cells().map(|node| self.plots[&node].is_in_picture)) < 0.7 {
            return 0.0;
        }
        let is_ruled = |node: Node, axis: usize| {
            self.has_line(node, axis) || self.is_unruled(node) && self.is_unruled(step(node, axis, -1))
        };
        let across = share(cells().skip(1).map(|node| is_ruled(node, along)));
        let closed = [0, 1].map(|by| share(cells().map(|node| self.has_line(step(node, axis, by), axis))));
        if cells().all(|node| self.is_unruled(node)) {
            // All sea, or the page around the board.
            let outer = closed[usize::from(2 * line > extent.low[axis] + extent.high[axis])];
            return if outer > 0.7 { 0.75 } else { 0.5 };
        }
        let dark = share(cells().map(|node| self.is_unruled(node)));
        across.min(closed[0].min(closed[1]) + dark + 0.2)
    }

    fn at_side(&self, extent: Extent, side: usize) -> f32 {
        self.belonging(extent, side % 2, [extent.low, extent.high][side / 2][side % 2])
    }

    /// Without the rows that do not belong, or else with the next ones that do.
    fn improved(&self, start: Extent) -> Option<Extent> {
        let mut extent = start;
        // Tiles beyond a gap are something else's.
        for axis in 0..2 {
            for line in start.span(axis).filter(|&line| line != 0 && self.belonging(start, axis, line) < 0.15) {
                match line < 0 {
                    true => extent.low[axis] = line + 1,
                    false => extent.high[axis] = extent.high[axis].min(line - 1),
                }
            }
        }
        loop {
            let worst = (0..4).map(|side| (self.at_side(extent, side), side)).min_by(|a, b| a.0.total_cmp(&b.0))?;
            if worst.0 > RULED - 0.15 || extent.length(worst.1 % 2) < 2 {
                break;
            }
            extent = moved(extent, worst.1, -1);
        }
        if extent == start {
            for side in (0..4).filter(|&side| self.at_side(moved(start, side, 1), side) > RULED) {
                extent = moved(extent, side, 1);
            }
        }
        (0..2).all(|axis| (2..=MAX_SIDE).contains(&extent.length(axis))).then_some(extent)
    }

    /// The extent, and those that differ from it in rows that were close calls.
    fn variants(&self, extent: Extent) -> Vec<Extent> {
        let mut variants = vec![(0.0, extent)];
        for side in 0..4 {
            let (last, next) = (self.at_side(extent, side), self.at_side(moved(extent, side, 1), side));
            let moves = [(last - RULED, -1), (RULED - next, 1)].into_iter().filter(|&(cost, _)| cost < 0.3);
            let more = moves
                .flat_map(|(cost, by)| variants.iter().map(move |it| (it.0 + cost.max(0.01), moved(it.1, side, by))));
            variants.extend(more.collect::<Vec<_>>());
        }
        sort_rising(&mut variants, |variant| variant.0);
        variants
            .into_iter()
            .map(|variant| variant.1)
            .filter(|it| it.length(0).min(it.length(1)) >= 2)
            .take(MOST_EXTENTS)
            .collect()
    }

    /// Where the lines around a cell put its middle.
    fn sighting(&self, node: Node) -> Option<Sighting> {
        let [x, y] = [0, 1].map(|axis| {
            let sides = [node, step(node, axis, 1)].map(|node| self.plots[&node].sides[axis]);
            sides.iter().all(|side| side.contrast > self.threshold).then(|| mean(sides.map(|side| side.offset)))
        });
        Some(Sighting { place: place(node), seen: self.plots[&node].frame.at(x?, y?), weight: 0.4 })
    }
}

impl Side {
    /// The left side of a cell. A line must show all along it, which text does not.
    fn new(picture: &Picture, cell: &Frame) -> Self {
        let offset = |index: f32| REACH * (2.0 * index / (SAMPLES - 1) as f32 - 1.0);
        let sample = picture.sampler(1.3 * cell.size() * 2.0 * REACH / (SAMPLES - 1) as f32);
        let parts = [-0.3, -0.1, 0.1, 0.3].map(|y: f32| -> [Colour; SAMPLES] {
            let at = |i: usize, y: f32| sample(cell.at(offset(i as f32) - 0.5, y));
            std::array::from_fn(|i| colour::mean([y - 0.065, y, y + 0.065].map(|y| at(i, y))))
        });
        let rise = |i: usize| {
            let in_channel = |c: usize| parts.each_ref().map(|part| part[i + 1][c] - part[i - 1][c]);
            let least =
                |rises: [f32; 4]| rises.map(|rise| rise * rises[0].signum()).into_iter().fold(f32::MAX, f32::min);
            (0..3).map(in_channel).map(least).fold(0.0, f32::max)
        };
        let rises: Vec<(f32, f32)> = (1..SAMPLES - 1).map(|i| (offset(i as f32), rise(i))).collect();
        let weight: f32 = rises.iter().map(|(_, rise)| rise * rise).sum();
        let outside = |point: Point| !picture.contains(point);
        Self {
            contrast: rises.iter().map(|rise| rise.1).fold(0.0, f32::max),
            offset: rises.iter().map(|(offset, rise)| offset * rise * rise).sum::<f32>() / (weight + 1.0),
            is_border: outside(cell.at(-0.65, 0.0)) != outside(cell.at(-0.35, 0.0)) || outside(cell.at(-0.5, 0.0)),
        }
    }
}
