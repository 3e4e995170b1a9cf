//! The things in a tower in a few words each, for text and for a picture's labels.

use levelwright::tower::{Enemy, Level, Pickup, Piece, Platform, Properties};

/// The name of a platform that is of none of the user's own kinds.
pub const PLAIN: &str = "plain";

pub fn summary(level: &Level) -> String {
    let (platforms, pickups, enemies) =
        (level.platforms.len(), level.pickups.len(), level.enemies.len());
    format!(
        "height {:.1}, platforms {platforms}, pickups {pickups}, enemies {enemies}",
        level.height
    )
}

/// Values are JSON, which has an escape for each control code.
pub fn properties(properties: &Properties) -> String {
    let pairs = properties.iter().map(|(key, value)| format!("{} = {value}", key.escape_debug()));
    Vec::from_iter(pairs).join(", ")
}

pub fn piece(it: &Piece) -> String {
    it.name.clone() + &after_commas([(it.mirrored, "mirrored")])
}

/// What a platform's `kind` does not say. Each part follows a comma.
pub fn of_platform(it: &Platform) -> String {
    after_commas([
        (it.name != PLAIN, &it.name),
        (it.decoy, "decoy"),
        (it.launch_speed.is_some(), "launches"),
        (it.blinking.is_some(), "blinks"),
        (it.falling.is_some() && it.motion.is_some(), "moves"),
        (it.vertical_motion.is_some(), "moves up and down"),
    ])
}

pub fn pickup(level: &Level, it: &Pickup) -> String {
    it.kind.clone()
        + &after_commas([(it.boost.is_some(), "boosts"), (is_in_the_air(level, it), "in the air")])
}

pub fn enemy(it: &Enemy) -> String {
    let stomp = (it.stomp_speed.is_some(), "can be stomped");
    it.kind.clone() + &after_commas([stomp, (it.walks, "walks"), (it.crosses, "crosses")])
}

/// Whether it is clear of every platform's top, by more than half of its own height.
pub fn is_in_the_air(level: &Level, it: &Pickup) -> bool {
    !level.platforms.iter().any(|under| {
        (0.0..=it.height).contains(&(it.y - under.y))
            && (it.x - under.x).abs() <= (it.width + under.width) / 2.0
    })
}

pub fn shortened(text: &str, most_letters: usize) -> String {
    match text.chars().nth(most_letters) {
        Some(_) => text.chars().take(most_letters - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

fn after_commas<const N: usize>(parts: [(bool, &str); N]) -> String {
    parts.into_iter().filter(|(applies, _)| *applies).map(|(_, part)| format!(", {part}")).collect()
}
