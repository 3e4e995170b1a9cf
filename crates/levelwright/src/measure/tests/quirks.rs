//! Games whose habits could mislead a step of measuring.

use super::controller::{Controller, Legs, Order};
use super::games::plain;
use super::recording::{Dirt, all_moves, changed, measured, record};

#[test]
fn a_jump_at_a_steady_speed_is_found_either_way_up() {
    for up in [1.0, -1.0] {
        let mut held = 0.0_f64;
        // Its sharpest change of speed is at the top, and points down.
        let csv = changed(|_, row| {
            held = (held + 1.0) * row[4];
            row[2] = up * 0.2 * (20.0 - (held - 20.0).abs()).max(0.0);
        });
        let measured = measured(&csv).unwrap();
        assert!(measured.jump_error < 0.01, "{}", measured.to_toml());
    }
}

#[test]
fn a_crouch_before_the_jump_is_a_warning() {
    let mut heights = vec![0.0; 4];
    let csv = changed(|index, row| {
        heights.push(row[2]);
        row[2] = heights[index];
    });
    let warnings = measured(&csv).unwrap().warnings;
    assert!(warnings.iter().any(|it| it.contains("starts 4 ticks after")), "{warnings:?}");
}

#[test]
fn the_margin_covers_what_whole_pixels_can_hide() {
    let legs = Legs::Instant;
    let (gravity, fall_gravity) = (450.0, 450.0);
    let [top, jump_speed] = [80.0, 180.0];
    let game =
        Controller { top, jump_speed, gravity, fall_gravity, ground: legs, air: legs, ..plain() };
    let toml = |dirt| measured(&record(&game, &all_moves(), dirt)).unwrap().to_toml();
    assert!(!toml(Dirt::None).contains("[margin]"));
    // Half a pixel is 1.4% of this jump, and 1.3% of half a second's run.
    let rounded = toml(Dirt::Pixels);
    assert!(rounded.ends_with("[margin]\njump = 0.07\nrun = 0.07\n"), "{rounded}");
}

#[test]
fn a_game_that_moves_before_it_steers_gets_no_spare_keys() {
    let [ground, air] = [144.0, 96.0].map(|it| Legs::Toward { push: it, coast: it, turn: it });
    let game = Controller { rate: 30.0, order: Order::PositionFirst, ground, air, ..plain() };
    let toml = measured(&record(&game, &all_moves(), Dirt::None)).unwrap().to_toml();
    assert!(toml.ends_with("run_acceleration = 144\nair_acceleration = 96\n"), "{toml}");
}
