//! What the screen says and offers at each stage, and the picture behind its canvas.

use shima_core::draft::Typo;
use shima_core::solve::Verdict;
use shima_core::{Cell, MAX_SIDE, Phrase, Puzzle};
use shima_scene::{Point, Rect};

use super::proof::{self, Finding};
use super::{Found, Message, Stage, Transcription, words};
use crate::context::Context;
use crate::mode::{Mode, Parts};
use crate::ui::{self, button, choice, el, fold};
use crate::words::{CANCEL, GAME, clues, game, new};
use crate::{Surface, places, profile};

type Node = ui::Node<Message>;

impl Transcription {
    pub fn title(&self) -> Phrase {
        if self.is_typed() { words::TYPE_IT_IN } else { words::FROM_PICTURE }
    }

    pub fn view(&self, context: &Context) -> Parts<Message> {
        let command = |name: &Phrase, message| button(context.say(name)).on_click(message);
        let (cancel, row) = (command(&CANCEL, Message::Cancel), el("div.steps"));
        let (status, commands, panel) = match self.stage {
            Stage::Reading(fetched) => {
                let status = if fetched.is_some() { &words::FETCHING } else { &words::READING };
                let bar = el("progress").key(status.text(Default::default())).attr("aria-label", context.say(status));
                let bar = fetched.into_iter().fold(bar, |bar, at| bar.attr("max", "100").attr("value", at.to_string()));
                let panel = el("div.stack").child(bar).child(el("p.note").text(context.say(&words::PRIVATE)));
                (context.fill(status), row.child(cancel), panel)
            }
            Stage::Framing => {
                let trouble = self.original.as_ref().and_then(|original| original.trouble.clone());
                let panel = el("div.stack")
                    .child(el("p.note").text(context.say(&words::ADVICE)))
                    .child(command(&words::TYPE_INSTEAD, Message::TypeInstead));
                let read = command(&words::READ, Message::Read).class("primary");
                (context.fill(trouble.unwrap_or(words::DRAG.into())), row.child(read).child(cancel), panel)
            }
            Stage::Checking => (self.status(context), row.child(self.main_action(context)), self.panel(context)),
        };
        let keypad = self.proof.clues.keypad(context, self.proof.can_travel());
        // It keeps its room when it has no use, so that the board keeps still.
        let keypad = keypad.class_if("marking", self.proof.marking().is_some());
        let tools = if self.shows_board() { keypad.map(edit) } else { el("div") };
        let instructions = context.fill(if self.shows_board() { clues::KEYBOARD } else { words::CORNER_KEYS });
        Parts { status, stepper: Some(commands), panel, tools, side: None, instructions }
    }

    /// The picture, where the canvas in front of it has its place.
    pub fn backdrop(&self) -> Option<Node> {
        let (address, area) = match self.corners() {
            Some(corners) => (&self.original.as_ref()?.photo.address, corners.area),
            None => (&self.found()?.address, cells_of(self.puzzle())),
        };
        let viewport = self.viewport(Surface::Board);
        let corner = viewport.to_pixel(Point::new(area.x, area.y));
        Some(el("div.backdrop").child(image(address, corner, area, viewport.scale(), "px")))
    }

    fn found(&self) -> Option<&Found> {
        self.original.as_ref()?.found.as_ref()
    }

    /// The doubt that is being asked about.
    fn doubt(&self) -> Option<Cell> {
        let cursor = self.proof.clues.cursor();
        (self.proof.doubts.contains(&cursor) && self.proof.marking().is_none()).then_some(cursor)
    }

    fn status(&self, context: &Context) -> String {
        let (proof, is_typed) = (&self.proof, self.is_typed());
        if let Some(refusal) = &proof.clues.refusal {
            return refusal.text(context.language());
        }
        if let Some(board) = proof.marking() {
            return context.fill(board.game().pens()[0].prompts[usize::from(context.system.touch)]);
        }
        if let Some(doubt) = self.doubt() {
            let (cell, clue) = (places::name(doubt), self.puzzle().clue(doubt));
            return clue.map_or_else(
                || context.fill(words::IsItEmpty { cell: &cell }),
                |clue| context.fill(words::IsIt { cell: &cell, clue }),
            );
        }
        context.fill(match &proof.finding {
            _ if !proof.doubts.is_empty() => return context.fill(words::Doubts { count: proof.doubts.len() }),
            Finding::Unasked if is_typed => words::COPY,
            Finding::Unasked => words::COMPARE,
            Finding::Asked(_) => words::CHECKING,
            Finding::Known(found) => match (found.verdict, found.typos.is_empty()) {
                (Verdict::Unique, _) if is_typed => words::TYPED_RIGHT,
                (Verdict::Unique, _) => words::READ_RIGHT,
                (Verdict::None, false) => words::NONE_RINGED,
                (Verdict::None, true) => words::NONE,
                (Verdict::Multiple, false) => words::SEVERAL_RINGED,
                (Verdict::Multiple, true) => words::SEVERAL,
                _ => words::UNSETTLED,
            },
        })
    }

