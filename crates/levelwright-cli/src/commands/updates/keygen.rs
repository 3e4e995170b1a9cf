//! `pack keygen`.

use std::fs;
use std::path::{Path, PathBuf};

use levelwright::updates::SecretKey;

use super::files::write;
use crate::failure::{Failure, Outcome, say};
use crate::signals;

/// Make the pair of keys that sign and check your packs
#[derive(clap::Args)]
pub struct Keygen {
    /// The folder for levelwright.key, the secret, and levelwright.pub
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Keygen {
    pub fn run(self) -> Outcome {
        let [secret, public] =
            ["levelwright.key", "levelwright.pub"].map(|name| self.out.join(name));
        // An empty file is no key, but what a full disk or a crash left.
        let is_empty =
            |path: &Path| path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
        if let Some(taken) = [&secret, &public].into_iter().find(|it| it.exists() && !is_empty(it))
        {
            let problem = "exists, and shipped games may trust no other key; choose another folder";
            return Err(Failure::in_file(taken, problem));
        }
        let mut random = [0; 32];
        getrandom::fill(&mut random).map_err(Failure::bad_input)?;
        let key = SecretKey::from_random(random);
        fs::create_dir_all(&self.out).map_err(|error| Failure::in_file(&self.out, error))?;
        if is_empty(&secret) {
            _ = fs::remove_file(&secret);
        }
        signals::held_back(|| {
            levelwright_io::create_private(&secret, &format!("{}\n", key.reveal()))
                .map_err(|error| Failure::in_file(&secret, error))?;
            // Half a pair would block the next try.
            write(&public, &format!("{}\n", key.public_key()))
                .inspect_err(|_| _ = fs::remove_file(&secret))
        })?;
        say(format_args!(
            "Made the key {}.\nShip {} in your game. Back up {}, and keep it out of version control.",
            key.public_key().id(),
            public.display(),
            secret.display()
        ));
        Ok(())
    }
}
