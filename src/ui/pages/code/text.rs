//! Which text the editor shows: the draft in the chosen language, or a program that came with a link.

use std::rc::Rc;

use super::languages;
use crate::{
    judge::{Language, OddCharacters},
    ui::{
        drafts::{Drafts, starter},
        earlier_programs::Program,
        route::CodeLanguage,
    },
};

/// A shorter draft is quicker to type again than to find among the earlier ones.
const LEAST_BYTES_WORTH_KEEPING: usize = 40;

/// What a change has to store.
#[derive(Debug, PartialEq)]
pub enum Storing {
    Draft(CodeLanguage),
    /// Among the earlier programs, perhaps in place of what it was a keystroke ago.
    Earlier {
        program: Program,
        in_place_of: Option<Program>,
    },
}

/// In an order in which no text is written over before it is safe elsewhere.
pub type Storings = Vec<Storing>;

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
    Link {
        text: Rc<str>,
        is_edited: bool,
    },
    /// Another program has become the draft, in place of this one.
    Displaced(Rc<str>),
}

impl ProgramText {
    pub fn shown(&self) -> Rc<str> {
        match &self.origin {
            Origin::Link { text, .. } => Rc::clone(text),
            Origin::Draft | Origin::Displaced(_) => self.drafts.get(self.language),
        }
    }

    pub fn program(&self) -> Program {
        Program { language: self.language, text: self.shown() }
    }

    pub fn is_linked(&self) -> bool {
        matches!(self.origin, Origin::Link { .. })
    }

    pub fn show_draft(&mut self, language: CodeLanguage) {
        self.language = language;
        self.origin = Origin::Draft;
    }

    pub fn edit(&mut self, text: Rc<str>) -> Storings {
        let before = self.program();
        if let Some(java) = pasted_java(&before, &text) {
            return self.replace_draft(java);
        }
        let is_new = is_mostly_gone(&before.text, &text);
        if let Origin::Link { is_edited, .. } = self.origin {
            self.origin = Origin::Link { text, is_edited: true };
            return vec![Storing::Earlier {
                program: self.program(),
                in_place_of: (is_edited && !is_new).then_some(before),
            }];
        }
        // A log can be printed again, and must not push programs out.
        let is_program = self.language.runnable().is_some();
        let kept = (is_new && is_program && self.drafts.has_work(self.language)).then_some(before);
        self.set_draft(text, kept)
    }

    pub fn mend_characters(&mut self) -> Storings {
        let odd = self.language.runnable().and_then(|language| OddCharacters::find(&self.shown(), language));
        odd.map_or_else(Storings::new, |odd| self.edit(odd.mended.into()))
    }

    fn set_draft(&mut self, text: Rc<str>, kept: Option<Program>) -> Storings {
        self.drafts.set(self.language, text);
        let earlier = kept.map(|program| Storing::Earlier { program, in_place_of: None });
        earlier.into_iter().chain([Storing::Draft(self.language)]).collect()
    }

    pub fn replace_draft(&mut self, Program { language, text }: Program) -> Storings {
        self.show_draft(language);
        let displaced = Some(self.program()).filter(|before| self.drafts.has_work(language) && before.text != text);
        if let Some(displaced) = &displaced {
            self.origin = Origin::Displaced(Rc::clone(&displaced.text));
        }
        self.set_draft(text, displaced)
    }

    pub fn keep_linked(&mut self) -> Storings {
        if self.is_linked() { self.replace_draft(self.program()) } else { Vec::new() }
    }

    pub fn bring_back_displaced(&mut self) -> Storings {
        let Origin::Displaced(text) = self.origin.clone() else { return Vec::new() };
        self.replace_draft(Program { language: self.language, text })
    }

    /// The text on show belongs to another language.
    pub fn move_to(&mut self, language: CodeLanguage) -> Storings {
        let left = self.language;
        if self.is_linked() || language == left {
            self.language = language;
            return Vec::new();
        }
        let mut storings = self.replace_draft(Program { language, text: self.shown() });
        self.drafts.set(left, starter(left).into());
        storings.push(Storing::Draft(left));
        storings
    }
}

/// Java's signs leave no doubt, so a program that is pasted under another language goes to Java's draft.
fn pasted_java(before: &Program, after: &str) -> Option<Program> {
    let java = CodeLanguage::Runs(Language::Java);
    let is_java = |text: &str| languages::by_text(text) == Some(java);
    if before.language == java || after.len() < LEAST_BYTES_WORTH_KEEPING || is_java(&before.text) {
        return None;
    }
    let (start, end) = same_ends(&before.text, after);
    let is_inserted = start + end >= before.text.len() && after.len() >= before.text.len() + LEAST_BYTES_WORTH_KEEPING;
    let inserted_at = |place: usize| after.get(place..place + after.len() - before.text.len());
    // Where the two texts end alike, it could have been put in at several places. No program begins by closing something.
    let places = before.text.len().saturating_sub(end)..=start;
    let inserted = || places.clone().filter_map(inserted_at);
    let opens_well = |text: &&str| !text.trim_start_matches(' ').starts_with(['\n', '}', ')', ';']);
    let pasted = if is_inserted { inserted().find(opens_well).or(inserted().next_back())? } else { after };
    let is_whole = is_inserted || start + end < after.len() / 2;
    (is_whole && is_java(pasted) && pasted.contains('{')).then(|| Program { language: java, text: pasted.into() })
}

/// As when another program is pasted over it. The editor can undo that, but not after a reload.
fn is_mostly_gone(before: &str, after: &str) -> bool {
    let (start, end) = same_ends(before, after);
    before.len().saturating_sub(start + end) >= LEAST_BYTES_WORTH_KEEPING.max(before.len() / 2)
}

/// How many bytes the two have in common at the start, and at the end.
fn same_ends(before: &str, after: &str) -> (usize, usize) {
    let start = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
    (start, before.bytes().rev().zip(after.bytes().rev()).take_while(|(old, new)| old == new).count())
}
