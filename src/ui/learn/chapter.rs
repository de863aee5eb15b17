//! One chapter: a few sentences and a question beside a live stage, which shows the answer only once it is given.

use yew::prelude::*;

use super::{
    board::PracticeBoard,
    chapter_frame::{ChapterIntro, WayOn, lesson_query},
    progress::ChapterProgress,
    quiz::Quiz,
};
use crate::{
    browser::focus,
    engine::{Costs, List, MakeOwnExercise, MeasureCosts, Query, Solve},
    lesson::chapters::{CHAPTERS, Chapter, Exhibit, REAL_END, REAL_START},
    search::{Method, Rule, Search},
    ui::{
        hooks::use_job,
        inside::{CostChart, NeighbourWork, Pseudocode, Queues},
        viewer::{SearchViewer, ShownSearch, use_shown_search},
        widgets::{Button, Paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct ChapterProps {
    /// A place in `CHAPTERS`.
    pub index: usize,
    pub visit: u32,
}

#[component]
pub fn ChapterView(props: &ChapterProps) -> Html {
    let &ChapterProps { index, visit } = props;
    if CHAPTERS[index].exhibit == Exhibit::Practice {
        html! { <PracticeChapter {index} {visit} /> }
    } else {
        html! { <QuizChapter {index} {visit} /> }
    }
}

#[component]
fn PracticeChapter(props: &ChapterProps) -> Html {
    let index = props.index;
    let job = use_job(Some(MakeOwnExercise(lesson_query())), props.visit);
    html! {
        <PracticeBoard
            exercise={job.value().as_deref().cloned()}
            introduction={html! { <ChapterIntro {index} problem={job.problem()} /> }}
            when_over={html! { <WayOn {index} /> }}
            starts_with_queue=true
        />
    }
}

#[component]
fn QuizChapter(props: &ChapterProps) -> Html {
    let &ChapterProps { index, visit } = props;
    let chapter = &CHAPTERS[index];
    let exhibit = chapter.exhibit;
    let progress = use_state(|| ChapterProgress::asking(chapter, 0));
    let now = *progress;
    let update = Callback::from(move |next| progress.set(next));
    let is_last_question = now.question + 1 == chapter.questions.len();
    let is_done = is_last_question && now.is_answered;

    let query = query_for(exhibit);
    let compared = (exhibit == Exhibit::BothEnds).then(|| Solve(query.by(Search::Bidirectional)));
    let main_job = use_job(Some(Solve(query)), visit);
    let compared_job = use_job(compared, visit);
    let costs_job = use_job((exhibit == Exhibit::Neighbours && is_done).then(|| MeasureCosts(real_query())), visit);
    let problem = main_job.problem().or(compared_job.problem()).or(costs_job.problem());
    let solved = main_job.value();
    let other = compared_job.value();
    let main_search = use_shown_search(solved.as_deref());
    let other_search = use_shown_search(other.as_deref());
    let mut searches: Vec<ShownSearch> = main_search.into_iter().chain(other_search).collect();
    for search in &mut searches {
        search.highlights.bare_graph = exhibit == Exhibit::Graph;
        // The lesson says that solid lines lead to parents, so the other shortest ladders stay unlit.
        search.highlights.shortest.clear();
    }

    // An answer adds text below the question, which may be past the edge of the panel.
    use_effect_with((now.question, now.is_answered), |&(question, is_answered)| {
        if is_answered {
            focus::bring_into_view(".onward");
        } else if question > 0 {
            focus::bring_into_view(".task");
        }
    });

    let message = match exhibit {
        Exhibit::Graph if is_done => Some("Each line joins two words that are one letter apart."),
        Exhibit::Graph => Some("These are our twelve words. Answer the question to see how they join up."),
        _ => None,
    };
    let has_player = now.is_answered && exhibit != Exhibit::Graph;
    let on_playback = has_player.then(|| update.reform(move |playback| now.with_playback(playback)));
    let on_answered = update.reform(move |()| now.answered(chapter));
    let next_question = update.reform(move |()| ChapterProgress::asking(chapter, now.question + 1));
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack"><ChapterIntro {index} {problem} /></div>
                <div class="task stack">
                    <Quiz key={now.question} chapter={index} question={now.question} {on_answered} />
                    <div role="status">
                        if now.is_answered {
                            <Paragraph class="explanation" text={chapter.questions[now.question].explanation} />
                        }
                    </div>
                    if is_done {
                        <WayOn {index} />
                    } else if now.is_answered {
                        <div class="row onward">
                            <Button class="primary" text="Next question" on_click={next_question} />
                        </div>
                    }
                    if let Some(search) = searches.first() {
                        {inside_view(chapter, now, search, costs_job.value().as_deref())}
                    }
                </div>
            </div>
            <SearchViewer {searches} playback={now.playback} {on_playback} message={message.map(str::to_owned)}>
                <p class="note">{"Loading…"}</p>
            </SearchViewer>
        </div>
    }
}

fn real_query() -> Query {
    Query::new(REAL_START, REAL_END, List::default())
}

fn query_for(exhibit: Exhibit) -> Query {
    match exhibit {
        Exhibit::Graph => Query { to: String::new(), ..lesson_query() },
        Exhibit::DepthFirst => lesson_query().by(Search::DepthFirst),
        Exhibit::BothEnds => real_query(),
        Exhibit::ByLevel | Exhibit::Practice | Exhibit::ByWord | Exhibit::Code | Exhibit::Neighbours => lesson_query(),
    }
}

/// The part of the search's insides that the chapter is about.
fn inside_view(chapter: &Chapter, now: ChapterProgress, search: &ShownSearch, costs: Option<&Costs>) -> Html {
    let picture = search.picture.clone();
    let pace = now.playback.pace;
    let position = search.replay().position(pace, now.playback.step);
    let is_last_question = now.question + 1 == chapter.questions.len();
    match (chapter.exhibit, costs) {
        (Exhibit::Neighbours, Some(costs)) => html! { <CostChart costs={costs.clone()} /> },
        (Exhibit::Neighbours, None) if now.is_answered && !is_last_question => {
            html! { <NeighbourWork {picture} {position} method={Method::Buckets} /> }
        }
        (Exhibit::Code, _) if is_last_question => {
            html! { <Pseudocode {picture} {position} rule={Rule::Classic} {pace} /> }
        }
        (Exhibit::ByWord | Exhibit::Code | Exhibit::DepthFirst, _) => {
            html! { <Queues id="queue" {picture} {position} /> }
        }
        _ => Html::default(),
    }
}
