//! A small game with modes and tiers, for testing what every game shares.

use levelwright::{
    Branch, Dial, Error, Fault, Game, Generator, Pack, Pin, Place, Rules, RulesHash, Tunable,
};
use serde::{Deserialize, Serialize};

pub type Toy = Generator<ToyGame>;

pub fn toy(rules: &str, packs: &[&str]) -> Result<Toy, Error> {
    let packs = packs.iter().map(|text| Pack::from_toml(text)).collect::<Result<Vec<_>, _>>()?;
    Toy::new(Rules::from_toml(rules)?.with_packs(packs)?, 7)
}

#[derive(Deserialize)]
pub struct ToyRules {
    limit: Option<u16>,
    #[serde(default)]
    label: String,
    modes: Vec<ModeRules>,
}

#[derive(Deserialize)]
struct ModeRules {
    name: String,
    weight: Option<u16>,
    size: Tunable,
}

pub struct ToyGame {
    limit: i64,
    /// Cosmetic: it is in the content, but in neither hash.
    label: String,
    modes: Vec<(String, u64, Dial)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub mode: String,
    pub tier: String,
    pub size: i64,
    pub label: String,
}

impl ToyGame {
    fn choose(&self, place: Place) -> (&str, &'static str, &Dial) {
        let index = place.draws().named("mode").weighted(self.modes.iter().map(|mode| mode.1));
        let (name, _, size) = &self.modes[index.unwrap_or(0)];
        (name, if place.draws().named("tier").chance(500_000) { "easy" } else { "hard" }, size)
    }
}

impl Game for ToyGame {
    const NAME: &'static str = "toy";
    const FROZEN: &'static [&'static str] = &["limit"];
    type Rules = ToyRules;
    type Content = Task;

    fn prepare(rules: ToyRules) -> Result<Self, Error> {
        let limit = rules.limit.unwrap_or(1000);
        let mode = |mode: ModeRules| {
            let size =
                mode.size.dial(&format!("modes.{}.size", mode.name), 1.0..=limit.into(), 1.0)?;
            Ok((mode.name, mode.weight.unwrap_or(1).into(), size))
        };
        let modes = rules.modes.into_iter().map(mode).collect::<Result<_, Error>>()?;
        Ok(Self { limit: limit.into(), label: rules.label, modes })
    }

    fn rules_hash(&self, place: Place) -> RulesHash {
        RulesHash::of(&self.choose(place))
    }

    fn generate(&self, place: Place) -> Task {
        let (mode, tier, size) = self.choose(place);
        let size = size.draw(place.level, place.draws().named("size"));
        Task { mode: mode.into(), tier: tier.into(), size, label: self.label.clone() }
    }

    fn verify(&self, place: Place, task: &Task) -> Vec<Fault> {
        Vec::from_iter((task.size > self.limit).then(|| Fault::new(place, "size", "is too large")))
    }

    fn pin(task: &Task, pin: &mut Pin) {
        pin.text(&task.mode).text(&task.tier).integer(task.size);
    }

    fn branch(&self, place: Place) -> Option<Branch<'_>> {
        let (mode, tier, _) = self.choose(place);
        Some(Branch { mode, tier })
    }

    fn branch_names(&self) -> (Vec<&str>, Vec<&str>) {
        (self.modes.iter().map(|mode| mode.0.as_str()).collect(), vec!["easy", "hard"])
    }
}
