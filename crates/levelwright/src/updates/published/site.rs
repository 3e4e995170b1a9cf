//! A manifest with its packs: what a publisher edits, and what a client applies.

use std::collections::BTreeMap;

use super::stack::{Stack, under};
use super::{Manifest, PackEntry, SecretKey, Verified};
use crate::rules::fingerprint::WholeFingerprint;
use crate::{Error, Game, Generator, Pack, Result};

/// The contents of a published folder, as its publisher sees them.
#[derive(Clone, Debug)]
pub struct Site {
    pub(super) manifest: Manifest,
    /// By hash. A client's copy lacks those that were damaged or have a newer format.
    pub(super) packs: BTreeMap<String, Pack>,
}

impl Site {
    /// A site with nothing published yet.
    pub fn new(title: &str) -> Self {
        let (format, title) = (Manifest::FORMAT, title.to_owned());
        let manifest = Manifest { format, title, key_id: String::new(), version: 0, packs: vec![] };
        Self { manifest, packs: BTreeMap::new() }
    }

    /// A site that has been published. `read` gives the file at a [path](PackEntry::path) in it.
    pub fn open(manifest: Manifest, mut read: impl FnMut(&str) -> Result<String>) -> Result<Self> {
        if manifest.packs.iter().any(|entry| entry.format > Pack::FORMAT) {
            return Err(Error::content(
                "the site has packs from a newer release; update Levelwright",
            ));
        }
        let pack = |entry: &PackEntry| {
            Ok((entry.hash.clone(), entry.accept(read(&entry.path())?.as_bytes())?))
        };
        let packs = manifest.readable().map(pack).collect::<Result<_>>()?;
        Ok(Self { manifest, packs })
    }

    /// The manifest, with any changes that are not signed yet.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The generator's rules file and seed, under the packs that were verified against it.
    pub fn apply<G: Game>(&self, base: &Generator<G>) -> Result<Generator<G>> {
        self.stack(base).generator()
    }

    /// Adds a pack for the generator's rules, after all the others. Entries for other rules stay.
    /// If it is in force at some of its levels already, it is added for the rest. If the first release
    /// published it for these rules, it gets fingerprints for its stretches, and no level changes.
    ///
    /// Returns what players with those rules will get, for you to verify before you sign, or
    /// `None` if they have the pack already and no later one overrides it.
    pub fn add<G: Game>(
        &mut self,
        base: &Generator<G>,
        pack: &Pack,
    ) -> Result<Option<Generator<G>>> {
        if self.restate(base, pack)? {
            return self.apply(base).map(Some);
        }
        let (mut stack, mut whole_packs) = (self.stack(base), self.whole_packs(base));
        let is_on_top = |packs: &[Pack]| {
            packs.iter().rfind(|other| other.overlaps(pack)).map(Pack::hash) == Some(pack.hash())
        };
        let mut levels = pack.missing_from(&stack.packs);
        let is_in_force = levels.is_empty() && is_on_top(&stack.packs);
        if levels.is_empty() {
            levels = pack.ranges().to_vec();
        }
        let verified = stack.describe(pack, &levels);
        stack.push(pack.only_at(levels).unwrap_or_else(|| pack.clone()));
        let generator = stack.generator()?;
        generator.rules().refuse_idle::<G>(pack)?;
        let verified = verified?;

        let mut rules =
            WholeFingerprint { rules: base.rules(), in_force: &whole_packs, pack }.text::<G>()?;
        let is_not_for_first_release = pack.format() > 1 || is_on_top(&whole_packs);
        whole_packs.push(pack.clone());
        // That release drops every pack if they do not load together, so it must then skip this one.
        if is_not_for_first_release || under(&generator, whole_packs).is_err() {
            if is_in_force {
                return Ok(None);
            }
            rules.clear();
        }
        let (hash, length) = (pack.hash().to_owned(), pack.text().len() as u64);
        self.packs.insert(hash.clone(), pack.clone());
        let (format, verified) = (pack.format(), Some(verified));
        self.manifest.packs.push(PackEntry { hash, length, format, rules, verified });
        Ok(Some(generator))
    }

