//! Saving a stretch of a film as an animated GIF.
//!
//! The film is played by a clock of its own. Of each frame, the shell draws only the part that has changed, and the
//! worker compresses it; then the next frame is taken. So no more than one frame's pixels are ever in memory.

use shima_core::Puzzle;
use shima_jobs::job::animation::{Area, Compress, Join, Patch};
use shima_jobs::{Job, Output};
use shima_scene::{Color, Point, Rect, Scene, Style};

use super::film::Film;
use super::words::{self, breadth};
use super::{Message, Node, Show, Watch};
use crate::context::{Context, Reply, Ticket};
use crate::ui::{button, choice, el, fold};
use crate::{Effect, Outgoing};

/// The most moments in one animation, and how many it has unless the viewer says.
const LONGEST: u64 = 1_000;
const USUAL: u64 = 20;
/// The time between frames, and the rest on the last, in hundredths of a second.
const FRAME: u16 = 10;
const LAST_REST: u16 = 200;
/// In pixels: the whole picture, the caption at its foot, and the tree at its side.
const PICTURE: Point = Point::new(1024.0, 768.0);
const CAPTION: f32 = 128.0;
const SIDE: f32 = 400.0;
const MARGIN: f32 = 20.0;

/// How fast an animation plays.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    /// With time to read each sentence.
    #[default]
    Slow,
    Medium,
    Fast,
}

impl Pace {
    fn steps_a_second(self) -> f32 {
        match self {
            Self::Slow => 0.3,
            Self::Medium => 1.0,
            Self::Fast => 5.0,
        }
    }
}

/// The fields of the form, as typed, and the animation that is being made.
#[derive(Default)]
pub struct Recorder {
    pub typed: [Option<String>; 2],
    pub pace: Pace,
    take: Option<Take>,
}

struct Take {
    /// The moment to go back to, and the last to record.
    resume: u64,
    last: u64,
    has_ended: bool,
    frame: Scene,
    area: Area,
    patches: Vec<Patch>,
    job: Option<Ticket>,
}

impl Recorder {
    /// The first and the last moment, as the form shows them.
    fn fields(&self, film: &dyn Film) -> [String; 2] {
        let (moments, now) = (film.moments(), self.take.as_ref().map_or(film.moment(), |take| take.resume));
        let first = now.min(moments.end().saturating_sub(USUAL)).max(*moments.start());
        let usual = [first, (first + USUAL).min(*moments.end())];
        [0, 1].map(|end| self.typed[end].clone().unwrap_or_else(|| usual[end].to_string()))
    }

    fn stretch(&self, film: &dyn Film) -> Option<(u64, u64)> {
        let [first, last] =
            self.fields(film).map(|field| field.trim().parse().ok().filter(|own| film.moments().contains(own)));
        first.zip(last).filter(|&(first, last)| first <= last && last - first <= LONGEST)
    }

    pub fn is_busy(&self) -> bool {
        self.take.is_some()
    }

    pub fn view(&self, film: &dyn Film, context: &Context) -> Node {
        let (moments, is_valid) = (film.moments(), self.stretch(film).is_some());
        let fields = self.fields(film).into_iter().zip([&words::FIRST_MOMENT, &words::LAST_MOMENT]).enumerate();
        let fields = fields.map(|(end, (value, name))| {
            let input = el("input")
                .attr("type", "text")
                .attr("inputmode", "numeric")
                .attr("value", value)
                .enabled(!self.is_busy());
            let input = input.on("input", move |typed| Message::Stretch(end, typed.into()));
            el("label.field").child(el("span.caption").text(context.say(name))).child(input)
        });
        let action = match self.take {
            Some(_) => button(context.say(&crate::words::CANCEL)).on_click(Message::Record(false)),
            None => button(context.say(&words::SAVE_GIF)).enabled(is_valid).on_click(Message::Record(true)),
        };
        let note = match is_valid {
            _ if self.is_busy() => context.fill(words::RECORDING),
            true => context.fill(words::ABOUT_ANIMATION),
            false => context.fill(words::BadStretch { first: *moments.start(), last: *moments.end(), most: LONGEST }),
        };
        let paces = [(Pace::Slow, &words::SLOW), (Pace::Medium, &words::MEDIUM), (Pace::Fast, &words::FAST)];
        let paces = paces.map(|(pace, name)| (pace, context.say(name)));
        let form = el("div")
            .child(choice(context.say(&words::PACE), paces, self.pace, Message::Pace))
            .child(el("div.stretch").children(fields).child(action))
            .child(el("p.note").text(note));
        fold(context.say(&words::ANIMATION), false, form)
    }
}

