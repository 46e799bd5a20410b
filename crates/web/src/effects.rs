//! Carrying out the app's effects.

use shima_app::{Effect, Event};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::browser::{Outcome, callback, document, window};
use crate::shell::send;
use crate::transfer;
use crate::worker::Worker;

/// What effects need to keep between events.
pub struct Effects {
    worker: Option<Worker>,
    wake: js_sys::Function,
}

impl Effects {
    pub fn new() -> Self {
        Self { worker: None, wake: callback(|| _ = send(Event::Wake)) }
    }

    pub fn perform(&mut self, effect: Effect) -> Outcome {
        match effect {
            Effect::Address { fragment, state, push } => {
                let (history, state, address) = (window().history()?, state.into(), format!("#{fragment}"));
                if push {
                    history.push_state_with_url(&state, "", Some(&address))?;
                } else {
                    history.replace_state_with_url(&state, "", Some(&address))?;
                }
            }
            Effect::KeyUsed => {}
            Effect::Focus(id) => focus(id)?,
            Effect::Reveal(id) => {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                if let Some(element) = document().get_element_by_id(id) {
                    element.scroll_into_view_with_scroll_into_view_options(&options);
                }
            }
            Effect::Centre(id) => _ = centre(id),
            Effect::Wake(millis) => {
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&self.wake, millis as i32)?;
            }
            Effect::Send(outgoing) => transfer::perform(outgoing)?,
            Effect::Reload => window().location().reload()?,
            Effect::StartWorker => {
                self.worker = Worker::start().ok();
                if self.worker.is_none() {
                    send(Event::WorkerFailed);
                }
            }
            Effect::Post(message) => self.worker.iter().try_for_each(|worker| worker.post(&message))?,
        }
        Ok(())
    }
}

fn centre(id: &str) -> Option<()> {
    let element: HtmlElement = document().get_element_by_id(id)?.unchecked_into();
    let list = element.offset_parent()?;
    list.set_scroll_top(element.offset_top() - (list.client_height() - element.offset_height()) / 2);
    Some(())
}

pub fn focus(id: &str) -> Outcome {
    document().get_element_by_id(id).map_or(Ok(()), |element| element.unchecked_ref::<HtmlElement>().focus())
}
