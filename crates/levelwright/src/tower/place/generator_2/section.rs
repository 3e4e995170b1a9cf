//! The part of a level that is generated in one go.

use crate::Draws;
use crate::tower::units::Length;

/// A generated stretch, from one join to the next.
pub(super) struct Section {
    pub level: u64,
    pub draws: Draws,
    pub entry_x: Length,
    pub exit_x: Length,
    /// The most that its entry may reach to each side, which keeps the hop to it clear of a piece's enemies.
    pub entry_room: Length,
    /// As much of its exit as the hop to it is reckoned to end on.
    pub exit_half_width: Length,
    /// The free height under its exit.
    pub exit_air: Length,
    pub least_height: Length,
    /// Whether it is only the plain steps that lead to a level's one piece, or on from it.
    pub is_bare: bool,
}
