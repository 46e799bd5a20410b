//! Colours, as red, green and blue from 0 to 255.

use std::array;

use crate::numbers;

pub type Colour = [f32; 3];

/// The greatest difference in one channel, so that red on black counts as much as white on black.
pub fn distance(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

pub fn brightness(colour: Colour) -> f32 {
    (colour[0] + colour[1] + colour[2]) / 3.0
}

pub fn mean(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), colour: Colour| (array::from_fn(|i| sum[i] + colour[i]), count + 1.0);
    let (sum, count) = colours.into_iter().fold(([0.0; 3], 0.0), add);
    sum.map(|channel| channel / count.max(1.0))
}

pub fn median(colours: &[Colour]) -> Colour {
    array::from_fn(|i| numbers::median(colours.iter().map(|colour| colour[i])))
}
