//! Watch as a mode of the page.

use shima_core::explain::RuleSet;
use shima_core::formats::View;
use shima_core::solve::Strategy;
use shima_scene::{Board, Rect, Scene};

use super::film::Film;
use super::transport::Transport;
use super::{Show, ask_for_more, choose, controls, list, logic, restart, search, words};
use crate::mode::Mode;
use crate::surface::{Phase, Pointer, Steer};
use crate::ui::{Node, button, checkbox, choice, el};
use crate::{App, Effect, Key, Surface, Viewport};

/// The tree's camera closes its distance at this rate, in distances a second.
const GLIDE: f64 = 9.0;

pub struct Watching;

impl Mode for Watching {
    fn enter(&self, app: &mut App, view: Option<View>) {
        super::enter(app, view);
    }

    fn leave(&self, app: &mut App) {
        super::leave(app);
    }

    fn moment(&self, app: &App) -> Option<View> {
        let (choice, moment) = (&app.watch.choice, app.watch.film()?.moment().try_into().ok()?);
        match (choice.search, choice.strategy) {
            // A link has no room for the rules that are off, and would show another step.
            (false, _) => (choice.rules == RuleSet::ALL).then_some(View::Logic(moment)),
            (true, Strategy::Classic) => Some(View::Classic(moment)),
            (true, _) => Some(View::Search(moment)),
        }
    }

    fn status(&self, app: &App) -> String {
        match app.watch.film() {
            Some(film) if !app.watch.transport.is_waiting() => film.sentence(app.language()),
            _ => app.say(&words::THINKING).into(),
        }
    }

    fn is_hushed(&self, app: &App) -> bool {
        app.watch.transport.is_racing()
    }

    fn panel(&self, app: &App) -> Node {
        let watch = &app.watch;
        let views = [(false, app.say(&words::LOGIC)), (true, app.say(&words::SEARCH))];
        let views = choice(app.say(&words::VIEW), views, watch.choice.search, |app, search| {
            choose(app, 0, |choice| choice.search = search);
        });
        let strategies = watch.choice.search.then(|| search::panel::strategies(app));
        let from_marks = app.marks().map(|_| {
            checkbox(app.say(&words::FROM_MARKS), watch.choice.marks.is_some(), |app, on| {
                let marks = app.marks().filter(|_| on).cloned();
                choose(app, 0, |choice| choice.marks = marks);
            })
        });
        let interrupted = watch.interrupted.then(|| {
            let retry =
                button(app.say(&words::RETRY)).on_click(|app| restart(app, app.watch.film().map_or(0, Film::moment)));
            el("div.card.row").child(el("p").text(app.say(&words::INTERRUPTED))).child(retry)
        });
        let body = watch.show.as_deref().map(|show| match show {
            Show::Logic(logic) => logic::panel::view(app, logic).key("logic"),
            Show::Search(search) => search::panel::view(app, search).key("search"),
        });
        let busy = watch.transport.is_waiting().then(|| el("div.busy").attr("aria-hidden", "true"));
        el("div.watch")
            .child(el("div.waiting").child(busy))
            .child(interrupted)
            .child(el("div.choices").child(views).child(strategies))
            .child(from_marks)
            .child(body)
            .child(controls::shortcuts(app))
    }

    fn tools(&self, app: &App) -> Option<Node> {
        Some(controls::view(app, app.watch.film()?))
    }

    fn side(&self, app: &App) -> Option<Node> {
        match app.watch.show.as_deref()? {
            Show::Search(search) => Some(search::panel::tree(app, search)),
            Show::Logic(_) => None,
        }
    }

    fn instructions(&self, app: &App) -> String {
        app.say(&words::INSTRUCTIONS).into()
    }

    /// The tree's picture is in pixels, so its viewport never moves.
    fn bounds(&self, app: &App, surface: Surface) -> Rect {
        let size = app.viewport(surface).size();
        if surface == Surface::Side { Rect::new(0.0, 0.0, size.x, size.y) } else { Board::bounds(app.play.puzzle()) }
    }

