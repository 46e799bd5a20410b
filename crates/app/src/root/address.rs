//! Keeping the browser's history equal to where the app is.
//!
//! An open dialog has an entry of its own, so that Back closes it. WebKit refuses more than 100 changes in 10 or 30
//! seconds, so each change takes time from a budget, and past the budget the latest address waits for its turn.

use crate::context::{Alarm, Context, Record};
use crate::{Effect, Entry, Travel};

/// What a change costs, in milliseconds.
const COST: u32 = 500;
/// How far ahead the budget can be spent: by what the user does, and by an animation. At most 90 changes in 30 seconds.
const BURST: f64 = 15_000.0;
const BACKGROUND_BURST: f64 = 3_000.0;
/// How long the browser may take to go back, before it is taken not to.
const PATIENCE: f64 = 1_000.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum DialogEntry {
    #[default]
    None,
    OnTop,
    /// The browser was asked to go back from it, at this time.
    Leaving(f64),
}

#[derive(Default)]
pub struct Address {
    /// The browser's entry, or the one under the dialog's.
    shown: Entry,
    /// Set while the address stays as it was typed: the place that it stands for, once that is known.
    typed: Option<Option<Entry>>,
    dialog: DialogEntry,
    /// Whether the next place is a new entry.
    push: bool,
    spent_until: f64,
    waking: bool,
}

/// What the browser's arrival at an entry means.
#[derive(PartialEq)]
pub enum Arrival {
    Elsewhere,
    /// The user has gone back from a dialog.
    OutOfDialog,
    /// The app has.
    AsAsked,
}

impl Address {
    pub fn arrive(&mut self, entry: Entry) -> Arrival {
        match (std::mem::take(&mut self.dialog), entry == self.shown) {
            (DialogEntry::OnTop, true) => Arrival::OutOfDialog,
            (DialogEntry::Leaving(_), true) => Arrival::AsAsked,
            _ => {
                (self.shown, self.typed, self.push) = (entry, None, false);
                Arrival::Elsewhere
            }
        }
    }

    /// Leaves the address as it is, so that it can be mended, until the app moves on.
    pub fn keep_as_typed(&mut self) {
        self.typed = Some(None);
    }

    pub fn stop_keeping(&mut self) {
        self.typed = None;
    }

    pub fn push(&mut self) {
        self.push = true;
    }

    pub fn wake(&mut self) {
        self.waking = false;
    }

    /// Whether the browser can be told of a change now. If not, an alarm is set for when it can.
    pub fn is_due(&mut self, has_dialog: bool, is_background: bool, context: &mut Context) -> bool {
        let due = match self.dialog {
            DialogEntry::Leaving(since) => context.now - since > PATIENCE,
            DialogEntry::OnTop => return !has_dialog,
            DialogEntry::None if self.push || has_dialog => true,
            DialogEntry::None => self.spent_until - context.now < if is_background { BACKGROUND_BURST } else { BURST },
        };
        if !due && !std::mem::replace(&mut self.waking, true) {
            context.perform(Effect::Wake(Alarm::Address, COST));
        }
        due
    }

    pub fn show(&mut self, place: Entry, has_dialog: bool, context: &mut Context) {
        let (on_top, push) = (std::mem::take(&mut self.dialog) == DialogEntry::OnTop, std::mem::take(&mut self.push));
        let is_typed = self.typed.as_mut().is_some_and(|typed| *typed.get_or_insert_with(|| place.clone()) == place);
        if on_top && !push {
            self.dialog = DialogEntry::Leaving(context.now);
            return context.perform(Effect::History(Travel::Back(self.dialog_entry())));
        } else if push || (!is_typed && place != self.shown) {
            (self.shown, self.typed) = (place.clone(), None);
            // What a dialog opens takes the place of its entry.
            self.spend(if push && !on_top { Travel::Push(place) } else { Travel::Replace(place) }, context);
        }
        if has_dialog {
            self.dialog = DialogEntry::OnTop;
            self.spend(Travel::Push(self.dialog_entry()), context);
        }
    }

    fn dialog_entry(&self) -> Entry {
        Entry { state: Record(self.shown.state.clone()).with("dialog", "open").0, ..self.shown.clone() }
    }

    fn spend(&mut self, travel: Travel, context: &mut Context) {
        self.spent_until = self.spent_until.max(context.now) + f64::from(COST);
        context.perform(Effect::History(travel));
    }
}
