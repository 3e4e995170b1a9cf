//! Finds the levels that are much harder than their neighbours, in a window that slides.

use std::collections::VecDeque;

use super::report::Spike;
use super::sample::Count;
use crate::LevelId;
use crate::order::{number_key, sort_by_key};

const EACH_SIDE: usize = 10;
const MOST_SPIKES: usize = 6;
const LEAST_EXCESS: f64 = 0.2;
/// Luck alone puts about one level in 30,000 this many standard errors up.
const LEAST_ERRORS: f64 = 4.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Spikes {
    window: VecDeque<(LevelId, Count)>,
    /// The index in the window of the first level that has not been judged.
    next: usize,
    worst: Vec<Spike>,
}

impl Spikes {
    pub fn add(&mut self, id: LevelId, count: Count) {
        self.window.push_back((id, count));
        if self.window.len() > self.next + EACH_SIDE {
            self.judge_next();
        }
    }

    pub fn finish(mut self) -> Vec<Spike> {
        while self.next < self.window.len() {
            self.judge_next();
        }
        self.worst
    }

    fn judge_next(&mut self) {
        let (id, own) = &self.window[self.next];
        let mut others = Count::default();
        self.window
            .iter()
            .filter(|(other, _)| other.level != id.level)
            .for_each(|&(_, count)| others += count);
        let [failure, neighbours] =
            [*own, others].map(|count| count.failures as f64 / count.tries as f64);
        let pooled = (own.failures + others.failures) as f64 / (own.tries + others.tries) as f64;
        let error =
            (pooled * (1.0 - pooled) * (1.0 / own.tries as f64 + 1.0 / others.tries as f64)).sqrt();
        if others.tries > 0 && failure - neighbours >= LEAST_EXCESS.max(LEAST_ERRORS * error) {
            self.worst.push(Spike { id: id.clone(), level: id.level, failure, neighbours });
            sort_by_key(&mut self.worst, |spike| number_key(spike.neighbours - spike.failure));
            self.worst.truncate(MOST_SPIKES);
        }
        match self.next {
            EACH_SIDE => _ = self.window.pop_front(),
            _ => self.next += 1,
        }
    }
}
