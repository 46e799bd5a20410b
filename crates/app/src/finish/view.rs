//! The words and the buttons of a finish.

use shima_core::formats::{self, Credit, Reading};
use shima_core::{Message as Words, Puzzle};

use super::{Finish, Message};
use crate::context::{Context, Switch};
use crate::games::Source;
use crate::outcome::Outcome;
use crate::results::Tally;
use crate::ui::{Node, button, el};
use crate::words::{Sentences, clock_time, finish as words, level};
use crate::{lessons, names};

impl Finish {
    pub fn status(&self, context: &Context) -> Option<String> {
        let told = tell(&self.tally.as_ref()?.0, context);
        Some(if self.is_again { context.fill(words::Again { first: told }) } else { context.fill(told) })
    }

    /// A lesson's own card leads on to the next.
    pub fn view(&self, puzzle: &Puzzle, credit: &Credit, context: &Context) -> Node<Message> {
        let ask = |name, outcome| button(context.say(name)).on_click(Message::Ask(outcome));
        let another = lessons::find(puzzle).is_none().then(|| ask(&words::ANOTHER, Outcome::ShowNew).class("primary"));
        let review = self.tally.is_some().then(|| ask(&words::REVIEW, Outcome::Review));
        let stamp = el("span.stamp").attr("aria-hidden", "true").attr("lang", "ja").text("完");
        let share = self.tally.as_ref().map(|(tally, _)| {
            let is_copied = matches!(self.copy, Some((_, Some(true))));
            let share = button(context.say(if is_copied { &crate::words::share::COPIED } else { &words::SHARE }))
                .attr("aria-live", "polite");
            share.class("quiet").on_click(Message::Share(self.text(tally, puzzle, credit, context)))
        });
        let by_hand = self.copy.as_ref().filter(|copy| copy.1 == Some(false)).map(|(text, _)| {
            let text = el("textarea").flag("readonly", true).attr("value", text.clone());
            el("label.field").child(el("span.note").text(context.say(&crate::words::share::COPY_BY_HAND))).child(text)
        });
        let again = ask(&words::PLAY_AGAIN, Outcome::Play(Source::Fresh(puzzle.clone()))).class("quiet");
        el("div.finish")
            .child(el("div.row").child(stamp).child(another).child(review))
            .child(self.best(puzzle, context).map(|best| el("p.note").text(best)))
            .child(el("div.row.lesser").child(share).child(again))
            .child(by_hand)
    }

    fn best(&self, puzzle: &Puzzle, context: &Context) -> Option<String> {
        let (tally, best) = self.tally.as_ref().filter(|_| context.settings().is_on(Switch::Timer))?;
        let (best, level) = ((*best)?, level(tally.level?));
        let size = format!("{}×{}", puzzle.width(), puzzle.height());
        Some(match tally.is_unaided() && tally.seconds == best {
            true => context.fill(words::IsBest { size, level }),
            false => context.fill(words::Best { size, level, time: clock_time(1000.0 * f64::from(best)) }),
        })
    }

    /// A line that gives nothing away: the link is that of the bare puzzle.
    fn text(&self, tally: &Tally, puzzle: &Puzzle, credit: &Credit, context: &Context) -> String {
        let mut link = Reading::new(puzzle.clone());
        link.credit = credit.clone();
        let name = names::name(puzzle, credit, self.occasion.as_ref(), context.language());
        let parts = [
            Some(name),
            tally.level.map(|number| context.fill(level(number))),
            Some(context.fill(tell(tally, context))),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        format!("{} {}", parts.join(" · "), context.address_of(&formats::write_reading(&link)))
    }
}

/// The time, the hints and the mistakes, as far as they are known, and any other help.
fn tell(tally: &Tally, context: &Context) -> Words {
    let time = (context.settings().is_on(Switch::Timer) && tally.seconds > 0)
        .then(|| clock_time(1000.0 * f64::from(tally.seconds)));
    let counts: Option<Words> = match (tally.hints, tally.mistakes) {
        (Some(hints), Some(count)) => {
            Some(words::Both { hints: words::Hints { count: hints }, mistakes: words::Mistakes { count } }.into())
        }
        (Some(count), None) => Some(words::Hints { count }.into()),
        (None, _) => None,
    };
    let told: Words = match (time, counts) {
        (Some(time), Some(counts)) => words::InWith { time, counts }.into(),
        (None, Some(counts)) => words::With { counts }.into(),
        (Some(time), None) => crate::words::play::WonIn { time }.into(),
        (None, None) => crate::words::play::WON.into(),
    };
    let aids = [(tally.shared, words::SHARED), (tally.looked, words::LOOKED)].into_iter().filter(|aid| aid.0);
    aids.fold(told, |first, (_, second)| Sentences { first, second }.into())
}
