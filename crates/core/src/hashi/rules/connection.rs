//! The rules that keep every island connected: tier 2, and `blocking-bridge`.

use super::Rules;
use super::board::Board;
use super::flood::Detour;
use crate::Bounds;
use crate::explain::reasoner::{Finding, Reason};

pub fn lonely_ones(board: &Board, link: usize, finding: &mut Finding) -> bool {
    lonely_pair(board, link, 1, Reason::LonelyOnes, finding)
}

pub fn lonely_twos(board: &Board, link: usize, finding: &mut Finding) -> bool {
    lonely_pair(board, link, 2, Reason::LonelyTwos, finding)
}

/// Two islands with this clue may not fill each other.
fn lonely_pair(board: &Board, link: usize, clue: u8, reason: Reason, finding: &mut Finding) -> bool {
    let ends = board.ends(link);
    if board.islands() < 3
        || board.bounds[link].max < clue
        || ends.iter().any(|&end| board.clue(end) != usize::from(clue))
    {
        return false;
    }
    finding.set(link, Bounds::new(0, clue - 1));
    finding.because(|why| {
        let neighbours = ends.iter().flat_map(|&end| board.arms(end)).map(|arm| arm.other);
        let third = neighbours.chain(0..3).find(|island| !ends.contains(island));
        why.focus.extend(ends.map(|end| board.cell(end)));
        why.context.extend(third.map(|island| board.cell(island)));
        reason
    })
}

/// A link may not take the bridges that would finish a group short of the whole board.
pub fn closed_group(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let (ends, slack) = (board.ends(link), board.slack(link));
    let groups = if board.groups.together(ends) { &ends[..1] } else { &ends[..] };
    let totals = groups.iter().map(|&end| board.groups.of(end));
    let (size, need) = totals.fold((0, 0), |(size, need), group| (size + group.size, need + group.need));
    if slack == 0 || need != 2 * slack || size == board.islands() || ends.iter().any(|&end| board.needs[end] != slack) {
        return false;
    }
    let Bounds { min, max } = board.bounds[link];
    finding.set(link, Bounds::new(0, max - 1));
    finding.because(|why| {
        why.focus.extend(ends.map(|end| board.cell(end)));
        groups.iter().for_each(|&end| board.cite_group(end, why));
        match (min, max) {
            (0, 1) => Reason::ClosedByOne { islands: size },
            (0, _) => Reason::ClosedByDouble { islands: size },
            (1.., _) => Reason::ClosedBySecond { islands: size },
        }
    })
}

impl Rules {
    /// Some islands can no longer be joined to the rest. The anchor is a closed link, or past the links for a look at
    /// the whole board.
    pub(super) fn cut_off(&mut self, anchor: usize, finding: &mut Finding) -> bool {
        let Self { board, flood, work, .. } = self;
        let passes = |link: usize| board.bounds[link].max > 0;
        let stranded = if anchor < board.bounds.len() {
            let Detour::Stranded(end) = flood.detour(board, anchor, work) else { return false };
            end
        } else {
            *work += 8 * board.islands() as u64;
            let mut reached = vec![false; board.islands()];
            let part = flood.waves(board, 0, passes).concat();
            part.iter().for_each(|&island| reached[island] = true);
            let Some(other) = reached.iter().position(|&reached| !reached) else { return false };
            if 2 * part.len() <= board.islands() { 0 } else { other }
        };
        finding.because(|why| Reason::CutOff {
            at: board.cell(stranded),
            islands: flood.cite(board, stranded, passes, why).len(),
        })
    }

    /// A group with one exit must use it.
    pub(super) fn only_exit(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(link) = self.exit_among(island, 1) else { return false };
        self.must_bridge(link, island, finding)
    }

