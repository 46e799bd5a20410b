//! Nurikabe for the engine. Deduction at the root comes first, and only what it leaves gets variables.

mod arguments;
mod barriers;
mod contacts;
mod crowd;
mod extents;
mod grid;
mod guide;
mod hindsight;
mod islands;
mod journal;
mod local;
mod perimeter;
mod root;
mod sea;
mod shore;
mod sketch;
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod unaided;
mod variables;
mod walk;
mod zones;

use shima_engine::{Engine, Lit, Past, Propagation, Propagator, Source, Trail};

use self::contacts::Contacts;
use self::crowd::Crowd;
use self::grid::{Grid, Mark};
use self::guide::Guide;
use self::islands::Islands;
use self::journal::Diary;
use self::perimeter::Perimeter;
use self::root::{NOBODY, Root};
use self::sea::Sea;
use self::shore::Shore;
use self::variables::Variables;
use self::walk::WalkStart;
use self::zones::{MAX_ZONE_CELLS, Zones};
use crate::solve::model::{self, Branch, Model, Prepared, Start};
use crate::solve::{Candidate, Claim, Options, Reason, Switches};
use crate::{Bounds, Fact, Position, Puzzle};

/// The rules with lazy reasons.
mod rule {
    pub const POOL: u8 = 0;
    pub const COVER: u8 = 1;
    pub const OVERSIZED: u8 = 2;
    pub const TOO_FAR: u8 = 3;
    pub const CRAMPED: u8 = 4;
    pub const ONLY_WAY: u8 = 5;
    pub const RING: u8 = 6;
    pub const BASIN: u8 = 7;
    pub const CROWD_GROWN: u8 = 8;
    pub const CROWD_SHUT_IN: u8 = 9;
    pub const BOXED_IN: u8 = 10;
    pub const WALLS_TOO_LONG: u8 = 11;
    pub const SEA_SPENT: u8 = 12;
    pub const CIRCLE: u8 = 13;
    pub const SHORE: u8 = 14;
}

/// The least that an island must lack for its shore to be followed.
const LARGE_ISLAND: u32 = 12;
/// With more cells than this, a flood after each guess of sea is too slow.
const VAST_ZONE: usize = 900;

pub(crate) struct NurikabeModel {
    switches: Switches,
    variables: Variables,
    islands: Islands,
    sea: Sea,
    contacts: Contacts,
    shore: Option<Shore>,
    crowd: Option<Crowd>,
    perimeter: Option<Perimeter>,
    guide: Guide,
    /// Whether to guess land first: the sea is scarce, or a `?` can take whatever is left of a large board.
    prefers_land: bool,
    /// The cells to look at before the search: land with no island yet, and cells that none reaches.
    loose: Vec<usize>,
}

/// What the tests choose, to reach on tiny boards what only large ones need.
#[derive(Clone, Copy)]
struct Limits {
    max_zone_cells: usize,
    always_count: bool,
}

impl NurikabeModel {
    fn prepare_with(
        limits: Limits,
        puzzle: &Puzzle,
        position: &Position,
        options: Options,
        is_traced: bool,
    ) -> Prepared<Self> {
        let (mut zones, follows_sea) =
            (Zones::new(Grid::new(puzzle), limits.max_zone_cells), options.switches.connectivity);
        let (outcome, root, diary) = if is_traced {
            let mut root = Root::new(puzzle, follows_sea, Diary::default());
            let outcome = root.deduce(puzzle, position, &mut zones);
            let (root, diary) = root.into_parts();
            (outcome, root, Some(diary))
        } else {
            let mut root = Root::new(puzzle, follows_sea, ());
            (root.deduce(puzzle, position, &mut zones), root, None)
        };
        let is_solved = outcome.is_ok() && root.is_finished(puzzle);
        let prelude = diary.map(|diary| hindsight::prelude(puzzle, &root, diary, is_solved));
        let deduced = root.cells.marked.len() - root.given;
        let start = if is_solved {
            let value = |spot: usize| u8::from(root.cells.marks[spot] == Mark::Sea);
            Start::Solved(Position::from_values(root.grid.rows().flatten().map(value)))
        } else if outcome.is_ok() {
            Start::Search(Self::engine(root, &zones, limits.always_count, options))
        } else {
            Start::Impossible
        };
        Prepared { start, deduced, prelude }
    }

