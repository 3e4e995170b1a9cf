//! Six public games' ways to move, in plain floats, with the rules that `measure` writes for each.
//! None of this uses the library's own movement.

/// The player in a game's own loop. Speeds are per tick, and `y` is the feet's height.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mover {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub is_standing: bool,
    /// The ticks since the take-off.
    pub jump_ticks: u32,
}

pub(super) struct Controller {
    pub name: &'static str,
    /// The `[physics]` table.
    pub physics: &'static str,
    /// The game's world, player and platforms.
    pub sizes: &'static str,
    pub jump_speed: f64,
    /// The next sideways speed, for steering from -1 to 1.
    run: fn(&Mover, f64) -> f64,
    /// The next upward speed, with the button down or up.
    fall: fn(&Mover, bool) -> f64,
}

impl Controller {
    pub fn bounces(&self) -> bool {
        self.physics.contains("bounce")
    }

    pub fn take_off(&self, mover: &mut Mover) {
        (mover.vy, mover.jump_ticks, mover.is_standing) = (self.jump_speed, 0, false);
    }

    pub fn run(&self, mover: &mut Mover, steer: f64) {
        mover.vx = (self.run)(mover, steer);
        mover.x += mover.vx;
    }

    pub fn fly(&self, mover: &mut Mover, is_held: bool) {
        mover.vy = (self.fall)(mover, is_held);
        mover.y += mover.vy;
        mover.jump_ticks += 1;
    }
}

fn towards(from: f64, to: f64, most: f64) -> f64 {
    from + (to - from).clamp(-most, most)
}

pub(super) const CONTROLLERS: [Controller; 6] = [
    // After Tarodev's Unity controller.
    Controller {
        name: "snappy",
        physics: "ticks_per_second = 50
                  integrator = 'velocity-first'
                  jump = 'button'
                  jump_speed = 36
                  gravity = 110
                  run_speed = 14
                  run_acceleration = 120
                  coast_deceleration = 60
                  air_coast_deceleration = 30",
        sizes: "world = { width = 36, view_height = 20, edges = 'walls' }
                player = { width = 0.6, height = 1.3 }
                platform = { width = 3, height = 0.5 }",
        jump_speed: 36.0 / 50.0,
        run: |it, steer| {
            let coasting = if it.is_standing { 60.0 } else { 30.0 };
            towards(
                it.vx,
                steer * 14.0 / 50.0,
                if steer == 0.0 { coasting } else { 120.0 } / 2500.0,
            )
        },
        fall: |it, _| towards(it.vy, -40.0 / 50.0, 110.0 / 2500.0),
    },
    // After the Mario AI Framework.
    Controller {
        name: "thrust",
        physics: "ticks_per_second = 30
                  integrator = 'velocity-first'
                  jump = 'button'
                  jump_heights = [13.3, 26.6, 38, 47.5, 55.1, 60.8, 64.6, 66.5]
                  gravity = 2700
                  vertical_drag = 4.5
                  run_speed = 327.3
                  run_drag = 3.3
                  rest_speed = 15",
        sizes: "world = { width = 256, view_height = 256, edges = 'walls' }
                player = { width = 8, height = 12 }
                platform = { width = 48, height = 16 }",
        jump_speed: 13.3,
        run: |it, steer| {
            let vx = it.vx * 0.89 + 1.2 * steer;
            if vx.abs() < 0.5 { 0.0 } else { vx }
        },
        fall: |it, is_held| match it.jump_ticks {
            ticks @ 0..8 if is_held => 1.9 * f64::from(8 - ticks.max(1)),
            _ => it.vy * 0.85 - 3.0,
        },
    },
    // After Celeste.
    Controller {
        name: "held",
        physics: "ticks_per_second = 60
                  integrator = 'velocity-first'
                  jump = 'button'
                  jump_speed = 105
                  gravity = 900
                  max_fall_speed = 160
                  thrust_seconds = 0.22
                  apex_speed = 40
                  apex_gravity = 450
                  run_speed = 90
                  run_acceleration = 1000
                  air_acceleration = 650",
        sizes: "world = { width = 320, view_height = 180, edges = 'walls' }
                player = { width = 8, height = 11 }
                platform = { width = 24, height = 4 }",
        jump_speed: 105.0 / 60.0,
        run: |it, steer| {
            towards(it.vx, steer * 1.5, if it.is_standing { 1000.0 } else { 650.0 } / 3600.0)
        },
        fall: |it, is_held| match it.vy.abs() * 60.0 {
            _ if is_held && it.jump_ticks <= 12 => it.vy,
            speed => {
                towards(it.vy, -160.0 / 60.0, if is_held && speed < 40.0 { 0.125 } else { 0.25 })
            }
        },
    },
    // After Godot's platformer demo.
    Controller {
        name: "steady",
        physics: "ticks_per_second = 120
                  integrator = 'velocity-first'
                  jump = 'button'
                  jump_speed = 725
                  gravity = 2100
                  run_speed = 300
                  run_acceleration = 1800",
        sizes: "world = { width = 800, view_height = 480, edges = 'walls' }
                player = { width = 42.5, height = 54.5 }
                platform = { width = 128, height = 16 }",
        jump_speed: 725.0 / 120.0,
        run: |it, steer| towards(it.vx, steer * 2.5, 0.125),
        fall: |it, _| towards(it.vy, -700.0 / 120.0, 2100.0 / 14_400.0),
    },
    // After MykleR's Doodle Jump in pygame.
    Controller {
        name: "slow_start",
        physics: "ticks_per_second = 60
                  integrator = 'velocity-first'
                  jump = 'bounce'
                  jump_speed = 1200
                  gravity = 3528
                  run_speed = 1200
                  run_acceleration = 1800
                  coast_deceleration = 2160",
        sizes: "world = { width = 600, view_height = 800, edges = 'wrap' }
                player = { width = 25, height = 35 }
                platform = { width = 100, height = 10 }",
        jump_speed: 20.0,
        run: |it, steer| towards(it.vx, steer * 20.0, if steer == 0.0 { 0.6 } else { 0.5 }),
        fall: |it, _| it.vy - 0.98,
    },
    // After a Doodle Jump in Godot 3.
    Controller {
        name: "dragged",
        physics: "ticks_per_second = 60
                  integrator = 'velocity-first'
                  jump = 'bounce'
                  jump_height = 140
                  jump_seconds = 0.9
                  run_speed = 240
                  run_drag = 12",
        sizes: "world = { width = 180, view_height = 320, edges = 'wrap' }
                player = { width = 24, height = 26 }
                platform = { width = 60, height = 10 }",
        jump_speed: 2.0 * 140.0 / 54.0,
        run: |it, steer| (it.vx + steer) * 0.8,
        fall: |it, _| it.vy - 2.0 * 140.0 / (54.0 * 54.0),
    },
];
