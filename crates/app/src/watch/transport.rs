//! Play, pause, step and scrub, for any [`Film`].

use super::film::Film;

/// Steps a second. The first leaves time to read, and after the last comes flat out.
pub const SPEEDS: [f32; 9] = [0.25, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1_000.0, 10_000.0];
/// The speeds that the Logic view and the Search view start at, as indexes of [`SPEEDS`].
const USUAL: [usize; 2] = [1, 3];
/// From this speed on, steps pass too fast to be read out.
const RACE: f32 = 2.0;
/// From this speed on, steps are counted off and not animated.
const BLUR: f32 = 30.0;
/// A step taken by hand plays at the chosen speed, within these limits.
const BY_HAND: (f32, f32) = (1.0, 3.0);
/// The most time that one frame may play, in seconds, so that a stall skips nothing.
const LONGEST_FRAME: f32 = 0.1;

/// Where the viewer has asked to go, beyond the moments that have arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wish {
    #[default]
    None,
    /// Some steps on from a moment.
    Steps(u64, u32),
    Moment(u64),
}

#[derive(Debug)]
pub struct Transport {
    playing: bool,
    /// Whether a step taken by hand is still moving.
    settling: bool,
    /// Whether the scrubber is being dragged.
    scrubbing: bool,
    /// For each view, an index of [`SPEEDS`], or its length for flat out.
    speeds: [usize; 2],
    view: usize,
    /// The part of a step that a blurred frame has left over.
    spare: f32,
    wish: Wish,
}

impl Default for Transport {
    fn default() -> Self {
        Self { playing: false, settling: false, scrubbing: false, speeds: USUAL, view: 0, spare: 0.0, wish: Wish::None }
    }
}

impl Transport {
    /// Whether it goes on by itself, as it also does on the way to a moment that has not arrived.
    pub fn is_playing(&self) -> bool {
        self.playing || matches!(self.wish, Wish::Moment(_))
    }

    /// Whether it needs frames.
    pub fn is_moving(&self) -> bool {
        self.playing || self.settling
    }

    /// Whether it waits for moments that have not arrived.
    pub fn is_waiting(&self) -> bool {
        self.wish != Wish::None
    }

    /// The moment that it waits for, unless that is the end.
    pub fn destination(&self) -> Option<u64> {
        if let Wish::Moment(moment) = self.wish { (moment < u64::MAX).then_some(moment) } else { None }
    }

    /// Whether moments pass too fast to be read out.
    pub fn is_racing(&self) -> bool {
        self.scrubbing || (self.is_playing() && (self.is_waiting() || self.rate() >= RACE))
    }

    pub fn speed(&self) -> usize {
        self.speeds[self.view]
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speeds[self.view] = speed.min(SPEEDS.len());
    }

    /// Takes up the speed of the Search view, or of the Logic view.
    pub fn set_view(&mut self, search: bool) {
        self.view = search.into();
    }

    fn rate(&self) -> f32 {
        SPEEDS.get(self.speed()).copied().unwrap_or(f32::INFINITY)
    }

    /// Stops, and forgets any wish.
    pub fn halt(&mut self) {
        *self = Self { speeds: self.speeds, view: self.view, ..Self::default() };
    }

    /// Plays or pauses. At the end it plays from the start.
    pub fn toggle(&mut self, film: &mut dyn Film) {
        let playing = !self.is_playing();
        self.halt();
        self.playing = playing;
        if playing && film.is_at_end() {
            film.seek(0);
        }
        film.hold(!playing);
        self.settling = !playing;
    }

    pub fn forward(&mut self, film: &mut dyn Film) {
        let (from, owed) =
            if let Wish::Steps(from, owed) = self.wish { (from, owed) } else { (self.destination().unwrap_or(0), 0) };
        self.halt();
        self.wish = Wish::Steps(from, owed.saturating_add(1));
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

    /// Goes to a moment on the scrubber's way, until it is [released](Self::release).
    pub fn scrub(&mut self, film: &mut dyn Film, moment: u64) {
        self.seek(film, moment);
        self.scrubbing = true;
    }

    pub fn release(&mut self) {
        self.scrubbing = false;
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
        while let Wish::Steps(from, owed) = self.wish {
            if film.moment() < from {
                film.seek(from);
            }
            let Some(next) = film.neighbour(true).filter(|_| film.moment() >= from) else { break };
            film.seek(next);
            film.replay();
            self.settling = true;
            self.wish = if owed > 1 { Wish::Steps(from, owed - 1) } else { Wish::None };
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
        let rate = self.rate();
        if !self.playing {
            let time = if still { f32::MAX } else { seconds * rate.clamp(BY_HAND.0, BY_HAND.1) };
            self.settling &= film.animate(time).is_none();
        } else if rate.is_infinite() {
            film.seek(u64::MAX);
        } else if rate >= BLUR {
            self.spare += seconds * rate;
            film.skip(self.spare as u32);
            self.spare = self.spare.fract();
        } else {
            let mut time = seconds * rate;
            while let Some((left, next)) = film.animate(time).zip(film.neighbour(true)) {
                film.seek(next);
                film.replay();
                time = left;
            }
        }
        if self.playing && film.is_at_end() {
            self.settle();
        }
    }
}
