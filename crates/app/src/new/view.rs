//! The New dialog's controls.

use shima_core::generate::LEVELS;
use shima_core::{MAX_SIDE, Phrase};

use super::{Form, MOST, Message, words};
use crate::clues::symmetry_choice;
use crate::context::Context;
use crate::profile;
use crate::ui::icons;
use crate::ui::{self, button, choice, el, field, fold, icon, labelled_button};
use crate::words::{game, level};

type Node = ui::Node<Message>;

/// What each level asks of a player.
const NEEDS: [Phrase; 4] =
    [words::NEEDS_COUNTING, words::NEEDS_CONNECTION, words::NEEDS_PLACEMENTS, words::NEEDS_WHAT_IF];

const SIDES: [usize; 5] = [7, 10, 15, 20, 30];

impl Form {
    pub fn view(&self, context: &Context) -> Node {
        let games = profile::KINDS.map(|kind| (kind, context.say(&game(kind))));
        let levels = LEVELS.map(|number| (number, format!("{number} {}", context.say(level(number)))));
        let levels = field(
            context.say(&crate::words::LEVEL),
            choice(context.say(&crate::words::LEVEL), levels, self.level, Message::Level),
        )
        .child(el("p.note").text(context.say(&NEEDS[usize::from(self.level) - 1])));
        let many = ui::number_field(context.say(&words::COUNT), self.count.clone(), MOST)
            .on("input", |typed| Message::Count(typed.into()));
        let many = el("div.sizes")
            .child(many)
            .child(button(context.say(&words::MAKE_MANY)).id("make-many").on_click(Message::MakeMany));
        let many = el("div.stack").child(el("p.note").text(context.say(&words::MANY_NOTE))).child(many);
        let is_for_book = self.is_for_book;
        el("form.stack.new")
            .flag("novalidate", true)
            .on("submit", move |_| if is_for_book { Message::MakeMany } else { Message::Make })
            .child(choice(context.say(&crate::words::GAME), games, self.kind, Message::Kind))
            .child(self.ready_made(context))
            .child(self.size(context))
            .child(levels)
            .child(symmetry_choice(self.symmetry, crate::words::clues::MIRRORED, Message::Symmetry, context))
            .child(self.actions(context))
            .child(fold(context.say(&words::MANY), is_for_book, many))
    }

    fn ready_made(&self, context: &Context) -> Node {
        let card = |picture, title: &Phrase, note: String| {
            let lines = el("span.lines").child(el("span").text(context.say(title))).child(el("span.note").text(note));
            el("button.offer").attr("type", "button").child(icon(picture)).child(lines)
        };
        let daily = crate::days::request(self.kind, context.today()).map(|request| {
            let note = format!("{}×{} · {}", request.width, request.height, context.say(level(request.level)));
            card(icons::CALENDAR, &words::DAILY, note).on_click(Message::Daily)
        });
        let lessons = card(icons::COURSE, &crate::words::course::TITLE, context.say(&words::COURSE_NOTE).into());
        el("div.offers").child(daily).child(lessons.on_click(Message::Course))
    }

    fn size(&self, context: &Context) -> Node {
        let sides = &self.sides;
        let square = sides[0].parse().ok().filter(|_| sides[0] == sides[1]).unwrap_or(0);
        let presets = SIDES.map(|side| (side, side.to_string()));
        let presets = choice(context.say(&words::SQUARE), presets, square, Message::Square);
        let input = |which: usize, name| {
            crate::ui::number_field(context.say(name), sides[which].clone(), MAX_SIDE)
                .on("input", move |typed| Message::Side(which, typed.into()))
        };
        let times = el("span").attr("aria-hidden", "true").text("×");
        let row =
            el("div.sizes").child(presets).child(input(0, &words::WIDTH)).child(times).child(input(1, &words::HEIGHT));
        field(context.say(&words::SIZE), row)
    }

    fn actions(&self, context: &Context) -> Node {
        let row = match &self.making {
            Some(making) => {
                let cancel = button(context.say(&crate::words::CANCEL)).id("stop-making").on_click(Message::Cancel);
                ui::progress(context.say(&words::MAKING), making.percent, cancel)
            }
            None => el("div.row")
                .child(button(context.say(&words::MAKE)).attr("type", "submit").class("primary").id("make"))
                .child(labelled_button(icons::PENCIL, context.say(&words::BLANK)).on_click(Message::Blank)),
        };
        let refusal = el("p.error").attr("aria-live", "assertive").text(self.refusal.clone().unwrap_or_default());
        el("div.go").child(refusal).child(row)
    }
}
