//! An island is connected and has its size: its reach by flood fill, and its cut cells by depth-first search.

use std::collections::VecDeque;

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::root::UNLIMITED;
use super::rule;
use super::variables::{Territory, Variables};
use crate::seen::Seen;

/// A cell on the depth-first search's path.
struct Visit {
    var: u32,
    sides_tried: u32,
    /// The earliest cell that its subtree touches; 0 is the island itself.
    low: u32,
    /// The cells that it alone leads to, and one of them that is owned.
    beyond: u32,
    owned_beyond: u32,
    /// An owned cell of its subtree.
    owned: u32,
}

pub(super) struct Islands {
    /// How many of each zone's variables are true.
    held: Vec<u32>,
    /// The zones that have changed since they were last looked at.
    stale: VecDeque<u32>,
    is_stale: Vec<bool>,
    seen: Seen,
    seen_back: Seen,
    /// For each variable that a search has seen, its distance or its order.
    number: Vec<u32>,
    queue: VecDeque<(u32, u32)>,
    path: Vec<Visit>,
}

impl Islands {
    pub fn new(variables: &Variables) -> Self {
        let (zones, vars) = (variables.territories.len(), variables.all.len());
        Self {
            held: vec![0; zones],
            stale: (0..zones as u32).collect(),
            is_stale: vec![true; zones],
            seen: Seen::new(vars),
            seen_back: Seen::new(vars),
            number: vec![0; vars],
            queue: VecDeque::with_capacity(64),
            path: Vec::with_capacity(32),
        }
    }

    #[inline]
    pub fn assigned(&mut self, variables: &Variables, lit: Lit, trail: &Trail) {
        let (variable, owns) = (&variables.all[lit.var()], lit.is_positive());
        let zone = variable.zone;
        self.held[zone as usize] += u32::from(owns);
        // A `?` that grows at its coast reaches as far as before, and by the same ways.
        let is_idle = owns
            && variables.territories[zone as usize].need.is_none()
            && variable.beside.iter().any(|&near| trail.past(trail.position(lit)).is_true(near));
        if !is_idle && !std::mem::replace(&mut self.is_stale[zone as usize], true) {
            self.stale.push_back(zone);
        }
    }

    #[inline]
    pub fn release(&mut self, zone: u32) {
        self.held[zone as usize] -= 1;
    }

    pub fn forget_changes(&mut self) {
        for zone in self.stale.drain(..) {
            self.is_stale[zone as usize] = false;
        }
    }

    /// Looks at changed zones until one implies something.
    pub fn settle(&mut self, variables: &Variables, trail: &mut Trail) -> Propagation {
        let known = trail.lits().len();
        while trail.lits().len() == known {
            let Some(zone) = self.stale.pop_front() else { break };
            self.is_stale[zone as usize] = false;
            let territory = &variables.territories[zone as usize];
            let Some(spare) = territory.need.unwrap_or(UNLIMITED).checked_sub(self.held[zone as usize]) else {
                return trail.imply(Lit::FALSE, Reason::Lazy(rule::OVERSIZED, zone));
            };
            let room = self.limit_reach(variables, territory, spare, trail)?;
            if room < territory.need.unwrap_or(0) {
                return trail.imply(Lit::FALSE, Reason::Lazy(rule::CRAMPED, zone));
            }
            if room > self.held[zone as usize] && trail.lits().len() == known {
                self.claim_cut_cells(variables, zone, room, trail)?;
            }
        }
        Ok(())
    }

