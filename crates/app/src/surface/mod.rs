//! The canvases: what they show, and how pointers zoom, pan and reach the mode.

mod damage;
mod pointer;
mod viewport;

pub use damage::{damage, extent};
pub use pointer::{Phase, Pointer};
use shima_scene::{Point, Scene};
pub use viewport::Viewport;

use crate::ui::{Node, el, icon_button, icons};
use crate::{App, Key, words};

/// The zoom of one press of a button or key.
const ZOOM_STEP: f32 = 1.5;

/// A canvas of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    /// Beside the board, when the mode has something to put there.
    Side,
}

impl Surface {
    pub const ALL: [Self; 2] = [Self::Board, Self::Side];

    /// The canvas's `data-surface`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Side => "side",
        }
    }
}

/// A change of view by a drag, a pinch or the wheel, in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Steer {
    Pan(f32, f32),
    Zoom(f32, Point),
}

#[derive(Default)]
pub struct Canvas {
    viewport: Viewport,
    gesture: pointer::Gesture,
}

impl App {
    /// What to draw on a canvas.
    pub fn picture(&self, surface: Surface) -> Scene {
        self.mode().scene(self, surface, self.viewport(surface))
    }

    pub fn viewport(&self, surface: Surface) -> &Viewport {
        &self.canvases[surface as usize].viewport
    }

    pub(crate) fn viewport_mut(&mut self, surface: Surface) -> &mut Viewport {
        &mut self.canvases[surface as usize].viewport
    }

    pub(crate) fn frame_surfaces(&mut self) {
        for surface in Surface::ALL {
            let bounds = self.mode().bounds(self, surface);
            self.viewport_mut(surface).frame(bounds);
        }
    }

    pub(crate) fn wheel(&mut self, surface: Surface, at: Point, down: f32) {
        let factor = 1.0 + down.abs().min(150.0) / 500.0;
        self.steer(surface, Steer::Zoom(if down < 0.0 { factor } else { 1.0 / factor }, at));
    }

    fn steer(&mut self, surface: Surface, steer: Steer) {
        match steer {
            _ if self.mode().steer(self, surface, steer) => {}
            Steer::Pan(right, down) => self.viewport_mut(surface).pan(right, down),
            Steer::Zoom(factor, at) => self.viewport_mut(surface).zoom(factor, at),
        }
    }

    pub(crate) fn zoom_key(&mut self, key: &Key) -> bool {
        let viewport = self.viewport_mut(Surface::Board);
        match key.name.as_str() {
            _ if key.command => return false,
            "+" | "=" => viewport.zoom_on_centre(ZOOM_STEP),
            "-" => viewport.zoom_on_centre(1.0 / ZOOM_STEP),
            "f" => viewport.fit(),
            _ => return false,
        }
        true
    }
}

pub fn zoom_buttons(app: &App, surface: Surface) -> Node {
    let zoomed = !app.viewport(surface).is_fitted();
    let zoom = |icon, name, factor| {
        icon_button(icon, app.say(name)).on_click(move |app| app.viewport_mut(surface).zoom_on_centre(factor))
    };
    let fit = icon_button(icons::FIT, app.say(&words::FIT)).on_click(move |app| app.viewport_mut(surface).fit());
    el("div.zoom")
        .class_if("zoomed", zoomed)
        .child(zoom(icons::ZOOM_OUT, &words::ZOOM_OUT, 1.0 / ZOOM_STEP).class("zoom-out").enabled(zoomed))
        .child(zoom(icons::ZOOM_IN, &words::ZOOM_IN, ZOOM_STEP).class("zoom-in"))
        .child(fit.class("zoom-fit").enabled(zoomed))
}
