//! The keypad, and the controls for the whole board.

use shima_core::generate::Symmetry;
use shima_core::{Clue, MAX_SIDE, Phrase};

use super::edits::{Edge, Reshape};
use super::{ClueBoard, Message, words};
use crate::context::Context;
use crate::profile;
use crate::ui::icons::{self, Icon};
use crate::ui::{self, button, el, icon_button, labelled_button};
use crate::words::{REDO, UNDO};

type Node = ui::Node<Message>;

const MINUS: Icon = Icon("M5 12h14");
const ERASE: Icon = Icon("M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5");
const ROTATE: Icon = Icon("M19.5 4.5v5h-5M19.1 9.3A7.7 7.7 0 1019.4 14");
const MIRROR: Icon = Icon("M12 3v18M8.5 7v10H3zM15.5 7v10H21z");
const FLIP: Icon = Icon("M3 12h18M7 8.5h10V3zM7 15.5h10V21z");

impl ClueBoard {
    /// Keys for the cell at the cursor. They stand under the board, where no answer can move them.
    pub fn keypad(&self, context: &Context, [can_undo, can_redo]: [bool; 2]) -> Node {
        let digits = profile::of(self.puzzle().kind()).digits;
        let digit = |&digit: &usize| button(digit.to_string()).on_click(Message::Digit(digit)).repeats();
        let key = |icon, name, message| icon_button(icon, context.say(name)).on_click(message).repeats();
        let any = button("?").attr("title", context.say(&words::ANY)).on_click(Message::Write(Some(Clue::Any)));
        let steps =
            [key(icons::NEW, &words::HIGHER, Message::Step(true)), key(MINUS, &words::LOWER, Message::Step(false))];
        let undo = key(icons::UNDO, &UNDO, Message::Undo).enabled(can_undo);
        el("div.keypad")
            .group(context.say(&words::KEYPAD))
            .child(el("div.digits").attr("--keys", (digits.len() / 2).to_string()).children(digits.iter().map(digit)))
            .child(el("div.digits").child(any.repeats()).child(key(ERASE, &words::ERASE, Message::Write(None))))
            .child(el("div").children(steps))
            .child(el("div").child(undo).child(key(icons::REDO, &REDO, Message::Redo).enabled(can_redo)))
    }

    /// A little board with a pair of buttons on each edge, and the turns beside it.
    pub fn reshaper(&self, context: &Context) -> Node {
        let puzzle = self.puzzle();
        let resize = |icon, name, reshape: Reshape| {
            let (width, height) = reshape.size(puzzle);
            let fits = width.min(height) > 0 && width.max(height) <= MAX_SIDE;
            icon_button(icon, context.say(name)).enabled(fits).on_click(Message::Reshape(reshape)).repeats()
        };
        let edges = Edge::ALL.map(|edge| {
            let (side, grow, shrink) = match edge {
                Edge::Top => ("top", &words::GROW_TOP, &words::SHRINK_TOP),
                Edge::Left => ("left", &words::GROW_LEFT, &words::SHRINK_LEFT),
                Edge::Right => ("right", &words::GROW_RIGHT, &words::SHRINK_RIGHT),
                Edge::Bottom => ("bottom", &words::GROW_BOTTOM, &words::SHRINK_BOTTOM),
            };
            let pair = [resize(icons::NEW, grow, Reshape::Grow(edge)), resize(MINUS, shrink, Reshape::Shrink(edge))];
            el("div").class(side).children(pair)
        });
        let size = el("p.size").text(format!("{}×{}", puzzle.width(), puzzle.height()));
        let turns = [
            (ROTATE, &words::ROTATE, Reshape::Rotate),
            (MIRROR, &words::MIRROR, Reshape::Mirror),
            (FLIP, &words::FLIP, Reshape::Flip),
        ];
        let turns = turns.map(|(icon, name, reshape)| {
            labelled_button(icon, context.say(name)).class("quiet").on_click(Message::Reshape(reshape))
        });
        let clear = labelled_button(icons::TRASH, context.say(&words::CLEAR))
            .class("quiet")
            .enabled(!self.is_blank())
            .on_click(Message::Clear);
        el("div.reshape")
            .child(el("div.edges").group(context.say(&words::RESIZE)).child(size).children(edges))
            .child(el("div.turns").children(turns).child(clear))
    }
}

/// The choice of a symmetry for the clues' places. The editor has a button called Mirror already, and so another name for that.
pub fn symmetry_choice<M: Clone + 'static>(
    chosen: Symmetry,
    mirror: Phrase,
    choose: fn(Symmetry) -> M,
    context: &Context,
) -> ui::Node<M> {
    let names = [(Symmetry::None, words::FREE), (Symmetry::Rotational, words::HALF_TURN), (Symmetry::Mirror, mirror)];
    let (name, names) = (context.say(&words::SYMMETRY), names.map(|(symmetry, name)| (symmetry, context.say(&name))));
    ui::field(name, ui::choice(name, names, chosen, choose))
}
