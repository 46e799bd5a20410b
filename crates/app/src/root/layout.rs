//! The frame of the page: the top bar, the stage with the board, and the panel.

use shima_core::Phrase;

use super::event::Command;
use super::stage::{self, Stage};
use super::{App, Front, Message, Program, Tab, coordinates, notices};
use crate::mode::Parts;
use crate::outcome::Outcome;
use crate::ui::icons::{self, Icon};
use crate::ui::{self, button, el, icon_button, labelled_button};
use crate::{Surface, profile, words};

type Node = ui::Node<Message>;

const TABS: [(Tab, &str, Phrase); 3] = [
    (Tab::Play, "tab-play", words::PLAY),
    (Tab::Watch, "tab-watch", words::WATCH),
    (Tab::Edit, "tab-edit", words::EDIT),
];

impl App {
    /// The page's body.
    pub(super) fn page(&self) -> Node {
        let context = &self.context;
        let Parts { status, stepper, panel, tools, side, instructions } = self.parts();
        let mut panel = self.panel(status, stepper, panel);
        let names_places = coordinates::link_names(&mut panel, false);
        let is_waiting = self.awaited_day.is_some() || self.held.as_ref().is_some_and(|held| !held.is_empty());
        let main = el("main")
            .child(is_waiting.then(|| el("div.busy.loading")))
            .child(self.update_ready.then(|| notices::update(context).map(Message::Page)))
            .child(notices::alerts(context).map(|alerts| alerts.map(Message::Page)))
            .child(self.welcome())
            .child(el("div.workspace").child(self.stage(tools, side, instructions, names_places)).child(panel))
            .child(stage::announcer(context));
        let dialog = self.dialog.as_ref().map(|dialog| dialog.view(context));
        el("div.page")
            .child(self.top_bar())
            .child(main)
            .child(dialog)
            .child(self.paper.clone().map(|paper| paper.map(Message::Outcome)))
    }

    pub(crate) fn parts(&self) -> Parts<Message> {
        match &self.front {
            Front::Play => self.game_parts(),
            _ => self.later_parts(),
        }
    }

    /// Play's own, with how the game went once it is won.
    fn game_parts(&self) -> Parts<Message> {
        let (context, board) = (&self.context, self.play.board());
        let parts = self.play.view(context).map(Message::Play);
        let finish =
            board.is_won().then(|| self.finish.view(board.puzzle(), &self.credit, context).map(Message::Finish));
        let status = self.finish.status(context).filter(|_| board.is_won()).unwrap_or(parts.status);
        let advice = self.advises_installing.then(|| notices::advice(context).map(Message::Page));
        Parts { status, panel: el("div.game").child(finish).child(advice).child(parts.panel), ..parts }
    }

    fn top_bar(&self) -> Node {
        let context = &self.context;
        let brand = el("h1.brand")
            .child(el("span.seal").attr("aria-hidden", "true").attr("lang", "ja").text("島"))
            .child(el("span.name").text("Shima"));
        let games = profile::KINDS.map(|kind| {
            let game = button(context.say(&words::game(kind))).pressed(kind == self.mode().puzzle().kind());
            game.on_click(Message::Page(Command::Game(kind)))
        });
        let item = |icon: Icon, name: &Phrase, message| {
            labelled_button(icon, context.say(name)).class("quiet").attr("title", context.say(name)).on_click(message)
        };
        let menu = el("div.menu")
            .child(item(icons::NEW, &words::NEW, Message::Outcome(Outcome::ShowNew)))
            .child(item(icons::OPEN, &words::OPEN, Message::Page(Command::ShowOpen)))
            .child(item(icons::SHARE, &words::SHARE, Message::Page(Command::ShowShare)))
            .child(
                icon_button(icons::SETTINGS, context.say(&words::SETTINGS))
                    .on_click(Message::Page(Command::ShowSettings)),
            );
        el("header.top-bar")
            .child(brand)
            .child(el("div.games").group(context.say(&words::GAME)).children(games))
            .child(menu)
    }

