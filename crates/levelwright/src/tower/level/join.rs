//! What a level agrees with its neighbours.

use crate::tower::units::Length;

/// Any values are sound, if both sides keep to them.
pub(crate) struct Join {
    pub entry: Length,
    pub exit: Length,
    /// No platform is nearer than this to the floor above.
    pub gap: Length,
    /// The same under the entry. It differs only for a hand-made piece.
    pub gap_below: Length,
    /// An entry reaches at least this far to each side.
    pub half_width: Length,
}
