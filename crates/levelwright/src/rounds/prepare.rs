//! From rules to a game: defaults, names, and every branch checked and hashed.

use super::branches::{ModeRecipe, PreparedBranch, RoundsGame};
use super::hashed;
use super::keys::{ModeRules, ProgressionRules, TierRules, VariantRules};
use super::lottery::{Entry, Lottery};
use super::pace::pace;
use super::parameters::{Declarations, Kinds, Parameters, overlay};
use super::progression::{Progression, Selection};
use super::puzzle_set::PuzzleSet;
use super::rewards::RewardDials;
use super::setting::{MILLION, Setting, find_name};
use super::table::same_name;
use crate::tunable::{first_level_with_none, key_levels};
use crate::{Context, Difficulty, Error, LevelRange, Result};

const MAX_MODES: usize = 100;
const MAX_TIERS: usize = 20;
const MAX_VARIANTS: usize = 20;
const MAX_NAME: usize = 64;
/// Bounds the work of loading: modes, variants, tiers and parameters multiply.
const MAX_VALUES: usize = 100_000;
const MAX_COINS: f64 = 1e9;
const NO_VARIANT: &str = "none";

/// Tiers of these names have defaults.
pub(crate) const USUAL_TIERS: [&str; 3] = ["easy", "medium", "hard"];

pub(super) fn prepare<P: PuzzleSet>(
    mut file: P::Rules,
    context: &Context<'_, RoundsGame<P>>,
) -> Result<RoundsGame<P>> {
    let Context { generator, levels, .. } = *context;
    let mut rules = P::take_progression(&mut file, generator)?;
    fill_usual_tiers(&mut rules.tiers);
    let has_difficulty = generator > 1 || rules.difficulty.is_some();
    let difficulty = &rules.difficulty.take().unwrap_or_else(usual_difficulty);
    let mut progression = progression(&rules, difficulty, levels)?;
    let paced_for = (generator > 1)
        .then(|| pace(&mut progression, rules.pacing.unwrap_or_default(), context))
        .transpose()?;
    let rewards = match generator {
        1 => refuse_newer_keys(&rules).map(|()| Vec::new())?,
        _ => rules.modes.iter().map(|mode| rewards(mode, difficulty)).collect::<Result<_>>()?,
    };
    let built_in = P::recipes(&file, &rules.tiers, difficulty, levels)?;
    let (mut branches, mut values) = (Vec::new(), 0);
    for (index, mode) in rules.modes.iter().enumerate() {
        let recipes: Vec<ModeRecipe<P>> = if P::is_built_in(&mode.name) {
            let variants =
                [None].into_iter().chain(variants_of(mode).iter().map(|it| Some(&*it.name)));
            let each =
                variants.flat_map(|variant| rules.tiers.iter().map(move |tier| (variant, tier)));
            each.map(|(variant, tier)| built_in(&mode.name, variant, tier).map(ModeRecipe::BuiltIn))
                .collect::<Result<_>>()?
        } else {
            own_parameters(mode, &rules.tiers, difficulty, &mut values)?
                .into_iter()
                .map(ModeRecipe::Own)
                .collect()
        };
        let prepared = recipes.into_iter().enumerate().map(|(slot, recipe)| {
            let (variant, tier) = (slot / rules.tiers.len(), slot % rules.tiers.len());
            let entries = progression.entries(Selection {
                mode: index,
                variant: variant.checked_sub(1),
                tier,
            });
            let hash = match &recipe {
                ModeRecipe::BuiltIn(recipe) => {
                    hashed::rules_hash(entries, P::hashed(recipe), rewards.get(index))
                }
                ModeRecipe::Own(parameters) => {
                    hashed::rules_hash(entries, hashed::own_mode(parameters), rewards.get(index))
                }
            };
            PreparedBranch { recipe, hash }
        });
        branches.push(prepared.collect());
    }
    Ok(RoundsGame {
        values,
        progression,
        paced_for,
        branches,
        rewards,
        difficulty: has_difficulty.then(|| difficulty.clone()),
    })
}

/// It rises fastest on the way to level 100. Each twenty levels have a peak in the middle and a higher one at the end.
fn usual_difficulty() -> Difficulty {
    Difficulty::of(
        &[(1, 0.0), (100, 0.5), (500, 0.6)],
        &[(1, 0.0), (9, 0.1), (10, 0.25), (11, 0.0), (19, 0.15), (20, 0.45)],
    )
}

fn refuse_newer_keys(rules: &ProgressionRules) -> Result<()> {
    let rewards = rules
        .modes
        .iter()
        .find(|mode| mode.rewards.is_some())
        .map(|mode| format!("modes.{}.rewards", mode.name));
    rules
        .pacing
        .map(|_| "pacing".to_owned())
        .or(rewards)
        .map_or(Ok(()), |key| Err(Error::needs_generator_2(&key)))
}

