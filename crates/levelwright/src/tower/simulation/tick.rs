//! What one tick does. docs/own-physics.md tells the same in words, for users' own loops.

use std::sync::Arc;

use super::input::{Ending, Events, Input};
use super::live::{LiveItem, LivePlatform};
use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, ExactLevel, ExactPlatform, Layer, Role, first_id};
use crate::tower::movement::{Body, Footing, Jump, Throw, World};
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
    /// From the lowest up.
    pub decoys: Vec<LivePlatform>,
    /// By their bottoms, from the lowest up.
    pub items: Vec<LiveItem>,
    /// Where the next level's floor goes.
    pub top: Length,
    /// Whether the jump button was down on the tick before.
    pub was_held: bool,
    /// The tick of the last landing, and the id of its platform. A run starts with one on the entry.
    pub landing: (u64, u32),
    /// Whether a launch, a boost or a stomp began this flight, so that the jump button does not shape it.
    pub is_thrown: bool,
    /// The tick on which the last boost began, and its pickup.
    pub boost: Option<(u64, LiveItem)>,
    next_id: u32,
    /// The longest path up and down of any platform so far.
    longest_bob: Length,
    tallest_item: Length,
    /// Where the searches of `platforms` and `items` last stood. The player moves little in a tick.
    platform_cursor: usize,
    item_cursor: usize,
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
            decoys: Vec::new(),
            is_thrown: false,
            boost: None,
            longest_bob: Length::ZERO,
            tallest_item: Length::ZERO,
            platform_cursor: 0,
            item_cursor: 0,
            was_held: false,
            landing: (0, first_id(&world, level).unwrap_or(0)),
            world,
        };
        simulation.stack(level, exact);
        simulation
    }

    /// Adds a level on top of those that are loaded.
    pub fn stack(&mut self, level: u64, exact: &ExactLevel) {
        let floor = self.top;
        let first = first_id(&self.world, level).unwrap_or(self.next_id);
        let first_item = first.wrapping_add(exact.platforms.len() as u32);
        self.next_id = first_item.wrapping_add(exact.items.len() as u32);
        let live = |first: u32| {
            move |(&platform, index): (&ExactPlatform, u32)| {
                let platform = ExactPlatform { y: floor + platform.y, ..platform };
                LivePlatform {
                    platform,
                    id: first.wrapping_add(index),
                    level,
                    index,
                    holds_until: None,
                }
            }
        };
        self.platforms.extend(exact.platforms.iter().zip(0..).map(live(first)));
        self.decoys.extend(exact.decoys.iter().zip(0..).map(live(self.next_id)));
        self.items.extend(exact.items.iter().zip(0..).map(|(&item, index)| LiveItem {
            item: ExactItem { bottom: floor + item.bottom, ..item },
            id: first_item.wrapping_add(index),
            level,
            index,
        }));
        let bobs = exact.platforms.iter().chain(&exact.decoys).map(|it| -it.bob.left);
        self.longest_bob = bobs.fold(self.longest_bob, Length::max);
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
        self.decoys.retain(|live| live.platform.y >= limit);
        self.items.retain(|live| live.item.top() >= limit);
        self.standing = self.standing.and_then(|index| index.checked_sub(dropped));
        (self.platform_cursor, self.item_cursor) = (0, 0);
        self.platforms.iter_mut().chain(&mut self.decoys).for_each(|live| live.platform.y -= shift);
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
        let feet_before = self.body.y;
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
        let footing = self.footing();
        self.world.run(&mut self.body, input.steering(self.world.steering()), footing);
        self.standing = self.standing.filter(|&index| self.holds(&self.platforms[index]));
        if self.standing.is_none() {
            self.fly(input.jump || self.is_thrown || self.world.jump == Jump::Bounce, &mut events);
        }
        self.touch(feet_before, &mut events);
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

    /// The platform of the last landing, unless it is far below the view.
    pub fn last_landed_on(&self) -> Option<&LivePlatform> {
        self.platforms.iter().find(|live| live.id == self.landing.1)
    }

    /// A platform by its place in a level. The one after the last is the next level's entry.
    pub fn platform_of(&self, level: u64, index: usize) -> Option<&ExactPlatform> {
        let first = self.platforms.partition_point(|live| live.level < level);
        let dropped = self.platforms.get(first)?.index as usize;
        Some(&self.platforms.get(first + index.checked_sub(dropped)?)?.platform)
    }

    fn stand(&mut self, index: usize, jump: bool, events: &mut Events) {
        if jump {
            self.standing = None;
            self.world.physics.take_off(&mut self.body, Footing::Ground);
            events.jumped = true;
        } else {
            let platform = &self.platforms[index].platform;
            self.body.x += platform.motion.x_at(self.tick) - platform.motion.x_at(self.tick - 1);
            self.body.y = platform.y_at(self.tick);
        }
    }

    #[inline]
    fn fly(&mut self, held: bool, events: &mut Events) {
        let before = self.body.y;
        self.world.physics.fly(&mut self.body, held);
        if self.body.y >= before {
            return;
        }
        let highest = before + self.longest_bob;
        let below =
            seek(&self.platforms, &mut self.platform_cursor, |live| live.platform.y <= highest);
        let mut landing = None::<(usize, Length)>;
        for (index, live) in self.platforms[..below].iter().enumerate().rev() {
            if live.platform.y < self.body.y {
                break;
            }
            let top = self.crossed_top(live, before);
            if top > landing.map(|(_, top)| top) {
                landing = top.map(|top| (index, top));
            }
        }
        if let Some((_, top)) = landing {
            self.body.y = top;
        }
        if !self.decoys.is_empty() {
            self.break_decoys(before, events);
        }
        if let Some((index, _)) = landing {
            self.land(index, events);
        }
    }

    /// A platform's top, if it holds the player and their feet came down through it from `before`.
    #[inline]
    fn crossed_top(&self, live: &LivePlatform, before: Length) -> Option<Length> {
        let [was, is] = [self.tick - 1, self.tick].map(|tick| live.platform.y_at(tick));
        (was <= before && is >= self.body.y && self.holds(live)).then_some(is)
    }

    fn break_decoys(&mut self, before: Length, events: &mut Events) {
        let lowest = self.decoys.partition_point(|live| live.platform.y < self.body.y);
        for index in lowest..self.decoys.len() {
            if self.decoys[index].platform.y > before + self.longest_bob {
                break;
            }
            if self.crossed_top(&self.decoys[index], before).is_some() {
                self.decoys[index].holds_until = Some(self.tick - 1);
                events.broke = Some(self.decoys[index].id);
            }
        }
    }

    /// Whether a platform is solid and under the player.
    fn holds(&self, live: &LivePlatform) -> bool {
        let ExactPlatform { motion, half_width, layer, .. } = &live.platform;
        *layer == self.front
            && live.is_there(self.tick)
            && self.world.apart(self.body.x, motion.x_at(self.tick))
                < *half_width + self.world.player_half_width
    }

    fn throw(&mut self, throw: Throw) {
        self.world.physics.throw(&mut self.body, throw);
        (self.standing, self.is_thrown) = (None, true);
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
        if let Some(launch) = live.platform.launch {
            events.launched = true;
            return self.throw(launch);
        }
        self.is_thrown = false;
        events.jumped = self.world.jump == Jump::Bounce;
        (self.body.vy, self.body.launch) = (Speed::ZERO, Speed::ZERO);
        if events.jumped {
            self.world.physics.take_off(&mut self.body, Footing::Air);
        }
        self.standing = (!events.jumped).then_some(index);
    }

    #[inline]
    fn touch(&mut self, feet_before: Length, events: &mut Events) {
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
            if touches {
                self.meet(index, feet_before, events);
            }
        }
    }

    fn meet(&mut self, index: usize, feet_before: Length, events: &mut Events) {
        let live @ LiveItem { item, .. } = self.items[index];
        let is_from_above =
            self.body.y < feet_before && feet_before >= item.bottom + item.height / 2;
        match item.role {
            Role::Enemy if is_from_above && item.throw.is_some() => events.stomped = Some(live.id),
            Role::Enemy => return self.ended = Some(Ending::Enemy),
            Role::Pickup { layer, .. } if layer != self.front => return,
            Role::Pickup { points, .. } => {
                self.pickups = self.pickups.saturating_add(1);
                self.points += i64::from(points);
                events.collected += 1;
                if item.throw.is_some() {
                    (events.boosted, self.boost) = (Some(live.id), Some((self.tick, live)));
                }
            }
        }
        self.items.remove(index);
        self.item_cursor -= 1;
        if let Some(throw) = item.throw {
            self.throw(throw);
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
