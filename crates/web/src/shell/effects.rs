//! Carrying out the effects that stay within the shell's element.

use shima_app::{Effect, Event};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Manners, Running, Shell};
use crate::browser::after;

impl Running {
    /// Gives the effect back if it is for the shell's owner. The page goes on without one that the browser refuses.
    pub(super) fn perform(&mut self, shell: &Shell, effect: Effect) -> Option<Effect> {
        let find = |id| Some(shell.find(&format!("#{id}"))?.unchecked_into::<HtmlElement>());
        match effect {
            Effect::KeyUsed => {}
            Effect::Focus(id) => _ = find(id)?.focus(),
            // It would scroll the host's page.
            Effect::Reveal(_) if shell.manners() == Manners::Guest => {}
            Effect::Reveal(id) => {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                find(id)?.scroll_into_view_with_scroll_into_view_options(&options);
            }
            Effect::Centre(id) => {
                let element = find(id)?;
                let list = element.offset_parent()?;
                list.set_scroll_top(element.offset_top() - (list.client_height() - element.offset_height()) / 2);
            }
            Effect::Wake(alarm, millis) => {
                let send = shell.sender();
                _ = after(millis, move || send(Event::Wake(alarm)));
            }
            _ => return Some(effect),
        }
        None
    }
}
