//! Reading glyphs within a budget for the whole picture. Many guesses at a board share most of their cells.

use std::collections::BTreeMap;

use crate::glyph::{BLANK, Glyph};
use crate::grid::Node;
use crate::numbers::{ratio, sort_rising};
use crate::point::Frame;
use crate::raster::Picture;

/// After the network has seen so many patches, no further board is tried. A board of 40 by 40 takes about 2,500.
const LOOKS: usize = 3_000;
/// Frames that differ by less than this share of their size are the same.
const SAME: f32 = 0.06;

pub struct Reader<'a> {
    pub picture: &'a Picture,
    known: Vec<Glyph>,
    looks: usize,
}

impl<'a> Reader<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, known: Vec::new(), looks: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.looks > LOOKS
    }

    pub fn read(&mut self, frame: Frame) -> Glyph {
        let near = (SAME * frame.size()).powi(2);
        let is_same = |other: &Frame| {
            let offsets = [other.centre - frame.centre, other.across - frame.across, other.down - frame.down];
            offsets.iter().all(|&offset| offset.dot(offset) < near)
        };
        if let Some(known) = self.known.iter().find(|known| is_same(&known.frame)) {
            return Glyph { frame, ..known.clone() };
        }
        let glyph = Glyph::read(self.picture, frame, &mut self.looks);
        self.known.extend((glyph.contrast >= BLANK).then(|| glyph.clone()));
        glyph
    }

    /// The glyphs of a lattice, read the right way up.
    pub fn read_all(&mut self, frames: impl IntoIterator<Item = (Node, Frame)>) -> Glyphs {
        let mut at: BTreeMap<_, _> = frames.into_iter().map(|(node, frame)| (node, self.read(frame))).collect();
        // Faint decorations have little say, and most pictures are upright.
        let contrast = usual(at.values(), |glyph| glyph.contrast).max(BLANK);
        let say = |glyph: &Glyph, turn: usize| glyph.turns[turn] * (glyph.contrast / contrast).min(1.0).powi(2);
        let evidence = |turn: usize| at.values().map(|glyph| say(glyph, turn)).sum::<f32>() + f32::from(turn == 0);
        let quarters = (0..4).max_by(|&a, &b| evidence(a).total_cmp(&evidence(b))).unwrap_or(0);
        for glyph in at.values_mut().filter(|glyph| quarters != 0 && glyph.clue > 0.0) {
            *glyph = self.read(glyph.frame.turned(quarters));
        }
        Glyphs { at, quarters }
    }
}

/// The glyphs of one lattice.
pub struct Glyphs {
    pub at: BTreeMap<Node, Glyph>,
    /// By how many quarters the board is turned clockwise in the lattice.
    pub quarters: usize,
}

impl Glyphs {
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
    sort_rising(&mut clues, |clue| clue.0);
    let mut rest = clues.iter().map(|clue| clue.1).sum::<f32>() / 2.0;
    let is_past_half = |clue: &&(f32, f32)| {
        rest -= clue.1;
        rest <= 0.0
    };
    clues.iter().find(is_past_half).map_or(1.0, |clue| clue.0)
}
