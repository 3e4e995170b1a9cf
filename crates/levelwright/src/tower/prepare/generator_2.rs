//! Generator 2's defaults, which adapt to the world, and what it refuses.

use std::sync::Arc;

use super::keys::TowerRules;
use super::numbers::round_to_two_digits;
use super::pieces::{self, Unproven};
use super::shortfall::{self, Written};
use super::sizes::Sizes;
use super::tuning::{self, Usual};
use super::{fairness, movement, world};
use crate::tower::level::{Method, Roaming};
use crate::tower::movement::{Body, Envelope, FULL_TILT, Footing, Jump, Setup, World};
use crate::tower::place::generator_2::{self, LiftOff, Limits, Platforms, Reach};
use crate::tower::place::{AnyReach, Placer, Tuning};
use crate::tower::units::{Length, Speed};
use crate::{Curve, Dial, Error, LevelRange, Result, Tunable};

pub(super) fn prepare(
    mut rules: TowerRules,
    setup: Setup,
    levels: LevelRange,
    sibling: Option<&Placer>,
) -> Result<(Placer, Vec<Unproven>)> {
    let known = sibling.and_then(|placer| match &placer.reach {
        AnyReach::Generator2(reach) => Some(reach),
        AnyReach::Generator1(_) => None,
    });
    let (world, limits) = match known {
        Some(reach) => (Arc::clone(&reach.world), reach.limits),
        None => prepare_world(&rules, setup)?,
    };
    let (written, envelope) = (Written::of(&rules), world.envelope());
    if rules.spawn.gap.is_some() && rules.spawn.rise.is_some() {
        return Err(Error::rules(
            "spawn.rise",
            "says the same as `spawn.gap`; keep one of them, in revisions too",
        ));
    }
    let sizes = Sizes::of_generator_2(&world, &limits, &rules, levels);
    let pieces = pieces::Written::take_from(&mut rules);
    let mut tuning = tuning::prepare(rules, &sizes, usual(&world, envelope))?;

    let platforms = platforms(&world, &tuning);
    let reach = match known.filter(|reach| reach.platforms == platforms) {
        Some(reach) => Arc::clone(reach),
        None => Arc::new(
            generator_2::reach(&world, envelope, limits, platforms.clone())
                .ok_or_else(|| no_sure_hop(&world, &limits, &platforms))?,
        ),
    };
    check_rise(&reach, &tuning)?;
    fairness::refuse(&reach, &tuning)?;
    // The sample is of what is generated, so it is taken before the pieces come.
    if !pieces.is_whole() {
        shortfall::refuse(&reach, &tuning, written, levels)?;
    }
    let pieces = pieces.add_to(&mut tuning, &reach, &sizes)?;
    Ok((Placer { world, tuning, reach: AnyReach::Generator2(reach) }, pieces))
}

/// What the reach has to allow for.
fn platforms(world: &World, tuning: &Tuning) -> Platforms {
    let own = || tuning.platforms.iter().filter(|kind| !kind.is_decoy && kind.chance.highest() > 0);
    let falls = tuning.weights[Method::Falling as usize].highest() > 0;
    let holds = own()
        .filter_map(|kind| kind.hold_milliseconds.as_ref())
        .chain(falls.then_some(&tuning.hold_milliseconds));
    let shortest_hold = holds.map(Dial::lowest).min().filter(|_| world.jump == Jump::Button);
    let widths = own().filter_map(|kind| kind.width.as_ref()).chain([&tuning.platform_width]);
    let launches = own().filter_map(|kind| LiftOff::of_launch(world, kind));
    let mut lift_offs = Vec::new();
    for lift_off in
        launches.chain(tuning.pickups.iter().filter_map(|kind| LiftOff::of_boost(world, kind)))
    {
        lift_offs.extend((!lift_offs.contains(&lift_off)).then_some(lift_off));
    }
    Platforms {
        least_half_width: widths.map(|it| it.lowest()).min().unwrap_or_default().length() / 2,
        most_half_width: tuning.platform_width.highest().length() / 2,
        hold_ticks: shortest_hold.map(|it| world.setup.whole_ticks(it as f64 / 1000.0) as usize),
        are_timed: own().any(|kind| kind.blink_milliseconds.is_some())
            || tuning.enemies.iter().any(|kind| kind.extra.roaming != Roaming::Aside),
        lift_offs,
    }
}

