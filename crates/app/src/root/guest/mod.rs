//! A board in another page: one feature, with no address, no dialog and no settings. Its host gives it orders, and is
//! told how it stands.

mod act;
#[cfg(test)]
mod tests;

use shima_board::Viewport;
use shima_core::formats::{Credit, Reading, View};
use shima_scene::{Board, Palette, Scene};

use self::act::Act;
use super::event::Command;
use super::stage::{self, Stage};
use super::{Document, Event, Message, Program, coordinates, notices};
use crate::context::{Alarm, Context, Standing, Topic};
use crate::games::{self, Source};
use crate::mode::{Controls, Parts};
use crate::play::Play;
use crate::ui::{Node, el};
use crate::watch::Watch;
use crate::{Effect, Host, Surface, System, words};

type ViewAt = fn(usize) -> View;

const VIEWS: [(&str, ViewAt); 4] =
    [("logic", View::Logic), ("search", View::Search), ("classic", View::Classic), ("compare", View::Compare)];

pub struct Setup {
    /// A link of Shima's, or an address that ends in one.
    pub link: String,
    /// The name of a view, or `play`. Any other leaves the choice to the link.
    pub mode: String,
    pub step: Option<usize>,
    /// Tells its jobs from those of the other boards that share the worker.
    pub serial: u32,
    pub host: Box<dyn Host>,
    pub system: System,
}

/// What the host asks.
pub enum Order {
    Undo,
    Redo,
    Restart,
    Hint,
    /// Go to a step or an event.
    Show(u64),
    Controls(Controls),
    /// Stop all work, as the board is about to be dropped.
    Leave,
}

pub struct Guest {
    context: Context,
    act: Box<dyn Act>,
    credit: Credit,
    controls: Controls,
    lit: coordinates::Lit,
    animating: bool,
    reported: Option<Standing>,
}

impl Guest {
    /// A board to play, whatever view is asked for.
    ///
    /// # Errors
    /// A sentence for the reader, if the link cannot be read.
    pub fn playing(setup: Setup) -> Result<Self, String> {
        Self::new(setup, play)
    }

    /// A board to play or to watch. It fails as [`playing`](Self::playing) does.
    pub fn playing_or_watching(setup: Setup) -> Result<Self, String> {
        Self::new(setup, |reading, context| match reading.view {
            None | Some(View::Edit) => play(reading, context),
            Some(_) => Box::new(Watch::new(&reading.puzzle, None, Some(reading), None, context)),
        })
    }

    fn new(setup: Setup, act: fn(&Reading, &mut Context) -> Box<dyn Act>) -> Result<Self, String> {
        let reading = read(&setup);
        let mut context = Context::new(setup.host, setup.system);
        let reading = reading.ok_or_else(|| context.fill(words::BadLink { cause: words::NOT_A_LINK }))?;
        context.share_worker(setup.serial);
        for warning in &reading.warnings {
            context.alerts.add(Topic::Open, words::OpenedWithWarning { warning: warning.clone() });
        }
        let mut act = act(&reading, &mut context);
        act.pane().viewport.frame(Board::bounds(&reading.puzzle));
        let (controls, lit, animating, reported) = Default::default();
        Ok(Self { context, act, credit: reading.credit, controls, lit, animating, reported })
    }

    fn route(&mut self, event: Event) {
        let (act, context) = (&mut self.act, &mut self.context);
        match event {
            Event::Control(Message::Page(Command::Zoom(zoom))) => act.pane().zoom(zoom),
            Event::Control(Message::Page(Command::Light(cell))) => act.pane().viewport.look_at(cell),
            Event::Control(Message::Page(Command::DismissAlerts)) => context.alerts = Default::default(),
            Event::Control(message) => act.deliver(message, context),
            Event::Input(surface, input) => act.input(surface, input, context),
            Event::Frame => self.animating = act.frame(context),
            Event::Key(key) if act.takes_key(&key.name, &self.controls) => {
                let is_used = act.key(&key, context).is_some() || act.pane().key(&key);
                is_used.then(|| context.perform(Effect::KeyUsed));
            }
            Event::System(system) => context.system = system,
            Event::Order(Order::Controls(controls)) => self.controls = controls,
            Event::Order(Order::Leave) => context.cancel_jobs(),
            Event::Order(order) => act.obey(&order, context),
            Event::Wake(Alarm::Worker) => self.hear(Context::take_pulse),
            Event::Worker(message) => self.hear(|context| context.hear_worker(&message)),
            Event::WorkerFailed => self.hear(Context::lose_worker),
            _ => {}
        }
    }

