//! Compare: both strategies on the same puzzle, side by side, event for event.

use std::ops::RangeInclusive;

use shima_core::formats::Sketch;
use shima_core::solve::Strategy;
use shima_core::{Cell, Language, Position, Puzzle};
use shima_scene::{Board, Color, Point, Rect, Scene, Style};

use super::{Camera, MEMORY, SearchView, drawing, narration, onward, panel, words};
use crate::context::Context;
use crate::reasoning::Finish;
use crate::ui::el;
use crate::watch::film::Film;
use crate::watch::words::{count, sentences};
use crate::watch::{Node, Watch};

pub const STRATEGIES: [Strategy; 2] = [Strategy::Classic, Strategy::Learning];

/// The pixels that a lane's name and tree are drawn in, before they are scaled to the width of its board.
const LANE: Point = Point::new(420.0, 250.0);
const TITLE: f32 = 44.0;
/// The space between the lanes, as a share of a board's width.
const GUTTER: f32 = 0.05;

/// A search for each of [`STRATEGIES`]. One that has ended stays at its verdict.
pub struct Race {
    pub lanes: [SearchView; 2],
    moment: u64,
}

impl Race {
    pub fn new(puzzle: &Puzzle, from: &Position) -> Self {
        Self {
            lanes: STRATEGIES
                .map(|own| SearchView { memory: MEMORY / 2, ..SearchView::new(puzzle, from.clone(), own) }),
            moment: 0,
        }
    }

    /// The area of its picture, in cells.
    pub fn bounds(&self) -> Rect {
        let board = Board::bounds(&self.lanes[0].puzzle);
        Rect::new(board.x, board.y, (2.0 + GUTTER) * board.width, board.height + board.width * LANE.y / LANE.x)
    }

    fn stops(&self, forward: bool) -> impl Iterator<Item = u64> + '_ {
        let is_stop = |lane: &SearchView, moment| lane.moments().contains(&moment) && lane.is_stop(moment);
        onward(self.moments(), self.moment, forward)
            .filter(move |&moment| self.lanes.iter().any(|lane| is_stop(lane, moment)))
    }

    /// The lanes that are at the present moment, and have not stopped before it.
    fn running(&mut self) -> impl Iterator<Item = &mut SearchView> {
        self.lanes.iter_mut().filter(|lane| lane.moment == self.moment)
    }

    pub fn view(&self, watch: &Watch, context: &Context) -> Node {
        let row = |name, cells: [String; 2]| {
            el("tr")
                .child(el("th").attr("scope", "row").text(context.say(name)))
                .children(cells.map(|text| el("td").text(text)))
        };
        let figures = panel::figures(&self.lanes[1]).enumerate().map(|(index, (name, _))| {
            let figure =
                |lane| panel::figures(lane).nth(index).map_or("–".into(), |own| count(own.1, context.language()));
            row(name, self.lanes.each_ref().map(figure))
        });
        let events = self.lanes.each_ref().map(|lane| count(lane.trail.counts.events, context.language()));
        let states = self
            .lanes
            .each_ref()
            .map(|lane| context.fill(if lane.is_at_end() { words::FINISHED } else { words::RUNNING }));
        let names = STRATEGIES.map(|own| el("th").attr("scope", "col").text(context.say(panel::name(own))));
        let table = el("table.comparison")
            .child(el("thead").child(el("tr").child(el("td")).children(names)))
            .child(el("tbody").children(figures).child(row(&words::EVENTS, events)).child(row(&words::RESULT, states)));
        el("div").child(table).child(panel::foot(watch, context))
    }
}

impl Film for Race {
    fn moment(&self) -> u64 {
        self.moment
    }

    /// It goes no further than a lane that is still arriving.
    fn moments(&self) -> RangeInclusive<u64> {
        let [one, other] = self.lanes.each_ref().map(SearchView::moments);
        let arriving = self.lanes.iter().filter(|lane| !lane.is_complete()).map(SearchView::length).min();
        let last = arriving.unwrap_or(*one.end().max(other.end()));
        last.min(*one.start().max(other.start()))..=last
    }

    fn length(&self) -> u64 {
        self.moments().end() - u64::from(self.is_complete())
    }

    fn is_complete(&self) -> bool {
        self.lanes.iter().all(SearchView::is_complete)
    }

    fn seek(&mut self, moment: u64) {
        let moments = self.moments();
        self.moment = moment.clamp(*moments.start(), *moments.end());
        self.lanes.iter_mut().for_each(|lane| lane.seek(self.moment));
    }

    fn neighbour(&self, forward: bool) -> Option<u64> {
        self.stops(forward).next()
    }

    fn landmark(&self, forward: bool) -> Option<u64> {
        let landmarks = self.lanes.iter().filter_map(|lane| lane.landmark(forward));
        if forward { landmarks.min() } else { landmarks.max() }
    }

    fn replay(&mut self) {
        self.running().for_each(SearchView::replay);
    }

    fn animate(&mut self, time: f32) -> Option<f32> {
        let left: Vec<Option<f32>> = self.running().map(|lane| lane.animate(time)).collect();
        left.into_iter().try_fold(time, |least, left| Some(least.min(left?)))
    }

    fn skip(&mut self, steps: u32) {
        if steps > 0 {
            let stop = self.stops(true).nth(steps as usize - 1);
            self.seek(stop.unwrap_or(u64::MAX));
        }
    }

    fn make_room(&mut self) -> bool {
        self.lanes.iter_mut().all(SearchView::make_room)
    }

    fn board(&self) -> Sketch {
        self.lanes[1].board()
    }

    fn sentence(&self, language: Language) -> String {
        let [one, other] = self.lanes.each_ref().map(|lane| {
            let event = narration::brief(lane.present(), language);
            words::Lane { strategy: panel::name(lane.strategy), event }.text(language)
        });
        if self.moment == 0 { words::RACE_STARTING.text(language).into() } else { sentences(&one, &other, language) }
    }

    fn spot(&self) -> Option<Cell> {
        None
    }

    fn scene(&self, language: Language, still: bool, finish: Finish<'_>) -> Scene {
        let (mut scene, board) = (Scene::new(self.bounds()), Board::bounds(&self.lanes[0].puzzle));
        for (lane, left) in self.lanes.iter().zip([0.0, (1.0 + GUTTER) * board.width]) {
            let column = Rect::new(board.x + left, board.y, board.width, self.bounds().height);
            scene.rounded(column, 0.12, Style::fill(Color::Paper));
            scene.place(&lane.scene(language, still, finish), 1.0, Point::new(left, 0.0));
            let mut foot = Scene::default();
            foot.text(
                Point::new(LANE.x / 2.0, TITLE / 2.0),
                24.0,
                panel::name(lane.strategy).text(language),
                Color::Ink,
            );
            let camera = Camera::whole(lane, Point::new(LANE.x, LANE.y - TITLE));
            foot.place(&drawing::paint(lane, &camera, language), 1.0, Point::new(0.0, TITLE));
            scene.place(&foot, board.width / LANE.x, Point::new(column.x, board.y + board.height));
        }
        scene
    }
}
