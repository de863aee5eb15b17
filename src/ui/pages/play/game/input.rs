//! How taps and keys become a word for the referee. There is no I/O here.

use std::{collections::VecDeque, ops::Range};

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    ui::{pages::play::keyboard::KeyPress, problem::Problem},
    words::Word,
};

/// What the next key or tap will do to the player's word.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Aim {
    /// Keys spell a whole word.
    #[default]
    Nothing,
    Letter(usize),
    /// Before the letter at this place.
    Gap(usize),
    /// The places that have been tapped so far, to put the letters in a new order.
    Order(Vec<usize>),
}

#[derive(Clone, Default, PartialEq)]
pub struct WordInput {
    pub aim: Aim,
    pub typed: String,
    /// A quick player can submit a word before the one before is judged.
    pub waiting: VecDeque<Submission>,
    pub refusal: Option<Problem>,
}

#[derive(Clone, PartialEq)]
pub enum Submission {
    Typed(String),
    /// It is made on the word that the player is on when its turn comes, since an earlier move may still be waiting.
    Tapped {
        aim: Aim,
        places: Range<usize>,
        letter: String,
    },
}

impl Submission {
    pub fn word_after(&self, here: &Word) -> String {
        match self {
            Self::Typed(word) => word.clone(),
            Self::Tapped { places, letter, .. } => {
                let letters = here.letters().iter();
                letters.clone().take(places.start).chain([letter]).chain(letters.skip(places.end)).cloned().collect()
            }
        }
    }
}

impl WordInput {
    /// `text` is all that the field holds.
    pub fn set_typed(&mut self, text: String, here: &Word) {
        // A refused word can be mended with Backspace, but a letter more starts a new one.
        let is_full = self.refusal.is_some() && self.typed.graphemes(true).count() >= here.length();
        let added = text.strip_prefix(&self.typed).filter(|added| is_full && added.graphemes(true).count() == 1);
        self.typed = added.map_or(text.clone(), str::to_owned);
        self.aim = Aim::Nothing;
        self.refusal = None;
    }

    /// An empty field is the second half of a double tap, and no mistake.
    pub fn submit_typed(&mut self) {
        if !self.typed.trim().is_empty() {
            let word = std::mem::take(&mut self.typed);
            self.submit(Submission::Typed(word));
        }
    }

    pub fn press(&mut self, key: KeyPress, here: &Word) {
        match (key, self.aim.clone()) {
            (KeyPress::Letter(letter), Aim::Letter(place)) => self.submit_spliced(place..place + 1, &letter),
            (KeyPress::Letter(letter), Aim::Gap(place)) => self.submit_spliced(place..place, &letter),
            // It may double a letter in a word, but must not begin one.
            (KeyPress::LetterAgain(_), Aim::Nothing) if self.typed.is_empty() => {}
            (KeyPress::LetterAgain(letter), _) => self.press(KeyPress::Letter(letter), here),
            (KeyPress::Letter(letter), _) => self.set_typed(format!("{}{letter}", self.typed), here),
            (KeyPress::Backspace, _) => {
                let last = self.typed.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
                self.set_typed(self.typed[..last].to_owned(), here);
            }
            (KeyPress::Enter, _) => self.submit_typed(),
        }
    }

    pub fn tap_letter(&mut self, place: usize, here: &Word) {
        let Aim::Order(order) = &mut self.aim else { return self.aim_at(Aim::Letter(place)) };
        if !order.contains(&place) {
            order.push(place);
            self.typed.extend(here.letters().get(place).cloned());
        }
        if order.len() == here.length() {
            self.submit_typed();
        }
    }

    /// Beside the letter that is aimed at or, with none, at that end of the word.
    pub fn aim_beside(&mut self, is_after: bool, here: &Word) {
        self.aim_at(match self.aim {
            Aim::Letter(place) => Aim::Gap(place + usize::from(is_after)),
            _ => Aim::Gap(if is_after { here.length() } else { 0 }),
        });
    }

