//! The guarantees under random rules. These tests need the simulation's insides, to weaken it.
//! Generator 1's are here, and generator 2's are in `leaps` and `games`.

mod controllers;
mod extreme;
mod float_climb;
mod games;

mod leaps;
mod mechanics;
mod ordinary;
mod pieces;
mod plausible;
mod writer;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::level::{ExactPlatform, Role};
use super::movement::{Body, FULL_TILT, Footing};
use super::units::{Length, Speed};
use super::verify::Reckoning;
use super::{Climb, Input, Jump, Steer, Tower};
use crate::{Draws, LAST_LEVEL, LevelRange, Rules};

fn load(rules: &str, seed: u64) -> crate::Result<Tower> {
    Tower::new(Rules::from_toml(rules)?, seed)
}

/// A tower, and the levels on both sides of its revision.
fn towers() -> impl Strategy<Value = (String, u64, LevelRange)> {
    prop_oneof![3..300_u64, 3..=LAST_LEVEL - 3, Just(LAST_LEVEL - 3)].prop_flat_map(|revised| {
        let loads = |text: &String| load(text, 0).is_ok();
        let rules = prop_oneof![
            ordinary::rules(revised).prop_filter("refused", loads),
            extreme::rules(revised).prop_filter("refused", loads),
        ];
        (rules, any::<u64>(), Just(LevelRange::new(revised - 2, revised + 3).unwrap()))
    })
}

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        // PROPTEST_CASES scales this for a longer run.
        cases: ProptestConfig::default().cases / 2,
        max_local_rejects: 100 * ProptestConfig::default().cases,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn accepted_rules_verify_and_are_climbed((rules, seed, levels) in towers()) {
        let tower = load(&rules, seed)?;
        for number in levels {
            let json = serde_json::to_string(&tower.level(number)?)?;
            let level = serde_json::from_str(&json)?;
            prop_assert_eq!(&level, &tower.level(number)?);
            prop_assert_eq!(tower.verify(&level), []);
        }
        prop_assert!(tower.replay(&tower.solve(levels)?)?.cleared);
    }

    #[test]
    fn a_late_and_weak_player_gets_up_by_any_fork((rules, seed, levels) in towers(), weak: bool) {
        let tower = load(&rules, seed)?;
        let mut climb = tower.climb(levels.first())?;
        if weak {
            let world = std::sync::Arc::make_mut(&mut climb.simulation.world);
            world.physics = world.weak_physics.clone();
            climb.simulation.body.vy = climb.simulation.body.vy.min(world.physics.lift.jump_speed);
        }
        let mut hop = 0;
        while climb.state().level <= levels.last() {
            hop += 1;
            hop_sloppily(&mut climb, Draws::new(seed.into(), hop))?;
        }
    }

    #[test]
    fn the_proof_lands_at_rest_and_takes_each_platforms_pickup((rules, seed, levels) in towers()) {
        let tower = load(&rules, seed)?;
        let mut climb = tower.climb(levels.first())?;
        for input in tower.solve(levels)?.inputs() {
            let Some(id) = climb.step(input).landed else { continue };
            let simulation = &climb.simulation;
            prop_assert_eq!(simulation.body.vx, Speed::ZERO);
            let platform = simulation.platforms.iter().find(|live| live.id == id).unwrap().platform;
            let mut left = simulation.items.iter().map(|live| live.item);
            let missed = left.any(|item| (item.bottom, item.motion) == (platform.y, platform.motion)
                && matches!(item.role, Role::Pickup { layer, .. } if layer == platform.layer));
            prop_assert!(!missed);
        }
    }
}

/// Hops to a random platform at the next height, with every input at an end of its window.
fn hop_sloppily(climb: &mut Climb, draws: Draws) -> Result<(), TestCaseError> {
    let world = climb.simulation.world.clone();
    let late = |name| draws.named(name).below(2) as usize * world.input_window_ticks;
    if world.jump == Jump::Button {
        (0..late("jump")).for_each(|_| _ = climb.step(Input::default()));
    }
    let simulation = &climb.simulation;
    let at = |y: Length| simulation.platforms.iter().filter(move |live| live.platform.y == y);
    let next_y = simulation
        .platforms
        .iter()
        .map(|live| live.platform.y)
        .find(|&y| y > simulation.body.y)
        .unwrap();
    let target = **draws.named("fork").pick(&at(next_y).collect::<Vec<_>>()).unwrap();
    let ExactPlatform { motion, layer, .. } = target.platform;

    let heights: Vec<Length> = world.physics.lift.jump().collect();
    let rise = next_y - simulation.body.y;
    let airtime =
        (1..heights.len()).find(|&t| heights[t] <= rise && heights[t] < heights[t - 1]).unwrap();
    let left = at(simulation.body.y).map(|live| live.platform.motion.left).min().unwrap();
    let middle =
        left.midpoint(at(simulation.body.y).map(|live| live.platform.motion.right).max().unwrap());
    let x = simulation.body.x + world.wrap_offset(simulation.body.x - middle);
    let distance = motion.x_at(simulation.tick + airtime as u64)
        + world.wrap_offset(motion.middle() - middle)
        - x;

    // The player aims so that the whole window of the release is centred on the platform.
    let stop = |hold: usize| {
        let (mut body, mut tick) = (Body::default(), 0);
        while tick < hold || body.vx != Speed::ZERO {
            world.physics.run.step(&mut body, FULL_TILT * i64::from(tick < hold), Footing::Air);
            tick += 1;
        }
        body.x
    };
    let miss = |hold: usize| {
        (distance.abs() - stop(hold)).max(stop(hold + world.input_window_ticks) - distance.abs())
    };
    let Reckoning::Hops(flights) = climb.tower.any_game().reckoning() else { unreachable!() };
    let tolerance = flights.stop_error;
    let hold = match (0..airtime).find(|&hold| miss(hold) <= tolerance) {
        _ if distance.abs() <= tolerance => 0,
        found => {
            found.ok_or(TestCaseError::fail("no release has a whole window"))? + late("release")
        }
    };
    let steering = late("press")..late("press") + hold;
    let swap_at = (layer != simulation.front).then(|| world.swap_ticks + late("swap"));

    for tick in 0..airtime {
        let steer = [Steer::None, if distance < Length::ZERO { Steer::Left } else { Steer::Right }];
        let input = Input {
            steer: steer[usize::from(steering.contains(&tick))],
            jump: tick == 0,
            swap: swap_at == Some(tick),
            tilt: 0,
        };
        let events = climb.step(input);
        prop_assert_eq!(
            (events.landed, events.ended),
            ((tick + 1 == airtime).then_some(target.id), None)
        );
    }
    prop_assert_eq!(climb.simulation.body.vx, Speed::ZERO);
    Ok(())
}
