//! What can be seen in a player's marks. It is worked out once for each change, not for each frame.

use shima_core::check::{self, Fault};
use shima_core::{Cell, Clue, Kind, Position, Puzzle};

use super::marks::{DOT, Marks, SEA};

/// A Nurikabe clue and the dots that are joined to it.
pub struct Growth {
    pub clue: Cell,
    pub cells: Vec<Cell>,
}

pub struct Study {
    pub marks: Marks,
    pub position: Position,
    pub faults: Vec<Fault>,
    pub solved: bool,
    /// The clues that have what they ask for.
    pub satisfied: Vec<Cell>,
    /// Islands that are joined by bridges, or stretches of sea.
    pub groups: Vec<Vec<Cell>>,
    /// The Nurikabe islands that have dots and are not finished.
    pub growing: Vec<Growth>,
}

impl Study {
    pub fn new(puzzle: &Puzzle, marks: Marks) -> Self {
        let position = marks.position(puzzle);
        let faults = check::broken(puzzle, &position);
        let (satisfied, groups, growing) = Default::default();
        let mut study = Self { marks, position, faults, solved: false, satisfied, groups, growing };
        match puzzle.kind() {
            Kind::Hashi => study.read_bridges(puzzle),
            Kind::Nurikabe => study.read_islands(puzzle),
        }
        let numbered = puzzle.clues().filter(|&(_, clue)| clue != Clue::Any).count();
        study.solved = study.satisfied.len() == numbered && check::is_solution(puzzle, &study.position);
        study
    }

    fn read_bridges(&mut self, puzzle: &Puzzle) {
        let (graph, marks) = (puzzle.graph(), &self.marks);
        let islands = graph.islands();
        let full = (0..islands.len()).filter(|&at| islands[at].clue().number() == Some(marks.degree(puzzle, at)));
        self.satisfied = full.map(|island| islands[island].cell()).collect();
        let groups = components(islands.len(), &|island| marks.degree(puzzle, island) > 0, &|island, near| {
            let built = islands[island].links().filter(|&link| marks.bridges(link) > 0);
            near.extend(built.map(|link| graph.links()[link].other(island)));
        });
        self.groups = groups.iter().map(|group| group.iter().map(|&at| islands[at].cell()).collect()).collect();
    }

    fn read_islands(&mut self, puzzle: &Puzzle) {
        let marks = &self.marks.0;
        let regions = |member: &dyn Fn(usize) -> bool| -> Vec<Vec<Cell>> {
            let beside = |index, near: &mut Vec<usize>| {
                near.extend(puzzle.beside(puzzle.cell(index)).filter_map(|cell| puzzle.index(cell)));
            };
            let regions = components(puzzle.area(), member, &beside);
            regions.iter().map(|region| region.iter().map(|&index| puzzle.cell(index)).collect()).collect()
        };
        let only_clue = |cells: &[Cell]| {
            let mut clues = cells.iter().filter_map(|&cell| Some((cell, puzzle.clue(cell)?)));
            clues.next().filter(|_| clues.next().is_none())
        };
        self.groups = regions(&|index| marks[index] == SEA);
        // An island is finished once the sea walls it in at the right size, whether or not it has dots.
        let mut finished = vec![false; puzzle.area()];
        for region in regions(&|index| marks[index] != SEA) {
            if let Some((cell, _)) = only_clue(&region).filter(|(_, clue)| clue.number() == Some(region.len())) {
                self.satisfied.push(cell);
                finished[cell.row * puzzle.width() + cell.col] = true;
            }
        }
        for cells in regions(&|index| marks[index] == DOT || puzzle.clue(puzzle.cell(index)).is_some()) {
            if let Some((clue, _)) = only_clue(&cells)
                && cells.len() > 1
                && !finished[clue.row * puzzle.width() + clue.col]
            {
                self.growing.push(Growth { clue, cells });
            }
        }
        // With all the sea there is to shade, the board is as good as handed in.
        let land: Option<usize> = puzzle.clues().map(|(_, clue)| clue.number()).sum();
        let sea: usize = self.groups.iter().map(Vec::len).sum();
        if self.faults.is_empty() && sea > 0 && land.is_some_and(|land| land + sea >= puzzle.area()) {
            self.faults = check::answer(puzzle, &self.position);
        }
    }
}

/// The connected sets of the nodes that `member` accepts, each with its lowest node first. `near` lists neighbours.
fn components(count: usize, member: &dyn Fn(usize) -> bool, near: &dyn Fn(usize, &mut Vec<usize>)) -> Vec<Vec<usize>> {
    let (mut seen, mut components, mut waiting) = (vec![false; count], Vec::new(), Vec::new());
    for first in 0..count {
        let mut component = Vec::new();
        waiting.push(first);
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut seen[node], true) && member(node) {
                component.push(node);
                near(node, &mut waiting);
            }
        }
        components.extend((!component.is_empty()).then_some(component));
    }
    components
}
