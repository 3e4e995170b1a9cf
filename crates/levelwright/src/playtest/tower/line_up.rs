//! How a bot sets a hop up from its own platform: where it starts, how long it runs, and when.

use super::fall::Fall;
use super::feel::Glide;
use super::glance::{Foothold, Glance};
use super::plan::{Plan, RunUp};
use crate::tower::{FULL_TILT, Footing, Length, PlatformKind, Sprite, SpriteKind};

/// The places that it thinks of starting from, as shares of the way to the edge nearer the target.
const SPOTS: [f64; 6] = [0.0, -0.35, 0.35, -0.6, 0.6, -0.85];
/// It goes once a hop has this share of the room that it would have at its best.
const GOOD_ENOUGH: f64 = 0.75;
/// After this long on one platform, any hop that works will do.
const IMPATIENCE_SECONDS: f64 = 20.0;
/// No run-up is longer.
const LONGEST_RUN_SECONDS: f64 = 3.0;

/// The platform that it means to hop to, and where from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    target: u32,
    /// From the middle of its own platform.
    spot: f64,
    /// The room to spare from there, when moving platforms are at their nearest.
    slack: f64,
}

pub(super) struct LineUp<'a> {
    pub glance: &'a Glance<'a>,
    /// The platform that it stands or bounces on.
    pub source: &'a Sprite,
    /// A whole jump.
    pub jump: &'a Fall,
    /// For a player who bounces, the ticks until the next bounce.
    pub bounces_in: Option<u64>,
    pub waited_seconds: f64,
    /// How late it times this take-off.
    pub late_ticks: i64,
}

/// A higher platform that a jump gets to.
#[derive(Clone, Copy)]
struct Hop<'a> {
    to: Foothold<'a>,
    airtime: u64,
}

/// One way to take off. Ticks count from when the bot acts.
#[derive(Clone, Copy)]
struct Dash {
    /// The least room to spare, at the take-off or the landing.
    slack: f64,
    side: f64,
    starts: u64,
    jumps: u64,
    /// From the target's middle.
    aim: f64,
}

