//! What holds of explanations in both games.

mod sentences;

use super::reasoner::Reason;
use super::{Explainer, Outcome, Rule, RuleSet, Step, deduce};
use crate::testing::{self, Rng};
use crate::{Bounds, Cell, Fact, Kind, Language, Message, Position, Puzzle};

const KINDS: [Kind; 2] = [Kind::Hashi, Kind::Nurikabe];

fn explain(puzzle: &Puzzle, position: &Position, rules: RuleSet) -> (Vec<Step>, Explainer) {
    let (mut explainer, mut steps) = (Explainer::from_position(puzzle, position, rules), Vec::new());
    assert!(explainer.run(u64::MAX, &mut steps));
    (steps, explainer)
}

fn techniques(kind: Kind) -> impl Iterator<Item = Rule> {
    Rule::of(kind).filter(|rule| !rule.is_contradiction())
}

/// Checks that every solution that agrees with just the step's marks agrees with its conclusion, and likewise for each
/// step of its trimmed chains. Then makes the step.
fn check_step(puzzle: &Puzzle, solutions: &[Position], position: &mut Position, step: &Step) {
    let agrees = |solution: &Position, site: usize| position.sites()[site].allows(solution.sites()[site].min);
    let relied_on = || step.marks.iter().copied().chain(step.sets.iter().map(|fact| fact.site));
    for solution in solutions.iter().filter(|solution| relied_on().all(|site| agrees(solution, site))) {
        let holds = step.sets.iter().all(|fact| fact.bounds.allows(solution.sites()[fact.site].min));
        assert!(holds && !step.is_contradiction(), "{puzzle}\n{position:?}\n{solution:?}\n{step:?}");
    }
    for fact in &step.sets {
        let before = position.sites()[fact.site];
        assert!(before != fact.bounds && before.contains(fact.bounds), "{puzzle} {step:?}");
    }
    assert!(step.focus.iter().all(|cell| step.premises.contains(cell)));
    for branch in &step.branches {
        let mut pencil = position.clone();
        branch.suppose.iter().for_each(|&fact| pencil.set(fact));
        branch.chain.iter().for_each(|link| check_step(puzzle, solutions, &mut pencil, link));
        let fails = branch.chain.last().is_some_and(Step::is_contradiction);
        let agrees = step.sets.iter().all(|fact| fact.bounds.contains(pencil.sites()[fact.site]));
        assert!(fails || step.rule == Rule::EitherWay && agrees, "{puzzle} {step:?}");
    }
    step.apply(position);
}

/// Part of a solution, or now and then marks at random.
fn some_position(puzzle: &Puzzle, solutions: &[Position], rng: &mut Rng) -> Position {
    if !solutions.is_empty() && rng.percent(70) {
        return testing::partial_position(puzzle, &solutions[rng.below(solutions.len())], rng.below(60), rng);
    }
    let mut position = Position::start(puzzle);
    for site in 0..position.sites().len() {
        let Bounds { min, max } = position.sites()[site];
        if rng.percent(15) {
            position.set(Fact { site, bounds: Bounds::exactly(min + rng.below(usize::from(max - min) + 1) as u8) });
        }
    }
    position
}

#[test]
fn each_games_table_has_all_its_rules_in_order() {
    for (kind, start) in KINDS.into_iter().zip([crate::hashi::rules::start, crate::nurikabe::rules::start]) {
        let own: Vec<Rule> = Rule::of(kind).filter(|rule| rule.kind().is_some()).collect();
        assert_eq!(start(&Puzzle::new(kind, 1, 1, []).unwrap()).rules(), own);
    }
}

#[test]
fn a_reason_takes_the_forms_that_suit_its_numbers() {
    let text = |reason| Message::from(reason).text(Language::English);
    let at = Cell::new(3, 1);
    let parity = |leaving| text(Reason::ParityOdd { islands: 4, at, total: 11, leaving });
    assert!(parity(0).contains("No other bridge leads out") && parity(100).contains("hold 100 in all"));
    let leftover = |need| text(Reason::Leftover { clue: 3, at, need, others: 1 });
    assert!(leftover(2).starts_with("The 3 at R4C2 still needs 2 bridges,") && leftover(1).contains("1 bridge,"));
}

