//! The fields of a level that a lock watches. Released locks rest on this list, so it never changes.

use super::data::{Falling, LevelData, Motion, Platform};
use crate::Pin;

impl LevelData {
    pub(crate) fn pin(&self, pin: &mut Pin) {
        fn place(pin: &mut Pin, bounds: [f64; 4], motion: Option<Motion>) -> &mut Pin {
            for number in bounds {
                pin.number(number);
            }
            match motion {
                Some(Motion { from_x, to_x, period_ticks, phase_ticks }) => pin
                    .integer(period_ticks.into())
                    .integer(phase_ticks.into())
                    .number(from_x)
                    .number(to_x),
                None => pin.integer(-1),
            }
        }

        self.setup.pin(pin);
        if let Some(movement) = &self.movement {
            movement.pin(pin);
        }
        pin.number(self.height).number(self.entry.x).number(self.exit.x);

        pin.integer(self.platforms.len() as i64);
        for platform in &self.platforms {
            // With no `..`, a new field does not compile until it is pinned or passed over.
            let Platform {
                x,
                y,
                width,
                height,
                layer,
                kind,
                motion,
                falling,
                id: _,
                spawn: _,
                method: _,
            } = *platform;
            place(pin, [x, y, width, height], motion).integer(layer as i64).text(kind.name());
            if let Some(Falling { hold_ticks, return_ticks }) = falling {
                pin.integer(hold_ticks.into()).integer(return_ticks.map_or(-1, i64::from));
            }
        }
        pin.integer(self.pickups.len() as i64);
        for it in &self.pickups {
            place(pin, [it.x, it.y, it.width, it.height], it.motion)
                .text(&it.kind)
                .integer(it.points.into())
                .integer(it.layer as i64);
        }
        pin.integer(self.enemies.len() as i64);
        for it in &self.enemies {
            place(pin, [it.x, it.y, it.width, it.height], it.motion).text(&it.kind);
        }
    }
}
