//! The commands and their options. The doc comments are the help.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use shima_core::Kind;
use shima_core::solve::Strategy;

const AFTER_HELP: &str = "\
Examples:
  shima solve 'https://puzz.link/p?hashi/3/3/2g2i2g2'
  shima solve --batch --json --jobs 2 puzzles.tsv
  shima convert grid.txt --kind nurikabe --to puzzlink

Exit status: 0 solved, 1 no solution, 2 bad input or usage, 3 out of time.";

/// Solve, explain, convert and generate Hashi and Nurikabe puzzles.
#[derive(Parser)]
#[command(name = "shima", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON, one line for each puzzle
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a puzzle, and settle whether its solution is the only one
    Solve(Solve),
    /// Rewrite a puzzle in another format, or show what was read
    Convert(Convert),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Where a puzzle comes from.
#[derive(Args)]
pub struct Source {
    /// A file, a link or a URL; without it, or as -, standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub puzzle: Option<OsString>,
    /// The game, where the text does not name it
    #[arg(long, value_parser = kind(), ignore_case = true)]
    pub kind: Option<Kind>,
}

/// The options that `solve` and `explain` share.
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Read one puzzle a line, as LINK or ID<TAB>LINK; # starts a comment line
    #[arg(long)]
    pub batch: bool,
    /// Work on this many puzzles of a batch at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: u16,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub run: Run,
    /// Stop at one solution, leaving uniqueness unsettled
    #[arg(long)]
    pub first: bool,
    /// Clause learning, or textbook backtracking on the most constrained place
    #[arg(long, default_value = "learning", value_parser = strategy())]
    pub strategy: Strategy,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub source: Source,
    /// The format to write; without it, show what was read
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// The canonical link, such as hashi/3/1/1g1
    Link,
    /// What follows the # in the app's address, with any progress
    Share,
    /// A puzz.link address
    Puzzlink,
    /// A puzz.link file, with any progress
    Pzprv3,
    /// A game id for Simon Tatham's Bridges
    Tatham,
    /// A plain grid
    Text,
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(["hashi", "nurikabe"])
        .map(|name| if name.eq_ignore_ascii_case("hashi") { Kind::Hashi } else { Kind::Nurikabe })
}

fn strategy() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(["learning", "classic"])
        .map(|name| if name == "classic" { Strategy::Classic } else { Strategy::Learning })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
