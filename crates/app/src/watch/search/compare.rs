//! Both strategies on the same puzzle, side by side.

use shima_core::Phrase;
use shima_core::solve::{Strategy, Verdict};
use shima_jobs::job::solve::{Solve, Solved};
use shima_jobs::{Job, JobId, Output};

use super::words;
use crate::ui::{Node, button, el};
use crate::watch::words::count;
use crate::worker::Reply;
use crate::{App, Effect};

/// The time that each strategy gets, in milliseconds.
const LIMIT: u32 = 10_000;

pub const STRATEGIES: [(Strategy, &Phrase); 2] =
    [(Strategy::Learning, &words::LEARNING), (Strategy::Classic, &words::CLASSIC)];

/// A run for each of [`STRATEGIES`].
#[derive(Default)]
pub struct Comparison([Run; 2]);

#[derive(Default)]
struct Run {
    job: Option<JobId>,
    solved: Option<Solved>,
}

pub fn clear(app: &mut App) {
    let runs = std::mem::take(&mut app.watch.comparison.0);
    runs.into_iter().filter_map(|run| run.job).for_each(|job| app.cancel(job));
}

fn start(app: &mut App) {
    clear(app);
    for (index, (strategy, _)) in STRATEGIES.into_iter().enumerate() {
        let from = app.watch.choice.marks.clone();
        let solve = Solve { from, strategy, limit: Some(LIMIT), ..Solve::new(app.play.puzzle()) };
        let job = app.start(Job::Solve(solve), move |app, reply| {
            let run = &mut app.watch.comparison.0[index];
            match reply {
                Reply::Progress(Output::Solve(solved)) => run.solved = Some(solved),
                Reply::Done(Output::Solve(solved)) => *run = Run { job: None, solved: Some(solved) },
                _ => *run = Run::default(),
            }
        });
        app.watch.comparison.0[index].job = Some(job);
    }
    app.effects.push(Effect::Reveal("comparison"));
}

pub fn view(app: &App) -> Node {
    let runs = &app.watch.comparison.0;
    let running = runs.iter().any(|run| run.job.is_some());
    let row = |name: &Phrase, cell: &dyn Fn(&Run, &Solved) -> String| {
        let cells = runs.iter().map(|run| el("td").text(run.solved.as_ref().map_or("…".into(), |own| cell(run, own))));
        el("tr").child(el("th").attr("scope", "row").text(app.say(name))).children(cells)
    };
    let time = |_: &Run, solved: &Solved| {
        // A browser's clock is no finer than a tenth of a millisecond.
        let (sign, tenths) = if solved.micros < 100 { ("<", 1) } else { ("", solved.micros / 100) };
        let number =
            app.fill(crate::words::Decimal { whole: count(tenths / 10, app.language()), fraction: tenths % 10 });
        app.fill(words::Milliseconds { count: format!("{sign}{number}") })
    };
    let result = |run: &Run, solved: &Solved| {
        let phrase = match solved.report.verdict {
            _ if run.job.is_some() => &words::RUNNING,
            Verdict::Unknown | Verdict::Solved => &words::GAVE_UP,
            _ => &words::FINISHED,
        };
        app.say(phrase).to_string()
    };
    let table = (running || runs.iter().any(|run| run.solved.is_some())).then(|| {
        let names = STRATEGIES.map(|(_, name)| el("th").attr("scope", "col").text(app.say(name)));
        let body = el("tbody")
            .child(row(&crate::words::GUESSES, &|_, solved| count(solved.report.stats.decisions, app.language())))
            .child(row(&crate::words::DEAD_ENDS, &|_, solved| count(solved.report.stats.conflicts, app.language())))
            .child(row(&words::FORCED_COUNT, &|_, solved| count(solved.report.stats.propagations, app.language())))
            .child(row(&crate::words::TIME, &time))
            .child(row(&words::RESULT, &result));
        let head = el("thead").child(el("tr").child(el("td")).children(names));
        el("table.comparison").id("comparison").child(head).child(body)
    });
    let action = if running {
        button(app.say(&crate::words::CANCEL)).on_click(clear)
    } else {
        button(app.say(&words::COMPARE)).on_click(start)
    };
    el("div.compare").child(action).child(table)
}
