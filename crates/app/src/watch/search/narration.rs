//! A search's events in words.

use shima_core::solve::{Argument, Strategy, Verdict, clause_text};
use shima_core::{Language, Phrase};
use shima_jobs::job::search::{Event, Packed};

use super::moment::Moment;
use super::words;
use crate::places;
use crate::watch::words::{BEGINNING, counted, sentences};

/// A moment in full.
pub fn sentence(moment: Moment<'_>, language: Language) -> String {
    let Moment { search, trail, .. } = moment;
    let (puzzle, level) = (moment.puzzle(), trail.guesses().len());
    let plain = |phrase: Phrase| phrase.text(language).to_string();
    let Some(event) = moment.event() else {
        let remark = match moment.number {
            0 => return plain(words::STARTING),
            _ if !moment.is_verdict() => "",
            _ if search.from_marks && search.verdict == Some(Verdict::None) => "",
            _ if search.from_marks => words::FROM_MARKS.text(language),
            _ if trail.counts.guesses == 0 => words::NO_GUESS.text(language),
            _ => "",
        };
        return sentences(&brief(moment, language), remark, language);
    };
    if let Some((forced, why)) = moment.cause() {
        let others = moment.run().count().saturating_sub(1);
        let remark = match moment.clause() {
            Some((number, _)) => words::ThatClause { number }.text(language),
            None if others > 0 => words::Likewise { count: others }.text(language),
            None => String::new(),
        };
        let ending = match (forced, level, trail.counts.solutions) {
            (None, 0, 0) => words::NO_WAY_BACK.text(language),
            (None, 0, _) => words::NO_SECOND.text(language),
            (Some(_), 0, 1..) => words::IF_SECOND.text(language),
            _ => "",
        };
        let reason = moment.reason(why).text(forced, puzzle, language);
        return sentences(&sentences(&reason, &remark, language), ending, language);
    }
    match event {
        Event::Candidates(_) => {
            let [chosen, second] = [0, 1].map(|rank| candidate(moment, rank));
            let chosen = chosen.map(|(cell, options)| words::Candidates { cell, options }.text(language));
            let second = second.map(|(cell, options)| words::RunnerUp { cell, options }.text(language));
            sentences(&chosen.unwrap_or_default(), &second.unwrap_or_default(), language)
        }
        Event::Learn(_) => {
            let clause: Vec<_> = moment.claims().map(Packed::get).collect();
            let rules_out = moment.earlier(1) == Some(Event::Solution);
            let remark = match clause.len() {
                _ if rules_out => "",
                1 => words::ONE_TO_BLAME.text(language),
                _ => words::SEVERAL_TO_BLAME.text(language),
            };
            sentences(&clause_text(&clause, rules_out, puzzle, language), remark, language)
        }
        Event::Backjump(_) if search.strategy == Strategy::Learning => {
            let undone = search.log.trail(moment.number - 1).guesses().len().saturating_sub(level);
            let why =
                if moment.earlier(1) == Some(Event::Learn(1)) { words::JUMP_FOR_ONE } else { words::JUMP_FOR_MORE };
            let gain = (undone > 1).then(|| words::JumpedOver { count: undone }.text(language));
            sentences(
                &sentences(&brief(moment, language), why.text(language), language),
                &gain.unwrap_or_default(),
                language,
            )
        }
        Event::Backjump(_) => sentences(&brief(moment, language), words::THEN_OPPOSITE.text(language), language),
        _ => brief(moment, language),
    }
}

/// A moment in a line.
pub fn brief(moment: Moment<'_>, language: Language) -> String {
    let Moment { search, trail, .. } = moment;
    let plain = |phrase: Phrase| phrase.text(language).to_string();
    let said = |claim: Packed| claim.get().text(moment.puzzle(), language);
    let Some(event) = moment.event() else {
        return plain(match search.verdict.filter(|_| moment.is_verdict()) {
            None if moment.number > 0 => {
                return words::Earliest { count: counted(moment.number, language) }.text(language);
            }
            None => BEGINNING,
            Some(Verdict::None) if search.from_marks => words::MARKS_FAIL,
            Some(Verdict::None) => words::NONE,
            Some(Verdict::Multiple) => words::MULTIPLE,
            Some(_) => words::UNIQUE,
        });
    };
    let rule = |argument: Argument| argument.rule().title();
    match event {
        Event::Candidates(_) => candidate(moment, 0)
            .map(|(cell, options)| words::Fewest { cell, options }.text(language))
            .unwrap_or_default(),
        Event::Decide(claim) => words::Guess { depth: trail.guesses().len(), claim: said(claim) }.text(language),
        Event::Propagate(claim, why) => words::Forced { rule: rule(why.argument), claim: said(claim) }.text(language),
        Event::Conflict(why) => words::DeadEnd { rule: rule(why.argument) }.text(language),
        Event::Learn(_) if moment.earlier(1) == Some(Event::Solution) => {
            words::Exclude { number: trail.counts.learnt }.text(language)
        }
        Event::Learn(_) => words::Learn { number: trail.counts.learnt }.text(language),
        Event::Backjump(level) if search.strategy == Strategy::Classic => {
            words::TakeBack { depth: level + 1 }.text(language)
        }
        Event::Backjump(0) => plain(words::UNDO_ALL),
        Event::Backjump(level) => words::Backjump { depth: level }.text(language),
        Event::Restart => plain(words::RESTART),
        Event::Solution => {
            plain(if trail.counts.solutions > 1 { words::SECOND_SOLUTION } else { words::FIRST_SOLUTION })
        }
    }
}

/// The name of one of a moment's candidates and its number of options, unless there are too few.
fn candidate(moment: Moment<'_>, rank: usize) -> Option<(String, u32)> {
    let pair = moment.search.log.list(moment.number).chunks_exact(2).nth(rank)?;
    Some((places::name(moment.puzzle().cell(pair[0] as usize)), pair[1]))
}
