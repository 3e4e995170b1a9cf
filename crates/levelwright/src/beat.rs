//! Levels that come at even steps, and the ways in which several such beats can fall together.

use std::collections::{BTreeMap, BTreeSet};

use crate::range::{greatest_common_divisor, least_common_multiple};
use crate::{LAST_LEVEL, LevelRange};

/// The levels that leave `remainder` when they are divided by `every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Beat {
    pub every: u64,
    pub remainder: u64,
}

/// Which of a list of beats a level is on, with a bit for each.
pub(crate) type Chord = u64;

impl Beat {
    /// A chord has room for this many.
    pub const MOST: usize = Chord::BITS as usize;

    pub fn through(level: u64, every: u64) -> Self {
        Self { every, remainder: level % every }
    }

    /// Its first level in a range.
    pub fn first_in(self, levels: LevelRange) -> Option<u64> {
        let wait = (self.remainder + self.every - levels.first() % self.every) % self.every;
        Some(levels.first() + wait).filter(|&level| level <= levels.last())
    }

    fn has(self, level: u64) -> bool {
        level % self.every == self.remainder
    }

    /// The levels that are on both, by the Chinese remainder theorem.
    fn shared_with(self, other: Self) -> Option<Self> {
        let divisor = greatest_common_divisor(self.every, other.every);
        let (apart, steps) =
            (i128::from(other.remainder) - i128::from(self.remainder), other.every / divisor);
        if apart % i128::from(divisor) != 0 {
            return None;
        }
        let count = apart / i128::from(divisor) * inverse(self.every / divisor, steps);
        let first =
            i128::from(self.remainder) + count.rem_euclid(steps.into()) * i128::from(self.every);
        // A step that is longer than all the levels leaves one of them at most.
        let every = self.every.saturating_mul(steps).min(LAST_LEVEL + 1);
        Some(Self { every, remainder: u64::try_from(first).ok().filter(|&it| it < every)? })
    }
}

pub(crate) fn chord_at(beats: &[Beat], level: u64) -> Chord {
    beats.iter().rev().fold(0, |chord, beat| chord << 1 | Chord::from(beat.has(level)))
}

/// Each chord that some of these levels have, in order, with a level that has it. The work does not
/// depend on how many levels there are. It is taken from `steps_left`, and if those run out there is no answer.
pub(crate) fn chords(
    beats: &[Beat],
    levels: LevelRange,
    steps_left: &mut usize,
) -> Option<Vec<(Chord, u64)>> {
    /// A chord that has not come by then is taken to come later, so that none is missed.
    const LOOKS: usize = 10_000;
    let mut meetings = BTreeSet::new();
    meetings.insert(Beat { every: 1, remainder: 0 });
    for &beat in beats {
        for known in Vec::from_iter(meetings.iter().copied()) {
            meetings.extend(known.shared_with(beat).filter(|it| it.first_in(levels).is_some()));
        }
        *steps_left = steps_left.checked_sub(meetings.len() * beats.len())?;
    }
    let mut found = BTreeMap::new();
    for meeting in meetings {
        let (mut always, mut round) = (0, 1_u64);
        for (index, beat) in beats.iter().enumerate() {
            if meeting.shared_with(*beat) == Some(meeting) {
                always |= 1 << index;
            }
            // After so many of the meeting's levels, the other beats fall on them in the same way again.
            let steps = beat.every / greatest_common_divisor(beat.every, meeting.every);
            round = least_common_multiple(round, steps);
        }
        let first = meeting.first_in(levels)?;
        let count = round.min((levels.last() - first) / meeting.every + 1);
        let mut own = (0..count).map(|at| first + at * meeting.every).take(LOOKS);
        let looks = own.position(|level| chord_at(beats, level) == always);
        *steps_left = steps_left.checked_sub(looks.unwrap_or(count.min(LOOKS as u64) as usize))?;
        let alone = looks.map(|at| first + at as u64 * meeting.every);
        if let Some(level) = alone.or((count > LOOKS as u64).then_some(first)) {
            found.entry(always).and_modify(|it| *it = level.min(*it)).or_insert(level);
        }
    }
    Some(Vec::from_iter(found))
}

/// What `number` must be multiplied by to leave 1 when divided by `modulus`. They share no factor.
fn inverse(number: u64, modulus: u64) -> i128 {
    let (mut this, mut next) = ((i128::from(number), 1), (i128::from(modulus), 0));
    while next.0 != 0 {
        let times = this.0 / next.0;
        (this, next) = (next, (this.0 - times * next.0, this.1 - times * next.1));
    }
    this.1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Draws, Seed};

    #[test]
    fn it_finds_the_chords_that_trying_every_level_does() {
        for case in 0..3000 {
            let draws = Draws::new(Seed::default(), case);
            let number = |name, at, most| 1 + draws.named(name).at(at).below(most);
            let beat = |at| Beat::through(number("first", at, 4), 1 + number("every", at, 12));
            let beats = Vec::from_iter((0..number("beats", 0, 6)).map(beat));
            let first = number("start", 0, LAST_LEVEL - 1000);
            let levels = LevelRange::new(first, first + number("count", 0, 400) - 1).unwrap();
            let mut expected = BTreeMap::new();
            levels
                .into_iter()
                .for_each(|at| _ = expected.entry(chord_at(&beats, at)).or_insert(at));
            assert_eq!(
                chords(&beats, levels, &mut 99_999),
                Some(Vec::from_iter(expected)),
                "{beats:?}"
            );
        }
    }

    #[test]
    fn vast_steps_meet_once_or_never() {
        let meet = |level| [999_999_937, 999_999_929].map(|every| Beat::through(level, every));
        assert!(
            chords(&meet(LAST_LEVEL), LevelRange::ALL, &mut 99).unwrap().contains(&(3, LAST_LEVEL))
        );
        assert_eq!(chords(&meet(LAST_LEVEL + 1), LevelRange::ALL, &mut 99).unwrap().len(), 3);
    }
}
