//! Random histories on three devices, against a model that only remembers which events it has seen.

use std::collections::{BTreeMap, BTreeSet};

use levelwright::adventure::{Adventure, Date, Progress};
use levelwright::colour::Vision::Normal;
use levelwright::updates::Save;
use levelwright::{Draws, Pack, Seed};

use crate::stars::{ended, golf};
use crate::{merged, reloaded};

const TRACKS: [&str; 3] = ["campaign", "fair", "daily"];

/// A track's index, and a level.
type Place = (usize, u64);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Opened {
        last_level: u64,
        coins: i64,
    },
    Cleared {
        place: Place,
        score: u32,
        coins: i64,
    },
    /// `total` is what the device knows that this level's replays have paid, with this one.
    Replayed {
        place: Place,
        score: u32,
        total: i64,
    },
    Skipped {
        place: Place,
        price: i64,
    },
    Granted {
        id: u64,
        coins: i64,
    },
    Bought {
        id: u64,
        price: i64,
    },
    Spent {
        step: u64,
        price: i64,
    },
}

#[derive(Clone, Default)]
struct Model(BTreeSet<Event>);

impl Model {
    fn scores(&self, at: Place) -> impl Iterator<Item = u32> {
        self.0.iter().filter_map(move |event| match *event {
            Event::Cleared { place, score, .. } | Event::Replayed { place, score, .. } => {
                (place == at).then_some(score)
            }
            _ => None,
        })
    }

    fn is_cleared(&self, at: Place) -> bool {
        let covers =
            |it: &Event| matches!(*it, Event::Opened { last_level, .. } if at.1 <= last_level);
        self.scores(at).next().is_some() || (at.0 == 0 && self.0.iter().any(covers))
    }

    fn stars(&self, at: Place) -> u32 {
        let best = self.scores(at).min().unwrap_or(u32::MAX);
        [9, 6, 4].into_iter().filter(|&needed| best <= needed).count() as u32
    }

    fn current_level(&self, track: usize) -> u64 {
        let skips = |at, it: &Event| matches!(*it, Event::Skipped { place, .. } if place == at);
        let is_passed = |at| self.is_cleared(at) || self.0.iter().any(|event| skips(at, event));
        (1..).find(|&level| !is_passed((track, level))).unwrap()
    }

    fn replay_pay(&self, at: Place) -> i64 {
        let totals = self.0.iter().filter_map(|event| match *event {
            Event::Replayed { place, total, .. } if place == at => Some(total),
            _ => None,
        });
        totals.max().unwrap_or(0)
    }

    fn balance(&self) -> i64 {
        let with_opening = |(covered, opening): (u64, i64)| {
            let mut entries: BTreeMap<(&str, Place), i64> = BTreeMap::new();
            let mut enter = |kind, key, coins: i64| {
                let known = entries.entry((kind, key)).or_default();
                *known = if coins.abs() > known.abs() { coins } else { *known };
            };
            for event in &self.0 {
                match *event {
                    Event::Cleared { place, coins, .. } if place.0 > 0 || place.1 > covered => {
                        enter("clear", place, coins)
                    }
                    Event::Replayed { place, total, .. } => enter("replay", place, total),
                    Event::Skipped { place, price } => enter("skip", place, -price),
                    Event::Granted { id, coins } => enter("grant", (0, id), coins),
                    Event::Bought { id, price } => enter("buy", (0, id), -price),
                    Event::Spent { step, price } => enter("spend", (0, step), -price),
                    _ => {}
                }
                if let Event::Cleared { place, .. } | Event::Replayed { place, .. } = *event {
                    enter("stars", place, 2 * i64::from(self.stars(place)));
                }
            }
            opening + entries.values().sum::<i64>()
        };
        let openings = self.0.iter().filter_map(|event| match *event {
            Event::Opened { last_level, coins } => Some((last_level, coins)),
            _ => None,
        });
        openings.chain([(0, 0)]).map(with_opening).max().unwrap()
    }

    fn check(&self, save: &Save) {
        assert_eq!(save.progress().coins() as i64 - save.debt() as i64, self.balance());
        for (index, name) in TRACKS.into_iter().enumerate() {
            for level in 1..=12 {
                let (at, day) = ((index, level), Date::of_level(level).unwrap());
                let found = match (save.track(name), save.daily(name)) {
                    (Ok(it), _) if index < 2 => {
                        assert_eq!(it.current_level(), self.current_level(index));
                        (it.is_cleared(level), it.best_score(level), it.stars(level))
                    }
                    (_, it) => it
                        .map(|it| (it.is_cleared(day), it.best_score(day), it.stars(day)))
                        .unwrap(),
                };
                assert_eq!(found, (self.is_cleared(at), self.scores(at).min(), self.stars(at)));
            }
        }
        for id in 0..6 {
            let buys = |it: &Event| matches!(*it, Event::Bought { id: bought, .. } if bought == id);
            assert_eq!(save.has_bought(&id.to_string()), self.0.iter().any(buys));
        }
    }
}

