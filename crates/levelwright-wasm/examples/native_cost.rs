//! `native_cost GAME LEVELS` prints the nanoseconds for one level, for the package's benchmark.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use levelwright::{AnyGenerator, LevelRange, Rules, preset};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let (game, levels) = args.next().zip(args.next()).ok_or("usage: native_cost GAME LEVELS")?;
    let levels: LevelRange = levels.parse()?;
    let generator = AnyGenerator::new(Rules::from_toml(preset(&game)?)?, 1)?;
    let mut fastest = f64::INFINITY;
    for _ in 0..20 {
        let start = Instant::now();
        for level in levels {
            black_box(generator.level(level)?);
        }
        fastest = fastest.min(start.elapsed().as_secs_f64());
    }
    println!("{}", fastest * 1e9 / levels.count() as f64);
    Ok(())
}
