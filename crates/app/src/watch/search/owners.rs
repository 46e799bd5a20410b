//! Which island has, or may yet have, each cell of a Nurikabe board. Cells and clues are indexes.

use shima_core::solve::Claim;
use shima_core::{Bounds, Cell, Puzzle};
use shima_jobs::job::search::Packed;
use shima_scene::{Board, Color, Emphasis, Point, Scene, Style};

use super::moment::Moment;

/// The hues of islands. Yellow is left to the highlighter.
const TINTS: [u8; 7] = [0, 1, 2, 3, 5, 4, 7];
/// Where the first few of a cell's possible owners go, from its centre.
const CORNERS: [(f32, f32); 4] = [(-0.29, -0.29), (0.29, -0.29), (-0.29, 0.29), (0.29, 0.29)];

/// The owners that the solver's model starts out thinking possible.
#[derive(Default)]
pub struct Zones {
    /// The moment at which the model is made.
    since: u64,
    /// In order, so each cell's are together.
    claims: Vec<Packed>,
    /// The islands that were unfinished then, in order.
    clues: Vec<usize>,
}

impl Zones {
    pub fn new(since: u64, claims: &[Packed]) -> Self {
        let mut claims = claims.to_vec();
        claims.sort_by_cached_key(|claim| claim.0);
        let mut clues: Vec<usize> = claims.iter().filter_map(|&claim| Some(pair(claim)?.1)).collect();
        clues.sort_unstable();
        clues.dedup();
        Self { since, claims, clues }
    }

    /// Whether the event of a moment is the model's, rather than one of the simpler rules that come before it.
    pub fn apply_at(&self, moment: u64) -> bool {
        !self.claims.is_empty() && moment > self.since
    }

    fn tint(&self, clue: usize) -> Option<Color> {
        Some(Color::Tint(TINTS[self.clues.binary_search(&clue).ok()? % TINTS.len()]))
    }

    fn find(&self, cell: usize, clue: usize) -> Option<usize> {
        self.claims.binary_search(&Claim::Owner { cell, clue, owns: true }.into()).ok()
    }
}

fn pair(claim: Packed) -> Option<(usize, usize)> {
    if let Claim::Owner { cell, clue, .. } = claim.get() { Some((cell, clue)) } else { None }
}

pub fn beside(puzzle: &Puzzle, cell: usize) -> impl Iterator<Item = usize> + '_ {
    puzzle.beside(puzzle.cell(cell)).filter_map(|near| puzzle.index(near))
}

/// The owners at one moment.
pub struct Owners<'a> {
    moment: Moment<'a>,
    /// For each cell, the island that it is joined to or is known to belong to.
    holders: Vec<Option<usize>>,
    /// For each claim of the zones, whether it has been denied.
    denied: Vec<bool>,
}

impl<'a> Owners<'a> {
    pub fn new(moment: Moment<'a>) -> Self {
        let (puzzle, zones, sites) = (moment.puzzle(), &moment.search.zones, moment.trail.position.sites());
        let (mut holders, mut denied) = (vec![None; puzzle.area()], vec![false; zones.claims.len()]);
        for claim in moment.trail.claims() {
            match claim.get() {
                Claim::Owner { cell, clue, owns: true } => holders[cell] = Some(clue),
                Claim::Owner { cell, clue, .. } => zones.find(cell, clue).into_iter().for_each(|at| denied[at] = true),
                _ => {}
            }
        }
        for clue in puzzle.clues().filter_map(|(cell, _)| puzzle.index(cell)) {
            let mut stack = vec![clue];
            while let Some(cell) = stack.pop() {
                holders[cell] = Some(clue);
                let is_free = |near: usize| holders[near].is_none() && puzzle.clue(puzzle.cell(near)).is_none();
                let is_denied = |near: usize| zones.find(near, clue).is_some_and(|at| denied[at]);
                stack.extend(
                    beside(puzzle, cell)
                        .filter(|&near| sites[near] == Bounds::LAND && is_free(near) && !is_denied(near)),
                );
            }
        }
        Self { moment, holders, denied }
    }

