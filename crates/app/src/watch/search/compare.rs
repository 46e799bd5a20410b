//! Both strategies on the same puzzle, side by side.

use shima_core::formats::Sketch;
use shima_core::solve::{Strategy, Verdict};
use shima_core::{Phrase, Puzzle};
use shima_jobs::job::solve::{Solve, Solved};
use shima_jobs::{Job, Output};

use super::words;
use crate::Effect;
use crate::context::{Context, Reply, Ticket};
use crate::ui::{button, el};
use crate::watch::words::count;
use crate::watch::{Message, Node};

/// The time that each strategy gets, in milliseconds.
const LIMIT: u32 = 10_000;

pub const STRATEGIES: [(Strategy, &Phrase); 2] =
    [(Strategy::Learning, &words::LEARNING), (Strategy::Classic, &words::CLASSIC)];

/// A run for each of [`STRATEGIES`].
#[derive(Default)]
pub struct Comparison([Run; 2]);

#[derive(Default)]
struct Run {
    job: Option<Ticket>,
    solved: Option<Solved>,
}

impl Comparison {
    pub fn start(puzzle: &Puzzle, marks: Option<&Sketch>, context: &mut Context) -> Self {
        context.perform(Effect::Reveal("comparison"));
        Self(STRATEGIES.map(|(strategy, _)| {
            let solve = Solve {
                from: marks.map(|marks| marks.all.clone()),
                strategy,
                limit: Some(LIMIT),
                ..Solve::new(puzzle)
            };
            Run { job: Some(context.start(Job::Solve(solve))), solved: None }
        }))
    }

    pub fn hear(&mut self) {
        for run in &mut self.0 {
            match run.job.as_ref().and_then(Ticket::news) {
                None => {}
                Some(Reply::Progress(Output::Solve(solved))) => run.solved = Some(solved),
                Some(Reply::Done(Output::Solve(solved))) => *run = Run { job: None, solved: Some(solved) },
                Some(_) => *run = Run::default(),
            }
        }
    }

    pub fn view(&self, context: &Context) -> Node {
        let runs = &self.0;
        let running = runs.iter().any(|run| run.job.is_some());
        let row = |name: &Phrase, cell: &dyn Fn(&Run, &Solved) -> String| {
            let cells =
                runs.iter().map(|run| el("td").text(run.solved.as_ref().map_or("…".into(), |own| cell(run, own))));
            el("tr").child(el("th").attr("scope", "row").text(context.say(name))).children(cells)
        };
        let time = |_: &Run, solved: &Solved| {
            // A browser's clock is no finer than a tenth of a millisecond.
            let (sign, tenths) = if solved.micros < 100 { ("<", 1) } else { ("", solved.micros / 100) };
            let number = context
                .fill(crate::words::Decimal { whole: count(tenths / 10, context.language()), fraction: tenths % 10 });
            context.fill(words::Milliseconds { count: format!("{sign}{number}") })
        };
        let result = |run: &Run, solved: &Solved| {
            let phrase = match solved.report.verdict {
                _ if run.job.is_some() => &words::RUNNING,
                Verdict::Unknown | Verdict::Solved => &words::GAVE_UP,
                _ => &words::FINISHED,
            };
            context.say(phrase).to_string()
        };
        let table = (running || runs.iter().any(|run| run.solved.is_some())).then(|| {
            let names = STRATEGIES.map(|(_, name)| el("th").attr("scope", "col").text(context.say(name)));
            let body = el("tbody")
                .child(row(&crate::words::GUESSES, &|_, solved| {
                    count(solved.report.stats.decisions, context.language())
                }))
                .child(row(&crate::words::DEAD_ENDS, &|_, solved| {
                    count(solved.report.stats.conflicts, context.language())
                }))
                .child(row(&words::FORCED_COUNT, &|_, solved| {
                    count(solved.report.stats.propagations, context.language())
                }))
                .child(row(&crate::words::TIME, &time))
                .child(row(&words::RESULT, &result));
            let head = el("thead").child(el("tr").child(el("td")).children(names));
            el("table.comparison").id("comparison").child(head).child(body)
        });
        let action = if running {
            button(context.say(&crate::words::CANCEL)).on_click(Message::Compare(false))
        } else {
            button(context.say(&words::COMPARE)).on_click(Message::Compare(true))
        };
        el("div.compare").child(action).child(table)
    }
}
