//! Clues about letters, for a word that has no clue about its meaning.

use crate::{
    random::Random,
    wording::in_capitals,
    words::{Alteration, Moves, Word},
};

const LETTERS_TO_CHOOSE_FROM: usize = 3;
/// A vowel in place of a consonant is seldom believable, so the choice is among one kind.
const VOWELS: &str = "aeiouäöü";

/// For a hint, which leaves something to find out. Letters to be set in bold are between asterisks.
pub fn narrowing_clue(here: &Word, next: &Word, alphabet: &[String]) -> String {
    match here.alteration_to(next, Moves::ANY) {
        Some(Alteration::Changed(place)) => choice_of_letters(next, place, here.letters().get(place), alphabet),
        Some(Alteration::Added(place)) => choice_of_letters(next, place, None, alphabet),
        Some(Alteration::Dropped(place)) => format!("It is letter {}.", place + 1),
        Some(Alteration::Rearranged) | None => format!("It begins with *{}*.", next.letters()[0]),
    }
}

/// The same move always gets the same letters, or a reload would show which of them is right.
fn choice_of_letters(word: &Word, place: usize, replaced: Option<&String>, alphabet: &[String]) -> String {
    let right = &word.letters()[place];
    let is_vowel = |letter: &str| VOWELS.contains(letter);
    let could_be = |other: &&String| *other != right && Some(*other) != replaced && is_vowel(other) == is_vowel(right);
    let mut others: Vec<&String> = alphabet.iter().filter(could_be).collect();
    let mut random = Random(word.to_string().bytes().map(u64::from).sum());
    let mut choice = vec![right];
    while choice.len() < LETTERS_TO_CHOOSE_FROM && !others.is_empty() {
        choice.push(others.swap_remove(random.below(others.len())));
    }
    choice.sort();
    let choice: Vec<String> = choice.iter().map(|letter| format!("*{letter}*")).collect();
    format!("The new letter is {}.", choice.join(" or "))
}

/// For a sheet, which must be enough by itself.
pub fn giving_clue(above: &Word, word: &Word) -> Option<String> {
    let letter = |place: usize| in_capitals(&word.letters()[place]);
    Some(match above.alteration_to(word, Moves::ANY)? {
        Alteration::Changed(place) => format!("Change letter {} to {}", place + 1, letter(place)),
        Alteration::Added(place) => format!("Put in {} as letter {}", letter(place), place + 1),
        Alteration::Dropped(place) => format!("Take out letter {}", place + 1),
        Alteration::Rearranged => format!("Rearrange the letters, beginning with {}", letter(0)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Word {
        Word::parse(text).unwrap()
    }

    #[test]
    fn the_choice_holds_the_right_letter_and_never_the_old_one() {
        let clue = |here, next, letters: &str| {
            narrowing_clue(&word(here), &word(next), &Vec::from_iter(letters.chars().map(String::from)))
        };
        assert_eq!(clue("nino", "niño", "ilnoñt"), "The new letter is *l* or *t* or *ñ*.");
        assert_eq!(clue("aa", "ab", "ab"), "The new letter is *b*.");
        assert_eq!(clue("cart", "cat", "acrt"), "It is letter 3.");
    }

    #[test]
    fn a_sheet_names_the_letter() {
        assert_eq!(giving_clue(&word("cold"), &word("cord")).unwrap(), "Change letter 3 to R");
        assert_eq!(giving_clue(&word("cat"), &word("cart")).unwrap(), "Put in R as letter 3");
        assert_eq!(giving_clue(&word("cat"), &word("dog")), None);
    }
}
