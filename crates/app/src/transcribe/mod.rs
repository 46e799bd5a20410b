//! Copying a puzzle in from a picture, or by typing. The solver checks the copy, and shows nothing of its solution.

mod corners;
mod overlay;
mod proof;
#[cfg(test)]
mod tests;
mod typing;
mod view;

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::{Kind, Puzzle};
use shima_scene::{Board, Point, Scene};
use shima_vision::{Options, Refusal};

use self::corners::Corners;
use self::proof::Proof;
use crate::context::{Context, Record};
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::photo::{Photo, ReaderNews, ReaderTask};
use crate::words::transcribe as words;
use crate::{Effect, Surface};

#[derive(Clone)]
pub enum Message {
    Proof(proof::Message),
    Game(Kind),
    /// What is typed as the width, or as the height.
    Side(usize, String),
    Frame,
    Read,
    /// Gives up reading, or moving the corners.
    Cancel,
    TypeInstead,
    Play,
}

enum Stage {
    /// With how much of the reader has come, in hundredths, while it is being fetched.
    Reading(Option<u8>),
    Framing,
    Checking,
}

/// The picture that is being copied.
struct Original {
    photo: Photo,
    corners: Corners,
    /// The game, if she has said which.
    kind: Option<Kind>,
    /// What the last reading that found a board adds to the proof.
    found: Option<Found>,
    /// Why the last reading found none.
    trouble: Option<shima_core::Message>,
}

struct Found {
    /// The address of the straightened picture.
    address: String,
    /// Whether the picture holds other boards too.
    several: bool,
}

pub struct Transcription {
    stage: Stage,
    /// Nothing when the puzzle is typed.
    original: Option<Original>,
    proof: Proof,
    /// What this tab last read or wrote of the typed clues.
    stored: Option<Record>,
}

impl Transcription {
    /// Starts on a picture, or else on what was last typed, or else on an empty board of this game.
    pub fn new(photo: Option<Photo>, kind: Kind, context: &mut Context) -> Self {
        let original = photo.map(|photo| Original {
            corners: Corners::new(&photo),
            photo,
            kind: None,
            found: None,
            trouble: None,
        });
        let mut new = Self { stage: Stage::Checking, original, proof: typing::blank(kind), stored: None };
        new.follow_storage(context);
        new.read(false, context);
        new
    }

    pub fn is_typed(&self) -> bool {
        self.original.is_none()
    }

    /// Whether the canvas shows a board, and not the whole picture.
    pub fn shows_board(&self) -> bool {
        matches!(self.stage, Stage::Checking)
    }

    /// Another mode takes the board.
    pub fn leave(&self, context: &mut Context) {
        context.perform(Effect::Reader(None));
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        let has_board = self.original.as_ref().is_none_or(|original| original.found.is_some());
        match (message, &mut self.original) {
            (Message::Proof(message), _) => self.proof.update(message, context),
            (Message::Game(kind), None) => self.choose_game(kind),
            (Message::Game(kind), _) if has_board && kind == self.proof.puzzle().kind() => {}
            (Message::Game(kind), Some(original)) => {
                original.kind = Some(kind);
                self.read(has_board, context);
            }
            (Message::Side(which, typed), _) => self.resize(which, &typed),
            (Message::Frame, _) => self.show(Stage::Framing),
            (Message::Read, _) => self.read(true, context),
            (Message::Cancel, Some(original)) if has_board => {
                (original.kind, original.trouble) = (None, None);
                context.perform(Effect::Reader(None));
                self.show(Stage::Checking);
            }
            (Message::Cancel, _) => return Some(Outcome::Resume(None)),
            (Message::TypeInstead, _) => return Some(Outcome::Transcribe(None)),
            (Message::Play, _) => {
                self.forget_typed(context);
                return Some(Outcome::Play(self.proof.game()));
            }
        }
        self.hear_proof(context);
        None
    }

    fn read(&mut self, within_corners: bool, context: &mut Context) {
        let Some(original) = &mut self.original else { return };
        original.trouble = None;
        let options = Options { corners: within_corners.then(|| original.corners.in_pixels()), kind: original.kind };
        context.perform(Effect::Reader(Some(ReaderTask { photo: original.photo.clone(), options })));
        self.show(Stage::Reading(None));
    }

