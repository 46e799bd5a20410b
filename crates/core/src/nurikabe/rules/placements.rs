//! The rules that weigh every shape of an island.

use super::Rules;
use super::board::Mark;
use super::cases::{self, Group};
use super::flaws::Flaw;
use super::shapes::{Mask, Overlap, ShapeMasks, bits, lowest, mask_of};
use crate::Fact;
use crate::explain::reasoner::{Finding, Reason, Why};
use crate::explain::{Case, Rule};

/// The most shapes that `either-way` follows.
const MOST_CASES: usize = 40;
/// Of the conclusions that the fewest shapes speak against, this many are compared by their cases.
const COMPARED: usize = 3;

/// What is left of an island's shapes allows one of these conclusions.
#[derive(Clone, Copy, PartialEq)]
enum Agreement {
    /// Cells inside every shape are land.
    Inside,
    /// Cells beside every shape are sea.
    Beside,
    /// Cells that no shape covers and no other island reaches are sea.
    Uncovered,
}

impl Agreement {
    /// The cells for which a shape speaks against this conclusion, and so has to be struck.
    fn opposed(self, shape: &ShapeMasks) -> Mask {
        match self {
            Self::Inside => !shape.body,
            Self::Beside => !shape.border,
            Self::Uncovered => shape.body,
        }
    }

    fn mark(self) -> Mark {
        if self == Self::Inside { Mark::Land } else { Mark::Sea }
    }
}

impl Rules {
    /// The overlap of an island's shapes, if it must grow and has few enough.
    fn overlap(&mut self, island: usize) -> Option<Overlap> {
        let listed = self.shapes.update(&self.board, &mut self.flood, island);
        listed.then(|| Overlap::of(&self.shapes.window(island).shapes))
    }

    /// Sorts an island's shapes into good and bad, if it must grow and has few enough.
    fn sort_shapes(&mut self, island: usize) -> bool {
        let Self { board, shapes, flaws, reach, flood, .. } = self;
        let listed = shapes.update(board, flood, island);
        if listed {
            flaws.update(board, shapes, reach.update(board), flood, island);
        }
        listed
    }

    /// An island that has no shape.
    pub(super) fn no_shape(&mut self, island: usize, finding: &mut Finding) -> bool {
        self.overlap(island).is_some_and(|all| all.union == 0)
            && finding.because(|why| {
                self.show_island(island, why);
                let (clue, at) = self.board.clue(island);
                Reason::NoShape { clue, at }
            })
    }

    /// The cells in every shape of an island are land.
    pub(super) fn common_cells(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(all) = self.overlap(island).filter(|all| all.union != 0) else { return false };
        let window = self.shapes.window(island);
        self.board.conclude(finding, Mark::Land, window.cells_of(window.unknown & all.body))
            && finding.because(|why| {
                self.show_island(island, why);
                let ((clue, at), shapes) = (self.board.clue(island), &self.shapes.window(island).shapes);
                let case = |shape| self.case(island, shape, |places| Reason::ShapeHolds { clue, at, places });
                why.cases.extend(shapes.chunks(1).map(case));
                Reason::CommonCells { clue, at, shapes: shapes.len() }
            })
    }

    /// A cell beside every shape of an island is sea. The cases are the sides from which the shapes touch it.
    pub(super) fn common_border(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(all) = self.overlap(island).filter(|all| all.union != 0) else { return false };
        let cells = self.wanted(island, all.border, finding);
        let cells = if finding.is_for_reader() { lowest(cells) } else { cells };
        self.board.conclude(finding, Mark::Sea, self.shapes.window(island).cells_of(cells))
            && finding.because(|why| {
                self.show_island(island, why);
                let (window, bit) = (self.shapes.window(island), cells.trailing_zeros() as usize);
                let ((clue, at), other_at) = (self.board.clue(island), self.board.place(window.cells[bit]));
                let mut left = window.shapes.clone();
                let takes = |shape: &ShapeMasks, side: usize| shape.body >> side & 1 == 1;
                while !left.is_empty() {
                    let count = |&side: &usize| left.iter().filter(|shape| takes(shape, side)).count();
                    let side = bits(window.beside[bit]).max_by_key(count).filter(|side| count(side) > 0);
                    let shapes: Vec<_> =
                        left.extract_if(.., |shape| side.is_none_or(|side| takes(shape, side))).collect();
                    let reason = |places| Reason::ShapeTouches { clue, at, places, other_at, more: shapes.len() - 1 };
                    why.cases.push(Case { cells: vec![other_at], ..self.case(island, &shapes, reason) });
                }
                Reason::CommonBorder { clue, at }
            })
    }

