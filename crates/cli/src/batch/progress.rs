//! The progress bar of a batch. It shows only in a terminal, and only once the batch has proved long.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::input::Input;
use crate::output;

const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: Option<ProgressBar>,
    /// Whether the answers go to the screen too, so that the bar must make way for them.
    shares_screen: bool,
}

impl Progress {
    pub fn start(input: &Input) -> Self {
        let bar = (io::stderr().is_terminal() && !input.typed).then(|| {
            let template = match input.length {
                Some(_) => "{bar:30} {percent:>3}%  {msg}  {elapsed}",
                None => "{spinner} {msg}  {elapsed}",
            };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::with_draw_target(input.length, ProgressDrawTarget::hidden()).with_style(style);
            let waiting = bar.downgrade();
            thread::spawn(move || {
                thread::sleep(PATIENCE);
                if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
            bar
        });
        Self { bar, shares_screen: io::stdout().is_terminal() }
    }

    /// Notes that a line of this many bytes is answered, which makes `done` in all.
    pub fn advance(&self, bytes: u64, done: usize) {
        if let Some(bar) = &self.bar {
            bar.inc(bytes + 1);
            bar.set_message(output::count(done, "puzzle"));
        }
    }

    pub fn print(&self, text: &str) {
        match &self.bar {
            Some(bar) if self.shares_screen => bar.suspend(|| output::print(text)),
            _ => output::print(text),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
