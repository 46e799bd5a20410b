//! The course: small puzzles that bring in the techniques one by one.

use shima_core::explain::Rule::{self, *};

use shima_core::{Kind, Puzzle};

/// No lesson has more cells than this, so a larger puzzle need not be looked up.
const LARGEST: usize = 100;

/// A puzzle whose explanation uses one new technique, and otherwise only those of earlier lessons.
pub struct Lesson {
    pub rule: Rule,
    /// A simple companion that comes in with it, because no puzzle can be built on that one alone.
    pub also: Option<Rule>,
    pub link: &'static str,
}

/// The lesson that a puzzle is, with its place in its game's course.
pub fn find(puzzle: &Puzzle) -> Option<(usize, &'static Lesson)> {
    let link = (puzzle.area() <= LARGEST).then(|| puzzle.to_string())?;
    crate::profile::of(puzzle.kind()).lessons.iter().enumerate().find(|(_, lesson)| lesson.link == link)
}

/// The puzzle of the lesson that brings in a technique.
pub fn needing(kind: Kind, rule: Rule) -> Option<Puzzle> {
    let mut lessons = crate::profile::of(kind).lessons.iter();
    crate::games::puzzle_of(lessons.find(|lesson| lesson.rule == rule || lesson.also == Some(rule))?.link)
}

const fn lesson(rule: Rule, link: &'static str) -> Lesson {
    Lesson { rule, also: None, link }
}

pub const HASHI: &[Lesson] = &[
    lesson(OnlyNeighbour, "hashi/6/5/2h3g1g2j2l4g3h2g2g1g"),
    lesson(NoCrossing, "hashi/6/5/3g3g3h1j3g1h1g2h3g2g2h2"),
    Lesson { also: Some(IslandFull), ..lesson(JustEnough, "hashi/6/5/4g3h1l3h2g4l3g5h3") },
    lesson(OneEach, "hashi/6/5/1h2g2l4g4g1m3g4h3"),
    lesson(Leftover, "hashi/5/5/2h2h1h1l2g2g2g2g2"),
    Lesson { also: Some(SmallNeighbour), ..lesson(LonelyOnes, "hashi/8/8/g1g3i3j3g2l1g4g1g4j2i3h3i2g1i1h2i4g3h3g2") },
    lesson(LonelyTwos, "hashi/6/6/h2h21m3g2g3j2l2g3g2g"),
    lesson(ClosedGroup, "hashi/7/7/3h2m1g3g1g2i4g4i4i1k2j2h3h2"),
    lesson(OnlyExit, "hashi/7/7/2g3g3g2m2h2h2m3g2g3g3m2h5g2g"),
    lesson(Bottleneck, "hashi/7/7/3g3g2k1g2g3i1i1g4g3g3k2m2h3h3"),
    lesson(IslandPlacements, "hashi/8/8/g2g3i2j3g1l2g3g3g2n3h2i1g3i3h2i2g3h3g1"),
    lesson(BlockingBridge, "hashi/7/7/g2g3g2g2k1g2i1j4h33m2g3i3g3g2g2"),
    lesson(PairPlacements, "hashi/7/7/3h4g2k2k2i4i3g2i3g1g2m1g4h3"),
    lesson(Parity, "hashi/7/7/3g3g2k1g2g3i1k3g4g3q1g3h5h2"),
    lesson(WhatIf, "hashi/8/8/3g2h3g4g2g3h1l1g44h3h2h3h3h33h2h2h1l3h4h2g"),
];

