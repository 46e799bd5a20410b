//! Play, pause, step and scrub, for any [`Film`].

use super::film::Film;

/// Steps a second. After the last comes flat out.
pub const SPEEDS: [u32; 8] = [1, 2, 5, 10, 30, 100, 1_000, 10_000];
/// From this speed on, steps are counted off and not animated.
const BLUR: u32 = 30;
/// A step taken by hand plays at the chosen speed, but no faster than this.
const BY_HAND: u32 = 5;
/// The most time that one frame may play, in seconds, so that a stall skips nothing.
const LONGEST_FRAME: f32 = 0.1;

/// Where the viewer has asked to go, beyond the moments that have arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wish {
    #[default]
    None,
    Steps(u32),
    Moment(u64),
}

#[derive(Debug, Default)]
pub struct Transport {
    playing: bool,
    /// Whether a step taken by hand is still moving.
    settling: bool,
    /// An index of [`SPEEDS`], or its length for flat out.
    speed: usize,
    /// The part of a step that a blurred frame has left over.
    spare: f32,
    wish: Wish,
}

impl Transport {
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether it needs frames.
    pub fn is_moving(&self) -> bool {
        self.playing || self.settling
    }

    /// Whether it waits for moments that have not arrived.
    pub fn is_waiting(&self) -> bool {
        self.wish != Wish::None
    }

    /// Whether moments pass too fast to be read out.
    pub fn is_racing(&self) -> bool {
        self.playing && self.speed > 1
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len());
    }

    /// Stops, and forgets any wish.
    pub fn halt(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    /// Plays or pauses. At the end it plays from the start.
    pub fn toggle(&mut self, film: &mut dyn Film) {
        let playing = !self.playing;
        self.halt();
        self.playing = playing;
        if playing && film.is_at_end() {
            film.seek(0);
        }
        film.hold(!playing);
        self.settling = !playing;
    }

    pub fn forward(&mut self, film: &mut dyn Film) {
        let owed = if let Wish::Steps(owed) = self.wish { owed } else { 0 };
        self.halt();
        self.wish = Wish::Steps(owed.saturating_add(1));
        self.catch_up(film);
    }

    pub fn back(&mut self, film: &mut dyn Film) {
        let moment = film.neighbour(false).unwrap_or(0);
        self.seek(film, moment);
    }

    /// Goes to a moment, following the film's end until it has arrived.
    pub fn seek(&mut self, film: &mut dyn Film, moment: u64) {
        self.halt();
        self.wish = Wish::Moment(moment);
        self.catch_up(film);
    }

    /// Goes to a moment, and plays it.
    pub fn show(&mut self, film: &mut dyn Film, moment: u64) {
        self.seek(film, moment);
        film.replay();
        self.settle();
    }

    /// Goes to the next or the previous landmark, if there is one.
    pub fn leap(&mut self, film: &mut dyn Film, forward: bool) {
        if let Some(moment) = film.landmark(forward) {
            self.show(film, moment);
        }
    }

    /// Lets the film's moment play itself out.
    pub fn settle(&mut self) {
        self.halt();
        self.settling = true;
    }

    /// Grants as much of the wish as has arrived.
    pub fn catch_up(&mut self, film: &mut dyn Film) {
        while let Wish::Steps(owed) = self.wish {
            let Some(next) = film.neighbour(true) else { break };
            film.seek(next);
            film.replay();
            self.settling = true;
            self.wish = if owed > 1 { Wish::Steps(owed - 1) } else { Wish::None };
        }
        if let Wish::Moment(moment) = self.wish {
            film.seek(moment);
            if film.moment() >= moment {
                self.wish = Wish::None;
            }
        }
        if film.is_complete() {
            self.wish = Wish::None;
        }
    }

    /// Moves on by one frame. If `still`, a step taken by hand goes straight to its result.
    pub fn tick(&mut self, film: &mut dyn Film, seconds: f32, still: bool) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        let speed = SPEEDS.get(self.speed).copied();
        match speed {
            _ if !self.playing => {
                let speed = speed.unwrap_or(BY_HAND).min(BY_HAND);
                self.settling &= film.animate(if still { f32::MAX } else { seconds * speed as f32 }).is_none();
            }
            None => film.seek(u64::MAX),
            Some(speed) if speed >= BLUR => {
                self.spare += seconds * speed as f32;
                film.skip(self.spare as u32);
                self.spare = self.spare.fract();
            }
            Some(speed) => {
                let mut time = seconds * speed as f32;
                while let Some((left, next)) = film.animate(time).zip(film.neighbour(true)) {
                    film.seek(next);
                    film.replay();
                    time = left;
                }
            }
        }
        if self.playing && film.is_at_end() {
            self.settle();
        }
    }
}
