//! A level under inspection, and the questions that every check asks of it.

use std::ops::Range;
use std::sync::Arc;

use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, ExactLevel, ExactPlatform, Join, Roaming, Role};
use crate::tower::movement::World;

use crate::tower::simulation::Simulation;
use crate::tower::units::Length;

/// The object, and what is wrong with it.
pub(crate) type Problem = (String, String);

/// A level in integers, sorted, with the ids that the level gave its objects.
pub(super) struct Inspection<'a> {
    pub world: &'a Arc<World>,
    pub join: &'a Join,
    pub level: ExactLevel,
    /// As wide as the world, since the level above may make it so.
    pub exit: ExactPlatform,
    pub exit_name: &'static str,
    pub platform_ids: Vec<u32>,
    pub item_ids: Vec<u32>,
    pub decoy_ids: Vec<u32>,
    /// The longest path up and down of any platform.
    pub longest_bob: Length,
    /// Whether any enemy crosses or walks.
    pub has_timed_enemies: bool,
}

impl<'a> Inspection<'a> {
    /// The ids are those of the platforms, the items and the decoys.
    pub fn new(
        world: &'a Arc<World>,
        join: &'a Join,
        mut level: ExactLevel,
        ids: [Vec<u32>; 3],
    ) -> Self {
        let [platform_ids, item_ids, decoy_ids] = ids;
        let mut items = Vec::from_iter(level.items.into_iter().zip(item_ids));
        sort_by_key(&mut items, |(item, _)| item.bottom.0);
        let item_ids;
        (level.items, item_ids) = items.into_iter().unzip();
        let longest_bob = level.platforms.iter().map(|it| -it.bob.left).max().unwrap_or_default();
        let has_timed_enemies = level.items.iter().any(|it| it.roaming != Roaming::Aside);
        let exit = level.exit(world.width);
        Self {
            world,
            join,
            level,
            exit,
            exit_name: "the exit",
            platform_ids,
            item_ids,
            decoy_ids,
            longest_bob,
            has_timed_enemies,
        }
    }

    /// The index after the last platform's is the exit's.
    pub fn platform_name(&self, index: usize) -> String {
        self.platform_ids
            .get(index)
            .map_or(self.exit_name.to_owned(), |id| format!("platform {id}"))
    }

    pub fn platform(&self, index: usize) -> &ExactPlatform {
        self.level.platforms.get(index).unwrap_or(&self.exit)
    }

    /// The platforms, and the exit, that a jump of this height from a platform gets above.
    pub fn above(&self, from: usize, height: Length) -> Range<usize> {
        let y = self.platform(from).y;
        self.between(y, y + height)
    }

    /// The platforms, and the exit, that are above `low` and no higher than `high`.
    pub fn between(&self, low: Length, high: Length) -> Range<usize> {
        let Range { start, end } = self.platforms_between(low + Length::LEAST, high);
        start..end.max(start) + usize::from(low < self.exit.y && self.exit.y <= high)
    }

    /// A run that starts on the entry, with an exit of this width and nothing above it.
    pub fn simulation(&self, exit_half_width: Length) -> Simulation {
        let mut simulation = Simulation::new(Arc::clone(self.world), 0, &self.level);
        let exit = ExactPlatform { y: Length::ZERO, ..self.level.exit(exit_half_width) };
        simulation.stack(
            1,
            &ExactLevel {
                platforms: vec![exit],
                height: self.level.height,
                ..ExactLevel::default()
            },
        );
        simulation
    }

    /// How far a pickup's middle gets from a platform's, if it goes along with it and is on its layer.
    pub fn offset_of(&self, pickup: &ExactItem, platform: &ExactPlatform) -> Option<Length> {
        let (own, other) = (&pickup.motion, &platform.motion);
        let is_with_it = matches!(pickup.role, Role::Pickup { layer, .. } if layer == platform.layer)
            && (own.period, own.phase) == (other.period, other.phase)
            && pickup.top() > platform.y;
        is_with_it.then(|| (own.left - other.left).abs().max((own.right - other.right).abs()))
    }

    pub fn item_name(&self, index: usize) -> String {
        let noun = if self.level.items[index].role == Role::Enemy { "enemy" } else { "pickup" };
        format!("{noun} {}", self.item_ids[index])
    }

    /// The platforms whose tops are from `low` to `high`.
    pub fn platforms_between(&self, low: Length, high: Length) -> Range<usize> {
        let platforms = &self.level.platforms;
        platforms.partition_point(|platform| platform.y < low)
            ..platforms.partition_point(|platform| platform.y <= high)
    }

    /// The first enemy beside the route that can touch a player whose middle is from `left` to `right`, at
    /// any height of a jump from a platform.
    pub fn enemy_in(&self, air: (Length, Length), from: &ExactPlatform) -> Option<usize> {
        let mut enemies = self.enemies_in(air, from.lowest_y()..from.y + self.world.headroom());
        enemies.find(|&index| self.level.items[index].roaming == Roaming::Aside)
    }

    /// All the enemies that can touch such a player, between the lowest of their feet and the highest of their head.
    pub fn enemies_in(
        &self,
        air: (Length, Length),
        heights: Range<Length>,
    ) -> impl Iterator<Item = usize> {
        let (items, Range { start, end }) = (&self.level.items, heights);
        let first = items.partition_point(|item| item.bottom + self.world.view_height <= start);
        (first..items.len()).take_while(move |&index| items[index].bottom < end).filter(
            move |&index| {
                let item = &items[index];
                item.role == Role::Enemy
                    && item.top() > start
                    && self.meets(air, item.motion.left, item.motion.right, item.half_width)
            },
        )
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
