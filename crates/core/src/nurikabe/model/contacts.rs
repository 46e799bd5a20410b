//! Islands may not touch in a circle, wherever their cells turn out to lie.
//!
//! Two islands are in *contact* where they meet at a corner, with sea on both sides, and an island is in contact with
//! the wall if it has a cell on the edge. A circle of contacts splits the sea. So an island that is already chained to
//! another cannot have any other cell at that one's corners, however far off. Barriers would learn this one route at a
//! time; the reason here is just the chain.

use shima_engine::{Lit, Propagation, Reason, Trail};

use super::grid::{Mark, Spot};
use super::root::{NOBODY, Root};
use super::rule;
use super::variables::Variables;
use crate::partition::{Merge, Partition};
use crate::seen::Seen;

const NONE: u32 = u32::MAX;

/// The island that is known to hold a spot, and the literal that says so. The wall counts as the last island.
#[derive(Clone, Copy)]
struct Holder {
    island: u32,
    owns: Lit,
}

#[derive(Clone, Copy)]
struct Node {
    /// The contacts form a forest: the island's parent, and the literals of their contact.
    parent: u32,
    contact: [Lit; 2],
    zone: u32,
    /// The first of the island's cells from before the search that have an undecided corner.
    first_exposed: u32,
}

enum Change {
    Held(Spot),
    Joined([u32; 2], Merge),
}

/// Two islands that are chained already, and one more literal that the conclusion rests on.
struct ChainReason {
    islands: [u32; 2],
    premise: Lit,
    found_at: usize,
}

pub(super) struct Contacts {
    holders: Vec<Holder>,
    nodes: Vec<Node>,
    chains: Partition,
    /// Each zone's island.
    islands: Vec<u32>,
    /// For each such cell, the island's next one.
    next_exposed: Vec<u32>,
    /// What has yet to be taken in: an island, the literal that gives it a spot, and the spot, or 0 for the edge.
    fresh: Vec<(u32, Lit, u32)>,
    /// Each change, and the position of the literal that made it.
    log: Vec<(usize, Change)>,
    findings: Vec<ChainReason>,
    /// Islands whose chain has grown.
    stale: Vec<u32>,
    seen: Seen,
}

impl Contacts {
    pub fn new(root: &Root, variables: &Variables) -> Self {
        let (grid, wall) = (root.grid, root.islands.len() as u32);
        let mut nodes =
            vec![Node { parent: NONE, contact: [Lit::TRUE; 2], zone: NONE, first_exposed: NONE }; wall as usize + 1];
        let mut chains = Partition::new(nodes.len());
        chains.anchor(wall as usize, []);
        let island_of = |clue: Option<Spot>| clue.map_or(NONE, |clue| root.island_at[clue].into());
        let islands: Vec<u32> = variables.territories.iter().map(|territory| island_of(territory.clue)).collect();
        for (zone, &island) in islands.iter().enumerate().filter(|(_, island)| **island != NONE) {
            nodes[island as usize].zone = zone as u32;
        }
        let holder = |mark: &Mark| Holder { island: if *mark == Mark::Wall { wall } else { NONE }, owns: Lit::TRUE };
        let mut contacts = Self {
            holders: variables.marks.iter().map(holder).collect(),
            seen: Seen::new(nodes.len()),
            nodes,
            chains,
            islands,
            next_exposed: vec![NONE; grid.len()],
            fresh: Vec::new(),
            log: Vec::new(),
            findings: Vec::new(),
            stale: Vec::new(),
        };
        for spot in
            (0..grid.len()).filter(|&spot| variables.marks[spot] == Mark::Land && root.island_at[spot] != NOBODY)
        {
            let island = u32::from(root.island_at[spot]);
            contacts.holders[spot].island = island;
            for corner in grid.corners(spot) {
                // A circle among these cells has been caught by the barriers.
                let other = contacts.holders[corner].island;
                if other != NONE {
                    contacts.join([island, other], [Lit::TRUE; 2], 0);
                }
            }
            if grid.corners(spot).iter().any(|&corner| !variables.owners(corner).is_empty()) {
                contacts.next_exposed[spot] =
                    std::mem::replace(&mut contacts.nodes[island as usize].first_exposed, spot as u32);
            }
        }
        contacts.log.clear();
        contacts.stale.clear();
        contacts.stale.extend(contacts.islands.iter().filter(|&&island| island != NONE));
        contacts
    }

    #[inline]
    pub fn add_owned(&mut self, zone: u32, owns: Lit, spot: u32) {
        if self.islands[zone as usize] != NONE {
            self.fresh.push((self.islands[zone as usize], owns, spot));
        }
    }

    /// Notes that an island has a cell on the edge, without knowing which.
    pub fn add_coastal(&mut self, island: usize, touches: Lit) {
        self.fresh.push((island as u32, touches, 0));
    }

    pub fn settle(&mut self, variables: &Variables, trail: &mut Trail) -> Propagation {
        for at in 0..self.fresh.len() {
            let (island, owns, spot) = self.fresh[at];
            if spot == 0 {
                self.touch(Holder { island, owns }, self.holders[0], trail)?;
                continue;
            }
            let (holder, spot) = (Holder { island, owns }, spot as usize);
            self.holders[spot] = holder;
            self.log.push((trail.position(owns), Change::Held(spot)));
            for corner in variables.grid.corners(spot) {
                self.touch(holder, self.holders[corner], trail)?;
            }
            self.repel(variables, spot, trail)?;
        }
        self.fresh.clear();
        while let Some(island) = self.stale.pop() {
            self.review(variables, island, trail)?;
        }
        Ok(())
    }

