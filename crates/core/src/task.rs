//! Running a job of many searches a slice at a time.
//!
//! The jobs are `async` only so that they can stop anywhere and resume. They wait for nothing but more budget.
//! This is the project's one executor: the worker runs its own jobs as tasks too.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::future::poll_fn;
use std::ops::Deref;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::explain::{Explainer, Step};
use crate::solve::{Options, Report, Solver, Verdict};
use crate::{Position, Puzzle};

/// The work between two looks at the budget. It is fixed, so that results do not depend on budgets.
pub(crate) const SLICE: u64 = 50_000;
/// The work counted for each cell when a board is built or scanned.
const CELL_WORK: u64 = 10;

/// A job that improves its answer as it runs. It can be paused, resumed and, by dropping it, cancelled.
pub struct Task<T> {
    job: Option<Pin<Box<dyn Future<Output = ()>>>>,
    shared: Rc<(Meter, RefCell<T>)>,
}

impl<T: 'static> Task<T> {
    pub(crate) fn new(answer: T, job: impl AsyncFnOnce(&Meter, &dyn Fn(T)) + 'static) -> Self {
        let shared = Rc::new((Meter::default(), RefCell::new(answer)));
        let own = Rc::clone(&shared);
        let job = async move { job(&own.0, &|answer| *own.1.borrow_mut() = answer).await };
        Self { job: Some(Box::pin(job)), shared }
    }

    /// Works for about `budget` units, those of [`Solver::run`], and returns whether the job has ended.
    ///
    /// The final answer is the same on every platform, whatever the budgets.
    pub fn run(&mut self, budget: u64) -> bool {
        let meter = &self.shared.0;
        meter.until.set(meter.work().saturating_add(budget.max(1)));
        self.job.take_if(|job| job.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
        self.job.is_none()
    }

    /// Asks the job to make do without long searches for mistakes. A hint then goes on to look for a step.
    pub fn hurry(&mut self) {
        self.shared.0.is_hurried.set(true);
    }

    /// The best answer so far.
    pub fn answer(&self) -> impl Deref<Target = T> {
        self.shared.1.borrow()
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.shared.0.work()
    }

    /// Runs the job to its end, however long that takes.
    pub fn finish(mut self) -> T
    where
        T: Clone,
    {
        while !self.run(u64::MAX) {}
        self.answer().clone()
    }
}

impl<T: fmt::Debug> fmt::Debug for Task<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Task").field("answer", &self.shared.1.borrow()).finish_non_exhaustive()
    }
}

#[doc(hidden)] // For the worker, whose jobs pause by the clock and have no answer until they end.
impl<T: 'static> Task<Option<T>> {
    pub fn spawn(job: impl Future<Output = T> + 'static) -> Self {
        Self::new(None, async move |_: &Meter, show: &dyn Fn(Option<T>)| show(Some(job.await)))
    }

    /// Runs the job up to its next [`pause`], and gives its result if it has ended.
    pub fn resume(&mut self) -> Option<T> {
        self.run(1);
        self.shared.1.take()
    }
}

/// Returns to whoever runs the task, and goes on at the next run.
#[doc(hidden)] // For the worker.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Whether a solution was found.
pub(crate) enum Probe {
    Found(Position),
    Impossible,
    /// The work allowed was not enough to tell.
    Unsettled,
}

/// Counts a job's work, and pauses the job when its budget is spent.
#[derive(Default)]
pub(crate) struct Meter {
    work: Cell<u64>,
    until: Cell<u64>,
    is_hurried: Cell<bool>,
}

impl Meter {
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried.get()
    }

    pub async fn spend(&self, work: u64) {
        self.work.set(self.work().saturating_add(work));
        if self.work() >= self.until.get() {
            pause().await;
        }
    }

    /// Counts one pass over a board.
    pub async fn scan(&self, puzzle: &Puzzle) {
        self.spend(CELL_WORK * puzzle.area() as u64).await;
    }

    /// Settles uniqueness, within about `limit` units of work.
    pub async fn solve(&self, puzzle: &Puzzle, limit: u64) -> Report {
        self.search(puzzle, Solver::new(puzzle, Options::default()), &|| limit).await
    }

    /// Looks for one solution that agrees with a position, within about `limit` units of work.
    pub async fn probe(&self, puzzle: &Puzzle, position: &Position, limit: u64) -> Probe {
        let solver = Solver::from_position(puzzle, position, Options::default().first(true));
        let mut report = self.search(puzzle, solver, &|| limit).await;
        match report.solutions.pop() {
            Some(solution) => Probe::Found(solution),
            None if report.verdict == Verdict::None => Probe::Impossible,
            None => Probe::Unsettled,
        }
    }

    /// Runs a search to its end or to the limit on its work, which may change meanwhile.
    pub async fn search(&self, puzzle: &Puzzle, mut solver: Solver, limit: &dyn Fn() -> u64) -> Report {
        self.scan(puzzle).await;
        let mut ended = false;
        while !ended && solver.work() < limit() {
            let before = solver.work();
            ended = solver.run(SLICE);
            self.spend(solver.work() - before).await;
        }
        solver.report()
    }

    /// Hands each step of an explanation to `take`, until it ends or has done about `limit` units of work.
    pub async fn explain(&self, explainer: &mut Explainer, limit: u64, take: &mut dyn FnMut(Step)) {
        while !explainer.is_finished() && explainer.work() < limit {
            let before = explainer.work();
            if let Some(step) = explainer.step(SLICE) {
                take(step);
            }
            self.spend(explainer.work() - before).await;
        }
    }
}

/// The work that a side search may do on this board before it is given up.
pub(crate) fn patience(puzzle: &Puzzle) -> u64 {
    2_000_000 + 2_000 * puzzle.area() as u64
}
