//! A window of the tower around the player, for a game that runs its own physics.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use crate::order::sort_by_key;
use crate::range::check_level;
use crate::tower::game::TowerGame;
use crate::tower::level::{Enemy, Pickup, Platform};
use crate::tower::movement::World;
use crate::tower::units::Length;
use crate::{Error, ErrorKind, Game, Place, Prepared, Result};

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
    /// The loaded levels' numbers and floors, and then the next one's.
    floors: VecDeque<(u64, Length)>,
    next_id: u32,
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
        check_level(level)?;
        let world = Arc::clone(self.world());
        Ok(Stream {
            tower: self.clone(),
            every: world.view_height / 4,
            world,
            anchor: None,
            floors: [(level, Length::ZERO)].into(),
            next_id: 0,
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
        if self.anchor.is_some_and(|anchor| y < anchor + self.every) {
            return Ok(change);
        }
        let shift = if y >= ORIGIN_VIEWS * view { y.on_grid() } else { Length::ZERO };
        self.lower(shift);
        change.shift = self.world.in_units(shift);
        let y = y - shift;
        self.anchor = Some(y);

        // Whatever the game's camera does, it shows nothing more than a view from the player.
        let (low, high) = (y - view, y + view + self.every);
        change.removed =
            self.live.extract_if(.., |(_, top)| *top < low).map(|(id, _)| id).collect();
        while self.floors[self.floors.len() - 1].1 <= high + view {
            self.load_level();
            self.waiting.retain(|waiting| waiting.top >= low);
        }
        while self.floors.get(1).is_some_and(|&(_, floor)| floor <= y) {
            self.floors.pop_front();
        }
        while let Some(waiting) = self.waiting.pop_front_if(|waiting| waiting.bottom <= high) {
            self.hand_over(waiting, &mut change);
        }
        Ok(change)
    }

    /// The level that the player was in at the last change.
    pub fn level(&self) -> u64 {
        self.floors[0].0
    }

    fn lower(&mut self, shift: Length) {
        self.floors.iter_mut().for_each(|(_, floor)| *floor -= shift);
        self.live.iter_mut().for_each(|(_, top)| *top -= shift);
        for Waiting { y, bottom, top, .. } in &mut self.waiting {
            [y, bottom, top].into_iter().for_each(|height| *height -= shift);
        }
    }

    fn load_level(&mut self) {
        let (world, (level, floor)) = (&self.world, self.floors[self.floors.len() - 1]);
        let place = Place { seed: self.tower.seed(), level };
        let content = self.tower.game_even_past_the_end(level).generate(place);
        let platforms =
            content.platforms.into_iter().map(|it| (it.y, it.height, 0.0, Object::Platform(it)));
        let pickups =
            content.pickups.into_iter().map(|it| (it.y, it.height, 0.5, Object::Pickup(it)));
        let enemies =
            content.enemies.into_iter().map(|it| (it.y, it.height, 0.5, Object::Enemy(it)));
        self.waiting.extend(platforms.chain(pickups).chain(enemies).map(
            |(y, height, above, object)| {
                let (y, top) = (floor + world.length(y), floor + world.length(y + above * height));
                Waiting { y, bottom: top - world.length(height), top, object }
            },
        ));
        sort_by_key(self.waiting.make_contiguous(), |waiting| waiting.bottom.0);
        self.floors.push_back((level + 1, floor + world.length(content.height)));
    }

    fn hand_over(&mut self, waiting: Waiting, change: &mut Change) {
        let (id, y) = (self.next_id, self.world.in_units(waiting.y));
        self.next_id = id.wrapping_add(1);
        self.live.push((id, waiting.top));
        match waiting.object {
            Object::Platform(platform) => change.platforms.push(Platform { id, y, ..platform }),
            Object::Pickup(pickup) => change.pickups.push(Pickup { id, y, ..pickup }),
            Object::Enemy(enemy) => change.enemies.push(Enemy { id, y, ..enemy }),
        }
    }
}
