//! A list that has been read.

use crate::{
    browser::lists::{ListSource, NewList},
    engine::{List, ListSummary, OwnList},
    ui::hooks::Shared,
    wording::clipped,
};

const NAME_CHARS: usize = 30;

/// How a list came to be in the form.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// The search in force names it.
    Link,
    /// It was typed or pasted into the box.
    #[default]
    Typed,
    /// It is a file, a long paste or a stored list that the user picked.
    Opened,
    /// It was in the form before a reload.
    Restored,
}

#[derive(Clone, PartialEq)]
pub struct LoadedList {
    pub source: ListSource,
    pub summary: Shared<ListSummary>,
    pub origin: Origin,
    pub draft_id: Option<u32>,
}

impl LoadedList {
    /// Where storage has it, or would put it.
    pub fn key(&self) -> &str {
        self.source.stored_as.as_ref().unwrap_or(&self.summary.digest)
    }

    pub fn is(&self, list: &List) -> bool {
        match list {
            List::Builtin(_) => false,
            List::Words(words) => self.summary.linked_words.as_ref() == Some(words),
            List::Own(own) => own.digest == self.summary.digest || own.digest == self.key(),
        }
    }

    /// Its file's name, or else its first words.
    pub fn default_name(&self) -> String {
        let first_words = || clipped(&self.summary.report.first_words.join(", "), NAME_CHARS);
        self.source.file_name.clone().unwrap_or_else(first_words)
    }

    pub fn for_link(&self) -> OwnList {
        OwnList { digest: self.summary.digest.clone(), file: Some(self.source_as_read().facts(&self.default_name())) }
    }

    pub fn for_storage(&self, name: String) -> NewList {
        NewList { digest: self.summary.digest.clone(), name, source: self.source_as_read(), draft_id: self.draft_id }
    }

    /// With the layout fixed, so that a later reader's guess cannot change the words.
    fn source_as_read(&self) -> ListSource {
        ListSource { layout: Some(self.summary.report.layout.clone()), ..self.source.clone() }
    }
}
