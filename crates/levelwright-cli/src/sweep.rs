//! Work over many levels: on all cores, in order, in flat memory, with a progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use levelwright::{LAST_LEVEL, LevelRange};
use rayon::prelude::*;

use crate::failure::{Failure, Outcome};

/// How many levels a sweep has in memory at once.
pub const BATCH: usize = 2048;

/// The most levels in work that has to end. Verifying this many takes days.
const MAX_LEVELS: u64 = 10_000_000_000;

#[derive(clap::Args, Default)]
pub struct Jobs {
    /// How many threads to use [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Runs `work` on every item and hands the results to `collect` in order.
    ///
    /// `batch` items are in memory at once.
    pub fn sweep<I: Send, T: Send>(
        &self,
        bar: &ProgressBar,
        batch: usize,
        items: impl IntoIterator<Item = I>,
        work: impl Fn(I) -> Outcome<T> + Sync,
        mut collect: impl FnMut(T),
    ) -> Outcome {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0).into());
        let (pool, mut items) = (threads.build().map_err(Failure::bad_input)?, items.into_iter());
        loop {
            let batch: Vec<I> = items.by_ref().take(batch).collect();
            if batch.is_empty() {
                return Ok(());
            }
            bar.inc(batch.len() as u64);
            for result in pool.install(|| batch.into_par_iter().map(&work).collect::<Vec<_>>()) {
                collect(result?);
            }
        }
    }
}

/// Refuses a range that work could never finish. An open one near the last level is short enough.
pub fn refuse_endless(levels: LevelRange) -> Outcome {
    let most = if levels.last() == LAST_LEVEL { 1_000_000 } else { MAX_LEVELS };
    if levels.count() <= most {
        return Ok(());
    }
    let first = levels.first();
    Err(Failure::bad_input(format_args!(
        "the levels {levels} are endless for this command, whose limit is {MAX_LEVELS} levels; give --levels a last level, such as {first}-{}",
        first + 999
    )))
}

/// Draws on stderr when that is a terminal, and clears itself when it is dropped.
pub fn progress(doing: &'static str, total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{msg} {wide_bar} {human_pos}/{human_len}, {eta} left",
        None => "{spinner} {msg} {human_pos}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear)
}
