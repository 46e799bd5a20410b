//! Each of Hashi's rules: where it is tried, what change wakes it, and the function that tries it.

use self::Anchors::*;
use self::Wake::*;
use super::{Rules, connection, counting};
use crate::explain::Rule::{self, *};
use crate::explain::reasoner::Finding;

/// What a rule's anchors are.
#[derive(Clone, Copy)]
pub enum Anchors {
    Links,
    Islands,
    /// Just 0, for the whole board.
    Board,
    /// At first the number of links, for the whole board; then links.
    BoardThenLinks,
    /// None: other rules run into this contradiction as they go.
    Nowhere,
}

/// Which anchors a change to a link wakes.
#[derive(Clone, Copy)]
pub enum Wake {
    /// None: no mark can make the rule start to apply.
    Never,
    /// The link, if it has a bridge.
    Bridge,
    /// The link, if it can have no bridge.
    Closing,
    /// Its two ends.
    Ends,
    /// Each end whose need passes a test.
    Need(fn(i32) -> bool),
    /// Its ends, and the neighbours whose room they limit.
    Room,
    /// Its ends, their neighbours, and the leaders of their groups.
    RoomOrExits,
    /// Each end whose group has one exit.
    OneExit,
    /// The links that might finish an end's group.
    NearlyFinished,
    /// Its ends, their neighbours, and the islands that might finish an end's group if that needs no more than this.
    /// A placement adds up to 8 bridges, and each meets a need at both its ends.
    Placements { most_need: i32 },
}

type Look = fn(&mut Rules, usize, &mut Finding) -> bool;

pub(super) static TABLE: &[(Rule, Anchors, Wake, Look)] = &[
    (Crossing, Links, Bridge, |own, at, out| counting::crossing(&own.board, at, out)),
    (Overfull, Islands, Need(|need| need < 0), |own, at, out| counting::overfull(&own.board, at, out)),
    (Starved, Islands, Room, |own, at, out| counting::starved(&own.board, at, out)),
    (IslandFull, Islands, Need(|need| need == 0), |own, at, out| counting::island_full(&own.board, at, out)),
    (NoCrossing, Links, Bridge, |own, at, out| counting::no_crossing(&own.board, at, out)),
    (OnlyNeighbour, Islands, Room, |own, at, out| counting::only_neighbour(&own.board, at, out)),
    (JustEnough, Islands, Room, |own, at, out| counting::just_enough(&own.board, at, out)),
    (OneEach, Islands, Room, |own, at, out| counting::one_each(&own.board, at, out)),
    (Leftover, Islands, Room, |own, at, out| counting::leftover(&own.board, at, out)),
    (SmallNeighbour, Islands, Need(|need| need == 1), |own, at, out| counting::small_neighbour(&own.board, at, out)),
    (CutOff, BoardThenLinks, Closing, Rules::cut_off),
    (LonelyOnes, Links, Never, |own, at, out| connection::lonely_ones(&own.board, at, out)),
    (LonelyTwos, Links, Never, |own, at, out| connection::lonely_twos(&own.board, at, out)),
    (ClosedGroup, Links, NearlyFinished, |own, at, out| connection::closed_group(&own.board, at, out)),
    (OnlyExit, Islands, OneExit, Rules::only_exit),
    (Bottleneck, Links, Closing, Rules::bottleneck),
    (OddTotal, Board, Never, |own, _, out| own.odd_total(out)),
    (TooFew, Board, Never, |own, _, out| own.too_few(out)),
    (Unbalanced, Board, Never, |own, _, out| own.unbalanced(out)),
    (NoPlacement, Nowhere, Never, |_, _, _| false),
    (IslandPlacements, Islands, Placements { most_need: 16 }, Rules::island_placements),
    (BlockingBridge, Islands, RoomOrExits, Rules::blocking_bridge),
    (PairPlacements, Islands, Placements { most_need: 32 }, Rules::pair_placements),
    (Parity, Islands, Ends, Rules::parity),
];
