//! Bots play a range of levels, to show how hard they are.
//!
//! The bots are models. They are fit for comparing rules, and are not measured against people.
//! A game of your own joins in by being [`Playable`].
//!
//! ```
//! use levelwright::playtest::{Bots, Playtest};
//! use levelwright::{AnyGenerator, Rules};
//!
//! let tower = AnyGenerator::new(Rules::from_toml("game = 'tower'")?, 0)?;
//! let playtest = Playtest::new(tower, "1-4".parse()?, Bots::default(), 4)?;
//! let mut tally = playtest.tally();
//! for job in 0..playtest.jobs() {
//!     tally.add(playtest.play(job)?); // Play on any thread, and add in order.
//! }
//! assert_eq!(tally.report().bands.len(), 4);
//! # Ok::<(), levelwright::Error>(())
//! ```

#[cfg(feature = "adventure")]
pub(crate) mod adventure;
mod bot_settings;
#[cfg(all(feature = "tower", feature = "adventure"))]
mod built_in;
mod jobs;
mod playable;
mod report;
mod sample;
mod skill;
mod spikes;
mod tally;
#[cfg(feature = "tower")]
pub(crate) mod tower;

pub use bot_settings::BotSettings;
#[cfg(all(feature = "tower", feature = "adventure"))]
pub use built_in::Bots;
pub use jobs::Playtest;
pub use playable::{EndlessRun, Playable, Trial};
pub use report::{Band, Cause, Cell, Group, MixLabels, Rate, Report, Run, Spike, Variety};
pub use sample::{LevelSample, Sample};
pub use skill::{BySkill, Skill};
pub use tally::Tally;
