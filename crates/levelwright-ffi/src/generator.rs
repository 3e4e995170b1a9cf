//! Rules and a seed in, levels out.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::null;

use levelwright::adventure::Adventure;
use levelwright::tower::Tower;
use levelwright::{AnyGenerator, AnyLevel, LevelId, Pack, Result, Rules, each_game};

use crate::adventure::LwRound;
use crate::boundary::{LwError, bad_argument, call, given, text};
use crate::memory::{Arena, own};
use crate::tower::LwTowerLevel;

/// Gives any level of one game.
pub struct LwGenerator(AnyGenerator);

/// Text that is yours to free.
#[repr(C)]
pub struct LwText {
    text: *const c_char,
}

/// A level as plain structs. One of `tower` and `round` is NULL.
#[repr(C)]
pub struct LwLevel {
    /// Names this level for good.
    id: *const c_char,
    seed: u64,
    number: u64,
    tower: *const LwTowerLevel,
    round: *const LwRound,
}

/// Checks and prepares the text of a rules file. The seed is an integer in decimal, or any text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_generator_new(
    rules: *const c_char,
    seed: *const c_char,
    out: Option<&mut MaybeUninit<*mut LwGenerator>>,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    unsafe { lw_generator_with_packs(rules, null(), 0, seed, out) }
}

/// The same, under the texts of some packs. A later pack wins. With none, `packs` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_generator_with_packs(
    rules: *const c_char,
    packs: *const *const c_char,
    pack_count: usize,
    seed: *const c_char,
    out: Option<&mut MaybeUninit<*mut LwGenerator>>,
) -> *mut LwError {
    call(out, || {
        // SAFETY: the caller keeps the header's contract.
        let (rules, seed) = unsafe { (text("rules", rules)?, text("seed", seed)?) };
        let packs = (0..pack_count).map(|index| {
            given("packs", (!packs.is_null()).then_some(()))?;
            // SAFETY: as above, and `packs` holds `pack_count` texts.
            Pack::from_toml(unsafe { text("packs[i]", *packs.add(index))? })
        });
        let rules = Rules::from_toml(rules)?.with_packs(packs.collect::<Result<Vec<_>>>()?)?;
        let generator = AnyGenerator::new(rules, seed)?;
        Ok(own(|_| LwGenerator(generator)))
    })
}

/// The level with this number, from 1 to 10^12.
#[unsafe(no_mangle)]
pub extern "C" fn lw_level(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<*mut LwLevel>>,
) -> *mut LwError {
    call(out, || any(generator)?.level(level).map(as_structs))
}

/// The same, as the JSON that the command line prints.
#[unsafe(no_mangle)]
pub extern "C" fn lw_level_json(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<*mut LwText>>,
) -> *mut LwError {
    call(out, || any(generator)?.level(level).map(as_json))
}

/// The level that an id names, under the id's own seed. It is never a different level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_show(
    generator: Option<&LwGenerator>,
    id: *const c_char,
    out: Option<&mut MaybeUninit<*mut LwLevel>>,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    call(out, || any(generator)?.show(&unsafe { text("id", id) }?.parse()?).map(as_structs))
}

/// The same, as JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_show_json(
    generator: Option<&LwGenerator>,
    id: *const c_char,
    out: Option<&mut MaybeUninit<*mut LwText>>,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    call(out, || any(generator)?.show(&unsafe { text("id", id) }?.parse()?).map(as_json))
}

/// A level's id, without making the level.
#[unsafe(no_mangle)]
pub extern "C" fn lw_level_id(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<*mut LwText>>,
) -> *mut LwError {
    call(out, || {
        let id = any(generator)?.id(level)?.to_string();
        Ok(own(|arena| LwText { text: arena.text(&id) }))
    })
}

/// A hash of a level's content that stays the same in every later release.
#[unsafe(no_mangle)]
pub extern "C" fn lw_content_hash(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<u64>>,
) -> *mut LwError {
    call(out, || each_game!(any(generator)?, generator => generator.content_hash(level)))
}

/// The game that the rules are for: `tower` or `adventure`.
#[unsafe(no_mangle)]
pub extern "C" fn lw_game(
    generator: Option<&LwGenerator>,
    out: Option<&mut MaybeUninit<*mut LwText>>,
) -> *mut LwError {
    call(out, || {
        let game = any(generator)?.rules().game();
        Ok(own(|arena| LwText { text: arena.text(game) }))
    })
}

pub(crate) fn tower(generator: Option<&LwGenerator>) -> Result<&Tower> {
    any(generator)?.as_tower().ok_or_else(|| bad_argument("this needs the rules of a tower".into()))
}

pub(crate) fn adventure(generator: Option<&LwGenerator>) -> Result<&Adventure> {
    let adventure = any(generator)?.as_adventure();
    adventure.ok_or_else(|| bad_argument("this needs the rules of an adventure".into()))
}

fn any(generator: Option<&LwGenerator>) -> Result<&AnyGenerator> {
    Ok(&given("generator", generator)?.0)
}

fn as_json(level: AnyLevel) -> *mut LwText {
    own(|arena| LwText { text: arena.json(&level) })
}

fn as_structs(level: AnyLevel) -> *mut LwLevel {
    let identity = |id: &LevelId, arena: &Arena| LwLevel {
        id: arena.text(&id.to_string()),
        seed: id.seed.bits(),
        number: id.level,
        tower: null(),
        round: null(),
    };
    own(|arena| match &level {
        AnyLevel::Tower(level) => {
            let tower = arena.one(LwTowerLevel::new(level, arena));
            LwLevel { tower, ..identity(&level.id, arena) }
        }
        AnyLevel::Adventure(level) => {
            let round = arena.one(LwRound::new(level, arena));
            LwLevel { round, ..identity(&level.id, arena) }
        }
    })
}
