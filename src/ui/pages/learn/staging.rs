//! The searches that a question puts on the stage.

use std::rc::Rc;

use yew::prelude::*;

use super::{chapter_frame::lesson_query, progress::ChapterProgress};
use crate::{
    engine::{List, Query, RunMistakes, Solve, SolveAny, SolveNetwork},
    lesson::{
        Mistake,
        exhibit::{END_FOR_STACK, Exhibit, JOINED_WORDS, REAL_END, REAL_START, START},
    },
    scene::BareGraph,
    search::{Replay, Search},
    ui::{
        hooks::use_job,
        problem::Problem,
        viewer::{ShownSearch, use_picture, use_shown_search},
    },
    wording::{agree, listed, strong},
};

const WEIGHTS_VERDICT: &str = "The first arrival took *1 edge* and 9 minutes. The way with 3 edges takes 3 minutes.";

pub fn real_query() -> Query {
    Query::new(REAL_START, REAL_END, List::default())
}

/// `None` for the search with a stack, which is one of the classic mistakes.
fn search_for(exhibit: Exhibit, is_answered: bool) -> Option<SolveAny> {
    if let Some(question) = exhibit.network(is_answered) {
        return Some(SolveAny::Network(SolveNetwork::by(question, Search::BreadthFirst)));
    }
    Some(SolveAny::Words(match exhibit {
        Exhibit::Stack => return None,
        Exhibit::DepthFirst => lesson_query().by(Search::DepthFirst),
        Exhibit::Counts => Query::new(START, "", List::Words(JOINED_WORDS.into())),
        Exhibit::BothEnds => real_query(),
        _ => lesson_query(),
    }))
}

#[hook]
pub fn use_staged_searches(progress: &ChapterProgress) -> (Vec<ShownSearch>, Option<Problem>) {
    let exhibit = progress.asked().exhibit;
    let main_job = use_job(search_for(exhibit, progress.is_answered));
    let compared_job = use_job((exhibit == Exhibit::BothEnds).then(|| Solve(real_query().by(Search::Bidirectional))));
    let with_stack =
        || RunMistakes { query: Query { to: END_FOR_STACK.into(), ..lesson_query() }, shown: Mistake::Stack };
    let stack_job = use_job((exhibit == Exhibit::Stack).then(with_stack));

    let main = use_shown_search(main_job.value().as_deref());
    let compared = use_shown_search(compared_job.value().as_deref());
    // Which change it is, is the answer, so until then the same moment is shown with a queue.
    let run = stack_job
        .value()
        .map(|report| Rc::clone(if progress.is_answered { &report.mistaken.replay } else { &report.correct.replay }));
    let stacked = use_picture(run).map(|picture| {
        let replay = Rc::clone(&picture.replay);
        let narrator = progress.is_answered.then(|| Callback::from(move |position| stack_sentence(&replay, position)));
        ShownSearch { is_stack: progress.is_answered, narrator, ..ShownSearch::new(picture) }
    });
    let searches = [main, compared, stacked].into_iter().flatten().map(|search| dressed(search, progress)).collect();
    (searches, main_job.problem().or(compared_job.problem()).or(stack_job.problem()))
}

fn dressed(mut search: ShownSearch, progress: &ChapterProgress) -> ShownSearch {
    let question = progress.asked();
    let position = search.replay().position(progress.playback.pace, progress.playback.step);
    let numbers = question.exhibit.edge_numbers(search.replay(), position);
    let highlights = &mut search.highlights;
    highlights.edge_notes = numbers
        .into_iter()
        .map(|(edge, number)| (edge, if number > 0 { number.to_string() } else { String::new() }))
        .collect();
    highlights.bare_graph =
        (question.exhibit == Exhibit::BareGraph).then_some(BareGraph { hides_edges_of_start: !progress.is_answered });
    if !progress.is_answered {
        highlights.picked = progress.picked.iter().map(|&choice| question.choices[choice].text.to_owned()).collect();
    }
    // The lesson says that solid lines lead to parents, so the other shortest ladders stay unlit until it comes to them.
    if !(question.exhibit == Exhibit::AllLadders && progress.is_answered) {
        highlights.shortest.clear();
    }
    search.verdict = (question.exhibit == Exhibit::Weights).then(|| WEIGHTS_VERDICT.to_owned());
    search
}

fn stack_sentence(replay: &Replay, position: usize) -> String {
    let Some(step) = replay.trace.step_before(position) else {
        return format!("The stack holds {}.", strong(replay.start()));
    };
    let added = replay.trace.added(position);
    let depth = replay.trace.entry(step.expanded).depth;
    let outcome = match added.len() {
        0 => "It adds nothing".to_owned(),
        count => format!(
            "{} {} distance {}",
            listed(added.map(|id| replay.text(id)), count),
            agree(count, "gets", "get"),
            depth + 1
        ),
    };
    format!("Took the newest word, {}, at distance {depth}. {outcome}.", strong(replay.text(step.expanded)))
}
