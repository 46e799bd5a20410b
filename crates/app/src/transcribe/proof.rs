//! The copy as it is proofread: its clues, her marks, the cells in doubt, and what the solver says of it.

use shima_board::{History, Input, Key, Move, Pane, PlayBoard, Viewport, game};
use shima_core::draft::Typo;
use shima_core::formats::Sketch;
use shima_core::{Bounds, Cell, Fact, Place, Position, Puzzle};
use shima_jobs::job::proofread::{self, Proofread};
use shima_jobs::{Job, Output};
use shima_vision::Reading;

use crate::clues::{self, ClueBoard, Draft};
use crate::context::{Context, Reply, Ticket};
use crate::games::Source;

/// How long the solver may take, in milliseconds.
const LIMIT: u32 = 5_000;

#[derive(Clone)]
pub enum Message {
    Clues(clues::Message),
    /// Whether a tap corrects her marks, and not the clues.
    Marking(bool),
    /// Puts the cursor on a cell.
    Visit(Cell),
    /// The cell at the cursor is as the picture has it.
    Confirm,
    Check,
    Correct(Typo),
}

#[derive(Default)]
pub enum Finding {
    #[default]
    Unasked,
    Asked(Ticket),
    Known(proofread::Proof),
}

pub struct Proof {
    pub clues: ClueBoard,
    /// The cells that she has neither confirmed nor corrected.
    pub doubts: Vec<Cell>,
    pub finding: Finding,
    /// Her marks by place, so that they outlast any change of the clues that leaves the place.
    marks: Vec<(Place, Bounds)>,
    /// The board that has the marks while she corrects them, and the number of moves that it began with.
    marking: Option<(PlayBoard, usize)>,
}

impl Proof {
    pub fn typed(draft: Draft) -> Self {
        let (doubts, finding, marks, marking) = Default::default();
        Self { clues: ClueBoard::new(draft), doubts, finding, marks, marking }
    }

    pub fn of_reading(reading: &Reading, context: &mut Context) -> Self {
        let mut proof = Self::typed(Draft::new(reading.puzzle.clone()));
        (proof.doubts, proof.marks) = (reading.doubts.clone(), by_place(&reading.puzzle, &reading.marks));
        proof.visit_doubt();
        proof.check(context);
        proof
    }

    pub fn follow(&mut self, draft: Draft) {
        self.clues.follow(draft);
        self.finding = Finding::Unasked;
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.clues.puzzle()
    }

    pub fn marking(&self) -> Option<&PlayBoard> {
        self.marking.as_ref().map(|(board, _)| board)
    }

    pub fn pane(&mut self) -> &mut Pane {
        self.marking.as_mut().map_or(&mut self.clues.pane, |(board, _)| &mut board.pane)
    }

    pub fn viewport(&self) -> &Viewport {
        &self.marking().map_or(&self.clues.pane, |board| &board.pane).viewport
    }

    /// Her marks on the clues as they now are.
    pub fn position(&self) -> Position {
        if let Some(board) = self.marking() {
            return board.position().clone();
        }
        let mut position = Position::start(self.puzzle());
        for &(place, bounds) in &self.marks {
            let site = self.puzzle().site(place).filter(|&site| position.sites()[site].is_open());
            site.into_iter().for_each(|site| position.set(Fact { site, bounds }));
        }
        position
    }

    /// The game to play. Wrong marks are kept: finding them is what Hint is for.
    pub fn game(&self) -> Source {
        let (puzzle, marks) = (self.puzzle().clone(), self.position());
        match marks == Position::start(&puzzle) {
            true => Source::Puzzle(puzzle),
            false => Source::Marks(puzzle, Sketch { ink: marks.clone(), all: marks }),
        }
    }

    /// Whether there is a change to undo, and one to redo.
    pub fn can_travel(&self) -> [bool; 2] {
        let of_marks = |(board, given): &(PlayBoard, _)| [board.history().depth() > *given, board.history().can_redo()];
        self.marking.as_ref().map_or_else(|| self.clues.draft().can_travel(), of_marks)
    }

    /// The likeliest slips, if the solver has found the copy at fault.
    pub fn typos(&self) -> &[Typo] {
        if let Finding::Known(proof) = &self.finding { &proof.typos } else { &[] }
    }

