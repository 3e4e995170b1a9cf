//! One try at a section of a level, and the lanes that would make the next try better.
//!
//! Every draft is sound. A level takes a second or third only if its route leaves no room for its
//! enemies or for the user's own platforms, or could be climbed without steering.

use super::census::Census;
use super::heights::Heights;
use super::hop::Strip;
use super::reach::Reach;
use super::route::{Lane, Route};
use super::section::Section;
use super::stack::Stack;
use super::{decoys, enemies, pickups, spawns};
use crate::tower::level::{ExactLevel, ExactPlatform, Roaming};
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;

const DRAFTS: u64 = 4;

pub(super) fn best(reach: &Reach, tuning: &Tuning, section: &Section) -> (ExactLevel, Census) {
    let mut best = Draft::new(reach, tuning, section, 0, &[]);
    for number in 1..DRAFTS {
        if best.flaws() == (false, 0) {
            break;
        }
        let draft =
            Draft::new(reach, tuning, section, number, &best.lanes(reach, tuning, section, number));
        if draft.flaws() < best.flaws() {
            best = draft;
        }
    }
    (best.level, best.census)
}

struct Draft {
    level: ExactLevel,
    census: Census,
    rows: u64,
    /// The rows that a jump passes, as near as one number can say.
    rows_in_a_jump: u64,
    is_ladder: bool,
}

impl Draft {
    fn new(reach: &Reach, tuning: &Tuning, section: &Section, number: u64, lanes: &[Lane]) -> Self {
        let (world, limits) = (&*reach.world, &reach.limits);
        let (x, exit_x) = (section.entry_x, section.exit_x);
        let heights = Heights::new(reach, tuning, section);
        let room = (x.min(world.width - x) - limits.edge).min(section.entry_room);
        let half_width =
            heights.slot(0, Length::ZERO).half_width.min(room).max(limits.join_half_width);
        let entry = ExactPlatform::plain(
            x,
            Length::ZERO,
            half_width,
            heights.thickness.min(limits.join_air),
        );
        let draws = section.draws.named("draft").at(number);
        let mut route = Route::new(
            Stack::new(reach, heights, entry),
            tuning,
            section.level,
            exit_x,
            lanes,
            draws,
        );
        let mut census = Census::default();
        let height = spawns::build(&mut route, tuning, section, &mut census);

        let mut stack = route.stack;
        let exit = ExactPlatform::plain(exit_x, height, section.exit_half_width, Length::ZERO);
        let mut level = ExactLevel { height, exit_x, ..ExactLevel::default() };
        if !section.is_bare {
            // A boost claims its air before the enemies come, and a prize keeps out of their way.
            let mut pickups = pickups::Pickups::draw(&stack, tuning, section, height);
            pickups.place_before_enemies(&mut stack);
            let enemies = enemies::place(&stack, &exit, tuning, section, &mut census);
            level.items = pickups.place_the_rest(&stack, &enemies, &mut census);
            level.items.extend(enemies);
            level.decoys = decoys::place(&stack, &level, tuning, section, &mut census);
            census.platforms = stack.platforms.len() as u64;
        }

        // A player who never steers stays over the entry.
        let column = Strip { middle: x, half: Length::ZERO };
        let rungs = stack.platforms.iter().filter(|it| Strip::over(it, world).meets(column, world));
        let reached = rungs
            .fold(Length::ZERO, |y, rung| if rung.y <= y + world.jump_height { rung.y } else { y });
        let rows = stack.heights.row;
        Self {
            is_ladder: reached + world.jump_height >= height
                && !section.is_bare
                && *tuning.sideways.at(section.level).end() > 0,
            rows_in_a_jump: (world.headroom().0 / (height.0 / rows as i64)) as u64 + 1,
            level: ExactLevel { platforms: stack.platforms, ..level },
            census,
            rows,
        }
    }

    /// The worse comes first.
    fn flaws(&self) -> (bool, u64) {
        (self.is_ladder, self.census.missing())
    }

    fn lanes(&self, reach: &Reach, tuning: &Tuning, section: &Section, number: u64) -> Vec<Lane> {
        let (world, draws) = (&*reach.world, section.draws.named("lane").at(number));
        let (is_ladder, missing) = (self.is_ladder, self.census.enemies.missing());
        let mut lanes = Vec::new();
        if is_ladder {
            let length = (number + 1) * self.rows_in_a_jump + 1;
            let first = 1 + draws.below(self.rows.saturating_sub(2 * length));
            let strip = Strip { middle: self.level.platforms[0].motion.left, half: Length::CELL };
            lanes.push(Lane { rows: first..=first + length, strip });
        }
        // Room for an enemy and a short patrol, at one side of the world and then at the other.
        let aside = tuning.enemies.iter().filter(|kind| kind.extra.roaming == Roaming::Aside);
        let widest = aside.map(|kind| kind.width.at(section.level).high).max();
        let half = widest.unwrap_or_default().length() * 3 / 4
            + (world.player_half_width + reach.drift) / 2
            + 8 * Length::CELL;
        // Where a lane leaves the route little more than a column, most of the level goes without one.
        let platform = tuning.platform_width.at(section.level).high.length();
        let is_tight =
            4 * (2 * half + platform + 3 * world.player_half_width + reach.drift) > 3 * world.width;
        let least = 2 * self.rows_in_a_jump + 1;
        let most_rows = if is_tight { self.rows / 3 } else { self.rows * 3 / 5 }.max(least);
        let length = (least + missing * number).min(3 * least).min(most_rows);
        let wanted = if missing > 0 { (number * (missing + 1)).div_ceil(3) } else { 0 };
        let count = wanted.min(most_rows / length);
        for index in 0..count {
            let share = self.rows / count;
            let first = 1 + index * share + draws.at(index).below(share.saturating_sub(length + 2));
            let middle = if (index ^ draws.bits()) & 1 == 0 { half } else { world.width - half };
            lanes.push(Lane { rows: first..=first + length, strip: Strip { middle, half } });
        }
        lanes
    }
}
