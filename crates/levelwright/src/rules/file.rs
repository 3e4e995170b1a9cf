//! A rules file, with the packs that are laid over it.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::comments::without_comments;
use super::node::Node;
use super::overlay::{Layer, Overlay};
use super::pack::Pack;
use super::parse;
use crate::order::gather;
use crate::{Error, ErrorKind, GENERATOR, LAST_LEVEL, LevelRange, Location, Result};

/// A parsed rules file, with any packs laid over it. Clones are cheap.
///
/// Parsing checks the TOML. [`Generator::new`](crate::Generator::new) checks the keys and values.
#[derive(Clone, Debug)]
pub struct Rules {
    file: Arc<File>,
    packs: Arc<[Pack]>,
}

#[derive(Debug)]
struct File {
    text: String,
    without_comments: OnceLock<Arc<str>>,
    game: String,
    generator: u32,
    generator_location: Option<Location>,
    body: Node,
    revisions: Vec<Overlay>,
}

impl Rules {
    /// The largest rules file or pack, in bytes.
    pub const MAX_BYTES: usize = parse::MAX_BYTES;
    /// The most revisions in one rules file.
    pub const MAX_REVISIONS: usize = 1_000;
    /// The most packs over one rules file.
    pub const MAX_PACKS: usize = 2_000;

    /// Parses a rules file.
    pub fn from_toml(text: &str) -> Result<Self> {
        let mut body = parse::parse(text, None)?;
        let game = body.take::<String>("game")?.ok_or_else(|| {
            Error::rules("game", r#"is missing; start with game = "tower" or game = "adventure""#)
        })?;
        let generator_location = body.get("generator").and_then(|node| node.location.clone());
        let generator = body.take_version("generator", GENERATOR)?;
        let revisions = match body.remove("revisions") {
            Some(list) => Overlay::list(list, Self::MAX_REVISIONS)?,
            None => Vec::new(),
        };
        let file = File {
            text: text.into(),
            without_comments: OnceLock::new(),
            game: game.to_lowercase(),
            generator,
            generator_location,
            body,
            revisions,
        };
        Ok(Self { file: Arc::new(file), packs: Arc::new([]) })
    }

    /// The same file under these packs, in place of any that it had. A later pack wins.
    pub fn with_packs(&self, packs: impl IntoIterator<Item = Pack>) -> Result<Self> {
        let packs: Arc<[Pack]> = packs.into_iter().take(Self::MAX_PACKS + 1).collect();
        let refuse = |message: String| Err(Error::new(ErrorKind::Rules, message));
        if packs.len() > Self::MAX_PACKS {
            return refuse(format!("there are more than {} packs; merge some", Self::MAX_PACKS));
        }
        let mut games = packs.iter().filter_map(Pack::game);
        if let Some(other) = games.find(|game| !game.eq_ignore_ascii_case(self.game())) {
            return refuse(format!(
                "a pack is for `{other}`, but the rules are for `{}`",
                self.game()
            ));
        }
        Ok(Self { file: Arc::clone(&self.file), packs })
    }

    /// The game's name, in lower case.
    pub fn game(&self) -> &str {
        &self.file.game
    }

    /// The generator version that the file asks for.
    pub fn generator(&self) -> u32 {
        self.file.generator
    }

    /// Where the file names its generator. One that names none has generator 1.
    pub fn generator_location(&self) -> Option<&Location> {
        self.file.generator_location.as_ref()
    }

    /// The file as it was given.
    pub fn text(&self) -> &str {
        &self.file.text
    }

    /// The file as a player's save keeps it.
    pub(crate) fn text_without_comments(&self) -> &Arc<str> {
        self.file.without_comments.get_or_init(|| without_comments(self.text()).into())
    }

    /// The packs, in the order that they apply.
    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Level 1, and each level at which a revision or pack starts or stops applying, in order. One with an
    /// `every` counts as applying all through its ranges.
    pub fn edges(&self) -> Vec<u64> {
        let ranges = self
            .layers()
            .flat_map(|layer| layer.stretches.iter().chain(&layer.overlay.levels.ranges));
        let edges = ranges.flat_map(|levels| [levels.first(), levels.last() + 1]).chain([1]);
        Vec::from_iter(gather::<BTreeSet<_>, _>(edges.filter(|&level| level <= LAST_LEVEL)))
    }

    /// The levels over which each curve in the file and its packs moves.
    pub fn curves(&self) -> Vec<LevelRange> {
        let mut found = Vec::new();
        self.file.body.find_curves(&mut found);
        self.layers().for_each(|layer| layer.overlay.body.find_curves(&mut found));
        found
    }

    pub(super) fn body(&self) -> &Node {
        &self.file.body
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = Layer<'_>> {
        self.file.revisions.iter().map(Overlay::whole).chain(self.packs.iter().map(Pack::layer))
    }
}
