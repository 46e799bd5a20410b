//! Short ways to reach the browser.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Window};

pub type JsResult<T = ()> = Result<T, JsValue>;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The element that an event happened on.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Listens for as long as the target lives. It captures, so it also hears events that do not bubble.
pub fn listen(target: &EventTarget, name: &str, listener: impl Fn(Event) + 'static) -> JsResult {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    target.add_event_listener_with_callback_and_add_event_listener_options(name, listener.unchecked_ref(), &options)
}

/// Does something after some milliseconds.
pub fn after(millis: u32, action: impl FnOnce() + 'static) -> JsResult {
    let action = Closure::once_into_js(action);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(action.unchecked_ref(), millis as i32).map(drop)
}
