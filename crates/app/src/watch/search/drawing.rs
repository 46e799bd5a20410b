//! The picture of the search tree, in pixels. Its cost depends on the canvas, not on the size of the tree.

use std::ops::Range;

use shima_core::Language;
use shima_jobs::job::search::Event;
use shima_scene::{Color, Point, Rect, Scene, Style};

use super::tree::{Node, NodeKind, Tree};
use super::{Camera, SearchView, tag};

/// With more nodes in view than this, the tree is drawn as its outline.
const CROWD: usize = 2_500;
/// The width of a bar of the outline, and how many of its nodes are looked at.
const BAR: f32 = 2.0;
const SAMPLES: usize = 48;
/// With this many pixels between rows, a branch has room for a label that says what was guessed.
const LABELLED: f32 = 26.0;
/// The opacity of what is yet to come.
const FUTURE: f32 = 0.22;

pub fn paint(search: &SearchView, camera: &Camera, language: Language) -> Scene {
    let (tree, (width, height)) = (search.log.tree(), camera.size());
    let mut scene = Scene::new(Rect::new(0.0, 0.0, width, height));
    let (across, down) = camera.pitch();
    let radius = (across.min(down) * 0.2).clamp(1.6, 8.0);
    let mut pen = Pen { scene: &mut scene, camera, radius };
    let visible = tree.in_columns(camera.column(0.0)..camera.column(width).saturating_add(2));
    let grown = tree.count_at(search.moment);
    let split = grown.clamp(visible.start, visible.end);

    if visible.len() > CROWD {
        pen.outline(tree, grown);
    } else {
        pen.nodes(tree, split..visible.end, FUTURE, false);
        pen.nodes(tree, visible.start..split, 1.0, grown > visible.end);
    }

    // The guesses in force are the latest node's ancestors, down to the present level.
    let level = search.trail.guesses().len() as u32;
    let Some(latest) = grown.checked_sub(1) else { return scene };
    let just_added = tree.get(latest).is_some_and(|node| node.moment == search.moment);
    let is_in_force = |node: &Node| node.row <= level && matches!(node.kind, NodeKind::Root | NodeKind::Guess);
    let path: Vec<Node> = tree.lineage(latest).skip_while(|node| !just_added && !is_in_force(node)).collect();
    path.iter().for_each(|node| pen.edge(node, Style::stroke(Color::Accent, (pen.radius * 0.45).max(1.5))));
    path.iter().for_each(|node| pen.mark(node, Color::Accent, 1.0));
    // The guesses in force are labelled first, and then the others wherever there is room.
    let others = (visible.start..split).rev().take(CROWD).filter_map(|index| tree.get(index));
    let mut taken: Vec<Rect> = Vec::new();
    for (rank, node) in path.iter().copied().chain(others).enumerate().filter(|_| down >= LABELLED) {
        let Some(Event::Decide(claim)) = search.log.event(node.moment) else { continue };
        let (text, is_in_force) = (tag::text(&search.puzzle, claim.get(), language), rank < path.len());
        let (at, half) = (camera.point(node.column, node.row), tag::width(&text) / 2.0);
        let area = tag::area(Point::new(at.x.min(width - half).max(half), at.y - down / 2.0), &text);
        let has_room = (is_in_force || half < across) && (0.0..width).contains(&at.x) && scene.bounds().meets(area);
        if has_room && !taken.iter().any(|other| other.meets(area)) {
            tag::paint(&mut scene, area, text, is_in_force.then_some(Style::stroke(Color::Accent, 1.0)));
            taken.push(area);
        }
    }
    if let Some(node) = path.first() {
        let (centre, radius) = (camera.point(node.column, node.row), radius + 4.5);
        scene.circle(centre, radius, Style::fill(Color::Glow).alpha(0.3));
        scene.circle(centre, radius, Style::stroke(Color::Ink, 1.5));
    }
    scene
}

struct Pen<'a> {
    scene: &'a mut Scene,
    camera: &'a Camera,
    radius: f32,
}

