//! What a feature can ask of the page. The root decides what follows.

use chrono::NaiveDate;
use shima_core::explain::Rule;
use shima_core::formats::{Credit, Reading};
use shima_core::{Kind, Phrase, Puzzle};

use crate::books::{Entry, Volume};
use crate::games::Source;
use crate::photo::Photo;
use crate::ui::Node;

#[derive(Clone)]
pub enum Outcome {
    /// Nothing more: the feature has dealt with it.
    Handled,
    Play(Source),
    /// Open a puzzle with its marks and view, and with any warnings of what was lost in reading it.
    Open(Box<Reading>, Vec<String>),
    /// Play a game's puzzle of a day, or of today.
    PlayDay(Kind, Option<NaiveDate>),
    /// Open the lesson at this place in a game's course, with its example first.
    Lesson(Kind, usize),
    /// Show a technique's example, or if true, practise it.
    Learn(Kind, Rule, bool),
    /// Replay the game, which is won.
    Review,
    /// Watch the puzzle on the board.
    Watch,
    /// Watch a puzzle's explanation from a step.
    Explain(Puzzle, usize),
    Edit(Puzzle),
    /// Copy a puzzle in from a picture, or by typing.
    Transcribe(Option<Photo>),
    /// Go back to the game, perhaps with a remark.
    Resume(Option<Phrase>),
    /// Give the puzzle on the board this title and author.
    Credit(Credit),
    /// Print these pages; see [`crate::print`].
    Print(Node<Self>),
    /// Add some puzzles, perhaps none, to the book in hand, and show it.
    Bind(Vec<Entry>),
    /// Take a book from a file, and show it.
    Shelve(Volume),
    ShowNew,
    /// New, for making several puzzles for the book.
    ShowNewForBook,
    ShowCourse(Kind),
    ShowCalendar,
    ShowManual,
    ShowRecent,
}
