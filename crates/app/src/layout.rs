//! The frame of the page: the top bar, the stage with the board, and the panel.

use shima_core::{Kind, Phrase};
use shima_scene::Palette;

use crate::mode::Tab;
use crate::play::Source;
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, canvas, el, icon_button, labelled_button};
use crate::{
    App, Effect, Surface, alerts, dialog, new, open, play, print, settings, share, solve, surface, watch, words,
};

/// What belongs on the document rather than in its body.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub language: &'static str,
    pub dark: bool,
}

impl App {
    /// The page's body.
    pub fn view(&self) -> Node {
        let main = el("main")
            .child(crate::update::view(self))
            .child(alerts::view(self))
            .child(el("div.workspace").child(stage(self)).child(panel(self)))
            .child(el("div.unseen").id("announcer").attr("aria-live", "polite").text(self.announcement.clone()));
        el("div.page").child(top_bar(self)).child(main).child(dialog::view(self)).child(print::view(self))
    }

    /// Scrolls the panel back to its status line.
    pub(crate) fn reveal_status(&mut self) {
        self.effects.push(Effect::Reveal("status"));
    }

    pub fn document(&self) -> Document {
        Document {
            title: format!("{} · Shima", board_name(self)),
            language: self.say(&crate::words::HTML_LANG),
            dark: *self.palette() == Palette::DARK,
        }
    }
}

fn board_name(app: &App) -> String {
    words::board_name(&app.mode().puzzle(app), app.language())
}

fn top_bar(app: &App) -> Node {
    let brand = el("h1.brand")
        .child(el("span.seal").attr("aria-hidden", "true").attr("lang", "ja").text("島"))
        .child(el("span.name").text("Shima"));
    let shown = app.mode().puzzle(app).kind();
    let games = [Kind::Hashi, Kind::Nurikabe].map(|kind| {
        button(app.say(words::game(kind))).pressed(kind == shown).on_click(move |app| {
            if kind != shown {
                app.open_game(Source::Latest(Some(kind)), None, true);
            }
        })
    });
    let item = |icon: Icon, name: &Phrase, action: fn(&mut App)| {
        labelled_button(icon, app.say(name)).class("quiet").attr("title", app.say(name)).on_click(action)
    };
    let menu = el("div.menu")
        .child(item(icons::NEW, &words::NEW, new::show))
        .child(item(icons::OPEN, &words::OPEN, open::show))
        .child(item(icons::SHARE, &words::SHARE, share::show))
        .child(icon_button(icons::SETTINGS, app.say(&words::SETTINGS)).on_click(settings::show));
    el("header.top-bar").child(brand).child(el("div.games").group(app.say(&words::GAME)).children(games)).child(menu)
}

fn stage(app: &App) -> Node {
    let mode = app.mode();
    let board = canvas(Surface::Board)
        .id("board")
        .attr("tabindex", "0")
        .attr("role", "application")
        .attr("aria-label", app.fill(words::Board { name: board_name(app) }))
        .attr("aria-describedby", "instructions");
    let side = mode.side(app).map(|side| el("div.side").child(side));
    let tools = el("div.tools").child(mode.tools(app)).child(surface::zoom_buttons(app, Surface::Board));
    el("div.stage")
        .child(el("div.surfaces").child(el("div.board").child(board)).child(side))
        .child(el("p").id("instructions").flag("hidden", true).text(mode.instructions(app)))
        .child(tools)
}

fn panel(app: &App) -> Node {
    let mode = app.mode();
    let handle = icon_button(icons::RAISE, app.say(&words::LARGER_PANEL))
        .class("sheet-handle")
        .pressed(app.sheet_raised)
        .on_click(|app| app.sheet_raised = !app.sheet_raised);
    let mut status = el("p.status").id("status").attr("role", "status").text(mode.status(app));
    if let Some(verdict) = app.solution.as_ref().and_then(solve::Solution::verdict) {
        status = status.attr("data-verdict", verdict.name());
    }
    let status = status.attr("aria-live", if mode.is_hushed(app) { "off" } else { "polite" });
    let body = el("div.panel-body")
        .id("panel")
        .attr("role", "tabpanel")
        .attr("tabindex", "0")
        .attr("aria-labelledby", tab_id(app.tab))
        .child(status)
        .child(el("div").key(tab_id(app.tab)).child(mode.panel(app)));
    el("div.panel")
        .class_if("raised", app.sheet_raised)
        .child(el("div.panel-head").child(tabs(app)).child(handle))
        .child(commands(app))
        .child(body)
}

fn tab_id(tab: Tab) -> &'static str {
    ["tab-play", "tab-watch", "tab-edit"][tab as usize]
}

fn tabs(app: &App) -> Node {
    let tabs = Tab::ALL.map(|tab| {
        button(app.say(tab.name()))
            .id(tab_id(tab))
            .attr("role", "tab")
            .attr("aria-controls", "panel")
            .attr("aria-selected", if tab == app.tab { "true" } else { "false" })
            .on_click(move |app| {
                app.close_solution();
                app.switch_to(tab);
            })
            .on("arrow", move |app, key| {
                let step = if matches!(key, "ArrowRight" | "ArrowDown") { 1 } else { Tab::ALL.len() - 1 };
                app.effects.push(Effect::Focus(tab_id(Tab::ALL[(tab as usize + step) % Tab::ALL.len()])));
            })
    });
    el("div.tabs").attr("role", "tablist").attr("aria-label", app.say(&words::MODE)).children(tabs)
}

/// The three kinds of help, in reach in every mode.
fn commands(app: &App) -> Node {
    let watching = app.tab == Tab::Watch;
    el("div.commands")
        .child(labelled_button(icons::HINT, app.say(&words::HINT)).class_if("primary", !watching).on_click(play::hint))
        .child(labelled_button(icons::STEP, app.say(&words::STEP)).class_if("primary", watching).on_click(watch::step))
        .child(labelled_button(icons::SOLVE, app.say(&words::SOLVE)).on_click(solve::solve))
}
