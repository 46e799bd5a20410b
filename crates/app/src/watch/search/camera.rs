//! Which part of the search tree shows, and how large.

use shima_scene::Point;

use super::SearchView;
use super::tree::Node;
use crate::watch::film::Film;

/// The pixels between columns: the most when zoomed in, and the range while following the search.
const CLOSEST: f64 = 160.0;
const ROOMY: f64 = 120.0;
const SNUG: f64 = 16.0;
/// The pixels kept clear around the tree.
const MARGIN: f64 = 26.0;
/// How far from a node a click still counts, in pixels.
const REACH: f32 = 22.0;

/// Columns run into the millions, so this works in `f64` and gives the drawing only pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The column and row at the top left, inside the margin.
    left: f64,
    top: f64,
    /// The pixels between columns, and between rows.
    across: f64,
    down: f64,
    width: f64,
    height: f64,
    following: bool,
}

/// The part of the tree that exists at the moment shown.
struct Extent {
    first: f64,
    latest: Node,
    rows: f64,
    /// The columns after the first, counting those that are yet to come.
    all_columns: f64,
}

impl Extent {
    fn of(search: &SearchView) -> Option<Self> {
        let tree = search.log.tree();
        let latest = tree.get(tree.count_at(search.moment).saturating_sub(1))?;
        let last_node = tree.get(tree.count_at(u64::MAX).checked_sub(1)?)?;
        let (first, last) = (tree.get(0)?.column, last_node.column);
        Some(Self { first: first.into(), latest, rows: rows(latest, last_node), all_columns: (last - first).into() })
    }

    fn columns(&self) -> f64 {
        f64::from(self.latest.column) - self.first
    }
}

/// The depth to make room for: all of it if that is little more than has been reached, so that rows seldom move.
fn rows(latest: Node, last: Node) -> f64 {
    last.deepest.min(2 * latest.deepest + 8).into()
}

impl Default for Camera {
    fn default() -> Self {
        Self { left: 0.0, top: 0.0, across: ROOMY, down: ROOMY, width: 0.0, height: 0.0, following: true }
    }
}

impl Camera {
    /// A view of all of a tree.
    pub fn whole(search: &SearchView, size: Point) -> Self {
        let mut camera = Self::default();
        camera.resize(size);
        camera.zoom(search, Point::default(), 0.0);
        camera
    }

    pub fn is_following(&self) -> bool {
        self.following
    }

    pub fn size(&self) -> (f32, f32) {
        (self.width as f32, self.height as f32)
    }

    /// The pixels between columns, and between rows.
    pub fn pitch(&self) -> (f32, f32) {
        (self.across as f32, self.down as f32)
    }

    /// Takes the canvas's size, and returns whether it has changed.
    pub fn resize(&mut self, size: Point) -> bool {
        let old = self.size();
        (self.width, self.height) = (size.x.into(), size.y.into());
        old != self.size()
    }

    /// Where a column and row are on the canvas. Far-off places are pulled in to just outside it.
    pub fn point(&self, column: u32, row: u32) -> Point {
        let x = MARGIN + (f64::from(column) - self.left) * self.across;
        let y = MARGIN + (f64::from(row) - self.top) * self.down;
        Point::new(x.clamp(-4.0 * CLOSEST, self.width + 4.0 * CLOSEST) as f32, y as f32)
    }

    /// The last column at or before a place on the canvas.
    pub fn column(&self, x: f32) -> u32 {
        (self.left + (f64::from(x) - MARGIN) / self.across) as u32
    }

    pub fn follow(&mut self) {
        self.following = true;
    }

    /// While following, moves a share of the way to a view of the latest node. Returns whether it has further to go.
    pub fn glide(&mut self, search: &SearchView, share: f64) -> bool {
        let Some(extent) = Extent::of(search).filter(|_| self.following) else { return false };
        let (width, _) = self.room();
        let mut goal = *self;
        // A tree that will fit whole keeps its scale as it grows.
        let columns = if extent.all_columns * SNUG <= width { extent.all_columns } else { extent.columns() + 2.0 };
        goal.set_pitch((width / columns.max(1.0)).clamp(SNUG, ROOMY), &extent);
        (goal.left, goal.top) = (extent.latest.column.into(), f64::from(extent.latest.row) - goal.spans().1 / 2.0);
        goal.confine(&extent);
        if search.is_at_end() {
            goal = Self::whole(search, Point::new(self.width as f32, self.height as f32));
        }

        let gap = ((goal.left - self.left) * self.across).abs().max(((goal.top - self.top) * self.down).abs());
        let zoom = (goal.across / self.across - 1.0).abs().max((goal.down / self.down - 1.0).abs());
        // A goal more than a canvas away would be out of sight for the whole glide.
        let arrived = share >= 1.0 || gap > self.width || (gap < 0.5 && zoom < 0.002);
        let towards = |from: f64, to: f64| if arrived { to } else { from + (to - from) * share };
        (self.left, self.top) = (towards(self.left, goal.left), towards(self.top, goal.top));
        (self.across, self.down) = (towards(self.across, goal.across), towards(self.down, goal.down));
        !arrived
    }

