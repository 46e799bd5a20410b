//! Watch as a viewer meets it.

use crate::Program;
use shima_board::Button;
use shima_core::formats::{self, View, write_share};
use shima_core::{Bounds, Fact, Position, Puzzle};
use shima_scene::Color;

use crate::root::Front;
use crate::testing::Page;
use crate::{Effect, Event, Outgoing, Surface, System};

/// A Hashi that needs what-ifs.
const HARD: &str = "hashi/7/7/3g4g4g2n1h3g44g2k2h3n23g3g2h";

fn watching(link: &str) -> Page {
    let mut page = Page::open(link);
    page.click("Watch");
    page
}

fn moment(page: &Page) -> u64 {
    let Front::Watch(watch) = &page.app.front else { panic!("not in Watch") };
    watch.show.film().moment()
}

fn has_pencil(page: &Page) -> bool {
    page.app.picture(Surface::Board).shapes().iter().any(|shape| shape.style.color == Color::Pencil)
}

/// Draws frames for some seconds, and returns whether any had pencil on the board.
fn run(page: &mut Page, seconds: u32) -> bool {
    (0..seconds * 20).fold(false, |seen, _| has_pencil(page.wait(50)) | seen)
}

/// Goes to the first what-if, and starts its animation.
fn reach_what_if(page: &mut Page) {
    while !page.status().contains("What if") {
        assert!(page.offers("Forward"), "there is no what-if");
        page.click("Step");
    }
}

#[test]
fn steps_pressed_before_the_worker_answers_are_all_taken() {
    let mut page = Page::open(HARD);
    page.worker_paused = true;
    page.click("Step").click("Step").click("Step");
    assert!(page.status().starts_with("Working out"));
    assert!(!page.text().contains("Summary"));
    page.worker_paused = false;
    assert!(page.wait(16).status().starts_with("Step 3:"));
}

#[test]
fn going_back_gives_the_same_boards_and_sentences() {
    let mut page = watching(HARD);
    let mut seen = Vec::new();
    for moment in 0..20 {
        page.enter("Timeline", &moment.to_string());
        seen.push((page.status(), page.app.picture(Surface::Board)));
    }
    assert_eq!(page.keys("End").status(), "The puzzle is solved.");
    page.enter("Timeline", "20");
    for earlier in seen.iter().rev() {
        page.keys("ArrowLeft");
        assert!(*earlier == (page.status(), page.app.picture(Surface::Board)));
    }
}

#[test]
fn a_what_if_plays_in_pencil_and_is_taken_back() {
    let mut page = watching(HARD);
    reach_what_if(&mut page);
    assert!(run(&mut page, 20));
    assert!(!has_pencil(&page) && !page.app.is_animating());

    page.keys(", ,");
    run(&mut page, 3);
    assert!(has_pencil(&page), "a link of the chain stays when it is picked");
    assert!(!page.status().starts_with("Step"));
}

#[test]
fn with_reduced_motion_a_step_shows_its_result_at_once() {
    let mut page = watching(HARD);
    page.send(Event::System(System { reduced_motion: true, ..System::default() }));
    reach_what_if(&mut page);
    assert!(!has_pencil(page.wait(16)) && !page.app.is_animating());
}

#[test]
fn a_click_on_the_board_shows_the_step_that_decides_the_place() {
    let mut page = watching("nurikabe/4/3/i1m6");
    page.keys("End").drag(Button::Primary, &[(0.0, 2.0)]);
    assert!(page.status().starts_with("Step 1: Island of one"));
}

#[test]
fn playing_keeps_its_speed_and_stops_at_the_end() {
    let mut page = watching(HARD);
    page.keys("Space").wait(0);
    run(&mut page, 3);
    assert!((3..=4).contains(&moment(&page)));
    page.keys("Space");
    let paused = moment(&page);
    run(&mut page, 2);
    assert_eq!(moment(&page), paused);

    page.keys("> > > > > Space");
    run(&mut page, 1);
    assert_eq!(page.status(), "The puzzle is solved.");
    assert!(!page.offers("Pause") && !page.offers("Forward"));
}

