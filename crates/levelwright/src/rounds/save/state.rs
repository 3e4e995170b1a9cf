//! A player's save as a whole: its tracks, its purse, and the content that each level was cleared under.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::daily::DailyTrack;
use super::history::History;
use super::purse::Purse;
use super::tracks::{self, Tracks};
use crate::Result;
use crate::rounds::{Progress, Track};

/// Progress that outlives updates: a cleared level stays the level that this player cleared.
///
/// It holds named tracks and one purse. Calls that name no track are for the
/// [campaign](Self::CAMPAIGN). The rules and packs that cleared levels need are kept inside it, so it
/// is whole by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub(super) tracks: Tracks,
    pub(super) purse: Purse,
    pub(super) history: History,
    /// Your game's own data, in any form, such as JSON.
    pub data: String,
    pub(super) receipts: Receipts,
}

/// During [`Save::changed`], the `refunded` flags of the attempts that were settled.
#[derive(Clone, Debug, Default)]
pub(super) struct Receipts(pub Option<Vec<Arc<AtomicBool>>>);

/// They are no part of what a save holds.
impl PartialEq for Receipts {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Receipts {}

impl Save {
    /// The name of the track that every save has.
    pub const CAMPAIGN: &str = tracks::CAMPAIGN;

    /// A new player's save.
    pub fn new() -> Self {
        Self::default()
    }

    /// The campaign's progress, with the coins of the whole save.
    pub fn progress(&self) -> &Progress {
        &self.tracks.campaign
    }

    /// A track of levels. One that has not been played is at level 1. A daily track is an error.
    pub fn track(&self, name: &str) -> Result<&Track> {
        self.tracks.levels(name)
    }

    /// A daily track. One that has not been played has no days. A track of levels is an error.
    pub fn daily(&self, name: &str) -> Result<&DailyTrack> {
        self.tracks.days(name)
    }

    /// The names of its tracks: the campaign, and then the others in order.
    pub fn track_names(&self) -> impl Iterator<Item = &str> {
        self.tracks.names()
    }

    /// Takes in another device's save. No clear or purchase is lost, and nothing is paid twice.
    /// Saves give the same result in any order, however often they are merged.
    ///
    /// If the two differ in [`data`](Self::data), `merge_data` is given this save's and the other's,
    /// and what it gives is kept. An error changes nothing.
    pub fn merge(
        &mut self,
        other: &Self,
        merge_data: impl FnOnce(&str, &str) -> String,
    ) -> Result<()> {
        let mut tracks = self.tracks.clone();
        tracks.merge(&other.tracks)?;
        if self.data != other.data {
            self.data = merge_data(&self.data, &other.data);
        }
        self.tracks = tracks;
        self.history.merge(&other.history);
        self.change_purse(|purse| purse.merge(&other.purse));
        Ok(())
    }

    /// A copy with several changes made, or none. If `change` fails, an attempt that it settled can
    /// be settled again, so no clear is lost.
    pub fn changed<T>(&self, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<(Self, T)> {
        let mut copy = Self { receipts: Receipts(Some(Vec::new())), ..self.clone() };
        let result = change(&mut copy);
        for refunded in copy.receipts.0.take().into_iter().flatten().filter(|_| result.is_err()) {
            refunded.store(true, Ordering::Relaxed);
        }
        result.map(|value| (copy, value))
    }

    /// Every change to the purse goes through here, so that the campaign's progress shows its coins.
    pub(super) fn change_purse<T>(&mut self, change: impl FnOnce(&mut Purse) -> T) -> T {
        let result = change(&mut self.purse);
        self.tracks.campaign.coins = self.purse.coins();
        result
    }
}
