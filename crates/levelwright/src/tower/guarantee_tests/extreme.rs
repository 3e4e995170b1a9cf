//! Rules with any key anywhere in its range, since the guarantees hold for all that load.

use proptest::prelude::*;

use super::writer::Writer;

/// For generator 1, with a revision from level `revised`.
pub(crate) fn rules(revised: u64) -> impl Strategy<Value = String> {
    any::<u64>().prop_map(move |bits| Writer::new(bits).extreme(1, revised)).no_shrink()
}

impl Writer {
    /// Lengths are in jumps and times in flights, so that many of these rules load.
    pub fn extreme(mut self, generator: u32, revised: u64) -> String {
        let (jump, flight) = (self.spread(0.01, 1e4), self.spread(0.2, 5.0));
        let run = jump / flight * self.spread(0.1, 20.0);
        let (gravity, width) = (8.0 * jump / (flight * flight), jump * self.spread(0.3, 30.0));
        let (rate, player) = (self.spread(5.0, 300.0), width * self.spread(0.005, 0.5));
        self.set("generator", generator);
        self.set("physics.slow", true);
        self.set("physics.ticks_per_second", rate);
        self.set("physics.gravity", gravity);
        self.set("physics.jump_speed", 4.0 * jump / flight);
        self.set("physics.run_speed", run);
        self.set("world.width", width);
        self.set("player.width", player);
        self.maybe("physics.run_acceleration", run / flight, 0.2, 100.0);
        self.maybe("physics.fall_gravity", gravity, 0.05, 20.0);
        self.maybe("physics.max_fall_speed", jump / flight, 0.3, 8.0);
        self.maybe("world.view_height", jump, 1.7, 10.0);
        self.maybe("world.camera_height", jump, 1.0, 3.0);
        self.maybe("player.height", jump, 0.01, 3.0);
        let has_button = self.once_in(2);
        self.set("physics.jump", if has_button { "'button'" } else { "'bounce'" });
        if generator == 1 {
            self.one_of("physics.integrator", &["'velocity-first'", "'position-first'"]);
        } else {
            self.shape_the_jump([jump, flight], has_button, 4.0);
            self.shape_the_run(run, flight, 5.0);
        }
        self.one_of("world.edges", &["'wrap'", "'walls'"]);
        self.one_of("world.layers", &["1", "2"]);
        self.one_of("margin.jump", &["0", "0.001", "0.05", "0.3"]);
        self.one_of("margin.run", &["0", "0.001", "0.05", "0.5"]);
        self.one_of("margin.input_seconds", &["0", "0.001", "0.03", "0.1", "0.4"]);
        self.one_of("margin.swap_seconds", &["0", "0.001", "0.1", "0.3", "1"]);
        self.tunables([jump, width, run], generator);
        self.revise_from(revised);
        self.tunables([jump, width, run], generator);
        self.text
    }

    fn tunables(&mut self, [jump, width, run]: [f64; 3], generator: u32) {
        let shares = ["0", "0.5", "1", "{ min = 0, max = 1 }"];
        self.maybe("platform.width", width, 0.002, 1.0);
        self.maybe("platform.height", jump, 0.001, 0.9);
        self.maybe("level.height", jump, 0.1, 10.0);
        self.maybe("moving.travel", width, 0.001, 2.0);
        self.maybe("moving.speed", run, 0.01, 20.0);
        self.maybe("falling.hold_seconds", 1.0, 0.001, 5.0);
        self.maybe("falling.return_seconds", 1.0, 0.1, 5.0);
        self.one_of("falling.returns", &["true", "false"]);
        // Generator 2 refuses a chance or a weight that it cannot meet, so most are left to their defaults.
        let seldom = if generator == 1 { 1 } else { 4 };
        for key in ["gap", "sideways", "swap_chance", "pickup_chance"] {
            self.one_of(&format!("spawn.{key}"), &shares);
        }
        for key in ["fork_chance", "enemy_chance"] {
            if self.once_in(seldom) {
                self.one_of(&format!("spawn.{key}"), &shares);
            }
        }
        for method in ["single", "pair", "run", "falling", "moving"] {
            if self.once_in(seldom) {
                self.one_of(&format!("spawn.weights.{method}"), &["0", "1", "20"]);
            }
        }
        let [across, up] = [width, jump].map(|size| size * self.spread(0.01, 1.0));
        self.set("pickups", format!("[{{ name = 'gem', width = {across}, height = {up} }}]"));
        let [across, up, travel] =
            [width, 2.0 * jump, width].map(|size| size * self.spread(0.01, 0.8));
        if self.once_in(seldom) {
            self.set(
                "enemies",
                format!("[{{ name = 'bat', width = {across}, height = {up}, travel = {travel} }}]"),
            );
        }
    }
}
