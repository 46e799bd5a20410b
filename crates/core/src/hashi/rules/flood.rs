//! Floods along the links that may still take a bridge.

use super::board::Board;
use crate::explain::reasoner::Why;

/// Scratch space, reused so that a flood costs only what it visits.
pub struct Flood {
    /// For each island, and for each group's leader, the stamp of the last side to reach it.
    reached: Vec<u64>,
    claimed: Vec<u64>,
    /// For each group's leader, the link by which the group was first entered.
    entry: Vec<usize>,
    /// Each flood takes two fresh stamps, one for each side, so nothing needs clearing.
    stamp: u64,
    queues: [Vec<usize>; 2],
}

/// Whether the ends of a link are joined without it.
pub enum Detour {
    /// They are, by a route that uses this link where the two floods met, or else by bridges alone.
    Through(Option<usize>),
    /// They are not, and this end is on the smaller side.
    Stranded(usize),
}

impl Flood {
    pub fn new(islands: usize) -> Self {
        let (reached, claimed, entry) = (vec![0; islands], vec![0; islands], vec![0; islands]);
        Self { reached, claimed, entry, stamp: 0, queues: Default::default() }
    }

    /// Floods from both ends of a link with no bridge in turn, until they meet or one runs dry.
    pub fn detour(&mut self, board: &Board, link: usize, work: &mut u64) -> Detour {
        let ends = board.ends(link);
        if board.groups.together(ends) {
            return Detour::Through(None);
        }
        self.stamp += 2;
        for (side, end) in ends.into_iter().enumerate() {
            let (leader, stamp) = (board.groups.leader(end), self.stamp + side as u64);
            (self.reached[end], self.claimed[leader], self.entry[leader]) = (stamp, stamp, link);
            self.queues[side].clear();
            self.queues[side].push(end);
        }
        let mut turn = 0;
        loop {
            let side = turn % 2;
            let [stamp, opposite] = [side, 1 - side].map(|side| self.stamp + side as u64);
            let Some(&island) = self.queues[side].get(turn / 2) else { return Detour::Stranded(ends[side]) };
            for arm in board.arms(island).iter().filter(|arm| arm.link != link && board.bounds[arm.link].max > 0) {
                let leader = board.groups.leader(arm.other);
                if self.claimed[leader] == opposite {
                    return Detour::Through(Some(arm.link));
                }
                if std::mem::replace(&mut self.claimed[leader], stamp) != stamp {
                    self.entry[leader] = arm.link;
                }
                if std::mem::replace(&mut self.reached[arm.other], stamp) != stamp {
                    self.queues[side].push(arm.other);
                }
            }
            turn += 1;
            *work += 4;
        }
    }

    /// The links without a bridge on the detour just found round `link`, whose floods met at `meeting`.
    pub fn route(&self, board: &Board, link: usize, meeting: usize) -> Vec<usize> {
        let mut route = vec![meeting];
        for end in board.ends(meeting) {
            let mut leader = board.groups.leader(end);
            while self.entry[leader] != link {
                route.push(self.entry[leader]);
                let [one, other] = board.ends(self.entry[leader]).map(|end| board.groups.leader(end));
                leader = if leader == one { other } else { one };
            }
        }
        route
    }

    /// The islands that `first` reaches along the links that `passes` accepts, as successive waves.
    pub fn waves(&mut self, board: &Board, first: usize, passes: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        self.stamp += 2;
        self.reached[first] = self.stamp;
        let (mut waves, mut wave) = (Vec::new(), vec![first]);
        while !wave.is_empty() {
            let arms = wave.iter().flat_map(|&island| board.arms(island)).filter(|arm| passes(arm.link));
            let fresh = |&island: &usize| std::mem::replace(&mut self.reached[island], self.stamp) != self.stamp;
            let next = arms.map(|arm| arm.other).filter(fresh).collect();
            waves.push(std::mem::replace(&mut wave, next));
        }
        waves
    }

    /// Makes those islands the focus, with the links that lead out of them as the reason. Returns the islands.
    pub fn cite(&mut self, board: &Board, first: usize, passes: impl Fn(usize) -> bool, why: &mut Why) -> Vec<usize> {
        let waves = self.waves(board, first, passes);
        let islands = waves.concat();
        let arms = islands.iter().flat_map(|&island| board.arms(island));
        why.marks.extend(arms.filter(|arm| self.reached[arm.other] != self.stamp).map(|arm| arm.link));
        why.focus.extend(islands.iter().map(|&island| board.cell(island)));
        why.spread = waves.iter().map(|wave| wave.iter().map(|&island| board.cell(island)).collect()).collect();
        islands
    }
}
