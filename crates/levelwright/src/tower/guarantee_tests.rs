//! The guarantees under random rules. These tests need the simulation's insides, to weaken it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::body::Body;
use super::layout::{Ledge, Role};
use super::{Climb, Input, Jump, Steer, Tower};
use crate::{Draws, LAST_LEVEL, LevelRange, Rules};

prop_compose! {
    /// Physics of the kind that games have, in any unit, with a revision from level `revised`.
    fn rules(revised: u64)(
        (unit, rate) in (prop::sample::select(vec![0.01, 1.0, 16.0, 100.0]), 15..=240_u32),
        (height, airtime, run) in (1.5..8.0, 0.65..3.0_f64, 3.0..16.0_f64),
        (acceleration, heavier, fall_limit) in (prop::option::of(0.03..2.0), prop::option::of(0.7..1.5), prop::option::of(0.5..2.0)),
        (position_first, button, walls, layers) in (any::<bool>(), any::<bool>(), any::<bool>(), 1..=2),
        (world, player, platform, thickness) in (6.0..60.0, 0.4..2.0, 0.0..1.0, 0.01..0.5),
        (gap, sideways, chance, travel) in (0.0..=1.0, 0.0..=1.0, 0.0..=1.0, 0.0..20.0),
        weights in prop::array::uniform5(0..3_u8),
        returns in any::<bool>(),
    ) -> String {
        let (gravity, jump): (f64, f64) = (8.0 * height / (airtime * airtime) * unit, 4.0 * height / airtime * unit);
        let optional = |key: &str, value: Option<f64>| value.map_or(String::new(), |value| format!("{key} = {value}"));
        let narrowest: f64 = (run * 0.3_f64).clamp(0.5, 5.0);
        let widest: f64 = narrowest + platform * platform * (world - narrowest) * 0.99;
        let [single, pair, run_weight, falling, moving] = weights;
        format!(
            r#"game = "tower"
            [physics]
            ticks_per_second = {rate}
            gravity = {gravity}
            jump_speed = {jump}
            run_speed = {}
            integrator = "{}"
            jump = "{}"
            {}
            {}
            {}
            [world]
            width = {}
            edges = "{}"
            layers = {layers}
            [player]
            width = {}
            height = {}
            [level]
            height = {}
            [[revisions]]
            levels = "{revised}-"
            platform = {{ width = {{ min = {}, max = {} }}, height = {} }}
            moving.travel = {}
            falling.returns = {returns}
            [revisions.spawn]
            gap = {{ min = {}, max = {gap} }}
            sideways = {{ min = {sideways}, max = 1 }}
            fork_chance = {chance}
            pickup_chance = 1
            enemy_chance = {chance}
            weights = {{ single = {single}.001, pair = {pair}, run = {run_weight}, falling = {falling}, moving = {moving} }}"#,
            run * unit,
            if position_first { "position-first" } else { "velocity-first" },
            if button { "button" } else { "bounce" },
            optional("run_acceleration", acceleration.map(|seconds: f64| run * unit / seconds)),
            optional("fall_gravity", heavier.map(|times: f64| gravity * times)),
            optional("max_fall_speed", fall_limit.map(|times: f64| jump * times)),
            world * unit,
            if walls { "walls" } else { "wrap" },
            player * unit,
            player * unit * 1.5,
            height * unit * 8.0,
            narrowest * unit,
            widest * unit,
            thickness * height * unit,
            travel * unit,
            gap * gap,
        )
    }
}

