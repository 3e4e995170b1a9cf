//! Making recordings and playing them back, under just the rules that they name.

use serde::Serialize;

use super::climb::{Ceiling, Climb, State};
use super::recording::{Above, Recording, check_size, refuse, total_ticks};
use super::words::as_played;
use crate::tower::game::TowerGame;
use crate::tower::simulation::{HeldInput, Input};
use crate::{LAST_LEVEL, LevelRange, Pin, Prepared, Result};

/// How a recording ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// Whether the player landed above the recording's last level.
    pub cleared: bool,
    /// The run after its last input.
    pub state: State,
}

impl Prepared<TowerGame> {
    /// Writes the proof: one run from the first level's entry to the last one's exit.
    pub fn solve(&self, levels: LevelRange) -> Result<Recording> {
        let (rules, mut inputs) = (self.rules_over(levels)?, Vec::new());
        let (mut proof, mut ticks) = (self.proof(levels.first())?, 0);
        for _ in levels {
            let before = inputs.len();
            proof.solve_level(&mut inputs);
            ticks += total_ticks(&inputs[before..]);
            check_size(inputs.len(), ticks)?;
        }
        self.recording(levels, rules, inputs)
    }

    /// Stores a player's own inputs, one per tick, for a run that starts at the first of `levels`.
    pub fn record(
        &self,
        levels: LevelRange,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Recording> {
        let (rules, mut held) = (self.rules_over(levels)?, Vec::<HeldInput>::new());
        for (tick, input) in (1..).zip(inputs.into_iter().map(as_played)) {
            match held.last_mut() {
                Some(last) if last.input == input => last.ticks += 1,
                _ => held.push(HeldInput { input, ticks: 1 }),
            }
            check_size(held.len(), tick)?;
        }
        self.recording(levels, rules, held)
    }

    /// Plays a recording through the simulation, under the recording's own seed.
    ///
    /// The result depends on no rules that the recording does not name: above the last level whose
    /// rules it has, those rules go on.
    pub fn replay(&self, recording: &Recording) -> Result<Replay> {
        let (tower, levels) = (self.with_seed(recording.seed), recording.levels);
        let above = recording.above.as_ref().map(|above| (above.levels, &above.rules));
        for (levels, rules) in [(levels, &recording.rules)].into_iter().chain(above) {
            if tower.rules_over(levels)? != *rules {
                return Err(refuse(format!(
                    "the recording was made under other rules for levels {levels}; give the rules \
                     and packs that it was made with, or solve again"
                )));
            }
        }
        let replay = |ceiling| {
            let state = tower.run(levels.first(), ceiling, &recording.inputs)?.state();
            Ok(Replay { cleared: state.level > levels.last(), state })
        };
        let last = above.map_or(levels, |(levels, _)| levels).last();
        let result = replay(Ceiling::RulesGoOn(last))?;
        // Without `above`, the run may have ended on the edge of an entry that a revision widened.
        if above.is_none() && !result.cleared && result.state.level == last {
            return Ok(Some(replay(Ceiling::NoPickups(last))?)
                .filter(|it| it.cleared)
                .unwrap_or(result));
        }
        Ok(result)
    }

    fn recording(
        &self,
        levels: LevelRange,
        rules: String,
        inputs: Vec<HeldInput>,
    ) -> Result<Recording> {
        let mut last = levels.last();
        // Only a revision or pack that starts or stops higher up makes the run worth playing here.
        let schedule = &self.schedule;
        if schedule.firsts.last() > Some(&last) || !schedule.stretch_at(last).beats.is_empty() {
            let reached = self.run(levels.first(), Ceiling::NONE, &inputs)?.highest_level_touched();
            for level in last + 1..=reached.min(LAST_LEVEL) {
                if self.game_at(level)?.0.hash() != self.game_at(last)?.0.hash() {
                    last = level;
                }
            }
        }
        let above = LevelRange::new(levels.last(), last)?;
        let above = Some(Above { levels: above, rules: self.rules_over(above)? });
        Recording { seed: self.seed(), levels, rules, above, inputs }.if_it_fits()
    }

    fn run(&self, first: u64, ceiling: Ceiling, inputs: &[HeldInput]) -> Result<Climb> {
        let mut climb = self.climb_under(first, ceiling)?;
        for held in inputs {
            if (0..held.ticks).any(|_| climb.step(held.input).ended.is_some()) {
                break;
            }
        }
        Ok(climb)
    }

    /// One hash for the rules in force over some levels.
    fn rules_over(&self, levels: LevelRange) -> Result<String> {
        if levels.count() > Recording::MAX_LEVELS {
            return Err(refuse(format!(
                "a recording holds at most {} levels, not {}; split the range",
                Recording::MAX_LEVELS,
                levels.count()
            )));
        }
        let (mut pin, mut previous) = (Pin::default(), None);
        for level in levels {
            let hash = self.game_at(level)?.0.hash();
            if previous.replace(hash) != Some(hash) {
                pin.integer(level.cast_signed()).text(&hash.to_string());
            }
        }
        Ok(format!("{:016x}", pin.finish()))
    }
}
