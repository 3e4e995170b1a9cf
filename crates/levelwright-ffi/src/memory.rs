//! One kind of allocation for all that C is given, so that one function frees it.

use std::ffi::{c_char, c_void};

use bumpalo::Bump;
use levelwright_api::wire::Properties;

/// Frees anything that this library gave you. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_free(owned: *mut c_void) {
    if !owned.is_null() {
        // SAFETY: the pointer came from `own`, which puts a header just before the value.
        unsafe {
            let header = owned.cast::<Header>().sub(1);
            ((*header).release)(header);
        }
    }
}

/// Holds the lists and text that a value points to.
#[derive(Default)]
pub(crate) struct Arena(Bump);

/// Hands a value to C, along with what `build` puts in the arena.
pub(crate) fn own<T>(build: impl FnOnce(&Arena) -> T) -> *mut T {
    const { assert!(std::mem::offset_of!(Owned<T>, value) == size_of::<Header>()) };
    unsafe fn release<T>(header: *mut Header) {
        // SAFETY: the header is the first field of the box that is made below.
        drop(unsafe { Box::from_raw(header.cast::<Owned<T>>()) });
    }

    let arena = Arena::default();
    let value = build(&arena);
    let header = Header { release: release::<T>, arena };
    // SAFETY: the box was just made.
    unsafe { &raw mut (*Box::into_raw(Box::new(Owned { header, value }))).value }
}

impl Arena {
    pub fn one<T>(&self, value: T) -> *const T {
        // An arena drops nothing.
        const { assert!(!std::mem::needs_drop::<T>()) };
        self.0.alloc(value)
    }

    pub fn list<T>(&self, items: impl ExactSizeIterator<Item = T>) -> *const T {
        const { assert!(!std::mem::needs_drop::<T>()) };
        self.0.alloc_slice_fill_iter(items).as_ptr()
    }

    pub fn text(&self, text: &str) -> *const c_char {
        let bytes = self.0.alloc_slice_fill_copy(text.len() + 1, 0);
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        bytes.as_ptr().cast()
    }

    pub fn json(&self, properties: &Properties) -> *const c_char {
        if properties.is_empty() {
            return c"{}".as_ptr();
        }
        self.text(&serde_json::to_string(properties).expect("they came from a rules file"))
    }
}

#[repr(C)]
struct Owned<T> {
    header: Header,
    value: T,
}

#[repr(C, align(16))]
struct Header {
    release: unsafe fn(*mut Header),
    arena: Arena,
}