impl Watch {
    pub(super) fn start_recording(&mut self, context: &mut Context) {
        let film = self.show.film_mut();
        let Some((first, last)) = self.recorder.stretch(film) else { return };
        let (has_ended, frame, area, patches, job) = Default::default();
        self.recorder.take = Some(Take { resume: film.moment(), last, has_ended, frame, area, patches, job });
        self.transport.halt();
        film.seek(first);
        film.replay();
        self.record_on(context);
    }

    pub(super) fn stop_recording(&mut self) {
        self.recorder.take.take().into_iter().for_each(|take| self.show.film_mut().seek(take.resume));
    }

    /// Takes the pixels that the shell was asked for.
    pub fn take_pixels(&mut self, pixels: Vec<u8>, context: &mut Context) {
        // Pixels may still come for a recording that was cancelled.
        let fits = |take: &&mut Take| pixels.len() == 4 * usize::from(take.area[2]) * usize::from(take.area[3]);
        if let Some(take) = self.recorder.take.as_mut().filter(fits) {
            take.job = Some(context.start(Job::Compress(Compress { area: take.area, pixels })));
        }
    }

    pub(super) fn hear_recording(&mut self, context: &mut Context) -> Option<()> {
        let take = self.recorder.take.as_mut()?;
        match take.job.as_ref()?.news()? {
            Reply::Done(Output::Compress(mut patch)) => {
                patch.delay = FRAME;
                take.patches.push(patch);
                self.record_on(context);
            }
            Reply::Done(Output::Join(Some(bytes))) => {
                let puzzle = &self.puzzle;
                let name = format!("{}-{}x{}.gif", puzzle.kind().name(), puzzle.width(), puzzle.height());
                context.perform(Effect::Send(Outgoing::Gif { name, bytes }));
                self.stop_recording();
            }
            _ => self.stop_recording(),
        }
        None
    }

    /// Plays on until the picture changes, and asks for its pixels; or at the end, asks for the file.
    fn record_on(&mut self, context: &mut Context) -> Option<()> {
        let time = self.recorder.pace.steps_a_second() * f32::from(FRAME) / 100.0;
        while !self.recorder.take.as_ref()?.has_ended {
            let frame = self.film_frame(context);
            let (take, film) = (self.recorder.take.as_mut()?, self.show.film_mut());
            // A moment's last frame is the one after its animation has ended.
            if film.animate(0.0).is_none() {
                film.animate(time);
            } else if let Some(next) = film.neighbour(true).filter(|_| film.moment() < take.last) {
                film.seek(next.min(take.last));
                film.replay();
            } else {
                take.has_ended = true;
            }
            if let Some(area) = change(&std::mem::replace(&mut take.frame, frame), &take.frame) {
                let mut part = Scene::new(area);
                part.place(&take.frame, 1.0, Point::default());
                take.area = [area.x, area.y, area.width, area.height].map(|pixels| pixels as u16);
                context.perform(Effect::Send(Outgoing::Pixels(part)));
                return None;
            }
            let shown = take.patches.last_mut()?;
            shown.delay = shown.delay.saturating_add(FRAME);
        }
        let take = self.recorder.take.as_mut()?;
        take.patches.last_mut()?.delay = LAST_REST;
        take.job = Some(context.start(Job::Join(Join(std::mem::take(&mut take.patches)))));
        None
    }

