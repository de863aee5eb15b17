//! What a player last chose for endless puzzles. docs/storage.md gives the format.

use super::{
    records,
    route::{Parameters, Route},
};
use crate::{
    engine::{List, Query},
    puzzle::{Grade, PuzzleKind},
    words::{Builtin, Language},
};

const RECORD: &str = "play/endless";

#[derive(Clone, Default, PartialEq)]
pub struct EndlessChoice {
    pub kind: PuzzleKind,
    /// `None` for English.
    language: Option<Language>,
    /// Of the last puzzle that was made in that language.
    ends: Option<[String; 2]>,
}

impl EndlessChoice {
    pub fn load() -> Self {
        let record = records::load(RECORD).unwrap_or_default();
        let usual = PuzzleKind::default();
        let length = record.get("letters").and_then(|text| text.parse().ok()).unwrap_or(usual.length);
        let grade = Grade::ALL.into_iter().find(|grade| Some(grade.id()) == record.get("difficulty"));
        Self {
            kind: PuzzleKind { length, grade: grade.unwrap_or(usual.grade) },
            language: record.get("list").and_then(Language::from_id),
            ends: record.get("from").zip(record.get("to")).map(|(from, to)| [from.into(), to.into()]),
        }
    }

    /// Another tab may have chosen since this one looked, so only the `change` is its own.
    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut choice = Self::load();
        change(&mut choice);
        let mut record = Parameters::default();
        record.add("letters", &choice.kind.length.to_string());
        record.add("difficulty", choice.kind.grade.id());
        if let Some(language) = choice.language {
            record.add("list", language.id());
        }
        if let Some([from, to]) = &choice.ends {
            record.add("from", from);
            record.add("to", to);
        }
        records::save(RECORD, &record);
    }

    pub fn list(&self) -> List {
        List::Builtin(self.language.map_or(Builtin::Large, Builtin::AllOf))
    }

    pub fn choose(&mut self, language: Option<Language>) {
        if language != self.language {
            *self = Self { language, ends: None, kind: self.kind };
        }
    }

    /// An English puzzle, such as the one after a daily, is no choice of a language.
    pub fn take_up(&mut self, puzzle: &Query) {
        if let List::Builtin(Builtin::AllOf(language)) = puzzle.list {
            self.language = Some(language);
            self.ends = Some([puzzle.from.clone(), puzzle.to.clone()]);
        }
    }

    /// Where the Play tab leads. Daily puzzles are in English alone.
    pub fn home(&self) -> Route {
        match (self.language, &self.ends) {
            (None, _) => Route::DailyPuzzle(None),
            (Some(_), Some([from, to])) => Route::OwnPuzzle(Query::new(from, to, self.list())),
            (Some(_), None) => Route::fresh_puzzle(self.list(), self.kind),
        }
    }
}
