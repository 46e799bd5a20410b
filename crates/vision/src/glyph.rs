//! What one cell or island holds, with the runners-up.

use shima_core::Clue;

use crate::network::{self, Answer};
use crate::numbers::mean;
use crate::patch::Patch;
use crate::point::Frame;
use crate::raster::Picture;

/// A patch with less contrast than this is blank.
pub const BLANK: f32 = 11.0;
/// Less likely readings are dropped.
const NEGLIGIBLE: f32 = 1e-5;
/// What is this likely to be a clue gets a closer look.
const WORTH_A_LOOK: f32 = 0.01;
/// The share of a patch that a clue fills in a closer look, and in a second one.
const CLOSE: [f32; 2] = [0.52, 0.6];
/// A clue that fills this much of the first patch can be read there too.
const LEGIBLE: f32 = 0.36;

#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// The cell, or the square around the island.
    pub frame: Frame,
    /// The probability that it is a clue.
    pub clue: f32,
    pub dot: f32,
    pub scribble: f32,
    /// If it is a clue, the probability of each.
    pub values: Vec<(Clue, f32)>,
    /// The difference between its ink and its paper.
    pub contrast: f32,
    /// The share of the frame that the clue fills.
    pub size: f32,
    /// For each number of quarter turns, the evidence that it is turned so far.
    pub turns: [f32; 4],
}

impl Glyph {
    /// The probability of a clue at any angle, from one look.
    pub fn glance(picture: &Picture, frame: &Frame) -> f32 {
        let patch = Patch::new(picture, frame);
        if patch.contrast < BLANK { 0.0 } else { network::ask(&patch).content[4] }
    }

    /// Adds the patches that the network sees to the count.
    pub fn read(picture: &Picture, frame: Frame, count: &mut usize) -> Self {
        let patch = Patch::new(picture, &frame);
        let blank = Self { frame, contrast: patch.contrast, ..Self::default() };
        if patch.contrast < BLANK {
            return blank;
        }
        let mut ask = |patch: &Patch| {
            *count += 1;
            network::ask(patch)
        };
        let first = ask(&patch);
        let [_, dot, scribble, _, clue] = first.content;
        if clue < WORTH_A_LOOK {
            return Self { dot, scribble, ..blank };
        }

        let (mut view, mut looks) = (frame, vec![first.clone()]);
        for (index, fill) in CLOSE.into_iter().enumerate() {
            let Answer { offset: [x, y], size, .. } = looks[index];
            let zoom = (size * view.size() / frame.size() / fill).clamp(0.25, 1.15);
            view = Frame { centre: view.at(x.clamp(-0.25, 0.25), y.clamp(-0.25, 0.25)), ..frame.scaled(zoom) };
            looks.push(ask(&Patch::new(picture, &view)));
        }
        // Out of its cell, a piece of a scribble can pass for a digit, so the first look counts as much as the others.
        let clue = (clue + mean(looks[1..].iter().map(|look| look.content[4]))) / 2.0;
        let looks = &looks[usize::from(first.size < LEGIBLE)..];
        let turns = [0, 1, 2, 3].map(|turn| clue * mean(looks.iter().map(|look| (look.turn[turn] + 0.01).ln())));
        let size = CLOSE[1] * view.size() / frame.size();
        Self { clue, dot, scribble, values: values(looks), size, turns, ..blank }
    }

    pub fn is_clue(&self) -> bool {
        self.clue > 0.5
    }

    /// The probability of its likeliest value.
    pub fn legibility(&self) -> f32 {
        self.values.iter().map(|value| value.1).fold(0.0, f32::max)
    }
}

/// Looks that disagree leave each value unsure.
fn values(looks: &[Answer]) -> Vec<(Clue, f32)> {
    let number = |n: usize| {
        let chance = |look: &Answer| look.units[n % 10] * look.tens[n / 10 % 10] * look.hundreds[n / 100];
        (Clue::Number(n as u16), mean(looks.iter().map(chance)))
    };
    // A `?` is rare, and fits any solution, so it has to be plain to see.
    let any = (Clue::Any, mean(looks.iter().map(|look| look.units[10])).powi(4));
    (1..1000).map(number).chain([any]).filter(|&(_, chance)| chance > NEGLIGIBLE).collect()
}
