//! A published folder on disk, and `pack withdraw`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use levelwright::updates::{Manifest, SecretKey, Site};
use levelwright::{Error, ErrorKind, Pack, Rules};

use super::{counted, read, read_key, write};
use crate::failure::{Failure, Outcome, say};

/// Take published packs back, for every version of your game
#[derive(clap::Args)]
pub struct Withdraw {
    /// A pack's hash, or enough of its start to tell it from the others
    #[arg(value_name = "HASH", required = true)]
    hashes: Vec<String>,
    #[command(flatten)]
    site: SiteArgs,
}

#[derive(clap::Args)]
pub struct SiteArgs {
    /// The secret key, levelwright.key
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    /// The folder to upload to your host, which holds all that you have published
    #[arg(long = "site", value_name = "DIR")]
    folder: PathBuf,
}

pub struct Opened<'a> {
    pub site: Site,
    args: &'a SiteArgs,
    key: SecretKey,
    /// The manifest's file as it was found.
    found: Option<String>,
}

impl Withdraw {
    pub fn run(self) -> Outcome {
        let mut opened = self.site.open("")?;
        let entries = opened.site.manifest().packs.clone();
        let find = |start: &String| {
            let hashes = entries.iter().map(|entry| &*entry.hash);
            let found =
                BTreeSet::from_iter(hashes.filter(|h| h.starts_with(&start.to_lowercase())));
            found.first().copied().filter(|_| found.len() == 1).ok_or_else(|| {
                let count = counted(found.len() as u64, "pack");
                Failure::bad_input(format_args!("the site has {count} whose hash starts `{start}`"))
            })
        };
        opened.site.withdraw(&self.hashes.iter().map(find).collect::<Outcome<Vec<_>>>()?)?;
        opened.write(None)
    }
}

impl SiteArgs {
    /// The site as it stands, checked against the key, or else a new one with this title.
    pub fn open(&self, title: &str) -> Outcome<Opened<'_>> {
        let key: SecretKey = read_key(&self.key)?;
        if let (Ok(key), Ok(folder)) = (self.key.canonicalize(), self.folder.canonicalize())
            && key.starts_with(folder)
        {
            let problem = "the secret key is inside the site and would be uploaded; move it out";
            return Err(Failure::in_file(&self.key, problem));
        }
        let found = self.read_manifest()?;
        let read_pack = |path: &str| {
            levelwright_io::read_text(&self.folder.join(path), Rules::MAX_BYTES)
                .map_err(|error| Error::new(ErrorKind::Content, format!("{path}: {error}")))
        };
        let site = match &found {
            Some(file) => Manifest::verify(file, &key.public_key())
                .and_then(|manifest| Site::open(manifest, read_pack))
                .map_err(|error| Failure::in_file(&self.folder, error))?,
            None => Site::new(title),
        };
        Ok(Opened { site, args: self, key, found })
    }

    fn read_manifest(&self) -> Outcome<Option<String>> {
        let path = self.folder.join(Manifest::FILE);
        path.exists().then(|| read(&path, Manifest::MAX_BYTES)).transpose()
    }
}

impl Opened<'_> {
    /// Writes the pack that was just added, if any, and then the manifest that names it.
    pub fn write(mut self, added: Option<&Pack>) -> Outcome {
        let (manifest, folder) = (self.site.sign(&self.key)?, &self.args.folder);
        fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
        let _held = super::hold_folder_of(&folder.join(Manifest::FILE));
        if self.args.read_manifest()? != self.found {
            return Err(Failure::in_file(folder, "the site has changed meanwhile; run this again"));
        }
        if let Some((pack, entry)) = added.zip(self.site.manifest().packs.last()) {
            let path = folder.join(entry.path());
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .map_err(|error| Failure::in_file(folder, error))?;
            write(&path, pack.text())?;
        }
        write(&folder.join(Manifest::FILE), &manifest)?;
        let Manifest { title, version, .. } = self.site.manifest();
        say(format_args!(
            "Wrote version {version} of {title:?} to {}. Upload {} last.",
            folder.display(),
            Manifest::FILE
        ));
        Ok(())
    }
}
