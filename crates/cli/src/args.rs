//! The commands and their options. The doc comments are the help.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use shima_core::generate::Symmetry;
use shima_core::solve::Strategy;
use shima_core::{Kind, Language};

const AFTER_HELP: &str = "\
Examples:
  shima solve 'https://puzz.link/p?hashi/3/3/2g2i2g2'
  shima solve --batch --json --jobs 2 puzzles.tsv
  shima explain nurikabe/4/3/i1m6
  shima check nurikabe/4/3/i1m6 --answer answer.txt
  shima convert grid.txt --kind nurikabe --to puzzlink
  shima generate --kind hashi --size 10x10 --level 2 --seed 7
  shima generate --pattern hashi/3/3/3g.i.g.

Exit status: 0 solved, 1 no solution (check: not solved), 2 bad input or usage, 3 out of time.";

/// Solve, explain, check, convert and generate Hashi and Nurikabe puzzles.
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
    /// Show the solution as steps that a person can follow
    Explain(Explain),
    /// Judge an answer, and name each rule that it breaks
    Check(Check),
    /// Point out a mistake in the puzzle's marks, or else the next step from them
    Hint(Hint),
    /// Rewrite a puzzle in another format, or show what was read
    Convert(Convert),
    /// Make puzzles with one solution, and print one link a line
    Generate(Generate),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Where a puzzle comes from.
#[derive(Args)]
pub struct Source {
    /// A file, a picture, a link or a URL; without it, or as -, standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub puzzle: Option<OsString>,
    /// The game, where the text does not name it
    #[arg(long, value_parser = one_of(KINDS, Kind::name), ignore_case = true)]
    pub kind: Option<Kind>,
}

/// The options that `solve`, `explain` and `hint` share.
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
#[group(id = "batching")]
pub struct Batch {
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
    #[arg(long, default_value = "learning", value_parser = one_of(STRATEGIES, strategy_name))]
    pub strategy: Strategy,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub run: Run,
    /// The language of the steps' sentences
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL, Language::code))]
    pub language: Language,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub source: Source,
    /// The answer: solve's JSON, a link or file with progress, or a Nurikabe grid with # for sea; with --batch, one a line
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub answer: Option<OsString>,
    #[command(flatten)]
    pub batch: Batch,
    /// The language of the faults' sentences
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL, Language::code))]
    pub language: Language,
}

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    pub run: Run,
    /// The language of the step's sentences
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL, Language::code))]
    pub language: Language,
}

#[derive(Args)]
pub struct Generate {
    /// The game; a pattern or an answer may name it itself
    #[arg(long, value_parser = one_of(KINDS, Kind::name), ignore_case = true, required_unless_present = "design")]
    pub kind: Option<Kind>,
    /// Columns and rows, each from 5 to 40, such as 10x10
    #[arg(long, value_name = "WxH", value_parser = size, required_unless_present = "design", conflicts_with = "pattern")]
    pub size: Option<(usize, usize)>,
    /// The hardest tier of technique that the puzzle needs, from 1 to 4; without it, a pattern or an answer takes any
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=4), required_unless_present = "design")]
    pub level: Option<u8>,
    /// Put clues on exactly this puzzle's cells: each ? gets a number, and each number is kept
    #[arg(long, value_name = "PUZZLE", group = "design", value_hint = clap::ValueHint::FilePath)]
    pub pattern: Option<OsString>,
    /// Find clues whose only solution is this: a Nurikabe grid with # for sea, solve's JSON, or a link with progress
    #[arg(long, value_name = "FILE", group = "design", value_hint = clap::ValueHint::FilePath)]
    pub answer: Option<OsString>,
    /// The numbers that a pattern or an answer may be given, such as 2,6
    #[arg(long, value_name = "N,…", value_delimiter = ',', requires = "design", value_parser = clap::value_parser!(u16).range(1..))]
    pub numbers: Vec<u16>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Names a series of puzzles, the same on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many puzzles of the series to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// The symmetry of the clues' places
    #[arg(long, default_value = "none", conflicts_with = "design", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    pub symmetry: Symmetry,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub source: Source,
    /// The format to write; without it, show what was read
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<Format>,
    /// Solve the puzzle, and write the solution in place of any progress (in formats that hold it)
    #[arg(long)]
    pub solution: bool,
    /// With --solution, give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "solution")]
    pub timeout: Option<Duration>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// The canonical link, such as hashi/3/1/1g1
    Link,
    /// What follows the # in the app's address, with any progress
    Share,
    /// A puzz.link address
    Puzzlink,
    /// A longer puzz.link address, with any progress
    PuzzlinkState,
    /// A puzz.link file, with any progress
    Pzprv3,
    /// A game id for Simon Tatham's Bridges
    Tatham,
    /// A plain grid
    Text,
    /// A picture for the screen or for print, with any progress
    Svg,
}

const KINDS: &[Kind] = &[Kind::Hashi, Kind::Nurikabe];
const STRATEGIES: &[Strategy] = &[Strategy::Learning, Strategy::Classic];

fn strategy_name(strategy: Strategy) -> &'static str {
    if strategy == Strategy::Classic { "classic" } else { "learning" }
}

/// A choice among values of the core, which knows nothing of clap.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&given)).ok_or("not a possible value")
    })
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or("expected columns and rows, such as 10x10")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
