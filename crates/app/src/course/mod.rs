//! The course: small puzzles that bring in the techniques one at a time.

mod lessons;

use lessons::lessons;
use shima_core::Kind;
use shima_core::explain::Rule;
use shima_core::generate::LEVELS;

use crate::dialog::Dialog;
use crate::ui::{Node, button, el, icon, icons};
use crate::words::{course as words, level};
use crate::{App, Effect};

/// No lesson has more cells than this, so a larger puzzle need not be looked up.
const LARGEST: usize = 400;

/// The list that the dialog shows.
#[derive(Default)]
pub struct Syllabus {
    kind: Option<Kind>,
    /// For each lesson, whether a saved game has finished it.
    done: Vec<bool>,
}

pub fn show(app: &mut App, kind: Kind) {
    app.show_dialog(Dialog::new(&words::TITLE, body));
    let done = app.finished(&lessons(kind).iter().map(|lesson| lesson.link).collect::<Vec<_>>());
    app.syllabus = Syllabus { kind: Some(kind), done };
    app.effects.push(Effect::Focus("lesson-due"));
}

fn open(app: &mut App, link: &str) {
    if let Ok(puzzle) = link.parse() {
        app.open_puzzle(puzzle);
        app.effects.push(Effect::Focus("board"));
    }
}

fn body(app: &App) -> Node {
    let Syllabus { kind, done } = &app.syllabus;
    let all = kind.map_or(&[][..], lessons);
    let due = done.iter().position(|done| !done).unwrap_or(0);
    let item = |index: usize| {
        let lesson = &all[index];
        let tick = || el("span.note").child(icon(icons::TICK)).child(el("span").text(app.say(&words::DONE)));
        let open = el("button.quiet")
            .attr("type", "button")
            .child(el("span.number").text((index + 1).to_string()))
            .child(el("span").text(app.say(&lesson.rule.title())))
            .child(done[index].then(tick))
            .on_click(|app| open(app, lesson.link));
        el("li").child(if index == due { open.id("lesson-due") } else { open })
    };
    let tiers = LEVELS.map(|tier| {
        let items = (0..all.len()).filter(|&index| all[index].rule.tier() == tier).map(item);
        el("div").child(el("h3.caption").text(app.say(level(tier)))).child(el("ol.lessons").children(items))
    });
    el("div.stack").child(el("p.note").text(app.say(&words::ABOUT))).children(tiers)
}

/// What the game in hand teaches, if it is a lesson.
pub fn card(app: &App, won: bool) -> Option<Node> {
    let puzzle = Some(app.play.puzzle()).filter(|puzzle| puzzle.area() <= LARGEST)?;
    let (kind, link) = (puzzle.kind(), puzzle.to_string());
    let all = lessons(kind);
    let index = all.iter().position(|lesson| lesson.link == link)?;
    let next = all.get(index + 1).map(|next| {
        button(app.say(&words::NEXT)).class(if won { "primary" } else { "quiet" }).on_click(|app| open(app, next.link))
    });
    let technique = |rule: Rule| {
        el("div").child(el("strong").text(app.say(&rule.title()))).child(el("p").text(app.say(&rule.description())))
    };
    let list = button(app.say(&words::ALL)).class("quiet").on_click(move |app| show(app, kind));
    Some(
        el("div.card.lesson")
            .child(el("span.caption").text(app.fill(words::Lesson { number: index + 1, total: all.len() })))
            .children(all[index].also.into_iter().chain([all[index].rule]).filter(|_| !won).map(technique))
            .child(el("div.row").child(next).child(list)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Page;

    #[test]
    fn each_lesson_names_its_technique_and_leads_to_the_next() {
        for (kind, name) in [(Kind::Hashi, "Hashi"), (Kind::Nurikabe, "Nurikabe")] {
            let mut page = Page::open("hashi/3/1/1g1");
            let (all, language) = (lessons(kind), page.app.language());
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

    #[test]
    fn a_finished_lesson_is_ticked() {
        let mut page = Page::open(lessons(Kind::Hashi)[0].link);
        assert!(!page.click("All lessons").text().contains("Done"));
        page.click("Close");
        for _ in 0..200 {
            if !shima_core::check::is_solution(page.app.play.puzzle(), page.app.play.position()) {
                page.click("Hint");
            }
        }
        assert_eq!(page.reload().click("All lessons").text().matches("Done").count(), 1);
    }
}
