//! Which cases there are. To pin more, add a case under a new name.

use anyhow::{Result, bail};
use levelwright::colour::Vision;
use levelwright::{AnyGenerator, LevelRange, Rules};
use serde_json::Value::Null;

use crate::{Case, Check, moves};

/// The project's cases.
#[rustfmt::skip]
pub const PLAN: &[Plan] = &[
    plan("tower", TOWER, &[], Kind::Sweep, AWKWARD, &["1-3000", PAST_32_BITS, LAST]),
    plan("tower-packs", TOWER, TOWER_PACKS, Kind::Sweep, TWO, SOME),
    plan("tower-pixels", PIXELS, &[], Kind::Sweep, TWO, SOME),
    plan("tower-metres", METRES, &[], Kind::Sweep, TWO, SOME),
    plan("adventure", ADVENTURE, &[], Kind::Sweep, AWKWARD, &["1-3000", PAST_32_BITS, LAST]),
    plan("adventure-packs", ADVENTURE, ADVENTURE_PACKS, Kind::Sweep, TWO, SOME),
    plan("adventure-own-modes", OWN_MODES, &[], Kind::Sweep, TWO, SOME),
    plan("adventure-tutorial", TUTORIAL, &[], Kind::Sweep, TWO, SOME),

    plan("tower", TOWER, &[], Kind::Level, &["0"], &["1", "42"]),
    plan("tower-packs", TOWER, TOWER_PACKS, Kind::Level, &["-1"], &["1000000000000"]),
    plan("tower-pixels", PIXELS, &[], Kind::Level, &[TEXT], &["301"]),
    plan("tower-metres", METRES, &[], Kind::Level, &["9007199254740993"], &["150"]),
    plan("adventure", ADVENTURE, &[], Kind::Level, AWKWARD, &["42"]),
    plan("adventure-packs", ADVENTURE, ADVENTURE_PACKS, Kind::Level, TWO, &["1000000000000"]),
    plan("adventure-own-modes", OWN_MODES, &[], Kind::Level, &[TEXT], &["201-208"]),
    plan("adventure-tutorial", TUTORIAL, &[], Kind::Level, &["0"], &["1-6"]),

    plan("tower", TOWER, &[], Kind::Replay, TWO, &["1-5", "999999999991-999999999995"]),
    plan("tower-pixels", PIXELS, &[], Kind::Replay, &["-1"], &["299-303"]),
    plan("adventure", ADVENTURE, &[], Kind::Score, TWO, &["1-30", "101-130"]),
    plan("adventure-tutorial", TUTORIAL, &[], Kind::Score, AWKWARD, &["1-3"]),
];

const TOWER: &str = "rules/tower.toml";
const PIXELS: &str = "rules/tower-pixels.toml";
const METRES: &str = "rules/tower-metres.toml";
const ADVENTURE: &str = "rules/adventure.toml";
const OWN_MODES: &str = "rules/adventure-own-modes.toml";
const TUTORIAL: &str = "rules/adventure-tutorial.toml";
const TOWER_PACKS: Texts = &["packs/tower-narrow.toml", "packs/tower-busy.toml"];
const ADVENTURE_PACKS: Texts = &["packs/adventure-gentle-mix.toml", "packs/adventure-warm.toml"];

/// It has characters of one to four bytes.
const TEXT: &str = "día de 発売 🚀";
const TWO: Texts = &["0", TEXT];
const AWKWARD: Texts = &["0", "-1", "4294967295", "9007199254740993", "18446744073709551615", TEXT];

const PAST_32_BITS: &str = "4294966796-4294967795";
const LAST: &str = "999999999001-1000000000000";
const SOME: Texts = &["1-3000", LAST];

type Texts = &'static [&'static str];

/// One case: a kind of check, for every seed and every range of levels.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the fields are those of a case")]
pub struct Plan {
    pub name: &'static str,
    pub rules: &'static str,
    pub packs: Texts,
    pub kind: Kind,
    pub seeds: Texts,
    pub levels: Texts,
}

/// A kind of [`Check`].
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "conformance/README.md describes each kind")]
pub enum Kind {
    Sweep,
    Level,
    Replay,
    Score,
}

impl Plan {
    pub(crate) fn path(&self) -> String {
        format!("cases/{}.{:?}s.json", self.name, self.kind).to_lowercase()
    }

    pub(crate) fn pin(&self, rules: Rules, released: bool) -> Result<Case> {
        let (generator, mut checks) = (AnyGenerator::new(rules, 0)?, Vec::new());
        for seed in self.seeds {
            for levels in self.levels {
                checks.extend(self.questions(&generator, seed, levels.parse()?)?);
            }
        }
        checks.iter_mut().try_for_each(|check| check.pin(&generator))?;
        let packs = self.packs.iter().map(ToString::to_string).collect();
        Ok(Case { released, rules: self.rules.into(), packs, checks })
    }

    fn questions(&self, game: &AnyGenerator, text: &str, levels: LevelRange) -> Result<Vec<Check>> {
        let (seed, each) = (|| text.to_owned(), levels.into_iter());
        match (self.kind, game) {
            (Kind::Sweep, _) => {
                let (first, last) = each.into_inner();
                Ok(vec![Check::Sweep { seed: seed(), first, last, expect: Null }])
            }
            (Kind::Level, _) => {
                Ok(each.map(|level| Check::Level { seed: seed(), level, expect: Null }).collect())
            }
            (Kind::Replay, AnyGenerator::Tower(tower)) => {
                let runs = moves::recordings(&tower.with_seed(text), levels)?;
                let checks = runs.map(|run| run.to_json());
                Ok(checks
                    .map(|recording| Check::Replay { seed: seed(), recording, expect: Null })
                    .into())
            }
            (Kind::Score, AnyGenerator::Adventure(adventure)) => each
                .zip(Vision::ALL.into_iter().cycle())
                .map(|(level, vision)| {
                    let actions = moves::actions(&adventure.with_seed(text).level(level)?);
                    Ok(Check::Score { seed: seed(), level, vision, actions, expect: Null })
                })
                .collect(),
            _ => bail!("this kind of check is for the other game"),
        }
    }
}

const fn plan(
    name: &'static str,
    rules: &'static str,
    packs: Texts,
    kind: Kind,
    seeds: Texts,
    levels: Texts,
) -> Plan {
    Plan { name, rules, packs, kind, seeds, levels }
}
