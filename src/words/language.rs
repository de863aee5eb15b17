//! The languages that ship beside English. All that is known of them comes from the data script, so a new one needs
//! no code here.

use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};

use super::{Lengths, SheetText, fold_case};

static ENTRIES: LazyLock<Vec<LanguageEntry>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../static/languages/languages.json")).expect("the data script wrote it")
});

#[derive(Deserialize)]
pub struct LanguageEntry {
    /// The names of its list, and of the common words in it, in links.
    pub id: String,
    pub common_id: String,
    /// In English.
    pub name: String,
    pub own_name: String,
    /// For the `lang` attribute.
    pub tag: String,
    /// Rows of keys, which are also its alphabet.
    pub keyboard: Vec<String>,
    /// The ends of a ladder to try.
    pub example: [String; 2],
    /// There is a file for each.
    pub lengths: Lengths,
    pub sheet: SheetText,
    /// Letters such as œ, each with the letters that stand for it.
    ligatures: Vec<(char, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ENTRIES.len()).map(Self)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|language| language.id() == id)
    }

    pub fn id(self) -> &'static str {
        &self.entry().id
    }

    pub fn entry(self) -> &'static LanguageEntry {
        &ENTRIES[self.0]
    }

    /// The text as its word games write it: in lower case, with no accent but those of its own letters.
    pub fn spell(self, text: &str) -> String {
        fold_case(text).chars().map(|letter| self.spell_letter(letter)).collect()
    }

    fn spell_letter(self, letter: char) -> String {
        let entry = self.entry();
        let has_key = |letter: &char| entry.keyboard.iter().any(|row| row.contains(*letter));
        if let Some((_, letters)) = entry.ligatures.iter().find(|(ligature, _)| *ligature == letter) {
            return letters.clone();
        }
        let bare = DecomposingNormalizerBorrowed::new_nfd().normalize_iter([letter].into_iter()).next();
        Some(letter).filter(has_key).or(bare.filter(has_key)).unwrap_or(letter).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_keeps_its_own_letters_and_drops_other_accents() {
        let spell = |id, text| Language::from_id(id).unwrap().spell(text);
        assert_eq!(spell("spanish", "CAÑÓN pingüino nin\u{303}o"), "cañon pinguino niño");
        assert_eq!(spell("french", "Père CŒUR garçon Noël cañon"), "pere coeur garcon noel canon");
        assert_eq!(spell("german", "GRÖẞE Bär café"), "größe bär cafe");
        assert_eq!(spell("french", "й_é,4"), "й_e,4");
    }
}
