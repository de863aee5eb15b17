//! The short meanings that ship with the app. docs/data.md describes their files.

use unicode_segmentation::UnicodeSegmentation;

use super::{fold_case, has_english};

#[derive(Debug, PartialEq, Eq)]
pub struct Meaning<'a> {
    /// Empty when it is the meaning of `base`.
    pub text: &'a str,
    /// The word that this one is a form of, or empty.
    pub base: &'a str,
}

/// The file that would hold the word, if it could be English.
pub fn file_for(word: &str) -> Option<String> {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_lowercase());
    if !is_plain || !has_english(word.len()) {
        return None;
    }
    let first_letter = &word[..1];
    Some(format!("definitions/{}/{first_letter}.txt", word.len()))
}

/// A line of `file` holds a word, its meaning and perhaps its base, with tabs between them.
pub fn look_up<'a>(file: &'a str, word: &str) -> Option<Meaning<'a>> {
    let fields = file.split('\n').find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))?;
    let (text, base) = fields.split_once('\t').unwrap_or((fields, ""));
    Some(Meaning { text, base })
}

/// The meaning as a clue: words in it that give one of `secrets` away, in any case, are blanked out.
pub fn as_clue(meaning: &str, secrets: &[&str]) -> String {
    let blank_if_telling =
        |part| if secrets.iter().any(|secret| gives_away(&fold_case(part), secret)) { "___" } else { part };
    meaning.split_word_bounds().map(blank_if_telling).collect()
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

    #[test]
    fn inflected_forms_lead_to_a_meaning() {
        let file = |word| {
            let path = format!("{}/static/{}", env!("CARGO_MANIFEST_DIR"), file_for(word).unwrap());
            std::fs::read_to_string(path).unwrap()
        };
        for (form, base) in [("cords", "cord"), ("went", "go")] {
            assert_eq!(look_up(&file(form), form).unwrap().base, base);
            assert!(look_up(&file(base), base).unwrap().text.contains(": "));
        }
        assert_eq!(look_up(&file("cxyz"), "cxyz"), None);
        assert_eq!(file_for("côte"), None);
    }

    #[test]
    fn a_clue_does_not_name_its_word() {
        assert_eq!(as_clue("verb: bind with cords, or a cord", &["cord", ""]), "verb: bind with ___, or a ___");
        assert_eq!(as_clue("A Cord-like record", &["cord"]), "A ___-like ___");
        assert_eq!(as_clue("hats that a hatter hates, a hatband", &["hat"]), "___ that a ___ ___, a ___");
        assert_eq!(as_clue("a cat's way to catch", &["cat"]), "a ___ way to catch");
        assert_eq!(as_clue("go on, as a goat does", &["go"]), "___ on, as a goat does");
    }
}
