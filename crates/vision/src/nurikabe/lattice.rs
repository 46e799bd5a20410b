//! Joining tiles into lattices. Each grows from one tile: fit, predict the cells nearby, take the tiles that are there.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::MAX_SIDE;
use crate::grid::{Extent, Node, place};
use crate::numbers::{ratio, sort_falling};
use crate::point::Frame;
use crate::warp::{Sighting, Warp};

const LEAST_TILES: usize = 4;
/// How far a tile may be from where it is expected, in cells.
const TOLERANCE: f32 = 0.2;

/// The tiles at some of a lattice's nodes. It grew from the one at the origin.
pub struct Lattice {
    pub tiles: BTreeMap<Node, Frame>,
    first: Frame,
}

impl Lattice {
    pub fn sightings(&self) -> Vec<Sighting> {
        // The first cell's shape stands in for what tiles in a single line cannot tell.
        let hints = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(place).map(|at| Sighting {
            place: at,
            seen: self.first.at(at.x, at.y),
            weight: 0.02,
        });
        self.tiles
            .iter()
            .map(|(&node, tile)| Sighting { place: place(node), seen: tile.centre, weight: 1.0 })
            .chain(hints)
            .collect()
    }
}

/// The lattices among tiles that are in order from left to right, the largest in the picture first.
pub fn lattices(tiles: &[Frame]) -> Vec<Lattice> {
    let mut seeds: Vec<_> = (0..tiles.len()).filter_map(|index| Some((index, seed(tiles, &tiles[index])?))).collect();
    seeds.sort_by_key(|(_, (neighbours, cell))| std::cmp::Reverse((*neighbours.min(&4), cell.size() as u32)));
    let (mut used, mut lattices) = (vec![false; tiles.len()], Vec::new());
    for (index, (_, first)) in seeds {
        if !used[index] {
            used[index] = true;
            let lattice = grow(tiles, Lattice { tiles: BTreeMap::from([([0, 0], tiles[index])]), first }, &mut used);
            lattices.extend((lattice.tiles.len() >= LEAST_TILES).then_some(lattice));
        }
        if lattices.iter().map(|it: &Lattice| it.tiles.len()).sum::<usize>() > 2 * MAX_SIDE * MAX_SIDE {
            break;
        }
    }
    let area = |lattice: &Lattice| lattice.tiles.len() as f32 * lattice.first.size().powi(2);
    sort_falling(&mut lattices, area);
    lattices
}

/// The tiles whose middle is within a square around a cell's.
fn near<'a>(tiles: &'a [Frame], cell: &Frame, cells: f32) -> impl Iterator<Item = (usize, &'a Frame)> {
    let (centre, reach) = (cell.centre, cells * cell.size());
    let first = tiles.partition_point(|tile| tile.centre.x < centre.x - reach);
    let column = (first..).zip(&tiles[first..]).take_while(move |(_, tile)| tile.centre.x < centre.x + reach);
    column.filter(move |(_, tile)| (tile.centre.y - centre.y).abs() < reach)
}

/// How many like tiles are beside a tile, and its whole cell, with the lines or gaps around it.
fn seed(tiles: &[Frame], tile: &Frame) -> Option<(usize, Frame)> {
    let like: Vec<_> = near(tiles, tile, 2.0).filter(|(_, other)| ratio(other.size(), tile.size()) < 1.3).collect();
    let steps = [*tile, tile.transposed()].map(|frame| {
        let step = |(_, other): &(usize, &Frame)| {
            let at = frame.locate(other.centre);
            ((0.85..1.7).contains(&at.x.abs()) && at.y.abs() < TOLERANCE)
                .then(|| (other.centre - tile.centre) * at.x.signum())
        };
        like.iter().filter_map(step).collect::<Vec<_>>()
    });
    let [across, down] =
        steps.each_ref().map(|steps| (!steps.is_empty()).then(|| crate::Point::mean(steps.iter().copied())));
    let (across, down) = match (across, down) {
        (Some(across), Some(down)) => (across, down),
        (Some(across), None) => (across, tile.down * (across.length() / tile.across.length())),
        (None, Some(down)) => (tile.across * (down.length() / tile.down.length()), down),
        (None, None) => return None,
    };
    Some((steps[0].len() + steps[1].len(), Frame { centre: tile.centre, across, down }))
}

fn grow(tiles: &[Frame], mut lattice: Lattice, used: &mut [bool]) -> Lattice {
    let fill = lattice.tiles[&[0, 0]].size() / lattice.first.size();
    // Shaded and scribbled cells are no tiles, so it may have to jump.
    let mut reach = 1;
    while reach <= 3
        && Extent::around(lattice.tiles.keys().copied()).is_some_and(|it| it.length(0).max(it.length(1)) <= MAX_SIDE)
    {
        let warp = Warp::bent(&lattice.sightings());
        let is_rim = |&&[x, y]: &&Node| {
            [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].iter().any(|it| !lattice.tiles.contains_key(it))
        };
        let around = lattice
            .tiles
            .keys()
            .filter(is_rim)
            .flat_map(|&node| Extent { low: node, high: node }.widened(reach).nodes());
        let frontier: BTreeSet<Node> = around.filter(|node| !lattice.tiles.contains_key(node)).collect();
        let before = lattice.tiles.len();
        for node in frontier {
            let cell = warp.frame(place(node));
            let fits = |(index, tile): &(usize, &Frame)| {
                !used[*index]
                    && cell.locate(tile.centre).length() < TOLERANCE
                    && ratio(tile.size(), fill * cell.size()) < 1.35
            };
            if let Some((index, tile)) = near(tiles, &cell, 2.0 * TOLERANCE).find(fits) {
                used[index] = true;
                lattice.tiles.insert(node, *tile);
            }
        }
        reach = if lattice.tiles.len() > before { 1 + i32::from(before > 100) } else { reach + 1 };
    }
    lattice
}
