//! A set of bridges that obeys the rules on a fixed layout, and small changes to it. The clues follow from it.

use crate::check::components;
use crate::generate::Random;
use crate::{Clue, Kind, Puzzle};

/// In a hundred: the new bridges that are double, and the spare links that start with a bridge and so make a loop.
const DOUBLES: usize = 27;
const LOOPS: usize = 22;

/// In a hundred islands: the most 1s, and the fewest and most bridges.
const MOST_ONES: usize = 23;
const BRIDGES: [usize; 2] = [128, 156];

/// This many equal clues in a line look mechanical.
const DULL_RUN: usize = 4;

#[derive(Clone)]
pub struct Answer {
    layout: Puzzle,
    counts: Vec<u8>,
}

impl Answer {
    /// Adds doubles and loops to a tree that joins the islands.
    pub fn new(layout: Puzzle, tree: Vec<u8>, random: &mut Random) -> Self {
        let mut answer = Self { layout, counts: tree };
        for link in 0..answer.counts.len() {
            if answer.counts[link] > 0 || (answer.is_free(link) && random.percent(LOOPS)) {
                answer.counts[link] = draw_count(random);
            }
        }
        answer
    }

    pub fn links(&self) -> usize {
        self.counts.len()
    }

    /// The puzzle that this answers.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let islands = self.layout.graph().islands().iter().enumerate();
        let clues = islands.map(|(index, island)| (island.cell(), Clue::Number(self.clue(index).into())));
        Puzzle::new(Kind::Hashi, self.layout.width(), self.layout.height(), clues).ok()
    }

    /// This link, or another at one of its ends.
    pub fn link_near(&self, link: usize, random: &mut Random) -> usize {
        let graph = self.layout.graph();
        let mut links = graph.islands()[graph.links()[link].ends()[random.below(2)]].links();
        links.nth(random.below(links.len())).unwrap_or(link)
    }

    /// This answer with another count on one link. Bridges in its way go, and others are added to keep the islands
    /// joined, if they can be.
    pub fn changed(&self, link: usize, random: &mut Random) -> Option<Self> {
        let graph = self.layout.graph();
        let mut next = self.clone();
        next.counts[link] = match self.counts[link] {
            0 => draw_count(random),
            1 => 2 * u8::from(random.percent(DOUBLES)),
            _ => u8::from(random.percent(100 - DOUBLES)),
        };
        graph.crossings(link).for_each(|crossed| next.counts[crossed] = 0);
        if next.counts.iter().zip(&self.counts).any(|(&now, &before)| now == 0 && before > 0) {
            next.rejoin(link, random)?;
        }
        Some(next)
    }

    /// Adds bridges, on any link but one, until the islands are one group.
    fn rejoin(&mut self, barred: usize, random: &mut Random) -> Option<()> {
        let layout = self.layout.clone();
        let (islands, links) = (layout.graph().islands(), layout.graph().links());
        loop {
            let built = |island: usize| islands[island].links().filter(|&link| self.counts[link] > 0);
            let groups = components(islands.len(), |_| true, |at| built(at).map(move |link| links[link].other(at)));
            let Some(smallest) = groups.iter().min_by_key(|group| group.len()).filter(|_| groups.len() > 1) else {
                return Some(());
            };
            let mut inside = vec![false; islands.len()];
            smallest.iter().for_each(|&island| inside[island] = true);
            let leads_out = |link: usize| links[link].ends().iter().any(|&end| !inside[end]);
            let exits = smallest.iter().flat_map(|&island| islands[island].links());
            let exits: Vec<usize> =
                exits.filter(|&link| link != barred && leads_out(link) && self.is_free(link)).collect();
            self.counts[*exits.get(random.below(exits.len()))?] = draw_count(random);
        }
    }

    /// How far the clues are from the look of a published puzzle. Adds the links of any dull run to `places`.
    pub fn blemishes(&self, places: &mut Vec<usize>) -> usize {
        let graph = self.layout.graph();
        let count = graph.islands().len();
        let clues: Vec<u8> = (0..count).map(|island| self.clue(island)).collect();
        // The length of the run of equal clues that ends at each island, across and down. Links come in this order.
        let mut runs = vec![[1; 2]; count];
        let mut dull = 0;
        for (index, link) in graph.links().iter().enumerate() {
            let [from, to] = link.ends();
            let axis = usize::from(graph.islands()[from].cell().row != graph.islands()[to].cell().row);
            if clues[from] == clues[to] {
                runs[to][axis] = runs[from][axis] + 1;
                if runs[to][axis] >= DULL_RUN {
                    places.push(index);
                    dull += 1;
                }
            }
        }
        let ones = clues.iter().filter(|&&clue| clue == 1).count();
        let bridges: usize = self.counts.iter().map(|&count| usize::from(count)).sum();
        let [fewest, most] = BRIDGES.map(|share| count * share / 100);
        dull + ones.saturating_sub(count * MOST_ONES / 100) + bridges.abs_diff(bridges.clamp(fewest, most))
    }

    fn clue(&self, island: usize) -> u8 {
        self.layout.graph().islands()[island].links().map(|link| self.counts[link]).sum()
    }

    /// Whether no bridge crosses a link.
    fn is_free(&self, link: usize) -> bool {
        self.layout.graph().crossings(link).all(|crossed| self.counts[crossed] == 0)
    }
}

fn draw_count(random: &mut Random) -> u8 {
    1 + u8::from(random.percent(DOUBLES))
}
