//! What the app may ask of the browser at any moment.

use chrono::NaiveDate;
use shima_core::Language;

/// The user's preferences, as the browser reports them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub language: Language,
    pub dark: bool,
    pub reduced_motion: bool,
    /// Whether the main pointer is a finger.
    pub touch: bool,
    /// Whether the system has a share sheet.
    pub shares: bool,
}

/// Storage is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// Clocks, chance and storage. Anything that takes time or shows on screen is an [`Effect`](crate::Effect) instead.
pub trait Host {
    /// A steady clock, in milliseconds.
    fn now(&self) -> f64;
    /// Seconds since 1970.
    fn epoch(&self) -> u64;
    /// The local date at a time in seconds since 1970.
    fn date(&self, epoch: u64) -> NaiveDate;
    /// A fresh random number.
    fn random(&self) -> u32;
    /// The page's address, without its fragment.
    fn address(&self) -> String;
    /// The text stored under a key.
    fn load(&self, key: &str) -> Option<String>;
    /// Stores text under a key.
    fn save(&self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// The stored keys that start with a prefix.
    fn keys(&self, prefix: &str) -> Vec<String>;
}
