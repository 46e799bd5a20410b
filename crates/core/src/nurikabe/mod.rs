//! Nurikabe: shade a sea around the islands.