    /// Takes packs back, for all rules, unless another may have been verified on top of one.
    pub fn withdraw(&mut self, hashes: &[&str]) -> Result<()> {
        if let Some(hash) = hashes.iter().find(|&&hash| !self.packs.contains_key(hash)) {
            return Err(Error::content(format!("the site has no pack {hash:.12}")));
        }
        let mut gone: Vec<&Pack> = Vec::new();
        for (_, pack) in self.entries().filter(|(entry, _)| entry.restates().is_none()) {
            if hashes.contains(&pack.hash()) {
                gone.push(pack);
            } else if let Some(beneath) = gone.iter().find(|other| other.overlaps(pack)) {
                return Err(Error::content(format!(
                    "pack {:.12} may have been verified on top of {:.12}; withdraw both, then publish the first again for each of its rules before you upload",
                    pack.hash(),
                    beneath.hash()
                )));
            }
        }
        self.manifest.packs.retain(|entry| !hashes.contains(&&*entry.hash));
        self.packs.retain(|hash, _| !hashes.contains(&&**hash));
        Ok(())
    }

    /// Makes the next version higher than this one too, for a site that takes the place of a lost one.
    pub fn continue_after(&mut self, version: u64) {
        self.manifest.version = self.manifest.version.max(version);
    }

    /// Raises the version and gives the manifest's file. Upload it after the packs.
    pub fn sign(&mut self, key: &SecretKey) -> Result<String> {
        self.manifest.version = self.manifest.version.saturating_add(1);
        self.manifest.key_id = key.public_key().id();
        self.manifest.sign(key)
    }

    fn stack<'a, G: Game>(&self, base: &'a Generator<G>) -> Stack<'a, G> {
        let mut stack = Stack::new(base);
        self.entries().for_each(|(entry, pack)| _ = stack.offer(entry, pack, &self.manifest.packs));
        stack
    }

    /// Adds entries with stretches for those of the first release that put this pack in force, and the
    /// packs beneath it. They go at the end, so that they move nothing that other rules have.
    /// Returns whether any was lacking.
    fn restate<G: Game>(&mut self, base: &Generator<G>, pack: &Pack) -> Result<bool> {
        let all = &self.manifest.packs;
        if !all.iter().any(|entry| entry.hash == pack.hash() && entry.verified.is_none()) {
            return Ok(false);
        }
        let mut stack = Stack::new(base);
        let old = self.entries().filter(|(entry, _)| entry.verified.is_none());
        let in_force = Vec::from_iter(old.filter(|(entry, pack)| stack.offer(entry, pack, all)));
        let mut needed: Vec<&Pack> = Vec::new();
        let mut is_needed = vec![false; in_force.len()];
        for (at, &(_, other)) in in_force.iter().enumerate().rev() {
            is_needed[at] =
                other.hash() == pack.hash() || needed.iter().any(|it| it.overlaps(other));
            needed.extend(is_needed[at].then_some(other));
        }
        let (mut stack, mut added) = (Stack::new(base), Vec::new());
        for ((entry, pack), is_needed) in in_force.into_iter().zip(is_needed) {
            if is_needed {
                let restates = Some(entry.rules.clone());
                let verified =
                    Some(Verified { restates, ..stack.describe(pack, &[pack.levels()])? });
                added.push(PackEntry { rules: String::new(), verified, ..entry.clone() });
            }
            stack.offer(entry, pack, all);
        }
        added.retain(|entry| !all.contains(entry));
        let is_lacking = !added.is_empty();
        self.manifest.packs.append(&mut added);
        Ok(is_lacking)
    }

    /// The packs in force in a game that shipped with the first release, which takes each one whole
    /// or not at all.
    fn whole_packs<G: Game>(&self, base: &Generator<G>) -> Vec<Pack> {
        let mut in_force = Vec::new();
        for (entry, pack) in self.entries().filter(|(entry, _)| entry.format == 1) {
            let own =
                WholeFingerprint { rules: base.rules(), in_force: &in_force, pack }.text::<G>();
            if own.is_ok_and(|own| own == entry.rules) {
                in_force.push(pack.clone());
            }
        }
        in_force
    }

    fn entries(&self) -> impl Iterator<Item = (&PackEntry, &Pack)> {
        let readable = self.manifest.packs.iter().filter(|entry| entry.format <= Pack::FORMAT);
        readable.filter_map(|entry| Some((entry, self.packs.get(&entry.hash)?)))
    }
}
