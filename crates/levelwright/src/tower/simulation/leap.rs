//! A proven way from one platform to a higher one, which the verifier finds and a climber follows.

use super::steering::Arrival;
use crate::tower::units::Length;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    /// The target's place among its level's platforms. The exit comes after the last.
    pub target: usize,
    /// How far from the target's middle the player aims, to keep clear of what walks there.
    pub aim: Length,
    pub gate: Option<Gate>,
    /// For a launch or a boost, the ticks for which the player only brakes.
    pub steers_from: usize,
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

/// The take-offs that are safe from what comes and goes by the clock: `ticks` of them in each `period`,
/// from the tick `first`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub period: u64,
    pub first: u64,
    pub ticks: u64,
}

/// The leaps of one level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ways {
    pub from_platforms: Vec<Option<Leap>>,
    /// With the place of each boost among the level's items.
    pub from_boosts: Vec<(u32, Leap)>,
}

/// What a leap starts from, as its place among its level's platforms or items.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    Platform(u32),
    Boost(u32),
}

impl Gate {
    pub fn is_open_at(self, tick: u64) -> bool {
        (tick + self.period - self.first) % self.period < self.ticks
    }
}

impl Ways {
    pub fn from(&self, start: Start) -> Option<Leap> {
        match start {
            Start::Platform(index) => *self.from_platforms.get(index as usize)?,
            Start::Boost(index) => self.from_boosts.iter().find(|it| it.0 == index).map(|it| it.1),
        }
    }
}
