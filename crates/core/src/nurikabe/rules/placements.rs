//! The rules that weigh every shape of an island.

use super::Rules;
use super::board::{Board, Mark};
use super::flaws::Flaw;
use super::room::cite_reach;
use super::sea::explain_split;
use super::shapes::{Mask, Overlap, ShapeMasks, Window, bits, mask_of};
use crate::explain::reasoner::{Finding, Reason, Why};
use crate::explain::{Rule, Shape};
use crate::{Bounds, Fact};

/// The most shapes that a step shows, of those kept and of those struck.
const SHOWN_SHAPES: usize = 12;
/// The most shapes that `either-way` follows.
const MOST_CASES: usize = 40;

/// What is left of an island's shapes allows one of these conclusions.
#[derive(Clone, Copy)]
enum Agreement {
    /// Cells inside every shape are land.
    Inside,
    /// Cells beside every shape are sea.
    Beside,
    /// Cells that no shape covers and no other island reaches are sea.
    Uncovered,
}

impl Rules {
    fn clue(&self, island: usize) -> usize {
        self.board.islands[island].size
    }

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
                self.explain_shapes(island, why);
                Reason::NoShape { clue: self.clue(island) }
            })
    }

    /// The cells in every shape of an island are land, and those beside every shape are sea.
    pub(super) fn common(&mut self, island: usize, mark: Mark, finding: &mut Finding) -> bool {
        let Some(all) = self.overlap(island).filter(|all| all.union != 0) else { return false };
        let window = self.shapes.window(island);
        let cells = window.unknown & if mark == Mark::Land { all.body } else { all.border };
        self.board.conclude(finding, mark, window.cells_of(cells))
            && finding.because(|why| {
                self.explain_shapes(island, why);
                let (clue, shapes) = (self.clue(island), self.shapes.window(island).shapes.len());
                if mark == Mark::Land {
                    Reason::CommonCells { clue, shapes }
                } else {
                    Reason::CommonBorder { clue, shapes }
                }
            })
    }

    /// A cell in no shape of any island that reaches it is sea.
    pub(super) fn no_shape_covers(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(all) = self.overlap(island) else { return false };
        let mut islands = std::mem::take(&mut self.scratch);
        let found = bits(self.shapes.window(island).unknown & !all.union).find_map(|bit| {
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
                islands.iter().for_each(|&island| self.explain_shapes(island, why));
                if let [only] = islands[..] {
                    Reason::NoShapeCovers { clue: self.clue(only) }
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
        if self.flaws.sorted(island).good.is_empty() {
            finding.refute(Rule::NoGoodShape);
            return finding.because(|why| {
                self.explain_good_shapes(island, why);
                Reason::NoGoodShape { clue: self.clue(island) }
            });
        }
        let Some((agreement, cells)) = self.agree(island, Overlap::of(&self.flaws.sorted(island).good), finding) else {
            return false;
        };
        finding.because(|why| {
            self.explain_good_shapes(island, why);
            self.explain_agreement(island, agreement, cells, why);
            let (clue, shapes) = (self.clue(island), self.shapes.window(island).shapes.len());
            let struck = self.flaws.sorted(island).bad.len();
            match agreement {
                Agreement::Inside => Reason::BadShapesInside { clue, shapes, struck },
                Agreement::Beside => Reason::BadShapesBeside { clue, shapes, struck },
                Agreement::Uncovered => Reason::BadShapesUncovered { clue, shapes, struck },
            }
        })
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
        let agreement = if kept != all { self.agree(island, kept, finding) } else { None };
        if kept.union == 0 {
            finding.refute(Rule::NoRoomForBoth);
        }
        (agreement.is_some() || kept.union == 0)
            && finding.because(|why| {
                self.explain_good_shapes(other, why);
                self.explain_good_shapes(island, why);
                let fits = |shape: &&ShapeMasks| self.demands.iter().any(|demand| demand & shape.body == 0);
                let (kept, struck): (Vec<&ShapeMasks>, _) = self.flaws.sorted(island).good.iter().partition(fits);
                let (board, window) = (&self.board, self.shapes.window(island));
                let struck = struck.iter().take(SHOWN_SHAPES).map(|shape| Shape {
                    fault: Some(Rule::NoRoomForBoth),
                    fault_cells: vec![board.islands[other].place],
                    ..picture(board, window, shape)
                });
                why.shapes =
                    struck.chain(kept.iter().take(SHOWN_SHAPES).map(|shape| picture(board, window, shape))).collect();
                let (clue, other) = (self.clue(island), self.clue(other));
                let Some((agreement, cells)) = agreement else { return Reason::NoRoomForBoth { clue, other } };
                self.explain_agreement(island, agreement, cells, why);
                match agreement {
                    Agreement::Inside => Reason::IslandPairInside { clue, other },
                    Agreement::Beside => Reason::IslandPairBeside { clue, other },
                    Agreement::Uncovered => Reason::IslandPairUncovered { clue, other },
                }
            })
    }

    /// Draws one conclusion from the shapes of an island that are left, and returns its kind and cells.
    fn agree(&self, island: usize, left: Overlap, finding: &mut Finding) -> Option<(Agreement, Mask)> {
        let window = self.shapes.window(island);
        let (agreement, mark, cells) = if left.union == 0 {
            return None;
        } else if left.body & window.unknown != 0 {
            (Agreement::Inside, Mark::Land, left.body & window.unknown)
        } else if left.border & window.unknown != 0 {
            (Agreement::Beside, Mark::Sea, left.border & window.unknown)
        } else {
            let is_own = |&bit: &usize| self.reach.only_island(window.cells[bit]) == Some(island);
            let cells = mask_of(bits(window.unknown & !left.union).filter(is_own));
            (Agreement::Uncovered, Mark::Sea, cells)
        };
        self.board.conclude(finding, mark, window.cells_of(cells)).then_some((agreement, cells))
    }

    fn explain_agreement(&mut self, island: usize, agreement: Agreement, cells: Mask, why: &mut Why) {
        if let Agreement::Uncovered = agreement {
            let cells: Vec<usize> = self.shapes.window(island).cells_of(cells).collect();
            self.reach.cite_ways(&self.board, &mut self.flood, &cells, None, why);
        }
    }

    /// Shows an island and its shapes.
    fn explain_shapes(&mut self, island: usize, why: &mut Why) {
        let (board, window) = (&self.board, self.shapes.window(island));
        cite_reach(board, &mut self.flood, island, None, why);
        board.show(why, board.members(board.islands[island].cell));
        why.shapes.extend(window.shapes.iter().take(SHOWN_SHAPES).map(|shape| picture(board, window, shape)));
    }

    /// As `explain_shapes`, with the reason against each bad shape.
    fn explain_good_shapes(&mut self, island: usize, why: &mut Why) {
        self.explain_shapes(island, why);
        let Self { board, shapes, flaws, reach, flood, .. } = self;
        let (window, sorted) = (shapes.window(island), flaws.sorted(island));
        why.shapes.clear();
        for &(shape, flaw) in &sorted.bad {
            let mut reasons = Why::default();
            let rule = match flaw {
                Flaw::Pool(corner) => {
                    board.show(&mut reasons, board.block(corner));
                    Rule::Pool
                }
                Flaw::LostStray(stray) => {
                    let members: Vec<usize> = board.members(stray).collect();
                    reach.cite_ways(board, flood, &members, None, &mut reasons);
                    board.show(&mut reasons, members);
                    Rule::LostStray
                }
                Flaw::SplitSea => {
                    let (depth, versions) = (board.depth(), (board.version, board.sea_version));
                    window.cells_of(shape.body & window.unknown).for_each(|cell| board.mark(cell, Mark::Land));
                    window.cells_of(shape.border & window.unknown).for_each(|cell| board.mark(cell, Mark::Sea));
                    explain_split(board, flood, None, &mut reasons);
                    (depth..board.depth()).for_each(|_| board.undo());
                    // No analysis ran meanwhile, so those from before still hold.
                    (board.version, board.sea_version) = versions;
                    Rule::SplitSea
                }
            };
            why.marks.append(&mut reasons.marks);
            if why.shapes.len() < SHOWN_SHAPES {
                let fault_cells = reasons.focus;
                why.shapes.push(Shape { fault: Some(rule), fault_cells, ..picture(board, window, &shape) });
            }
        }
        why.shapes.extend(sorted.good.iter().take(SHOWN_SHAPES).map(|shape| picture(board, window, shape)));
    }

    /// Each good shape of an island as a supposition, if there are few.
    pub(super) fn shape_cases(&mut self, island: usize, why: &mut Why) -> Vec<Vec<Fact>> {
        if !self.sort_shapes(island) || self.flaws.sorted(island).good.len() > MOST_CASES {
            return Vec::new();
        }
        self.explain_good_shapes(island, why);
        why.shapes.clear();
        let (board, window) = (&self.board, self.shapes.window(island));
        self.flaws.sorted(island).good.iter().map(|shape| picture(board, window, shape).facts).collect()
    }
}

/// A shape as a view draws it: the land that it adds.
fn picture(board: &Board, window: &Window, shape: &ShapeMasks) -> Shape {
    let facts =
        window.cells_of(shape.body & window.unknown).map(|cell| Fact { site: board.site(cell), bounds: Bounds::LAND });
    Shape { facts: facts.collect(), fault: None, fault_cells: Vec::new() }
}
