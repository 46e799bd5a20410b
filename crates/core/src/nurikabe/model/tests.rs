use super::*;
use crate::Kind;
use crate::solve::tests::audit;
use crate::testing::{Rng, tiny_puzzle};

#[test]
fn every_reason_holds_in_every_solution() {
    let (mut rng, mut rules) = (Rng::new(5), 0);
    for seed in 0..1500 {
        let puzzle = tiny_puzzle(Kind::Nurikabe, &mut rng);
        // A low limit sends some or all of the islands into the crowd.
        let limit = [MAX_ZONE_CELLS, MAX_ZONE_CELLS, 4, 0][seed as usize % 4];
        let start = NurikabeModel::prepare_within(limit, &puzzle, &Position::start(&puzzle), Strategy::Classic, drop);
        rules |= audit(&puzzle, start, seed);
    }
    assert_eq!(rules, (1 << 10) - 1, "a rule was never met");
}
