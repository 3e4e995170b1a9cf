//! Why a hop cannot be proven.

use super::inspection::Inspection;

#[derive(Clone, Copy)]
pub(super) enum Failure {
    TooHigh,
    TooFar,
    NoTimeToSwap,
    Caught(usize),
    Enemy(usize),
}

impl Failure {
    /// Goes on from the target's name.
    pub fn explain(self, inspection: &Inspection<'_>, from: usize, to: usize) -> String {
        match self {
            Self::TooHigh => {
                let rise = inspection
                    .world
                    .in_units(inspection.platform(to).y - inspection.platform(from).y);
                format!("is {rise} higher, which is above a safe jump")
            }
            Self::TooFar => "is too far sideways".to_owned(),
            Self::NoTimeToSwap => "comes too soon for a swap".to_owned(),
            Self::Caught(other) => format!(
                "lies under {}, which would catch the jump",
                inspection.platform_name(other)
            ),
            Self::Enemy(enemy) => format!("has {} in the way", inspection.item_name(enemy)),
        }
    }
}
