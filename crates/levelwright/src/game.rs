//! The trait that a game fills in.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Difficulty, Draws, LevelRange, Pin, Result, RulesHash, Seed};

/// A game, prepared for one set of resolved rules.
///
/// A [`Generator`](crate::Generator) adds seeds, revisions, packs and ids.
/// `examples/third_game.rs` is a whole game in one page.
pub trait Game: Sized {
    /// The `game` key of its rules and the first part of its ids: lower case, with no `-`.
    const NAME: &'static str;
    /// TOML that lies beneath the rules file, for lists that an overlay may add to or change.
    /// A list in the file replaces the one here.
    const DEFAULTS: &'static str = "";
    /// The newest `generator` that its rules may ask for.
    const NEWEST_GENERATOR: u32 = 1;
    /// The top-level keys that no revision or pack may set.
    const FROZEN: &'static [&'static str] = &[];

    /// A field of a level's JSON that decides which other fields it has, such as its mode. Where that
    /// one differs, a diff names it alone.
    const DECIDING_FIELD: Option<&'static str> = None;

    /// The rules file without `game`, `generator` and `revisions`, after overlays.
    type Rules: DeserializeOwned;
    /// What a level holds.
    type Content: Clone + PartialEq + Serialize + DeserializeOwned + 'static;

    /// The [`DEFAULTS`](Self::DEFAULTS) of a game whose generators have different ones.
    fn defaults(_generator: u32) -> &'static str {
        Self::DEFAULTS
    }

    /// Fills in defaults, refuses rules that cannot keep the guarantees, and builds tables.
    fn prepare(rules: Self::Rules) -> Result<Self>;

    /// The same for rules that make only these levels, such as a revision's. A game may then accept
    /// rules that would break a guarantee at some other level.
    fn prepare_for(rules: Self::Rules, _levels: LevelRange) -> Result<Self> {
        Self::prepare(rules)
    }

    /// The same for a game that has more than one generator, or tables that are worth sharing.
    fn prepare_in(rules: Self::Rules, context: Context<'_, Self>) -> Result<Self> {
        Self::prepare_for(rules, context.levels)
    }

    /// The hash of the values that shape this level. Equal hashes must give equal content.
    fn rules_hash(&self, place: Place) -> RulesHash;

    /// Makes the level, beatable by construction.
    fn generate(&self, place: Place) -> Self::Content;

    /// Checks a finished level, which may have been edited, without the generator's help.
    fn verify(&self, place: Place, content: &Self::Content) -> Vec<Fault>;

    /// Whether [`verify`](Self::verify) shows that this level can be won. If not, it checks only that
    /// the level's values are ones that the rules allow.
    fn is_provable(_content: &Self::Content) -> bool {
        true
    }

    /// Adds the fields that a lock pins. A change to a field that is left out passes every check, so
    /// add all that a player can notice. The list never changes once it is released.
    fn pin(content: &Self::Content, pin: &mut Pin);

    /// The curve that moves its values between their easy and hard ends, for reports to draw.
    fn difficulty(&self) -> Option<&Difficulty> {
        None
    }

    /// The level's mode and tier, in a game that has them. Overlays can be limited to either.
    fn branch(&self, _place: Place) -> Option<Branch<'_>> {
        None
    }

    /// What decides the rules hash at a level. A published pack is tied to this, so it must not change
    /// once you have published one. Without it a pack is tied to a sample of seeds and levels, which
    /// is exact only if they all have one rules hash.
    fn odds(&self, _level: u64) -> Option<Odds<'_>> {
        None
    }

    /// Each rules hash, with its branch and the levels at which some seed can give it. It goes into
    /// the fingerprint of a whole pack, which is the one that the first release reads.
    fn possible_branches(&self) -> Vec<(Branch<'_>, RulesHash, LevelRange)> {
        Vec::new()
    }

    /// The names in its levels that a game's own code has to know, each with the type of its value,
    /// such as ``("parameter `memory.pairs`", "an integer")``. A published pack is skipped where
    /// it would change a type, or bring a name that the rules it was verified against had and these lack.
    fn vocabulary(&self) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// Roughly how many values it holds beyond those in its rules, where `prepare` multiplies them.
    /// It counts towards the limit on the size of rules with all their overlays.
    fn size(&self) -> usize {
        0
    }

    /// The names of all modes and of all tiers, so that a misspelt one in an overlay is caught.
    fn branch_names(&self) -> (Vec<&str>, Vec<&str>) {
        (Vec::new(), Vec::new())
    }
}

/// What one set of resolved rules is prepared for.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a, G> {
    /// The version that the rules ask for.
    pub generator: u32,
    /// The levels that these rules can make.
    pub levels: LevelRange,
    /// The first of those that no other revision or pack takes from them.
    pub first: u64,
    /// Whether they are under an `every`, so that no two of them are neighbours.
    pub is_intermittent: bool,
    /// The same file as it was last prepared, under other revisions or packs. Its
    /// [frozen](Game::FROZEN) keys are the same.
    pub sibling: Option<&'a G>,
}

impl<G> Context<'_, G> {
    pub(crate) fn of_generator_1(levels: LevelRange) -> Self {
        Self { generator: 1, levels, first: levels.first(), is_intermittent: false, sibling: None }
    }
}

/// Which level is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The seed.
    pub seed: Seed,
    /// The level number, from 1.
    pub level: u64,
}

impl Place {
    /// The root of this level's randomness.
    #[inline]
    pub const fn draws(self) -> Draws {
        Draws::new(self.seed, self.level)
    }
}

/// A level's mode and tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch<'a> {
    /// The mode's name.
    pub mode: &'a str,
    /// The tier's name.
    pub tier: &'a str,
}

/// What can come up at a level, over all seeds, and how likely each is.
#[derive(Clone, Debug)]
pub struct Odds<'a> {
    /// A hash of all that picks the mode and tier, such as the weights of those that are open.
    pub draw: RulesHash,
    /// Each branch that can come up, once for each of its rules hashes. The hash here stands for
    /// that one, and for whatever picks it within the branch.
    pub outcomes: Vec<(Branch<'a>, RulesHash)>,
    /// All this holds up to this level.
    pub last: u64,
}

/// What a verifier found in a level, and how much that says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The guarantees that the level breaks.
    pub faults: Vec<Fault>,
    /// See [`Game::is_provable`].
    pub is_provable: bool,
}

/// A guarantee that a level breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fault {
    /// The level number.
    pub level: u64,
    /// The part of the level, such as `platform 7`.
    pub object: String,
    /// What is wrong with it.
    pub reason: String,
}

impl Fault {
    /// A fault in one part of a level.
    pub fn new(place: Place, object: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { level: place.level, object: object.into(), reason: reason.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}, {}: {}", self.level, self.object, self.reason)
    }
}