#[test]
fn every_technique_has_an_example_whose_step_is_sound() {
    for kind in KINDS {
        for rule in Rule::of(kind) {
            assert_eq!(Rule::from_name(rule.name()), Some(rule));
            let Some(mut example) = rule.example(kind) else {
                assert!(rule.is_contradiction() || rule == Rule::Search, "{kind:?} has no example of {rule:?}");
                continue;
            };
            let solutions = testing::all_solutions(&example.puzzle);
            assert!(rule.is_contradiction() || !solutions.is_empty(), "the example of {rule:?} has no solution");
            check_step(&example.puzzle, &solutions, &mut example.position, &example.step);
        }
    }
}

#[test]
fn explanations_end_as_brute_force_says_with_just_what_is_forced() {
    let mut rng = Rng::new(1);
    for round in 0..600 {
        let puzzle = testing::tiny_puzzle(KINDS[round % 2], &mut rng);
        let all = testing::all_solutions(&puzzle);
        let mut position =
            if rng.percent(50) { Position::start(&puzzle) } else { some_position(&puzzle, &all, &mut rng) };
        let solutions = testing::solutions_from(&puzzle, &position);
        // With techniques off, the harder tiers get their turn even on tiny boards.
        let off = techniques(puzzle.kind()).filter(|&rule| rule != Rule::Search && rng.percent(round % 3 * 40));
        let (steps, explainer) = explain(&puzzle, &position, off.collect::<Vec<_>>().into());
        steps.iter().for_each(|step| check_step(&puzzle, &all, &mut position, step));
        let outcomes = [Outcome::Contradiction, Outcome::Solved, Outcome::Ambiguous];
        assert_eq!(explainer.outcome(), outcomes[solutions.len().min(2)], "{puzzle} {steps:?}");
        assert_eq!(steps.iter().position(Step::is_contradiction), solutions.is_empty().then(|| steps.len() - 1));
        for (site, &bounds) in position.sites().iter().enumerate().filter(|_| !solutions.is_empty()) {
            let values = || solutions.iter().map(|solution| solution.sites()[site].min);
            assert_eq!((Some(bounds.min), Some(bounds.max)), (values().min(), values().max()), "{puzzle} {site}");
        }
    }
}

/// Easier rules hide most cases of the harder ones, so each is run by itself, on every board.
#[test]
fn each_technique_follows_from_its_premises_alone() {
    let mut rng = Rng::new(2);
    for kind in KINDS {
        let mut uses: Vec<(Rule, usize)> =
            techniques(kind).filter(|rule| rule.tier() < 4).map(|rule| (rule, 0)).collect();
        for _ in 0..1500 {
            let puzzle = testing::tiny_puzzle(kind, &mut rng);
            let solutions = testing::all_solutions(&puzzle);
            for (rule, uses) in &mut uses {
                let mut position = some_position(&puzzle, &solutions, &mut rng);
                for step in explain(&puzzle, &position, RuleSet::ALL.up_to(0).with(*rule, true)).0 {
                    check_step(&puzzle, &solutions, &mut position, &step);
                    *uses += usize::from(step.rule == *rule);
                }
            }
        }
        assert!(uses.iter().all(|&(_, uses)| uses >= 3), "{uses:?}");
    }
}

#[test]
fn a_chain_holds_nothing_that_its_contradiction_does_not_need() {
    for kind in KINDS {
        let step = Rule::WhatIf.example(kind).unwrap().step;
        let chain = &step.branches[0].chain;
        for (at, link) in chain.iter().enumerate() {
            let is_used = |fact: &Fact| chain[at + 1..].iter().any(|later| later.marks.contains(&fact.site));
            assert!(link.sets.iter().all(is_used) && link.tier() < 4, "{link:?}");
        }
    }
}

