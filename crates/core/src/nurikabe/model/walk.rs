//! Local search for a solution, for the loose boards that a setter starts from.
//!
//! They have countless solutions, and yet clause learning is slow to hit one. The walk flips single cells of a
//! [`Sketch`] at random, in favour of fewer pools and right sizes. A fault that lasts is pressed ever harder: a pool's
//! weight grows, and so does the *price* that an island of the wrong size puts on a cell, until it takes one from a
//! neighbour, which passes the want on. Which islands meet which is fixed early, so a run that stalls starts afresh.
//!
//! It proves nothing: what it finds only steers the engine's decisions.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::grid::{Grid, Mark, Spot};
use super::root::Root;
use super::sketch::{Flip, Sketch};

/// How a run weighs faults. A cost of 256 halves the chance of a flip. The figures come from a search over made-up boards.
struct Temper {
    /// What a pool costs at first, what each round of it adds, and the shift by which that fades once it is gone.
    pool: i32,
    pool_rise: i32,
    pool_fading: u32,
    /// What a cell too many or too few costs.
    size: i32,
    /// What each round of a wrong size adds to the price, for up to two cells, and the shift by which a price fades.
    price_rise: i32,
    price_fading: u32,
    /// How much warmer a run starts than it ends, in 256ths.
    warmth: usize,
}

/// For a few large islands, whose walls must slide about, and for many small ones, which must reach every pool.
const TEMPERS: [Temper; 2] = [
    Temper { pool: 128, pool_rise: 36, pool_fading: 6, size: 900, price_rise: 14, price_fading: 8, warmth: 300 },
    Temper { pool: 320, pool_rise: 140, pool_fading: 9, size: 1400, price_rise: 90, price_fading: 11, warmth: 170 },
];
/// With more islands than this, the second temper is the usual one. The other has every fourth run.
const MANY_ISLANDS: usize = 14;
/// What each cell of a wrong size adds to the cost of the next, and for how many cells.
const STIFFNESS: [i32; 2] = [140, 20];
const HIGHEST_PRICE: i32 = 2300;
/// A *round* tries this many flips for each free cell, and then presses on the faults.
const SWEEPS: usize = 8;
/// The rounds that a run takes to cool.
const COOLING: usize = 240;
/// The work of looking at a cell, and of flipping it.
const WORK: [usize; 2] = [5, 10];

/// What a walk starts from. It is kept for every search, and few of them get as far as walking.
pub(super) struct WalkStart {
    island_at: Vec<u16>,
    needs: Vec<Option<i32>>,
}

impl WalkStart {
    pub fn new(root: &Root) -> Self {
        let needs = root.islands.iter().map(|island| island.exact_need().map(|need| need as i32));
        Self { island_at: root.island_at.clone(), needs: needs.collect() }
    }
}

/// All that starts afresh.
#[derive(Clone)]
struct Run {
    sketch: Sketch,
    /// The cells that each numbered island lacks, negative if it has too many, and its price.
    needs: Vec<Option<i32>>,
    prices: Vec<i32>,
    /// What has been added to the cost of each block as a pool, by its top left, and of each cell that has to be land.
    pools: Vec<i32>,
    floods: Vec<i32>,
    /// Pools, cells too many or too few, and sea that has to be land.
    faults: i32,
    fewest_faults: i32,
    rounds: usize,
    /// The round that last brought the fewest faults.
    best_round: usize,
}

pub(super) struct Walk {
    grid: Grid,
    /// The cells that may flip, and whether each has to end as land.
    free: Vec<(u32, bool)>,
    start: Run,
    run: Run,
    runs: usize,
    /// The flips still to try in this round.
    tries: usize,
    last_found: Vec<u16>,
    random: Pcg32,
}

impl Walk {
    pub fn new(WalkStart { island_at, needs }: &WalkStart, grid: Grid, marks: &[Mark]) -> Self {
        let sketch = Sketch::new(grid, marks, island_at, needs.len());
        let free = (0..grid.len()).filter(|&spot| sketch.is_sea(spot) && marks[spot] != Mark::Sea);
        let free: Vec<_> = free.map(|spot| (spot as u32, marks[spot] == Mark::Land)).collect();
        let pools = grid.rows().flatten().filter(|&spot| sketch.is_pool(spot)).count();
        let faults = (pools + free.iter().filter(|cell| cell.1).count()) as i32 + needs.iter().flatten().sum::<i32>();
        let run = Run {
            sketch,
            needs: needs.clone(),
            prices: vec![0; needs.len()],
            pools: vec![0; grid.len()],
            floods: vec![0; grid.len()],
            faults,
            fewest_faults: faults,
            rounds: 0,
            best_round: 0,
        };
        let (tries, random) = (SWEEPS * free.len(), Pcg32::new(1, 1));
        Self { grid, free, start: run.clone(), run, runs: 0, tries, last_found: Vec::new(), random }
    }

