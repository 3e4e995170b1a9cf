//! What an object in a map is, among the kinds that the rules have.

use levelwright::tower::Tower;

use super::map::Shape;
use crate::tower::words::PLAIN;

/// A plain platform can go by these too, as it does in an exported map.
const BEHAVIOURS: [&str; 3] = ["static", "falling", "moving"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Platform,
    Pickup,
    Enemy,
}

#[derive(Clone)]
pub struct Kind {
    pub role: Role,
    /// As the rules spell it. Without one it is a plain platform, or the first kind of pickup or enemy.
    pub name: Option<String>,
    /// `static`, `falling` or `moving`, if a plain platform was called that.
    pub behaviour: Option<&'static str>,
}

/// Each word that names a kind, in lower case. The user's own come first.
pub struct Kinds(Vec<(String, Kind)>);

impl Role {
    const ALL: [Self; 3] = [Self::Platform, Self::Pickup, Self::Enemy];

    /// The singular and the plural.
    const fn words(self) -> [&'static str; 2] {
        match self {
            Self::Platform => ["platform", "platforms"],
            Self::Pickup => ["pickup", "pickups"],
            Self::Enemy => ["enemy", "enemies"],
        }
    }

    fn named(word: &str) -> Option<Self> {
        let is_it = |it: &str| it.eq_ignore_ascii_case(word.trim());
        Self::ALL.into_iter().find(|role| role.words().into_iter().any(is_it))
    }
}

impl Kinds {
    pub fn of(tower: &Tower) -> Self {
        // A tower's vocabulary has entries such as "pickup `cheese`".
        let own = tower.vocabulary().into_iter().filter_map(|(entry, _)| {
            let (role, name) = entry.strip_suffix('`')?.split_once(" `")?;
            let kind = Kind { name: Some(name.to_owned()), ..Kind::usual(Role::named(role)?) };
            Some((name.to_lowercase(), kind))
        });
        let plain = Kind::usual(Role::Platform);
        let behaving =
            BEHAVIOURS.map(|it| (it.to_owned(), Kind { behaviour: Some(it), ..plain.clone() }));
        Self(own.chain([(PLAIN.to_owned(), plain)]).chain(behaving).collect())
    }

    /// An error goes on from the object's name.
    pub fn of_shape(&self, shape: &Shape) -> Result<Kind, String> {
        let role = Role::named(&shape.class);
        let layers_role = shape.layers.iter().find_map(|name| Role::named(name));
        let candidates = || self.0.iter().filter(|(_, it)| role.is_none_or(|role| role == it.role));
        let find = |word: &str| {
            let word = word.trim().to_lowercase();
            let found = candidates().filter(|(name, _)| *name == word).map(|(_, kind)| kind);
            found.min_by_key(|it| it.role != layers_role.unwrap_or(Role::Platform)).cloned()
        };

        let class = Some(shape.class.trim()).filter(|class| role.is_none() && !class.is_empty());
        let [kind, exported_name] = ["kind", "name"].map(|name| shape.properties.text(name));
        // An exported platform's `kind` is how it behaves, and its `name` is its kind in the rules.
        let is_behaviour = kind.is_some_and(|kind| BEHAVIOURS.contains(&kind));
        let Some(word) = class.or(exported_name.filter(|_| is_behaviour)).or(kind) else {
            // An object's name may be only a label.
            let usual = Kind::usual(role.or(layers_role).unwrap_or(Role::Platform));
            return Ok(find(&shape.name).unwrap_or(usual));
        };
        find(word).ok_or_else(|| {
            let known = Vec::from_iter(candidates().map(|(name, _)| format!("`{name}`"))).join(", ");
            format!(
                "is a {:?}, but the rules have no such {}; add it there, hide the object, or use one of {known}",
                format!("{word:.40}"),
                role.map_or("kind", |role| role.words()[0]),
            )
        })
    }
}

impl Kind {
    pub const fn usual(role: Role) -> Self {
        Self { role, name: None, behaviour: None }
    }
}
