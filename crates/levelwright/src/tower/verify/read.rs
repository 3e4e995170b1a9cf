//! From a level's plain data back to integers, refusing numbers that make no sense.

use super::{Problem, Subject};
use crate::order::sort_by_key;
use crate::tower::flight::Flights;
use crate::tower::frame::Frame;
use crate::tower::generate::MAX_PERIOD;
use crate::tower::layout::{Item, Layout, Ledge, Path, Role};
use crate::tower::{Content, Motion, PlatformKind};

const MAX_OBJECTS: usize = 50_000;
/// The most platforms within the height of one jump.
const MAX_CROWD: usize = 256;
/// Keeps every sum and product inside 64 bits.
const MAX_STEPS: f64 = 3e13;

pub(super) fn read<'a>(
    frame: &'a Frame,
    flights: &'a Flights,
    content: &Content,
) -> Result<Subject<'a>, Problem> {
    let whole = |reason: String| ("the level".to_owned(), reason);
    let Content { platforms, pickups, enemies, .. } = content;
    if platforms.len() + pickups.len() + enemies.len() > MAX_OBJECTS {
        return Err(whole(format!("has more than {MAX_OBJECTS} objects")));
    }
    if content.setup != frame.setup {
        return Err(whole(
            "has a `setup` that is not the physics, world and player of these rules".to_owned(),
        ));
    }
    let mut ids: Vec<u32> = (platforms.iter().map(|it| it.id))
        .chain(pickups.iter().map(|it| it.id))
        .chain(enemies.iter().map(|it| it.id))
        .collect();
    sort_by_key(&mut ids, |&id| id.into());
    if let Some(twins) = ids.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(whole(format!("has two objects with the id {}", twins[0])));
    }
    let reader = Reader(frame);
    let mut ledges = Vec::with_capacity(platforms.len());
    for it in platforms {
        let ledge = || {
            if (it.kind == PlatformKind::Moving) != it.motion.is_some() {
                return Err(
                    "must have a motion if its kind is moving, and none otherwise".to_owned()
                );
            }
            if (it.kind == PlatformKind::Falling) != it.falling.is_some() {
                return Err(
                    "must have `falling` if its kind is falling, and not otherwise".to_owned()
                );
            }
            Ok(Ledge {
                path: reader.path(it.x, it.motion)?,
                y: reader.steps(it.y)?,
                half_width: reader.size(it.width)? / 2,
                height: reader.size(it.height)?,
                layer: it.layer,
                kind: it.kind,
                spawn: it.spawn,
                method: it.method,
                falling: it.falling,
            })
        };
        ledges.push((ledge().map_err(|reason| (format!("platform {}", it.id), reason))?, it.id));
    }
    let mut items = Vec::with_capacity(pickups.len() + enemies.len());
    for it in pickups {
        let role = Role::Pickup { layer: it.layer, points: it.points };
        let item = reader.item([it.x, it.y, it.width, it.height], it.motion, role);
        items.push((item.map_err(|reason| (format!("pickup {}", it.id), reason))?, it.id));
    }
    for it in enemies {
        let item = reader.item([it.x, it.y, it.width, it.height], it.motion, Role::Enemy);
        items.push((item.map_err(|reason| (format!("enemy {}", it.id), reason))?, it.id));
    }
    sort_by_key(&mut ledges, |(ledge, _)| ledge.y);
    sort_by_key(&mut items, |(item, _)| item.bottom);
    let (ledges, ledge_ids): (Vec<Ledge>, _) = ledges.into_iter().unzip();
    let (items, item_ids): (Vec<Item>, _) = items.into_iter().unzip();
    if ledges
        .windows(MAX_CROWD + 1)
        .any(|crowd| crowd[MAX_CROWD].y - crowd[0].y <= frame.jump_height)
    {
        return Err(whole(format!(
            "has more than {MAX_CROWD} platforms within the height of one jump"
        )));
    }

    let height = reader.size(content.height).map_err(whole)?;
    let entry = ledges.first().filter(|first| Ok(first.path.left) == reader.steps(content.entry.x));
    if entry.is_none() || content.entry.y != 0.0 || content.exit.y != content.height {
        return Err(whole(
            "must have its entry on its lowest platform at y = 0, and its exit at its height"
                .to_owned(),
        ));
    }
    let exit_x = reader.steps(content.exit.x).map_err(whole)?;
    let layout = Layout { height, exit_x, ledges, items };
    Ok(Subject { frame, flights, layout, ledge_ids, item_ids })
}

struct Reader<'a>(&'a Frame);

impl Reader<'_> {
    fn steps(&self, units: f64) -> Result<i64, String> {
        if (units * self.0.scale as f64).abs() < MAX_STEPS {
            return Ok(self.0.steps(units));
        }
        Err(format!("has the number {units:e}, which is far outside the tower"))
    }

    fn size(&self, units: f64) -> Result<i64, String> {
        match self.steps(units)? {
            steps if steps > 0 => Ok(steps),
            _ => Err(format!("has a size of {units}, which must be above 0")),
        }
    }

    fn path(&self, x: f64, motion: Option<Motion>) -> Result<Path, String> {
        let Some(Motion { from_x, to_x, period_ticks: period, phase_ticks: phase }) = motion else {
            return self.steps(x).map(Path::still);
        };
        if !(from_x..=to_x).contains(&x) {
            return Err(format!("has x = {x}, which is not on its path from {from_x} to {to_x}"));
        }
        if !(2..=MAX_PERIOD).contains(&period) {
            return Err(format!(
                "has a period of {period} ticks, which must be from 2 to {MAX_PERIOD}"
            ));
        }
        Ok(Path { left: self.steps(from_x)?, right: self.steps(to_x)?, period, phase })
    }

    fn item(
        &self,
        [x, y, width, height]: [f64; 4],
        motion: Option<Motion>,
        role: Role,
    ) -> Result<Item, String> {
        let (half_width, height) = (self.size(width)? / 2, self.size(height)?);
        if height > self.0.view_height {
            return Err("is taller than the view".to_owned());
        }
        Ok(Item {
            path: self.path(x, motion)?,
            bottom: self.steps(y)? - height / 2,
            half_width,
            height,
            kind: 0,
            role,
        })
    }
}
