//! Small inputs made of any letters, for the shapes that English is too sparse to have.

use super::{is_fit, reversed, shuffle, with_ends, written};
use crate::{judge::input::LadderInput, random::Random};

const ALPHABET: &[u8; 26] = b"abcdefghijklmnopqrstuvwxyz";
/// Without those that would spell something unfit.
const CHAIN_LETTERS: &[u8; 21] = b"abcdefghjlmnpqrstvwyz";
const CROWDS: usize = 330;
const WALKS: usize = 200;

pub fn inputs(random: &mut Random) -> Vec<LadderInput> {
    let mut inputs = vec![written("a", "c", "a b c"), written("a", "b", "b"), written("a", "c", "b")];
    // A search that heads for the end word comes to a word the long way first.
    inputs.push(written("cbbd", "cdab", "cdab bdda baab baaa bbdd bbbd caab bbda bada bdaa"));
    inputs.extend(every_letter_at_every_position());
    inputs.extend((1..=10).map(every_position_in_turn));
    for steps in [12, 30, 60] {
        inputs.push(reversed(&chain(steps)));
        inputs.push(chain(steps));
    }
    inputs.extend((0..CROWDS).map(|index| crowd(2 + index / 15, random)));
    inputs.extend((0..WALKS).map(|index| walk(3 + index / 10, random)));
    inputs
}

fn text(letters: &[u8]) -> String {
    letters.iter().copied().map(char::from).collect()
}

/// The letter is in the middle word alone, so that a search from either end has to try it.
fn every_letter_at_every_position() -> Vec<LadderInput> {
    let fit_input = |letter, position| (1..10).map(|offset| needing(letter, position, offset)).find(is_fit);
    (0..ALPHABET.len()).flat_map(|letter| (0..3).filter_map(move |position| fit_input(letter, position))).collect()
}

/// `offset` chooses the other letters.
fn needing(letter: usize, position: usize, offset: usize) -> LadderInput {
    let after = |places: usize| ALPHABET[(letter + places) % ALPHABET.len()];
    let mut word = [after(offset); 3];
    let start = text(&word);
    let mut words = Vec::new();
    for (place, places) in [(position, 0), ((position + 1) % 3, offset + 4), (position, offset + 8)] {
        word[place] = after(places);
        words.push(text(&word));
    }
    LadderInput { start, end: text(&word), words }
}

/// aaa, baa, bba, bbb.
fn every_position_in_turn(length: usize) -> LadderInput {
    let word = |changed: usize| "b".repeat(changed) + &"a".repeat(length - changed);
    LadderInput { start: word(0), end: word(length), words: (1..=length).map(word).collect() }
}

/// aaa, baa, bba, bbb, cbb and so on: one ladder, with no short cut.
fn chain(steps: usize) -> LadderInput {
    let mut word = [CHAIN_LETTERS[0]; 3];
    let start = text(&word);
    let mut words = Vec::new();
    for step in 0..steps {
        word[step % 3] = CHAIN_LETTERS[1 + step / 3];
        words.push(text(&word));
    }
    LadderInput { start, end: text(&word), words }
}

fn some_letters(count: usize, random: &mut Random) -> Vec<u8> {
    let mut letters = ALPHABET.to_vec();
    shuffle(&mut letters, random);
    letters.truncate(count);
    letters
}

fn any_word(length: usize, letters: &[u8], random: &mut Random) -> Vec<u8> {
    (0..length).map(|_| letters[random.below(letters.len())]).collect()
}

/// Random words from so few letters that many are neighbours: cycles, ties and wide levels.
fn crowd(size: usize, random: &mut Random) -> LadderInput {
    let length = if size < 6 { 1 + random.below(3) } else { 2 + random.below(4) };
    let letter_count = match length {
        1 | 2 => 3 + random.below(4),
        3 => 3 + random.below(2),
        _ => 2 + random.below(2),
    };
    let letters = some_letters(letter_count, random);
    let mut next_word = || text(&any_word(length, &letters, random));
    let start = next_word();
    let end = next_word();
    let words = (0..size).map(|_| next_word()).collect();
    with_ends(&start, &end, words, random)
}

/// A random walk that branches now and then: long ladders, with short cuts where it crosses itself.
fn walk(steps: usize, random: &mut Random) -> LadderInput {
    let letters = some_letters(3 + random.below(2), random);
    let length = 3 + random.below(3);
    walk_among(&letters, length, steps, random)
}

pub fn walk_among(letters: &[u8], length: usize, steps: usize, random: &mut Random) -> LadderInput {
    let mut path = vec![any_word(length, letters, random)];
    for _ in 0..steps {
        let from = if random.below(5) == 0 { random.below(path.len()) } else { path.len() - 1 };
        let mut word = path[from].clone();
        word[random.below(length)] = letters[random.below(letters.len())];
        path.push(word);
    }
    let words = path.iter().map(|word| text(word)).collect();
    with_ends(&text(&path[0]), &text(&path[steps]), words, random)
}