    /// Those of some cells of an island's window that are unknown, and about which a conclusion is wanted.
    fn wanted(&self, island: usize, cells: Mask, finding: &Finding) -> Mask {
        let window = self.shapes.window(island);
        mask_of(bits(cells & window.unknown).filter(|&bit| finding.wants(self.board.site(window.cells[bit]))))
    }

    /// A cell in no shape of any island that reaches it is sea.
    pub(super) fn no_shape_covers(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(all) = self.overlap(island) else { return false };
        let mut islands = std::mem::take(&mut self.scratch);
        let found = bits(self.wanted(island, !all.union, finding)).find_map(|bit| {
            let (board, cell) = (&self.board, self.shapes.window(island).cells[bit]);
            let Self { reach, shapes, flood, .. } = self;
            islands.clear();
            let covers = |other| {
                if islands.contains(&other) {
                    return false;
                }
                islands.push(other);
                !shapes.update(board, flood, other) || {
                    let window = shapes.window(other);
                    window.cells_of(Overlap::of(&window.shapes).union).any(|covered| covered == cell)
                }
            };
            let covered = reach.update(board).find_way(board, &[cell], None, covers).is_some();
            (!covered && !islands.is_empty()).then_some(cell)
        });
        let applies = self.board.conclude(finding, Mark::Sea, found)
            && finding.because(|why| {
                self.reach.cite_ways(&self.board, &mut self.flood, found.as_slice(), None, why);
                islands.iter().for_each(|&island| self.show_island(island, why));
                if let [only] = islands[..] {
                    let (clue, at) = self.board.clue(only);
                    Reason::NoShapeCovers { clue, at }
                } else {
                    Reason::NoIslandCovers
                }
            });
        self.scratch = islands;
        applies
    }

    /// What the shapes that break no rule agree on is true, and there must be some.
    pub(super) fn bad_shapes(&mut self, island: usize, finding: &mut Finding) -> bool {
        if !self.sort_shapes(island) || self.flaws.sorted(island).bad.is_empty() {
            return false;
        }
        let (all, left) =
            (Overlap::of(&self.shapes.window(island).shapes), Overlap::of(&self.flaws.sorted(island).good));
        self.strike(island, None, all, left, finding)
    }

    /// What the shapes of one island that leave room for another agree on is true, and there must be some.
    pub(super) fn island_pair(&mut self, island: usize, finding: &mut Finding) -> bool {
        if !self.sort_shapes(island) {
            return false;
        }
        self.board.spend(self.board.islands.len());
        (0..self.board.islands.len()).any(|other| {
            let (one, two) = (&self.board.islands[island], &self.board.islands[other]);
            let distance = one.place.row.abs_diff(two.place.row) + one.place.col.abs_diff(two.place.col);
            other != island
                && distance < one.size + two.size
                && self.shapes.update(&self.board, &mut self.flood, other)
                && self.may_meet(island, other)
                && self.sort_shapes(other)
                && (self.yield_to(island, other, finding) || self.yield_to(other, island, finding))
        })
    }

    /// Whether a shape of one island lies in or beside a shape of the other.
    fn may_meet(&mut self, island: usize, other: usize) -> bool {
        self.shapes.select(island);
        let (union, theirs) = (Overlap::of(&self.flaws.sorted(island).good).union, self.shapes.window(other));
        self.board.spend(2 * theirs.cells.len());
        theirs.cells_of(theirs.unknown).any(|cell| self.shapes.bit(island, cell) & union != 0)
    }

