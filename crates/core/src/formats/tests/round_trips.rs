//! Whatever is written reads back as it was.

use super::opens;
use crate::formats::{self, View};
use crate::testing::Rng;
use crate::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};

/// Clues up to `most` on about `percent` of the cells, with no care for a solution.
pub fn scatter(kind: Kind, width: usize, height: usize, percent: usize, most: usize, rng: &mut Rng) -> Puzzle {
    let clues = (0..width * height).filter_map(|index| {
        let most = [most, most.min(20), most.min(300)][rng.below(3)];
        let clue = if rng.percent(3) { Clue::Any } else { Clue::Number(1 + rng.below(most) as u16) };
        rng.percent(percent).then_some((Cell::new(index / width, index % width), clue))
    });
    Puzzle::new(kind, width, height, clues).unwrap()
}

pub fn any_puzzle(rng: &mut Rng) -> Puzzle {
    let kind = [Kind::Hashi, Kind::Nurikabe][rng.below(2)];
    let [width, height] = [(); 2].map(|()| {
        let longest = [3, 3, 12, 12, 12, 12, 12, 200][rng.below(8)];
        1 + rng.below(longest)
    });
    scatter(kind, width, height, [0, 2, 10, 30, 100][rng.below(5)], kind.max_clue().into(), rng)
}

/// Any bounds on every site that is open at the start.
pub fn any_marks(puzzle: &Puzzle, rng: &mut Rng) -> Position {
    let mut marks = Position::start(puzzle);
    for (site, start) in Position::start(puzzle).sites().iter().enumerate() {
        let [one, other] = [(); 2].map(|()| rng.below(usize::from(start.max) + 1) as u8);
        marks.set(Fact { site, bounds: Bounds::new(one.min(other), one.max(other)) });
    }
    marks
}

/// Marks that a player can make: bridges that do not cross and set no upper bound, crosses, shading and dots.
pub fn player_marks(puzzle: &Puzzle, rng: &mut Rng) -> Position {
    let mut marks = any_marks(puzzle, rng);
    for site in (0..marks.sites().len()).filter(|_| puzzle.kind() == Kind::Hashi) {
        let Bounds { min, max } = marks.sites()[site];
        let crossed = puzzle.graph().crossings(site).any(|other| marks.sites()[other].min > 0);
        marks.set(Fact { site, bounds: if crossed || max == 0 { Bounds::exactly(0) } else { Bounds::new(min, 2) } });
    }
    marks
}

#[test]
fn every_format_round_trips() {
    let mut rng = Rng::new(6);
    let mut ids = 0;
    for _ in 0..1000 {
        let puzzle = any_puzzle(&mut rng);
        let link = puzzle.to_string();
        let id = formats::write_tatham(&puzzle).inspect(|_| ids += 1);
        let plain =
            [formats::write_puzzlink(&puzzle), formats::write_text(&puzzle), formats::write_pzprv3(&puzzle, None)];
        for text in plain.into_iter().chain(id).chain([link.clone(), formats::write_share(&puzzle, None, None)]) {
            let reading = opens(&text, None, &link, 0);
            assert_eq!((reading.puzzle, reading.progress), (puzzle.clone(), None));
        }

        let progress = |text: &str| opens(text, None, &link, 0).progress.unwrap_or_else(|| Position::start(&puzzle));
        let marks = player_marks(&puzzle, &mut rng);
        assert_eq!(progress(&formats::write_pzprv3(&puzzle, Some(&marks))), marks);
        assert_eq!(progress(&formats::write_puzzlink_state(&puzzle, &marks)), marks);

        let marks = any_marks(&puzzle, &mut rng);
        let step = rng.below(1 << 30);
        let view =
            [None, Some(View::Logic(step)), Some(View::Search(step)), Some(View::Classic(step)), Some(View::Edit)];
        let view = view[rng.below(view.len())];
        let shared = formats::write_share(&puzzle, Some(&marks), view);
        assert_eq!((progress(&shared), opens(&shared, None, &link, 0).view), (marks, view));
    }
    assert!(ids >= 10, "only {ids} puzzles had a Tatham id");
}
