//! Short ways to reach the browser.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Window};

pub type Outcome<T = ()> = Result<T, JsValue>;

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
pub fn listen(target: &EventTarget, name: &str, listener: impl Fn(Event) + 'static) -> Outcome {
    listen_boxed(target, name, Box::new(listener))
}

fn listen_boxed(target: &EventTarget, name: &str, listener: Box<dyn Fn(Event)>) -> Outcome {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    let listener = Closure::wrap(listener).into_js_value();
    target.add_event_listener_with_callback_and_add_event_listener_options(name, listener.unchecked_ref(), &options)
}

/// A JavaScript function that calls a Rust one.
pub fn callback(function: fn()) -> js_sys::Function {
    Closure::<dyn Fn()>::new(function).into_js_value().unchecked_into()
}
