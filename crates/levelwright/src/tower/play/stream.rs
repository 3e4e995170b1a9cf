//! A window of the tower around the player, for a game that runs its own physics.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::checkpoint::Checkpoint;
use super::taken::TakenPickups;
use crate::order::sort_by_key;
use crate::tower::game::TowerGame;
use crate::tower::level::{Enemy, Pickup, Platform, Properties, first_id};
use crate::tower::movement::World;
use crate::tower::units::Length;
use crate::{Error, ErrorKind, Game, LAST_LEVEL, Place, Prepared, Result};

/// The farthest that one call may climb, in views.
const MAX_LEAP: i64 = 1_000;
/// The origin moves once the player is this many views above it.
const ORIGIN_VIEWS: i64 = 4;

/// Adds the tower above the player and drops it below, in constant memory.
///
/// ```
/// # use levelwright::{Rules, tower::*};
/// # let tower = Tower::new(Rules::from_toml(PRESET)?, 0)?;
/// let mut stream = tower.stream(1)?;
/// let mut player_y = 0.0;
/// for _ in 0..1000 {
///     let change = stream.advance(player_y)?;
///     player_y -= change.shift; // Lower all that you already have by this,
///     // despawn `change.removed`, and spawn `change.platforms`, `pickups` and `enemies`.
///     player_y += 1.0;
/// }
/// assert!(player_y < 100.0);
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stream {
    tower: Prepared<TowerGame>,
    world: Arc<World>,
    /// How far the player climbs from one change to the next.
    every: Length,
    /// The player's height at the last change.
    anchor: Option<Length>,
    /// The level last entered, or the one to start in.
    level: u64,
    /// The loaded levels that have yet to be entered.
    ahead: VecDeque<Floor>,
    /// The number and the floor of the level to load next.
    unloaded: (u64, Length),
    /// Generator 1 numbers objects as they are handed over. Generator 2's keep their levels' ids.
    running_id: Option<u32>,
    /// What the climb that this goes on from had collected.
    taken: TakenPickups,
    /// Made but not yet handed over, by their bottoms.
    waiting: VecDeque<Waiting>,
    /// The id and top of what the game has.
    live: Vec<(u32, Length)>,
}

/// What came and went. Apply `shift` first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// How far the origin rose. Subtract it from every height that the game already has.
    pub shift: f64,
    /// The ids of what is now out of sight below.
    pub removed: Vec<u32>,
    /// New platforms, with `y` from the new origin.
    pub platforms: Vec<Platform>,
    /// New pickups, with `y` from the new origin.
    pub pickups: Vec<Pickup>,
    /// New enemies, with `y` from the new origin.
    pub enemies: Vec<Enemy>,
    /// The levels whose floors the feet have just reached for the first time, from the lowest up.
    pub entered: Vec<EnteredLevel>,
}

/// A level that the player has come into.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EnteredLevel {
    /// The level number.
    pub level: u64,
    /// Its floor, from the new origin.
    pub y: f64,
    /// `level.properties` in the rules, such as a theme.
    pub properties: Properties,
}

#[derive(Clone, Debug)]
struct Floor {
    level: u64,
    y: Length,
    properties: Properties,
}

#[derive(Clone, Debug)]
struct Waiting {
    y: Length,
    bottom: Length,
    top: Length,
    object: Object,
}

#[derive(Clone, Debug)]
enum Object {
    Platform(Platform),
    Pickup(Pickup),
    Enemy(Enemy),
}

impl Prepared<TowerGame> {
    /// A stream whose origin starts at a level's floor. It changes every quarter of a view.
    pub fn stream(&self, level: u64) -> Result<Stream> {
        self.resume_stream(&Checkpoint::at(level))
    }

    /// A stream whose origin starts at the floor of a checkpoint's level. It leaves out the pickups
    /// that the checkpoint says are taken.
    pub fn resume_stream(&self, checkpoint: &Checkpoint) -> Result<Stream> {
        let (world, level) = (Arc::clone(self.world()), checkpoint.level);
        checkpoint.check(&world)?;
        Ok(Stream {
            tower: self.clone(),
            every: world.view_height / 4,
            running_id: first_id(&world, level).is_none().then_some(0),
            world,
            anchor: None,
            level,
            ahead: VecDeque::new(),
            unloaded: (level, Length::ZERO),
            taken: TakenPickups::new(&checkpoint.taken),
            waiting: VecDeque::new(),
            live: Vec::new(),
        })
    }
}

impl Stream {
    /// Changes each time the player has climbed `distance`, up to ten views.
    pub fn every(self, distance: f64) -> Result<Self> {
        let most = 10.0 * self.world.setup.view_height;
        if !(0.0..=most).contains(&distance) {
            let message = format!("a stream's step is {distance}, but must be from 0 to {most}");
            return Err(Error::new(ErrorKind::Argument, message));
        }
        Ok(Self { every: self.world.length(distance), anchor: None, ..self })
    }