    /// Strikes the shapes of an island that leave the other none.
    ///
    /// Each island numbers the cells of its own window, so the same cell is a different bit in each one's masks. Every
    /// shape of the other is therefore restated once in this island's bits, as a *demand*: the cells in it or beside it,
    /// which this island must stay out of. A shape leaves the other room exactly when it misses some demand.
    fn yield_to(&mut self, island: usize, other: usize, finding: &mut Finding) -> bool {
        self.shapes.select(island);
        let (own, theirs) = (&self.flaws.sorted(island).good, self.shapes.window(other));
        let all = Overlap::of(own);
        // One of their cells as an own mask, which is empty unless an own shape covers that cell.
        let to_own = |their_bit: usize| self.shapes.bit(island, theirs.cells[their_bit]) & all.union;
        let their_contested = mask_of(bits(theirs.unknown | theirs.land).filter(|&their_bit| to_own(their_bit) != 0));
        let their_demands =
            self.flaws.sorted(other).good.iter().map(|shape| (shape.body | shape.border) & their_contested);
        self.board.spend(2 * theirs.cells.len() + own.len());
        // A shape of theirs that demands nothing fits beside all of this island's.
        if own.is_empty() || their_demands.len() == 0 || their_demands.clone().any(|demand| demand == 0) {
            return false;
        }
        self.demands.clear();
        self.demands.extend(their_demands.map(|demand| bits(demand).map(to_own).fold(0, |own, cell| own | cell)));
        self.board.spend(self.demands.len() * (8 + own.len() / 4));
        let fits = |shape: &&ShapeMasks| self.demands.iter().any(|demand| demand & shape.body == 0);
        let kept = Overlap::of(own.iter().filter(fits));
        kept != all && self.strike(island, Some(other), all, kept, finding)
    }

    /// Concludes what holds of the shapes that are `left` of `all`, once those that break a rule or crowd the `other`
    /// island are struck. For a reader it draws only the conclusion whose cases are lightest.
    fn strike(
        &mut self,
        island: usize,
        other: Option<usize>,
        all: Overlap,
        left: Overlap,
        finding: &mut Finding,
    ) -> bool {
        let (clue, at) = self.board.clue(island);
        if left.union == 0 {
            finding.refute(if other.is_some() { Rule::NoRoomForBoth } else { Rule::NoGoodShape });
            return finding.because(|why| {
                let groups = self.groups(island, other, &self.struck(island, other), |_| true);
                self.explain_groups(island, other, &groups, why);
                Reason::NoGoodShape { clue, at, fault: why.faults() }
            });
        }
        let window = self.shapes.window(island);
        let is_own = |&bit: &usize| self.reach.only_island(window.cells[bit]) == Some(island);
        let conclusions = [
            (Agreement::Inside, left.body & !all.body),
            (Agreement::Beside, left.border & !all.border),
            (Agreement::Uncovered, mask_of(bits(window.unknown & all.union & !left.union).filter(is_own))),
        ];
        let conclusions = conclusions.map(|(agreement, cells)| (agreement, self.wanted(island, cells, finding)));
        let Some((mut agreement, mut cells)) = conclusions.into_iter().find(|&(_, cells)| cells != 0) else {
            return false;
        };
        let mut groups = Vec::new();
        if finding.is_for_reader()
            && let Some(lightest) = self.lightest(island, other, conclusions)
        {
            (agreement, cells, groups) = lightest;
        }
        let cells: Vec<usize> = window.cells_of(cells).collect();
        self.board.conclude(finding, agreement.mark(), cells.iter().copied())
            && finding.because(|why| {
                self.explain_groups(island, other, &groups, why);
                let fault = why.faults();
                match agreement {
                    Agreement::Inside => Reason::ShapesInside { clue, at, fault },
                    Agreement::Beside => Reason::ShapesBeside { clue, at, fault },
                    Agreement::Uncovered => {
                        self.reach.cite_ways(&self.board, &mut self.flood, &cells, None, why);
                        Reason::ShapesUncovered { clue, at, fault }
                    }
                }
            })
    }

