//! Finding cells: regions without edges whose outline is nearly a parallelogram. What is written in them is a hole.

use crate::Point;
use crate::edges::Edges;
use crate::numbers::ratio;
use crate::point::Frame;

/// In pixels. Larger tiles are found at a coarser scale.
const SIDES: std::ops::RangeInclusive<u32> = 7..=72;

/// Pixels of one region in one row.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same region, or this one.
    parent: u32,
}

/// A tile may be found several times.
pub fn tiles(edges: &Edges) -> Vec<Frame> {
    // A low threshold sees faint lines, and a high one overlooks pencil.
    let thresholds = [1.0, 2.6, 7.0].map(|factor| (f32::from(edges.noise) * factor) as u8);
    thresholds.into_iter().flat_map(|threshold| tiles_below(edges, threshold)).collect()
}

fn tiles_below(edges: &Edges, threshold: u8) -> Vec<Frame> {
    let mut runs = runs(edges, threshold);
    // For each region's first run: its columns, its last row and its area.
    let mut bounds = vec![(u32::MAX, 0, 0, 0); runs.len()];
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent as usize].parent;
        let Run { row, start, end, parent } = runs[index];
        let (left, right, _, area) = bounds[parent as usize];
        bounds[parent as usize] = (left.min(start), right.max(end), row, area + end - start);
    }
    let may_be_tile = |run: &&Run| {
        let (left, right, bottom, area) = bounds[run.parent as usize];
        let (width, height) = (right - left, bottom + 1 - runs[run.parent as usize].row);
        SIDES.contains(&width) && SIDES.contains(&height) && 4 * area > width * height
    };
    let mut kept: Vec<Run> = runs.iter().filter(may_be_tile).copied().collect();
    kept.sort_by_key(|run| run.parent);
    kept.chunk_by(|a, b| a.parent == b.parent).filter_map(tile).collect()
}

fn runs(edges: &Edges, threshold: u8) -> Vec<Run> {
    fn root(runs: &mut [Run], mut index: usize) -> usize {
        while runs[index].parent as usize != index {
            runs[index].parent = runs[runs[index].parent as usize].parent;
            index = runs[index].parent as usize;
        }
        index
    }
    let (mut runs, mut above) = (Vec::<Run>::new(), 0);
    // The outermost pixels have no gradient, and would join the cells along the picture's border.
    for (row, strengths) in (0..).zip(edges.strengths.chunks(edges.width)).take(edges.height - 1).skip(1) {
        let (first, mut end) = (runs.len(), 1);
        for part in strengths[1..edges.width - 1].chunk_by(|&a, &b| (a > threshold) == (b > threshold)) {
            let (start, index) = (end, runs.len());
            end += part.len() as u32;
            if part[0] > threshold {
                continue;
            }
            runs.push(Run { row, start, end, parent: index as u32 });
            while above < first && runs[above].end <= start {
                above += 1;
            }
            for touching in above..first {
                if runs[touching].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, touching), root(&mut runs, index));
                runs[a.max(b)].parent = a.min(b) as u32;
            }
        }
        above = first;
    }
    runs
}

fn tile(runs: &[Run]) -> Option<Frame> {
    let hull = hull(runs);
    let farthest = |by: &dyn Fn(Point) -> f32| hull.iter().copied().max_by(|&a, &b| by(a).total_cmp(&by(b)));
    let middle = Point::mean(hull.iter().copied());
    let a = farthest(&|point| (point - middle).length())?;
    let c = farthest(&|point| (point - a).length())?;
    let (b, d) = (farthest(&|point| (point - a).cross(c - a))?, farthest(&|point| (c - a).cross(point - a))?);
    let frame = Frame { centre: Point::mean([a, b, c, d]), across: (b - a + c - d) * 0.5, down: (d - a + c - b) * 0.5 };

    let hull_area =
        hull.iter().zip(hull.iter().cycle().skip(1)).map(|(&p, &q)| (p - a).cross(q - a)).sum::<f32>().abs() / 2.0;
    let area = runs.iter().map(|run| run.end - run.start).sum::<u32>() as f32;
    let (width, height) = (frame.across.length(), frame.down.length());
    let is_tile = frame.size().powi(2) > 0.77 * hull_area
        && area > 0.4 * hull_area
        && (a + c - b - d).length() < 0.25 * frame.size()
        && ratio(width, height) < 1.6
        && frame.across.dot(frame.down).abs() < 0.45 * width * height;
    // The edge itself took a pixel from each side.
    let frame = frame.scaled(1.0 + 2.0 / frame.size());
    (0..4).map(|quarters| frame.turned(quarters)).max_by(|a, b| a.across.x.total_cmp(&b.across.x)).filter(|_| is_tile)
}

/// The convex hull, by Andrew's chains down the right and up the left.
fn hull(runs: &[Run]) -> Vec<Point> {
    let rows = || runs.chunk_by(|a, b| a.row == b.row);
    let ends = |x: u32, row: u32| [row, row + 1].map(|y| Point::new(x as f32, y as f32));
    let right = rows().flat_map(|row| ends(row[row.len() - 1].end, row[0].row));
    let left = rows().flat_map(|row| ends(row[0].start, row[0].row)).rev();
    let mut hull: Vec<Point> = Vec::new();
    for point in right.chain(left) {
        while hull.last_chunk().is_some_and(|&[before, last]| (last - before).cross(point - last) <= 0.0) {
            hull.pop();
        }
        hull.push(point);
    }
    hull
}
