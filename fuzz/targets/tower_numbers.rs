//! Towers with extreme numbers, which mutated text seldom reaches, are refused or are sound.
#![no_main]

use levelwright::Rules;
use levelwright::tower::Tower;

const NUMBERS: &[(&str, f64)] = &[
    ("physics.ticks_per_second", 60.0),
    ("physics.gravity", 34.0),
    ("physics.fall_gravity", 34.0),
    ("physics.max_fall_speed", 18.0),
    ("physics.jump_speed", 18.0),
    ("physics.run_speed", 8.0),
    ("physics.run_acceleration", 60.0),
    ("world.width", 10.0),
    ("world.view_height", 17.0),
    ("world.camera_height", 8.0),
    ("player.width", 0.8),
    ("player.height", 0.8),
    ("margin.jump", 0.05),
    ("margin.run", 0.05),
    ("margin.input_seconds", 0.1),
    ("margin.swap_seconds", 0.3),
    ("platform.width", 2.0),
    ("platform.height", 0.4),
    ("level.height", 20.0),
    ("spawn.gap", 0.1),
    ("spawn.sideways", 0.5),
    ("spawn.fork_chance", 1.0),
    ("spawn.enemy_chance", 1.0),
    ("spawn.weights.pair", 30.0),
    ("spawn.weights.moving", 30.0),
    ("falling.hold_seconds", 1.0),
    ("moving.travel", 3.0),
    ("moving.speed", 2.0),
];
const CHOICES: [&str; 4] = [
    "physics.jump = 'button'",
    "physics.integrator = 'position-first'",
    "world.edges = 'walls'",
    "world.layers = 1",
];

libfuzzer_sys::fuzz_target!(|input: (u8, [i8; 4], Vec<(u8, i8)>)| {
    let (choices, sizes, changes) = input;
    // Fine steps near 1, and up to 2^40 either way.
    let factor = |power: i8| {
        let step = 1.0 + f64::from(power.unsigned_abs()) / 512.0;
        (0..power.unsigned_abs())
            .fold(1.0, |factor, _| if power < 0 { factor / step } else { factor * step })
    };
    let changes = changes.iter().map(|&(key, power)| {
        let (key, usual) = NUMBERS[usize::from(key) % NUMBERS.len()];
        (key, usual * factor(power))
    });
    let mut text = String::from("game = 'tower'\nphysics.slow = true\n");
    for (key, value) in changes.collect::<std::collections::BTreeMap<_, _>>() {
        text += &format!("{key} = {value:e}\n");
    }
    text.extend(
        (0..4).filter(|bit| choices >> bit & 1 == 1).map(|bit| format!("{}\n", CHOICES[bit])),
    );
    if choices >= 128 {
        let [pickup, width, height, travel] = sizes.map(factor);
        text += &format!("pickups = [{{ name = 'a', width = {pickup:e}, height = {height:e} }}]\n");
        text += &format!(
            "enemies = [{{ name = 'b', width = {width:e}, height = {height:e}, travel = {travel:e} }}]"
        );
    }

    let Ok(tower) = Rules::from_toml(&text).and_then(|rules| Tower::new(rules, &*text)) else {
        return;
    };
    for level in [1, 200] {
        assert_eq!(tower.verify(&tower.level(level).unwrap()), [], "{text}");
    }
    assert!(
        tower.replay(&tower.solve("99-100".parse().unwrap()).unwrap()).unwrap().cleared,
        "{text}"
    );
    tower.stream(1).unwrap().advance(0.0).unwrap();
});
