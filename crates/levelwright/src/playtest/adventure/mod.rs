//! What is measured in the adventure.

mod bot;

pub use bot::Bot;

use super::playable::{Playable, Trial};
use super::report::Variety;
use super::sample::{Count, LevelSample};
use super::skill::Skill;
use crate::adventure::{AdventureGame, AdventureLevel, Own, Puzzle, Value};
use crate::colour::Vision;
use crate::rounds::payment::earned;
use crate::{Draws, Result};

const MOST_ATTEMPTS: u64 = 20;

impl Playable for AdventureGame {
    type Bot = Bot;

    fn check_bot(bot: &Bot) -> Result<()> {
        bot.check()
    }

    fn variety() -> Variety {
        Variety {
            x_label: "hue of the main colour, in degrees (CIELAB)".into(),
            x_step: 15.0,
            y_label: "lightness".into(),
            y_step: 5.0,
            cells: Vec::new(),
        }
    }

    fn sample(trial: &Trial<Self>, number: u64) -> Result<LevelSample> {
        let level = trial.generator.level(number)?;
        let mut sample = LevelSample::new(level.id.clone());
        let mode = level
            .variant
            .as_ref()
            .map_or(level.mode.clone(), |variant| format!("{} ({variant})", level.mode));
        sample.add_to_mix(&mode);
        sample.tier = Some(level.tier.clone());
        sample.pacing =
            (number == trial.levels.last()).then(|| trial.generator.pacing(trial.levels));
        sample.measure("coins", level.coins.into());
        let colour = match &level.puzzle {
            Puzzle::Mix(mix) => mix.target,
            Puzzle::Match(matching) => matching.target,
            Puzzle::OddOneOut(grid) => grid.tiles[0],
            Puzzle::Gradient(strip) => strip.solution[strip.solution.len() / 2],
            Puzzle::WhichOne(pick) => pick.target,
            Puzzle::Own(own) => {
                add_parameters(&mut sample, &level.mode, own);
                return Ok(sample);
            }
        };
        let lab = colour.lab(Vision::Normal);
        let hue = libm::atan2(lab.b, lab.a).to_degrees().rem_euclid(360.0);
        sample.set_variety(hue, lab.lightness);

        for skill in Skill::ALL {
            let draws = trial.draws(number, skill);
            let (mut by_vision, mut sums) = ([Count::default(); 4], [0.0; 3]);
            for run in 0..u64::from(trial.runs) {
                // The visions take turns, from a different one at each level.
                let vision = ((number + run) % 4) as usize;
                let (attempts, score, seconds) =
                    play(&trial.bots[skill], &level, Vision::ALL[vision], draws.at(run))?;
                by_vision[vision] += Count::of(attempts > 1 || score.is_none(), attempts);
                let [coins, stars] = score
                    .map_or([0; 2], |it| earned(&level, it, attempts as u32 - 1))
                    .map(f64::from);
                let bonus =
                    level.rewards.as_ref().map_or(0.0, |it| f64::from(it.star_coins) * stars);
                sums = [sums[0] + seconds, sums[1] + coins + bonus, sums[2] + stars];
            }
            for (vision, count) in
                Vision::ALL.into_iter().zip(by_vision).filter(|(_, count)| count.tries > 0)
            {
                sample.failures[skill as usize] += count;
                sample.count("mode and tier", &format!("{mode}, {}", level.tier), skill, count);
                sample.count("vision", &vision.to_string(), skill, count);
                sample.count("mode and vision", &format!("{}, {vision}", level.mode), skill, count);
            }
            // Generator 1 has no stars, and pays every skill the same.
            let names = ["seconds", "coins", "stars"]
                .into_iter()
                .take(if level.rewards.is_some() { 3 } else { 1 });
            for (name, sum) in names.zip(sums) {
                sample.measures.push((format!("{} {name}", skill.name()), sum, trial.runs.into()));
            }
        }
        Ok(sample)
    }
}

/// Retries until it passes. Gives the attempts, the score of the one that passed, and the seconds.
fn play(
    bot: &Bot,
    level: &AdventureLevel,
    vision: Vision,
    draws: Draws,
) -> Result<(u64, Option<u32>, f64)> {
    let mut seconds = 0.0;
    for attempt in 1..=MOST_ATTEMPTS {
        let Some(outcome) = bot.play(level, vision, draws.at(attempt))? else { break };
        seconds += outcome.seconds;
        if outcome.passed {
            return Ok((attempt, Some(outcome.score), seconds));
        }
    }
    Ok((MOST_ATTEMPTS, None, seconds))
}

fn add_parameters(sample: &mut LevelSample, mode: &str, own: &Own) {
    for (name, value) in &own.parameters {
        let name = format!("{mode}.{name}");
        match value {
            Value::Boolean(yes) => sample.measure(name, f64::from(*yes)),
            Value::Integer(integer) => sample.measure(name, *integer as f64),
            Value::Number(number) => sample.measure(name, *number),
            Value::Choice(choice) => sample.choices.push((name, choice.clone())),
        }
    }
}
