//! Checks a finished level, which may have been edited, against the guarantees.
//!
//! It knows nothing of rungs or spawns. It looks for hops between any two platforms, and then
//! flies the route that it found through the simulation.

mod hop;
mod read;
mod shape;

use super::flight::Flights;
use super::frame::Frame;
use super::layout::{Item, Layout, Ledge, Role};
use super::pilot::{Held, Pilot};
use super::simulation::Simulation;
use super::{Content, PlatformKind};
use hop::Hops;

/// What a level agrees with its neighbours. Any values are sound, if both sides keep to them.
pub(super) struct Join {
    pub entry: i64,
    pub exit: i64,
    /// No platform is nearer than this to the floor above.
    pub gap: i64,
}

/// The object, and what is wrong with it.
pub(super) type Problem = (String, String);

/// A level in integers, sorted, with the ids that the level gave its objects.
struct Subject<'a> {
    frame: &'a Frame,
    flights: &'a Flights,
    layout: Layout,
    ledge_ids: Vec<u32>,
    item_ids: Vec<u32>,
}

pub(super) fn check(
    frame: &Frame,
    flights: &Flights,
    join: &Join,
    content: &Content,
) -> Vec<Problem> {
    let subject = match read::read(frame, flights, content) {
        Ok(subject) => subject,
        Err(problem) => return vec![problem],
    };
    let mut problems = shape::check(&subject, join);
    if problems.is_empty() {
        problems = check_routes(&subject);
    }
    problems
}

/// Hops only go up, so if every platform has one, every platform leads to the exit.
fn check_routes(subject: &Subject<'_>) -> Vec<Problem> {
    let (hops, count) = (Hops::new(subject), subject.layout.ledges.len());
    let (mut problems, mut ways_up) = (Vec::new(), Vec::with_capacity(count));
    let mut reached = vec![false; count + 1];
    reached[0] = true;
    for from in 0..count {
        let (mut way_up, mut first_failure) = (None, None);
        for to in hops.above(from) {
            if way_up.is_some() && (reached[to] || !reached[from]) {
                continue;
            }
            match hops.check(from, to) {
                Ok(lap) => {
                    reached[to] |= reached[from];
                    way_up = way_up.or(Some((to, lap)));
                }
                Err(failure) => first_failure = first_failure.or(Some((to, failure))),
            }
        }
        if way_up.is_none() {
            problems.push((subject.ledge_name(from), hops.explain(from, first_failure)));
        }
        ways_up.extend(way_up);
    }
    if !problems.is_empty() {
        return problems;
    }
    for (index, item) in subject.layout.items.iter().enumerate() {
        let mut sources = subject.ledges_between(item.bottom - subject.headroom(), item.top());
        if item.role != Role::Enemy
            && !sources.any(|from| reached[from] && takes(subject, from, item))
        {
            let reason = "cannot be taken from the middle of any platform that can be reached";
            problems.push((subject.item_name(index), reason.to_owned()));
        }
    }
    problems.extend(fly(subject, &ways_up));
    problems
}

/// Whether a player who lands on a platform's middle touches a pickup, or can by jumping in place.
fn takes(subject: &Subject<'_>, from: usize, pickup: &Item) -> bool {
    let (frame, ledge) = (subject.frame, &subject.layout.ledges[from]);
    let Role::Pickup { layer, .. } = pickup.role else { return false };
    let in_step = (ledge.path.period, ledge.path.phase) == (pickup.path.period, pickup.path.phase);
    let offset = (ledge.path.left - pickup.path.left)
        .abs()
        .max((ledge.path.right - pickup.path.right).abs());
    let rise = pickup.bottom - ledge.y - frame.player_height + 1;
    layer == ledge.layer
        && in_step
        && offset + subject.flights.step < pickup.half_width + frame.player_half
        && pickup.top() > ledge.y
        && (rise <= 0
            || ledge.kind == PlatformKind::Static && subject.flights.weak.landing(rise).is_some())
}

fn fly(subject: &Subject<'_>, ways_up: &[(usize, i64)]) -> Option<Problem> {
    let Subject { frame, flights, layout, .. } = subject;
    let exit = Ledge::exit(layout, (flights.scatter + 1 - frame.player_half).max(0));
    let mut simulation = Simulation::new(**frame, 0, layout);
    simulation
        .stack(1, &Layout { ledges: vec![Ledge { y: 0, ..exit }], items: Vec::new(), ..*layout });
    let (mut pilot, mut inputs, mut from) = (Pilot::new(layout.ledges[0].path.left), Vec::new(), 0);
    while let Some(&(to, lap)) = ways_up.get(from) {
        let target = layout.ledges.get(to).unwrap_or(&exit);
        pilot.hop(
            frame,
            &flights.full,
            (target, lap),
            target.y - layout.ledges[from].y,
            &mut inputs,
        );
        let ticks = inputs.iter().flat_map(Held::each_tick);
        let landed = ticks.fold(None, |_, input| simulation.step(input).landed);
        inputs.clear();
        if landed != Some(simulation.ledges[to].id) {
            let reason = format!("the hop to {} fails in the simulation", subject.ledge_name(to));
            return Some((subject.ledge_name(from), reason));
        }
        from = to;
    }
    None
}

impl Subject<'_> {
    /// The index after the last platform's is the exit's.
    fn ledge_name(&self, index: usize) -> String {
        self.ledge_ids.get(index).map_or("the exit".to_owned(), |id| format!("platform {id}"))
    }

    fn item_name(&self, index: usize) -> String {
        let noun = if self.layout.items[index].role == Role::Enemy { "enemy" } else { "pickup" };
        format!("{noun} {}", self.item_ids[index])
    }

    /// How far above a platform a jump carries the player's head.
    fn headroom(&self) -> i64 {
        self.frame.jump_height + self.frame.player_height
    }

    /// The platforms whose tops are from `low` to `high`.
    fn ledges_between(&self, low: i64, high: i64) -> std::ops::Range<usize> {
        let ledges = &self.layout.ledges;
        ledges.partition_point(|ledge| ledge.y < low)
            ..ledges.partition_point(|ledge| ledge.y <= high)
    }

    /// The first enemy that can touch a player whose middle is from `left` to `right`, at any
    /// height of a jump from `y`.
    fn enemy_in(&self, (left, right): (i64, i64), y: i64) -> Option<usize> {
        let items = &self.layout.items;
        let first = items.partition_point(|item| item.bottom + self.frame.view_height <= y);
        (first..items.len()).take_while(|&index| items[index].bottom < y + self.headroom()).find(
            |&index| {
                let item = &items[index];
                item.role == Role::Enemy
                    && item.top() > y
                    && self.meets((left, right), item.path.left, item.path.right, item.half_width)
            },
        )
    }

    /// Whether the player can overlap something whose middle is from `from` to `to`.
    fn meets(&self, (left, right): (i64, i64), from: i64, to: i64, half_width: i64) -> bool {
        let reach = (right - left + to - from) / 2 + half_width + self.frame.player_half;
        self.frame.apart(left.midpoint(right), from.midpoint(to)) < reach
    }
}
