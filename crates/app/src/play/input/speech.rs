//! What a screen reader says of the cell under the cursor.

use shima_core::{Cell, Kind};

use super::bridges;
use crate::App;
use crate::play::marks::{CROSS, DOT, SEA};
use crate::settings::Switch;
use crate::words::speech as words;

pub fn describe(app: &App, cell: Cell) -> String {
    let mut parts = match app.play.puzzle().kind() {
        Kind::Hashi => island(app, cell).unwrap_or_default(),
        Kind::Nurikabe => square(app, cell),
    };
    let at_fault = app.play.study.faults.iter().find(|fault| fault.cells.contains(&cell));
    let at_fault = at_fault.filter(|_| app.settings.is_on(Switch::Errors));
    parts.extend(at_fault.map(|fault| fault.message.text(app.language())));
    parts.extend(app.play.help.points_at(app.play.puzzle(), cell).then(|| app.say(&words::HIGHLIGHTED).to_owned()));
    parts.push(app.fill(crate::words::Cell { row: cell.row + 1, column: cell.col + 1 }));
    parts.join(" ")
}

fn square(app: &App, cell: Cell) -> Vec<String> {
    let (puzzle, study) = (app.play.puzzle(), &app.play.study);
    let slot = cell.row * puzzle.width() + cell.col;
    let mut parts = vec![match (puzzle.clue(cell), study.marks.0[slot]) {
        (Some(clue), _) => app.fill(words::Clue { clue }),
        (None, SEA) => app.say(&words::SEA).to_owned(),
        (None, DOT) => app.say(&words::DOT).to_owned(),
        (None, _) => app.say(&words::EMPTY).to_owned(),
    }];
    parts.extend(pencil(app, slot));
    let growth = study.growing.iter().find(|growth| growth.cells.contains(&cell));
    parts.extend(
        growth.and_then(|growth| {
            Some(app.fill(words::Cells { size: growth.cells.len(), clue: puzzle.clue(growth.clue)? }))
        }),
    );
    parts.extend(study.satisfied.contains(&cell).then(|| app.say(&words::FINISHED).to_owned()));
    parts
}

fn island(app: &App, cell: Cell) -> Option<Vec<String>> {
    let (puzzle, marks) = (app.play.puzzle(), &app.play.study.marks);
    let (graph, island) = (puzzle.graph(), puzzle.graph().island_at(cell)?);
    let mut parts = vec![app.fill(words::Island { clue: puzzle.clue(cell)?, bridges: marks.degree(puzzle, island) })];
    parts.extend(marks.is_locked(puzzle, island).then(|| app.say(&words::LOCKED).to_owned()));
    for (direction, name) in
        [((0, -1), &words::UP), ((1, 0), &words::RIGHT), ((0, 1), &words::DOWN), ((-1, 0), &words::LEFT)]
    {
        let Some(link) = bridges::link_towards(puzzle, island, direction) else { continue };
        let state = match marks.0[link] {
            1 => &words::ONE_BRIDGE,
            2 => &words::TWO_BRIDGES,
            CROSS => &words::CROSSED_OUT,
            _ if graph.crossings(link).any(|other| marks.bridges(other) > 0) => &words::BLOCKED,
            _ => &words::NO_BRIDGE,
        };
        let other = graph.islands()[graph.links()[link].other(island)].clue();
        parts.push(app.fill(words::Link { direction: name, clue: other, state }));
        parts.extend(pencil(app, link));
    }
    Some(parts)
}

fn pencil(app: &App, slot: usize) -> Option<String> {
    let firm = app.play.game.history.trials().first()?;
    (firm.0[slot] != app.play.study.marks.0[slot]).then(|| app.say(&words::IN_PENCIL).to_owned())
}
