//! Running `solve` or `explain` on one puzzle, or on one a line, several at once and printed in order.

mod lines;
mod progress;

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use serde::Serialize;
use shima_core::{Puzzle, formats};

use crate::args::Run;
use crate::input::{self, Input};
use crate::output::{self, Failed, Problem, Status};
use lines::{Line, Lines};
use progress::Progress;

/// What a command does with a puzzle, and how it says so.
pub trait Task: Sync {
    type Answer;

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer;
    fn status(answer: &Self::Answer) -> Status;
    fn json(&self, puzzle: &Puzzle, answer: &Self::Answer) -> impl Serialize;
    /// The whole answer, for people.
    fn text(&self, puzzle: &Puzzle, answer: &Self::Answer) -> String;
    /// The answer as tab-separated fields, for a batch.
    fn summary(answer: &Self::Answer) -> String;
}

pub fn answer<T: Task>(task: &T, run: &Run, json: bool) -> Result<Status, Problem> {
    if run.batch {
        return answer_all(task, run, json);
    }
    let reading = input::read(&run.source)?;
    if !json {
        output::warn(&reading);
    }
    let answer = task.answer(&reading.puzzle);
    output::print(&if json {
        output::json_line(None, &task.json(&reading.puzzle, &answer), &output::warnings(&reading))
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
}

fn answer_all<T: Task>(task: &T, run: &Run, json: bool) -> Result<Status, Problem> {
    let input = Input::open(&run.source)?;
    let (name, progress) = (input.name().to_owned(), Progress::start(&input));
    let lines = Mutex::new(Lines::new(input.bytes).enumerate());
    let queue = Mutex::new(Queue::default());
    let work = || loop {
        let Some((index, line)) = lock(&lines).next() else { return Ok(()) };
        let line = line.map_err(|error| input::cannot_read(&name, &error))?;
        let answer = answer_line(task, run, json, &line);
        let queue = &mut *lock(&queue);
        queue.any_bad |= answer.is_err();
        queue.ready.insert(index, answer.unwrap_or_else(|text| text));
        while let Some(text) = queue.ready.remove(&queue.printed) {
            progress.print(&text);
            queue.printed += 1;
        }
        progress.advance(line.length, queue.printed + queue.ready.len());
    };
    thread::scope(|scope| {
        // If the system refuses a thread, those that did start do its share.
        let helpers: Vec<_> = (1..run.jobs).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let own: Result<(), Problem> = work();
        helpers.into_iter().fold(own, |result, helper| {
            result.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })?;
    Ok(if lock(&queue).any_bad { Status::BadInput } else { Status::Done })
}

/// The line to print, as an error if the input was bad.
fn answer_line<T: Task>(task: &T, run: &Run, json: bool, line: &Line) -> Result<String, String> {
    let id = &line.id;
    let read = formats::check_length(line.length).and_then(|()| formats::read(&line.link, run.source.kind));
    let reading = read.map_err(Problem::from).map_err(|error| match json {
        true => output::json_line(Some(id), &Failed { error: &error }, &[]),
        false => format!("{}\terror\t{}\n", output::harmless(id), output::harmless(&error.message)),
    })?;
    let (answer, warnings) = (task.answer(&reading.puzzle), output::warnings(&reading));
    if json {
        return Ok(output::json_line(Some(id), &task.json(&reading.puzzle, &answer), &warnings));
    }
    let notes: String = warnings.iter().flat_map(|warning| ["\twarning: ", warning]).collect();
    Ok(format!("{}\t{}{notes}\n", output::harmless(id), T::summary(&answer)))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
