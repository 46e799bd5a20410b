//! Finding circles, or the ellipses that a tilt makes of them.
//!
//! Every edge votes for the two places that are one radius away along its gradient, and says from which direction. A
//! place with votes from nearly all directions is then traced, ray by ray.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::Point;
use crate::edges::Edges;
use crate::numbers::{LeastSquares, median};
use crate::point::Frame;

/// In pixels. Larger rings are found at a coarser scale.
const RADII: [f32; 5] = [7.0, 8.8, 11.1, 14.0, 17.6];
const SECTORS: u32 = 24;
const LEAST_SECTORS: u32 = 17;
/// No more places are traced for one radius.
const MOST_PLACES: usize = 3000;
const RAYS: usize = 32;
/// Bridges and ticks may hide the rest.
const LEAST_RAYS: usize = 22;
/// The samples on a ray, from 0.66 to 1.34 radii.
const STEPS: usize = 13;

static DIRECTIONS: LazyLock<[Point; RAYS]> =
    LazyLock::new(|| std::array::from_fn(|ray| Point::towards((ray as f32 + 0.5) * TAU / RAYS as f32)));

struct Voter {
    at: Point,
    normal: Point,
    sector: u32,
}

/// The square around each ring. A ring may be found several times, by either edge of its outline.
pub fn rings(edges: &Edges) -> Vec<Frame> {
    let voters = voters(edges);
    let places = |radius| centres(edges, &voters, radius).into_iter().map(move |centre| (centre, radius));
    RADII.into_iter().flat_map(places).flat_map(|(centre, radius)| trace(edges, centre, radius)).flatten().collect()
}

/// The pixels on the crest of an edge.
fn voters(edges: &Edges) -> Vec<Voter> {
    let (width, strengths) = (edges.width, &edges.strengths);
    let mut voters = Vec::new();
    for index in (width + 1..strengths.len() - width - 1).filter(|&index| strengths[index] > edges.noise + 2) {
        let gradient = edges.gradient(index);
        let step = if gradient.x.abs() > gradient.y.abs() { 1 } else { width };
        if strengths[index] >= strengths[index - step] && strengths[index] > strengths[index + step] {
            let at = Point::new((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            let sector = ((gradient.y.atan2(gradient.x) / TAU + 1.0) * SECTORS as f32 + 0.5) as u32 % SECTORS;
            voters.push(Voter { at, normal: gradient * (1.0 / gradient.length()), sector });
        }
    }
    voters
}

fn centres(edges: &Edges, voters: &[Voter], radius: f32) -> Vec<Point> {
    let bin = 0.24 * radius;
    let (width, height) = ((edges.width as f32 / bin) as usize + 2, (edges.height as f32 / bin) as usize + 2);
    let mut votes = vec![0u32; width * height];
    for voter in voters {
        for (reach, sector) in [(radius, voter.sector), (-radius, (voter.sector + SECTORS / 2) % SECTORS)] {
            let at = (voter.at + voter.normal * reach) * (1.0 / bin);
            if at.x >= 0.0 && at.y >= 0.0 && (at.x as usize) < width && (at.y as usize) < height {
                votes[at.y as usize * width + at.x as usize] |= 1 << sector;
            }
        }
    }
    // A place is the corner between four bins.
    let fours = votes.windows(2).zip(votes[width..].windows(2));
    let counts: Vec<u8> = fours.map(|(a, b)| (a[0] | a[1] | b[0] | b[1]).count_ones() as u8).collect();
    let is_peak = |&index: &usize| {
        let beats = |step: &usize| counts[index] > counts[index - step] && counts[index] >= counts[index + step];
        u32::from(counts[index]) >= LEAST_SECTORS && [1, width - 1, width, width + 1].iter().all(beats)
    };
    let mut peaks: Vec<usize> = (width + 1..counts.len().saturating_sub(width + 1)).filter(is_peak).collect();
    peaks.sort_by_key(|&index| std::cmp::Reverse(counts[index]));
    let corner = |index: usize| Point::new((index % width + 1) as f32, (index / width + 1) as f32) * bin;
    peaks.into_iter().take(MOST_PLACES).map(corner).collect()
}

/// The ellipses around a place on which the picture gets lighter, and darker, going outwards.
fn trace(edges: &Edges, centre: Point, radius: f32) -> [Option<Frame>; 2] {
    let reach = |step: f32| radius * (0.66 + 0.68 * step / (STEPS - 1) as f32);
    let mut crests = [Vec::with_capacity(RAYS), Vec::with_capacity(RAYS)];
    for (ray, &direction) in DIRECTIONS.iter().enumerate() {
        let mut slopes = [0.0; STEPS];
        for (step, slope) in slopes.iter_mut().enumerate() {
            let gradient = edges.gradient_at(centre + direction * reach(step as f32));
            let (outwards, sideways) = (gradient.dot(direction), gradient.cross(direction));
            *slope = if sideways.abs() < 0.7 * outwards.abs() { outwards } else { 0.0 };
        }
        for (crests, sign) in crests.iter_mut().zip([1.0, -1.0]) {
            crests.extend(crest(&slopes, sign, edges.noise.into()).map(|step| (direction, reach(step))));
        }
        if crests.iter().all(|found| found.len() + (RAYS - 1 - ray) < LEAST_RAYS) {
            return [None; 2];
        }
    }
    crests.map(|crests| ellipse(centre, &crests))
}

/// Where the slope of this sign is steepest, between the steps.
fn crest(slopes: &[f32; STEPS], sign: f32, mut least: f32) -> Option<f32> {
    let mut best = None;
    for step in 1..STEPS - 1 {
        let (before, here, after) = (sign * slopes[step - 1], sign * slopes[step], sign * slopes[step + 1]);
        if here > least.max(before) && here >= after {
            (least, best) = (here, Some(step as f32 + 0.5 * (after - before) / (2.0 * here - before - after)));
        }
    }
    best
}

/// Fits distance as a function of direction. Its first harmonic moves the centre, and its second is the squash.
fn ellipse(centre: Point, crests: &[(Point, f32)]) -> Option<Frame> {
    let terms = |Point { x, y }: Point| [1.0, x, y, x * x - y * y, 2.0 * x * y];
    let error = |fit: &[f32; 5], &(way, reach): &(Point, f32)| {
        (reach - terms(way).iter().zip(fit).map(|(term, weight)| term * weight).sum::<f32>()).abs()
    };
    let mut fit = [median(crests.iter().map(|crest| crest.1)), 0.0, 0.0, 0.0, 0.0];
    let mut on_it = 0;
    for tolerance in [0.3, 0.14, 0.08, 0.055] {
        let near: Vec<_> = crests.iter().filter(|crest| error(&fit, crest) < (tolerance * fit[0]).max(0.6)).collect();
        on_it = near.len();
        if on_it < LEAST_RAYS - 2 {
            return None;
        }
        let mut squares = LeastSquares::new([1e-6; 5]);
        near.iter().for_each(|&&(way, reach)| squares.add(terms(way), reach, 1.0));
        fit = squares.solve();
    }
    let [radius, x, y, stretch, shear] = fit;
    let (across, down) = (Point::new(radius + stretch, shear) * 2.0, Point::new(shear, radius - stretch) * 2.0);
    (on_it >= LEAST_RAYS && stretch.hypot(shear) < 0.2 * radius).then_some(Frame {
        centre: centre + Point::new(x, y),
        across,
        down,
    })
}
