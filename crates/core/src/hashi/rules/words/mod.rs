//! What Hashi's rules are called, and what their steps say. A link is a "route" to a player.

mod connection;
mod counting;
mod placements;

use crate::explain::game::Entry;

pub(crate) const ENTRIES: &[&[Entry]] = &[counting::ENTRIES, connection::ENTRIES, placements::ENTRIES];
