//! "One tick". The numbers in the comments are the page's steps.

use crate::level::{Level, Thing};

#[derive(Clone, Copy, Default)]
pub struct Input {
    pub steer: f32,
    pub jump: bool,
    pub swap: bool,
}

#[derive(Clone)]
pub struct Run<'a> {
    pub level: &'a Level,
    pub tick: u32,
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub back: bool,
    pub standing: bool,
    /// The platform last landed on, and when.
    pub landed: (&'a Thing, u32),
    /// The pickups, enemies and decoys that are gone.
    pub gone: Vec<&'a Thing>,
    camera: f32,
    boost_ticks: u32,
    /// The falling platforms that have been landed on, each with its last solid tick.
    falling: Vec<(&'a Thing, u32)>,
}

impl<'a> Run<'a> {
    pub fn start(level: &'a Level) -> Self {
        let (entry, standing) = (&level.platforms[0], level.setup.jump == "button");
        Self {
            level,
            tick: 0,
            x: entry.x_at(0),
            y: 0.0,
            vx: 0.0,
            vy: if standing { 0.0 } else { level.setup.jump_speed },
            back: false,
            standing,
            landed: (entry, 0),
            gone: Vec::new(),
            camera: -level.setup.view_height / 8.0,
            boost_ticks: 0,
            falling: Vec::new(),
        }
    }

    /// `None` is the end of the run.
    pub fn step(&mut self, input: Input) -> Option<()> {
        let (setup, platform, old_y) = (&self.level.setup, self.landed.0, self.y);
        // 1 and 2
        self.tick += 1;
        self.back ^= input.swap;
        if self.standing && input.jump {
            (self.vy, self.standing) = (setup.jump_speed, false);
        } else if self.standing {
            self.x += platform.x_at(self.tick) - platform.x_at(self.tick - 1);
            self.y = platform.top_at(self.tick);
        }
        self.run(input.steer);
        // 5
        self.standing = self.standing && self.is_held_by(platform);
        if !self.standing {
            let before = self.y;
            self.fly();
            if self.y < before {
                self.come_down(before);
            }
        }
        self.touch(old_y)?;
        // 10
        self.camera = self.camera.max(self.y - setup.camera_height);
        (self.y + setup.player_height >= self.camera).then_some(())
    }

    /// How far to the right something's middle is, the shorter way round.
    pub fn way_to(&self, thing: &Thing) -> f32 {
        let (way, setup) = (thing.x_at(self.tick) - self.x, &self.level.setup);
        if setup.edges == "wrap" { way - setup.width * (way / setup.width).round() } else { way }
    }

    pub fn is_gone(&self, thing: &Thing) -> bool {
        self.gone.iter().any(|it| std::ptr::eq(*it, thing))
    }

    /// 3 and 4
    fn run(&mut self, steer: f32) {
        let (setup, movement) = (&self.level.setup, self.level.movement());
        let running = if self.standing { movement.ground } else { movement.air };
        let (old, wanted, dt) = (self.vx, steer * running.speed, 1.0 / setup.ticks_per_second);
        let rate = match steer {
            _ if steer * old < 0.0 => running.turn,
            0.0 => running.coast,
            _ => running.speed_up,
        };
        if let Some(rate) = rate {
            let most = (rate.acceleration + rate.drag * (wanted - old).abs()) * dt;
            self.vx += (wanted - old).clamp(-most, most);
            if self.vx.abs() < old.abs().min(movement.rest_speed) {
                self.vx = 0.0;
            }
            self.x += self.distance(old, self.vx);
        } else {
            self.vx = wanted;
            self.x += wanted * dt;
        }

        let half = setup.player_width / 2.0;
        if setup.edges == "wrap" {
            self.x = self.x.rem_euclid(setup.width);
        } else if !(half..=setup.width - half).contains(&self.x) {
            (self.x, self.vx) = (self.x.clamp(half, setup.width - half), 0.0);
        }
    }

    /// 6
    fn fly(&mut self) {
        let (setup, old) = (&self.level.setup, self.vy);
        if self.boost_ticks > 0 {
            self.boost_ticks -= 1;
        } else {
            let gravity = if old > 0.0 { setup.gravity } else { setup.fall_gravity };
            let limit = setup.max_fall_speed.unwrap_or(f32::INFINITY);
            self.vy = (old - gravity / setup.ticks_per_second).max(-limit);
        }
        self.y += self.distance(old, self.vy);
    }

    /// 7 and 8
    fn come_down(&mut self, old_y: f32) {
        let (platforms, tick) = (&self.level.platforms, self.tick);
        let came_through = |run: &Self, it: &Thing| {
            it.top_at(tick - 1) <= old_y && it.top_at(tick) >= run.y && run.is_held_by(it)
        };
        let sound = platforms.iter().filter(|it| !it.decoy && came_through(self, it));
        let landing = sound.max_by(|a, b| a.top_at(tick).total_cmp(&b.top_at(tick)));
        self.y = landing.map_or(self.y, |it| it.top_at(tick));
        for decoy in platforms.iter().filter(|it| it.decoy) {
            if came_through(self, decoy) {
                self.gone.push(decoy);
            }
        }

        let Some(platform) = landing else { return };
        let is_shaking = self.last_solid_tick(platform).is_some_and(|last| tick <= last);
        if let Some(falling) = platform.falling.as_ref().filter(|_| !is_shaking) {
            self.falling.push((platform, tick + falling.hold_ticks));
        }
        self.landed = (platform, tick);
        match platform.launch_speed {
            Some(speed) => self.throw(speed, 0),
            None if self.level.setup.jump == "bounce" => self.vy = self.level.setup.jump_speed,
            None => (self.vy, self.standing) = (0.0, true),
        }
    }

    /// 9
    fn touch(&mut self, old_y: f32) -> Option<()> {
        let (level, height) = (self.level, self.level.setup.player_height);
        let touches = |run: &Self, it: &Thing| {
            (run.y + height / 2.0 - it.y).abs() < (height + it.height) / 2.0
                && run.overlaps_sideways(it)
                && !run.is_gone(it)
        };
        for pickup in &level.pickups {
            if touches(self, pickup) && pickup.is_back() == self.back {
                self.gone.push(pickup);
                pickup.boost.iter().for_each(|boost| self.throw(boost.speed, boost.ticks));
            }
        }
        for enemy in &level.enemies {
            if touches(self, enemy) {
                self.throw(enemy.stomp_speed.filter(|_| self.y < old_y && old_y >= enemy.y)?, 0);
                self.gone.push(enemy);
            }
        }
        Some(())
    }

    fn throw(&mut self, speed: f32, boost_ticks: u32) {
        (self.vy, self.boost_ticks, self.standing) = (speed, boost_ticks, false);
    }

    fn is_held_by(&self, platform: &Thing) -> bool {
        let has_fallen = self.last_solid_tick(platform).zip(platform.falling.as_ref()).is_some_and(
            |(last, it)| {
                self.tick > last && it.return_ticks.is_none_or(|gone| self.tick <= last + gone)
            },
        );
        platform.is_back() == self.back
            && !(has_fallen || self.is_gone(platform) || platform.is_blinked_out(self.tick))
            && self.overlaps_sideways(platform)
    }

    fn last_solid_tick(&self, platform: &Thing) -> Option<u32> {
        self.falling.iter().rfind(|(it, _)| std::ptr::eq(*it, platform)).map(|&(_, last)| last)
    }

    fn overlaps_sideways(&self, thing: &Thing) -> bool {
        self.way_to(thing).abs() < (thing.width + self.level.setup.player_width) / 2.0
    }

    /// How far a tick goes that changes a speed from `old` to `new`.
    fn distance(&self, old: f32, new: f32) -> f32 {
        let speed = match &*self.level.setup.integrator {
            "position-first" => old,
            "trapezoid" => (old + new) / 2.0,
            _ => new,
        };
        speed / self.level.setup.ticks_per_second
    }
}
