//! The progression as a [`Game`].

use std::collections::BTreeSet;

use super::audit::Audit;
use super::branches::{ModeRecipe, RoundsGame};
use super::own::{Own, Value};
use super::parameters::{self, Parameter};
use super::progression::{Progression, Unlock};
use super::puzzle_set::PuzzleSet;
use super::round::Round;
use super::{prepare, verify};
use crate::order::gather;
use crate::{
    Branch, Context, Difficulty, Fault, Game, LAST_LEVEL, LevelRange, Odds, PacingReport, Pin,
    Place, Prepared, Result, RulesHash,
};

impl<P: PuzzleSet> Prepared<RoundsGame<P>> {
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

    /// How the modes and tiers of these levels follow each other, and where that breaks `[pacing]`.
    /// It looks at every one of them.
    pub fn pacing(&self, levels: LevelRange) -> PacingReport {
        let game = |level| self.schedule.at(Place { seed: self.seed(), level });
        let mut audit = Audit::after(levels.first() - 1, &game(levels.first()).progression);
        for level in levels {
            let progression = &game(level).progression;
            audit.add(
                level,
                progression,
                progression.selection(Place { seed: self.seed(), level }),
            );
        }
        audit.report
    }

    /// The modes that the rules declare themselves. Nothing here can tell whether those can be won.
    pub fn own_modes(&self) -> Vec<String> {
        let modes = self.games().iter().flat_map(|game| game.progression.modes.names());
        let own: BTreeSet<&str> = gather(modes.filter(|name| !P::is_built_in(name)));
        own.into_iter().map(str::to_owned).collect()
    }
}

impl<P: PuzzleSet> Game for RoundsGame<P> {
    const NAME: &'static str = "adventure";

    const NEWEST_GENERATOR: u32 = 2;
    const DECIDING_FIELD: Option<&'static str> = Some("mode");
    type Rules = P::Rules;
    type Content = Round<P>;

    fn prepare(rules: P::Rules) -> Result<Self> {
        Self::prepare_for(rules, LevelRange::ALL)
    }

    fn prepare_for(rules: P::Rules, levels: LevelRange) -> Result<Self> {
        Self::prepare_in(rules, Context::of_generator_1(levels))
    }

    fn prepare_in(rules: P::Rules, context: Context<'_, Self>) -> Result<Self> {
        prepare::prepare(rules, &context)
    }

    fn rules_hash(&self, place: Place) -> RulesHash {
        self.prepared(self.progression.selection(place)).hash
    }

    fn generate(&self, place: Place) -> Round<P> {
        let selection = self.progression.selection(place);
        let (mode, variant, tier) = self.progression.entries(selection);
        let draws = place.draws().named("coins");
        let payers = (0..).zip([tier, mode].into_iter().chain(variant));
        let coins: i64 =
            payers.map(|(at, entry)| entry.coins.draw(place.level, draws.at(at))).sum();
        Round {
            mode: mode.name.clone(),
            variant: variant.map(|variant| variant.name.clone()),
            tier: tier.name.clone(),
            coins: coins as u32,
            rewards: self.rewards.get(selection.mode).map(|rewards| rewards.draw(place)),
            puzzle: match &self.prepared(selection).recipe {
                ModeRecipe::BuiltIn(recipe) => P::deal(recipe, place),
                ModeRecipe::Own(own) => P::from_own(parameters::resolve(own, place)),
            },
        }
    }

    fn verify(&self, place: Place, round: &Round<P>) -> Vec<Fault> {
        let flaws = verify::round(self, place.level, round).err();
        flaws.into_iter().map(|(object, reason)| Fault::new(place, object, reason)).collect()
    }

    fn is_provable(round: &Round<P>) -> bool {
        round.puzzle.as_own().is_none()
    }

    fn pin(round: &Round<P>, pin: &mut Pin) {
        pin.text(&round.mode).text(round.variant.as_deref().unwrap_or("")).text(&round.tier);
        pin.integer(round.coins.into());
        match round.puzzle.as_own() {
            Some(own) => pin_own(own, pin),
            None => round.puzzle.pin(pin),
        }
        round.rewards.iter().for_each(|rewards| rewards.pin(pin));
    }

    fn branch(&self, place: Place) -> Option<Branch<'_>> {
        Some(self.branch_of(self.progression.selection(place)))
    }

    fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    fn defaults(generator: u32) -> &'static str {
        P::defaults(generator)
    }

    fn odds(&self, level: u64) -> Option<Odds<'_>> {
        Some(self.odds_at(level))
    }

    fn possible_branches(&self) -> Vec<(Branch<'_>, RulesHash, LevelRange)> {
        let selections = self.progression.possible_selections().into_iter();
        selections
            .map(|(selection, levels)| {
                (self.branch_of(selection), self.prepared(selection).hash, levels)
            })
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
                let ModeRecipe::Own(parameters) = &branch.recipe else { continue };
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

fn pin_own(own: &Own, pin: &mut Pin) {
    pin.integer(own.parameters.len() as i64);
    for (name, value) in &own.parameters {
        match value {
            Value::Boolean(value) => pin.text(name).text("boolean").integer((*value).into()),
            Value::Integer(value) => pin.text(name).text("number").number(*value as f64),
            Value::Number(value) => pin.text(name).text("number").number(*value),
            Value::Choice(value) => pin.text(name).text("choice").text(value),
        };
    }
}
