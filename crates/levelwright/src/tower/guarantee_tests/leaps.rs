//! Generator 2's guarantees, under random rules.

use std::sync::Arc;

use super::load;
use super::writer::Writer;
use crate::tower::level::{ExactItem, ExactPlatform, Roaming};
use crate::tower::movement::{Body, Footing, Jump};
use crate::tower::play::Follower;
use crate::tower::units::Length;
use crate::tower::{Climb, Tower};
use crate::{Draws, LAST_LEVEL, LevelRange};

/// The numbers of the rules that are tried. `LEVELWRIGHT_RULES` gives others for a longer run, as `1-50000`.
fn numbers(usual: &str) -> LevelRange {
    std::env::var("LEVELWRIGHT_RULES").as_deref().unwrap_or(usual).parse().unwrap()
}

/// Checks the level before a revision and the first of it, under each of the rules that load.
fn check_all(write: impl Fn(Writer, u64) -> String, numbers: LevelRange) -> usize {
    let (mut loaded, mut failures) = (0, Vec::new());
    for number in numbers {
        let draws = Draws::new(number.into(), 0);
        let revised = [2 + draws.below(300), 2 + draws.below(LAST_LEVEL - 2)][number as usize % 2];
        let rules = write(Writer::new(draws.bits()), revised);
        let tower = match load(&rules, number) {
            Ok(tower) => tower,
            Err(refusal) => {
                println!("rules {number} are refused: {refusal}");
                continue;
            }
        };
        loaded += 1;
        if let Err(problem) = check(&tower, LevelRange::new(revised - 1, revised).unwrap(), draws) {
            println!("rules {number} fail: {problem}");
            failures.push(format!("rules {number}: {problem}\n{rules}"));
        }
    }
    println!("{loaded} rules loaded, and {} failed", failures.len());
    assert!(failures.is_empty(), "{}", failures[0]);
    loaded
}

fn check(tower: &Tower, levels: LevelRange, draws: Draws) -> Result<(), String> {
    for number in levels {
        if let Some(fault) = tower.verify(&tower.level(number).unwrap()).first() {
            return Err(fault.to_string());
        }
    }
    if !tower.replay(&tower.solve(levels).unwrap()).unwrap().cleared {
        return Err("the proof does not clear".into());
    }
    for player in 0..tower.world().envelope().players.len() {
        let draws = draws.at(player as u64);
        let climb = worst_landing(tower, levels.first(), player, draws);
        climb_late(climb, Follower::late(tower, player, draws), levels.last())
            .map_err(|problem| format!("player {player} {problem}"))?;
    }
    Ok(())
}

/// One of the margin's players, who has just landed on the very end of any platform in the first view.
fn worst_landing(tower: &Tower, level: u64, player: usize, draws: Draws) -> Climb {
    let mut climb = tower.climb(level).unwrap();
    let simulation = &mut climb.simulation;
    let world = Arc::make_mut(&mut simulation.world);
    world.physics = world.envelope().players[player].clone();
    // To land at the wrong moment on what has to be timed is a mistake, from which nothing is promised.
    let lowest = simulation
        .platforms
        .iter()
        .take_while(|live| live.level == level && live.platform.y < world.view_height);
    let is_timed = |platform: &ExactPlatform| {
        let passes = |enemy: &ExactItem| {
            let reach = platform.motion.sweep() + platform.contact(world) + world.player_half_width;
            enemy.roaming != Roaming::Aside
                && enemy.top() > platform.lowest_y()
                && enemy.bottom < platform.y + world.headroom()
                && world.apart(enemy.motion.middle(), platform.motion.middle())
                    < reach + enemy.motion.sweep() + enemy.half_width
        };
        platform.blinking.is_some() || simulation.items.iter().any(|live| passes(&live.item))
    };
    let safe = Vec::from_iter(
        lowest.enumerate().filter(|(_, live)| !is_timed(&live.platform)).map(|it| it.0),
    );
    let index = *draws.named("platform").pick(&safe).unwrap();
    let live = simulation.platforms[index];
    let side = [-1, 1][draws.named("side").below(2) as usize];
    let x =
        live.platform.motion.x_at(0) + side * (live.platform.contact(world) - 2 * Length::LEAST);
    // A standing player's slide ends on the platform, but one who bounces takes their speed along.
    let bounces = world.jump == Jump::Bounce || live.platform.launch.is_some();
    let vx =
        world.envelope().carry_speed * draws.named("speed").integer(-1..=1) * i64::from(bounces);

    simulation.body = Body { x: world.confine(x), y: live.platform.y_at(0), vx, ..Body::default() };
    if let Some(launch) = live.platform.launch {
        world.physics.throw(&mut simulation.body, launch);
        simulation.is_thrown = true;
    } else if bounces {
        world.physics.take_off(&mut simulation.body, Footing::Air);
    }
    simulation.front = live.platform.layer;
    simulation.standing = (!bounces).then_some(index);
    simulation.landing = (0, live.id);
    climb
}

