//! Turns text into numbers: each letter becomes its place in the alphabet of the text.

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

pub struct NumberedLetters {
    /// Every letter in use, in code point order.
    pub alphabet: Vec<String>,
    /// A place in `alphabet` for each letter of the text.
    pub letters: Vec<u32>,
}

/// From folded words of `length` letters, each followed by a line feed.
pub fn number_letters(length: usize, lines: &str) -> NumberedLetters {
    if lines.is_ascii() { number_bytes(length, lines.as_bytes()) } else { number_graphemes(lines) }
}

/// In ASCII a letter is a byte, so tables can do the work of a hash map.
fn number_bytes(length: usize, lines: &[u8]) -> NumberedLetters {
    let mut is_used = [false; 256];
    for &byte in lines {
        is_used[usize::from(byte)] = true;
    }
    let mut places = [0; 256];
    let mut alphabet = Vec::new();
    for byte in b'a'..=b'z' {
        if is_used[usize::from(byte)] {
            places[usize::from(byte)] = alphabet.len() as u32;
            alphabet.push(char::from(byte).to_string());
        }
    }
    let line_length = length + 1;
    let mut letters = vec![0; lines.len() / line_length * length];
    for (word, line) in letters.chunks_exact_mut(length).zip(lines.chunks_exact(line_length)) {
        for (letter, &byte) in word.iter_mut().zip(line) {
            *letter = places[usize::from(byte)];
        }
    }
    NumberedLetters { alphabet, letters }
}

fn number_graphemes(lines: &str) -> NumberedLetters {
    // The alphabet is not known until the end, so letters are first numbered in the order in which they are met.
    let mut order_met = FxHashMap::default();
    let mut letters = Vec::new();
    for grapheme in lines.graphemes(true).filter(|&grapheme| grapheme != "\n") {
        let next_number = order_met.len() as u32;
        letters.push(*order_met.entry(grapheme).or_insert(next_number));
    }
    let mut alphabet: Vec<&str> = order_met.keys().copied().collect();
    alphabet.sort_unstable();
    let mut places = vec![0; alphabet.len()];
    for (place, letter) in alphabet.iter().enumerate() {
        places[order_met[letter] as usize] = place as u32;
    }
    for letter in &mut letters {
        *letter = places[*letter as usize];
    }
    NumberedLetters { alphabet: alphabet.into_iter().map(str::to_owned).collect(), letters }
}
