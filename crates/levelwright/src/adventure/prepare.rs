//! From rules to a game: defaults, names, and every branch checked and hashed.

use super::game::{AdventureGame, Prepared};
use super::parameters::{Kinds, Parameters, overlay};
use super::progression::{Entry, Lottery, Path, Progression, first_level_with_none};
use super::puzzles::{BuiltIn, Recipe, Shared};
use super::rules::{AdventureRules, Declarations, ModeRules, TierRules, VariantRules};
use super::setting::{MILLION, Setting, find_name};
use super::table::same_name;
use crate::{Error, LevelRange, Result, RulesHash};

const MAX_MODES: usize = 100;
const MAX_TIERS: usize = 20;
const MAX_VARIANTS: usize = 20;
const MAX_NAME: usize = 64;
/// Bounds the work of loading: modes, variants, tiers and parameters multiply.
const MAX_VALUES: usize = 100_000;
const MAX_COINS: f64 = 1e9;
const NO_VARIANT: &str = "none";

pub(super) fn prepare(mut rules: AdventureRules, levels: LevelRange) -> Result<AdventureGame> {
    fill_built_in_modes(&mut rules.modes)?;
    fill_built_in_tiers(&mut rules.tiers);
    let progression = progression(&rules, levels)?;
    let shared = Shared::new(&rules, &progression.tiers.names(), levels)?;
    let (mut branches, mut values) = (Vec::new(), 0);
    for (index, mode) in rules.modes.iter().enumerate() {
        let recipes = match BuiltIn::named(&mode.name) {
            Some(built_in) => {
                let variants = (0..=variants_of(mode).len()).map(|variant| variant > 0);
                let each =
                    variants.flat_map(|rush| rules.tiers.iter().map(move |tier| (tier, rush)));
                each.map(|(tier, rush)| built_in.recipe(&rules, &shared, tier, rush)).collect()
            }
            None => own_recipes(mode, &rules.tiers, &mut values),
        };
        let prepared = recipes?.into_iter().enumerate().map(|(slot, recipe)| {
            let (variant, tier) = (slot / rules.tiers.len(), slot % rules.tiers.len());
            let path = Path { mode: index, variant: variant.checked_sub(1), tier };
            let (mode, variant, tier) = progression.entries(path);
            let names = [Some(mode), variant, Some(tier)].map(|e| e.map(|e| (&e.name, e.coins)));
            Prepared { hash: RulesHash::of(&(names, &recipe)), recipe }
        });
        branches.push(prepared.collect());
    }
    Ok(AdventureGame { values, progression, branches, fairness: shared.fairness })
}

/// A built-in mode in a file's own list keeps what the preset gives it, unless the file says so.
fn fill_built_in_modes(modes: &mut [ModeRules]) -> Result<()> {
    for (index, mode) in modes.iter_mut().enumerate() {
        let Some(built_in) = BuiltIn::named(&mode.name) else {
            refuse_misspelling(mode)?;
            continue;
        };
        let (key, name) = (format!("modes.{}", mode.name), built_in.name());
        mode.name = name.to_owned();
        mode.unlock.get_or_insert(if index == 0 { 0 } else { built_in.unlock() });
        let has_rush = built_in == BuiltIn::Match;
        let rush = || VariantRules { name: "rush".into(), ..VariantRules::default() };
        let variants =
            mode.variants.get_or_insert_with(|| has_rush.then(rush).into_iter().collect());
        let mut declared = !mode.parameters.is_empty() || !mode.tiers.is_empty();
        for variant in variants {
            if !has_rush || !same_name(&variant.name, "rush") {
                let problem =
                    "is not known: the built-in puzzles have one variant, `rush` of `match`";
                return Err(Error::rules(&format!("{key}.variants.{}", variant.name), problem));
            }
            variant.name.make_ascii_lowercase();
            variant.unlock.get_or_insert(10);
            variant.chance.get_or_insert(0.3.into());
            variant.extra_coins.get_or_insert(5.0.into());
            declared |= !variant.parameters.is_empty() || !variant.tiers.is_empty();
        }
        if declared {
            let problem = format!(
                "is built in, so its settings go in tables such as [{name}.easy]; a mode of your own needs another name"
            );
            return Err(Error::rules(&key, problem));
        }
    }
    Ok(())
}

