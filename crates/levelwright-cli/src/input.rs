//! The arguments that say which rules, packs and seed, and reading a file that one names.

use std::path::{Path, PathBuf};

use levelwright::updates::{SkipReason, Skipped};
use levelwright::{AnyGenerator, Rules, Seed, each_game};
use levelwright_io::ContentCache;

use crate::failure::{Failure, Outcome, say};

#[derive(clap::Args)]
pub struct RulesArg {
    /// `mouse`, `bouncer`, `climber`, `colours`, `tower`, `adventure`, or the path of a rules file
    #[arg(value_name = "RULES")]
    pub rules: String,
    #[command(flatten)]
    content: ContentArg,
}

#[derive(clap::Args)]
pub struct ContentArg {
    /// Apply the packs in this cache, which `pack sync` fills
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct SeedArg {
    /// A number, any text, or `random` to pick one and print it
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    seed: String,
}

impl RulesArg {
    pub fn load(&self, seed: Seed) -> Outcome<AnyGenerator> {
        Ok(self.load_with_skipped(seed)?.0)
    }

    /// Also gives the published packs that the rules lack.
    pub fn load_with_skipped(&self, seed: Seed) -> Outcome<(AnyGenerator, Vec<Skipped>)> {
        let (any, skipped) = self.content.load_with_skipped(&self.rules, seed)?;
        if let Some(problem) = any.as_tower().and_then(|tower| tower.units_problem()) {
            say(format_args!("{}: {problem}.", self.rules));
        }
        Ok((any, skipped))
    }

    /// For `verify`, which reports doubtful units as a fault.
    pub fn load_quietly(&self, seed: Seed) -> Outcome<AnyGenerator> {
        self.content.load(&self.rules, seed)
    }
}

impl ContentArg {
    /// The rules with this name or path, under the packs that apply to them.
    pub fn load(&self, name: &str, seed: Seed) -> Outcome<AnyGenerator> {
        Ok(self.load_with_skipped(name, seed)?.0)
    }

    fn load_with_skipped(&self, name: &str, seed: Seed) -> Outcome<(AnyGenerator, Vec<Skipped>)> {
        let (is_a_file, text) = (levelwright::preset(name).is_err(), rules_text(name)?);
        let base = Rules::from_toml(&text)
            .and_then(|rules| AnyGenerator::new(rules, seed))
            .map_err(|error| Failure::in_rules(name, &text, &error))?;
        if is_a_file && base.rules().generator_location().is_none() {
            say(format_args!(
                "{name} names no generator, which means generator 1; `generator = 2` is the newer \
                 one, and gives other levels."
            ));
        }
        Ok(match &self.content {
            Some(folder) => apply_content(base, name, folder),
            None => (base, Vec::new()),
        })
    }
}

impl SeedArg {
    pub fn resolve(&self) -> Outcome<Seed> {
        if !self.seed.eq_ignore_ascii_case("random") {
            return Ok(self.seed.as_str().into());
        }
        let seed = Seed::from(getrandom::u64().map_err(Failure::bad_input)?);
        say(format_args!("Seed: {seed}"));
        Ok(seed)
    }
}

/// Like a game, this goes on without whatever is missing. Unlike a game, it says so.
fn apply_content(mut any: AnyGenerator, name: &str, folder: &Path) -> (AnyGenerator, Vec<Skipped>) {
    let content = ContentCache::load_any_source(folder);
    if content.manifest().is_none() {
        say(format_args!(
            "{} has no usable content, so no pack applies; run `pack sync`.",
            folder.display()
        ));
    }
    each_game!(&mut any, generator => *generator = content.apply(generator));
    let skipped = content.skipped(any.rules());
    for Skipped { hash, reason, levels, .. } in &skipped {
        let place = match any.rules().packs().iter().any(|pack| pack.hash() == hash) {
            true => format!(" at levels {}", first_few(levels)),
            false => String::new(),
        };
        let reason = match reason {
            SkipReason::OtherRules => format!("it was published for other rules than {name}"),
            SkipReason::NewerFormat => "it needs a newer release of Levelwright".into(),
            SkipReason::Damaged => "it is damaged, until the next `pack sync`".into(),
            _ => "this release cannot use it".into(),
        };
        say(format_args!("Pack {hash:.12} is skipped{place}: {reason}."));
    }
    (any, skipped)
}

fn first_few(items: &[String]) -> String {
    match items.split_at_checked(8) {
        Some((first, [_, ..])) => format!("{} and more", first.join(", ")),
        _ => items.join(", "),
    }
}

/// The text of the built-in rules with this name, or else of the file.
pub fn rules_text(name: &str) -> Outcome<String> {
    levelwright::preset(name).map(str::to_owned).or_else(|_| {
        levelwright_io::read_text(Path::new(name), Rules::MAX_BYTES).map_err(|error| {
            Failure::bad_input(format_args!(
                "{name}: {error}; RULES is `mouse`, `bouncer`, `climber`, `colours`, `tower`, `adventure` or the path of a rules file"
            ))
        })
    })
}

/// A failure names the file.
pub fn read_file(path: &Path, max_bytes: usize) -> Outcome<String> {
    levelwright_io::read_text(path, max_bytes).map_err(|error| Failure::in_file(path, error))
}
