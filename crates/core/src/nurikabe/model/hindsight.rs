//! The reasons for deduction at the root, found afterwards from each mark's cause and the marks before it.

use std::collections::BTreeSet;

use super::grid::{Grid, Mark, Spot};
use super::journal::{Cause, Diary};
use super::root::Root;
use super::survey::{Flood, Survey};
use crate::solve::model::Prelude;
use crate::solve::{Argument, Claim, Event, Reason, Trace};
use crate::{Bounds, Fact, Puzzle};

/// The work counted for each cell that a flood looks at.
const WORK_PER_LOOK: usize = 10;

struct Hindsight {
    grid: Grid,
    marks: Vec<Mark>,
    /// For each spot, how many marks came before its own.
    times: Vec<usize>,
    /// Each clue's cell and the most cells that its island can have, in the order of the spots.
    clues: Vec<(Spot, usize)>,
}

/// The events of the deduction that led to `root`.
pub(super) fn prelude(puzzle: &Puzzle, root: &Root, diary: Diary, is_solved: bool) -> Prelude {
    let (grid, marked) = (root.grid, root.cells.marked.clone());
    let mut times = vec![0; grid.len()];
    marked.iter().enumerate().for_each(|(time, &spot)| times[spot as usize] = time);
    let clues =
        puzzle.clues().map(|(cell, clue)| (grid.spot(cell.row, cell.col), clue.number().unwrap_or(puzzle.area())));
    let hindsight = Hindsight { grid, marks: root.cells.marks.clone(), times, clues: clues.collect() };

    let ending = diary.failure.map(|(cause, spot)| {
        let (mut reason, work) = hindsight.reason(cause, spot, marked.len());
        reason.claims.extend(spot.filter(|&spot| !hindsight.is_clue(spot)).map(|spot| hindsight.claim(spot)));
        (Trace::conflict(reason.tidied()), work)
    });
    let ending = ending.or(is_solved.then(|| (Event::Solution.into(), 1)));
    let deduced =
        marked.into_iter().zip(diary.causes).enumerate().skip(root.given).map(move |(time, (spot, cause))| {
            let (reason, work) = hindsight.reason(cause, Some(spot as usize), time);
            (Trace::forced(hindsight.claim(spot as usize), reason.tidied()), work)
        });
    Box::new(deduced.chain(ending))
}

impl Hindsight {
    fn claim(&self, spot: Spot) -> Claim {
        Claim::Site(Fact {
            site: self.grid.site(spot),
            bounds: Bounds::exactly((self.marks[spot] == Mark::Sea).into()),
        })
    }

    fn size(&self, spot: Spot) -> Option<usize> {
        self.clues.binary_search_by_key(&spot, |&(clue, _)| clue).ok().map(|index| self.clues[index].1)
    }

    fn is_clue(&self, spot: Spot) -> bool {
        self.size(spot).is_some()
    }

    /// Why `cause` marks a spot, or fails, after `time` marks; and the work of finding that.
    fn reason(&self, cause: Cause, spot: Option<Spot>, time: usize) -> (Reason, usize) {
        let known = match cause {
            Cause::Room { known, .. } | Cause::Unreached { known } | Cause::Pocket { known, .. } => known,
            _ => time,
        };
        let marks = |spot: Spot| match self.marks[spot] {
            Mark::Sea | Mark::Land if self.times[spot] >= known => Mark::Unknown,
            mark => mark,
        };
        let survey = Survey::new(self.grid, &marks);
        let (argument, anchor, mut cited) = self.argue(&survey, cause, spot);
        cited.retain(|&spot| !self.is_clue(spot));
        let claims = [Mark::Sea, Mark::Land].into_iter().flat_map(|mark| survey.cite(mark, cited.iter().copied()));
        let reason = Reason::new(argument, anchor.map(|spot| self.grid.site(spot)), claims.collect());
        (reason, WORK_PER_LOOK * (1 + survey.work.get()))
    }

