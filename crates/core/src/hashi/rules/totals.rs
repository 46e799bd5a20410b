//! Tier 3: adding up the clues of many islands. Every bridge counts once at each of its ends.

use super::Rules;
use super::board::Board;
use crate::explain::Rule;
use crate::explain::game::Finding;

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
    /// The clues of the whole board add up to an odd number, to too few bridges to join every island, or to different
    /// totals on two sets of islands such that every link goes from one to the other.
    pub(super) fn wrong_total(&mut self, rule: Rule, finding: &mut Finding) -> bool {
        let Self { board, flood, work, .. } = self;
        let count = board.islands();
        *work += 4 * count as u64;
        if !(0..count).all(|island| board.is_numbered(island)) {
            return false;
        }
        let total: usize = (0..count).map(|island| board.clue(island)).sum();
        let (focus, numbers) = match rule {
            Rule::OddTotal if total % 2 == 1 => ((0..count).collect(), [total, 0, 0]),
            Rule::TooFew if total / 2 + 1 < count => ((0..count).collect(), [total / 2, count, count - 1]),
            Rule::Unbalanced => {
                let near: Vec<usize> = flood.waves(board, 0, |_| true).into_iter().step_by(2).flatten().collect();
                let mut is_near = vec![false; count];
                near.iter().for_each(|&island| is_near[island] = true);
                let own: usize = near.iter().map(|&island| board.clue(island)).sum();
                let mut links = (0..board.bounds.len()).map(|link| board.ends(link));
                if 2 * own == total || links.any(|[one, other]| is_near[one] == is_near[other]) {
                    return false;
                }
                (near, [own, total - own, 0])
            }
            _ => return false,
        };
        if let Some(why) = finding.why() {
            why.focus.extend(focus.into_iter().map(|island| board.cell(island)));
            why.context.extend((0..count).map(|island| board.cell(island)));
            why.say(0, &numbers);
        }
        true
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
        if let Some(why) = finding.why() {
            let islands = flood.cite(board, island, |other| Some(other) != link && board.bounds[other].is_open(), why);
            let total = islands.iter().map(|&island| board.clue(island)).sum();
            let others = why.marks.iter().filter(|&&mark| Some(mark) != link);
            let leaving: usize = others.map(|&mark| usize::from(board.bounds[mark].min)).sum();
            let sentence = if link.is_some() { (total + leaving) % 2 + 2 * usize::from(leaving == 0) } else { 1 };
            why.say(sentence, &[total, leaving]);
        }
        // The finding may be dropped, so this part of the board must not pass for one with nothing to find.
        board.version += 1;
        true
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
