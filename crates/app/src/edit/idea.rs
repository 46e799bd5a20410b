//! What a setter keeps with a draft besides its clues: its name, and the idea that Shima's changes must respect.

use shima_core::formats::Credit;
use shima_core::generate::{Idea, SIDES, Symmetry};
use shima_core::{Cell, Puzzle};

use super::{Editor, Proposal, words};
use crate::clues::symmetry_choice;
use crate::context::{Context, Record};
use crate::profile;
use crate::ui::{Node, button, el, field, text_field};

#[derive(Clone)]
pub enum Message {
    Name(String),
    Symmetry(Symmetry),
    /// The allowed numbers, as typed.
    Numbers(String),
    /// Locks or unlocks the clue at the cursor.
    Lock,
    LockAll(bool),
    Level(Option<u8>),
}

#[derive(Default)]
pub struct Brief {
    /// The title as it is typed.
    pub name: String,
    credit: Credit,
    numbers: String,
    /// The level wanted of a pattern or a painting.
    pub level: Option<u8>,
    /// The answer last painted, as a link with progress.
    pub painted: String,
}

impl Brief {
    pub fn read(record: &Record) -> (Self, Symmetry) {
        let [numbers, painted] = ["numbers", "painted"].map(|name| record.get(name).unwrap_or_default().to_owned());
        let mut brief = Self { numbers, painted, level: record.parse("level"), ..Self::default() };
        brief.set_credit(&record.credit());
        let symmetry = Symmetry::ALL.iter().find(|symmetry| record.get("symmetry") == Some(symmetry.name()));
        (brief, symmetry.copied().unwrap_or_default())
    }

    /// Adds a line for whatever is set.
    pub fn write(&self, symmetry: Symmetry, record: Record) -> Record {
        let symmetry = if symmetry == Symmetry::None { "" } else { symmetry.name() };
        let level = self.level.map(|level| level.to_string()).unwrap_or_default();
        let lines = [("symmetry", symmetry), ("numbers", &self.numbers), ("level", &level), ("painted", &self.painted)];
        let lines = lines.into_iter().filter(|(_, value)| !value.is_empty());
        lines.fold(record.with_credit(&self.credit), |record, (name, value)| record.with(name, value))
    }

    pub fn set_credit(&mut self, credit: &Credit) {
        (self.name, self.credit) = (credit.title().into(), credit.clone());
    }
}

impl Editor {
    pub fn credit(&self) -> &Credit {
        &self.brief.credit
    }

    pub fn set_credit(&mut self, credit: &Credit, context: &mut Context) {
        self.brief.set_credit(credit);
        self.save(context);
    }

    /// Whether the board is small enough for a pattern, a painting or another level.
    pub(super) fn is_designable(&self) -> bool {
        self.board.puzzle().width().max(self.board.puzzle().height()) <= *SIDES.end()
    }

    /// The idea, or what is wrong with the allowed numbers.
    pub(super) fn idea(&self) -> Result<Idea, shima_core::Message> {
        let mut idea = self.locks();
        idea.numbers = read_numbers(&self.brief.numbers, self.board.puzzle())?;
        Ok(idea)
    }

    /// The idea, with any number allowed.
    pub(super) fn locks(&self) -> Idea {
        let mut idea = Idea::default();
        (idea.locked, idea.symmetry) = (self.board.draft().locked().to_vec(), self.board.symmetry);
        idea
    }

    pub(super) fn update_idea(&mut self, message: Message, context: &mut Context) {
        let (puzzle, cursor) = (self.board.puzzle().clone(), self.board.cursor());
        let cells = puzzle.clues().map(|(cell, _)| cell);
        match message {
            Message::Name(name) => {
                (self.brief.credit, self.brief.name) = (Credit::new(&name, self.credit().author()), name);
                return self.save(context);
            }
            Message::Symmetry(symmetry) => self.board.symmetry = symmetry,
            Message::Numbers(numbers) => self.brief.numbers = numbers,
            Message::Level(level) => self.brief.level = level,
            Message::Lock => {
                let locked =
                    cells.filter(|cell| self.board.draft().locked().contains(cell) != (*cell == cursor)).collect();
                self.board.change_with_locks(Some(puzzle), locked);
                return self.board.put_cursor(cursor);
            }
            Message::LockAll(all) => {
                self.board.change_with_locks(Some(puzzle.clone()), cells.filter(|_| all).collect());
                return;
            }
        }
        if !matches!(self.answer.proposal, Proposal::Unasked) {
            self.drop_proposal(context);
        }
        self.save(context);
    }

    pub(super) fn idea_view(&self, context: &Context) -> Node<Message> {
        let (puzzle, locked, cursor): (_, &[Cell], _) =
            (self.board.puzzle(), self.board.draft().locked(), self.board.cursor());
        let one = button(context.say(if locked.contains(&cursor) { &words::UNLOCK } else { &words::LOCK }));
        let is_any_free = locked.len() < puzzle.clues().count() || locked.is_empty();
        let all = button(context.say(if is_any_free { &words::LOCK_ALL } else { &words::UNLOCK_ALL }));
        let locks = el("div.row.repair")
            .child(one.enabled(puzzle.clue(cursor).is_some()).on_click(Message::Lock))
            .child(all.enabled(!self.board.is_blank()).on_click(Message::LockAll(is_any_free)));
        let numbers = el("label.field").child(el("span.caption").text(context.say(&words::NUMBERS))).child(
            text_field(&self.brief.numbers, Message::Numbers).attr("placeholder", context.say(&words::NUMBERS_EXAMPLE)),
        );
        el("div.stack.idea")
            .child(
                symmetry_choice(self.board.symmetry, words::MIRRORED, Message::Symmetry, context)
                    .child(el("p.note").text(context.say(&words::SYMMETRY_NOTE))),
            )
            .child(field(context.say(&words::LOCKS), locks))
            .child(numbers)
            .child(self.idea().err().map(|fault| el("p.note.error").text(context.fill(fault))))
    }
}

/// Numbers and ranges such as `2, 6 8-10`, however they are separated. A keyboard for Chinese or Japanese writes them
/// at full width.
fn read_numbers(typed: &str, puzzle: &Puzzle) -> Result<Vec<u16>, shima_core::Message> {
    let plain = |letter: char| match letter {
        '０'..='９' => char::from(b'0' + (letter as u32 - '０' as u32) as u8),
        '–' | '~' | '－' | '〜' | '～' | 'ー' => '-',
        ',' | ';' | '/' | '，' | '、' | '；' => ' ',
        _ => letter,
    };
    let typed: String = typed.chars().map(plain).collect();
    let typed = typed.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let max = (profile::of(puzzle.kind()).largest_clue)(puzzle);
    let number = |text: &str| text.parse::<u16>().ok().filter(|&number| (1..=max).contains(&number.into()));
    let mut numbers = Vec::new();
    for word in typed.split_whitespace() {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let range = number(first)
            .zip(number(last))
            .ok_or_else(|| shima_core::Message::from(words::BadNumbers { word, max }))?;
        numbers.extend(range.0.min(range.1)..=range.0.max(range.1));
    }
    Ok(numbers)
}
