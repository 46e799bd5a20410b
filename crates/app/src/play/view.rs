//! The Play panel, and the tools under the board.

use shima_board::{BLANK, Move};
use shima_core::Phrase;

use super::{Message, Node, Play, help, is_offered, lesson, words};
use crate::context::{Context, Switch};
use crate::mode::{Controls, Mode, Parts};
use crate::outcome::Outcome;
use crate::ui::icons::{self, Icon};
use crate::ui::{button, el, icon_button, labelled_button};
use crate::words::{AboutRule, REDO, UNDO, book, clock_time, course, manual, recent};

const RECENT: Icon = Icon("M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 7.5V12l3 2");
const MANUAL: Icon = Icon("M4 12a8 8 0 1016 0 8 8 0 10-16 0M9.7 9.7a2.3 2.3 0 113.3 2.1c-.7.4-1 .9-1 1.7M12 16.2v.1");
const HAND: Icon = Icon(
    "M8 13V6a1.5 1.5 0 013 0v5V4.5a1.5 1.5 0 013 0V11V6a1.5 1.5 0 013 0v6V9a1.5 1.5 0 013 0v5c0 4-2.5 7-6.5 7-3 0-4.5-1.5-6-4l-2.8-4.2a1.4 1.4 0 012.2-1.6z",
);

