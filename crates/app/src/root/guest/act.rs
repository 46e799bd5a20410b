//! The features that a guest can be. A binary links only those that it makes.

use shima_board::Move;
use shima_core::check;
use shima_core::formats::{self, Credit};
use shima_core::json::Marks;

use super::Order;
use crate::context::{Context, Standing};
use crate::mode::{Controls, Mode, Parts};
use crate::play::{self, Play};
use crate::root::Message;
use crate::watch::Watch;

pub trait Act: Mode {
    fn parts(&self, controls: &Controls, context: &Context) -> Parts<Message>;

    fn deliver(&mut self, message: Message, context: &mut Context);

    fn obey(&mut self, order: &Order, context: &mut Context);

    fn standing(&self, credit: &Credit) -> Standing;

    fn takes_key(&self, _key: &str, _controls: &Controls) -> bool {
        true
    }

    /// Takes up what another board or tab has stored.
    fn follow_storage(&mut self, _thorough: bool, _context: &mut Context) {}

    fn is_racing(&self) -> bool {
        false
    }
}

impl Act for Play {
    fn parts(&self, controls: &Controls, context: &Context) -> Parts<Message> {
        self.guest_view(controls, context).map(Message::Play)
    }

    fn deliver(&mut self, message: Message, context: &mut Context) {
        if let Message::Play(message) = message {
            self.update(message, context);
        }
    }

    fn obey(&mut self, order: &Order, context: &mut Context) {
        let message = match order {
            Order::Undo => play::Message::Undo,
            Order::Redo => play::Message::Redo,
            Order::Restart => play::Message::Make(Move::Restart),
            Order::Hint => play::Message::Hint,
            _ => return,
        };
        self.update(message, context);
    }

    fn standing(&self, credit: &Credit) -> Standing {
        let (board, mut link) = (self.board(), self.link());
        let sketch = board.sketch();
        let marks = Marks::progress(board.puzzle(), &sketch.ink);
        (link.progress, link.pencil, link.credit) = (Some(sketch.ink), Some(sketch.all), credit.clone());
        let (can_undo, can_redo) = (board.history().depth() > 0, board.history().can_redo());
        Standing {
            link: formats::write_reading(&link),
            marks,
            is_solved: board.is_won(),
            can_undo,
            can_redo,
            step: 0,
            turn: board.history().depth() as u64,
        }
    }

    fn takes_key(&self, key: &str, controls: &Controls) -> bool {
        play::is_offered(key, controls)
    }

    fn follow_storage(&mut self, thorough: bool, context: &mut Context) {
        Play::follow_storage(self, thorough, context);
    }
}

impl Act for Watch {
    fn parts(&self, controls: &Controls, context: &Context) -> Parts<Message> {
        self.guest_view(controls, context).map(Message::Watch)
    }

    fn deliver(&mut self, message: Message, context: &mut Context) {
        if let Message::Watch(message) = message {
            self.update(message, context);
        }
    }

    fn obey(&mut self, order: &Order, _: &mut Context) {
        if let Order::Show(moment) = *order {
            self.seek(moment);
        }
    }

    fn standing(&self, credit: &Credit) -> Standing {
        let (mut link, ink) = (self.link(), self.ink());
        link.credit = credit.clone();
        Standing {
            link: formats::write_reading(&link),
            marks: Marks::progress(self.puzzle(), &ink),
            is_solved: check::is_solution(self.puzzle(), &ink),
            can_undo: false,
            can_redo: false,
            step: self.moment(),
            turn: self.moment(),
        }
    }

    fn is_racing(&self) -> bool {
        Watch::is_racing(self)
    }
}
