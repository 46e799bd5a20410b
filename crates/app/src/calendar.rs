//! The calendar of daily puzzles: what was done, past days to open, and the streak.

use chrono::{Datelike, Months, NaiveDate};
use shima_core::Kind;

use crate::context::Context;
use crate::outcome::Outcome;
use crate::ui::{Node, button, choice, el, icon_button, icons};
use crate::words::{Month, calendar as words, dated, game};
use crate::{days, games, profile, results};

#[derive(Clone)]
pub enum Message {
    Kind(Kind),
    /// Shows the month that starts on this day.
    Turn(NaiveDate),
    Open(NaiveDate),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Begun,
    Done,
}

pub struct Calendar {
    kind: Kind,
    /// The first day of the month on show.
    month: NaiveDate,
    marks: Vec<(NaiveDate, Kind, Progress)>,
}

impl Calendar {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        context.focus("this-day");
        let (results, games) = (results::list(context), games::list(context));
        let mark = |day: days::Day| {
            let kind = profile::KINDS.into_iter().find(|kind| day.link.starts_with(kind.name()))?;
            let is_done = results.iter().any(|tally| tally.link == day.link);
            let progress = if is_done {
                Some(Progress::Done)
            } else {
                games.iter().any(|game| game.link() == day.link).then_some(Progress::Begun)
            };
            Some((day.date, kind, progress?))
        };
        let marks = days::list(context).into_iter().filter_map(mark).collect();
        Self { kind, month: context.today().with_day(1).unwrap_or_default(), marks }
    }

    pub fn update(&mut self, message: Message) -> Option<Outcome> {
        match message {
            Message::Kind(kind) => self.kind = kind,
            Message::Turn(month) => self.month = month,
            Message::Open(date) => return Some(Outcome::PlayDay(self.kind, Some(date))),
        }
        None
    }

    /// How many days in a row have a puzzle done, up to today or yesterday. It goes by the puzzles' dates and not by
    /// when they were finished, so neither midnight nor a journey breaks it.
    fn streak(&self, today: NaiveDate) -> usize {
        let is_done = |date: &NaiveDate| self.marks.iter().any(|mark| mark.0 == *date && mark.2 == Progress::Done);
        let run = |first, step: fn(&NaiveDate) -> Option<NaiveDate>| {
            std::iter::successors(first, step).take_while(is_done).count()
        };
        run(today.pred_opt(), NaiveDate::pred_opt) + run(Some(today), NaiveDate::succ_opt)
    }

    pub fn view(&self, context: &Context) -> Node<Message> {
        let (today, games) = (context.today(), profile::KINDS.map(|kind| (kind, context.say(&game(kind)))));
        let turn = |icon, name, month: Option<NaiveDate>| {
            let month = month.filter(|month| *month <= today && month.year() >= 2000);
            icon_button(icon, context.say(name))
                .enabled(month.is_some())
                .on_click(Message::Turn(month.unwrap_or(self.month)))
                .repeats()
        };
        let title =
            context.fill(words::MonthOf { month: Month { number: self.month.month() }, year: self.month.year() });
        let head = el("div.heading")
            .child(turn(icons::BACK, &words::EARLIER, self.month.checked_sub_months(Months::new(1))))
            .child(el("h3").attr("aria-live", "polite").text(title))
            .child(turn(icons::FORWARD, &words::LATER, self.month.checked_add_months(Months::new(1))));
        let weekdays = context
            .say(&words::WEEKDAYS)
            .split(' ')
            .map(|name| el("span.caption").attr("aria-hidden", "true").text(name));
        let blanks = (0..self.month.weekday().num_days_from_monday()).map(|_| el("span"));
        let dates = self.month.iter_days().take_while(|date| date.month() == self.month.month());
        let key = profile::KINDS
            .map(|kind| el("span").child(pip(kind, Progress::Done)).child(el("span").text(context.say(&game(kind)))));
        let begun =
            el("span").child(pip(self.kind, Progress::Begun)).child(el("span").text(context.say(&words::BEGUN)));
        el("div.stack.calendar")
            .child(choice(context.say(&crate::words::GAME), games, self.kind, Message::Kind))
            .child(head)
            .child(
                el("div.days")
                    .children(weekdays)
                    .children(blanks)
                    .children(dates.map(|date| self.day(date, today, context))),
            )
            .child(el("p.note.legend").children(key).child(begun))
            .child(el("p.streak").text(context.fill(words::Streak { count: self.streak(today) })))
            .child(el("p.note").text(context.say(&words::ABOUT)))
    }

    fn day(&self, date: NaiveDate, today: NaiveDate, context: &Context) -> Node<Message> {
        let progress =
            |kind| self.marks.iter().filter(|mark| (mark.0, mark.1) == (date, kind)).map(|mark| mark.2).max();
        let marks = || profile::KINDS.into_iter().filter_map(|kind| Some((kind, progress(kind)?)));
        let name = marks().fold(context.fill(dated(date)), |day, (kind, progress)| match progress {
            Progress::Begun => context.fill(words::IsBegun { day, game: game(kind) }),
            Progress::Done => context.fill(words::IsDone { day, game: game(kind) }),
        });
        let day = button(date.day().to_string())
            .class("quiet")
            .attr("aria-label", name)
            .child(el("span.marks").children(marks().map(|(kind, progress)| pip(kind, progress))))
            // After a journey west, a day that she has begun may lie ahead.
            .enabled(date <= today || progress(self.kind).is_some())
            .on_click(Message::Open(date));
        if date == today { day.id("this-day").attr("aria-current", "date") } else { day }
    }
}

