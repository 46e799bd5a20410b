//! Where the sea is scarce: is there enough of it to wall the islands off?
//!
//! This is how people solve puzzles with a few huge clues. The clues fix the number of sea cells, a wall is at least
//! as long as the outline of the box that it encloses, and the box has to hold its island.
//!
//! Draw the sea as a graph, with an edge between neighbouring cells, and a diagonal wherever two sea cells meet at a
//! corner between two land cells. Its bounded faces are the `I` islands that touch no edge of the board. The sea is
//! connected without the diagonals, so there are at most `I` of them, and Euler's formula says that the edges cross
//! the *seams* between rows and between columns at most `sea − 1 + 2I` times in all. Each seam is crossed wherever it
//! passes from one island to another, so the islands' extents give a lower bound.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::extents::{self, Extent, Span};
use super::grid::{Mark, Spot};
use super::root::{NOBODY, Root};
use super::rule;
use super::variables::Variables;

/// The bound is loose, and only costs time, with more islands than this or more sea than this share of the board.
const MOST_ISLANDS: usize = 10;
const MOST_SEA_PERCENT: usize = 36;
/// Search alone settles this many unknown cells at once.
const FEWEST_UNKNOWN: usize = 40;

/// What the bound is worked out from. A reason weakens it for as long as the bound still fails.
struct Evidence {
    /// For each island, along each axis.
    spans: Vec<[Span; 2]>,
    /// For each axis and seam, the crossings that the cells beside it show.
    shown: [Vec<usize>; 2],
}

pub(super) struct Perimeter {
    pub extents: Vec<Extent>,
    /// The most sea cells that a solution has, and how many of them the search has to place.
    most_sea: usize,
    spare_sea: usize,
    /// For each spot of land joined to a clue before the search, its island. For a clue, its zone's island.
    island_at: Vec<u16>,
    evidence: Evidence,
}

impl Perimeter {
    pub fn is_worthwhile(root: &Root) -> bool {
        let area = root.grid.width * root.grid.height;
        root.islands.len() <= MOST_ISLANDS
            && area - root.cells.marked.len() >= FEWEST_UNKNOWN
            && root.most_sea * 100 <= area * MOST_SEA_PERCENT
    }

    pub fn new(root: &Root, variables: &Variables, vars: &mut usize, clauses: &mut Vec<Vec<Lit>>) -> Self {
        let placed = variables.marks.iter().filter(|&&mark| mark == Mark::Sea).count();
        if placed > root.most_sea {
            clauses.push(Vec::new());
        }
        Self {
            extents: extents::define(root, variables, vars, clauses),
            most_sea: root.most_sea,
            spare_sea: root.most_sea.saturating_sub(placed),
            island_at: root.island_at.clone(),
            evidence: Evidence {
                spans: Vec::new(),
                shown: [root.grid.height, root.grid.width].map(|lines| vec![0; lines - 1]),
            },
        }
    }

    pub fn settle(&mut self, variables: &Variables, trail: &mut Trail) -> Propagation {
        trail.spend(4 * variables.grid.len());
        let now = trail.past(trail.lits().len());
        if let Some(island) = self.extents.iter().position(|extent| extent.too_tight(now).is_some()) {
            return trail.imply(Lit::FALSE, Reason::Lazy(rule::BOXED_IN, island as u32));
        }
        self.gather_evidence(variables, now);
        if self.evidence.least_sea() > self.most_sea {
            return trail.imply(Lit::FALSE, Reason::Lazy(rule::WALLS_TOO_LONG, 0));
        }
        let placed = variables.sea_lits().filter(|&sea| trail.is_true(sea)).count();
        if placed > self.spare_sea {
            return trail.imply(Lit::FALSE, Reason::Lazy(rule::SEA_SPENT, self.spare_sea as u32 + 1));
        }
        for sea in variables.sea_lits().filter(|_| placed == self.spare_sea) {
            if trail.is_open(sea) {
                trail.imply(!sea, Reason::Lazy(rule::SEA_SPENT, placed as u32))?;
            }
        }
        Ok(())
    }

    /// The island that a literal puts on an edge of the board, if it does.
    pub fn island_on_edge(&self, lit: Lit) -> Option<usize> {
        self.extents.iter().position(|extent| extent.axes.iter().any(|axis| axis.edges().contains(&lit)))
    }