impl Play {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        let (status, instructions) = (self.status(context), self.spoken_keys(&|_| true, context));
        let stepper = self.help.stepper(context).map(|stepper| stepper.map(Message::Help));
        Parts { status, stepper, panel: self.panel(context), tools: self.tools(context), side: None, instructions }
    }

    fn status(&self, context: &Context) -> String {
        let is_on = |switch| context.settings().is_on(switch);
        let fault = self.board.faults().first().filter(|_| is_on(Switch::Errors));
        if self.board.is_won() && is_on(Switch::Timer) && self.details.millis >= 1000.0 {
            context.fill(words::WonIn { time: clock_time(self.details.millis) })
        } else if self.board.is_won() {
            context.fill(words::WON)
        } else if let Some(help) = self.help.status(self.puzzle(), context) {
            help
        } else if let (None, Some(fault)) = (self.remark, fault) {
            fault.message.text(context.language())
        } else {
            context.fill(self.remark.unwrap_or_else(|| self.prompt(context)))
        }
    }

    /// What to do next, when there is nothing else to say.
    fn prompt(&self, context: &Context) -> Phrase {
        let pen = &self.board.game().pens()[usize::from(self.board.hand.noting)];
        if self.is_panning() { words::PAN_PROMPT } else { pen.prompts[usize::from(context.system.touch)] }
    }

    fn is_panning(&self) -> bool {
        self.board.hand.panning && !self.board.pane.viewport.is_fitted()
    }

    fn tools(&self, context: &Context) -> Node {
        let timer = el("span.timer").attr("role", "timer").attr("aria-label", context.say(&words::TIME));
        let moves = self.undo_buttons(context).into_iter().chain([pencil_button(context)]);
        el("div.play-tools")
            .child(context.settings().is_on(Switch::Timer).then(|| timer.text(clock_time(self.details.millis))))
            .child(self.pens(context))
            .child(el("div.moves").children(moves).child(self.pan_button(context)))
    }

    fn pens(&self, context: &Context) -> Node {
        let pens = self.board.game().pens().into_iter().zip([false, true]).map(|(pen, noting)| {
            let pen = labelled_button(Icon(pen.icon), context.say(&pen.name)).attr("title", context.say(&pen.name));
            pen.pressed(self.board.hand.noting == noting).on_click(Message::Noting(noting))
        });
        el("div.choice.pens").group(context.say(&words::PEN)).children(pens)
    }

    fn undo_buttons(&self, context: &Context) -> [Node; 2] {
        let history = self.board.history();
        [
            icon_button(icons::UNDO, context.say(&UNDO)).on_click(Message::Undo).enabled(history.depth() > 0).repeats(),
            icon_button(icons::REDO, context.say(&REDO)).on_click(Message::Redo).enabled(history.can_redo()).repeats(),
        ]
    }

    fn pan_button(&self, context: &Context) -> Option<Node> {
        let pan = icon_button(HAND, context.say(&words::PAN)).on_click(Message::Panning(!self.is_panning()));
        let pan = pan.class("pan").pressed(self.is_panning()).enabled(!self.board.pane.viewport.is_fitted());
        context.system.touch.then_some(pan)
    }

    fn is_marked(&self) -> bool {
        let history = self.board.history();
        history.marks().0.iter().any(|&mark| mark != BLANK) || !history.trials().is_empty()
    }

    /// The parts of a board in another page.
    pub fn guest_view(&self, controls: &Controls, context: &Context) -> Parts<Message> {
        let restart = icon_button(icons::RESTART, context.say(&words::RESTART)).on_click(Message::Make(Move::Restart));
        let moves = el("div.moves")
            .children(self.undo_buttons(context).into_iter().filter(|_| controls.has("undo")))
            .child(controls.has("pencil").then(|| pencil_button(context)))
            .child(controls.has("restart").then(|| restart.enabled(self.is_marked())))
            .child(self.pan_button(context).filter(|_| controls.has("zoom") && !self.board.pane.viewport.is_fitted()));
        let hint = labelled_button(icons::HINT, context.say(&crate::words::HINT)).class("primary").repeats();
        let stepper = el("div.row")
            .child(hint.enabled(!self.board.is_won()).on_click(Message::Hint))
            .child(self.help.stepper(context).map(|stepper| stepper.map(Message::Help)));
        let help = self.help.card(self.puzzle(), context).map(|card| card.map(Message::Help));
        Parts {
            status: self.status(context),
            stepper: controls.has("hint").then_some(stepper),
            panel: el("div.play").child(help).child(self.trial(context)),
            tools: el("div.play-tools").child(controls.has("pens").then(|| self.pens(context))).child(moves),
            side: None,
            instructions: self.spoken_keys(&|key| is_offered(key, controls), context),
        }
    }

    fn panel(&self, context: &Context) -> Node {
        let (history, won) = (self.board.history(), self.board.is_won());
        let restart =
            labelled_button(icons::RESTART, context.say(&words::RESTART)).class("quiet").enabled(self.is_marked());
        let review = labelled_button(icons::TICK, context.say(&words::STILL_RIGHT));
        let actions = el("div.row.actions")
            .child(review.on_click(Message::Help(help::Message::Review)))
            .child(button(context.say(&words::FILL_IN)).on_click(Message::Help(help::Message::FillIn)))
            .child(restart.on_click(Message::Make(Move::Restart)));
        let kind = self.puzzle().kind();
        let shelf = [
            (RECENT, &recent::TITLE, Outcome::ShowRecent),
            (icons::COURSE, &course::TITLE, Outcome::ShowCourse(kind)),
            (icons::BOOK, &book::TITLE, Outcome::Bind(Vec::new())),
            (MANUAL, &manual::TITLE, Outcome::ShowManual),
        ];
        let shelf = shelf.map(|(icon, name, outcome)| {
            labelled_button(icon, context.say(name)).class("quiet").on_click(Message::Ask(outcome))
        });
        let help = self.help.card(self.puzzle(), context).filter(|_| !won).map(|card| card.map(Message::Help));
        let about = self.help.rule().filter(|_| !won).map(|rule| {
            let about = button(context.fill(AboutRule { rule: rule.title() })).class("link about");
            about.on_click(Message::Ask(Outcome::Learn(kind, rule, false)))
        });
        el("div.play")
            .class_if("untouched", history.is_empty())
            .child(help)
            .child(about)
            .child(self.trial(context))
            .child(lesson::card(self.puzzle(), won, context).map(|card| card.map(Message::Ask)))
            .child(actions)
            .child(self.rules(context))
            .child(self.controls(context))
            .child(el("div.shelf").children(shelf))
    }

    fn trial(&self, context: &Context) -> Option<Node> {
        let title = match self.board.history().trials().len() {
            0 => return None,
            1 => context.fill(words::TRIAL),
            depth => context.fill(words::NestedTrial { depth }),
        };
        let ends = [(words::ACCEPT, Move::Accept), (words::DISCARD, Move::Discard)];
        let ends = ends.map(|(name, made)| button(context.say(&name)).on_click(Message::Make(made)));
        Some(el("div.card.row.trial").child(el("span").text(title)).children(ends))
    }
}

fn pencil_button(context: &Context) -> Node {
    icon_button(icons::PENCIL, context.say(&words::TRY)).on_click(Message::Make(Move::Try))
}
