//! Looks for a way up one level that never steers.

use std::collections::BTreeMap;

use super::climb::Climb;
use crate::tower::game::TowerGame;
use crate::tower::simulation::Input;
use crate::tower::units::Speed;
use crate::{Prepared, Result};

/// How often the search sets off from one platform, where timing matters. A bounce or a wait lies
/// between one time and the next, so this covers several seconds of whatever moves.
const TIMED_TRIES: u32 = 24;
/// How long a player who can stand waits before they try again.
const WAIT_SECONDS: f64 = 0.25;

impl Prepared<TowerGame> {
    /// Whether a player who only waits, jumps and swaps gets from a level's entry to the next one's.
    ///
    /// It plays the simulation and knows nothing of how the level was placed, so a yes is a run that
    /// really clears. The search is bounded, so a no may miss a way that needs very exact timing.
    pub(crate) fn clears_without_steering(&self, level: u64) -> Result<bool> {
        let start = self.climb(level)?;
        let simulation = &start.simulation;
        let mut platforms = simulation.platforms.iter().map(|live| &live.platform);
        let timing_matters = simulation.items.iter().any(|live| live.item.motion.period > 0)
            || platforms
                .any(|it| it.motion.period > 0 || it.bob.period > 0 || it.blinking.is_some());
        let most_tries = if timing_matters { TIMED_TRIES } else { 1 };
        let swaps: &[bool] = if simulation.world.layers == 2 { &[false, true] } else { &[false] };

        // Each run that is still to be followed has just landed on the platform with this id.
        let mut runs = vec![(simulation.platforms[0].id, start)];
        let mut tries = BTreeMap::new();
        while let Some((platform, run)) = runs.pop() {
            if run.simulation.level > level {
                return Ok(true);
            }
            let tried = tries.entry(platform).or_insert(0);
            if *tried == most_tries {
                continue;
            }
            *tried += 1;
            runs.extend(wait(&run).map(|run| (platform, run)));
            runs.extend(swaps.iter().filter_map(|&swap| jump(run.clone(), swap)));
        }
        Ok(false)
    }
}

/// The run a little later, if the player can stand where they are for that long.
fn wait(run: &Climb) -> Option<Climb> {
    let mut run = run.simulation.standing.map(|_| run.clone())?;
    let stays = (0..run.setup().whole_ticks(WAIT_SECONDS))
        .all(|_| run.step(Input::default()).ended.is_none() && run.simulation.standing.is_some());
    stays.then_some(run)
}

/// Plays one full jump straight up. Gives the id of the platform where it ends, unless the run ends.
fn jump(mut run: Climb, swap: bool) -> Option<(u32, Climb)> {
    let mut input = Input::default();
    let mut has_yet_to_swap = swap;
    loop {
        let is_standing = run.simulation.standing.is_some();
        // A button that is still down from the last jump may have to come up before it works again.
        input.jump = if is_standing { !input.jump } else { run.simulation.body.vy >= Speed::ZERO };
        // A swap before take-off would take the platform away.
        input.swap = !is_standing && std::mem::take(&mut has_yet_to_swap);
        let events = run.step(input);
        if events.ended.is_some() {
            return None;
        }
        if let Some(platform) = events.landed {
            return Some((platform, run));
        }
    }
}
