//! Hashi as it is played by hand.

mod drawing;
mod gestures;
mod guide;
mod keys;
mod marking;
mod speech;

pub struct Hashi;
