//! What makes two words neighbours. This is the one place that defines a move.

use serde::{Deserialize, Serialize};

use super::only_difference;

/// The kinds of move that a ladder may use. The default is to change one letter.
///
/// ```
/// use word_ladder::{Moves, Rule, Solver};
///
/// let solver = Solver::new("cat chat")?;
/// let solution = solver.solve_with("car", "cheat", Rule::Classic, Moves::CHANGE | Moves::ADD_DROP)?;
/// assert_eq!(solution.ladder(), ["car", "cat", "chat", "cheat"]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moves(u8);

/// What one move does to a word. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alteration {
    Changed(usize),
    /// The place is in the new word.
    Added(usize),
    /// The place is in the old word.
    Dropped(usize),
    Rearranged,
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl std::ops::BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Moves {
    /// Change one letter: cat to cot.
    pub const CHANGE: Self = Self(1);
    /// Add or drop one letter, anywhere in the word: cat to coat, or to at.
    pub const ADD_DROP: Self = Self(2);
    /// Rearrange the letters: cat to act.
    pub const ANAGRAM: Self = Self(4);
    pub(crate) const ANY: Self = Self(7);
    /// Every set of moves, the likeliest first.
    pub(crate) const SETS: [Self; 7] = [Self(1), Self(3), Self(5), Self(7), Self(2), Self(4), Self(6)];
    /// Each kind, with its name in links.
    const KINDS: [(Self, &'static str); 3] =
        [(Self::CHANGE, "change"), (Self::ADD_DROP, "add-drop"), (Self::ANAGRAM, "anagram")];

    pub(crate) fn allows(self, kind: Self) -> bool {
        self.0 & kind.0 != 0
    }

    /// From names such as `change,add-drop`, in any order.
    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let kind = |name: &str| Self::KINDS.iter().find(|kind| kind.1 == name.trim()).map(|kind| kind.0);
        id.split(',').try_fold(Self(0), |moves, name| Some(moves | kind(name)?))
    }

    pub(crate) fn id(self) -> String {
        let names: Vec<&str> = Self::KINDS.iter().filter(|kind| self.allows(kind.0)).map(|kind| kind.1).collect();
        names.join(",")
    }

    /// The move that turns one word into another, if one does. No two kinds join the same two words.
    #[inline]
    pub(crate) fn between<T: Ord>(self, from: &[T], to: &[T]) -> Option<Alteration> {
        if from.len() == to.len() {
            match only_difference(from, to) {
                Some(place) => self.allows(Self::CHANGE).then_some(Alteration::Changed(place)),
                None => (self.allows(Self::ANAGRAM) && is_anagram(from, to)).then_some(Alteration::Rearranged),
            }
        } else if self.allows(Self::ADD_DROP) {
            extra_letter(to, from).map(Alteration::Added).or_else(|| extra_letter(from, to).map(Alteration::Dropped))
        } else {
            None
        }
    }

    /// No ladder between the two words has fewer steps, whatever the dictionary. A* relies on that.
    pub(crate) fn fewest_steps<T: Ord>(self, from: &[T], to: &[T]) -> usize {
        if self.allows(Self::ANAGRAM) {
            // Rearranging mends any order at once, but only the other moves mend a letter.
            let letters_to_mend = from.len().max(to.len()) - shared_letters(from, to);
            letters_to_mend.max(usize::from(from != to))
        } else if self.allows(Self::ADD_DROP) {
            edit_distance(from, to)
        } else {
            from.iter().zip(to).filter(|(ours, theirs)| ours != theirs).count()
        }
    }

    /// [`Self::fewest_steps`] to the end word, for someone who works it out by hand.
    pub(crate) fn estimate(self) -> &'static str {
        if self.allows(Self::ANAGRAM) {
            "the longer length of it and the end word, less the letters that they share in any order, and at least 1 \
            for all but the end word"
        } else if self.allows(Self::ADD_DROP) {
            "the fewest letters to change, add or drop to make the end word"
        } else {
            "the number of letters still to change"
        }
    }

    /// How far apart neighbours are, in a sentence.
    pub(crate) fn unit(self) -> &'static str {
        if self.allows(Self::ANAGRAM) { "one move" } else { "one letter" }
    }

    /// "Change, add or drop".
    pub(crate) fn name(self) -> &'static str {
        match [Self::CHANGE, Self::ADD_DROP, Self::ANAGRAM].map(|kind| self.allows(kind)) {
            [_, false, false] => "Change a letter",
            [true, true, false] => "Change, add or drop",
            [true, false, true] => "Change or rearrange",
            [true, true, true] => "Change, add, drop or rearrange",
            [false, true, false] => "Only add or drop",
            [false, false, true] => "Only rearrange",
            [false, true, true] => "Add, drop or rearrange",
        }
    }

    /// "change one letter, or rearrange the letters".
    pub(crate) fn instruction(self) -> String {
        let on_one_letter = match [Self::CHANGE, Self::ADD_DROP].map(|kind| self.allows(kind)) {
            [true, true] => "change, add or drop one letter",
            [true, false] => "change one letter",
            [false, true] => "add or drop one letter",
            [false, false] => return "rearrange the letters".into(),
        };
        let rearranging = if self.allows(Self::ANAGRAM) { ", or rearrange the letters" } else { "" };
        format!("{on_one_letter}{rearranging}")
    }
}

