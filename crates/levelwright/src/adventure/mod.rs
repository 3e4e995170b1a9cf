//! The adventure: an endless progression of modes, with five colour puzzles.
