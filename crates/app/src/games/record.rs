//! A game as text. `docs/playing.md` describes the format, which every later Shima must be able to read.

use shima_board::{History, Move, game};
use shima_core::{Puzzle, check};

use super::{Act, Details, Finish, Journal, SavedGame};
use crate::context::Record;

const FORMAT: (&str, &str) = ("shima-game", "1");

/// A stored game whose format is understood. Its moves are replayed only when it is opened.
pub struct Listing {
    pub id: String,
    pub record: Record,
}

impl Listing {
    pub fn new(id: &str, record: Record) -> Option<Self> {
        (record.get(FORMAT.0) == Some(FORMAT.1)).then(|| Self { id: id.to_owned(), record })
    }

    pub fn link(&self) -> &str {
        self.record.get("puzzle").unwrap_or_default()
    }

    /// When it was last played, in seconds since 1970.
    pub fn played(&self) -> u64 {
        self.record.parse("played").unwrap_or(0)
    }

    pub fn is_shared(&self) -> bool {
        self.record.get("origin") == Some("shared")
    }

    /// Replays the moves. Any that makes no sense makes the whole record unreadable.
    pub fn game(&self) -> Option<SavedGame> {
        let (record, puzzle) = (&self.record, super::puzzle_of(self.link())?);
        let mut history = History::new(&puzzle);
        for word in record.get("moves")?.split_whitespace() {
            history.make(read_move(&puzzle, word)?).then_some(())?;
        }
        (0..record.parse::<usize>("undone")?).all(|_| history.undo()).then_some(())?;
        let is_solved = || check::is_solution(&puzzle, &history.marks().position(&puzzle));
        let finish = match record.get("finished") {
            Some("before") => Finish::BeforeRestart,
            None if !is_solved() => Finish::Never,
            _ => Finish::Stands,
        };
        let millis = f64::from(record.parse::<u32>("seconds")?) * 1000.0;
        let given = if self.is_shared() { record.parse("given").unwrap_or(1) } else { 0 };
        let (credit, level, mut journal) =
            (record.credit(), record.parse("level"), Journal::read(record.get("log"), &puzzle, &history));
        if finish == Finish::Stands && journal.win().is_none() && is_solved() {
            journal.note(0, Act::Win);
        }
        let details = Details { id: self.id.clone(), millis, given, finish, credit, level, journal };
        Some(SavedGame { details, puzzle, history })
    }
}

pub fn write(details: &Details, puzzle: &Puzzle, history: &History, played: u64) -> Record {
    let mut record = (Record::default().with(FORMAT.0, FORMAT.1).with("puzzle", puzzle))
        .with("origin", if details.given > 0 { "shared" } else { "own" })
        .with("played", played)
        .with("seconds", (details.millis / 1000.0) as u32);
    if details.given > 1 {
        record = record.with("given", details.given);
    }
    record = record.with_credit(&details.credit).with_any("level", details.level).with("log", details.journal.write());
    record = match details.finish {
        Finish::Never => record,
        Finish::Stands => record.with("finished", "yes"),
        Finish::BeforeRestart => record.with("finished", "before"),
    };
    let moves: Vec<String> = history.moves().map(write_move).collect();
    record.with("undone", moves.len() - history.depth()).with("moves", moves.join(" "))
}

const NAMED: [(Move, &str); 4] =
    [(Move::Try, "try"), (Move::Accept, "accept"), (Move::Discard, "discard"), (Move::Restart, "restart")];

pub(super) fn write_move(made: &Move) -> String {
    match made {
        Move::Write(marks) => marks.iter().map(|(slot, mark)| format!("{slot}:{mark}")).collect::<Vec<_>>().join(","),
        _ => NAMED.iter().filter(|(named, _)| named == made).map(|&(_, name)| name).collect(),
    }
}

pub(super) fn read_move(puzzle: &Puzzle, word: &str) -> Option<Move> {
    let read_mark = |pair: &str| {
        let (slot, mark) = pair.split_once(':')?;
        let (slot, mark) = (slot.parse().ok()?, mark.parse().ok()?);
        game::of(puzzle.kind()).fits(puzzle, slot, mark).then_some((slot, mark))
    };
    let named = NAMED.into_iter().find(|&(_, name)| name == word).map(|(named, _)| named);
    named.or_else(|| word.split(',').map(read_mark).collect::<Option<_>>().map(Move::Write))
}
