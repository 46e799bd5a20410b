//! The editor's controls.

use shima_core::{Clue, Kind, MAX_SIDE, Phrase};

use super::clues::{self, Edge, Reshape};
use super::{findings, shelf, words};
use crate::App;
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, el, fold, icon_button, labelled_button};

const MINUS: Icon = Icon("M5 12h14");
const ERASE: Icon = Icon("M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5");
const ROTATE: Icon = Icon("M19.5 4.5v5h-5M19.1 9.3A7.7 7.7 0 1019.4 14");
const MIRROR: Icon = Icon("M12 3v18M8.5 7v10H3zM15.5 7v10H21z");
const FLIP: Icon = Icon("M3 12h18M7 8.5h10V3zM7 15.5h10V21z");

pub fn panel(app: &App) -> Node {
    let help = el("div.stack.note").children([&words::MOUSE, &words::KEYBOARD].map(|text| el("p").text(app.say(text))));
    el("div")
        .child(findings::view(app))
        .child(fold(app.say(&words::BOARD), true, board(app)))
        .child(fold(app.say(&words::DRAFTS), false, shelf::view(app)))
        .child(fold(app.say(&words::HELP), false, help))
}

/// Keys for the cell at the cursor. They stand under the board, where no answer can move them.
pub fn keypad(app: &App) -> Node {
    let draft = &app.editor.draft;
    let digits = if draft.puzzle().kind() == Kind::Hashi { 8 } else { 10 };
    let digit = |key: usize| button((key % 10).to_string()).on_click(move |app| app.type_digit(key % 10));
    let key = |icon, name: &Phrase, action: fn(&mut App)| icon_button(icon, app.say(name)).on_click(action);
    let any = button("?").attr("title", app.say(&words::ANY)).on_click(|app| _ = app.write_clue(Some(Clue::Any)));
    el("div.keypad")
        .group(app.say(&words::KEYPAD))
        .child(el("div.digits").attr("--keys", (digits / 2).to_string()).children((1..=digits).map(digit)))
        .child(el("div.digits").child(any).child(key(ERASE, &words::ERASE, |app| _ = app.write_clue(None))))
        .child(el("div").child(key(icons::NEW, &words::HIGHER, |app| app.step_clue(true))).child(key(
            MINUS,
            &words::LOWER,
            |app| app.step_clue(false),
        )))
        .child(
            el("div")
                .child(key(icons::UNDO, &crate::words::UNDO, |app| app.travel_draft(true)).enabled(draft.can_undo()))
                .child(key(icons::REDO, &crate::words::REDO, |app| app.travel_draft(false)).enabled(draft.can_redo())),
        )
}

/// A little board with a pair of buttons on each edge, and the turns beside it.
fn board(app: &App) -> Node {
    let puzzle = app.editor.draft.puzzle();
    let resize = |icon, name, reshape: Reshape| {
        let (width, height) = reshape.size(puzzle);
        let fits = width.min(height) > 0 && width.max(height) <= MAX_SIDE;
        icon_button(icon, app.say(name)).enabled(fits).on_click(move |app| app.reshape(reshape))
    };
    let edges = Edge::ALL.map(|edge| {
        let (side, grow, shrink) = match edge {
            Edge::Top => ("top", &words::GROW_TOP, &words::SHRINK_TOP),
            Edge::Left => ("left", &words::GROW_LEFT, &words::SHRINK_LEFT),
            Edge::Right => ("right", &words::GROW_RIGHT, &words::SHRINK_RIGHT),
            Edge::Bottom => ("bottom", &words::GROW_BOTTOM, &words::SHRINK_BOTTOM),
        };
        el("div").class(side).child(resize(icons::NEW, grow, Reshape::Grow(edge))).child(resize(
            MINUS,
            shrink,
            Reshape::Shrink(edge),
        ))
    });
    let size = el("p.size").text(format!("{}×{}", puzzle.width(), puzzle.height()));
    let turns = [
        (ROTATE, &words::ROTATE, Reshape::Rotate),
        (MIRROR, &words::MIRROR, Reshape::Mirror),
        (FLIP, &words::FLIP, Reshape::Flip),
    ];
    let turns = turns.map(|(icon, name, reshape)| {
        labelled_button(icon, app.say(name)).class("quiet").on_click(move |app| app.reshape(reshape))
    });
    let clear = labelled_button(icons::TRASH, app.say(&words::CLEAR))
        .class("quiet")
        .enabled(!app.editor.is_blank())
        .on_click(|app| _ = app.change_draft(clues::clear(app.editor.draft.puzzle())));
    el("div.reshape")
        .child(el("div.edges").group(app.say(&words::RESIZE)).child(size).children(edges))
        .child(el("div.turns").children(turns).child(clear))
}
