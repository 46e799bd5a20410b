use shima_board::Button;
use shima_core::{Bounds, Fact, Place};
use shima_scene::Point;

use super::Coach;
use crate::root::Front;
use crate::testing::Page;

fn coach(page: &Page) -> &Coach {
    let Front::Coach(coach) = &page.app.front else { panic!("{}", page.text()) };
    coach
}

/// Picks the pen that makes a mark, and taps its site.
fn mark(page: &mut Page, Fact { site, bounds }: Fact) -> String {
    let (puzzle, now) = (coach(page).exercise.puzzle.clone(), coach(page).exercise.position.sites()[site]);
    let mut claims = crate::profile::of(puzzle.kind()).claims.iter();
    let (pen, _) = claims
        .find(|(_, claim)| now.meet(claim(now)).is_some_and(|made| made != now && made.meet(bounds) == Some(bounds)))
        .unwrap();
    let at = match puzzle.place(site).unwrap() {
        Place::Cell(cell) => Point::of(cell),
        Place::Link(from, to) => Point::of(from).towards(Point::of(to), 0.8 / Point::of(from).distance(Point::of(to))),
    };
    page.click(pen.text(Default::default())).wait(1000).drag(Button::Primary, &[(at.y - 0.5, at.x - 0.5)]).status()
}

#[test]
fn a_hints_technique_opens_its_example_and_its_practice_and_back_returns_to_the_game() {
    let mut page = Page::open("nurikabe/3/3/1g1i1g1");
    page.tap(1, 1).click("Hint").click("Hint").click("About “Island of one”");
    assert!(page.status().contains("must be sea") && page.text().contains("Example"));
    assert!(page.click("Practise").status().starts_with("Find a mark") && page.address() == "nurikabe/3/3/1g1i1g1");
    assert_eq!(page.back().app.mode().puzzle().to_string(), "nurikabe/3/3/1g1i1g1");
    assert_eq!(page.marks(), "... .#. ...");
}

#[test]
fn a_round_tells_right_from_wrong_from_true_but_unearned_in_both_games() {
    for (link, rule) in
        [("nurikabe/3/1/1g1", "No pool"), ("hashi/3/1/1g1", "Lonely twos"), ("hashi/3/1/1g1", "Only exit")]
    {
        let mut page = Page::open(link);
        page.click("Course").click(&format!("Practise “{rule}”"));
        let exercise = coach(&page).exercise.clone();
        let given = |site: usize| exercise.steps.iter().flat_map(|step| &step.sets).any(|fact| fact.site == site);
        let is_untouched =
            |site: usize| exercise.position.sites()[site].is_open() && exercise.position.sites()[site].min == 0;
        let other = (0..exercise.position.sites().len()).find(|&site| is_untouched(site) && !given(site)).unwrap();
        let truth = exercise.solution.sites()[other].min.min(1);
        let most = exercise.position.sites()[other].max;
        let claim = |value: u8| Fact { site: other, bounds: Bounds::new(value, value * most) };

        assert!(
            mark(&mut page, claim(1 - truth)).starts_with("No:") && coach(&page).walk.is_some(),
            "{}",
            page.status()
        );
        assert!(page.click("Try again").status().starts_with("Find"));
        assert!(mark(&mut page, claim(truth)).contains("does not show it"));
        assert!(mark(&mut page, exercise.steps.last().unwrap().sets[0]).starts_with("Right."), "{}", page.status());
        assert!(page.click("Next position").text().contains("0 of 1") && coach(&page).exercise != exercise);
        let first = coach(&page).exercise.steps[0].sets[0];
        assert!(mark(&mut page, first).starts_with("Right.") && page.text().contains("1 of 2"), "{}", page.text());
        assert!(!page.click("Next position").click("Show me").status().starts_with("Find"));
    }
}

#[test]
fn an_exercise_can_be_answered_from_the_keyboard() {
    let mut page = Page::open("nurikabe/3/1/1g1");
    page.click("Course").click("Practise “Island of one”");
    assert!((0..40).any(|_| page.keys("ArrowRight Enter").status().starts_with("Right.")));
    assert!(page.app.context.announcement().starts_with('R'));
}
