//! Make an animated GIF: compress each frame as it is drawn, and then join them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The part of a picture that a frame repaints, as its left, top, width and height in pixels.
pub type Area = [u16; 4];

/// The request for one frame. It answers [`Output::Compress`](crate::Output::Compress).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compress {
    pub area: Area,
    /// Red, green, blue and alpha for each pixel of the area. They are all opaque.
    pub pixels: Vec<u8>,
}

/// A compressed frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    area: Area,
    palette: Vec<u8>,
    data: Vec<u8>,
    /// How long it shows, in hundredths of a second.
    pub delay: u16,
}

/// The request for the file. The first patch is the whole picture. It answers [`Output::Join`](crate::Output::Join).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Join(pub Vec<Patch>);

impl Compress {
    /// The palette is the commonest colours exactly, so that flat areas match from one patch to the next.
    pub fn run(self) -> Patch {
        let colours: Vec<[u8; 3]> = self.pixels.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let runs = || colours.chunk_by(|one, next| one == next);
        let mut counts = BTreeMap::new();
        runs().for_each(|run| *counts.entry(run[0]).or_insert(0) += run.len());
        let mut palette: Vec<[u8; 3]> = counts.keys().copied().collect();
        palette.sort_by_key(|colour| Reverse(counts[colour]));
        palette.truncate(256);

        let distance = |one: [u8; 3], other: [u8; 3]| -> u32 {
            one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        let nearest =
            |colour| (0..=u8::MAX).zip(&palette).min_by_key(|(_, own)| distance(**own, colour)).map_or(0, |own| own.0);
        let indexes: BTreeMap<[u8; 3], u8> = counts.into_keys().map(|colour| (colour, nearest(colour))).collect();
        let buffer: Vec<u8> = runs().flat_map(|run| std::iter::repeat_n(indexes[&run[0]], run.len())).collect();
        let mut frame = gif::Frame { buffer: buffer.into(), ..gif::Frame::default() };
        frame.make_lzw_pre_encoded();
        Patch { area: self.area, palette: palette.concat(), data: frame.buffer.into_owned(), delay: 0 }
    }
}

impl Join {
    pub fn run(self) -> Option<Vec<u8>> {
        let [.., width, height] = self.0.first()?.area;
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        for Patch { area: [left, top, width, height], palette, data, delay } in self.0 {
            let (palette, buffer) = (Some(palette), data.into());
            let frame = gif::Frame { left, top, width, height, delay, palette, buffer, ..gif::Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).ok()?;
        }
        encoder.into_inner().ok()
    }
}
