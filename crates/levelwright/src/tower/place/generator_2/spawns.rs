//! Draws one spawn after another until the exit is a hop away.

use std::ops::Range;

use super::census::Census;
use super::flight::LiftOff;
use super::order::{Order, Path, Twin};
use super::owed::{Debt, Owed, Wanted};
use super::route::Route;
use super::section::Section;
use super::{boosts, pickups};
use crate::Draws;
use crate::tower::level::{ExactItem, ExactPlatform, Layer, Method, Roaming};
use crate::tower::place::mix::Mix;
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;

/// After this many spawns above a level's least height, only plain platforms come, and head for the exit.
const ROWS_TO_CLOSE: u32 = 4;

/// This many more may come before them, while something is still owed.
const ROWS_TO_PAY: u32 = 6;

/// A method that has failed to fit this many times running is only tried when it is drawn.
const MOST_REFUSALS: u32 = 8;

/// How many of the things that are owed are tried for one row.
const DEBTS_FOR_A_ROW: usize = 3;

struct Spawner<'a, 'b> {
    route: &'b mut Route<'a>,
    tuning: &'b Tuning,
    level: u64,
    census: &'b mut Census,
    mix: Mix,
    owed: Owed<'b>,
    /// The heights that are kept free of enemies that cross or walk, so that a boost can fly there.
    quiet: Range<Length>,
    /// The plain platforms that were put in as places to wait, each in place of a later single.
    singles_ahead: u32,
}

/// Gives the section's height. A spawn that does not fit changes places with a later single, and a
/// fork that does not fit goes to a later spawn, which keeps the rates that were asked for.
pub(super) fn build(
    route: &mut Route<'_>,
    tuning: &Tuning,
    section: &Section,
    census: &mut Census,
) -> Length {
    let (world, level, draws) = (route.stack.world, section.level, section.draws);
    let likely = pickups::drawn(tuning, section, route.stack.heights.likely_rows).map(|it| it.1);
    let quiet = boosts::make_room(&mut route.stack, tuning, section, likely);
    let (mix, owed) = (Mix::draw(world, tuning, level, draws), Owed::new(tuning, section));
    let mut spawner = Spawner { route, tuning, level, census, mix, owed, quiet, singles_ahead: 0 };

    let mut overdue = if section.is_bare { ROWS_TO_CLOSE + 1 } else { 0 };
    let (mut layer, mut owed_methods, mut refusals) = (Layer::Front, Vec::new(), [0; 5]);
    let mut rows_to_pay = if section.is_bare { 0 } else { ROWS_TO_PAY };
    for number in 1_u64.. {
        let stack = &spawner.route.stack;
        let may_close = spawner.owed.count() == 0 || overdue >= ROWS_TO_CLOSE;
        if let Some(height) = stack.exit_height(spawner.route.exit_x).filter(|_| may_close) {
            return height;
        }
        let draws = draws.named("spawn").at(number);
        if world.layers == 2
            && !section.is_bare
            && draws.named("swap").chance(spawner.mix.swap_chance)
        {
            layer = layer.other();
        }
        if stack.heights.ahead[0].y >= stack.heights.least_height {
            match spawner.owed.count() > 0 && rows_to_pay > 0 {
                true => rows_to_pay -= 1,
                false => overdue += 1,
            }
        }
        if overdue > ROWS_TO_CLOSE {
            spawner.census.methods[Method::Single as usize].placed += 1;
            let single = spawner.order(Method::Single, layer).platform;
            spawner.route.push_towards(single, section.exit_x);
            continue;
        }

        let drawn = Method::ALL[draws.named("method").weighted(spawner.mix.weights).unwrap_or(0)];
        spawner.census.methods[drawn as usize].asked += 1;
        if drawn == Method::Single && spawner.singles_ahead > 0 {
            spawner.singles_ahead -= 1;
            continue;
        }
        let method =
            if drawn == Method::Single { owed_methods.pop().unwrap_or(drawn) } else { drawn };
        let placed = spawner.try_spawn(method, layer, draws);
        let refusals = &mut refusals[method as usize];
        *refusals = if placed { 0 } else { *refusals + 1 };
        if !placed {
            owed_methods.extend(Some(method).filter(|_| *refusals < MOST_REFUSALS));
            spawner.add(spawner.order(Method::Single, layer), draws);
        }
        spawner.census.methods[if placed { method } else { Method::Single } as usize].placed += 1;
    }
    unreachable!("each overdue row gets nearer to the exit")
}

