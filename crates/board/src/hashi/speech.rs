//! An island, and each of its links.

use shima_core::{Cell, Language};

use super::Hashi;
use super::gestures::link_towards;
use super::marking::{CROSS, degree, is_blocked, is_locked};
use crate::PlayBoard;
use crate::game::Speech;
use crate::words::hashi as words;

impl Speech for Hashi {
    fn describe(&self, board: &PlayBoard, stop: Cell, language: Language) -> Vec<String> {
        let (puzzle, marks, graph) = (board.puzzle(), &board.study.marks, board.puzzle().graph());
        let Some(island) = graph.island_at(stop) else { return Vec::new() };
        let clue = |island: usize| graph.islands()[island].clue();
        let mut parts =
            vec![words::Island { clue: clue(island), bridges: degree(puzzle, marks, island) }.text(language)];
        parts.extend(is_locked(puzzle, marks, island).then(|| words::LOCKED.text(language).into()));
        let ways = [((0, -1), words::UP), ((1, 0), words::RIGHT), ((0, 1), words::DOWN), ((-1, 0), words::LEFT)];
        for (way, direction) in ways {
            let Some(link) = link_towards(puzzle, island, way) else { continue };
            let state = match marks.0[link] {
                1 => words::ONE_BRIDGE,
                2 => words::TWO_BRIDGES,
                CROSS => words::CROSSED_OUT,
                _ if is_blocked(puzzle, marks, link) => words::BLOCKED,
                _ => words::NO_BRIDGE,
            };
            parts.push(words::Link { direction, clue: clue(graph.links()[link].other(island)), state }.text(language));
            parts.extend(board.pencil_remark(link, language));
        }
        parts
    }
}
