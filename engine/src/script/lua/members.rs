//! The fields and methods of handles, and what a script is told when it misuses one.

use super::handle::{BOUND_SORTS, Handle, NAMES};
use super::raw::{Call, MemberName};
use super::reply::Reply;
use crate::battle::{Flow, Interrupt};
use crate::diagnostic::Diagnostic;

pub type Code<H> = Box<dyn Fn(&H, Handle, Call) -> Flow<Reply> + Send + Sync>;

/// A field or a method, which a host of type `H` answers.
pub struct Member<H> {
    pub named: MemberName,
    pub code: Code<H>,
    /// For a field that a script may assign to.
    pub set: Option<Code<H>>,
}

impl<H> Member<H> {
    pub fn new(sort: usize, name: &'static str, is_method: bool, code: Code<H>) -> Member<H> {
        Member { named: MemberName { sort, name, is_method }, code, set: None }
    }

    #[inline]
    pub(super) fn call(&self, host: &H, call: Call) -> Flow<Reply> {
        match call.argument(1).handle().filter(|this| this.sort() == self.named.sort) {
            Some(this) => (self.code)(host, this, call),
            None => Err(self.needs_colon()),
        }
    }

    #[cold]
    fn needs_colon(&self) -> Box<Interrupt> {
        let MemberName { sort, name, .. } = self.named;
        let problem = Diagnostic::error(format!("`{name}` must be called with a colon"));
        problem.about(name).with_help(format!("write {}:{name}(...)", NAMES[sort].variable)).into()
    }
}

fn of_sort<H>(members: &[Member<H>], this: Handle) -> impl Iterator<Item = &Member<H>> {
    members.iter().filter(move |member| member.named.sort == this.sort())
}

fn key(call: Call) -> Flow<String> {
    Ok(call.argument(2).value()?.to_string().unwrap_or_default())
}

#[cold]
pub(super) fn refuse_unknown<H>(members: &[Member<H>], this: Handle, call: Call) -> Flow<Reply> {
    let known = of_sort(members, this).map(|member| member.named.name);
    Err(Diagnostic::unknown(&format!("{} field", NAMES[this.sort()].variable), &key(call)?, known).into())
}

pub(super) fn assign<H>(members: &[Member<H>], host: &H, call: Call) -> Flow<Reply> {
    let Some(this) = call.argument(1).handle().filter(|this| this.sort() < BOUND_SORTS) else {
        return Err(Diagnostic::error("what the search has measured is read-only").into());
    };
    let setter = call
        .argument(2)
        .with_bytes(|key| of_sort(members, this).find(|member| member.named.name.as_bytes() == key)?.set.as_ref());
    if let Some(set) = setter {
        return set(host, this, call);
    }
    let (names, key) = (&NAMES[this.sort()], key(call)?);
    let problem = Diagnostic::error(format!("{}.{key} is read-only", names.variable));
    Err(problem.about(&key).with_help(names.how_to_change).into())
}
