//! Each sentence is read back, in English, and compared with the board that is drawn with it.

use std::collections::{BTreeSet, HashSet};

use super::{KINDS, explain};
use crate::explain::{Rule, Step};
use crate::generate::{Generator, Request};
use crate::testing::{self, Rng};
use crate::{Bounds, Cell, Clue, Fact, Kind, Language, Place, Position, Puzzle};

fn cell(word: &str) -> Option<Cell> {
    let (row, col) = word.strip_prefix('R')?.split_once('C')?;
    Some(Cell::new(row.parse::<usize>().ok()? - 1, col.parse::<usize>().ok()? - 1))
}

fn place(word: &str) -> Option<Place> {
    match word.split_once('–') {
        Some((from, to)) => Some(Place::Link(cell(from)?, cell(to)?)),
        None => cell(word).map(Place::Cell),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', '.', ':']).filter(|word| !word.is_empty()).collect()
}

/// Every cell that a text names, in any language.
fn cells(text: &str) -> BTreeSet<Cell> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter_map(cell).collect()
}

/// The words that stand for each `_` wherever a text fits a pattern.
fn matches<'a>(text: &'a str, pattern: &str) -> Vec<Vec<&'a str>> {
    let (text, pattern) = (words(text), words(pattern));
    let fits =
        |window: &&[&str]| window.iter().zip(&pattern).all(|(word, own)| *own == "_" || word.eq_ignore_ascii_case(own));
    let blanks = |window: &[&'a str]| {
        window.iter().zip(&pattern).filter(|(_, own)| **own == "_").map(|(word, _)| *word).collect()
    };
    text.windows(pattern.len()).filter(fits).map(blanks).collect()
}

/// The board before a step.
struct Reader<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
}

