//! A canvas that shows a board: it zooms and pans by itself, and passes on the pointers that mean more.

mod contacts;
mod viewport;

pub use contacts::{Contacts, Gesture, Phase};
use shima_core::{Cell, Puzzle};
use shima_scene::{Board, Point, Rect, Scene};
pub use viewport::Viewport;

use crate::{Button, Contact, Input, Key};

/// The zoom of one press of a button or key.
const ZOOM_STEP: f32 = 1.5;
/// With fewer pixels than this to a cell a finger cannot aim, so a tap zooms in instead.
const FINGER_MINIMUM: f32 = 15.0;
/// With fewer than this a double tap does.
const FINGER_TIGHT: f32 = 28.0;
/// The size of a cell after either.
const FINGER_COMFORT: f32 = 36.0;
/// For this many milliseconds after that a tap is taken for the end of a double tap, and does nothing.
const AFTER_ZOOM: f64 = 450.0;

/// A pointer over a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    /// In cells. It may be far outside the board.
    pub at: Point,
    /// The part of the board that shows. Nothing outside it may be marked.
    pub window: Rect,
    /// Whether it is the right button.
    pub secondary: bool,
    pub touch: bool,
    /// Whether it ends a double tap on cells so small that a zoom is likely meant; see [`Pane::zoom_for_finger`].
    pub asks_for_zoom: bool,
}

impl Pointer {
    /// The cell under the pointer.
    pub fn cell(&self, puzzle: &Puzzle) -> Option<Cell> {
        let cell = Cell::new(self.at.y as usize, self.at.x as usize);
        let is_seen = self.at.x >= 0.0 && self.at.y >= 0.0 && self.window.contains(self.at);
        (is_seen && puzzle.index(cell).is_some()).then_some(cell)
    }
}

/// What a zoom button or key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

#[derive(Default)]
pub struct Pane {
    pub viewport: Viewport,
    contacts: Contacts,
    /// When a tap last zoomed in.
    zoomed_at: Option<f64>,
}

impl Pane {
    /// A pane that shows all of a puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut pane = Self::default();
        pane.viewport.frame(Board::bounds(puzzle));
        pane
    }

    /// Takes in one input, and returns what is left for the board. `claims` says whether a press begins a drag.
    pub fn take(&mut self, input: Input, now: f64, claims: &dyn Fn(Pointer) -> bool) -> Vec<Pointer> {
        if let Input::Resize(width, height) = input {
            self.viewport.resize(width, height);
        }
        let viewport = self.viewport;
        let is_too_small = |contact: Contact| contact.touch && viewport.scale() < FINGER_MINIMUM;
        let has_zoomed = self.zoomed_at.is_some_and(|time| now - time <= AFTER_ZOOM);
        let pointer = |phase, contact: Contact, is_double| Pointer {
            phase,
            at: viewport.to_picture(contact.at),
            window: viewport.window(),
            secondary: contact.button == Button::Secondary,
            touch: contact.touch,
            asks_for_zoom: is_double && viewport.scale() < FINGER_TIGHT,
        };
        let claims = |contact| !is_too_small(contact) && !has_zoomed && claims(pointer(Phase::Down, contact, false));
        let mut pointers = Vec::new();
        for gesture in self.contacts.sort(input, now, &claims) {
            match gesture {
                Gesture::Pan(right, down) => self.viewport.pan(right, down),
                Gesture::Zoom(factor, at) => self.viewport.zoom(factor, at),
                Gesture::Point(Phase::Tap, contact, _) if is_too_small(contact) => {
                    self.zoom_for_finger(viewport.to_picture(contact.at), now);
                }
                Gesture::Point(Phase::Tap, ..) if has_zoomed => {}
                Gesture::Point(phase, contact, is_double) => pointers.push(pointer(phase, contact, is_double)),
            }
        }
        pointers
    }

    /// As [`take`](Self::take), for a board that cannot be marked. Returns a tap, if there was one.
    pub fn browse(&mut self, input: Input, now: f64) -> Option<Pointer> {
        let tap = self.take(input, now, &|_| false).pop().filter(|pointer| pointer.phase == Phase::Tap)?;
        if tap.asks_for_zoom {
            self.zoom_for_finger(tap.at, now);
        }
        (!tap.asks_for_zoom).then_some(tap)
    }

    /// Zooms in on a point of the board until a finger can mark its cells with ease.
    pub fn zoom_for_finger(&mut self, at: Point, now: f64) {
        self.viewport.zoom(FINGER_COMFORT / self.viewport.scale(), self.viewport.to_pixel(at));
        self.zoomed_at = Some(now);
    }

    /// Whether a tap or a drag is under way.
    pub fn is_pressed(&self) -> bool {
        self.contacts.is_pressed()
    }

    /// Ends any drag without a word to the board, which must take back what it did.
    pub fn drop_drag(&mut self) {
        self.contacts.cancel();
    }

    pub fn zoom(&mut self, zoom: Zoom) {
        match zoom {
            Zoom::In => self.viewport.zoom_on_centre(ZOOM_STEP),
            Zoom::Out => self.viewport.zoom_on_centre(1.0 / ZOOM_STEP),
            Zoom::Fit => self.viewport.fit(),
        }
    }

    /// Returns whether the key was one that zooms.
    pub fn key(&mut self, key: &Key) -> bool {
        match key.name.as_str() {
            _ if key.command => return false,
            "+" | "=" => self.zoom(Zoom::In),
            "-" => self.zoom(Zoom::Out),
            "f" => self.zoom(Zoom::Fit),
            _ => return false,
        }
        true
    }

    /// Paints as much of a board as shows.
    pub fn paint(&self, board: Board<'_>) -> Scene {
        board.window(self.viewport.window(), self.viewport.scale()).scene()
    }
}
