//! Writes and checks `conformance/`, whose README describes the files.

mod case;
mod compare;
mod moves;
mod plan;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use levelwright::{Pack, Rules};
use serde::de::DeserializeOwned;

pub use case::{Case, Check};
pub use compare::compare;
pub use plan::{Kind, PLAN, Plan};

const INDEX: &str = "index.json";

/// A folder of cases, with the rules and packs that they name.
pub struct Set(pub PathBuf);

impl Set {
    /// The project's own set.
    pub fn in_repository() -> Self {
        Self(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance"))
    }

    /// Every case, with its path in the folder.
    pub fn cases(&self) -> Result<Vec<(String, Case)>> {
        let paths: Vec<String> = self.read_json(INDEX)?;
        paths.into_iter().map(|path| Ok((path.clone(), self.read_json(&path)?))).collect()
    }

    /// Fails unless the library gives what is pinned. Returns how many levels that covers.
    pub fn check(&self, path: &str, case: &Case) -> Result<u64> {
        let rules = self.rules(&case.rules, &case.packs)?;
        case.check(rules).with_context(|| format!("{path} is not as pinned"))
    }

    /// Pins what the library gives now, in each case that is not released.
    ///
    /// Released cases are only checked, and if one fails nothing is written.
    pub fn write(&self, plan: &[Plan], release: bool) -> Result<()> {
        let indexed = self.0.join(INDEX).exists().then(|| self.read_json::<Vec<String>>(INDEX));
        let planned = Vec::from_iter(plan.iter().map(Plan::path));
        // An indexed file that has gone is an error, so deleting a released case does not free it.
        let present = planned.iter().filter(|path| self.0.join(path).exists());
        let mut known = indexed.transpose()?.unwrap_or_default();
        known.extend(present.cloned());
        known.sort();
        known.dedup();

        let (mut released, mut stale) = (Vec::new(), Vec::new());
        for path in known {
            let case: Case = self.read_json(&path)?;
            if case.released {
                self.check(&path, &case).context(
                    "a released case is never written again: undo the change, or put it behind a \
                     new key of the rules whose default is the old behaviour",
                )?;
                released.push(path);
            } else if !planned.contains(&path) {
                stale.push(path);
            }
        }

        let mut files = Vec::new();
        for plan in plan.iter().filter(|plan| !released.contains(&plan.path())) {
            let case = plan.pin(self.rules(plan.rules, plan.packs)?, release);
            files.push((plan.path(), case.with_context(|| plan.path())?.to_json()?));
        }
        let mut index = released;
        index.extend(files.iter().map(|(path, _)| path.clone()));
        index.sort();
        ensure!(index.windows(2).all(|pair| pair[0] != pair[1]), "two cases have one name");
        files.push((INDEX.into(), serde_json::to_string_pretty(&index)? + "\n"));

        fs::create_dir_all(self.0.join("cases"))?;
        for (path, text) in files {
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.persist(self.0.join(path))?;
        }
        stale.iter().try_for_each(|path| Ok(fs::remove_file(self.0.join(path))?))
    }

    /// A rules file of this folder, under some of its packs.
    pub fn rules(&self, path: &str, packs: &[impl AsRef<str>]) -> Result<Rules> {
        let packs = packs.iter().map(|path| Ok(Pack::from_toml(&self.read(path.as_ref())?)?));
        let rules = Rules::from_toml(&self.read(path)?).with_context(|| path.to_owned())?;
        Ok(rules.with_packs(packs.collect::<Result<Vec<_>>>()?)?)
    }

    fn read_json<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        serde_json::from_str(&self.read(path)?).with_context(|| path.to_owned())
    }

    fn read(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.0.join(path)).with_context(|| path.to_owned())
    }
}