    pub fn drop_letter(&mut self) {
        match self.aim {
            Aim::Letter(place) => self.submit_spliced(place..place + 1, ""),
            _ => self.refusal = Some(Problem::NoLetterChosen),
        }
    }

    pub fn aim_at(&mut self, aim: Aim) {
        self.aim = aim;
        self.typed.clear();
        self.refusal = None;
    }

    /// Takes the word that the referee has just judged out of the line. If the referee itself failed, the word stays.
    pub fn take_verdict(&mut self, refusal: Option<Problem>) {
        if refusal.as_ref().is_some_and(Problem::may_pass) {
            self.refusal = refusal;
            return;
        }
        let Some(judged) = self.waiting.pop_front() else { return };
        // A refused word comes back to be mended, and a tapped letter so that another key can be tried, unless the
        // next move is under way.
        if refusal.is_some() && self.typed.is_empty() && self.aim == Aim::Nothing {
            match judged {
                Submission::Typed(word) => self.typed = word,
                Submission::Tapped { aim, .. } => self.aim = aim,
            }
        }
        self.refusal = refusal;
    }

    fn submit_spliced(&mut self, places: Range<usize>, letter: &str) {
        self.submit(Submission::Tapped { aim: self.aim.clone(), places, letter: letter.to_owned() });
    }

    fn submit(&mut self, submission: Submission) {
        self.aim = Aim::Nothing;
        self.refusal = None;
        self.waiting.push_back(submission);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn submitted(play: impl FnOnce(&mut WordInput, &Word)) -> String {
        let mut input = WordInput::default();
        let here = Word::parse("café").unwrap();
        play(&mut input, &here);
        input.waiting.iter().map(|waiting| waiting.word_after(&here)).collect::<Vec<_>>().join(" ")
    }

    fn letter(text: &str) -> KeyPress {
        KeyPress::Letter(text.into())
    }

    #[test]
    fn taps_make_each_kind_of_move() {
        let after_tap = |then: fn(&mut WordInput, &Word)| {
            submitted(|input, here| {
                input.tap_letter(3, here);
                then(input, here);
            })
        };
        assert_eq!(after_tap(|input, here| input.press(letter("f"), here)), "caff");
        assert_eq!(after_tap(|input, _| input.drop_letter()), "caf");
        let add = |input: &mut WordInput, here: &Word| {
            input.aim_beside(true, here);
            input.press(letter("s"), here);
        };
        assert_eq!(after_tap(add), "cafés");
        let rearrange = |input: &mut WordInput, here: &Word| {
            input.aim_at(Aim::Order(Vec::new()));
            [2, 2, 1, 0, 3].into_iter().for_each(|place| input.tap_letter(place, here));
        };
        assert_eq!(submitted(rearrange), "facé");
    }

    #[test]
    fn a_double_tap_doubles_a_typed_letter_but_begins_no_word() {
        let words = submitted(|input, here| {
            input.tap_letter(0, here);
            let again = |text: &str| KeyPress::LetterAgain(text.into());
            for key in [letter("s"), again("s"), letter("o"), again("o"), KeyPress::Enter] {
                input.press(key, here);
            }
        });
        assert_eq!(words, "safé oo");
    }

    #[test]
    fn a_second_go_submits_nothing() {
        let go_twice = |input: &mut WordInput, here: &Word| {
            [letter("a"), KeyPress::Enter, KeyPress::Enter].into_iter().for_each(|key| input.press(key, here));
        };
        assert_eq!(submitted(go_twice), "a");
    }

    #[test]
    fn a_refused_word_loses_one_letter_to_backspace_and_gives_way_to_a_new_one() {
        let here = Word::parse("cat").unwrap();
        let after_refusal = |key| {
            let mut input = WordInput::default();
            input.set_typed("cxé".into(), &here);
            input.submit_typed();
            input.take_verdict(Some(Problem::NoLetterChosen));
            input.press(key, &here);
            input.typed
        };
        assert_eq!([KeyPress::Backspace, letter("b")].map(after_refusal), ["cx", "b"]);
    }
}
