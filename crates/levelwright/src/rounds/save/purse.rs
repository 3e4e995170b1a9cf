//! A ledger of all that was earned and spent. A balance alone could not be merged, because it does
//! not tell which coins both devices have counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::by_name::ByName;
use super::opening::{Opening, best_openings, worth};
use super::tracks::{CAMPAIGN, Tracks, check_name};
use crate::rounds::by_level::ByLevel;
use crate::rounds::payment::Payment;
use crate::{Draws, Pin};

// The keys of the digest.
const GRANTS: Draws = Draws::from_bits(0).named("grants");
const PURCHASES: Draws = Draws::from_bits(0).named("purchases");
const SPENDS: Draws = Draws::from_bits(0).named("spends");

/// Every entry has a key that is the same on each device, and merges by the larger amount.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Purse {
    /// In rising order of both levels and coins, since fewer coins for more levels is never the best.
    openings: Vec<Opening>,
    earnings: ByName<Earnings>,
    grants: ById,
    purchases: ById,
    /// What was spent without an id from the game, under ids made here.
    spends: ById,
    #[serde(skip)]
    totals: Totals,
}

/// What each level of a track has paid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Earnings {
    first_clears: ByLevel,
    replays: ByLevel,
    stars: ByLevel,
}

type ById = BTreeMap<String, Amount>;

/// Sums over the whole ledger, kept up to date so that no change has to read it all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    balance: i128,
    /// The sum of each amount times a hash of its key, which tells one ledger from another.
    digest: u64,
}

impl Purse {
    pub fn opened_with(coins: u64, last_level: u64) -> Self {
        let openings = best_openings(vec![Opening { last_level, coins: Amount(coins) }]);
        let mut purse = Self { openings, ..Self::default() };
        purse.recount();
        purse
    }

    pub fn coins(&self) -> u64 {
        self.totals.balance.clamp(0, u64::MAX.into()) as u64
    }

    pub fn debt(&self) -> u64 {
        (-self.totals.balance).clamp(0, u64::MAX.into()) as u64
    }

    pub fn purchases(&self) -> impl Iterator<Item = &str> {
        self.purchases.keys().map(|id| &**id)
    }

    pub fn has_bought(&self, id: &str) -> bool {
        self.purchases.contains_key(id)
    }

    pub fn earn(&mut self, track: &str, level: u64, payment: Payment) {
        if payment.reward.coins == 0 {
            return;
        }
        let for_level = payment.reward.coins - payment.star_coins;
        let (first_clear, replay) =
            if payment.is_first_clear { (for_level, 0) } else { (0, for_level) };
        let Earnings { first_clears, replays, stars } =
            self.earnings.get_or_add(track, Earnings::default);
        let parts = [(first_clears, first_clear), (replays, replay), (stars, payment.star_coins)];
        for (part, (paid, coins)) in parts.into_iter().enumerate().filter(|(_, it)| it.1 > 0) {
            let before = paid.get(level).unwrap_or(0);
            let coins = u64::from(coins).min(ByLevel::MAX - before);
            paid.improve(level, before + coins, u64::max);
            self.totals.add(key_of_earnings(track, part).at(level), coins.into());
        }
    }

    /// Tells whether the id is new.
    pub fn grant(&mut self, id: &str, coins: u64) -> bool {
        let is_new = !self.grants.contains_key(id);
        if is_new {
            self.grants.insert(id.into(), Amount(coins));
            self.totals.add(GRANTS.named(id), coins.into());
        }
        is_new
    }

    /// The id must be new.
    pub fn buy(&mut self, id: &str, coins: u64) {
        self.purchases.insert(id.into(), Amount(coins));
        self.totals.add(PURCHASES.named(id), -i128::from(coins));
    }

    /// The id stands for the ledger so far, the game's data and the amount. So two devices give the
    /// same id only to the same spend from the same state.
    pub fn spend(&mut self, coins: u64, data: &str) {
        let mut pin = Pin::default();
        pin.integer(self.totals.digest.cast_signed()).integer(self.coins().cast_signed());
        pin.integer(coins.cast_signed()).text(data);
        self.charge(pin, coins);
    }

