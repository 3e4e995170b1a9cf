//! Random hand-made pieces. Most are refused, and the rest hold hops that the generator would never make.

use super::plausible::Proportions;
use super::writer::Writer;

/// The objects of a piece, each as a table.
#[derive(Default)]
struct Sketch {
    platforms: Vec<String>,
    pickups: Vec<String>,
    enemies: Vec<String>,
}

impl Writer {
    /// A game that has one piece in every level, and nothing else from level `revised`.
    pub fn with_a_random_piece(mut self, revised: u64) -> String {
        let game @ Proportions { jump, run, flight, player, .. } = self.plausible_game();
        let (speed, small) = (4.0 * jump / flight, player.min(0.1 * jump));
        self.set("level.height", 4.0 * jump);
        self.set("spawn", "{ enemy_chance = 0, pickup_chance = 0 }");
        self.set("moving.speed", 0.2 * run);
        self.set(
            "platforms",
            format!(
                "[{{ name = 'spring', launch_speed = {} }}, {{ name = 'paper', decoy = true }}, \
                 {{ name = 'ghost', blink = {{ on_seconds = {}, off_seconds = 1 }} }}]",
                1.5 * speed,
                2.0 * flight + 0.5
            ),
        );
        let boost = format!("{{ speed = {speed}, seconds = {} }}", 0.3 * flight);
        self.set(
            "pickups",
            format!("[{{ name = 'coin' }}, {{ name = 'jetpack', boost = {boost} }}]"),
        );
        self.set(
            "enemies",
            format!(
                "[{{ name = 'wasp' }}, {{ name = 'bat', crosses = true, height = {small} }}, \
                 {{ name = 'bug', walks = true, height = {small}, stomp_speed = {speed} }}]"
            ),
        );

        let Sketch { platforms, pickups, enemies } = self.sketch(game);
        self.text += "[[pieces]]\nname = 'room'\nchance = 1\nlevels = '1-'\nmirror = true\n";
        for (list, objects) in
            [("platforms", platforms), ("pickups", pickups), ("enemies", enemies)]
        {
            self.set(list, format!("[{}]", objects.join(", ")));
        }
        self.revise_from(revised);
        self.set("level.piece", "'room'");
        self.text
    }

    /// Plain steps with one or two surprises among them.
    fn sketch(&mut self, Proportions { jump, run, width, flight, player }: Proportions) -> Sketch {
        let usual = (4.0 * player).max(0.4 * run).min(0.3 * width);
        let (mut sketch, mut x, mut y) = (Sketch::default(), width / 2.0, 0.0);
        for row in 0..7 {
            let (mut size, mut keys) = (usual, String::new());
            let mut rise = jump * self.spread(0.45, 0.88);
            let (phase, length) = (self.spread(0.01, 1.0), self.spread(0.2, 2.0) * usual);
            let surprise = if (1..4).contains(&row) { self.spread(1.0, 2.0) } else { 2.0 };
            match ((surprise - 1.0) * 20.0) as u32 {
                0 => keys = ", crumbles = true".into(),
                1 => keys = format!(", travel = {length}, phase = {phase}"),
                2 => keys = format!(", vertical_travel = {}, phase = {phase}", 0.3 * phase * jump),
                3 => keys = format!(", kind = 'ghost', phase = {phase}"),
                4 => (keys, rise) = (", kind = 'spring'".into(), jump * self.spread(1.3, 2.0)),
                5 => sketch.pickups.push(format!("{{ x = {x}, y = {y}, kind = 'jetpack' }}")),
                6 => sketch.platforms.push(format!(
                    "{{ x = {}, y = {}, width = {size}, kind = '{}' }}",
                    self.spread(size / 2.0, width - size / 2.0),
                    y + rise * phase,
                    if self.once_in(2) { "paper" } else { "plain" }
                )),
                7 => {
                    size = (2.5 * usual).min(0.6 * width);
                    let (travel, speed) = (size / 2.0 - player, run * self.spread(0.05, 0.3));
                    let x = x + size / 4.0;
                    sketch.enemies.push(format!(
                        "{{ x = {x}, y = {y}, kind = 'bug', travel = {travel}, speed = {speed}, phase = {phase} }}"
                    ));
                }
                8 | 9 => {
                    let end = if 2.0 * x < width { width - player } else { player };
                    let (kind, speed) = (
                        ["bat", "wasp"][usize::from(self.once_in(6))],
                        run * self.spread(0.1, 0.5),
                    );
                    sketch.enemies.push(format!(
                        "{{ x = {}, y = {}, kind = '{kind}', travel = {}, speed = {speed}, phase = {phase} }}",
                        x.midpoint(end),
                        y + jump * self.spread(0.4, 0.9),
                        (end - x).abs()
                    ));
                }
                _ => {}
            }
            sketch.platforms.push(format!("{{ x = {x}, y = {y}, width = {size}{keys} }}"));
            let step = (usual + 0.3 * run * flight) * self.spread(0.2, 1.3);
            x = (x + if self.once_in(2) { step } else { -step }).clamp(0.25 * width, 0.75 * width);
            y += rise;
        }
        sketch
    }
}