    /// Drags the tree by some pixels.
    pub fn pan(&mut self, search: &SearchView, right: f32, down: f32) {
        let Some(extent) = Extent::of(search) else { return };
        self.following = false;
        self.left -= f64::from(right) / self.across;
        self.top -= f64::from(down) / self.down;
        self.confine(&extent);
    }

    /// Zooms about a point, at most out to the whole tree.
    pub fn zoom(&mut self, search: &SearchView, about: Point, factor: f32) {
        let Some(extent) = Extent::of(search) else { return };
        self.following = false;
        let (x, y) = (f64::from(about.x) - MARGIN, f64::from(about.y) - MARGIN);
        let (column, row) = (self.left + x / self.across, self.top + y / self.down);
        let (width, height) = self.room();
        let depth = Some(height / extent.rows.max(1.0)).filter(|&pitch| pitch < SNUG);
        let whole = (width / extent.all_columns.max(1.0)).min(depth.unwrap_or(ROOMY));
        self.set_pitch((self.across * f64::from(factor)).clamp(whole, CLOSEST), &extent);
        (self.left, self.top) = (column - x / self.across, row - y / self.down);
        self.confine(&extent);
    }

    /// Zooms about the latest node, or about the nearest point of the canvas to it.
    pub fn magnify(&mut self, search: &SearchView, factor: f32) {
        let Some(Extent { latest, .. }) = Extent::of(search) else { return };
        let (point, (width, height)) = (self.point(latest.column, latest.row), self.size());
        self.zoom(search, Point::new(point.x.clamp(0.0, width), point.y.clamp(0.0, height)), factor);
    }

    /// The moment of the node nearest to a point, if one is close. Nodes that are yet to come count too.
    pub fn pick(&self, search: &SearchView, point: Point) -> Option<u64> {
        let tree = search.log.tree();
        let reach = REACH.min(self.across as f32 * 2_000.0);
        let near = tree.in_columns(self.column(point.x - reach)..self.column(point.x + reach).saturating_add(1));
        let distance = |node: &Node| self.point(node.column, node.row).distance(point);
        let nodes = near.filter_map(|index| tree.get(index)).filter(|node| distance(node) <= REACH);
        nodes.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|node| node.moment)
    }

    /// The canvas inside its margin.
    fn room(&self) -> (f64, f64) {
        ((self.width - 2.0 * MARGIN).max(1.0), (self.height - 2.0 * MARGIN).max(1.0))
    }

    /// How many columns and rows fit.
    fn spans(&self) -> (f64, f64) {
        (self.room().0 / self.across, self.room().1 / self.down)
    }

    /// Rows close up until the whole depth fits, and no further. Zooming in beyond the usual spreads them again.
    fn set_pitch(&mut self, across: f64, extent: &Extent) {
        let fitting = (self.room().1 / extent.rows.max(1.0)).min(ROOMY);
        let closeness = ((across - ROOMY) / (CLOSEST - ROOMY)).clamp(0.0, 1.0);
        let least = fitting.max(across.min(SNUG));
        (self.across, self.down) = (across, least + (ROOMY.max(least) - least) * closeness);
    }

    fn confine(&mut self, extent: &Extent) {
        let (columns, rows) = self.spans();
        let hidden = extent.all_columns - columns;
        // While following, a little room on the right shows what is to come.
        let furthest = if self.following { hidden.min(extent.columns() - 0.8 * columns) } else { hidden };
        let offset = if hidden < 0.0 { hidden / 2.0 } else { (self.left - extent.first).clamp(0.0, furthest.max(0.0)) };
        self.left = extent.first + offset;
        self.top = self.top.clamp(0.0, (extent.rows - rows).max(0.0));
    }
}