/// A slip in a built-in mode's name would declare an empty mode, whose levels have no puzzle.
fn refuse_misspelling(mode: &ModeRules) -> Result<()> {
    let is_empty = mode.parameters.is_empty() && mode.tiers.is_empty() && mode.variants.is_none();
    match BuiltIn::nearly_named(&mode.name).filter(|_| is_empty).map(BuiltIn::name) {
        Some(meant) => Err(Error::rules(
            &format!("modes.{}", mode.name),
            format!(
                "is not built in; did you mean `{meant}`? If it is your own, give it a parameter"
            ),
        )),
        None => Ok(()),
    }
}

/// `fill_built_in_modes`, for tiers.
fn fill_built_in_tiers(tiers: &mut [TierRules]) {
    for (index, tier) in tiers.iter_mut().enumerate() {
        let Some(rank) = super::puzzles::TIERS.iter().position(|name| same_name(name, &tier.name))
        else {
            continue;
        };
        tier.name.make_ascii_lowercase();
        tier.unlock.get_or_insert(if index == 0 || rank == 0 { 0 } else { 100 });
        tier.coins.get_or_insert([10.0, 20.0, 30.0][rank].into());
    }
}

fn progression(rules: &AdventureRules, levels: LevelRange) -> Result<Progression> {
    let weight = |key: &str, weight| {
        Setting::new(format!("{key}.weight"), weight).or(1.0).scaled(0.0..=1e6, MILLION)
    };
    let extra_coins = |key: &str, coins| {
        Setting::new(format!("{key}.extra_coins"), coins).or(0.0).whole(0.0..=MAX_COINS)
    };
    let (mut modes, mut variants, mut tiers) = (Vec::new(), Vec::new(), Vec::new());
    for tier in &rules.tiers {
        let (key, name) = (format!("tiers.{}", tier.name), tier.name.clone());
        let coins =
            Setting::new(format!("{key}.coins"), tier.coins).or(10.0).whole(0.0..=MAX_COINS)?;
        tiers.push(Entry {
            name,
            unlock: tier.unlock.unwrap_or(0),
            weight: weight(&key, tier.weight)?,
            coins,
        });
    }
    for mode in &rules.modes {
        let (key, name) = (format!("modes.{}", mode.name), mode.name.clone());
        let (weight, coins) = (weight(&key, mode.weight)?, extra_coins(&key, mode.extra_coins)?);
        modes.push(Entry { name, unlock: mode.unlock.unwrap_or(0), weight, coins });
        let (key, mut entries) = (format!("{key}.variants"), Vec::new());
        for variant in variants_of(mode) {
            let (key, name) = (format!("{key}.{}", variant.name), variant.name.clone());
            let missing = || Error::rules(&key, "needs a `chance` from 0 to 1");
            let chance = variant.chance.ok_or_else(missing)?;
            let weight = chance.dial(&format!("{key}.chance"), 0.0..=1.0, MILLION)?;
            let coins = extra_coins(&key, variant.extra_coins)?;
            entries.push(Entry { name, unlock: variant.unlock.unwrap_or(0), weight, coins });
        }
        variants.push(variant_lottery(&key, entries)?);
    }
    let mut progression = Progression {
        modes: lottery("mode", modes, MAX_MODES, rules.force_mode.as_deref(), levels)?,
        tiers: lottery("tier", tiers, MAX_TIERS, rules.force_tier.as_deref(), levels)?,
        variants,
        plain: false,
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
    match first_level_with_none(&weights, levels) {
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
    let opening = |entry: &Entry| entry.weight.corners().chain([entry.unlock.saturating_add(1)]);
    for level in entries.iter().flat_map(opening) {
        let open = entries.iter().filter(|entry| entry.unlock < level);
        let total: i64 = open.map(|entry| *entry.weight.at(level).end()).sum();
        // Each chance was rounded to a millionth.
        if total > 1_000_000 + entries.len() as i64 {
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

/// One recipe for each tier, without a variant and then under each variant.
fn own_recipes(mode: &ModeRules, tiers: &[TierRules], values: &mut usize) -> Result<Vec<Recipe>> {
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
    let layers = tables.iter().map(|(key, table)| kinds.prepare(key, table));
    let layers = layers.collect::<Result<Vec<_>>>()?;
    let mut recipes = Vec::new();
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
        recipes.push(Recipe::Own(parameters));
    }
    Ok(recipes)
}

fn variants_of(mode: &ModeRules) -> &[VariantRules] {
    mode.variants.as_deref().unwrap_or_default()
}
