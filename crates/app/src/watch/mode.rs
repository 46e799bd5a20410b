//! Watch as a mode of the page: its canvases, its keys and its link.

use shima_board::{Input, Key, Pane, Viewport};
use shima_core::Puzzle;
use shima_core::formats::{Reading, Sketch};
use shima_jobs::Output;
use shima_jobs::job::review::Standing;
use shima_scene::{Board, Rect, Scene};

use super::search::SearchView;
use super::search::side::Picked;
use super::transport::Transport;
use super::{Feed, Message, Show, Watch, list};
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
        if surface == Surface::Side { &self.side.viewport } else { &self.pane.viewport }
    }

    fn scene(&self, surface: Surface, context: &Context) -> Scene {
        let (still, viewport) = (context.system.reduced_motion, &self.pane.viewport);
        match (surface, &self.show) {
            // The pane's window is no guide to what shows of the second board.
            (Surface::Board, Show::Race(race)) => {
                self.paint(still, &|board| board.window(race.bounds(), viewport.scale()).scene(), context)
            }
            (Surface::Board, _) => self.paint(still, &|board| self.pane.paint(board), context),
            (Surface::Side, Show::Search(search)) => self.side.paint(search, self.is_racing(), context.language()),
            (Surface::Side, _) => Scene::default(),
        }
    }

    fn input(&mut self, surface: Surface, input: Input, context: &mut Context) {
        let search = if let Show::Search(search) = &self.show { Some(&**search) } else { None };
        if surface == Surface::Side {
            match self.side.input(search, self.is_racing(), input, context) {
                Some(Picked::InTree(moment)) => self.drive(|transport, film| transport.show(film, moment)),
                Some(Picked::InGraph(moment)) => self.ask(|search| search.ask_within_graph(moment)),
                None => {}
            }
            return;
        }
        let Some(tap) = self.pane.browse(input, context.now) else { return };
        match (tap.cell(&self.puzzle), &self.show) {
            (Some(cell), Show::Logic(logic)) => {
                let moment = logic.reason_for(cell);
                moment.into_iter().for_each(|moment| self.drive(|transport, film| transport.show(film, moment)));
            }
            (Some(_), _) => self.ask(|search| search.ask_at(tap.at)),
            (None, _) => {}
        }
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        match key.name.as_str() {
            _ if key.command => return None,
            " " | "k" => self.drive(Transport::toggle),
            "ArrowRight" => self.drive(Transport::forward),
            "ArrowLeft" => self.drive(Transport::back),
            "Home" => _ = self.update(Message::ToStart, context),
            "Escape" if self.show.searches().iter().any(SearchView::is_asked) => self.ask(SearchView::stop_asking),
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
        self.hear_recording(context);
        if let Some(Reply::Done(Output::Review(standing))) = self.review.as_ref().and_then(Ticket::news) {
            self.starts_wrong = matches!(standing, Standing::Wrong { .. });
        }
        let news = |(lane, feed): (usize, &Feed)| Some((lane, feed.job.as_ref()?.news()?));
        while let Some((lane, reply)) = self.feeds.iter().enumerate().find_map(news) {
            self.take_in(lane, reply, context);
        }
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
        self.pane.viewport.frame(self.show.bounds(&self.puzzle));
        self.reveal(context);

        let (size, share) = (self.side.viewport.size(), if still { 1.0 } else { seconds * GLIDE });
        let gliding = self.aim(|camera, search| camera.resize(size) | camera.glide(search, share));
        let moving = self.transport.is_moving() || gliding == Some(true);
        self.last_frame = moving.then_some(context.now);
        moving
    }

    fn link(&self) -> Reading {
        let (mut link, moment) = (Reading::new(self.puzzle.clone()), self.moment());
        (link.progress, link.pencil) = self.choice.marks.clone().map(|Sketch { ink, all }| (ink, all)).unzip();
        link.view = Some(self.choice.subject.view().1(moment.try_into().unwrap_or(usize::MAX)));
        link.moment = if moment != self.show.film().moment() {
            self.promised.clone()
        } else {
            (moment > 0).then(|| self.board())
        };
        (link.rules, link.switches) = (self.choice.rules, self.choice.switches);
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

    pub(super) fn paint(&self, still: bool, finish: Finish<'_>, context: &Context) -> Scene {
        let finish = |board: Board<'_>| match self.pencil_beyond() {
            Some(marks) => finish(board.pencil(&marks.ink)),
            None => finish(board),
        };
        self.show.film().scene(context.language(), still, &finish)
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
