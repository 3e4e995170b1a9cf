//! What every function does at the boundary: check arguments, stop panics, return errors.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard};

use levelwright::{Error, ErrorKind, Result};

use crate::memory::own;

/// What went wrong.
#[repr(C)]
pub struct LwError {
    /// Says what to do, and starts with the line if the mistake is in rules or a pack.
    message: *const c_char,
    kind: LwErrorKind,
}

/// Which input an error is about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum LwErrorKind {
    /// A rules file or a pack.
    Rules,
    /// A level number.
    Level,
    /// A level id.
    Id,
    /// A recording of a climb.
    Recording,
    /// A player's answer or move.
    Answer,
    /// Any other argument.
    Argument,
    /// A fault in this library.
    Internal,
}

/// Runs a function's body and writes its result to `out`.
pub(crate) fn call<T>(
    out: Option<&mut MaybeUninit<T>>,
    body: impl FnOnce() -> Result<T>,
) -> *mut LwError {
    let result = catch_unwind(AssertUnwindSafe(|| {
        let out = given("out", out)?;
        *out = MaybeUninit::zeroed();
        out.write(body()?);
        Ok::<_, Error>(())
    }));
    let (kind, message) = match result {
        Ok(Ok(())) => return null_mut(),
        Ok(Err(error)) => (kind_of(&error), error.to_string()),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str);
            let cause = cause.or_else(|| panic.downcast_ref().copied()).unwrap_or("unknown");
            (LwErrorKind::Internal, format!("Levelwright has a fault, please report it: {cause}"))
        }
    };
    own(|arena| LwError { message: arena.text(&message), kind })
}

pub(crate) fn given<T>(name: &str, argument: Option<T>) -> Result<T> {
    argument.ok_or_else(|| bad_argument(format!("`{name}` is null")))
}

/// # Safety
/// `pointer` is null, or points to bytes that end with a zero and outlive `'a`.
pub(crate) unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller's promise, and it is not null.
    let bytes = given(name, (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }))?;
    bytes.to_str().map_err(|error| {
        bad_argument(format!("`{name}` is not UTF-8 at byte {}", error.valid_up_to()))
    })
}

/// Handles that change are locked, so a race in a game's code cannot corrupt memory.
pub(crate) fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().expect("an earlier call on this handle failed midway")
}

pub(crate) fn bad_argument(message: String) -> Error {
    Error::new(ErrorKind::Argument, message)
}

fn kind_of(error: &Error) -> LwErrorKind {
    match error.kind() {
        ErrorKind::Rules => LwErrorKind::Rules,
        ErrorKind::Level => LwErrorKind::Level,
        ErrorKind::Id => LwErrorKind::Id,
        ErrorKind::Recording => LwErrorKind::Recording,
        ErrorKind::Answer => LwErrorKind::Answer,
        _ => LwErrorKind::Argument,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut out = MaybeUninit::new(7);
        let error = call(Some(&mut out), || panic!("on purpose"));
        // SAFETY: `call` gave an error, and zeroed `out`.
        unsafe {
            assert_eq!(((*error).kind, out.assume_init()), (LwErrorKind::Internal, 0));
            assert!(text("message", (*error).message).unwrap().ends_with("on purpose"));
            crate::memory::lw_free(error.cast());
        }
    }
}