    /// Walks for about `budget` units of work. Returns the work done, and whether it has stopped on a new solution.
    pub fn run(&mut self, budget: usize) -> (usize, bool) {
        let mut work = 0;
        while work < budget && !self.free.is_empty() {
            let temper = &TEMPERS[usize::from((self.run.needs.len() > MANY_ISLANDS) != (self.runs % 4 == 3))];
            let heat = 256 + (temper.warmth * COOLING.saturating_sub(self.run.rounds) / COOLING) as i32;
            while self.tries > 0 && work < budget {
                (self.tries, work) = (self.tries - 1, work + WORK[0]);
                if self.try_flip(temper, heat) {
                    work += WORK[1];
                    if self.run.faults == 0 && self.run.sketch.labels() != self.last_found {
                        self.last_found = self.run.sketch.labels().into();
                        return (work, true);
                    }
                }
            }
            if self.tries == 0 {
                self.end_round(temper);
                work += 2 * self.grid.len();
            }
        }
        (work, false)
    }

    pub fn is_sea(&self, spot: Spot) -> bool {
        self.run.sketch.is_sea(spot)
    }

    #[inline]
    fn try_flip(&mut self, temper: &Temper, heat: i32) -> bool {
        // Scaling a 32-bit number picks a cell without a division.
        let pick = (u64::from(self.random.next_u32()) * self.free.len() as u64) >> 32;
        let ((spot, must_be_land), run) = (self.free[pick as usize], &mut self.run);
        let Some(flip @ Flip { spot, island, step, pools }) = run.sketch.flip(spot as usize) else { return false };

        let blocks = [spot - self.grid.stride, spot, spot - 1, spot - self.grid.stride - 1];
        let mut cost = i32::from(must_be_land) * (temper.pool + run.floods[spot]);
        for (at, block) in blocks.into_iter().enumerate() {
            cost += i32::from(pools >> (2 * at) & 1) * (temper.pool + run.pools[block]);
        }
        let (mut cost, mut faults) = (step * cost, step * (pools.count_ones() as i32 + i32::from(must_be_land)));
        if let Some(need) = run.needs[island] {
            let (worse, error) = ((need + step).abs() - need.abs(), need.abs().min((need + step).abs()));
            cost += step * run.prices[island] + worse * (temper.size + STIFFNESS[0] * error.min(STIFFNESS[1]));
            faults += worse;
        }
        if (cost > 0 && cost > heat * noise(self.random.next_u32()) / 256) || !run.sketch.allows(flip) {
            return false;
        }
        run.sketch.make(flip);
        run.needs[island] = run.needs[island].map(|need| need + step);
        run.faults += faults;
        if run.faults < run.fewest_faults {
            (run.fewest_faults, run.best_round) = (run.faults, run.rounds);
        }
        true
    }

    fn end_round(&mut self, temper: &Temper) {
        let run = &mut self.run;
        let press = |weight: &mut i32, is_fault: bool| {
            *weight =
                (*weight + if is_fault { temper.pool_rise } else { -(*weight >> temper.pool_fading) }).min(1 << 20);
        };
        self.grid.rows().flatten().for_each(|spot| press(&mut run.pools[spot], run.sketch.is_pool(spot)));
        for spot in self.free.iter().filter(|cell| cell.1).map(|cell| cell.0 as usize) {
            press(&mut run.floods[spot], run.sketch.is_sea(spot));
        }
        for (price, need) in run.prices.iter_mut().zip(&run.needs) {
            *price += temper.price_rise * need.unwrap_or(0).clamp(-2, 2) - *price / (1 << temper.price_fading);
            *price = (*price).clamp(-HIGHEST_PRICE, HIGHEST_PRICE);
        }
        (run.rounds, self.tries) = (run.rounds + 1, SWEEPS * self.free.len());

        // More islands have more to mend without starting again, and so has a board that has resisted for long.
        let patience = 40 + run.needs.len().pow(2) + 2 * self.runs;
        if run.rounds > COOLING && run.rounds - run.best_round > patience {
            run.clone_from(&self.start);
            self.runs += 1;
        }
    }
}

/// About −256 log₂ of a random fraction. It needs no floats, whose logarithms differ by platform.
fn noise(random: u32) -> i32 {
    let zeros = (random | 1).leading_zeros();
    256 * (zeros as i32 + 1) - ((random << zeros >> 23) & 255) as i32
}
