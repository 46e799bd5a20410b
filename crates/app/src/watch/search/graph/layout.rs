//! An implication graph in rows, in pixels: every edge points down, and the cut is one line across.

use shima_core::Language;
use shima_scene::{Color, Point, Rect, Scene, Style};

use super::{Graph, Node};
use crate::watch::search::moment::{Moment, letter};
use crate::watch::search::trail::Standing;
use crate::watch::search::{tag, words};

/// The pixels between rows: the least that leaves room for an arrow, and the most.
const SNUG: f32 = 38.0;
const ROOMY: f32 = 84.0;
const GAP: f32 = 10.0;
/// The height of the note at the foot.
const NOTE: f32 = 22.0;

pub struct Layout {
    graph: Graph,
    /// Each node's label, and where it is.
    labels: Vec<(String, Rect)>,
    /// The height of the cut, if there is one.
    cut: Option<f32>,
    /// The area that is laid out. It is larger than the canvas if the graph has to be shrunk to fit.
    size: Point,
    scale: f32,
    language: Language,
}

fn has(bits: u64, node: usize) -> bool {
    bits >> node & 1 == 1
}

fn label(moment: Moment<'_>, graph: &Graph, node: &Node, language: Language) -> String {
    let text = match (node.claim, graph.broken) {
        (Some(claim), _) => tag::text(moment.puzzle(), claim, language),
        (None, broken) => format!("✕ {}", broken.map_or("", |broken| broken.rule().title().text(language))),
    };
    let text = if let Standing::Guess(depth) = node.standing { format!("?{depth}  {text}") } else { text };
    node.part.into_iter().fold(text, |text, part| format!("{} · {text}", letter(part)))
}

/// The nodes of each row, from the bottom up. A node is as low as its edges and its side of the cut allow.
fn rows(graph: &Graph, widths: &[f32], room: f32) -> Vec<Vec<usize>> {
    let (mut rows, mut heights) = (Vec::<Vec<usize>>::new(), vec![None; widths.len()]);
    for is_below in [true, false] {
        let floor = rows.len();
        for index in (0..widths.len()).rev().filter(|&index| graph.nodes[index].is_below == is_below) {
            let forced = graph.nodes.iter().zip(&heights).filter(|(node, _)| has(node.causes | node.far_causes, index));
            let lowest = forced.filter_map(|(_, height)| Some((*height)? + 1)).fold(floor, usize::max);
            let fits = |row: &Vec<usize>| row.iter().map(|&own| widths[own] + GAP).sum::<f32>() + widths[index] <= room;
            let height = (lowest..).find(|&height| rows.get(height).is_none_or(fits)).unwrap_or(lowest);
            rows.resize(rows.len().max(height + 1), Vec::new());
            rows[height].push(index);
            heights[index] = Some(height);
        }
    }
    rows
}

impl Layout {
    /// The largest graph of a moment that fits a canvas.
    pub fn of(moment: Moment<'_>, canvas: Point, language: Language) -> Option<Self> {
        let mut room = 24;
        loop {
            let graph = Graph::of(moment, room)?;
            let texts: Vec<String> = graph.nodes.iter().map(|node| label(moment, &graph, node, language)).collect();
            let widths: Vec<f32> = texts.iter().map(|text| tag::width(text)).collect();
            let rows = rows(&graph, &widths, canvas.x - 4.0 * GAP);
            let scale = ((canvas.y - NOTE) / ((rows.len() as f32 + 0.5) * SNUG)).clamp(0.05, 1.0);
            if scale == 1.0 || room <= 3 {
                let size = Point::new(canvas.x / scale, canvas.y / scale);
                let labels = texts.into_iter().map(|text| (text, Rect::default())).collect();
                return Some(Self { graph, labels, cut: None, size, scale, language }.arranged(rows));
            }
            room = room * 2 / 3;
        }
    }

    /// Puts each node above the middle of those that it forces, as far as its row allows.
    fn arranged(mut self, rows: Vec<Vec<usize>>) -> Self {
        let (nodes, Point { x: width, y: height }) = (&self.graph.nodes, self.size);
        let has_cut = nodes.iter().any(|node| node.part.is_some());
        let steps = rows.len() as f32 + if has_cut { 0.5 } else { 0.0 };
        let pitch = ((height - NOTE) / steps).min(ROOMY);
        let mut y = (height - NOTE + (steps - 1.0) * pitch) / 2.0;
        for (number, mut row) in rows.into_iter().enumerate() {
            if has_cut && self.cut.is_none() && row.iter().any(|&index| !nodes[index].is_below) {
                (self.cut, y) = (Some(y + pitch / 4.0), y - pitch / 2.0);
            }
            let pull = |index: usize| {
                let forced =
                    nodes.iter().zip(&self.labels).filter(|(node, _)| has(node.causes | node.far_causes, index));
                let (sum, count) =
                    forced.fold((0.0, 0.0), |(sum, count), (_, label)| (sum + label.1.centre().x, count + 1.0));
                sum / f32::max(count, 1.0)
            };
            row.sort_by_cached_key(|&index| pull(index) as u32);
            let gap = (width - row.iter().map(|&index| tag::width(&self.labels[index].0)).sum::<f32>())
                / (row.len() as f32 + 1.0);
            // Rows sway a little, so that an edge that passes one does not run through its nodes.
            let mut x =
                gap + if number == 0 { 0.0 } else { (gap * 0.35).min(48.0) * if number % 2 == 0 { 1.0 } else { -1.0 } };
            for index in row {
                let (text, area) = &mut self.labels[index];
                *area = tag::area(Point::new(x + tag::width(text) / 2.0, y), text);
                x += area.width + gap;
            }
            y -= pitch;
        }
        self
    }

