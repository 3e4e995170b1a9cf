//! What is measured in the tower.

mod bot;

pub use bot::{Bot, Climber};

use super::{Count, LevelSample, Playtest, Run, Skill, Variety};
use crate::tower::{Climb, Ending, State, Tower};
use crate::{Draws, Result};

const FAILURES: [&str; 3] = ["fell", "enemy", "stuck"];
const CLEARED: &str = "cleared";
/// A bot that gains no height for this long has found no way up.
const PATIENCE_SECONDS: f64 = 60.0;
const LONGEST_RUN: u64 = 1_000;

pub(super) fn variety() -> Variety {
    Variety {
        x_label: "sideways travel, in world widths".into(),
        x_step: 0.5,
        y_label: "swaps needed".into(),
        // A level starts and ends on the front layer, so swaps come in twos.
        y_step: 2.0,
        cells: Vec::new(),
    }
}

pub(super) fn sample(tower: &Tower, playtest: &Playtest, number: u64) -> Result<LevelSample> {
    let (level, route, start) = (tower.level(number)?, tower.route(number)?, tower.climb(number)?);
    let mut sample = LevelSample::new(level.id.clone());
    for skill in Skill::ALL {
        let draws = Draws::new(tower.seed(), number).named("bot").named(skill.name());
        let endings = (0..playtest.runs)
            .map(|run| Ok(climb(playtest, skill, start.clone(), number, draws.at(run.into()))?.0))
            .collect::<Result<Vec<_>>>()?;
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

    for spawn in level.platforms.chunk_by(|a, b| a.spawn == b.spawn) {
        *sample.mix.entry(spawn[0].method.name().to_owned()).or_default() += 1;
    }
    let (platforms, [pickups, enemies]) = (level.platforms.len() as f64, tower.chances(number));
    sample.measures = vec![
        ("pickups".into(), level.pickups.len() as f64, platforms),
        ("pickups asked".into(), pickups * platforms, platforms),
        ("enemies".into(), level.enemies.len() as f64, platforms),
        ("enemies asked".into(), enemies * platforms, platforms),
    ];
    sample.variety = Some([
        (route.sideways / level.setup.width / variety().x_step) as i64,
        (route.swaps / 2).into(),
    ]);
    sample.forks = Some(route.forks);
    Ok(sample)
}

pub(super) fn endless_run(tower: &Tower, playtest: &Playtest, run: u64) -> Result<Run> {
    let (first, skill) = (playtest.levels.first(), Skill::ALL[(run % 3) as usize]);
    let last = playtest.levels.last().min(first + LONGEST_RUN - 1);
    let draws = Draws::new(tower.seed(), first).named("endless bot").at(run);
    let (ending, state) = climb(playtest, skill, tower.climb(first)?, last, draws)?;
    Ok(Run { skill, level: state.level, height: state.height, ending: ending.to_owned() })
}

/// Plays until the bot fails or clears level `last`.
fn climb(
    playtest: &Playtest,
    skill: Skill,
    start: Climb,
    last: u64,
    draws: Draws,
) -> Result<(&'static str, State)> {
    let patience = (PATIENCE_SECONDS * start.setup().ticks_per_second) as u64;
    let (mut climber, mut best) = (playtest.bots.tower[skill].take(start, draws)?, 0.0);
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
            return Ok((ending, state));
        }
        best = state.height;
    }
}