    /// The id stands for the level, so two devices that skip it pay once.
    pub fn pay_to_skip(&mut self, track: &str, level: u64, coins: u64) {
        let mut pin = Pin::default();
        pin.text("skip").text(track).integer(level.cast_signed());
        self.charge(pin, coins);
    }

    pub fn merge(&mut self, other: &Self) {
        self.openings = best_openings([&*self.openings, &other.openings].concat());
        for (track, theirs) in other.earnings.iter() {
            let ours = self.earnings.get_or_add(track, Earnings::default);
            ours.first_clears.merge(&theirs.first_clears, u64::max);
            ours.replays.merge(&theirs.replays, u64::max);
            ours.stars.merge(&theirs.stars, u64::max);
        }
        for (ours, theirs) in [
            (&mut self.grants, &other.grants),
            (&mut self.purchases, &other.purchases),
            (&mut self.spends, &other.spends),
        ] {
            for (id, &coins) in theirs {
                if ours.get(id).is_none_or(|&known| known < coins) {
                    ours.insert(id.clone(), coins);
                }
            }
        }
        self.recount();
    }

    /// Works the totals out from the entries.
    pub fn recount(&mut self) {
        let campaign = self.earnings.get(CAMPAIGN).into_iter();
        let first_clears = campaign.flat_map(|earnings| earnings.first_clears.iter());
        let mut totals = Totals { balance: worth(&self.openings, first_clears), digest: 0 };
        for (track, earnings) in self.earnings.iter() {
            for (part, paid) in earnings.parts().into_iter().enumerate() {
                let key = key_of_earnings(track, part);
                paid.iter().for_each(|(level, coins)| totals.add(key.at(level), coins.into()));
            }
        }
        for (key, sign, entries) in [
            (GRANTS, 1, &self.grants),
            (PURCHASES, -1, &self.purchases),
            (SPENDS, -1, &self.spends),
        ] {
            for (id, &Amount(coins)) in entries {
                totals.add(key.named(id), sign * i128::from(coins));
            }
        }
        self.totals = totals;
    }

    /// Whether a stored ledger pays only for what the tracks have cleared, and has sound ids.
    pub fn agrees_with(&self, tracks: &Tracks) -> bool {
        let unbroken = tracks.campaign.track.results.unbroken_clears();
        let is_earned = |(track, earnings): (&str, &Earnings)| {
            let mut paid = earnings.parts().into_iter().flat_map(ByLevel::iter);
            tracks.results(track).is_some_and(|it| paid.all(|(level, _)| it.is_cleared(level)))
        };
        let mut ids =
            [&self.grants, &self.purchases, &self.spends].into_iter().flat_map(ById::keys);
        self.openings.iter().all(|opening| opening.last_level <= unbroken)
            && self.openings == best_openings(self.openings.clone())
            && self.earnings.is_whole()
            && self.earnings.iter().all(is_earned)
            && ids.all(|id| check_name("", id).is_ok())
    }

    fn charge(&mut self, pin: Pin, coins: u64) {
        let id = format!("{:016x}", pin.finish());
        if coins > 0 && !self.spends.contains_key(&id) {
            self.totals.add(SPENDS.named(&id), -i128::from(coins));
            self.spends.insert(id, Amount(coins));
        }
    }
}

impl Earnings {
    fn parts(&self) -> [&ByLevel; 3] {
        [&self.first_clears, &self.replays, &self.stars]
    }
}

impl Totals {
    fn add(&mut self, key: Draws, coins: i128) {
        self.balance += coins;
        self.digest = self.digest.wrapping_add((key.bits() | 1).wrapping_mul(coins as u64));
    }
}

fn key_of_earnings(track: &str, part: usize) -> Draws {
    Draws::from_bits(0).named("earnings").named(track).at(part as u64)
}
