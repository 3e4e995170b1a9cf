//! What packs and saves cost.

pub fn run() {}