    /// The moment of the node at a point of the canvas.
    pub fn pick(&self, point: Point) -> Option<u64> {
        let point = Point::new(point.x / self.scale, point.y / self.scale);
        let index = self.labels.iter().position(|(_, area)| area.grow(GAP / 2.0).contains(point))?;
        Some(self.graph.nodes[index].moment)
    }

    /// The node of the `shown` moment stands out, with its edges.
    pub fn paint(&self, shown: u64) -> Scene {
        let (mut scene, Point { x: width, y: height }) = (Scene::default(), self.size);
        if let Some(y) = self.cut {
            scene.rect(Rect::new(0.0, y, width, height - y), Style::fill(Color::Error).alpha(0.05));
            scene.line(Point::new(0.0, y), Point::new(width, y), Style::stroke(Color::Accent, 2.0).dashed(7.0));
        }
        let nodes = || self.graph.nodes.iter().zip(&self.labels);
        for (node, (_, area)) in nodes() {
            let style =
                if node.moment == shown { Style::stroke(Color::Accent, 1.8) } else { Style::stroke(Color::Faint, 1.1) };
            for (index, (_, from)) in self.labels.iter().enumerate().filter(|(_, (_, from))| from.y < area.y) {
                if has(node.causes | node.far_causes, index) {
                    self.arrow(
                        &mut scene,
                        *from,
                        *area,
                        if has(node.causes, index) { style } else { style.dashed(3.0) },
                    );
                }
            }
        }
        for (node, (text, area)) in nodes() {
            if node.moment == shown {
                scene.rounded(area.grow(4.0), 9.0, Style::fill(Color::Glow).alpha(0.55));
            }
            let outline = match node.standing {
                _ if node.claim.is_none() => Style::stroke(Color::Error, 2.0),
                _ if node.part.is_some() => Style::stroke(Color::Accent, 2.5),
                Standing::Guess(_) => Style::stroke(Color::Ink, 1.8),
                _ => Style::stroke(Color::Faint, 1.0),
            };
            tag::paint(&mut scene, *area, text.clone(), Some(outline));
        }
        if let Some(y) = self.cut {
            let text = words::CUT.text(self.language);
            tag::paint(&mut scene, tag::area(Point::new(4.0 + tag::width(text) / 2.0, y), text), text.into(), None);
        }
        if self.graph.omitted > 0 {
            let note = words::Omitted { count: self.graph.omitted }.text(self.language);
            scene.text(Point::new(width / 2.0, height - NOTE / 2.0), 11.5, note, Color::Faint);
        }
        let mut fitted = Scene::new(Rect::new(0.0, 0.0, width * self.scale, height * self.scale));
        fitted.place(&scene, self.scale, Point::default());
        fitted
    }

    /// An edge from the foot of one label to the top of another. It bends once if it must, to keep clear of the others.
    fn arrow(&self, scene: &mut Scene, from: Rect, to: Rect, style: Style) {
        let lean = |area: Rect, to: Point| {
            area.centre().x + ((to.x - area.centre().x) / 3.0).clamp(-area.width / 3.0, area.width / 3.0)
        };
        let between =
            || self.labels.iter().map(|label| label.1.grow(3.0)).filter(|area| area.y > from.y && area.y < to.y - 4.0);
        let hits = |one: Point, other: Point| {
            let crosses = |area: &Rect| (0..=24).any(|step| area.contains(one.towards(other, step as f32 / 24.0)));
            between().filter(crosses).count()
        };
        let ways = [0.0, 25.0, -25.0, 50.0, -50.0, 80.0, -80.0, 120.0, -120.0].map(|aside| {
            let bend = from.centre().towards(to.centre(), 0.5).offset(aside, 0.0);
            [Point::new(lean(from, bend), from.y + from.height), bend, Point::new(lean(to, bend), to.y - 2.0)]
        });
        let within = ways.into_iter().filter(|way| (0.0..self.size.x).contains(&way[1].x));
        let [start, bend, end] =
            within.min_by_key(|way| hits(way[0], way[1]) + hits(way[1], way[2])).unwrap_or(ways[0]);
        scene.line(start, bend, style);
        scene.line(bend, end, style);
        let back = end.towards(bend, 7.0 / end.distance(bend).max(1.0));
        let (right, down) = ((end.y - back.y) * 0.45, (back.x - end.x) * 0.45);
        for side in [1.0, -1.0] {
            scene.line(end, back.offset(side * right, side * down), style.dashed(0.0));
        }
    }
}
