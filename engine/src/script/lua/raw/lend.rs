//! Lets a host function reach what called into Lua.
//!
//! Lua calls the host, whose triggers call Lua again, so no borrow can be held across a call.
//! Each call into Lua lends its own references here instead, for just as long as it runs.

use crate::battle::Resolver;
use std::cell::Cell;
use std::ptr::{from_mut, from_ref, null_mut};

/// Puts a pointer back, on a panic too.
struct Restore<'a, T> {
    place: &'a Cell<*mut T>,
    earlier: *mut T,
}

impl<'a, T> Restore<'a, T> {
    #[inline]
    fn replacing(place: &'a Cell<*mut T>, pointer: *mut T) -> Self {
        Restore { place, earlier: place.replace(pointer) }
    }
}

impl<T> Drop for Restore<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.place.set(self.earlier);
    }
}

/// A place for a shared reference, to keep in a thread-local.
pub struct Lent<T>(Cell<*mut T>);

impl<T> Lent<T> {
    pub const fn nothing() -> Lent<T> {
        Lent(Cell::new(null_mut()))
    }

    #[inline]
    pub fn during<R>(&self, value: &T, run: impl FnOnce() -> R) -> R {
        let _restore = Restore::replacing(&self.0, from_ref(value).cast_mut());
        run()
    }

    /// Returns `None` while nothing is lent.
    #[inline]
    pub fn with<R>(&self, run: impl FnOnce(&T) -> R) -> Option<R> {
        // SAFETY: the pointer is null, or was set by a `during` further up this stack that still borrows the value.
        unsafe { self.0.get().as_ref() }.map(run)
    }
}

thread_local! {
    static RESOLVER: Cell<*mut ()> = const { Cell::new(null_mut()) };
}

#[inline]
pub fn lend_resolver<T>(resolver: Option<&mut Resolver>, run: impl FnOnce() -> T) -> T {
    let pointer = resolver.map_or(null_mut(), |resolver| from_mut(resolver).cast());
    RESOLVER.with(|place| {
        let _restore = Restore::replacing(place, pointer);
        run()
    })
}

/// Returns `None` while no fight is in progress.
#[inline]
pub fn with_resolver<T>(run: impl FnOnce(&mut Resolver) -> T) -> Option<T> {
    RESOLVER.with(|place| {
        let restore = Restore::replacing(place, null_mut());
        // SAFETY: a `lend_resolver` further up this stack holds the only other borrow, and does not use it until
        // Lua returns. The place is null meanwhile, so no second reference can be made from it, and `run` works
        // for any lifetime, so it can neither keep the reference nor store a shorter one.
        unsafe { restore.earlier.cast::<Resolver>().as_mut() }.map(run)
    })
}