    fn stage(&self, tools: Node, side: Option<Node>, instructions: String, has_rulers: bool) -> Node {
        let copy = if let Front::Transcribe(copy) = &self.front { Some(copy) } else { None };
        let has_rulers = copy.map_or(has_rulers, |copy| copy.shows_board());
        let backdrop = copy.and_then(|copy| copy.backdrop()).map(|picture| picture.map(Message::Transcribe));
        let rulers =
            has_rulers.then(|| coordinates::rulers(self.mode().puzzle(), self.viewport(Surface::Board), self.lit));
        Stage { heading: self.caption(), backdrop, rulers, side, instructions, tools, has_zoom: true }
            .view(self.mode(), &self.context)
    }

    fn panel(&self, status: String, stepper: Option<Node>, content: Node) -> Node {
        let handle = icon_button(icons::RAISE, self.context.say(&words::LARGER_PANEL))
            .class("sheet-handle")
            .pressed(self.panel_raised)
            .on_click(Command::RaisePanel(!self.panel_raised));
        let is_racing = match &self.front {
            Front::Watch(watch) => watch.is_racing(),
            Front::Review(review) => review.is_running(),
            _ => false,
        };
        let status = stage::status(status, is_racing);
        let verdict = if let Front::Solve(solution) = &self.front { solution.verdict() } else { None };
        let status = verdict.into_iter().fold(status, |line, verdict| line.attr("data-verdict", verdict.name()));
        let (head, role, tab_id) = match &self.front {
            Front::Transcribe(copy) => (self.heading(&copy.title()), "region", "heading"),
            Front::Coach(coach) => (self.heading(&coach.title()), "region", "heading"),
            Front::Review(_) => (self.heading(&words::finish::REVIEW), "region", "heading"),
            _ => (self.tabs(), "tabpanel", TABS[self.tab() as usize].1),
        };
        let body = el("div.panel-body")
            .id("panel")
            .attr("role", role)
            .attr("tabindex", "0")
            .attr("aria-labelledby", tab_id)
            .child(status)
            .child(el("div").key(tab_id).child(content));
        el("div.panel")
            .class_if("raised", self.panel_raised)
            .child(el("div.panel-head").child(head).child(handle).map(Message::Page))
            .child(self.commands(stepper))
            .child(body)
    }

    fn tabs(&self) -> ui::Node<Command> {
        let tabs = TABS.map(|(tab, id, name)| {
            button(self.context.say(&name))
                .id(id)
                .attr("role", "tab")
                .attr("aria-controls", "panel")
                .attr("aria-selected", if tab == self.tab() { "true" } else { "false" })
                .on_click(Command::Tab(tab))
                .on("arrow", move |key| {
                    let step = if matches!(key, "ArrowRight" | "ArrowDown") { 1 } else { TABS.len() - 1 };
                    Command::Focus(TABS[(tab as usize + step) % TABS.len()].1)
                })
        });
        el("div.tabs").attr("role", "tablist").attr("aria-label", self.context.say(&words::MODE)).children(tabs)
    }

    /// What stands in the place of the tabs on a screen that is none of them.
    fn heading(&self, title: &Phrase) -> ui::Node<Command> {
        let close = icon_button(icons::CLOSE, self.context.say(&words::CLOSE)).on_click(Command::Tab(Tab::Play));
        el("div.heading").key("heading").child(el("h2").id("heading").text(self.context.say(title))).child(close)
    }

    /// The mode's main action. In Play, the two that give more away stand apart from it.
    fn commands(&self, stepper: Option<Node>) -> Option<Node> {
        if self.front.is_aside() {
            return Some(el("div.commands").key("copy").child(stepper));
        }
        let main = |icon, name, command| {
            let button = labelled_button(icon, self.context.say(name)).class("primary");
            el("div.commands").child(button.on_click(Message::Page(command)).repeats()).child(stepper)
        };
        let lesser = |name, command| button(self.context.say(name)).class("quiet").on_click(Message::Page(command));
        match self.tab() {
            Tab::Play => {
                let apart = [lesser(&words::STEP, Command::Step), lesser(&words::SOLVE, Command::Solve)];
                Some(main(icons::HINT, &words::HINT, Command::Hint).child(el("div.apart").children(apart)))
            }
            Tab::Watch => Some(main(icons::STEP, &words::STEP, Command::Step)),
            Tab::Edit => None,
        }
    }
}
