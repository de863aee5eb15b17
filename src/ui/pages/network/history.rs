//! Undo and Redo.

use std::rc::Rc;

use super::work::Work;

const MOST_STEPS: usize = 200;
/// A huge graph takes many times the memory of its text.
const MOST_TEXT_BYTES: usize = 12_000_000;

#[derive(Clone, Default)]
pub struct History {
    past: Vec<Rc<Work>>,
    future: Vec<Rc<Work>>,
}

impl History {
    /// `before` is about to be changed.
    pub fn remember(&mut self, before: Rc<Work>) {
        self.future.clear();
        self.past.push(before);
        let bytes = |past: &[Rc<Work>]| {
            let sharing_a_text = past.chunk_by(|first, second| Rc::ptr_eq(&first.draft.text, &second.draft.text));
            sharing_a_text.map(|works| works[0].draft.text.len()).sum::<usize>()
        };
        while self.past.len() > MOST_STEPS || bytes(&self.past) > MOST_TEXT_BYTES {
            self.past.remove(0);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &mut Rc<Work>) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(now, earlier));
        }
    }

    pub fn redo(&mut self, now: &mut Rc<Work>) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(now, later));
        }
    }
}
