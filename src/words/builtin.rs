//! The lists that ship with the app, and their files. docs/data.md describes those.

use serde::{Deserialize, Serialize};

use super::Language;

/// Whether there is a file for English words of this length.
pub fn has_english(length: usize) -> bool {
    matches!(length, 1..=32 | 34 | 45)
}

/// The first three are English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Builtin {
    Common,
    Standard,
    Large,
    AllOf(Language),
    CommonOf(Language),
}

impl Builtin {
    /// Those that a menu offers. A language's common words are offered beside a ladder that needs others.
    pub fn offered() -> impl Iterator<Item = Self> {
        [Self::Common, Self::Standard, Self::Large].into_iter().chain(Language::all().map(Self::AllOf))
    }

    pub fn all() -> Vec<Self> {
        Self::offered().chain(Language::all().map(Self::CommonOf)).collect()
    }

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Standard => "standard",
            Self::Large => "large",
            Self::AllOf(language) => &language.entry().id,
            Self::CommonOf(language) => &language.entry().common_id,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Common => "Common English".into(),
            Self::Standard => "Standard English".into(),
            Self::Large => "Large English".into(),
            Self::AllOf(language) => language.entry().name.clone(),
            Self::CommonOf(language) => format!("Common {}", language.entry().name),
        }
    }

    /// In a menu, a language goes by its own name, which its speakers can find.
    pub fn name_in_menu(self) -> String {
        if let Self::AllOf(language) = self { language.entry().own_name.clone() } else { self.name() }
    }

    /// The ends of a ladder to try.
    pub fn example(self) -> [&'static str; 2] {
        self.language().map_or(["cold", "warm"], |language| language.entry().example.each_ref().map(String::as_str))
    }

    /// `None` for English.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Common | Self::Standard | Self::Large => None,
            Self::AllOf(language) | Self::CommonOf(language) => Some(language),
        }
    }

    /// The largest list in its language.
    pub fn whole(self) -> Self {
        self.language().map_or(Self::Large, Self::AllOf)
    }

    /// The common words of its language.
    pub fn common(self) -> Self {
        self.language().map_or(Self::Common, Self::CommonOf)
    }

    /// The smallest download that has its words of a length. `None` if there are no such words.
    pub fn file(self, length: usize) -> Option<ListFile> {
        let exists = self.language().map_or(has_english(length), |language| language.entry().lengths.contains(&length));
        let list = if matches!(self, Self::Common | Self::Standard) { Self::Standard } else { self.whole() };
        exists.then_some(ListFile { list, length })
    }
}

/// One download: the words of a length, from a whole language or from Standard English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListFile {
    pub list: Builtin,
    pub length: usize,
}

impl ListFile {
    pub fn path(self) -> String {
        let length = self.length;
        match self.list.language() {
            Some(language) => format!("languages/{}/{length}.txt", language.id()),
            None if self.list == Builtin::Large => format!("words/{length}.txt"),
            None => format!("words/standard/{length}.txt"),
        }
    }

    /// Whether it has every word of its length that `list` has.
    pub fn serves(self, list: Builtin) -> bool {
        self.list == list.whole() || list.file(self.length) == Some(self)
    }
}
