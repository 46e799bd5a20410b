//! Nurikabe: shade a sea around the islands.

pub(crate) mod check;
pub(crate) mod generate;
pub(crate) mod mend;
pub(crate) mod model;
pub(crate) mod rules;
