//! The game's rules, one fixed tick at a time. Play, proofs and bots all run this.

use serde::{Deserialize, Serialize};

use super::body::Body;
use super::frame::Frame;
use super::layout::{Item, Layout, Ledge, Role};
use super::{Edges, Jump, Layer};
use crate::order::sort_by_key;

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[serde(default)]
pub struct Input {
    /// The direction that is held.
    pub steer: Steer,
    /// Whether the jump button is down. A bouncing game ignores it.
    pub jump: bool,
    /// Swaps the layers. Set it for one tick, when a double tap ends.
    pub swap: bool,
}

/// A direction to run in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    /// Towards `x` = 0.
    Left = -1,
    /// Neither way.
    #[default]
    None = 0,
    /// Away from `x` = 0.
    Right = 1,
}

/// What happened during one tick, for sounds and effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Events {
    /// The id of the platform that the player landed on.
    pub landed: Option<u32>,
    /// Whether a jump began.
    pub jumped: bool,
    /// Whether the layers changed places.
    pub swapped: bool,
    /// How many pickups were taken.
    pub collected: u32,
    /// Whether the player landed in a higher level than before.
    pub new_level: bool,
    /// What ended the run on this tick.
    pub ended: Option<Ending>,
}

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The player fell out of view.
    Fell,
    /// The player touched an enemy.
    Enemy,
}

