//! The course: every technique of a game, with its lesson if it has one, and its practice.

use shima_core::Kind;
use shima_core::explain::Rule;
use shima_core::generate::LEVELS;

use crate::context::Context;
use crate::games::{self, Listing};
use crate::lessons::Lesson;
use crate::outcome::Outcome;
use crate::ui::{Node, button, el, icon, icons};
use crate::words::{course as words, level};
use crate::{profile, results};

pub struct Course {
    kind: Kind,
    /// For each lesson, whether the player has ever finished it.
    done: Vec<bool>,
    suggested: Vec<Rule>,
}

impl Course {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        let (listings, results) = (games::list(context), results::list(context));
        let is_done = |lesson: &Lesson| {
            let mut games = listings.iter().filter(|listing| listing.link() == lesson.link).filter_map(Listing::game);
            results.iter().any(|tally| tally.link == lesson.link) || games.any(|game| game.was_won())
        };
        let suggested = results::suggestions(&results, kind);
        if suggested.is_empty() {
            context.focus("lesson-due");
        }
        Self { kind, done: profile::of(kind).lessons.iter().map(is_done).collect(), suggested }
    }

    pub fn view(&self, context: &Context) -> Node<Outcome> {
        let lessons = profile::of(self.kind).lessons;
        let part = |title, rows: Vec<Node<Outcome>>| {
            el("div").child(el("h3.caption").text(context.say(title))).child(el("ul.lessons").children(rows))
        };
        let suggested = self.suggested.iter().map(|&rule| self.row(rule, None, context)).collect();
        let tiers = LEVELS.map(|tier| {
            let taught = lessons.iter().enumerate().map(|(index, lesson)| (lesson.rule, Some(index)));
            let others = Rule::of(self.kind)
                .filter(|&rule| !rule.is_contradiction() && lessons.iter().all(|lesson| lesson.rule != rule));
            let rules = taught.chain(others.map(|rule| (rule, None))).filter(|(rule, _)| rule.tier() == tier);
            part(level(tier), rules.map(|(rule, lesson)| self.row(rule, lesson, context)).collect())
        });
        el("div.stack")
            .child(el("p.note").text(context.say(&words::ABOUT)))
            .child((!self.suggested.is_empty()).then(|| part(&words::SUGGESTED, suggested)))
            .children(tiers)
    }

    /// Its name opens its lesson, or if it is given none, its example.
    fn row(&self, rule: Rule, lesson: Option<usize>, context: &Context) -> Node<Outcome> {
        let tick = || el("span.note").child(icon(icons::TICK)).child(el("span.unseen").text(context.say(&words::DONE)));
        let open = el("button.quiet")
            .attr("type", "button")
            .child(el("span.number").text(lesson.map(|index| (index + 1).to_string()).unwrap_or_default()))
            .child(el("span").text(context.say(&rule.title())))
            .child(lesson.is_some_and(|index| self.done[index]).then(tick))
            .on_click(lesson.map_or(Outcome::Learn(self.kind, rule, false), |index| Outcome::Lesson(self.kind, index)));
        let is_due = lesson == Some(self.done.iter().position(|done| !done).unwrap_or(0));
        let practise = button(context.say(&words::PRACTISE))
            .class("link")
            .attr("aria-label", context.fill(words::PractiseRule { rule: rule.title() }));
        el("li")
            .child(if is_due { open.id("lesson-due") } else { open })
            .child(practise.on_click(Outcome::Learn(self.kind, rule, true)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Page;

    #[test]
    fn each_lesson_shows_its_worked_examples_and_then_its_board_and_leads_to_the_next() {
        for (kind, name) in [(Kind::Hashi, "Hashi"), (Kind::Nurikabe, "Nurikabe")] {
            let mut page = Page::open("hashi/3/1/1g1");
            let (all, language) = (profile::of(kind).lessons, page.app.context.language());
            page.click("New").click(name).click_line("Course").click_line(all[0].rule.title().text(language));
            for (index, lesson) in all.iter().enumerate() {
                if let Some(also) = lesson.also {
                    assert!(page.click("Next example").text().contains(also.description().text(language)));
                }
                assert!(
                    page.status().contains('R') && page.app.mode().puzzle().clues().count() > 0,
                    "{}",
                    page.status()
                );
                assert_eq!(page.click("Try it").app.mode().puzzle().to_string(), lesson.link);
                assert!(page.text().contains(&format!("Lesson {} of {}", index + 1, all.len())));
                assert!(page.text().contains(lesson.rule.description().text(language)));
                assert_eq!(page.offers("Next lesson"), index + 1 < all.len());
                if page.offers("Next lesson") {
                    page.click("Next lesson");
                }
            }
        }
    }

    fn ticks(page: &mut Page) -> usize {
        let ticks = page.reload().click("Course").text().matches("Done").count();
        page.click("Close");
        ticks
    }

    #[test]
    fn a_finished_lesson_keeps_its_tick_through_more_marks_a_restart_and_a_deletion() {
        let mut page = Page::open(profile::of(Kind::Hashi).lessons[0].link);
        assert_eq!(ticks(&mut page), 0);
        assert!((0..200).any(|_| page.click("Hint").status().starts_with("Solved")));
        assert_eq!(ticks(&mut page), 1);
        assert!(!page.tap(0, 1).status().starts_with("Solved"));
        assert_eq!(ticks(&mut page), 1);
        assert_eq!(ticks(page.click("Restart")), 1);
        assert_eq!(ticks(page.go("hashi/3/1/1g1").click("Recent games").click("Delete").click("Close")), 1);
    }
}
