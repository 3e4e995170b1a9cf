//! The `[physics]` table that is being worked out.

use std::collections::BTreeMap;

use crate::Result;
use crate::tower::{Integrator, Jump, PhysicsRules, Player, Steering};

macro_rules! keys {
    ($($key:ident: $field:ident,)*) => {
        /// A key that holds a number, in the order in which they are written.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Key {
            $($key,)*
        }

        impl Key {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$key => stringify!($field),)*
                }
            }

            fn set(self, rules: &mut PhysicsRules, value: f64) {
                match self {
                    $(Self::$key => rules.$field = Some(value),)*
                }
            }
        }
    };
}

keys! {
    JumpHeight: jump_height,
    JumpSeconds: jump_seconds,
    JumpSpeed: jump_speed,
    Gravity: gravity,
    FallGravity: fall_gravity,
    MaxFallSpeed: max_fall_speed,
    Thrust: thrust,
    ThrustSeconds: thrust_seconds,
    ApexSpeed: apex_speed,
    ApexGravity: apex_gravity,
    VerticalDrag: vertical_drag,
    ReleaseKeeps: release_keeps,
    ReleaseGravity: release_gravity,
    RunJumpBonus: run_jump_bonus,
    RunSpeed: run_speed,
    RunAcceleration: run_acceleration,
    RunDrag: run_drag,
    CoastDeceleration: coast_deceleration,
    CoastDrag: coast_drag,
    TurnAcceleration: turn_acceleration,
    TurnDrag: turn_drag,
    AirSpeed: air_speed,
    AirAcceleration: air_acceleration,
    AirDrag: air_drag,
    AirCoastDeceleration: air_coast_deceleration,
    AirCoastDrag: air_coast_drag,
    AirTurnAcceleration: air_turn_acceleration,
    AirTurnDrag: air_turn_drag,
    RestSpeed: rest_speed,
}

/// The steady part and the drag of each rate. A game that bounces needs only the first three.
pub(super) const RATES: [(Key, Key); 6] = [
    (Key::RunAcceleration, Key::RunDrag),
    (Key::CoastDeceleration, Key::CoastDrag),
    (Key::TurnAcceleration, Key::TurnDrag),
    (Key::AirAcceleration, Key::AirDrag),
    (Key::AirCoastDeceleration, Key::AirCoastDrag),
    (Key::AirTurnAcceleration, Key::AirTurnDrag),
];

impl Key {
    /// Whether it only decides on which tick something happens. The motion then changes in steps,
    /// and has no slope to follow.
    pub fn is_threshold(self) -> bool {
        matches!(self, Self::ThrustSeconds | Self::ApexSpeed | Self::RestSpeed)
    }
}

/// All numbers are per second.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Keys {
    pub ticks_per_second: f64,
    pub integrator: Integrator,
    pub jump: Jump,
    pub steering: Steering,
    pub numbers: BTreeMap<Key, f64>,
    pub jump_heights: Vec<f64>,
}

impl Keys {
    pub fn get(&self, key: Key) -> Option<f64> {
        self.numbers.get(&key).copied()
    }

    pub fn with(&self, key: Key, value: f64) -> Self {
        let mut keys = self.clone();
        keys.numbers.insert(key, value);
        keys
    }

    pub fn without(&self, unwanted: &[Key]) -> Self {
        let mut keys = self.clone();
        keys.numbers.retain(|key, _| !unwanted.contains(key));
        keys
    }

    /// Goes through the rules' own defaults and checks, so what is fitted is what a tower will play.
    pub fn player(&self) -> Result<Player> {
        let mut rules = PhysicsRules {
            ticks_per_second: Some(self.ticks_per_second),
            integrator: self.integrator,
            jump: self.jump,
            steering: Some(self.steering),
            jump_heights: Some(self.jump_heights.clone()).filter(|it| !it.is_empty()),
            ..PhysicsRules::default()
        };
        self.numbers.iter().for_each(|(key, &value)| key.set(&mut rules, value));
        Player::new(rules)
    }
}
