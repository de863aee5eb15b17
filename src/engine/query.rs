//! A search as the user states it, before anything is checked.

use serde::{Deserialize, Serialize};

use crate::{
    search::{Method, Rule, Search},
    words::Builtin,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    Builtin(Builtin),
    /// A short list, with commas between its words.
    Words(String),
    /// A longer list, by its digest.
    Own(String),
}

impl Default for List {
    fn default() -> Self {
        Self::Builtin(Builtin::Standard)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub from: String,
    pub to: String,
    pub list: List,
    pub rule: Rule,
    pub avoid: Vec<String>,
    pub search: Search,
    pub method: Method,
}

impl Query {
    pub fn new(from: &str, to: &str, list: List) -> Self {
        Self { from: from.into(), to: to.into(), list, ..Self::default() }
    }

    /// The six-word example that textbooks and interviews use.
    pub fn textbook() -> Self {
        Self::new("hit", "cog", List::Words("hot,dot,dog,lot,log,cog".into()))
    }

    pub fn by(&self, search: Search) -> Self {
        Self { search, ..self.clone() }
    }
}
