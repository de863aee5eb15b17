//! The order of names: alphabetical, whatever their capitals and accents, and with 2 before 10.

use icu_normalizer::DecomposingNormalizerBorrowed;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Number(i128),
    Character(char),
}

/// Names sort as their keys do. The name itself comes last, to settle ties.
pub fn key(name: &str) -> (Vec<Part>, &str) {
    if let Ok(number) = name.parse() {
        return (vec![Part::Number(number)], name);
    }
    let is_accent = |character: &char| ('\u{300}'..'\u{370}').contains(character);
    let letters = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(name.chars());
    let mut parts = Vec::new();
    for character in letters.filter(|character| !is_accent(character)).flat_map(char::to_lowercase) {
        match (character.to_digit(10).map(i128::from), parts.last_mut()) {
            (Some(digit), Some(Part::Number(number))) => *number = number.saturating_mul(10).saturating_add(digit),
            (Some(digit), _) => parts.push(Part::Number(digit)),
            (None, _) => parts.push(Part::Character(character)),
        }
    }
    (parts, name)
}