impl Spawner<'_, '_> {
    /// The first row of the next spawn, with no twin.
    fn order(&self, method: Method, layer: Layer) -> Order {
        let (stack, patrol) = (&self.route.stack, &self.tuning.patrol);
        let platform = self.route.at_next_height(ExactPlatform {
            layer,
            spawn: stack.top()[0].spawn + 1,
            method,
            falling: (method == Method::Falling).then_some(self.mix.falling),
            height: stack.heights.thickness,
            ..stack.platforms[0]
        });
        let path =
            || Path { travel: patrol.travel.at(self.level), speed: patrol.speed.at(self.level) };
        Order { path: (method == Method::Moving).then(path), ..Order::alone(platform) }
    }

    fn try_spawn(&mut self, method: Method, layer: Layer, draws: Draws) -> bool {
        let mut order = self.order(method, layer);
        match method {
            Method::Single | Method::Piece => self.add(order, draws),
            Method::Pair => return self.try_row(Order { twin: Twin::Alike, ..order }, draws),
            Method::Run => {
                for row in 0..self.tuning.run_length.draw(self.level, draws.named("length")) {
                    // A segment may have ended in a spawn of its own, and the run then goes on as another.
                    let top = self.route.stack.top()[0];
                    order.platform.spawn = top.spawn + u32::from(row == 0 || top.method != method);
                    order.platform = self.route.at_next_height(order.platform);
                    self.add(order, draws.at(row.cast_unsigned()));
                }
            }
            Method::Falling | Method::Moving => return self.try_forking(order, draws),
        }
        true
    }

    fn try_forking(&mut self, order: Order, draws: Draws) -> bool {
        let is_promised = order.platform.falling.is_some() && self.tuning.has_sound_twins;
        let (asks, forks) = (draws.named("fork").chance(self.mix.fork_chance), self.census.forks);
        let twin = if is_promised { Twin::Sound } else { Twin::Alike };
        let has_forked = forks.placed < forks.asked + u64::from(asks)
            && self.try_row(Order { twin, ..order }, draws);
        // A falling platform that was promised a sound one does not come without it.
        let placed = has_forked || (!(asks && is_promised) && self.try_row(order, draws));
        self.census.forks.asked += u64::from(asks && placed);
        self.census.forks.placed += u64::from(has_forked);
        placed
    }

    /// Adds a static platform, which always fits.
    fn add(&mut self, order: Order, draws: Draws) {
        if !self.try_row(order, draws) {
            self.route.stack.push_escape(order.platform);
        }
    }

    /// Adds a row: with something that is owed, or else as it was ordered.
    fn try_row(&mut self, order: Order, draws: Draws) -> bool {
        self.owed.draw_for(self.route.stack.platforms.len() + 1, self.census);
        for turn in 0..self.owed.count().min(DEBTS_FOR_A_ROW) {
            let Some(debt) = self.owed.take() else { break };

            match self.try_paying(debt, order, draws.named("debt").at(turn as u64)) {
                Some(true) => {
                    debt.wanted.count(self.census).placed += 1;
                    return true;
                }
                outcome => self.owed.put_back(debt, outcome.is_some()),
            }
        }
        self.route.try_row(&order, draws)
    }