    /// An open extent to decide: first whether islands touch the edges, which matters most to the bound.
    pub fn open_extent(&self, trail: &Trail) -> Option<Lit> {
        let axes = || self.extents.iter().flat_map(|extent| &extent.axes);
        let inner = axes().flat_map(|axis| axis.lines[..axis.home].iter().rev().chain(&axis.lines[axis.home..]));
        let edge = axes().flat_map(|axis| axis.edges()).find(|&lit| trail.is_open(lit));
        edge.or_else(|| inner.copied().find(|&lit| trail.is_open(lit)).map(|lit| !lit))
    }

    pub fn explain(
        &mut self,
        variables: &Variables,
        rule: u8,
        datum: usize,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        match rule {
            rule::BOXED_IN => because.extend(self.extents[datum].too_tight(past).into_iter().flatten()),
            rule::SEA_SPENT => because.extend(variables.sea_lits().filter(|&sea| past.is_true(sea)).take(datum)),
            _ => self.explain_walls(variables, past, because),
        }
        8 * variables.grid.len()
    }

    fn explain_walls(&mut self, variables: &Variables, past: Past<'_>, because: &mut Vec<Lit>) {
        self.gather_evidence(variables, past);
        let most_sea = self.most_sea;
        // Cells make for longer and less general reasons than extents, so they are dropped first.
        let mut excess = self.evidence.least_sea() - most_sea - 1;
        for axis in 0..2 {
            let ends = sea_ends(variables, axis, past);
            for seam in 0..self.evidence.shown[axis].len() {
                let gain = self.evidence.shown[axis][seam].saturating_sub(self.evidence.spanned(axis, seam));
                if gain <= excess {
                    excess -= gain;
                    self.evidence.shown[axis][seam] = 0;
                    continue;
                }
                let cited = self.crossings(variables, axis, seam, past, |lit| because.push(lit));
                if cited == 0 {
                    // No cell beside the seam shows a crossing, so it is the sea on both sides that does.
                    because.extend(ends.into_iter().flatten().map(|(_, sea)| sea));
                }
            }
        }
        for (island, extent) in self.extents.iter().enumerate() {
            for (index, axis) in extent.axes.iter().enumerate() {
                for end in 0..2 {
                    // Each fact about the extent is given up if the walls are still too long without it.
                    let mut try_without =
                        |change: &dyn Fn(&mut Span)| self.evidence.weaken(island, index, change, most_sea);
                    let needs_edge = !try_without(&|span| span.may_touch[end] = true);
                    because.extend(needs_edge.then(|| !axis.edges()[end]));
                    let mut line = axis.home;
                    let needs_reach = !try_without(&|span| span.sure[end] = axis.home);
                    if needs_reach {
                        let draw_back = |span: &mut Span| {
                            span.sure[end] = if end == 0 { span.sure[0] + 1 } else { span.sure[1] - 1 }
                        };
                        // The clue's own line has just failed, so this stops short of it.
                        while try_without(&draw_back) {}
                        line = self.evidence.spans[island][index].sure[end];
                    }
                    because.push(axis.lines[line]);
                }
            }
        }
    }

    fn gather_evidence(&mut self, variables: &Variables, past: Past<'_>) {
        self.evidence.spans.clear();
        self.evidence
            .spans
            .extend(self.extents.iter().map(|extent| extent.axes.each_ref().map(|axis| axis.span(past))));
        for axis in 0..2 {
            // The sea is connected, so it crosses every seam that has sea on both sides.
            let flooded = sea_ends(variables, axis, past).map_or(0..0, |[(first, _), (last, _)]| first..last);
            for seam in 0..self.evidence.shown[axis].len() {
                let crossings = self.crossings(variables, axis, seam, past, |_| {});
                self.evidence.shown[axis][seam] = crossings.max(flooded.contains(&seam).into());
            }
        }
    }

