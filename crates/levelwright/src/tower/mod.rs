//! The tower: an endless climb on two layers.
