//! The Settings dialog, which also saves and restores backups.

use shima_core::Language;

use crate::context::{Context, Switch, Theme};
use crate::ui::{Node, button, checkbox, choice, el, field};
use crate::words::settings as words;
use crate::{Effect, Outgoing, Picker, backup};

#[derive(Clone)]
pub enum Message {
    Language(Option<Language>),
    Theme(Theme),
    Switch(Switch, bool),
    BackUp,
    Restore,
}

#[derive(Default)]
pub struct Preferences {
    /// Whether a file has been asked for, so that whatever comes is meant as a backup.
    pub awaits_file: bool,
    /// How many records the last backup added, or why it was refused.
    restored: Option<Result<usize, shima_core::Message>>,
}

impl Preferences {
    pub fn update(&mut self, message: Message, context: &mut Context) {
        *self = Self { awaits_file: matches!(message, Message::Restore), restored: None };
        match message {
            Message::Language(language) => context.set_language(language),
            Message::Theme(theme) => context.set_theme(theme),
            Message::Switch(switch, on) => context.set_switch(switch, on),
            Message::BackUp => {
                let name = format!("shima-backup-{}.json", crate::days::iso(context.today()));
                context.perform(Effect::Send(Outgoing::File {
                    name,
                    mime: "application/json",
                    text: backup::write(context),
                }));
            }
            Message::Restore => context.perform(Effect::Send(Outgoing::Pick(Picker::File))),
        }
    }

    /// The dialog, just after a backup has been merged in or refused.
    pub fn restoring(text: &str, context: &mut Context) -> Self {
        context.perform(Effect::Reveal("restored"));
        Self { awaits_file: false, restored: Some(backup::restore(text, context)) }
    }

    pub fn view(&self, context: &Context) -> Node<Message> {
        let buttons = [(words::BACK_UP, Message::BackUp), (words::RESTORE, Message::Restore)];
        let buttons = buttons.map(|(name, message)| button(context.say(&name)).on_click(message));
        let said = match &self.restored {
            None => el("p.note").text(context.say(&words::BACKUP_NOTE)),
            Some(Ok(count)) => {
                el("p").key("done").attr("role", "alert").text(context.fill(words::Restored { count: *count }))
            }
            Some(Err(cause)) => el("p.error").key("refused").attr("role", "alert").text(context.fill(cause.clone())),
        };
        let data = field(context.say(&words::DATA), el("div.row.repair").children(buttons)).child(said.id("restored"));
        // The shell hears of a chosen file by itself.
        choices(context).child(data).child(el("input").attr("type", "file").flag("hidden", true))
    }
}

fn choices(context: &Context) -> Node<Message> {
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
