//! A search's events in words.

use shima_core::solve::Verdict;
use shima_core::{Fact, Language, Phrase, Puzzle};
use shima_jobs::job::search::{Claim, Event};

use super::trail::Trail;
use super::{Search, words};
use crate::places::{self, claim};
use crate::watch::words::{BEGINNING, sentences};

/// The moment that is shown, in full.
pub fn sentence(search: &Search, language: Language) -> String {
    let first = brief(search, search.moment, &search.trail, language);
    let remark = match search.event() {
        Some(Event::Candidates(_)) => {
            let [chosen, second] = [0, 1].map(|rank| candidate(search, search.moment, rank));
            let chosen = chosen.map(|(cell, options)| words::Candidates { cell, options }.text(language));
            let second = second.map(|(cell, options)| words::RunnerUp { cell, options }.text(language));
            return sentences(&chosen.unwrap_or_default(), &second.unwrap_or_default(), language);
        }
        None if search.moment == 0 => return words::STARTING.text(language).into(),
        None if search.moment <= search.log.last() => "",
        None if search.from_marks && search.verdict == Some(Verdict::None) => "",
        None if search.from_marks => words::FROM_MARKS.text(language),
        None if search.trail.counts.guesses == 0 => words::NO_GUESS.text(language),
        _ => "",
    };
    sentences(&first, remark, language)
}

/// Any moment in a line. `trail` is the board at that moment.
pub fn brief(search: &Search, moment: u64, trail: &Trail, language: Language) -> String {
    let (puzzle, level, solutions) = (&search.puzzle, trail.guesses().len(), trail.counts.solutions);
    let plain = |phrase: Phrase| phrase.text(language).to_string();
    let Some(event) = search.log.event(moment) else {
        return plain(match search.verdict.filter(|_| moment > search.log.last()) {
            None => BEGINNING,
            Some(Verdict::None) if search.from_marks => words::MARKS_FAIL,
            Some(Verdict::None) => words::NONE,
            Some(Verdict::Multiple) => words::MULTIPLE,
            Some(_) => words::UNIQUE,
        });
    };
    match event {
        Event::Candidates(_) => candidate(search, moment, 0)
            .map(|(cell, options)| words::Fewest { cell, options }.text(language))
            .unwrap_or_default(),
        Event::Decide(own) => words::Guess { depth: level, claim: clause(puzzle, own, language) }.text(language),
        Event::Propagate(own) if level == 0 && solutions == 0 => {
            words::Fact { claim: clause(puzzle, own, language) }.text(language)
        }
        Event::Propagate(own) => words::Forced { claim: clause(puzzle, own, language) }.text(language),
        Event::Conflict(_) => plain(if level == 0 { words::LAST_DEAD_END } else { words::DEAD_END }),
        Event::Learn(0 | 1) => plain(words::LEARN_ONE),
        Event::Learn(size) => words::Learn { count: size }.text(language),
        Event::Backjump(0) => plain(words::UNDO_ALL),
        Event::Backjump(level) => words::Backjump { depth: level }.text(language),
        Event::Restart => plain(words::RESTART),
        Event::Solution => plain(if solutions > 1 { words::SECOND_SOLUTION } else { words::FIRST_SOLUTION }),
    }
}

/// The name of one of a moment's candidates and its number of options, unless there are too few.
fn candidate(search: &Search, moment: u64, rank: usize) -> Option<(String, u32)> {
    let pair = search.log.list(moment).chunks_exact(2).nth(rank)?;
    Some((places::name(search.puzzle.cell(pair[0] as usize)), pair[1]))
}

fn clause(puzzle: &Puzzle, own: Claim, language: Language) -> String {
    match (own, own.subject()) {
        (Claim::Site { bounds, .. }, Some(site)) => claim(puzzle, Fact { site, bounds }, language),
        (Claim::Site { .. } | Claim::Aside, _) => words::ASIDE.text(language).into(),
        (Claim::Owner { cell: index, clue, owns }, _) => {
            let [cell, island] = [index, clue].map(|index| places::name(puzzle.cell(index.into())));
            if owns {
                words::Owns { cell, island }.text(language)
            } else {
                words::Disowns { cell, island }.text(language)
            }
        }
    }
}
