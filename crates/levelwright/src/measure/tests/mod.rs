//! Measuring games that are written in plain floats, and know nothing of the simulation.

mod accuracy;
mod controller;
mod games;
mod into;
mod quirks;
mod reading;
mod recording;
mod refusals;
