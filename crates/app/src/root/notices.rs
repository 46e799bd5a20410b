//! The bars above the board: alerts, and the notice of a new version. The page never reloads by itself.

use super::event::Command;
use crate::context::Context;
use crate::ui::{Node, button, el, icon, icon_button, icons};
use crate::words::{DISMISS, update as words};

pub fn alerts(context: &Context) -> Option<Node<Command>> {
    context.alerts.messages().next()?;
    let lines = context.alerts.messages().map(|message| el("p").text(message.text(context.language())));
    let dismiss = icon_button(icons::CLOSE, context.say(&DISMISS)).on_click(Command::DismissAlerts);
    Some(
        el("div.alerts")
            .child(icon(icons::WARNING))
            .child(el("div").attr("role", "alert").children(lines))
            .child(dismiss),
    )
}

/// It stands in the panel, since a bar would move the board under her first move.
pub fn advice(context: &Context) -> Node<Command> {
    let dismiss = icon_button(icons::CLOSE, context.say(&DISMISS)).on_click(Command::DismissAdvice);
    el("div.card.advice").child(el("p.note").text(context.say(&crate::words::INSTALL))).child(dismiss)
}

pub fn update_text(context: &Context) -> &'static str {
    context.say(if context.has_unsaved() { &words::READY_LATER } else { &words::READY })
}

pub fn update(context: &Context) -> Node<Command> {
    // A reload would lose a game that could not be saved.
    let reload = (!context.has_unsaved()).then(|| button(context.say(&words::RELOAD)).on_click(Command::Reload));
    let dismiss = icon_button(icons::CLOSE, context.say(&DISMISS)).on_click(Command::DismissUpdate);
    el("div.update").child(el("p").text(update_text(context))).child(reload).child(dismiss)
}
