//! The board at one event of a search: facts in ink, whatever is only supposed in pencil, and the event's reason.

use shima_core::formats::Sketch;
use shima_core::solve::Claim;
use shima_core::{Fact, Puzzle};
use shima_jobs::job::search::{Event, Packed};
use shima_scene::{Board, Color, Emphasis, Notes, Scene};

use super::moment::{Moment, letter};
use super::owners::{self, Owners};
use super::spread::{self, Spread};
use crate::reasoning::{Finish, ease};

/// The time in which a mark grows or shrinks.
const GROW: f32 = 0.4;
/// How many of the latest guesses are labelled with their depth, and how many parts of a clause with their letters.
const LABELS: usize = 9;
/// On a larger board, the possible owners of every cell would be too small to read.
const MOST_CELLS_WITH_OWNERS: usize = 400;

/// The marks at a moment. A solution is drawn as the finished board that it is.
pub fn marks(moment: Moment<'_>) -> Sketch {
    match moment.search.log.solution().filter(|_| moment.is_verdict()) {
        Some(solution) => solution.position.clone().into(),
        None if moment.event() == Some(Event::Solution) => moment.trail.position.clone().into(),
        None => Sketch { ink: moment.trail.facts(), all: moment.trail.position.clone() },
    }
}

/// `time` is the time since the event's animation began.
pub fn paint(mut moment: Moment<'_>, time: f32, finish: Finish<'_>) -> Scene {
    let (puzzle, log, Sketch { ink, all }) = (moment.puzzle(), &moment.search.log, marks(moment));
    if moment.event() == Some(Event::Solution) || (moment.is_verdict() && log.solution().is_some()) {
        return finish(Board::new(puzzle, &all));
    }
    // A search that found nothing ends on its last dead end.
    moment.number = moment.number.min(log.last());

    let spreading = moment.cause().map_or(0.0, |(_, why)| spread::duration(why.argument));
    let (progress, grown) = (time / spreading.max(f32::EPSILON), ease((time - spreading) / GROW));
    let undoes = matches!(moment.event(), Some(Event::Backjump(_) | Event::Restart));
    let earlier = (undoes || grown < 1.0).then(|| log.trail(moment.number.saturating_sub(1)).position);
    let earlier = earlier.as_ref().unwrap_or(&all);
    let board = if undoes && grown < 1.0 {
        Board::new(puzzle, earlier).growing(&all, 1.0 - grown)
    } else {
        Board::new(puzzle, &all).growing(earlier, grown)
    };
    let has_owners = moment.search.zones.apply_at(moment.number + 1) && puzzle.area() <= MOST_CELLS_WITH_OWNERS;
    let (owners, spread) = (has_owners.then(|| Owners::new(moment)), Spread::of(moment));
    let mut board = board.notes(Notes::Limits).pencil(&ink);
    board = owners.iter().fold(board, |board, owners| owners.tint(board));
    board = spread.iter().fold(board, |board, spread| spread.outline(board, progress));
    for (level, guess) in
        (1usize..).zip(moment.trail.guesses()).skip(moment.trail.guesses().len().saturating_sub(LABELS))
    {
        board = guess.site().into_iter().fold(board, |board, site| board.label_site(site, &format!("?{level}")));
    }

    let claims = emphasised(moment, &ink);
    for (emphasis, color, strength) in [
        (Emphasis::Premise, Color::Glow, 1.0),
        (Emphasis::Error, Color::Error, grown),
        (Emphasis::Target, Color::Accent, grown),
    ] {
        let marks = claims.iter().filter(|&&(claim, own)| own == color && matches!(claim, Claim::Site(_)));
        let anchor = moment.cause().and_then(|(_, why)| why.anchor()).filter(|_| color == Color::Glow);
        let anchor = anchor.map(|index| puzzle.cell(index)).filter(|&cell| puzzle.clue(cell).is_some());
        // In Nurikabe the clue is outlined together with its island's marks.
        let site = anchor.and_then(|cell| puzzle.site(shima_core::Place::Cell(cell)));
        board = board.sites(emphasis, strength, marks.filter_map(|(claim, _)| claim.site()).chain(site));
        board = board.cells(emphasis, strength, anchor.filter(|_| site.is_none()));
    }
    let mut scene = finish(match moment.event() {
        Some(Event::Candidates(_)) => candidates(board, puzzle, log.list(moment.number), grown),
        Some(Event::Learn(_)) => {
            let sites =
                moment.claims().enumerate().take(LABELS).filter_map(|(index, part)| Some((index, part.get().site()?)));
            sites.fold(board, |board, (index, site)| board.label_site(site, &letter(index)))
        }
        _ if undoes => board.sites(Emphasis::Possible, 1.0, all.changes_from(earlier).map(|fact| fact.site)),
        _ => board,
    });
    let is_taken =
        |cell| claims.iter().any(|(claim, _)| matches!(*claim, Claim::Owner { cell: own, .. } if own == cell));
    match (&spread, owners) {
        (Some(spread), _) => spread.paint(&mut scene, progress),
        (None, Some(owners)) => owners.paint_possible(&mut scene, &is_taken),
        (None, None) => {}
    }
    let shown: Vec<_> = claims.iter().copied().filter(|&(_, color)| color == Color::Glow || grown > 0.0).collect();
    owners::paint_claims(moment, &mut scene, &shown);
    scene
}

/// The claims that an event is about, each with the colour of its part: what it rests on, concludes or blames.
fn emphasised(moment: Moment<'_>, facts: &shima_core::Position) -> Vec<(Claim, Color)> {
    let cited = moment.claims().map(Packed::get);
    match moment.event() {
        Some(Event::Learn(_)) => moment.claims().map(|part| (moment.opposite(part).get(), Color::Accent)).collect(),
        Some(Event::Conflict(_)) => {
            // A fact cannot be what is wrong, unless there is no solution at all.
            let is_fact = |claim: Claim| match claim {
                Claim::Site(Fact { site, bounds }) => facts.sites()[site].meet(bounds) == Some(facts.sites()[site]),
                _ => moment.trail.find(claim.into()).is_some_and(|index| index < moment.trail.fact_count()),
            };
            let has_suspect = !cited.clone().all(is_fact);
            cited.map(|claim| (claim, if has_suspect && is_fact(claim) { Color::Glow } else { Color::Error })).collect()
        }
        _ => moment.run().map(|claim| (claim, Color::Accent)).chain(cited.map(|claim| (claim, Color::Glow))).collect(),
    }
}

/// Rings each candidate and labels it with its number of options. The first is the chosen one.
fn candidates<'a>(board: Board<'a>, puzzle: &Puzzle, list: &[u32], strength: f32) -> Board<'a> {
    let cells = || list.chunks_exact(2).map(|pair| puzzle.cell(pair[0] as usize));
    let board = board.cells(Emphasis::Possible, strength, cells().skip(1));
    let board = board.cells(Emphasis::Premise, strength, cells().take(1));
    cells().zip(list.chunks_exact(2)).fold(board, |board, (cell, pair)| board.label(cell, format!("×{}", pair[1])))
}
