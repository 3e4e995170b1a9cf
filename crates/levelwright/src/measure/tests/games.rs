//! Random games of each kind that people make.

use super::controller::{Controller, Legs, Order};
use crate::{Draws, Seed};

pub const KINDS: [&str; 18] = [
    "constant rates",
    "drag",
    "both",
    "instant",
    "air rates",
    "no air friction",
    "position first",
    "exact",
    "godot",
    "box2d",
    "thrust",
    "apex",
    "jump cut",
    "release gravity",
    "run bonus",
    "analogue",
    "odd jump",
    "bounce",
];

/// Seeded numbers, one after another.
pub(super) struct Dice(Draws, u64);

impl Dice {
    pub fn new(name: &str, seed: u64) -> Self {
        Self(Draws::new(Seed::from(seed), 0).named(name), 0)
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.1 += 1;
        low + (high - low) * self.0.at(self.1).unit()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0.0, items.len() as f64) as usize]
    }
}

/// A game with round constants, in metres.
pub fn plain() -> Controller {
    let legs = Legs::Toward { push: 60.0, coast: 40.0, turn: 60.0 };
    Controller {
        rate: 60.0,
        order: Order::VelocityFirst,
        bounces: false,
        is_analogue: false,
        top: 8.0,
        ground: legs,
        air: legs,
        jump_speed: 18.0,
        gravity: 45.0,
        fall_gravity: 45.0,
        max_fall: f64::INFINITY,
        damping: 0.0,
        thrust: (0.0, 0.0),
        apex_speed: 0.0,
        release_keeps: 1.0,
        release_gravity: 0.0,
        run_bonus: 0.0,
        flutter: 0.0,
    }
}

/// Its lengths are pixels, with a jump of 50 or more.
pub fn random(kind: &str, seed: u64) -> Controller {
    let dice = &mut Dice::new(kind, seed);
    let (height, seconds) = (dice.between(50.0, 200.0), dice.between(0.28, 0.45));
    let (jump_speed, gravity) = (2.0 * height / seconds, 2.0 * height / (seconds * seconds));
    let top = dice.between(160.0, 450.0);
    let toward = |dice: &mut Dice| {
        let [push, coast, turn] = [0.4, 0.5, 0.3].map(|slowest| top / dice.between(0.06, slowest));
        Legs::Toward { push, coast: dice.pick(&[push, coast]), turn: dice.pick(&[push, turn]) }
    };
    let legs = match kind {
        "instant" | "godot" => Legs::Instant,
        "drag" => Legs::Dragged { drag: dice.between(5.0, 15.0) },
        "both" => Legs::Both {
            push: top * dice.between(1.0, 4.0),
            drag: dice.between(2.0, 6.0),
            friction: top * dice.between(1.0, 4.0),
        },
        "box2d" => Legs::Damped { damping: dice.between(5.0, 9.0) },
        "analogue" => {
            let (rate, drag) = (top / dice.between(0.1, 0.3), dice.between(5.0, 15.0));
            dice.pick(&[
                Legs::Toward { push: rate, coast: rate, turn: rate },
                Legs::Dragged { drag },
            ])
        }
        _ => toward(dice),
    };
    let mut game = Controller {
        rate: dice.pick(&[30.0, 50.0, 60.0, 60.0, 120.0]),
        top,
        ground: legs,
        air: legs,
        jump_speed,
        gravity,
        fall_gravity: gravity,
        ..plain()
    };
    match kind {
        "constant rates" => game.fall_gravity *= dice.between(1.2, 2.5),
        "drag" => game.max_fall = jump_speed * dice.between(0.5, 0.8),
        "air rates" => game.air = toward(dice),
        "no air friction" => {
            let push = top / dice.between(0.2, 0.5);
            game.air = Legs::Toward { push, coast: 0.0, turn: push };
        }
        "position first" => game.order = Order::PositionFirst,
        "exact" => game.order = Order::Exact,
        "godot" => game.order = Order::Godot,
        "box2d" => (game.damping, game.jump_speed) = (dice.between(0.5, 3.0), 1.3 * jump_speed),
        "thrust" => {
            game.thrust = (gravity * dice.between(0.5, 1.3), dice.between(0.1, 0.2));
            game.jump_speed *= 0.75;
        }
        "apex" => game.apex_speed = jump_speed * dice.between(0.15, 0.4),
        "jump cut" => game.release_keeps = dice.between(0.1, 0.7),
        "release gravity" => game.release_gravity = gravity * dice.between(1.8, 4.0),
        "run bonus" => game.run_bonus = dice.between(0.05, 0.2),
        "analogue" => game.is_analogue = true,
        "odd jump" => game.flutter = dice.between(1.0, 1.4),
        "bounce" => game.bounces = true,
        _ => {}
    }
    game
}
