//! For `bindings/cost.sh`: the best nanoseconds per level in Rust itself.

use std::hint::black_box;
use std::time::Instant;

use anyhow::bail;
use levelwright::{AnyGenerator, Rules, each_game};

fn main() -> anyhow::Result<()> {
    let [rules, rounds, levels] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("give RULES ROUNDS LEVELS");
    };
    let any = AnyGenerator::new(Rules::from_toml(rules)?, 0)?;
    let (levels, mut best) = (levels.parse()?, f64::MAX);
    for _ in 0..rounds.parse()? {
        let start = Instant::now();
        for level in 1..=levels {
            each_game!(&any, generator => drop(black_box(generator.level(level)?)));
        }
        best = best.min(start.elapsed().as_nanos() as f64 / levels as f64);
    }
    println!("{best}");
    Ok(())
}
