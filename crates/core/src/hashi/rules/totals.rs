//! Tier 3: adding up the clues of many islands. Every bridge counts once at each of its ends.

use super::Rules;
use super::board::Board;
use crate::explain::Rule;
use crate::explain::reasoner::{Finding, Reason};

/// What a depth-first search along the open links knows of one island.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// The board's version when it was visited.
    version: u64,
    order: usize,
    /// The earliest `order` that its subtree has a link to, other than by `entry`.
    low: usize,
    entry: Option<usize>,
    next_arm: usize,
    subtree: Sum,
}

/// The totals of a set of islands.
#[derive(Clone, Copy, Default)]
struct Sum {
    size: usize,
    unnumbered: usize,
    need: i32,
}

impl Rules {
    /// The clues add up to an odd number.
    pub(super) fn odd_total(&mut self, finding: &mut Finding) -> bool {
        let Some(total) = self.total().filter(|total| total % 2 == 1) else { return false };
        self.because_of_clues(0..self.board.islands(), Reason::OddTotal { total }, finding)
    }

    /// The clues allow too few bridges to join every island.
    pub(super) fn too_few(&mut self, finding: &mut Finding) -> bool {
        let Some(total) = self.total() else { return false };
        let (bridges, islands) = (total / 2, self.board.islands());
        bridges + 1 < islands
            && self.because_of_clues(0..islands, Reason::TooFew { bridges, islands, needed: islands - 1 }, finding)
    }

    /// Every link goes from one set of islands to the other, and their totals differ.
    pub(super) fn unbalanced(&mut self, finding: &mut Finding) -> bool {
        let Some(total) = self.total() else { return false };
        let Self { board, flood, .. } = self;
        // If there are two such sets, they are the even and the odd waves of a flood.
        let even: Vec<usize> = flood.waves(board, 0, |_| true).into_iter().step_by(2).flatten().collect();
        let mut is_even = vec![false; board.islands()];
        even.iter().for_each(|&island| is_even[island] = true);
        let highlighted: usize = even.iter().map(|&island| board.clue(island)).sum();
        let mut links = (0..board.bounds.len()).map(|link| board.ends(link));
        2 * highlighted != total
            && links.all(|[one, other]| is_even[one] != is_even[other])
            && self.because_of_clues(even, Reason::Unbalanced { highlighted, others: total - highlighted }, finding)
    }

    /// The total of the clues, unless one is `?`.
    fn total(&mut self) -> Option<usize> {
        let Self { board, work, .. } = self;
        *work += 4 * board.islands() as u64;
        (0..board.islands()).map(|island| board.is_numbered(island).then(|| board.clue(island))).sum()
    }

    fn because_of_clues(&self, focus: impl IntoIterator<Item = usize>, reason: Reason, finding: &mut Finding) -> bool {
        finding.because(|why| {
            why.focus.extend(focus.into_iter().map(|island| self.board.cell(island)));
            why.context.extend((0..self.board.islands()).map(|island| self.board.cell(island)));
            reason
        })
    }

    /// If just one open link leads out of a set of numbered islands, it makes their need up to an even number.
    pub(super) fn parity(&mut self, root: usize, finding: &mut Finding) -> bool {
        if self.visits[root].version == self.board.version {
            return false;
        }
        let cuts = self.search_open_links(root);
        let Self { board, flood, visits, .. } = self;
        let whole = visits[root].subtree;
        let sides = cuts.into_iter().flat_map(|(link, below, above)| {
            let Sum { size, unnumbered, need } = visits[below].subtree;
            let rest =
                Sum { size: whole.size - size, unnumbered: whole.unnumbered - unnumbered, need: whole.need - need };
            [(Some(link), below, visits[below].subtree), (Some(link), above, rest)]
        });
        let decides = |&(link, _, sum): &(Option<usize>, usize, Sum)| {
            sum.unnumbered == 0 && (sum.need % 2 == 1 || link.is_some_and(|link| board.slack(link) == 1))
        };
        let Some((link, island, sum)) =
            sides.chain([(None, root, whole)]).filter(decides).min_by_key(|side| side.2.size)
        else {
            return false;
        };
        let more = sum.need % 2;
        match link {
            Some(link) => finding.set(link, board.with_more(link, more, more)),
            None => finding.refute(Rule::OddTotal),
        }
        // The finding may be dropped, so this part of the board must not pass for one with nothing to find.
        board.version += 1;
        finding.because(|why| {
            let islands = flood.cite(board, island, |other| Some(other) != link && board.bounds[other].is_open(), why);
            let total: usize = islands.iter().map(|&island| board.clue(island)).sum();
            let others = why.marks.iter().filter(|&&mark| Some(mark) != link);
            let leaving: usize = others.map(|&mark| usize::from(board.bounds[mark].min)).sum();
            let (islands, at) = (islands.len(), board.cell(island));
            match link {
                None => Reason::OddPart { islands, at, total, leaving },
                Some(_) if (total + leaving).is_multiple_of(2) => Reason::ParityEven { islands, at, total, leaving },
                Some(_) => Reason::ParityOdd { islands, at, total, leaving },
            }
        })
    }

    /// Visits the islands that open links join to `root`. Returns each link that is the only open one between two
    /// parts of them, with its end away from the root and then its other end.
    fn search_open_links(&mut self, root: usize) -> Vec<(usize, usize, usize)> {
        let Self { board, visits, work, .. } = self;
        let (mut cuts, mut order, mut island) = (Vec::new(), 0, root);
        visits[root] = Visit::new(board, root, 0, None);
        loop {
            *work += 2;
            let visit = visits[island];
            if let Some(arm) = board.arms(island).get(visit.next_arm) {
                visits[island].next_arm += 1;
                if !board.bounds[arm.link].is_open() || visit.entry == Some(arm.link) {
                    continue;
                }
                if visits[arm.other].version == board.version {
                    visits[island].low = visit.low.min(visits[arm.other].order);
                } else {
                    order += 1;
                    island = arm.other;
                    visits[island] = Visit::new(board, island, order, Some(arm.link));
                }
            } else if let Some(link) = visit.entry {
                let parent = board.graph().links()[link].other(island);
                if visit.low == visit.order {
                    cuts.push((link, island, parent));
                }
                let Visit { low, subtree, .. } = &mut visits[parent];
                *low = visit.low.min(*low);
                subtree.size += visit.subtree.size;
                subtree.unnumbered += visit.subtree.unnumbered;
                subtree.need += visit.subtree.need;
                island = parent;
            } else {
                return cuts;
            }
        }
    }
}

impl Visit {
    fn new(board: &Board, island: usize, order: usize, entry: Option<usize>) -> Self {
        let subtree = Sum { size: 1, unnumbered: usize::from(!board.is_numbered(island)), need: board.needs[island] };
        Self { version: board.version, order, low: order, entry, next_arm: 0, subtree }
    }
}
