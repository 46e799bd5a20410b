//! Which islands belong together. Like ones that are near each other are tried as one board, and then in parts.

use shima_core::hashi::Island;
use shima_core::{Cell, Clue};

use super::LEAST_ISLANDS;
use super::layout::{self, Layout};
use super::placed::Placed;
use crate::board::Board;
use crate::check::{Checked, Checker};
use crate::grid::{Extent, Node};
use crate::numbers::{ratio, share};
use crate::point::Frame;
use crate::reader::Reader;

const MOST_GROUPS: usize = 4;
/// How often a group may be cut in two, and how many groups and parts may be laid out in all.
const MOST_CUTS: usize = 3;
const MOST_LAYOUTS: usize = 20;

pub fn boards(reader: &mut Reader, checker: &mut Checker, islands: &[Frame]) -> Vec<Board> {
    let belong =
        |a: &Frame, b: &Frame| ratio(a.size(), b.size()) < 1.4 && (a.centre - b.centre).length() < 12.0 * a.size();
    let mut finder = Finder { reader, checker, boards: Vec::new(), layouts: 0 };
    for group in groups(islands, belong).iter().take(MOST_GROUPS) {
        finder.try_group(group, 0);
    }
    finder.boards
}

/// Trying a group or its parts adds the boards that are found, and says whether one has a single solution.
struct Finder<'a, 'b> {
    reader: &'a mut Reader<'b>,
    checker: &'a mut Checker,
    boards: Vec<Board>,
    layouts: usize,
}

impl Finder<'_, '_> {
    fn try_group(&mut self, islands: &[Frame], cuts: usize) -> bool {
        if islands.len() < LEAST_ISLANDS + cuts.min(1) || self.layouts == MOST_LAYOUTS || self.reader.is_spent() {
            return false;
        }
        self.layouts += 1;
        let (layouts, start) = (layout::layouts(islands), self.boards.len());
        let Some(Layout { nodes, seams }) = layouts.first() else { return false };
        // Digits that are legible along these lines would not be along the diagonals.
        let legibility = self.try_layout(islands, nodes, cuts);
        if let Some(other) = layouts.get(1).filter(|_| legibility < 0.85) {
            self.try_layout(islands, &other.nodes, cuts);
        }
        // A row of round buttons or of letters beside the board can pass for its last row.
        let end = self.boards.len();
        let inner = self.boards[start..].first().filter(|_| cuts < 2).and_then(|it| within_odd_edges(it, islands));
        if inner.is_some_and(|inner| self.try_group(&inner, cuts + 1)) {
            self.boards.drain(start..end);
            return true;
        }
        self.boards.truncate(end);
        let is_solved = |finder: &Self| finder.boards[start..].iter().any(|it| it.is_unique() && it.is_legible());
        let mut parts = seams
            .iter()
            .filter(|_| cuts < MOST_CUTS)
            .map(|&(axis, line)| [true, false].map(|side| chosen(islands, nodes, |node| (node[axis] < line) == side)));

        if is_solved(self) {
            // Two boards side by side can have one solution together.
            let halves = parts.next().filter(|sides| sides.iter().all(|side| 4 * side.len() > islands.len()));
            match halves.is_some_and(|sides| sides.iter().all(|side| self.try_group(side, cuts + 1))) {
                true => drop(self.boards.drain(start..end)),
                false => self.boards.truncate(end),
            }
            return true;
        }
        // Letters around the board can pass for islands. Any true one that goes with them is found again.
        let core = core(nodes).map(|core| chosen(islands, nodes, |node| core.contains(node))).unwrap_or_default();
        if cuts == 0
            && (3 * LEAST_ISLANDS..islands.len()).contains(&core.len())
            && let Some(layout) = layout::layouts(&core).first()
        {
            self.try_layout(&core, &layout.nodes, 0);
        }
        // It may be two boards, or a board and some round buttons.
        is_solved(self) || parts.take(if cuts == 0 { 3 } else { 1 }).any(|sides| self.try_parts(&sides, cuts + 1))
    }

    fn try_parts(&mut self, parts: &[Vec<Frame>], cuts: usize) -> bool {
        let (start, total) = (self.boards.len(), parts.iter().map(Vec::len).sum());
        let found = parts.iter().filter(|part| 5 * part.len() >= total && self.try_group(part, cuts)).count();
        if parts.iter().filter(|part| part.len() > LEAST_ISLANDS + 1).count() > 1 {
            self.boards[start..].iter_mut().for_each(|board| board.cut_out = true);
        }
        found > 0
    }

