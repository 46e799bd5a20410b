//! Tier 3: listing every way to finish one island, or two at once.

use super::Rules;
use super::board::{Arm, Board};
use super::cases::{self, Way};
use crate::explain::Rule;
use crate::explain::reasoner::{Finding, Reason};

/// How many more bridges each of an island's links takes.
pub type Extra = [i32; 4];

/// Every way to meet an island's need within the room of its links.
struct Placements {
    island: usize,
    /// 19 is the most, for a need of 4 and four links with room for two.
    list: [Extra; 19],
    count: usize,
}

/// Why a placement is struck out.
#[derive(Clone, Copy)]
pub enum Flaw {
    /// These links cross.
    Crossing([usize; 2]),
    /// This neighbour gets too many bridges.
    Overfull(usize),
    /// It finishes a group that is not the whole board.
    Closed,
    /// The other island cannot get its bridges at all.
    Starves(usize),
}

/// The least and the most that each link takes in the placements seen so far.
#[derive(PartialEq)]
struct Extremes {
    least: Extra,
    most: Extra,
}

/// What two islands compete for, by the indices of their arms.
#[derive(Default)]
struct Contest {
    /// Whether a placement of both, of the first or of the second could fill even their own groups.
    may_close: [bool; 3],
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
        (0..4).fold(true, |all, arm| all & (self.least[arm] <= extra[arm]) & (extra[arm] <= self.most[arm]))
    }

    fn add(&mut self, extra: &Extra) {
        self.least = std::array::from_fn(|arm| self.least[arm].min(extra[arm]));
        self.most = std::array::from_fn(|arm| self.most[arm].max(extra[arm]));
    }

    fn of<'a>(placements: impl IntoIterator<Item = &'a Extra>) -> Self {
        let mut range = Self::EMPTY;
        placements.into_iter().for_each(|extra| range.add(extra));
        range
    }

    /// Each bound that the striking has moved, beyond what counting at the island gives: the link's place among the
    /// arms, and how many more bridges it may take by that bound alone.
    fn bounds<'a>(&'a self, board: &'a Board, all: &Placements) -> impl Iterator<Item = (usize, [i32; 2])> + use<'a> {
        let plain = Self::of(all.all());
        board.arms(all.island).iter().enumerate().flat_map(move |(at, arm)| {
            let least = (self.least[at] > plain.least[at]).then_some((at, [self.least[at], board.slack(arm.link)]));
            least.into_iter().chain((self.most[at] < plain.most[at]).then_some((at, [0, self.most[at]])))
        })
    }

    fn is_empty(&self) -> bool {
        self.most[0] < 0
    }
}

impl Contest {
    fn between(board: &Board, one: usize, other: usize) -> Self {
        // As in `closes`, with no neighbour's group counted yet.
        let (ends, groups) =
            ([one, other].map(|it| 2 * board.needs[it]), [one, other].map(|it| board.groups.of(it).need));
        let is_one_group = board.groups.leader(one) == board.groups.leader(other);
        let both = if is_one_group { groups[0] } else { groups[0] + groups[1] };
        let may_close = [both <= ends[0] + ends[1], groups[0] <= ends[0], groups[1] <= ends[1]];
        let (mut contest, mut rivals) = (Self { may_close, ..Self::default() }, 0);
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
            _ => one[at] > 0 && other[other_at] > 0,
        });
        let twice = self.shared.map_or(0, |[at, _]| one[at]);
        let closed = || {
            (self.may_close[0] && closes(board, &both, twice))
                || (self.may_close[1] && closes(board, &both[..1], 0))
                || (self.may_close[2] && closes(board, &both[1..], 0))
        };
        clash.map(|&(_, fault)| fault).or_else(|| closed().then_some(Flaw::Closed))
    }
}

fn open_arms(board: &Board, island: usize) -> impl Iterator<Item = (usize, &Arm)> {
    board.arms(island).iter().enumerate().filter(|(_, arm)| board.bounds[arm.link].is_open())
}

/// The islands of some placements, and the neighbours to which they add bridges.
pub fn touched<'a>(board: &'a Board, placed: &'a [(usize, &Extra)]) -> impl Iterator<Item = usize> + 'a {
    placed.iter().flat_map(|&(island, extra)| {
        let arms = board.arms(island).iter().zip(extra).filter(|&(_, &more)| more > 0);
        [island].into_iter().chain(arms.map(|(arm, _)| arm.other))
    })
}

/// Whether placements fill every group that they touch, and leave out some island. `twice` bridges are in two of them.
///
/// Each new bridge meets one need at each of its ends, so the groups are full exactly when their needs add up to no more
/// than those ends. Two islands and their neighbours make at most 10 groups.
pub fn closes(board: &Board, placed: &[(usize, &Extra)], twice: i32) -> bool {
    let mut ends = 2 * (placed.iter().map(|&(island, _)| board.needs[island]).sum::<i32>() - twice);
    let (mut leaders, mut count, mut size) = ([0; 10], 0, 0);
    let mut fills = |island| {
        let (leader, group) = (board.groups.leader(island), board.groups.of(island));
        if !leaders[..count].contains(&leader) {
            leaders[count] = leader;
            (count, size, ends) = (count + 1, size + group.size, ends - group.need);
        }
        ends >= 0
    };
    let mut fills_around = |&(island, extra): &(usize, &Extra)| {
        fills(island) && board.arms(island).iter().zip(extra).all(|(arm, &more)| more == 0 || fills(arm.other))
    };
    placed.iter().all(&mut fills_around) && size < board.islands()
}