    /// The fewest crossings of one seam that the cells beside it allow. `note` gets the literals that show them.
    fn crossings(
        &self,
        variables: &Variables,
        axis: usize,
        seam: usize,
        past: Past<'_>,
        mut note: impl FnMut(Lit),
    ) -> usize {
        let grid = variables.grid;
        let (first, along, across, length) = match axis {
            0 => (grid.spot(seam, 0), 1, grid.stride, grid.width),
            _ => (grid.spot(0, seam), grid.stride, 1, grid.height),
        };
        let (mut count, mut last) = (0, None);
        for pair in (0..length).map(|step| first + step * along).map(|spot| [spot, spot + across]) {
            let sea = pair.map(|spot| variables.sea[spot]);
            if sea.iter().all(|&sea| past.is_true(sea)) {
                sea.into_iter().for_each(&mut note);
                (count, last) = (count + 1, None);
            } else if let Some((island, owns)) = pair.iter().find_map(|&spot| self.owner(variables, spot, past)) {
                if let Some((_, owned)) = last.filter(|&(other, _)| other != island) {
                    [owned, owns].into_iter().for_each(&mut note);
                    count += 1;
                }
                last = Some((island, owns));
            }
        }
        count
    }

    /// The island that is known to hold a cell, and the literal that says so.
    #[inline]
    fn owner(&self, variables: &Variables, spot: Spot, past: Past<'_>) -> Option<(u16, Lit)> {
        if !past.is_false(variables.sea[spot]) {
            return None;
        }
        if variables.marks[spot] == Mark::Land && self.island_at[spot] != NOBODY {
            return Some((self.island_at[spot], Lit::TRUE));
        }
        let owns = *variables.owners(spot).iter().find(|&&owns| past.is_true(owns))?;
        Some((self.island_at[variables.territories[variables.all[owns.var()].zone as usize].clue?], owns))
    }
}

/// The first and last line along an axis that has sea, each with a literal that says so.
fn sea_ends(variables: &Variables, axis: usize, past: Past<'_>) -> Option<[(usize, Lit); 2]> {
    let grid = variables.grid;
    let [lines, length] = if axis == 0 { [grid.height, grid.width] } else { [grid.width, grid.height] };
    let wet = |line: usize| {
        let spots = (0..length).map(|step| if axis == 0 { grid.spot(line, step) } else { grid.spot(step, line) });
        spots.map(|spot| variables.sea[spot]).find(|&sea| past.is_true(sea)).map(|sea| (line, sea))
    };
    Some([(0..lines).find_map(wet)?, (0..lines).rev().find_map(wet)?])
}

impl Evidence {
    /// Changes a span, and keeps the change if the bound still exceeds `most_sea`. Returns whether it was kept.
    fn weaken(&mut self, island: usize, axis: usize, change: &dyn Fn(&mut Span), most_sea: usize) -> bool {
        let old = self.spans[island][axis];
        change(&mut self.spans[island][axis]);
        let is_kept = self.least_sea() > most_sea;
        if !is_kept {
            self.spans[island][axis] = old;
        }
        is_kept
    }

    /// The fewest crossings of one seam that the islands' extents allow.
    fn spanned(&self, axis: usize, seam: usize) -> usize {
        let (mut islands, mut touching, mut ends) = (0, 0, [false; 2]);
        for spans in self.spans.iter().filter(|spans| spans[axis].sure[0] <= seam + 1 && seam <= spans[axis].sure[1]) {
            let [first, last] = spans[1 - axis].may_touch;
            islands += 1;
            touching += usize::from(first || last);
            ends = [ends[0] || first, ends[1] || last];
        }
        // The seam passes through each island and is crossed after each, and before the first. An island at an end of
        // the seam saves a crossing, but one island at both ends is passed twice, unless it is alone.
        let saved = ends.iter().filter(|&&end| end).count();
        match islands {
            0 => 0,
            1 => 2 - saved,
            _ => islands + 1 - saved.min(touching),
        }
    }

    fn least_sea(&self) -> usize {
        let seams =
            (0..2).flat_map(|axis| self.shown[axis].iter().enumerate().map(move |(seam, &shown)| (axis, seam, shown)));
        let crossings: usize = seams.map(|(axis, seam, shown)| shown.max(self.spanned(axis, seam))).sum();
        let is_inland = |spans: &&[Span; 2]| {
            (0..2).all(|axis| spans[axis].sure[0] > 0 && spans[axis].sure[1] < self.shown[axis].len())
        };
        // With no crossing there may be no sea at all, and Euler's formula needs some.
        (crossings + usize::from(crossings > 0)).saturating_sub(2 * self.spans.iter().filter(is_inland).count())
    }
}
