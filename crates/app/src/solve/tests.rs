//! Solve, driven as a user would drive it.
