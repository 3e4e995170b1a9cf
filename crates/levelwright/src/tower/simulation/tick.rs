//! What one tick does. docs/own-physics.md tells the same in words, for users' own loops.

use std::sync::Arc;

use super::input::{Ending, Events, Input};
use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, ExactLevel, ExactPlatform, Layer, Role};
use crate::tower::movement::{Body, Edges, Footing, Jump, World};
use crate::tower::units::{Length, Speed};

#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    pub world: Arc<World>,
    pub body: Body,
    pub tick: u64,
    /// The layer that is solid.
    pub front: Layer,
    /// The view's bottom edge.
    pub camera: Length,
    /// An index into `platforms`.
    pub standing: Option<usize>,
    /// The highest level that has been landed in.
    pub level: u64,
    pub pickups: u32,
    pub points: i64,
    pub ended: Option<Ending>,
    /// From the lowest up.
    pub platforms: Vec<LivePlatform>,
    /// By their bottoms, from the lowest up.
    pub items: Vec<LiveItem>,
    /// Where the next level's floor goes.
    pub top: Length,
    /// Whether the jump button was down on the tick before.
    pub was_held: bool,
    /// The tick of the last landing, and the id of its platform. A run starts with one on the entry.
    pub landing: (u64, u32),
    next_id: u32,
    tallest_item: Length,
    /// Where the searches of `platforms` and `items` last stood. The player moves little in a tick.
    platform_cursor: usize,
    item_cursor: usize,
}

/// A platform during a run, with `y` from the run's origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LivePlatform {
    pub platform: ExactPlatform,
    pub id: u32,
    pub level: u64,
    /// Its place among its level's platforms.
    pub index: u32,
    /// Its last solid tick, once a landing has set it falling.
    holds_until: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveItem {
    pub item: ExactItem,
    pub id: u32,
    pub level: u64,
}

impl LivePlatform {
    /// The ticks since it dropped away, while it is gone.
    #[inline]
    pub fn gone_for(&self, tick: u64) -> Option<u64> {
        let gone = tick.checked_sub(self.holds_until? + 1)?;
        self.platform.falling?.return_ticks.is_none_or(|back| gone < back.into()).then_some(gone)
    }

    /// Whether it has been landed on and has yet to drop.
    pub fn is_shaking(&self, tick: u64) -> bool {
        self.holds_until.is_some_and(|last| tick <= last)
    }
}

impl Simulation {
    /// Puts the player on a level's entry.
    pub fn new(world: Arc<World>, level: u64, exact: &ExactLevel) -> Self {
        let bounces = world.jump == Jump::Bounce;
        let mut body = Body { x: exact.platforms[0].motion.left, ..Body::default() };
        if bounces {
            world.physics.take_off(&mut body, Footing::Air);
        }
        let mut simulation = Self {
            body,
            tick: 0,
            front: Layer::Front,
            camera: -(world.view_height / 8).min(world.camera_height),
            standing: (!bounces).then_some(0),
            level,
            pickups: 0,
            points: 0,
            ended: None,
            platforms: Vec::new(),
            items: Vec::new(),
            top: Length::ZERO,
            next_id: 0,
            tallest_item: Length::ZERO,
            platform_cursor: 0,
            item_cursor: 0,
            was_held: false,
            landing: (0, 0),
            world,
        };
        simulation.stack(level, exact);
        simulation
    }

    /// Adds a level on top of those that are loaded.
    pub fn stack(&mut self, level: u64, exact: &ExactLevel) {
        let floor = self.top;
        let mut next_id = || {
            self.next_id = self.next_id.wrapping_add(1);
            self.next_id.wrapping_sub(1)
        };
        self.platforms.extend(exact.platforms.iter().zip(0..).map(|(&platform, index)| {
            let platform = ExactPlatform { y: floor + platform.y, ..platform };
            LivePlatform { platform, id: next_id(), level, index, holds_until: None }
        }));
        self.items.extend(exact.items.iter().map(|&item| LiveItem {
            item: ExactItem { bottom: floor + item.bottom, ..item },
            id: next_id(),
            level,
        }));
        sort_by_key(&mut self.items, |live| live.item.bottom.0);
        self.tallest_item =
            self.items.iter().map(|live| live.item.height).max().unwrap_or_default();
        self.top += exact.height;
    }

    /// Forgets what is far below the view, and lowers every height by `shift`.
    pub fn lower(&mut self, shift: Length) {
        let limit = self.camera - self.world.view_height;
        let dropped = self.platforms.partition_point(|live| live.platform.y < limit);
        self.platforms.drain(..dropped);
        self.items.retain(|live| live.item.top() >= limit);
        self.standing = self.standing.and_then(|index| index.checked_sub(dropped));
        (self.platform_cursor, self.item_cursor) = (0, 0);
        self.platforms.iter_mut().for_each(|live| live.platform.y -= shift);
        self.items.iter_mut().for_each(|live| live.item.bottom -= shift);
        self.body.y -= shift;
        self.camera -= shift;
        self.top -= shift;
    }

