//! Carrying out the effects that stay within the shell's element.

use js_sys::Uint8Array;
use shima_app::{Effect, Event, ReaderNews};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Running, Shell};
use crate::browser::after;
use crate::worker::Worker;

impl Running {
    /// Gives the effect back if it is for the shell's owner. The page goes on without one that the browser refuses.
    pub(super) fn perform(&mut self, shell: &Shell, effect: Effect) -> Option<Effect> {
        let find = |id| Some(shell.find(&format!("#{id}"))?.unchecked_into::<HtmlElement>());
        let shell = shell.clone();
        match effect {
            Effect::KeyUsed => {}
            Effect::Focus(id) => _ = find(id)?.focus(),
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
            Effect::Wake(alarm, millis) => _ = after(millis, move || _ = shell.send(Event::Wake(alarm))),
            Effect::StartWorker => {
                let hearer = shell.clone();
                let hear = move |message: Option<JsValue>| {
                    let bytes = message.and_then(|message| message.dyn_into::<Uint8Array>().ok());
                    hearer.send(bytes.map_or(Event::WorkerFailed, |bytes| Event::Worker(bytes.to_vec())));
                };
                self.worker = Worker::start("worker_loader.js", hear).ok();
                if self.worker.is_none() {
                    shell.send(Event::WorkerFailed);
                }
            }
            Effect::Post(message) => _ = self.worker.as_ref()?.post(&Uint8Array::from(&message[..])),
            Effect::Reader(task) => {
                if shell.reader().run(&shell, task).is_err() {
                    shell.send(Event::Reader(ReaderNews::Failed));
                }
            }
            Effect::History(_) | Effect::Send(_) | Effect::Reload => return Some(effect),
        }
        None
    }
}
