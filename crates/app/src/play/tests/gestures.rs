use crate::Program;
use shima_scene::Figure;

use super::{LAKE, PLUS, SQUARE};
use crate::testing::Page;
use crate::{Event, Surface};
use shima_board::Button::{Middle, Primary, Secondary};
use shima_board::Motion::{Down, Gone, Move, Up};

#[test]
fn a_drag_a_flick_and_a_click_on_the_gap_each_cycle_a_link() {
    let mut page = Page::open(SQUARE);
    assert_eq!(page.drag(Primary, &[(0.0, 0.0), (0.0, 1.0), (0.0, 2.0)]).marks(), "1000");
    page.contact(1, Down, Primary, (0.0, 2.0)).contact(1, Up, Primary, (0.1, 1.5));
    assert_eq!(page.marks(), "2000");
    assert_eq!(page.tap(0, 1).marks(), "0000");
    assert_eq!(page.moves(), 3);
}

#[test]
fn a_drag_can_change_its_mind_or_be_called_off() {
    let mut page = Page::open(SQUARE);
    assert_eq!(page.drag(Primary, &[(0.0, 0.0), (0.0, 1.0), (1.5, 0.2)]).marks(), "0100");
    assert_eq!(page.drag(Primary, &[(0.0, 0.0), (0.0, 1.0), (0.0, 0.1)]).marks(), "0100");
    assert_eq!(page.drag(Primary, &[(0.0, 0.0), (-2.0, 0.0)]).marks(), "0100");
    assert_eq!(page.moves(), 1);
}

#[test]
fn a_drag_that_leaves_the_board_ends_properly() {
    assert_eq!(Page::open(SQUARE).drag(Primary, &[(0.0, 0.0), (0.5, 40.0)]).marks(), "1000");
    let mut page = Page::open(LAKE);
    page.drag(Primary, &[(1.0, 1.0), (1.0, 500.0)]).contact(0, Move, Primary, (2.0, 0.0));
    assert_eq!((page.marks().as_str(), page.moves()), (".... .### ....", 1));
}

#[test]
fn the_right_button_or_the_switch_marks_no_bridge() {
    let mut page = Page::open(SQUARE);
    assert_eq!(page.right_click(1, 0).click("No bridge").tap(2, 1).marks(), "0xx0");
    assert_eq!(page.tap(1, 0).click("Bridge").tap(2, 1).marks(), "0010");
}

#[test]
fn only_a_finished_island_locks_and_then_its_bridges_hold() {
    let mut page = Page::open(SQUARE);
    assert_eq!(page.tap(0, 1).tap(0, 2).moves(), 1);
    assert_eq!(page.tap(0, 1).tap(0, 2).tap(0, 1).tap(1, 2).marks(), "2000");
    assert!(page.status().contains("locked"));
    assert_eq!(page.tap(0, 2).tap(0, 1).marks(), "0000");
}

#[test]
fn where_links_cross_a_click_takes_the_nearer_and_then_the_built_one() {
    let mut page = Page::open(PLUS);
    assert_eq!(page.drag(Primary, &[(0.7, 1.0)]).marks(), "01");
    assert_eq!(page.drag(Primary, &[(1.0, 0.7)]).marks(), "02");
    assert_eq!(page.drag(Primary, &[(1.0, 0.0), (1.0, 2.0)]).status(), "Two bridges cross.");
    assert!(!page.click("Settings").click("Show broken rules").status().contains("cross"));
}

#[test]
fn the_gap_between_neighbouring_islands_can_be_clicked() {
    assert_eq!(Page::open("hashi/2/1/22").drag(Primary, &[(0.0, 0.5)]).marks(), "1");
}

#[test]
fn the_pointer_shows_the_bridges_that_are_still_possible() {
    let dashes = |page: &mut Page| {
        let scene = page.contact(0, Move, Primary, (0.0, 0.0)).app.picture(Surface::Board);
        scene.shapes().iter().filter(|shape| shape.style.dash > 0.0).count()
    };
    let mut page = Page::open(SQUARE);
    assert_eq!(dashes(&mut page), 2);
    assert_eq!(dashes(page.tap(0, 1).tap(0, 1)), 1);
}

#[test]
fn a_drag_shades_skips_clues_spares_dots_and_is_one_move() {
    let mut page = Page::open(LAKE);
    page.right_click(0, 2).drag(Primary, &[(0.0, 0.0), (0.0, 3.0), (2.0, 3.0)]);
    assert_eq!((page.marks().as_str(), page.moves()), (".#o# ...# ....", 2));
    assert_eq!(page.drag(Primary, &[(0.0, 3.0), (0.0, 1.0)]).marks(), "..o. ...# ....");
    assert_eq!(page.click("Undo").marks(), ".#o# ...# ....");
}

