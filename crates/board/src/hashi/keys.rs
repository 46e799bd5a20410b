//! The cursor goes from island to island, and an arrow says which link to mark.

use shima_core::{Cell, Puzzle};
use shima_scene::Point;

use super::Hashi;
use super::gestures::{cycled, link_towards, toggled_lock};
use super::marking::is_frozen;
use crate::game::{Intent, Keys};
use crate::hand::Command;
use crate::words::hashi as words;
use crate::{BLANK, Direction, Hand, Marks};

impl Keys for Hashi {
    fn nearest_stop(&self, puzzle: &Puzzle, cell: Cell) -> Option<Cell> {
        let islands = puzzle.clues().map(|(island, _)| island);
        islands.min_by_key(|island| island.row.abs_diff(cell.row) + island.col.abs_diff(cell.col))
    }

    fn press(&self, puzzle: &Puzzle, marks: &Marks, hand: &mut Hand, stop: Cell, command: Command) -> Intent {
        let island = puzzle.graph().island_at(stop).ok_or(words::NO_ISLAND)?;
        let is_free = |link: &usize| !is_frozen(puzzle, marks, *link);
        match (command, hand.aiming.take()) {
            (Command::Go(direction), None) => hand.cursor = Some(next_island(puzzle, island, direction)),
            (Command::Go(direction) | Command::Draw(direction), aiming) => {
                let link = link_towards(puzzle, island, direction).ok_or(words::NO_ISLAND)?;
                let mark = cycled(marks.0[link], aiming.unwrap_or(hand.noting));
                return if is_free(&link) { Ok(vec![(link, mark)]) } else { Err(words::FROZEN) };
            }
            (Command::Mark { noting }, aiming) => hand.aiming = (aiming != Some(noting)).then_some(noting),
            (Command::Clear, _) => {
                return Ok(puzzle.graph().islands()[island]
                    .links()
                    .filter(is_free)
                    .map(|link| (link, BLANK))
                    .collect());
            }
            (Command::Lock, _) => return Ok(vec![toggled_lock(puzzle, marks, island).ok_or(words::NOT_FINISHED)?]),
        }
        Ok(Vec::new())
    }
}

/// The island that a link leads to, or else the nearest on that side. Following links reaches every island.
fn next_island(puzzle: &Puzzle, island: usize, direction: Direction) -> Cell {
    let (graph, here) = (puzzle.graph(), puzzle.graph().islands()[island].cell());
    if let Some(link) = link_towards(puzzle, island, direction) {
        return graph.islands()[graph.links()[link].other(island)].cell();
    }
    let (from, right, down) = (Point::of(here), direction.0 as f32, direction.1 as f32);
    let ahead = puzzle.clues().filter_map(|(cell, _)| {
        let (x, y) = (Point::of(cell).x - from.x, Point::of(cell).y - from.y);
        let (along, aside) = (x * right + y * down, (x * down - y * right).abs());
        (along > 0.0).then_some(((along + 2.0 * aside) as u32, cell))
    });
    ahead.min().map_or(here, |(_, cell)| cell)
}
