//! For an effect, such as scrolling, that needs the page to show the new state first.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::browser::focus;

type Work = Box<dyn FnOnce()>;

#[derive(Clone, Default)]
pub struct AfterRender(Rc<RefCell<Vec<Work>>>);

impl AfterRender {
    pub fn run(&self, work: impl FnOnce() + 'static) {
        self.0.borrow_mut().push(Box::new(work));
    }

    pub fn bring_into_view(&self, selector: impl Into<String>) {
        let selector = selector.into();
        self.run(move || focus::bring_into_view(&selector));
    }
}

/// What it is given runs once the component has next been drawn.
#[hook]
pub fn use_after_render() -> AfterRender {
    let waiting = use_memo((), |()| AfterRender::default());
    let after_render = (*waiting).clone();
    use_effect(move || waiting.0.take().into_iter().for_each(|work| work()));
    after_render
}
