//! What a level holds.

use serde::{Deserialize, Serialize};

use super::rewards::Rewards;

/// The content of one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Round"))]
#[non_exhaustive]
pub struct Round<P> {
    /// `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a mode of your own.
    pub mode: String,
    /// The mode's variant, such as `rush`, if one was drawn.
    pub variant: Option<String>,
    /// `easy`, `medium`, `hard`, or a tier of your own.
    pub tier: String,
    /// What the first clear pays. A replay pays half.
    pub coins: u32,
    /// Its stars, and what they and a retry pay. Generator 1's levels have none.
    pub rewards: Option<Rewards>,
    /// What the player has to do.
    pub puzzle: P,
}
