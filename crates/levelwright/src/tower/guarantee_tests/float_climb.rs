//! A game's own loop, in plain floats, that climbs levels as their JSON describes them.

use std::sync::Arc;

use super::controllers::{Controller, Mover};

use crate::Draws;
use crate::tower::play::Follower;
use crate::tower::simulation::Simulation;
use crate::tower::units::Speed;
use crate::tower::{Edges, Enemy, Input, Motion, Platform, Setup, Steer, Tower};

/// One level and the next above it, with the player.
struct Game<'a> {
    controller: &'a Controller,
    setup: Setup,
    mover: Mover,
    tick: u32,
    was_held: bool,
    /// Each with its last solid tick, once it has started to fall.
    platforms: Vec<(Platform, Option<u32>)>,
    enemies: Vec<Enemy>,
    /// The tick of the last landing, and the index of its platform.
    landing: (u32, usize),
}

/// Climbs from level 1 to `last` with late inputs, and panics at a fall or an enemy.
pub(super) fn climb(tower: &Tower, controller: &Controller, last: u64) {
    let mover = Mover { x: tower.level(1).unwrap().entry.x, is_standing: true, ..Mover::default() };
    let (setup, platforms, enemies) = (tower.setup(), Vec::new(), Vec::new());
    let mut game = Game {
        controller,
        setup,
        mover,
        tick: 0,
        was_held: false,
        platforms,
        enemies,
        landing: (0, 0),
    };
    if controller.bounces() {
        controller.take_off(&mut game.mover);
    }
    let mut player = Follower::late(tower, 0, Draws::new(tower.seed(), 0));
    for number in 1..=last {
        let (height, count) = game.load(tower, number);
        // The player plans by the measured physics, from where they see that they are.
        let mut seen =
            Simulation::new(Arc::clone(tower.world()), number, &tower.exact_level(number));
        seen.stack(number + 1, &tower.exact_level(number + 1));
        let (mut floor, deadline) = (-1e-6, game.tick + 1_000_000);
        // A level is over once the player has taken off from the next.
        while game.landing.1 < count || game.mover.jump_ticks != 1 {
            game.show(&mut seen);
            let place =
                || format!("{}, level {number}, platform {}", controller.name, game.landing.1);
            let input =
                player.next(tower, &seen).unwrap_or_else(|| panic!("no way on: {}", place()));
            assert!(game.mover.y >= floor, "a fall: {}", place());
            assert!(!game.touches_an_enemy(), "an enemy: {}", place());
            assert!(game.tick < deadline, "stuck: {}", place());
            game.step(input);
            if game.mover.jump_ticks == 1 {
                floor = game.platforms[game.landing.1].0.y;
            }
        }
        game.mover.y -= height;
        game.landing.1 -= count;
    }
}

impl Game<'_> {
    /// Gives the lower level's height and its number of platforms.
    fn load(&mut self, tower: &Tower, number: u64) -> (f64, usize) {
        let [lower, mut upper] = [number, number + 1].map(|it| tower.level(it).unwrap());
        upper.platforms.iter_mut().for_each(|it| it.y += lower.height);
        upper.enemies.iter_mut().for_each(|it| it.y += lower.height);
        self.platforms =
            lower.platforms.iter().chain(&upper.platforms).map(|it| (it.clone(), None)).collect();
        self.enemies = [&lower.enemies[..], &upper.enemies[..]].concat();
        (lower.height, lower.platforms.len())
    }

    fn step(&mut self, input: Input) {
        self.tick += 1;
        let (was_held, on) = (std::mem::replace(&mut self.was_held, input.jump), self.landing.1);
        if self.mover.is_standing && input.jump && !was_held {
            self.controller.take_off(&mut self.mover);
        }
        if let Some(motion) = self.platforms[on].0.motion.filter(|_| self.mover.is_standing) {
            self.mover.x += motion.x_at(self.tick.into()) - motion.x_at((self.tick - 1).into());
        }
        let steer =
            f64::from(i8::from(input.steer == Steer::Right) - i8::from(input.steer == Steer::Left));
        self.controller.run(&mut self.mover, steer);
        let half = self.setup.player_width / 2.0;
        self.mover.x = match self.setup.edges {
            Edges::Wrap => self.mover.x.rem_euclid(self.setup.width),
            Edges::Walls => self.mover.x.clamp(half, self.setup.width - half),
        };
        self.mover.is_standing &= self.holds(on);
        if self.mover.is_standing {
            return;
        }
        let before = self.mover.y;
        self.controller.fly(&mut self.mover, input.jump);
        let is_crossed =
            |index: usize| (self.mover.y..=before).contains(&self.platforms[index].0.y);
        if let Some(index) = (0..self.platforms.len()).rfind(|&it| is_crossed(it) && self.holds(it))
        {
            self.land(index);
        }
    }

    fn land(&mut self, index: usize) {
        let (platform, holds_until) = &mut self.platforms[index];
        *holds_until = holds_until.or(platform.falling.map(|it| self.tick + it.hold_ticks));
        self.mover =
            Mover { y: platform.y, vy: 0.0, is_standing: true, jump_ticks: 1000, ..self.mover };
        self.landing = (self.tick, index);
        if self.controller.bounces() {
            self.controller.take_off(&mut self.mover);
        }
    }

    /// A platform that has fallen never comes back here, since no route may need it to.
    fn holds(&self, index: usize) -> bool {
        let (platform, holds_until) = &self.platforms[index];
        holds_until.is_none_or(|last| self.tick <= last)
            && self.overlaps(platform.x, platform.motion, platform.width)
    }

    fn touches_an_enemy(&self) -> bool {
        let (height, middle) =
            (self.setup.player_height, self.mover.y + self.setup.player_height / 2.0);
        self.enemies.iter().any(|it| {
            2.0 * (it.y - middle).abs() < it.height + height
                && self.overlaps(it.x, it.motion, it.width)
        })
    }

    fn overlaps(&self, x: f64, motion: Option<Motion>, width: f64) -> bool {
        let apart = (motion.map_or(x, |it| it.x_at(self.tick.into())) - self.mover.x).abs();
        let round = if self.setup.edges == Edges::Wrap { self.setup.width - apart } else { apart };
        2.0 * apart.min(round) < width + self.setup.player_width
    }

    /// A speed that would not move the player a hundredth of their width in a second looks like rest.
    fn show(&self, seen: &mut Simulation) {
        let (world, Mover { x, vx, is_standing, .. }) = (&seen.world, self.mover);
        let is_at_rest = 100.0 * vx.abs() * self.setup.ticks_per_second < self.setup.player_width;
        seen.body.x = world.length(x);
        seen.body.vx = Speed(if is_at_rest { 0 } else { world.length(vx).0 });
        (seen.tick, seen.was_held) = (self.tick.into(), self.was_held);
        seen.standing = is_standing.then_some(self.landing.1);
        seen.landing = (self.landing.0.into(), seen.platforms[self.landing.1].id);
    }
}
