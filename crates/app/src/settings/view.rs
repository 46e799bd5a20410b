//! The Settings dialog.

use shima_core::Language;

use super::{Switch, Theme, words};
use crate::App;
use crate::dialog::Dialog;
use crate::ui::{Node, button, checkbox, choice, el, field};

pub fn show(app: &mut App) {
    app.show_dialog(Dialog::new(&crate::words::SETTINGS, body));
}

fn body(app: &App) -> Node {
    let themes = [(Theme::System, &words::AUTOMATIC), (Theme::Light, &words::LIGHT), (Theme::Dark, &words::DARK)];
    let themes = themes.map(|(theme, name)| (theme, app.say(name)));
    let switches = [
        (Switch::Errors, &words::ERRORS),
        (Switch::Dim, &words::DIM),
        (Switch::Tint, &words::TINT),
        (Switch::Counts, &words::COUNTS),
        (Switch::Possible, &words::POSSIBLE),
        (Switch::Timer, &words::TIMER),
    ];
    let switches = switches.map(|(switch, name)| {
        checkbox(app.say(name), app.settings.is_on(switch), move |app, on| app.set_switch(switch, on))
    });
    let (theme, helps) = (app.say(&words::THEME), app.say(&words::HELPS));
    el("div.stack")
        .child(field(app.say(&words::LANGUAGE), languages(app)))
        .child(field(theme, choice(theme, themes, app.settings.theme, App::set_theme)))
        .child(field(helps, el("div").group(helps).children(switches)))
}

/// Each language is named in itself, so that it can be found from any other.
fn languages(app: &App) -> Node {
    let option = |language: Option<Language>, name| {
        button(name).pressed(app.settings.language == language).on_click(move |app| app.set_language(language))
    };
    let named = Language::ALL.iter().map(|&own| option(Some(own), words::OWN_NAME.text(own)).attr("lang", own.code()));
    el("div.choice").group(app.say(&words::LANGUAGE)).child(option(None, app.say(&words::AUTOMATIC))).children(named)
}
