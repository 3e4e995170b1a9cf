//! Measuring six controllers that are modelled on public games.

use levelwright::Rules;
use levelwright::measure::{Trace, measure};
use levelwright::tower::Tower;

/// Each one's own constants, per second.
const CONTROLLERS: [(&str, &str); 6] = [
    (
        "snappy",
        "ticks_per_second = 50; jump_speed = 36; gravity = 110; run_speed = 14; run_acceleration = 120; \
         coast_deceleration = 60; air_coast_deceleration = 30",
    ),
    (
        "thrust",
        "ticks_per_second = 30; gravity = 2700; vertical_drag = 4.5; run_drag = 3.3; rest_speed = 15",
    ),
    (
        "held",
        "jump_speed = 105; gravity = 900; max_fall_speed = 160; apex_speed = 40; apex_gravity = 450; \
         run_speed = 90; run_acceleration = 1000; air_acceleration = 650",
    ),
    (
        "steady",
        "ticks_per_second = 120; jump_speed = 725; gravity = 2100; run_speed = 300; run_acceleration = 1800",
    ),
    (
        "slow_start",
        "jump = \"bounce\"; jump_speed = 1200; gravity = 3528; run_speed = 1200; run_acceleration = 1800; \
         coast_deceleration = 2160",
    ),
    ("dragged", "jump = \"bounce\"; jump_height = 140; jump_seconds = 0.9; run_drag = 12"),
];

fn shared(name: &str) -> String {
    let folder = std::env::var("LEVELWRIGHT_SHARED").expect("LEVELWRIGHT_SHARED names the folder");
    std::fs::read_to_string(format!("{folder}/controllers/{name}.csv")).unwrap()
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn each_gives_its_own_constants() {
    for (name, constants) in CONTROLLERS {
        let measured = measure(&[Trace::from_csv(name, &shared(name)).unwrap()]).unwrap();
        let toml = measured.to_toml();
        assert!(measured.jump_error < 0.002 && measured.run_error < 0.002, "{name}\n{toml}");
        for constant in constants.split("; ") {
            assert!(toml.lines().any(|line| line == constant), "{name}: {constant}\n{toml}");
        }
    }
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn in_whole_pixels_each_stays_near_the_truth() {
    // The first is in metres.
    for (name, _) in &CONTROLLERS[1..] {
        // Rounding up adds half a pixel to each height, which is 1.8% of the lowest of these jumps.
        for (round, most) in
            [f64::round, f64::floor, f64::ceil].into_iter().zip([0.02, 0.02, 0.025])
        {
            let exact = shared(name);
            let rows = exact.lines().map(|row| {
                let cells = row.split(',').enumerate().map(|cell| match (cell.0, cell.1.parse()) {
                    (1 | 2, Ok(position)) => round(position).to_string(),
                    _ => cell.1.to_owned(),
                });
                Vec::from_iter(cells).join(",") + "\n"
            });
            let measured =
                measure(&[Trace::from_csv(name, &String::from_iter(rows)).unwrap()]).unwrap();
            let errors = measured.errors_in(&[Trace::from_csv(name, &exact).unwrap()]).unwrap();
            println!("{name}: {errors:.4?}");
            assert!(
                errors.iter().all(|&it| it < most),
                "{name}: {errors:?}\n{}",
                measured.to_toml()
            );
        }
    }
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn each_trace_alone_gives_a_tower_that_verifies_and_needs_steering() {
    for (name, _) in CONTROLLERS {
        let rules = measure(&[Trace::from_csv(name, &shared(name)).unwrap()]).unwrap().to_toml();
        let tower = Tower::new(Rules::from_toml(&rules).unwrap(), 0).unwrap();
        assert!(
            (1..=300).all(|level| tower.verify(&tower.level(level).unwrap()).is_empty()),
            "{name}"
        );
        assert_eq!(tower.advice("1-300".parse().unwrap()), [], "{name}");
    }
}
