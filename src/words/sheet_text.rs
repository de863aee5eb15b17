//! The fixed text of a printed puzzle, in one language.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Alteration, Moves};

/// Names in braces are filled in.
#[derive(Debug, PartialEq, Deserialize)]
pub struct SheetText {
    pub title: String,
    title_with_ends: String,
    pub name: String,
    pub key: String,
    instruction: String,
    spelling: String,
    change: String,
    add_or_drop: String,
    rearrange: String,
    or_else: String,
    change_letter: String,
    add_letter: String,
    drop_letter: String,
    rearrange_letters: String,
}

pub static ENGLISH_SHEET: LazyLock<SheetText> = LazyLock::new(|| SheetText {
    title: "Word ladder".into(),
    title_with_ends: "From {start} to {end}".into(),
    name: "Name".into(),
    key: "Key".into(),
    instruction: "Write a word on each rung. To get from one to the next, {moves}. No word is used twice.".into(),
    spelling: String::new(),
    change: "change one letter".into(),
    add_or_drop: "add or drop one letter".into(),
    rearrange: "rearrange the letters".into(),
    or_else: ", or ".into(),
    change_letter: "Change letter {place}".into(),
    add_letter: "Put in letter {place}".into(),
    drop_letter: "Take out letter {place}".into(),
    rearrange_letters: "Rearrange the letters".into(),
});

impl SheetText {
    pub fn title_between(&self, start: &str, end: &str) -> String {
        self.title_with_ends.replace("{start}", start).replace("{end}", end)
    }

    /// A list of one's own `keeps_accents`.
    pub fn instruction(&self, moves: Moves, keeps_accents: bool) -> String {
        let kinds =
            [(Moves::CHANGE, &self.change), (Moves::ADD_DROP, &self.add_or_drop), (Moves::ANAGRAM, &self.rearrange)];
        let allowed: Vec<&str> =
            kinds.into_iter().filter(|(kind, _)| moves.allows(*kind)).map(|(_, text)| text.as_str()).collect();
        let spelling = if keeps_accents { "" } else { &self.spelling };
        self.instruction.replace("{spelling}", spelling).replace("{moves}", &allowed.join(&self.or_else))
    }

    /// A clue that names the move, and not the word.
    pub fn clue_for(&self, alteration: Alteration) -> String {
        let (text, place) = match alteration {
            Alteration::Changed(place) => (&self.change_letter, place),
            Alteration::Added(place) => (&self.add_letter, place),
            Alteration::Dropped(place) => (&self.drop_letter, place),
            Alteration::Rearranged => return self.rearrange_letters.clone(),
        };
        text.replace("{place}", &(place + 1).to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn every_sentence_is_filled_in() {
        for text in Language::all().map(|language| &language.entry().sheet).chain([&*ENGLISH_SHEET]) {
            let title = text.title_between("AAA", "ZZZ");
            assert!(title.contains("AAA") && title.contains("ZZZ"), "{title}");
            assert!(text.instruction(Moves::ANY, false).contains(&text.add_or_drop));
            assert!(!text.instruction(Moves::CHANGE, true).contains(&text.add_or_drop));
            for alteration in [Alteration::Changed(1), Alteration::Added(1), Alteration::Dropped(1)] {
                assert!(text.clue_for(alteration).contains('2'));
            }
        }
    }
}