impl LineUp<'_> {
    /// Goes, waits, or moves to a better start. It gives nothing if it sees no hop that works, or cannot wait for one.
    pub fn plan(&self, course: &mut Option<Course>) -> Option<Plan> {
        let (glance, source) = (self.glance, self.source);
        let (x, speed) = glance.on_reacting();
        let middle = self.bounces_in.map_or(source.x, |ticks| glance.expects(source, ticks));
        let offset = glance.shortest(x - middle);
        let rests_at = x + glance.feel.on(glance.footing()).stopping(speed);
        let is_timed = glance.is_timed(source, self.jump);
        let must_leave = is_timed && !self.can_stay(rests_at);
        let go = |hop, dash| {
            let plan = self.go(hop, dash, rests_at);
            let error = glance.error_over(glance.shortest(plan.aim - rests_at));
            (must_leave || self.is_shaking() || self.is_the_moment(&plan, hop))
                .then(|| plan.off_by(error))
        };
        if self.is_shaking() {
            let dashes =
                self.hops().filter_map(|hop| Some((hop, self.dash_now(hop, offset, speed, 0.0)?)));
            let (hop, dash) = best(dashes, |&(hop, dash)| self.liking(hop, dash.slack))?;
            // A slide the wrong way is better stopped on the ground, though the ground is giving way.
            let is_sliding = (rests_at - x).abs() > 0.05 * glance.contact(source);
            if is_sliding && dash.slack < glance.comfort().min(glance.contact(hop.to.sprite) / 2.0)
            {
                return Some(Plan::stop_at(rests_at, glance.state.front));
            }
            if dash.slack > 0.0 {
                return go(hop, dash);
            }
        }
        let hop_of = |course: Course| self.hops().find(|hop| hop.to.sprite.id == course.target);
        *course = course.filter(|&it| hop_of(it).is_some()).or_else(|| self.course());
        let (course, hop) = ((*course)?, hop_of((*course)?)?);

        let patience = match self.is_shaking() || is_timed {
            true => 0.0,
            false => (1.0 - self.waited_seconds / IMPATIENCE_SECONDS).max(0.0),
        };
        let wanted = glance.comfort().min(GOOD_ENOUGH * course.slack);
        let dash = self.dash_now(hop, offset, speed, LONGEST_RUN_SECONDS);
        let plan =
            dash.filter(|dash| dash.slack > patience * wanted).and_then(|dash| go(hop, dash));
        if plan.is_some() || must_leave {
            return plan;
        }
        let rest = offset + rests_at - x;
        if self.bounces_in.is_some() && rest.abs() > glance.contact(source) {
            // Getting back over the platform comes first.
            return None;
        }
        // Each step is a chance to slip, so it stays where it is if waiting is enough.
        let aim = match self.slack_from(hop, rest) > wanted {
            true => rests_at,
            false => middle + course.spot + glance.error_over(course.spot - offset),
        };
        Some(Plan { target: Some(source.id), ..Plan::stop_at(aim, glance.state.front) })
    }

    fn is_shaking(&self) -> bool {
        matches!(self.source.what, SpriteKind::Platform { shaking: true, .. })
    }

    /// Whether its own platform is safe until it has had another look.
    fn can_stay(&self, x: f64) -> bool {
        let (glance, source) = (self.glance, self.source);
        let stay = Plan::stop_at(x, glance.state.front);
        glance.expects_a_landing(source, self.bounces_in.unwrap_or(glance.delay), 0.0)
            && !glance.rehearse(&stay, source, glance.caution).is_a_hit()
    }

    /// Whether it expects the target to be there, and no enemy on the route to be in the way.
    fn is_the_moment(&self, plan: &Plan, hop: Hop<'_>) -> bool {
        let (glance, to) = (self.glance, hop.to.sprite);
        let landing = plan.lands_at.map_or(0, |at| at - glance.state.tick);
        glance.expects_a_landing(to, landing, glance.caution)
            && !(glance.sees_a_timed_enemy()
                && glance.rehearse(plan, to, glance.caution).is_a_hit())
    }

    fn hops(&self) -> impl Iterator<Item = Hop<'_>> {
        let glance = self.glance;
        let swap_ticks = glance.bot.swap_seconds * glance.world.setup.ticks_per_second;
        let higher = glance.footholds().filter(|to| to.sprite.to_y > self.source.to_y);
        let starts = self.bounces_in.unwrap_or(glance.delay);
        let base = glance.expects_height(self.source, starts);
        higher.filter_map(move |to| {
            let airtime = glance.ticks_to_land(self.jump, to.sprite, starts, base)?;
            (to.layer == glance.state.front || swap_ticks < airtime as f64)
                .then_some(Hop { to, airtime })
        })
    }

    fn course(&self) -> Option<Course> {
        let (comfort, contact) = (self.glance.comfort(), self.glance.contact(self.source));
        let courses = self.hops().filter_map(|hop| {
            let side = self.nearest_way(hop).signum();
            let courses = SPOTS.into_iter().map(|share| {
                let spot = side * share * contact;
                Course { target: hop.to.sprite.id, spot, slack: self.slack_from(hop, spot) }
            });
            // The middle is the safest place to wait.
            let course = best(courses, |it| it.slack.min(comfort) - 0.02 * it.spot.abs())?;
            (course.slack > 0.0).then(|| (course, self.liking(hop, course.slack)))
        });
        best(courses, |it| it.1).map(|it| it.0)
    }

    fn liking(&self, hop: Hop<'_>, slack: f64) -> f64 {
        let (glance, source, to) = (self.glance, self.source, hop.to);
        let setup = &glance.world.setup;
        let head = source.y + glance.world.in_units(self.jump.apex()) + setup.player_height;
        let way = glance.shortest(to.sprite.x - source.x);
        2.0 * (slack / glance.comfort()).min(1.0)
            + 0.3 * (to.sprite.y - source.y) / setup.jump_height
            - 3.0 * f64::from(glance.meets_enemy(source.x, way, source.y..head))
            - 0.2 * f64::from(to.kind != PlatformKind::Static)
            - 0.3 * f64::from(to.layer != glance.state.front)
    }

    /// From middle to middle, when the two are at their nearest.
    fn nearest_way(&self, hop: Hop<'_>) -> f64 {
        let (from, to) = (self.source, hop.to.sprite);
        let way =
            self.glance.shortest(to.from_x.midpoint(to.to_x) - from.from_x.midpoint(from.to_x));
        let sweeps = (to.to_x - to.from_x).midpoint(from.to_x - from.from_x);
        (way.abs() - sweeps).max(0.0).copysign(way)
    }

    /// The room to spare if it rests at a spot, and waits there for the best moment.
    fn slack_from(&self, hop: Hop<'_>, spot: f64) -> f64 {
        let (glance, way) = (self.glance, self.nearest_way(hop));
        // A wall may be in the way.
        let x = glance.world.in_units(glance.world.confine(glance.length(self.source.x + spot)));
        let spot = glance.shortest(x - self.source.x);
        let bounce = self.bounces_in.and_then(|_| self.jump.ticks_to(Length::ZERO));
        let dash = self.dash(hop, spot, 0.0, bounce, LONGEST_RUN_SECONDS, |_| way);
        // Stopping at a spot is a short correction, so it needs half the room.
        let at_spot = 2.0 * (glance.contact(self.source) - spot.abs());
        dash.map_or(f64::MIN, |dash| dash.slack.min(at_spot))
    }

    fn dash_now(&self, hop: Hop<'_>, offset: f64, speed: f64, most_seconds: f64) -> Option<Dash> {
        let glance = self.glance;
        let bounce = match self.bounces_in {
            Some(ticks) => Some(ticks.checked_sub(glance.delay)?),
            None => None,
        };
        self.dash(hop, offset, speed, bounce, most_seconds, |jumps| {
            let jumps = glance.delay + jumps;
            let lands = glance.expects(hop.to.sprite, jumps + hop.airtime);
            glance.shortest(lands - glance.expects(self.source, jumps))
        })
    }

    /// The best length of run-up. A player with a button runs at once and picks when to jump, and
    /// one who bounces in `bounce` ticks picks when to start. `way` gives the way from middle to
    /// middle for a take-off at some tick.
    fn dash(
        &self,
        hop: Hop<'_>,
        offset: f64,
        speed: f64,
        bounce: Option<u64>,
        most_seconds: f64,
        way: impl Fn(u64) -> f64,
    ) -> Option<Dash> {
        let (glance, rate) = (self.glance, self.glance.world.setup.ticks_per_second);
        let (grip, edge) = (glance.feel.on(glance.footing()), glance.contact(self.source));
        let side = (way(bounce.unwrap_or(0)) - offset).signum();
        let longest = bounce.unwrap_or((most_seconds * rate) as u64);
        let runs = (0..=longest).step_by((rate / 60.0).ceil() as usize);
        let mut best: Option<Dash> = None;
        for run in runs {
            let (starts, jumps) = bounce.map_or((0, run), |ticks| (ticks - run, ticks));
            let waiting = grip.brake(side * speed, starts as f64);
            let Glide { way: ran, speed } = grip.hold(waiting.speed, run as f64);
            let from = side * offset + waiting.way + ran;
            let is_timed = run > 0 || glance.footing() == Footing::Air;
            let at_edge = if is_timed { edge - from.abs() } else { f64::MAX };
            if from > 0.0 && at_edge < best.map_or(0.0, |it| it.slack.max(0.0)) {
                break;
            }
            let way = side * way(jumps) - from;
            let flight = glance.feel.flight(speed, hop.airtime as f64, way);
            let slack = at_edge.min(glance.contact(hop.to.sprite) - flight.miss);
            if best.is_none_or(|best| slack > best.slack) {
                best = Some(Dash { slack, side, starts, jumps, aim: side * (flight.aim - way) });
            }
            if slack >= glance.comfort().min(0.9 * glance.contact(hop.to.sprite)) {
                break;
            }
        }
        best
    }

    /// The plan as it means to fly it, but for the timing of its run-up.
    fn go(&self, hop: Hop<'_>, dash: Dash, spot: f64) -> Plan {
        let (glance, to) = (self.glance, hop.to);
        let acts_at = glance.state.tick + glance.delay;
        let late = if dash.starts < dash.jumps { self.late_ticks } else { 0 };
        let (starts, jumps) = match self.bounces_in {
            Some(_) => (dash.starts.saturating_add_signed(late), dash.jumps),
            None => (dash.starts, dash.jumps.saturating_add_signed(late)),
        };
        let x = glance.expects(to.sprite, glance.delay + dash.jumps + hop.airtime) + dash.aim;
        Plan {
            target: Some(to.sprite.id),
            aim: x,
            lands_at: Some(acts_at + jumps + hop.airtime),
            layer: to.layer,
            lined_up: Some(dash.side as i64),
            swerve: None,
            run_up: Some(RunUp {
                from: self.source.id,
                spot,
                starts_at: acts_at + starts,
                tilt: dash.side as i64 * FULL_TILT,
                jumps_at: acts_at + jumps,
            }),
        }
    }
}

fn best<T>(all: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    all.map(|it| (score(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}
