//! Wall time, which the core leaves to its callers.

use std::time::{Duration, Instant};

/// The units of work between two looks at the clock: about a millisecond.
const SLICE: u64 = 200_000;

pub struct Clock {
    start: Instant,
    timeout: Option<Duration>,
}

impl Clock {
    pub fn start(timeout: Option<Duration>) -> Self {
        Self { start: Instant::now(), timeout }
    }

    /// Gives `work` one budget after another, until it returns true or the time is up.
    pub fn run(&self, mut work: impl FnMut(u64) -> bool) {
        while !work(SLICE) && self.timeout.is_none_or(|timeout| self.start.elapsed() < timeout) {}
    }

    /// The time since the start, rounded up.
    pub fn micros(&self) -> u64 {
        u64::try_from(self.start.elapsed().as_nanos().div_ceil(1_000)).unwrap_or(u64::MAX)
    }
}

/// A time in the unit that suits it.
pub fn show(micros: u64) -> String {
    match micros {
        ..1_000 => format!("{micros} µs"),
        1_000..1_000_000 => format!("{:.1} ms", micros as f64 / 1e3),
        _ => format!("{:.2} s", micros as f64 / 1e6),
    }
}
