//! The timing of a step's animation. Times are in steps: a plain step takes 1.

use shima_core::explain::Step;

use super::{Act, Walk};

/// The time in which premises come to glow.
const GLOW: f32 = 0.25;
/// The time in which a conclusion grows.
const GROW: f32 = 0.3;
/// The time for which the result then stays.
const HOLD: f32 = 0.45;
/// The time for one wave of a flood fill, and for all of them.
const WAVE: f32 = 0.14;
const FLOOD: f32 = 1.4;

/// From 0 to 1, starting briskly and landing softly.
pub fn ease(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

impl Walk {
    /// How long the beat that shows takes.
    pub fn duration(&self) -> f32 {
        let deduction = |step: &Step| Timing::end(step) + if step.is_contradiction() { 2.0 * HOLD } else { HOLD };
        match &self.beats[self.at].act {
            Act::Goal | Act::Case(..) | Act::Suppose(_) => 1.0,
            Act::Notice(step) | Act::Follow(step) => deduction(step),
            Act::Conclude => deduction(&self.step),
        }
    }
}

/// How far each stage of a deduction has come, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub glow: f32,
    pub flood: f32,
    pub grow: f32,
}

impl Timing {
    pub fn at(step: &Step, time: f32) -> Self {
        let flood = flood_time(step);
        Self {
            glow: ease(time / GLOW),
            flood: ((time - GLOW) / flood.max(f32::EPSILON)).clamp(0.0, 1.0),
            grow: ease((time - GLOW - flood) / GROW),
        }
    }

    /// When a deduction stops moving.
    pub fn end(step: &Step) -> f32 {
        GLOW + flood_time(step) + GROW
    }
}

fn flood_time(step: &Step) -> f32 {
    (WAVE * step.spread.len() as f32).min(FLOOD)
}
