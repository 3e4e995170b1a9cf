//! A game of your own: stepping stones across a river.
//!
//! `Game` is all that it takes. Seeds, ids, revisions, packs, locks and diffs come with it, and
//! `Playable` adds playtests.

use levelwright::playtest::{BySkill, LevelSample, Playable, Playtest, Trial};
use levelwright::updates::{Diff, Lock};
use levelwright::{Dial, Error, Fault, Game, Generator, Pin, Place, Rules, RulesHash, Tunable};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct RiverRules {
    stride: u16,
    stones: Tunable,
    gap: Tunable,
}

/// The rules once they are checked.
struct River {
    stride: i64,
    stones: Dial,
    gap: Dial,
}

/// What ids hash. It is a type of its own, so that renaming a field of `River` changes no id.
#[derive(Serialize)]
struct HashedRiver<'a> {
    stride: i64,
    stones: &'a Dial,
    gap: &'a Dial,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Crossing {
    stride: i64,
    gaps: Vec<i64>,
}

impl Game for River {
    const NAME: &'static str = "river";
    const FROZEN: &'static [&'static str] = &["stride"];
    type Rules = RiverRules;
    type Content = Crossing;

    fn prepare(rules: RiverRules) -> Result<Self, Error> {
        Ok(Self {
            stride: rules.stride.into(),
            stones: rules.stones.dial("stones", 1.0..=100.0, 1.0)?,
            gap: rules.gap.dial("gap", 1.0..=rules.stride.into(), 1.0)?,
        })
    }

    fn rules_hash(&self, _: Place) -> RulesHash {
        let &Self { stride, ref stones, ref gap } = self;
        RulesHash::of(&HashedRiver { stride, stones, gap })
    }

    fn generate(&self, place: Place) -> Crossing {
        let draws = place.draws();
        let stones = self.stones.draw(place.level, draws.named("stones")) as u64;
        let gap = |stone| self.gap.draw(place.level, draws.named("gap").at(stone));
        Crossing { stride: self.stride, gaps: (0..stones).map(gap).collect() }
    }

    fn verify(&self, place: Place, crossing: &Crossing) -> Vec<Fault> {
        (crossing.gaps.iter().enumerate())
            .filter(|&(_, &gap)| gap > self.stride)
            .map(|(stone, gap)| {
                Fault::new(place, format!("stone {stone}"), format!("is {gap} away"))
            })
            .collect()
    }

    /// A lock notices a change only in what is added here.
    fn pin(crossing: &Crossing, pin: &mut Pin) {
        pin.integer(crossing.stride).integer(crossing.gaps.len() as i64);
        for &gap in &crossing.gaps {
            pin.integer(gap);
        }
    }
}

/// A modelled player.
#[derive(Serialize)]
struct Walker {
    /// The chance of a slip at a full stride. A shorter step is safer.
    slip: f64,
}

const WALKERS: BySkill<Walker> = BySkill {
    novice: Walker { slip: 0.2 },
    average: Walker { slip: 0.08 },
    expert: Walker { slip: 0.02 },
};

impl Playable for River {
    type Bot = Walker;

    fn sample(trial: &Trial<Self>, number: u64) -> Result<LevelSample, Error> {
        let level = trial.generator.level(number)?;
        let mut sample = trial.first_attempts(number, |walker, draws| {
            let mut steps = (0..).zip(&level.gaps);
            steps.all(|(step, &gap)| {
                draws.at(step).unit() >= walker.slip * gap as f64 / level.stride as f64
            })
        })?;
        sample.measure("stones", level.gaps.len() as f64);
        Ok(sample)
    }
}

const RULES: &str = r#"
game = "river"
stride = 5
stones = { from = 3, to = 12, levels = "1-50" }
gap = { min = 1, max = 5 }

[[revisions]]
levels = "100-"
gap = { min = 4, max = 5 }
"#;

fn main() -> Result<(), Error> {
    let river = Generator::<River>::new(Rules::from_toml(RULES)?, "launch day")?;
    for number in [1, 50, 100] {
        let level = river.level(number)?;
        println!("{}: {:?}, {} faults", level.id, level.gaps, river.verify(&level).len());
    }

    // A lock is text, to keep in a file. A later test reads it back and checks the rules against it.
    let lock: Lock = Lock::of(&river, 1..=99)?.to_string().parse()?;
    let edited = Generator::new(Rules::from_toml(&RULES.replace("100-", "90-"))?, river.seed())?;
    println!("the lock holds: {}", lock.check(&edited)?.is_empty());
    println!("{}", Diff::between(&river, &edited, 1..=200)?);

    let report = Playtest::of(&river, "1-120".parse()?, WALKERS, 200)?.report()?;
    for band in report.bands.iter().step_by(15) {
        let failure = band.failure.map_or(0.0, |failure| failure.average.rate);
        println!(
            "from level {}, the average walker falls in {:.0}% of the time",
            band.first,
            100.0 * failure
        );
    }
    Ok(())
}

#[test]
fn the_revision_applies_and_a_wide_gap_is_caught() -> Result<(), Error> {
    let river = Generator::<River>::new(Rules::from_toml(RULES)?, 1)?;
    let mut level = river.level(100)?;
    assert!(level.gaps.iter().all(|gap| (4..=5).contains(gap)));
    assert_eq!(river.verify(&level), []);
    level.gaps[2] = 6;
    assert_eq!(river.verify(&level)[0].object, "stone 2");
    Ok(())
}

#[test]
fn a_playtest_finds_the_chance_of_a_slip() -> Result<(), Error> {
    let rules = Rules::from_toml("game = 'river'\nstride = 5\nstones = 3\ngap = 5")?;
    let river = Generator::<River>::new(rules, 1)?;
    let report = Playtest::of(&river, "7".parse()?, WALKERS, 10_000)?.report()?;
    let failure = report.bands[0].failure.unwrap();
    assert!((failure.novice.rate - (1.0 - 0.8 * 0.8 * 0.8)).abs() < 0.02);
    assert!((failure.expert.rate - (1.0 - 0.98 * 0.98 * 0.98)).abs() < 0.01);
    assert_eq!(report.bands[0].measures["stones"], 3.0);
    assert!(report.bots.to_toml().starts_with("[river.novice]\nslip = 0.2\n"));
    Ok(())
}
