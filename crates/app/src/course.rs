//! The list of the course's lessons.

use shima_core::Kind;
use shima_core::generate::LEVELS;

use crate::context::Context;
use crate::games::{self, Listing};
use crate::lessons::Lesson;
use crate::outcome::Outcome;
use crate::profile;
use crate::ui::{Node, el, icon, icons};
use crate::words::{course as words, level};

/// Each lesson of a game, and whether the player has ever finished it.
pub struct Course(Vec<(&'static Lesson, bool)>);

impl Course {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        context.focus("lesson-due");
        let listings = games::list(context);
        let is_done = |lesson: &Lesson| {
            listings
                .iter()
                .filter(|listing| listing.link() == lesson.link)
                .filter_map(Listing::game)
                .any(|game| game.was_won())
        };
        Self(profile::of(kind).lessons.iter().map(|lesson| (lesson, is_done(lesson))).collect())
    }

    pub fn view(&self, context: &Context) -> Node<Outcome> {
        let due = self.0.iter().position(|(_, done)| !done).unwrap_or(0);
        let item = |(index, &(lesson, done)): (usize, &(&'static Lesson, bool))| {
            let tick = || el("span.note").child(icon(icons::TICK)).child(el("span").text(context.say(&words::DONE)));
            let open = el("button.quiet")
                .attr("type", "button")
                .child(el("span.number").text((index + 1).to_string()))
                .child(el("span").text(context.say(&lesson.rule.title())))
                .child(done.then(tick))
                .on("click", |_| lesson.open());
            el("li").child(if index == due { open.id("lesson-due") } else { open })
        };
        let tiers = LEVELS.map(|tier| {
            let items = self.0.iter().enumerate().filter(|(_, (lesson, _))| lesson.rule.tier() == tier).map(item);
            el("div").child(el("h3.caption").text(context.say(level(tier)))).child(el("ol.lessons").children(items))
        });
        el("div.stack").child(el("p.note").text(context.say(&words::ABOUT))).children(tiers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Page;

    #[test]
    fn each_lesson_names_its_technique_and_leads_to_the_next() {
        for (kind, name) in [(Kind::Hashi, "Hashi"), (Kind::Nurikabe, "Nurikabe")] {
            let mut page = Page::open("hashi/3/1/1g1");
            let (all, language) = (profile::of(kind).lessons, page.app.context.language());
            page.click("New").click(name).click_line("Course").click_line(all[0].rule.title().text(language));
            for (index, lesson) in all.iter().enumerate() {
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
        let ticks = page.reload().click("All lessons").text().matches("Done").count();
        page.click("Close");
        ticks
    }

    #[test]
    fn a_finished_lesson_keeps_its_tick_through_more_marks_and_a_restart() {
        let mut page = Page::open(profile::of(Kind::Hashi).lessons[0].link);
        assert_eq!(ticks(&mut page), 0);
        assert!((0..200).any(|_| page.click("Hint").status().starts_with("Solved")));
        assert_eq!(ticks(&mut page), 1);
        assert!(!page.tap(0, 1).status().starts_with("Solved"));
        assert_eq!(ticks(&mut page), 1);
        assert_eq!(ticks(page.click("Restart")), 1);
    }
}
