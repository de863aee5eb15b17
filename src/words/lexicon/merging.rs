//! Words of several lengths in one lexicon, for moves that add and drop letters.

use std::{collections::BTreeSet, sync::Arc};

use super::Lexicon;

impl Lexicon {
    /// Each of the `parts` has words of one length, and no two have the same.
    pub fn merged(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let in_use: BTreeSet<&String> = parts.iter().flat_map(|part| part.alphabet()).collect();
        let alphabet: Arc<[String]> = in_use.into_iter().cloned().collect();
        let parts: Vec<Self> = parts.into_iter().map(|part| part.respelled(Arc::clone(&alphabet))).collect();
        let mut words: Vec<&[u32]> = parts.iter().flat_map(|part| part.ids().map(|id| part.letters(id))).collect();
        // Each part is in order already, and a stable sort only has to merge such runs.
        words.sort();

        let mut starts = vec![0];
        let mut end = 0;
        for word in &words {
            end += word.len() as u32;
            starts.push(end);
        }
        Self { alphabet, ..Self::default() }.with_words(words.concat(), starts)
    }
}
