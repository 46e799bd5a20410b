//! A board with nothing around it, under awkward fingers. The page's tests play it through the page.

use shima_core::Puzzle;
use shima_scene::Point;

use crate::Motion::{self, Down, Move, Up};
use crate::{BLANK, Contact, History, Input, PlayBoard, Zoom};

/// A 20×20 board on a phone, with 18 pixels to a cell.
struct Phone {
    board: PlayBoard,
    now: f64,
}

impl Phone {
    fn new(link: &str) -> Self {
        let puzzle: Puzzle = link.parse().unwrap();
        let mut board = PlayBoard::new(puzzle.clone(), History::new(&puzzle));
        board.input(Input::Resize(370.8, 370.8), 0.0);
        Self { board, now: 0.0 }
    }

    fn nurikabe() -> Self {
        Self::new("nurikabe/20/20/9")
    }

    fn send(&mut self, contact: Contact) -> &mut Self {
        self.now += 20.0;
        self.board.input(Input::Contact(Contact { touch: true, ..contact }), self.now);
        self
    }

    fn finger(&mut self, id: i32, motion: Motion, x: f32, y: f32) -> &mut Self {
        self.send(Contact { id, motion, at: Point::new(x, y), stray: y > 370.8, ..Contact::default() })
    }

    fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        self.finger(1, Down, from.0, from.1).finger(1, Move, to.0, to.1).finger(1, Up, to.0, to.1)
    }

    fn tap(&mut self, x: f32, y: f32) -> &mut Self {
        self.stroke((x, y), (x, y))
    }

    fn wait(&mut self) -> &mut Self {
        self.now += 1000.0;
        self
    }

    fn marked(&self) -> Vec<usize> {
        let marks = self.board.study.marks.0.iter().enumerate();
        marks.filter(|&(_, &mark)| mark != BLANK).map(|(slot, _)| slot).collect()
    }

    fn is_zoomed(&self) -> bool {
        !self.board.pane.viewport.is_fitted()
    }
}

#[test]
fn a_pinch_with_one_finger_off_the_canvas_zooms_whichever_lands_first() {
    for (first, second) in [((1, 300.0), (2, 377.0)), ((2, 377.0), (1, 300.0))] {
        let mut phone = Phone::nurikabe();
        phone.finger(first.0, Down, 200.0, first.1).finger(second.0, Down, 200.0, second.1);
        phone.finger(1, Move, 200.0, 240.0).finger(2, Up, 200.0, 377.0).finger(1, Move, 200.0, 200.0);
        assert!(phone.finger(1, Up, 200.0, 200.0).is_zoomed());
        assert_eq!(phone.marked(), [0; 0]);
    }
}

#[test]
fn fingers_elsewhere_on_the_page_do_nothing_and_one_that_is_never_lifted_is_forgotten() {
    let mut phone = Phone::nurikabe();
    phone.finger(1, Down, 100.0, 500.0).finger(2, Down, 200.0, 500.0).finger(2, Move, 300.0, 500.0);
    assert!(!phone.is_zoomed());
    phone.send(Contact { id: 3, at: Point::new(32.0, 14.0), alone: true, ..Contact::default() });
    assert_eq!(phone.finger(3, Up, 32.0, 14.0).marked(), [1]);
}

#[test]
fn a_drag_past_the_edge_marks_only_what_is_in_view() {
    let mut phone = Phone::nurikabe();
    (0..2).for_each(|_| phone.board.pane.zoom(Zoom::In));
    // Columns 5.4 to 14.6 show.
    assert_eq!(phone.stroke((200.0, 200.0), (900.0, 200.0)).marked(), [210, 211, 212, 213, 214]);
}

#[test]
fn a_tap_that_rolls_over_a_border_marks_the_cell_where_it_landed() {
    for roll in [4.0, 7.0, 9.0] {
        assert_eq!(Phone::nurikabe().stroke((40.5, 14.0), (40.5 + roll, 14.0)).marked(), [1]);
    }
    assert_eq!(Phone::nurikabe().stroke((40.5, 14.0), (52.0, 14.0)).marked(), [1, 2]);
}

#[test]
fn a_double_tap_zooms_and_leaves_no_trace_even_across_a_border() {
    for link in ["nurikabe/20/20/9", "nurikabe/40/40/9"] {
        let mut phone = Phone::new(link);
        assert!(phone.tap(183.0, 200.0).tap(189.0, 203.0).is_zoomed());
        assert!(phone.board.history().is_empty());
        assert_eq!(phone.wait().tap(183.0, 200.0).marked().len(), 1);
    }
}

#[test]
fn a_double_tap_spares_earlier_moves_and_what_can_be_redone() {
    let mut phone = Phone::nurikabe();
    phone.tap(32.0, 14.0).wait().tap(50.0, 14.0).wait().board.change(0.0, History::undo);
    phone.tap(200.0, 200.0).tap(200.0, 200.0).board.change(0.0, History::redo);
    assert_eq!(phone.marked(), [1, 2]);
}

#[test]
fn quick_taps_on_neighbouring_cells_or_on_a_gap_are_moves() {
    let mut phone = Phone::nurikabe();
    assert_eq!(phone.tap(32.0, 14.0).tap(50.0, 14.0).marked(), [1, 2]);
    let mut hashi = Phone::new("hashi/20/20/2g2");
    assert_eq!(hashi.tap(32.0, 14.0).tap(32.0, 14.0).board.study.marks.0[0], 2);
    assert!(!phone.is_zoomed() && !hashi.is_zoomed());
}

#[test]
fn while_the_hand_pans_one_finger_moves_the_board_and_a_tap_still_marks() {
    let mut phone = Phone::nurikabe();
    phone.board.pane.zoom(Zoom::In);
    phone.board.hand.panning = true;
    let before = phone.board.pane.viewport.window();
    assert_eq!(phone.stroke((200.0, 200.0), (146.0, 200.0)).marked(), [0; 0]);
    assert!((phone.board.pane.viewport.window().x - before.x - 2.0).abs() < 0.01);
    assert_eq!(phone.tap(200.0, 200.0).marked(), [212]);
}
