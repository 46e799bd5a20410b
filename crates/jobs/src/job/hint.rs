//! A hint: a mistake if there is one, and otherwise the next mark that the player can make.

use serde::{Deserialize, Serialize};
use shima_core::explain::{Explainer, Outcome, RuleSet, Step};
use shima_core::{Cell, Kind, Position, Puzzle, check};

use super::review::{Review, Standing};
use crate::Channel;
use crate::channel::BUDGET;

/// The request. It answers [`Output::Hint`](crate::Output::Hint).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    #[serde(with = "crate::wire")]
    pub puzzle: Puzzle,
    pub position: Position,
    /// Where the player is working. Among equally easy steps, one near here is chosen.
    pub near: Option<Cell>,
    /// The time limit in milliseconds.
    pub limit: Option<u32>,
}

/// What to tell the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// The marks at these sites must come off.
    Mistake(Vec<usize>),
    /// A step that draws a bridge or decides a cell.
    Step {
        step: Box<Step>,
        /// In Hashi, the earlier steps that it rests on, in order. They only rule bridges out, which players
        /// seldom mark, so they make no hint by themselves.
        groundwork: Vec<Step>,
    },
    /// The board is already a solution.
    Complete,
    /// There are several solutions, and nothing more is forced.
    Ambiguous,
    /// The puzzle itself has no solution.
    Unsolvable,
    /// Time ran out.
    Unknown,
}

impl Hint {
    pub async fn run(self, channel: &Channel) -> Advice {
        let Self { puzzle, position, near, limit } = self;
        if check::is_solution(&puzzle, &position) {
            return Advice::Complete;
        }
        // The check for mistakes gets half the time. If that is too little, a step from the marks is still of use.
        let half = limit.map(|limit| limit / 2);
        let review = Review { puzzle: puzzle.clone(), position: position.clone(), undo: Vec::new(), limit: half };
        match review.run(channel).await {
            Standing::Wrong { sites, .. } => return Advice::Mistake(sites),
            Standing::Unsolvable => return Advice::Unsolvable,
            Standing::Right | Standing::Unknown => {}
        }

        let mut explainer = Explainer::from_position(&puzzle, &position, RuleSet::ALL).near(near.unwrap_or_default());
        let (mut earlier, mut next_pause) = (Vec::new(), BUDGET);
        while !explainer.is_finished() && !channel.is_past(limit) {
            match explainer.step(BUDGET) {
                Some(step) if step.is_contradiction() => break,
                Some(step) if puzzle.kind() == Kind::Nurikabe || draws_bridge(&position, &step) => {
                    let sites = explainer.position().sites().len();
                    return Advice::Step { groundwork: needed_by(&step, earlier, sites), step: Box::new(step) };
                }
                Some(step) => earlier.push(step),
                None => next_pause = 0,
            }
            if explainer.work() >= next_pause {
                next_pause = explainer.work() + BUDGET;
                channel.pause().await;
            }
        }
        if explainer.outcome() == Outcome::Ambiguous { Advice::Ambiguous } else { Advice::Unknown }
    }
}

fn draws_bridge(position: &Position, step: &Step) -> bool {
    step.sets.iter().any(|fact| position.sites().get(fact.site).is_some_and(|old| fact.bounds.min > old.min))
}

/// Those of the earlier steps that a step rests on, directly or not.
fn needed_by(step: &Step, mut earlier: Vec<Step>, sites: usize) -> Vec<Step> {
    let mut cited = vec![false; sites];
    step.marks.iter().for_each(|&site| cited[site] = true);
    earlier.reverse();
    earlier.retain(|step| {
        let needed = step.sets.iter().any(|fact| cited[fact.site]);
        step.marks.iter().for_each(|&site| cited[site] |= needed);
        needed
    });
    earlier.reverse();
    earlier
}