    fn scene(&self, app: &App, surface: Surface, viewport: &Viewport) -> Scene {
        match (surface, app.watch.show.as_deref()) {
            (Surface::Board, Some(show)) => show.film().scene(app.language(), app.system.reduced_motion, &|board| {
                board.window(viewport.window(), viewport.scale()).scene()
            }),
            (Surface::Side, Some(Show::Search(search))) => {
                search::drawing::paint(search, &app.watch.camera, app.language())
            }
            _ => Scene::default(),
        }
    }

    fn pointer(&self, app: &mut App, surface: Surface, pointer: Pointer) -> bool {
        match (surface, pointer.phase) {
            (Surface::Board, Phase::Tap) => {
                let cell = pointer.cell(app.play.puzzle());
                app.watch.find(|logic| logic.reason_for(cell?));
            }
            (Surface::Side, Phase::Tap) => {
                if let Some(moment) = app.watch.aim(|camera, search| camera.pick(search, pointer.at)).flatten() {
                    app.watch.drive(|transport, film| transport.show(film, moment));
                }
            }
            _ => {}
        }
        false
    }

    fn steer(&self, app: &mut App, surface: Surface, steer: Steer) -> bool {
        if surface == Surface::Side {
            app.watch.aim(|camera, search| match steer {
                Steer::Pan(right, down) => camera.pan(search, right, down),
                Steer::Zoom(factor, at) => camera.zoom(search, at, factor),
            });
        }
        surface == Surface::Side
    }

    fn key(&self, app: &mut App, key: &Key) -> bool {
        let watch = &mut app.watch;
        match key.name.as_str() {
            _ if key.command => return false,
            " " | "k" => watch.drive(Transport::toggle),
            "ArrowRight" => watch.drive(Transport::forward),
            "ArrowLeft" => watch.drive(Transport::back),
            "Home" => watch.drive(|transport, film| transport.seek(film, 0)),
            "End" => watch.drive(|transport, film| transport.seek(film, u64::MAX)),
            "[" | "]" => watch.drive(|transport, film| transport.leap(film, key.name == "]")),
            "," | "." => watch.turn(|logic| logic.turn_beat(key.name == ".")),
            "<" => watch.transport.set_speed(watch.transport.speed().saturating_sub(1)),
            ">" => watch.transport.set_speed(watch.transport.speed() + 1),
            _ => return false,
        }
        true
    }

    fn frame(&self, app: &mut App) -> bool {
        let seconds = app.watch.last_frame.map_or(0.0, |last| (app.now - last) / 1000.0);
        if app.watch.transport.is_moving() {
            // With reduced motion, a step that is taken by hand shows its result at once.
            let still = app.system.reduced_motion;
            app.watch.drive(|transport, film| transport.tick(film, seconds as f32, still));
        }
        ask_for_more(app);
        reveal(app);

        let size = app.viewport(Surface::Side).size();
        let share = if app.system.reduced_motion { 1.0 } else { seconds * GLIDE };
        let gliding = app.watch.aim(|camera, search| camera.resize(size) | camera.glide(search, share));
        let moving = app.watch.transport.is_moving() || gliding == Some(true);
        app.watch.last_frame = moving.then_some(app.now);
        moving
    }
}

/// Brings a new moment into view in the list, and on the board if that is zoomed in.
fn reveal(app: &mut App) {
    let Some(film) = app.watch.film() else { return };
    let (place, spot) = (Some((film.moment(), film.part(), list::reach(app))), film.spot());
    if std::mem::replace(&mut app.watch.revealed, place) == place {
        return;
    }
    app.effects.push(Effect::Centre(list::CURRENT));
    if let Some(cell) = spot.filter(|_| !app.watch.transport.is_racing()) {
        app.viewport_mut(Surface::Board).reveal(Rect::of(cell).grow(2.0));
    }
}
