//! What Nurikabe's rules are called, and what their steps say.

mod connection;
mod contradictions;
mod counting;
mod placements;

use crate::explain::game::Entry;

pub(crate) const ENTRIES: &[&[Entry]] =
    &[contradictions::ENTRIES, counting::ENTRIES, connection::ENTRIES, placements::ENTRIES];
