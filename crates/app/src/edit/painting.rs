//! Painting the answer. It is played on a board of its own, which has only the clues that the answer must fit.

use shima_board::{Helps, History, Look, Move, PlayBoard, Report, game};
use shima_core::check::{Fault, Violation};
use shima_core::draft::Assessment;
use shima_core::formats::{self, Reading};
use shima_core::generate::Design;
use shima_core::{Bounds, Cell, Position, Puzzle};
use shima_jobs::job::design::Mend;
use shima_jobs::{Job, Output};
use shima_scene::{Color, Emphasis, Point, Scene, Style};

use super::{Editor, Proposal, Shown};
use crate::context::{Context, Reply, Ticket};
use crate::mode::Parts;
use crate::profile;
use crate::ui::icons::{self, Icon};
use crate::ui::{button, el, icon_button, labelled_button};
use crate::words::{REDO, Sentences, UNDO, clues::CLEAR, paint as words};

const INVERT: Icon = Icon("M4 4h16v16H4zM4 20L20 4M11 13v7M15.5 8.5V20");
const BREAKS: [Violation; 2] = [Violation::SplitSea, Violation::ClosedGroup];

#[derive(Clone)]
pub enum Message {
    Begin,
    End,
    /// Undoes, or redoes.
    Travel(bool),
    Invert,
    Clear,
    Mend,
}

pub struct Painting {
    pub board: PlayBoard,
    mending: Option<Ticket>,
    /// What the last action has to say, until the next.
    remark: Option<shima_core::Message>,
}

impl Painting {
    pub fn faults(&self) -> Vec<Fault> {
        if self.is_blank() { Vec::new() } else { Design::faults(self.board.puzzle(), self.board.position()) }
    }

    fn has_pool_or_break(&self) -> bool {
        self.faults().iter().any(|fault| fault.violation == Violation::Pool || BREAKS.contains(&fault.violation))
    }

    pub fn is_blank(&self) -> bool {
        self.board.position().sites().iter().all(|bounds| bounds.min == 0)
    }

    /// Pools get a dot and all else an outline, since a picture in the making has many faults. So do the cells at
    /// which a search was stuck.
    pub fn scene(&self, trouble: &[Cell], context: &Context) -> Scene {
        let (pools, others): (Vec<Fault>, Vec<Fault>) =
            self.faults().into_iter().partition(|fault| fault.violation == Violation::Pool);
        let look = Look { helps: Helps { possible: true, ..Helps::default() }, ..context.look() };
        let mut scene = self.board.scene(&look, &|board| {
            let board = board.cells(Emphasis::Premise, 1.0, others.iter().flat_map(|fault| fault.cells.clone()));
            board.cells(Emphasis::Possible, 1.0, trouble.iter().copied()).cells(
                Emphasis::Target,
                1.0,
                trouble.first().copied(),
            )
        });
        for (radius, color) in [(0.17, Color::Paper), (0.12, Color::Error)] {
            let centres =
                pools.iter().filter_map(|pool| pool.cells.first()).map(|&corner| Point::of(corner).offset(0.5, 0.5));
            centres.for_each(|centre| scene.circle(centre, radius, Style::fill(color)));
        }
        scene
    }

    fn status(&self, context: &Context) -> String {
        let faults = self.faults();
        let count = |kinds: &[Violation]| faults.iter().filter(|fault| kinds.contains(&fault.violation)).count();
        let counts = (count(&[Violation::Pool]), count(&BREAKS));
        match (&self.remark, counts, faults.first()) {
            _ if self.mending.is_some() => context.fill(words::MENDING),
            (Some(remark), ..) => context.fill(remark.clone()),
            _ if self.is_blank() => context.fill(profile::of(self.board.puzzle().kind()).painting[1]),
            (_, _, None) => context.fill(words::SOUND),
            (_, (0, 0), Some(fault)) => context.fill(fault.message.clone()),
            (_, (count, 0), _) => context.fill(words::Pools { count }),
            (_, (0, count), _) => context.fill(words::Breaks { count }),
            (_, (pools, breaks), _) => context
                .fill(Sentences { first: words::Pools { count: pools }, second: words::Breaks { count: breaks } }),
        }
    }
}

/// The move that gives each site of a board a value.
fn strokes(easel: &Puzzle, value: impl Fn(usize) -> u8) -> Move {
    let (game, start) = (game::of(easel.kind()), Position::start(easel));
    let mark = |site: usize| game.mark_of(Bounds::new(value(site), start.sites()[site].max));
    Move::Write(
        (0..start.sites().len()).filter(|&site| start.sites()[site].is_open()).map(|site| (site, mark(site))).collect(),
    )
}

impl Editor {
    pub(super) fn update_painting(&mut self, message: Message, context: &mut Context) {
        let (now, painting) = match (&message, &mut self.painting) {
            (Message::Begin, None) => return self.begin_painting(context),
            (_, Some(painting)) => (context.now, painting),
            (_, None) => return,
        };
        let (easel, answer) = (painting.board.puzzle().clone(), painting.board.position().clone());
        let changed = match message {
            Message::Begin => false,
            Message::End => {
                self.stop_painting();
                self.drop_proposal(context);
                return context.focus("paint");
            }
            Message::Travel(back) => painting.board.change(now, if back { History::undo } else { History::redo }),
            Message::Clear => painting.board.change(now, |history| history.make(Move::Restart)),
            Message::Invert => {
                let inverse = strokes(&easel, |site| u8::from(answer.sites()[site].min == 0));
                painting.board.change(now, |history| history.make(inverse))
            }
            Message::Mend => return painting.mending = Some(context.start(Job::Mend(Mend { easel, answer }))),
        };
        self.hear_painting(Report { changed, ..Report::default() }, context);
    }

