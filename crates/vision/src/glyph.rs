//! What one cell or island holds, with the runners-up.

use std::collections::BTreeMap;

use shima_core::Clue;

use crate::grid::Node;
use crate::network::{self, Answer};
use crate::numbers::{mean, ratio};
use crate::patch::Patch;
use crate::point::Frame;
use crate::raster::Picture;

/// A patch with less contrast than this is blank.
const BLANK: f32 = 11.0;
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
    size: f32,
    /// For each number of quarter turns, the evidence that it is turned so far.
    turns: [f32; 4],
}

impl Glyph {
    /// The probability of a clue at any angle, from one look.
    pub fn glance(picture: &Picture, frame: &Frame) -> f32 {
        let patch = Patch::new(picture, frame);
        if patch.contrast < BLANK { 0.0 } else { network::ask(&patch).content[4] }
    }

    pub fn read(picture: &Picture, frame: Frame) -> Self {
        let patch = Patch::new(picture, &frame);
        let blank = Self { frame, contrast: patch.contrast, ..Self::default() };
        if patch.contrast < BLANK {
            return blank;
        }
        let first = network::ask(&patch);
        let [_, dot, scribble, _, clue] = first.content;
        if clue < WORTH_A_LOOK {
            return Self { dot, scribble, ..blank };
        }

        let (mut view, mut looks) = (frame, vec![first.clone()]);
        for (index, fill) in CLOSE.into_iter().enumerate() {
            let Answer { offset: [x, y], size, .. } = looks[index];
            let zoom = (size * view.size() / frame.size() / fill).clamp(0.25, 1.15);
            view = Frame { centre: view.at(x.clamp(-0.25, 0.25), y.clamp(-0.25, 0.25)), ..frame.scaled(zoom) };
            looks.push(network::ask(&Patch::new(picture, &view)));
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
    fn legibility(&self) -> f32 {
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

/// The glyphs of one lattice, read the right way up.
pub struct Glyphs {
    pub at: BTreeMap<Node, Glyph>,
    /// By how many quarters the board is turned clockwise in the lattice.
    pub quarters: usize,
}

impl Glyphs {
    pub fn read(picture: &Picture, frames: impl IntoIterator<Item = (Node, Frame)>) -> Self {
        let mut at: BTreeMap<_, _> =
            frames.into_iter().map(|(node, frame)| (node, Glyph::read(picture, frame))).collect();
        // Faint decorations have little say, and most pictures are upright.
        let contrast = usual(at.values(), |glyph| glyph.contrast).max(BLANK);
        let say = |glyph: &Glyph, turn: usize| glyph.turns[turn] * (glyph.contrast / contrast).min(1.0).powi(2);
        let evidence = |turn: usize| at.values().map(|glyph| say(glyph, turn)).sum::<f32>() + f32::from(turn == 0);
        let quarters = (0..4).max_by(|&a, &b| evidence(a).total_cmp(&evidence(b))).unwrap_or(0);
        for glyph in at.values_mut().filter(|glyph| quarters != 0 && glyph.clue > 0.0) {
            *glyph = Glyph::read(picture, glyph.frame.turned(quarters));
        }
        Self { at, quarters }
    }

    /// A board's clues look alike. An odd one is more likely pencil, a decoration, or the other side of the page.
    pub fn discount_odd_ones(&mut self) {
        let (size, contrast) = (usual(self.at.values(), |it| it.size), usual(self.at.values(), |it| it.contrast));
        for glyph in self.at.values_mut().filter(|glyph| glyph.clue > 0.0) {
            let (misfit, faintness) = (ratio(glyph.size, size), contrast / glyph.contrast);
            let odds = (1.25 / misfit).min(1.0).powi(8) * (1.4 / faintness).min(1.0).powi(3) * glyph.legibility();
            let clue = glyph.clue.min(0.999) * odds;
            glyph.clue = clue / (clue + (1.0 - glyph.clue).max(0.001));
        }
    }
}

/// The median of a measure of the clues, in which the strong and the legible count for more.
fn usual<'a>(glyphs: impl Iterator<Item = &'a Glyph>, measure: fn(&Glyph) -> f32) -> f32 {
    let weighed = |glyph: &Glyph| (measure(glyph), glyph.legibility() * glyph.contrast.powi(2));
    let mut clues: Vec<_> = glyphs.filter(|glyph| glyph.is_clue()).map(weighed).collect();
    clues.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rest = clues.iter().map(|clue| clue.1).sum::<f32>() / 2.0;
    let is_past_half = |clue: &&(f32, f32)| {
        rest -= clue.1;
        rest <= 0.0
    };
    clues.iter().find(is_past_half).map_or(1.0, |clue| clue.0)
}
