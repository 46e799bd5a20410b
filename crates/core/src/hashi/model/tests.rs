use super::*;
use crate::Kind;
use crate::solve::tests::audit;
use crate::testing::{Rng, tiny_puzzle};

#[test]
fn every_reason_holds_in_every_solution() {
    let (mut rng, mut rules) = (Rng::new(4), 0);
    for seed in 0..1000 {
        let puzzle = tiny_puzzle(Kind::Hashi, &mut rng);
        rules |= audit(&puzzle, HashiModel::prepare(&puzzle, &Position::start(&puzzle), Strategy::Classic, drop), seed);
    }
    assert_eq!(rules, 0b111, "a rule was never met");
}
