//! How many solutions a fill-in ladder has, or why it has none, in words.

use crate::{
    engine::Filled,
    puzzle::fill::{Obstacle, Pattern, Tally},
    wording::counted,
};

pub const GAVE_UP: &str = "There are too many ways to try them all, so the search stopped, and there may be solutions \
    that it did not find. Give more letters, or use fewer rungs.";

pub fn count_sentence(filled: &Filled) -> String {
    match (filled.solutions.len(), filled.tally) {
        (0, Tally::Unknown) => "No solution found".into(),
        (0, _) => "No solution".into(),
        (count, Tally::All) => counted(count, "solution"),
        (count, Tally::More) => format!("Over {}", counted(count, "solution")),
        (count, Tally::Unknown) => format!("At least {}", counted(count, "solution")),
    }
}

pub fn obstacle_sentence(obstacle: &Obstacle, rungs: &[Pattern]) -> String {
    let ends = format!("*{}* to *{}*", rungs[0], rungs[rungs.len() - 1]);
    match *obstacle {
        Obstacle::NothingFits { rung } if rungs[rung].word().is_some() => {
            format!("*{}*, on rung {}, is not in this dictionary.", rungs[rung], rung + 1)
        }
        Obstacle::NothingFits { rung } => format!("No word that is free fits rung {}, *{}*.", rung + 1, rungs[rung]),
        Obstacle::Avoided { rung } => format!("*{}*, on rung {}, is a word to avoid.", rungs[rung], rung + 1),
        Obstacle::GivenTwice { first, second } => {
            format!("*{}* is on rungs {} and {}, and no word may repeat.", rungs[first], first + 1, second + 1)
        }
        Obstacle::NothingFollows { rung } => out_of_reach_sentence(rung, rungs),
        Obstacle::OnlyWithRepeats => "Every way to fill these rungs uses some word twice. Try fewer rungs.".into(),
        Obstacle::EndsTooFar { length: 0 } => format!("No ladder of any length leads from {ends} in this dictionary."),
        Obstacle::EndsTooFar { length } => {
            format!(
                "The shortest ladder from {ends} is longer: it needs *{}*, and this has {}.",
                counted(length, "rung"),
                rungs.len()
            )
        }
    }
}

/// The nearest whole word above the rung is as likely to be the mistake, so it is named too.
fn out_of_reach_sentence(rung: usize, rungs: &[Pattern]) -> String {
    let number = rung + 1;
    let target = match &rungs[rung] {
        pattern if pattern.word().is_some() => format!("*{pattern}* on rung {number}"),
        pattern if pattern.0.iter().all(Option::is_none) => format!("any word on rung {number}"),
        pattern => format!("a word that fits *{pattern}* on rung {number}"),
    };
    let Some(above) = (0..rung).rev().find(|&above| rungs[above].word().is_some()) else {
        return format!("Nothing that fits the rungs above leads to {target}.");
    };
    let has_letters_between = rungs[above + 1..rung].iter().any(|pattern| pattern.0.iter().any(Option::is_some));
    format!(
        "*{}* on rung {} cannot reach {target} in {}{}.",
        rungs[above],
        above + 1,
        counted(rung - above, "move"),
        if has_letters_between { ", with the letters given between them" } else { "" }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rung_out_of_reach_names_the_word_above_it() {
        let sentence = |rungs: &str, rung| {
            let rungs: Vec<Pattern> = rungs.split(' ').map(|rung| Pattern::parse(rung).unwrap()).collect();
            out_of_reach_sentence(rung, &rungs).replace('*', "")
        };
        assert_eq!(sentence("cold cord wart", 2), "cord on rung 2 cannot reach wart on rung 3 in 1 move.");
        assert_eq!(sentence("bolt ____ ____ warm", 3), "bolt on rung 1 cannot reach warm on rung 4 in 3 moves.");
        assert_eq!(sentence("ugly ____", 1), "ugly on rung 1 cannot reach any word on rung 2 in 1 move.");
        assert_eq!(
            sentence("z___ _x__", 1),
            "Nothing that fits the rungs above leads to a word that fits _x__ on rung 2."
        );
    }
}
