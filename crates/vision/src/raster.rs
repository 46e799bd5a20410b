//! An opaque picture, at several scales.

use std::array;

use crate::colour::Colour;
use crate::{Pixels, Point};

/// A pyramid ends before a side gets shorter than this.
const SMALLEST: usize = 40;

/// Red, green and blue, row by row. It has at least two rows and two columns.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Raster {
    /// The picture whose colour is given for the middle of each pixel.
    pub fn paint(width: usize, height: usize, colour: impl Fn(Point) -> Colour) -> Self {
        let middles = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x as f32 + 0.5, y as f32 + 0.5)));
        Self { width, height, pixels: middles.map(|at| colour(at).map(|channel| (channel + 0.5) as u8)).collect() }
    }

    /// The means of square blocks of pixels, laid on a background that shows what is drawn.
    pub fn shrunk(source: Pixels, block: usize) -> Self {
        let (width, height) = (source.width as usize / block, source.height as usize / block);
        let (rgba, _) = source.rgba.as_chunks::<4>();
        let background = background(rgba);
        if block == 1 {
            let pixels =
                rgba.iter().map(|&pixel| opaque(pixel, background)).map(|[r, g, b]| [r as u8, g as u8, b as u8]);
            return Self { width, height, pixels: pixels.collect() };
        }
        let scale = 1.0 / (block * block) as f32;
        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![[0u32; 3]; width];
        for band in rgba.chunks_exact(source.width as usize * block) {
            sums.fill([0; 3]);
            for row in band.chunks_exact(source.width as usize) {
                for (sum, part) in sums.iter_mut().zip(row.chunks_exact(block)) {
                    for pixel in part {
                        let colour = opaque(*pixel, background);
                        *sum = array::from_fn(|i| sum[i] + colour[i]);
                    }
                }
            }
            pixels.extend(sums.iter().map(|sum| sum.map(|channel| (channel as f32 * scale + 0.5) as u8)));
        }
        Self { width, height, pixels }
    }

    /// Twice the size, and smoothed, so that a jagged circle comes out round.
    pub fn doubled(&self) -> Self {
        let smooth = Self::paint(self.width + 1, self.height + 1, |at| self.colour(at - Point::new(0.5, 0.5)));
        Self::paint(2 * self.width, 2 * self.height, |at| smooth.colour(at * 0.5 + Point::new(0.5, 0.5)))
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            pixels.extend(upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(|([a, b], [c, d])| {
                array::from_fn(|i| {
                    ((u16::from(a[i]) + u16::from(b[i]) + u16::from(c[i]) + u16::from(d[i]) + 2) / 4) as u8
                })
            }));
        }
        Self { width, height, pixels }
    }

    /// Interpolated. Beyond the picture, its border goes on.
    pub fn colour(&self, at: Point) -> Colour {
        let split = |place: f32, length: usize| {
            let whole = ((place - 0.5) as usize).min(length - 2);
            (whole, (place - 0.5 - whole as f32).clamp(0.0, 1.0))
        };
        let ((x, right), (y, down)) = (split(at.x, self.width), split(at.y, self.height));
        let index = y * self.width + x;
        let [a, b, c, d] = [index, index + 1, index + self.width, index + self.width + 1].map(|i| self.pixels[i]);
        let mix = |from: f32, to: f32, part: f32| from + (to - from) * part;
        array::from_fn(|i| mix(mix(a[i].into(), b[i].into(), right), mix(c[i].into(), d[i].into(), right), down))
    }
}

/// White, unless all that is drawn is light.
fn background(rgba: &[[u8; 4]]) -> u32 {
    let (mut drawn, mut dark) = (0, 0);
    for pixel in rgba.iter().step_by(rgba.len() / 50_000 * 2 + 1).filter(|pixel| pixel[3] > 127) {
        drawn += 1;
        dark += usize::from(pixel[..3].iter().any(|&channel| channel < 160));
    }
    if dark * 100 < drawn { 0 } else { 255 }
}

fn opaque(pixel: [u8; 4], background: u32) -> [u32; 3] {
    let [red, green, blue, opacity] = pixel.map(u32::from);
    match opacity {
        255 => [red, green, blue],
        _ => [red, green, blue].map(|channel| (channel * opacity + background * (255 - opacity)) / 255),
    }
}

/// A raster and its halvings. Places are in the pixels of the first.
pub struct Picture {
    pub levels: Vec<Raster>,
}

impl Picture {
    pub fn new(raster: Raster) -> Self {
        let halve = |last: &Raster| (last.width.min(last.height) >= 2 * SMALLEST).then(|| last.halved());
        Self { levels: std::iter::successors(Some(raster), halve).collect() }
    }

    /// The colour at any place, smooth enough for samples that are `step` pixels apart.
    pub fn sampler(&self, step: f32) -> impl Fn(Point) -> Colour + '_ {
        let level = (((1.3 * step) as usize).max(1).ilog2() as usize).min(self.levels.len() - 1);
        let (raster, scale) = (&self.levels[level], 1.0 / (1 << level) as f32);
        move |at| raster.colour(at * scale)
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.levels[0].width as f32).contains(&at.x) && (0.0..self.levels[0].height as f32).contains(&at.y)
    }
}