    /// The conclusion with the lightest cases, at all the cells for which just the same shapes have to be struck.
    fn lightest(
        &self,
        island: usize,
        other: Option<usize>,
        conclusions: [(Agreement, Mask); 3],
    ) -> Option<(Agreement, Mask, Vec<Group>)> {
        let struck = self.struck(island, other);
        let opposes = |shape: &ShapeMasks, agreement: Agreement, bit: usize| agreement.opposed(shape) >> bit & 1 == 1;
        let mut choices: Vec<_> = conclusions
            .iter()
            .flat_map(|&(agreement, cells)| bits(cells).map(move |bit| (agreement, cells, bit)))
            .collect();
        self.board.spend(choices.len() * struck.len());
        choices.sort_by_cached_key(|&(agreement, _, bit)| {
            struck.iter().filter(|(shape, _)| opposes(shape, agreement, bit)).count()
        });
        let grouped = choices.into_iter().take(COMPARED).map(|(agreement, cells, bit)| {
            let alike = |cells, (shape, _): &(ShapeMasks, Flaw)| {
                cells
                    & if opposes(shape, agreement, bit) { agreement.opposed(shape) } else { !agreement.opposed(shape) }
            };
            let groups = self.groups(island, other, &struck, |shape| opposes(shape, agreement, bit));
            (agreement, struck.iter().fold(cells, alike), groups)
        });
        grouped.min_by_key(|(.., groups)| cases::effort(groups))
    }

    /// The shapes of an island that break a rule, and those that meet all the `demands` of the other island.
    fn struck(&self, island: usize, other: Option<usize>) -> Vec<(ShapeMasks, Flaw)> {
        let sorted = self.flaws.sorted(island);
        let Some(other) = other else { return sorted.bad.clone() };
        let spurned = self.spurned(island, other);
        let crowds = |cells: Mask, demands: &[Mask]| demands.iter().all(|demand| demand & cells != 0);
        let crowding = sorted.good.iter().filter(|shape| crowds(shape.body, &self.demands)).map(|&shape| {
            let has_bad_shapes = !crowds(shape.body, &spurned);
            // The few cells of the shape that do it, by which it is grouped with others.
            let spare = |cells: Mask, bit: usize| {
                let fewer = cells & !(1 << bit);
                if crowds(fewer, &self.demands) && (has_bad_shapes || crowds(fewer, &spurned)) { fewer } else { cells }
            };
            self.board.spend(2 * (self.demands.len() + spurned.len()));
            (shape, Flaw::Crowds { cells: bits(shape.body).fold(shape.body, spare), other, has_bad_shapes })
        });
        crowding.chain(sorted.bad.iter().copied()).collect()
    }

    /// What each bad shape of the other island would demand of this one, which must be the selected one.
    fn spurned(&self, island: usize, other: usize) -> Vec<Mask> {
        let (theirs, bad) = (self.shapes.window(other), &self.flaws.sorted(other).bad);
        self.board.spend(16 * bad.len());
        let demand = |(shape, _): &(ShapeMasks, Flaw)| {
            theirs.cells_of(shape.body | shape.border).fold(0, |own, cell| own | self.shapes.bit(island, cell))
        };
        bad.iter().map(demand).collect()
    }

    /// The cases of the struck shapes that matter, and of the other island's bad shapes that would fit beside them.
    fn groups(
        &self,
        island: usize,
        other: Option<usize>,
        struck: &[(ShapeMasks, Flaw)],
        matters: impl Fn(&ShapeMasks) -> bool,
    ) -> Vec<Group> {
        let mut groups = self.group(island, struck.iter().copied().filter(|(shape, _)| matters(shape)).collect());
        if let Some(other) = other {
            let crowding = || groups.iter().filter(|group| matches!(group.flaw, Flaw::Crowds { .. }));
            let fits = |demand: Mask| crowding().flat_map(|group| &group.shapes).any(|shape| shape.body & demand == 0);
            let theirs = self.flaws.sorted(other).bad.iter().zip(self.spurned(island, other));
            let fitting = theirs.filter(|&(_, demand)| fits(demand)).map(|(&shape, _)| shape).collect();
            groups.extend(self.group(other, fitting));
        }
        groups
    }

    fn explain_groups(&mut self, island: usize, other: Option<usize>, groups: &[Group], why: &mut Why) {
        [island].into_iter().chain(other).for_each(|island| self.show_island(island, why));
        self.add_cases(groups, why);
    }

    /// Each good shape of an island as a supposition, if there are few.
    pub(super) fn shape_cases(&mut self, island: usize, why: &mut Why) -> Vec<Vec<Fact>> {
        if !self.sort_shapes(island) || self.flaws.sorted(island).good.len() > MOST_CASES {
            return Vec::new();
        }
        let groups = self.group(island, self.struck(island, None));
        self.explain_groups(island, None, &groups, why);
        self.flaws.sorted(island).good.iter().map(|&shape| self.land_of(island, shape)).collect()
    }
}
