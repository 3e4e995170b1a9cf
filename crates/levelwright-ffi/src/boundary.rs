//! What every function does at the boundary: check arguments, stop panics, return errors.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use levelwright_api::{Error, ErrorKind, Result};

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
    /// Published content: a manifest, a key or a download.
    Content,
    /// A player's save.
    Save,
}

/// Runs a function's body and writes its result to `out`.
///
/// # Safety
/// `out` is null, or has room for a `T`.
pub(crate) unsafe fn call<T>(out: *mut T, body: impl FnOnce() -> Result<T>) -> *mut LwError {
    let result = catch_unwind(AssertUnwindSafe(|| {
        if out.is_null() {
            return Err(is_null("out"));
        }
        // SAFETY: the caller's promise, and it is not null.
        unsafe {
            out.write_bytes(0, 1);
            out.write(body()?);
        }
        Ok(())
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

/// # Safety
/// `pointer` is null, or points to a `T` that outlives `'a`.
pub(crate) unsafe fn given<'a, T>(name: &str, pointer: *const T) -> Result<&'a T> {
    // SAFETY: the caller's promise.
    unsafe { pointer.as_ref() }.ok_or_else(|| is_null(name))
}

/// # Safety
/// `first` is null, or points to `count` items that outlive `'a`.
pub(crate) unsafe fn items<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(is_null(name)),
        // SAFETY: the caller's promise, and it is not null.
        _ => Ok(unsafe { std::slice::from_raw_parts(first, count) }),
    }
}

/// # Safety
/// `pointer` is null, or points to bytes that end with a zero and outlive `'a`.
pub(crate) unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller's promise, and it is not null.
    let bytes = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) });
    let bytes = bytes.ok_or_else(|| is_null(name))?;
    bytes.to_str().map_err(|error| {
        bad_argument(format!("`{name}` is not UTF-8 at byte {}", error.valid_up_to()))
    })
}

pub(crate) fn variant<T: Copy>(name: &str, index: u8, all: &[T]) -> Result<T> {
    all.get(usize::from(index))
        .copied()
        .ok_or_else(|| bad_argument(format!("there is no {name} {index}")))
}

fn is_null(name: &str) -> Error {
    bad_argument(format!("`{name}` is null"))
}

fn bad_argument(message: String) -> Error {
    Error::new(ErrorKind::Argument, message)
}

fn kind_of(error: &Error) -> LwErrorKind {
    match error.kind() {
        ErrorKind::Rules => LwErrorKind::Rules,
        ErrorKind::Level => LwErrorKind::Level,
        ErrorKind::Id => LwErrorKind::Id,
        ErrorKind::Recording => LwErrorKind::Recording,
        ErrorKind::Answer => LwErrorKind::Answer,
        ErrorKind::Content => LwErrorKind::Content,
        ErrorKind::Save => LwErrorKind::Save,
        _ => LwErrorKind::Argument,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut out = 7;
        // SAFETY: `out` is a number, and `call` gives an error.
        unsafe {
            let error = call(&raw mut out, || panic!("on purpose"));
            assert_eq!(((*error).kind, out), (LwErrorKind::Internal, 0));
            assert!(text("message", (*error).message).unwrap().ends_with("on purpose"));
            crate::memory::lw_free(error.cast());
        }
    }
}