    pub fn update(&mut self, message: Message, context: &mut Context) {
        match (message, &mut self.marking) {
            (Message::Clues(clues::Message::Undo), Some((board, _))) => _ = board.change(context.now, History::undo),
            (Message::Clues(clues::Message::Redo), Some((board, _))) => _ = board.change(context.now, History::redo),
            (Message::Marking(true), None) => self.begin_marking(),
            (Message::Marking(true), Some(_)) => {}
            (message, _) => {
                self.end_marking();
                self.update_clues(message, context);
            }
        }
    }

    fn update_clues(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Clues(message) => self.clues.update(message, context),
            Message::Marking(_) => {}
            Message::Visit(cell) => self.clues.put_cursor(cell),
            Message::Confirm => {
                self.settle_doubt();
                self.visit_doubt();
            }
            Message::Check => self.check(context),
            Message::Correct(typo) => {
                self.clues.put_cursor(typo.cell());
                self.clues.change(Some(typo.corrected(self.puzzle())));
            }
        }
    }

    pub fn input(&mut self, input: Input, context: &Context) {
        match &mut self.marking {
            Some((board, _)) => _ = board.input(input, context.now),
            None => self.clues.input(input, context.now),
        }
    }

    /// Returns whether the key was used.
    pub fn key(&mut self, key: &Key, context: &mut Context) -> bool {
        let Some((board, _)) = &mut self.marking else { return self.clues.key(key, context) };
        let Some(report) = board.key(key, context.now) else { return false };
        if let Some(utterance) = report.utterance {
            context.announce(board.speak(utterance, &context.look()));
        }
        true
    }

    /// Takes in what she has done to the clues, and returns whether they have changed.
    pub fn take_change(&mut self, context: &mut Context) -> bool {
        let (report, cell) = (self.clues.take_report(), self.clues.cursor());
        if report.changed {
            self.settle_doubt();
            self.finding = Finding::Unasked;
        }
        if report.at_cursor {
            let (row, column, content) = (cell.row + 1, cell.col + 1, self.clues.content(cell, context));
            context.announce(context.fill(crate::words::clues::Cell { row, column, content, remark: "" }));
        }
        report.changed
    }

    pub fn check(&mut self, context: &mut Context) {
        let job = Job::Proofread(Proofread { puzzle: self.puzzle().clone(), limit: Some(LIMIT) });
        self.finding = Finding::Asked(context.start(job));
    }

    pub fn hear(&mut self) {
        let Finding::Asked(job) = &self.finding else { return };
        match job.news() {
            Some(Reply::Done(Output::Proofread(proof))) => self.finding = Finding::Known(proof),
            Some(Reply::Done(_) | Reply::Lost) => self.finding = Finding::Unasked,
            _ => {}
        }
    }

    fn settle_doubt(&mut self) {
        self.doubts.retain(|&cell| cell != self.clues.cursor());
    }

    fn visit_doubt(&mut self) {
        self.doubts.first().inspect(|&&cell| self.clues.put_cursor(cell));
    }

    fn begin_marking(&mut self) {
        let (puzzle, position) = (self.puzzle().clone(), self.position());
        let (game, start, mut history) = (game::of(puzzle.kind()), Position::start(&puzzle), History::new(&puzzle));
        history.make(Move::Write(position.changes_from(&start).map(|at| (at.site, game.mark_of(at.bounds))).collect()));
        let (given, mut board) = (history.depth(), PlayBoard::new(puzzle, history));
        self.clues.rest();
        board.pane.viewport = self.clues.pane.viewport;
        self.marking = Some((board, given));
    }

    fn end_marking(&mut self) {
        if let Some((board, _)) = self.marking.take() {
            (self.marks, self.clues.pane.viewport) = (by_place(board.puzzle(), board.position()), board.pane.viewport);
        }
    }
}

fn by_place(puzzle: &Puzzle, marks: &Position) -> Vec<(Place, Bounds)> {
    let start = Position::start(puzzle);
    marks.changes_from(&start).filter_map(|fact| Some((puzzle.place(fact.site)?, fact.bounds))).collect()
}
