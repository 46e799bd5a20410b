//! All that has happened in a game, and when. The history knows only the moves that stand or can be redone.
//!
//! Invariant: replaying the journal gives the history. `docs/playing.md` describes its stored form, which leaves out the
//! moves that the history has.

use shima_board::{History, Move};
use shima_core::Puzzle;
use shima_core::explain::Rule;

use super::record::{read_move, write_move};

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Make(Move),
    Undo,
    Redo,
    /// A hint, with its technique; or a check for mistakes.
    Hint(Option<Rule>),
    /// Solve or Watch was opened.
    Look,
    /// The game was first won.
    Win,
}

const LETTERS: [(Act, char); 4] = [(Act::Undo, 'u'), (Act::Redo, 'r'), (Act::Look, 'l'), (Act::Win, 'w')];

#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// Each act, with the second on the game's clock.
    entries: Vec<(u32, Act)>,
    /// How many of the first entries are from before times and hints were kept.
    untimed: usize,
    /// The entries that made the history's moves, and how many of those are not undone.
    moves: Vec<usize>,
    depth: usize,
}

impl Journal {
    pub fn entries(&self) -> &[(u32, Act)] {
        &self.entries
    }

    pub fn untimed(&self) -> usize {
        self.untimed
    }

    /// The entry of the first win.
    pub fn win(&self) -> Option<usize> {
        self.entries.iter().position(|(_, act)| *act == Act::Win)
    }

    /// Notes what is no move. The same again with nothing between, or anything after the win, does not count.
    pub fn note(&mut self, second: u32, act: Act) {
        let mut since_a_move = self.entries.iter().rev().take_while(|(_, act)| matches!(act, Act::Hint(_) | Act::Look));
        if since_a_move.all(|(_, earlier)| *earlier != act) && self.win().is_none() {
            self.push(second, act);
        }
    }

    /// Notes whatever has made the history differ from the journal.
    pub fn follow(&mut self, second: u32, history: &History) {
        let count = history.moves().count();
        let is_at = |entry: usize, made: &Move| matches!(&self.entries[entry].1, Act::Make(own) if own == made);
        let mut same = self.moves.iter().zip(history.moves()).take_while(|(entry, made)| is_at(**entry, made)).count();
        if count == same && count + 1 == self.moves.len() && self.moves.last() == Some(&(self.entries.len() - 1)) {
            // The first tap of a double tap was taken back, as if it never was.
            self.entries.pop();
            (self.moves, self.depth) = (self.moves[..count].to_vec(), self.depth.min(count));
        } else if count == same && count < self.moves.len() {
            same = same.saturating_sub(1);
        }
        for (depth, made) in history.moves().enumerate().skip(same) {
            self.travel(second, depth);
            self.push(second, Act::Make(made.clone()));
        }
        self.travel(second, history.depth());
    }

    fn travel(&mut self, second: u32, depth: usize) {
        while self.depth != depth {
            self.push(second, if self.depth > depth { Act::Undo } else { Act::Redo });
        }
    }

    fn push(&mut self, second: u32, act: Act) {
        match act {
            Act::Make(_) => {
                self.moves.truncate(self.depth);
                self.moves.push(self.entries.len());
                self.depth += 1;
            }
            Act::Undo => self.depth = self.depth.saturating_sub(1),
            Act::Redo => self.depth += 1,
            Act::Hint(_) | Act::Look | Act::Win => {}
        }
        self.entries.push((second.max(self.entries.last().map_or(0, |last| last.0)), act));
    }

    pub fn write(&self) -> String {
        let (mut text, mut clock, mut kept) = (String::new(), 0, self.moves.iter().peekable());
        for (index, (second, act)) in self.entries.iter().enumerate() {
            if *second > clock {
                text += &(second - std::mem::replace(&mut clock, *second)).to_string();
            }
            match act {
                Act::Make(_) if kept.next_if_eq(&&index).is_some() => text.push('m'),
                Act::Make(made) => text.extend(["(", &write_move(made), ")"]),
                Act::Hint(rule) => text.extend(["[", rule.map_or("", Rule::name), "]"]),
                _ => text.extend(LETTERS.iter().filter(|(own, _)| own == act).map(|&(_, letter)| letter)),
            }
            text.extend((index + 1 == self.untimed).then_some('?'));
        }
        text
    }

    /// The journal of a stored game. If it has none, or one that does not give its history, its moves have no times.
    pub fn read(text: Option<&str>, puzzle: &Puzzle, history: &History) -> Self {
        text.and_then(|text| Self::parse(text, puzzle, history)).unwrap_or_else(|| {
            let mut journal = Self::default();
            journal.follow(0, history);
            Self { untimed: journal.entries.len(), ..journal }
        })
    }

    fn parse(mut text: &str, puzzle: &Puzzle, history: &History) -> Option<Self> {
        let (mut journal, mut replayed, mut kept, mut clock) =
            (Self::default(), History::new(puzzle), history.moves(), 0_u32);
        while let Some(start) = text.find(|letter: char| !letter.is_ascii_digit()) {
            clock = clock.checked_add(if start == 0 { 0 } else { text[..start].parse().ok()? })?;
            let mut letters = text[start..].chars();
            let (letter, rest) = (letters.next()?, letters.as_str());
            let (inner, rest) = match letter {
                '(' => rest.split_once(')')?,
                '[' => rest.split_once(']')?,
                _ => ("", rest),
            };
            text = rest;
            let act = match letter {
                '?' => {
                    journal.untimed = journal.entries.len();
                    continue;
                }
                'm' => Act::Make(kept.next()?.clone()),
                '(' => Act::Make(read_move(puzzle, inner)?),
                '[' => Act::Hint(Rule::from_name(inner)),
                _ => LETTERS.into_iter().find(|&(_, own)| own == letter)?.0,
            };
            act.replay(&mut replayed).then_some(())?;
            journal.push(clock, act);
        }
        (replayed.depth() == history.depth() && replayed.moves().eq(history.moves())).then_some(journal)
    }
}

impl Act {
    /// Does it again, and returns whether it could be done.
    pub fn replay(&self, history: &mut History) -> bool {
        match self {
            Self::Make(made) => history.make(made.clone()),
            Self::Undo => history.undo(),
            Self::Redo => history.redo(),
            Self::Hint(_) | Self::Look | Self::Win => true,
        }
    }
}