/// Does one random thing to a save, and tells the model if it worked.
fn act(save: &mut Save, model: &mut Model, game: &Adventure, step: u64, draws: Draws) {
    let (track, id) = (draws.named("track").below(3) as usize, draws.named("id").below(6));
    // Prices reach just past the balance, so that some are refused and merges leave debts.
    let (name, amount) = (TRACKS[track], 1 + draws.named("amount").below(save.coins() + 10));
    let (current, price) = (model.current_level(track), amount as i64);
    let event = match draws.named("act").below(9) {
        0 => save
            .grant(&id.to_string(), amount)
            .unwrap()
            .then_some(Event::Granted { id, coins: price }),
        1 => (save.buy(&id.to_string(), amount) == Ok(true)).then_some(Event::Bought { id, price }),
        2 => {
            save.data = step.to_string();
            save.spend(amount).ok().map(|()| Event::Spent { step, price })
        }
        3 if track < 2 => {
            let place = (track, current);
            save.skip_on(name, current, amount).ok().map(|()| Event::Skipped { place, price })
        }
        _ => {
            let level = if track == 2 { 1 + id } else { current.saturating_sub(id / 2).max(1) };
            let attempt = match Date::of_level(level).filter(|_| track == 2) {
                Some(date) => save.start_day(name, &game.with_seed(step), date, Normal),
                None => save.start_on(name, game, level, Normal),
            };
            let (place, score) = ((track, level), 3 + draws.named("score").below(9) as u32);
            let mut attempt = ended(attempt.unwrap(), Some(score));
            save.settle(&mut attempt).unwrap();
            let coins = i64::from(attempt.level().coins);
            Some(match model.is_cleared(place) {
                true => {
                    Event::Replayed { place, score, total: model.replay_pay(place) + coins / 2 }
                }
                false => Event::Cleared { place, score, coins },
            })
        }
    };
    model.0.extend(event);
}

#[test]
fn devices_that_play_and_sync_at_random_agree_with_the_model_and_with_each_other() {
    let with_packs = |levels: &[&str]| {
        let packs = levels.iter().map(|levels| {
            let mode = format!("{{ name = 'golf', extra_coins = {} }}", levels.len());
            Pack::from_toml(&format!("levels = '{levels}'\nmodes = [{mode}]")).unwrap()
        });
        Adventure::new(golf(1.0).rules().with_packs(packs).unwrap(), 0).unwrap()
    };
    let games =
        [golf(1.0), with_packs(&["2-4"]), with_packs(&["3-", "2-4"]), with_packs(&["2-4", "3-"])];
    let mut debts = 0;
    for case in 1..=150 {
        let draws = Draws::new(Seed::from(14), case);
        let mut devices = [0, 1, 2].map(|device| {
            let draws = draws.named("opening").at(device);
            let last_level = draws.named("level").below(3) * 2;
            let coins = draws.named("coins").below(4) * 50;
            let progress = Progress::from_parts(last_level + 1, coins, []).unwrap();
            let opened = Event::Opened { last_level, coins: coins as i64 };
            (Save::from_progress(progress, &games[device as usize]), Model([opened].into()))
        });
        for step in 0..50 {
            let draws = draws.named("step").at(step);
            let (theirs, their_model) = draws.named("other").pick(&devices).unwrap().clone();
            let (save, model) = &mut devices[draws.named("device").below(3) as usize];
            if draws.named("sync").chance(150_000) {
                *save = merged(save, &reloaded(&theirs));
                model.0.extend(their_model.0);
            } else {
                act(save, model, draws.named("game").pick(&games).unwrap(), step, draws);
            }
            model.check(save);
            debts += u32::from(save.debt() > 0);
        }
        let [a, b, c] = devices.each_ref().map(|(save, _)| save);
        let all = merged(&merged(a, b), c);
        for same in [merged(a, &merged(b, c)), merged(&all, a), merged(&all, &all), reloaded(&all)]
        {
            assert_eq!(same.to_json(), all.to_json());
        }
        assert_eq!(merged(a, a).to_json(), a.to_json());
        Model(devices.iter().flat_map(|(_, model)| model.0.clone()).collect()).check(&all);
        for level in (1..all.progress().current_level()).filter(|&it| all.progress().is_cleared(it))
        {
            let kept = |save: &Save| save.level(&games[0], level).unwrap();
            assert!(
                [a, b, c]
                    .iter()
                    .any(|it| it.progress().is_cleared(level) && kept(it) == kept(&all))
            );
        }
    }
    assert!(debts > 20, "{debts}");
}