fn climb_late(mut climb: Climb, mut player: Follower, last: u64) -> Result<(), String> {
    // Ids come round again, so they do not say which of two platforms is the higher.
    let place = |climb: &Climb| climb.simulation.last_landed_on().map(|it| (it.level, it.index));
    let (mut on, mut since) = (place(&climb), 0);
    let patience = 20_000 * climb.simulation.world.envelope().longest_airtime as u64;
    while climb.simulation.level <= last {
        let input = player
            .next(&climb.tower, &climb.simulation)
            .ok_or_else(|| format!("sees no way from {on:?}"))?;
        let (events, tick) = (climb.step(input), climb.simulation.tick);
        // A player may slide off a platform that caught them, but a jump never ends lower than it began.
        // A long flight leaves its platform so far below that it is forgotten.
        let last_landing = place(&climb).or(on);
        if events.ended.is_some() || events.stomped.is_some() || last_landing < on {
            return Err(format!("fails from {on:?}: {events:?}"));
        }
        if tick - since > patience {
            return Err(format!("is stuck on {on:?}"));
        }
        if (events.jumped || events.launched) && last_landing > on {
            (on, since) = (last_landing, tick);
        }
    }
    Ok(())
}

#[test]
fn plausible_rules_load_and_are_climbed_by_every_late_player() {
    let numbers = numbers("1-60");
    let loaded = check_all(Writer::plausible, numbers);
    assert!(10 * loaded >= 9 * numbers.count() as usize, "only {loaded} load");
}

#[test]
fn rules_with_every_key_are_refused_or_climbed_by_every_late_player() {
    let numbers = numbers("1-60");
    let loaded = check_all(Writer::with_every_key, numbers);
    assert!(3 * loaded >= numbers.count() as usize, "only {loaded} load");
}

#[test]
fn random_pieces_are_refused_or_climbed_by_every_late_player() {
    let numbers = numbers("1-100");
    let loaded = check_all(Writer::with_a_random_piece, numbers);
    assert!(5 * loaded >= numbers.count() as usize, "only {loaded} load");
}

#[test]
fn extreme_rules_are_refused_or_climbed_by_every_late_player() {
    let loaded = check_all(|writer, revised| writer.extreme(2, revised), numbers("1-90"));
    assert!(loaded > 0);
}

#[test]
fn at_most_one_level_in_a_hundred_climbs_itself() {
    let (mut levels, mut ladders) = (0, 0);
    for number in numbers("1-200") {
        let mut writer = Writer::new(Draws::new(number.into(), 0).bits());
        writer.plausible_game();
        let Ok(tower) = load(&writer.text, number) else { continue };
        for level in [1, 2, 3, 5, 10, 20, 50, 100, 200, 1000] {
            levels += 1;
            ladders += u32::from(tower.clears_without_steering(level).unwrap());
        }
    }
    println!("{ladders} of {levels} levels need no steering");
    assert!(levels > 0 && 100 * ladders <= levels);
}

#[test]
#[ignore = "the long run of docs/performance.md; LEVELWRIGHT_RULES says which rules"]
fn a_level_of_each_of_many_rules_verifies() {
    let (mut loaded, mut faults) = (0, 0);
    for number in numbers("1-105000") {
        let (draws, level) = (Draws::new(number.into(), 0), 1 + number % 300);
        let mut writer = Writer::new(draws.bits());
        let game = writer.plausible_game();
        writer.design(game);
        let Ok(tower) = load(&writer.text, number) else { continue };
        loaded += 1;
        for fault in tower.verify(&tower.level(level).unwrap()) {
            println!("rules {number}: {fault}");
            faults += 1;
        }
    }
    println!("{loaded} rules loaded, with {faults} faults");
    assert!(loaded > 0 && faults == 0);
}
