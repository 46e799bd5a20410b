//! `clamp` for floats, less its panic, whose message would add the printing of floats to the page's download.

pub trait Within: PartialOrd + Sized {
    fn within(self, low: Self, high: Self) -> Self {
        if self < low {
            low
        } else if self > high {
            high
        } else {
            self
        }
    }
}

impl Within for f32 {}
impl Within for f64 {}
