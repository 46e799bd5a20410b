//! Turning the mouse, fingers and the wheel into input for the canvases.

use shima_app::{Event, Surface};
use shima_board::{Button, Contact, Input, Motion};
use shima_scene::Point;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use crate::browser::{JsResult, target};
use crate::shell::{Manners, Shell};

/// The pixels of a wheel that counts in lines.
const LINE: f64 = 32.0;

/// A guest's board that a finger draws on in every direction, as in `www/element/element.css`.
const HOLDS_FINGERS: &str = ".guest:not(.solved):has(.play-tools) #board:focus, .magnified #board:focus";

pub fn listen(shell: &Shell) -> JsResult {
    let root = shell.root();
    for (name, motion) in [
        ("pointerdown", Motion::Down),
        ("pointermove", Motion::Move),
        ("pointerup", Motion::Up),
        ("pointercancel", Motion::Gone),
        ("pointerleave", Motion::Gone),
    ] {
        shell.on(root, name, move |shell, event| pointer(shell, event.unchecked_ref(), motion))?;
    }
    shell.on(root, "wheel", |shell, event| _ = wheel(shell, event.unchecked_ref()))?;
    shell.on(root, "contextmenu", |_, event| _ = surface_of(target(&event)).map(|_| event.prevent_default()))?;
    // While any finger is on a canvas, the browser must not scroll or zoom. Left alone, a quick stroke also starts an
    // unseen fling in Chromium, and the next tap only stops that fling.
    shell.on(root, "touchmove", |shell, event| {
        // A guest's stylesheet says when.
        if shell.manners() == Manners::Guest && shell.find(HOLDS_FINGERS).is_none() {
            return;
        }
        let touches = event.unchecked_ref::<TouchEvent>().touches();
        let mut targets = (0..touches.length()).map(|index| touches.get(index)?.target()?.dyn_into().ok());
        if event.cancelable() && targets.any(|target| surface_of(target).is_some()) {
            event.prevent_default();
        }
    })
}

fn surface_of(element: Option<Element>) -> Option<Surface> {
    let name = element?.get_attribute("data-surface")?;
    Surface::ALL.into_iter().find(|surface| surface.name() == name)
}

fn point_on(canvas: &Element, event: &MouseEvent) -> Point {
    let corner = canvas.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top());
    Point::new(x as f32, y as f32)
}

/// Every canvas hears of every finger, since a pinch often has one just outside.
fn pointer(shell: &Shell, event: &PointerEvent, motion: Motion) {
    let (hit, touch) = (surface_of(target(event)), event.pointer_type() == "touch");
    let button = match event.button() {
        1 => Button::Middle,
        2 => Button::Secondary,
        _ if event.shift_key() => Button::Middle,
        _ if event.ctrl_key() => Button::Secondary,
        _ => Button::Primary,
    };
    for surface in Surface::ALL.into_iter().filter(|&surface| touch || hit == Some(surface)) {
        let Some(canvas) = shell.canvas(surface) else { continue };
        let (id, stray) = (event.pointer_id(), hit != Some(surface));
        if motion == Motion::Down && !stray {
            // With the capture, a drag that leaves the canvas still ends. It fails only for a pointer that has gone.
            let _ = canvas.set_pointer_capture(id);
        }
        let contact =
            Contact { id, motion, at: point_on(&canvas, event), button, touch, stray, alone: event.is_primary() };
        shell.send(Event::Input(surface, Input::Contact(contact)));
    }
}

fn wheel(shell: &Shell, event: &WheelEvent) -> Option<bool> {
    let (surface, at) = (surface_of(target(event))?, point_on(&target(event)?, event));
    (shell.manners() == Manners::Page || event.ctrl_key() || event.meta_key()).then_some(())?;
    event.prevent_default();
    // A pinch on a touchpad comes as small turns with Control held.
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL if event.ctrl_key() => 5.0,
        WheelEvent::DOM_DELTA_PIXEL => 1.0,
        _ => LINE,
    };
    Some(shell.send(Event::Input(surface, Input::Wheel(at, (event.delta_y() * unit) as f32))))
}
