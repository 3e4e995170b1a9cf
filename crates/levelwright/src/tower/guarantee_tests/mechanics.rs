//! Random rules with every one of the user's own mechanics.

use super::plausible::Proportions;
use super::writer::Writer;

impl Writer {
    /// A game with own kinds and a piece, and a designer's changes from level `revised`.
    pub fn with_every_key(mut self, revised: u64) -> String {
        let game = self.plausible_game();
        self.set("level.height", 10.0 * game.jump);
        self.set("level.properties.theme", "'cave'");
        self.one_of("falling.sound_twin", &["true", "false"]);
        self.own_platforms(game);
        self.own_pickups(game);
        self.own_enemies(game);
        self.a_piece(game);
        self.revise_from(revised);
        if self.once_in(8) {
            self.set("level.piece", "'room'");
        } else if self.once_in(2) {
            self.design(game);
        }
        self.text
    }

    fn begin(&mut self, list: &str, name: &str) {
        self.text += &format!("[[{list}]]\nname = '{name}'\n");
    }

    fn own_platforms(&mut self, Proportions { jump, run, width, flight, player }: Proportions) {
        for name in ["a", "b", "c"] {
            self.begin("platforms", name);
            self.between("chance", 1.0, 0.03, 0.12);
            if self.once_in(3) {
                self.between("width", (3.0 * player).max(0.25 * run).min(0.2 * width), 0.7, 1.3);
            }
            self.maybe("height", jump, 0.04, 0.15);
            let (is_decoy, mut has_its_own_row) = (self.once_in(5), false);
            self.set("decoy", is_decoy);
            if !is_decoy && self.once_in(3) {
                self.between("launch_speed", 4.0 * jump / flight, 1.3, 2.3);
                has_its_own_row = true;
            }
            if self.once_in(4) {
                self.between("blink.on_seconds", flight + 1.0, 1.0, 2.0);
                self.between("blink.off_seconds", 1.0, 0.4, 2.0);
                has_its_own_row = true;
            }
            let mut moves = false;
            for key in ["travel", "vertical_travel"] {
                if self.once_in(4) {
                    moves = true;
                    self.between(key, jump, 0.2, 1.0);
                    has_its_own_row |= key != "travel";
                }
            }
            if moves {
                self.maybe("speed", run, 0.05, 0.5);
            }
            if !is_decoy && self.once_in(3) {
                self.set("crumbles", true);
                self.maybe("hold_seconds", 1.0, 0.5, 2.0);
                let has_twin = !has_its_own_row && self.once_in(2);
                self.set("sound_twin", has_twin);
            }
        }
    }

    fn own_pickups(&mut self, Proportions { jump, flight, .. }: Proportions) {
        self.begin("pickups", "coin");
        for place in ["trail", "prize"] {
            if self.once_in(2) {
                self.begin("pickups", place);
                self.between("weight", 1.0, 0.1, 1.0);
                self.set("place", format!("'{place}'"));
                if place == "trail" {
                    self.one_of("count", &["1", "3", "8"]);
                }
            }
        }
        if self.once_in(2) {
            self.begin("pickups", "jetpack");
            self.between("weight", 1.0, 0.05, 0.5);
            self.between("boost.speed", 4.0 * jump / flight, 0.6, 1.5);
            self.between("boost.seconds", flight, 0.3, 1.2);
        }
    }

    fn own_enemies(&mut self, Proportions { jump, run, flight, player, width }: Proportions) {
        // Few worlds that are narrower than this have room for what must be timed.
        let rarity = if width < 12.0 * player { 6 } else { 2 };
        for (name, one_in) in [("aside", 1), ("crosses", rarity), ("walks", rarity)] {
            if !self.once_in(one_in) {
                continue;
            }
            self.begin("enemies", name);
            self.maybe("stomp_speed", 4.0 * jump / flight, 0.5, 1.5);
            if name != "aside" {
                self.set(name, true);
                self.maybe("speed", run, 0.08, 0.3);
                self.between("height", player.min(0.1 * jump), 0.5, 1.0);
            }
        }
    }

    /// A few steps, to one side of the middle and back.
    fn a_piece(&mut self, Proportions { jump, run, width, player, .. }: Proportions) {
        self.begin("pieces", "room");
        self.between("chance", 1.0, 0.1, 1.0);
        self.one_of("mirror", &["true", "false"]);
        let (size, middle) =
            ((4.0 * player).max(0.5 * run).min(0.45 * width), width * self.spread(0.4, 0.6));
        let (step, rise) = (size * self.spread(0.1, 0.5), jump * self.spread(0.55, 0.75));
        let platforms = [0.0, 1.0, 2.0].map(|row| {
            format!(
                "{{ x = {}, y = {}, width = {size} }}",
                middle + step * (row % 2.0),
                7.0 + row * rise
            )
        });
        self.set("platforms", format!("[{}]", platforms.join(", ")));
        self.set("pickups", format!("[{{ x = {middle}, y = {} }}]", 7.0 + player / 2.0));
        // An enemy at the side, where the hops into the piece and out of it might meet it.
        if width > 2.0 * size + 8.0 * player && self.once_in(2) {
            let y = 7.0 + rise * self.spread(1.5, 2.5);
            self.set("enemies", format!("[{{ x = {player}, y = {y} }}]"));
        }
    }
}
