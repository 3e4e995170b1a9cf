//! A game's own loop in plain floats, written from docs/own-physics.md.
//!
//! It takes levels as JSON and uses nothing else of the library: no simulation and no proof.

use levelwright::{AnyGenerator, Rules};
use serde_json::Value;

#[derive(Clone, Copy)]
struct Thing {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    back: bool,
    /// `from_x`, `to_x`, the period and the phase.
    motion: Option<[f32; 4]>,
    /// The ticks that a falling platform holds for.
    hold: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Player {
    tick: u32,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    camera: f32,
    back: bool,
    /// The platform last landed on, and when.
    landed: (usize, u32),
    standing: bool,
}

#[derive(serde::Deserialize)]
struct Setup {
    ticks_per_second: f32,
    gravity: f32,
    fall_gravity: f32,
    max_fall_speed: Option<f32>,
    jump_speed: f32,
    run_speed: f32,
    run_acceleration: Option<f32>,
    integrator: String,
    jump: String,
    width: f32,
    edges: String,
    view_height: f32,
    camera_height: f32,
    layers: usize,
    player_width: f32,
    player_height: f32,
}

struct World {
    setup: Setup,
    platforms: Vec<Thing>,
    enemies: Vec<Thing>,
}

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

impl Thing {
    fn x_at(&self, tick: u32) -> f32 {
        self.motion.map_or(self.x, |[from, to, period, phase]| {
            let turn = (tick as f32 + phase) % period / period;
            from + (to - from) * (1.0 - (2.0 * turn - 1.0).abs())
        })
    }
}

impl World {
    fn new(levels: &[Value]) -> Self {
        let (mut world, mut floor) = (
            Self {
                setup: serde_json::from_value(levels[0]["setup"].clone()).unwrap(),
                platforms: vec![],
                enemies: vec![],
            },
            0.0,
        );
        for level in levels {
            let thing = |it: &Value| Thing {
                x: number(&it["x"]),
                y: floor + number(&it["y"]),
                width: number(&it["width"]),
                height: number(&it["height"]),
                back: it["layer"] == "back",
                motion: it["motion"].is_object().then(|| {
                    ["from_x", "to_x", "period_ticks", "phase_ticks"]
                        .map(|key| number(&it["motion"][key]))
                }),
                hold: (it["kind"] == "falling")
                    .then(|| number(&it["falling"]["hold_ticks"]) as u32),
            };
            world.platforms.extend(level["platforms"].as_array().unwrap().iter().map(thing));
            world.enemies.extend(level["enemies"].as_array().unwrap().iter().map(thing));
            floor += number(&level["height"]);
        }
        world
    }

    fn apart(&self, a: f32, b: f32) -> f32 {
        let distance = (a - b).abs();
        if self.setup.edges == "wrap" {
            distance.min(self.setup.width - distance)
        } else {
            distance
        }
    }

    fn overlaps(&self, player: &Player, thing: &Thing) -> bool {
        self.apart(player.x, thing.x_at(player.tick))
            < (thing.width + self.setup.player_width) / 2.0
    }

