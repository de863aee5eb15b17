//! Words as a sentence names them. Long words are cut and fewer of them are named, so every sentence stays short.

use crate::{
    search::{EntryId, Replay},
    wording::{clipped, listed, strong},
};

const MOST_CHARS_OF_A_WORD: usize = 24;
const MOST_WORDS_OF_A_LIST: usize = 4;
const MOST_LETTERS_OF_A_LIST: usize = 24;

pub fn short_text(text: &str) -> String {
    clipped(text, MOST_CHARS_OF_A_WORD)
}

pub fn name(replay: &Replay, id: EntryId) -> String {
    strong(short_text(&replay.text(id)))
}

pub fn start_name(replay: &Replay) -> String {
    name(replay, EntryId::START)
}

pub fn end_name(replay: &Replay) -> Option<String> {
    replay.end().map(|end| strong(short_text(&end)))
}

/// "*dot*, *lot* and 9 more".
pub fn names(replay: &Replay, ids: &[EntryId]) -> String {
    names_of_texts(replay, ids.iter().map(|&id| replay.text(id)))
}

pub fn names_of_texts(replay: &Replay, texts: impl ExactSizeIterator<Item = String>) -> String {
    let total = texts.len();
    let mut named = (MOST_LETTERS_OF_A_LIST / replay.label_length()).clamp(1, MOST_WORDS_OF_A_LIST);
    // A short word takes no more room than "1 more".
    if named == MOST_WORDS_OF_A_LIST && total == named + 1 {
        named = total;
    }
    listed(texts.take(named).map(|text| short_text(&text)), total)
}
