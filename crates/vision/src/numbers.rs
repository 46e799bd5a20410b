//! Sorting by a measure, quantiles and least squares.

use ordered_float::OrderedFloat;

/// Sorts the least first. Equals keep their order, and each item is measured once.
pub fn sort_rising<T>(items: &mut [T], measure: impl Fn(&T) -> f32) {
    items.sort_by_cached_key(|item| OrderedFloat(measure(item)));
}

/// As [`sort_rising`], with the greatest first.
pub fn sort_falling<T>(items: &mut [T], measure: impl Fn(&T) -> f32) {
    sort_rising(items, |item| -measure(item));
}

/// The value with this share of the others below it, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((((last + 1) as f32 * share) as usize).min(last), f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The share of the answers that are yes.
pub fn share(answers: impl IntoIterator<Item = bool>) -> f32 {
    mean(answers.into_iter().map(f32::from))
}

/// The larger of two positive numbers over the smaller.
pub fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// Linear least squares in `N` unknowns, by the normal equations.
pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    right: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// Each unknown is pulled towards 0 with its weight, which must be positive.
    pub fn new(ridge: [f64; N]) -> Self {
        let matrix = std::array::from_fn(|i| std::array::from_fn(|j| if i == j { ridge[i] } else { 0.0 }));
        Self { matrix, right: [0.0; N] }
    }

    pub fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (i, &term) in terms.iter().enumerate() {
            let weighted = f64::from(weight) * f64::from(term);
            self.right[i] += weighted * f64::from(value);
            for (entry, &other) in self.matrix[i].iter_mut().zip(&terms) {
                *entry += weighted * f64::from(other);
            }
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    pub fn solve(mut self) -> [f32; N] {
        for i in 0..N {
            let (pivot, value) = (self.matrix[i], self.right[i]);
            for row in (0..N).filter(|&row| row != i) {
                let factor = self.matrix[row][i] / pivot[i];
                self.right[row] -= factor * value;
                for (entry, above) in self.matrix[row].iter_mut().zip(pivot) {
                    *entry -= factor * above;
                }
            }
        }
        std::array::from_fn(|i| (self.right[i] / self.matrix[i][i]) as f32)
    }
}
