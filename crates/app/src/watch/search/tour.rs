//! The guided tour: a few pages, each of which opens a puzzle at the moment that shows one idea.

use shima_core::formats::{self, Reading};
use shima_core::solve::{Argument, Strategy};
use shima_core::{Kind, Phrase, Puzzle};
use shima_jobs::job::search::Event;

use super::SearchView;
use super::moment::Moment;
use super::switches::{self, Switch};
use crate::context::Context;
use crate::ui::{button, el};
use crate::watch::choice::Choice;
use crate::watch::{Message, Node, Subject, Watch};
use crate::words::tour as words;

// Each was picked from thousands of generated puzzles, for being small and showing its idea early and plainly.
const PROPAGATION: &str = "hashi/6/6/h3g3g1j2j2g3g5h4m1g3g3";
const FLOOD: &str = "nurikabe/6/6/l5w2i2j4h";
const DEPTH_FIRST: &str = "hashi/7/7/3g3i3g1g2g2m34g3h3m32h2g3i2g1g2";
const BACKTRACKING: &str = "hashi/6/6/2h2g2l5g3h3n2h23h2h";
const OWNERS: &str = "nurikabe/6/6/l6o2g2s3h5";
const ORDER: &str = "hashi/9/9/h2g3g2q2g4g2i2o4g6g1i3q3g2g3g1o2g4i3g1";
const LEARNING: &str = "hashi/9/9/1g2i4g2o3g2g2s5g2g4s4i2g4g3o2g2g3g2g3";
/// For each game, a puzzle that needs several guesses.
const HARDER: [&str; 2] = ["hashi/9/9/j2g3g1q1g4g5g2o2g5g3g2g3s2g4g1o1g2g1g2h", "nurikabe/8/8/8k1r4x3g1g2g3u6i"];

const CLASSIC: Subject = Subject::Search(Strategy::Classic);
const CLAUSES: Subject = Subject::Search(Strategy::Learning);

