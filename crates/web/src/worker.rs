//! The handle of a worker.

use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::browser::{JsResult, document};

/// A running worker. Dropping it ends the worker, and nothing more is heard from it.
pub struct Worker(web_sys::Worker);

impl Worker {
    /// Runs one of this build's scripts. `hear` gets each message, or nothing when the worker fails.
    pub fn start(script: &str, hear: impl Fn(Option<JsValue>) + 'static) -> JsResult<Self> {
        // The folder of this build is relative to the page, so any sub-path works.
        let build = document().query_selector("meta[name=build]")?.and_then(|meta| meta.get_attribute("content"));
        let worker = web_sys::Worker::new(&(build.unwrap_or_default() + script))?;
        let hear = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            // The page reports a failure itself, so it need not also count as uncaught.
            event.prevent_default();
            hear(event.dyn_ref().map(MessageEvent::data));
        })
        .into_js_value();
        worker.set_onmessage(Some(hear.unchecked_ref()));
        worker.set_onerror(Some(hear.unchecked_ref()));
        Ok(Self(worker))
    }

    pub fn post(&self, message: &JsValue) -> JsResult {
        self.0.post_message(message)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.set_onmessage(None);
        self.0.set_onerror(None);
        self.0.terminate();
    }
}