impl Reader<'_> {
    fn bounds(&self, cell: Cell) -> Bounds {
        self.position.sites()[self.puzzle.index(cell).unwrap()]
    }

    /// The bridges of a Hashi island, or the cells of a Nurikabe island.
    fn size(&self, at: Cell) -> usize {
        if self.puzzle.kind() == Kind::Hashi {
            let own = self.position.sites().iter().enumerate().filter(|&(site, _)| self.ends(site).contains(&at));
            return own.map(|(_, bounds)| usize::from(bounds.min)).sum();
        }
        let (mut seen, mut stack) = (HashSet::from([at]), vec![at]);
        while let Some(cell) = stack.pop() {
            stack.extend(
                self.puzzle.beside(cell).filter(|&near| self.bounds(near) == Bounds::LAND && seen.insert(near)),
            );
        }
        seen.len()
    }

    fn ends(&self, site: usize) -> [Cell; 2] {
        match self.puzzle.place(site).unwrap() {
            Place::Cell(cell) => [cell; 2],
            Place::Link(from, to) => [from, to],
        }
    }

    /// A list names just the places of some facts, or counts those that it leaves out.
    fn check_list(&self, text: &str, facts: &[Fact]) {
        let named: Vec<Place> = words(text).into_iter().filter_map(place).collect();
        let others = [matches(text, "and _ more cells"), matches(text, "and _ more routes")].concat();
        let others: usize = others.iter().map(|found| found[0].parse::<usize>().unwrap()).sum();
        let is_drawn = |&place: &Place| facts.iter().any(|fact| self.puzzle.place(fact.site) == Some(place));
        assert!(named.iter().all(is_drawn) && named.len() + others == facts.len(), "{text} {facts:?}");
    }

    /// Checks the sentences that say what to mark, and returns the rest.
    fn check_claims<'t>(&self, mut text: &'t str, step: &Step) -> &'t str {
        let mut left = step.sets.clone();
        while !left.is_empty() {
            let (claim, rest) = text.split_once(". ").unwrap();
            let says = |fact: &mut Fact| match (self.puzzle.kind(), fact.bounds.min, fact.bounds.max) {
                (Kind::Nurikabe, 0, _) => claim.ends_with("must be land"),
                (Kind::Nurikabe, ..) => claim.ends_with("must be sea"),
                (_, _, 0) => claim.ends_with("no bridge"),
                (_, 0, _) => claim.ends_with("at most one bridge"),
                (_, 1, 1) if self.position.sites()[fact.site].min == 1 => claim.ends_with("no second bridge"),
                (_, 1, 1) => claim.ends_with("exactly one bridge"),
                (_, 1, _) => claim.ends_with("at least one bridge"),
                _ => claim.ends_with("two bridges"),
            };
            let own: Vec<Fact> = left.extract_if(.., says).collect();
            assert!(!own.is_empty(), "{claim} {step:?}");
            self.check_list(claim, &own);
            text = rest;
        }
        text
    }

    /// What a text says of clues and of their islands is so.
    fn check_clues(&self, text: &str) {
        let number = |word: &str| word.parse::<usize>().ok();
        let named = |pattern: &str| {
            let found = matches(text, &format!("the _ at _ {pattern}")).into_iter();
            found.filter_map(|found| {
                Some((number(found[0])?, cell(found[1])?, found.get(2).and_then(|word| number(word))))
            })
        };
        for (clue, at, _) in named("") {
            assert_eq!(self.puzzle.clue(at), Some(Clue::Number(clue as u16)), "{text}");
        }
        for (clue, at, need) in named("needs _").chain(named("still needs _")) {
            assert_eq!(Some(clue - self.size(at)), need, "{text}");
        }
        for (_, at, size) in named("has _").chain(named("already has _")).chain(named("is walled in with only _")) {
            assert!(size.is_none_or(|size| size == self.size(at)) || text.contains("left"), "{text}");
        }
        for (clue, at, _) in named("has all").chain(named("already has all")) {
            assert_eq!(clue, self.size(at), "{text}");
        }
        for found in matches(text, "the land at _") {
            assert_eq!(self.bounds(cell(found[0]).unwrap()), Bounds::LAND, "{text}");
        }
        for found in
            [matches(text, "clues at _ and _"), matches(text, "clues are at _ and _"), matches(text, "clue at _")]
                .concat()
                .concat()
        {
            assert!(self.puzzle.clue(cell(found).unwrap()).is_some(), "{text}");
        }
    }

    fn check_cases(&self, reason: &str, step: &Step) {
        for case in &step.cases {
            let text = case.text(Language::English);
            self.check_clues(&text);
            let list = ["took ", "take ", "Having "].into_iter().find_map(|verb| text.split_once(verb)).unwrap().1;
            let (list, rest) = list.split_once(" would").or(list.split_once(", and then")).unwrap_or((list, ""));
            self.check_list(list, &case.facts);
            let more = matches(rest, "_ more").pop().map_or(0, |found| found[0].parse().unwrap_or(1));
            assert_eq!(case.count, 1 + more, "{text}");
            assert!(cells(rest).iter().all(|cell| case.cells.contains(cell)), "{text} {case:?}");
            // A case that is struck is one that would go against the step.
            let opposes = |fact: &Fact| match case.facts.iter().find(|own| own.site == fact.site) {
                Some(own) => !fact.bounds.contains(own.bounds),
                None => {
                    !fact.bounds.allows(self.position.sites()[fact.site].min) || self.puzzle.kind() == Kind::Nurikabe
                }
            };
            let is_struck = matches!(step.rule, Rule::BadShapes | Rule::IslandPlacements | Rule::PairPlacements);
            assert!(!is_struck || step.sets.iter().all(opposes), "{text} {step:?}");
        }
        for found in matches(reason, "has _ shapes left") {
            let shown = if step.branches.is_empty() { step.cases.len() } else { step.branches.len() };
            assert_eq!(found[0], shown.to_string(), "{reason}");
        }
        assert_eq!(step.shapes.len(), step.cases.len());
    }

    fn check(&self, step: &Step, rules: &mut BTreeSet<Rule>) {
        rules.insert(step.rule);
        let text = step.text(Language::English);
        let reason = self.check_claims(&text, step);
        self.check_cases(reason, step);
        for &language in Language::ALL {
            assert_eq!(cells(&step.text(language)), cells(&text), "{text}");
        }
        let cases = step.cases.iter().flat_map(|case| case.cells.iter().copied());
        let mut drawn: BTreeSet<Cell> = step.sets.iter().flat_map(|fact| self.ends(fact.site)).chain(cases).collect();
        drawn.extend(&step.premises);
        if step.rule == Rule::WhatIf {
            let chain = &step.branches[0].chain;
            let told = matches(reason, "in _ steps").pop().map_or(1, |found| found[0].parse().unwrap());
            assert_eq!(told, chain.len(), "{text}");
            drawn = cells(&chain[told - 1].text(Language::English));
        } else {
            self.check_clues(reason);
        }
        assert!(cells(reason).is_subset(&drawn), "{} {text} {step:?}", self.puzzle);
        for branch in &step.branches {
            let mut pencil = self.position.clone();
            branch.suppose.iter().for_each(|&fact| pencil.set(fact));
            read(self.puzzle, pencil, &branch.chain, rules);
        }
    }
}

fn read(puzzle: &Puzzle, mut position: Position, steps: &[Step], rules: &mut BTreeSet<Rule>) {
    for step in steps {
        Reader { puzzle, position: &position }.check(step, rules);
        step.apply(&mut position);
    }
}

#[test]
fn places_and_counts_agree_with_what_is_drawn() {
    let (mut rng, mut rules) = (Rng::new(5), BTreeSet::new());
    for round in 0..400 {
        let kind = KINDS[round % 2];
        let puzzle = if round < 24 { generated(kind, round) } else { testing::random_puzzle(kind, 6, 6, &mut rng) };
        // With techniques off, the chains are longer and the rarer rules get their turn.
        let off: Vec<Rule> = Rule::of(kind).filter(|rule| rule.tier() < 4 && rng.percent(round % 3 * 20)).collect();
        let start = Position::start(&puzzle);
        read(&puzzle, start.clone(), &explain(&puzzle, &start, off.into()).0, &mut rules);
    }
    let unread: Vec<&Rule> =
        Rule::ALL.iter().filter(|rule| !rule.is_contradiction() && !rules.contains(rule)).collect();
    assert!(unread.len() <= 3, "{unread:?}");
}

fn generated(kind: Kind, seed: usize) -> Puzzle {
    let mut generator = Generator::new(Request::new(kind, 8, 8, 4).seed(seed as u64)).unwrap();
    loop {
        if let Some(puzzle) = generator.run(u64::MAX).unwrap() {
            return puzzle;
        }
    }
}
