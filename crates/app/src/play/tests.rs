//! Play, driven as a user would drive it.