    /// Rules out the cells that take more than `spare` new cells to reach. Returns the number of the others.
    fn limit_reach(
        &mut self,
        variables: &Variables,
        territory: &Territory,
        spare: u32,
        trail: &mut Trail,
    ) -> Result<u32, shima_engine::Conflict> {
        self.seen.clear();
        self.seen.insert(0);
        let mut room = 0;
        let mut enter = |owns: Lit, distance: u32, queue: &mut VecDeque<(u32, u32)>| {
            if trail.is_false(owns) || self.seen.contains(owns.var()) {
                return;
            }
            if trail.is_true(owns) {
                queue.push_front((owns.var() as u32, distance));
            } else if distance < spare {
                queue.push_back((owns.var() as u32, distance + 1));
            } else {
                return;
            }
            self.seen.insert(owns.var());
            room += 1;
        };
        territory.exits.clone().for_each(|var| enter(Lit::positive(var), 0, &mut self.queue));
        while let Some((var, distance)) = self.queue.pop_front() {
            variables.all[var as usize].beside.into_iter().for_each(|near| enter(near, distance, &mut self.queue));
        }
        trail.spend(4 * room as usize + territory.vars.len() / 2);
        let reason = Reason::Lazy(rule::TOO_FAR, trail.lits().len() as u32);
        for var in territory.vars.clone().filter(|&var| !self.seen.contains(var)) {
            trail.imply(!Lit::positive(var), reason)?;
        }
        Ok(room)
    }

    /// Claims each cell without which the island would be too small, or would lose a cell that it owns.
    fn claim_cut_cells(&mut self, variables: &Variables, zone: u32, room: u32, trail: &mut Trail) -> Propagation {
        let territory = &variables.territories[zone as usize];
        let slack = room - territory.need.unwrap_or(0);
        trail.spend(8 * room as usize);
        self.seen.clear();
        self.seen.insert(0);
        self.number[0] = 0;
        let (mut exits, mut reached) = (territory.exits.clone().map(Lit::positive), 0);
        loop {
            let next = match self.path.last_mut() {
                None => match exits.next() {
                    Some(exit) => exit,
                    None => return Ok(()),
                },
                Some(visit) if visit.sides_tried < 4 => {
                    visit.sides_tried += 1;
                    variables.all[visit.var as usize].beside[visit.sides_tried as usize - 1]
                }
                Some(_) => {
                    self.leave(reached, slack, zone, trail)?;
                    continue;
                }
            };
            if trail.is_false(next) {
            } else if self.seen.insert(next.var()) {
                reached += 1;
                self.number[next.var()] = reached;
                let var = next.var() as u32;
                let owned = if trail.is_true(next) { var } else { 0 };
                self.path.push(Visit { var, sides_tried: 0, low: reached, beyond: 0, owned_beyond: 0, owned });
            } else if let Some(visit) = self.path.last_mut() {
                visit.low = visit.low.min(self.number[next.var()]);
            }
        }
    }

    #[inline]
    fn leave(&mut self, reached: u32, slack: u32, zone: u32, trail: &mut Trail) -> Propagation {
        let Some(visit) = self.path.pop() else { return Ok(()) };
        if let Some(parent) = self.path.last_mut() {
            parent.low = parent.low.min(visit.low);
            parent.owned = if parent.owned == 0 { visit.owned } else { parent.owned };
            if visit.low >= self.number[parent.var as usize] {
                parent.beyond += reached + 1 - self.number[visit.var as usize];
                parent.owned_beyond = parent.owned_beyond.max(visit.owned);
            }
        }
        // The cell is not false, so neither of these can fail and leave the path half full.
        let owns = Lit::positive(visit.var as usize);
        if visit.beyond >= slack {
            trail.imply(owns, Reason::Lazy(rule::CRAMPED, zone))
        } else if visit.owned_beyond != 0 {
            trail.imply(owns, Reason::Lazy(rule::ONLY_WAY, visit.owned_beyond))
        } else {
            Ok(())
        }
    }

    /// The island is too small, or would be without `lit`'s cell, because of the cells that it is denied.
    pub fn explain_cramped(
        &mut self,
        variables: &Variables,
        lit: Lit,
        zone: usize,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        self.seen.clear();
        self.seen.insert(0);
        self.seen.insert(lit.var());
        let mut work = 0;
        let mut enter = |owns: Lit, queue: &mut VecDeque<(u32, u32)>| {
            work += 2;
            if !self.seen.insert(owns.var()) {
            } else if past.is_false(owns) {
                because.push(!owns);
            } else {
                queue.push_back((owns.var() as u32, 0));
            }
        };
        variables.territories[zone].exits.clone().for_each(|var| enter(Lit::positive(var), &mut self.queue));
        while let Some((var, _)) = self.queue.pop_front() {
            variables.all[var as usize].beside.into_iter().for_each(|near| enter(near, &mut self.queue));
        }
        work
    }

