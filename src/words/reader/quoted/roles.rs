//! Which of the strings of JSON or source code are the words.

use super::{code, json::ValidJson, unquoted::list_and_words_after};
use crate::words::reader::{
    error::ReadError,
    file_kind::FileKind,
    layout::StringRole,
    ranking::{self, ColumnName},
    text::{SAMPLE_BYTES, is_word, top},
};

/// More keys than this are the words themselves, not the fields of records.
const MOST_GROUPS: usize = 32;
const MOST_SAMPLED_STRINGS: usize = 10_000;
const MOST_OFFERED: usize = 5;
/// Fewer lists than this are groups of words, not rows.
const FEWEST_ROWS: usize = 4;
/// So many keys are likely to be the words, even if each has a few synonyms.
const MANY_KEYS: usize = 10;
const MANY_KEYS_WEIGHT: usize = 4;

/// The roles that hold words, the likeliest first. Empty unless the text is JSON or source code.
pub fn guess_roles(text: &str, kind: FileKind) -> Result<Vec<StringRole>, ReadError> {
    let (text, _) = list_and_words_after(text);
    let sample = top(text, SAMPLE_BYTES);
    let mut census = Census::default();
    let mut note = |role: &StringRole, string: &str| census.note(role, string);

    // Rows of quoted cells between tabs are valid JSON too, so without a name it takes a bracket.
    let may_be_json = kind == FileKind::Json || text.trim_start().starts_with(['[', '{']);
    match may_be_json.then(|| ValidJson::parse(text)) {
        Some(Ok(json)) => {
            json.walk(&mut note)?;
            return Ok(census.ranked().unwrap_or_else(|| vec![StringRole::Item]));
        }
        // Comments, single quotes and a last comma are common in such files, and harmless.
        Some(Err(error)) if kind == FileKind::Json => {
            code::walk(sample, &mut note);
            return census.ranked().filter(|_| code::is_whole(text)).ok_or(error);
        }
        _ => {}
    }
    if kind == FileKind::SourceCode || (kind != FileKind::Sheet && code::fits(sample)) {
        code::walk(sample, &mut note);
    }
    Ok(census.ranked().unwrap_or_default())
}

/// The first strings of a text, grouped by role in the order of appearance.
#[derive(Default)]
struct Census {
    groups: Vec<RoleGroup>,
    strings: usize,
}

struct RoleGroup {
    role: StringRole,
    words: Vec<String>,
}

impl Census {
    fn note(&mut self, role: &StringRole, string: &str) {
        self.strings += 1;
        if self.strings > MOST_SAMPLED_STRINGS || !is_word(string) {
            return;
        }
        let has_room = self.groups.len() < MOST_GROUPS || matches!(role, StringRole::Item | StringRole::Listed);
        match self.groups.iter_mut().find(|group| group.role == *role) {
            Some(group) => group.words.push(string.to_owned()),
            None if has_room => self.groups.push(RoleGroup { role: role.clone(), words: vec![string.to_owned()] }),
            None => {}
        }
    }

    /// `None` if no string was a word.
    fn ranked(&self) -> Option<Vec<StringRole>> {
        let scores: Vec<usize> = self.groups.iter().map(RoleGroup::score).collect();
        let best = self.groups.get(ranking::best(&scores))?;
        let mut offered = vec![best];
        for group in &self.groups {
            let is_new = offered.iter().all(|known| known.words != group.words);
            if is_new && group.is_worth_offering() && offered.len() < MOST_OFFERED {
                offered.push(group);
            }
        }
        Some(offered.iter().map(|group| group.role.clone()).collect())
    }
}

impl RoleGroup {
    fn texts(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }

    fn is_worth_offering(&self) -> bool {
        match self.role {
            StringRole::KeyAtDepth(_) => !ranking::are_labels(&self.texts()),
            StringRole::ValueOf(_) => self.words.len() > 1,
            StringRole::FirstListed => self.words.len() >= FEWEST_ROWS,
            _ => true,
        }
    }

    fn score(&self) -> usize {
        let mut texts = self.texts();
        let mut name = "";
        let mut weight = 1;
        match &self.role {
            StringRole::FirstListed if texts.len() < FEWEST_ROWS => return 0,
            StringRole::KeyAtDepth(_) => {
                texts.retain(|key| key.len() > 1 && ColumnName::of(key) == ColumnName::Unknown);
                if texts.len() >= MANY_KEYS && !ranking::are_labels(&texts) {
                    weight = MANY_KEYS_WEIGHT;
                }
            }
            // In `{"cold": "icy", "word": "term"}`, "word" is one of the words and names nothing.
            StringRole::ValueOf(key) if texts.len() > 1 => name = key,
            _ => {}
        }
        weight * ranking::score(name, texts)
    }
}