#[test]
fn a_diagonal_drag_marks_no_cell_beside_its_corners() {
    assert_eq!(Page::open(LAKE).drag(Secondary, &[(0.0, 1.0), (1.05, 1.95)]).marks(), ".o.. ..o. ....");
}

#[test]
fn a_growing_island_shows_its_count() {
    let scene = Page::open("nurikabe/4/3/5q").click("Dot").tap(0, 1).tap(1, 1).app.picture(Surface::Board);
    assert!(scene.shapes().iter().any(|shape| matches!(&shape.figure, Figure::Text(_, _, text) if text == "3 of 5")));
}

#[test]
fn a_pinch_a_pan_and_a_cancelled_touch_leave_no_mark() {
    let mut page = Page::open(LAKE);
    page.contact(1, Down, Primary, (1.0, 1.0)).contact(1, Move, Primary, (1.0, 2.0));
    assert_eq!(page.marks(), ".... .##. ....");
    page.contact(2, Down, Primary, (1.0, 3.0)).contact(1, Move, Primary, (1.0, 0.0)).contact(
        2,
        Up,
        Primary,
        (1.0, 3.0),
    );
    page.contact(1, Move, Primary, (2.0, 1.0)).contact(1, Up, Primary, (2.0, 1.0));
    assert!(!page.app.viewport(Surface::Board).is_fitted());
    page.drag(Middle, &[(1.0, 1.0), (1.0, 2.0)]).contact(1, Down, Primary, (1.0, 1.0)).contact(
        1,
        Gone,
        Primary,
        (1.0, 1.0),
    );
    assert_eq!((page.marks().as_str(), page.moves()), (".... .... ....", 0));
}

#[test]
fn on_cells_too_small_for_a_finger_a_tap_zooms_in_first() {
    let mut page = Page::open("nurikabe/50/50/9");
    page.resize(360.0, 400.0);
    for moves in [0, 1] {
        page.wait(1000).contact(1, Down, Primary, (30.0, 30.0)).contact(1, Up, Primary, (30.0, 30.0));
        assert_eq!(page.moves(), moves);
    }
    assert!(page.app.viewport(Surface::Board).scale() > 30.0);
}

#[test]
fn the_keyboard_alone_plays_hashi_and_is_told_what_it_does() {
    let mut page = Page::open(SQUARE);
    page.keys("ArrowDown Shift+ArrowRight Space ArrowRight");
    assert_eq!(
        page.app.context.announcement(),
        "Island 3, has 2. Right to 2: two bridges. Down to 2: open. Row 1, column 1."
    );
    assert_eq!(page.keys("ArrowRight x ArrowDown").marks(), "200x");
    assert_eq!(page.keys("l Delete").marks(), "200x");
    page.keys("ArrowDown Shift+ArrowLeft ArrowLeft Shift+ArrowUp");
    assert!(page.status().starts_with("Solved"), "{}", page.status());
}

#[test]
fn the_keyboard_alone_plays_nurikabe() {
    let mut page = Page::open(LAKE);
    page.keys("Space Shift+ArrowRight ArrowDown Space Shift+ArrowRight ArrowDown x ArrowDown");
    assert_eq!(page.marks(), ".o.. .##. ..o.");
    assert_eq!(page.app.context.announcement().trim_end(), "Dot. 2 of 2 cells. Row 3, column 3.");
    assert_eq!(page.keys("Delete Control+z z Control+Shift+z").marks(), ".o.. .##. ..o.");
}

#[test]
fn a_finish_needs_no_dots_and_stops_the_clock_for_good() {
    let mut page = Page::open("nurikabe/3/2/4k");
    page.wait(9000).tap(0, 2).wait(65_000).send(Event::Visible(false)).wait(600_000).send(Event::Visible(true));
    assert_eq!(page.wait(2000).tap(1, 2).wait(5000).status()[..15], *"Solved in 1:07,");
    assert_eq!(page.tap(1, 0).wait(5000).reload().wait(5000).click("Undo").status()[..15], *"Solved in 1:07,");
    assert_eq!(page.click("Play it again").moves(), 0);
}

#[test]
fn a_board_with_all_its_sea_in_the_wrong_place_says_what_is_wrong() {
    assert!(Page::open("nurikabe/3/2/4k").tap(0, 2).tap(1, 0).status().contains("sea"));
}