    #[inline]
    pub fn step(&mut self, input: Input) -> Events {
        let mut events = Events::default();
        if self.ended.is_some() {
            return events;
        }
        self.tick += 1;
        if input.swap && self.world.layers == 2 {
            self.front = self.front.other();
            events.swapped = true;
        }
        let was_held = std::mem::replace(&mut self.was_held, input.jump);
        if let Some(index) = self.standing {
            // Where holding the button shapes a jump, holding it on does not start the next.
            let jumps = input.jump && !(was_held && self.world.physics.lift.minds_the_button());
            self.stand(index, jumps, &mut events);
        }
        self.run(input.steering(self.world.steering()));
        self.standing = self.standing.filter(|&index| self.holds(&self.platforms[index]));
        if self.standing.is_none() {
            self.fly(input.jump || self.world.jump == Jump::Bounce, &mut events);
        }
        self.touch(&mut events);
        self.camera = self.camera.max(self.body.y - self.world.camera_height);
        if self.body.y + self.world.player_height < self.camera {
            self.ended = self.ended.or(Some(Ending::Fell));
        }
        events.ended = self.ended;
        events
    }

    #[inline]
    pub fn footing(&self) -> Footing {
        if self.standing.is_some() { Footing::Ground } else { Footing::Air }
    }

    fn stand(&mut self, index: usize, jump: bool, events: &mut Events) {
        if jump {
            self.standing = None;
            self.world.physics.take_off(&mut self.body, Footing::Ground);
            events.jumped = true;
        } else {
            let motion = &self.platforms[index].platform.motion;
            self.body.x += motion.x_at(self.tick) - motion.x_at(self.tick - 1);
        }
    }

    #[inline]
    fn run(&mut self, tilt: i64) {
        let footing = self.footing();
        self.world.physics.run.step(&mut self.body, tilt, footing);
        let x = self.world.confine(self.body.x);
        if x != self.body.x && self.world.edges == Edges::Walls {
            self.body.vx = Speed::ZERO;
        }
        self.body.x = x;
    }

    #[inline]
    fn fly(&mut self, held: bool, events: &mut Events) {
        let before = self.body.y;
        self.world.physics.lift.step(&mut self.body, held);
        if self.body.y >= before {
            return;
        }
        let below =
            seek(&self.platforms, &mut self.platform_cursor, |live| live.platform.y <= before);
        let crossed = self.platforms[..below].iter().enumerate().rev();
        let mut crossed = crossed.take_while(|(_, live)| live.platform.y >= self.body.y);
        if let Some((index, _)) = crossed.find(|(_, live)| self.holds(live)) {
            self.land(index, events);
        }
    }

    /// Whether a platform is solid and under the player.
    fn holds(&self, live: &LivePlatform) -> bool {
        let ExactPlatform { motion, half_width, layer, .. } = &live.platform;
        *layer == self.front
            && live.gone_for(self.tick).is_none()
            && self.world.apart(self.body.x, motion.x_at(self.tick))
                < *half_width + self.world.player_half_width
    }

    fn land(&mut self, index: usize, events: &mut Events) {
        let live = &mut self.platforms[index];
        if let Some(falling) = live.platform.falling.filter(|_| !live.is_shaking(self.tick)) {
            live.holds_until = Some(self.tick + u64::from(falling.hold_ticks));
        }
        events.landed = Some(live.id);
        self.landing = (self.tick, live.id);
        events.new_level = live.level > self.level;
        self.level = self.level.max(live.level);
        self.body.y = live.platform.y;
        events.jumped = self.world.jump == Jump::Bounce;
        (self.body.vy, self.body.launch) = (Speed::ZERO, Speed::ZERO);
        if events.jumped {
            self.world.physics.take_off(&mut self.body, Footing::Air);
        }
        self.standing = (!events.jumped).then_some(index);
    }

    #[inline]
    fn touch(&mut self, events: &mut Events) {
        let (feet, head) = (self.body.y, self.body.y + self.world.player_height);
        let mut index = seek(&self.items, &mut self.item_cursor, |live| live.item.bottom < head);
        while index > 0 && self.items[index - 1].item.bottom + self.tallest_item > feet {
            index -= 1;
            let item = &self.items[index].item;
            let contact = item.half_width + self.world.player_half_width;
            // Most items are nowhere near, whatever their phase.
            let touches = item.top() > feet
                && self.world.apart(self.body.x, item.motion.middle())
                    <= contact + item.motion.sweep()
                && self.world.apart(self.body.x, item.motion.x_at(self.tick)) < contact;
            match item.role {
                Role::Enemy if touches => self.ended = Some(Ending::Enemy),
                Role::Pickup { layer, points } if touches && layer == self.front => {
                    self.items.remove(index);
                    self.item_cursor -= 1;
                    self.pickups = self.pickups.saturating_add(1);
                    self.points += i64::from(points);
                    events.collected += 1;
                }
                _ => {}
            }
        }
    }
}

/// Moves the cursor to the number of leading items that are low enough.
#[inline]
fn seek<T>(sorted: &[T], cursor: &mut usize, is_low: impl Fn(&T) -> bool) -> usize {
    while sorted.get(*cursor).is_some_and(&is_low) {
        *cursor += 1;
    }
    while *cursor > 0 && !is_low(&sorted[*cursor - 1]) {
        *cursor -= 1;
    }
    *cursor
}
