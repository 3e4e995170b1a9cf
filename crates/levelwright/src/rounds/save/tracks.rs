//! A save's tracks, each of which is either of levels or of days.

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::daily::DailyTrack;
use crate::rounds::payment::Payment;
use crate::rounds::puzzle_set::Play;
use crate::rounds::results::Results;
use crate::rounds::{Attempt, Date, Progress, Track};
use crate::{Error, ErrorKind, LAST_LEVEL, Result};

pub(super) const CAMPAIGN: &str = "campaign";
const MAX_TRACKS: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;

static NO_LEVELS: Track = Track::new();
static NO_DAYS: DailyTrack = DailyTrack(Results::new());

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tracks {
    /// Its coins are a copy of the purse's balance.
    pub campaign: Progress,
    others: ByName<AnyTrack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum AnyTrack {
    Levels(Track),
    Days(DailyTrack),
}

/// A track of either kind, as the file has it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredTrack {
    /// A daily track has none.
    current_level: Option<u64>,
    results: Results,
}

impl Tracks {
    pub fn new(campaign: Progress) -> Self {
        Self { campaign, others: ByName::default() }
    }

    /// The campaign, and then the others in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [CAMPAIGN].into_iter().chain(self.others.iter().map(|(name, _)| name))
    }

    /// A track that the save does not have yet is a new player's.
    pub fn levels(&self, name: &str) -> Result<&Track> {
        match self.others.get(name) {
            _ if name == CAMPAIGN => Ok(&self.campaign.track),
            Some(AnyTrack::Levels(track)) => Ok(track),
            Some(AnyTrack::Days(_)) => Err(not_of_levels(name)),
            None => check_name("a track's name", name).map(|()| &NO_LEVELS),
        }
    }

    pub fn days(&self, name: &str) -> Result<&DailyTrack> {
        match self.others.get(name) {
            Some(AnyTrack::Days(track)) => Ok(track),
            None if name != CAMPAIGN => check_name("a track's name", name).map(|()| &NO_DAYS),
            _ => Err(not_daily(name)),
        }
    }

    /// The results of a track of either kind, if the save has it.
    pub fn results(&self, name: &str) -> Option<&Results> {
        match self.others.get(name) {
            Some(AnyTrack::Levels(track)) => Some(&track.results),
            Some(AnyTrack::Days(track)) => Some(&track.0),
            None => (name == CAMPAIGN).then_some(&self.campaign.track.results),
        }
    }

    /// Changes a track of levels, which is added if it is new and the change works.
    pub fn change_levels<T>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Track) -> Result<T>,
    ) -> Result<T> {
        if name == CAMPAIGN {
            return change(&mut self.campaign.track);
        }
        self.change(name, AnyTrack::Levels(Track::new()), |track| match track {
            AnyTrack::Levels(track) => change(track),
            AnyTrack::Days(_) => Err(not_of_levels(name)),
        })
    }

    pub fn settle_day<P: Play>(&mut self, name: &str, attempt: &mut Attempt<P>) -> Result<Payment> {
        self.days(name)?;
        self.change(name, AnyTrack::Days(NO_DAYS.clone()), |track| match track {
            AnyTrack::Days(track) => track.0.settle(attempt),
            AnyTrack::Levels(_) => Err(not_daily(name)),
        })
    }

    /// After an error, some of the tracks may be merged.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        self.campaign.track.merge(&other.campaign.track);
        for (name, theirs) in other.others.iter() {
            match (self.others.get_or_add(name, || theirs.clone()), theirs) {
                (AnyTrack::Levels(ours), AnyTrack::Levels(theirs)) => ours.merge(theirs),
                (AnyTrack::Days(ours), AnyTrack::Days(theirs)) => ours.0.merge(&theirs.0),
                _ => {
                    let message = format!(
                        "the track `{name}` is daily in one save and of levels in the other, so \
                         they cannot be merged; give each kind of track a name of its own"
                    );
                    return Err(Error::new(ErrorKind::Save, message));
                }
            }
        }
        check_count(self.names().count())
    }

    pub fn to_stored(&self) -> ByName<StoredTrack> {
        let mut all = ByName::default();
        for name in self.names() {
            all.get_or_add(name, || StoredTrack {
                current_level: self.levels(name).ok().map(Track::current_level),
                results: self.results(name).cloned().unwrap_or_default(),
            });
        }
        all
    }

    /// `None` if they are not tracks that playing could give.
    pub fn from_stored(stored: &ByName<StoredTrack>) -> Option<Self> {
        check_count(stored.iter().len()).ok().filter(|()| stored.is_whole())?;
        stored.get(CAMPAIGN)?.current_level?;
        let mut tracks = Self::default();
        for (name, StoredTrack { current_level, results }) in stored.iter() {
            let last = current_level.map_or(Some(Date::LAST.level()), |it| it.checked_sub(1))?;
            check_name("", name).ok().filter(|()| last <= LAST_LEVEL && results.is_whole(last))?;
            let results = results.clone();
            let track = match *current_level {
                Some(current_level) => AnyTrack::Levels(Track { current_level, results }),
                None => AnyTrack::Days(DailyTrack(results)),
            };
            match track {
                AnyTrack::Levels(track) if name == CAMPAIGN => tracks.campaign.track = track,
                track => _ = tracks.others.get_or_add(name, || track),
            }
        }
        Some(tracks)
    }

    fn change<T>(
        &mut self,
        name: &str,
        mut new: AnyTrack,
        change: impl FnOnce(&mut AnyTrack) -> Result<T>,
    ) -> Result<T> {
        if self.others.get(name).is_some() {
            return change(self.others.get_or_add(name, || new));
        }
        check_name("a track's name", name)?;
        check_count(self.names().count() + 1)?;
        let result = change(&mut new)?;
        self.others.get_or_add(name, || new);
        Ok(result)
    }
}

/// `what` says what the name or id is of.
pub(super) fn check_name(what: &str, name: &str) -> Result<()> {
    if (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control) {
        return Ok(());
    }
    let message = format!("{what} must have 1 to {MAX_NAME_BYTES} bytes, and no control character");
    Err(Error::new(ErrorKind::Argument, message))
}

fn check_count(tracks: usize) -> Result<()> {
    if tracks <= MAX_TRACKS {
        return Ok(());
    }
    let message = format!("a save holds at most {MAX_TRACKS} tracks; keep days on one daily track");
    Err(Error::new(ErrorKind::Save, message))
}

fn not_of_levels(name: &str) -> Error {
    let message = format!("`{name}` is a daily track; give it a date, or name another track");
    Error::new(ErrorKind::Argument, message)
}

fn not_daily(name: &str) -> Error {
    let message = format!("`{name}` is a track of levels; name another track for daily rounds");
    Error::new(ErrorKind::Argument, message)
}
