//! Turning the browser's events into the app's.

use shima_app::{Button, Contact, Event, Key, Motion, Surface};
use shima_scene::Point;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use crate::browser::{Outcome, document, listen, target, window};
use crate::shell::{handler, send};
use crate::{dom, host, transfer};

/// The pixels of a wheel that counts in lines.
const LINE: f64 = 32.0;

pub fn listen_to(root: &Element) -> Outcome {
    for name in ["click", "input", "change", "submit", "close"] {
        listen(root, name, move |event| _ = control(&event, name))?;
    }
    for (name, motion) in [
        ("pointerdown", Motion::Down),
        ("pointermove", Motion::Move),
        ("pointerup", Motion::Up),
        ("pointercancel", Motion::Gone),
        ("pointerleave", Motion::Gone),
    ] {
        listen(root, name, move |event| _ = pointer(event.unchecked_ref(), motion))?;
    }
    listen(root, "wheel", |event| _ = wheel(event.unchecked_ref()))?;
    listen(root, "contextmenu", |event| _ = on_canvas(event.unchecked_ref()).map(|_| event.prevent_default()))?;
    transfer::listen_to_page()?;
    // Left alone, a quick stroke starts an unseen fling in Chromium, and the next tap only stops that fling.
    listen(root, "touchmove", |event| {
        if event.cancelable() && target(&event).is_some_and(|target| target.has_attribute("data-surface")) {
            event.prevent_default();
        }
    })?;
    let window = window();
    listen(&window, "keydown", |event| _ = event.dyn_ref().map(key))?;
    listen(&window, "popstate", |_| _ = send(address()))?;
    listen(&window, "resize", |_| _ = send(Event::Frame))?;
    // www/offline.js fires this.
    listen(&window, "updateready", |_| _ = send(Event::UpdateReady))?;
    listen(&window, "pagehide", |_| _ = send(Event::Visible(false)))?;
    for name in ["pageshow", "visibilitychange"] {
        listen(&window, name, |_| _ = send(Event::Visible(!document().hidden())))?;
    }
    let system = |_| _ = send(Event::System(host::system()));
    listen(&window, "languagechange", system)?;
    host::QUERIES.into_iter().filter_map(host::media).try_for_each(|list| listen(&list, "change", system))
}

pub fn address() -> Event {
    let hash = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    Event::Address { fragment: hash.strip_prefix('#').unwrap_or(&hash).to_owned(), state }
}

fn control(event: &web_sys::Event, name: &str) -> Option<bool> {
    let target = target(event)?;
    if name == "submit" {
        event.prevent_default();
    }
    Some(send(Event::Control(handler(&target, name)?, dom::value(&target))))
}

/// The canvas under a mouse event, and the point on it.
fn on_canvas(event: &MouseEvent) -> Option<(Element, Surface, Point)> {
    let canvas = target(event)?;
    let name = canvas.get_attribute("data-surface")?;
    let surface = Surface::ALL.into_iter().find(|surface| surface.name() == name)?;
    let corner = canvas.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top());
    Some((canvas, surface, Point::new(x as f32, y as f32)))
}

fn pointer(event: &PointerEvent, motion: Motion) -> Option<bool> {
    // A dialog's content covers it, so a press on the dialog itself is on the backdrop.
    if let (Motion::Down, Some(dialog)) = (motion, target(event)?.dyn_ref::<HtmlDialogElement>()) {
        dialog.close();
    }
    let (canvas, surface, at) = on_canvas(event)?;
    if motion == Motion::Down {
        // With the capture, a drag that leaves the canvas still ends. It fails only for a pointer that has gone.
        let _ = canvas.set_pointer_capture(event.pointer_id());
    }
    let button = match event.button() {
        1 => Button::Middle,
        2 => Button::Secondary,
        _ if event.shift_key() => Button::Middle,
        _ if event.ctrl_key() => Button::Secondary,
        _ => Button::Primary,
    };
    let touch = event.pointer_type() == "touch";
    Some(send(Event::Pointer(surface, Contact { id: event.pointer_id(), motion, at, button, touch })))
}

fn wheel(event: &WheelEvent) -> Option<bool> {
    let (_, surface, at) = on_canvas(event)?;
    event.prevent_default();
    // A pinch on a touchpad comes as small turns with Control held.
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL if event.ctrl_key() => 5.0,
        WheelEvent::DOM_DELTA_PIXEL => 1.0,
        _ => LINE,
    };
    Some(send(Event::Wheel(surface, at, (event.delta_y() * unit) as f32)))
}

fn key(event: &KeyboardEvent) {
    let (name, Some(target)) = (event.key(), target(event)) else { return };
    if let Some(handler) = handler(&target, "arrow").filter(|_| name.starts_with("Arrow") && !event.alt_key()) {
        event.prevent_default();
        send(Event::Control(handler, name));
        return;
    }
    let owners = match name.as_str() {
        " " | "Enter" => "input, textarea, select, button, summary, a",
        "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" | "Home" | "End" | "PageUp" | "PageDown" => {
            "input:not([type=checkbox]), textarea, select"
        }
        _ => "input:not([type=checkbox], [type=range]), textarea, select",
    };
    if event.alt_key() || event.is_composing() || target.matches(owners).unwrap_or(false) {
        return;
    }
    let name = if name.len() == 1 { name.to_ascii_lowercase() } else { name };
    if send(Event::Key(Key { name, shift: event.shift_key(), command: event.ctrl_key() || event.meta_key() })) {
        event.prevent_default();
    }
}
