//! Sorting raw contacts into taps, drags, pans and pinches, all in pixels.
//!
//! A second finger, wherever it lands, cancels a drag, and no finger taps or drags again until all have lifted. So
//! zooming and panning never leave a mark.

use shima_scene::Point;

use crate::{Button, Contact, Input, Motion};

/// How far a finger may roll, and a mouse or pen slip, and still tap.
const FINGER_SLOP: f32 = 10.0;
const POINTER_SLOP: f32 = 6.0;
/// A finger that comes down this soon after a tap, in milliseconds, and this near it, makes a double tap. It is less
/// than the smallest cell that a finger can mark, so quick taps on neighbouring cells are none.
const DOUBLE_TAP: f64 = 300.0;
const DOUBLE_TAP_REACH: f32 = 14.0;

/// What some input meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The flag is set at the end of a double tap.
    Point(Phase, Contact, bool),
    Pan(f32, f32),
    /// A zoom by a factor, about a point.
    Zoom(f32, Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A press that was claimed. `Drag`s follow, and then one `Up` or `Cancel`.
    Down,
    Drag,
    Up,
    /// The drag turned out to be something else: take back whatever it did.
    Cancel,
    /// A press that was not claimed has ended without moving.
    Tap,
    /// A mouse moves with no button held.
    Hover,
    /// The mouse has left the canvas.
    Leave,
}

/// A single pointer that is down, and is not panning.
#[derive(Clone, Copy)]
struct Press {
    start: Contact,
    claimed: bool,
    /// Whether it has left the slop around its start.
    moved: bool,
    follows_tap: bool,
}

/// The pointers that are down on a canvas. Those that are no [`Press`] pan and zoom.
#[derive(Default)]
pub struct Contacts {
    down: Vec<Contact>,
    press: Option<Press>,
    /// Where and when a finger last tapped.
    tapped: Option<(Point, f64)>,
}

impl Contacts {
    /// `claims` says whether a press begins a drag. If not, it taps or pans.
    pub fn sort(&mut self, input: Input, now: f64, claims: &dyn Fn(Contact) -> bool) -> Vec<Gesture> {
        let contact = match input {
            Input::Contact(contact) => contact,
            Input::Wheel(at, down) => {
                let factor = 1.0 + down.abs().min(150.0) / 500.0;
                return vec![Gesture::Zoom(if down < 0.0 { factor } else { 1.0 / factor }, at)];
            }
            Input::Resize(..) => return Vec::new(),
        };
        match (contact.motion, self.down.iter().position(|other| other.id == contact.id)) {
            (Motion::Down, _) => self.cancel().into_iter().chain(self.land(contact, now, claims)).collect(),
            (Motion::Move, Some(index)) => self.slide(index, contact.at),
            (Motion::Up | Motion::Gone, Some(index)) => Vec::from_iter(self.lift(index, contact, now)),
            (Motion::Move, None) if !contact.touch => vec![Gesture::Point(Phase::Hover, contact, false)],
            (Motion::Gone, None) if !contact.touch => vec![Gesture::Point(Phase::Leave, contact, false)],
            (_, None) => Vec::new(),
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Ends any press. Its pointer pans from now on.
    pub fn cancel(&mut self) -> Option<Gesture> {
        self.press.take().filter(|press| press.claimed).map(|press| Gesture::Point(Phase::Cancel, press.start, false))
    }

    fn land(&mut self, contact: Contact, now: f64, claims: &dyn Fn(Contact) -> bool) -> Option<Gesture> {
        // A browser may never report a release, and a pointer that stayed here would block every mark.
        self.down.retain(|other| other.id != contact.id && contact.touch && !contact.alone);
        self.down.push(contact);
        let is_near =
            |(at, time): (Point, f64)| now - time <= DOUBLE_TAP && at.distance(contact.at) <= DOUBLE_TAP_REACH;
        let follows_tap = self.tapped.take().is_some_and(is_near);
        if self.down.len() > 1 || contact.stray || contact.button == Button::Middle {
            return None;
        }
        let claimed = claims(contact);
        self.press = Some(Press { start: contact, claimed, moved: false, follows_tap });
        claimed.then_some(Gesture::Point(Phase::Down, contact, false))
    }

    fn slide(&mut self, index: usize, to: Point) -> Vec<Gesture> {
        let from = std::mem::replace(&mut self.down[index].at, to);
        let contact = self.down[index];
        let pan = |from: Point, share: f32| Gesture::Pan(share * (to.x - from.x), share * (to.y - from.y));
        if let Some(press) = &mut self.press {
            press.reach(to);
            return match *press {
                Press { moved: false, .. } => Vec::new(),
                Press { claimed: true, .. } => vec![Gesture::Point(Phase::Drag, contact, false)],
                Press { start, .. } => {
                    self.press = None;
                    vec![pan(start.at, 1.0)]
                }
            };
        }
        match self.down.iter().find(|other| other.id != contact.id) {
            _ if self.down.iter().all(|contact| contact.stray) => Vec::new(),
            None => vec![pan(from, 1.0)],
            Some(other) => {
                let factor = to.distance(other.at).max(1.0) / from.distance(other.at).max(1.0);
                vec![Gesture::Zoom(factor, from.towards(other.at, 0.5)), pan(from, 0.5)]
            }
        }
    }

    fn lift(&mut self, index: usize, end: Contact, now: f64) -> Option<Gesture> {
        self.down.remove(index);
        if end.motion == Motion::Gone {
            return self.cancel();
        }
        let mut press = self.press.take()?;
        press.reach(end.at);
        let Press { start, claimed, moved, follows_tap } = press;
        if moved {
            // The button is the one that went down: a release may name another.
            return claimed.then_some(Gesture::Point(Phase::Up, Contact { at: end.at, ..start }, false));
        }
        self.tapped = (start.touch && !follows_tap).then_some((start.at, now));
        Some(Gesture::Point(if claimed { Phase::Up } else { Phase::Tap }, start, follows_tap))
    }
}

impl Press {
    fn reach(&mut self, to: Point) {
        self.moved |= self.start.at.distance(to) > if self.start.touch { FINGER_SLOP } else { POINTER_SLOP };
    }
}
