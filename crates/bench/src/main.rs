//! The benchmark's native half: `shima-bench memory|explain|request SECONDS` reads a link a line and writes JSON a line.
//! `shima-bench replies` reads the worker's greeting and then its replies, each as a line of JSON bytes.
//!
//! Counting allocations slows them, so the solver's times come from the `shima` command instead.

mod worker;

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, io};

use serde_json::{Value, json};
use shima_core::Puzzle;
use shima_core::explain::{Explainer, RuleSet};
use shima_core::solve::{Options, Solver};

/// The units of work between two looks at the clock.
const SLICE: u64 = 200_000;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let (measure, seconds): (fn(&Puzzle, Duration) -> Value, _) = match &args[..] {
        [task, seconds] if task == "memory" => (memory, seconds),
        [task, seconds] if task == "explain" => (explain, seconds),
        [task, seconds] if task == "request" => (worker::request, seconds),
        [task] if task == "replies" => return replies(),
        _ => return Err("usage: shima-bench memory|explain|request SECONDS < LINKS, or replies < MESSAGES".into()),
    };
    let limit = Duration::try_from_secs_f64(seconds.parse()?)?;
    for link in io::stdin().lines() {
        println!("{}", measure(&link?.parse()?, limit));
    }
    Ok(())
}

fn replies() -> Result<(), Box<dyn Error>> {
    let mut messages = serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter::<Vec<u8>>();
    let greeting = messages.next().ok_or("there is no greeting")??;
    for message in messages {
        println!("{}", worker::reply(&greeting, &message?)?);
    }
    Ok(())
}

/// The most heap that solving holds at once.
fn memory(puzzle: &Puzzle, limit: Duration) -> Value {
    let heap = allocation_counter::measure(|| {
        let (start, mut solver) = (Instant::now(), Solver::new(puzzle, Options::default()));
        while !solver.run(SLICE) && start.elapsed() < limit {}
        std::hint::black_box(solver.report());
    });
    json!({ "bytes": heap.bytes_max })
}

/// The time of a whole explanation, and what each tier decided.
fn explain(puzzle: &Puzzle, limit: Duration) -> Value {
    let (start, mut explainer, mut steps) = (Instant::now(), Explainer::new(puzzle, RuleSet::ALL), Vec::new());
    while !explainer.run(SLICE, &mut steps) && start.elapsed() < limit {}
    let ms = start.elapsed().as_secs_f64() * 1e3;
    let (outcome, summary) = (explainer.outcome().name(), explainer.summary());
    json!({ "ms": ms, "outcome": outcome, "level": summary.level, "decided": summary.decided, "open": summary.open })
}
