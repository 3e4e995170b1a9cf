//! Merges the rules with each combination of revisions and packs, and has the game prepare it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::Rules;
use super::node::Node;
use super::overlay::{Layer, Overlay, Scope};
use super::parse::parse_defaults;
use crate::beat::{Beat, chords};
use crate::error::suggest;
use crate::order::{gather, sort_by_key};
use crate::schedule::{Case, Schedule, Stretch, is_name};
use crate::{Context, Error, ErrorKind, Game, LevelRange, Result};

/// Bounds the work of loading: overlaps of ranges, modes and tiers multiply.
const MAX_COMBINATIONS: usize = 50_000;
/// The overlays to consider, added up over all combinations.
const MAX_LAYERS: usize = 10_000_000;
/// Bounds the search for the ways in which repeats fall together.
const MAX_BEAT_STEPS: usize = 5_000_000;
/// Bounds memory: each set of overlays has its own copy of the rules.
const MAX_VALUES: usize = 2_000_000;

impl<G: Game> Schedule<G> {
    pub fn new(rules: &Rules) -> Result<Self> {
        let schedule = Self::within(rules, LevelRange::ALL)?;
        refuse_unknown_scopes(&schedule.games, rules.layers().map(|layer| layer.overlay))?;
        Ok(schedule)
    }

    /// Prepares only what these levels need. It must not be asked for any other.
    pub fn within(rules: &Rules, levels: LevelRange) -> Result<Self> {
        let (mut resolver, firsts) = (Resolver::new(rules)?, firsts_within(rules, levels));
        let stretches = ranges(&firsts, levels)
            .map(|levels| resolver.stretch(levels))
            .collect::<Result<_>>()?;
        Ok(Self { games: resolver.games, firsts, stretches })
    }
}

/// The first level of each stretch of these levels.
pub(super) fn firsts_within(rules: &Rules, levels: LevelRange) -> Vec<u64> {
    let later = rules.edges().into_iter().filter(|&e| e > levels.first() && e <= levels.last());
    [levels.first()].into_iter().chain(later).collect()
}

/// The stretches that start at `firsts`, up to the end of `levels`.
pub(super) fn ranges(firsts: &[u64], levels: LevelRange) -> impl Iterator<Item = LevelRange> {
    let lasts = firsts[1..].iter().map(|next| next - 1).chain([levels.last()]);
    let range = |(&first, last)| LevelRange::new(first, last).expect("stretches are in order");
    firsts.iter().zip(lasts).map(range)
}

pub(super) fn refuse_unknown_scopes<'a, G: Game + 'a>(
    games: impl IntoIterator<Item = &'a G>,
    overlays: impl IntoIterator<Item = &'a Overlay>,
) -> Result<()> {
    let (mut modes, mut tiers) = (BTreeSet::new(), BTreeSet::new());
    for (some_modes, some_tiers) in games.into_iter().map(G::branch_names) {
        modes.extend(some_modes);
        tiers.extend(some_tiers);
    }
    let scopes =
        overlays.into_iter().flat_map(|overlay| [(&overlay.mode, &modes), (&overlay.tier, &tiers)]);
    for (scope, names) in scopes {
        let Some(Scope { name, node }) = scope else { continue };
        if !names.iter().any(|known| is_name(name, known)) {
            let advice = suggest(name, &Vec::from_iter(names.iter().copied()));
            let problem = format!("is `{name}`, which these rules do not have; {advice}");
            return Err(Error::rules(&node.key, problem).at(node.location.as_ref()));
        }
    }
    Ok(())
}

/// Prepares stretches one at a time, and each set of overlays once.
pub(super) struct Resolver<'a, G> {
    pub games: Vec<G>,
    generator: u32,
    layers: Vec<Layer<'a>>,
    base: Node,

    /// The last merge. Overlays open at the top extend it, one at a time.
    latest: (Vec<u16>, Node),
    known: BTreeMap<Vec<u16>, usize>,
    combinations: usize,
    layers_met: usize,
    beat_steps_left: usize,
    values: usize,
}

impl<'a, G: Game> Resolver<'a, G> {
    pub fn new(rules: &'a Rules) -> Result<Self> {
        if rules.game() != G::NAME {
            let problem =
                format!("is `{}`, but these must be rules for `{}`", rules.game(), G::NAME);
            return Err(Error::rules("game", problem));
        }
        if rules.generator() > G::NEWEST_GENERATOR {
            let problem = format!(
                "is {}, but this release has up to {} for the {}; update Levelwright",
                rules.generator(),
                G::NEWEST_GENERATOR,
                G::NAME
            );
            return Err(Error::rules("generator", problem).at(rules.generator_location()));
        }
        rules.layers().try_for_each(|layer| layer.overlay.refuse_keys(G::FROZEN))?;
        let mut base = rules.body().clone();
        base.fill(parse_defaults(G::defaults(rules.generator()))?);
        Ok(Self {
            games: Vec::new(),
            generator: rules.generator(),
            layers: rules.layers().collect(),
            latest: (Vec::new(), base.clone()),

            base,
            known: BTreeMap::new(),
            combinations: 0,
            layers_met: 0,
            beat_steps_left: MAX_BEAT_STEPS,
            values: 0,
        })
    }

