//! Help for tests: boards from text pictures, random tiny puzzles, and brute force.

use crate::check::{self, components};
pub(crate) use crate::generate::Random as Rng;
use crate::{Bounds, Cell, Clue, Fact, Kind, Place, Position, Puzzle};

/// The clues of a picture, and every cell's character. Rows end at `/` or a line break, and spaces are ignored.
fn read(kind: Kind, picture: &str) -> (Puzzle, Vec<char>) {
    let rows = picture.split(['/', '\n']).map(|row| row.replace(' ', "")).filter(|row| !row.is_empty());
    let rows: Vec<String> = rows.collect();
    let width = rows[0].len();
    assert!(rows.iter().all(|row| row.len() == width), "rows of unequal length in {picture}");
    let marks: Vec<char> = rows.concat().chars().collect();
    let clues = marks.iter().enumerate().filter_map(|(index, &mark)| {
        let clue = match mark {
            '?' => Clue::Any,
            '1'..='9' | 'A'..='Z' if kind == Kind::Nurikabe || mark <= '9' => Clue::Number(mark.to_digit(36)? as u16),
            _ => return None,
        };
        Some((Cell::new(index / width, index % width), clue))
    });
    (Puzzle::new(kind, width, rows.len(), clues).unwrap(), marks)
}

/// A Nurikabe board such as `"2o# / ..?"`: `#` sea, `o` a dot, `.` unknown, and the clues `1`-`9`, `A`-`Z` (10-35), `?`.
pub fn nurikabe(picture: &str) -> (Puzzle, Position) {
    let (puzzle, marks) = read(Kind::Nurikabe, picture);
    let mut position = Position::start(&puzzle);
    for (site, mark) in marks.into_iter().enumerate() {
        match mark {
            '#' => position.set(Fact { site, bounds: Bounds::SEA }),
            'o' => position.set(Fact { site, bounds: Bounds::LAND }),
            _ => assert!(mark == '.' || puzzle.grid()[site].is_some(), "unknown mark {mark}"),
        }
    }
    (puzzle, position)
}

/// A Hashi board such as `"2-3 / ..H / ?x2"`. A link takes the marks on any of the water that it passes:
///
/// | bridges | across | down | both |
/// |---|---|---|---|
/// | at least 1 | `-` | `\|` | `+` |
/// | 2 | `=` | `H` | |
/// | exactly 1 | `~` | `!` | |
/// | at most 1 | `_` | `:` | |
/// | 0 | | | `x` |
pub fn hashi(picture: &str) -> (Puzzle, Position) {
    let (puzzle, marks) = read(Kind::Hashi, picture);
    let mut position = Position::start(&puzzle);
    for site in 0..position.sites().len() {
        let Some(Place::Link(from, to)) = puzzle.place(site) else { continue };
        let across = from.row == to.row;
        let water =
            (puzzle.index(from).unwrap()..puzzle.index(to).unwrap()).step_by(if across { 1 } else { puzzle.width() });
        for cell in water.skip(1) {
            let bounds = match (marks[cell], across) {
                ('-', true) | ('|', false) | ('+', _) => Bounds::new(1, 2),
                ('=', true) | ('H', false) => Bounds::exactly(2),
                ('~', true) | ('!', false) => Bounds::exactly(1),
                ('_', true) | (':', false) => Bounds::new(0, 1),
                ('x', _) => Bounds::exactly(0),
                _ => continue,
            };
            position.set(Fact { site, bounds });
        }
    }
    (puzzle, position)
}

/// A random puzzle that brute force settles at once: Nurikabe up to 5×5, or Hashi with up to 14 links.
///
/// The clues come from a random layout, so most have solutions. Some clues are `?`, and some puzzles are spoilt.
pub fn tiny_puzzle(kind: Kind, rng: &mut Rng) -> Puzzle {
    loop {
        let longest = if kind == Kind::Hashi { 6 } else { 5 };
        let [width, height] = [(); 2].map(|()| 1 + rng.below(longest).max(rng.below(longest)));
        let puzzle = random_puzzle(kind, width, height, rng);
        if kind == Kind::Nurikabe || puzzle.graph().links().len() <= 14 {
            return puzzle;
        }
    }
}

/// As [`tiny_puzzle`], at any size.
pub fn random_puzzle(kind: Kind, width: usize, height: usize, rng: &mut Rng) -> Puzzle {
    let blank = Puzzle::new(kind, width, height, []).unwrap();
    let mut numbers = if kind == Kind::Hashi { hashi_layout(&blank, rng) } else { nurikabe_layout(&blank, rng) };
    if !numbers.is_empty() && rng.percent(20) {
        for _ in 0..=rng.below(2) {
            let spoilt = rng.below(numbers.len());
            numbers[spoilt].1 = (numbers[spoilt].1 + 2 * rng.below(2)).saturating_sub(1);
        }
    }
    if kind == Kind::Nurikabe && rng.percent(20) {
        numbers.push((blank.cell(rng.below(blank.area())), 1 + rng.below(4)));
    }
    let blanks = if rng.percent(30) { 25 } else { 0 };
    let clues = numbers.into_iter().map(|(cell, number)| {
        (cell, if rng.percent(blanks) { Clue::Any } else { Clue::Number((number as u16).clamp(1, kind.max_clue())) })
    });
    Puzzle::new(kind, width, height, clues).unwrap()
}

/// A square puzzle that is made from a solution: a random sea, or a tree of single bridges through every cell.
pub fn planted_puzzle(kind: Kind, side: usize, rng: &mut Rng) -> Puzzle {
    let blank = Puzzle::new(kind, side, side, []).unwrap();
    let numbers = if kind == Kind::Hashi { hashi_tree(&blank, rng) } else { nurikabe_layout(&blank, rng) };
    Puzzle::new(kind, side, side, numbers.into_iter().map(|(cell, number)| (cell, Clue::Number(number as u16))))
        .unwrap()
}

