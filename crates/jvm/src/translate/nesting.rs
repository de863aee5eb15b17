//! JavaScript has no `goto`. A jump forwards becomes a `break` out of a block that ends at its target, and a jump
//! backwards a `continue` of a loop that begins there. That is enough for `javac`, which never jumps into a loop.

use std::{collections::BTreeMap, ops::Range};

use crate::{Error, Result, class::Pc};

#[derive(Debug, PartialEq)]
pub struct Nest {
    /// A loop's end is just past the start of its last instruction.
    pub covers: Range<Pc>,
    pub is_loop: bool,
}

/// From jumps, each a source and a target. No two nests cross, and each comes after those around it.
pub fn nests(jumps: impl Iterator<Item = (Pc, Pc)>) -> Result<Vec<Nest>> {
    let mut block_starts: BTreeMap<Pc, Pc> = BTreeMap::new();
    let mut loop_ends: BTreeMap<Pc, Pc> = BTreeMap::new();
    for (source, target) in jumps {
        if target > source {
            block_starts.entry(target).and_modify(|start| *start = source.min(*start)).or_insert(source);
        } else {
            loop_ends.entry(target).and_modify(|end| *end = (source + 1).max(*end)).or_insert(source + 1);
        }
    }

    let mut nests: Vec<Nest> = Vec::new();
    for (&start, &end) in loop_ends.iter().rev() {
        // The last jump back to an outer loop may come from the middle of an inner one.
        let inner_ends = nests.iter().filter(|inner| inner.covers.start < end).map(|inner| inner.covers.end);
        nests.push(Nest { covers: start..inner_ends.fold(end, Pc::max), is_loop: true });
    }
    nests.extend(block_starts.into_iter().map(|(end, start)| Nest { covers: start..end, is_loop: false }));
    nests.sort_by_key(|nest| nest.covers.end);

    // A block may begin earlier than it must, so it grows to hold whatever it would cross.
    let mut outermost: Vec<Range<Pc>> = Vec::new();
    for nest in &mut nests {
        while let Some(inner) = outermost.pop_if(|inner| inner.end > nest.covers.start) {
            if nest.is_loop && inner.start < nest.covers.start {
                return Err(Error::Unsupported("a jump into a loop"));
            }
            nest.covers.start = nest.covers.start.min(inner.start);
        }
        outermost.push(nest.covers.clone());
    }
    nests.reverse();
    nests.sort_by_key(|nest| nest.covers.start);
    Ok(nests)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nested(jumps: &[(Pc, Pc)]) -> Result<Vec<(Range<Pc>, bool)>> {
        Ok(nests(jumps.iter().copied())?.into_iter().map(|nest| (nest.covers, nest.is_loop)).collect())
    }

    #[test]
    fn blocks_grow_backwards_and_loops_forwards() {
        let if_else = [(1, 5), (4, 8)];
        assert_eq!(nested(&if_else).unwrap(), [(1..8, false), (1..5, false)]);
        let two_whiles = [(2, 12), (6, 0), (9, 4)];
        assert_eq!(nested(&two_whiles).unwrap(), [(0..12, false), (0..10, true), (4..10, true)]);
        assert!(nested(&[(0, 6), (9, 3)]).is_err());
    }
}
