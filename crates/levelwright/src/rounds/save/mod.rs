//! A player's save, and its file.

mod amount;
mod attempt;
mod by_name;
mod coins;
mod daily;
mod format;
mod format_1;
mod history;
mod import;
mod opening;
mod play;
mod purse;
mod spans;
mod state;
mod texts;
mod tracks;

pub use attempt::SaveAttempt;
pub use daily::DailyTrack;
pub use state::Save;