    /// The island cannot reach `target` without going through the cell of variable `avoided`, if that is not 0.
    ///
    /// A flood from the target finds how far it is from each denied cell. A flood from the island then names only the
    /// denied cells that would let it through in time, and walks over the others.
    pub fn explain_too_far(
        &mut self,
        variables: &Variables,
        target: usize,
        avoided: usize,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        let territory = &variables.territories[variables.all[target].zone as usize];
        let need = territory.need.unwrap_or(UNLIMITED);
        let mut work = 0;
        let mut route = Route { variables, past, avoided, spare: need, counts_owned: false };
        if self.flood_back(&route, target, &mut work) {
            // It is too far only because the island has spent cells elsewhere.
            let start = because.len();
            let owned = territory.vars.clone().map(Lit::positive).filter(|&owns| past.is_true(owns));
            because.extend(owned.filter(|owns| owns.var() != target));
            route.counts_owned = true;
            route.spare = need.saturating_sub((because.len() - start) as u32);
            work += territory.vars.len();
            if route.spare == 0 {
                return work;
            }
            self.flood_back(&route, target, &mut work);
        }
        self.seen.clear();
        self.seen.insert(0);
        self.seen.insert(avoided);
        let mut enter = |owns: Lit, before: u32, queue: &mut VecDeque<(u32, u32)>| {
            work += 2;
            let (var, cost) = (owns.var(), route.cost(owns, target));
            if before + cost > route.spare || !self.seen.insert(var) {
            } else if self.seen_back.contains(var) && before + self.number[var] <= route.spare {
                because.push(!owns);
            } else {
                enqueue(queue, var, before, cost);
            }
        };
        territory.exits.clone().for_each(|var| enter(Lit::positive(var), 0, &mut self.queue));
        while let Some((var, distance)) = self.queue.pop_front() {
            variables.all[var as usize].beside.into_iter().for_each(|near| enter(near, distance, &mut self.queue));
        }
        work
    }

    /// Numbers the cells by the cost of the route from them to `target`, both ends included, stopping at denied
    /// cells. Returns whether the route gets to the island within its spare cells.
    fn flood_back(&mut self, route: &Route<'_>, target: usize, work: &mut usize) -> bool {
        self.seen_back.clear();
        self.seen_back.insert(target);
        self.number[target] = 1;
        self.queue.push_back((target as u32, 1));
        while let Some((var, distance)) = self.queue.pop_front() {
            *work += 8;
            for near in route.variables.all[var as usize].beside {
                if near == Lit::TRUE {
                    self.queue.clear();
                    return true;
                }
                let (var, cost) = (near.var(), route.cost(near, target));
                if var != 0 && var != route.avoided && distance + cost <= route.spare && self.seen_back.insert(var) {
                    self.number[var] = distance + cost;
                    if !route.past.is_false(near) {
                        enqueue(&mut self.queue, var, distance, cost);
                    }
                }
            }
        }
        false
    }
}

/// How a route's cost is counted in a reason.
struct Route<'a> {
    variables: &'a Variables,
    past: Past<'a>,
    avoided: usize,
    /// The most that a route may cost.
    spare: u32,
    /// Whether the reason names the owned cells, which are then paid for already.
    counts_owned: bool,
}

impl Route<'_> {
    #[inline]
    fn cost(&self, owns: Lit, target: usize) -> u32 {
        u32::from(!self.counts_owned || owns.var() == target || !self.past.is_true(owns))
    }
}

#[inline]
fn enqueue(queue: &mut VecDeque<(u32, u32)>, var: usize, before: u32, cost: u32) {
    if cost == 0 {
        queue.push_front((var as u32, before));
    } else {
        queue.push_back((var as u32, before + 1));
    }
}
