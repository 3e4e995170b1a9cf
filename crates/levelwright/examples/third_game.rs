//! A game of your own: stepping stones across a river.
//!
//! The trait is all that it takes. Seeds, ids, revisions, packs, locks and diffs come with it.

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
#[derive(Serialize)]
struct River {
    stride: i64,
    stones: Dial,
    gap: Dial,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Crossing {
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
        RulesHash::of(self)
    }

    fn generate(&self, place: Place) -> Crossing {
        let draws = place.draws();
        let stones = self.stones.draw(place.level, draws.named("stones")) as u64;
        let gap = |stone| self.gap.draw(place.level, draws.named("gap").at(stone));
        Crossing { gaps: (0..stones).map(gap).collect() }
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
        pin.integer(crossing.gaps.len() as i64);
        for &gap in &crossing.gaps {
            pin.integer(gap);
        }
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