#[test]
fn the_steps_do_not_depend_on_the_budget_and_the_summary_counts_them() {
    let mut rng = Rng::new(3);
    for round in 0..30 {
        let puzzle = testing::random_puzzle(KINDS[round % 2], 7, 6, &mut rng);
        let (steps, whole) = explain(&puzzle, &Position::start(&puzzle), RuleSet::ALL);
        let (mut sliced, mut again) = (Explainer::new(&puzzle, RuleSet::ALL), Vec::new());
        while !sliced.run(round as u64 * 10, &mut again) {
            assert!(sliced.outcome() == Outcome::Unknown);
        }
        assert_eq!((&again, sliced.outcome()), (&steps, whole.outcome()));

        let summary = whole.summary();
        let open = whole.position().sites().iter().filter(|bounds| bounds.is_open()).count();
        assert_eq!(summary.decided.iter().sum::<usize>() + open, summary.open);
        assert_eq!(summary.hardest.map_or(1, |hardest| steps[hardest].level()), summary.level);
        let quick = deduce(&puzzle, 3);
        if whole.outcome() == Outcome::Solved && (summary.level <= 3 || quick.position.is_decided()) {
            let level = quick.steps.iter().rposition(|&steps| steps > 0).unwrap_or(0) as u8 + 1;
            assert_eq!((&quick.position, level), (whole.position(), summary.level), "{puzzle}");
        }
    }
}

#[test]
fn with_rules_off_the_explanation_is_stuck_or_falls_to_search() {
    let example = Rule::WhatIf.example(Kind::Nurikabe).unwrap();
    let stuck = deduce(&example.puzzle, 3).position;
    let first = |rules| explain(&example.puzzle, &stuck, rules);
    let (steps, explainer) = first(RuleSet::ALL.up_to(3));
    assert_eq!((steps.len(), explainer.outcome()), (0, Outcome::Stuck));
    assert_eq!(first(RuleSet::ALL.up_to(3).with(Rule::Search, true)).0[0].rule, Rule::Search);
    assert!(RuleSet::ALL.up_to(0).with(Rule::Pool, false).contains(Rule::Pool));
}

#[test]
fn a_hint_starts_near_the_last_move() {
    let (puzzle, position) = testing::nurikabe("1.......1");
    for col in [0, 8] {
        let hint = Explainer::from_position(&puzzle, &position, RuleSet::ALL).near(Cell::new(0, col)).step(u64::MAX);
        assert_eq!(hint.unwrap().focus, [Cell::new(0, col)]);
    }
}

#[test]
fn a_position_that_shades_a_clue_is_a_clash() {
    let (puzzle, mut position) = testing::nurikabe("1.1");
    position.set(Fact { site: 2, bounds: Bounds::SEA });
    let (steps, explainer) = explain(&puzzle, &position, RuleSet::ALL);
    assert_eq!((steps[0].rule, &steps[0].focus[..]), (Rule::Clash, &[Cell::new(0, 2)][..]));
    assert_eq!(explainer.outcome(), Outcome::Contradiction);
}

#[test]
fn an_abridged_step_keeps_its_conclusion_and_its_nearest_premises() {
    let puzzle = Puzzle::new(Kind::Nurikabe, 100, 1, [(Cell::new(0, 0), crate::Clue::Number(99))]).unwrap();
    let whole = explain(&puzzle, &Position::start(&puzzle), RuleSet::ALL).0.swap_remove(89);
    let mut step = whole.clone();
    step.abridge(Cell::new(0, 90));
    assert_eq!((whole.premises.len(), &step.premises[..]), (90, &whole.premises[58..]));
    assert!(step.sets == whole.sets && step.size() < whole.size() / 2);
}

#[test]
fn a_long_look_for_a_rule_of_tier_1_keeps_to_its_budget() {
    let clues = (0..10_000).map(|index| (Cell::new(index / 100, index % 100), crate::Clue::Any));
    let mut explainer = Explainer::new(&Puzzle::new(Kind::Hashi, 100, 100, clues).unwrap(), RuleSet::ALL.up_to(1));
    while !explainer.is_finished() {
        let before = explainer.work();
        assert_eq!(explainer.step(1_000), None);
        // Listing one rule's anchors is all that cannot be paused.
        assert!(explainer.work() - before < 100_000);
    }
    assert!(explainer.work() > 500_000);
}
