//! What a link to the Code page can say.

use crate::{engine::Query, judge::Language, search::Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct CodeRoute {
    pub query: Query,
    /// With none, the page opens in the language that was used last.
    pub language: Option<CodeLanguage>,
    /// It is shown in place of the draft, and is not run until the user asks.
    pub program: Option<String>,
}

impl CodeRoute {
    /// The user's own draft, on this input.
    pub fn on(query: Query) -> Self {
        Self { query, language: None, program: None }
    }
}

/// The first example of LeetCode 127.
impl Default for CodeRoute {
    fn default() -> Self {
        Self::on(Query { rule: Rule::LeetCode, ..Query::textbook() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeLanguage {
    Runs(Language),
    /// The program runs elsewhere, and the page is given what it printed.
    Other,
}

impl Default for CodeLanguage {
    fn default() -> Self {
        Self::Runs(Language::default())
    }
}

impl CodeLanguage {
    /// Those that run, and then the other.
    pub const ALL: [Self; Language::ALL.len() + 1] = {
        let mut all = [Self::Other; Language::ALL.len() + 1];
        let mut index = 0;
        while index < Language::ALL.len() {
            all[index] = Self::Runs(Language::ALL[index]);
            index += 1;
        }
        all
    };

    /// Its name in links and in storage.
    pub fn id(self) -> &'static str {
        self.runnable().map_or("output", Language::id)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    pub fn name(self) -> &'static str {
        self.runnable().map_or("C++ or other", Language::name)
    }

    pub fn runnable(self) -> Option<Language> {
        if let Self::Runs(language) = self { Some(language) } else { None }
    }
}
