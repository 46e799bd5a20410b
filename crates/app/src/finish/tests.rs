use crate::testing::{Browser, Page};
use crate::{Effect, Event, Host, Outgoing, results};

/// Its sea is the middle row and column.
pub const CROSS: &str = "nurikabe/3/3/1g1i1g1";
/// Its sea is the middle row and the two cells that part the islands.
const WIDE: &str = "nurikabe/4/3/2h1j2h1";

impl Page {
    /// Shades cells, a second apart.
    pub fn shade(&mut self, cells: &[(u8, u8)]) -> &mut Self {
        cells.iter().fold(self, |page, &(row, col)| page.wait(1000).tap(row, col))
    }

    pub fn finish_the_cross(&mut self) -> &mut Self {
        self.shade(&[(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)])
    }
}

const WIDE_SEA: [(u8, u8); 6] = [(0, 2), (1, 0), (1, 1), (1, 2), (1, 3), (2, 2)];

#[test]
fn a_finish_counts_hints_and_mistakes_even_those_undone_but_not_slips_or_trials() {
    let mut page = Page::open(WIDE);
    assert!(page.text().contains("Nurikabe 4×3") && page.text().contains("Easy"));
    page.tap(0, 1).wait(5000).click("Undo").tap(2, 1).tap(2, 1);
    page.click("Try in pencil").tap(0, 1).wait(5000).click("Discard");
    page.click("Hint").click("Hint").keys("Escape").click("Hint").reload();
    assert_eq!(page.shade(&WIDE_SEA).status(), "Solved in 0:16, with one hint and one mistake.");
    assert_eq!(page.reload().status(), "Solved in 0:16, with one hint and one mistake.");
    assert!(!page.text().contains("best"));
}

#[test]
fn a_look_at_the_solver_is_told_and_is_no_best_time() {
    let mut page = Page::open(CROSS);
    let status = page.click("Solve").click("Back to my game").finish_the_cross().status();
    assert_eq!(status, "Solved in 0:04, with no hints and no mistakes. The solver’s work was in view.");
    assert!(!page.text().contains("best"));
}

#[test]
fn the_best_time_is_that_of_a_first_unaided_finish_at_that_size_and_level() {
    let mut page = Page::open(WIDE);
    assert!(page.tap(0, 2).wait(60_000).shade(&WIDE_SEA[1..]).text().contains("Your best time at 4×3, Easy."));
    assert!(page.click("Play it again").shade(&WIDE_SEA).text().contains("without help at 4×3, Easy: 1:05"));
    let mirrored = WIDE_SEA.map(|(row, col)| (row, 3 - col));
    assert!(page.go("nurikabe/4/3/1h2j1h2").shade(&mirrored).text().contains("Your best time at 4×3, Easy."));
}

#[test]
fn a_result_stays_through_a_restart_and_a_deletion_and_is_shared_without_marks() {
    let mut page = Page::open(CROSS);
    page.finish_the_cross().click("Share the result");
    let text = "Nurikabe 3×3 · Easy · Solved in 0:04, with no hints and no mistakes. https://example.org/shima/#nurikabe/3/3/1g1i1g1";
    assert!(page.effects.contains(&Effect::Send(Outgoing::Copy(text.into()))));
    assert!(page.send(Event::Copied(true)).offers("Copied"));
    let status = page.click("Restart").click("Hint").finish_the_cross().status();
    assert!(status.starts_with("Solved again") && status.contains("0:04, with no hints"), "{status}");
    page.go(WIDE).click("Recent games").click("Delete");
    assert_eq!((page.browser.keys("shima.game.").len(), results::list(&page.app.context).len()), (0, 1));
}

#[test]
fn a_game_with_no_times_claims_nothing_about_hints_and_someones_solution_is_no_result() {
    let browser = Browser::default();
    let record = "shima-game 1\npuzzle nurikabe/3/3/1g1i1g1\norigin own\nplayed 1700000000\nseconds 75\nundone 0\nmoves 1:1 3:1 4:1 5:1\n";
    browser.save("shima.game.abc", record).unwrap();
    let mut page = Page::open_in(&browser, "");
    assert_eq!(page.wait(2000).tap(2, 1).reload().status(), "Solved in 1:17.");
    assert!(page.browser.load("shima.game.abc").unwrap().contains("\nlog mmmm?77mw\n"));

    let link = page.click("Share").click("My progress").shared_link();
    let friend = Page::open(&link);
    assert!(friend.status() == "Solved." && results::list(&friend.app.context).is_empty());
}

#[test]
fn the_journal_follows_any_play_through_a_reload_and_a_damaged_one_costs_only_the_times() {
    let mut page = Page::open("nurikabe/5/5/2zi2");
    page.worker_paused = true;
    for _ in 0..400 {
        let draw = page.browser.random() as usize / 11;
        match draw % 8 {
            0 | 1 => page.keys("z"),
            2 => page.keys("y"),
            3 if draw.is_multiple_of(5) => page.keys("t"),
            _ => page.tap(1, (draw / 8 % 3) as u8),
        }
        .wait((draw % 3) as u32 * 700);
        let Some(game) = crate::games::list(&page.app.context).first().and_then(|listing| listing.game()) else {
            continue;
        };
        assert_eq!(
            (game.details.journal.untimed(), game.details.journal.entries()),
            (0, page.app.play.details().journal.entries())
        );
    }
    let (key, marks) = (page.browser.keys("shima.game.").remove(0), page.marks());
    page.send(Event::Visible(false));
    page.browser.save(&key, &page.browser.load(&key).unwrap().replace("\nlog ", "\nlog u(9")).unwrap();
    assert_eq!(Page::open_in(&page.browser, "").marks(), marks);
}

#[test]
fn a_thousand_finished_games_take_less_than_half_of_the_smallest_storage() {
    let request = shima_core::generate::Request::new(shima_core::Kind::Nurikabe, 10, 10, 2);
    let puzzle = shima_core::generate::Generator::new(request).unwrap().next().unwrap().unwrap();
    let (mut page, solution) = (Page::open(&puzzle.to_string()), shima_core::solve(&puzzle).solutions.remove(0));
    // Land first, so that every cell gets a mark of its own before the win.
    for (value, button) in [(0, shima_board::Button::Secondary), (1, shima_board::Button::Primary)] {
        for cell in (0..100).filter(|&site| solution.sites()[site].min == value).map(|site| puzzle.cell(site)) {
            page.wait(3000).drag(button, &[(cell.row as f32, cell.col as f32)]);
        }
    }
    let letters: usize =
        page.browser.keys("shima.").iter().map(|key| key.len() + page.browser.load(key).unwrap().len()).sum();
    assert!(page.status().starts_with("Solved") && 1000 * letters < 2_600_000 / 2, "{letters}");
}
