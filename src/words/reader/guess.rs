//! Which layouts a text may be in. A file's ending and a strict parse decide first.

use super::{
    annotated,
    collector::Collector,
    error::ReadError,
    file_kind::FileKind,
    hunspell,
    layout::{ListLayout, StringRole},
    quoted,
    split::split,
    table,
    text::{SAMPLE_BYTES, top},
};
use crate::words::Casing;

/// Layouts that find the same words in this much of the text are taken to be alike.
const COMPARED_BYTES: usize = 4 << 10;

/// The likeliest layout, then others worth offering.
pub fn layouts(text: &str, kind: FileKind) -> Result<Vec<ListLayout>, ReadError> {
    let sample = top(text, SAMPLE_BYTES);
    let is_hunspell = match kind {
        FileKind::Hunspell => hunspell::opens_with_count(sample),
        FileKind::Sheet => false,
        _ => hunspell::fits(text, sample),
    };
    if is_hunspell {
        return Ok(vec![ListLayout::Hunspell, ListLayout::Separated]);
    }
    let roles = quoted::guess_roles(text, kind)?;
    if roles.is_empty() {
        return Ok(without_repeats(unquoted_layouts(text, kind), top(text, COMPARED_BYTES)));
    }
    let mut layouts: Vec<ListLayout> = roles.into_iter().map(ListLayout::Quoted).collect();
    layouts.push(ListLayout::Separated);
    Ok(layouts)
}

/// The case's own list, or every list of a program that only looked like a test case.
pub fn test_case_layouts() -> Vec<ListLayout> {
    vec![ListLayout::Quoted(StringRole::Item), ListLayout::Quoted(StringRole::Listed)]
}

fn unquoted_layouts(text: &str, kind: FileKind) -> Vec<ListLayout> {
    let sample = top(text, COMPARED_BYTES);
    let mut likely = Vec::new();
    let mut possible = vec![ListLayout::Separated];
    if let Some(guess) = table::guess_delimited(text, kind) {
        let group = if guess.is_likely { &mut likely } else { &mut possible };
        group.push(ListLayout::Table(guess.layout));
    }
    if annotated::fits(sample) {
        likely.push(ListLayout::Annotated);
    }
    if let Some(guess) = table::guess_spaced(text) {
        let group = if guess.is_likely { &mut likely } else { &mut possible };
        group.push(ListLayout::Table(guess.layout));
    }
    if sample.contains(',') {
        possible.push(ListLayout::Commas);
    }
    likely.append(&mut possible);
    likely
}

/// The first layout, and each later one that finds other words in `sample`.
fn without_repeats(layouts: Vec<ListLayout>, sample: &str) -> Vec<ListLayout> {
    let mut kept = Vec::new();
    let mut digests = Vec::new();
    for layout in layouts {
        let mut no_progress = |_| {};
        let mut collector = Collector::new(sample.len(), Casing::Usual, &mut no_progress);
        // A layout that fails finds no words, and so is dropped below.
        split(sample, &layout, &mut collector).ok();
        let dictionary = collector.finish().dictionary;
        let digest = dictionary.digest();
        if kept.is_empty() || (dictionary.count() > 0 && !digests.contains(&digest)) {
            kept.push(layout);
            digests.push(digest);
        }
    }
    kept
}
