//! Which of a manifest's packs are in force over one rules file, and at which levels.

use std::collections::BTreeSet;

use super::verified::{Verified, name_hash, within};
use super::{PackEntry, refused};
use crate::rules::fingerprint::{Fingerprint, Survey, WholeFingerprint};
use crate::{Game, Generator, LevelRange, Pack, Result};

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
    pub fn offer(&mut self, entry: &PackEntry, pack: &Pack) {
        let rules = self.base.rules();
        let is_whole = || WholeFingerprint::new(rules, &self.packs, pack).is::<G>(&entry.rules);
        if entry.verified.is_none() && !is_whole() {
            return;
        }
        let Ok(survey) = Survey::<G>::new(rules, &self.packs, pack) else { return };
        let (mut fits, mut words) = (Vec::new(), Vec::new());
        for (levels, mut vocabulary) in survey.vocabularies() {
            vocabulary.retain(|word| !self.known.contains(word));
            if vocabulary.iter().all(|word| self.may_bring(word, entry.verified.as_ref())) {
                fits.push(levels);
                words.push((levels, vocabulary));
            }
        }
        let fits = LevelRange::union(fits.into_iter());
        let stretches = match &entry.verified {
            Some(verified) => touched(verified, &within(&survey.fingerprints(), &fits)),
            None if fits == [pack.levels()] => fits,
            None => return,
        };
        let Some(pack) = pack.only_at(stretches).filter(|it| survey.has_scope_at(it.stretches()))
        else {
            return;
        };
        for (levels, vocabulary) in words {
            if pack.stretches().iter().any(|own| own.shared_with(levels).is_some()) {
                self.known.extend(vocabulary);
            }
        }
        self.push(pack);
    }

    /// What an entry must say for `pack` to go on top of these packs, at `levels`.
    pub fn describe(&self, pack: &Pack, levels: &[LevelRange]) -> Result<Verified> {
        let survey = Survey::<G>::new(self.base.rules(), &self.packs, pack)?;
        let mut new_names = BTreeSet::new();
        for word in survey.vocabularies().flat_map(|(_, vocabulary)| vocabulary) {
            if let Some(expected) = self.other_type(&word) {
                let (name, kind) = word;
                return Err(refused(format!(
                    "it makes the {name} {kind}, but shipped games expect {expected}; keep its kind, or give it a new name"
                )));
            }
            new_names.extend(self.types_of(&word.0).next().is_none().then(|| name_hash(&word.0)));
        }
        let stretches = within(&survey.fingerprints(), levels);
        Ok(Verified { stretches, new_names: Vec::from_iter(new_names) })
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

    /// A shipped game cannot learn another type for a name. It knows a name that its rules lack only
    /// if the publisher was told that the name is new, which an entry without `verified` does not say.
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
