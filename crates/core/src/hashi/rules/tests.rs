use crate::explain::{Explainer, Rule, RuleSet, Step};
use crate::testing::{self, Rng, hashi};
use crate::{Fact, Kind, Language, Position, Puzzle};

fn steps(puzzle: &Puzzle, position: &Position, rules: RuleSet) -> Vec<Step> {
    let mut steps = Vec::new();
    Explainer::from_position(puzzle, position, rules.up_to(3)).run(u64::MAX, &mut steps);
    steps
}

fn only(rule: Rule) -> RuleSet {
    RuleSet::ALL.up_to(0).with(rule, true)
}

#[test]
fn each_contradiction_is_named_with_its_numbers() {
    for (picture, rule, text) in [
        (".2. / 2+2 / .2.", Rule::Crossing, "R1C2–R3C2"),
        ("1=3.1", Rule::Overfull, "The 1 at R1C1 has 2 bridges"),
        ("1.4.2", Rule::Starved, "The 4 at R1C3 still needs 4 bridges, but its neighbours can take only 3."),
        ("1.1.. / ...?.", Rule::CutOff, "The island at R2C4 has no route left"),
        ("2.2 / ... / 2.3", Rule::OddTotal, "add up to 9"),
        ("1.1 / ... / 1.1", Rule::TooFew, "only 2 bridges, but joining 4 islands takes at least 3"),
        ("3.2 / ... / 2.3", Rule::Unbalanced, "6 and 4"),
    ] {
        let (puzzle, position) = hashi(picture);
        let step = &steps(&puzzle, &position, RuleSet::ALL.up_to(0))[0];
        assert_eq!((step.rule, step.is_contradiction()), (rule, true), "{picture}");
        assert!(step.text(Language::English).contains(text), "{}", step.text(Language::English));
    }
}

#[test]
fn an_island_whose_every_placement_closes_a_group_is_a_contradiction() {
    let (puzzle, position) = hashi("1.2.1 / ..... / ?...?");
    let step = &steps(&puzzle, &position, only(Rule::IslandPlacements))[..];
    assert_eq!(step.last().map(|step| step.rule), Some(Rule::NoPlacement));
}

#[test]
fn an_unnumbered_island_is_never_full_but_must_be_joined() {
    let (puzzle, position) = hashi("1.?.?");
    let rules: Vec<Rule> = steps(&puzzle, &position, RuleSet::ALL).iter().map(|step| step.rule).collect();
    assert_eq!(rules, [Rule::OnlyNeighbour, Rule::OnlyExit]);
}

/// Easier rules hide most cases of the harder ones, so each is also run by itself.
#[test]
fn each_rule_follows_from_its_marks_alone() {
    let mut rng = Rng::new(7);
    for rule in Rule::of(Kind::Hashi).filter(|rule| rule.tier() <= 3 && !rule.is_contradiction()) {
        let mut seen = 0;
        while seen < 40 {
            let puzzle = testing::tiny_puzzle(Kind::Hashi, &mut rng);
            let solutions = testing::all_solutions(&puzzle);
            let mut position = match solutions.first() {
                Some(solution) => testing::partial_position(&puzzle, solution, rng.below(60), &mut rng),
                None => Position::start(&puzzle),
            };
            for step in steps(&puzzle, &position, only(rule)) {
                let marked = |solution: &&Position| {
                    step.marks.iter().all(|&site| position.sites()[site].allows(solution.sites()[site].min))
                };
                for solution in solutions.iter().filter(marked) {
                    let holds = |fact: &Fact| {
                        let value = solution.sites()[fact.site].min;
                        fact.bounds.allows(value) || !position.sites()[fact.site].allows(value)
                    };
                    assert!(!step.is_contradiction() && step.sets.iter().all(holds), "{puzzle} {position:?} {step:?}");
                }
                seen += usize::from(step.rule == rule);
                step.apply(&mut position);
            }
        }
    }
}

/// A fresh start tries every anchor, so it finds whatever a change failed to wake.
#[test]
fn no_rule_is_left_asleep() {
    let mut rng = Rng::new(8);
    for round in 0..1500 {
        let puzzle = testing::random_puzzle(Kind::Hashi, 5 + rng.below(6), 5 + rng.below(6), &mut rng);
        let off = Rule::of(Kind::Hashi).filter(|_| rng.percent(round % 3 * 20));
        let rules = off.fold(RuleSet::ALL, |rules, rule| rules.with(rule, false));
        let mut position = Position::start(&puzzle);
        let first = steps(&puzzle, &position, rules);
        first.iter().for_each(|step| step.apply(&mut position));
        if !first.last().is_some_and(Step::is_contradiction) {
            assert_eq!(steps(&puzzle, &position, rules), [], "{puzzle} {rules:?}");
        }
    }
}

#[test]
fn explaining_a_board_of_double_bridges_takes_work_in_step_with_its_area() {
    let work = |side: usize| {
        let ways = |line: usize| u16::from(line > 0) + u16::from(line + 1 < side);
        let clue = |row, col| (crate::Cell::new(row, col), crate::Clue::Number(2 * (ways(row) + ways(col))));
        let clues = (0..side).flat_map(|row| (0..side).map(move |col| clue(row, col)));
        let mut explainer = Explainer::new(&Puzzle::new(Kind::Hashi, side, side, clues).unwrap(), RuleSet::ALL);
        assert!(explainer.run(u64::MAX, &mut Vec::new()));
        explainer.work()
    };
    assert!(work(80) < 5 * work(40));
}
