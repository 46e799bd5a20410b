//! Turning what happens on the view's controls into the app's events.

use std::rc::Rc;

use shima_app::Event;
use shima_board::Key;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, KeyboardEvent};

use super::Shell;
use crate::browser::{JsResult, target};
use crate::presses::Presses;
use crate::{dom, pointers};

pub fn listen(shell: &Shell) -> JsResult {
    // It listens first, to hold back the second half of a double click from all that follows.
    let presses = Rc::new(Presses::default());
    for name in Presses::EVENTS {
        let presses = Rc::clone(&presses);
        shell.on(shell.root(), name, move |_, event| presses.filter(event.unchecked_ref()))?;
    }
    for name in ["click", "input", "change", "submit", "close", "pointerover", "pointerout"] {
        shell.on(shell.root(), name, move |shell, event| _ = control(shell, &event, name))?;
    }
    // A dialog's content covers it, so a press on the dialog itself is on the backdrop.
    shell.on(shell.root(), "mousedown", |_, event| {
        target(&event).and_then(|target| target.dyn_into().ok()).inspect(HtmlDialogElement::close);
    })?;
    pointers::listen(shell)
}

fn control(shell: &Shell, event: &web_sys::Event, name: &str) -> Option<bool> {
    let target = target(event)?;
    if name == "submit" {
        event.prevent_default();
    }
    Some(shell.send(Event::Control(shell.message(&target, name, &dom::value(&target))?)))
}

impl Shell {
    /// Offers a key to the view's controls and then to the app, unless a form control has a use for it.
    pub fn key(&self, event: &KeyboardEvent) {
        let (name, Some(target)) = (event.key(), target(event)) else { return };
        if event.alt_key() || event.is_composing() {
            return;
        }
        if let Some(message) = name.starts_with("Arrow").then(|| self.message(&target, "arrow", &name)).flatten() {
            event.prevent_default();
            self.send(Event::Control(message));
            return;
        }
        let owners = match name.as_str() {
            " " | "Enter" => "input, textarea, select, button, summary, a",
            "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" | "Home" | "End" | "PageUp" | "PageDown" => {
                "input:not([type=checkbox]), textarea, select"
            }
            _ => "input:not([type=checkbox], [type=range]), textarea, select",
        };
        let name = if name.len() == 1 { name.to_ascii_lowercase() } else { name };
        let key = Key { name, shift: event.shift_key(), command: event.ctrl_key() || event.meta_key() };
        if !target.matches(owners).unwrap_or(false) && self.send(Event::Key(key)) {
            event.prevent_default();
        }
    }
}
