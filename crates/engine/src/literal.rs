//! Literals. Variables are numbered from 1; variable 0 is the constant.

use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(pub(crate) u32);

impl Lit {
    /// The literal that always holds. It stands in for a variable that a model has no need of.
    pub const TRUE: Self = Self(0);
    /// The literal that never holds.
    pub const FALSE: Self = Self(1);

    /// The literal that says that a variable is true.
    #[inline]
    pub const fn positive(var: usize) -> Self {
        Self((var as u32) << 1)
    }

    /// The literal that says that a variable has this value.
    #[inline]
    pub const fn new(var: usize, value: bool) -> Self {
        Self((var as u32) << 1 | !value as u32)
    }

    /// The variable.
    #[inline]
    pub const fn var(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// Whether the literal says that its variable is true.
    #[inline]
    pub const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
