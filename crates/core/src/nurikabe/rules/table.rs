//! Each of Nurikabe's rules: where it is tried after a change, and the function that tries it.

use self::Anchors::*;
use self::Local::*;
use super::{Rules, local, room, sea};
use crate::explain::Rule::{self, *};
use crate::explain::reasoner::Finding;

/// Where a rule is tried. An anchor is a cell, except with `Islands`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchors {
    /// Close to each changed cell.
    Near(Local),
    /// At the clues, and only at the start.
    Clues,
    /// At the islands that must grow and could get to a change.
    Islands,
    /// At every stray that has an exit.
    Strays,
    /// At the unknown cells that no island reaches.
    Unreached,
    /// At the top left of each block that is at risk of becoming a pool.
    Blocks,
    /// At those blocks and strays.
    Errands,
    /// At the cells without which the sea would come apart.
    SeaCuts,
    /// At the cells that the sea cannot reach.
    DryCells,
    /// Just at 0, for the whole board.
    Board,
    /// Nowhere: the techniques that strike shapes run into this contradiction as they go.
    Nowhere,
}

/// What a changed cell wakes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Local {
    /// Itself, if it is sea.
    NewSea,
    /// The unknown cells beside it, if it is sea.
    BesideSea,
    /// The patch that it has joined.
    Patches,
    /// The patches whose exits it has changed.
    PatchExits,
    /// The ponds whose exits it has changed, and the first pond, which may have been the only one.
    PondExits,
}

type Look = fn(&mut Rules, usize, &mut Finding) -> bool;

pub(super) static TABLE: &[(Rule, Anchors, Look)] = &[
    (Pool, Near(NewSea), |own, at, out| local::pool(&own.board, at, out)),
    (JoinedClues, Near(Patches), |own, at, out| local::joined_clues(&own.board, at, out)),
    (Oversized, Near(Patches), |own, at, out| local::oversized(&own.board, at, out)),
    (WalledIn, Near(PatchExits), |own, at, out| local::walled_in(&own.board, at, out)),
    (IslandOfOne, Clues, |own, at, out| local::island_of_one(&own.board, at, out)),
    (BetweenClues, Clues, |own, at, out| local::between_clues(&own.board, at, out)),
    (IslandComplete, Near(Patches), |own, at, out| local::island_complete(&own.board, at, out)),
    (BetweenIslands, Near(Patches), |own, at, out| local::between_islands(&own.board, at, out)),
    (NoPool, Near(NewSea), |own, at, out| local::no_pool(&own.board, at, out)),
    (EnclosedCell, Near(BesideSea), |own, at, out| local::enclosed_cell(&own.board, at, out)),
    (IslandExit, Near(PatchExits), |own, at, out| local::island_exit(&own.board, at, out)),
    (StrayExit, Near(PatchExits), |own, at, out| local::stray_exit(&own.board, at, out)),
    (SeaExit, Near(PondExits), |own, at, out| sea::sea_exit(&own.board, &mut own.flood, at, out)),
    (SplitSea, Board, |own, _, out| own.sea.update(&own.board).split_sea(&own.board, &mut own.flood, out)),
    (LostStray, Strays, |own, at, out| own.ways().lost_stray(at, out)),
    (LostBlock, Unreached, |own, at, out| own.ways().lost_block(at, out)),
    (NoRoom, Islands, |own, at, out| room::no_room(&own.board, &mut own.flood, at, out)),
    (CornerChoice, Near(PatchExits), |own, at, out| local::corner_choice(&own.board, at, out)),
    (TooBig, Near(Patches), |own, at, out| local::too_big(&own.board, at, out)),
    (OutOfReach, Unreached, |own, at, out| own.ways().out_of_reach(at, out)),
    (ExactFit, Islands, |own, at, out| room::exact_fit(&own.board, &mut own.flood, at, out)),
    (SeaBottleneck, SeaCuts, sea::sea_bottleneck),
    (DryPocket, DryCells, sea::dry_pocket),
    (IslandBottleneck, Islands, room::island_bottleneck),
    (StrayBottleneck, Strays, |own, at, out| own.ways().stray_bottleneck(at, out)),
    (SeaMustGrow, Board, |own, _, out| sea::sea_must_grow(&own.board, out)),
    (WrongTotal, Board, |own, _, out| sea::wrong_total(&own.board, out)),
    (NoShape, Islands, Rules::no_shape),
    (OnlyOwner, Strays, |own, at, out| own.ways().only_owner(at, out)),
    (PoolRescue, Blocks, |own, at, out| own.ways().pool_rescue(at, out)),
    (StretchedIsland, Errands, Rules::stretched_island),
    (CommonCells, Islands, Rules::common_cells),
    (CommonBorder, Islands, Rules::common_border),
    (NoShapeCovers, Islands, Rules::no_shape_covers),
    (NoGoodShape, Nowhere, |_, _, _| false),
    (BadShapes, Islands, Rules::bad_shapes),
    (NoRoomForBoth, Nowhere, |_, _, _| false),
    (IslandPair, Islands, Rules::island_pair),
    (SeaCount, Board, |own, _, out| sea::sea_count(&own.board, &mut own.flood, out)),
];