    fn engine(root: Root, zones: &Zones, always_count: bool, options: Options) -> Box<Engine<Self>> {
        let (grid, switches) = (root.grid, options.switches);
        let variables = Variables::new(&root, zones);
        let is_loose = |&spot: &usize| match root.cells.marks[spot] {
            Mark::Land => root.island_at[spot] == NOBODY,
            mark => mark == Mark::Unknown && variables.owners(spot).is_empty(),
        };
        let (mut vars, mut clauses) = (variables.all.len() - 1, Vec::new());
        let counts_sea =
            switches.connectivity && zones.crowd.is_empty() && (always_count || Perimeter::is_worthwhile(&root));
        let mut wild = variables.territories.iter().filter(|own| own.clue.is_some() && own.need.is_none());
        let is_vast = wild.next().is_some_and(|own| own.vars.len() > VAST_ZONE) && wild.next().is_none();
        let least_need = if always_count { 0 } else { LARGE_ISLAND };
        let model = Self {
            perimeter: counts_sea.then(|| Perimeter::new(&root, &variables, &mut vars, &mut clauses)),
            prefers_land: counts_sea || is_vast,
            loose: (0..grid.len()).filter(is_loose).collect(),
            islands: Islands::new(&variables),
            shore: switches.connectivity.then(|| Shore::new(&root, &variables, least_need)).flatten(),
            crowd: Crowd::new(&root, &zones.crowd),
            guide: Guide::new(WalkStart::new(&root)),
            contacts: Contacts::new(&root, &variables),
            sea: Sea::new(root.barriers),
            variables,
            switches,
        };
        let mut engine = model::engine(vars, model, options);
        clauses.iter().for_each(|clause| engine.add_clause(clause));
        engine
    }
}

impl Model for NurikabeModel {
    fn prepare(puzzle: &Puzzle, position: &Position, options: Options, is_traced: bool) -> Prepared<Self> {
        let limits = Limits { max_zone_cells: MAX_ZONE_CELLS, always_count: false };
        Self::prepare_with(limits, puzzle, position, options, is_traced)
    }

    fn claim(&self, lit: Lit) -> Option<Claim> {
        let (variables, grid) = (&self.variables, self.variables.grid);
        if lit.var() == 0 {
            return None;
        }
        let Some(variable) = variables.all.get(lit.var()) else { return self.extent_claim(lit) };
        let site = grid.site(variable.spot as usize);
        if lit.var() < variables.first_owner {
            return Some(Claim::Site(Fact { site, bounds: Bounds::exactly(lit.is_positive().into()) }));
        }
        let clue = variables.territories[variable.zone as usize].clue;
        Some(clue.map_or(Claim::Aside, |clue| Claim::Owner {
            cell: site,
            clue: grid.site(clue),
            owns: lit.is_positive(),
        }))
    }

    fn argue(&self, lit: Lit, source: Source, premises: &[Lit], trail: &Trail, reason: &mut Reason) {
        self.name_argument(lit, source, premises, trail, reason);
    }

    fn solution(&self, trail: &Trail) -> Position {
        let spots = self.variables.grid.rows().flatten();
        Position::from_values(spots.map(|spot| trail.is_true(self.variables.sea[spot]).into()))
    }

    /// Each island that can grow, with the number of cells that it could take next.
    fn candidates(&self, trail: &Trail) -> impl Iterator<Item = Branch> {
        let variables = &self.variables;
        variables.territories.iter().filter_map(|territory| {
            let touches = |var: &usize| variables.all[*var].beside.iter().any(|&near| trail.is_true(near));
            let mut exits = territory.vars.clone().filter(|&var| trail.is_open(Lit::positive(var))).filter(touches);
            let guess = !variables.sea[variables.all[exits.next()?].spot as usize];
            let cell = variables.grid.site(territory.clue?);
            Some(Branch { candidate: Candidate { cell, options: 1 + exits.count() }, guess })
        })
    }
}

impl Propagator for NurikabeModel {
    #[inline]
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Propagation {
        let variables = &self.variables;
        let Some(variable) = variables.all.get(lit.var()) else {
            if let Some(island) = self.perimeter.as_ref().and_then(|perimeter| perimeter.island_on_edge(lit)) {
                self.contacts.add_coastal(island, lit);
            }
            return Ok(());
        };
        let spot = variable.spot as usize;
        if lit.var() < variables.first_owner {
            self.sea.assigned(spot, lit.is_positive());
            if lit.is_positive() { variables.became_sea(spot, trail) } else { variables.became_land(spot, trail) }
        } else {
            self.islands.assigned(variables, lit, trail);
            if let Some(shore) = &mut self.shore {
                shore.assigned(variable.zone);
            }
            if !lit.is_positive() {
                return variables.became_unowned(!lit, trail);
            }
            self.contacts.add_owned(variable.zone, lit, variable.spot);
            variables.became_owned(lit, trail)
        }
    }

