//! Which variable to branch on: the one most active in recent conflicts, at the value it last had.
//!
//! Invariant: every open variable is in the heap, or at or after `unbumped` with no activity.

use crate::{Lit, Propagator, Trail};

const ABSENT: u32 = u32::MAX;
/// Each conflict counts this much more than the one before.
const GROWTH: f32 = 1.0 / 0.95;
const RESCALE_ABOVE: f32 = 1e30;

#[derive(Clone, Copy)]
struct Variable {
    activity: f32,
    place: u32,
    phase: Option<bool>,
}

pub(crate) struct Order {
    variables: Vec<Variable>,
    /// A max-heap of the variables that have been in a conflict.
    heap: Vec<u32>,
    /// The others are taken in the model's order, from here.
    unbumped: usize,
    increment: f32,
}

impl Order {
    pub fn new() -> Self {
        Self { variables: Vec::new(), heap: Vec::new(), unbumped: 1, increment: 1.0 }
    }

    /// The next decision. Some variable is open.
    pub fn pick(&mut self, trail: &Trail, propagator: &impl Propagator) -> Lit {
        let var = self.most_active(trail).unwrap_or_else(|| {
            while !trail.is_open(Lit::positive(self.unbumped)) {
                self.unbumped += 1;
            }
            self.unbumped
        });
        let phase = self.variables.get(var).and_then(|variable| variable.phase);
        Lit::new(var, phase.unwrap_or_else(|| propagator.first_phase(var)))
    }

    /// Allocates on the first conflict, which most puzzles never reach.
    pub fn prepare(&mut self, trail: &Trail) {
        self.variables.resize(trail.assignments.len(), Variable { activity: 0.0, place: ABSENT, phase: None });
    }

    pub fn bump(&mut self, var: usize) {
        let variable = &mut self.variables[var];
        variable.activity += self.increment;
        if variable.place != ABSENT {
            let place = variable.place as usize;
            self.sift_up(place, var as u32);
        }
    }

    pub fn decay(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_ABOVE {
            self.increment /= RESCALE_ABOVE;
            for variable in &mut self.variables {
                variable.activity /= RESCALE_ABOVE;
            }
        }
    }

    /// Takes back a literal that is being undone.
    #[inline]
    pub fn restore(&mut self, lit: Lit) {
        let var = lit.var();
        self.unbumped = self.unbumped.min(var);
        let variable = &mut self.variables[var];
        variable.phase = Some(lit.is_positive());
        if variable.place == ABSENT && variable.activity > 0.0 {
            self.heap.push(var as u32);
            self.sift_up(self.heap.len() - 1, var as u32);
        }
    }

    fn most_active(&mut self, trail: &Trail) -> Option<usize> {
        loop {
            let top = *self.heap.first()? as usize;
            if trail.is_open(Lit::positive(top)) {
                return Some(top);
            }
            self.variables[top].place = ABSENT;
            let last = self.heap.pop()?;
            if !self.heap.is_empty() {
                self.sift_down(last);
            }
        }
    }

    #[inline]
    fn activity(&self, var: u32) -> f32 {
        self.variables[var as usize].activity
    }

    #[inline]
    fn put(&mut self, place: usize, var: u32) {
        self.heap[place] = var;
        self.variables[var as usize].place = place as u32;
    }

    fn sift_up(&mut self, mut place: usize, var: u32) {
        let activity = self.activity(var);
        while place > 0 && self.activity(self.heap[(place - 1) / 2]) < activity {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, var);
    }

    /// Puts a variable in at the top, and lets it sink.
    fn sift_down(&mut self, var: u32) {
        let (mut place, activity) = (0, self.activity(var));
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
            let child = 2 * place + 1 + usize::from(self.activity(right) > self.activity(left));
            if self.activity(self.heap[child]) <= activity {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, var);
    }
}
