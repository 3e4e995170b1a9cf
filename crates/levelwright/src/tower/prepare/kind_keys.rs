//! The user's own kinds of platform, pickup and enemy, as they are written. The comments here become the
//! JSON Schema's.

use serde::Deserialize;

use crate::Tunable;
use crate::tower::level::Properties;
use crate::tower::place::Placing;

/// A kind of platform. Its behaviours combine with each other, and with those of its spawn.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnPlatformRules {
    pub name: String,
    /// For each platform of the route. A decoy comes on top of that platform.
    pub chance: Option<Tunable>,
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
    /// It throws a player who lands on it upward at this many units/s.
    pub launch_speed: Option<f64>,
    /// It holds nobody, and is never needed.
    #[serde(default)]
    pub decoy: bool,
    /// It drops away once it is landed on, as `[falling]` says.
    #[serde(default)]
    pub crumbles: bool,
    /// For how long one that crumbles holds, in place of `falling.hold_seconds`.
    pub hold_seconds: Option<Tunable>,
    /// One that crumbles always has a plain platform beside it.
    #[serde(default)]
    pub sound_twin: bool,
    pub blink: Option<BlinkRules>,
    /// The length of its path sideways.
    pub travel: Option<Tunable>,
    /// The length of its path up and down.
    pub vertical_travel: Option<Tunable>,
    /// Units/s along either path.
    pub speed: Option<Tunable>,
    /// Your own data. It passes through to the level and changes no id.
    #[serde(default)]
    pub properties: Properties,
}

/// A platform that comes and goes by the clock.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct BlinkRules {
    /// For how long it is there.
    pub on_seconds: Tunable,
    /// For how long it is gone.
    pub off_seconds: Tunable,
}

/// A kind of pickup.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PickupRules {
    pub name: String,
    pub weight: Option<Tunable>,
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
    /// What it adds to the score.
    pub points: Option<Tunable>,
    pub boost: Option<BoostRules>,
    pub place: Option<Placing>,
    /// The pickups in a trail.
    pub count: Option<Tunable>,
    /// Your own data. It passes through to the level and changes no id.
    #[serde(default)]
    pub properties: Properties,
}

/// A pickup that carries the player up. It needs generator 2.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct BoostRules {
    /// Units/s.
    pub speed: f64,
    pub seconds: f64,
}

/// A kind of enemy.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyRules {
    pub name: String,
    pub weight: Option<Tunable>,
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
    /// The length of its patrol, where there is room. 0 keeps it still.
    pub travel: Option<Tunable>,
    /// Units/s.
    pub speed: Option<Tunable>,
    /// A player who falls on it kills it, and bounces off at this many units/s. It needs generator 2.
    pub stomp_speed: Option<f64>,
    /// It patrols across the route, so that a hop has to be timed. It needs generator 2.
    #[serde(default)]
    pub crosses: bool,
    /// It walks on a platform of the route. It needs generator 2.
    #[serde(default)]
    pub walks: bool,
    /// Your own data. It passes through to the level and changes no id.
    #[serde(default)]
    pub properties: Properties,
}
