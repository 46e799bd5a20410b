use std::cell::Cell;

use shima_board::Key;
use shima_core::formats::View;
use shima_jobs::Runner;

use super::*;
use crate::testing::Browser;

const RING: &str = "hashi/3/3/3g3i1g1";

fn setup(link: &str, mode: &str, step: Option<usize>, serial: u32) -> Setup {
    let host = Box::new(Browser::default());
    Setup { link: link.into(), mode: mode.into(), step, serial, host, system: System::default() }
}

fn key(name: &str) -> Event {
    Event::Key(Key { name: name.into(), shift: false, command: false })
}

fn status(guest: &Guest) -> String {
    guest.act.parts(&guest.controls, &guest.context).status
}

#[test]
fn the_mode_and_the_step_overrule_the_link() {
    for (link, mode, step, expected) in [
        (RING, "", None, None),
        (RING, "logic", None, Some(View::Logic(0))),
        ("https://puzz.link/p?hashi/3/1/1g1", "classic", Some(2), Some(View::Classic(2))),
        (" https://example.org/?from=x#v1/hashi/3/1/A1/search/3\n", "", None, Some(View::Search(3))),
        ("v1/hashi/3/1/A1/search/3", "search", None, Some(View::Search(3))),
        ("v1/hashi/3/1/A1/search/3", "logic", None, Some(View::Logic(0))),
        ("v1/hashi/3/1/A1/search/3", "unheard of", Some(1), Some(View::Search(1))),
        ("v1/hashi/3/1/A1/search/3", "play", Some(1), None),
    ] {
        assert_eq!(read(&setup(link, mode, step, 0)).unwrap().view, expected, "{link} {mode}");
    }
    assert!(Guest::playing(setup("1 . 1", "", None, 0)).err().unwrap().contains("must be a link"));
}

#[test]
fn the_worker_starts_with_the_first_hint_and_only_if_hints_are_offered() {
    let mut guest = Guest::playing(setup(RING, "", None, 0)).unwrap();
    assert!(matches!(guest.update(Event::Frame)[..], [Effect::Report(_)]));
    assert_eq!(guest.update(key("h")), []);
    guest.update(Event::Order(Order::Controls(Controls::new("undo, Hint"))));
    assert!(guest.update(key("h")).contains(&Effect::StartWorker));
}

#[test]
fn boards_that_share_a_worker_each_get_their_own_answer() {
    let links = [RING, "nurikabe/3/3/1g3i1h"];
    let mut guests = [0, 1].map(|serial| Guest::playing(setup(links[serial], "", None, serial as u32)).unwrap());
    let (mut runner, clock) = (Runner::default(), Cell::new(0.0));
    for guest in &mut guests {
        guest.update(Event::Order(Order::Hint));
        guest.update(Event::Order(Order::Hint));
        for effect in guest.update(Event::Worker(Runner::greeting().into())) {
            if let Effect::Post(message) = effect {
                runner.receive(&message);
            }
        }
    }
    while runner.is_busy() {
        for message in runner.slice(&|| clock.replace(clock.get() + 1.0)) {
            guests.iter_mut().for_each(|guest| _ = guest.update(Event::Worker(message.clone())));
        }
    }
    assert!(status(&guests[0]).contains("bridge"), "{}", status(&guests[0]));
    assert!(status(&guests[1]).contains("must be sea"), "{}", status(&guests[1]));
}
