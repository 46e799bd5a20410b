//! A won game told again from its journal: where the player paused, asked for help, and went wrong.

use shima_board::History;
use shima_core::explain::Rule;
use shima_core::{Fact, Position, Puzzle};

use super::Details;
use super::journal::Act;

/// A pause is long if it has this many seconds, and this many times the usual time between moves.
const PAUSE: u32 = 15;
const PAUSE_RATIO: u32 = 5;
/// Only this many of the longest are told.
const PAUSES: usize = 6;
/// A wrong mark that is put right within this many seconds, and this many moves, was a slip of the hand. Hashi's bridges
/// also pass through wrong counts on the way to the right one.
const SLIP: (u32, usize) = (2, 3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    /// Its length in seconds.
    Pause(u32),
    Hint(Option<Rule>),
    /// The first wrong mark that a move put in ink.
    Mistake(Fact),
}

pub struct Story {
    puzzle: Puzzle,
    /// The journal up to the win.
    pub entries: Vec<(u32, Act)>,
    /// Whether it has the times and hints of the whole game.
    pub is_timed: bool,
    pub solution: Position,
    /// Each with the entry that it comes just before, in order.
    pub incidents: Vec<(usize, Incident)>,
}

impl Story {
    pub fn new(puzzle: &Puzzle, details: &Details) -> Option<Self> {
        let journal = &details.journal;
        let (entries, is_timed) = (journal.entries()[..journal.win()?].to_vec(), journal.untimed() == 0);
        let mut story = Self {
            puzzle: puzzle.clone(),
            entries,
            is_timed,
            solution: Position::start(puzzle),
            incidents: Vec::new(),
        };
        story.solution = story.history(story.entries.len()).marks().position(puzzle);
        story.find_pauses(journal.untimed());
        let hints = story.entries.iter().enumerate().filter_map(|(at, (_, act))| match act {
            &Act::Hint(rule) => Some((at, Incident::Hint(rule))),
            _ => None,
        });
        story.incidents.extend(hints.collect::<Vec<_>>());
        story.find_mistakes(details.given);
        story.incidents.sort_by_cached_key(|&(at, _)| at);
        Some(story)
    }

    /// The game just before an entry.
    pub fn history(&self, before: usize) -> History {
        let mut history = History::new(&self.puzzle);
        self.entries.iter().take(before).for_each(|(_, act)| _ = act.replay(&mut history));
        history
    }

    /// The marks in ink that are right, just before an entry.
    pub fn sound_position(&self, before: usize) -> Position {
        let (mut position, start) = (ink(&self.history(before), &self.puzzle), Position::start(&self.puzzle));
        let wrong: Vec<Fact> = position.changes_from(&start).filter(|&fact| self.is_wrong(fact)).collect();
        wrong.into_iter().for_each(|Fact { site, .. }| position.set(Fact { site, bounds: start.sites()[site] }));
        position
    }

    pub fn count(&self, is_counted: fn(&Incident) -> bool) -> usize {
        self.incidents.iter().filter(|(_, incident)| is_counted(incident)).count()
    }

    fn is_wrong(&self, fact: Fact) -> bool {
        !fact.bounds.allows(self.solution.sites()[fact.site].min)
    }

    fn find_pauses(&mut self, untimed: usize) {
        let gap = |at: usize| self.entries[at].0 - self.entries[at - 1].0;
        let mut longest: Vec<usize> = (untimed + 1..self.entries.len()).collect();
        longest.sort_by_cached_key(|&at| std::cmp::Reverse(gap(at)));
        let least = longest.get(longest.len() / 2).map_or(0, |&at| PAUSE.max(PAUSE_RATIO.saturating_mul(gap(at))));
        self.incidents = longest
            .into_iter()
            .take(PAUSES)
            .filter(|&at| gap(at) >= least)
            .map(|at| (at, Incident::Pause(gap(at))))
            .collect();
    }

    /// The first `given` moves were someone else's.
    fn find_mistakes(&mut self, given: usize) {
        let (mut history, mut before) = (History::new(&self.puzzle), Position::start(&self.puzzle));
        let mut marks: Vec<(usize, Fact)> = Vec::new();
        for (at, (second, act)) in self.entries.iter().enumerate() {
            act.replay(&mut history);
            let now = ink(&history, &self.puzzle);
            for fact in now.changes_from(&before) {
                let was_wrong = self.is_wrong(Fact { bounds: before.sites()[fact.site], ..fact });
                let is_slip = |made: usize| {
                    second - self.entries[made].0 <= SLIP.0 && at - made <= if self.is_timed { SLIP.1 } else { 1 }
                };
                match (was_wrong, self.is_wrong(fact)) {
                    (false, true) if at >= given && matches!(act, Act::Make(_)) => marks.push((at, fact)),
                    (true, false) => marks.retain(|&(made, mark)| mark.site != fact.site || !is_slip(made)),
                    _ => {}
                }
            }
            before = now;
        }
        marks.dedup_by_key(|&mut (at, _)| at);
        self.incidents.extend(marks.into_iter().map(|(at, mark)| (at, Incident::Mistake(mark))));
    }
}

pub fn ink(history: &History, puzzle: &Puzzle) -> Position {
    history.trials().first().unwrap_or(history.marks()).position(puzzle)
}
