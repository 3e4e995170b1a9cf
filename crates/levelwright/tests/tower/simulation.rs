use levelwright::tower::{Climb, Ending, Input, Layer, SpriteKind, Steer};

use crate::{only, tower};

const IDLE: Input = Input { steer: Steer::None, jump: false, swap: false, tilt: 0 };
const RIGHT: Input = Input { steer: Steer::Right, ..IDLE };

fn hold(climb: &mut Climb, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| _ = climb.step(input));
}

/// Plays the proof up to its first landing, and gives that platform's id.
fn first_hop(rules: &str) -> (Climb, u32) {
    let mut climb = tower(rules).climb(1).unwrap();
    let id = tower(rules).proof(1).unwrap().find_map(|input| climb.step(input).landed).unwrap();
    (climb, id)
}

#[test]
fn the_integrator_decides_the_height_of_a_jump() {
    let height = |integrator| {
        let rules =
            format!("[physics]\ngravity = 1440\njump_speed = 480\nintegrator = '{integrator}'");
        tower(&rules).setup().jump_height
    };
    assert_eq!([height("velocity-first"), height("position-first")], [76.0, 84.0]);
}

#[test]
fn a_swap_takes_the_floor_away_and_the_fall_ends_the_run() {
    let mut climb = tower("physics.jump = 'button'").climb(1).unwrap();
    hold(&mut climb, IDLE, 100);
    assert!(climb.state().standing);
    assert!(climb.step(Input { swap: true, ..IDLE }).swapped);
    hold(&mut climb, IDLE, 100);
    let state = climb.state();
    assert_eq!((state.front, state.ended), (Layer::Back, Some(Ending::Fell)));
    assert!(state.y + 0.8 < state.camera);
    climb.step(RIGHT);
    assert_eq!(climb.state(), state);
}

#[test]
fn one_layer_has_no_swap() {
    assert!(
        !tower("world.layers = 1").climb(1).unwrap().step(Input { swap: true, ..IDLE }).swapped
    );
}

#[test]
fn edges_wrap_or_stop_the_player() {
    let after_running = |edges| {
        let rules = format!(
            "physics.jump = 'button'\nworld.edges = '{edges}'\nplatform.width = 10\nphysics.fall_gravity = 1\nphysics.run_speed = 8"
        );
        let mut climb = tower(&rules).climb(1).unwrap();
        let start = climb.state().x;
        hold(&mut climb, RIGHT, 75);
        (start, climb.state().x)
    };
    let (start, end) = after_running("wrap");
    assert!((start - end).abs() < 1e-6);
    assert_eq!(after_running("walls").1, 9.6);
}

#[test]
fn a_falling_platform_holds_and_drops_and_comes_back() {
    let gone_while = |returns: bool| {
        let rules = format!(
            "{}physics.jump = 'button'\nfalling = {{ hold_seconds = 0.2, return_seconds = 0.1, returns = {returns} }}",
            only("falling")
        );
        let (mut climb, id) = first_hop(&rules);
        let mut is_gone = |_: &u32| {
            climb.step(IDLE);
            let sprite = climb.scene().sprites.into_iter().find(|sprite| sprite.id == id).unwrap();
            matches!(sprite.what, SpriteKind::Platform { gone_ticks: Some(_), .. })
        };
        (1..=22).filter(&mut is_gone).collect::<Vec<_>>()
    };
    assert_eq!(gone_while(true), Vec::from_iter(13..=18));
    assert_eq!(gone_while(false), Vec::from_iter(13..=22));
}

#[test]
fn a_moving_platform_carries_the_player_along_its_stated_path() {
    let rules = only("moving") + "physics.jump = 'button'";
    let (mut climb, id) = first_hop(&rules);
    let motion = tower(&rules).level(1).unwrap().platforms[id as usize].motion.unwrap();
    let offset = |climb: &Climb| climb.state().x - motion.x_at(climb.state().tick as f64);
    let at_landing = offset(&climb);
    for _ in 0..500 {
        climb.step(IDLE);
        assert!((offset(&climb) - at_landing).abs() < 1e-6);
    }
}

#[test]
fn a_pickup_is_taken_once_and_scores() {
    let mut climb = tower("spawn.pickup_chance = 1\nphysics.jump = 'button'").climb(1).unwrap();
    assert_eq!([(); 3].map(|()| climb.step(IDLE).collected), [1, 0, 0]);
    assert_eq!((climb.state().pickups, climb.state().score), (1, 10));
}

#[test]
fn steering_at_an_enemy_ends_the_run() {
    let tower = tower("spawn.enemy_chance = 1");
    let mut climb = tower.climb(1).unwrap();
    let mut strays = tower.proof(1).unwrap().take(3000).flat_map(|input| {
        climb.step(input);
        let mut stray = climb.clone();
        (0..40).find_map(|_| stray.step(RIGHT).ended)
    });
    assert!(strays.any(|ending| ending == Ending::Enemy));
}

#[test]
fn the_camera_only_rises_and_heights_stay_small() {
    let (mut climb, mut camera) = (tower("").climb(1).unwrap(), f64::MIN);
    for input in tower("").proof(1).unwrap().take(50_000) {
        climb.step(input);
        let state = climb.state();
        assert!(
            state.origin + state.camera >= camera - 1e-9
                && state.y < 200.0
                && state.ended.is_none()
        );
        camera = state.origin + state.camera;
    }
    assert!(climb.state().level > 20 && climb.state().height > 2000.0);
}
