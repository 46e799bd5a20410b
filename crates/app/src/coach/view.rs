//! What is said and offered beside an example or an exercise.

use shima_core::Phrase;

use super::{Answer, Coach, Message};
use crate::context::Context;
use crate::mode::{Mode, Parts};
use crate::outcome::Outcome;
use crate::ui::{self, button, choice, el};
use crate::words::{Sentences, coach as words, course, help};
use crate::{places, profile};

type Node = ui::Node<Message>;

impl Coach {
    pub fn title(&self) -> Phrase {
        self.rule.title()
    }

    pub fn view(&self, context: &Context) -> Parts<Message> {
        let profile = profile::of(self.puzzle().kind());
        let pens = profile.claims.iter().map(|(name, _)| context.say(name)).enumerate();
        let pens =
            self.is_practice.then(|| choice(context.say(&crate::words::play::PEN), pens, self.hand.pen, Message::Pen));
        let parts = self
            .walk
            .as_ref()
            .filter(|walk| walk.has_parts())
            .map(|walk| walk.chain(self.puzzle(), context, Message::Beat));
        let steps = el("div.steps")
            .child(self.main_action(context).class("primary").id("onward"))
            .child(self.second_action(context));
        let panel = el("div.stack.coach").child(self.card(context)).child(parts);
        Parts {
            status: self.status(context),
            stepper: Some(steps.child(self.walk.as_ref().and_then(|walk| walk.stepper(context, Message::Beat)))),
            panel,
            tools: el("div").child(pens),
            side: None,
            instructions: if self.is_practice { context.fill(words::KEYS) } else { String::new() },
        }
    }

    fn status(&self, context: &Context) -> String {
        let (puzzle, language) = (self.puzzle(), context.language());
        let reason = self
            .walk
            .as_ref()
            .map(|walk| walk.sentence(puzzle, language).unwrap_or_else(|| walk.step().text(language)));
        let is_first_beat = self.walk.as_ref().is_none_or(|walk| walk.at() == 0);
        let claim = |mark| places::claim(puzzle, mark, language);
        match (&self.answer, reason) {
            _ if self.has_failed => context.fill(words::FAILED),
            _ if self.exercise.steps.is_empty() => context.fill(help::THINKING),
            (Some(Answer::Right), Some(second)) if is_first_beat => {
                context.fill(Sentences { first: words::RIGHT, second })
            }
            (&Some(Answer::Wrong(mark)), _) if is_first_beat => {
                let first = words::Wrong { claim: claim(mark) };
                self.walk.as_ref().map_or_else(
                    || context.fill(words::Wrong { claim: claim(mark) }),
                    |walk| context.fill(Sentences { first, second: walk.upshot(language) }),
                )
            }
            (&Some(Answer::Unearned(mark)), _) => {
                context.fill(words::Unearned { claim: claim(mark), rule: self.rule.title() })
            }
            (_, Some(reason)) => reason,
            (_, None) => context.fill(words::Find { rule: self.rule.title() }),
        }
    }

    /// The companion that a lesson's example goes on to.
    fn sequel(&self) -> Option<shima_core::explain::Rule> {
        profile::of(self.puzzle().kind()).lessons[self.lesson?].also.filter(|&rule| rule != self.rule)
    }

    fn main_action(&self, context: &Context) -> Node {
        let (name, message) = match (self.is_practice, self.lesson, self.sequel()) {
            (true, ..) if self.is_asking() => (words::SHOW_ME, Message::Reveal),
            (true, ..) => (words::NEXT, Message::Practise),
            (_, _, Some(rule)) => (words::NEXT_EXAMPLE, Message::Example(rule)),
            (_, Some(_), _) => (words::TRY_IT, Message::Ask(Outcome::Resume(None))),
            (_, None, _) => (course::PRACTISE, Message::Practise),
        };
        button(context.say(&name))
            .enabled(!self.is_practice || self.job.is_none() || self.answer.is_some())
            .on_click(message)
    }

    fn second_action(&self, context: &Context) -> Option<Node> {
        let kind = self.puzzle().kind();
        let (name, message) = match (&self.answer, self.lesson) {
            (Some(answer), _) if answer.is_miss() => (words::RETRY, Message::Retry),
            (_, Some(index)) if index + 1 < profile::of(kind).lessons.len() => {
                (course::NEXT, Message::Ask(Outcome::Lesson(kind, index + 1)))
            }
            _ => return None,
        };
        Some(button(context.say(&name)).on_click(message))
    }

    fn card(&self, context: &Context) -> Node {
        let [total, right] = self.score;
        let caption = match (self.is_practice, self.lesson) {
            (true, _) if total > 0 => context.fill(words::Score { right, total }),
            (true, _) => context.fill(words::PRACTICE),
            (_, Some(index)) => context
                .fill(course::Lesson { number: index + 1, total: profile::of(self.puzzle().kind()).lessons.len() }),
            (_, None) => context.fill(words::EXAMPLE),
        };
        let example = button(context.say(&words::SEE_EXAMPLE)).class("link").on_click(Message::Example(self.rule));
        el("div.card.lesson")
            .child(el("span.caption").text(caption))
            .child(el("p").text(context.say(&self.rule.description())))
            .child(self.is_practice.then_some(example))
    }
}