    /// One tick. `None` is the end of the run.
    fn step(&self, mut player: Player, steer: f32, swap: bool) -> Option<Player> {
        let (dt, position_first) =
            (1.0 / self.setup.ticks_per_second, self.setup.integrator == "position-first");
        player.tick += 1;
        player.back ^= swap;
        if std::mem::take(&mut player.standing) {
            player.vy = self.setup.jump_speed;
        }
        let (old_vx, most) = (player.vx, self.setup.run_acceleration.unwrap_or(f32::INFINITY) * dt);
        player.vx += (steer * self.setup.run_speed - old_vx).clamp(-most, most);
        let x = player.x + dt * if position_first && most.is_finite() { old_vx } else { player.vx };
        let (width, half) = (self.setup.width, self.setup.player_width / 2.0);
        player.x = if self.setup.edges == "wrap" {
            x.rem_euclid(width)
        } else {
            x.clamp(half, width - half)
        };
        if self.setup.edges == "walls" && player.x != x {
            player.vx = 0.0;
        }

        let (old_y, old_vy) = (player.y, player.vy);
        let gravity = if old_vy > 0.0 { self.setup.gravity } else { self.setup.fall_gravity };
        player.vy =
            (old_vy - gravity * dt).max(-self.setup.max_fall_speed.unwrap_or(f32::INFINITY));
        player.y += dt * if position_first { old_vy } else { player.vy };
        let is_gone = |index, it: &Thing| {
            index == player.landed.0
                && it.hold.is_some_and(|hold| player.tick > player.landed.1 + hold)
        };
        let landing = self.platforms.iter().enumerate().rfind(|&(index, it)| {
            player.y < old_y
                && (player.y..=old_y).contains(&it.y)
                && it.back == player.back
                && !is_gone(index, it)
                && self.overlaps(&player, it)
        });
        if let Some((index, platform)) = landing {
            player.standing = self.setup.jump == "button";
            (player.y, player.vy, player.landed) =
                (platform.y, self.setup.jump_speed, (index, player.tick));
        }

        player.camera = player.camera.max(player.y - self.setup.camera_height);
        let height = self.setup.player_height;
        let is_stung = |it: &Thing| {
            (player.y + height / 2.0 - it.y).abs() < (height + it.height) / 2.0
                && self.overlaps(&player, it)
        };
        (player.y + height >= player.camera && !self.enemies.iter().any(is_stung)).then_some(player)
    }

    /// Holds a direction for a while, a tenth of a second late, and gives the landing.
    fn hop(&self, mut player: Player, steer: f32, hold: u32, swap: bool) -> Option<Player> {
        let ticks = |seconds: f32| (seconds * self.setup.ticks_per_second - 1e-3).ceil() as u32;
        let (press, swap_at) = (ticks(0.1), ticks(0.3) + ticks(0.1));
        for tick in 0.. {
            let steer = if (press..press + hold).contains(&tick) { steer } else { 0.0 };
            player = self.step(player, steer, swap && tick == swap_at)?;
            if player.landed.1 == player.tick {
                break;
            }
        }
        Some(player)
    }

    /// Tries every hop, and takes the one that stops nearest the middle of the lowest platform above.
    fn best_hop(&self, player: Player) -> Option<Player> {
        let longest =
            (2.5 * self.setup.jump_speed / self.setup.gravity * self.setup.ticks_per_second) as u32;
        let swaps = [false, true].into_iter().take(self.setup.layers);
        let moves = swaps.flat_map(|swap| {
            [-1.0, 1.0]
                .into_iter()
                .flat_map(move |steer| (0..longest).map(move |hold| (steer, hold, swap)))
        });
        let landings = moves.filter_map(|(steer, hold, swap)| self.hop(player, steer, hold, swap));
        let rank =
            |it: &Player| (it.y, self.apart(it.x, self.platforms[it.landed.0].x_at(it.tick)));
        landings
            .filter(|it| it.y > player.y && it.vx.abs() < 1e-3)
            .min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap())
    }
}

#[track_caller]
fn climb(rules: &str) {
    let generator = AnyGenerator::new(Rules::from_toml(rules).unwrap(), "own loop").unwrap();
    for first in [1, 500] {
        let json = |level| serde_json::to_value(generator.level(level).unwrap()).unwrap();
        let levels: Vec<Value> = (first..first + 2).map(json).collect();
        let world = World::new(&levels);
        let (x, camera) = (number(&levels[0]["entry"]["x"]), -world.setup.view_height / 8.0);
        let mut player = Player { x, camera, standing: true, ..Player::default() };
        while player.y < world.platforms.last().unwrap().y {
            player = world
                .best_hop(player)
                .unwrap_or_else(|| panic!("stuck at {} from level {first}", player.y));
        }
    }
}

#[test]
fn the_game_in_the_docs_is_climbed() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/own-physics.md"))
            .unwrap();
    climb(page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap());
}

#[test]
fn the_built_in_tower_is_climbed() {
    climb("game = 'tower'");
}

#[test]
fn a_heavy_button_jumper_between_walls_is_climbed() {
    climb(
        "game = 'tower'\nworld = { width = 12, edges = 'walls' }\n[physics]\nticks_per_second = 30\ngravity = 20\n\
         fall_gravity = 30\nmax_fall_speed = 12\njump_speed = 13\nrun_speed = 9\nrun_acceleration = 45\njump = 'button'",
    );
}
