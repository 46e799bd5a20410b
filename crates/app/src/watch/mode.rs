//! Watch as a mode of the page: its canvases, its keys and its link.

use shima_board::{Gesture, Input, Key, Pane, Phase, Viewport};
use shima_core::Puzzle;
use shima_core::formats::{Reading, Sketch};
use shima_jobs::Output;
use shima_jobs::job::review::Standing;
use shima_scene::{Board, Rect, Scene};

use super::transport::Transport;
use super::{Message, Show, Watch, list, search};
use crate::context::{Context, Reply, Ticket};
use crate::mode::{Exhibit, Mode};
use crate::outcome::Outcome;
use crate::reasoning::Finish;
use crate::{Effect, Surface};

/// The tree's camera closes its distance at this rate, in distances a second.
const GLIDE: f64 = 9.0;

impl Mode for Watch {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn pane(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn viewport(&self, surface: Surface) -> &Viewport {
        if surface == Surface::Side { &self.tree.viewport } else { &self.pane.viewport }
    }

    fn scene(&self, surface: Surface, context: &Context) -> Scene {
        match (surface, &self.show) {
            (Surface::Board, _) => self.paint(context.system.reduced_motion, &|board| self.pane.paint(board), context),
            (Surface::Side, Show::Search(search)) => search::drawing::paint(search, &self.tree.camera),
            (Surface::Side, Show::Logic(_)) => Scene::default(),
        }
    }

    fn input(&mut self, surface: Surface, input: Input, context: &mut Context) {
        let picked = match surface {
            Surface::Side => self.steer_tree(input, context.now),
            Surface::Board => match (self.pane.browse(input, context.now), &self.show) {
                (Some(tap), Show::Logic(logic)) => tap.cell(&self.puzzle).and_then(|cell| logic.reason_for(cell)),
                _ => None,
            },
        };
        picked.into_iter().for_each(|moment| self.update(Message::Show(moment, false), context));
    }

    fn key(&mut self, key: &Key, _: &mut Context) -> Option<Outcome> {
        match key.name.as_str() {
            _ if key.command => return None,
            " " | "k" => self.drive(Transport::toggle),
            "ArrowRight" => self.drive(Transport::forward),
            "ArrowLeft" => self.drive(Transport::back),
            "Home" => self.drive(|transport, film| transport.seek(film, 0)),
            "End" => self.drive(|transport, film| transport.seek(film, u64::MAX)),
            "[" | "]" => self.drive(|transport, film| transport.leap(film, key.name == "]")),
            "," | "." => self.turn(|logic| logic.turn_beat(key.name == ".")),
            "<" => self.transport.set_speed(self.transport.speed().saturating_sub(1)),
            ">" => self.transport.set_speed(self.transport.speed() + 1),
            _ => return None,
        }
        Some(Outcome::Handled)
    }

    fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        self.comparison.hear();
        if let Some(Reply::Done(Output::Review(standing))) = self.review.as_ref().and_then(Ticket::news) {
            self.starts_wrong = matches!(standing, Standing::Wrong { .. });
        }
        self.take_in(self.job.as_ref().and_then(Ticket::news)?, context);
        None
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        let seconds = self.last_frame.map_or(0.0, |last| (context.now - last) / 1000.0);
        // With reduced motion, a step that is taken by hand shows its result at once.
        let still = context.system.reduced_motion;
        if self.transport.is_moving() {
            self.transport.tick(self.show.film_mut(), seconds as f32, still);
        }
        self.ask_for_more(context);
        self.reveal(context);

        let (size, share) = (self.tree.viewport.size(), if still { 1.0 } else { seconds * GLIDE });
        let gliding = self.aim(|camera, search| camera.resize(size) | camera.glide(search, share));
        let moving = self.transport.is_moving() || gliding == Some(true);
        self.last_frame = moving.then_some(context.now);
        moving
    }

    fn link(&self) -> Reading {
        let (mut link, moment) = (Reading::new(self.puzzle.clone()), self.moment());
        (link.progress, link.pencil) = self.choice.marks.clone().map(|Sketch { ink, all }| (ink, all)).unzip();
        link.view = Some(self.choice.view().1(moment.try_into().unwrap_or(usize::MAX)));
        link.moment = if moment != self.show.film().moment() {
            self.promised.clone()
        } else {
            (moment > 0).then(|| self.board())
        };
        link.rules = self.choice.rules;
        link
    }

    fn exhibit(&self, context: &Context) -> Option<Exhibit> {
        Some(Exhibit { scene: self.paint(true, &|board| board.scene(), context), marks: self.board().ink })
    }
}

impl Watch {
    /// If the view starts from marks in pencil, all that follows from them is in pencil too.
    fn pencil_beyond(&self) -> Option<&Sketch> {
        self.choice.marks.as_ref().filter(|marks| marks.ink != marks.all)
    }

    fn board(&self) -> Sketch {
        let Sketch { ink, all } = self.show.film().board();
        Sketch { ink: self.pencil_beyond().map_or(ink, |marks| marks.ink.clone()), all }
    }

    fn paint(&self, still: bool, finish: Finish<'_>, context: &Context) -> Scene {
        let finish = |board: Board<'_>| match self.pencil_beyond() {
            Some(marks) => finish(board.pencil(&marks.ink)),
            None => finish(board),
        };
        self.show.film().scene(context.language(), still, &finish)
    }

    /// Returns the moment of a node that was tapped.
    fn steer_tree(&mut self, input: Input, now: f64) -> Option<u64> {
        if let Input::Resize(width, height) = input {
            self.tree.viewport.resize(width, height);
            self.tree.viewport.frame(Rect::new(0.0, 0.0, width, height));
        }
        let gestures = self.tree.contacts.sort(input, now, &|_| false);
        self.aim(|camera, search| {
            for gesture in gestures {
                match gesture {
                    Gesture::Pan(right, down) => camera.pan(search, right, down),
                    Gesture::Zoom(factor, at) => camera.zoom(search, at, factor),
                    Gesture::Point(Phase::Tap, contact, _) => return camera.pick(search, contact.at),
                    Gesture::Point(..) => {}
                }
            }
            None
        })?
    }

    /// Brings a new moment into view in the list, and on the board if that is zoomed in.
    fn reveal(&mut self, context: &mut Context) {
        let film = self.show.film();
        let place = Some((film.moment(), film.part(), list::reach(self)));
        if std::mem::replace(&mut self.revealed, place) == place {
            return;
        }
        context.perform(Effect::Centre(list::CURRENT));
        if let Some(cell) = film.spot().filter(|_| !self.transport.is_racing()) {
            self.pane.viewport.reveal(Rect::of(cell).grow(2.0));
        }
    }
}
