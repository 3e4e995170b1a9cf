//! The arguments that say which rules and which seed.

use std::path::Path;

use levelwright::{AnyGenerator, Rules, Seed};

use crate::failure::{Failure, Outcome, say};

#[derive(clap::Args)]
pub struct RulesArg {
    /// `tower`, `adventure`, or the path of a rules file
    #[arg(value_name = "RULES")]
    pub rules: String,
}

#[derive(clap::Args)]
pub struct SeedArg {
    /// A number, any text, or `random` to pick one and print it
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    seed: String,
}

impl RulesArg {
    pub fn load(&self, seed: Seed) -> Outcome<AnyGenerator> {
        let name = &self.rules;
        let text = match levelwright::preset(name) {
            Ok(text) => text.to_owned(),
            Err(_) => {
                levelwright_io::read_text(Path::new(name), Rules::MAX_BYTES).map_err(|error| {
                    Failure::bad_input(format_args!(
                        "{name}: {error}; RULES is `tower`, `adventure` or the path of a rules file"
                    ))
                })?
            }
        };
        Rules::from_toml(&text)
            .and_then(|rules| AnyGenerator::new(rules, seed))
            .map_err(|error| Failure::in_rules(name, &text, &error))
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