fn hashi_tree(blank: &Puzzle, rng: &mut Rng) -> Vec<(Cell, usize)> {
    let near = |one: usize| blank.beside(blank.cell(one)).map(move |other| [one, blank.index(other).unwrap()]);
    let mut pairs: Vec<_> = (0..blank.area()).flat_map(near).collect();
    rng.shuffle(&mut pairs);
    let (mut groups, mut counts) = (crate::partition::Partition::new(blank.area()), vec![0; blank.area()]);
    for [one, other] in pairs {
        if let Some(merge) = groups.plan(one, other) {
            groups.merge(merge);
            (counts[one], counts[other]) = (counts[one] + 1, counts[other] + 1);
        }
    }
    counts.into_iter().enumerate().map(|(index, count)| (blank.cell(index), count)).collect()
}

/// Scatters islands and bridges, and mostly keeps just the largest group.
fn hashi_layout(blank: &Puzzle, rng: &mut Rng) -> Vec<(Cell, usize)> {
    let density = 30 + rng.below(35);
    let cells = (0..blank.area()).filter(|_| rng.percent(density)).map(|index| (blank.cell(index), Clue::Any));
    let layout = Puzzle::new(Kind::Hashi, blank.width(), blank.height(), cells).unwrap();
    let (graph, islands) = (layout.graph(), layout.graph().islands());
    let mut counts = vec![0; graph.links().len()];
    let mut order: Vec<usize> = (0..counts.len()).collect();
    rng.shuffle(&mut order);
    for link in order {
        if graph.crossings(link).all(|other| counts[other] == 0) {
            counts[link] = [0, 1, 1, 1, 2, 2][rng.below(6)];
        }
    }
    let built = |island: usize| islands[island].links().filter(|&link| counts[link] > 0);
    let joined = |island: usize| built(island).map(move |link| graph.links()[link].other(island));
    let groups = components(islands.len(), |_| true, joined);
    let kept =
        if rng.percent(10) { groups.concat() } else { groups.into_iter().max_by_key(Vec::len).unwrap_or_default() };
    kept.into_iter().map(|island| (islands[island].cell(), built(island).map(|link| counts[link]).sum())).collect()
}

/// Grows a sea without pools, and numbers what is left.
fn nurikabe_layout(blank: &Puzzle, rng: &mut Rng) -> Vec<(Cell, usize)> {
    let (width, area) = (blank.width(), blank.area());
    let beside = |cell: usize| blank.beside(blank.cell(cell)).map(|near| near.row * width + near.col);
    let mut sea = vec![false; area];
    sea[rng.below(area)] = rng.percent(95);
    for _ in 0..area * (2 + rng.below(8)) {
        let cell = rng.below(area);
        let pool = |one: usize, other: usize| {
            one % width != other % width && one / width != other / width && sea[one + other - cell]
        };
        let wet = || beside(cell).filter(|&near| sea[near]);
        sea[cell] |= wet().next().is_some() && !wet().any(|one| wet().any(|other| pool(one, other)));
    }
    let islands = components(area, |cell| !sea[cell], beside);
    islands.iter().map(|island| (blank.cell(island[rng.below(island.len())]), island.len())).collect()
}

/// Marks for about `percent` of the sites, all true of `solution`. Hashi links may get just one of their bounds.
pub fn partial_position(puzzle: &Puzzle, solution: &Position, percent: usize, rng: &mut Rng) -> Position {
    let mut position = Position::start(puzzle);
    for (site, known) in solution.sites().iter().enumerate() {
        if rng.percent(percent) {
            let loose = [*known, Bounds::new(known.min, 2), Bounds::new(0, known.max)];
            position
                .set(Fact { site, bounds: if puzzle.kind() == Kind::Hashi { loose[rng.below(3)] } else { *known } });
        }
    }
    position
}

/// Every solution, by brute force with the plain checker.
pub fn all_solutions(puzzle: &Puzzle) -> Vec<Position> {
    solutions_from(puzzle, &Position::start(puzzle))
}

/// Every solution that agrees with a position.
pub fn solutions_from(puzzle: &Puzzle, position: &Position) -> Vec<Position> {
    if !check::broken(puzzle, position).is_empty() {
        return Vec::new();
    }
    let Some(site) = position.sites().iter().position(|bounds| bounds.is_open()) else { return vec![position.clone()] };
    let Bounds { min, max } = position.sites()[site];
    let mut next = position.clone();
    let branches = (min..=max).flat_map(|value| {
        next.set(Fact { site, bounds: Bounds::exactly(value) });
        solutions_from(puzzle, &next)
    });
    branches.collect()
}

/// Brute force prunes with `check::broken`, so that must never fault a position that can be completed.
#[test]
fn no_part_of_a_solution_is_broken_and_tiny_puzzles_are_varied() {
    let mut rng = Rng::new(1);
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let mut verdicts = [0; 3];
        for _ in 0..200 {
            let puzzle = tiny_puzzle(kind, &mut rng);
            let solutions = all_solutions(&puzzle);
            verdicts[solutions.len().min(2)] += 1;
            for solution in solutions.iter().take(5) {
                let position = partial_position(&puzzle, solution, rng.below(100), &mut rng);
                assert!(check::is_solution(&puzzle, solution));
                assert_eq!(check::broken(&puzzle, &position), [], "{puzzle:?} {position:?}");
            }
        }
        assert!(verdicts.iter().all(|&count| count >= 15), "{kind:?}: {verdicts:?}");
    }
}
