//! The model's variables: `sea(cell)` for each unknown cell, then `owns(zone, cell)` for each cell of each zone.

use std::ops::Range;

use shima_engine::Lit;

use super::grid::{Grid, Mark, Spot};
use super::root::{NOBODY, Root};
use super::zones::Zones;

/// What a variable is about.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub spot: u32,
    /// For `owns`: the zone, and `owns` of that zone on each side. It is true where the island is already.
    pub zone: u32,
    pub beside: [Lit; 4],
}

/// An island's variables.
pub(super) struct Territory {
    /// The clue's cell. The crowd has none.
    pub clue: Option<Spot>,
    pub vars: Range<usize>,
    /// The variables of the cells beside the island, which come first.
    pub exits: Range<usize>,
    /// How many of the variables are true in a solution, where that is fixed.
    pub need: Option<u32>,
}

pub(super) struct Variables {
    pub grid: Grid,
    /// What was known before the search.
    pub marks: Vec<Mark>,
    /// Indexed by variable.
    pub all: Vec<Variable>,
    /// The first `owns` variable.
    pub first_owner: usize,
    pub territories: Vec<Territory>,
    /// Each spot's `sea`. It is true of the wall, which stops islands as sea does.
    pub sea: Vec<Lit>,
    owners: Vec<Lit>,
    owner_starts: Vec<u32>,
}

impl Variables {
    pub fn new(root: &Root, zones: &Zones) -> Self {
        let (grid, marks) = (root.grid, root.cells.marks.clone());
        let mut all = Vec::with_capacity(1 + grid.len() - root.cells.marked.len() + zones.spots.len());
        let mut add = |spot: Spot| {
            all.push(Variable { spot: spot as u32, zone: 0, beside: [Lit::FALSE; 4] });
            Lit::positive(all.len() - 1)
        };
        add(0);
        let sea_lit = |(spot, mark): (Spot, &Mark)| match mark {
            Mark::Unknown => add(spot),
            Mark::Land => Lit::FALSE,
            Mark::Sea | Mark::Wall => Lit::TRUE,
        };
        let sea = marks.iter().enumerate().map(sea_lit).collect();
        let first_owner = all.len();

        // Joined land beside a zone's cell can only be its own island's.
        let joined = |spot: Spot| marks[spot] == Mark::Land && root.island_at[spot] != NOBODY;
        let mut owns: Vec<Lit> = (0..grid.len()).map(|spot| Lit::new(0, joined(spot))).collect();
        let mut territories = Vec::with_capacity(zones.zones.len());
        for (index, zone) in zones.zones.iter().enumerate() {
            let (first, spots) = (all.len(), &zones.spots[zone.spots.clone()]);
            spots.iter().zip(first..).for_each(|(&spot, var)| owns[spot as usize] = Lit::positive(var));
            all.extend(spots.iter().map(|&spot| Variable {
                spot,
                zone: index as u32,
                beside: grid.beside(spot as usize).map(|near| owns[near]),
            }));
            spots.iter().for_each(|&spot| owns[spot as usize] = Lit::FALSE);
            let island = zone.island.map(|island| &root.islands[island]);
            territories.push(Territory {
                clue: island.map(|island| island.clue),
                vars: first..all.len(),
                exits: first..first + zone.exits,
                need: island.and_then(|island| island.exact_need()),
            });
        }

        let mut owner_starts = vec![0; grid.len() + 1];
        zones.spots.iter().for_each(|&spot| owner_starts[spot as usize] += 1);
        (1..owner_starts.len()).for_each(|spot| owner_starts[spot] += owner_starts[spot - 1]);
        let mut owners = vec![Lit::FALSE; zones.spots.len()];
        for (at, &spot) in zones.spots.iter().enumerate() {
            owner_starts[spot as usize] -= 1;
            owners[owner_starts[spot as usize] as usize] = Lit::positive(first_owner + at);
        }
        Self { grid, marks, all, first_owner, territories, sea, owners, owner_starts }
    }

    /// The `owns` variables of a spot.
    #[inline]
    pub fn owners(&self, spot: Spot) -> &[Lit] {
        &self.owners[self.owner_starts[spot] as usize..self.owner_starts[spot + 1] as usize]
    }

    /// The `sea` variables.
    pub fn sea_lits(&self) -> impl Iterator<Item = Lit> + use<> {
        (1..self.first_owner).map(Lit::positive)
    }
}
