//! A published folder on disk, and `pack withdraw`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use levelwright::updates::{Manifest, SecretKey, Site};
use levelwright::{Error, ErrorKind, Pack, Rules};

use super::files::{read_public_keys, read_secret_key, write};
use super::record::Record;
use super::words::{counted, listed};
use crate::failure::{Failure, Outcome, say};
use crate::folder_lock::hold_folder_of;
use crate::input::read_file;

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
    /// Go on although the folder is empty or behind what the key has published. Players lose every
    /// pack that it lacks
    #[arg(long)]
    new_site: bool,
    /// The public key that signed the site so far, when you go over to another key
    #[arg(long, value_name = "FILE")]
    public_key: Vec<PathBuf>,
}

pub struct Opened<'a> {
    pub site: Site,
    args: &'a SiteArgs,
    key: SecretKey,
    /// The manifest's file as it was found.
    found: Option<String>,
    /// Other runs wait for this one. A folder that does not exist yet cannot be held.
    held: Option<File>,
}

/// Whether [`Opened::write`] wrote.
#[derive(PartialEq, Eq)]
pub enum Written {
    Yes,
    /// Another run started the site first. It has to be opened again.
    Overtaken,
}

impl Withdraw {
    pub fn run(self) -> Outcome {
        if !self.site.manifest_path().exists() {
            return Err(Failure::in_file(&self.site.folder, "holds no site; check --site"));
        }
        let mut opened = self.site.open(None, "")?;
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
        opened.write(None).map(drop)
    }
}

impl SiteArgs {
    /// The site as it stands, checked against the key and its record, or else a new one.
    pub fn open(&self, title: Option<&str>, game: &str) -> Outcome<Opened<'_>> {
        let key = read_secret_key(&self.key)?;
        if let (Ok(key), Ok(folder)) = (self.key.canonicalize(), self.folder.canonicalize())
            && key.starts_with(folder)
        {
            let problem = "the secret key is inside the site and would be uploaded; move it out";
            return Err(Failure::in_file(&self.key, problem));
        }
        let held =
            self.folder.exists().then(|| hold_folder_of(&self.manifest_path())).transpose()?;
        // A run writes its record last. Read first, it is never ahead of a site that is being written.
        let (record, found) = (Record::of_key(&self.key)?, self.read_manifest()?);
        let mut site = match &found {
            Some(file) => self.read_site(file, &key)?,
            None => {
                let known = record.titles.keys().next().filter(|_| record.titles.len() == 1);
                Site::new(title.or(known.map(String::as_str)).unwrap_or(game))
            }
        };
        if self.new_site {
            // A record can be lost, or miss what another key published. The time in seconds is above
            // any version that was counted up from 1 or from an earlier time.
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
            site.continue_after(record.titles.values().map(|it| it.version).fold(now, u64::max));
        } else {
            self.refuse_if_behind(&record, site.manifest(), found.as_deref())?;
        }
        Ok(Opened { site, args: self, key, found, held })
    }

    fn read_site(&self, file: &str, key: &SecretKey) -> Outcome<Site> {
        let mut keys = read_public_keys(&self.public_key)?;
        keys.push(key.public_key());
        let (manifest, _) = Manifest::verify_with_any(file, &keys).map_err(|error| {
            let advice =
                "To go over from another key, give that one's levelwright.pub as --public-key";
            Failure::in_file(&self.folder, format_args!("{error}. {advice}"))
        })?;
        let read_pack = |path: &str| {
            levelwright_io::read_text(&self.folder.join(path), Rules::MAX_BYTES)
                .map_err(|error| Error::new(ErrorKind::Content, format!("{path}: {error}")))
        };
        Site::open(manifest, read_pack).map_err(|error| Failure::in_file(&self.folder, error))
    }

    fn refuse_if_behind(
        &self,
        record: &Record,
        manifest: &Manifest,
        file: Option<&str>,
    ) -> Outcome {
        let problem = match file.map(|file| record.ahead_of(manifest, file)) {
            None if !record.titles.is_empty() => {
                let published = record.titles.iter();
                let published =
                    published.map(|(title, it)| format!("version {} of {title:?}", it.version));
                format!("holds no site, but this key has published {}", listed(published))
            }
            Some(Some(last)) => format!(
                "holds a version {} of {:?}, but this key last published another manifest, as version {}",
                manifest.version, manifest.title, last.version
            ),
            _ => return Ok(()),
        };
        Err(Failure::in_file(
            &self.folder,
            format_args!(
                "{problem}. A manifest from here would withdraw every pack that this folder lacks. \
             Check --site, or restore the folder from version control or from your host. \
             If you mean to start again, add --new-site; for another game, add its --title too"
            ),
        ))
    }

    fn manifest_path(&self) -> PathBuf {
        self.folder.join(Manifest::FILE)
    }

    fn read_manifest(&self) -> Outcome<Option<String>> {
        let path = self.manifest_path();
        path.exists().then(|| read_file(&path, Manifest::MAX_BYTES)).transpose()
    }
}

impl Opened<'_> {
    /// Whether the manifest must be signed again even with no pack to add.
    pub fn needs_signing(&self) -> bool {
        self.args.new_site || self.site.manifest().key_id != self.key.public_key().id()
    }

    /// Writes the pack that was just added, if any, then the manifest that names it, then the record.
    pub fn write(mut self, added: Option<&Pack>) -> Outcome<Written> {
        let (file, args) = (self.site.sign(&self.key)?, self.args);
        let (manifest, folder) = (self.site.manifest(), &args.folder);
        if self.held.is_none() {
            fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
            self.held = Some(hold_folder_of(&args.manifest_path())?);
            if args.read_manifest()? != self.found {
                return Ok(Written::Overtaken);
            }
        }
        if let Some((pack, entry)) = added.zip(manifest.packs.last()) {
            let path = folder.join(entry.path());
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .map_err(|error| Failure::in_file(folder, error))?;
            write(&path, pack.text())?;
        }
        write(&args.manifest_path(), &file)?;
        let Manifest { title, version, .. } = manifest;
        say(format_args!(
            "Wrote version {version} of {title:?} to {}. Upload {} last.",
            folder.display(),
            Manifest::FILE
        ));
        if *version == 1 {
            say(
                "This starts a new site. If players have packs from this key, restore their folder instead.",
            );
        }
        // A key that a build server lends often lies where nothing can be written.
        if let Err(failure) = Record::add(&args.key, manifest, &file) {
            say("The publish is not recorded beside the key, so a lost folder would go unnoticed:");
            failure.report();
        }
        Ok(Written::Yes)
    }
}