    /// Adds the board of the islands at these nodes, if it is one, and says how legible it is.
    fn try_layout(&mut self, islands: &[Frame], nodes: &[Node], cuts: usize) -> f32 {
        let all: Vec<_> = nodes.iter().copied().zip(islands.iter().copied()).collect();
        let groups = groups(&all, |a, b| a.0[0] == b.0[0] || a.0[1] == b.0[1]);
        // Groups that share no line spoil each other's spacing, so they are laid out again.
        if cuts < MOST_CUTS && groups.get(1).is_some_and(|second| second.len() > LEAST_ISLANDS) {
            let parts: Vec<_> = groups.iter().map(|group| group.iter().map(|island| island.1).collect()).collect();
            if self.try_parts(&parts, cuts + 1) {
                return 1.0;
            }
        }
        let Some(placed) = groups.first().and_then(|group| Placed::new(self.reader, group)) else { return 0.0 };
        let Some(mut board) = placed.board(self.checker) else { return 0.0 };
        if cuts == 0 && board.legibility() > 0.6 {
            self.complete(&mut board, placed);
        }
        let legibility = board.legibility();
        // A part needs the solver's word.
        if board.clues() >= LEAST_ISLANDS && (board.is_convincing() || cuts == 0 && is_plausible(&board)) {
            self.boards.push(board);
        }
        legibility
    }

    /// Looks for islands whose ring was missed. Even a board with one solution may lack one between two equal bridges,
    /// and a small one may lack some beyond its edge.
    fn complete(&mut self, board: &mut Board, placed: Placed) {
        let beyond = if board.is_convincing() && board.clues() > 3 * LEAST_ISLANDS { 0 } else { 2 };
        let Some(fuller) = placed.completed(self.reader, beyond).and_then(|placed| placed.board(self.checker)) else {
            return;
        };
        if fuller.merit() > board.merit() {
            *board = fuller;
        } else if fuller.checked.puzzle == board.checked.puzzle {
            let Checked { puzzle, mut doubts, .. } = fuller.checked;
            doubts.retain(|&cell| puzzle.clue(cell).is_none());
            board.checked.doubt(doubts);
        }
    }
}

fn chosen(islands: &[Frame], nodes: &[Node], wanted: impl Fn(Node) -> bool) -> Vec<Frame> {
    islands.iter().zip(nodes).filter(|(_, node)| wanted(**node)).map(|(island, _)| *island).collect()
}

/// The islands without those of each outer row or column that is mostly doubts and `?`, if the board has such a line.
fn within_odd_edges(board: &Board, islands: &[Frame]) -> Option<Vec<Frame>> {
    let (puzzle, doubts) = (&board.checked.puzzle, &board.checked.doubts);
    let cells: Vec<Cell> = islands.iter().map(|island| board.grid.nearest(island.centre)).collect::<Option<_>>()?;
    let is_on = |edge: usize, cell: Cell| {
        [cell.row + 1 == puzzle.height(), cell.row == 0, cell.col + 1 == puzzle.width(), cell.col == 0][edge]
    };
    let is_odd = |cell: &Cell| doubts.contains(cell) || puzzle.clue(*cell).is_none_or(|clue| clue == Clue::Any);
    let is_odd_edge = |&edge: &usize| share(cells.iter().filter(|&&cell| is_on(edge, cell)).map(is_odd)) >= 0.5;
    let edges: Vec<usize> = (0..4).filter(is_odd_edge).collect();
    let inner = islands.iter().zip(cells).filter(|&(_, cell)| !edges.iter().any(|&edge| is_on(edge, cell)));
    (!edges.is_empty()).then(|| inner.map(|(island, _)| *island).collect())
}

/// Around the islands that have others in both their row and their column.
fn core(nodes: &[Node]) -> Option<Extent> {
    let mates = |node: &Node, axis: usize| nodes.iter().filter(|mate| mate[axis] == node[axis]).count();
    Extent::around(nodes.iter().copied().filter(|node| (0..2).all(|axis| mates(node, axis) > 1 + nodes.len() / 50)))
}

/// Whether it is a Hashi at all, whatever the solver says. Numbered buttons and keypads are not.
fn is_plausible(board: &Board) -> bool {
    let islands = board.checked.puzzle.graph().islands();
    let could_be_met = |island: &Island| island.clue().number().unwrap_or(1) <= 2 * island.links().len();
    board.checked.solution.is_some()
        || islands.len() >= LEAST_ISLANDS + 2 && share(islands.iter().map(could_be_met)) > 0.8
}

/// The connected groups that are large enough for a board, the largest first.
fn groups<T: Copy>(items: &[T], belong: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let (mut rest, mut groups) = (items.to_vec(), Vec::new());
    while let Some(first) = rest.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&member) = group.get(next) {
            group.extend(rest.extract_if(.., |other| belong(&member, other)));
            next += 1;
        }
        groups.extend((group.len() >= LEAST_ISLANDS).then_some(group));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
