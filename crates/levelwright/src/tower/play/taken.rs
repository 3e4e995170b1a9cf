//! Which pickups a run has taken, so that one that goes on from a checkpoint does not get them again.

use crate::tower::level::Role;
use crate::tower::simulation::LiveItem;

/// A pickup's level, and its index among that level's pickups. Ids would not do, since generator 1's
/// depend on where a run starts.
type PickupPlace = (u64, u32);

#[derive(Clone, Debug, Default)]
pub(super) struct TakenPickups {
    /// In order.
    taken: Vec<PickupPlace>,
    /// The simulation's pickups when they were last looked at, in its order.
    on_offer: Vec<PickupPlace>,
}

impl TakenPickups {
    pub fn new(taken: &[PickupPlace]) -> Self {
        let mut all = Self::default();
        taken.iter().for_each(|&place| insert(&mut all.taken, place));
        all
    }

    pub fn contains(&self, place: PickupPlace) -> bool {
        self.taken.binary_search(&place).is_ok()
    }

    pub fn in_and_above(&self, level: u64) -> Vec<PickupPlace> {
        self.taken[self.count_below(level)..].to_vec()
    }

    pub fn forget_below(&mut self, level: u64) {
        self.taken.drain(..self.count_below(level));
    }

    /// Removes what has been taken from items that were just loaded, and watches the rest.
    pub fn offer(&mut self, items: &mut Vec<LiveItem>) {
        items.retain(|live| pickup_place(live).is_none_or(|place| !self.contains(place)));
        self.on_offer.clear();
        self.on_offer.extend(items.iter().filter_map(pickup_place));
    }

    /// Notes what has gone from the items since they were offered. The rest keep their order.
    pub fn note_missing(&mut self, items: &[LiveItem]) {
        let mut left = items.iter().filter_map(pickup_place).peekable();
        for place in self.on_offer.extract_if(.., |place| left.next_if_eq(place).is_none()) {
            insert(&mut self.taken, place);
        }
    }

    fn count_below(&self, level: u64) -> usize {
        self.taken.partition_point(|&(own, _)| own < level)
    }
}

fn pickup_place(live: &LiveItem) -> Option<PickupPlace> {
    (live.item.role != Role::Enemy).then_some((live.level, live.index))
}

fn insert(sorted: &mut Vec<PickupPlace>, place: PickupPlace) {
    if let Err(at) = sorted.binary_search(&place) {
        sorted.insert(at, place);
    }
}
