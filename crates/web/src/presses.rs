//! A double click does one thing.
//!
//! Its first half may put anything under the pointer: another button, the next row of a list, a dialog's backdrop, the
//! board. So its second half is held back, unless both land on things that are made to be pressed again and again.

use std::cell::{Cell, RefCell};

use shima_scene::Point;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::browser::target;

/// A press this soon after a click, in milliseconds, and this near it, in pixels, is the second half. A mouse also
/// counts its own clicks, by its user's setting, and on one control that is enough; but it tells only after
/// `pointerdown`, when a board has already begun its mark.
const SOON: f64 = 400.0;
const NEAR_MOUSE: f32 = 6.0;
const NEAR_FINGER: f32 = 24.0;

const CONTROLS: &str = "button, a, summary, label, input, select, textarea, canvas, dialog";
const REPEATERS: &str = "[data-repeats], input:not([type=checkbox], [type=file]), select, textarea, canvas";

#[derive(Clone)]
struct Click {
    at: Point,
    time: f64,
    control: Option<Element>,
    /// Whether what it hit may be pressed again at once.
    repeats: bool,
}

#[derive(Default)]
pub struct Presses {
    /// The last click that was let through.
    last: RefCell<Option<Click>>,
    /// Whether the press in hand is held back.
    held: Cell<bool>,
}

impl Presses {
    pub const EVENTS: [&str; 3] = ["pointerdown", "mousedown", "click"];

    pub fn filter(&self, event: &MouseEvent) {
        let this = click(event);
        let last = self.last.borrow().clone().filter(|last| !(last.repeats && this.repeats));
        match event.type_().as_str() {
            "pointerdown" => {
                let touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
                let reach = if touch { NEAR_FINGER } else { NEAR_MOUSE };
                let follows = |last: Click| this.time - last.time < SOON && last.at.distance(this.at) <= reach;
                self.held.set(last.filter(|last| touch || last.control != this.control).is_some_and(follows));
            }
            "mousedown" => self.held.set(self.held.get() || (last.is_some() && event.detail() == 2)),
            // A click by a key, by assistive technology or by a label on behalf of its input.
            _ if event.detail() == 0 => return,
            _ if !self.held.get() => *self.last.borrow_mut() = Some(this),
            _ => {}
        }
        if self.held.get() {
            event.stop_immediate_propagation();
            event.prevent_default();
        }
    }
}

fn click(event: &MouseEvent) -> Click {
    let target = target(event);
    let control = target.as_ref().and_then(|target| target.closest(CONTROLS).ok()?);
    // Plain words can be selected by a double click, in a dialog too.
    let control = control.filter(|control| control.tag_name() != "DIALOG" || Some(control) == target.as_ref());
    let repeats = control.as_ref().is_none_or(|control| control.matches(REPEATERS).unwrap_or(false));
    Click {
        at: Point::new(event.client_x() as f32, event.client_y() as f32),
        time: event.time_stamp(),
        control,
        repeats,
    }
}
