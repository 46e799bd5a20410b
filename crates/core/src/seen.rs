//! Marks for a flood fill.

/// A set of small numbers that empties in constant time.
pub(crate) struct Seen {
    stamps: Vec<u32>,
    stamp: u32,
}

impl Seen {
    pub fn new(len: usize) -> Self {
        Self { stamps: vec![0; len], stamp: 1 }
    }

    #[inline]
    pub fn clear(&mut self) {
        if self.stamp == u32::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    #[inline]
    pub fn contains(&self, item: usize) -> bool {
        self.stamps[item] == self.stamp
    }

    /// Adds an item, and returns whether it is new.
    #[inline]
    pub fn insert(&mut self, item: usize) -> bool {
        std::mem::replace(&mut self.stamps[item], self.stamp) != self.stamp
    }
}
