//! The board at one beat of an explanation.

use shima_core::explain::{Branch, Step};
use shima_core::{Cell, Fact, Language, Place, Position, Puzzle};
use shima_scene::{Board, Color, Emphasis, Notes, Scene};

use super::beat::{Beat, Timing};
use super::{Logic, words};
use crate::watch::film::{Finish, ease, middle};

/// `time` is the time since the beat began.
pub fn paint(logic: &Logic, time: f32, language: Language, finish: Finish<'_>) -> Scene {
    let (puzzle, after) = (&logic.puzzle, logic.reel.position());
    let Some(step) = logic.step() else {
        let open = after.sites().iter().enumerate().filter(|(_, bounds)| logic.moment > 0 && bounds.is_open());
        return finish(Board::new(puzzle, after).sites(Emphasis::Possible, 1.0, open.map(|(site, _)| site)));
    };
    let before = logic.reel.before();
    let board = |position| Board::new(puzzle, position).notes(Notes::Limits);
    let rise = ease(time / 0.35);
    match logic.current_beat() {
        Beat::Shape(index) => {
            let shape = &step.shapes[index];
            let tried = with(&before, &shape.facts);
            let board = board(&tried).pencil(&before).growing(&before, rise);
            let board = board.cells(Emphasis::Premise, 1.0, step.focus.iter().copied());
            let used = shape.facts.iter().filter(|fact| !is_link(puzzle, fact.site) && fact.bounds.min == 0);
            let board = board.sites(Emphasis::Possible, rise, used.map(|fact| fact.site));
            finish(board.cells(Emphasis::Error, rise, shape.fault_cells.iter().copied()))
        }
        Beat::Suppose(branch) => {
            let branch = &step.branches[branch];
            let supposed = follow(&before, branch, 0);
            let board = board(&supposed).pencil(&before).growing(&before, rise);
            let board = board.sites(Emphasis::Target, rise, sites(&branch.suppose));
            finish(signpost(board, puzzle, branch, 0, language))
        }
        Beat::Follow(branch, link) => {
            let branch = &step.branches[branch];
            let (earlier, later) = (follow(&before, branch, link), follow(&before, branch, link + 1));
            let board = deduction(board(&later).pencil(&before), puzzle, &earlier, &branch.chain[link], time);
            finish(signpost(board, puzzle, branch, link + 1, language))
        }
        Beat::TakeBack(branch) => {
            let branch = &step.branches[branch];
            let reached = follow(&before, branch, branch.chain.len());
            let board = if rise < 1.0 { board(&reached).growing(&before, 1.0 - rise) } else { board(&before) };
            finish(board.pencil(&before).sites(Emphasis::Premise, rise, sites(&branch.suppose)))
        }
        Beat::Conclude => finish(deduction(board(after), puzzle, &before, step, time)),
    }
}

/// The premises glow, any flood fill spreads, and then the conclusion grows or the contradiction is marked.
fn deduction<'a>(board: Board<'a>, puzzle: &Puzzle, before: &'a Position, step: &Step, time: f32) -> Board<'a> {
    let Timing { glow, flood, grow } = Timing::at(step, time);
    let links = step.marks.iter().copied().filter(|&site| is_link(puzzle, site));
    let mut board = board.growing(before, grow).sites(Emphasis::Wash(Color::Glow), 0.7 * glow, links);
    // The focus keeps its own colour, unmixed with the washes.
    let mut inner = vec![false; puzzle.area()];
    step.focus.iter().filter_map(|&cell| puzzle.index(cell)).for_each(|index| inner[index] = true);
    let outer = |&cell: &Cell| puzzle.index(cell).is_some_and(|index| !inner[index]);
    board = board.cells(Emphasis::Wash(Color::Glow), 0.7 * glow, step.premises.iter().copied().filter(outer));

    let reached = flood * step.spread.len() as f32;
    let (behind, ahead) = step.spread.split_at(reached as usize);
    let water = Emphasis::Wash(Color::Tint(0));
    board = board.cells(
        water,
        1.0 - 0.3 * grow,
        behind.iter().flatten().copied().filter(|cell| grow == 0.0 || outer(cell)),
    );
    let front = || ahead.first().into_iter().flatten().copied();
    board = board.cells(water, reached.fract(), front()).cells(Emphasis::Possible, flood.ceil(), front());

    let focus = || step.focus.iter().copied();
    if step.is_contradiction() {
        board.cells(Emphasis::Premise, glow * (1.0 - grow), focus()).cells(Emphasis::Error, grow, focus())
    } else {
        board.cells(Emphasis::Premise, glow, focus()).sites(Emphasis::Target, grow, sites(&step.sets))
    }
}

/// Labels the supposition, and numbers the first `links` steps of its chain.
fn signpost<'a>(board: Board<'a>, puzzle: &Puzzle, branch: &Branch, links: usize, language: Language) -> Board<'a> {
    let supposed = (&branch.suppose, words::IF.text(language).to_string());
    let followed = branch.chain[..links].iter().zip(1usize..).map(|(step, number)| (&step.sets, number.to_string()));
    let board = board.sites(Emphasis::Target, 0.5, sites(&branch.suppose));
    std::iter::once(supposed).chain(followed).fold(board, |board, (facts, text)| {
        match facts.first().and_then(|fact| middle(puzzle, fact.site)) {
            Some(cell) => board.label(cell, text),
            None => board,
        }
    })
}

/// The board after a branch's supposition and the first `links` steps of its chain.
fn follow(before: &Position, branch: &Branch, links: usize) -> Position {
    let mut position = with(before, &branch.suppose);
    branch.chain[..links].iter().for_each(|step| step.apply(&mut position));
    position
}

fn is_link(puzzle: &Puzzle, site: usize) -> bool {
    matches!(puzzle.place(site), Some(Place::Link(..)))
}

fn with(position: &Position, facts: &[Fact]) -> Position {
    let mut position = position.clone();
    facts.iter().for_each(|&fact| position.set(fact));
    position
}

fn sites(facts: &[Fact]) -> impl Iterator<Item = usize> + '_ {
    facts.iter().map(|fact| fact.site)
}
