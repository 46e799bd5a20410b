//! Sorting raw contacts into the mode's drags, and the viewport's pans and pinches.
//!
//! A second finger cancels the mode's drag, and no finger reaches the mode again until all have lifted. So zooming
//! and panning never leave a mark.

use shima_core::{Cell, Puzzle};
use shima_scene::Point;

use super::Steer;
use crate::{App, Button, Contact, Motion, Surface};

/// How far a pointer may wander, in pixels, and still tap.
const TAP_SLOP: f32 = 8.0;
/// With fewer pixels than this to a cell a finger cannot aim, so a tap on the board zooms in instead.
const FINGER_MINIMUM: f32 = 15.0;
/// The size of a cell after that zoom.
const FINGER_COMFORT: f32 = 34.0;

/// A pointer as the mode sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    /// In the picture's units. It may be far outside the picture.
    pub at: Point,
    /// Whether it is the right button.
    pub secondary: bool,
    pub touch: bool,
}

impl Pointer {
    /// The cell under the pointer.
    pub fn cell(&self, puzzle: &Puzzle) -> Option<Cell> {
        let cell = Cell::new(self.at.y as usize, self.at.x as usize);
        (self.at.x >= 0.0 && self.at.y >= 0.0 && puzzle.index(cell).is_some()).then_some(cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A press. If the mode takes it, `Drag`s follow and then one `Up` or `Cancel`.
    Down,
    Drag,
    Up,
    /// The drag turned out to be something else: take back whatever it did.
    Cancel,
    /// A press that the mode did not take has ended without moving.
    Tap,
    /// A mouse moves with no button held.
    Hover,
    /// The mouse has left the canvas.
    Leave,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Owner {
    Mode,
    /// A tap at this pixel so far, and a pan if it moves.
    Undecided(Point),
    #[default]
    Viewport,
}

/// The pointers that are down on a canvas, and who has them.
#[derive(Default)]
pub struct Gesture {
    contacts: Vec<Contact>,
    owner: Owner,
}

impl App {
    pub(crate) fn contact(&mut self, surface: Surface, contact: Contact) {
        let known = self.gesture(surface).contacts.iter().position(|other| other.id == contact.id);
        match (contact.motion, known) {
            (Motion::Down, None) => self.touch_down(surface, contact),
            (Motion::Down, Some(index)) => {
                // Its release was never reported.
                self.lift(surface, index, Contact { motion: Motion::Gone, ..contact });
                self.touch_down(surface, contact);
            }
            (Motion::Move, Some(index)) => self.slide(surface, index, contact.at),
            (Motion::Up | Motion::Gone, Some(index)) => self.lift(surface, index, contact),
            (Motion::Move, None) if !contact.touch => _ = self.tell_mode(surface, Phase::Hover, contact),
            (Motion::Gone, None) => _ = self.tell_mode(surface, Phase::Leave, contact),
            (Motion::Move | Motion::Up, None) => {}
        }
    }

    /// Cancels any drag that the mode has.
    pub(crate) fn drop_gestures(&mut self) {
        Surface::ALL.into_iter().for_each(|surface| self.take_from_mode(surface));
    }

    fn gesture(&mut self, surface: Surface) -> &mut Gesture {
        &mut self.canvases[surface as usize].gesture
    }

    fn tell_mode(&mut self, surface: Surface, phase: Phase, contact: Contact) -> bool {
        let at = self.viewport(surface).to_picture(contact.at);
        let pointer = Pointer { phase, at, secondary: contact.button == Button::Secondary, touch: contact.touch };
        self.mode().pointer(self, surface, pointer)
    }

    fn take_from_mode(&mut self, surface: Surface) {
        let gesture = self.gesture(surface);
        if let (Owner::Mode, Some(&first)) = (std::mem::take(&mut gesture.owner), gesture.contacts.first()) {
            self.tell_mode(surface, Phase::Cancel, first);
        }
    }

    fn too_small_for(&self, surface: Surface, contact: Contact) -> bool {
        surface == Surface::Board && contact.touch && self.viewport(surface).scale() < FINGER_MINIMUM
    }

    fn touch_down(&mut self, surface: Surface, contact: Contact) {
        self.take_from_mode(surface);
        self.gesture(surface).contacts.push(contact);
        if self.gesture(surface).contacts.len() == 1 && contact.button != Button::Middle {
            let taken = !self.too_small_for(surface, contact) && self.tell_mode(surface, Phase::Down, contact);
            self.gesture(surface).owner = if taken { Owner::Mode } else { Owner::Undecided(contact.at) };
        }
    }

    fn slide(&mut self, surface: Surface, index: usize, to: Point) {
        let gesture = self.gesture(surface);
        let from = std::mem::replace(&mut gesture.contacts[index].at, to);
        let contact = gesture.contacts[index];
        let other = gesture.contacts.iter().find(|other| other.id != contact.id).map(|other| other.at);
        match (gesture.owner, other) {
            (Owner::Mode, _) => _ = self.tell_mode(surface, Phase::Drag, contact),
            (Owner::Undecided(start), _) if start.distance(to) <= TAP_SLOP => {}
            (Owner::Undecided(start), _) => {
                gesture.owner = Owner::Viewport;
                self.steer(surface, Steer::Pan(to.x - start.x, to.y - start.y));
            }
            (Owner::Viewport, None) => self.steer(surface, Steer::Pan(to.x - from.x, to.y - from.y)),
            (Owner::Viewport, Some(other)) => {
                let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                self.steer(surface, Steer::Zoom(factor, from.towards(other, 0.5)));
                self.steer(surface, Steer::Pan((to.x - from.x) / 2.0, (to.y - from.y) / 2.0));
            }
        }
    }

    fn lift(&mut self, surface: Surface, index: usize, end: Contact) {
        let gesture = self.gesture(surface);
        // The button is the one that went down: a release may name another.
        let contact = Contact { at: end.at, ..gesture.contacts.remove(index) };
        match (std::mem::take(&mut gesture.owner), end.motion) {
            (Owner::Mode, Motion::Up) => _ = self.tell_mode(surface, Phase::Up, contact),
            (Owner::Mode, _) => _ = self.tell_mode(surface, Phase::Cancel, contact),
            (Owner::Undecided(at), Motion::Up) if self.too_small_for(surface, contact) => {
                let viewport = self.viewport_mut(surface);
                viewport.zoom(FINGER_COMFORT / viewport.scale(), at);
            }
            (Owner::Undecided(at), Motion::Up) => _ = self.tell_mode(surface, Phase::Tap, Contact { at, ..contact }),
            _ => {}
        }
    }
}
