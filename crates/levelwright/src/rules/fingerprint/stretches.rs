//! A fingerprint for each stretch of a pack's levels, so that a change costs the pack only the levels
//! that it touches.
//!
//! A stretch's hash does not depend on where the stretch starts or ends. Two sets of rules that cut
//! the levels differently therefore agree wherever their hashes do.

use std::collections::BTreeSet;

use super::places::probes;
use crate::order::{gather, sort_by_key};
use crate::rules::overlay::Overlay;
use crate::rules::resolve::{Resolver, firsts_within, ranges, refuse_unknown_scopes};
use crate::rules::{Pack, Rules};
use crate::schedule::{Case, Stretch};
use crate::{Branch, Game, LAST_LEVEL, LevelRange, Odds, Pin, Result, RulesHash};

/// Stands for the rules at some levels, with the pack on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    pub levels: LevelRange,
    pub hash: u64,
}

/// What a pack makes of the rules under it, at each stretch of its levels where they load together.
pub(crate) struct Survey<'a, G> {
    pack: &'a Pack,
    rules: Rules,
    games: Vec<G>,
    stretches: Vec<(LevelRange, Stretch)>,
}

impl Fingerprint {
    /// The hash of levels that never have the pack's mode and tier, whatever else they have.
    pub const UNTOUCHED: u64 = 0;

    pub fn within(self, levels: LevelRange) -> Option<Self> {
        Some(Self { levels: self.levels.shared_with(levels)?, ..self })
    }
}

impl<'a, G: Game> Survey<'a, G> {
    pub fn new(rules: &Rules, in_force: &[Pack], pack: &'a Pack) -> Result<Self> {
        let beneath = in_force.iter().filter(|other| other.overlaps(pack));
        let rules = rules.with_packs(beneath.chain([pack]).cloned())?;
        let (mut resolver, firsts) = (Resolver::new(&rules)?, firsts_within(&rules, pack.levels()));
        let stretches = ranges(&firsts, pack.levels())
            .filter(|levels| pack.is_in_force_at(levels.first()))
            .filter_map(|levels| Some((levels, resolver.stretch(levels).ok()?)))
            .collect();
        let games = resolver.games;
        Ok(Self { pack, rules, games, stretches })
    }

    /// In order. Neighbours that have the same hash are one.
    pub fn fingerprints(&self) -> Vec<Fingerprint> {
        let mut found: Vec<Fingerprint> = Vec::new();
        for (levels, stretch) in &self.stretches {
            let mut first = levels.first();
            while first <= levels.last() {
                let (hash, last) = self.hash_stretch(stretch, first);
                let last = last.clamp(first, levels.last());
                let levels = LevelRange::new(first, last).expect("it is part of the stretch");
                let previous = found.last_mut().filter(|previous| previous.hash == hash);
                match previous.and_then(|it| Some((it.levels.joined_to(levels)?, it))) {
                    Some((both, previous)) => previous.levels = both,
                    None => found.push(Fingerprint { levels, hash }),
                }
                first = last + 1;
            }
        }
        found
    }

