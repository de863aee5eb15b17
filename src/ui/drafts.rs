//! The user's program in each language, as it is stored. docs/storage.md gives the format.

use std::{collections::BTreeMap, rc::Rc};

use crate::{
    browser::{page, web_storage::WebStorage},
    ui::{
        records,
        route::{CodeLanguage, Parameters},
    },
};

const VERSION: u32 = 1;
/// Holds a language's name in links, so it needs no version of its own.
const LAST_LANGUAGE: &str = "word-ladder/code/language";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftError {
    #[error("This browser’s storage is full or blocked, so your program will be gone when you leave this page.")]
    Unavailable,
    #[error(
        "Your stored program is damaged, or from a later version of Word Ladder. It is left as it is, so what you \
        write here is not stored."
    )]
    Unreadable,
}

/// A language that has no entry shows its starter.
#[derive(Clone, Default, PartialEq)]
pub struct Drafts(BTreeMap<CodeLanguage, Rc<str>>);

impl Drafts {
    pub fn stored() -> Self {
        let mut drafts = Self::default();
        for language in CodeLanguage::ALL {
            if let Ok(Some(text)) = load(language) {
                drafts.set(language, text.into());
            }
        }
        drafts
    }

    pub fn get(&self, language: CodeLanguage) -> Rc<str> {
        self.0.get(&language).cloned().unwrap_or_else(|| starter(language).into())
    }

    pub fn set(&mut self, language: CodeLanguage, text: Rc<str>) {
        self.0.insert(language, text);
    }

    /// Whether there is anything of the user's to lose.
    pub fn has_work(&self, language: CodeLanguage) -> bool {
        let text = self.get(language);
        !text.trim().is_empty() && *text != *starter(language)
    }
}

pub fn starter(language: CodeLanguage) -> &'static str {
    language.runnable().map_or("", |language| language.facts().starter)
}

pub fn key_of(language: CodeLanguage) -> String {
    format!("word-ladder/code/{}", language.id())
}

pub fn is_from_later_version(language: CodeLanguage) -> bool {
    let record = WebStorage::Local.get(&key_of(language)).ok().flatten().unwrap_or_default();
    records::version_of(&Parameters::parse(&record)).is_some_and(|version| version > VERSION)
}

pub fn load(language: CodeLanguage) -> Result<Option<String>, DraftError> {
    let record = WebStorage::Local.get(&key_of(language)).map_err(|_| DraftError::Unavailable)?;
    record.map(|record| decode(&record).ok_or(DraftError::Unreadable)).transpose()
}

pub fn store(language: CodeLanguage, text: &str) -> Result<(), DraftError> {
    // A record that cannot be read is not written over.
    load(language)?;
    store_over_any(language, text)
}

pub fn store_over_any(language: CodeLanguage, text: &str) -> Result<(), DraftError> {
    page::ask_to_persist();
    WebStorage::Local.set(&key_of(language), &encode(text)).map_err(|_| DraftError::Unavailable)
}

pub fn last_language() -> Option<CodeLanguage> {
    CodeLanguage::from_id(&WebStorage::Local.get(LAST_LANGUAGE).ok()??)
}

pub fn remember_language(language: CodeLanguage) {
    WebStorage::Local.set(LAST_LANGUAGE, language.id()).ok();
}

fn encode(text: &str) -> String {
    let mut record = Parameters::default();
    record.add("version", &VERSION.to_string());
    record.add("text", text);
    record.encode()
}

fn decode(record: &str) -> Option<String> {
    let record = Parameters::parse(record);
    if records::version_of(&record)? != VERSION {
        return None;
    }
    record.get("text").map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_of_version_1_opens_whole_and_no_other_does() {
        let record = "version=1&text=def+f%28a,+b%29:%0A%09return+a+%26+b+%2B+1+%23+%C3%A9";
        let text = "def f(a, b):\n\treturn a & b + 1 # é";
        assert_eq!(decode(record).as_deref(), Some(text));
        assert_eq!(encode(text), record);
        assert_eq!(decode("version=2&text=pass"), None);
        assert_eq!(decode("version=1"), None);
    }
}
