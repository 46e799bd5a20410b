//! Tier 3: listing every way to finish one island, or two at once.

use super::Rules;
use super::board::{Arm, Board};
use crate::Fact;
use crate::explain::game::{Finding, Why};
use crate::explain::{Rule, Shape};

/// The most placements that a step carries to be shown.
const SHOWN: usize = 12;

/// How many more bridges each of an island's links takes.
type Extra = [i32; 4];

/// Every way to meet an island's need within the room of its links.
struct Placements {
    island: usize,
    /// 19 is the most, for a need of 4 and four links with room for two.
    list: [Extra; 19],
    count: usize,
}

/// Why a placement is struck out.
#[derive(Clone, Copy)]
enum Fault {
    /// These links cross.
    Crossing([usize; 2]),
    /// This neighbour gets too many bridges.
    Overfull(usize),
    /// It finishes a group that is not the whole board.
    Closed,
}

/// The least and the most that each link takes in the placements seen so far.
struct Range {
    least: Extra,
    most: Extra,
}

/// What two islands compete for, by the indices of their arms.
#[derive(Default)]
struct Contest {
    shared: Option<[usize; 2]>,
    /// Links that cross or go to the same neighbour. Two islands have at most two such pairs.
    rivals: [Option<([usize; 2], Fault)>; 2],
}

impl Placements {
    fn of(board: &Board, island: usize) -> Self {
        let (need, rooms) = (board.needs[island], board.rooms(island));
        let mut placements = Self { island, list: [[0; 4]; 19], count: 0 };
        for first in 0..rooms[0] + 1 {
            for second in 0..rooms[1] + 1 {
                let rest = need - first - second;
                for third in (rest - rooms[3]).max(0)..rooms[2].min(rest) + 1 {
                    placements.list[placements.count] = [first, second, third, rest - third];
                    placements.count += 1;
                }
            }
        }
        placements
    }

    fn all(&self) -> &[Extra] {
        &self.list[..self.count]
    }
}

impl Range {
    const EMPTY: Self = Self { least: [3; 4], most: [-1; 4] };

    fn covers(&self, extra: &Extra) -> bool {
        (0..4).all(|arm| self.least[arm] <= extra[arm] && extra[arm] <= self.most[arm])
    }

    fn add(&mut self, extra: &Extra) {
        self.least = std::array::from_fn(|arm| self.least[arm].min(extra[arm]));
        self.most = std::array::from_fn(|arm| self.most[arm].max(extra[arm]));
    }

    /// Sets the links that this range narrows, or finds a contradiction if it is empty. Returns whether it did either.
    fn conclude(&self, board: &Board, island: usize, finding: &mut Finding) -> bool {
        if self.is_empty() {
            finding.refute(Rule::NoPlacement);
            return true;
        }
        let mut narrowed = false;
        for (at, arm) in board.arms(island).iter().enumerate() {
            if self.most[at] - self.least[at] < board.slack(arm.link) {
                finding.set(arm.link, board.with_more(arm.link, self.least[at], self.most[at]));
                narrowed = true;
            }
        }
        narrowed
    }

    fn is_empty(&self) -> bool {
        self.most[0] < 0
    }
}

impl Contest {
    fn between(board: &Board, one: usize, other: usize) -> Self {
        let (mut contest, mut rivals) = (Self::default(), 0);
        for (at, arm) in open_arms(board, one) {
            for (other_at, rival) in open_arms(board, other) {
                let fault = if arm.link == rival.link {
                    contest.shared = Some([at, other_at]);
                    continue;
                } else if arm.other == rival.other {
                    Fault::Overfull(arm.other)
                } else if board.graph().crossings(arm.link).any(|crossed| crossed == rival.link) {
                    Fault::Crossing([arm.link, rival.link])
                } else {
                    continue;
                };
                contest.rivals[rivals] = Some(([at, other_at], fault));
                rivals += 1;
            }
        }
        contest
    }