    fn main_action(&self, context: &Context) -> Node {
        let is_faulty = |found: &shima_jobs::job::proofread::Proof| found.verdict != Verdict::Unique;
        let (name, message, is_advised) = match &self.proof.finding {
            Finding::Unasked if self.is_typed() => (words::DONE, Message::Proof(proof::Message::Check), true),
            Finding::Known(found) if is_faulty(found) => (words::PLAY, Message::Play, false),
            _ => (words::PLAY, Message::Play, true),
        };
        let action = button(context.say(&name)).class_if("primary", is_advised);
        action.enabled(!self.proof.clues.is_blank()).on_click(message)
    }

    fn panel(&self, context: &Context) -> Node {
        let games = profile::KINDS.map(|kind| (kind, context.say(&game(kind))));
        let games = choice(context.say(&GAME), games, self.puzzle().kind(), Message::Game);
        let typos = self.proof.typos().iter().map(|&typo| self.typo(typo, context));
        let panel = el("div.stack.proof").child(self.question(context)).child(el("ul.typos").children(typos));
        let Some(found) = self.found() else {
            let reshaper = self.proof.clues.reshaper(context).map(edit);
            let shape = el("div.sizes").child(games).children(self.sides(context));
            return panel.child(shape).child(fold(context.say(&words::ROWS_AND_COLUMNS), false, reshaper));
        };
        let pens = [(false, context.say(&words::CLUES)), (true, context.say(&words::MARKS))];
        let is_marking = self.proof.marking().is_some();
        let pens = choice(context.say(&words::CORRECT), pens, is_marking, proof::Message::Marking).map(Message::Proof);
        let frame = |name| button(context.say(name)).on_click(Message::Frame);
        let several = el("div.card.stack").child(el("p").text(context.say(&words::SEVERAL_BOARDS)));
        let again = el("div.stack").child(games).child(frame(&words::FRAME));
        panel
            .child(found.several.then(|| several.child(frame(&words::ANOTHER_BOARD))))
            .child(el("div.pen").child(el("span.caption").text(context.say(&words::CORRECT))).child(pens))
            .child(fold(context.say(&words::WRONG_BOARD), false, again))
    }

    /// A close look at the cell in doubt, or the way to the next.
    fn question(&self, context: &Context) -> Option<Node> {
        let (&first, found) = (self.proof.doubts.first()?, self.found()?);
        let answer = |name, message| button(context.say(name)).on_click(Message::Proof(message));
        let Some(cell) = self.doubt() else { return Some(answer(&words::NEXT_DOUBT, proof::Message::Visit(first))) };
        // The cell fills 60% of the frame.
        let corner = Point::new(20.0 - 60.0 * cell.col as f32, 20.0 - 60.0 * cell.row as f32);
        let close = el("span.close-up").child(image(&found.address, corner, cells_of(self.puzzle()), 60.0, "%"));
        let rest = self.proof.doubts.len() - 1;
        let rest = (rest > 0).then(|| el("span.note").text(context.fill(words::MoreDoubts { count: rest })));
        Some(el("div.doubt").child(close).child(answer(&words::CONFIRM, proof::Message::Confirm)).child(rest))
    }

    fn typo(&self, typo: Typo, context: &Context) -> Node {
        let (cell, old) = (places::name(typo.cell()), self.puzzle().clue(typo.cell()));
        let guess = match (typo, old) {
            (Typo::Number(_, new), Some(old)) => context.fill(words::OtherNumber { cell, old, new }),
            (Typo::Number(_, new), None) => context.fill(words::LeftOut { cell, new }),
            (Typo::Misplaced(_, to), _) => context.fill(words::Misplaced { cell, to: places::name(to) }),
            _ => context.fill(words::Extra { cell }),
        };
        let correct = button(context.say(&words::CHANGE)).on_click(Message::Proof(proof::Message::Correct(typo)));
        el("li").child(el("span").text(guess)).child(correct)
    }

    fn sides(&self, context: &Context) -> [Node; 3] {
        let input = |which: usize, name, side: usize| {
            ui::number_field(context.say(name), side.to_string(), MAX_SIDE)
                .on("input", move |typed| Message::Side(which, typed.into()))
        };
        let (puzzle, times) = (self.puzzle(), el("span").attr("aria-hidden", "true").text("×"));
        [input(0, &new::WIDTH, puzzle.width()), times, input(1, &new::HEIGHT, puzzle.height())]
    }
}

fn edit(message: crate::clues::Message) -> Message {
    Message::Proof(proof::Message::Clues(message))
}

fn cells_of(puzzle: &Puzzle) -> Rect {
    Rect::new(0.0, 0.0, puzzle.width() as f32, puzzle.height() as f32)
}

/// A picture of an area, scaled and put with its top left at a corner.
fn image(address: &str, corner: Point, area: Rect, scale: f32, unit: &str) -> Node {
    let lengths = [corner.x, corner.y, area.width * scale, area.height * scale];
    let image = el("img").key(address.to_owned()).attr("src", address.to_owned()).attr("alt", "");
    let lengths = ["--left", "--top", "--width", "--height"].into_iter().zip(lengths);
    lengths.fold(image, |image, (name, length)| image.attr(name, format!("{}{unit}", length.round() as i32)))
}
