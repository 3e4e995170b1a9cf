//! The bots take launches and boosts, ride lifts, wait, dodge, stomp and are fooled, each by its skill.

use levelwright::tower::{Bot, Ending, Events, Tower};
use levelwright::{Draws, Seed};

use crate::{BUTTON, FLAWLESS, SLOW, STILL, attempt, climber, failures, share, tower};

const SKILLS: [Bot; 3] = [Bot::NOVICE, Bot::AVERAGE, Bot::EXPERT];
/// Nothing in it is hard but what a test adds.
const EASY: &str = "difficulty = 0\nworld.width = 14\nplatform.width = 2.4\nlevel.height = 60\n";

const SPRINGS: &str = "platforms = [{ name = 'spring', chance = 0.15, launch_speed = 38 }]\n";
const LIFTS: &str = "platforms = [{ name = 'lift', chance = 0.1, vertical_travel = 1.5 }]\n";
const GHOSTS: &str = "platforms = [{ name = 'ghost', chance = 0.12, blink = { on_seconds = 2, off_seconds = 1.5 } }]\n";
const DECOYS: &str = "platforms = [{ name = 'cracked', chance = 0.3, decoy = true }]\n";
const CROSSERS: &str =
    "spawn.enemy_chance = 0.15\nenemies = [{ name = 'bee', crosses = true, speed = 2.5 }]\n";
const WALKERS: &str = "spawn.enemy_chance = 0.1\nenemies = [{ name = 'beetle', walks = true, speed = 1.5, height = 0.6 }]\n";

fn with(rules: &str) -> Tower {
    tower(&[EASY, STILL, rules])
}

/// For a player who bounces, and for one with a button.
fn both_ways(rules: &str) -> [Tower; 2] {
    [with(rules), with(&[BUTTON, rules].concat())]
}

/// On how many ticks something happens, in one try at each of so many levels.
fn count(tower: &Tower, bot: Bot, levels: u64, happens: impl Fn(&Events) -> bool) -> usize {
    (1..=levels).flat_map(|level| attempt(tower, bot, level, 1)).filter(happens).count()
}

fn landings_on(name: &str, tower: &Tower, bot: Bot, levels: u64) -> usize {
    let platforms = (1..=levels).flat_map(|level| tower.level(level).unwrap().content.platforms);
    let ids = Vec::from_iter(platforms.filter(|it| it.name == name).map(|it| it.id));
    count(tower, bot, levels, |it| it.landed.is_some_and(|id| ids.contains(&id)))
}

fn is_touched(events: &Events) -> bool {
    events.ended == Some(Ending::Enemy)
}

#[test]
fn a_bot_takes_launches_and_lands_after_them() {
    for tower in both_ways(SPRINGS) {
        assert!(count(&tower, SLOW, 20, |it| it.launched) > 20);
        assert_eq!(failures(&tower, SLOW, 1, 20), 0);
    }
}

#[test]
fn a_bot_flies_a_boost_and_lands_after_it() {
    let jetpacks = "spawn.pickup_chance = 0.04\npickups = [{ name = 'jetpack', boost = { speed = 18, seconds = 0.6 } }]";
    for tower in both_ways(jetpacks) {
        assert!(count(&tower, SLOW, 40, |it| it.boosted.is_some()) > 10);
        assert_eq!(failures(&tower, SLOW, 1, 40), 0);
    }
}

#[test]
fn a_bot_rides_lifts() {
    for tower in both_ways(LIFTS) {
        assert!(landings_on("lift", &tower, SLOW, 20) > 15);
        assert_eq!(failures(&tower, SLOW, 1, 20), 0);
    }
}

#[test]
fn a_bot_waits_for_a_platform_that_blinks() {
    for tower in both_ways(GHOSTS) {
        assert!(landings_on("ghost", &tower, SLOW, 20) > 20);
        assert_eq!(failures(&tower, SLOW, 1, 20), 0);
    }
}

#[test]
fn a_bot_waits_for_enemies_that_cross_or_walk() {
    for tower in [CROSSERS, WALKERS].into_iter().flat_map(both_ways) {
        let enemies: usize = (1..=20).map(|level| tower.level(level).unwrap().enemies.len()).sum();
        assert!(enemies > 20, "{enemies}");
        assert_eq!(failures(&tower, SLOW, 1, 20), 0);
    }
}

#[test]
fn a_bot_that_tracks_worse_mistimes_more() {
    for rules in [GHOSTS, CROSSERS, &[BUTTON, WALKERS].concat()] {
        let tower = with(rules);
        let lost =
            [0.9, 0.45, 0.0].map(|tracking| failures(&tower, Bot { tracking, ..SLOW }, 1, 150));
        assert!(lost.is_sorted_by(|a, b| a > b), "{lost:?} under {rules}");
    }
}

#[test]
fn the_novice_is_caught_by_enemies_more_than_the_expert() {
    let tower = with(&[BUTTON, WALKERS].concat());
    let [novice, expert] =
        [Bot::NOVICE, Bot::EXPERT].map(|bot| count(&tower, bot, 150, is_touched));
    assert!(novice > 2 * expert, "{novice} {expert}");
}

#[test]
fn a_bot_dodges_in_a_flight_that_was_badly_timed() {
    let (tower, reckless) = (with(CROSSERS), Bot { tracking: 2.0, ..SLOW });
    // Each run as it was 0.3 s before the reckless bot flew into an enemy.
    let doomed = Vec::from_iter((1..=150).filter_map(|level| {
        let ticks = attempt(&tower, reckless, level, 1).position(|it| is_touched(&it))?;
        let mut climber = climber(&tower, reckless, level, 1);
        (0..ticks.checked_sub(18)?).for_each(|_| _ = climber.step());
        Some(climber.climb().clone())
    }));
    let escapes = |reaction_seconds| {
        share(doomed.iter().map(|climb| {
            let bot = Bot { reaction_seconds, ..FLAWLESS };
            let mut climber = bot.take(climb.clone(), Draws::new(Seed::from(1), 1)).unwrap();
            (0..150).all(|_| climber.step().ended.is_none())
        }))
    };
    let [quick, slow] = [0.03, 0.5].map(escapes);
    assert!(
        doomed.len() > 15 && quick > 0.8 && slow < quick - 0.2,
        "{} {quick} {slow}",
        doomed.len()
    );
}

#[test]
fn a_bot_stomps_what_can_be_stomped_and_goes_on() {
    let tower =
        with("spawn.enemy_chance = 0.25\nenemies = [{ name = 'monster', stomp_speed = 30 }]");
    let stomps = [SLOW, Bot::EXPERT].map(|bot| count(&tower, bot, 150, |it| it.stomped.is_some()));
    assert!(stomps.iter().all(|&it| it > 50), "{stomps:?}");
    assert!(failures(&tower, SLOW, 1, 150) <= 2);
}

#[test]
fn decoys_fool_each_bot_by_its_skill() {
    let tower = with(DECOYS);
    let broken = |bot| count(&tower, bot, 150, |it| it.broke.is_some());
    let lost = |fooled_by_decoys| failures(&tower, Bot { fooled_by_decoys, ..SLOW }, 1, 150);
    let lost = SKILLS.map(|bot| lost(bot.fooled_by_decoys));
    assert!(lost.is_sorted_by(|a, b| a > b), "{lost:?}");
    assert!(broken(Bot::NOVICE) > broken(Bot::EXPERT));
    assert_eq!(failures(&tower, SLOW, 1, 150), 0);
}