pub const NURIKABE: &[Lesson] = &[
    Lesson { also: Some(EnclosedCell), ..lesson(IslandOfOne, "nurikabe/5/5/l1g1m1g1l") },
    Lesson { also: Some(IslandComplete), ..lesson(IslandExit, "nurikabe/4/4/j1g1j4j") },
    lesson(BetweenClues, "nurikabe/5/5/2g2o2g1m2g1"),
    lesson(SeaExit, "nurikabe/5/5/h5l2m2i1h2"),
    lesson(BetweenIslands, "nurikabe/5/5/5o4o3i1"),
    lesson(NoPool, "nurikabe/5/5/i3g2q2g3g2i"),
    lesson(StrayExit, "nurikabe/5/5/h5l2p1g3g2"),
    lesson(CornerChoice, "nurikabe/6/6/g3g2p2g2p3g3l"),
    lesson(TooBig, "nurikabe/7/7/h4g1g3p3j5q1m2h2h2"),
    lesson(OutOfReach, "nurikabe/6/6/4h2s2h2i2h1m2"),
    lesson(ExactFit, "nurikabe/6/6/g6h4o1o5h3n"),
    lesson(SeaBottleneck, "nurikabe/5/5/3i2p2i4h1h"),
    lesson(DryPocket, "nurikabe/5/5/k4i1h1l42j"),
    lesson(IslandBottleneck, "nurikabe/6/6/h3m5j3n2g4n2"),
    lesson(StrayBottleneck, "nurikabe/6/6/2p21g2o6q"),
    lesson(SeaMustGrow, "nurikabe/6/6/g4h5i1q2o2j2"),
    lesson(PoolRescue, "nurikabe/7/7/i2j3j2h2h1q4h22n2j"),
    lesson(StretchedIsland, "nurikabe/6/6/j2g4t3h2n1h"),
    lesson(CommonCells, "nurikabe/6/6/g2h3p3g1q23h4h"),
    lesson(CommonBorder, "nurikabe/6/6/1l3n2j3p4i"),
    lesson(NoShapeCovers, "nurikabe/7/7/i2h3m3g5s1i23o2i"),
    lesson(BadShapes, "nurikabe/7/7/j4i4j2h1r2k3k6j2h"),
    lesson(IslandPair, "nurikabe/6/6/m5i4i3h4n1n"),
    lesson(WhatIf, "nurikabe/7/7/i2j3j3h3g2z1g33g2j"),
];

#[cfg(test)]
mod tests {
    use shima_core::explain::{Explainer, RuleSet};
    use shima_core::solve::{Options, Solver, Verdict};

    use super::*;

    #[test]
    fn each_lessons_technique_has_an_exercise_whose_marks_are_in_the_one_solution() {
        for kind in crate::profile::KINDS {
            for &Lesson { rule, .. } in crate::profile::of(kind).lessons {
                let found = shima_core::generate::Exercise::find(kind, rule, 7, needing(kind, rule)).finish();
                let exercise = found.unwrap_or_else(|| panic!("{rule:?}"));
                let [solution] = &shima_core::solve(&exercise.puzzle).solutions[..] else { panic!("{rule:?}") };
                let mut given = exercise.steps.iter().flat_map(|step| &step.sets);
                assert!(given.all(|fact| fact.bounds.allows(solution.sites()[fact.site].min)), "{rule:?}");
            }
        }
    }

    #[test]
    fn each_lesson_is_unique_and_uses_its_technique_and_nothing_taught_later() {
        for kind in crate::profile::KINDS {
            let mut taught = Vec::new();
            for &Lesson { rule, also, link } in crate::profile::of(kind).lessons {
                let puzzle: Puzzle = link.parse().unwrap();
                let mut solver = Solver::new(&puzzle, Options::default());
                solver.run(u64::MAX);
                assert_eq!((puzzle.kind(), solver.report().verdict), (kind, Verdict::Unique), "{link}");

                let mut explainer = Explainer::new(&puzzle, RuleSet::ALL);
                explainer.run(u64::MAX, &mut Vec::new());
                let used = explainer.summary().techniques.iter().map(|&(rule, _)| rule);
                let new: Vec<Rule> = used.filter(|rule| !taught.contains(rule)).collect();
                let mut promised: Vec<Rule> = also.into_iter().chain([rule]).collect();
                promised.sort();
                assert_eq!(new, promised, "{link}");
                taught.extend(new);
            }
        }
    }
}
