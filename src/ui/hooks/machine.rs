//! State that changes only through events.
//!
//! Yew draws later than it hears. On a busy device several events arrive between two renders, so whatever a handler
//! remembers of its render may be out of date. An event therefore says only what happened, the machine applies it to
//! the state as it is now, and the effects that it names are carried out at once.

use std::{
    cell::RefCell,
    collections::VecDeque,
    ops::Deref,
    rc::{Rc, Weak},
};

use yew::prelude::*;

/// The rules of a page or a part of one, free of I/O.
pub trait Machine: Clone + 'static {
    type Event;
    /// Work for the world outside. How it ends comes back as an event.
    type Effect;

    fn apply(&mut self, event: Self::Event) -> Vec<Self::Effect>;

    /// The work that the first state calls for.
    fn first_effects(&self) -> Vec<Self::Effect> {
        Vec::new()
    }
}

/// It derefs to the state that is being drawn.
pub struct MachineHandle<M: Machine> {
    drawn: Rc<M>,
    running: Weak<Running<M>>,
    /// It stays the same from render to render, and does nothing once the component has gone.
    pub send: Callback<M::Event>,
}

impl<M: Machine> MachineHandle<M> {
    /// The state with every event so far, for a handler that must decide something before it returns.
    pub fn now(&self) -> Rc<M> {
        self.running.upgrade().map_or_else(|| Rc::clone(&self.drawn), |running| running.state())
    }
}

impl<M: Machine> Clone for MachineHandle<M> {
    fn clone(&self) -> Self {
        Self { drawn: Rc::clone(&self.drawn), running: self.running.clone(), send: self.send.clone() }
    }
}

impl<M: Machine> Deref for MachineHandle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.drawn
    }
}

/// `perform` carries out one effect. It is given the machine as it is at that moment.
#[hook]
pub fn use_machine<M>(
    first_state: impl FnOnce() -> M,
    perform: impl Fn(M::Effect, &MachineHandle<M>) + 'static,
) -> MachineHandle<M>
where
    M: Machine,
{
    let redraw = use_force_update();
    let perform: Perform<M> = Rc::new(perform);
    let running = use_memo((), |()| Running::start(first_state(), Rc::clone(&perform), redraw));
    running.perform.replace(perform);
    running.handle()
}

type Perform<M> = Rc<dyn Fn(<M as Machine>::Effect, &MachineHandle<M>)>;

struct Running<M: Machine> {
    state: RefCell<Rc<M>>,
    /// An effect may send an event. The effects of that wait behind those that were named before.
    effects: RefCell<VecDeque<M::Effect>>,
    /// That of the last render.
    perform: RefCell<Perform<M>>,
    send: Callback<M::Event>,
}

impl<M: Machine> Running<M> {
    fn start(state: M, perform: Perform<M>, redraw: UseForceUpdateHandle) -> Rc<Self> {
        let running = Rc::new_cyclic(|running: &Weak<Self>| {
            let running = running.clone();
            let send = Callback::from(move |event| {
                if let Some(running) = running.upgrade() {
                    // Yew draws later, so it will see the new state.
                    redraw.force_update();
                    running.apply(event);
                }
            });
            let effects = RefCell::new(state.first_effects().into());
            Self { state: RefCell::new(Rc::new(state)), effects, perform: RefCell::new(perform), send }
        });
        running.perform_effects();
        running
    }

    fn state(&self) -> Rc<M> {
        Rc::clone(&self.state.borrow())
    }

    fn handle(self: &Rc<Self>) -> MachineHandle<M> {
        MachineHandle { drawn: self.state(), running: Rc::downgrade(self), send: self.send.clone() }
    }

    fn apply(self: &Rc<Self>, event: M::Event) {
        let effects = Rc::make_mut(&mut self.state.borrow_mut()).apply(event);
        self.effects.borrow_mut().extend(effects);
        self.perform_effects();
    }

    fn perform_effects(self: &Rc<Self>) {
        while let Some(effect) = self.next_effect() {
            let perform = Rc::clone(&self.perform.borrow());
            perform(effect, &self.handle());
        }
    }

    fn next_effect(&self) -> Option<M::Effect> {
        self.effects.borrow_mut().pop_front()
    }
}
