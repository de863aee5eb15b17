//! A place in the grid, and how typed text flows on from it.

use crate::puzzle::fill::Pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub rung: usize,
    pub place: usize,
}

impl Cell {
    pub fn id(self) -> String {
        format!("cell-{}-{}", self.rung, self.place)
    }

    pub fn is_in(self, rungs: &[Pattern]) -> bool {
        rungs.get(self.rung).is_some_and(|rung| self.place < rung.length())
    }

    /// Empty for a blank.
    pub fn letter(self, rungs: &[Pattern]) -> &str {
        rungs[self.rung].0[self.place].as_deref().unwrap_or_default()
    }

    /// In the order of reading.
    pub fn next(self, rungs: &[Pattern]) -> Option<Self> {
        if self.place + 1 < rungs[self.rung].length() {
            return Some(Self { place: self.place + 1, ..self });
        }
        (self.rung + 1 < rungs.len()).then_some(Self { rung: self.rung + 1, place: 0 })
    }

    pub fn previous(self, rungs: &[Pattern]) -> Option<Self> {
        match self.place.checked_sub(1) {
            Some(place) => Some(Self { place, ..self }),
            None => self
                .on_rung(self.rung.checked_sub(1)?, rungs)
                .map(|above| Self { place: rungs[above.rung].length() - 1, ..above }),
        }
    }

    pub fn on_rung(self, rung: usize, rungs: &[Pattern]) -> Option<Self> {
        Some(Self { rung, place: self.place.min(rungs.get(rung)?.length() - 1) })
    }
}

/// The words of typed or pasted text. `None` if it holds anything but letters and blanks.
pub fn typed_words(text: &str) -> Option<Vec<Pattern>> {
    text.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty()).map(Pattern::parse).collect()
}

/// Writes from a cell onwards, with each later word on a new rung, and returns the cell to go on in.
pub fn write(rungs: &mut [Pattern], from: Cell, words: Vec<Pattern>) -> Cell {
    rungs[from.rung].0[from.place] = None;
    let mut next = Some(from);
    for word in words {
        if let Some(at) = next.filter(|at| at.place > 0 && *at != from) {
            next = Cell { place: 0, ..at }.on_rung(at.rung + 1, rungs);
        }
        for letter in word.0 {
            let Some(at) = next else { break };
            rungs[at.rung].0[at.place] = letter;
            next = at.next(rungs);
        }
    }
    next.unwrap_or(Cell { rung: rungs.len() - 1, place: rungs[rungs.len() - 1].length() - 1 })
}

/// Empties the cell or, if it is empty, the one before. Returns which.
pub fn erase(rungs: &mut [Pattern], at: Cell) -> Cell {
    let emptied = if rungs[at.rung].0[at.place].is_some() { at } else { at.previous(rungs).unwrap_or(at) };
    rungs[emptied.rung].0[emptied.place] = None;
    emptied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_flows_along_the_rungs() {
        let written = |text: &str| {
            let mut rungs = vec![Pattern::blank(3); 3];
            let next = write(&mut rungs, Cell { rung: 0, place: 0 }, typed_words(text)?);
            Some(format!("{} {} {} at {}", rungs[0], rungs[1], rungs[2], next.id()))
        };
        assert_eq!(written("É").unwrap(), "é__ ___ ___ at cell-0-1");
        assert_eq!(written("_").unwrap(), "___ ___ ___ at cell-0-1");
        assert_eq!(written("CAT c? dog, more").unwrap(), "cat c__ dog at cell-2-2");
        assert_eq!(written("4"), None);
    }
}