#[derive(Clone, Debug)]
pub(super) struct Simulation {
    pub frame: Frame,
    pub body: Body,
    pub tick: u64,
    /// The layer that is solid.
    pub front: Layer,
    /// The view's bottom edge.
    pub camera: i64,
    /// An index into `ledges`.
    pub standing: Option<usize>,
    /// The highest level that has been landed in.
    pub level: u64,
    pub pickups: u32,
    pub points: i64,
    pub ended: Option<Ending>,
    /// From the lowest up.
    pub ledges: Vec<LiveLedge>,
    /// By their bottoms, from the lowest up.
    pub items: Vec<LiveItem>,
    /// Where the next level's floor goes.
    pub top: i64,
    next_id: u32,
    tallest_item: i64,
    /// Where the searches of `ledges` and `items` last stood. The player moves little in a tick.
    ledge_cursor: usize,
    item_cursor: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LiveLedge {
    pub ledge: Ledge,
    pub id: u32,
    pub level: u64,

    /// Its last solid tick, once a landing has set it falling.
    holds_until: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LiveItem {
    pub item: Item,
    pub id: u32,
    pub level: u64,
}

impl LiveLedge {
    /// The ticks since it dropped away, while it is gone.
    #[inline]
    pub fn gone_for(&self, tick: u64) -> Option<u64> {
        let gone = tick.checked_sub(self.holds_until? + 1)?;
        self.ledge.falling?.return_ticks.is_none_or(|back| gone < back.into()).then_some(gone)
    }

    /// Whether it has been landed on and has yet to drop.
    pub fn is_shaking(&self, tick: u64) -> bool {
        self.holds_until.is_some_and(|last| tick <= last)
    }
}

impl Simulation {
    /// Puts the player on a level's entry.
    pub fn new(frame: Frame, level: u64, layout: &Layout) -> Self {
        let bounces = frame.jump == Jump::Bounce;
        let vy = if bounces { frame.physics.jump_speed } else { 0 };
        let mut simulation = Self {
            frame,
            body: Body { x: layout.ledges[0].path.left, y: 0, vx: 0, vy },
            tick: 0,
            front: Layer::Front,
            camera: -(frame.view_height / 8).min(frame.camera_height),
            standing: (!bounces).then_some(0),
            level,
            pickups: 0,
            points: 0,
            ended: None,
            ledges: Vec::new(),
            items: Vec::new(),
            top: 0,
            next_id: 0,
            tallest_item: 0,
            ledge_cursor: 0,
            item_cursor: 0,
        };
        simulation.stack(level, layout);
        simulation
    }

    /// Adds a level on top of those that are loaded.
    pub fn stack(&mut self, level: u64, layout: &Layout) {
        let floor = self.top;
        let mut next_id = || {
            self.next_id = self.next_id.wrapping_add(1);
            self.next_id.wrapping_sub(1)
        };
        self.ledges.extend(layout.ledges.iter().map(|&ledge| {
            let ledge = Ledge { y: floor + ledge.y, ..ledge };
            LiveLedge { ledge, id: next_id(), level, holds_until: None }
        }));
        self.items.extend(layout.items.iter().map(|&item| LiveItem {
            item: Item { bottom: floor + item.bottom, ..item },
            id: next_id(),
            level,
        }));
        sort_by_key(&mut self.items, |live| live.item.bottom);
        self.tallest_item = self.items.iter().map(|live| live.item.height).max().unwrap_or(0);
        self.top += layout.height;
    }

    /// Forgets what is far below the view, and lowers every height by `shift`.
    pub fn lower(&mut self, shift: i64) {
        let limit = self.camera - self.frame.view_height;
        let dropped = self.ledges.partition_point(|live| live.ledge.y < limit);
        self.ledges.drain(..dropped);
        self.items.retain(|live| live.item.top() >= limit);
        self.standing = self.standing.and_then(|index| index.checked_sub(dropped));
        (self.ledge_cursor, self.item_cursor) = (0, 0);
        self.ledges.iter_mut().for_each(|live| live.ledge.y -= shift);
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
        if input.swap && self.frame.layers == 2 {
            self.front = self.front.other();
            events.swapped = true;
        }
        if let Some(index) = self.standing {
            self.stand(index, input.jump, &mut events);
        }
        self.run(input.steer);
        self.standing = self.standing.filter(|&index| self.holds(&self.ledges[index]));
        if self.standing.is_none() {
            self.fly(&mut events);
        }
        self.touch(&mut events);
        self.camera = self.camera.max(self.body.y - self.frame.camera_height);
        if self.body.y + self.frame.player_height < self.camera {
            self.ended = self.ended.or(Some(Ending::Fell));
        }
        events.ended = self.ended;
        events
    }

    fn stand(&mut self, index: usize, jump: bool, events: &mut Events) {
        if jump {
            self.standing = None;
            self.body.vy = self.frame.physics.jump_speed;
            events.jumped = true;
        } else {
            let path = &self.ledges[index].ledge.path;
            self.body.x += path.x_at(self.tick) - path.x_at(self.tick - 1);
        }
    }

    #[inline]
    fn run(&mut self, steer: Steer) {
        self.frame.physics.run(&mut self.body, steer as i64);
        let x = self.frame.confine(self.body.x);
        if x != self.body.x && self.frame.edges == Edges::Walls {
            self.body.vx = 0;
        }
        self.body.x = x;
    }

    #[inline]
    fn fly(&mut self, events: &mut Events) {
        let before = self.body.y;
        self.frame.physics.fly(&mut self.body);
        if self.body.y >= before {
            return;
        }
        let below = seek(&self.ledges, &mut self.ledge_cursor, |live| live.ledge.y <= before);
        let crossed = self.ledges[..below].iter().enumerate().rev();
        let mut crossed = crossed.take_while(|(_, live)| live.ledge.y >= self.body.y);
        if let Some((index, _)) = crossed.find(|(_, live)| self.holds(live)) {
            self.land(index, events);
        }
    }

    /// Whether a platform is solid and under the player.
    fn holds(&self, live: &LiveLedge) -> bool {
        let Ledge { path, half_width, layer, .. } = &live.ledge;
        *layer == self.front
            && live.gone_for(self.tick).is_none()
            && self.frame.apart(self.body.x, path.x_at(self.tick))
                < half_width + self.frame.player_half
    }

    fn land(&mut self, index: usize, events: &mut Events) {
        let live = &mut self.ledges[index];
        if let Some(falling) = live.ledge.falling.filter(|_| !live.is_shaking(self.tick)) {
            live.holds_until = Some(self.tick + u64::from(falling.hold_ticks));
        }
        events.landed = Some(live.id);
        events.new_level = live.level > self.level;
        self.level = self.level.max(live.level);
        self.body.y = live.ledge.y;
        events.jumped = self.frame.jump == Jump::Bounce;
        self.body.vy = if events.jumped { self.frame.physics.jump_speed } else { 0 };
        self.standing = (!events.jumped).then_some(index);
    }

    #[inline]
    fn touch(&mut self, events: &mut Events) {
        let (feet, head) = (self.body.y, self.body.y + self.frame.player_height);
        let mut index = seek(&self.items, &mut self.item_cursor, |live| live.item.bottom < head);
        while index > 0 && self.items[index - 1].item.bottom + self.tallest_item > feet {
            index -= 1;
            let item = &self.items[index].item;
            let reach = item.half_width + self.frame.player_half;
            // Most items are nowhere near, whatever their phase.
            let touches = item.top() > feet
                && self.frame.apart(self.body.x, item.path.middle()) <= reach + item.path.sweep()
                && self.frame.apart(self.body.x, item.path.x_at(self.tick)) < reach;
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