    pub fn undo(&mut self, length: usize) {
        self.fresh.clear();
        self.findings.truncate(self.findings.partition_point(|finding| finding.found_at < length));
        while let Some((_, change)) = self.log.pop_if(|(position, _)| *position >= length) {
            match change {
                Change::Held(spot) => self.holders[spot].island = NONE,
                Change::Joined([one, other], merge) => {
                    let child = if self.nodes[one as usize].parent == other { one } else { other };
                    self.nodes[child as usize].parent = NONE;
                    self.chains.part(merge);
                }
            }
        }
        self.stale.clear();
    }

    /// The reason is the contacts on the way from one island to the other.
    pub fn explain(&mut self, finding: usize, because: &mut Vec<Lit>) -> usize {
        let ChainReason { islands: [one, other], premise, .. } = self.findings[finding];
        let nodes = &self.nodes;
        let ancestors = |island| {
            std::iter::successors(Some(island), |&at| Some(nodes[at as usize].parent).filter(|&up| up != NONE))
        };
        self.seen.clear();
        let depth = ancestors(one).filter(|&island| self.seen.insert(island as usize)).count();
        let fork = ancestors(other).find(|&island| self.seen.contains(island as usize));
        let way = [one, other].into_iter().flat_map(|end| ancestors(end).take_while(|&island| Some(island) != fork));
        because.extend(way.flat_map(|island| nodes[island as usize].contact).chain([premise]));
        4 * depth
    }

    /// Whether a new contact between an island and another, or the wall, would close a circle.
    #[inline]
    fn would_circle(&self, island: u32, other: u32) -> bool {
        if other == NONE || other == island || self.chains.set_of(island as usize) != self.chains.set_of(other as usize)
        {
            return false;
        }
        // Touching the wall twice encloses no sea by itself. The wall is always the root of its tree.
        other as usize + 1 != self.nodes.len() || self.nodes[island as usize].parent != other
    }

    #[inline]
    fn touch(&mut self, new: Holder, old: Holder, trail: &mut Trail) -> Propagation {
        if self.would_circle(new.island, old.island) {
            return self.forbid(new.owns, new.island, old, trail);
        }
        if old.island != NONE {
            self.join([new.island, old.island], [new.owns, old.owns], trail.position(new.owns));
        }
        Ok(())
    }

    fn forbid(&mut self, owns: Lit, island: u32, other: Holder, trail: &mut Trail) -> Propagation {
        self.findings.push(ChainReason {
            islands: [island, other.island],
            premise: other.owns,
            found_at: trail.lits().len(),
        });
        trail.imply(!owns, Reason::Lazy(rule::CIRCLE, self.findings.len() as u32 - 1))
    }

    /// Keeps the islands that are chained to a spot's holder off its corners.
    #[inline]
    fn repel(&mut self, variables: &Variables, spot: Spot, trail: &mut Trail) -> Propagation {
        let holder = self.holders[spot];
        for corner in variables.grid.corners(spot) {
            for &owns in variables.owners(corner) {
                let island = self.islands[variables.all[owns.var()].zone as usize];
                if trail.is_open(owns) && island != NONE && self.would_circle(island, holder.island) {
                    self.forbid(owns, island, holder, trail)?;
                }
            }
        }
        trail.spend(8);
        Ok(())
    }

    /// Applies the rule between one island and the rest of its chain, both ways.
    fn review(&mut self, variables: &Variables, island: u32, trail: &mut Trail) -> Propagation {
        let Node { zone, first_exposed: mut exposed, .. } = self.nodes[island as usize];
        while exposed != NONE {
            self.repel(variables, exposed as usize, trail)?;
            exposed = self.next_exposed[exposed as usize];
        }
        let Some(territory) = variables.territories.get(zone as usize) else { return Ok(()) };
        trail.spend(2 * territory.vars.len());
        for var in territory.vars.clone() {
            let (owns, spot) = (Lit::positive(var), variables.all[var].spot as usize);
            if trail.is_true(owns) {
                self.repel(variables, spot, trail)?;
            } else if !trail.is_false(owns) {
                let holders = variables.grid.corners(spot).map(|corner| self.holders[corner]);
                if let Some(&other) = holders.iter().find(|other| self.would_circle(island, other.island)) {
                    self.forbid(owns, island, other, trail)?;
                }
            }
        }
        Ok(())
    }

    /// Records a contact, unless the islands are chained already.
    #[inline]
    fn join(&mut self, islands @ [one, other]: [u32; 2], mut contact: [Lit; 2], position: usize) {
        let Some(merge) = self.chains.plan(one as usize, other as usize) else { return };
        // Turns the smaller tree so that it hangs from the new contact.
        let [mut island, mut parent] =
            if self.chains.set_of(one as usize) == merge.small { islands } else { [other, one] };
        while island != NONE {
            let node = &mut self.nodes[island as usize];
            std::mem::swap(&mut node.contact, &mut contact);
            (parent, island) = (island, std::mem::replace(&mut node.parent, parent));
        }
        self.stale.extend(self.chains.members(merge.small).map(|island| island as u32));
        self.chains.merge(merge);
        self.log.push((position, Change::Joined(islands, merge)));
    }
}
