//! The handle of the worker. Every message is a `Uint8Array`.

use js_sys::{Array, Uint8Array};
use shima_app::Event;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::browser::{JsResult, document};
use crate::shell::Shell;

/// A running worker. Dropping it ends the worker, and nothing more is heard from it.
pub struct Worker(web_sys::Worker);

impl Worker {
    pub fn start(shell: Shell) -> JsResult<Self> {
        // The folder of this build is relative to the page, so any sub-path works.
        let build = document().query_selector("meta[name=build]")?.and_then(|meta| meta.get_attribute("content"));
        let worker = web_sys::Worker::new(&(build.unwrap_or_default() + "worker_loader.js"))?;
        let hear = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            let bytes = event.dyn_ref().and_then(|message: &MessageEvent| message.data().dyn_into::<Uint8Array>().ok());
            // The page reports a failure itself, so it need not also count as uncaught.
            event.prevent_default();
            shell.send(bytes.map_or(Event::WorkerFailed, |bytes| Event::Worker(bytes.to_vec())));
        })
        .into_js_value();
        worker.set_onmessage(Some(hear.unchecked_ref()));
        worker.set_onerror(Some(hear.unchecked_ref()));
        Ok(Self(worker))
    }

    pub fn post(&self, message: &[u8]) -> JsResult {
        let bytes = Uint8Array::from(message);
        self.0.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.set_onmessage(None);
        self.0.set_onerror(None);
        self.0.terminate();
    }
}