    /// Tells the stream where the player's feet are, from the current origin.
    ///
    /// The first call gives the opening window. Most later calls give an empty change.
    pub fn advance(&mut self, player_y: f64) -> Result<Change> {
        let (view, mut change) = (self.world.view_height, Change::default());
        let y = self.world.length(player_y.max(0.0));
        if player_y.is_nan() || y > (MAX_LEAP + ORIGIN_VIEWS) * view {
            return Err(Error::new(
                ErrorKind::Argument,
                format!(
                    "the player's height is {player_y}, which is not within {MAX_LEAP} views of the \
                 origin; subtract each change's `shift` from it"
                ),
            ));
        }
        let has_stepped = self.anchor.is_none_or(|anchor| y >= anchor + self.every);
        let y = if has_stepped { self.move_window(y, &mut change) } else { y };
        while let Some(Floor { level, y, properties }) = self.ahead.pop_front_if(|it| it.y <= y) {
            self.level = level;
            change.entered.push(EnteredLevel { level, y: self.world.in_units(y), properties });
        }
        Ok(change)
    }

    /// The level that the player last entered.
    pub fn level(&self) -> u64 {
        self.level
    }

    /// What a run needs to go on from the level that the player last entered.
    pub fn checkpoint(&self) -> Checkpoint {
        let level = self.level.min(LAST_LEVEL);
        Checkpoint { taken: self.taken.in_and_above(level), ..Checkpoint::at(level) }
    }

    /// Brings the window to the player, and gives their height from the new origin.
    fn move_window(&mut self, y: Length, change: &mut Change) -> Length {
        let view = self.world.view_height;
        let shift = if y >= ORIGIN_VIEWS * view { y.on_grid() } else { Length::ZERO };
        self.lower(shift);
        change.shift = self.world.in_units(shift);
        let y = y - shift;
        self.anchor = Some(y);

        // Whatever the game's camera does, it shows nothing more than a view from the player.
        let (low, high) = (y - view, y + view + self.every);
        change.removed =
            self.live.extract_if(.., |(_, top)| *top < low).map(|(id, _)| id).collect();
        while self.unloaded.1 <= high + view {
            self.load_level();
            self.waiting.retain(|waiting| waiting.top >= low);
        }
        while let Some(waiting) = self.waiting.pop_front_if(|waiting| waiting.bottom <= high) {
            self.hand_over(waiting, change);
        }
        y
    }

    fn lower(&mut self, shift: Length) {
        self.unloaded.1 -= shift;
        self.ahead.iter_mut().for_each(|floor| floor.y -= shift);
        self.live.iter_mut().for_each(|(_, top)| *top -= shift);
        for Waiting { y, bottom, top, .. } in &mut self.waiting {
            [y, bottom, top].into_iter().for_each(|height| *height -= shift);
        }
    }

    fn load_level(&mut self) {
        let (world, (level, floor)) = (&self.world, self.unloaded);
        let place = Place { seed: self.tower.seed(), level };
        let content = self.tower.game_even_past_the_end(level).generate(place);
        let pickups = (0..).zip(content.pickups);
        let pickups = pickups.filter(|&(index, _)| !self.taken.contains((level, index)));
        let objects = (content.platforms.into_iter().map(Object::Platform))
            .chain(pickups.map(|(_, pickup)| Object::Pickup(pickup)))
            .chain(content.enemies.into_iter().map(Object::Enemy));
        self.waiting.extend(objects.map(|object| {
            let [y, top, depth] = object.heights().map(|units| world.length(units));
            Waiting { y: floor + y, bottom: floor + top - depth, top: floor + top, object }
        }));
        sort_by_key(self.waiting.make_contiguous(), |waiting| waiting.bottom.0);
        self.ahead.push_back(Floor { level, y: floor, properties: content.properties });
        self.unloaded = (level + 1, floor + world.length(content.height));
    }

    fn hand_over(&mut self, Waiting { y, top, object, .. }: Waiting, change: &mut Change) {
        let (id, y) = (self.running_id.unwrap_or(object.id()), self.world.in_units(y));
        self.running_id = self.running_id.map(|id| id.wrapping_add(1));
        self.live.push((id, top));
        match object {
            Object::Platform(platform) => change.platforms.push(Platform { id, y, ..platform }),
            Object::Pickup(pickup) => change.pickups.push(Pickup { id, y, ..pickup }),
            Object::Enemy(enemy) => change.enemies.push(Enemy { id, y, ..enemy }),
        }
    }
}

impl Object {
    fn id(&self) -> u32 {
        let (Self::Platform(Platform { id, .. })
        | Self::Pickup(Pickup { id, .. })
        | Self::Enemy(Enemy { id, .. })) = self;
        *id
    }

    /// Its `y`, the highest that its top gets, and how far below that its bottom can be.
    fn heights(&self) -> [f64; 3] {
        match *self {
            Self::Platform(Platform { y, height, vertical_motion, .. }) => {
                [y, y, height + vertical_motion.map_or(0.0, |motion| motion.travel)]
            }
            Self::Pickup(Pickup { y, height, .. }) | Self::Enemy(Enemy { y, height, .. }) => {
                [y, y + 0.5 * height, height]
            }
        }
    }
}
