//! One file of `conformance/cases`.

use anyhow::{Context, Result, bail, ensure};
use levelwright::adventure::{Action, Attempt};
use levelwright::colour::Vision;
use levelwright::tower::Recording;
use levelwright::{AnyGenerator, LevelRange, Rules, each_game};
use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};
use sha2::{Digest, Sha256};

use crate::compare;

/// What one set of rules and packs must give.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// Whether it is pinned for good.
    pub released: bool,
    /// The path of the rules.
    pub rules: String,
    /// The paths of the packs, in the order that they apply.
    pub packs: Vec<String>,
    /// The questions, with their answers.
    pub checks: Vec<Check>,
}

/// One question and its pinned answer. Seeds are text, as a user would type them.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[expect(missing_docs, reason = "conformance/README.md describes each field")]
pub enum Check {
    Sweep { seed: String, first: u64, last: u64, expect: Value },
    Level { seed: String, level: u64, expect: Value },
    Replay { seed: String, recording: String, expect: Value },
    Score { seed: String, level: u64, vision: Vision, actions: Vec<Action>, expect: Value },
}

impl Case {
    pub(crate) fn check(&self, rules: Rules) -> Result<u64> {
        ensure!(!self.checks.is_empty(), "it has no checks");
        let (generator, mut levels) = (AnyGenerator::new(rules, 0)?, 0);
        for (index, check) in self.checks.iter().enumerate() {
            let (Check::Sweep { seed, expect, .. }
            | Check::Level { seed, expect, .. }
            | Check::Replay { seed, expect, .. }
            | Check::Score { seed, expect, .. }) = check;
            (check.answer(&generator).and_then(|actual| compare(expect, &actual)))
                .with_context(|| format!("in check {index}, with the seed {seed:?}"))?;
            levels += check.levels();
        }
        Ok(levels)
    }

    /// Levels are spread over lines for people to read. Any other check takes one line.
    pub(crate) fn to_json(&self) -> Result<String> {
        let checks = self.checks.iter().map(|check| match check {
            Check::Level { .. } => serde_json::to_string_pretty(check),
            _ => serde_json::to_string(check),
        });
        let Self { released, rules, packs, .. } = self;
        Ok(format!(
            "{{\"released\": {released}, \"rules\": {}, \"packs\": {}, \"checks\": [\n{}\n]}}\n",
            to_value(rules)?,
            to_value(packs)?,
            checks.collect::<Result<Vec<_>, _>>()?.join(",\n")
        ))
    }
}

impl Check {
    /// How many levels it pins the content of.
    pub fn levels(&self) -> u64 {
        match self {
            Self::Sweep { first, last, .. } => last - first + 1,
            Self::Level { .. } => 1,
            Self::Replay { .. } | Self::Score { .. } => 0,
        }
    }

    /// Takes the library's answer as the right one.
    pub(crate) fn pin(&mut self, generator: &AnyGenerator) -> Result<()> {
        let answer = self.answer(generator)?;
        let (Self::Sweep { expect, .. }
        | Self::Level { expect, .. }
        | Self::Replay { expect, .. }
        | Self::Score { expect, .. }) = self;
        *expect = answer;
        Ok(())
    }

    fn answer(&self, generator: &AnyGenerator) -> Result<Value> {
        Ok(match (self, generator) {
            (Self::Sweep { seed, first, last, .. }, _) => each_game!(generator, generator => {
                let (generator, mut lines) = (generator.with_seed(&**seed), Sha256::new());
                for level in LevelRange::new(*first, *last)? {
                    let (id, hash) = (generator.id(level)?, generator.content_hash(level)?);
                    lines.update(format!("{id} {hash:016x}\n"));
                }
                String::from_iter(lines.finalize().iter().map(|byte| format!("{byte:02x}"))).into()
            }),
            (Self::Level { seed, level, .. }, _) => {
                each_game!(generator, it => to_value(it.with_seed(&**seed).level(*level)?)?)
            }
            (Self::Replay { recording, .. }, AnyGenerator::Tower(tower)) => {
                to_value(tower.replay(&Recording::from_json(recording)?)?)?
            }
            (Self::Score { seed, level, vision, actions, .. }, AnyGenerator::Adventure(game)) => {
                let mut attempt = Attempt::new(game.with_seed(&**seed).level(*level)?, *vision)?;
                actions.iter().try_for_each(|&action| attempt.play(action).map(drop))?;
                to_value(attempt.outcome().context("the actions do not end the attempt")?)?
            }
            _ => bail!("this kind of check is for the other game"),
        })
    }
}