#[test]
fn it_ends_on_a_contradiction_or_where_nothing_is_forced() {
    let mut page = watching("hashi/3/1/1g2");
    assert!(page.keys("End").status().ends_with("so there is no solution."));
    assert!(page.app.picture(Surface::Board).shapes().iter().any(|shape| shape.style.color == Color::Error));
    assert!(watching("hashi/3/3/3g3i3g3").keys("End").status().starts_with("Nothing more is forced"));
}

#[test]
fn with_rules_off_the_rest_get_as_far_as_they_can() {
    let mut page = watching(HARD);
    page.click("Search5").click("What if4");
    assert_eq!(page.status(), "The rules that are on get no further.");
    assert_eq!(Page::open(page.address()).status(), "The rules that are on get no further.");
    assert_eq!(page.click("Switch all on").status(), "The puzzle is solved.");
}

#[test]
fn it_starts_from_the_players_marks_and_leaves_them_alone() {
    let puzzle: Puzzle = "hashi/5/1/1g3g2".parse().unwrap();
    let mut marks = Position::start(&puzzle);
    marks.set(Fact { site: 0, bounds: Bounds::exactly(0) });
    let mut page = watching(&write_share(&puzzle, Some(&marks), None));
    assert!(page.keys("End").status().ends_with("no solution has all of your marks."));
    assert!(page.click("Search").keys("End").status().ends_with("no solution has all of your marks."));
    assert_eq!(page.click("Logic").click("Start from my marks").keys("End").status(), "The puzzle is solved.");
    assert_eq!(page.app.marks(), Some(marks.into()));
}

#[test]
fn a_link_opens_at_its_moment_and_leaving_keeps_the_place() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    for view in [View::Logic(14), View::Search(9), View::Classic(30)] {
        let mut page = Page::open(&write_share(&puzzle, None, Some(view)));
        assert_eq!(page.app.mode().link().view, Some(view));
        page.click("Play").click("Watch");
        assert_eq!(page.app.mode().link().view, Some(view));
    }
    let beyond = Page::open(&write_share(&puzzle, None, Some(View::Logic(9_999))));
    assert_eq!(beyond.status(), "The puzzle is solved.");
}

#[test]
fn classic_says_why_it_guesses_and_draws_the_guess_in_pencil() {
    let mut page = watching(HARD);
    page.click("Search").click("Backtracking").click("Next node");
    run(&mut page, 2);
    assert!(page.status().starts_with("Guess 1:") && has_pencil(&page));
    assert!(page.keys("ArrowLeft").status().contains("where the options are fewest") && !has_pencil(&page));
    assert!(page.keys("End").status().contains("the only solution"));
    assert_eq!(page.click("Compare").keys("End").text().matches("Finished").count(), 2);
}

#[test]
fn a_lost_worker_can_be_tried_again() {
    let mut page = Page::open(HARD);
    page.worker_paused = true;
    page.click("Step").send(Event::WorkerFailed);
    page.worker_paused = false;
    assert!(page.click("Try again").click("Step").status().starts_with("Step 1:"));
}

#[test]
fn the_address_follows_and_every_way_back_keeps_the_place() {
    let mut page = watching(HARD);
    let third = page.click("Step").click("Step").click("Step").status();
    assert_eq!(page.reload().status(), third);
    assert_eq!(page.go("hashi/3/1/1g1").back().status(), third);
    page.click("Search").click("Step").click("Step");
    let second = (page.status(), moment(&page));
    assert_eq!(page.click("Logic").status(), third);
    assert_eq!((page.click("Search").status(), moment(&page)), second);
    page.click("Logic").click("Play").worker_paused = true;
    page.click("Step").worker_paused = false;
    assert!(page.wait(0).status().starts_with("Step 4:"));
}

