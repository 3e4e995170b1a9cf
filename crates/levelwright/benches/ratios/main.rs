//! Prints costs as ratios that are measured in one run. An argument picks the groups to run.

mod adventure;
mod pacing;
mod tower;
mod updates;

use std::hint::black_box;
use std::time::Instant;

const GROUPS: &[(&str, fn())] = &[
    ("tower", tower::run),
    ("generator-2", tower::run_generator_2),
    ("adventure", adventure::run),
    ("pacing", pacing::run),
    ("updates", updates::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            run();
        }
    }
}

/// The nanoseconds that the fastest of several tries takes. Noise only ever adds time.
fn fastest<T>(tries: u32, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e9
    };
    (0..tries).map(time).fold(f64::INFINITY, f64::min)
}

/// Prints one ratio, with the figures behind it.
fn report(what: &str, ratio: f64, detail: std::fmt::Arguments<'_>) {
    println!("  {what:<62} {ratio:>8.2}x  ({detail})");
}
