//! What generator 2 gives six real controllers, and other public games.

use super::controllers::{CONTROLLERS, Controller, Mover};
use super::{float_climb, load};
use crate::tower::{Edges, Tower};

const LONGEST_STEPS: &str = "spawn.sideways = 1";
const CLOSE_PLATFORMS: &str =
    "spawn = { gap = { min = 0, max = 1 }, sideways = { min = 0, max = 1 } }";

fn tower(controller: &Controller, design: &str) -> Tower {
    let Controller { sizes, physics, .. } = controller;
    load(&format!("game = 'tower'\ngenerator = 2\n{design}\n{sizes}\n[physics]\n{physics}"), 7)
        .unwrap()
}

fn shared(path: &str) -> std::path::PathBuf {
    std::path::Path::new(
        &std::env::var("LEVELWRIGHT_SHARED").expect("LEVELWRIGHT_SHARED names the folder"),
    )
    .join(path)
}

fn climb_and_verify(climbed: u64, verified: u64) {
    for controller in &CONTROLLERS {
        for (design, share) in [("", 1), (LONGEST_STEPS, 10), (CLOSE_PLATFORMS, 10)] {
            let tower = tower(controller, design);
            float_climb::climb(&tower, controller, climbed);
            for number in 1..=verified / share {
                assert_eq!(
                    tower.verify(&tower.level(number).unwrap()),
                    [],
                    "{} {design}",
                    controller.name
                );
            }
        }
    }
}

#[test]
fn each_controller_climbs_its_tower_with_late_inputs() {
    climb_and_verify(20, 200);
}

#[test]
#[ignore = "the long run of docs/performance.md"]
fn each_controller_climbs_a_thousand_levels() {
    climb_and_verify(1000, 100_000);
}

/// The farthest apart that a perfect player can have two middles: from the very end to the very end,
/// after a run across the whole platform if they can stand, and with no need to stop.
fn perfect_reach(controller: &Controller, contact: f64, rise: f64) -> f64 {
    let mut mover = Mover { is_standing: true, ..Mover::default() };
    while !controller.bounces() && mover.x < 2.0 * contact {
        controller.run(&mut mover, 1.0);
    }
    mover.x = 0.0;
    controller.take_off(&mut mover);
    while mover.vy > 0.0 || mover.y > rise {
        controller.run(&mut mover, 1.0);
        controller.fly(&mut mover, true);
    }
    mover.x + 2.0 * contact
}

#[test]
fn the_median_step_is_over_half_of_the_room() {
    for controller in &CONTROLLERS {
        let (tower, mut steps) = (tower(controller, LONGEST_STEPS), Vec::new());
        let setup = tower.setup();
        for number in 1..=300 {
            let level = tower.level(number).unwrap();
            for pair in level.platforms.windows(2).filter(|pair| pair[1].y > pair[0].y) {
                let (apart, width) = ((pair[1].x - pair[0].x).abs(), pair[1].width);
                let (step, half_world) = match setup.edges {
                    Edges::Wrap => (apart.min(setup.width - apart), setup.width / 2.0),
                    Edges::Walls => (apart, (setup.width - width) / 2.0),
                };
                let reach = perfect_reach(
                    controller,
                    (width + setup.player_width) / 2.0,
                    pair[1].y - pair[0].y,
                );
                steps.push(step / reach.min(half_world));
            }
        }
        steps.sort_by(f64::total_cmp);
        println!("{}: {:.2}", controller.name, steps[steps.len() / 2]);
        assert!(steps[steps.len() / 2] >= 0.5, "{}", controller.name);
    }
}

#[test]
fn a_rise_can_be_anything_from_a_platforms_thickness_to_most_of_the_weak_jump() {
    for controller in &CONTROLLERS {
        let (tower, mut rises) = (tower(controller, CLOSE_PLATFORMS), Vec::new());
        for number in 1..=40 {
            let platforms = tower.level(number).unwrap().content.platforms;
            rises.extend(platforms.windows(2).map(|it| it[1].y - it[0].y).filter(|&it| it > 0.0));
        }
        rises.sort_by(f64::total_cmp);
        let (thickness, jump) =
            (tower.level(1).unwrap().platforms[1].height, tower.setup().jump_height);
        let (least, most) = (rises[0], rises[rises.len() - 1]);
        assert!(
            (thickness - 1e-6..thickness + 0.01 * jump).contains(&least),
            "{}: {least}",
            controller.name
        );
        assert!((0.89..0.903).contains(&(most / jump)), "{}: {most}", controller.name);
    }
}

#[track_caller]
fn assert_needs_steering(tower: &Tower, name: &str) {
    let ladders = (1..=300).filter(|&level| tower.clears_without_steering(level).unwrap()).count();
    println!("{name}: {ladders} of 300 levels need no steering");
    assert!(ladders <= 3, "{name}");
}

#[test]
fn no_controllers_tower_climbs_itself() {
    CONTROLLERS.iter().for_each(|it| assert_needs_steering(&tower(it, ""), it.name));
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn shared_games_verify_and_need_steering() {
    let games =
        Vec::from_iter(std::fs::read_dir(shared("games")).unwrap().map(|it| it.unwrap().path()));
    assert!(games.len() >= 10);
    for path in games {
        let tower = load(&format!("generator = 2\n{}", std::fs::read_to_string(&path).unwrap()), 0)
            .unwrap();
        assert!(
            (1..=300).all(|level| tower.verify(&tower.level(level).unwrap()).is_empty()),
            "{path:?}"
        );
        assert_needs_steering(&tower, &path.file_name().unwrap().to_string_lossy());
    }
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn shared_traces_are_what_the_controllers_do() {
    for controller in &CONTROLLERS {
        let trace =
            std::fs::read_to_string(shared(&format!("controllers/{}.csv", controller.name)))
                .unwrap();
        let (mut mover, mut was_held) = (Mover { is_standing: true, ..Mover::default() }, false);
        for row in trace.lines().skip(1) {
            let cells = Vec::from_iter(row.split(',').map(|cell| cell.parse::<f64>().unwrap()));
            let [_, x, y, steer, jump] = cells[..] else { panic!("{row}") };
            let is_pressed = jump > 0.0 && !was_held;
            was_held = jump > 0.0;
            if mover.is_standing && (is_pressed || controller.bounces()) {
                controller.take_off(&mut mover);
            }
            controller.run(&mut mover, steer);
            if !mover.is_standing {
                controller.fly(&mut mover, was_held);
                (mover.is_standing, mover.y) = (mover.y < 1e-6, mover.y.max(0.0));
            }
            // Half of the traces count down from 500.
            let height = y.min(500.0 - y);
            assert!(
                (mover.x - x).abs() < 0.01 && (mover.y - height).abs() < 0.01,
                "{}: {row} {mover:?}",
                controller.name
            );
        }
    }
}
