//! One chapter: a few sentences and a question beside a live stage, which shows the answer only once it is given.

use yew::prelude::*;

use super::{
    board::PracticeBoard,
    chapter_frame::{ChapterIntro, WayOn, lesson_query},
    closing::ClosingChapter,
    progress::{ChapterAction, ChapterProgress, finished_record, record_name},
    quiz::Quiz,
};
use crate::{
    browser::{focus, page},
    engine::{Costs, List, MakeOwnExercise, MeasureCosts, Query, Solve},
    lesson::chapters::{CHAPTERS, Exhibit, REAL_END, REAL_START},
    scene::BareGraph,
    search::{Method, Rule, Search},
    ui::{
        hooks::{use_change, use_job},
        inside::{CostChart, NeighbourWork, Pseudocode, Queues},
        records,
        viewer::{SearchViewer, ShownSearch, use_shown_search},
        widgets::{Button, Paragraph},
    },
};

/// The style sheet puts the task under the stage at this width.
const STACKED: &str = "(max-width: 860px)";

#[derive(PartialEq, Properties)]
pub struct ChapterProps {
    /// A place in `CHAPTERS`.
    pub index: usize,
    pub visit: u32,
}

#[component]
pub fn ChapterView(props: &ChapterProps) -> Html {
    let &ChapterProps { index, visit } = props;
    match CHAPTERS[index].exhibit {
        Exhibit::Practice => html! { <PracticeChapter {index} {visit} /> },
        Exhibit::OwnProgram => html! { <ClosingChapter {index} {visit} /> },
        _ => html! { <QuizChapter {index} {visit} /> },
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
            on_over={move |()| records::save(&record_name(&CHAPTERS[index]), &finished_record())}
            starts_with_queue=true
        />
    }
}

#[component]
fn QuizChapter(props: &ChapterProps) -> Html {
    let &ChapterProps { index, visit } = props;
    let chapter = &CHAPTERS[index];
    let exhibit = chapter.exhibit;
    let now = use_reducer(|| ChapterProgress::open(index, records::load(&record_name(chapter)).as_ref()));
    let dispatch = use_callback(now.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_change(now.record(), Callback::from(|record| records::save(&record_name(chapter), &record)));
    use_scrolling(&now);

    let query = query_for(exhibit);
    let compared = (exhibit == Exhibit::BothEnds).then(|| Solve(query.by(Search::Bidirectional)));
    let main_job = use_job(Some(Solve(query)), visit);
    let compared_job = use_job(compared, visit);
    let costs_job =
        use_job((exhibit == Exhibit::Neighbours && now.is_done()).then(|| MeasureCosts(real_query())), visit);
    let problem = main_job.problem().or(compared_job.problem()).or(costs_job.problem());
    let solved = main_job.value();
    let other = compared_job.value();
    let main_search = use_shown_search(solved.as_deref());
    let other_search = use_shown_search(other.as_deref());
    let mut searches: Vec<ShownSearch> = main_search.into_iter().chain(other_search).collect();
    let choices = now.asked().choices;
    for search in &mut searches {
        let bare = BareGraph { hides_edges_of_start: !now.is_answered };
        search.highlights.bare_graph = (exhibit == Exhibit::Graph).then_some(bare);
        if !now.is_answered {
            search.highlights.picked = now.picked.iter().map(|&choice| choices[choice].text.to_owned()).collect();
        }
        // The lesson says that solid lines lead to parents, so the other shortest ladders stay unlit.
        search.highlights.shortest.clear();
    }

    let message = match exhibit {
        Exhibit::Graph if now.is_answered => Some("Each line joins two words that are one letter apart."),
        Exhibit::Graph => Some("The lines from *cat* are missing. Click the words that they should lead to."),
        _ => None,
    };
    let takes_words = !now.is_answered && now.asked().asks_for_words();
    let has_player = now.is_answered && exhibit != Exhibit::Graph;
    let waiting_text = if problem.is_some() { "The search will appear here." } else { "Loading…" };
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack"><ChapterIntro {index} {problem} /></div>
                <div class="task stack">
                    <Quiz key={now.question} progress={(*now).clone()} dispatch={dispatch.clone()} />
                    <div role="status">
                        if now.is_answered {
                            <Paragraph class="explanation" text={now.asked().explanation} />
                        }
                    </div>
                    if now.is_done() {
                        <WayOn {index} on_start_again={dispatch.reform(|()| ChapterAction::StartAgain)} />
                    } else if now.is_answered {
                        <div class="row onward">
                            <Button
                                class="primary"
                                text="Next question"
                                on_click={dispatch.reform(|()| ChapterAction::NextQuestion)}
                            />
                        </div>
                    }
                    if let Some(search) = searches.first() {
                        {inside_view(&now, search, costs_job.value().as_deref())}
                    }
                </div>
            </div>
            <SearchViewer
                {searches}
                playback={now.playback}
                on_playback={has_player.then(|| dispatch.reform(ChapterAction::Play))}
                on_word={takes_words.then(|| dispatch.reform(ChapterAction::PickWord))}
                view={now.view}
                on_view={dispatch.reform(ChapterAction::View)}
                offers_views={exhibit != Exhibit::IntoLevels || now.is_done()}
                message={message.map(str::to_owned)}
            >
                <p class="note">{waiting_text}</p>
            </SearchViewer>
        </div>
    }
}

/// Keeps in view whatever has just changed, since it may be past the edge of the panel or of a phone.
#[hook]
fn use_scrolling(now: &ChapterProgress) {
    let stage_moves = now.playback.playing || (now.chapter().exhibit == Exhibit::IntoLevels && now.is_done());
    let target = match now.is_answered {
        true if stage_moves && page::matches(STACKED) => "#stage",
        true => ".onward",
        false if now.nudge.is_some() => ".quiz-actions",
        false => ".task",
    };
    let moment = (now.question, now.is_answered, now.nudge.is_some());
    use_change(moment, Callback::from(move |_| focus::bring_into_view(target)));
}

fn real_query() -> Query {
    Query::new(REAL_START, REAL_END, List::default())
}

fn query_for(exhibit: Exhibit) -> Query {
    match exhibit {
        Exhibit::DepthFirst => lesson_query().by(Search::DepthFirst),
        Exhibit::BothEnds => real_query(),
        _ => lesson_query(),
    }
}

/// The part of the search's insides that the chapter is about.
fn inside_view(now: &ChapterProgress, search: &ShownSearch, costs: Option<&Costs>) -> Html {
    let picture = search.picture.clone();
    let pace = now.playback.pace;
    let position = search.replay().position(pace, now.playback.step);
    let is_last_question = now.is_last_question();
    match (now.chapter().exhibit, costs) {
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
