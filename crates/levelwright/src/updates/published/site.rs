//! A manifest with its packs: what a publisher edits, and what a client applies.

use std::collections::BTreeMap;

use super::{Manifest, PackEntry, SecretKey, refused};
use crate::{Game, Generator, Pack, Result};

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
            return Err(refused("the site has packs from a newer release; update Levelwright"));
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
        under(base, self.in_force(base))
    }

    /// Adds a pack for the generator's rules, after all the others. Entries for other rules stay.
    ///
    /// Returns what players with those rules will get, for you to verify before you sign, or
    /// `None` if they have the pack already and no later one overrides it.
    pub fn add<G: Game>(
        &mut self,
        base: &Generator<G>,
        pack: &Pack,
    ) -> Result<Option<Generator<G>>> {
        let mut packs = self.in_force(base);
        if packs.iter().rfind(|other| other.overlaps(pack)).map(Pack::hash) == Some(pack.hash()) {
            return Ok(None);
        }
        let rules = base.rules().fingerprint::<G>(&packs, pack);
        packs.push(pack.clone());
        let generator = under(base, packs)?;
        generator.rules().refuse_idle::<G>(pack)?;
        let (hash, length) = (pack.hash().to_owned(), pack.text().len() as u64);
        let entry = PackEntry { hash: hash.clone(), length, format: pack.format(), rules: rules? };
        self.manifest.packs.push(entry);
        self.packs.insert(hash, pack.clone());
        Ok(Some(generator))
    }

    /// Takes packs back, for all rules, unless another may have been verified on top of one.
    pub fn withdraw(&mut self, hashes: &[&str]) -> Result<()> {
        if let Some(hash) = hashes.iter().find(|&&hash| !self.packs.contains_key(hash)) {
            return Err(refused(format!("the site has no pack {hash:.12}")));
        }
        let mut gone: Vec<&Pack> = Vec::new();
        for pack in self.manifest.packs.iter().filter_map(|entry| self.packs.get(&entry.hash)) {
            if hashes.contains(&pack.hash()) {
                gone.push(pack);
            } else if let Some(beneath) = gone.iter().find(|other| other.overlaps(pack)) {
                return Err(refused(format!(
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

    /// Raises the version and gives the manifest's file. Upload it after the packs.
    pub fn sign(&mut self, key: &SecretKey) -> Result<String> {
        self.manifest.version = self.manifest.version.saturating_add(1);
        self.manifest.key_id = key.public_key().id();
        self.manifest.sign(key)
    }

    fn in_force<G: Game>(&self, base: &Generator<G>) -> Vec<Pack> {
        let mut in_force = Vec::new();
        for entry in self.manifest.packs.iter().filter(|entry| entry.format <= Pack::FORMAT) {
            let Some(pack) = self.packs.get(&entry.hash) else { continue };
            if base.rules().fingerprint::<G>(&in_force, pack).is_ok_and(|own| own == entry.rules) {
                in_force.push(pack.clone());
            }
        }
        in_force
    }
}

fn under<G: Game>(base: &Generator<G>, packs: Vec<Pack>) -> Result<Generator<G>> {
    if base.rules().packs().iter().map(Pack::hash).eq(packs.iter().map(Pack::hash)) {
        return Ok(base.clone());
    }
    Generator::new(base.rules().with_packs(packs)?, base.seed())
}
