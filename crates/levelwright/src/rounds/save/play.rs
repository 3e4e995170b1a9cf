//! Starting, settling and skipping levels on a save's tracks.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::attempt::SaveAttempt;
use super::state::Save;
use crate::rounds::puzzle_set::Play;
use crate::rounds::{Attempt, Date, Reward, Round, RoundsGame};
use crate::{Error, ErrorKind, Generator, Level, LevelRange, Result, Seed};

impl Save {
    /// A level of the campaign as this player cleared it or, if they have not, as `current` gives it.
    pub fn level<P: Play>(
        &self,
        current: &Generator<RoundsGame<P>>,
        level: u64,
    ) -> Result<Level<Round<P>>> {
        self.level_on(Self::CAMPAIGN, current, level)
    }

    /// The same on any track of levels.
    pub fn level_on<P: Play>(
        &self,
        track: &str,
        current: &Generator<RoundsGame<P>>,
        level: u64,
    ) -> Result<Level<Round<P>>> {
        self.track(track)?;
        self.history.generator_for(track, level, current)?.level(level)
    }

    /// The same for a day of a daily track.
    pub fn day_on<P: Play>(
        &self,
        track: &str,
        current: &Generator<RoundsGame<P>>,
        date: Date,
    ) -> Result<Level<Round<P>>> {
        self.daily(track)?;
        self.history.generator_for(track, date.level(), current)?.level(date.level())
    }

    /// Starts an attempt at that [`level`](Self::level) of the campaign, unless it is locked.
    ///
    /// Once a level is cleared, a generator with another seed is an error: see
    /// [`start_on`](Self::start_on), [`start_day`](Self::start_day) and [`add_seed`](Self::add_seed).
    pub fn start<P: Play>(
        &self,
        current: &Generator<RoundsGame<P>>,
        level: u64,
        player: P::Player,
    ) -> Result<SaveAttempt<P>> {
        self.start_on(Self::CAMPAIGN, current, level, player)
    }

    /// The same on any track of levels, such as an event's. A new name is a new track.
    pub fn start_on<P: Play>(
        &self,
        track: &str,
        current: &Generator<RoundsGame<P>>,
        level: u64,
        player: P::Player,
    ) -> Result<SaveAttempt<P>> {
        let levels = self.track(track)?;
        let content = self.history.generator_for(track, level, current)?;
        self.refuse_other_seed(track, content.seed())?;
        let attempt = levels.start(content.level(level)?, player)?;
        Ok(SaveAttempt {
            attempt,
            track: track.into(),
            date: None,
            content,
            refunded: Arc::default(),
        })
    }

    /// Starts a day's round on a daily track, under any seed. Give the player's local date. The
    /// attempt counts for that day, even if it ends after midnight.
    pub fn start_day<P: Play>(
        &self,
        track: &str,
        current: &Generator<RoundsGame<P>>,
        date: Date,
        player: P::Player,
    ) -> Result<SaveAttempt<P>> {
        let (level, date) = (date.level(), Some(date));
        let failures = self.daily(track)?.0.failures(level);
        let content = self.history.generator_for(track, level, current)?;
        let attempt = Attempt::after_failures(failures, content.level(level)?, player)?;
        Ok(SaveAttempt { attempt, track: track.into(), date, content, refunded: Arc::default() })
    }

    /// Pays for an attempt that has ended, once, on the track that it was started on. An error
    /// changes nothing.
    ///
    /// A first clear is remembered under the content that the attempt started with, even if newer
    /// content has arrived since.
    pub fn settle<P: Play>(&mut self, attempt: &mut SaveAttempt<P>) -> Result<Reward> {
        let SaveAttempt { attempt, track, date, content, refunded } = attempt;
        let level = attempt.level().level;
        let only = LevelRange::new(level, level)?;
        if content.id(level)? != attempt.level().id || date.is_some_and(|it| it.level() != level) {
            let message = "the attempt inside was replaced; start each one from the save";
            return Err(Error::new(ErrorKind::Argument, message));
        }
        if refunded.swap(false, Ordering::Relaxed) {
            attempt.settled = None;
        }
        let payment = if date.is_some() {
            self.tracks.settle_day(track, attempt)?
        } else {
            self.refuse_other_seed(track, content.seed())?;
            self.tracks.change_levels(track, |levels| levels.settle(attempt))?
        };
        self.receipts.0.iter_mut().for_each(|receipts| receipts.push(Arc::clone(refunded)));
        if payment.is_first_clear {
            self.history.remember(track, only, content);
            if date.is_none() {
                self.history.add_seed(track, content.seed());
            }
        }
        self.change_purse(|purse| purse.earn(track, level, payment));
        Ok(payment.reward)
    }

    /// Skips the campaign's current level for a price, which may be 0. That opens the next level and
    /// pays nothing, and clearing it later pays in full. An error changes nothing.
    pub fn skip(&mut self, level: u64, price: u64) -> Result<()> {
        self.skip_on(Self::CAMPAIGN, level, price)
    }

    /// The same on any track of levels.
    pub fn skip_on(&mut self, track: &str, level: u64, price: u64) -> Result<()> {
        self.track(track)?.refuse_to_skip(level)?;
        self.progress().refuse_overspend(price)?;
        self.tracks.change_levels(track, |levels| {
            levels.current_level += 1;
            Ok(())
        })?;
        self.change_purse(|purse| purse.pay_to_skip(track, level, price));
        Ok(())
    }

    /// Lets a track of levels be played under this seed too, for a game that changes its seed.
    /// On a new track, it shuts out other seeds before the first clear does.
    pub fn add_seed(&mut self, track: &str, seed: impl Into<Seed>) -> Result<()> {
        self.tracks.change_levels(track, |_| Ok(()))?;
        self.history.add_seed(track, seed.into());
        Ok(())
    }

    fn refuse_other_seed(&self, track: &str, seed: Seed) -> Result<()> {
        let seeds = self.history.seeds(track);
        let Some(own) = seeds.first().filter(|_| seeds.binary_search(&seed).is_err()) else {
            return Ok(());
        };
        let message = format!(
            "the track `{track}` is played under the seed {own}, but this round has {seed}; name \
             another track for a daily or event round, or add the seed to this one if it has changed"
        );
        Err(Error::new(ErrorKind::Argument, message))
    }
}
