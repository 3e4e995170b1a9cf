//! Adds up the verifier's verdicts, for `verify` and `pack publish`.

use std::io::{self, Write};

use levelwright::{Fault, Verdict};
use serde::Serialize;

/// Its JSON is what `verify --format json` writes beside its advice.
#[derive(Default, Serialize)]
pub struct Tally {
    pub checked: u64,
    /// Levels with at least one fault.
    pub failed: u64,
    /// Levels of the user's own modes, which were checked only for values that the rules allow.
    unproven: u64,
    faults: Vec<Fault>,
    pub faults_not_listed: u64,
    #[serde(skip)]
    most_listed: usize,
}

impl Tally {
    pub fn new(most_listed: usize) -> Self {
        Self { most_listed, ..Self::default() }
    }

    pub fn add(&mut self, Verdict { faults, is_provable, .. }: Verdict) {
        let room = self.most_listed - self.faults.len();
        self.checked += 1;
        self.unproven += u64::from(!is_provable);
        self.failed += u64::from(!faults.is_empty());
        self.faults_not_listed += faults.len().saturating_sub(room) as u64;
        self.faults.extend(faults.into_iter().take(room));
    }

    /// A fault in the rules themselves comes up in every level, and is written once.
    pub fn write_faults(&self, out: &mut dyn Write) -> io::Result<()> {
        for alike in self.faults.chunk_by(|a, b| (&a.object, &a.reason) == (&b.object, &b.reason)) {
            writeln!(out, "{}", alike[0])?;
            if let [_, .., last] = alike {
                writeln!(
                    out,
                    "and the same in {} more, up to level {}",
                    alike.len() - 1,
                    last.level
                )?;
            }
        }
        Ok(())
    }

    /// The totals, which claim no proof for the unproven levels. `done` is a word such as "checked".
    pub fn summary(&self, done: &str) -> String {
        let Self { checked, failed, unproven, .. } = *self;
        if unproven == 0 {
            return format!("{checked} {done}, {failed} failed");
        }
        let in_full = match checked - unproven {
            0 => String::new(),
            proven => format!("{proven} {done} in full and "),
        };
        format!(
            "{in_full}{unproven} of your own modes checked only for parameters that the rules allow; faults in {failed}.\n\
             Not checked: whether a level of your own modes can be won. That is for your game to ensure."
        )
    }
}
