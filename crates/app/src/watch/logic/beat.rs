//! The parts of a step's animation, and their timing. Times are in steps: a plain step takes 1.

use shima_core::explain::Step;

use crate::watch::film::ease;

/// The time in which premises come to glow.
const GLOW: f32 = 0.25;
/// The time in which a conclusion grows.
const GROW: f32 = 0.3;
/// The time for which the result then stays.
const HOLD: f32 = 0.45;
/// The time for one wave of a flood fill, and for all of them.
const WAVE: f32 = 0.14;
const FLOOD: f32 = 1.4;

/// One part of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// One of the shapes or placements that the step considers.
    Shape(usize),
    /// A branch's supposition.
    Suppose(usize),
    /// A step of a branch's chain.
    Follow(usize, usize),
    /// A branch is rubbed out.
    TakeBack(usize),
    /// The step itself. It always comes last.
    Conclude,
}

impl Beat {
    pub fn all(step: &Step) -> Vec<Self> {
        let mut beats: Vec<Self> =
            (0..step.shapes.len()).filter(|_| step.branches.is_empty()).map(Self::Shape).collect();
        for (index, branch) in step.branches.iter().enumerate() {
            beats.push(Self::Suppose(index));
            beats.extend((0..branch.chain.len()).map(|link| Self::Follow(index, link)));
            beats.push(Self::TakeBack(index));
        }
        beats.push(Self::Conclude);
        beats
    }

    pub fn duration(self, step: &Step) -> f32 {
        let deduction = |step: &Step| Timing::end(step) + if step.is_contradiction() { 2.0 * HOLD } else { HOLD };
        match self {
            Self::Shape(_) => 0.7,
            Self::Suppose(_) => 1.0,
            Self::Follow(branch, link) => deduction(&step.branches[branch].chain[link]),
            Self::TakeBack(_) => 0.6,
            Self::Conclude => deduction(step),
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
