//! The short meanings that ship with the app. docs/data.md describes their files.

use super::has_english;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::static_file;

    #[test]
    fn inflected_forms_lead_to_a_meaning() {
        let file = |word| static_file(&file_for(word).unwrap());
        for (form, base) in [("cords", "cord"), ("went", "go")] {
            assert_eq!(look_up(&file(form), form).unwrap().base, base);
            assert!(look_up(&file(base), base).unwrap().text.contains(": "));
        }
        assert_eq!(look_up(&file("cxyz"), "cxyz"), None);
        assert_eq!(file_for("côte"), None);
    }
}