/// A tower, and the levels on both sides of its revision.
fn towers() -> impl Strategy<Value = (String, u64, LevelRange)> {
    prop_oneof![3..300_u64, 3..=LAST_LEVEL - 3, Just(LAST_LEVEL - 3)].prop_flat_map(|revised| {
        (rules(revised), any::<u64>(), Just(LevelRange::new(revised - 2, revised + 3).unwrap()))
    })
}

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        // PROPTEST_CASES scales this for a longer run.
        cases: ProptestConfig::default().cases / 4,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn accepted_rules_verify_and_are_climbed((rules, seed, levels) in towers()) {
        let tower = Tower::new(Rules::from_toml(&rules)?, seed)?;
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
        let tower = Tower::new(Rules::from_toml(&rules)?, seed)?;
        let mut climb = tower.climb(levels.first())?;
        if weak {
            let frame = &mut climb.simulation.frame;
            frame.physics = frame.weak;
            climb.simulation.body.vy = climb.simulation.body.vy.min(frame.physics.jump_speed);
        }
        let mut hop = 0;
        while climb.state().level <= levels.last() {
            hop += 1;
            hop_sloppily(&mut climb, Draws::new(seed.into(), hop))?;
        }
    }

    #[test]
    fn the_proof_takes_the_pickup_of_every_platform_it_lands_on((rules, seed, levels) in towers()) {
        let tower = Tower::new(Rules::from_toml(&rules)?, seed)?;
        let mut climb = tower.climb(levels.first())?;
        for input in tower.solve(levels)?.inputs() {
            let Some(id) = climb.step(input).landed else { continue };
            let simulation = &climb.simulation;
            let ledge = simulation.ledges.iter().find(|live| live.id == id).unwrap().ledge;
            let mut left = simulation.items.iter().map(|live| live.item);
            let missed = left.any(|item| (item.bottom, item.path) == (ledge.y, ledge.path)
                && matches!(item.role, Role::Pickup { layer, .. } if layer == ledge.layer));
            prop_assert!(!missed);
        }
    }
}

/// Hops to a random platform at the next height, with every input at an end of its window.
fn hop_sloppily(climb: &mut Climb, draws: Draws) -> Result<(), TestCaseError> {
    let frame = climb.simulation.frame;
    let late = |name| draws.named(name).below(2) as usize * frame.window;
    if frame.jump == Jump::Button {
        (0..late("jump")).for_each(|_| _ = climb.step(Input::default()));
    }
    let simulation = &climb.simulation;
    let at = |y: i64| simulation.ledges.iter().filter(move |live| live.ledge.y == y);
    let next_y =
        simulation.ledges.iter().map(|live| live.ledge.y).find(|&y| y > simulation.body.y).unwrap();
    let target = **draws.named("fork").pick(&at(next_y).collect::<Vec<_>>()).unwrap();
    let Ledge { path, layer, .. } = target.ledge;

    let heights: Vec<i64> = frame.physics.jump().collect();
    let rise = next_y - simulation.body.y;
    let airtime =
        (1..heights.len()).find(|&t| heights[t] <= rise && heights[t] < heights[t - 1]).unwrap();
    let left = at(simulation.body.y).map(|live| live.ledge.path.left).min().unwrap();
    let middle =
        left.midpoint(at(simulation.body.y).map(|live| live.ledge.path.right).max().unwrap());
    let x = simulation.body.x + frame.lap(simulation.body.x - middle);
    let distance =
        path.x_at(simulation.tick + airtime as u64) + frame.lap(path.middle() - middle) - x;

    // The player aims so that the whole window of the release is centred on the platform.
    let stop = |hold: usize| {
        let (mut body, mut tick) = (Body::default(), 0);
        while tick < hold || body.vx != 0 {
            frame.physics.run(&mut body, i64::from(tick < hold));
            tick += 1;
        }
        body.x
    };
    let miss =
        |hold: usize| (distance.abs() - stop(hold)).max(stop(hold + frame.window) - distance.abs());
    let tolerance = climb.tower.frozen().flights().scatter;
    let hold = match (0..airtime).find(|&hold| miss(hold) <= tolerance) {
        _ if distance.abs() <= tolerance => 0,
        found => {
            found.ok_or(TestCaseError::fail("no release has a whole window"))? + late("release")
        }
    };
    let steering = late("press")..late("press") + hold;
    let swap_at = (layer != simulation.front).then(|| frame.swap_ticks + late("swap"));

    for tick in 0..airtime {
        let steer = [Steer::None, if distance < 0 { Steer::Left } else { Steer::Right }];
        let input = Input {
            steer: steer[usize::from(steering.contains(&tick))],
            jump: tick == 0,
            swap: swap_at == Some(tick),
        };
        let events = climb.step(input);
        prop_assert_eq!(
            (events.landed, events.ended),
            ((tick + 1 == airtime).then_some(target.id), None)
        );
    }
    prop_assert_eq!(climb.simulation.body.vx, 0);
    Ok(())
}
