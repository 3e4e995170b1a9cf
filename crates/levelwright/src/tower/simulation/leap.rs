//! A proven way from one platform to a higher one, which the verifier finds and a climber follows.

use super::steering::Arrival;
use crate::tower::units::Length;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    /// How many places later the target comes among the platforms.
    pub ahead: usize,
    /// What the way round adds to the sideways distance, or nothing for whichever is shorter at the time.
    pub wrap_offset: Option<Length>,
    pub approach: Approach,
    pub wait: Option<Wait>,
    pub tilt: i64,
    pub arrival: Arrival,
    /// Whether a higher platform may catch the player, at any tick from the top of the jump on.
    pub is_covered: bool,
    /// How far from its middle the player can be on the platform that they leave.
    pub source_contact: Length,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Approach {
    /// Jump as soon as the player is calm, from wherever they are.
    AtOnce,
    /// Come to rest between two places, measured from the platform's middle, and jump from there.
    Standing { from: Length, to: Length },
    /// The same, and then run this way, to take off as late as the window allows.
    Running { from: Length, to: Length, direction: i64 },
}

/// The player holds back until one of the two platforms is between two places.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    /// The target counts at the landing, and the platform that is left at the take-off.
    pub is_for_target: bool,
    pub from: Length,
    pub to: Length,
}