#[test]
fn a_reload_in_watch_makes_no_game_of_the_players_own_marks() {
    let mut page = Page::open(HARD);
    let step = page.tap(0, 1).click("Step").status();
    assert_eq!(page.reload().status(), step);
    assert_eq!(crate::Host::keys(&page.browser, "shima.game.").len(), 1);
}

#[test]
fn a_link_shows_its_board_though_the_step_of_that_number_has_changed() {
    let mut page = watching(HARD);
    let mut link = formats::read(page.enter("Timeline", "9").address(), None).unwrap();
    assert_eq!(Page::open(page.address()).status(), page.status());
    for number in [4, 9_999] {
        link.view = Some(View::Logic(number));
        let mut later = Page::open(&formats::write_reading(&link));
        assert!(later.status().starts_with("This is the board that the link showed"));
        assert_eq!(later.reload().app.mode().link().progress, link.moment.clone().map(|board| board.all));
    }
}

#[test]
fn guesses_in_pencil_stay_in_pencil() {
    let mut page = Page::open(HARD);
    assert!(has_pencil(page.click("Try in pencil").tap(0, 1).click("Watch")));
    assert!(has_pencil(page.click("Search")) && has_pencil(&Page::open(page.address())));
}

#[test]
fn why_leads_from_a_mark_back_to_the_clues_and_leaves_the_timeline_alone() {
    let mut page = watching("nurikabe/8/8/i1k4n3h2g5n1r5j2q3g");
    let (end, place) = (page.click("Search").keys("End").status(), moment(&page));
    assert!(page.tap(5, 7).status().contains("R6C8 is ") && page.status().contains("because"));
    for asked in 0.. {
        let lists = page.all(|node| node.get("class") == Some("reasons"));
        let mut rows =
            lists.into_iter().flat_map(|mut list| list.take_children()).flat_map(|mut item| item.take_children());
        let Some(ask) = rows.find_map(|row| row.handler("click")) else {
            assert!(
                asked > 1 && (page.status().starts_with("Guess") || page.text().contains("follows from the clues"))
            );
            break;
        };
        page.send(Event::Control(ask("")));
    }
    assert_eq!((moment(&page), page.keys("Escape").status()), (place, end));
    assert!(page.keys("Home").tap(0, 0).status().starts_with("The search has decided nothing there"));
}

#[test]
fn a_switch_shows_its_worth_and_goes_into_the_link() {
    let mut page = watching("hashi/9/9/h2g3g2q2g4g2i2o4g6g1i3q3g2g3g1o2g4i3g1");
    page.click("Search").click("Backtracking").click("Most constrained first");
    assert!(page.status().contains("the only solution") && page.text().contains("Guesses: 3 with it, 13 without."));
    assert!(page.address().ends_with("/without/most-constrained"));
    let link = formats::read(page.click("Connectivity check").click("Propagation").address(), None).unwrap();
    assert!(!link.switches.propagation && !link.switches.connectivity && !link.switches.most_constrained);
    assert_eq!(Page::open(page.address()).status(), page.status());
}

#[test]
fn a_stretch_is_saved_as_an_animation_and_the_place_is_kept() {
    for view in ["Logic", "Search"] {
        let mut page = watching(HARD);
        page.click(view).enter("Timeline", "5").enter("From", "9").enter("To", "2");
        assert!(!page.offers("Save GIF"));
        page.enter("From", "0").click("Save GIF");
        let mut frames = 0;
        let bytes = loop {
            match std::mem::take(&mut page.effects).into_iter().find(|effect| matches!(effect, Effect::Send(_))) {
                Some(Effect::Send(Outgoing::Pixels(scene))) => {
                    frames += 1;
                    page.send(Event::Pixels(vec![255; 4 * (scene.bounds().width * scene.bounds().height) as usize]));
                }
                Some(Effect::Send(Outgoing::Gif { bytes, .. })) => break bytes,
                _ => panic!("the recording has stalled"),
            }
        };
        assert!(frames > 2 && bytes.starts_with(b"GIF89a") && moment(&page) == 5 && page.offers("Save GIF"));
    }
}
