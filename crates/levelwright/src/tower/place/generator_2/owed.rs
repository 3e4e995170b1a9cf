//! The user's own platforms, and the enemies that come with a segment, which have been drawn and have
//! yet to find a place. One that does not fit where it was drawn comes later, which keeps its rate.

use std::collections::VecDeque;

use super::census::{Census, Count};
use super::enemies;
use super::section::Section;
use crate::Draws;
use crate::tower::level::{ExactItem, Roaming};
use crate::tower::place::tuning::{MILLION, Tuning};

/// One that has found no place this many times is given up.
const MOST_REFUSALS: u32 = 8;

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// An index into the rules' platforms.
    Platform(usize),
    Enemy(ExactItem),
}

#[derive(Clone, Copy)]
pub(super) struct Debt {
    pub wanted: Wanted,
    pub refusals: u32,
}

pub(super) struct Owed<'a> {
    tuning: &'a Tuning,
    level: u64,
    draws: Draws,
    /// For each kind of platform at this level, and 0 for a decoy.
    chances: Vec<i64>,
    /// Missing if no kind of enemy crosses or walks.
    enemy_chance: Option<i64>,
    /// How many platforms have had their draws.
    drawn_for: usize,
    debts: VecDeque<Debt>,
}

impl<'a> Owed<'a> {
    pub fn new(tuning: &'a Tuning, section: &Section) -> Self {
        let (level, draws) = (section.level, section.draws);
        let chances = tuning.platforms.iter().map(|kind| match kind.is_decoy {
            true => 0,
            false => kind.chance.draw(level, draws.named("chance").named(&kind.label.name)),
        });
        let any_is_timed = tuning.enemies.iter().any(|kind| kind.extra.roaming != Roaming::Aside);
        let enemy_chance = any_is_timed.then(|| enemies::chance(tuning, section));
        Self {
            tuning,
            level,
            draws,
            chances: chances.collect(),
            enemy_chance,
            drawn_for: 0,
            debts: VecDeque::new(),
        }
    }

    /// Makes the draws of each platform up to this many.
    #[inline]
    pub fn draw_for(&mut self, platforms: usize, census: &mut Census) {
        if self.chances.is_empty() && self.enemy_chance.is_none() {
            return;
        }
        for index in std::mem::replace(&mut self.drawn_for, platforms)..platforms {
            let mut left =
                self.draws.named("own kind").at(index as u64).below(MILLION as u64) as i64;
            let kind = self.chances.iter().position(|chance| {
                left -= chance;
                left < 0
            });
            let enemy = self.enemy_chance.and_then(|chance| {
                enemies::drawn(self.tuning, self.level, self.draws, chance, index)
            });
            let enemy = enemy.filter(|it| it.roaming != Roaming::Aside);
            for wanted in kind.map(Wanted::Platform).into_iter().chain(enemy.map(Wanted::Enemy)) {
                wanted.count(census).asked += 1;
                self.debts.push_back(Debt { wanted, refusals: 0 });
            }
        }
    }

    pub fn count(&self) -> usize {
        self.debts.len()
    }

    /// The oldest.
    pub fn take(&mut self) -> Option<Debt> {
        self.debts.pop_front()
    }

    /// The kinds of platform that are owed, from the oldest.
    pub fn platforms(&self) -> impl Iterator<Item = usize> {
        self.debts.iter().filter_map(|debt| match debt.wanted {
            Wanted::Platform(kind) => Some(kind),
            Wanted::Enemy(_) => None,
        })
    }

    /// Strikes off a platform that has come as a part of something else.
    pub fn pay(&mut self, kind: usize, census: &mut Census) {
        let is_it = |debt: &Debt| matches!(debt.wanted, Wanted::Platform(it) if it == kind);
        if let Some(debt) = self.debts.iter().position(is_it).and_then(|it| self.debts.remove(it)) {
            debt.wanted.count(census).placed += 1;
        }
    }

    /// Keeps one that was not placed for later. It counts as refused only if it was tried.
    pub fn put_back(&mut self, debt: Debt, was_tried: bool) {
        let refusals = debt.refusals + u32::from(was_tried);
        self.debts.extend((refusals < MOST_REFUSALS).then_some(Debt { refusals, ..debt }));
    }
}

impl Wanted {
    pub fn count(self, census: &mut Census) -> &mut Count {
        match self {
            Self::Platform(kind) => census.own_platforms.of(kind),
            Self::Enemy(enemy) => census.timed_enemies.of(enemy.kind),
        }
    }
}
