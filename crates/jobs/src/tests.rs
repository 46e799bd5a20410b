//! A client and a runner talking to each other, and each job's answers.

use std::cell::Cell as Shared;

use shima_core::explain::{Outcome, RuleSet};
use shima_core::solve::{Strategy, Verdict};
use shima_core::{Bounds, Cell, Clue, Kind, Position, Puzzle, check};

use crate::job::explain::Explain;
use crate::job::hint::{Advice, Hint};
use crate::job::review::{Review, Standing};
use crate::job::search::{Packed, Search};
use crate::job::solve::Solve;
use crate::{Client, Job, Output, Received, Runner, Stage, Update, transcript};

/// A page and its worker, with a clock that gains a millisecond whenever it is read.
#[derive(Default)]
struct Pair {
    client: Client,
    runner: Runner,
    clock: Shared<f64>,
}

impl Pair {
    fn ready() -> Self {
        let mut pair = Self::default();
        assert!(matches!(pair.client.receive(Runner::greeting()), Received::Nothing));
        pair
    }

    /// Delivers the page's messages, runs one slice, and returns what the page hears.
    fn turn(&mut self) -> Vec<Update> {
        self.client.outgoing().iter().for_each(|message| self.runner.receive(message));
        let messages = self.runner.slice(&|| self.clock.replace(self.clock.get() + 1.0));
        let heard = messages.iter().map(|message| self.client.receive(message));
        heard.filter_map(|heard| if let Received::Update(update) = heard { Some(update) } else { None }).collect()
    }
}

fn puzzle(link: &str) -> Puzzle {
    link.parse().unwrap()
}

/// A board whose few huge islands keep the classic strategy busy.
fn slow_puzzle() -> Puzzle {
    let clues = [(3, 4, 301), (17, 30, 287), (33, 9, 333), (30, 33, 120), (20, 12, 95)];
    Puzzle::new(Kind::Nurikabe, 40, 40, clues.map(|(row, col, size)| (Cell::new(row, col), Clue::Number(size))))
        .unwrap()
}

fn slow_solve() -> Solve {
    Solve { strategy: Strategy::Classic, ..Solve::new(&slow_puzzle()) }
}

#[test]
fn requests_wait_for_a_worker_of_the_same_build() {
    let mut client = Client::default();
    client.start(Job::Solve(Solve::new(&puzzle("hashi/3/1/1g1"))));
    assert!(client.outgoing().is_empty());
    assert!(matches!(client.receive(b"shima 0.0.0 0000000000000000"), Received::Mismatch));
    assert!(client.outgoing().is_empty());
    client.receive(Runner::greeting());
    assert_eq!(client.outgoing().len(), 1);
    assert_eq!(client.reset().len(), 1);
}

#[test]
fn a_new_job_overtakes_a_long_one_and_cancel_ends_it() {
    let mut pair = Pair::ready();
    let long = pair.client.start(Job::Solve(slow_solve()));
    let news: Vec<Update> = (0..15).flat_map(|_| pair.turn()).collect();
    assert!(!news.is_empty() && news.iter().all(|update| (update.id, update.stage) == (long, Stage::Progress)));

    let short = pair.client.start(Job::Solve(Solve::new(&puzzle("hashi/3/1/1g."))));
    let [Update { id, stage: Stage::Done, output: Output::Solve(solved) }] = &pair.turn()[..] else { panic!() };
    assert_eq!((*id, solved.report.verdict), (short, Verdict::Unique));

    pair.client.cancel(long);
    assert!(pair.turn().is_empty() && !pair.runner.is_busy());
}

#[test]
fn a_time_limit_gives_unknown() {
    let mut pair = Pair::ready();
    pair.client.start(Job::Solve(Solve { limit: Some(3), ..slow_solve() }));
    let [Update { stage: Stage::Done, output: Output::Solve(solved), .. }] = &pair.turn()[..] else { panic!() };
    assert_eq!((solved.report.verdict, solved.micros), (Verdict::Unknown, 3000));
}

#[test]
fn a_stream_waits_for_the_page() {
    let (mut pair, puzzle) = (Pair::ready(), slow_puzzle());
    let id = pair.client.start(Job::Search(Search {
        from: Position::start(&puzzle),
        puzzle,
        strategy: Strategy::Classic,
        switches: Default::default(),
    }));
    assert_eq!((0..200).flat_map(|_| pair.turn()).count(), 2);
    assert!(!pair.runner.is_busy());
    pair.client.more(id);
    assert_eq!((0..200).flat_map(|_| pair.turn()).count(), 1);
}

#[test]
fn a_packed_claim_keeps_the_highest_numbers() {
    use shima_core::solve::Claim;
    let site = Claim::Site(shima_core::Fact { site: 79_599, bounds: Bounds::new(1, 2) });
    let owner = Claim::Owner { cell: 39_999, clue: 39_998, owns: true };
    for claim in [site, owner, Claim::extent(39_999, true, 199, false), Claim::Aside] {
        assert_eq!(Packed::from(claim).get(), claim);
    }
}

#[test]
fn streamed_steps_reach_the_solution() {
    let puzzle = puzzle("nurikabe/4/3/i1m6");
    let (mut position, mut ended) = (Position::start(&puzzle), None);
    let job = Explain { puzzle: puzzle.clone(), from: position.clone(), rules: RuleSet::ALL };
    for (_, output) in transcript(Job::Explain(job)) {
        let Output::Explain(batch) = output else { panic!("not steps") };
        batch.steps.iter().for_each(|step| step.apply(&mut position));
        ended = batch.outcome;
    }
    assert_eq!(ended, Some(Outcome::Solved));
    assert!(check::is_solution(&puzzle, &position));
}

#[test]
fn help_keeps_to_its_time_limit() {
    let (mut pair, puzzle) = (Pair::ready(), slow_puzzle());
    let position = Position::start(&puzzle);
    pair.client.start(Job::Review(Review {
        puzzle: puzzle.clone(),
        position: position.clone(),
        undo: Vec::new(),
        limit: Some(1),
    }));
    assert_eq!(pair.turn().pop().map(|done| done.output), Some(Output::Review(Standing::Unknown)));
    pair.client.start(Job::Hint(Hint { puzzle, position, near: None, limit: Some(1) }));
    assert_eq!(pair.turn().pop().map(|done| done.output), Some(Output::Hint(Advice::Unknown)));
}
