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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeLanguage {
    #[default]
    Python,
    JavaScript,
    /// The program runs elsewhere, and the page is given what it printed.
    Other,
}

impl CodeLanguage {
    pub const ALL: [Self; 3] = [Self::Python, Self::JavaScript, Self::Other];

    /// Its name in links and in storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
            Self::Other => "output",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    pub fn name(self) -> &'static str {
        self.runnable().map_or("Java, C++ or other", Language::name)
    }

    pub fn runnable(self) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.id() == self.id())
    }
}
