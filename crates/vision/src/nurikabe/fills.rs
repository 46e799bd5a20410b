//! Shading on a screen. A program fills cells with a few colours, of which the sea's is the least like the clues'.
//!
//! The solution only helps to say what a colour means, so a player's mistakes are kept.

use shima_core::Bounds;

use super::shading::pooled;
use crate::board::Board;
use crate::colour::{self, Colour, distance};
use crate::numbers::share;

/// Colours that are closer than this are one.
const SAME: f32 = 12.0;

pub fn marks(board: &Board, fills: &[Colour], dots: &[bool]) -> Vec<Bounds> {
    let puzzle = &board.checked.puzzle;
    let is_clue = |index: usize| puzzle.clue(puzzle.cell(index)).is_some();
    let land = colour::median(&(0..fills.len()).filter(|&i| is_clue(i)).map(|i| fills[i]).collect::<Vec<_>>());
    let mut colours = vec![land];
    for &fill in fills {
        if colours.iter().all(|&known| distance(known, fill) > SAME) {
            colours.push(fill);
        }
    }
    let nearest = |fill: &Colour| {
        (0..colours.len()).min_by(|&a, &b| distance(colours[a], *fill).total_cmp(&distance(colours[b], *fill)))
    };
    let classes: Vec<usize> = fills.iter().filter_map(nearest).collect();
    let members =
        |class: usize| classes.iter().enumerate().filter(move |(_, other)| **other == class).map(|(index, _)| index);

    // The colour of cells that are not marked yet covers land and sea alike, in whole blocks.
    let is_blank = |class: usize| {
        let blocks = pooled(puzzle, &classes.iter().map(|&other| other == class).collect::<Vec<_>>());
        let sea = board
            .checked
            .solution
            .as_ref()
            .map(|solution| share(members(class).map(|i| solution.sites()[i] == Bounds::SEA)));
        let is_all = members(class).count() + board.clues() == fills.len();
        is_all || sea.map_or(blocks > 0.6, |sea| blocks > 0.4 && sea < 0.85 || members(class).count() > 5 && sea < 0.5)
    };
    let is_land = |class: usize| class == 0 || share(members(class).map(|i| is_clue(i) || dots[i])) > 0.3;
    let (others, candidates): (Vec<usize>, Vec<usize>) =
        (0..colours.len()).partition(|&class| is_land(class) || is_blank(class));
    let remoteness =
        |colour: Colour| others.iter().map(|&other| distance(colours[other], colour)).fold(f32::MAX, f32::min);
    // A cursor or a highlight has few cells, and is pale.
    let weight = |class: usize| remoteness(colours[class]) * (members(class).count() as f32).sqrt();
    let sea = candidates
        .iter()
        .copied()
        .max_by(|&a, &b| weight(a).total_cmp(&weight(b)))
        .filter(|&class| weight(class) > 55.0);
    let has_blank = others.iter().any(|&class| !is_land(class));

    let mark = |&class: &usize| match sea {
        Some(sea)
            if candidates.contains(&class)
                && distance(colours[class], colours[sea]) < 1.2 * remoteness(colours[class]) =>
        {
            Bounds::SEA
        }
        _ if has_blank && class == 0 => Bounds::LAND,
        _ => Bounds::UNKNOWN,
    };
    classes.iter().map(mark).collect()
}