    /// The argument, its anchor, and the cells whose marks it uses, if they have any.
    fn argue(&self, survey: &Survey<'_>, cause: Cause, spot: Option<Spot>) -> (Argument, Option<Spot>, Vec<Spot>) {
        let walled = |patch: Flood| patch.spots().chain(patch.shore.iter().copied()).collect();
        match cause {
            Cause::Given => (Argument::Given, None, Vec::new()),
            Cause::TooMuchLand => (Argument::SeaScarce, None, Vec::new()),
            Cause::TooLittleLand => (Argument::LandScarce, None, Vec::new()),
            Cause::Pool([one, other]) => {
                let (corner, stride) =
                    (one.min(other) - usize::from(one.abs_diff(other) < self.grid.stride), self.grid.stride);
                (Argument::Pool, None, vec![corner, corner + 1, corner + stride, corner + stride + 1])
            }
            Cause::Stray(stray) => {
                let walls = self.grid.beside(stray).into_iter().filter(|&near| survey.mark(near) == Mark::Sea);
                (Argument::Stray, Some(stray), walls.chain([stray]).collect())
            }
            Cause::Between(between) => (Argument::Between, None, survey.patch(between).spots().collect()),
            Cause::Complete(clue) => (Argument::Complete, Some(clue), survey.patch(clue).spots().collect()),
            Cause::Exit(clue) => (Argument::Exit, Some(clue), walled(survey.patch(clue))),
            Cause::Corner(clue) => (Argument::Corner, Some(clue), walled(survey.patch(clue))),
            Cause::Room { clue, .. } => (Argument::Cramped, Some(clue), self.around_room(survey, clue)),
            Cause::Unreached { .. } => {
                (Argument::Unreached, spot, spot.map(|spot| self.obstacles(survey, spot)).unwrap_or_default())
            }
            Cause::SeaCut { gap, ponds } => {
                // The two sides take turns, so that the shore is that of the smaller.
                let mut sides = ponds.map(|pond| Flood::new([pond]));
                let mut enters = |near, _| near != gap && matches!(survey.mark(near), Mark::Sea | Mark::Unknown);
                let side =
                    [0, 1].into_iter().cycle().find(|&side| !sides[side].step(self.grid, &mut enters)).unwrap_or(0);
                (Argument::SeaCut, Some(ponds[side]), sides[side].shore.iter().copied().chain(ponds).collect())
            }
            Cause::Pocket { pond, .. } => {
                let shore = spot.map(|spot| survey.basin(spot).shore).unwrap_or_default();
                (Argument::Pocket, spot, shore.into_iter().chain([pond]).collect())
            }
        }
    }

    /// The cells of the islands that have a clue, are beside a spot, and are not `own`.
    fn neighbours(&self, survey: &Survey<'_>, spot: Spot, own: &BTreeSet<Spot>) -> Vec<Spot> {
        let land =
            self.grid.beside(spot).into_iter().filter(|near| survey.mark(*near) == Mark::Land && !own.contains(near));
        let patches = land.map(|near| survey.patch(near)).filter(|patch| patch.spots().any(|spot| self.is_clue(spot)));
        patches.flat_map(|patch| patch.covered).map(|(spot, _)| spot).collect()
    }

    /// An island, and the sea and the other islands that hem it in.
    fn around_room(&self, survey: &Survey<'_>, clue: Spot) -> Vec<Spot> {
        let own: BTreeSet<Spot> = survey.patch(clue).spots().collect();
        let need = self.size(clue).unwrap_or(0).saturating_sub(own.len());
        let mut cited: Vec<Spot> = own.iter().copied().collect();
        survey.flood(own.iter().copied(), |spot, distance| {
            let before = cited.len();
            match survey.mark(spot) {
                _ if distance > need => return false,
                Mark::Sea => cited.push(spot),
                _ => cited.extend(self.neighbours(survey, spot, &own)),
            }
            cited.len() == before
        });
        cited
    }

    /// The sea and the islands in the way of each path from a spot to a clue that would otherwise be near enough.
    fn obstacles(&self, survey: &Survey<'_>, spot: Spot) -> Vec<Spot> {
        let is_near = |from: Spot, walked: usize, &(clue, size): &(Spot, usize)| {
            let [(row, col), (clue_row, clue_col)] = [from, clue].map(|spot| self.grid.row_col(spot));
            walked + row.abs_diff(clue_row) + col.abs_diff(clue_col) < size
        };
        let near: Vec<_> = self.clues.iter().copied().filter(|clue| is_near(spot, 0, clue)).collect();
        let mut cited = Vec::new();
        survey.flood([spot], |spot, distance| {
            let before = cited.len();
            match survey.mark(spot) {
                _ if !near.iter().any(|clue| is_near(spot, distance, clue)) => return false,
                Mark::Sea => cited.push(spot),
                _ => cited.extend(self.neighbours(survey, spot, &BTreeSet::new())),
            }
            cited.len() == before
        });
        cited
    }
}
