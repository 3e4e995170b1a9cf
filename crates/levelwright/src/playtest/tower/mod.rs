//! What is measured in the tower.

mod bot;
mod cause;
mod choice;
mod climber;
mod contents;
mod dodge;
mod fall;
mod feel;
mod glance;
mod line_up;
mod plan;
mod rehearsal;
mod sight;
mod stomp;

pub use bot::Bot;
pub use climber::Climber;

use super::playable::{EndlessRun, Playable, Trial};
use super::report::{MixLabels, Run, Variety};
use super::sample::{Count, LevelSample};
use super::skill::Skill;
use crate::tower::{Climb, Ending, TowerGame};
use crate::{Draws, Result};

const FAILURES: [&str; 3] = ["fell", "enemy", "stuck"];
const CLEARED: &str = "cleared";
/// A bot that gains no height for this long has found no way up.
const PATIENCE_SECONDS: f64 = 60.0;
const LONGEST_RUN: u64 = 1_000;

impl Playable for TowerGame {
    type Bot = Bot;
    const MIX_LABELS: MixLabels = MixLabels { title: "Spawn methods", share: "share of spawns" };
    const ENDLESS_RUN: Option<EndlessRun<Self>> = Some(endless_run);

    fn check_bot(bot: &Bot) -> Result<()> {
        bot.check()
    }

    fn variety() -> Variety {
        Variety {
            x_label: "sideways travel, in world widths".into(),
            x_step: 0.5,
            y_label: "swaps needed".into(),
            // A level starts and ends on the front layer, so swaps come in twos.
            y_step: 2.0,
            cells: Vec::new(),
        }
    }

    fn sample(trial: &Trial<Self>, number: u64) -> Result<LevelSample> {
        let tower = &trial.generator;
        let (level, route, start) =
            (tower.level(number)?, tower.route(number)?, tower.climb(number)?);
        let mut sample = LevelSample::new(level.id.clone());
        for skill in Skill::ALL {
            let draws = trial.draws(number, skill);
            let mut endings = Vec::new();
            for run in 0..trial.runs {
                let (ending, climber) =
                    climb(trial.bots[skill], start.clone(), number, draws.at(run.into()))?;
                endings.push(ending);
                if let Some(cause) = cause::cause(&climber) {
                    sample.causes.entry(cause).or_default()[skill as usize] += 1;
                }
            }
            let count = |failed: &dyn Fn(&str) -> bool| {
                let (tries, failures) =
                    (endings.len() as u64, endings.iter().filter(|ending| failed(ending)).count());
                Count { tries, failures: failures as u64, attempts: 0 }
            };
            sample.failures[skill as usize] = count(&|ending| ending != CLEARED);
            for failure in FAILURES {
                sample.count("ending", failure, skill, count(&|ending| ending == failure));
            }
        }

        contents::count(&mut sample, &level, &tower.asked(number));
        sample.set_variety(route.sideways / level.setup.width, route.swaps.into());
        sample.forks = Some(route.forks);
        Ok(sample)
    }
}

fn endless_run(trial: &Trial<TowerGame>, skill: Skill, draws: Draws) -> Result<Run> {
    let first = trial.levels.first();
    let last = trial.levels.last().min(first + LONGEST_RUN - 1);
    let (ending, climber) = climb(trial.bots[skill], trial.generator.climb(first)?, last, draws)?;
    let state = climber.climb().state();
    Ok(Run::new(skill, state.level, state.height, ending))
}

/// Plays until the bot fails or clears level `last`.
fn climb(bot: Bot, start: Climb, last: u64, draws: Draws) -> Result<(&'static str, Climber)> {
    let patience = (PATIENCE_SECONDS * start.setup().ticks_per_second) as u64;
    let (mut climber, mut best) = (bot.take(start, draws)?, 0.0);
    loop {
        let ending = (0..patience).find_map(|_| {
            let events = climber.step();
            match events.ended {
                Some(Ending::Fell) => Some("fell"),
                Some(Ending::Enemy) => Some("enemy"),
                None => {
                    (events.new_level && climber.climb().state().level > last).then_some(CLEARED)
                }
            }
        });
        let state = climber.climb().state();
        if let Some(ending) = ending.or((state.height <= best).then_some("stuck")) {
            return Ok((ending, climber));
        }
        best = state.height;
    }
}