impl Pen<'_> {
    /// `goes_on` adds the edges that run across the view to nodes beyond its right side.
    fn nodes(&mut self, tree: &Tree, indexes: Range<usize>, alpha: f32, goes_on: bool) {
        let line = Style::stroke(Color::Faint, (self.radius * 0.22).max(0.8)).alpha(alpha * 0.7);
        let nodes = || indexes.clone().filter_map(|index| tree.get(index));
        nodes().for_each(|node| self.edge(&node, line));
        tree.lineage(indexes.end).take(usize::from(goes_on)).for_each(|node| self.edge(&node, line));
        for kind in [NodeKind::Root, NodeKind::Guess, NodeKind::DeadEnd, NodeKind::Solution] {
            nodes().filter(|node| node.kind == kind).for_each(|node| self.mark(&node, Color::Faint, alpha));
        }
    }

    /// The line from a node's parent: along the parent's row if need be, and then down.
    fn edge(&mut self, node: &Node, style: Style) {
        let Some(above) = node.row.checked_sub(1) else { return };
        let (from, to) = (self.camera.point(node.parent_column, above), self.camera.point(node.column, node.row));
        if to.y < 0.0 || from.y > self.camera.size().1 {
            return;
        }
        if node.column == node.parent_column {
            return self.scene.line(from, to, style);
        }
        let bend = ((to.y - from.y).min(self.camera.pitch().0) * 0.3).min(16.0);
        let (turn, drop) = (Point::new(to.x - bend, from.y), Point::new(to.x, from.y + bend));
        [(from, turn), (turn, drop), (drop, to)].into_iter().for_each(|(from, to)| self.scene.line(from, to, style));
    }

    /// A square for the start, a dot for a guess, a cross for a dead end, and a ringed dot for a solution.
    fn mark(&mut self, node: &Node, color: Color, alpha: f32) {
        let (centre, radius) = (self.camera.point(node.column, node.row), self.radius);
        if centre.y < -radius || centre.y > self.camera.size().1 + radius {
            return;
        }
        match node.kind {
            NodeKind::Root => {
                self.scene.rounded(Rect::between(centre, centre).grow(radius), 1.0, Style::fill(Color::Ink))
            }
            NodeKind::Guess => self.scene.circle(centre, radius * 0.8, Style::fill(color).alpha(alpha)),
            NodeKind::DeadEnd => {
                let (arm, style) = (radius * 0.8, Style::stroke(Color::Error, (radius * 0.36).max(1.2)).alpha(alpha));
                self.scene.line(centre.offset(-arm, -arm), centre.offset(arm, arm), style);
                self.scene.line(centre.offset(-arm, arm), centre.offset(arm, -arm), style);
            }
            NodeKind::Solution => {
                let radius = radius.max(4.0);
                self.scene.circle(centre, radius * 1.25, Style::fill(Color::Tint(2)).alpha(alpha));
                self.scene.circle(centre, radius * 1.25, Style::stroke(Color::Ink, 1.2).alpha(alpha));
                self.scene.circle(centre, radius * 0.4, Style::fill(Color::Ink).alpha(alpha));
            }
        }
    }

    /// For each strip of the canvas, a bar over the rows that its nodes cover, tipped like a dead end.
    fn outline(&mut self, tree: &Tree, grown: usize) {
        let mut bars = Vec::new();
        for strip in 0..(self.camera.size().0 / BAR) as usize {
            let x = strip as f32 * BAR;
            let first = self.camera.column(x);
            let indexes = tree.in_columns(first..self.camera.column(x + BAR).max(first.saturating_add(1)));
            let nodes = indexes.clone().step_by(indexes.len() / SAMPLES + 1).filter_map(|index| tree.get(index));
            let (top, bottom) =
                nodes.fold((u32::MAX, 0), |(top, bottom), node| (node.row.min(top), node.row.max(bottom)));
            if top <= bottom && x + BAR >= self.camera.point(first, 0).x {
                let [top, bottom] = [top.saturating_sub(1), bottom].map(|row| self.camera.point(first, row).y);
                bars.push((Rect::new(x, top, BAR, bottom - top), if indexes.start < grown { 1.0 } else { FUTURE }));
            }
        }
        bars.iter().for_each(|&(bar, alpha)| self.scene.rect(bar, Style::fill(Color::Faint).alpha(0.45 * alpha)));
        for (bar, alpha) in bars {
            self.scene.rect(Rect::new(bar.x, bar.y + bar.height, BAR, 2.0), Style::fill(Color::Error).alpha(alpha));
        }
    }
}
