//! Which prepared rules are in force at each level.

use std::collections::{BTreeMap, BTreeSet};

use super::Rules;
use super::node::Node;
use super::overlay::{Overlay, Scope};
use super::parse::parse_defaults;
use crate::error::suggest;
use crate::{Error, ErrorKind, Game, LAST_LEVEL, Place, Result};

/// Bounds the work of loading: overlaps of ranges, modes and tiers multiply.
const MAX_COMBINATIONS: usize = 50_000;

/// Every combination of overlays is prepared at load, so no level can fail later.
pub(crate) struct Schedule<G> {
    games: Vec<G>,
    stretches: Vec<Stretch>,
}

/// Levels that lie in the ranges of the same overlays.
struct Stretch {
    first: u64,
    /// The modes and tiers that overlays here are limited to.
    modes: Vec<String>,
    tiers: Vec<String>,
    /// A row per mode and a column per tier. The first of each is for all the others.
    games: Vec<usize>,
}

impl<G: Game> Schedule<G> {
    pub fn new(rules: &Rules) -> Result<Self> {
        if rules.game() != G::NAME {
            let problem =
                format!("is `{}`, but these must be rules for `{}`", rules.game(), G::NAME);
            return Err(Error::rules("game", problem));
        }
        let overlays = rules.overlays();
        overlays.iter().try_for_each(|overlay| overlay.refuse_keys(G::FROZEN))?;
        let mut base = rules.file.body.clone();
        base.fill(parse_defaults(G::DEFAULTS)?);

        let edges =
            overlays.iter().flat_map(|overlay| [overlay.levels.first(), overlay.levels.last() + 1]);
        let firsts: BTreeSet<u64> = edges.filter(|&level| level <= LAST_LEVEL).chain([1]).collect();
        let mut resolver = Resolver {
            overlays: &overlays,
            latest: (Vec::new(), base.clone()),
            base,
            known: BTreeMap::new(),
            games: Vec::new(),
            combinations: 0,
        };
        let stretches =
            firsts.into_iter().map(|first| resolver.stretch(first)).collect::<Result<_>>()?;
        let schedule = Self { games: resolver.games, stretches };
        schedule.refuse_unknown_scopes(&overlays)?;
        Ok(schedule)
    }

    /// The rules without a mode or tier choose the branch, which then chooses among the rest.
    pub fn at(&self, place: Place) -> &G {
        let stretch =
            &self.stretches[self.stretches.partition_point(|s| s.first <= place.level) - 1];
        let general = &self.games[stretch.games[0]];
        if stretch.games.len() == 1 {
            return general;
        }
        let Some(branch) = general.branch(place) else { return general };
        let slot = |names: &[String], name: &str| {
            let same = |known: &String| known == name || *known == name.to_lowercase();
            names.iter().position(same).map_or(0, |index| index + 1)
        };
        let row = slot(&stretch.modes, branch.mode) * (stretch.tiers.len() + 1);
        &self.games[stretch.games[row + slot(&stretch.tiers, branch.tier)]]
    }

    fn refuse_unknown_scopes(&self, overlays: &[&Overlay]) -> Result<()> {
        let (mut modes, mut tiers) = (BTreeSet::new(), BTreeSet::new());
        for (some_modes, some_tiers) in self.games.iter().map(G::branch_names) {
            modes.extend(some_modes);
            tiers.extend(some_tiers);
        }
        let scopes =
            overlays.iter().flat_map(|overlay| [(&overlay.mode, &modes), (&overlay.tier, &tiers)]);
        for (scope, names) in scopes {
            let Some(Scope { name, node }) = scope else { continue };
            if !names.iter().any(|known| known.to_lowercase() == *name) {
                let advice = suggest(name, &Vec::from_iter(names.iter().copied()));
                let problem = format!("is `{name}`, which these rules do not have; {advice}");
                return Err(Error::rules(&node.key, problem).at(node.location.as_ref()));
            }
        }
        Ok(())
    }
}

struct Resolver<'a, G> {
    overlays: &'a [&'a Overlay],
    base: Node,
    /// The last merge. Overlays open at the top extend it, one at a time.
    latest: (Vec<u16>, Node),
    known: BTreeMap<Vec<u16>, usize>,
    games: Vec<G>,
    combinations: usize,
}

impl<G: Game> Resolver<'_, G> {
    fn stretch(&mut self, first: u64) -> Result<Stretch> {
        let in_range: Vec<(u16, &Overlay)> = (0..)
            .zip(self.overlays.iter().copied())
            .filter(|(_, o)| o.levels.contains(first))
            .collect();
        let names = |scope: fn(&Overlay) -> &Option<Scope>| {
            let scopes = in_range.iter().filter_map(|(_, overlay)| scope(overlay).as_ref());
            Vec::from_iter(scopes.map(|scope| scope.name.clone()).collect::<BTreeSet<_>>())
        };
        let (modes, tiers) = (names(|overlay| &overlay.mode), names(|overlay| &overlay.tier));
        self.combinations += (modes.len() + 1) * (tiers.len() + 1);
        if self.combinations > MAX_COMBINATIONS {
            let message = format!(
                "the revisions and packs overlap in more than {MAX_COMBINATIONS} ways; merge some"
            );
            return Err(Error::new(ErrorKind::Rules, message));
        }
        let mut games = Vec::new();
        for mode in with_others(&modes) {
            for tier in with_others(&tiers) {
                let applied = in_range.iter().filter(|(_, overlay)| overlay.covers(mode, tier));
                games.push(self.game(applied.map(|&(index, _)| index).collect(), first)?);
            }
        }
        Ok(Stretch { first, modes, tiers, games })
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
            tree.merge(&self.overlays[usize::from(index)].body);
            merged.push(index);
        }
        let game = G::prepare(tree.read()?).map_err(|error| {
            let location = error.key().and_then(|key| tree.locate(key));
            match error.at(location) {
                error if applied.is_empty() => error,
                error => error.with_note(format_args!("in the rules from level {first}")),
            }
        })?;
        self.games.push(game);
        self.known.insert(applied, self.games.len() - 1);
        Ok(self.games.len() - 1)
    }
}

fn with_others(names: &[String]) -> impl Iterator<Item = Option<&str>> {
    [None].into_iter().chain(names.iter().map(|name| Some(name.as_str())))
}
