//! The saved drafts. Every tab that edits a draft follows its one record.

use shima_core::Puzzle;

use super::{Brief, Editor, Shown, words};
use crate::clues::Draft;
use crate::context::{Context, Record};
use crate::drafts::{self, Listed, PREFIX};
use crate::ui::{self, button, el, icon_button, icons};

type Node = ui::Node<Message>;

/// A draft is named by its key.
#[derive(Clone)]
pub enum Message {
    Open(String),
    Delete(String),
    /// Puts back the last draft that was deleted.
    Restore,
}

/// Where the draft in hand is stored, from its first change.
#[derive(Default)]
pub struct Slot {
    key: String,
    /// What this tab last read or wrote there.
    record: Option<Record>,
}

#[derive(Default)]
pub struct Shelf {
    rows: Vec<Listed>,
    deleted: Vec<(String, Record)>,
}

impl Shelf {
    pub fn read(&mut self, context: &Context) {
        self.rows = drafts::list(context);
    }
}

impl Editor {
    /// The key of the draft in hand.
    pub fn key(&self) -> &str {
        &self.slot.key
    }

    /// Takes up the stored draft with this key, or else the latest that is now this puzzle, or else starts one.
    pub(super) fn take_up(&mut self, puzzle: &Puzzle, key: Option<&str>, context: &Context) {
        let rows = || self.shelf.rows.iter();
        let row = rows().find(|row| Some(row.key.as_str()) == key).or_else(|| rows().find(|row| row.puzzle == *puzzle));
        let stored = row.and_then(|row| load(&row.key, context));
        let (draft, slot) = stored.unwrap_or_else(|| (Draft::new(puzzle.clone()), new_slot(context)));
        self.board.open(draft);
        self.settle_in(slot);
        self.asked = Shown::Clues;
    }

    fn settle_in(&mut self, slot: Slot) {
        self.stop_painting();
        (self.brief, self.board.symmetry) = Brief::read(slot.record.as_ref().unwrap_or(&Record::default()));
        self.slot = slot;
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        let record = self.brief.write(self.board.symmetry, self.board.draft().record(context.host.epoch()));
        context.store(&self.slot.key, record.clone());
        self.slot.record = Some(record);
    }

    /// Takes up what another tab has made of this draft. A `thorough` look also lists the other drafts anew.
    pub fn follow_storage(&mut self, thorough: bool, context: &mut Context) {
        if thorough {
            self.shelf.read(context);
        }
        if context.load(self.key()).is_some_and(|record| Some(record) != self.slot.record) {
            // A record that this version cannot read is left as it is.
            let followed = load(self.key(), context);
            let (draft, slot) = followed.unwrap_or_else(|| (self.board.draft().clone(), new_slot(context)));
            self.board.follow(draft);
            self.settle_in(slot);
            self.assess(context);
        }
    }

    pub(super) fn update_shelf(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Open(key) => {
                self.take_up(&self.board.puzzle().clone(), Some(&key), context);
                self.assess(context);
                self.board.pane.viewport.fit();
            }
            Message::Delete(key) => {
                self.shelf.deleted.extend(context.load(&key).map(|record| (key.clone(), record)));
                context.remove(&key);
                context.focus("restore-draft");
            }
            Message::Restore => {
                self.shelf.deleted.pop().into_iter().for_each(|(key, record)| context.store(&key, record));
                context.focus(if self.shelf.deleted.is_empty() { "panel" } else { "restore-draft" });
            }
        }
        self.shelf.read(context);
    }

    /// The drafts other than the one in hand.
    pub(super) fn other_drafts(&self, context: &Context) -> Node {
        let others = self.shelf.rows.iter().filter(|row| row.key != self.slot.key);
        let restore = || button(context.say(&words::RESTORE)).id("restore-draft").on_click(Message::Restore);
        el("div.stack")
            .child(el("p.note").text(context.say(&words::SAVED_HERE)))
            .child(el("ul.recent").children(others.map(|row| view(row, context))))
            .child((!self.shelf.deleted.is_empty()).then(restore))
    }
}

fn new_slot(context: &Context) -> Slot {
    Slot { key: format!("{PREFIX}{}", context.host.random()), record: None }
}

fn load(key: &str, context: &Context) -> Option<(Draft, Slot)> {
    let record = context.load(key)?;
    Some((Draft::read(&record)?.0, Slot { key: key.to_owned(), record: Some(record) }))
}

fn view(draft: &Listed, context: &Context) -> Node {
    let open = el("button.quiet").attr("type", "button").children(draft.view(context));
    let delete =
        icon_button(icons::TRASH, context.say(&words::DELETE_DRAFT)).on_click(Message::Delete(draft.key.clone()));
    el("li").key(draft.key.clone()).child(open.on_click(Message::Open(draft.key.clone()))).child(delete)
}
