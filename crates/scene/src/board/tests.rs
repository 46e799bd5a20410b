use shima_core::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};

use crate::{Board, Color, Emphasis, Figure, Notes, Point, Rect, Scene};

fn puzzle(kind: Kind, side: usize, clues: &[(usize, usize, u16)]) -> Puzzle {
    let clues = clues.iter().map(|&(row, col, number)| (Cell::new(row, col), Clue::Number(number)));
    Puzzle::new(kind, side, side, clues).unwrap()
}

fn with(puzzle: &Puzzle, facts: &[(usize, Bounds)]) -> Position {
    let mut position = Position::start(puzzle);
    facts.iter().for_each(|&(site, bounds)| position.set(Fact { site, bounds }));
    position
}

fn figures(scene: &Scene, color: Color) -> Vec<&Figure> {
    scene.shapes().iter().filter(|shape| shape.style.color == color).map(|shape| &shape.figure).collect()
}

#[test]
fn a_run_of_sea_is_one_strip() {
    let puzzle = puzzle(Kind::Nurikabe, 3, &[(0, 0, 1)]);
    let position = with(&puzzle, &[(1, Bounds::SEA), (2, Bounds::SEA), (3, Bounds::SEA)]);
    let strips = [Rect::new(1.0, 0.0, 2.0, 1.0), Rect::new(0.0, 1.0, 1.0, 1.0)].map(|rect| Figure::Rect(rect, 0.0));
    assert_eq!(figures(&Board::new(&puzzle, &position).scene(), Color::Sea), Vec::from_iter(&strips));
}

#[test]
fn a_second_bridge_in_pencil_leaves_the_first_in_ink() {
    let puzzle = puzzle(Kind::Hashi, 3, &[(0, 0, 2), (0, 2, 2)]);
    let (firm, position) = (with(&puzzle, &[(0, Bounds::new(1, 2))]), with(&puzzle, &[(0, Bounds::exactly(2))]));
    let scene = Board::new(&puzzle, &position).pencil(&firm).scene();
    let lines = |color| figures(&scene, color).iter().filter(|figure| matches!(figure, Figure::Line(..))).count();
    assert_eq!((lines(Color::Ink), lines(Color::Pencil)), (1, 1));
}

#[test]
fn a_window_leaves_out_the_clues_beyond_it() {
    let puzzle = puzzle(Kind::Nurikabe, 20, &[(0, 0, 7), (19, 19, 9)]);
    let scene = Board::new(&puzzle, &Position::start(&puzzle)).window(Rect::new(0.0, 0.0, 5.0, 5.0), 40.0).scene();
    let svg = scene.svg(&crate::Palette::LIGHT);
    assert!(svg.contains(">7<") && !svg.contains(">9<"));
}

#[test]
fn places_and_positions_of_another_puzzle_are_ignored() {
    let other = Position::start(&puzzle(Kind::Hashi, 1, &[]));
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let puzzle = puzzle(kind, 3, &[(0, 0, 1), (0, 2, 1)]);
        let board = Board::new(&puzzle, &other).cells(Emphasis::Error, 1.0, [Cell::new(9, 9)]);
        assert!(figures(&board.sites(Emphasis::Error, 1.0, [99]).scene(), Color::Error).is_empty());
    }
}

#[test]
fn no_emphasis_but_a_wash_fills_a_cell() {
    let puzzle = puzzle(Kind::Nurikabe, 3, &[(0, 0, 1)]);
    let position = with(&puzzle, &[(1, Bounds::SEA)]);
    let fills = |scene: Scene| scene.shapes().iter().filter(|shape| shape.style.width == 0.0).count();
    let board = || Board::new(&puzzle, &position);
    for emphasis in [Emphasis::Premise, Emphasis::Target, Emphasis::Possible, Emphasis::Error] {
        assert_eq!(fills(board().sites(emphasis, 1.0, [1, 2]).scene()), fills(board().scene()));
    }
}

/// Where each text of a Hashi with these limits is.
fn limits(puzzle: &Puzzle, facts: &[(usize, Bounds)], wanted: &str) -> Vec<Point> {
    let position = with(puzzle, facts);
    let scene = Board::new(puzzle, &position).notes(Notes::Limits).scene();
    let spot =
        |figure: &Figure| if let Figure::Text(at, _, text) = figure { (text == wanted).then_some(*at) } else { None };
    scene.shapes().iter().filter_map(|shape| spot(&shape.figure)).collect()
}

#[test]
fn exactly_one_bridge_differs_from_at_least_one_unless_its_island_is_full() {
    let [open, full] = [2, 1].map(|clue| puzzle(Kind::Hashi, 3, &[(0, 0, clue), (0, 2, 3)]));
    assert_eq!(limits(&open, &[(0, Bounds::exactly(1))], "=1").len(), 1);
    assert_eq!(limits(&open, &[(0, Bounds::new(1, 2))], "=1").len(), 0);
    assert_eq!(limits(&full, &[(0, Bounds::exactly(1))], "=1").len(), 0);
}

#[test]
fn the_limits_of_crossing_links_keep_apart() {
    for (side, apart) in [(3, 0.5), (4, 1.0), (5, 1.0)] {
        let (last, middle) = (side - 1, side / 2);
        let puzzle = puzzle(Kind::Hashi, side, &[(0, middle, 1), (middle, 0, 1), (middle, last, 1), (last, middle, 1)]);
        let spots = limits(&puzzle, &[(0, Bounds::new(0, 1)), (1, Bounds::new(0, 1))], "≤1");
        assert!(spots[0].distance(spots[1]) >= apart, "{spots:?}");
    }
}
