//! The `shima` command.

mod args;
mod batch;
mod board;
mod check;
mod clock;
mod convert;
mod explain;
mod generate;
mod hint;
mod input;
mod output;
mod picture;
mod solve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Arguments, Command};
use output::{Problem, Status};

fn main() -> ExitCode {
    let status = match Arguments::try_parse() {
        Ok(arguments) => run(&arguments).unwrap_or_else(|problem| problem.report(arguments.json)),
        Err(error) => usage(&error),
    };
    ExitCode::from(status as u8)
}

fn run(arguments: &Arguments) -> Result<Status, Problem> {
    let json = arguments.json;
    match &arguments.command {
        Command::Solve(solve) => batch::answer(solve, &solve.run.source, &solve.run.batch, json),
        Command::Explain(explain) => batch::answer(explain, &explain.run.source, &explain.run.batch, json),
        Command::Check(check) => check::run(check, json),
        Command::Hint(hint) => batch::answer(hint, &hint.run.source, &hint.run.batch, json),
        Command::Generate(generate) => generate::run(generate, json),
        Command::Convert(convert) => convert::run(convert, json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "shima", &mut script);
            output::print(&String::from_utf8_lossy(&script));
            Ok(Status::Done)
        }
    }
}

/// Prints help, the version, or what is wrong with the arguments.
fn usage(error: &clap::Error) -> Status {
    if !error.use_stderr() {
        let _ = error.print();
        return Status::Done;
    }
    let text = error.render().to_string();
    if std::env::args_os().any(|argument| argument == "--json") {
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        return Problem::new(cause.split_whitespace().collect::<Vec<_>>().join(" ")).report(true);
    }
    text.lines().for_each(output::note);
    Status::BadInput
}