/// Concludes from the ranges that one island or two are left with. `ways` lists every way to finish them, by the
/// island that is asked. For a reader it draws only the conclusion whose cases are lightest.
fn conclude(
    board: &Board,
    left: &[(&Placements, Extremes)],
    ways: impl Fn(usize) -> Vec<Way>,
    finding: &mut Finding,
) -> bool {
    let islands = left.iter().map(|(all, _)| all.island);
    let (first, last) = (islands.clone().min().unwrap_or(0), islands.clone().max().unwrap_or(0));
    let [(clue, at), (other, other_at)] = [first, last].map(|island| (board.clue(island), board.cell(island)));
    let is_hopeless = left[0].1.is_empty();
    let link = |side: usize, arm: usize| board.arms(left[side].0.island)[arm].link;
    let all = (0..left.len()).flat_map(|side| left[side].1.bounds(board, left[side].0).map(move |bound| (side, bound)));
    let mut bounds: Vec<_> = all.filter(|&(side, (arm, _))| !is_hopeless && finding.wants(link(side, arm))).collect();
    let against = |&(side, (arm, [least, most])): &(usize, (usize, [i32; 2]))| {
        cases::group(board, ways(side).into_iter().filter(|way| !(least..=most).contains(&way.placed[0].1[arm])))
    };
    if is_hopeless {
        finding.refute(Rule::NoPlacement);
    } else if finding.is_for_reader() {
        // Drawing a bridge is worth more to a player than ruling one out.
        let lightest = bounds
            .iter()
            .copied()
            .min_by_key(|bound @ (_, (_, [least, _]))| (cases::effort(&against(bound)), *least == 0));
        bounds = lightest.into_iter().collect();
    }
    for &(side, (arm, [least, most])) in &bounds {
        finding.set(link(side, arm), board.with_more(link(side, arm), least, most));
    }
    (is_hopeless || !bounds.is_empty())
        && finding.because(|why| {
            islands.for_each(|island| board.cite_rooms(island, why));
            let groups = bounds.first().map_or_else(|| cases::group(board, ways(0)), against);
            groups.into_iter().for_each(|group| group.cite(board, why));
            let fault = why.faults();
            match (is_hopeless, first == last) {
                (true, true) => Reason::NoPlacement { clue, at, fault },
                (true, false) => Reason::NoPairPlacement { clue, at, other, other_at, fault },
                (false, true) => Reason::IslandPlacements { clue, at, fault },
                (false, false) => Reason::PairPlacements { clue, at, other, other_at, fault },
            }
        })
}

/// The ways to finish one island together with another that break a rule. A placement that fails whatever the other
/// island does is one way.
fn struck_pairs(board: &Board, one: &Placements, other: &Placements) -> Vec<Way> {
    let contest = Contest::between(board, one.island, other.island);
    let mut ways = Vec::new();
    for first in one.all() {
        let (own, mut seconds) =
            ((one.island, *first), other.all().iter().filter(|second| contest.agree(first, second)).peekable());
        if closes(board, &[(one.island, first)], 0) {
            ways.push(Way { placed: vec![own], flaw: Flaw::Closed });
        } else if seconds.peek().is_none() {
            ways.push(Way { placed: vec![own], flaw: Flaw::Starves(other.island) });
        } else {
            ways.extend(seconds.filter_map(|second| {
                let flaw = contest.fault(board, [(one.island, first), (other.island, second)])?;
                Some(Way { placed: vec![own, (other.island, *second)], flaw })
            }));
        }
    }
    ways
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
        let is_struck = |extra: &&Extra| closes(board, &[(island, extra)], 0);
        if !placements.all().iter().any(|extra| is_struck(&extra)) {
            return false;
        }
        let range = Extremes::of(placements.all().iter().filter(|extra| !is_struck(extra)));
        let way = |&extra: &Extra| Way { placed: vec![(island, extra)], flaw: Flaw::Closed };
        range != Extremes::of(placements.all())
            && conclude(
                board,
                &[(&placements, range)],
                |_| placements.all().iter().filter(is_struck).map(way).collect(),
                finding,
            )
    }

    /// The same for an island together with each other one that it competes with.
    pub(super) fn pair_placements(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Self { board, partners, barren, changes, work, .. } = self;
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
        let mut is_barren = true;
        // A pair is the same from either side, so one that the partner has tried in vain is not tried again.
        for &other in partners.iter().filter(|&&other| barren[other] != *changes) {
            let other = Placements::of(board, other);
            let Some([range, other_range]) = narrowed(board, &own, &other, work) else { continue };
            let ways =
                |side| if side == 0 { struck_pairs(board, &own, &other) } else { struck_pairs(board, &other, &own) };
            if conclude(board, &[(&own, range), (&other, other_range)], ways, finding) {
                return true;
            }
            is_barren = false;
        }
        if is_barren {
            barren[island] = *changes;
        }
        false
    }
}

/// The ranges that two islands leave each other, if either is narrower than it was.
fn narrowed(board: &Board, one: &Placements, other: &Placements, work: &mut u64) -> Option<[Extremes; 2]> {
    let contest = Contest::between(board, one.island, other.island);
    let (mut range, mut other_range) = (Extremes::EMPTY, Extremes::EMPTY);
    *work += 30 + (one.count * other.count) as u64;
    let mut may_narrow = contest.shared.is_some();
    for first in one.all() {
        for second in other.all().iter().filter(|second| contest.agree(first, second)) {
            if range.covers(first) && other_range.covers(second) {
                continue;
            }
            *work += 10;
            if contest.fault(board, [(one.island, first), (other.island, second)]).is_none() {
                range.add(first);
                other_range.add(second);
            } else {
                may_narrow = true;
            }
        }
    }
    (may_narrow && (range != Extremes::of(one.all()) || other_range != Extremes::of(other.all())))
        .then_some([range, other_range])
}