    /// A link that is the only way between two parts of the board must have a bridge.
    ///
    /// The anchor is that link, or one that has just closed. Any bottleneck that a closing makes lies on every detour
    /// round the closed link, so the links of one detour are enough to try.
    pub(super) fn bottleneck(&mut self, anchor: usize, finding: &mut Finding) -> bool {
        let suspects = match self.board.bounds[anchor] {
            Bounds { max: 0, .. } => match self.flood.detour(&self.board, anchor, &mut self.work) {
                Detour::Through(Some(meeting)) => self.flood.route(&self.board, anchor, meeting),
                _ => return false,
            },
            Bounds { min: 0, .. } => vec![anchor],
            _ => return false,
        };
        suspects.into_iter().any(|link| match self.flood.detour(&self.board, link, &mut self.work) {
            Detour::Stranded(end) => self.must_bridge(link, end, finding),
            Detour::Through(_) => false,
        })
    }

    /// A bridge may not leave an island too little room, or a group no exit. A group is tried at its leader.
    pub(super) fn blocking_bridge(&mut self, island: usize, finding: &mut Finding) -> bool {
        blocks_island(&self.board, island, finding)
            || (self.board.groups.leader(island) == island && self.blocks_group(island, finding))
    }

    /// A bridge may not cross every exit of a group.
    fn blocks_group(&mut self, island: usize, finding: &mut Finding) -> bool {
        let Some(exit) = self.exit_among(island, self.most_crossings) else { return false };
        let Self { board, flood, work, .. } = self;
        let (leader, group) = (board.groups.leader(island), board.groups.of(island));
        let is_exit = |link: usize| {
            let [one, other] = board.ends(link).map(|end| board.groups.leader(end) == leader);
            one != other && board.bounds[link].max > 0
        };
        let Some(link) = board.graph().crossings(exit).filter(|&link| could_start(board, link)).find(|&link| {
            *work += board.graph().crossings(link).len() as u64;
            board.graph().crossings(link).filter(|&crossed| is_exit(crossed)).count() == group.exits as usize
        }) else {
            return false;
        };
        finding.set(link, Bounds::exactly(0));
        finding.because(|why| {
            flood.cite(board, island, |link| board.bounds[link].min > 0, why);
            Reason::BlocksGroup { islands: group.size, at: board.cell(island) }
        })
    }

    /// An exit of an island's group, if it has from 1 to `most`.
    fn exit_among(&mut self, island: usize, most: usize) -> Option<usize> {
        let Self { board, work, .. } = self;
        if !(1..=most).contains(&(board.groups.of(island).exits as usize)) {
            return None;
        }
        let mut arms = board.groups.members(island).inspect(|_| *work += 2).flat_map(|member| board.arms(member));
        arms.find(|arm| board.bounds[arm.link].max > 0 && !board.groups.together([island, arm.other]))
            .map(|arm| arm.link)
    }

    /// Concludes that a link has a bridge, as nothing else leads out of the part that holds `island`.
    fn must_bridge(&mut self, link: usize, island: usize, finding: &mut Finding) -> bool {
        let Self { board, flood, .. } = self;
        finding.set(link, Bounds::new(1, 2));
        finding.because(|why| {
            let size = flood.cite(board, island, |other| other != link && board.bounds[other].max > 0, why).len();
            why.marks.retain(|&mark| mark != link);
            Reason::OnlyExit { islands: size, at: board.cell(island) }
        })
    }
}

/// A bridge may not cross a link that an island cannot do without.
fn blocks_island(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let (need, rooms) = (board.needs[island], board.rooms(island));
    board.is_needy(island)
        && board.arms(island).iter().zip(rooms).any(|(arm, room)| {
            let left = rooms.iter().sum::<i32>() - room;
            let mut blockers = board
                .graph()
                .crossings(arm.link)
                .filter(|&link| left < need && could_start(board, link) && finding.wants(link));
            let Some(link) = blockers.next() else { return false };
            finding.set(link, Bounds::exactly(0));
            finding.because(|why| {
                board.cite_rooms(island, why);
                Reason::BlocksIsland {
                    clue: board.clue(island),
                    at: board.cell(island),
                    need: need as usize,
                    room: left as usize,
                }
            })
        })
}

/// Whether a link has no bridge, and could take one.
fn could_start(board: &Board, link: usize) -> bool {
    board.bounds[link].min == 0 && board.bounds[link].max > 0
}