    fn hear(&mut self, news: impl FnOnce(&mut Context)) {
        news(&mut self.context);
        self.act.hear(&mut self.context);
    }
}

fn play(reading: &Reading, context: &mut Context) -> Box<dyn Act> {
    let puzzle = reading.puzzle.clone();
    let source = games::marks_of(reading).map_or(Source::Puzzle(puzzle.clone()), |marks| Source::Marks(puzzle, marks));
    let mut play = Play::open(source, context);
    // The remark would speak of the page's list of games.
    play.remark(None);
    Box::new(play)
}

/// The link, with the view that the mode and the step ask for.
fn read(Setup { link, mode, step, .. }: &Setup) -> Option<Reading> {
    let mut reading = games::reading_of(link)?;
    let (own, at): (&str, usize) = match reading.view {
        Some(View::Logic(at)) => ("logic", at),
        Some(View::Search(at)) => ("search", at),
        Some(View::Classic(at)) => ("classic", at),
        Some(View::Compare(at)) => ("compare", at),
        _ => ("play", 0),
    };
    let is_known = mode == "play" || VIEWS.iter().any(|(name, _)| name == mode);
    let name = if is_known { mode } else { own };
    let at = step.unwrap_or(if name == own { at } else { 0 });
    let wanted = VIEWS.iter().find(|(known, _)| *known == name).map(|(_, view)| view(at));
    if wanted != reading.view {
        (reading.view, reading.moment) = (wanted, None);
    }
    Some(reading)
}

impl Program for Guest {
    fn update(&mut self, event: Event) -> Vec<Effect> {
        self.context.now = self.context.host.now();
        let is_glance = event.is_glance();
        if !is_glance && !matches!(event, Event::Frame | Event::Worker(_)) {
            self.act.follow_storage(matches!(event, Event::Stored), &mut self.context);
        }
        self.lit.follow(&event);
        self.route(event);
        // A mark that a finger or the mouse is still drawing is no move yet.
        if !is_glance && !self.act.pane().is_pressed() {
            let standing = self.act.standing(&self.credit);
            if self.reported.replace(standing.clone()).as_ref() != Some(&standing) {
                self.context.perform(Effect::Report(Box::new(standing)));
            }
        }
        self.context.take_effects()
    }

    fn view(&self) -> Node<Message> {
        let (act, context, controls) = (&*self.act, &self.context, &self.controls);
        let Parts { status, stepper, panel, tools, side, instructions } = act.parts(controls, context);
        let status = stage::status(status, act.is_racing()).class_if("unseen", !controls.has("status"));
        let mut words = el("div.words").id("panel").attr("tabindex", "0").child(status).child(panel);
        let names_places = coordinates::link_names(&mut words, false) && controls.has("status");
        let rulers = names_places.then(|| coordinates::rulers(act.puzzle(), act.viewport(Surface::Board), self.lit));
        let heading =
            (!self.credit.is_empty()).then(|| stage::credit(self.credit.title().into(), &self.credit, None, context));
        let stage =
            Stage { heading, backdrop: None, rulers, side, instructions, tools, has_zoom: controls.has("zoom") };
        let bounds = Board::bounds(act.puzzle());
        let is_solved = self.reported.as_ref().is_some_and(|standing| standing.is_solved);
        el("div.guest")
            .class_if("solved", is_solved)
            .class_if("magnified", !act.viewport(Surface::Board).is_fitted())
            .class_if("hinting", controls.has("hint"))
            .attr("--across", (bounds.width.ceil() as u32).to_string())
            .attr("--down", (bounds.height.ceil() as u32).to_string())
            .child(notices::alerts(context).map(|alerts| alerts.map(Message::Page)))
            .child(stage.view(act, context))
            .child(el("div.foot").child(el("div.lead").child(stepper)).child(words))
            .child(stage::announcer(context))
    }

    fn document(&self) -> Document {
        Document::new(self.act.puzzle(), &self.credit, &self.context)
    }

    fn picture(&self, surface: Surface) -> Scene {
        let mut scene = self.act.scene(surface, &self.context);
        if surface == Surface::Board {
            self.lit.paint(&mut scene);
        }
        scene
    }

    fn viewport(&self, surface: Surface) -> &Viewport {
        self.act.viewport(surface)
    }

    fn palette(&self) -> &'static Palette {
        self.context.palette()
    }

    fn is_animating(&self) -> bool {
        self.animating
    }
}
