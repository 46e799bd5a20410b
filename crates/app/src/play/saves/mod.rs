//! Saving every game as it is played, and finding the right one to open.
//!
//! A tab writes a record only if its moves are still those that the tab last saw. If another tab has played on, this
//! one's game becomes a record of its own. Nothing is ever erased unless the user asks.

mod recent;
mod record;

pub use recent::show_recent;
use record::Record;
use shima_core::{Kind, Position, Puzzle, check};

use super::game::Game;
use super::history::Move;
use super::{Play, marks, words};
use crate::App;

const PREFIX: &str = "shima.game.";
const HASHI_STARTER: &str = "hashi/9/9/2g5h3h3o4g6g2g2i2g1g3h4o2g3h5h3g3h1g2h1g1h2j2h3g4g3";
const NURIKABE_STARTER: &str = "nurikabe/7/7/k3j2i4k3j2i4v3g1";

/// Where a game comes from.
pub enum Source {
    /// The last game played, of one kind or of any; else the puzzle that Shima starts with.
    Latest(Option<Kind>),
    /// The player's last game of this puzzle, or a new one.
    Puzzle(Puzzle),
    /// The game with this id, if it is still there.
    Saved(Puzzle, String),
    /// A new game.
    Fresh(Puzzle),
    /// Someone's marks, which become a game of their own.
    Marks(Puzzle, Position),
}

#[derive(Default)]
pub struct Shelf {
    /// The games that this tab has left, the latest last. They outlast a storage that is full or blocked.
    left: Vec<Game>,
    recent: recent::Recent,
}

/// The puzzle of a first visit.
pub fn starter(kind: Kind) -> Puzzle {
    let link = if kind == Kind::Hashi { HASHI_STARTER } else { NURIKABE_STARTER };
    link.parse().expect("the starters are tested")
}

fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

impl App {
    pub(crate) fn load_game(&mut self, source: Source) {
        self.stop_clock();
        let mut shelf = std::mem::take(&mut self.play.shelf);
        if self.play.is_open() {
            // Of the games with no moves, only the last of each kind is worth going back to.
            let Game { id, puzzle, .. } = &self.play.game;
            shelf
                .left
                .retain(|game| game.id != *id && (!game.history.is_empty() || game.puzzle.kind() != puzzle.kind()));
            shelf.left.push(self.play.game.clone());
        }
        let records = self.records();
        let arrived = matches!(source, Source::Marks(..));
        self.play = Play::new(self.find_game(source, &shelf.left, &records));
        self.play.shelf = shelf;

        let (kind, link) = (self.play.puzzle().kind(), self.play.puzzle().to_string());
        self.play.rules.is_new = !records.iter().any(|record| record.link().starts_with(kind.name()));
        if arrived {
            let has_own = records.iter().any(|record| record.link() == link && !record.is_shared());
            self.play.remark(if has_own { &words::SHARED_BESIDE_OWN } else { &words::SHARED });
            self.save_game();
        }
    }

    pub(super) fn save_game(&mut self) {
        let game = &self.play.game;
        if game.history.is_empty() {
            return;
        }
        let found = self.host.load(&key(&game.id));
        if found.is_some_and(|text| Some(record::moves_of(&text)) != game.stored.as_deref()) {
            // Only the clock has changed here, which is not worth a second record.
            if game.stored == Some(record::write_moves(game)) {
                return;
            }
            self.play.game.id = self.new_id();
            self.show_address(None, false);
        }
        let text = record::write(&self.play.game, self.host.epoch(), self.time_played());
        if self.store(&key(&self.play.game.id), &text) {
            self.play.game.stored = Some(record::moves_of(&text).to_owned());
        }
    }

    /// For each link, whether a saved game of it stands solved.
    pub(crate) fn finished(&self, links: &[&str]) -> Vec<bool> {
        let records = self.records();
        let solved = |game: Game| check::is_solution(&game.puzzle, &game.history.marks().position(&game.puzzle));
        let games = |link| records.iter().filter(move |record| record.link() == link).filter_map(Record::game);
        links.iter().map(|&link| games(link).any(solved)).collect()
    }

    /// Ids sort by age, which settles ties between games that were played in the same second.
    fn new_id(&self) -> String {
        format!("{:x}-{:08x}", self.host.epoch(), self.host.random())
    }

    /// The stored games that are in a known format, the latest first.
    fn records(&self) -> Vec<Record> {
        let read = |key: &String| Record::new(key.strip_prefix(PREFIX)?, self.host.load(key)?);
        let mut records: Vec<(u64, Record)> = Vec::new();
        for record in self.host.keys(PREFIX).iter().filter_map(read) {
            let order = (record.played(), &record.id);
            let place = records.partition_point(|(played, other)| (*played, &other.id) > order);
            records.insert(place, (order.0, record));
        }
        records.into_iter().map(|(_, record)| record).collect()
    }

    fn find_game(&self, source: Source, left: &[Game], records: &[Record]) -> Game {
        // A game that this tab has left is taken from storage if it got there, since another tab may have played on.
        let resume = |game: &Game| {
            let saved = game.stored == Some(record::write_moves(game));
            let record = records.iter().find(|record| saved && record.id == game.id);
            record.and_then(Record::game).unwrap_or_else(|| game.clone())
        };
        let search = |in_tab: &dyn Fn(&Game) -> bool, stored: &dyn Fn(&Record) -> bool| {
            let own = left.iter().rev().find(|game| in_tab(game)).map(resume);
            own.or_else(|| records.iter().filter(|record| stored(record)).find_map(Record::game))
        };
        let fresh = |puzzle| Game::new(self.new_id(), puzzle);
        let of_puzzle = |puzzle: Puzzle| {
            let link = puzzle.to_string();
            let played = |shared: bool| {
                let in_tab = |game: &Game| game.puzzle == puzzle && game.shared == shared && !game.history.is_empty();
                search(&in_tab, &|record| record.link() == link && record.is_shared() == shared)
            };
            played(false).or_else(|| played(true)).unwrap_or_else(|| fresh(puzzle.clone()))
        };
        match source {
            Source::Latest(kind) => {
                let name = kind.map_or("", Kind::name);
                search(&|game| game.puzzle.kind().name().starts_with(name), &|record| record.link().starts_with(name))
                    .unwrap_or_else(|| fresh(starter(kind.unwrap_or(Kind::Hashi))))
            }
            Source::Puzzle(puzzle) => of_puzzle(puzzle),
            Source::Saved(puzzle, id) => search(&|game| game.id == id, &|record| record.id == id)
                .filter(|game| game.puzzle == puzzle)
                .unwrap_or_else(|| of_puzzle(puzzle)),
            Source::Fresh(puzzle) => fresh(puzzle),
            Source::Marks(puzzle, position) => {
                let (start, mut game) = (Position::start(&puzzle), Game { shared: true, ..fresh(puzzle.clone()) });
                let written =
                    position.changes_from(&start).map(|fact| (fact.site, marks::mark_of(puzzle.kind(), fact.bounds)));
                game.history
                    .make(Move::Write(written.filter(|&(slot, mark)| marks::fits(&puzzle, slot, mark)).collect()));
                game
            }
        }
    }
}
