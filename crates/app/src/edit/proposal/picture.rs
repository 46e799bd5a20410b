//! A proposal on the board. What is added, changed and deleted each has a shape of its own.

use shima_core::draft::changed_cells;
use shima_core::{Cell, Clue, Position, Puzzle};
use shima_scene::{Board, Color, Emphasis, Point, Scene, Style};

use super::{Editor, Proposal, Wish};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Added(Clue),
    Changed(Clue, Clue),
    Deleted(Clue),
}

/// The changes worth pointing out, which a `?` that gets its number is not.
pub fn changes(draft: &Puzzle, proposed: &Puzzle) -> Vec<(Cell, Change)> {
    let change = |cell| match (draft.clue(cell), proposed.clue(cell)) {
        (None, new) => new.map(Change::Added),
        (Some(old), None) => Some(Change::Deleted(old)),
        (Some(Clue::Any), _) => None,
        (Some(old), Some(new)) => Some(Change::Changed(old, new)),
    };
    changed_cells(draft, proposed).filter_map(|cell| Some((cell, change(cell)?))).collect()
}

impl Editor {
    pub(in crate::edit) fn proposal_scene(&self) -> Option<Scene> {
        let Proposal::Ready(wish, offers) = &self.answer.proposal else { return None };
        let (proposed, pane) = (&offers.chosen().puzzle, self.shown_pane());
        if let (Wish::Clues, Some(painting), Some(solution)) = (wish, &self.painting, &offers.chosen().solution) {
            let (easel, painted) = (painting.board.puzzle(), painting.board.position());
            let value = |site| Some(painted.sites()[easel.site(proposed.place(site)?)?].min);
            let differing =
                (0..solution.sites().len()).filter(|&site| value(site).unwrap_or(0) != solution.sites()[site].min);
            return Some(pane.paint(Board::new(proposed, solution).sites(Emphasis::Target, 1.0, differing)));
        }
        let (start, changes) = (Position::start(proposed), changes(self.board.puzzle(), proposed));
        let board = changes.iter().fold(Board::new(proposed, &start), |board, &(cell, change)| match change {
            Change::Added(_) => board.cells(Emphasis::Target, 1.0, [cell]).label(cell, "+"),
            Change::Changed(old, _) => board.cells(Emphasis::Premise, 1.0, [cell]).label(cell, format!("{old}→")),
            Change::Deleted(_) => board.cells(Emphasis::Possible, 1.0, [cell]),
        });
        let mut scene = pane.paint(board);
        for &(cell, change) in &changes {
            let (Change::Deleted(old), centre) = (change, Point::of(cell)) else { continue };
            scene.text(centre, 0.48, old.to_string(), Color::Faint);
            for slope in [-0.3, 0.3] {
                scene.line(centre.offset(-0.3, -slope), centre.offset(0.3, slope), Style::stroke(Color::Error, 0.035));
            }
        }
        Some(scene)
    }
}
