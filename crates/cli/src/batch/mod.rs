//! Running a command on one puzzle, or on one a line, several at once and printed in order.

mod lines;
mod progress;

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use serde::Serialize;
use shima_core::formats::{self, Reading};
use shima_core::{Error, Kind, Puzzle};

use crate::args::{Batch, Source};
use crate::input::{self, Input};
use crate::output::{self, Failed, Problem, Status};
use lines::{Line, Lines};
use progress::Progress;

const IGNORED: &str = "the marks were ignored; shima check judges them, and shima hint goes on from them";

/// What a command does with a puzzle, and how it says so.
pub trait Task: Sync {
    type Answer;

    /// Whether the answer is about the marks in a puzzle's text. If not, a warning says that they were ignored.
    const USES_MARKS: bool = false;
    /// Whether a batch fails if any of its answers does.
    const JUDGES: bool = false;

    /// Reads a line of a batch.
    fn read(&self, line: &str, kind: Option<Kind>) -> Result<Reading, Error> {
        formats::read(line, kind)
    }

    fn answer(&self, reading: &Reading) -> Self::Answer;
    fn status(answer: &Self::Answer) -> Status;
    fn json(&self, puzzle: &Puzzle, answer: &Self::Answer) -> impl Serialize;
    /// The whole answer, for people.
    fn text(&self, puzzle: &Puzzle, answer: &Self::Answer) -> String;
    /// The answer as tab-separated fields, for a batch.
    fn summary(answer: &Self::Answer) -> String;
}

pub fn answer<T: Task>(task: &T, source: &Source, batch: &Batch, json: bool) -> Result<Status, Problem> {
    if batch.batch { answer_all(task, source, batch, json) } else { answer_one(task, &input::read(source)?, json) }
}

fn warnings<T: Task>(reading: &Reading) -> Vec<String> {
    let ignored = (reading.progress.is_some() && !T::USES_MARKS).then(|| IGNORED.to_owned());
    output::warnings(reading).into_iter().chain(ignored).collect()
}

pub fn answer_one<T: Task>(task: &T, reading: &Reading, json: bool) -> Result<Status, Problem> {
    let warnings = warnings::<T>(reading);
    if !json {
        warnings.iter().for_each(|warning| output::note(&format!("warning: {warning}")));
    }
    let answer = task.answer(reading);
    output::print(&if json {
        output::json_line(None, &task.json(&reading.puzzle, &answer), &warnings)
    } else {
        task.text(&reading.puzzle, &answer)
    });
    Ok(T::status(&answer))
}

/// Answers that are ready, waiting for those before them.
#[derive(Default)]
struct Queue {
    printed: usize,
    ready: BTreeMap<usize, String>,
    any_bad: bool,
    any_failed: bool,
}

pub fn answer_all<T: Task>(task: &T, source: &Source, batch: &Batch, json: bool) -> Result<Status, Problem> {
    let input = Input::open(source)?;
    let (name, progress) = (input.name().to_owned(), Progress::start(&input));
    let lines = Mutex::new(Lines::new(input.bytes).enumerate());
    let queue = Mutex::new(Queue::default());
    let work = || loop {
        let Some((index, line)) = lock(&lines).next() else { return Ok(()) };
        let line = line.map_err(|error| input::cannot_read(&name, &error))?;
        let answer = answer_line(task, source.kind, json, &line);
        let queue = &mut *lock(&queue);
        queue.any_bad |= answer.is_err();
        queue.any_failed |= answer.as_ref().is_ok_and(|(_, status)| T::JUDGES && *status != Status::Done);
        queue.ready.insert(index, answer.map_or_else(|text| text, |(text, _)| text));
        while let Some(text) = queue.ready.remove(&queue.printed) {
            progress.print(&text);
            queue.printed += 1;
        }
        progress.advance(line.length, queue.printed + queue.ready.len());
    };
    thread::scope(|scope| {
        // If the system refuses a thread, those that did start do its share.
        let helpers: Vec<_> = (1..batch.jobs).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let own: Result<(), Problem> = work();
        helpers.into_iter().fold(own, |result, helper| {
            result.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })?;
    Ok(match *lock(&queue) {
        Queue { any_bad: true, .. } => Status::BadInput,
        Queue { any_failed: true, .. } => Status::NoSolution,
        _ => Status::Done,
    })
}

/// The line to print and its status; or just the line, if the input was bad.
fn answer_line<T: Task>(task: &T, kind: Option<Kind>, json: bool, line: &Line) -> Result<(String, Status), String> {
    let id = &line.id;
    let read = formats::check_length(line.length).and_then(|()| task.read(&line.link, kind));
    let reading = read.map_err(Problem::from).map_err(|error| match json {
        true => output::json_line(Some(id), &Failed { error: &error }, &[]),
        false => format!("{}\terror\t{}\n", output::harmless(id), output::harmless(&error.message)),
    })?;
    let (answer, warnings) = (task.answer(&reading), warnings::<T>(&reading));
    if json {
        return Ok((output::json_line(Some(id), &task.json(&reading.puzzle, &answer), &warnings), T::status(&answer)));
    }
    let notes: String = warnings.iter().flat_map(|warning| ["\twarning: ", warning]).collect();
    Ok((format!("{}\t{}{notes}\n", output::harmless(id), T::summary(&answer)), T::status(&answer)))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
