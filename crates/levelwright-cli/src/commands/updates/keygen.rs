//! `pack keygen`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelwright::updates::SecretKey;

use super::write;
use crate::failure::{Failure, Outcome, say};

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
        if let Some(taken) = [&secret, &public].into_iter().find(|path| path.exists()) {
            let problem = "exists, and shipped games may trust no other key; choose another folder";
            return Err(Failure::in_file(taken, problem));
        }
        let mut random = [0; 32];
        getrandom::fill(&mut random).map_err(Failure::bad_input)?;
        let key = SecretKey::from_random(random);
        fs::create_dir_all(&self.out)
            .and_then(|()| write_secret(&secret, &key))
            .map_err(|error| Failure::in_file(&secret, error))?;
        write(&public, &format!("{}\n", key.public_key()))?;
        say(format_args!(
            "Made the key {}.\nShip {} in your game. Back up {}, and keep it out of version control.",
            key.public_key().id(),
            public.display(),
            secret.display()
        ));
        Ok(())
    }
}

fn write_secret(path: &Path, key: &SecretKey) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    writeln!(file, "{}", key.reveal())?;
    file.sync_all()
}