/// The place in `longer` of a letter without which it is `shorter`. Of a doubled letter, it is the last.
fn extra_letter<T: Ord>(longer: &[T], shorter: &[T]) -> Option<usize> {
    if longer.len() != shorter.len() + 1 {
        return None;
    }
    let place = longer.iter().zip(shorter).take_while(|(ours, theirs)| ours == theirs).count();
    (longer[place + 1..] == shorter[place..]).then_some(place)
}

fn is_anagram<T: Ord>(first: &[T], second: &[T]) -> bool {
    first != second && first.iter().all(|letter| count_of(letter, first) == count_of(letter, second))
}

fn count_of<T: Ord>(letter: &T, letters: &[T]) -> usize {
    letters.iter().filter(|&other| other == letter).count()
}

/// In any order. A letter that both words have twice counts twice.
fn shared_letters<T: Ord>(first: &[T], second: &[T]) -> usize {
    let is_matched = |&place: &usize| count_of(&first[place], &first[..place]) < count_of(&first[place], second);
    (0..first.len()).filter(is_matched).count()
}

/// Levenshtein's distance, a row of its table at a time.
fn edit_distance<T: Ord>(from: &[T], to: &[T]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for ours in from {
        let mut diagonal = row[0];
        row[0] += 1;
        for (place, theirs) in to.iter().enumerate() {
            let by_change = diagonal + usize::from(ours != theirs);
            diagonal = row[place + 1];
            row[place + 1] = by_change.min(diagonal + 1).min(row[place] + 1);
        }
    }
    row[to.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_move_is_told_apart() {
        use Alteration::*;
        let between = |moves: Moves, to: &str| moves.between(b"met", to.as_bytes());
        let words = ["mat", "meet", "et", "tem", "met", "mate", "meets"];
        let expected = [Some(Changed(1)), Some(Added(2)), Some(Dropped(0)), Some(Rearranged), None, None, None];
        assert_eq!(words.map(|word| between(Moves::ANY, word)), expected);
        assert_eq!(words.iter().filter_map(|word| between(Moves::ADD_DROP, word)).count(), 2);
    }

    #[test]
    fn every_set_reads_back_from_its_name_in_links() {
        assert_eq!(Moves::SETS.map(|moves| Moves::from_id(&moves.id())), Moves::SETS.map(Some));
        assert_eq!(Moves::from_id("anagram,change").unwrap().id(), "change,anagram");
        assert_eq!([Moves::from_id(""), Moves::from_id("change,teleport")], [None, None]);
    }
}
