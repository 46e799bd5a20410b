//! Answering an exercise: one mark, by pointer or by keyboard, and how it is judged.

use shima_board::{Input, Key, Phase, Pointer};
use shima_core::{Bounds, Fact, Place, Puzzle};
use shima_jobs::Job;
use shima_jobs::job::exercise::Refute;
use shima_scene::{Point, Rect};

use super::Coach;
use crate::context::Context;
use crate::reasoning::Walk;
use crate::{places, profile};

#[derive(Default)]
pub struct Hand {
    /// Among the game's [claims](profile::Profile::claims).
    pub pen: usize,
    /// The site that the keyboard is at.
    pub cursor: Option<usize>,
    /// Where a drag from an island began.
    pub(super) start: Option<Point>,
    /// Whether this position has been counted.
    pub(super) is_counted: bool,
}

pub enum Answer {
    Right,
    /// The mark is not in the solution.
    Wrong(Fact),
    /// It is, but the technique does not show it.
    Unearned(Fact),
    Revealed,
}

impl Answer {
    pub fn mark(&self) -> Option<Fact> {
        if let Self::Wrong(mark) | Self::Unearned(mark) = *self { Some(mark) } else { None }
    }

    pub fn is_miss(&self) -> bool {
        self.mark().is_some()
    }
}

impl Coach {
    fn open_sites(&self) -> Vec<usize> {
        let sites = self.exercise.position.sites();
        (0..sites.len()).filter(|&site| sites[site].is_open()).collect()
    }

    /// A tap marks the cell or the link under it, and a drag from an island the link that it sets out along.
    pub(super) fn point(&mut self, input: Input, context: &mut Context) {
        let (puzzle, is_asking) = (self.exercise.puzzle.clone(), self.is_asking());
        let is_island = |pointer: Pointer| {
            !profile::of(puzzle.kind()).fills_cells
                && pointer.cell(&puzzle).is_some_and(|cell| puzzle.clue(cell).is_some())
        };
        for pointer in self.pane.take(input, context.now, &|pointer| is_asking && is_island(pointer)) {
            let at = match (pointer.phase, self.hand.start) {
                (Phase::Down, _) => {
                    self.hand.start = pointer.cell(&puzzle).map(Point::of);
                    continue;
                }
                (Phase::Up, Some(start)) if start.distance(pointer.at) > 0.5 => {
                    start.towards(pointer.at, 0.7 / start.distance(pointer.at))
                }
                (Phase::Tap, _) => pointer.at,
                _ => continue,
            };
            let near = self
                .open_sites()
                .into_iter()
                .map(|site| (site, distance(&puzzle, site, at)))
                .filter(|near| near.1 <= 0.5);
            if let Some((site, _)) = near.min_by(|one, other| one.1.total_cmp(&other.1)) {
                self.hand.cursor = None;
                self.judge(site, if pointer.secondary { 1 } else { self.hand.pen }, context);
            }
        }
    }

    /// The arrows go from one open site to the next. Returns whether the key was used.
    pub(super) fn press(&mut self, key: &Key, context: &mut Context) -> bool {
        let open = if self.is_asking() { self.open_sites() } else { return false };
        let place = self.hand.cursor.and_then(|cursor| open.iter().position(|&site| site == cursor));
        match (key.direction(), key.name.as_str(), self.hand.cursor) {
            (Some((across, down)), ..) => {
                let step = if across + down > 0 { 1 } else { open.len() - 1 };
                self.hand.cursor = open.get(place.map_or(0, |place| (place + step) % open.len())).copied();
                (self.answer, self.walk, self.job) = Default::default();
                context.announce(
                    self.hand
                        .cursor
                        .and_then(|site| places::site_name(&self.exercise.puzzle, site))
                        .unwrap_or_default(),
                );
                context.focus("board");
            }
            (_, " " | "Enter", Some(site)) => self.judge(site, self.hand.pen, context),
            (_, "x" | ".", Some(site)) => self.judge(site, 1, context),
            _ => return false,
        }
        true
    }

    fn judge(&mut self, site: usize, pen: usize, context: &mut Context) {
        let (exercise, claims) = (&self.exercise, profile::of(self.exercise.puzzle.kind()).claims);
        let now = exercise.position.sites()[site];
        let Some(bounds) = now.meet((claims[pen].1)(now)).filter(|&bounds| bounds != now && self.is_asking()) else {
            return;
        };
        let (mark, follows) = (Fact { site, bounds }, |given: Bounds| given.meet(bounds) == Some(given));
        let step =
            exercise.steps.iter().find(|step| step.sets.iter().any(|fact| fact.site == site && follows(fact.bounds)));
        (self.walk, self.job) = (step.map(|step| Walk::new(step, [])), None);
        let answer = if step.is_some() {
            Answer::Right
        } else if follows(exercise.solution.sites()[site]) {
            Answer::Unearned(mark)
        } else {
            let job = Refute { puzzle: exercise.puzzle.clone(), position: exercise.position.clone(), mark };
            self.job = Some(context.start(Job::Refute(job)));
            Answer::Wrong(mark)
        };
        self.conclude(answer);
        context.reveal_status();
    }

    pub(super) fn reveal(&mut self) {
        let lightest = self.exercise.steps.iter().min_by_key(|step| step.cases.len());
        (self.walk, self.job) = (lightest.map(|step| Walk::new(step, [])), None);
        self.conclude(Answer::Revealed);
    }

    fn conclude(&mut self, answer: Answer) {
        if !std::mem::replace(&mut self.hand.is_counted, true) {
            self.score = [self.score[0] + 1, self.score[1] + usize::from(matches!(answer, Answer::Right))];
        }
        self.answer = Some(answer);
    }
}

/// How far a point is from a cell's middle, or from the part of a link between its islands, by the longer way across.
fn distance(puzzle: &Puzzle, site: usize, at: Point) -> f32 {
    let area = match puzzle.place(site) {
        Some(Place::Link(from, to)) => {
            let (from, to) = (Point::of(from), Point::of(to));
            let inset = (0.7 / from.distance(to)).min(0.5);
            Rect::between(from.towards(to, inset), to.towards(from, inset))
        }
        _ => Rect::of(puzzle.cell(site)).grow(-0.5),
    };
    let centre = area.centre();
    ((at.x - centre.x).abs() - area.width / 2.0).max((at.y - centre.y).abs() - area.height / 2.0)
}
