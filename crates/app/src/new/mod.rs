//! The New dialog: a generated puzzle, the day's puzzle, a blank board, or a sheet to print.

mod sheet;
#[cfg(test)]
mod tests;
mod view;

use shima_core::generate::{LEVELS, Request, Symmetry};
use shima_core::{Kind, Puzzle};
use shima_jobs::job::generate::{Answered, Generate, Made};
use shima_jobs::{Job, JobId, Output};

use crate::dialog::Dialog;
use crate::words::new as words;
use crate::words::sentence;
use crate::worker::Reply;
use crate::{App, Effect};

/// The last choices, as `width height level symmetry`. The version is part of the key.
const KEY: &str = "shima.new.1";

pub struct Form {
    kind: Kind,
    /// The width and the height, as typed.
    sides: [String; 2],
    level: u8,
    symmetry: Symmetry,
    /// The number of puzzles on a sheet.
    count: usize,
    /// The job at work, and how far it has come, from 0 to 99.
    making: Option<(JobId, usize)>,
    /// Why the last request was not met.
    refusal: Option<String>,
}

impl Default for Form {
    fn default() -> Self {
        let sides = ["10", "10"].map(String::from);
        Self { kind: Kind::Hashi, sides, level: 2, symmetry: Symmetry::None, count: 6, making: None, refusal: None }
    }
}

impl Form {
    fn read(record: &str) -> Option<Self> {
        let [width, height, level, symmetry] = record.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            sides: [width, height].map(String::from),
            level: level.parse().ok().filter(|level| LEVELS.contains(level))?,
            symmetry: *Symmetry::ALL.iter().find(|known| known.name() == symmetry)?,
            ..Self::default()
        })
    }
}

pub fn show(app: &mut App) {
    let remembered = app.host.load(KEY).and_then(|record| Form::read(&record));
    let form = remembered.unwrap_or_else(|| std::mem::take(&mut app.form));
    app.show_dialog(Dialog { closed: stop, ..Dialog::new(&words::TITLE, view::body) });
    app.form = Form { kind: app.mode().puzzle(app).kind(), refusal: None, ..form };
    app.effects.push(Effect::Focus("make"));
}

/// Ends the job, if there is one, and takes down any refusal.
fn stop(app: &mut App) {
    app.form.refusal = None;
    if let Some((job, _)) = app.form.making.take() {
        app.cancel(job);
    }
}

/// The size that was typed, which is then remembered with the other choices.
fn take_size(app: &mut App) -> Option<(usize, usize)> {
    stop(app);
    let Form { sides, level, symmetry, .. } = &app.form;
    let [Ok(width), Ok(height)] = sides.each_ref().map(|side| side.trim().parse()) else {
        app.form.refusal = Some(app.say(&words::NOT_A_SIZE).into());
        return None;
    };
    // Forgetting these is not worth a warning.
    _ = app.host.save(KEY, &format!("{width} {height} {level} {}", symmetry.name()));
    Some((width, height))
}

fn take_request(app: &mut App) -> Option<Request> {
    let (width, height) = take_size(app)?;
    let Form { kind, level, symmetry, .. } = app.form;
    let seed = u64::from(app.host.random()) << 32 | u64::from(app.host.random());
    let symmetry = if kind == Kind::Hashi { symmetry } else { Symmetry::None };
    Some(Request::new(kind, width, height, level).seed(seed).symmetry(symmetry))
}

fn daily_request(app: &App) -> Option<Request> {
    let (year, month, day) = app.host.today();
    Request::daily(app.form.kind, year, month, day).ok()
}

fn make_one(app: &mut App) {
    take_request(app).inspect(|&request| make(app, request, 1, play));
}

fn make_daily(app: &mut App) {
    daily_request(app).inspect(|&request| make(app, request, 1, play));
}

fn make_sheet(app: &mut App) {
    let print = |app: &mut App, level, made: Vec<Answered>| app.print(sheet::pages(&made, level, app.language()));
    take_request(app).inspect(|&request| make(app, request, app.form.count, print));
}

fn play(app: &mut App, _level: u8, mut made: Vec<Answered>) {
    if let Some(Answered { puzzle, .. }) = made.pop() {
        app.open_puzzle(puzzle);
        app.effects.push(Effect::Focus("board"));
    }
}

fn make(app: &mut App, request: Request, count: usize, done: fn(&mut App, u8, Vec<Answered>)) {
    stop(app);
    let job = app.start(Job::Generate(Generate { request, count, language: app.language() }), move |app, reply| {
        if let (Reply::Progress(Output::Generate(Made::Percent(now))), Some((_, percent))) =
            (&reply, &mut app.form.making)
        {
            return *percent = *now.max(percent);
        }
        app.form.making = None;
        app.effects.push(Effect::Focus("make"));
        match reply {
            Reply::Done(Output::Generate(Made::Puzzles(made))) => done(app, request.level, made),
            Reply::Done(Output::Generate(Made::Refused(cause))) => {
                app.form.refusal = Some(crate::words::as_sentence(&cause, app.language()))
            }
            _ => app.form.refusal = Some(app.say(&words::INTERRUPTED).into()),
        }
    });
    app.form.making = Some((job, 0));
    app.effects.push(Effect::Focus("stop-making"));
}

fn blank_board(app: &mut App) {
    match take_size(app).map(|(width, height)| Puzzle::new(app.form.kind, width, height, [])) {
        Some(Ok(blank)) => app.edit_puzzle(blank),
        Some(Err(error)) => app.form.refusal = Some(sentence(error.message(), app.language())),
        None => {}
    }
}
