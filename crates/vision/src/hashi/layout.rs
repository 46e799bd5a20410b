//! Putting islands in rows and columns, with no help from a grid.
//!
//! The rows meet in one vanishing point and the columns in another. Each is found by trying them all for the one that
//! lines up most islands. Only the order of the lines matters to the puzzle; their spacing decides its empty ones.

use std::f32::consts::PI;

use crate::Point;
use crate::grid::Node;
use crate::numbers::{mean, median, ratio, share, sort_falling, sort_rising};
use crate::point::Frame;

const ANGLES: usize = 240;
/// How much wider the board may be at one end than in the middle, in steps either way.
const TAPERS: i32 = 8;
const TAPER_STEP: f32 = 0.035;
/// In diameters: islands so far apart across a line still support it, and a wider gap starts a new line.
const ALIGNED: f32 = 0.2;
const NEW_LINE: f32 = 0.33;
/// In diameters.
const LEAST_PITCH: f32 = 0.62;

/// The lines through one vanishing point.
#[derive(Clone, Copy, Default)]
struct Pencil {
    /// At right angles to the line through the origin.
    normal: Point,
    /// A line's offset is divided by 1 plus this times the place.
    taper: Point,
    support: f32,
}

impl Pencil {
    fn offset(&self, at: Point) -> f32 {
        self.normal.dot(at) / (1.0 + self.taper.dot(at))
    }
}

/// A row or a column.
struct Line {
    offset: f32,
    islands: Vec<usize>,
}

pub struct Layout {
    /// Where each island is.
    pub nodes: Vec<Node>,
    /// Gaps that may part different things, the likeliest first: an axis, and the first line after the gap.
    pub seams: Vec<(usize, i32)>,
}

/// The likeliest layout, and then another if the diagonals line up nearly as well.
pub fn layouts(islands: &[Frame]) -> Vec<Layout> {
    // In these coordinates, an average island is a circle of diameter 1.
    let average = |part: fn(&Frame) -> Point| Point::mean(islands.iter().map(part));
    let usual = Frame { centre: average(|it| it.centre), across: average(|it| it.across), down: average(|it| it.down) };
    let points: Vec<_> = islands.iter().map(|island| usual.locate(island.centre)).collect();
    let pencils = pencils(&points);

    // Columns are the lines that are nearer to upright.
    let mut pairs = Vec::new();
    for across in ANGLES / 4..=3 * ANGLES / 4 {
        let downs = (across + ANGLES * 2 / 5..=across + ANGLES * 3 / 5).map(|angle| pencils[angle]);
        let down = downs.max_by(|a, b| a.support.total_cmp(&b.support)).unwrap_or_default();
        // Most pictures are nearly square to the board.
        let square = 1.0 + 0.2 * pencils[across].normal.x.powi(16);
        pairs.push((square * (pencils[across].support + down.support), [pencils[across], down]));
    }
    sort_falling(&mut pairs, |pair| pair.0);
    let (most, best) = pairs[0];
    let is_other =
        |pair: &&(f32, [Pencil; 2])| best.iter().all(|pencil| pencil.normal.dot(pair.1[0].normal).abs() < 0.9);
    let other = pairs.iter().find(is_other).filter(|pair| pair.0 > 0.6 * most).map(|pair| pair.1);
    [best].into_iter().chain(other).map(|pair| arrange(islands, &points, pair)).collect()
}

/// The best pencil for each direction of the normal, from straight up, clockwise, for more than half a turn.
fn pencils(points: &[Point]) -> Vec<Pencil> {
    let reach = points.iter().map(|point| point.length()).fold(4.0, f32::max);
    // A large board has islands to spare.
    let mut points = points.to_vec();
    sort_rising(&mut points, |point| point.length());
    let points: Vec<_> = points.iter().copied().step_by(points.len() / 100 + 1).collect();
    let mut offsets = Vec::new();
    let mut supported = |angle: f32, taper: f32| {
        let normal = Point::towards(angle);
        let pencil = Pencil { normal, taper: normal.turned() * (taper / reach), support: 0.0 };
        offsets.clear();
        offsets.extend(points.iter().map(|&point| pencil.offset(point)));
        offsets.sort_unstable_by(f32::total_cmp);
        let close = |(index, &offset): (usize, &f32)| {
            offsets[index + 1..]
                .iter()
                .map(|next| 1.0 - (next - offset) / ALIGNED)
                .take_while(|&near| near > 0.0)
                .sum::<f32>()
        };
        Pencil { support: offsets.iter().enumerate().map(close).sum::<f32>() * (1.0 - 0.4 * taper.abs()), ..pencil }
    };
    let mut best: Vec<Pencil> = (0..ANGLES)
        .map(|step| {
            let angle = PI * (step as f32 / ANGLES as f32 - 0.5);
            let tapered = (-TAPERS..=TAPERS).map(|taper| supported(angle, taper as f32 * TAPER_STEP));
            tapered.max_by(|a, b| a.support.total_cmp(&b.support)).unwrap_or_default()
        })
        .collect();
    best.extend(best.clone().iter().map(|pencil| Pencil { normal: pencil.normal * -1.0, ..*pencil }));
    best
}