/// Round as an island for Hashi, and square as a cell for Nurikabe. It is filled once done.
fn pip(kind: Kind, progress: Progress) -> Node<Message> {
    el("span.pip").class(kind.name()).class_if("done", progress == Progress::Done)
}

#[cfg(test)]
mod tests {
    use shima_core::generate::{Generator, Request};

    use super::*;
    use crate::Host;
    use crate::testing::{Browser, Page};

    const CROSS: &str = "nurikabe/3/3/1g1i1g1";
    const HOUR: u32 = 3_600_000;

    fn solve(page: &mut Page) -> &mut Page {
        assert!((0..900).any(|_| page.click("Hint").status().starts_with("Solved")));
        page
    }

    fn streak(page: &mut Page) -> String {
        let text = page.click("Calendar").all(|node| node.get("class") == Some("streak"));
        page.click("Close");
        let crate::ui::Content::Text(text) = &text[0].content else { panic!() };
        text.to_string()
    }

    #[test]
    fn today_is_the_dates_puzzle_and_once_opened_it_never_changes() {
        let mut page = Page::open(CROSS);
        let expected =
            Generator::new(Request::daily(Kind::Nurikabe, 2027, 1, 15).unwrap()).unwrap().next().unwrap().unwrap();
        assert_eq!(*page.click("Today").app.mode().puzzle(), expected);
        assert!(page.reload().text().contains("Daily Nurikabe, 15 January 2027"));
        assert!(page.tap(0, 0).tap(0, 1).click("Recent games").text().contains("Daily Nurikabe, 15 January 2027"));

        let browser = Browser::default();
        browser.save("shima.day.1.nurikabe.2027-01-15", &format!("date 2027-01-15\npuzzle {CROSS}\n")).unwrap();
        assert_eq!(Page::open_in(&browser, "nurikabe/2/2/2i").click("Today").address(), CROSS);
    }

    #[test]
    fn the_streak_survives_midnight_and_a_journey_and_ends_after_a_day_missed() {
        // The clock starts at 8 in the morning.
        let mut page = Page::open("hashi/3/1/1g1");
        assert!(streak(page.click("Today").click("Hint").click("Hint").click("Hint")).starts_with("No streak"));
        assert!(page.click("Calendar").offers("15 January 2027, Hashi begun") && !page.offers("16 January 2027"));
        assert_eq!(
            streak(solve(page.click("Close").send(crate::Event::Visible(false)).wait(17 * HOUR))),
            "One day in a row."
        );
        assert_eq!(streak(solve(page.click("Today"))), "2 days in a row.");
        page.browser.hours_ahead.set(-8);
        assert_eq!(streak(&mut page), "2 days in a row.");
        assert!(streak(page.wait(60 * HOUR)).starts_with("No streak"));
        assert_eq!(streak(solve(page.click("Calendar").click("17 January 2027"))), "3 days in a row.");
    }
}
