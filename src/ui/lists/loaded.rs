//! A list that has been read.

use crate::{
    browser::lists::{Catalogue, ListContent, ListRecord, ListSource, NewList},
    engine::{List, ListSummary, OwnList},
    ui::hooks::Shared,
    wording::clipped,
    words::reader::ListLayout,
};

const NAME_CHARS: usize = 30;

/// How a list came to be in the form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The search in force names it.
    Link,
    /// It was typed or pasted into the box.
    Typed,
    /// It is a file, a long paste or a stored list that the user picked.
    Opened,
    /// It was in the form before a reload.
    Restored,
}

/// How a short list is written in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum WordOrder {
    /// The same words always make the same link.
    #[default]
    Sorted,
    /// For a learner's program, whose answer may depend on it.
    AsGiven,
}

#[derive(Clone, PartialEq)]
pub struct LoadedList {
    pub source: ListSource,
    pub summary: Shared<ListSummary>,
    pub origin: Origin,
    /// The key that it had before it was edited or read another way.
    pub edited_from: Option<String>,
    pub typing_id: u32,
}

impl LoadedList {
    /// Where storage has it, or would put it.
    pub fn key(&self) -> &str {
        self.source.stored_as.as_ref().unwrap_or(&self.summary.digest)
    }

    /// The key that any edit of it is an edit of.
    pub fn original_key(&self) -> String {
        self.edited_from.clone().unwrap_or_else(|| self.key().to_owned())
    }

    /// The kept list that it is an edit of. Storage knows that too, so it outlasts the form.
    pub fn original_in<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a ListRecord> {
        let in_form = self.edited_from.as_ref().and_then(|key| catalogue.original_of(key));
        in_form.or_else(|| catalogue.original_of(self.key()).filter(|original| original.digest != self.key()))
    }

    /// A stored list has a layout whether or not anyone chose it. Only a choice should outlast an edit.
    pub fn chosen_layout(&self) -> Option<ListLayout> {
        let was_chosen_here = self.source.stored_as.is_none() && matches!(self.source.content, ListContent::Text(_));
        self.source.layout.clone().filter(|_| was_chosen_here || !self.summary.report.is_guessed)
    }

    /// With commas between them, if they might fit in a link.
    pub fn linked_words(&self, order: WordOrder) -> Option<&String> {
        match order {
            WordOrder::Sorted => self.summary.linked_words.as_ref(),
            WordOrder::AsGiven => self.summary.linked_words_in_order.as_ref(),
        }
    }

    /// It is a short list that came in a link, and no more is known of it.
    pub fn is_bare_words(&self) -> bool {
        self.origin == Origin::Link && self.source.stored_as.is_none()
    }

    /// A link's own words are safe in that link.
    pub fn is_worth_storing(&self) -> bool {
        self.summary.count() > 0 && !self.is_bare_words()
    }

    pub fn is(&self, list: &List, order: WordOrder) -> bool {
        match list {
            List::Builtin(_) => false,
            List::Words(words) => self.linked_words(order) == Some(words),
            List::Own(own) => own.digest == self.summary.digest || own.digest == self.key(),
        }
    }

    /// Its file's name, or else its first words.
    pub fn default_name(&self) -> String {
        match &self.source.file_name {
            Some(name) if self.origin == Origin::Typed => format!("{name} (edited)"),
            Some(name) => name.clone(),
            None => clipped(&self.summary.report.first_words.join(", "), NAME_CHARS),
        }
    }

    pub fn for_link(&self) -> OwnList {
        OwnList { digest: self.summary.digest.clone(), file: Some(self.source_as_read().facts(&self.default_name())) }
    }

    pub fn for_storage(&self, name: String) -> NewList {
        NewList {
            digest: self.summary.digest.clone(),
            name,
            source: self.source_as_read(),
            typing_id: Some(self.typing_id),
            edited_from: self.edited_from.clone(),
            is_given_now: matches!(self.origin, Origin::Typed | Origin::Opened),
        }
    }

    /// With the layout fixed, so that a later reader's guess cannot change the words.
    fn source_as_read(&self) -> ListSource {
        ListSource { layout: Some(self.summary.report.layout.clone()), ..self.source.clone() }
    }
}