    fn settle(&mut self, trail: &mut Trail) -> Propagation {
        let (variables, known) = (&self.variables, trail.lits().len());
        for spot in self.loose.drain(..) {
            match variables.marks[spot] {
                Mark::Land => variables.became_land(spot, trail)?,
                _ => variables.cover(spot, trail)?,
            }
        }
        if self.switches.connectivity {
            if trail.lits().len() == known {
                self.contacts.settle(variables, trail)?;
            }
            if trail.lits().len() == known {
                self.sea.settle(variables, trail)?;
            }
        } else if trail.is_complete() && trail.lits().len() == known {
            sea::drain_other_basins(variables, trail)?;
        }
        if let Some(shore) = self.shore.as_mut().filter(|_| trail.lits().len() == known) {
            shore.settle(trail)?;
        }
        if let Some(perimeter) = self.perimeter.as_mut().filter(|_| trail.lits().len() == known) {
            perimeter.settle(variables, trail)?;
        }
        if trail.lits().len() == known {
            self.islands.settle(variables, trail)?;
        }
        match &mut self.crowd {
            Some(crowd) if trail.lits().len() == known => crowd.settle(variables, trail),
            _ => Ok(()),
        }
    }

    fn undo(&mut self, length: usize, undone: &[Lit]) {
        for lit in undone.iter().rev() {
            let Some(variable) = self.variables.all.get(lit.var()) else { continue };
            match (lit.var() < self.variables.first_owner, lit.is_positive()) {
                (true, false) => self.sea.remove_land(variable.spot as usize),
                (false, true) => self.islands.release(variable.zone),
                _ => {}
            }
        }
        self.sea.undo(length);
        self.contacts.undo(length);
        self.islands.forget_changes();
    }

    fn explain(&mut self, lit: Lit, rule: u8, datum: u32, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
        let (variables, datum) = (&self.variables, datum as usize);
        match rule {
            rule::POOL => variables.explain_pool(lit, datum, past, because),
            rule::COVER => variables.explain_cover(lit, datum, because),
            rule::OVERSIZED => {
                let vars = variables.territories[datum].vars.clone();
                because.extend(vars.clone().map(Lit::positive).filter(|&owns| past.is_true(owns)));
                vars.len()
            }
            rule::TOO_FAR => self.islands.explain_too_far(variables, lit.var(), 0, past.rewound(datum), because),
            rule::CRAMPED => self.islands.explain_cramped(variables, lit, datum, past, because),
            rule::ONLY_WAY => {
                because.push(Lit::positive(datum));
                self.islands.explain_too_far(variables, datum, lit.var(), past, because)
            }
            rule::RING => self.sea.explain_ring(variables, datum, past, because),
            rule::CIRCLE => self.contacts.explain(datum, because),
            rule::SHORE => self.shore.as_ref().map_or(0, |shore| shore.explain(lit, datum, past, because)),
            rule::BASIN => sea::explain_basin(variables, datum, past, because),
            rule::CROWD_GROWN | rule::CROWD_SHUT_IN => {
                self.crowd.as_mut().map_or(0, |crowd| crowd.explain(variables, rule, datum, past, because))
            }
            _ => {
                self.perimeter.as_mut().map_or(0, |perimeter| perimeter.explain(variables, rule, datum, past, because))
            }
        }
    }

    fn most_constrained(&mut self, trail: &mut Trail) -> Option<Lit> {
        model::next_guess(self, self.switches, self.variables.all.len() + trail.lits().len(), trail)
    }

    fn restarted(&mut self, trail: &Trail) {
        self.guide.restarted(trail);
    }

    fn explore(&mut self, trail: &mut Trail) -> bool {
        self.guide.explore(&self.variables, trail)
    }

    fn urgent(&mut self, trail: &Trail) -> Option<Lit> {
        self.guide.next_step(trail).or_else(|| self.perimeter.as_ref()?.open_extent(trail))
    }

    fn first_phase(&self, var: usize) -> bool {
        var < self.variables.first_owner && !self.prefers_land
    }
}
