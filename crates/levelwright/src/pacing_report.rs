//! What is found in the order of a progression's levels, for `verify` and for playtests.

use std::fmt;

use serde::Serialize;

use crate::LevelRange;

/// How the modes and tiers of some levels follow each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PacingReport {
    /// The most levels in a row that have one mode.
    pub longest_run: u64,
    /// The most drawn levels in a row that lack an open mode.
    pub longest_absence: u64,
    /// The most places in the list of tiers between one level and the next.
    pub largest_tier_step: u64,
    /// Where the order does not keep to `[pacing]`. A default that gives way is listed where it first does.
    pub breaks: Vec<PacingBreak>,
    /// How many more breaks there are at edges, beyond the first thousand.
    pub breaks_not_listed: u64,
}

/// Some levels whose order does not keep to `[pacing]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PacingBreak {
    /// The levels that it involves.
    pub levels: LevelRange,
    /// The key that is not kept, such as `pacing.max_repeats`.
    pub key: String,
    /// Why it is not.
    pub cause: BreakCause,
    /// What happens there, as part of a sentence.
    pub message: String,
}

/// Why some levels do not keep to `[pacing]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BreakCause {
    /// A revision or pack starts or stops there. It changes no level that it does not cover.
    Edge,
    /// The limit is a default, and gives way to the weights.
    GivesWay,
    /// A guarantee is broken.
    Fault,
}

impl fmt::Display for PacingBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { levels, key, cause, message } = self;
        write!(f, "level{} {levels}: {message}", if levels.count() > 1 { "s" } else { "" })?;
        match cause {
            BreakCause::Edge => write!(f, ", where a revision or pack starts or stops"),
            BreakCause::GivesWay => {
                write!(f, ", since the default `{key}` gives way to the unlocks and weights")
            }
            BreakCause::Fault => write!(f, ", which breaks `{key}`"),
        }
    }
}
