//! A client and a runner talking to each other, and each job's answers.

use std::cell::Cell as Shared;

use shima_core::explain::{Outcome, RuleSet};
use shima_core::solve::{Strategy, Verdict};
use shima_core::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle, check};

use crate::job::explain::Explain;
use crate::job::hint::{Advice, Hint};
use crate::job::review::{Review, Standing};
use crate::job::search::{Claim, Search};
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

fn marked(puzzle: &Puzzle, marks: &[(usize, Bounds)]) -> Position {
    let mut position = Position::start(puzzle);
    marks.iter().for_each(|&(site, bounds)| position.set(Fact { site, bounds }));
    position
}

fn answer(job: Job) -> Output {
    transcript(job).pop().unwrap().1
}

fn advice(puzzle: &Puzzle, position: &Position) -> Advice {
    let job = Hint { puzzle: puzzle.clone(), position: position.clone(), near: None, limit: None };
    let Output::Hint(advice) = answer(Job::Hint(job)) else { panic!("not a hint") };
    advice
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
    let id =
        pair.client.start(Job::Search(Search { from: Position::start(&puzzle), puzzle, strategy: Strategy::Classic }));
    assert_eq!((0..200).flat_map(|_| pair.turn()).count(), 2);
    assert!(!pair.runner.is_busy());
    pair.client.more(id);
    assert_eq!((0..200).flat_map(|_| pair.turn()).count(), 1);
}

#[test]
fn a_packed_claim_keeps_the_highest_site() {
    assert_eq!(Claim::site(79_599, Bounds::OPEN).subject(), Some(79_599));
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
fn review_accepts_any_solution_and_finds_the_last_good_position() {
    // The 2 in the corner may grow right (site 1) or down (site 2).
    let puzzle = puzzle("nurikabe/2/2/2i");
    let standing = |marks: &[(usize, Bounds)]| {
        let undo = marks.iter().rev().map(|&(site, _)| vec![Fact { site, bounds: Bounds::UNKNOWN }]).collect();
        answer(Job::Review(Review { puzzle: puzzle.clone(), position: marked(&puzzle, marks), undo, limit: None }))
    };
    assert_eq!(standing(&[(1, Bounds::SEA)]), Output::Review(Standing::Right));
    assert_eq!(standing(&[(2, Bounds::SEA)]), Output::Review(Standing::Right));
    let wrong = Standing::Wrong { sites: vec![3], rewind: Some(2) };
    assert_eq!(standing(&[(3, Bounds::LAND), (2, Bounds::SEA)]), Output::Review(wrong));
    let Output::Review(Standing::Wrong { sites, rewind }) = standing(&[(1, Bounds::SEA), (2, Bounds::SEA)]) else {
        panic!("both cannot be sea")
    };
    assert_eq!((sites.len(), rewind), (1, Some(1)));
}

#[test]
fn review_pauses_on_its_way_back_through_a_long_game() {
    let (mut pair, puzzle) = (Pair::ready(), puzzle("hashi/3/1/1g1"));
    let position = marked(&puzzle, &[(0, Bounds::exactly(2))]);
    let mut undo = vec![Vec::new(); 99];
    undo.push(vec![Fact { site: 0, bounds: Bounds::OPEN }]);
    pair.client.start(Job::Review(Review { puzzle, position, undo, limit: None }));
    assert!((0..5).all(|_| pair.turn().is_empty()));
    let done = (0..20).flat_map(|_| pair.turn()).last().unwrap();
    assert_eq!(done.output, Output::Review(Standing::Wrong { sites: vec![0], rewind: Some(100) }));
}

#[test]
fn hints_name_a_mistake_first_and_say_when_there_is_no_step() {
    let pair = puzzle("hashi/3/1/1g1");
    assert_eq!(advice(&pair, &marked(&pair, &[(0, Bounds::exactly(2))])), Advice::Mistake(vec![0]));
    assert_eq!(advice(&pair, &marked(&pair, &[(0, Bounds::new(1, 2))])), Advice::Complete);
    let odd = puzzle("hashi/3/1/1g2");
    assert_eq!(advice(&odd, &Position::start(&odd)), Advice::Unsolvable);
    let corner = puzzle("nurikabe/2/2/2i");
    assert_eq!(advice(&corner, &marked(&corner, &[(3, Bounds::SEA)])), Advice::Ambiguous);
}

#[test]
fn hints_finish_a_hashi_for_a_player_who_draws_only_bridges() {
    let puzzle = puzzle("hashi/3/3/1g1i2g2");
    let mut position = Position::start(&puzzle);
    for _ in 0..4 {
        let Advice::Step { step, .. } = advice(&puzzle, &position) else { break };
        for fact in &step.sets {
            position.set(Fact { site: fact.site, bounds: Bounds::new(fact.bounds.min, 2) });
        }
    }
    assert_eq!(advice(&puzzle, &position), Advice::Complete);
}