    pub fn hear_reader(&mut self, news: ReaderNews, context: &mut Context) {
        let (Stage::Reading(fetched), Some(original)) = (&mut self.stage, &mut self.original) else { return };
        let stage = match news {
            ReaderNews::Fetched(share) => return *fetched = (share < 100).then_some(share),
            ReaderNews::Read(reading, address) => {
                original.corners.place(reading.corners);
                original.found = Some(Found { address, several: reading.several });
                self.proof = Proof::of_reading(&reading, context);
                Stage::Checking
            }
            ReaderNews::Refused(refusal) => {
                let is_empty = refusal == Refusal::NoPuzzle;
                original.trouble = Some(if is_empty { words::NOT_FOUND.into() } else { refusal.message() });
                Stage::Framing
            }
            ReaderNews::Failed => {
                original.trouble = Some(words::NO_READER.into());
                Stage::Framing
            }
        };
        context.perform(Effect::Reader(None));
        self.show(stage);
    }

    /// Goes to a stage, with all of its picture in view.
    fn show(&mut self, stage: Stage) {
        let size = self.viewport(Surface::Board).size();
        self.stage = stage;
        self.fit(size);
    }

    /// Brings the whole picture into view on a canvas of this size.
    pub fn fit(&mut self, size: Point) {
        let viewport = &mut self.pane().viewport;
        viewport.resize(size.x, size.y);
        viewport.fit();
    }

    /// The corners, while it is they that the canvas shows.
    fn corners(&self) -> Option<&Corners> {
        self.original.as_ref().filter(|_| !self.shows_board()).map(|original| &original.corners)
    }

    fn hear_proof(&mut self, context: &mut Context) {
        match (self.proof.take_change(context), self.is_typed()) {
            (false, _) => {}
            (true, true) => self.store_typed(context),
            (true, false) => self.proof.check(context),
        }
    }
}

impl Mode for Transcription {
    fn puzzle(&self) -> &Puzzle {
        self.proof.puzzle()
    }

    fn pane(&mut self) -> &mut Pane {
        match (&self.stage, &mut self.original) {
            (Stage::Reading(_) | Stage::Framing, Some(original)) => &mut original.corners.pane,
            _ => self.proof.pane(),
        }
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        self.corners().map_or_else(|| self.proof.viewport(), |corners| &corners.pane.viewport)
    }

    fn scene(&self, _: Surface, _: &Context) -> Scene {
        match (self.corners(), &self.stage) {
            (Some(corners), Stage::Framing) => corners.scene(),
            (Some(_), _) => Scene::new(Board::bounds(self.puzzle())),
            (None, _) if self.is_typed() => overlay::typed(&self.proof),
            (None, _) => overlay::over_picture(&self.proof),
        }
    }

    fn input(&mut self, _: Surface, input: Input, context: &mut Context) {
        match (&self.stage, &mut self.original) {
            (Stage::Framing, Some(original)) => original.corners.input(input, context.now),
            (Stage::Reading(_), _) => _ = self.pane().browse(input, context.now),
            _ => self.proof.input(input, context),
        }
        self.hear_proof(context);
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        let is_used = match (&self.stage, &mut self.original, key.name.as_str()) {
            (Stage::Reading(_) | Stage::Framing, _, "Escape") => {
                return self.update(Message::Cancel, context).or(Some(Outcome::Handled));
            }
            (Stage::Framing, _, "Enter") => return self.update(Message::Read, context).or(Some(Outcome::Handled)),
            (Stage::Framing, Some(original), _) => original.corners.key(key, context),
            (Stage::Reading(_), ..) => false,
            // A board that changed its shape would no longer lie on its picture.
            (_, Some(_), _) if key.command && key.direction().is_some() => false,
            _ => self.proof.key(key, context),
        };
        self.hear_proof(context);
        is_used.then_some(Outcome::Handled)
    }

    fn hear(&mut self, _: &mut Context) -> Option<Outcome> {
        self.proof.hear();
        None
    }
}
