//! Which text the editor shows: the draft in the chosen language, or a program that came with a link.

use std::rc::Rc;

use crate::ui::{
    drafts::{Drafts, starter},
    route::CodeLanguage,
};

/// The languages whose drafts a change has touched, in the order in which they must be stored.
pub type ChangedDrafts = Vec<CodeLanguage>;

#[derive(Clone, PartialEq)]
pub struct ProgramText {
    pub language: CodeLanguage,
    pub drafts: Drafts,
    pub origin: Origin,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    Draft,
    /// The link's program, with any edits. The draft is left alone.
    Link(Rc<str>),
    /// A file or a link has become the draft, in place of this one.
    Displaced(Rc<str>),
}

impl ProgramText {
    pub fn shown(&self) -> Rc<str> {
        match &self.origin {
            Origin::Link(text) => Rc::clone(text),
            Origin::Draft | Origin::Displaced(_) => self.drafts.get(self.language),
        }
    }

    pub fn is_linked(&self) -> bool {
        matches!(self.origin, Origin::Link(_))
    }

    pub fn show_draft(&mut self, language: CodeLanguage) {
        self.language = language;
        self.origin = Origin::Draft;
    }

    pub fn edit(&mut self, text: Rc<str>) -> ChangedDrafts {
        if self.is_linked() {
            self.origin = Origin::Link(text);
            return Vec::new();
        }
        self.drafts.set(self.language, text);
        vec![self.language]
    }

    pub fn replace_draft(&mut self, language: CodeLanguage, text: Rc<str>) -> ChangedDrafts {
        let earlier = self.drafts.get(language);
        self.show_draft(language);
        if self.drafts.has_work(language) && earlier != text {
            self.origin = Origin::Displaced(earlier);
        }
        self.edit(text)
    }

    pub fn keep_linked(&mut self) -> ChangedDrafts {
        if self.is_linked() { self.replace_draft(self.language, self.shown()) } else { Vec::new() }
    }

    pub fn bring_back_displaced(&mut self) -> ChangedDrafts {
        let Origin::Displaced(text) = self.origin.clone() else { return Vec::new() };
        self.replace_draft(self.language, text)
    }

    /// The text on show belongs to another language.
    pub fn move_to(&mut self, language: CodeLanguage) -> ChangedDrafts {
        let left = self.language;
        if self.is_linked() || language == left {
            self.language = language;
            return Vec::new();
        }
        self.replace_draft(language, self.shown());
        self.drafts.set(left, starter(left).into());
        vec![language, left]
    }
}
