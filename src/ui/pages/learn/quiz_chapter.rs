//! Most chapters: a few sentences and a question beside a live stage, which shows the answer only once it is given.

use js_sys::Date;
use yew::prelude::*;

use super::{
    chapter_frame::{ChapterIntro, ChapterProps, WayOn, lesson_query},
    progress::{ChapterEffect, ChapterEvent, ChapterProgress, record_name},
    quiz::Quiz,
};
use crate::{
    browser::{focus, page},
    engine::{Costs, List, MeasureCosts, Query, Solve},
    lesson::chapters::{CHAPTERS, Exhibit, REAL_END, REAL_START, WORDS},
    scene::BareGraph,
    search::{Method, Rule, Search},
    ui::{
        hooks::{use_after_render, use_change, use_job, use_resumed_machine},
        inside::{CostChart, NeighbourWork, Pseudocode, Queues},
        records,
        viewer::{SearchViewer, ShownSearch, use_shown_search},
        widgets::{Button, Paragraph},
    },
};

/// The style sheet puts the task under the stage at this width.
const STACKED: &str = "(max-width: 860px)";

#[component]
pub fn QuizChapter(props: &ChapterProps) -> Html {
    let index = props.index;
    let chapter = &CHAPTERS[index];
    let exhibit = chapter.exhibit;
    let after_render = use_after_render();
    let progress = use_resumed_machine(
        || ChapterProgress::open(index, records::load(&record_name(chapter)).as_ref()),
        move |effect, progress| match effect {
            ChapterEffect::Store => records::save_progress(&record_name(chapter), &progress.record()),
            ChapterEffect::RevealChange => {
                after_render.run(reveal_inside);
                after_render.bring_into_view(place_of_change(progress));
            }
        },
    );
    let send = &progress.send;

    let query = query_for(exhibit);
    let compared = (exhibit == Exhibit::BothEnds).then(|| Solve(query.by(Search::Bidirectional)));
    let main_job = use_job(Some(Solve(query)));
    let compared_job = use_job(compared);
    let costs_job = use_job((exhibit == Exhibit::Neighbours && progress.is_done()).then(|| MeasureCosts(real_query())));
    let problem = main_job.problem().or(compared_job.problem()).or(costs_job.problem());
    use_change(costs_job.value(), Callback::from(|_| reveal_inside()));
    let solved = main_job.value();
    let other = compared_job.value();
    let main_search = use_shown_search(solved.as_deref());
    let other_search = use_shown_search(other.as_deref());
    let mut searches: Vec<ShownSearch> = main_search.into_iter().chain(other_search).collect();
    let choices = progress.asked().choices;
    for search in &mut searches {
        let bare = BareGraph { hides_edges_of_start: !progress.is_answered };
        search.highlights.bare_graph = (exhibit == Exhibit::Graph).then_some(bare);
        if !progress.is_answered {
            search.highlights.picked = progress.picked.iter().map(|&choice| choices[choice].text.to_owned()).collect();
        }
        // The lesson says that solid lines lead to parents, so the other shortest ladders stay unlit.
        search.highlights.shortest.clear();
    }

    let message = match exhibit {
        Exhibit::Graph if progress.is_answered => Some("Each line joins two words that are one letter apart."),
        Exhibit::Graph => Some("The lines from *cat* are missing. Click the words that they should lead to."),
        _ => None,
    };
    let takes_words = !progress.is_answered && progress.asked().asks_for_one_of(WORDS);
    let has_player = progress.is_answered && exhibit != Exhibit::Graph;
    let waiting_text = if problem.is_some() { "The search will appear here." } else { "Loading…" };
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack"><ChapterIntro {index} {problem} /></div>
                <div class="task stack">
                    <Quiz key={progress.question} progress={(*progress).clone()} {send} />
                    <div role="status">
                        if progress.is_answered {
                            <Paragraph class="explanation" text={progress.asked().explanation} />
                        }
                    </div>
                    if progress.is_done() {
                        <WayOn {index} on_start_again={send.reform(|()| ChapterEvent::StartedAgain)} />
                    } else if progress.is_answered {
                        <div class="row onward">
                            <Button
                                class="primary"
                                text="Next question"
                                on_click={send.reform(|()| ChapterEvent::NextAsked)}
                            />
                        </div>
                    }
                    <div class="inside">
                        {searches.first().map(|search| inside_view(&progress, search, costs_job.value().as_deref()))}
                    </div>
                </div>
            </div>
            <SearchViewer
                {searches}
                playback={progress.playback}
                on_player={has_player.then(|| send.reform(ChapterEvent::Player))}
                on_word={takes_words.then(|| send.reform(|word| ChapterEvent::WordPicked { word, at_ms: Date::now() }))}
                view={progress.view}
                on_view={send.reform(ChapterEvent::ViewChosen)}
                offers_views={exhibit != Exhibit::IntoLevels || progress.is_done()}
                message={message.map(str::to_owned)}
            >
                <p class="note">{waiting_text}</p>
            </SearchViewer>
        </div>
    }
}

/// The program and the bars stand below the question, where a short screen would cut them off.
fn reveal_inside() {
    focus::bring_into_view(if page::matches(STACKED) { ".inside .costs" } else { ".inside" });
}

fn place_of_change(progress: &ChapterProgress) -> &'static str {
    let stage_moves =
        progress.playback.playing || (progress.chapter().exhibit == Exhibit::IntoLevels && progress.is_done());
    match progress.is_answered {
        true if stage_moves && page::matches(STACKED) => ".viewer",
        true => ".onward",
        false if progress.nudge.is_some() => ".quiz-actions",
        false => ".task",
    }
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
fn inside_view(progress: &ChapterProgress, search: &ShownSearch, costs: Option<&Costs>) -> Html {
    let picture = search.picture.clone();
    let pace = progress.playback.pace;
    let position = search.replay().position(pace, progress.playback.step);
    let is_last_question = progress.is_last_question();
    match (progress.chapter().exhibit, costs) {
        (Exhibit::Neighbours, Some(costs)) => html! { <CostChart costs={costs.clone()} /> },
        (Exhibit::Neighbours, None) if progress.is_answered && !is_last_question => {
            html! { <NeighbourWork {picture} {position} method={Method::Buckets} /> }
        }
        (Exhibit::Code, _) if is_last_question => {
            html! { <Pseudocode {picture} {position} rule={Rule::Classic} {pace} is_followed={progress.is_answered} /> }
        }
        (Exhibit::ByWord | Exhibit::Code | Exhibit::DepthFirst, _) => {
            html! { <Queues id="queue" {picture} {position} /> }
        }
        _ => Html::default(),
    }
}
