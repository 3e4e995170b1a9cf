//! Why a hop cannot be proven.

use super::inspection::Inspection;

#[derive(Clone, Copy)]
pub(super) enum Failure {
    TooHigh,
    TooFar,
    NoTimeToSwap,
    Caught(usize),
    Enemy(usize),
    /// The view has left the target behind at the top of a flight.
    OutOfView,
    /// A flight goes higher than its level.
    LeavesTheLevel,
    /// A boost is over before the player has slowed down.
    NoTimeToBrake,
    NoPlaceToWait,
    TwoThingsToTime,
    /// An enemy that must be timed is above the view of a player who waits.
    Unseen(usize),
    /// The ticks for which a hop is safe in each period, and the least that a take-off needs.
    TooBrief([i64; 2]),
    /// The longest wait for a safe take-off, in ticks.
    LongWait(i64),
}

impl Failure {
    /// Goes on from the target's name. `from` is missing for a boost.
    pub fn explain(self, inspection: &Inspection<'_>, from: Option<usize>, to: usize) -> String {
        let world = inspection.world;
        let seconds = |ticks: i64| ticks.max(0) as f64 / world.setup.ticks_per_second;
        match self {
            Self::TooHigh => {
                match from.map(|from| inspection.platform(from)).filter(|it| it.launch.is_none()) {
                    Some(from) => {
                        let rise = world.in_units(inspection.platform(to).y - from.lowest_y());
                        format!("is {rise} higher, which is above a safe jump")
                    }
                    None => "is above the lowest flight".to_owned(),
                }
            }
            Self::TooFar => "is too far sideways".to_owned(),
            Self::NoTimeToSwap => "comes too soon for a swap".to_owned(),
            Self::Caught(other) => format!(
                "lies under {}, which would catch the jump",
                inspection.platform_name(other)
            ),
            Self::Enemy(enemy) => format!("has {} in the way", inspection.item_name(enemy)),
            Self::OutOfView => "is below the view at the top of the flight".to_owned(),
            Self::LeavesTheLevel => "is reached by a flight that goes above the level".to_owned(),
            Self::NoTimeToBrake => {
                "comes before a player who took the boost at full speed has slowed down".to_owned()
            }
            Self::NoPlaceToWait => {
                "has to be timed, and this is no safe place to wait for it".to_owned()
            }
            Self::TwoThingsToTime => "has more than one thing to be timed at once".to_owned(),
            Self::Unseen(enemy) => format!(
                "is passed by {}, which is above the view from here",
                inspection.item_name(enemy)
            ),
            Self::TooBrief([safe, needed]) => format!(
                "is safe to leave for during only {:.2} s at a time, and a take-off needs {:.2} s",
                seconds(safe),
                seconds(needed)
            ),
            Self::LongWait(ticks) => format!(
                "can keep the player waiting for {:.2} s, which is over five",
                seconds(ticks)
            ),
        }
    }
}
