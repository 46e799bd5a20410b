//! Random numbers that are the same on every platform: only 32-bit draws, and no floating point.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::Request;

/// The generators' source of chance.
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// Every part of the request counts, so that one seed gives unrelated puzzles at each size and level.
    pub fn for_request(request: &Request) -> Self {
        let Request { kind, width, height, level, seed, index, symmetry } = *request;
        let parts = [seed, index.into(), kind as u64, width as u64, height as u64, level.into(), symmetry as u64];
        Self::from_parts(&parts)
    }

    pub fn from_parts(parts: &[u64]) -> Self {
        Self::new(parts.iter().fold(0, |state, part| scramble(state ^ part)))
    }

    /// A number from 0 to `bound - 1`, or 0 if the bound is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// True this many times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of some items, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// How much worse a change may be and still be kept: about `scale`, and each further `scale` half as often.
    /// The trailing zeros of a random number are that geometric count, and need no floats, which differ by platform.
    pub fn noise(&mut self, scale: i64) -> i64 {
        scale * i64::from(self.below(1 << 16).trailing_zeros().min(16)) + self.below(scale as usize) as i64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64. PCG alone gives related numbers for nearby seeds.
fn scramble(state: u64) -> u64 {
    let mut state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}
