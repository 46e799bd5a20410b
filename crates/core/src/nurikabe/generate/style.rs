//! How many islands of each size a puzzle should have, to look like a published one.

use crate::Puzzle;
use crate::generate::Random;

/// The size of the largest island that is ever made.
pub const LARGEST: usize = 12;

/// The number of islands of each size, from 0, which stays empty.
pub type Sizes = [u16; LARGEST + 1];

/// Islands of each size for each thousand wanted: as in published puzzles, but with fewer 1s and 2s, because mending
/// makes more of them.
const PUBLISHED: [i64; LARGEST + 1] = [0, 80, 195, 215, 165, 95, 58, 42, 28, 17, 8, 4, 3];
/// The same for level 1, whose rules need smaller islands closer together.
const GENTLE: [i64; LARGEST + 1] = [0, 100, 230, 240, 160, 85, 45, 20, 10, 0, 0, 0, 0];

/// Islands for each thousand cells: the fewest aimed at, and the most allowed.
const PUBLISHED_DENSITY: (usize, usize) = (112, 150);
const GENTLE_DENSITY: (usize, usize) = (138, 180);
/// How far above the fewest the aim may be, so that puzzles differ.
const DENSITY_SPREAD: usize = 15;
/// The count of all islands weighs as much as this many sizes, since crowding is what a player sees first.
const TOTAL_WEIGHT: i64 = 6;
/// The misfit for each island too many: many times the noise of mending, so that such a change is seldom kept.
const EXCESS_PENALTY: i64 = 400;

#[derive(Clone, Copy)]
pub struct Style {
    /// The islands wanted of each size, and in all, in thousandths.
    wanted: [i64; LARGEST + 1],
    total: i64,
    largest: usize,
    most_islands: usize,
}

impl Style {
    /// A style for one puzzle. The density varies a little from one to the next.
    pub fn new(area: usize, level: u8, random: &mut Random) -> Self {
        let (shares, (density, densest)) =
            if level == 1 { (GENTLE, GENTLE_DENSITY) } else { (PUBLISHED, PUBLISHED_DENSITY) };
        let total = (area * (density + random.below(DENSITY_SPREAD))) as i64;
        // A small board has no room for the largest islands.
        let largest = shares.iter().rposition(|&share| share > 0).unwrap_or(0).min(7 + area / 40);
        let most_islands = (area * densest / 1000).max(4);
        Self { wanted: shares.map(|share| share * total / 1000), total, largest, most_islands }
    }

    /// The largest island allowed.
    pub fn largest(&self) -> usize {
        self.largest
    }

    /// How far these sizes are from those wanted: a chi-squared statistic, in hundredths, and a penalty for excess.
    pub fn misfit(&self, sizes: &Sizes) -> i64 {
        // (count − wanted)² / (wanted + ½). The half keeps a size that is hardly wanted from outweighing the rest.
        let term = |count: i64, wanted: i64| (1000 * count - wanted).pow(2) / (10 * (wanted + 500));
        let by_size: i64 = sizes.iter().zip(self.wanted).map(|(&count, wanted)| term(count.into(), wanted)).sum();
        by_size + TOTAL_WEIGHT * term(count(sizes) as i64, self.total) + EXCESS_PENALTY * self.excess(sizes) as i64
    }

    /// Whether a finished puzzle may have these sizes: not crowded, and with few 1s.
    pub fn allows(&self, sizes: &Sizes) -> bool {
        self.excess(sizes) == 0
    }

    /// The misfit of a puzzle's numbers, and whether they are allowed. One that is too large counts as excess.
    pub fn judge(&self, puzzle: &Puzzle) -> (i64, bool) {
        let (mut sizes, mut beyond) = ([0; LARGEST + 1], 0);
        for number in puzzle.clues().filter_map(|(_, clue)| clue.number()) {
            sizes[number.min(self.largest)] += 1;
            beyond += number.saturating_sub(self.largest);
        }
        (self.misfit(&sizes) + EXCESS_PENALTY * beyond as i64, beyond == 0 && self.allows(&sizes))
    }

    /// The islands too many, and the 1s too many.
    fn excess(&self, sizes: &Sizes) -> usize {
        count(sizes).saturating_sub(self.most_islands) + usize::from(sizes[1]).saturating_sub(count(sizes) / 4)
    }
}

fn count(sizes: &Sizes) -> usize {
    sizes.iter().map(|&count| usize::from(count)).sum()
}
