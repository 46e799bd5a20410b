//! Watch's panel, around that of the view that is chosen.

use super::{Message, Node, Show, Subject, Watch, controls, logic, search, words};
use crate::context::Context;
use crate::mode::Parts;
use crate::ui::{button, checkbox, choice, el};

impl Watch {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        let film = self.show.film();
        let status = match (self.transport.is_waiting(), self.rebased && film.moment() == 0) {
            (true, _) => context.fill(words::THINKING),
            (false, true) => context.fill(words::FROM_LINK),
            (false, false) => film.sentence(context.language()),
        };
        let (body, side) = match &self.show {
            Show::Logic(logic) => (logic::panel::view(self, context, logic).key("logic"), None),
            Show::Search(search) => (
                search::panel::view(self, context, search).key("search"),
                Some(self.side.view(search, self.is_racing(), context)),
            ),
            Show::Race(race) => (race.view(self, context).key("race"), None),
        };
        let (panel, tools) = (self.panel(body, context), controls::view(self, context, film));
        let stepper = match &self.show {
            Show::Logic(logic) if !self.is_racing() => {
                logic.walk.as_ref().and_then(|walk| walk.stepper(context, |beat| Message::Beat(beat, false)))
            }
            Show::Search(search) => {
                let back = search
                    .is_asked()
                    .then(|| button(context.say(&words::STOP_ASKING)).class("onward").on_click(Message::StopAsking));
                Some(el("div.stepper.searching").child(back).child(self.side.swap(search, self.is_racing(), context)))
            }
            _ => None,
        };
        Parts { status, stepper, panel, tools, side, instructions: context.fill(words::INSTRUCTIONS) }
    }

    fn panel(&self, body: Node, context: &Context) -> Node {
        let views = [(false, context.say(&words::LOGIC)), (true, context.say(&words::SEARCH))];
        let is_search = self.choice.subject != Subject::Logic;
        let views = choice(context.say(&words::VIEW), views, is_search, Message::Search);
        let strategies = is_search.then(|| search::panel::strategies(self, context));
        let choices = || el("div.choices").child(views).child(strategies);
        let from_marks = (self.player.is_some() || self.choice.marks.is_some())
            .then(|| checkbox(context.say(&words::FROM_MARKS), self.choice.marks.is_some(), Message::FromMarks));
        let interrupted = self.interrupted.then(|| {
            let retry = button(context.say(&words::RETRY)).on_click(Message::Retry);
            el("div.card.row").child(el("p").text(context.say(&words::INTERRUPTED))).child(retry)
        });
        let wrong = self.starts_wrong.then(|| {
            let clues = button(context.say(&words::FROM_CLUES)).on_click(Message::FromMarks(false));
            el("div.card.row").child(el("p").text(context.say(&words::WRONG_START))).child(clues)
        });
        let busy = self.transport.is_waiting().then(|| el("div.busy").attr("aria-hidden", "true"));
        el("div.watch")
            .child(el("div.waiting").child(busy))
            .child(interrupted)
            .child(wrong)
            .child(self.tour.map_or_else(choices, |place| place.view(self, context)))
            .child(from_marks)
            .child(body)
            .child(self.recorder.view(self.show.film(), context))
            .child(controls::shortcuts(context))
    }
}