fn rewards(mode: &ModeRules, difficulty: &Difficulty) -> Result<RewardDials> {
    let key = format!("modes.{}.rewards", mode.name);
    RewardDials::new(&key, &mode.rewards.clone().unwrap_or_default(), difficulty)
}

/// Such a tier in a file's own list keeps its defaults, unless the file says otherwise.
fn fill_usual_tiers(tiers: &mut [TierRules]) {
    for (index, tier) in tiers.iter_mut().enumerate() {
        let Some(rank) = USUAL_TIERS.iter().position(|name| same_name(name, &tier.name)) else {
            continue;
        };
        tier.name.make_ascii_lowercase();
        tier.unlock.get_or_insert(if index == 0 || rank == 0 { 0 } else { 100 });
        tier.coins.get_or_insert([10.0, 20.0, 30.0][rank].into());
    }
}

fn progression(
    rules: &ProgressionRules,
    difficulty: &Difficulty,
    levels: LevelRange,
) -> Result<Progression> {
    let weight = |key: &str, weight: &Option<_>| {
        Setting::new(format!("{key}.weight"), weight.as_ref(), difficulty)
            .or(1.0)
            .scaled(0.0..=1e6, MILLION)
    };
    let extra_coins = |key: &str, coins: &Option<_>| {
        Setting::new(format!("{key}.extra_coins"), coins.as_ref(), difficulty)
            .or(0.0)
            .whole(0.0..=MAX_COINS)
    };
    let (mut modes, mut variants, mut tiers) = (Vec::new(), Vec::new(), Vec::new());
    for tier in &rules.tiers {
        let (key, name) = (format!("tiers.{}", tier.name), tier.name.clone());
        let coins = Setting::new(format!("{key}.coins"), tier.coins.as_ref(), difficulty)
            .or(10.0)
            .whole(0.0..=MAX_COINS)?;
        tiers.push(Entry {
            name,
            unlock: tier.unlock.unwrap_or(0),
            weight: weight(&key, &tier.weight)?,
            coins,
        });
    }
    for mode in &rules.modes {
        let (key, name) = (format!("modes.{}", mode.name), mode.name.clone());
        let (weight, coins) = (weight(&key, &mode.weight)?, extra_coins(&key, &mode.extra_coins)?);
        modes.push(Entry { name, unlock: mode.unlock.unwrap_or(0), weight, coins });
        let (key, mut entries) = (format!("{key}.variants"), Vec::new());
        for variant in variants_of(mode) {
            let (key, name) = (format!("{key}.{}", variant.name), variant.name.clone());
            let missing = || Error::rules(&key, "needs a `chance` from 0 to 1");
            let chance = variant.chance.as_ref().ok_or_else(missing)?;
            let weight =
                chance.dial_on(difficulty, &format!("{key}.chance"), 0.0..=1.0, MILLION)?;
            let coins = extra_coins(&key, &variant.extra_coins)?;
            entries.push(Entry { name, unlock: variant.unlock.unwrap_or(0), weight, coins });
        }
        variants.push(variant_lottery(&key, entries)?);
    }
    let mut progression = Progression {
        modes: lottery("mode", modes, MAX_MODES, rules.force_mode.as_deref(), levels)?,
        tiers: lottery("tier", tiers, MAX_TIERS, rules.force_tier.as_deref(), levels)?,
        variants,
        plain: false,
        pacing: None,
    };
    if let Some(name) = &rules.force_variant {
        force_variant(&mut progression, name)?;
    }
    Ok(progression)
}

fn lottery(
    noun: &str,
    entries: Vec<Entry>,
    most: usize,
    forced: Option<&str>,
    levels: LevelRange,
) -> Result<Lottery> {
    let key = format!("{noun}s");
    let mut lottery = named(&key, entries, most)?;
    if let Some(name) = forced {
        lottery.forced = Some(find_name(&format!("force_{noun}"), name, &lottery.names())?);
        return Ok(lottery);
    }
    let weights: Vec<_> =
        lottery.entries.iter().map(|entry| (entry.unlock, &entry.weight)).collect();
    match first_level_with_none(&key, &weights, levels)? {
        Some(level) => {
            let advice = format!("one needs an unlock below {level} and a weight above 0 there");
            Err(Error::rules(&key, format!("leaves level {level} with no {noun}; {advice}")))
        }
        None => Ok(lottery),
    }
}

