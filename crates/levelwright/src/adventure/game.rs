//! The adventure as a [`Game`].

use std::collections::BTreeSet;

use super::parameters::Parameter;
use super::progression::{Path, Progression};
use super::puzzles::{BuiltIn, Fairness, Recipe};
use super::{Adventure, AdventureRules, PRESET, Puzzle, Round, Unlock, Value, verify};
use crate::colour::Colour;
use crate::order::gather;
use crate::{Branch, Fault, Game, LAST_LEVEL, LevelRange, Odds, Pin, Place, Result, RulesHash};

/// The adventure, prepared for one set of rules. Use it through [`Adventure`].
pub struct AdventureGame {
    pub(super) progression: Progression,
    /// For each mode, one for each tier: without a variant, and then under each variant.
    pub(super) branches: Vec<Vec<Prepared>>,
    pub(super) fairness: Fairness,
    /// The parameters and choices of users' own modes, over all branches.
    pub(super) values: usize,
}

/// One mode, variant and tier.
pub(super) struct Prepared {
    pub recipe: Recipe,
    pub hash: RulesHash,
}

impl Adventure {
    /// The modes, variants and tiers that are open at a level.
    pub fn open_at(&self, level: u64) -> Result<Vec<Unlock>> {
        Ok(self.game_at(level)?.0.progression.open(level))
    }

    /// What opens when this level is cleared, for a notice. The next level need not have it.
    pub fn unlocked_by(&self, level: u64) -> Result<Vec<Unlock>> {
        let before = self.open_at(level)?;
        let mut after = self.open_at(LAST_LEVEL.min(level + 1))?;
        after.retain(|unlock| !before.contains(unlock));
        Ok(after)
    }

    /// The modes that the rules declare themselves. Nothing here can tell whether those can be won.
    pub fn own_modes(&self) -> Vec<String> {
        let modes = self.games().iter().flat_map(|game| game.progression.modes.names());
        let own: BTreeSet<&str> = gather(modes.filter(|name| BuiltIn::named(name).is_none()));
        own.into_iter().map(str::to_owned).collect()
    }

    /// Whether the search for this level's colours gave up, and muted ones stand in.
    ///
    /// Such a level keeps every guarantee. Many of them mean that the rules ask too much.
    pub fn uses_fallback(&self, level: u64) -> Result<bool> {
        let (game, place) = self.game_at(level)?;
        Ok(game.prepared(game.progression.path(place)).recipe.deal(place).fell_back)
    }
}

impl Game for AdventureGame {
    const NAME: &'static str = "adventure";
    const DEFAULTS: &'static str = from_first_table(PRESET);
    const DECIDING_FIELD: Option<&'static str> = Some("mode");
    type Rules = AdventureRules;
    type Content = Round;

    fn prepare(rules: AdventureRules) -> Result<Self> {
        Self::prepare_for(rules, LevelRange::ALL)
    }

    fn prepare_for(rules: AdventureRules, levels: LevelRange) -> Result<Self> {
        super::prepare::prepare(rules, levels)
    }

    fn rules_hash(&self, place: Place) -> RulesHash {
        self.prepared(self.progression.path(place)).hash
    }

    fn generate(&self, place: Place) -> Round {
        let path = self.progression.path(place);
        let (mode, variant, tier) = self.progression.entries(path);
        let draws = place.draws().named("coins");
        let payers = (0..).zip([tier, mode].into_iter().chain(variant));
        let coins: i64 =
            payers.map(|(at, entry)| entry.coins.draw(place.level, draws.at(at))).sum();
        Round {
            mode: mode.name.clone(),
            variant: variant.map(|variant| variant.name.clone()),
            tier: tier.name.clone(),
            coins: coins as u32,
            puzzle: self.prepared(path).recipe.deal(place).value,
        }
    }

    fn verify(&self, place: Place, round: &Round) -> Vec<Fault> {
        let flaws = verify::round(self, place.level, round);
        flaws.into_iter().map(|(object, reason)| Fault::new(place, object, reason)).collect()
    }

    fn is_provable(round: &Round) -> bool {
        !matches!(round.puzzle, Puzzle::Own(_))
    }

    fn pin(round: &Round, pin: &mut Pin) {
        pin.text(&round.mode).text(round.variant.as_deref().unwrap_or("")).text(&round.tier);
        pin.integer(round.coins.into());
        pin_puzzle(&round.puzzle, pin);
    }

