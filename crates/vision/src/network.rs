//! The network that says what a patch shows. `train/train.py` makes its weights.

use std::sync::LazyLock;

use crate::patch::{Patch, SIDE};

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("../weights.bin")[..];
    std::iter::from_fn(|| Layer::read(&mut bytes)).collect()
});

/// Output channels are summed so many at a time, which the compiler keeps in vector registers.
const LANES: usize = 16;

/// Each list holds the probabilities of one question's answers.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Nothing, a dot, a scribble, something else, or a clue.
    pub content: [f32; 5],
    /// The last digit, and then `?`.
    pub units: [f32; 11],
    pub tens: [f32; 10],
    pub hundreds: [f32; 10],
    /// By how many quarters the clue is turned clockwise. The digits mean something only if it is upright.
    pub turn: [f32; 4],
    /// The clue's middle from the patch's, and its size, in patches.
    pub offset: [f32; 2],
    pub size: f32,
}

pub fn ask(patch: &Patch) -> Answer {
    let (mut values, mut side) = (patch.values.to_vec(), SIDE);
    for (index, layer) in LAYERS.iter().enumerate() {
        (values, side) = layer.apply(&values, side);
        if index + 1 < LAYERS.len() {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
    }
    let values = &mut values.into_iter();
    let (content, units, tens, hundreds) = (softmax(values), softmax(values), softmax(values), softmax(values));
    let (turn, [x, y, size]) = (softmax(values), take(values));
    Answer { content, units, tens, hundreds, turn, offset: [x, y], size: size.exp() }
}

fn take<const N: usize>(values: &mut impl Iterator<Item = f32>) -> [f32; N] {
    std::array::from_fn(|_| values.next().unwrap_or(0.0))
}

fn softmax<const N: usize>(values: &mut impl Iterator<Item = f32>) -> [f32; N] {
    let scores: [f32; N] = take(values);
    let most = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - most).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odd| odd / total)
}

/// A convolution. Values run by row, column and channel.
struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// For each group of output channels: its biases, and its weights by the kernel's row, column and input channel.
    groups: Vec<([f32; LANES], Vec<[f32; LANES]>)>,
}

impl Layer {
    /// Five bytes of sizes, a scale and a bias for each output channel, and a signed byte for each weight.
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let [inputs, outputs, kernel, stride, padding] = bytes.split_off(..5)?.first_chunk()?.map(usize::from);
        let mut floats = || -> Option<Vec<f32>> {
            Some(bytes.split_off(..4 * outputs)?.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect())
        };
        let (scales, biases) = (floats()?, floats()?);
        let weights = bytes.split_off(..kernel * kernel * inputs * outputs)?;
        let group = |first: usize| {
            let scaled = |row: &[u8]| take(&mut (first..outputs).map(|i| f32::from(row[i] as i8) * scales[i]));
            (take(&mut biases[first..].iter().copied()), weights.chunks(outputs).map(scaled).collect())
        };
        Some(Self { inputs, kernel, stride, padding, groups: (0..outputs).step_by(LANES).map(group).collect() })
    }

    /// The outputs, and the side of their square.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let mut outputs = Vec::with_capacity(new_side * new_side * self.groups.len() * LANES);
        // More than half of the inputs are 0, so the others are listed first.
        let mut active = vec![(0, 0.0); self.kernel * self.kernel * self.inputs];
        let taps = |at: usize| {
            let inside = move |tap: usize| (at * self.stride + tap).checked_sub(self.padding).filter(|&at| at < side);
            (0..self.kernel).filter_map(move |tap: usize| Some((tap, inside(tap)?)))
        };
        for position in 0..new_side * new_side {
            let mut count = 0;
            for (tap_row, row) in taps(position / new_side) {
                for (tap_column, column) in taps(position % new_side) {
                    let first = (tap_row * self.kernel + tap_column) * self.inputs;
                    for (index, &value) in (first..).zip(&values[(row * side + column) * self.inputs..][..self.inputs])
                    {
                        active[count] = (index, value);
                        count += usize::from(value != 0.0);
                    }
                }
            }
            for (biases, weights) in &self.groups {
                let mut sums = *biases;
                for &(index, value) in &active[..count] {
                    for (sum, weight) in sums.iter_mut().zip(&weights[index]) {
                        *sum += weight * value;
                    }
                }
                outputs.extend(sums);
            }
        }
        (outputs, new_side)
    }
}
