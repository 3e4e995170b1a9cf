//! Gives each pickup that is drawn a platform: to sit on, or to be taken from in the air.

use super::census::{Census, Counts};
use super::flight::LiftOff;
use super::section::Section;
use super::stack::Stack;
use super::{boosts, in_the_air};
use crate::Draws;
use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, Layer, Role};
use crate::tower::place::kinds::choose;
use crate::tower::place::tuning::{Placing, Tuning};
use crate::tower::units::Length;

/// Once this many of a kind have found no place anywhere, the rest would not either.
const MOST_REFUSALS: u64 = 3;

pub(super) struct Pickups<'a> {
    tuning: &'a Tuning,
    level: u64,
    /// The section's.
    height: Length,
    placed: Vec<ExactItem>,
    /// Those that cannot simply sit on the platform that they were drawn for, with its index.
    waiting: Vec<(usize, ExactItem, Draws)>,
    /// Whether each platform has its pickup. It is only filled in if any is waiting.
    is_taken: Vec<bool>,
    counts: Counts,
}

/// What the first `platforms` platforms draw, with the index of each and its draws.
pub(super) fn drawn<'a>(
    tuning: &'a Tuning,
    section: &Section,
    platforms: usize,
) -> impl Iterator<Item = (usize, ExactItem, Draws)> + use<'a> {
    let (level, draws) = (section.level, section.draws);
    let chance = tuning.pickup_chance.draw(level, draws.named("pickup chance"));
    (0..platforms).filter_map(move |index| {
        let draws = Some(draws.named("pickup").at(index as u64)).filter(|it| it.chance(chance))?;
        let item = choose(&tuning.pickups, level, draws)?;
        let points =
            tuning.pickups[item.kind].extra.points.draw(level, draws.named("points")) as i32;
        Some((
            index,
            ExactItem { role: Role::Pickup { layer: Layer::Front, points }, ..item },
            draws,
        ))
    })
}

impl<'a> Pickups<'a> {
    pub fn draw(stack: &Stack<'_>, tuning: &'a Tuning, section: &Section, height: Length) -> Self {
        let (mut placed, mut waiting, mut is_taken) = (Vec::new(), Vec::new(), Vec::new());
        let stays = |&(index, item, _): &(usize, ExactItem, Draws)| {
            let is_plain = item.throw.is_none()
                && tuning.pickups[item.kind].extra.placing == Placing::Platform;
            is_plain.then(|| sitting_on(stack, index, item)).flatten()
        };
        for pickup in drawn(tuning, section, stack.platforms.len()) {
            match stays(&pickup) {
                Some(item) => placed.push(item),
                None => waiting.push(pickup),
            }
        }
        if !waiting.is_empty() {
            is_taken.resize(stack.platforms.len(), false);
            drawn(tuning, section, stack.platforms.len())
                .for_each(|it| is_taken[it.0] = stays(&it).is_some());
        }
        Self {
            tuning,
            level: section.level,
            height,
            placed,
            waiting,
            is_taken,
            counts: Counts::default(),
        }
    }

    /// Places the boosts, and keeps their air free.
    pub fn place_before_enemies(&mut self, stack: &mut Stack<'_>) {
        let (world, reach, tuning, height) = (stack.world, stack.reach, self.tuning, self.height);
        for (first, item, _) in
            Vec::from_iter(self.waiting.extract_if(.., |it| it.1.throw.is_some()))
        {
            let flight = LiftOff::of_boost(world, &tuning.pickups[item.kind])
                .and_then(|it| reach.flight(it));
            self.search(first, item, |index| {
                // On a launch, the boost would only cut the launch short.
                let item = sitting_on(stack, index, item)
                    .filter(|_| stack.platforms[index].launch.is_none())?;
                stack.flights.push(boosts::air(stack, flight?, &item, height)?);
                Some(vec![item])
            });
        }
    }

    /// Gives all the pickups, from the lowest up.
    pub fn place_the_rest(
        mut self,
        stack: &Stack<'_>,
        enemies: &[ExactItem],
        census: &mut Census,
    ) -> Vec<ExactItem> {
        for (first, item, draws) in std::mem::take(&mut self.waiting) {
            let (kind, level, height) =
                (&self.tuning.pickups[item.kind].extra, self.level, self.height);
            self.search(first, item, |index| {
                let items = match kind.placing {
                    Placing::Platform => vec![sitting_on(stack, index, item)?],
                    Placing::Trail => in_the_air::trail(
                        stack,
                        index,
                        item,
                        kind.count.draw(level, draws.named("count")),
                    )?,
                    Placing::Prize => vec![in_the_air::prize(stack, index, item, enemies)?],
                };
                items
                    .iter()
                    .all(|it| kind.placing == Placing::Platform || it.top() <= height)
                    .then_some(items)
            });
        }
        if !self.is_taken.is_empty() {
            sort_by_key(&mut self.placed, |it| it.bottom.0);
        }
        census.pickups = self.counts;
        self.placed
    }

    /// Goes from platform to platform, and round again from the bottom, until `place` finds one that suits.
    fn search(
        &mut self,
        first: usize,
        item: ExactItem,
        mut place: impl FnMut(usize) -> Option<Vec<ExactItem>>,
    ) {
        let count = self.counts.of(item.kind);
        let is_hopeless = count.asked - count.placed >= MOST_REFUSALS;
        count.asked += 1;
        let mut free = (first..self.is_taken.len())
            .chain(0..first)
            .filter(|&index| !self.is_taken[index] && !is_hopeless);
        if let Some((index, items)) = free.find_map(|index| Some((index, place(index)?))) {
            self.is_taken[index] = true;
            self.placed.extend(items);
            count.placed += 1;
        }
    }
}

/// A pickup sits on the middle of a platform that lasts. On any other the player gets one landing, so it sits
/// on the side that they come from. It cannot follow one up and down, and would be a lure on one that is timed.
fn sitting_on(stack: &Stack<'_>, index: usize, item: ExactItem) -> Option<ExactItem> {
    let platform = Some(&stack.platforms[index]).filter(|it| !it.bobs() && !it.is_timed)?;
    let source = &stack.platforms[stack.sources[index]];
    let way = stack.world.way(platform.motion.middle(), source.motion.middle());
    let most = if stack.reach.lasts(platform) {
        Length::ZERO
    } else {
        (platform.half_width - item.half_width).max(Length::ZERO)
    };
    let motion = platform.motion.moved(way.max(-most).min(most));
    Some(ExactItem { motion, bottom: platform.y, ..item.on_layer(platform.layer) })
}
