//! How the player moves, for a game that has no level in hand.

use crate::Prepared;
use crate::tower::game::TowerGame;
use crate::tower::movement::Movement;

impl Prepared<TowerGame> {
    /// The finer points of how the player moves, with defaults filled in. No level changes them.
    /// Generator 1 has none, since its [`setup`](Self::setup) says it all.
    pub fn movement(&self) -> Option<&Movement> {
        self.world().movement.as_ref()
    }
}
