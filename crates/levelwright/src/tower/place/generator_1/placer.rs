//! All that shapes generator 1's levels under one set of rules.

use super::reach::Reach;
use crate::Seed;
use crate::tower::movement::World;
use crate::tower::place::joins::join_x;
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;

pub(super) struct Placer<'a> {
    pub world: &'a World,
    pub reach: &'a Reach,
    pub tuning: &'a Tuning,
}

impl Placer<'_> {
    pub fn join_x(&self, seed: Seed, level: u64) -> Length {
        join_x(self.world, self.reach.join_spread, seed, level)
    }
}
