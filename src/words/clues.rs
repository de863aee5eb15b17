//! Clues that a child can read. docs/data.md describes their file.

use unicode_segmentation::UnicodeSegmentation;

use super::{Language, fold_case};

pub const FILE: &str = "clues/english.txt";

/// A line of `file` holds a word and its clue, with a tab between them.
pub fn clue_for<'a>(file: &'a str, word: &str) -> Option<&'a str> {
    file.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
}

/// The clue, with each word that gives `secret` away, in any case, blanked out. `language` is that of the secret's
/// list, if that drops accents.
pub fn keeping_secret(clue: &str, secret: &str, language: Option<Language>) -> String {
    let spell = |part| language.map_or_else(|| fold_case(part), |language| language.spell(part));
    clue.split_word_bounds().map(|part| if gives_away(&spell(part), secret) { "___" } else { part }).collect()
}

/// Many words hold a short one by chance, as "that" holds "hat", and tell nothing by it.
fn gives_away(word: &str, secret: &str) -> bool {
    const ENDINGS: [&str; 9] = ["", "s", "es", "d", "ed", "er", "y", "'s", "’s"];
    const SHORTEST_SECOND_WORD: usize = 3;
    let is_form_or_compound = |rest: &str| {
        let undoubled = rest.strip_prefix(|first| secret.ends_with(first)).unwrap_or(rest);
        ENDINGS.contains(&rest) || ENDINGS.contains(&undoubled) || rest.chars().count() >= SHORTEST_SECOND_WORD
    };
    match secret.chars().count() {
        0 => false,
        1 | 2 => word == secret,
        3 => word.strip_prefix(secret).is_some_and(is_form_or_compound),
        _ => word.contains(secret),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::static_file;

    #[test]
    fn no_clue_holds_its_own_word_and_all_are_short() {
        let file = static_file(FILE);
        let entries: Vec<(&str, &str)> = file.lines().filter_map(|line| line.split_once('\t')).collect();
        assert!(entries.len() > 3000 && entries.is_sorted_by(|first, second| first.0 < second.0));
        for (word, clue) in entries {
            assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
            assert!(clue.split(' ').count() <= 12, "{word}: {clue}");
        }
        assert_eq!(clue_for(&file, "seat"), Some("A place to sit"));
        assert_eq!(clue_for(&file, "sea"), Some("The ocean"));
    }

    #[test]
    fn a_setters_clue_does_not_name_its_word() {
        assert_eq!(keeping_secret("bind with cords, or a cord", "cord", None), "bind with ___, or a ___");
        assert_eq!(keeping_secret("A Cord-like record", "cord", None), "A ___-like ___");
        assert_eq!(keeping_secret("hats that a hatter hates, a hatband", "hat", None), "___ that a ___ ___, a ___");
        assert_eq!(keeping_secret("a cat's way to catch", "cat", None), "a ___ way to catch");
        assert_eq!(keeping_secret("Le père de Léa", "pere", Language::from_id("french")), "Le ___ de Léa");
        assert_eq!(keeping_secret("go on, as a goat does", "go", None), "___ on, as a goat does");
    }
}
