//! The fields of a level that a lock watches. Released locks rest on this list, so it never changes.
//!
//! What generator 1 cannot make is pinned only where an object has it, each under its own name.

use super::behaviour::{Blinking, Falling, Motion, VerticalMotion};
use super::data::{LevelData, PLAIN, Platform};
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
                ref name,
                launch_speed,
                decoy,
                blinking,
                vertical_motion,
                id: _,
                level: _,
                spawn: _,
                method: _,
                properties: _,
            } = *platform;
            place(pin, [x, y, width, height], motion).integer(layer as i64).text(kind.name());
            if let Some(Falling { hold_ticks, return_ticks }) = falling {
                pin.integer(hold_ticks.into()).integer(return_ticks.map_or(-1, i64::from));
            }
            if name != PLAIN {
                pin.text("name").text(name).integer(decoy.into());
            }
            if let Some(speed) = launch_speed {
                pin.text("launch").number(speed);
            }
            if let Some(Blinking { solid_ticks, period_ticks, phase_ticks }) = blinking {
                pin.text("blinking").integer(solid_ticks.into());
                pin.integer(period_ticks.into()).integer(phase_ticks.into());
            }
            if let Some(VerticalMotion { travel, period_ticks, phase_ticks }) = vertical_motion {
                pin.text("vertical").number(travel);
                pin.integer(period_ticks.into()).integer(phase_ticks.into());
            }
        }
        pin.integer(self.pickups.len() as i64);
        for it in &self.pickups {
            place(pin, [it.x, it.y, it.width, it.height], it.motion)
                .text(&it.kind)
                .integer(it.points.into())
                .integer(it.layer as i64);
            if let Some(boost) = it.boost {
                pin.text("boost").number(boost.speed).integer(boost.ticks.into());
            }
        }
        pin.integer(self.enemies.len() as i64);
        for it in &self.enemies {
            place(pin, [it.x, it.y, it.width, it.height], it.motion).text(&it.kind);
            if let Some(speed) = it.stomp_speed {
                pin.text("stomp").number(speed);
            }
            if it.crosses || it.walks {
                pin.text(if it.crosses { "crosses" } else { "walks" });
            }
        }
    }
}
