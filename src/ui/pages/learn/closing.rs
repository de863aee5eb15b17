//! The last chapter, which sends the learner to write the search.

use yew::prelude::*;

use super::{
    chapter_frame::{ChapterIntro, ChapterProps, lesson_query},
    progress::{finished_record, record_name},
};
use crate::{
    engine::Solve,
    lesson::chapters::CHAPTERS,
    search::{Pace, Rule},
    ui::{
        hooks::use_job,
        inside::{Listings, PseudocodeWithChoice},
        records,
        route::{CodeRoute, Route},
        viewer::{Playback, SearchViewer, use_playback, use_shown_search},
        widgets::Disclosure,
    },
};

#[component]
pub fn ClosingChapter(props: &ChapterProps) -> Html {
    let index = props.index;
    let job = use_job(Some(Solve(lesson_query())));
    let search = use_shown_search(job.value().as_deref());
    let (playback, on_player) = use_playback((), Playback::paused(Pace::Node, 0));
    let mark_finished = move |_| records::save_progress(&record_name(&CHAPTERS[index]), &finished_record());
    html! {
        <div class="split lesson closing">
            <div class="panel stack">
                <div class="intro stack"><ChapterIntro {index} problem={job.problem()} /></div>
                <div class="task stack">
                    <div class="row">
                        <a
                            class="button primary"
                            href={Route::Code(CodeRoute::on(lesson_query())).href()}
                            onclick={mark_finished}
                        >
                            {"Write it on the Code page"}
                        </a>
                        <a class="button" href="#learn/practice">{"Do a search by hand"}</a>
                    </div>
                    if let Some(search) = &search {
                        <PseudocodeWithChoice
                            picture={search.picture.clone()}
                            position={search.replay().position(playback.pace, playback.step)}
                            rule={Rule::Classic}
                            pace={playback.pace}
                            is_followed={playback.step > 0}
                        />
                    }
                    <Disclosure title="Finished programs"><Listings rule={Rule::Classic} /></Disclosure>
                </div>
            </div>
            <SearchViewer searches={Vec::from_iter(search)} {playback} {on_player}>
                <p class="note">{"Loading…"}</p>
            </SearchViewer>
        </div>
    }
}
