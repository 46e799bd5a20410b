use shima_board::{History, Move, game};
use shima_core::Puzzle;

use super::{LAKE, SQUARE};
use crate::testing::Page;

/// A seeded stream of numbers below a bound.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

#[test]
fn undo_reverses_any_sequence_of_moves_and_redo_repeats_it() {
    for seed in 0..300 {
        let (mut roll, puzzle) = (dice(seed), [LAKE, SQUARE][seed as usize % 2].parse::<Puzzle>().unwrap());
        let mut history = History::new(&puzzle);
        let state = |history: &History| (history.marks().clone(), history.trials().to_vec());
        let mut states = vec![state(&history)];
        for _ in 0..60 {
            let marks = (0..roll(5))
                .map(|_| (roll(12), roll(4) as u8))
                .filter(|&(slot, mark)| game::of(puzzle.kind()).fits(&puzzle, slot, mark));
            let write = Move::Write(marks.collect());
            let choice = [Move::Try, Move::Try, Move::Accept, Move::Discard, Move::Restart].get(roll(14)).cloned();
            if roll(6) == 0 && history.undo() {
                states.pop();
            } else if history.make(choice.unwrap_or(write)) {
                states.push(state(&history));
            }
            assert_eq!(states.last(), Some(&state(&history)), "seed {seed}");
        }
        for earlier in states.iter().rev().skip(1) {
            assert!(history.undo() && state(&history) == *earlier, "seed {seed}");
        }
        assert!(!history.undo());
        for later in &states[1..] {
            assert!(history.redo() && state(&history) == *later, "seed {seed}");
        }
    }
}

#[test]
fn any_gestures_can_be_undone_and_survive_a_reload() {
    const KEYS: [&str; 12] = [
        "ArrowRight",
        "ArrowDown",
        "ArrowLeft",
        "Shift+ArrowUp",
        "Shift+ArrowRight",
        "Space",
        "x",
        "l",
        "t",
        "z",
        "y",
        "h",
    ];
    for seed in 0..40 {
        let (mut roll, mut page) = (dice(seed), Page::open([LAKE, SQUARE][seed as usize % 2]));
        let blank = page.marks();
        for _ in 0..50 {
            let path: Vec<_> =
                (0..=roll(3)).map(|_| (roll(40) as f32 / 8.0 - 1.0, roll(40) as f32 / 8.0 - 1.0)).collect();
            match roll(3) {
                0 => page.keys(KEYS[roll(KEYS.len())]),
                1 => page.drag(shima_board::Button::Primary, &path),
                _ => page.drag(shima_board::Button::Secondary, &path),
            };
        }
        let played = (page.marks(), page.moves());
        assert_eq!((page.reload().marks(), page.moves()), played, "seed {seed}");
        (0..played.1).for_each(|_| _ = page.keys("z"));
        assert_eq!(page.marks(), blank, "seed {seed}");
    }
}

#[test]
fn trials_nest_and_can_be_accepted_or_thrown_away() {
    let mut page = Page::open(LAKE);
    page.tap(0, 1).click("Try in pencil").tap(0, 2).click("Try in pencil").tap(0, 3).tap(0, 1);
    assert!(page.text().contains("In pencil, 2 deep"));
    assert_eq!(page.click("Discard").marks(), ".##. .... ....");
    assert_eq!(page.click("Undo").click("Accept").marks(), "..## .... ....");
    assert_eq!(page.click("Discard").marks(), ".#.. .... ....");
    assert!(!page.offers("Accept"));
}

#[test]
fn a_restart_can_be_undone_with_its_trials() {
    let mut page = Page::open(SQUARE);
    page.tap(0, 1).click("Try in pencil").tap(1, 0).click("Restart");
    assert!(page.marks() == "0000" && !page.offers("Discard") && !page.offers("Restart"));
    assert_eq!(page.click("Undo").marks(), "1100");
    assert_eq!(page.click("Discard").marks(), "1000");
}
