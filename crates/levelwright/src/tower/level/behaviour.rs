//! What an object does over time, as plain data in the rules' own units.

use serde::{Deserialize, Serialize};

/// A path from side to side and back, at a steady speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Motion {
    /// The centre at the left end.
    pub from_x: f64,
    /// The centre at the right end.
    pub to_x: f64,
    /// The ticks for there and back.
    pub period_ticks: u32,
    /// How far into the period it is at tick 0.
    pub phase_ticks: u32,
}

/// A path up and down, at a steady speed. A period starts at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct VerticalMotion {
    /// How far below the platform's `y` the path goes.
    pub travel: f64,
    /// The ticks for up and back down.
    pub period_ticks: u32,
    /// How far into the period it is at tick 0.
    pub phase_ticks: u32,
}

/// The timing of a falling platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Falling {
    /// It stays solid for this many ticks after it is landed on.
    pub hold_ticks: u32,
    /// It is then gone for this many, or for good.
    pub return_ticks: Option<u32>,
}

/// The timing of a platform that comes and goes by the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Blinking {
    /// It is solid for this many ticks at the start of each period.
    pub solid_ticks: u32,
    /// The ticks from one coming to the next.
    pub period_ticks: u32,
    /// How far into the period it is at tick 0.
    pub phase_ticks: u32,
}

/// What a pickup such as a jetpack does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Boost {
    /// The player rises at this many units a second.
    pub speed: f64,
    /// For this long, after which gravity takes over.
    pub seconds: f64,
    /// The same time in whole ticks, which is what counts.
    pub ticks: u32,
}

impl Motion {
    /// The centre at a time, in ticks since the run began. Fractions are for drawing between ticks.
    pub fn x_at(&self, tick: f64) -> f64 {
        let left_to_go = share_left(tick, self.period_ticks, self.phase_ticks);
        self.from_x + (self.to_x - self.from_x) * (1.0 - left_to_go)
    }
}

impl VerticalMotion {
    /// How far below its `y` the platform's top is at a time, in ticks since the run began.
    pub fn drop_at(&self, tick: f64) -> f64 {
        self.travel * share_left(tick, self.period_ticks, self.phase_ticks)
    }
}

impl Blinking {
    /// Whether it is there at a tick since the run began.
    #[inline]
    pub fn is_solid_at(&self, tick: u64) -> bool {
        (tick + u64::from(self.phase_ticks)) % u64::from(self.period_ticks.max(1))
            < u64::from(self.solid_ticks)
    }
}

/// The share of a path that lies between something and the far end, which it is at half way through a period.
fn share_left(tick: f64, period: u32, phase: u32) -> f64 {
    let turn = ((tick + f64::from(phase)) / f64::from(period)).rem_euclid(1.0);
    (2.0 * turn - 1.0).abs()
}
