//! Changing shipped levels safely: diffs, locks, published packs and saves.
