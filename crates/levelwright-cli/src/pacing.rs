//! Lists the breaks in a progression's pacing, for `verify` and `pack publish`.

use std::io::{self, Write};

use levelwright::{BreakCause, PacingReport};

/// A repeating revision can have an edge at every few levels, and the first ones show the pattern.
const MAX_EDGES_SHOWN: usize = 20;

pub fn write_pacing(pacing: &PacingReport, out: &mut dyn Write) -> io::Result<()> {
    let (edges, others): (Vec<_>, Vec<_>) =
        pacing.breaks.iter().partition(|it| it.cause == BreakCause::Edge);
    for found in others.iter().chain(edges.iter().take(MAX_EDGES_SHOWN)) {
        writeln!(out, "pacing: {found}")?;
    }
    match edges.len().saturating_sub(MAX_EDGES_SHOWN) as u64 + pacing.breaks_not_listed {
        0 => Ok(()),
        more => {
            writeln!(out, "pacing: and {more} more at such edges")
        }
    }
}
