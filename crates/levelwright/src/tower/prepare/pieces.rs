//! Hand-made pieces.