fn arrange(islands: &[Frame], points: &[Point], pencils: [Pencil; 2]) -> Layout {
    // The horizon passes through both vanishing points. Dividing by the distance from it spaces the lines evenly.
    let [a, b] = pencils.map(|pencil| (pencil.normal.turned(), pencil.taper.dot(pencil.normal.turned())));
    let horizon = (a.0.turned() * b.1 - b.0.turned() * a.1) * (1.0 / a.0.cross(b.0));
    let lines = pencils.map(|pencil| lines(points.iter().map(|&at| Pencil { taper: horizon, ..pencil }.offset(at))));

    let gaps = lines.each_ref().map(|lines| gaps(lines));
    let shared = pitch(&gaps.concat());
    let (mut nodes, mut seams) = (vec![[0; 2]; points.len()], Vec::new());
    for (axis, lines) in lines.iter().enumerate() {
        let narrowest = gaps[axis].iter().copied().fold(f32::MAX, f32::min);
        let pitch = shared.or_else(|| pitch(&gaps[axis])).unwrap_or(narrowest.clamp(1.0, 2.0));
        let mut number = 0;
        for pair in lines.windows(2) {
            let steps = (pair[1].offset - pair[0].offset) / pitch;
            number += (steps.round() as i32).clamp(1, 1000);
            pair[1].islands.iter().for_each(|&island| nodes[island][axis] = number);
            seams.push((2.0 * (steps - steps.round().max(1.0)).abs() + 0.7 * (steps - 1.0), (axis, number)));
        }
    }
    for (suspicion, (axis, line)) in &mut seams {
        *suspicion += unlikeness(islands, &nodes, *axis, *line);
    }
    sort_falling(&mut seams, |seam| seam.0);
    Layout { nodes, seams: seams.into_iter().filter(|seam| seam.0 > 0.6).map(|seam| seam.1).collect() }
}

/// How little the islands before a line resemble the others: in size, and in the lines that they share.
fn unlikeness(islands: &[Frame], nodes: &[Node], axis: usize, line: i32) -> f32 {
    let (before, after): (Vec<usize>, Vec<usize>) = (0..nodes.len()).partition(|&island| nodes[island][axis] < line);
    let (few, many) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let size = |side: &[usize]| median(side.iter().map(|&island| islands[island].size()));
    let is_alone = |&island: &usize| many.iter().all(|&other| nodes[other][1 - axis] != nodes[island][1 - axis]);
    5.0 * ratio(size(&few), size(&many)).ln() + share(few.iter().map(is_alone))
}

fn lines(offsets: impl Iterator<Item = f32>) -> Vec<Line> {
    let mut offsets: Vec<_> = offsets.enumerate().collect();
    sort_rising(&mut offsets, |offset| offset.1);
    let line = |members: &[(usize, f32)]| Line {
        offset: mean(members.iter().map(|member| member.1)),
        islands: members.iter().map(|member| member.0).collect(),
    };
    offsets.chunk_by(|a, b| b.1 - a.1 < NEW_LINE).map(line).collect()
}

/// The gaps between lines, but for an outer line of one island, which may be a button.
fn gaps(lines: &[Line]) -> Vec<f32> {
    let solid =
        lines.iter().enumerate().filter(|(index, line)| line.islands.len() > 1 || (1..lines.len() - 1).contains(index));
    let offsets: Vec<f32> = solid.map(|(_, line)| line.offset).collect();
    offsets.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The largest spacing of which nearly all the gaps are multiples.
fn pitch(gaps: &[f32]) -> Option<f32> {
    let narrowest = gaps.iter().copied().filter(|&gap| gap > LEAST_PITCH).reduce(f32::min)?;
    let unit = median(gaps.iter().copied().filter(|&gap| ratio(gap, narrowest) < 1.3));
    let fits = |pitch: &f32| {
        let misfits = gaps.iter().filter(|&gap| (gap / pitch - (gap / pitch).round()).abs() > 0.22).count();
        *pitch > LEAST_PITCH && misfits <= gaps.len() / 8
    };
    // Islands are seldom much smaller than their cells, so a wide spacing means that every other line is empty.
    let least_parts = (unit / 1.75).ceil().min(100.0) as usize;
    (least_parts..least_parts + 3).map(|parts| unit / parts as f32).find(fits)
}
