//! A use of every public item of release 0.1.0: each signature, field, variant, constant and trait.
//!
//! It is never run. If it stops compiling, a change has broken somebody's program: mend the change, not this crate.

#![allow(warnings, clippy::all, reason = "generated code, which nothing calls")]

#[rustfmt::skip]
mod core;
#[rustfmt::skip]
mod engine;
#[rustfmt::skip]
mod scene;

/// Fixes a field's type. A reference would let it change into anything that dereferences to the old one.
fn is<T>(_: *const T) {}
