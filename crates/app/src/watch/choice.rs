//! What the viewer has chosen to watch, and the film that comes of it.

use shima_core::explain::RuleSet;
use shima_core::formats::{Reading, Sketch, View};
use shima_core::solve::{Strategy, Switches};
use shima_core::{Position, Puzzle};
use shima_jobs::{Job, job};
use shima_scene::{Board, Rect};

use super::film::Film;
use super::logic::Logic;
use super::search::SearchView;
use super::search::race::{Race, STRATEGIES};
use crate::games;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Logic,
    Search(Strategy),
    /// Both strategies, side by side.
    Race,
}

impl Subject {
    /// Its index in [`Choice::places`], and how a link names its moments.
    pub fn view(self) -> (usize, fn(usize) -> View) {
        match self {
            Self::Logic => (0, View::Logic),
            Self::Search(Strategy::Classic) => (1, View::Classic),
            Self::Search(_) => (2, View::Search),
            Self::Race => (3, View::Compare),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Choice {
    pub subject: Subject,
    /// The view of a search that was last chosen.
    pub last_search: Option<Subject>,
    pub rules: RuleSet,
    pub switches: Switches,
    /// The marks that it starts from. They are a copy, so the game is never touched.
    pub marks: Option<Sketch>,
    /// The moment at which each view was last left.
    pub places: [u64; 4],
}

impl Choice {
    pub fn of_link(link: &Reading) -> Self {
        let (subject, moment) = match link.view {
            Some(View::Search(event)) => (Subject::Search(Strategy::Learning), event),
            Some(View::Classic(event)) => (Subject::Search(Strategy::Classic), event),
            Some(View::Compare(event)) => (Subject::Race, event),
            Some(View::Logic(step)) => (Subject::Logic, step),
            _ => (Subject::Logic, 0),
        };
        let mut choice = Self {
            subject,
            rules: link.rules,
            switches: link.switches,
            marks: games::marks_of(link),
            ..Self::default()
        };
        *choice.place() = moment as u64;
        choice
    }

    /// Where the view that is chosen was last left.
    pub fn place(&mut self) -> &mut u64 {
        &mut self.places[self.subject.view().0]
    }
}

pub enum Show {
    Logic(Box<Logic>),
    Search(Box<SearchView>),
    Race(Box<Race>),
}

impl Show {
    /// An empty film, and the job for each of its lanes.
    pub fn new(puzzle: &Puzzle, choice: &Choice) -> (Self, Vec<Job>) {
        let from = choice.marks.as_ref().map_or_else(|| Position::start(puzzle), |marks| marks.all.clone());
        let search = |strategy| {
            Job::Search(job::search::Search {
                puzzle: puzzle.clone(),
                from: from.clone(),
                strategy,
                switches: choice.switches,
            })
        };
        match choice.subject {
            Subject::Logic => {
                let explain = job::explain::Explain { puzzle: puzzle.clone(), from: from.clone(), rules: choice.rules };
                (Self::Logic(Box::new(Logic::new(puzzle, from))), vec![Job::Explain(explain)])
            }
            Subject::Search(own) => {
                (Self::Search(Box::new(SearchView::new(puzzle, from.clone(), own))), vec![search(own)])
            }
            Subject::Race => (Self::Race(Box::new(Race::new(puzzle, &from))), STRATEGIES.map(search).into()),
        }
    }

    pub fn film(&self) -> &dyn Film {
        match self {
            Self::Logic(logic) => &**logic,
            Self::Search(search) => &**search,
            Self::Race(race) => &**race,
        }
    }

    pub fn film_mut(&mut self) -> &mut dyn Film {
        match self {
            Self::Logic(logic) => &mut **logic,
            Self::Search(search) => &mut **search,
            Self::Race(race) => &mut **race,
        }
    }

    /// The searches that it shows.
    pub fn searches(&mut self) -> &mut [SearchView] {
        match self {
            Self::Logic(_) => &mut [],
            Self::Search(search) => std::slice::from_mut(search),
            Self::Race(race) => &mut race.lanes,
        }
    }

    /// The area of its picture.
    pub fn bounds(&self, puzzle: &Puzzle) -> Rect {
        if let Self::Race(race) = self { race.bounds() } else { Board::bounds(puzzle) }
    }
}