fn prepare_world(rules: &TowerRules, mut setup: Setup) -> Result<(Arc<World>, Limits)> {
    let movement = movement::with_defaults(&rules.physics, &setup)?;
    let (scale, physics) = world::quantise(&setup, &movement, &rules.physics.written)?;
    let jump = physics.lift.jump_height().0 as f64 / scale;
    let flat_jump = setup.run_speed * physics.lift.jump().count() as f64 / setup.ticks_per_second;

    // A game with a swap has to say so, since any other could not climb such a tower.
    setup.layers = rules.world.layers.unwrap_or(1);
    if rules.player.width.or(rules.player.height).is_none() {
        // The built-in player is 0.8 wide, with a run of 8 and a jump of 4.6.
        let by_physics = 0.8 * (setup.run_speed / 8.0 * jump / 4.6).sqrt();
        let size = rules.world.width.map_or(by_physics, |_| setup.player_width);
        [setup.player_width, setup.player_height] = [round_to_two_digits(size.min(0.45 * jump)); 2];
    }
    let prepared = |width: f64| {
        let setup = Setup {
            width: rules.world.width.map_or(round_to_two_digits(width), |_| setup.width),
            ..setup
        };
        let world = world::prepare(rules, setup, movement.clone(), 2)?;
        Limits::new(&world, world.envelope()).map(|limits| (Arc::new(world), limits))
    };
    // A world is wide enough for a whole jump, and for several platforms that a sliding player can stop on.
    let (world, limits) = prepared((12.5 * setup.player_width).max(1.1 * flat_jump))?;
    match 7.0 * world.in_units(limits.tap) {
        width if rules.world.width.is_none() && width > world.setup.width => prepared(width),
        _ => Ok((world, limits)),
    }
}

fn usual(world: &World, envelope: &Envelope) -> Usual {
    // A falling platform holds until a player who lands at full speed has coasted to calm, and jumped.
    let run = &envelope.strongest().run;
    let mut body = Body { vx: run.air.speed, ..Body::default() };
    let ticks =
        run.coast(&mut body, Footing::Ground, envelope.carry_speed, 2 * envelope.longest_airtime);
    let seconds = (ticks + 2 * world.input_window_ticks + 1) as f64 / world.setup.ticks_per_second;
    // A player who bounces and is slow to speed up can only leave a falling or moving platform by a short
    // hop, so too many of them would make a ladder.
    let (mut body, weak) = (Body::default(), envelope.weakest());
    (0..weak.lift.jump().count() / 2)
        .for_each(|_| weak.run.step(&mut body, FULL_TILT, Footing::Air));
    let is_sluggish = world.jump == Jump::Bounce && 4 * body.vx < 3 * weak.run.air.speed;
    let ramp = Curve::by_difficulty;
    let brief = |first: f64, last: f64| ramp(first, if is_sluggish { last / 2.0 } else { last });
    Usual {
        // Two of the least rise are above a jump, so no platform is in the way of a long hop.
        gap: Tunable::range(ramp(0.56, 0.7), ramp(0.85, 1.0)),
        sideways: Tunable::range(ramp(0.4, 0.55), ramp(0.85, 1.0)),
        weights: [
            ramp(32.0, 26.0),
            ramp(14.0, 8.0),
            ramp(14.0, 10.0),
            brief(4.0, 14.0),
            brief(6.0, 16.0),
        ],
        hold_seconds: ((seconds * 10.0).ceil() / 10.0).max(0.4),
    }
}

fn check_rise(reach: &Reach, tuning: &Tuning) -> Result<()> {
    let (world, thickest) = (&reach.world, tuning.platform_height.highest().length());
    if thickest > reach.rises.1 {
        let [thickest, highest] = [thickest, reach.rises.1].map(|it| world.in_units(it));
        let problem = format!(
            "is {thickest}, but the highest safe rise is {highest}; make platforms thinner or the jump higher"
        );
        return Err(Error::rules("platform.height", problem));
    }
    let Some(rise) = &tuning.rise else { return Ok(()) };
    let (lowest, highest) = (reach.rises.0.max(thickest), reach.rises.1);
    let Some(wrong) = [rise.lowest(), rise.highest()]
        .map(|it| it.length())
        .into_iter()
        .find(|it| !(lowest..=highest).contains(it))
    else {
        return Ok(());
    };
    let reason = if wrong > highest {
        "that leaves the margin, and time to steer and swap"
    } else if lowest == reach.limits.join_air {
        "this player cannot stop by the top of a jump, so a platform any lower could catch them on their way to another"
    } else {
        "platforms any closer would touch"
    };
    let [wrong, lowest, highest, jump] =
        [wrong, lowest, highest, world.jump_height.on_grid()].map(|it| world.in_units(it));
    Err(Error::rules(
        "spawn.rise",
        format!(
            "is {wrong}, but with a jump of {jump} it must be from {lowest} to {highest}: {reason}"
        ),
    ))
}

fn no_sure_hop(world: &World, limits: &Limits, platforms: &Platforms) -> Error {
    let [narrowest, widest, tap] = [
        2 * platforms.least_half_width,
        2 * platforms.most_half_width,
        limits.least_tap.on_grid() + Length::CELL,
    ]
    .map(|it| world.in_units(it));
    let widths = if narrowest == widest {
        format!("{widest}")
    } else {
        format!("from {narrowest} to {widest}")
    };
    let turning = if world.jump == Jump::Bounce && world.envelope().carry_speed > Speed::ZERO {
        ", in which they must turn round from a platform's very end"
    } else {
        ""
    };
    Error::rules(
        "platform.width",
        format!(
            "is {widths}, but a player whose inputs are late cannot be sure to get from one such platform to the \
             next: the shortest tap may move them {tap}, and a jump lasts {:.2} s{turning}; lower \
             `margin.input_seconds`, or widen the narrowest platform",
            world.physics.lift.jump().count() as f64 / world.setup.ticks_per_second
        ),
    )
}
