//! A level under inspection, and the questions that every check asks of it.

use std::sync::Arc;

use crate::tower::level::{ExactLevel, Role};
use crate::tower::movement::World;
use crate::tower::simulation::Flights;
use crate::tower::units::Length;

/// What a level agrees with its neighbours. Any values are sound, if both sides keep to them.
pub(crate) struct Join {
    pub entry: Length,
    pub exit: Length,
    /// No platform is nearer than this to the floor above.
    pub gap: Length,
}

/// The object, and what is wrong with it.
pub(crate) type Problem = (String, String);

/// A level in integers, sorted, with the ids that the level gave its objects.
pub(super) struct Inspection<'a> {
    pub world: &'a Arc<World>,
    pub flights: &'a Flights,
    pub level: ExactLevel,
    pub platform_ids: Vec<u32>,
    pub item_ids: Vec<u32>,
}

impl Inspection<'_> {
    /// The index after the last platform's is the exit's.
    pub fn platform_name(&self, index: usize) -> String {
        self.platform_ids.get(index).map_or("the exit".to_owned(), |id| format!("platform {id}"))
    }

    pub fn item_name(&self, index: usize) -> String {
        let noun = if self.level.items[index].role == Role::Enemy { "enemy" } else { "pickup" };
        format!("{noun} {}", self.item_ids[index])
    }

    /// The platforms whose tops are from `low` to `high`.
    pub fn platforms_between(&self, low: Length, high: Length) -> std::ops::Range<usize> {
        let platforms = &self.level.platforms;
        platforms.partition_point(|platform| platform.y < low)
            ..platforms.partition_point(|platform| platform.y <= high)
    }

    /// The first enemy that can touch a player whose middle is from `left` to `right`, at any
    /// height of a jump from `y`.
    pub fn enemy_in(&self, (left, right): (Length, Length), y: Length) -> Option<usize> {
        let items = &self.level.items;
        let first = items.partition_point(|item| item.bottom + self.world.view_height <= y);
        (first..items.len())
            .take_while(|&index| items[index].bottom < y + self.world.headroom())
            .find(|&index| {
                let item = &items[index];
                item.role == Role::Enemy
                    && item.top() > y
                    && self.meets(
                        (left, right),
                        item.motion.left,
                        item.motion.right,
                        item.half_width,
                    )
            })
    }

    /// Whether the player can overlap something whose middle is from `from` to `to`.
    pub fn meets(
        &self,
        (left, right): (Length, Length),
        from: Length,
        to: Length,
        half_width: Length,
    ) -> bool {
        let contact = (right - left + to - from) / 2 + half_width + self.world.player_half_width;
        self.world.apart(left.midpoint(right), from.midpoint(to)) < contact
    }
}
