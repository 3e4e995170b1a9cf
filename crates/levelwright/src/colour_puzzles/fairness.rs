//! The promise that dealing keeps and the verifier checks.

use crate::colour::Vision;

/// What the guarantees promise, and to whom.
#[derive(Clone)]
pub(crate) struct Fairness {
    pub min_difference: f64,
    pub visions: Vec<Vision>,
}