    /// Gives nothing if this is not the row for it.
    fn try_paying(&mut self, debt: Debt, mut order: Order, draws: Draws) -> Option<bool> {
        let (world, tuning, level) = (self.route.stack.world, self.tuning, self.level);
        let is_alone = order.twin == Twin::None
            && !(tuning.has_sound_twins && order.platform.falling.is_some());
        let mut lift_off = None;
        match debt.wanted {
            Wanted::Platform(kind) => {
                order = order.of_kind(
                    world,
                    (kind, &tuning.platforms[kind]),
                    self.mix.falling,
                    level,
                    draws,
                );
                lift_off = LiftOff::of_launch(world, &tuning.platforms[kind]);
            }
            Wanted::Enemy(enemy) => {
                let is_firm = order.path.is_none() && order.platform.falling.is_none();
                if self.quiet.contains(&order.platform.y)
                    || (enemy.roaming == Roaming::Walks && !is_firm)
                {
                    return None;
                }
                order.platform.is_timed = true;
            }
        }
        if !order.is_a_segment() {
            return Some(self.route.try_own_row(order, draws));
        }
        if !is_alone || self.route.lane().is_some() {
            return None;
        }

        let mark = self.route.stack.mark();
        let needs_a_ledge =
            order.platform.is_timed && (debt.refusals > 1 || !self.route.has_a_place_to_wait());
        if needs_a_ledge {
            let ledge = self.order(Method::Single, order.platform.layer);
            // At the side of the world, it leaves the most room beside it.
            let side =
                world.width * i64::from(2 * self.route.stack.top_middles().middle > world.width);
            if debt.refusals % 2 == 1 {
                self.route.push_towards(ledge.platform, side);
            } else if !self.route.try_row(&ledge, draws.named("ledge")) {
                self.route.stack.push_escape(ledge.platform);
            }
            let slot = self.route.stack.heights.ahead[0];
            order.platform =
                ExactPlatform { spawn: ledge.platform.spawn + 1, y: slot.y, ..order.platform };
        }
        let placed = match debt.wanted {
            Wanted::Platform(_) => self.route.try_segment(order, lift_off, draws),
            Wanted::Enemy(enemy) => self.try_gate(order, enemy, debt.refusals < 2, draws),
        };
        if !placed {
            self.route.stack.go_back_to(&mark);
        }
        self.singles_ahead += u32::from(placed && needs_a_ledge);
        Some(placed)
    }

    /// If it `may_carry` them, the two platforms of a crossing are of kinds that are owed, where those need no
    /// room of their own. Otherwise a game with many of both would run out of rows.
    fn try_gate(&mut self, order: Order, enemy: ExactItem, may_carry: bool, draws: Draws) -> bool {
        let (world, tuning, level) = (self.route.stack.world, self.tuning, self.level);
        let half_width = self.route.stack.heights.ahead[1].half_width;
        let then = ExactPlatform { is_timed: false, half_width, ..order.platform };
        let mut orders = [order, Order { platform: then, ..order }];
        let mut carried = Vec::new();
        if may_carry && enemy.roaming == Roaming::Crosses {
            let is_simple = |it: &Order| {
                !it.is_a_segment()
                    && it.twin == Twin::None
                    && it.path.is_some() == order.path.is_some()
                    && it.platform.height <= order.platform.height
            };
            for kind in self.owed.platforms() {
                let Some(plain) = orders.get_mut(carried.len()) else { break };
                let own = plain.of_kind(
                    world,
                    (kind, &tuning.platforms[kind]),
                    self.mix.falling,
                    level,
                    draws.at(carried.len() as u64),
                );
                if is_simple(&own) {
                    *plain = own;
                    carried.push(kind);
                }
            }
            orders[0].platform.is_timed = true;
        }
        let patrol = &tuning.enemies[enemy.kind].extra.patrol;
        let path = Path { travel: patrol.travel.at(level), speed: patrol.speed.at(level) };
        let placed = self.route.try_gate(orders, (enemy, path), draws);
        carried.into_iter().filter(|_| placed).for_each(|kind| self.owed.pay(kind, self.census));
        placed
    }
}
