//! The log, the tree and the camera, on real searches and on long made-up ones.

use shima_core::solve::{Argument, Claim, Reason};
use shima_core::{Bounds, Fact, check};
use shima_jobs::job::search::{self, Why};
use shima_jobs::{Job, Output, transcript};
use shima_scene::Point;

use super::tree::NodeKind;
use super::*;

fn watched(link: &str, strategy: Strategy) -> SearchView {
    let puzzle: Puzzle = link.parse().unwrap();
    let from = Position::start(&puzzle);
    let mut shown = SearchView::new(&puzzle, from.clone(), strategy);
    for (_, output) in transcript(Job::Search(search::Search { puzzle, from, strategy, switches: Default::default() }))
    {
        let Output::Search(events) = output else { panic!("not events") };
        shown.append(&events);
    }
    shown
}

/// A search that wanders up and down to twelve levels, with a list on each dead end. The same `count` is a prefix.
fn wandering(count: usize) -> (SearchView, Events) {
    let puzzle: Puzzle = "nurikabe/10/10/.zzzzy".parse().unwrap();
    let (mut batch, mut level, mut state) = (Events::default(), 0, 1u32);
    while batch.events.len() < count {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let draw = state >> 8;
        let claim = Claim::Site(Fact { site: 1 + draw as usize % 99, bounds: Bounds::exactly((draw >> 9 & 1) as u8) });
        let (why, claim) = (|claims| Why::new(&Reason::new(Argument::Pool, None, vec![claim; claims])), claim.into());
        match draw >> 12 & 7 {
            _ if level == 0 => batch.events.push(Event::Decide(claim)),
            0 | 1 if level < 12 => batch.events.push(Event::Decide(claim)),
            2 => {
                batch.lists.push(batch.events.len() as u32 + 1);
                level = (draw >> 16) % level;
                batch.events.extend([Event::Conflict(why(1)), Event::Backjump(level)]);
            }
            _ => batch.events.push(Event::Propagate(claim, why(0))),
        }
        level += u32::from(matches!(batch.events.last(), Some(Event::Decide(_))));
    }
    let mut search = SearchView::new(&puzzle, Position::start(&puzzle), Strategy::Learning);
    search.append(&batch);
    (search, batch)
}

fn camera_on(search: &SearchView) -> Camera {
    let mut camera = Camera::default();
    camera.resize(Point::new(400.0, 600.0));
    camera.glide(search, 1.0);
    camera
}

#[test]
fn each_solution_in_the_tree_is_a_solution_on_the_board() {
    for link in ["hashi/7/7/3g4g4g2n1h3g44g2k2h3n23g3g2h", "hashi/3/3/3g3i3g3", "nurikabe/5/5/4m3p5k"] {
        for strategy in [Strategy::Learning, Strategy::Classic] {
            let mut search = watched(link, strategy);
            let nodes: Vec<_> = (0..).map_while(|index| search.log.tree().get(index)).collect();
            let mut solutions = 0;
            for node in nodes {
                search.seek(node.moment);
                let is_leaf = matches!(node.kind, NodeKind::DeadEnd | NodeKind::Solution);
                assert_eq!(node.row as usize, search.trail.guesses().len() + usize::from(is_leaf));
                if node.kind == NodeKind::Solution {
                    assert!(check::is_solution(&search.puzzle, &search.trail.position), "{link}");
                    solutions += 1;
                }
            }
            let expected = [Verdict::None, Verdict::Unique, Verdict::Multiple][solutions];
            assert_eq!(search.verdict, Some(expected), "{link}");
        }
    }
}

#[test]
fn a_jump_gives_the_board_that_playing_there_gives() {
    let (mut search, batch) = wandering(50_000);
    let mut played = vec![Trail::new(Position::start(&search.puzzle))];
    for &event in &batch.events {
        let mut next = played[played.len() - 1].clone();
        next.apply(event);
        played.push(next);
    }
    for moment in (0..200).map(|jump| jump * 7_919 % 50_000).chain(16_380..16_390).chain((32_765..32_772).rev()) {
        search.seek(moment);
        assert_eq!(search.trail, played[moment as usize]);
        assert_eq!(search.trail.facts(), played[0].position);
        if let Some(Event::Conflict(_)) = search.present().event() {
            assert_eq!(search.log.list(moment), [moment as u32]);
        }
    }
}

#[test]
fn a_full_log_waits_for_the_viewer_and_then_drops_its_oldest_events() {
    let (mut search, _) = wandering(100_000);
    search.memory = 2 << 20;
    assert!(!search.make_room());
    assert_eq!(search.log.first(), 0);

    search.seek(90_000);
    let before = search.trail.clone();
    assert!(search.make_room());
    let first = search.log.first();
    assert!(first > 0 && search.log.tree().get(0).unwrap().moment > first);
    search.seek(0);
    assert_eq!((search.moment, search.neighbour(false)), (first, None));
    assert!(search.sentence(Language::English).starts_with("The earliest moment that is still kept"));
    search.seek(90_000);
    assert_eq!(search.trail, before);
}

