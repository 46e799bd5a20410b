//! Watch's panel, around that of the view that is chosen.

use super::{Message, Node, Show, Subject, Watch, controls, logic, search, words};
use crate::context::Context;
use crate::mode::{Controls, Parts};
use crate::ui::{button, checkbox, choice, el};

impl Watch {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        let body = match &self.show {
            Show::Logic(logic) => logic::panel::view(self, context, logic).key("logic"),
            Show::Search(search) => search::panel::view(self, context, search).key("search"),
            Show::Race(race) => race.view(self, context).key("race"),
        };
        self.around(self.panel(body, context), true, context)
    }

    /// The parts of a board in another page.
    pub fn guest_view(&self, controls: &Controls, context: &Context) -> Parts<Message> {
        let steps = controls.has("steps").then(|| match &self.show {
            Show::Logic(logic) => Some(logic::panel::steps(self, context, logic)),
            Show::Search(search) => Some(search::rows::view(self, context, search)),
            Show::Race(_) => None,
        });
        let panel = el("div.watch").child(self.interruption(context)).child(steps.flatten());
        let parts = self.around(panel, controls.has("tree"), context);
        if controls.has("transport") { parts } else { Parts { tools: el("div"), ..parts } }
    }

    /// The other parts, around a panel.
    fn around(&self, panel: Node, has_side: bool, context: &Context) -> Parts<Message> {
        let film = self.show.film();
        let status = match (self.transport.is_waiting(), self.rebased && film.moment() == 0) {
            (true, _) => context.fill(words::THINKING),
            (false, true) => context.fill(words::FROM_LINK),
            (false, false) => film.sentence(context.language()),
        };
        let (stepper, side) = match &self.show {
            Show::Logic(logic) if !self.is_racing() => {
                (logic.walk.as_ref().and_then(|walk| walk.stepper(context, |beat| Message::Beat(beat, false))), None)
            }
            Show::Search(search) => {
                let back = search
                    .is_asked()
                    .then(|| button(context.say(&words::STOP_ASKING)).class("onward").on_click(Message::StopAsking));
                let swap = has_side.then(|| self.side.swap(search, self.is_racing(), context));
                let side = has_side.then(|| self.side.view(search, self.is_racing(), context));
                (Some(el("div.stepper.searching").child(back).child(swap)), side)
            }
            _ => (None, None),
        };
        let (tools, instructions) = (controls::view(self, context, film), context.fill(words::INSTRUCTIONS));
        Parts { status, stepper, panel, tools, side, instructions }
    }

    fn interruption(&self, context: &Context) -> Option<Node> {
        let retry = button(context.say(&words::RETRY)).on_click(Message::Retry);
        self.interrupted.then(|| el("div.card.row").child(el("p").text(context.say(&words::INTERRUPTED))).child(retry))
    }

    fn panel(&self, body: Node, context: &Context) -> Node {
        let views = [(false, context.say(&words::LOGIC)), (true, context.say(&words::SEARCH))];
        let is_search = self.choice.subject != Subject::Logic;
        let views = choice(context.say(&words::VIEW), views, is_search, Message::Search);
        let strategies = is_search.then(|| search::panel::strategies(self, context));
        let choices = || el("div.choices").child(views).child(strategies);
        let from_marks = (self.player.is_some() || self.choice.marks.is_some())
            .then(|| checkbox(context.say(&words::FROM_MARKS), self.choice.marks.is_some(), Message::FromMarks));
        let wrong = self.starts_wrong.then(|| {
            let clues = button(context.say(&words::FROM_CLUES)).on_click(Message::FromMarks(false));
            el("div.card.row").child(el("p").text(context.say(&words::WRONG_START))).child(clues)
        });
        let busy = self.transport.is_waiting().then(|| el("div.busy").attr("aria-hidden", "true"));
        el("div.watch")
            .child(el("div.waiting").child(busy))
            .child(self.interruption(context))
            .child(wrong)
            .child(self.tour.map_or_else(choices, |place| place.view(self, context)))
            .child(from_marks)
            .child(body)
            .child(self.recorder.view(self.show.film(), context))
            .child(controls::shortcuts(context))
    }
}
