//! Where land is scarce: is there enough of it to break up every 2×2 block?
//!
//! Look at the *points* where grid lines meet. Each inner point needs land at one of its four cells. An island of `n`
//! cells touches at most `2n + 2` points, and one fewer for each 2×2 block of its own. So the clues leave a fixed
//! number of touches to *waste*: on a point at the edge, on a point that two islands share, or on a block of land.

use shima_engine::{Lit, Past, Propagation, Reason, Trail};

use super::grid::{Mark, Spot};
use super::root::Root;
use super::rule;
use super::variables::Variables;

pub(super) struct Waste {
    /// How many points may be wasted.
    allowance: usize,
    /// The wasted points, each named by the spot above and left of it, and where on the trail it was wasted.
    wasted: Vec<(Spot, usize)>,
    is_wasted: Vec<bool>,
}

impl Waste {
    /// The count is worth keeping only if the allowance could run out: most puzzles waste about two points for each
    /// row and column.
    pub fn is_worthwhile(root: &Root) -> bool {
        root.spare_points.is_some_and(|spare| 2 * spare < 3 * (root.grid.width + root.grid.height))
    }

    pub fn new(root: &Root, variables: &Variables) -> Option<Self> {
        let grid = variables.grid;
        let mut waste = Self { allowance: root.spare_points?, wasted: Vec::new(), is_wasted: vec![false; grid.len()] };
        (0..grid.len() - grid.stride - 1).for_each(|point| waste.look_at(variables, point, 0, |lit| lit == Lit::TRUE));
        Some(waste)
    }

    pub fn assigned(&mut self, variables: &Variables, spot: Spot, lit: Lit, trail: &Trail) {
        let (stride, position) = (variables.grid.stride, trail.position(lit));
        for point in [spot - stride - 1, spot - stride, spot - 1, spot] {
            self.look_at(variables, point, position, |lit| trail.past(position + 1).is_true(lit));
        }
    }

    fn look_at(&mut self, variables: &Variables, point: Spot, position: usize, holds: impl Fn(Lit) -> bool) {
        if !self.is_wasted[point] && ways_to_waste(variables, point).iter().any(|way| way.iter().all(|&lit| holds(lit)))
        {
            self.is_wasted[point] = true;
            self.wasted.push((point, position));
        }
    }

    pub fn undo(&mut self, length: usize) {
        while let Some((point, _)) = self.wasted.pop_if(|(_, position)| *position >= length) {
            self.is_wasted[point] = false;
        }
    }

    pub fn settle(&self, variables: &Variables, trail: &mut Trail) -> Propagation {
        if self.wasted.len() > self.allowance {
            return trail.imply(Lit::FALSE, Reason::Lazy(rule::WASTEFUL, self.wasted[self.allowance].0 as u32));
        }
        if self.wasted.len() < self.allowance {
            return Ok(());
        }
        let grid = variables.grid;
        trail.spend(4 * grid.len());
        for point in (0..grid.len() - grid.stride - 1).filter(|&point| !self.is_wasted[point]) {
            for way in ways_to_waste(variables, point) {
                let mut lacking = way.into_iter().filter(|&lit| !trail.is_true(lit));
                if let (Some(last), None) = (lacking.next(), lacking.next()) {
                    trail.imply(!last, Reason::Lazy(rule::WASTEFUL, point as u32))?;
                }
            }
        }
        Ok(())
    }

    /// The reason is the points that use up the allowance, and what would waste `extra` too, short of `lit`.
    pub fn explain(
        &self,
        variables: &Variables,
        lit: Lit,
        extra: Spot,
        past: Past<'_>,
        because: &mut Vec<Lit>,
    ) -> usize {
        let spent = self.wasted[..self.allowance].iter().map(|&(point, _)| (point, Lit::TRUE));
        for (point, supposed) in spent.chain([(extra, !lit)]) {
            let holds = |way: &[Lit; 4]| way.iter().all(|&other| other == supposed || past.is_true(other));
            let way = ways_to_waste(variables, point).into_iter().find(holds);
            because.extend(way.into_iter().flatten().filter(|&other| other != supposed));
        }
        8 * self.allowance
    }
}

/// The sets of literals that each waste a point.
fn ways_to_waste(variables: &Variables, point: Spot) -> [[Lit; 4]; 3] {
    let stride = variables.grid.stride;
    let spots = [point, point + 1, point + stride, point + stride + 1];
    let [a, b, c, d] = spots.map(|spot| !variables.sea[spot]);
    if spots.iter().all(|&spot| variables.marks[spot] != Mark::Wall) {
        return [[a, b, c, d], [a, !b, !c, d], [!a, b, c, !d]];
    }
    let mut cells = [a, b, c, d].into_iter().filter(|&land| land != Lit::FALSE);
    [(); 3].map(|()| [cells.next().unwrap_or(Lit::FALSE), Lit::TRUE, Lit::TRUE, Lit::TRUE])
}