    fn branch(&self, place: Place) -> Option<Branch<'_>> {
        Some(self.branch_of(self.progression.path(place)))
    }

    fn odds(&self, level: u64) -> Option<Odds<'_>> {
        Some(self.odds_at(level))
    }

    fn possible_branches(&self) -> Vec<(Branch<'_>, RulesHash, LevelRange)> {
        let paths = self.progression.possible_paths().into_iter();
        paths
            .map(|(path, levels)| (self.branch_of(path), self.prepared(path).hash, levels))
            .collect()
    }

    fn vocabulary(&self) -> Vec<(String, &'static str)> {
        let Progression { modes, tiers, variants, .. } = &self.progression;
        let mut words =
            Vec::from_iter(tiers.names().iter().map(|tier| (format!("tier `{tier}`"), "a name")));
        for ((mode, variants), branches) in
            modes.names().into_iter().zip(variants).zip(&self.branches)
        {
            words.push((format!("mode `{mode}`"), "a name"));
            words.extend(
                variants.names().iter().map(|name| (format!("variant `{mode}.{name}`"), "a name")),
            );
            for branch in branches {
                let Recipe::Own(parameters) = &branch.recipe else { continue };
                for (name, parameter) in parameters {
                    words.push((format!("parameter `{mode}.{name}`"), parameter.kind()));
                    let Parameter::Choice(choices) = parameter else { continue };
                    let word = |choice| (format!("choice `{choice}` of `{mode}.{name}`"), "a name");
                    words.extend(choices.iter().map(|(choice, _)| word(choice)));
                }
            }
        }
        words
    }

    fn size(&self) -> usize {
        self.values + 4 * self.branches.iter().map(Vec::len).sum::<usize>()
    }

    fn branch_names(&self) -> (Vec<&str>, Vec<&str>) {
        (self.progression.modes.names(), self.progression.tiers.names())
    }
}

impl AdventureGame {
    pub(super) fn branch_of(&self, path: Path) -> Branch<'_> {
        let (mode, _, tier) = self.progression.entries(path);
        Branch { mode: &mode.name, tier: &tier.name }
    }

    pub(super) fn prepared(&self, path: Path) -> &Prepared {
        let row = path.variant.map_or(0, |variant| variant + 1);
        &self.branches[path.mode][row * self.progression.tiers.entries.len() + path.tier]
    }
}

fn pin_puzzle(puzzle: &Puzzle, pin: &mut Pin) {
    let bits = |colours: &[Colour]| colours.iter().map(|colour| colour.bits()).collect::<Vec<_>>();
    let lists: &[&[u32]] = match puzzle {
        Puzzle::Mix(mix) => {
            pin.number(mix.penalty);
            &[&bits(&mix.sources), &[mix.target.bits(), mix.pass_score, mix.steps], &mix.start]
        }
        Puzzle::Match(matching) => {
            pin.number(matching.penalty);
            pin.integer(matching.seconds.unwrap_or(0).into());
            &[
                &[matching.target.bits(), matching.pass_score],
                &[matching.hue_steps, matching.steps],
                &matching.start,
            ]
        }
        Puzzle::OddOneOut(grid) => &[&bits(&grid.tiles), &[grid.columns, grid.answer]],
        Puzzle::Gradient(strip) => &[&bits(&strip.tiles), &bits(&strip.solution), &strip.fixed],
        Puzzle::WhichOne(pick) => &[&bits(&pick.options), &[pick.target.bits(), pick.answer]],
        Puzzle::Own(own) => {
            pin.integer(own.parameters.len() as i64);
            for (name, value) in &own.parameters {
                match value {
                    Value::Boolean(value) => {
                        pin.text(name).text("boolean").integer((*value).into())
                    }
                    Value::Integer(value) => pin.text(name).text("number").number(*value as f64),
                    Value::Number(value) => pin.text(name).text("number").number(*value),
                    Value::Choice(value) => pin.text(name).text("choice").text(value),
                };
            }
            &[]
        }
    };
    for list in lists {
        pin.integer(list.len() as i64);
        for &item in *list {
            pin.integer(item.into());
        }
    }
}

/// The preset without its `game` and `generator`, so that the defaults are written once.
const fn from_first_table(preset: &str) -> &str {
    let mut at = 0;
    while preset.as_bytes()[at] != b'\n' || preset.as_bytes()[at + 1] != b'[' {
        at += 1;
    }
    preset.split_at(at).1
}
