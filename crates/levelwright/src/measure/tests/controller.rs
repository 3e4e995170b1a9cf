//! A character controller as games write one.

/// How a game changes the sideways speed on one footing. Rates are per second.
#[derive(Clone, Copy, Debug)]
pub(super) enum Legs {
    Instant,
    /// `move_toward`, at one rate with a key held, one without, and one against the motion.
    Toward {
        push: f64,
        coast: f64,
        turn: f64,
    },
    /// A push against drag, which alone sets the top speed.
    Dragged {
        drag: f64,
    },
    /// A push against drag, cut off at the top speed, with friction as well while coasting.
    Both {
        push: f64,
        drag: f64,
        friction: f64,
    },
    /// Box2D's force and linear damping.
    Damped {
        damping: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    VelocityFirst,
    PositionFirst,
    Exact,
    /// Godot's starter script, which adds no gravity in the tick of the take-off.
    Godot,
}

#[derive(Clone, Debug)]
pub(super) struct Controller {
    pub rate: f64,
    pub order: Order,
    pub bounces: bool,
    pub is_analogue: bool,
    pub top: f64,
    pub ground: Legs,
    pub air: Legs,
    pub jump_speed: f64,
    pub gravity: f64,
    pub fall_gravity: f64,
    pub max_fall: f64,
    pub damping: f64,
    /// The upward push, and for how many seconds it can last.
    pub thrust: (f64, f64),
    /// The speed under which gravity is halved.
    pub apex_speed: f64,
    pub release_keeps: f64,
    pub release_gravity: f64,
    pub run_bonus: f64,
    /// How strongly gravity swells and fades during the rise, as no keys can say.
    pub flutter: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    pub x: f64,
    pub y: f64,
    vx: f64,
    vy: f64,
    /// The seconds since take-off, while in the air.
    aloft: Option<f64>,
    is_cut: bool,
    was_held: bool,
}

impl Controller {
    pub fn step(&self, state: &mut State, steer: f64, held: bool, dt: f64) {
        let is_pressed = held && !state.was_held;
        state.was_held = held;
        if state.aloft.is_none() && (self.bounces || is_pressed) {
            state.vy = self.jump_speed * (1.0 + self.run_bonus * state.vx.abs() / self.top);
            (state.aloft, state.is_cut) = (Some(0.0), false);
        }
        let (legs, before) = (if state.aloft.is_some() { self.air } else { self.ground }, state.vx);
        state.vx = self.run(legs, before, steer, dt);
        state.x +=
            dt * if matches!(legs, Legs::Instant) { state.vx } else { self.mix(before, state.vx) };
        if let Some(seconds) = state.aloft {
            self.fly(state, seconds, held || self.bounces, dt);
        }
    }

    fn run(&self, legs: Legs, speed: f64, steer: f64, dt: f64) -> f64 {
        let wanted = steer * self.top;
        let toward =
            |from: f64, to: f64, rate: f64| from + (to - from).clamp(-rate * dt, rate * dt);
        match legs {
            Legs::Instant => wanted,
            Legs::Toward { coast, .. } if steer == 0.0 => toward(speed, 0.0, coast),
            Legs::Toward { turn, .. } if steer * speed < 0.0 => toward(speed, wanted, turn),
            Legs::Toward { push, .. } => toward(speed, wanted, push),
            Legs::Dragged { drag } => speed + (wanted - speed) * drag * dt,
            Legs::Both { drag, friction, .. } if steer == 0.0 => {
                toward(speed * (1.0 - drag * dt), 0.0, friction)
            }
            Legs::Both { push, drag, .. } => (speed * (1.0 - drag * dt)
                + steer * (push + drag * self.top) * dt)
                .clamp(-self.top, self.top),
            Legs::Damped { damping } => (speed + wanted * damping * dt) / (1.0 + damping * dt),
        }
    }

    fn fly(&self, state: &mut State, seconds: f64, held: bool, dt: f64) {
        let is_rising = state.vy > 0.0;
        if is_rising && !held && !std::mem::replace(&mut state.is_cut, true) {
            state.vy *= self.release_keeps;
        }
        let swell = 1.0 + self.flutter * libm::sin(9.0 * seconds * self.gravity / self.jump_speed);
        let pull = match is_rising {
            _ if self.order == Order::Godot && seconds == 0.0 => 0.0,
            true if !state.is_cut && seconds < self.thrust.1 => self.gravity - self.thrust.0,
            true if !held && self.release_gravity > 0.0 => self.release_gravity,
            _ if state.vy.abs() < self.apex_speed => self.gravity / 2.0,
            true => self.gravity * swell,
            false => self.fall_gravity,
        };
        let before = state.vy;
        state.vy = ((before - pull * dt) / (1.0 + self.damping * dt)).max(-self.max_fall);
        state.y += self.mix(before, state.vy) * dt;
        state.aloft = Some(seconds + dt);
        if state.y <= 0.0 {
            (state.y, state.vy, state.aloft) = (0.0, 0.0, None);
        }
    }

    fn mix(&self, before: f64, after: f64) -> f64 {
        match self.order {
            Order::VelocityFirst | Order::Godot => after,
            Order::PositionFirst => before,
            Order::Exact => before.midpoint(after),
        }
    }
}
