//! How time and memory grow with threads and with levels, as ratios in one run.

use std::process::{Command, Stdio};
use std::time::Instant;

use levelwright::Rules;
use levelwright::tower::{PRESET, Tower};
use wait4::Wait4;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const TRIES: usize = 3;

fn main() {
    println!("\nscaling");
    let commands = [
        ("verify tower", 20_000, true),
        ("verify adventure", 5_000, true),
        ("playtest tower --runs 2 --format json", 600, true),
        ("generate tower --format jsonl", 5_000, false),
    ];
    for (command, count, is_parallel) in commands {
        let name = command.split(" --").next().unwrap();
        let over = |count: u64, jobs| {
            let jobs = if is_parallel { format!("--jobs {jobs}") } else { String::new() };
            cost(&format!("{command} --levels 1001-{} {jobs}", 1000 + count))
        };
        let (few, many) = (over(count, 1), over(10 * count, 1));
        report(&format!("{name}, time, ten times the levels"), many.0, few.0, "s");
        report(&format!("{name}, peak memory, ten times the levels"), many.1, few.1, "MB");
        if is_parallel {
            report(
                &format!("{name}, time on one thread : two"),
                many.0,
                over(10 * count, 2).0,
                "s",
            );
        }
    }
    let [early, late] = stream_heap([100, 1_000_000]);
    report("stream's heap, after 1,000,000 levels : after 100", late, early, "KB");
}

/// The least seconds and megabytes of a few runs.
fn cost(arguments: &str) -> (f64, f64) {
    let run = |_| {
        let (mut command, start) =
            (Command::new(env!("CARGO_BIN_EXE_levelwright")), Instant::now());
        let usage = command
            .args(arguments.split_whitespace())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
            .wait4()
            .unwrap();
        assert!(usage.status.success());
        (start.elapsed().as_secs_f64(), usage.rusage.maxrss as f64 / 1e6)
    };
    (0..TRIES).map(run).fold((f64::MAX, f64::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)))
}

/// The kilobytes that a stream holds as it reaches each level.
fn stream_heap(levels: [u64; 2]) -> [f64; 2] {
    let tower = Tower::new(Rules::from_toml(PRESET).unwrap(), 1).unwrap();
    let before = HEAP.current_usage();
    let (mut stream, mut y) = (tower.stream(1).unwrap(), 0.0);
    levels.map(|level| {
        while stream.level() < level {
            y += 5.0 - stream.advance(y).unwrap().shift;
        }
        (HEAP.current_usage() - before) as f64 / 1e3
    })
}

fn report(what: &str, first: f64, second: f64, unit: &str) {
    println!("  {what:<62} {:>8.2}x  ({first:.2} and {second:.2} {unit})", first / second);
}
