//! An input that is made by chance must not spell what a classroom should not see.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::judge::input::LadderInput;

const SHORTEST_UNFIT: usize = 3;
/// Beyond what the shipped lists leave out: spellings that no dictionary has, and sound words that would read badly in a
/// sentence such as "Line 9 took…". It is model-labelled.
const UNFIT_SPELLINGS: &str = "kkk xxx wtf fuk fuc fck fap kys jiz cnt dik nig sex gay jew bum pee poo bra ass tit fag";

static UNFIT: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let left_out = include_str!("../../../scripts/data/left-out.txt").lines().filter(|line| !line.starts_with('#'));
    left_out.chain([UNFIT_SPELLINGS]).flat_map(str::split_whitespace).collect()
});

/// No word of the input may hold an unfit word, even as a part.
pub fn is_fit(input: &LadderInput) -> bool {
    let holds_unfit = |word: &String| {
        let mut parts =
            (0..word.len()).flat_map(|start| (start + SHORTEST_UNFIT..=word.len()).map(move |end| start..end));
        parts.any(|part| word.get(part).is_some_and(|part| UNFIT.contains(part)))
    };
    !input.all_words().any(holds_unfit)
}
