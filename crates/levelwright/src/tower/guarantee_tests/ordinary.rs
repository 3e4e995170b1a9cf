//! Rules like those that games have.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

prop_compose! {
    /// Physics of the kind that games have, in any unit, with a revision from level `revised`.
    pub(crate) fn rules(revised: u64)(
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
        // Braking can double how far a late release carries the player.
        let narrowest: f64 = run * if acceleration.is_some() { 0.4 } else { 0.3 };
        let world: f64 = f64::max(world, 1.2 * narrowest);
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

/// A short jump at a low rate, or a very slow start, is rightly refused.
#[test]
fn all_but_one_in_a_thousand_load() {
    let mut runner = TestRunner::deterministic();
    let texts = (0..2000).map(|_| rules(3).new_tree(&mut runner).unwrap().current());
    let refusals = Vec::from_iter(texts.filter_map(|text| super::load(&text, 0).err()));
    assert!(refusals.len() <= 2, "{refusals:#?}");
}
