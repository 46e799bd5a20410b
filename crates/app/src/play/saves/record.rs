//! A game as text. `docs/playing.md` describes the format, which every later Shima must be able to read.

use std::fmt::Write;

use shima_core::Puzzle;

use crate::play::game::Game;
use crate::play::history::Move;
use crate::play::marks;

const HEADER: &str = "shima-game 1";

/// A stored game whose first line is understood.
pub struct Record {
    pub id: String,
    pub text: String,
}

impl Record {
    pub fn new(id: &str, text: String) -> Option<Self> {
        (text.lines().next() == Some(HEADER)).then(|| Self { id: id.to_owned(), text })
    }

    fn field(&self, name: &str) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    pub fn link(&self) -> &str {
        self.field("puzzle").unwrap_or_default()
    }

    /// When it was last played, in seconds since 1970.
    pub fn played(&self) -> u64 {
        self.field("played").and_then(|seconds| seconds.parse().ok()).unwrap_or(0)
    }

    pub fn is_shared(&self) -> bool {
        self.field("origin") == Some("shared")
    }

    /// Replays the moves. Any that makes no sense makes the whole record unreadable.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.id.clone(), self.link().parse().ok()?);
        game.millis = f64::from(self.field("seconds")?.parse::<u32>().ok()?) * 1000.0;
        game.shared = self.is_shared();
        game.stored = Some(moves_of(&self.text).to_owned());
        for word in self.field("moves")?.split_whitespace() {
            game.history.make(read_move(&game.puzzle, word)?).then_some(())?;
        }
        (0..self.field("undone")?.parse::<usize>().ok()?).all(|_| game.history.undo()).then_some(game)
    }
}

/// The part of a record that only a move changes.
pub fn moves_of(text: &str) -> &str {
    text.find("\nundone ").map_or(text, |start| &text[start..])
}

pub fn write(game: &Game, played: u64, millis: f64) -> String {
    let origin = if game.shared { "shared" } else { "own" };
    let seconds = (millis / 1000.0) as u32;
    let head = format!("{HEADER}\npuzzle {}\norigin {origin}\nplayed {played}\nseconds {seconds}", game.puzzle);
    head + &write_moves(game)
}

pub fn write_moves(game: &Game) -> String {
    let mut text = format!("\nundone {}\nmoves ", game.history.moves().count() - game.history.depth());
    for made in game.history.moves() {
        match made {
            Move::Write(marks) => {
                marks.iter().for_each(|(slot, mark)| _ = write!(text, "{slot}:{mark},"));
                text.pop();
            }
            Move::Try => text += "try",
            Move::Accept => text += "accept",
            Move::Discard => text += "discard",
            Move::Restart => text += "restart",
        }
        text.push(' ');
    }
    text + "\n"
}

fn read_move(puzzle: &Puzzle, word: &str) -> Option<Move> {
    let read_mark = |pair: &str| {
        let (slot, mark) = pair.split_once(':')?;
        let (slot, mark) = (slot.parse().ok()?, mark.parse().ok()?);
        marks::fits(puzzle, slot, mark).then_some((slot, mark))
    };
    Some(match word {
        "try" => Move::Try,
        "accept" => Move::Accept,
        "discard" => Move::Discard,
        "restart" => Move::Restart,
        _ => Move::Write(word.split(',').map(read_mark).collect::<Option<_>>()?),
    })
}