    pub fn stretch(&mut self, levels: LevelRange) -> Result<Stretch> {
        let (mut beats, mut in_range) = (Vec::new(), Vec::new());
        for (index, layer) in (0..).zip(&self.layers).filter(|(_, it)| it.contains(levels.first()))
        {
            let bit = layer.overlay.levels.beat_at(levels.first()).map(|beat| {
                beats.iter().position(|&known| known == beat).unwrap_or_else(|| {
                    beats.push(beat);
                    beats.len() - 1
                })
            });
            in_range.push((index, layer.overlay, bit));
        }
        if beats.len() > Beat::MOST {
            return Err(too_tangled(format_args!("{} different repeats at one level", Beat::MOST)));
        }
        // By level, so that an error names the first that is wrong.
        let mut chords =
            chords(&beats, levels, &mut self.beat_steps_left).ok_or_else(too_many_combinations)?;
        sort_by_key(&mut chords, |&(_, level)| level.cast_signed());
        let count = chords.len();
        let case = |(chord, level): (u64, u64)| {
            // Each has a copy of the rules, so the first shows whether there are too many.
            if count.saturating_mul(self.values / self.games.len().max(1)) > MAX_VALUES {
                return Err(too_many_values());
            }
            let on_beat =
                in_range.iter().filter(|(_, _, bit)| bit.is_none_or(|bit| chord >> bit & 1 == 1));
            Ok((chord, self.case(&Vec::from_iter(on_beat.map(|it| (it.0, it.1))), level)?))
        };
        let mut cases = chords.into_iter().map(case).collect::<Result<Vec<_>>>()?;
        sort_by_key(&mut cases, |&(chord, _)| chord.cast_signed() ^ i64::MIN);
        Ok(Stretch { beats, cases })
    }

    /// `first` is the first level that these overlays, and no others, cover.
    fn case(&mut self, in_range: &[(u16, &Overlay)], first: u64) -> Result<Case> {
        let names = |scope: fn(&Overlay) -> &Option<Scope>| {
            let scopes = in_range.iter().filter_map(|(_, overlay)| scope(overlay).as_ref());
            Vec::from_iter(gather::<BTreeSet<_>, _>(scopes.map(|scope| scope.name.clone())))
        };
        let (modes, tiers) = (names(|overlay| &overlay.mode), names(|overlay| &overlay.tier));
        let combinations = (modes.len() + 1) * (tiers.len() + 1);
        self.combinations += combinations;
        self.layers_met =
            self.layers_met.saturating_add(combinations.saturating_mul(in_range.len()));
        if self.combinations > MAX_COMBINATIONS {
            return Err(too_many_combinations());
        }
        if self.layers_met > MAX_LAYERS {
            return Err(too_tangled(format_args!(
                "{MAX_LAYERS}, with each counted once for every combination of level range, mode and tier in its levels"
            )));
        }
        let mut games = Vec::new();
        for mode in with_others(&modes) {
            for tier in with_others(&tiers) {
                let applied = in_range.iter().filter(|(_, overlay)| overlay.covers(mode, tier));
                games.push(self.game(applied.map(|&(index, _)| index).collect(), first)?);
            }
        }
        Ok(Case { modes, tiers, games })
    }

    fn game(&mut self, applied: Vec<u16>, first: u64) -> Result<usize> {
        if let Some(&game) = self.known.get(&applied) {
            return Ok(game);
        }
        let (merged, tree) = &mut self.latest;
        if !applied.starts_with(merged) {
            merged.clear();
            tree.clone_from(&self.base);
        }
        for &index in &applied[merged.len()..] {
            tree.merge(&self.layers[usize::from(index)].overlay.body);
            merged.push(index);
        }
        // A pack's whole range counts even where it is not in force, since a save keeps it whole.
        let under_all =
            (applied.iter().map(|&index| self.layers[usize::from(index)].overlay.levels.span()))
                .try_fold(LevelRange::ALL, LevelRange::shared_with)
                .expect("they all cover the stretch");
        let is_intermittent = applied
            .iter()
            .any(|&index| self.layers[usize::from(index)].overlay.levels.beat_at(first).is_some());
        let context = Context {
            generator: self.generator,
            levels: under_all,
            first,
            is_intermittent,
            sibling: self.games.last(),
        };
        let game =
            G::prepare_in(tree.read().map_err(suggest_every)?, context).map_err(|error| {
                let location = error.key().and_then(|key| tree.locate(key));
                match error.at(location) {
                    error if applied.is_empty() => error,
                    error => error.with_note(format_args!("in the rules from level {first}")),
                }
            })?;
        self.values += tree.size() + game.size();
        if self.values > MAX_VALUES {
            return Err(too_many_values());
        }
        self.games.push(game);
        self.known.insert(applied, self.games.len() - 1);
        Ok(self.games.len() - 1)
    }
}

/// An overlay's own keys are taken out before a game reads the rest, so the game cannot offer them.
fn suggest_every(error: Error) -> Error {
    match error.key().is_some_and(|key| strsim::osa_distance(&key.to_lowercase(), "every") == 1) {
        true => error.with_note("to repeat a revision or pack, write `every`"),
        false => error,
    }
}

fn too_many_values() -> Error {
    let message = format!(
        "the rules hold over {MAX_VALUES} values, counted once for each set of revisions and packs; merge some, or keep long lists in your game"
    );
    Error::new(ErrorKind::Rules, message)
}

fn too_many_combinations() -> Error {
    too_tangled(format_args!(
        "{MAX_COMBINATIONS} combinations of level range, repeat, mode and tier"
    ))
}

fn too_tangled(limit: fmt::Arguments<'_>) -> Error {
    let message = format!(
        "the revisions and packs overlap in too many ways, over the limit of {limit}; merge some"
    );
    Error::new(ErrorKind::Rules, message)
}

fn with_others(names: &[String]) -> impl Iterator<Item = Option<&str>> {
    [None].into_iter().chain(names.iter().map(|name| Some(name.as_str())))
}
