//! Tier 3: listing every way to finish one island, or two at once.

use super::Rules;
use super::board::{Arm, Board};
use crate::Fact;
use crate::explain::reasoner::{Finding, Reason, Why};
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
enum Flaw {
    /// These links cross.
    Crossing([usize; 2]),
    /// This neighbour gets too many bridges.
    Overfull(usize),
    /// It finishes a group that is not the whole board.
    Closed,
}

/// The least and the most that each link takes in the placements seen so far.
struct Extremes {
    least: Extra,
    most: Extra,
}

/// What two islands compete for, by the indices of their arms.
#[derive(Default)]
struct Contest {
    shared: Option<[usize; 2]>,
    /// Links that cross or go to the same neighbour. Two islands have at most two such pairs.
    rivals: [Option<([usize; 2], Flaw)>; 2],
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

impl Extremes {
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
                    Flaw::Overfull(arm.other)
                } else if board.graph().crossings(arm.link).any(|crossed| crossed == rival.link) {
                    Flaw::Crossing([arm.link, rival.link])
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

    fn fault(&self, board: &Board, both: [(usize, &Extra); 2]) -> Option<Flaw> {
        let [(_, one), (_, other)] = both;
        let clash = self.rivals.iter().flatten().find(|&&([at, other_at], fault)| match fault {
            Flaw::Overfull(neighbour) => one[at] + other[other_at] > board.needs[neighbour],
            Flaw::Crossing(_) | Flaw::Closed => one[at] > 0 && other[other_at] > 0,
        });
        let twice = self.shared.map_or(0, |[at, _]| one[at]);
        let closed = || closes(board, &both, twice) || closes(board, &both[..1], 0) || closes(board, &both[1..], 0);
        clash.map(|&(_, fault)| fault).or_else(|| closed().then_some(Flaw::Closed))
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
///
/// Each new bridge meets one need at each of its ends, so the groups are full exactly when their needs add up to no more
/// than those ends. Two islands and their neighbours make at most 10 groups.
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
fn cite(board: &Board, placed: &[(usize, &Extra)], fault: Option<Flaw>, why: &mut Why) {
    let (rule, islands) = match fault {
        None => (None, Vec::new()),
        Some(Flaw::Crossing(links)) => (Some(Rule::Crossing), links.map(|link| board.ends(link)).concat()),
        Some(Flaw::Overfull(island)) => (Some(Rule::Overfull), vec![island]),
        Some(Flaw::Closed) => {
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

/// Once every placement has been cited, keeps a few to show: struck ones first. Returns how many there were in all,
/// struck and kept.
fn summarise(board: &Board, islands: &[usize], why: &mut Why) -> [usize; 3] {
    islands.iter().for_each(|&island| board.cite_rooms(island, why));
    let (struck, kept): (Vec<Shape>, Vec<Shape>) = why.shapes.drain(..).partition(|shape| shape.fault.is_some());
    let counts = [struck.len() + kept.len(), struck.len(), kept.len()];
    let struck_shown = SHOWN - kept.len().min(SHOWN / 2);
    why.shapes = struck.into_iter().take(struck_shown).chain(kept).take(SHOWN).collect();
    counts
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
        let fault = |extra: &Extra| closes(board, &[(island, extra)], 0).then_some(Flaw::Closed);
        let mut range = Extremes::EMPTY;
        placements.all().iter().filter(|extra| fault(extra).is_none()).for_each(|extra| range.add(extra));
        range.conclude(board, island, finding)
            && finding.because(|why| {
                placements.all().iter().for_each(|extra| cite(board, &[(island, extra)], fault(extra), why));
                let (clue, [ways, struck, kept]) = (board.clue(island), summarise(board, &[island], why));
                match (struck, kept) {
                    (_, 0) => Reason::NoPlacement { clue },
                    (0, _) => Reason::IslandPlacementsNoneStruck { clue, ways },
                    (_, 1) => Reason::IslandPlacementsOneLeft { clue, ways },
                    (1.., 2..) => Reason::IslandPlacements { clue, ways, struck, kept },
                }
            })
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
    let (mut range, mut other_range) = (Extremes::EMPTY, Extremes::EMPTY);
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
    applies
        && finding.because(|why| {
            pairs.for_each(|both| cite(board, &both, contest.fault(board, both), why));
            let [ways, struck, kept] = summarise(board, &[one.island, other.island], why);
            let [clue, other] =
                [one.island.min(other.island), one.island.max(other.island)].map(|island| board.clue(island));
            match (struck, kept) {
                (_, 0) => Reason::NoPairPlacement { clue, other },
                (0, _) => Reason::PairPlacementsNoneStruck { clue, other, ways },
                (_, 1) => Reason::PairPlacementsOneLeft { clue, other, ways },
                (1.., 2..) => Reason::PairPlacements { clue, other, ways, struck, kept },
            }
        })
}
