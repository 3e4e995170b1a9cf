//! Rules for generator 2 like those that games have, with every kind of movement.

use super::writer::Writer;

/// What a game's other numbers are drawn in proportion to.
#[derive(Clone, Copy)]
pub(super) struct Proportions {
    pub jump: f64,
    pub run: f64,
    pub width: f64,
    /// The seconds of a jump.
    pub flight: f64,
    pub player: f64,
}

impl Writer {
    /// A game's physics and sizes, with all else left to the defaults.
    pub fn plausible_game(&mut self) -> Proportions {
        let player = self.spread(0.3, 60.0);
        let (jump, flight) = (player * self.spread(2.0, 9.0), self.spread(0.55, 1.8));
        let run = jump / flight * self.spread(0.8, 3.5);
        let width = (run * flight * self.spread(0.8, 4.0)).max(7.0 * player);
        let has_button = self.once_in(2);
        self.set("generator", 2);
        self.one_of("physics.ticks_per_second", &["30", "50", "60", "60", "120", "144"]);
        self.set("physics.jump", if has_button { "'button'" } else { "'bounce'" });
        self.set("physics.jump_height", jump);
        self.set("physics.jump_seconds", flight / 2.0);
        self.set("physics.run_speed", run);
        if !self.once_in(6) {
            let seconds = self.spread(0.04, 0.7);
            self.set("physics.run_acceleration", run / seconds);
        }
        self.maybe("physics.fall_gravity", 8.0 * jump / (flight * flight), 1.0, 2.0);
        self.maybe("physics.max_fall_speed", jump / flight, 3.0, 8.0);
        self.shape_the_jump([jump, flight], has_button, 1.0);
        self.shape_the_run(run, flight, 1.0);
        self.set("world.width", width);
        self.one_of("world.edges", &["'wrap'", "'walls'"]);
        self.one_of("world.layers", &["1", "1", "1", if flight > 0.9 { "2" } else { "1" }]);
        self.set("player.width", player);
        self.maybe("player.height", player, 1.0, 1.7);
        self.maybe("platform.width", (4.0 * player).max(0.3 * run).min(0.25 * width), 0.6, 1.2);
        Proportions { jump, run, width, flight, player }
    }

    /// Such a game, with a designer's changes from level `revised`.
    pub fn plausible(mut self, revised: u64) -> String {
        let game = self.plausible_game();
        self.set("level.height", 8.0 * game.jump);
        self.revise_from(revised);
        self.design(game);
        self.text
    }

    pub fn design(&mut self, Proportions { jump, run, width, .. }: Proportions) {
        self.between("level.height", jump, 3.0, 10.0);
        self.one_of(
            "spawn.gap",
            &["0", "0.3", "1", "{ min = 0, max = 1 }", "{ min = 0.2, max = 0.6 }"],
        );
        self.one_of("spawn.sideways", &["1", "1", "{ min = 0, max = 1 }"]);
        self.maybe("spawn.pickup_chance", 1.0, 0.3, 1.0);
        self.maybe("moving.travel", width, 0.05, 1.0);
        self.maybe("moving.speed", run, 0.05, 0.7);
        self.one_of("falling.returns", &["true", "false"]);
    }

    /// `wildness` widens each range by that factor.
    pub fn shape_the_jump(&mut self, [jump, flight]: [f64; 2], has_button: bool, wildness: f64) {
        let (speed, gravity) = (4.0 * jump / flight, 8.0 * jump / (flight * flight));
        self.one_of("physics.integrator", &["'velocity-first'", "'position-first'", "'trapezoid'"]);
        if self.once_in(4) {
            self.between("physics.thrust_seconds", flight, 0.03, 0.15 * wildness);
            self.maybe("physics.thrust", gravity, 0.5 / wildness, 1.2 * wildness);
        }
        if self.once_in(4) {
            self.between("physics.apex_speed", speed, 0.1, 0.35 * wildness);
            self.between("physics.apex_gravity", gravity, 0.4 / wildness, 0.8 * wildness);
        }
        if self.once_in(6) {
            self.between("physics.vertical_drag", 1.0 / flight, 0.1, wildness);
        }
        if self.once_in(6) {
            self.between("physics.run_jump_bonus", 1.0, 0.02, 0.12 * wildness);
        }
        if has_button && self.once_in(2) {
            self.maybe("physics.release_keeps", 1.0, 0.2, 0.7);
            self.maybe("physics.release_gravity", gravity, 1.5, 3.0);
        }
    }

    pub fn shape_the_run(&mut self, run: f64, flight: f64, wildness: f64) {
        let rates = [
            ("coast_deceleration", "coast_drag"),
            ("turn_acceleration", "turn_drag"),
            ("air_acceleration", "air_drag"),
            ("air_coast_deceleration", "air_coast_drag"),
            ("air_turn_acceleration", "air_turn_drag"),
        ];
        let (least, most) = (2.0 / flight / wildness, 12.0 * wildness);
        for (acceleration, drag) in rates {
            if self.once_in(4) {
                self.between(&format!("physics.{acceleration}"), run, least, most);
            } else if self.once_in(6) {
                self.between(&format!("physics.{drag}"), 1.5, least, most);
            }
        }
        if self.once_in(6) {
            self.between("physics.run_drag", 1.5, least, most);
        }
        if self.once_in(6) {
            self.between("physics.air_speed", run, 0.7 / wildness, 1.1 * wildness);
        }
        if self.once_in(8) {
            self.between("physics.rest_speed", run, 0.005, 0.06);
        }
        if self.once_in(4) {
            self.set("physics.steering", "'analogue'");
        }
    }
}
