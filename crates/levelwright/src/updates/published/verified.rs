//! What a manifest's entry says of the rules that its pack was verified against, stretch by stretch.

use serde::{Deserialize, Serialize};

use crate::LevelRange;
use crate::hash::first_word;
use crate::rules::fingerprint::Fingerprint;

/// The stretches of levels over which a pack was verified, and the names that it brought to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verified {
    /// In order. Each is written as `1-500:0123456789abcdef`.
    #[serde(with = "as_words")]
    pub(super) stretches: Vec<Fingerprint>,
    /// A [`name_hash`] for each mode, parameter, choice or kind that the rules did not have, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) new_names: Vec<u32>,
    /// The `rules` of an entry of the first release, if this one only says the same stretch by stretch.
    /// It was then verified where that entry stands, and not on top of the packs in between.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) restates: Option<String>,
}

impl Verified {
    /// The levels at which `own`, which is in order too, has the same fingerprints.
    pub(super) fn shared_with(&self, own: &[Fingerprint]) -> Vec<Fingerprint> {
        let mut shared = Vec::new();
        for verified in &self.stretches {
            let first = own.partition_point(|own| own.levels.last() < verified.levels.first());
            let met = own[first..].iter().map_while(|own| own.within(verified.levels));
            shared.extend(met.filter(|own| own.hash == verified.hash));
        }
        shared
    }
}

/// The parts of `fingerprints` that lie in some of `levels`. Both are in order.
pub(super) fn within(fingerprints: &[Fingerprint], levels: &[LevelRange]) -> Vec<Fingerprint> {
    let parts = fingerprints.iter().flat_map(|&whole| {
        whole.levels.parts_in(levels).map(move |levels| Fingerprint { levels, ..whole })
    });
    parts.collect()
}

/// It is short, since a pack may bring thousands of choices.
pub(super) fn name_hash(name: &str) -> u32 {
    (first_word(name.as_bytes()) >> 32) as u32
}

mod as_words {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Fingerprint;

    pub fn serialize<S: Serializer>(list: &[Fingerprint], out: S) -> Result<S::Ok, S::Error> {
        let words = list.iter().map(|it| format!("{}:{:x}", it.levels, it.hash));
        out.serialize_str(&Vec::from_iter(words).join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Fingerprint>, D::Error> {
        let parse = |word: &str| {
            let (levels, hash) = word.split_once(':')?;
            Some(Fingerprint {
                levels: levels.parse().ok()?,
                hash: u64::from_str_radix(hash, 16).ok()?,
            })
        };
        let list: Option<_> = String::deserialize(input)?.split_whitespace().map(parse).collect();
        list.ok_or_else(|| de::Error::custom("a fingerprint is unreadable"))
    }
}