    /// Whether two placements say the same of the link between their islands.
    fn agree(&self, one: &Extra, other: &Extra) -> bool {
        self.shared.is_none_or(|[at, other_at]| one[at] == other[other_at])
    }

    fn fault(&self, board: &Board, both: [(usize, &Extra); 2]) -> Option<Fault> {
        let [(_, one), (_, other)] = both;
        let clash = self.rivals.iter().flatten().find(|&&([at, other_at], fault)| match fault {
            Fault::Overfull(neighbour) => one[at] + other[other_at] > board.needs[neighbour],
            _ => one[at] > 0 && other[other_at] > 0,
        });
        let twice = self.shared.map_or(0, |[at, _]| one[at]);
        let closed = || closes(board, &both, twice) || closes(board, &both[..1], 0) || closes(board, &both[1..], 0);
        clash.map(|&(_, fault)| fault).or_else(|| closed().then_some(Fault::Closed))
    }
}

fn open_arms(board: &Board, island: usize) -> impl Iterator<Item = (usize, &Arm)> {
    board.arms(island).iter().enumerate().filter(|(_, arm)| board.bounds[arm.link].is_open())
}

/// The islands of some placements, and the neighbours to which they add bridges.
fn touched<'a>(board: &'a Board, placed: &'a [(usize, &Extra)]) -> impl Iterator<Item = usize> + 'a {
    placed.iter().flat_map(|&(island, extra)| {
        let arms = board.arms(island).iter().zip(extra).filter(|&(_, &more)| more > 0);
        [island].into_iter().chain(arms.map(|(arm, _)| arm.other))
    })
}

/// Whether placements fill every group that they touch, and leave out some island. `twice` bridges are in two of them.
fn closes(board: &Board, placed: &[(usize, &Extra)], twice: i32) -> bool {
    let mut ends = 2 * (placed.iter().map(|&(island, _)| board.needs[island]).sum::<i32>() - twice);
    let (mut leaders, mut count, mut size) = ([0; 10], 0, 0);
    touched(board, placed).all(|island| {
        let (leader, group) = (board.groups.leader(island), board.groups.of(island));
        if !leaders[..count].contains(&leader) {
            leaders[count] = leader;
            (count, size, ends) = (count + 1, size + group.size, ends - group.need);
        }
        ends >= 0
    }) && size < board.islands()
}

/// Records a placement to be shown, and the reasons for striking it out.
fn cite(board: &Board, placed: &[(usize, &Extra)], fault: Option<Fault>, why: &mut Why) {
    let (rule, islands) = match fault {
        None => (None, Vec::new()),
        Some(Fault::Crossing(links)) => (Some(Rule::Crossing), links.map(|link| board.ends(link)).concat()),
        Some(Fault::Overfull(island)) => (Some(Rule::Overfull), vec![island]),
        Some(Fault::Closed) => {
            let closed = placed.chunks(1).find(|one| closes(board, one, 0)).unwrap_or(placed);
            let mut leaders: Vec<usize> = touched(board, closed).map(|island| board.groups.leader(island)).collect();
            leaders.sort_unstable();
            leaders.dedup();
            (Some(Rule::CutOff), leaders.into_iter().flat_map(|leader| board.groups.members(leader)).collect())
        }
    };
    if rule != Some(Rule::Crossing) {
        islands.iter().for_each(|&island| board.cite_need(island, why));
    }
    let mut facts: Vec<Fact> = Vec::new();
    for (arm, &more) in placed.iter().flat_map(|&(island, extra)| board.arms(island).iter().zip(extra)) {
        if more > 0 && facts.iter().all(|fact| fact.site != arm.link) {
            facts.push(Fact { site: arm.link, bounds: board.with_more(arm.link, more, more) });
        }
    }
    why.shapes.push(Shape {
        facts,
        fault: rule,
        fault_cells: islands.into_iter().map(|island| board.cell(island)).collect(),
    });
}