    /// The board over its sentence, in pixels. A search has its tree or its graph beside it.
    fn film_frame(&self, context: &Context) -> Scene {
        let (mut frame, language) = (Scene::new(Rect::new(0.0, 0.0, PICTURE.x, PICTURE.y)), context.language());
        frame.rect(frame.bounds(), Style::fill(Color::Paper));
        let mut room = Rect::new(0.0, 0.0, PICTURE.x, PICTURE.y - CAPTION).grow(-1.5 * MARGIN);
        if let Show::Search(search) = &self.show
            && search.landmark(true).or(search.landmark(false)).is_some()
        {
            room.width -= SIDE;
            let side = self.side.exhibit(search, Point::new(SIDE, room.height), language);
            frame.place(&side, 1.0, Point::new(PICTURE.x - SIDE - MARGIN / 2.0, MARGIN));
        }
        let bounds = self.show.bounds(&self.puzzle);
        let scale = (room.width / bounds.width).min(room.height / bounds.height).min(96.0);
        let board = self.paint(false, &|board| board.window(bounds, scale).scene(), context);
        let origin = room.centre().offset(-bounds.centre().x * scale, -bounds.centre().y * scale);
        frame.place(&board, scale, origin);
        rulers(&mut frame, &self.puzzle, origin, scale);
        caption(&mut frame, &self.show.film().sentence(language));
        frame
    }
}

/// Numbers the columns and the rows of a board that has this many pixels to a cell, since sentences name cells by them.
fn rulers(frame: &mut Scene, puzzle: &Puzzle, origin: Point, scale: f32) {
    let every = if scale >= 24.0 { 1 } else { 10 };
    for (letter, count, right, down) in [("C", puzzle.width(), 1.0, 0.0), ("R", puzzle.height(), 0.0, 1.0)] {
        for number in (every..=count).step_by(every) {
            let along = (number as f32 - 0.5) * scale;
            let at = origin.offset(right * along - down * 18.0, down * along - right * 13.0);
            frame.text(at, 13.0, format!("{}{number}", if number == every { letter } else { "" }), Color::Faint);
        }
    }
}

/// Writes a sentence at the foot of a frame, as large as fits.
fn caption(frame: &mut Scene, text: &str) {
    let wrapped = [24.0, 20.0, 16.0, 13.0].map(|size| (size, wrap(text, (PICTURE.x - 4.0 * MARGIN) / size)));
    let fits = |(size, lines): &&(f32, Vec<String>)| 1.3 * size * lines.len() as f32 <= CAPTION - MARGIN;
    let (size, lines) = wrapped.iter().find(fits).unwrap_or(&wrapped[3]);
    for (number, line) in lines.iter().enumerate() {
        let y = PICTURE.y - CAPTION + 1.3 * size * (number as f32 + 0.5);
        frame.text(Point::new(PICTURE.x / 2.0, y), *size, line.trim_end(), Color::Ink);
    }
}

/// Lines of about this many ems. They break at a space, or after any character of Chinese or Japanese.
fn wrap(text: &str, ems: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(|letter: char| letter == ' ' || words::is_wide(letter)) {
        match lines
            .last_mut()
            .filter(|line| breadth(line) + breadth(word) <= ems || word.starts_with(['。', '、', '，']))
        {
            Some(line) => line.push_str(word),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// The whole pixels outside which two frames look the same, unless they are the same.
fn change(old: &Scene, new: &Scene) -> Option<Rect> {
    let (was, now) = (old.shapes(), new.shapes());
    let head = was.iter().zip(now).take_while(|(one, other)| one == other).count();
    let tail = was[head..].iter().rev().zip(now[head..].iter().rev()).take_while(|(one, other)| one == other).count();
    let changed = was[head..was.len() - tail].iter().chain(&now[head..now.len() - tail]);
    let edges = changed
        .map(|shape| shima_board::extent(shape).grow(3.0))
        .map(|area| [area.x, area.y, -area.x - area.width, -area.y - area.height]);
    let [left, top, right, bottom] =
        edges.reduce(|one, other| [0, 1, 2, 3].map(|side| one[side].min(other[side])))?.map(f32::floor);
    let within = |x: f32, y: f32| Point::new(x.clamp(0.0, PICTURE.x), y.clamp(0.0, PICTURE.y));
    Some(Rect::between(within(left, top), within(-right, -bottom))).filter(|area| area.width > 0.0 && area.height > 0.0)
}