    /// It goes on from the solution that is on show, or else from the last painting.
    fn begin_painting(&mut self, context: &mut Context) {
        let (draft, last) = (self.board.puzzle(), formats::read_share(&self.brief.painted));
        let easel = Design::easel(draft, &self.locks());
        let earlier = match (self.assessment(), self.shown()) {
            (Assessment::Unique(grade), Shown::Solution) => Some((draft.clone(), grade.solution.clone())),
            _ => last.and_then(|last| Some((last.puzzle, last.progress?))),
        };
        let mut history = History::new(&easel);
        if let Some((board, answer)) = earlier {
            let value = |site| Some(answer.sites().get(board.site(easel.place(site)?)?)?.min);
            history.make(strokes(&easel, |site| value(site).unwrap_or(0)));
        }
        let mut board = PlayBoard::new(easel, history);
        board.pane.viewport = self.board.pane.viewport;
        self.board.rest();
        (self.painting, self.answer.proposal) =
            (Some(Painting { board, mending: None, remark: None }), Proposal::Unasked);
        context.focus("board");
        context.reveal_status();
    }

    pub(super) fn stop_painting(&mut self) {
        if let Some(painting) = self.painting.take() {
            self.board.pane.viewport = painting.board.pane.viewport;
        }
    }

    pub(super) fn hear_painting(&mut self, report: Report, context: &mut Context) {
        let Some(painting) = &mut self.painting else { return };
        if let Some(utterance) = report.utterance {
            context.announce(painting.board.speak(utterance, &context.look()));
        }
        if report.changed || report.refusal.is_some() {
            painting.remark = report.refusal.map(Into::into);
        }
        if report.changed {
            let mut link = Reading::new(painting.board.puzzle().clone());
            link.progress = Some(painting.board.position().clone());
            (self.brief.painted, painting.mending, self.answer.proposal) =
                (formats::write_reading(&link), None, Proposal::Unasked);
            self.save(context);
        }
    }

    pub(super) fn hear_mending(&mut self, context: &mut Context) -> Option<()> {
        let painting = self.painting.as_mut()?;
        let reply = painting.mending.as_ref()?.news()?;
        painting.mending = None;
        let mut remark = words::NOT_MENDED.into();
        if let Reply::Done(Output::Mend(Some(mended))) = reply {
            let sites = mended.sites().iter().zip(painting.board.position().sites());
            let count = sites.filter(|(new, old)| new.min != old.min).count();
            let made = strokes(painting.board.puzzle(), |site| mended.sites()[site].min);
            let changed = painting.board.change(context.now, |history| history.make(made));
            self.hear_painting(Report { changed, ..Report::default() }, context);
            remark = words::Mended { count }.into();
        }
        // What is left to mend, such as an island that its locked number does not fit, speaks for itself.
        let painting = self.painting.as_mut()?;
        painting.remark = (painting.faults().is_empty() || painting.has_pool_or_break()).then_some(remark);
        Some(())
    }

    pub(super) fn painting_view(&self, painting: &Painting, context: &Context) -> Parts<super::Message> {
        let (history, fills_cells) = (painting.board.history(), profile::of(self.board.puzzle().kind()).fills_cells);
        let tool = |icon, name, message| icon_button(icon, context.say(name)).on_click(message);
        let invert = labelled_button(INVERT, context.say(&words::INVERT)).class("quiet").on_click(Message::Invert);
        let tools = el("div.moves")
            .child(fills_cells.then_some(invert))
            .child(tool(icons::UNDO, &UNDO, Message::Travel(true)).enabled(history.depth() > 0).repeats())
            .child(tool(icons::REDO, &REDO, Message::Travel(false)).enabled(history.can_redo()).repeats())
            .child(tool(icons::TRASH, &CLEAR, Message::Clear).enabled(!painting.is_blank()));
        let rest = match self.answer.proposal {
            Proposal::Unasked => fills_cells.then(|| el("p.note").text(context.say(&words::TIP))),
            _ => Some(self.proposal_view(context)),
        };
        let back = labelled_button(icons::BACK, context.say(&words::BACK)).class("quiet").on_click(Message::End);
        let findings = el("div.findings").child(self.offers(context)).child(rest);
        Parts {
            status: self.proposal_status(context).unwrap_or_else(|| painting.status(context)),
            stepper: None,
            panel: el("div")
                .key("painting")
                .child(findings)
                .child(el("div.shelf").child(back.map(super::Message::Painting))),
            tools: tools.map(super::Message::Painting),
            side: None,
            instructions: context.fill(painting.board.game().pointing()),
        }
    }

    pub(super) fn mend_button(&self, painting: &Painting, context: &Context) -> super::Node {
        let mend =
            button(context.say(&words::MEND)).enabled(painting.has_pool_or_break() && painting.mending.is_none());
        mend.on_click(super::Message::Painting(Message::Mend))
    }
}
