//! A board that was found in a picture.

use std::collections::BTreeMap;

use shima_core::solve::Verdict;
use shima_core::{Cell, Kind};

use crate::check::{Checked, Checker};
use crate::glyph::Glyph;
use crate::grid::{Extent, Grid};
use crate::numbers::mean;
use crate::point::encloses;
use crate::reader::Glyphs;
use crate::warp::Warp;

/// No board in a picture has a longer side.
pub const MAX_SIDE: usize = 64;

pub struct Board {
    pub grid: Grid,
    pub glyphs: BTreeMap<Cell, Glyph>,
    pub checked: Checked,
    /// Whether it was cut out of something larger.
    pub cut_out: bool,
}

impl Board {
    pub fn new(kind: Kind, warp: &Warp, extent: Extent, glyphs: &Glyphs, checker: &mut Checker) -> Option<Self> {
        let grid = Grid::new(warp, extent, glyphs.quarters);
        let glyphs = glyphs.at.iter().filter_map(|(&node, glyph)| Some((grid.cell(node)?, glyph.clone()))).collect();
        let checked = checker.check(kind, grid.width, grid.height, &glyphs)?;
        (checked.puzzle.clues().count() > 0).then_some(Self { grid, glyphs, checked, cut_out: false })
    }

    pub fn is_unique(&self) -> bool {
        self.checked.verdict == Verdict::Unique
    }

    /// Whether it is legible, and has one solution with no change to speak of.
    pub fn is_convincing(&self) -> bool {
        self.is_unique() && self.checked.cost < 2.0 && self.is_legible()
    }

    pub fn is_legible(&self) -> bool {
        self.legibility() > 0.75 && self.is_credible()
    }

    /// A few shapes that are not clues at all can have one solution by chance.
    pub fn is_credible(&self) -> bool {
        match self.clues() {
            ..6 => self.legibility() > 0.8 && self.checked.cost < 2.0,
            _ => self.legibility() > 0.55,
        }
    }

    pub fn clues(&self) -> usize {
        self.checked.puzzle.clues().count()
    }

    /// The mean probability of its clues.
    pub fn legibility(&self) -> f32 {
        mean(self.checked.puzzle.clues().filter_map(|(cell, clue)| {
            let glyph = self.glyphs.get(&cell)?;
            glyph.values.iter().find(|value| value.0 == clue).map(|value| value.1 * glyph.clue)
        }))
    }

    /// For choosing between readings of the same part of a picture: roughly, the number of clues that it explains.
    pub fn merit(&self) -> f32 {
        let trust = match self.checked.verdict {
            Verdict::Unique => 4.0 - 0.2 * self.checked.cost,
            Verdict::None => 1.0,
            _ => 1.5,
        };
        // A Hashi on a grid looks like a Nurikabe too, but a Nurikabe has no rings.
        let rings = if self.checked.puzzle.kind() == Kind::Hashi { 1.2 } else { 1.0 };
        trust * rings * self.legibility().powi(3) * self.clues() as f32
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let holds = |outer: &Self, inner: &Self| {
            encloses(
                &outer.grid.corners(),
                inner.grid.at(inner.grid.width as f32 / 2.0, inner.grid.height as f32 / 2.0),
            )
        };
        holds(self, other) || holds(other, self)
    }
}
