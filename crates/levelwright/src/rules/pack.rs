//! A pack, and the levels at which it is in force.

use std::sync::{Arc, OnceLock};

use super::comments::without_comments;
use super::overlay::{Layer, Overlay};
use super::parse;
use crate::{LevelRange, Result};

/// Partial rules for a range of levels, delivered apart from the rules file. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Pack {
    file: Arc<PackFile>,
    /// In order, and never empty.
    stretches: Arc<[LevelRange]>,
}

#[derive(Debug)]
struct PackFile {
    text: String,
    without_comments: OnceLock<Arc<str>>,
    hash: Arc<str>,
    format: u32,
    game: Option<String>,
    overlay: Overlay,
}

impl Pack {
    /// The newest pack format that this release reads.
    pub const FORMAT: u32 = 2;

    /// Parses a pack: `levels`, optionally `every`, `mode` and `tier`, and any part of the rules.
    pub fn from_toml(text: &str) -> Result<Self> {
        let hash: Arc<str> = crate::hash::sha256_hex(text.as_bytes()).into();
        let mut body = parse::parse(text, Some(&hash))?;
        let format = body.take_version("format", Self::FORMAT)?;
        let game = body.take("game")?;
        let overlay = Overlay::new(body)?;
        // A client that cannot read a pack must know that from the manifest, or its whole sync would stop.
        let is_newer = !overlay.levels.is_one_range
            || overlay.body.get("difficulty").is_some()
            || overlay.body.has_newer_curves();
        let (format, stretches) =
            (format.max(1 + u32::from(is_newer)), overlay.levels.ranges[..].into());
        let (text, without_comments) = (text.into(), OnceLock::new());
        let file = Arc::new(PackFile { text, without_comments, hash, format, game, overlay });
        Ok(Self { file, stretches })
    }

    /// The pack as it was given.
    pub fn text(&self) -> &str {
        &self.file.text
    }

    /// The SHA-256 of the text, in hexadecimal.
    pub fn hash(&self) -> &str {
        &self.file.hash
    }

    /// The format that the pack is written in. It is 2 with an `every`, a list of levels, or a curve that
    /// the first release lacks.
    pub fn format(&self) -> u32 {
        self.file.format
    }

    /// From the first level that the pack can touch to the last.
    pub fn levels(&self) -> LevelRange {
        self.file.overlay.levels.span()
    }

    /// The levels that it names: each range, and how far apart the levels are that it covers there.
    pub fn steps(&self) -> impl Iterator<Item = (LevelRange, u64)> {
        self.file.overlay.levels.steps()
    }

    /// The ranges in which it is in force. Those are all that it names, unless it is a
    /// published pack and the rules are the ones that it was verified against at only some of them.
    pub fn stretches(&self) -> &[LevelRange] {
        &self.stretches
    }

    /// The text once for each of its [`stretches`](Self::stretches), with `levels` set to that one.
    /// Parsed again, these give the same levels as this pack does.
    pub fn texts_in_force(&self) -> Vec<String> {
        let (text, is_narrowed) = (self.text(), *self.stretches != *self.ranges());
        let Some(value) = is_narrowed.then(|| parse::span_of(text, "levels")).flatten() else {
            return vec![text.to_owned()];
        };
        let (before, after) = (&text[..value.start], &text[value.end..]);
        let parts =
            self.stretches.iter().flat_map(|&levels| self.file.overlay.levels.within(levels));
        parts.map(|levels| format!("{before}\"{levels}\"{after}")).collect()
    }

    pub(crate) fn ranges(&self) -> &[LevelRange] {
        &self.file.overlay.levels.ranges
    }

    pub(crate) fn is_in_force_at(&self, level: u64) -> bool {
        self.layer().contains(level)
    }

    /// The pack as a player's save keeps it.
    pub(crate) fn text_without_comments(&self) -> &Arc<str> {
        self.file.without_comments.get_or_init(|| without_comments(self.text()).into())
    }

    pub(super) fn game(&self) -> Option<&str> {
        self.file.game.as_deref()
    }

    pub(super) fn layer(&self) -> Layer<'_> {
        Layer { overlay: &self.file.overlay, stretches: &self.stretches }
    }
}

#[cfg(feature = "signatures")]
impl Pack {
    /// The same pack, in force at these of its levels alone. They must be in order.
    pub(crate) fn only_at(&self, stretches: Vec<LevelRange>) -> Option<Self> {
        let stretches = Vec::from_iter(stretches.iter().flat_map(|it| it.parts_in(self.ranges())));
        (!stretches.is_empty()).then(|| Self { stretches: stretches.into(), ..self.clone() })
    }

    /// Whether the two files name some level, mode and tier in common.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        use super::overlay::Scope;

        let (a, b) = (&self.file.overlay, &other.file.overlay);
        let meet = |a: &Option<Scope>, b: &Option<Scope>| {
            a.as_ref().zip(b.as_ref()).is_none_or(|(a, b)| a.name == b.name)
        };
        a.levels.ranges.iter().any(|&it| b.levels.within(it).next().is_some())
            && b.levels.ranges.iter().any(|&it| a.levels.within(it).next().is_some())
            && meet(&a.mode, &b.mode)
            && meet(&a.tier, &b.tier)
    }

    /// The levels of this pack's file at which none of its copies among `packs` is in force.
    pub(crate) fn missing_from(&self, packs: &[Self]) -> Vec<LevelRange> {
        let copies = packs.iter().filter(|other| other.hash() == self.hash());
        let held = LevelRange::union(copies.flat_map(Self::stretches).copied());
        self.ranges().iter().flat_map(|range| range.without(&held)).collect()
    }
}