/// Chooses the sentence, once every placement has been cited, and keeps a few to show: struck ones first.
fn summarise(board: &Board, islands: &[usize], why: &mut Why) {
    islands.iter().for_each(|&island| board.cite_rooms(island, why));
    let (struck, kept): (Vec<Shape>, Vec<Shape>) = why.shapes.drain(..).partition(|shape| shape.fault.is_some());
    let sentence = match (struck.len(), kept.len()) {
        (_, 0) => islands.len() - 1,
        (0, _) => 2,
        (_, count) => usize::from(count == 1),
    };
    let [one, other] =
        [islands.iter().min(), islands.iter().max()].map(|island| island.map_or(0, |&at| board.clue(at)));
    why.say(sentence, &[one, other, struck.len() + kept.len(), struck.len(), kept.len()]);
    let struck_shown = SHOWN - kept.len().min(SHOWN / 2);
    why.shapes = struck.into_iter().take(struck_shown).chain(kept).take(SHOWN).collect();
}

impl Rules {
    /// An island's links lie within what its placements allow, leaving out those that close a group.
    pub(super) fn island_placements(&mut self, island: usize, finding: &mut Finding) -> bool {
        let board = &self.board;
        if !board.is_needy(island) {
            return false;
        }
        let placements = Placements::of(board, island);
        self.work += 8 + 4 * placements.count as u64;
        let fault = |extra: &Extra| closes(board, &[(island, extra)], 0).then_some(Fault::Closed);
        let mut range = Range::EMPTY;
        placements.all().iter().filter(|extra| fault(extra).is_none()).for_each(|extra| range.add(extra));
        let applies = range.conclude(board, island, finding);
        if let Some(why) = finding.why().filter(|_| applies) {
            placements.all().iter().for_each(|extra| cite(board, &[(island, extra)], fault(extra), why));
            summarise(board, &[island], why);
        }
        applies
    }

    /// The same for an island together with each other one that it competes with.
    pub(super) fn pair_placements(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Self { board, partners, work, .. } = self;
        if !board.is_needy(island) {
            return false;
        }
        partners.clear();
        for (_, arm) in open_arms(board, island) {
            let beyond = open_arms(board, arm.other).map(|(_, next)| next.other);
            let crossed = board.graph().crossings(arm.link).filter(|&link| board.bounds[link].is_open());
            for other in [arm.other].into_iter().chain(beyond).chain(crossed.flat_map(|link| board.ends(link))) {
                if other != island && board.is_needy(other) && !partners.contains(&other) {
                    partners.push(other);
                }
            }
        }
        let own = Placements::of(board, island);
        partners.iter().any(|&other| pair(board, &own, &Placements::of(board, other), work, finding))
    }
}

fn pair(board: &Board, one: &Placements, other: &Placements, work: &mut u64, finding: &mut Finding) -> bool {
    let contest = Contest::between(board, one.island, other.island);
    let pairs = one.all().iter().flat_map(|first| other.all().iter().map(move |second| (first, second)));
    let pairs = pairs.filter(|(first, second)| contest.agree(first, second));
    let pairs = pairs.map(|(first, second)| [(one.island, first), (other.island, second)]);
    let (mut range, mut other_range) = (Range::EMPTY, Range::EMPTY);
    *work += 30 + (one.count * other.count) as u64;
    pairs.clone().for_each(|both @ [(_, first), (_, second)]| {
        if !(range.covers(first) && other_range.covers(second)) {
            *work += 10;
            if contest.fault(board, both).is_none() {
                range.add(first);
                other_range.add(second);
            }
        }
    });
    let applies = range.conclude(board, one.island, finding) | other_range.conclude(board, other.island, finding);
    if let Some(why) = finding.why().filter(|_| applies) {
        pairs.for_each(|both| cite(board, &both, contest.fault(board, both), why));
        summarise(board, &[one.island, other.island], why);
    }
    applies
}
