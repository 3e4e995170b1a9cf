//! One try at an adventure level.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Mutex;

use levelwright::Result;
use levelwright::adventure::{Action, Attempt, Outcome};
use levelwright::colour::Vision;

use super::round::colours;
use crate::boundary::{LwError, bad_argument, call, given, lock, text};
use crate::generator::{LwGenerator, adventure};
use crate::memory::{LwList, own};

/// The player's state in one try. To retry, start another.
pub struct LwAttempt(Mutex<Attempt>);

/// A kind of colour vision.
#[repr(u8)]
#[expect(dead_code, reason = "it names, for C, the indices of `Vision::ALL`")]
pub enum LwVision {
    Normal,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

/// How an attempt ended. It is all zeros until then.
#[derive(Default)]
#[repr(C)]
pub struct LwOutcome {
    seconds: f64,
    /// From 0 to 100 in the built-in puzzles.
    score: u32,
    ended: bool,
    passed: bool,
    /// Whether a Rush ran out of time.
    timed_out: bool,
}

/// An attempt as it stands: all that a screen needs beside the level.
#[repr(C)]
pub struct LwAttemptView {
    /// The time taken so far.
    seconds: f64,
    /// The time left in a Rush, or infinity.
    seconds_left: f64,
    outcome: LwOutcome,
    sliders: LwList<LwSlider>,
    /// The tiles or options, in their present order.
    tiles: LwList<u32>,
    /// The colour that the sliders give, if there are any.
    colour: u32,
    /// The final score, or what handing in now would score.
    score: u32,
}

/// One slider, from 0 to `steps`.
#[repr(C)]
pub struct LwSlider {
    /// The colour that each position would give, with the other sliders left where they are.
    track: LwList<u32>,
    position: u32,
    steps: u32,
}

/// Starts the level with this id, scored as someone with that `LwVision` sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_attempt_new(
    generator: Option<&LwGenerator>,
    id: *const c_char,
    vision: u8,
    out: Option<&mut MaybeUninit<*mut LwAttempt>>,
) -> *mut LwError {
    call(out, || {
        // SAFETY: the caller keeps the header's contract.
        let level = adventure(generator)?.show(&unsafe { text("id", id) }?.parse()?)?;
        let known = Vision::ALL.get(usize::from(vision));
        let known = known.ok_or_else(|| bad_argument(format!("there is no vision {vision}")))?;
        let attempt = Attempt::new(level, *known)?;
        Ok(own(|_| LwAttempt(Mutex::new(attempt))))
    })
}

/// Moves a slider of a Mix or a Match. In this and the other moves, an error changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_slide(
    attempt: Option<&LwAttempt>,
    slider: u32,
    position: u32,
    out: Option<&mut MaybeUninit<LwOutcome>>,
) -> *mut LwError {
    call(out, || play(attempt, Action::Slide { slider, position }))
}

/// Swaps two tiles of a Gradient.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_swap(
    attempt: Option<&LwAttempt>,
    first: u32,
    second: u32,
    out: Option<&mut MaybeUninit<LwOutcome>>,
) -> *mut LwError {
    call(out, || play(attempt, Action::Swap { first, second }))
}

/// Hands in a Mix, a Match or a Gradient as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_submit(
    attempt: Option<&LwAttempt>,
    out: Option<&mut MaybeUninit<LwOutcome>>,
) -> *mut LwError {
    call(out, || play(attempt, Action::Submit))
}

/// Answers an Odd One Out or a Which One.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_pick(
    attempt: Option<&LwAttempt>,
    index: u32,
    out: Option<&mut MaybeUninit<LwOutcome>>,
) -> *mut LwError {
    call(out, || play(attempt, Action::Pick { index }))
}

/// Lets time pass. A Rush fails when it reaches its limit.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_wait(
    attempt: Option<&LwAttempt>,
    seconds: f64,
    out: Option<&mut MaybeUninit<LwOutcome>>,
) -> *mut LwError {
    call(out, || play(attempt, Action::Wait { seconds }))
}

/// The attempt as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn lw_attempt_view(
    attempt: Option<&LwAttempt>,
    out: Option<&mut MaybeUninit<*mut LwAttemptView>>,
) -> *mut LwError {
    call(out, || {
        let view = lock(&given("attempt", attempt)?.0).view();
        Ok(own(|arena| LwAttemptView {
            seconds: view.seconds,
            seconds_left: view.seconds_left.unwrap_or(f64::INFINITY),
            outcome: outcome(view.outcome),
            sliders: arena.list(view.sliders.iter().map(|slider| LwSlider {
                track: colours(&slider.track, arena),
                position: slider.position,
                steps: slider.steps,
            })),
            tiles: colours(&view.tiles, arena),
            colour: view.colour.map_or(0, |colour| colour.bits()),
            score: view.score,
        }))
    })
}

fn play(attempt: Option<&LwAttempt>, action: Action) -> Result<LwOutcome> {
    lock(&given("attempt", attempt)?.0).play(action).map(outcome)
}

fn outcome(outcome: Option<Outcome>) -> LwOutcome {
    outcome.map_or_else(LwOutcome::default, |Outcome { passed, score, seconds, timed_out }| {
        LwOutcome { seconds, score, ended: true, passed, timed_out }
    })
}
