//! All that shapes the levels of one set of rules.

use std::sync::Arc;

use super::joins::join_x;
use super::tuning::Tuning;
use super::{generator_1, generator_2};
use crate::Place;
use crate::tower::level::{ExactLevel, Join, LevelData};
use crate::tower::movement::World;
use crate::tower::units::Length;

#[derive(Debug)]
pub(crate) struct Placer {
    pub world: Arc<World>,
    pub tuning: Tuning,
    pub reach: AnyReach,
}

/// How far apart a generator may put platforms.
#[derive(Debug)]
pub(crate) enum AnyReach {
    Generator1(Box<generator_1::Reach>),
    Generator2(Arc<generator_2::Reach>),
}

impl Placer {
    pub fn exact_level(&self, place: Place) -> ExactLevel {
        match &self.reach {
            AnyReach::Generator1(reach) => {
                generator_1::level(&self.world, reach, &self.tuning, place)
            }
            AnyReach::Generator2(reach) => generator_2::level(reach, &self.tuning, place).0,
        }
    }

    pub fn level_data(&self, place: Place) -> LevelData {
        self.exact_level(place).to_data(&self.world, place.level, &self.tuning)
    }

    /// What a level agrees with its neighbours.
    pub fn join(&self, place: Place) -> Join {
        let (spread, gap, half_width) = match &self.reach {
            AnyReach::Generator1(reach) => (reach.join_spread, reach.highest_gap, Length::ZERO),
            AnyReach::Generator2(reach) => {
                (reach.limits.join_spread, reach.limits.join_air, reach.limits.join_half_width)
            }
        };
        let [entry, exit] = [place.level, place.level + 1]
            .map(|level| join_x(&self.world, spread, place.seed, level));
        Join { entry, exit, gap, gap_below: gap, half_width }
    }
}