fn variant_lottery(key: &str, entries: Vec<Entry>) -> Result<Lottery> {
    let lottery = named(key, entries, MAX_VARIANTS)?;
    let entries = &lottery.entries;
    if entries.iter().any(|entry| same_name(&entry.name, NO_VARIANT)) {
        return Err(Error::rules(key, "has one named `none`, which means no variant; rename it"));
    }
    // Each chance was rounded to a millionth.
    let most = 1_000_000 + entries.len() as i64;
    if entries.iter().map(|entry| entry.weight.highest()).sum::<i64>() <= most {
        return Ok(lottery);
    }
    let (chances, openings): (Vec<_>, Vec<_>) =
        entries.iter().map(|entry| (&entry.weight, entry.unlock.saturating_add(1))).unzip();
    for level in key_levels(key, &chances, &openings, LevelRange::ALL)? {
        let open = entries.iter().filter(|entry| entry.unlock < level);
        let total: i64 = open.map(|entry| *entry.weight.at(level).end()).sum();
        if total > most {
            let total = total as f64 / MILLION;
            let problem = format!("has chances that add up to {total} at level {level}, over 1");
            return Err(Error::rules(key, problem));
        }
    }
    Ok(lottery)
}

fn named(key: &str, entries: Vec<Entry>, most: usize) -> Result<Lottery> {
    if entries.len() > most {
        let problem = format!("has {} entries, over the limit of {most}", entries.len());
        return Err(Error::rules(key, problem));
    }
    for (index, Entry { name, .. }) in entries.iter().enumerate() {
        let unfit = name.chars().count() > MAX_NAME || name.contains(char::is_control);
        if unfit || name.is_empty() || name.trim() != name {
            let needs =
                format!("1 to {MAX_NAME} printable characters, with no space at either end");
            return Err(Error::rules(key, format!("has the name {name:.80?}; a name is {needs}")));
        }
        if entries[..index].iter().any(|earlier| same_name(&earlier.name, name)) {
            return Err(Error::rules(key, format!("has `{name}` twice; rename or remove one")));
        }
    }
    Ok(Lottery { entries, forced: None })
}

fn force_variant(progression: &mut Progression, name: &str) -> Result<()> {
    let possible = match progression.modes.forced {
        Some(mode) => &progression.variants[mode..=mode],
        None => &progression.variants[..],
    };
    let names: Vec<_> = possible.iter().flat_map(Lottery::names).chain([NO_VARIANT]).collect();
    find_name("force_variant", name, &names)?;
    progression.plain = same_name(name, NO_VARIANT);
    for lottery in &mut progression.variants {
        lottery.forced = lottery.entries.iter().position(|entry| same_name(&entry.name, name));
    }
    Ok(())
}

/// The parameters for each tier, without a variant and then under each variant.
fn own_parameters(
    mode: &ModeRules,
    tiers: &[TierRules],
    difficulty: &Difficulty,
    values: &mut usize,
) -> Result<Vec<Parameters>> {
    let key = format!("modes.{}", mode.name);
    let variants = variants_of(mode).iter().map(|variant| {
        (format!("{key}.variants.{}", variant.name), &variant.parameters, &variant.tiers)
    });
    let names: Vec<_> = tiers.iter().map(|tier| tier.name.as_str()).collect();
    let mut tables: Vec<(String, &Declarations)> = Vec::new();
    // For each table, its variant counted from 1, and the tier that it is limited to.
    let mut scopes = Vec::new();
    for (variant, (key, parameters, by_tier)) in
        [(key.clone(), &mode.parameters, &mode.tiers)].into_iter().chain(variants).enumerate()
    {
        tables.push((format!("{key}.parameters"), parameters));
        scopes.push((variant, None));
        for (tier, parameters) in &by_tier.0 {
            let key = format!("{key}.tiers.{tier}");
            scopes.push((variant, Some(find_name(&key, tier, &names)?)));
            tables.push((key, parameters));
        }
    }
    let kinds = Kinds::new(&tables)?;
    let layers = tables.iter().map(|(key, table)| kinds.prepare(key, table, difficulty));
    let layers = layers.collect::<Result<Vec<_>>>()?;
    let mut by_slot = Vec::new();
    for slot in 0..(variants_of(mode).len() + 1) * tiers.len() {
        let mut parameters = Parameters::new();
        for (layer, &(variant, tier)) in layers.iter().zip(&scopes) {
            if [0, slot / tiers.len()].contains(&variant)
                && tier.is_none_or(|tier| tier == slot % tiers.len())
            {
                overlay(&mut parameters, layer);
            }
        }
        *values += 1 + parameters.iter().map(|(_, parameter)| parameter.size()).sum::<usize>();
        if *values > MAX_VALUES {
            let problem = format!(
                "takes the rules over {MAX_VALUES} values, counting each parameter and choice once for each tier and variant"
            );
            return Err(Error::rules(&key, problem));
        }
        by_slot.push(parameters);
    }
    Ok(by_slot)
}

fn variants_of(mode: &ModeRules) -> &[VariantRules] {
    mode.variants.as_deref().unwrap_or_default()
}