struct Page {
    title: Phrase,
    text: Phrase,
    puzzle: &'static str,
    subject: Subject,
    /// The switch that it turns off, and shows.
    switch: Option<Switch>,
    /// It opens at the first moment that passes this test, or else at the end.
    cue: fn(Moment<'_>) -> bool,
}

const fn page(
    title: Phrase,
    text: Phrase,
    puzzle: &'static str,
    subject: Subject,
    cue: fn(Moment<'_>) -> bool,
) -> Page {
    Page { title, text, puzzle, subject, switch: None, cue }
}

fn forces(moment: Moment<'_>, argument: Argument) -> bool {
    matches!(moment.event(), Some(Event::Propagate(_, why)) if why.argument == argument)
}

fn is_long_jump(moment: Moment<'_>, after: u64) -> bool {
    let level = moment.search.log.trail((moment.number + after).saturating_sub(1)).guesses().len();
    matches!(moment.search.log.event(moment.number + after), Some(Event::Backjump(to)) if to > 0 && level > to as usize + 1)
}

static PAGES: [Page; 15] = [
    page(words::PROPAGATION_TITLE, words::PROPAGATION, PROPAGATION, CLASSIC, |at| forces(at, Argument::Short)),
    page(words::WHY_TITLE, words::WHY, PROPAGATION, CLASSIC, |_| false),
    page(words::FLOOD_TITLE, words::FLOOD, FLOOD, CLASSIC, |at| forces(at, Argument::Unreached)),
    page(words::DEPTH_FIRST_TITLE, words::DEPTH_FIRST, DEPTH_FIRST, CLASSIC, |at| forces(at, Argument::CutEdge)),
    page(words::GUESS_TITLE, words::GUESS, BACKTRACKING, CLASSIC, |at| matches!(at.event(), Some(Event::Decide(_)))),
    page(words::BACKTRACKING_TITLE, words::BACKTRACKING, BACKTRACKING, CLASSIC, |at| {
        matches!(at.event(), Some(Event::Conflict(_)))
    }),
    Page {
        switch: Some(switches::PROPAGATION),
        ..page(words::UNAIDED_TITLE, words::UNAIDED, BACKTRACKING, CLASSIC, |_| false)
    },
    page(words::OWNERS_TITLE, words::OWNERS, OWNERS, CLASSIC, |at| matches!(at.event(), Some(Event::Decide(_)))),
    page(words::ORDER_TITLE, words::ORDER, ORDER, CLASSIC, |at| matches!(at.event(), Some(Event::Candidates(_)))),
    Page {
        switch: Some(switches::MOST_CONSTRAINED),
        ..page(words::FIRST_OPEN_TITLE, words::FIRST_OPEN, ORDER, CLASSIC, |_| false)
    },
    page(words::BLAME_TITLE, words::BLAME, LEARNING, CLAUSES, |at| is_long_jump(at, 2)),
    page(words::CLAUSE_TITLE, words::CLAUSE, LEARNING, CLAUSES, |at| is_long_jump(at, 1)),
    page(words::JUMP_TITLE, words::JUMP, LEARNING, CLAUSES, |at| is_long_jump(at, 0)),
    page(words::REUSE_TITLE, words::REUSE, LEARNING, CLAUSES, |at| {
        forces(at, Argument::Learnt) && at.clause().is_some_and(|(number, _)| number < at.trail.counts.learnt)
    }),
    page(words::RACE_TITLE, words::RACE, LEARNING, Subject::Race, |at| at.number == 0),
];

fn link(puzzle: &str, subject: Subject) -> Option<Reading> {
    let mut link = formats::read_share(puzzle)?;
    link.view = Some(subject.view().1(0));
    Some(link)
}

/// A puzzle that needs guesses.
pub fn harder(kind: Kind, subject: Subject) -> Option<Reading> {
    HARDER.into_iter().filter_map(|puzzle| link(puzzle, subject)).find(|link| link.puzzle.kind() == kind)
}

/// The page that is open.
#[derive(Clone, Copy)]
pub struct Place {
    page: usize,
    /// Whether its moment is still to be found.
    is_cued: bool,
}

impl Place {
    pub fn at(page: usize) -> Self {
        Self { page: page.min(PAGES.len() - 1), is_cued: true }
    }

    /// The page to go on with. A link has only its puzzle and its view to tell by, which is enough to take up the tour.
    pub fn resume(left: Option<Self>, puzzle: &Puzzle, choice: &Choice, is_link: bool) -> Option<Self> {
        let view = Some(choice.subject.view().1(0));
        let fits = |place: &Self| {
            place.link().is_some_and(|own| (&own.puzzle, own.view, own.switches) == (puzzle, view, choice.switches))
        };
        let linked = (0..PAGES.len()).map(|page| Self { page, is_cued: false }).filter(|_| is_link);
        left.into_iter().chain(linked).find(fits)
    }

    pub fn link(self) -> Option<Reading> {
        let page = &PAGES[self.page];
        let mut link = link(page.puzzle, page.subject)?;
        page.switch.into_iter().for_each(|switch| *(switch.field)(&mut link.switches) = false);
        Some(link)
    }

    /// The page's moment in a search that has ended, the first time that it is asked for.
    pub fn take_cue(&mut self, search: &SearchView) -> Option<u64> {
        std::mem::take(&mut self.is_cued).then(|| {
            let mut trail = search.log.trail(0);
            let is_cue = |&number: &u64| {
                search.log.wind(&mut trail, number);
                (PAGES[self.page].cue)(Moment { search, number, trail: &trail })
            };
            (0..=search.log.last()).find(is_cue).unwrap_or(search.log.last() + 1)
        })
    }

    /// The buttons come before the words, so that they stay where they are from page to page.
    pub fn view(self, watch: &Watch, context: &Context) -> Node {
        let (page, next) = (&PAGES[self.page], Some(self.page + 1).filter(|&next| next < PAGES.len()));
        let buttons = el("div.tour-buttons")
            .child(el("span.caption").text(context.fill(words::Progress { page: self.page + 1, pages: PAGES.len() })))
            .child(button(context.say(&words::LEAVE)).class("quiet").on_click(Message::Tour(None)))
            .child(
                button(context.say(&words::PREVIOUS))
                    .class("quiet")
                    .enabled(self.page > 0)
                    .on_click(Message::Tour(self.page.checked_sub(1))),
            )
            .child(
                button(context.say(if next.is_some() { &words::NEXT } else { &words::FINISH }))
                    .on_click(Message::Tour(next)),
            );
        let (title, text) = (el("h2").text(context.say(&page.title)), el("p").text(context.say(&page.text)));
        el("section.tour")
            .attr("aria-label", context.say(&words::TOUR))
            .child(buttons)
            .child(el("div").attr("aria-live", "polite").child(title).child(text))
            .child(page.switch.map(|switch| el("ul.search-switches").child(switch.view(watch, false, context))))
    }
}

pub fn offer(context: &Context) -> Node {
    el("div.offer").child(button(context.say(&words::START)).class("link").on_click(Message::Tour(Some(0))))
}

#[cfg(test)]
mod tests {
    use shima_core::solve::Verdict;

    use super::*;
    use crate::root::Front;
    use crate::testing;
    use crate::watch::Show;

    /// A change to the solver may leave a puzzle without the moment that its page speaks of.
    #[test]
    fn each_page_opens_on_what_it_speaks_of() {
        let mut page = testing::Page::open("v1/hashi/3/1/A1/search/0");
        page.click("Take the tour: how a solver works");
        let mut guesses = Vec::new();
        for (number, own) in PAGES.iter().enumerate() {
            assert!(page.text().contains(own.title.text(shima_core::Language::English)), "page {number}");
            let Front::Watch(watch) = &mut page.app.front else { panic!("not in Watch") };
            let search = &watch.show.searches()[0];
            assert_eq!(search.verdict, Some(Verdict::Unique));
            assert!((own.cue)(search.present()) != [1, 6, 9].contains(&number), "page {number}");
            guesses.push(search.log.totals().guesses);
            if let Show::Race(race) = &watch.show {
                assert!(race.lanes[0].log.last() > 2 * race.lanes[1].log.last());
            }
            page.click(if number + 1 < PAGES.len() { "Next" } else { "Finish" });
        }
        assert!(guesses[1] == 0 && guesses[6] > 10 * guesses[5] && guesses[9] > 3 * guesses[8], "{guesses:?}");
        assert!(page.offers("Take the tour: how a solver works"));
    }

    #[test]
    fn a_puzzle_that_needs_no_guess_offers_one_that_does() {
        for link in ["v1/hashi/3/1/A1/search/0", "v1/nurikabe/3/1/A1/classic/0"] {
            let mut page = testing::Page::open(link);
            page.click("Open one that needs guesses");
            assert!(
                page.keys("End").status().ends_with("the only solution.") && !page.text().contains("needs no guess")
            );
            assert_eq!(page.address().split('/').nth(1), link.split('/').nth(1));
        }
    }
}
