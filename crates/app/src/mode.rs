//! The modes that take turns with the board and the panel.

use shima_core::formats::View;
use shima_core::{Phrase, Puzzle};
use shima_scene::{Board, Rect, Scene};

use crate::surface::{Pointer, Steer};
use crate::ui::Node;
use crate::{App, Key, Surface, Viewport, edit, play, solve, watch, words};

/// The tabs of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Edit,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::Watch, Self::Edit];

    pub fn name(self) -> &'static Phrase {
        match self {
            Self::Play => &words::PLAY,
            Self::Watch => &words::WATCH,
            Self::Edit => &words::EDIT,
        }
    }
}

/// What a mode shows and does. It is a unit struct; its state is a field of [`App`].
pub trait Mode {
    /// The mode takes over the board. `view` is what a link asked for. Also called when the puzzle changes under it.
    fn enter(&self, _app: &mut App, _view: Option<View>) {}

    /// The mode gives up the board: cancel its jobs.
    fn leave(&self, _app: &mut App) {}

    /// The puzzle on the board.
    fn puzzle(&self, app: &App) -> Puzzle {
        app.play.puzzle().clone()
    }

    /// The moment that a share link can point at.
    fn moment(&self, _app: &App) -> Option<View> {
        None
    }

    /// The words in the page's one `role="status"` element.
    fn status(&self, app: &App) -> String;

    /// Whether the status changes too fast to be read out.
    fn is_hushed(&self, _app: &App) -> bool {
        false
    }

    /// What the panel holds below the status.
    fn panel(&self, app: &App) -> Node;

    /// The few controls that sit under the board, always in reach.
    fn tools(&self, _app: &App) -> Option<Node> {
        None
    }

    /// What stands beside the board. It may hold the canvas of [`Surface::Side`].
    fn side(&self, _app: &App) -> Option<Node> {
        None
    }

    /// How to use the board from the keyboard, for a screen reader.
    fn instructions(&self, _app: &App) -> String {
        String::new()
    }

    /// The area of a surface's picture, which the viewport fits and pans over.
    fn bounds(&self, app: &App, _surface: Surface) -> Rect {
        Board::bounds(&self.puzzle(app))
    }

    /// A surface's picture. What lies outside the viewport's window may be left out.
    fn scene(&self, app: &App, surface: Surface, viewport: &Viewport) -> Scene;

    /// Returns, for [`Phase::Down`](crate::surface::Phase::Down), whether the mode takes the drag. If not, it pans.
    fn pointer(&self, _app: &mut App, _surface: Surface, _pointer: Pointer) -> bool {
        false
    }

    /// Returns whether the mode pans and zooms this surface by itself, in place of the viewport.
    fn steer(&self, _app: &mut App, _surface: Surface, _steer: Steer) -> bool {
        false
    }

    /// Returns whether the key was used.
    fn key(&self, _app: &mut App, _key: &Key) -> bool {
        false
    }

    /// Called before each drawing. Returns whether something is moving, and needs another frame.
    fn frame(&self, _app: &mut App) -> bool {
        false
    }
}

impl App {
    pub(crate) fn mode(&self) -> &'static dyn Mode {
        match self.tab {
            Tab::Play if self.solution.is_some() => &solve::Solving,
            Tab::Play => &play::Playing,
            Tab::Watch => &watch::Watching,
            Tab::Edit => &edit::Editing,
        }
    }

    /// Goes to a tab, unless it is the one in use. The puzzle on the board stays, even if it is a draft.
    pub(crate) fn switch_to(&mut self, tab: Tab) {
        if tab != self.tab {
            self.adopt_puzzle();
        }
        if tab != self.tab {
            self.leave_mode();
            self.enter_mode(tab, None);
            self.show_address(None, false);
        }
    }

    pub(crate) fn leave_mode(&mut self) {
        self.drop_gestures();
        self.mode().leave(self);
    }

    pub(crate) fn enter_mode(&mut self, tab: Tab, view: Option<View>) {
        self.tab = tab;
        self.reveal_status();
        self.mode().enter(self, view);
    }
}
