//! The flood fill or depth-first search behind a reason, run again on that moment's board so that it can be drawn.

use std::collections::VecDeque;

use shima_core::solve::{Argument, Claim};
use shima_core::{Bounds, Cell, Puzzle};
use shima_scene::{Board, Color, Emphasis, Point, Scene, Style};

use super::moment::Moment;
use super::owners::{Owners, beside};

/// With more cells than this, they are not numbered.
const MOST_NUMBERED: usize = 60;
/// The most islands whose floods are drawn for a cell that none reaches.
const MOST_FLOODS: usize = 6;

/// The time that an argument's spread takes, if it has one.
pub fn duration(argument: Argument) -> f32 {
    use Argument::*;
    match argument {
        CutEdge | OnlyWay | Cramped => 2.0,
        Group | TooFar | Unreached | SeaCut | Pocket => 1.2,
        _ => 0.0,
    }
}

/// A cell or an island that is reached, by its index; its distance, or its place in a depth-first search; and the cell
/// that it is reached from.
struct Visit {
    cell: usize,
    step: usize,
    from: Option<usize>,
}

pub struct Spread<'a> {
    puzzle: &'a Puzzle,
    visits: Vec<Visit>,
    is_depth_first: bool,
}

/// The cells that can be entered from one, each with its cost: 0 or 1.
type Ways<'a> = &'a dyn Fn(usize) -> Vec<(usize, usize)>;

fn flood(puzzle: &Puzzle, start: usize, budget: usize, ways: Ways<'_>) -> Vec<Visit> {
    let (mut seen, mut visits) = (vec![false; puzzle.area()], Vec::new());
    let mut queue = VecDeque::from([Visit { cell: start, step: 0, from: None }]);
    while let Some(visit) = queue.pop_front() {
        if visit.step <= budget && !std::mem::replace(&mut seen[visit.cell], true) {
            for (cell, cost) in ways(visit.cell) {
                let next = Visit { cell, step: visit.step + cost, from: Some(visit.cell) };
                if cost == 0 { queue.push_front(next) } else { queue.push_back(next) }
            }
            visits.push(visit);
        }
    }
    visits
}

fn depth_first(puzzle: &Puzzle, start: usize, ways: Ways<'_>) -> Vec<Visit> {
    let (mut seen, mut visits, mut stack) = (vec![false; puzzle.area()], Vec::new(), vec![(start, None)]);
    while let Some((cell, from)) = stack.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            visits.push(Visit { cell, step: visits.len() + 1, from });
            stack.extend(ways(cell).into_iter().rev().map(|(next, _)| (next, Some(cell))));
        }
    }
    visits
}

impl<'a> Spread<'a> {
    pub fn of(moment: Moment<'a>) -> Option<Self> {
        let (forced, why) = moment.cause().filter(|(_, why)| duration(why.argument) > 0.0)?;
        let (puzzle, subject) = (moment.puzzle(), forced.and_then(Claim::site));
        let is_modelled = moment.search.zones.apply_at(moment.number);
        let is_depth_first = match why.argument {
            Argument::Cramped => is_modelled && forced.is_some(),
            argument => matches!(argument, Argument::CutEdge | Argument::OnlyWay),
        };
        let visits = match why.argument {
            Argument::Group | Argument::CutEdge => over_routes(moment, why.anchor()?, subject, is_depth_first)?,
            Argument::SeaCut | Argument::Pocket => over_sea(moment, subject, why.argument == Argument::Pocket)?,
            Argument::Unreached => towards(moment, why.anchor()?),
            _ => from_island(&Owners::new(moment), puzzle, why.anchor()?, subject.filter(|_| is_depth_first)),
        };
        Some(Self { puzzle, visits, is_depth_first })
    }

    /// The visits that have been made at a `progress` from 0 to 1.
    fn made(&self, progress: f32) -> impl Iterator<Item = &Visit> {
        let last = self.visits.iter().map(|visit| visit.step).max().unwrap_or(0);
        let reached = (progress.clamp(0.0, 1.0) * (last as f32 + 1.0)) as usize;
        self.visits.iter().filter(move |visit| visit.step <= reached)
    }

    /// Outlines what has been reached.
    pub fn outline<'b>(&self, board: Board<'b>, progress: f32) -> Board<'b> {
        let (puzzle, cell) = (self.puzzle, |index| self.puzzle.cell(index));
        let route = |visit: &Visit| puzzle.site(shima_core::Place::Link(cell(visit.from?), cell(visit.cell)));
        let board = board.cells(Emphasis::Possible, 1.0, self.made(progress).map(|visit| cell(visit.cell)));
        board.sites(Emphasis::Possible, 1.0, self.made(progress).filter_map(route))
    }

    /// Numbers what has been reached. In Nurikabe, a depth-first search also shows its path, and a flood its water.
    pub fn paint(&self, scene: &mut Scene, progress: f32) {
        let (is_grid, centre) =
            (crate::profile::of(self.puzzle.kind()).fills_cells, |index| Point::of(self.puzzle.cell(index)));
        let corner = |index| centre(index).offset(0.3, -0.3);
        for visit in self.made(progress).filter(|_| is_grid) {
            scene.rect(shima_scene::Rect::of(self.puzzle.cell(visit.cell)), Style::fill(Color::Accent).alpha(0.12));
        }
        for visit in self.made(progress).filter(|_| is_grid && self.is_depth_first) {
            visit
                .from
                .into_iter()
                .for_each(|from| scene.line(corner(from), corner(visit.cell), Style::stroke(Color::Accent, 0.035)));
        }
        let is_numbered = self.visits.len() <= MOST_NUMBERED && (is_grid || self.is_depth_first);
        for visit in self.made(progress).filter(|visit| is_numbered && visit.step > 0) {
            let at = if is_grid { corner(visit.cell) } else { centre(visit.cell).offset(0.42, -0.42) };
            scene.circle(at, 0.15, Style::fill(Color::Accent));
            scene.text(at, 0.19, visit.step.to_string(), Color::Paper);
        }
    }
}

