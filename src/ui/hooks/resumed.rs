//! What a page's link and storage do not hold, kept in memory while the user looks at another page.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    collections::BTreeMap,
    rc::Rc,
};

use yew::prelude::*;

use super::machine::{Machine, MachineHandle, use_machine};

pub trait Resumable: Machine {
    /// Takes what still applies from the last machine of this type that was on the screen.
    fn take_up(&mut self, left: &Self);
}

thread_local! {
    static LEFT: RefCell<BTreeMap<TypeId, Rc<dyn Any>>> = RefCell::default();
}

/// As [`use_machine`].
#[hook]
pub fn use_resumed_machine<M>(
    first_state: impl FnOnce() -> M,
    perform: impl Fn(M::Effect, &MachineHandle<M>) + 'static,
) -> MachineHandle<M>
where
    M: Resumable,
{
    let resumed = || {
        let mut state = first_state();
        let left = LEFT.with_borrow_mut(|left| left.remove(&TypeId::of::<M>()));
        if let Some(left) = left.as_deref().and_then(|left| left.downcast_ref()) {
            state.take_up(left);
        }
        state
    };
    let machine = use_machine(resumed, perform);
    LEFT.with_borrow_mut(|left| left.insert(TypeId::of::<M>(), machine.now()));
    machine
}
