//! The saved games, and finding the right one to open. Nothing is ever erased unless the user asks.

mod journal;
mod record;
mod story;

use std::cmp::Reverse;

pub use journal::{Act, Journal};
pub use record::{Listing, write};
use shima_board::{History, Move, game};
use shima_core::formats::{self, Credit, Reading, Sketch};
use shima_core::{Kind, Position, Puzzle};
pub use story::{Incident, Story, ink};

use crate::context::Context;
use crate::profile;

pub const PREFIX: &str = "shima.game.";

/// Where a game comes from.
#[derive(Clone)]
pub enum Source {
    /// The last game played, of one kind or of any; else the puzzle that Shima starts with.
    Latest(Option<Kind>),
    /// The player's own last game of this puzzle, or a new one.
    Puzzle(Puzzle),
    /// The game with this id.
    Saved(Puzzle, String),
    /// A new game.
    Fresh(Puzzle),
    /// Someone's marks, which are a game of their own.
    Marks(Puzzle, Sketch),
}

pub struct SavedGame {
    pub details: Details,
    pub puzzle: Puzzle,
    pub history: History,
}

/// What is kept of a game besides its moves.
#[derive(Clone, Default)]
pub struct Details {
    /// Names the game's record. Several games of one puzzle can be kept.
    pub id: String,
    /// The time on the clock, in milliseconds.
    pub millis: f64,
    /// How many of the first moves came with a link or a file.
    pub given: usize,
    pub finish: Finish,
    pub credit: Credit,
    /// The puzzle's level, once it is known.
    pub level: Option<u8>,
    pub journal: Journal,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Finish {
    #[default]
    Never,
    /// The game has been won, and its time stands whatever is marked afterwards.
    Stands,
    /// It was won, and is being played again.
    BeforeRestart,
}

impl SavedGame {
    /// Whether the player has ever won it. To look at someone's solution is not to.
    pub fn was_won(&self) -> bool {
        self.details.finish != Finish::Never && self.history.moves().count() > self.details.given
    }
}

/// The marks that a link or a file holds, if it has any.
pub fn marks_of(reading: &Reading) -> Option<Sketch> {
    let all = reading.pencil.as_ref().or(reading.progress.as_ref())?.clone();
    Some(Sketch { ink: reading.progress.clone().unwrap_or_else(|| Position::start(&reading.puzzle)), all })
}

/// The puzzle of a link that Shima wrote. Parsing it as any text would link every format into the page.
pub fn puzzle_of(link: &str) -> Option<Puzzle> {
    Some(formats::read_share(link)?.puzzle)
}

/// What one of Shima's links holds, or an address that ends in one.
pub fn reading_of(address: &str) -> Option<Reading> {
    let after = |mark| formats::read_share(address.trim().split_once(mark)?.1);
    formats::read_share(address.trim()).or_else(|| after('#')).or_else(|| after('?'))
}

pub fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

/// An id starts with its time, so ids sort by age.
pub fn new_id(context: &Context) -> String {
    format!("{:x}-{:08x}", context.host.epoch(), context.host.random())
}

/// The stored games that are in a known format, the latest first.
pub fn list(context: &Context) -> Vec<Listing> {
    let records = context.load_all(PREFIX).into_iter();
    let mut listings: Vec<_> = records.filter_map(|(key, record)| Listing::new(&key[PREFIX.len()..], record)).collect();
    listings.sort_by_cached_key(|listing| Reverse((listing.played(), listing.id.clone())));
    listings
}

/// The readable games of a puzzle, the latest first: the player's own, or else those that began from someone's marks.
pub fn of_puzzle<'a>(
    listings: &'a [Listing],
    puzzle: &Puzzle,
    shared: bool,
) -> impl Iterator<Item = SavedGame> + use<'a> {
    let link = puzzle.to_string();
    listings
        .iter()
        .filter(move |listing| listing.link() == link && listing.is_shared() == shared)
        .filter_map(Listing::game)
}

/// The game that another tab has begun on a puzzle since a game with no moves, and so no record, was opened.
pub fn begun_since(listings: &[Listing], puzzle: &Puzzle, id: &str) -> Option<SavedGame> {
    let opened = u64::from_str_radix(id.split('-').next()?, 16).ok()?;
    let later = &listings[..listings.partition_point(|listing| listing.played() >= opened)];
    of_puzzle(later, puzzle, false).find(|game| game.details.finish != Finish::Stands)
}

pub fn find(source: Source, listings: &[Listing], context: &Context) -> SavedGame {
    let fresh = |puzzle: Puzzle| {
        let details = Details { id: new_id(context), ..Details::default() };
        SavedGame { details, history: History::new(&puzzle), puzzle }
    };
    match source {
        Source::Latest(kind) => {
            let of_kind = listings.iter().filter(|listing| listing.link().starts_with(kind.map_or("", Kind::name)));
            let starter = || fresh(profile::of(kind.unwrap_or(profile::KINDS[0])).starter());
            of_kind.filter_map(Listing::game).next().unwrap_or_else(starter)
        }
        Source::Puzzle(puzzle) => of_puzzle(listings, &puzzle, false).next().unwrap_or_else(|| fresh(puzzle)),
        Source::Saved(puzzle, id) => match listings.iter().find(|listing| listing.id == id).map(Listing::game) {
            Some(Some(game)) if game.puzzle == puzzle => game,
            Some(_) => find(Source::Puzzle(puzzle), listings, context),
            None => begun_since(listings, &puzzle, &id).unwrap_or_else(|| fresh(puzzle)),
        },
        Source::Fresh(puzzle) => fresh(puzzle),
        Source::Marks(puzzle, marks) => {
            let mut given = fresh(puzzle);
            give(&mut given, &marks);
            let count = given.details.given;
            let is_same = |game: &SavedGame| {
                game.details.given == count && game.history.moves().take(count).eq(given.history.moves())
            };
            let earlier = of_puzzle(listings, &given.puzzle, true).find(is_same);
            earlier.unwrap_or(given)
        }
    }
}

/// Makes someone's marks the first moves of a game: the ink, and then the pencil as a trial.
fn give(SavedGame { details, puzzle, history }: &mut SavedGame, Sketch { ink, all }: &Sketch) {
    let game = game::of(puzzle.kind());
    let write = |new: &Position, old: &Position| {
        let marks = new.changes_from(old).map(|fact| (fact.site, game.mark_of(fact.bounds)));
        Move::Write(marks.filter(|&(slot, mark)| game.fits(puzzle, slot, mark)).collect())
    };
    history.make(write(ink, &Position::start(puzzle)));
    if all != ink {
        history.make(Move::Try);
        history.make(write(all, ink));
    }
    details.given = history.depth();
    details.journal.follow(0, history);
}