#[test]
fn no_two_nodes_share_a_place_and_a_click_finds_each() {
    let (mut search, _) = wandering(600);
    let nodes: Vec<_> = (0..).map_while(|index| search.log.tree().get(index)).collect();
    assert!(nodes.windows(2).all(|pair| (pair[0].column, pair[0].row) < (pair[1].column, pair[1].row)));
    for node in nodes {
        search.seek(node.moment);
        let camera = camera_on(&search);
        let point = camera.point(node.column, node.row);
        assert!((0.0..400.0).contains(&point.x) && (0.0..600.0).contains(&point.y), "the camera follows");
        assert_eq!(camera.pick(&search, point.offset(2.0, -2.0)), Some(node.moment));
    }
}

#[test]
fn a_large_tree_takes_few_shapes_at_any_zoom() {
    let (mut search, _) = wandering(200_000);
    search.seek(150_000);
    let mut camera = camera_on(&search);
    for _ in 0..20 {
        let shapes = drawing::paint(&search, &camera, Language::English).shapes().len();
        assert!((20..8_000).contains(&shapes), "{shapes}");
        camera.magnify(&search, 0.6);
    }
    assert!(camera.column(0.0) == 0 && !camera.is_following());
}

/// Searches with dead ends, clauses and owners, for both games and both strategies.
fn eventful() -> impl Iterator<Item = SearchView> {
    let links = [
        "nurikabe/8/8/i1k4n3h2g5n1r5j2q3g",
        "nurikabe/8/8/8k1r4x3g1g2g3u6i",
        "hashi/9/9/j2g3g1q1g4g5g2o2g5g3g2g3s2g4g1o1g2g1g2h",
    ];
    links.into_iter().flat_map(|link| race::STRATEGIES.map(|strategy| watched(link, strategy)))
}

#[test]
fn ink_is_true_and_every_reason_can_be_followed() {
    for mut search in eventful() {
        let solution = search.log.solution().unwrap().position.clone();
        for number in search.moments() {
            search.seek(number);
            let (moment, ink) = (search.present(), search.board().ink);
            assert!(ink.sites().iter().zip(solution.sites()).all(|(ink, right)| ink.allows(right.min)), "{number}");
            let Some((_, why)) = moment.cause() else { continue };
            for index in moment.claims().map(|claim| search.trail.find(claim).expect("a claim is in force")) {
                let (Some(Event::Decide(made)) | Some(Event::Propagate(made, _))) =
                    search.log.event(search.trail.moment(index))
                else {
                    panic!("no event made it");
                };
                assert_eq!(made, search.trail.claim(index));
            }
            assert_eq!(moment.clause().is_some(), why.argument == Argument::Learnt);
            assert!(!search.scene(Language::English, true, &|board| board.scene()).shapes().is_empty());
        }
    }
}

#[test]
fn the_cut_of_each_graph_is_its_clause_and_parts_the_guesses_from_the_dead_end() {
    let mut cuts = 0;
    for mut search in eventful() {
        for number in search.log.clauses_before(u64::MAX).map(|(_, number)| number).collect::<Vec<_>>() {
            search.seek(number);
            let Some(graph) = graph::Graph::of(search.present(), 24) else { continue };
            let in_cut = graph.nodes.iter().filter(|node| node.part.is_some()).count();
            assert_eq!(in_cut, search.present().claims().len());
            for node in graph.nodes.iter().filter(|node| node.is_below) {
                let causes = graph
                    .nodes
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| (node.causes | node.far_causes) >> index & 1 == 1);
                assert!(causes.into_iter().all(|(_, cause)| cause.is_below || cause.part.is_some()), "{number}");
            }
            let canvas = shima_scene::Rect::new(0.0, 0.0, 340.0, 300.0);
            let picture =
                graph::Layout::of(search.present(), Point::new(340.0, 300.0), Language::English).unwrap().paint(number);
            assert!(picture.shapes().iter().all(|shape| shima_board::extent(shape).meets(canvas)));
            cuts += 1;
        }
    }
    assert!(cuts > 15, "{cuts}");
}

#[test]
fn a_dead_end_paints_no_cell_red_for_a_claim_about_its_owner() {
    let mut search = watched("nurikabe/8/8/i1k4n3h2g5n1r5j2q3g", Strategy::Learning);
    search.seek(83);
    assert!(matches!(search.present().event(), Some(Event::Conflict(_))));
    assert!(search.present().claims().all(|claim| matches!(claim.get(), Claim::Owner { .. })));
    let scene = search.scene(Language::English, true, &|board| board.scene());
    let red: Vec<_> = scene.shapes().iter().filter(|shape| shape.style.color == shima_scene::Color::Error).collect();
    assert!(!red.is_empty() && red.iter().all(|shape| matches!(shape.figure, shima_scene::Figure::Circle(..))));
    search.seek(204);
    assert!(search.sentence(Language::English).starts_with("To look for another solution, rule this one out"));
}
