//! The three ways to find neighbours: what each does for a word, and what each costs.

use yew::prelude::*;

use crate::{
    engine::Costs,
    search::{Method, Replay, TooCostly},
    ui::widgets::{group, note, paragraph},
    wording::{Plain, counted, grouped, listed},
};

const BIG_O: [&str; 3] = ["O(N·L) look-ups", "O(N·L·A) look-ups", "O(N²) comparisons"];
const MOST_NAMED: usize = 6;
const MOST_BUCKETS: usize = 8;

/// For the word just taken, or else the one that is about to be.
pub fn method_at_work(replay: &Replay, method: Method, position: usize) -> Html {
    let position = position.max(1);
    let Some(step) = replay.trace.step_before(position) else { return Html::default() };
    let (word, alphabet) = (replay.words.word(step.expanded), replay.words.alphabet());
    let mut found = replay.seen_neighbours(position);
    found.extend(replay.trace.added(position));
    let with = |at: usize, letter: &str| -> String {
        word.letters().iter().enumerate().map(|(index, own)| if index == at { letter } else { own.as_str() }).collect()
    };
    match method {
        Method::Buckets => {
            let buckets = (0..word.length().min(MOST_BUCKETS)).map(|at| {
                let members: Vec<_> =
                    found.iter().filter(|&&id| replay.words.step(id, step.expanded) == Some(at)).collect();
                let names = listed(members.iter().take(MOST_NAMED).map(|&&id| replay.text(id)), members.len()).plain();
                paragraph(
                    "bucket",
                    &format!("*{}* {}", with(at, "_"), if members.is_empty() { "nothing" } else { &names }),
                )
            });
            group(
                "",
                std::iter::once(note(&format!("For *{word}*, one look-up for each letter gives:"))).chain(buckets),
            )
        }
        Method::Substitute => {
            let others = || alphabet.iter().filter(|letter| **letter != word.letters()[0]);
            let first: Vec<String> = others().take(3).map(|letter| with(0, letter)).collect();
            let tries = counted(word.length() * (alphabet.len() - 1), "spelling");
            note(&format!("For *{word}*, it looks up {tries} ({}…) to see which are words.", first.join(", ")))
        }
        Method::Pairs => note(&format!(
            "Before the search began, *{word}* was compared with {}, as was every word.",
            counted(replay.list_size - 1, "other word")
        )),
    }
}

pub fn cost_chart(costs: &Costs) -> Html {
    let count = |checks: Result<u32, TooCostly>| checks.map_or_else(|TooCostly(needed)| needed, u64::from);
    let digits = |checks| (count(checks) + 1).ilog2();
    let most = costs.checks.into_iter().map(digits).fold(1, u32::max);
    let bars = Method::ALL.into_iter().zip(costs.checks).zip(BIG_O).map(|((method, checks), big_o)| {
        let detail = match checks {
            Err(_) => format!("{big_o}. Not run: over the limit of 100 million."),
            Ok(_) if method == Method::Buckets => {
                format!("{big_o}, after {} to make the buckets", counted(costs.filings, "filing"))
            }
            Ok(_) => big_o.into(),
        };
        html! {
            <div class={classes!("cost", checks.is_err().then_some("not-run"))}>
                <span>{method.name()}</span><b>{grouped(count(checks))}</b>
                <meter aria-hidden="true" max={most.to_string()} value={digits(checks).to_string()} />
                {note(&detail)}
            </div>
        }
    });
    group(
        "costs",
        bars.chain([note(
            "Checks for the whole search, on a log scale: each look-up, comparison or word read from a bucket is one. N words, L letters in each, A in the alphabet.",
        )]),
    )
}
