//! "Why?": from a mark to the event that made it, and on through what forced that, while the timeline stays put.

use shima_core::solve::Claim;
use shima_core::{Bounds, Fact, Phrase, Place};
use shima_jobs::job::search::Event;
use shima_scene::{Point, Rect};

use super::moment::Moment;
use super::trail::Trail;
use super::{SearchView, words};

/// How far from a route a click still counts, in cells.
const REACH: f32 = 0.5;

pub enum Question {
    /// The moments that were asked about, the first first, and the search as it stood at the last.
    Chain(Vec<u64>, Trail),
    /// Why there is no answer.
    Unanswered(Phrase),
}

impl Question {
    pub fn chain(&self) -> &[u64] {
        if let Self::Chain(chain, _) = self { chain } else { &[] }
    }

    pub fn depth(&self) -> usize {
        self.chain().len()
    }

    pub fn answer<'a>(&'a self, search: &'a SearchView) -> Option<Moment<'a>> {
        let Self::Chain(_, trail) = self else { return None };
        Some(Moment { search, number: trail.counts.events, trail })
    }

    pub fn remark(&self) -> Option<Phrase> {
        if let Self::Unanswered(remark) = self { Some(*remark) } else { None }
    }
}

impl SearchView {
    pub fn is_asked(&self) -> bool {
        self.question.is_some()
    }

    /// Asks about a moment: one more link of the chain, or one that it has been through.
    pub fn ask(&mut self, moment: u64) {
        let mut chain = self.question.as_ref().map_or(&[][..], Question::chain).to_vec();
        chain.retain(|&earlier| earlier > moment);
        chain.push(moment);
        let is_kept = moment > self.log.first();
        let question = if is_kept {
            Question::Chain(chain, self.log.trail(moment))
        } else {
            Question::Unanswered(words::FORGOTTEN)
        };
        (self.question, self.time) = (Some(question), 0.0);
    }

    /// Asks about a node of the graph that shows, which stays as it is.
    pub fn ask_within_graph(&mut self, moment: u64) {
        if let Some(Question::Chain(chain, _)) = &mut self.question {
            chain.truncate(1);
        } else if matches!(self.present().event(), Some(Event::Propagate(..))) {
            self.ask(self.moment);
        }
        self.ask(moment);
    }

    pub fn stop_asking(&mut self) {
        (self.question, self.time) = (None, f32::INFINITY);
    }

    /// Asks about the mark at a point of the board.
    pub fn ask_at(&mut self, point: Point) {
        // The verdict shows the solution, and not the last dead end.
        let trail = self.log.solution().filter(|_| self.present().is_verdict()).unwrap_or(&self.trail);
        let area = |site| match self.puzzle.place(site)? {
            Place::Cell(cell) => Some(Rect::of(cell)),
            Place::Link(from, to) => Some(Rect::between(Point::of(from), Point::of(to)).grow(REACH)),
        };
        // What is drawn comes before what is only known, and then the latest claim is the strongest.
        let rank = |claim: Claim| match claim {
            Claim::Site(Fact { bounds: Bounds { min: 0, max }, .. }) => 3 - max,
            Claim::Site(Fact { bounds, .. }) => 3 + bounds.min,
            _ => 0,
        };
        let there = |(_, claim): &(usize, Claim)| claim.site().and_then(area).is_some_and(|area| area.contains(point));
        let claims = trail.claims().map(|claim| claim.get()).enumerate();
        match claims.filter(there).max_by_key(|&(_, claim)| rank(claim)).map(|(index, _)| trail.moment(index)) {
            Some(moment) => {
                let is_premise =
                    self.shown().claims().any(|claim| trail.find(claim).map(|at| trail.moment(at)) == Some(moment));
                self.question.take_if(|_| !is_premise);
                self.ask(moment);
            }
            None => self.question = Some(Question::Unanswered(words::NOTHING_THERE)),
        }
    }
}
