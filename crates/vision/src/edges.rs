//! Where a picture's colour changes. Nothing here depends on which side is the darker, or on the hue.

use crate::Point;
use crate::raster::Raster;

pub struct Edges {
    pub width: usize,
    pub height: usize,
    /// Sobel's gradient of the channel that changes most: four times the height of a sharp step.
    gradients: Vec<[i16; 2]>,
    /// The height of the step at each pixel.
    pub strengths: Vec<u8>,
    /// Steps up to this height are the grain of the paper or the camera.
    pub noise: u8,
}

impl Edges {
    pub fn new(raster: &Raster) -> Self {
        let Raster { width, height, .. } = *raster;
        let row = |y: usize| raster.pixels[y * width..][..width].as_flattened();
        let mut gradients = vec![[0; 2]; width * height];
        let (mut sums, mut rises) = (vec![0i16; 3 * width], vec![0i16; 3 * width]);
        let mut channels = vec![[0i16; 2]; 3 * (width - 2)];
        for y in 1..height - 1 {
            let columns = row(y - 1).iter().zip(row(y)).zip(row(y + 1));
            for ((sum, rise), ((&above, &here), &below)) in sums.iter_mut().zip(&mut rises).zip(columns) {
                *sum = i16::from(above) + 2 * i16::from(here) + i16::from(below);
                *rise = i16::from(below) - i16::from(above);
            }
            let across = sums.iter().zip(&sums[6..]).map(|(left, right)| right - left);
            let down =
                rises.iter().zip(&rises[3..]).zip(&rises[6..]).map(|((left, here), right)| left + 2 * here + right);
            for (channel, gradient) in channels.iter_mut().zip(across.zip(down)) {
                *channel = gradient.into();
            }
            for (gradient, &[red, green, blue]) in gradients[y * width + 1..].iter_mut().zip(channels.as_chunks().0) {
                let larger =
                    |a: [i16; 2], b: [i16; 2]| if a[0].abs() + a[1].abs() >= b[0].abs() + b[1].abs() { a } else { b };
                *gradient = larger(larger(green, red), blue);
            }
        }
        let strength = |gradient: &[i16; 2]| {
            let (x, y) = (gradient[0].abs(), gradient[1].abs());
            ((x.max(y) + x.min(y) * 3 / 8) / 4).min(255) as u8
        };
        let strengths: Vec<u8> = gradients.iter().map(strength).collect();
        let usual = crate::numbers::quantile(strengths.iter().step_by(37).map(|&strength| strength.into()), 0.3);
        Self { width, height, gradients, strengths, noise: (3.0 + 2.5 * usual).min(16.0) as u8 }
    }

    /// The gradient at a pixel, as the height of a step.
    pub fn gradient(&self, index: usize) -> Point {
        let [x, y] = self.gradients[index];
        Point::new(x.into(), y.into()) * 0.25
    }

    /// The gradient at any place, interpolated, and 0 beyond the picture.
    pub fn gradient_at(&self, at: Point) -> Point {
        let (x, y) = (at.x - 0.5, at.y - 0.5);
        if !(x >= 0.0 && y >= 0.0 && x < (self.width - 1) as f32 && y < (self.height - 1) as f32) {
            return Point::default();
        }
        let (column, row) = (x as usize, y as usize);
        let (right, down, index) = (x - column as f32, y - row as f32, row * self.width + column);
        let along = |index: usize| self.gradient(index) * (1.0 - right) + self.gradient(index + 1) * right;
        along(index) * (1.0 - down) + along(index + self.width) * down
    }
}