    pub fn holds(&self, clue: usize, cell: usize) -> bool {
        self.holders[cell] == Some(clue)
    }

    /// Whether nothing has yet denied a cell to an island. Before the model, that takes sea or another island's side.
    pub fn may_hold(&self, clue: usize, cell: usize) -> bool {
        let Moment { search, number, trail } = self.moment;
        let is_foreign = |near: usize| self.holders[near].is_some_and(|holder| holder != clue);
        match search.zones.apply_at(number) {
            _ if self.holds(clue, cell) => true,
            true => search.zones.find(cell, clue).is_some_and(|at| !self.denied[at]),
            false => trail.position.sites()[cell] != Bounds::SEA && !beside(&search.puzzle, cell).any(is_foreign),
        }
    }

    /// Tints the cells of each island that the search is still working on.
    pub fn tint<'b>(&self, board: Board<'b>) -> Board<'b> {
        let (puzzle, zones) = (self.moment.puzzle(), &self.moment.search.zones);
        TINTS.map(Color::Tint).into_iter().fold(board, |board, tint| {
            let held =
                (0..puzzle.area()).filter(|&cell| self.holders[cell].and_then(|clue| zones.tint(clue)) == Some(tint));
            board.sites(Emphasis::Wash(tint), 0.75, held)
        })
    }

    /// Pencils into each undecided cell the clues of the islands that may still have it, unless `is_taken`.
    pub fn paint_possible(&self, scene: &mut Scene, is_taken: &dyn Fn(usize) -> bool) {
        let (zones, sites) = (&self.moment.search.zones, self.moment.trail.position.sites());
        let open =
            zones.claims.iter().zip(&self.denied).filter(|(_, denied)| !**denied).filter_map(|(&claim, _)| pair(claim));
        let open: Vec<_> = open
            .filter(|&(cell, _)| sites[cell] != Bounds::SEA && self.holders[cell].is_none() && !is_taken(cell))
            .collect();
        for owners in open.chunk_by(|one, next| one.0 == next.0) {
            for (place, (&(cell, clue), (right, down))) in owners.iter().zip(CORNERS).enumerate() {
                let centre = Point::of(self.moment.puzzle().cell(cell)).offset(right, down);
                if place + 1 == CORNERS.len() && owners.len() > CORNERS.len() {
                    scene.text(centre, 0.2, "…", Color::Faint);
                } else {
                    pip(self.moment, scene, centre, 0.13, clue);
                }
            }
        }
    }
}

/// An island's clue, on a disc of its hue.
fn pip(moment: Moment<'_>, scene: &mut Scene, centre: Point, radius: f32, clue: usize) {
    let puzzle = moment.puzzle();
    let text = puzzle.clue(puzzle.cell(clue)).map(|clue| clue.to_string()).unwrap_or_default();
    scene.circle(centre, radius, Style::fill(moment.search.zones.tint(clue).unwrap_or(Color::Grid)).alpha(0.35));
    scene.text(centre, radius * 1.45_f32.min(2.6 / text.len() as f32), text, Color::Ink);
}

/// Draws claims about owners, which are no marks: each is the island's clue in a ring, struck through if it is denied.
pub fn paint_claims(moment: Moment<'_>, scene: &mut Scene, claims: &[(Claim, Color)]) {
    const RADIUS: f32 = 0.19;
    let mut used: Vec<Cell> = Vec::new();
    for &(claim, color) in claims {
        let Claim::Owner { cell, clue, owns } = claim else { continue };
        let cell = moment.puzzle().cell(cell);
        let Some(&(right, down)) = CORNERS.get(used.iter().filter(|&&other| other == cell).count()) else { continue };
        used.push(cell);
        let centre = Point::of(cell).offset(0.85 * right, 0.85 * down);
        scene.circle(centre, RADIUS + 0.03, Style::fill(Color::Paper));
        pip(moment, scene, centre, RADIUS, clue);
        scene.circle(centre, RADIUS, Style::stroke(color, 0.05));
        if !owns {
            scene.line(centre.offset(-0.13, 0.13), centre.offset(0.13, -0.13), Style::stroke(Color::Ink, 0.025));
        }
    }
}
