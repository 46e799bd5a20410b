//! The Settings dialog.

use shima_core::Language;

use crate::context::{Context, Switch, Theme};
use crate::ui::{Node, button, checkbox, choice, el, field};
use crate::words::settings as words;

#[derive(Clone)]
pub enum Message {
    Language(Option<Language>),
    Theme(Theme),
    Switch(Switch, bool),
}

pub fn update(message: Message, context: &mut Context) {
    match message {
        Message::Language(language) => context.set_language(language),
        Message::Theme(theme) => context.set_theme(theme),
        Message::Switch(switch, on) => context.set_switch(switch, on),
    }
}

pub fn view(context: &Context) -> Node<Message> {
    let themes = [(Theme::System, &words::AUTOMATIC), (Theme::Light, &words::LIGHT), (Theme::Dark, &words::DARK)];
    let themes = themes.map(|(theme, name)| (theme, context.say(name)));
    let switches = [
        (Switch::Errors, &words::ERRORS),
        (Switch::Dim, &words::DIM),
        (Switch::Tint, &words::TINT),
        (Switch::Counts, &words::COUNTS),
        (Switch::Possible, &words::POSSIBLE),
        (Switch::Timer, &words::TIMER),
    ];
    let switches = switches.map(|(switch, name)| {
        checkbox(context.say(name), context.settings().is_on(switch), move |on| Message::Switch(switch, on))
    });
    let (theme, helps) = (context.say(&words::THEME), context.say(&words::HELPS));
    el("div.stack")
        .child(field(context.say(&words::LANGUAGE), languages(context)))
        .child(field(theme, choice(theme, themes, context.settings().theme, Message::Theme)))
        .child(field(helps, el("div").group(helps).children(switches)))
}

/// Each language is named in itself, so that it can be found from any other.
fn languages(context: &Context) -> Node<Message> {
    let option = |language, name| {
        button(name).pressed(context.settings().language == language).on_click(Message::Language(language))
    };
    let named = Language::ALL.iter().map(|&own| option(Some(own), words::OWN_NAME.text(own)).attr("lang", own.code()));
    el("div.choice")
        .group(context.say(&words::LANGUAGE))
        .child(option(None, context.say(&words::AUTOMATIC)))
        .children(named)
}
