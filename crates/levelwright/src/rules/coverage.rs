//! The levels that a revision or pack names, with its `levels` and `every`.

use super::node::{Node, Value};
use crate::beat::Beat;
use crate::order::sort_by_key;
use crate::{Error, LAST_LEVEL, LevelRange, Result};

const MAX_RANGES: usize = 10_000;

#[derive(Debug)]
pub(super) struct Coverage {
    /// In order, apart from each other, and never empty.
    pub ranges: Vec<LevelRange>,
    /// It counts from the first level of each range.
    every: u64,
    /// Whether the first release could read it.
    pub is_one_range: bool,
}

impl Coverage {
    pub fn take_from(body: &mut Node) -> Result<Self> {
        let levels = body.remove("levels").ok_or_else(|| {
            Error::rules("levels", r#"is missing; add levels = "1-60", or "501-" for all from 501"#)
                .at(body.location.as_ref())
        })?;
        let wrong = |node: &Node, problem: String| {
            Err(Error::rules(&node.key, problem).at(node.location.as_ref()))
        };
        let is_a_list = matches!(levels.value, Value::List(_));
        let mut written: Vec<LevelRange> =
            if is_a_list { levels.read()? } else { vec![levels.read()?] };
        if !(1..=MAX_RANGES).contains(&written.len()) {
            return wrong(
                &levels,
                format!("has {} entries, but takes 1 to {MAX_RANGES}", written.len()),
            );
        }
        let step = body.remove("every");
        let every = step.as_ref().map_or(Ok(1), Node::read::<u64>)?;
        if let Some(step) = &step {
            if !(1..=LAST_LEVEL).contains(&every) {
                return wrong(step, format!("is {every}, but must be from 1 to {LAST_LEVEL}"));
            }
            if every > 1 && written.iter().all(|range| range.count() == 1) {
                let first = written[0];
                return wrong(
                    step,
                    format!("has no range to count in; write levels = \"{first}-\""),
                );
            }
        }
        sort_by_key(&mut written, |range| range.first().cast_signed());
        let overlap = written.windows(2).find(|pair| pair[0].last() >= pair[1].first());
        let ranges = match overlap {
            _ if every == 1 => LevelRange::union(written.iter().copied()),
            None => written,
            Some(pair) => {
                let problem = format!(
                    "has {} and {}, which overlap, so `every` cannot count in both; give each its own entry",
                    pair[0], pair[1]
                );
                return wrong(&levels, problem);
            }
        };
        Ok(Self { ranges, every, is_one_range: !is_a_list && step.is_none() })
    }

    /// From its first level to its last.
    pub fn span(&self) -> LevelRange {
        LevelRange::new(self.ranges[0].first(), self.ranges[self.ranges.len() - 1].last())
            .expect("the ranges are in order")
    }

    /// The beat that it keeps in the range around a level, if it does not cover all of that.
    pub fn beat_at(&self, level: u64) -> Option<Beat> {
        let range = LevelRange::around(&self.ranges, level).filter(|_| self.every > 1)?;
        Some(Beat::through(range.first(), self.every))
    }

    /// Its parts that lie in `levels`, each cut so that it starts at a level that is covered.
    pub fn within(&self, levels: LevelRange) -> impl Iterator<Item = LevelRange> {
        levels.parts_in(&self.ranges).filter_map(|part| {
            let first =
                self.beat_at(part.first()).map_or(Some(part.first()), |it| it.first_in(part))?;
            LevelRange::new(first, part.last()).ok()
        })
    }

    /// The levels that it covers, in order, as ranges whose levels lie so many apart.
    pub fn steps(&self) -> impl Iterator<Item = (LevelRange, u64)> {
        self.ranges.iter().map(|&range| (range, self.every))
    }
}