    /// Each stretch, with the [vocabulary](Game::vocabulary) of its levels under the pack.
    pub fn vocabularies(&self) -> impl Iterator<Item = (LevelRange, Vec<(String, &'static str)>)> {
        (self.stretches.iter()).map(|(levels, stretch)| {
            (*levels, self.games_of(stretch).flat_map(G::vocabulary).collect())
        })
    }

    /// Whether the rules have the pack's mode and tier at some of these levels. If not, the pack may
    /// be one that does not load.
    pub fn has_scope_at(&self, levels: &[LevelRange]) -> bool {
        let met = (self.stretches.iter())
            .filter(|(own, _)| levels.iter().any(|other| other.shared_with(*own).is_some()));
        let games = met.flat_map(|(_, stretch)| self.games_of(stretch));
        refuse_unknown_scopes(games, [self.overlay()]).is_ok()
    }

    /// Hashes the cases that the pack covers, and gives the last level up to which the hash stays so.
    fn hash_stretch(&self, stretch: &Stretch, level: u64) -> (u64, u64) {
        let own = self.overlay().levels.beat_at(level);
        let bit = stretch.beats.iter().position(|&beat| Some(beat) == own);
        let (mut hashes, mut last) = (Vec::new(), LAST_LEVEL);
        for (chord, case) in
            stretch.cases.iter().filter(|it| bit.is_none_or(|bit| it.0 >> bit & 1 == 1))
        {
            let (hash, until) = match self.games[case.games[0]].odds(level) {
                Some(odds) => self.hash_odds(case, level, &odds),
                None => (self.hash_sample(case, level), LAST_LEVEL),
            };
            hashes.push((*chord, hash));
            last = last.min(until);
        }
        // Other beats count only if they make a difference to the pack's levels.
        let first = hashes.first().map_or(Fingerprint::UNTOUCHED, |it| it.1);
        if hashes.iter().all(|it| it.1 == first) {
            return (first, last);
        }
        let mut pin = Pin::default();
        pin.integer(stretch.beats.len() as i64);
        for pair in stretch.beats.iter().map(|it| (it.every, it.remainder)).chain(hashes) {
            pin.integer(pair.0.cast_signed()).integer(pair.1.cast_signed());
        }
        (pin.finish(), last)
    }

    /// Hashes all that can come up under the pack at a level, and how likely each is. Also gives the
    /// last level up to which that stays so.
    fn hash_odds(&self, case: &Case, level: u64, general: &Odds<'_>) -> (u64, u64) {
        let game_under_pack = |&(branch, _): &(Branch<'_>, RulesHash)| {
            self.covers(Some(branch)).then(|| case.game_for(branch))
        };
        let (mut hashes, mut last) = (Vec::new(), general.last);
        for game in gather::<BTreeSet<_>, _>(general.outcomes.iter().filter_map(game_under_pack)) {
            let Some(odds) = self.games[game].odds(level) else { continue };
            last = last.min(odds.last);
            let is_own =
                |outcome: &&(Branch<'_>, RulesHash)| game_under_pack(outcome) == Some(game);
            if odds.draw == general.draw {
                hashes.extend(odds.outcomes.iter().filter(is_own).map(|&(_, hash)| hash));
            } else {
                // An overlay for one mode or tier has set weights, so its levels are drawn again.
                let from = general.outcomes.iter().filter(is_own).map(|(it, _)| [it.mode, it.tier]);
                let draw = odds.draw.with(RulesHash::of(&Vec::from_iter(from)));
                hashes.extend(odds.outcomes.iter().map(|&(_, hash)| draw.with(hash)));
            }
        }
        sort_by_key(&mut hashes, |hash| hash.0.cast_signed());
        let mut pin = self.start_at(level);
        for hash in [general.draw].iter().chain(&hashes) {
            pin.integer(hash.0.cast_signed());
        }
        (if hashes.is_empty() { Fingerprint::UNTOUCHED } else { pin.finish() }, last)
    }

    /// For a game that does not give its odds. The places are those of the whole pack, so that they
    /// do not depend on the stretch.
    fn hash_sample(&self, case: &Case, level: u64) -> u64 {
        let general = &self.games[case.games[0]];
        let covered = probes(self.pack.levels()).filter(|&at| self.covers(general.branch(at)));
        let mut pin = None;
        for place in covered {
            let hash = case.game_at(&self.games, place).rules_hash(place);
            let pin = pin.get_or_insert_with(|| self.start_at(level));
            pin.integer(hash.0.cast_signed()).integer(place.seed.bits().cast_signed());
        }
        pin.map_or(Fingerprint::UNTOUCHED, Pin::finish)
    }

    /// Names the packs at a level. Otherwise an entry for one version of the rules could lift its pack
    /// over one that overrides it in another version, since the result there would be the same.
    fn start_at(&self, level: u64) -> Pin {
        let packs = self.rules.packs().iter().filter(|pack| pack.is_in_force_at(level));
        let mut hashes = Vec::from_iter(packs.map(Pack::hash));
        hashes.dedup();
        let mut pin = Pin::default();
        pin.text(G::NAME).integer(self.rules.generator().into()).integer(hashes.len() as i64);
        hashes.into_iter().for_each(|hash| _ = pin.text(hash));
        pin
    }

    fn games_of(&self, stretch: &Stretch) -> impl Iterator<Item = &G> {
        let games: BTreeSet<usize> = gather(stretch.games());
        games.into_iter().map(|game| &self.games[game])
    }

    fn covers(&self, branch: Option<Branch<'_>>) -> bool {
        self.overlay().covers(branch.map(|it| it.mode), branch.map(|it| it.tier))
    }

    fn overlay(&self) -> &Overlay {
        self.pack.layer().overlay
    }
}
