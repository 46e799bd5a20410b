//! One cell or island, straightened and reduced to ink on paper.

use std::array;

use crate::colour::{self, Colour};
use crate::numbers::mean;
use crate::point::Frame;
use crate::raster::Picture;

pub const SIDE: usize = 32;
/// Paper and ink are judged without a border of this width, where the lines and the neighbours are.
const BORDER: usize = 6;
/// Fainter ink is not made any stronger.
const FAINT: f32 = 24.0;

pub struct Patch {
    /// Paper is 0 and ink 1, whichever is the lighter. `train/patches.py` does the same.
    pub values: [f32; SIDE * SIDE],
    /// The difference between them in the picture.
    pub contrast: f32,
}

impl Patch {
    pub fn new(picture: &Picture, frame: &Frame) -> Self {
        let sample = picture.sampler(frame.size() / SIDE as f32);
        let along = |index: usize| (index as f32 + 0.5) / SIDE as f32 - 0.5;
        let colours: Vec<_> = (0..SIDE * SIDE).map(|i| sample(frame.at(along(i % SIDE), along(i / SIDE)))).collect();
        let inner = BORDER..SIDE - BORDER;
        let middle: Vec<_> = inner.clone().flat_map(|row| &colours[row * SIDE..][inner.clone()]).copied().collect();

        let axis = main_axis(&middle);
        let grey = |colour: &Colour| colour[0] * axis[0] + colour[1] * axis[1] + colour[2] * axis[2];
        let mut greys: Vec<f32> = middle.iter().map(grey).collect();
        let count = greys.len();
        let [low, paper, high] =
            [2, count / 2, count - 3].map(|rank| *greys.select_nth_unstable_by(rank, f32::total_cmp).1);
        let contrast = (high - paper).max(paper - low);
        let scale = 1.0 / contrast.max(FAINT).copysign(mean(greys) - paper);
        Self { values: array::from_fn(|i| ((grey(&colours[i]) - paper) * scale).clamp(-1.5, 1.5)), contrast }
    }
}

/// The mix of channels that varies most. Brightness is favoured, as JPEG keeps it sharper than colour.
fn main_axis(colours: &[Colour]) -> Colour {
    let centre = colour::mean(colours.iter().copied());
    let mut covariance = [[0.0; 3]; 3];
    for colour in colours {
        let offset: Colour = array::from_fn(|i| colour[i] - centre[i]);
        covariance = array::from_fn(|i| array::from_fn(|j| covariance[i][j] + offset[i] * offset[j]));
    }
    let times = |axis: Colour| covariance.map(|row| row[0] * axis[0] + row[1] * axis[1] + row[2] * axis[2]);
    let normal = |axis: Colour| axis.map(|part| part / (axis[0].abs() + axis[1].abs() + axis[2].abs() + 1e-6));
    let variance = |axis: Colour| times(axis).iter().zip(axis).map(|(a, b)| a * b).sum::<f32>();
    let luma = [0.3, 0.59, 0.11];
    let principal = (0..4).fold(luma, |axis, _| normal(times(axis)));
    if variance(principal) > 4.0 * variance(luma) { principal } else { luma }
}