/// Hashi: from an island along the bridges, or depth first along all routes that are not closed, but not the `forced` one.
fn over_routes(moment: Moment<'_>, anchor: usize, forced: Option<usize>, is_depth_first: bool) -> Option<Vec<Visit>> {
    let (puzzle, sites) = (moment.puzzle(), moment.trail.position.sites());
    let graph = puzzle.graph();
    let index = |island: usize| puzzle.index(graph.islands()[island].cell());
    let is_open =
        |&link: &usize| Some(link) != forced && if is_depth_first { sites[link].max } else { sites[link].min } > 0;
    let ways = |cell: usize| {
        let Some(island) = graph.island_at(puzzle.cell(cell)) else { return Vec::new() };
        let others = graph.islands()[island].links().filter(is_open).map(|link| graph.links()[link].other(island));
        others.filter_map(|other| Some((index(other)?, 1))).collect()
    };
    Some(match (is_depth_first, forced) {
        (true, Some(_)) => depth_first(puzzle, anchor, &ways),
        (true, None) => depth_first(puzzle, index(0)?, &ways),
        (false, _) => flood(puzzle, anchor, usize::MAX, &ways),
    })
}

/// Nurikabe: the pocket that the `subject` is in; or the smallest part of the sea, if the subject were land.
fn over_sea(moment: Moment<'_>, subject: Option<usize>, is_pocket: bool) -> Option<Vec<Visit>> {
    let (puzzle, sites) = (moment.puzzle(), moment.trail.position.sites());
    let is_open = |&cell: &usize| sites[cell] != Bounds::LAND && Some(cell) != subject;
    let from = |start| {
        flood(puzzle, start, usize::MAX, &|cell| beside(puzzle, cell).filter(is_open).map(|near| (near, 1)).collect())
    };
    if is_pocket && subject.is_some() {
        return subject.map(from);
    }
    let (mut seen, mut parts) = (vec![false; puzzle.area()], Vec::new());
    for start in (0..puzzle.area()).filter(|cell| sites[*cell] == Bounds::SEA && is_open(cell)) {
        if !seen[start] {
            parts.push(from(start));
            parts.iter().last()?.iter().for_each(|visit| seen[visit.cell] = true);
        }
    }
    parts.into_iter().min_by_key(Vec::len)
}

/// An island's flood, as far as the cells that it lacks will take it; or its depth-first search, around an `avoided` cell.
fn from_island(owners: &Owners<'_>, puzzle: &Puzzle, clue: usize, avoided: Option<usize>) -> Vec<Visit> {
    let ways = |cell| {
        let open = beside(puzzle, cell).filter(|&near| owners.may_hold(clue, near) && Some(near) != avoided);
        open.map(|near| (near, usize::from(!owners.holds(clue, near)))).collect()
    };
    let lacking = size(puzzle, puzzle.cell(clue))
        .saturating_sub((0..puzzle.area()).filter(|&cell| owners.holds(clue, cell)).count());
    if avoided.is_some() { depth_first(puzzle, clue, &ways) } else { flood(puzzle, clue, lacking, &ways) }
}

/// The floods of the unfinished islands that come nearest to a cell.
fn towards(moment: Moment<'_>, target: usize) -> Vec<Visit> {
    let (puzzle, owners) = (moment.puzzle(), Owners::new(moment));
    let target = puzzle.cell(target);
    let shortfall = |clue: Cell| {
        (clue.row.abs_diff(target.row) + clue.col.abs_diff(target.col) + 1).saturating_sub(size(puzzle, clue))
    };
    let mut clues: Vec<Cell> = puzzle.clues().map(|(cell, _)| cell).filter(|&cell| shortfall(cell) <= 2).collect();
    clues.sort_by_cached_key(|&clue| shortfall(clue));
    let floods = clues
        .into_iter()
        .take(3 * MOST_FLOODS)
        .filter_map(|clue| Some(from_island(&owners, puzzle, puzzle.index(clue)?, None)));
    let mut visits: Vec<Visit> =
        floods.filter(|flood| flood.iter().any(|visit| visit.step > 0)).take(MOST_FLOODS).flatten().collect();
    // Where floods meet, a cell shows the nearest.
    let mut seen = vec![false; puzzle.area()];
    visits.sort_by_cached_key(|visit| visit.step);
    visits.retain(|visit| !std::mem::replace(&mut seen[visit.cell], true));
    visits
}

fn size(puzzle: &Puzzle, clue: Cell) -> usize {
    puzzle.clue(clue).and_then(|clue| clue.number()).unwrap_or(puzzle.area())
}
