//! The board at one event of a search: facts in ink, and whatever rests on a guess in pencil.

use shima_core::Puzzle;
use shima_jobs::job::search::{Claim, Event};
use shima_scene::{Board, Color, Emphasis, Notes, Scene};

use super::Search;
use crate::places::middle;
use crate::reasoning::{Finish, ease};
use crate::watch::film::Film;

/// The time in which a mark grows or shrinks.
const GROW: f32 = 0.4;
/// How many of the latest guesses are labelled with their depth.
const LABELS: usize = 9;

/// `time` is the time since the event's animation began.
pub fn paint(search: &Search, time: f32, finish: Finish<'_>) -> Scene {
    let Search { puzzle, log, trail, moment, .. } = search;
    let event = search.event();
    if event == Some(Event::Solution) || (log.solution().is_some() && *moment > log.last()) {
        return finish(Board::new(puzzle, &search.board().all));
    }

    let (facts, grown) = (trail.facts(), ease(time / GROW));
    let undoes = matches!(event, Some(Event::Backjump(_) | Event::Restart));
    let earlier = (undoes || grown < 1.0).then(|| log.trail(moment.saturating_sub(1)).position);
    let (now, earlier) = (&trail.position, earlier.as_ref().unwrap_or(&trail.position));
    let board = if undoes && grown < 1.0 {
        Board::new(puzzle, earlier).growing(now, 1.0 - grown)
    } else {
        Board::new(puzzle, now).growing(earlier, grown)
    };
    let board = board.notes(Notes::Limits).pencil(&facts);
    let mut board = board.sites(Emphasis::Target, 1.0, trail.guesses().filter_map(Claim::subject));
    for (level, guess) in (1usize..).zip(trail.guesses()).skip(trail.guesses().len().saturating_sub(LABELS)) {
        if let Some(cell) = guess.subject().and_then(|site| middle(puzzle, site)) {
            board = board.label(cell, format!("?{level}"));
        }
    }

    let clash = |moment| log.list(moment).iter().map(|&site| site as usize);
    finish(match event {
        Some(Event::Candidates(_)) => candidates(board, puzzle, log.list(*moment), grown),
        Some(Event::Decide(claim) | Event::Propagate(claim)) => {
            let clue = if let Claim::Owner { clue, .. } = claim { Some(puzzle.cell(clue.into())) } else { None };
            board.sites(Emphasis::Premise, 1.0, claim.subject()).cells(Emphasis::Premise, 1.0, clue)
        }
        Some(Event::Conflict(_)) => board.sites(Emphasis::Error, grown, clash(*moment)),
        Some(Event::Learn(_)) => board.sites(Emphasis::Error, 0.6, clash(moment - 1)),
        Some(Event::Backjump(_) | Event::Restart) => {
            board.sites(Emphasis::Wash(Color::Glow), 0.6, now.changes_from(earlier).map(|fact| fact.site))
        }
        // A search that found nothing ends on its last dead end.
        None if *moment > log.last() => board.sites(Emphasis::Error, 1.0, clash(log.last())),
        Some(Event::Solution) | None => board,
    })
}

/// Rings each candidate and labels it with its number of options. The first is the chosen one.
fn candidates<'a>(board: Board<'a>, puzzle: &Puzzle, list: &[u32], strength: f32) -> Board<'a> {
    let cells = || list.chunks_exact(2).map(|pair| puzzle.cell(pair[0] as usize));
    let board = board.cells(Emphasis::Possible, strength, cells().skip(1));
    let board = board.cells(Emphasis::Premise, strength, cells().take(1));
    cells().zip(list.chunks_exact(2)).fold(board, |board, (cell, pair)| board.label(cell, format!("×{}", pair[1])))
}
