//! Finding the numbers that bring the simulation nearest to a trace, whatever the keys are.

mod least_squares;
mod problem;
mod rounding;

pub(super) use least_squares::{refit, refit_from_afar, refit_thresholds};
pub(super) use problem::{Fit, Problem};
pub(super) use rounding::rounded;
