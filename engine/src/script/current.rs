//! Lets a host function reach the VM and the resolver that called into Lua.
//!
//! Lua calls the host, whose triggers call Lua again, so no borrow can be held across a call.
//! Each call into Lua lends its own `&mut Resolver` here instead, for just as long as it runs.

use super::Vm;
use crate::battle::Resolver;
use std::cell::Cell;
use std::ptr::{null, null_mut};

thread_local! {
    static VM: Cell<*const Vm> = const { Cell::new(null()) };
    static RESOLVER: Cell<*mut ()> = const { Cell::new(null_mut()) };
}

/// Puts both pointers back, on a panic too.
struct Restore(*const Vm, *mut ());

impl Drop for Restore {
    fn drop(&mut self) {
        VM.set(self.0);
        RESOLVER.set(self.1);
    }
}

#[inline]
pub fn lend<T>(vm: &Vm, resolver: Option<&mut Resolver>, run: impl FnOnce() -> T) -> T {
    let resolver = resolver.map_or(null_mut(), |resolver| std::ptr::from_mut(resolver).cast());
    let _restore = Restore(VM.replace(vm), RESOLVER.replace(resolver));
    run()
}

#[inline]
pub fn with_vm<T>(run: impl FnOnce(&Vm) -> T) -> T {
    // SAFETY: the pointer is null, or was set by a `lend` further up this stack that still borrows the VM.
    run(unsafe { VM.get().as_ref() }.expect("Lua runs only inside `lend`"))
}

/// False while mlua runs Lua of its own, outside any call of ours.
pub fn is_lent() -> bool {
    !VM.get().is_null()
}

/// Returns `None` while no fight is in progress.
#[inline]
pub fn with_resolver<T>(run: impl FnOnce(&mut Resolver) -> T) -> Option<T> {
    let restore = Restore(VM.get(), RESOLVER.replace(null_mut()));
    // SAFETY: a `lend` further up this stack holds the only other borrow, and does not use it until
    // Lua returns. The slot is null meanwhile, so no second reference can be made from it, and
    // `run` works for any lifetime, so it can neither keep the reference nor store a shorter one.
    unsafe { restore.1.cast::<Resolver>().as_mut() }.map(run)
}
