//! Which of a manifest's packs are in force over one rules file, and at which levels.

use std::collections::BTreeSet;

use super::PackEntry;
use super::verified::{Verified, name_hash, within};
use crate::rules::fingerprint::{Fingerprint, Survey, WholeFingerprint};
use crate::{Error, Game, Generator, LevelRange, Pack, Result};

/// A name that a game's code has to know, and the type of its value.
type Word = (String, &'static str);

/// The packs in force so far, from the bottom up.
pub(super) struct Stack<'a, G> {
    base: &'a Generator<G>,
    pub packs: Vec<Pack>,
    /// The vocabulary of the rules file and of those packs.
    known: BTreeSet<Word>,
}

impl<'a, G: Game> Stack<'a, G> {
    /// Starts from the generator's rules file, without any packs that it has.
    pub fn new(base: &'a Generator<G>) -> Self {
        let known = under(base, Vec::new()).as_ref().unwrap_or(base).vocabulary();
        Self { base, packs: Vec::new(), known }
    }

    /// Lays an entry's pack on top, at the levels where the rules are those it was verified against.
    /// Returns whether there are any. `entries` are all those of the manifest.
    pub fn offer(&mut self, entry: &PackEntry, pack: &Pack, entries: &[PackEntry]) -> bool {
        let fitting = match &entry.verified {
            Some(verified) => self.fit_stretches(verified, pack),
            None => self.fit_whole(entry, pack, entries),
        };
        let Some((pack, vocabulary)) = fitting else { return false };
        self.known.extend(vocabulary);
        self.push(pack);
        true
    }

    /// What an entry must say for `pack` to go on top of these packs, at `levels`.
    pub fn describe(&self, pack: &Pack, levels: &[LevelRange]) -> Result<Verified> {
        let survey = Survey::<G>::new(self.base.rules(), &self.packs, pack)?;
        let mut new_names = BTreeSet::new();
        for word in survey.vocabularies().flat_map(|(_, vocabulary)| vocabulary) {
            if let Some(expected) = self.other_type(&word) {
                let (name, kind) = word;
                return Err(Error::content(format!(
                    "it makes the {name} {kind}, but shipped games expect {expected}; keep its kind, or give it a new name"
                )));
            }
            new_names.extend(self.types_of(&word.0).next().is_none().then(|| name_hash(&word.0)));
        }
        let stretches = within(&survey.fingerprints(), levels);
        Ok(Verified { stretches, new_names: Vec::from_iter(new_names), restates: None })
    }

    /// A pack that follows itself changes nothing by that, so it is kept once.
    pub fn push(&mut self, pack: Pack) {
        let top = self.packs.iter_mut().rfind(|other| other.overlaps(&pack));
        match top.filter(|top| top.hash() == pack.hash()) {
            Some(top) => {
                let both = top.stretches().iter().chain(pack.stretches()).copied();
                *top = pack.only_at(LevelRange::union(both)).unwrap_or(pack);
            }
            None => self.packs.push(pack),
        }
    }

    /// The rules file and seed under these packs.
    pub fn generator(&self) -> Result<Generator<G>> {
        under(self.base, self.packs.clone())
    }

    /// The pack at the levels where it fits, and the words that it brings to them.
    fn fit_stretches(&self, verified: &Verified, pack: &Pack) -> Option<(Pack, Vec<Word>)> {
        if verified.restates.is_some() && pack.missing_from(&self.packs).is_empty() {
            return None;
        }
        let survey = Survey::<G>::new(self.base.rules(), &self.packs, pack).ok()?;
        let mut allowed = Vec::new();
        for (levels, mut words) in survey.vocabularies() {
            words.retain(|word| !self.known.contains(word));
            if words.iter().all(|word| self.may_bring(word, Some(verified))) {
                allowed.push((levels, words));
            }
        }
        let levels = Vec::from_iter(allowed.iter().map(|(levels, _)| *levels));
        let pack = pack.only_at(touched(verified, &within(&survey.fingerprints(), &levels)))?;
        allowed.retain(|(levels, _)| {
            pack.stretches().iter().any(|it| it.shared_with(*levels).is_some())
        });
        let words = allowed.into_iter().flat_map(|(_, words)| words).collect();
        survey.has_scope_at(pack.stretches()).then_some((pack, words))
    }

    /// The same for an entry of the first release, which fits at all its levels or at none. It says
    /// nothing of new names, so it may bring any until another entry restates it.
    fn fit_whole(
        &self,
        entry: &PackEntry,
        pack: &Pack,
        entries: &[PackEntry],
    ) -> Option<(Pack, Vec<Word>)> {
        let own = WholeFingerprint { rules: self.base.rules(), in_force: &self.packs, pack };
        let words = own.vocabulary_if::<G>(&entry.rules)?;
        let restating =
            entries.iter().find(|it| it.hash == entry.hash && it.restates() == Some(&entry.rules));
        let verified = restating.and_then(|it| it.verified.as_ref());
        words.iter().all(|word| self.may_bring(word, verified)).then(|| (pack.clone(), words))
    }

    /// A shipped game cannot learn another type for a name. It knows a name that its rules lack only
    /// if the publisher was told that the name is new.
    fn may_bring(&self, word: &Word, verified: Option<&Verified>) -> bool {
        let is_announced = |it: &Verified| it.new_names.binary_search(&name_hash(&word.0)).is_ok();
        match self.types_of(&word.0).next() {
            Some(_) => self.other_type(word).is_none(),
            None => verified.is_none_or(is_announced),
        }
    }

    /// The type that the game expects for a name, if this word's will not do.
    fn other_type(&self, (name, kind): &Word) -> Option<&'static str> {
        // A whole number still reads as a number.
        let serves = |known| known == *kind || (known, *kind) == ("a number", "an integer");
        self.types_of(name).next().filter(|_| !self.types_of(name).any(serves))
    }

    fn types_of(&self, name: &str) -> impl Iterator<Item = &'static str> {
        let from_name = self.known.range((name.to_owned(), "")..);
        from_name.take_while(move |(known, _)| known == name).map(|&(_, kind)| kind)
    }
}

/// The levels at which the rules are the verified ones. There are none if the pack would be left with
/// only levels that it does not touch.
fn touched(verified: &Verified, own: &[Fingerprint]) -> Vec<LevelRange> {
    let shared = verified.shared_with(own);
    let is_idle = |list: &[Fingerprint]| list.iter().all(|it| it.hash == Fingerprint::UNTOUCHED);
    if is_idle(&shared) && !is_idle(&verified.stretches) {
        return Vec::new();
    }
    LevelRange::union(shared.iter().map(|it| it.levels))
}

pub(super) fn under<G: Game>(base: &Generator<G>, packs: Vec<Pack>) -> Result<Generator<G>> {
    fn identity(pack: &Pack) -> (&str, &[LevelRange]) {
        (pack.hash(), pack.stretches())
    }

    if base.rules().packs().iter().map(identity).eq(packs.iter().map(identity)) {
        return Ok(base.clone());
    }
    Generator::new(base.rules().with_packs(packs)?, base.seed())
}
