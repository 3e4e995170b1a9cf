//! Rules, and what the generators of both games have in common.

use levelwright::Pack;

use crate::error::Result;

/// A parsed rules file, with any packs laid over it.
#[derive(uniffi::Object)]
pub struct Rules(pub(crate) levelwright::Rules);

#[uniffi::export]
impl Rules {
    /// Parses a rules file and the texts of any packs, of which a later one wins.
    /// `game = "tower"` and `game = "adventure"` are the built-in rules.
    #[uniffi::constructor(default(packs = []))]
    pub fn new(toml: &str, packs: Vec<String>) -> Result<Self> {
        let packs = packs.iter().map(|text| Pack::from_toml(text));
        let packs = packs.collect::<levelwright::Result<Vec<_>>>()?;
        Ok(Self(levelwright::Rules::from_toml(toml)?.with_packs(packs)?))
    }

    /// The game's name, in lower case.
    pub fn game(&self) -> String {
        self.0.game().into()
    }
}

/// UniFFI cannot export a generic type, so each game gets its own copy of these.
macro_rules! export_generator {
    ($generator:ident, $level:ident) => {
        #[uniffi::export]
        impl $generator {
            /// Checks and prepares the rules. The seed is an integer in decimal, or any text.
            #[uniffi::constructor]
            pub fn new(rules: &crate::generator::Rules, seed: &str) -> Result<Self> {
                Ok(Self(levelwright::Generator::new(rules.0.clone(), seed)?))
            }

            /// The level with this number, from 1 to 10^12.
            pub fn level(&self, level: u64) -> Result<$level> {
                Ok(self.0.level(level)?.into())
            }

            /// A level's id, without making the level.
            pub fn id(&self, level: u64) -> Result<String> {
                Ok(self.0.id(level)?.to_string())
            }

            /// The level that an id names, under the id's own seed. It is never a different level.
            pub fn show(&self, id: &str) -> Result<$level> {
                Ok(self.0.show(&id.parse()?)?.into())
            }

            /// A hash of a level's content that stays the same in every later release.
            pub fn content_hash(&self, level: u64) -> Result<u64> {
                Ok(self.0.content_hash(level)?)
            }

            /// The same rules under another seed, without preparing them again.
            pub fn with_seed(&self, seed: &str) -> Self {
                Self(self.0.with_seed(seed))
            }

            /// The same rules file and seed, under the published packs that apply to them.
            pub fn with_content(&self, content: &crate::content::Content) -> Self {
                Self(content.0.apply(&self.0))
            }

            /// The published packs that `withContent` left out of this generator, and why.
            pub fn skipped(
                &self,
                content: &crate::content::Content,
            ) -> Vec<levelwright::updates::Skipped> {
                content.0.skipped(self.0.rules())
            }
        }
    };
}

pub(crate) use export_generator;
