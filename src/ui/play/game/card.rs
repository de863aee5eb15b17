//! What a game looks like.

use yew::prelude::*;

use super::{Game, Message};
use crate::{
    browser::{address, game_store::Fault},
    engine::{List, Stood},
    puzzle::{
        game::Standing,
        record::{State, Turn},
    },
    ui::{
        copy_button::{copy_button, link_notice},
        play::{
            advice::{self, HINT_NAMES},
            afterwards::Afterwards,
            rungs,
        },
        widgets::{alert, button, checkbox, disclosure, group, note, paragraph},
    },
    wording::counted,
};

const HOW_TO_PLAY: &str = "Type a word that is one letter from the last. A green tile is in place for the end word, and an underlined one has just changed. Undo, or ↺ beside a word, goes back for free. Tap a word for its meaning.";

impl Game {
    pub(super) fn card(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let title = props
            .puzzle
            .day
            .map_or("Word ladder".into(), |day| if day == props.today { "Today’s puzzle".into() } else { day.name() });
        let refusal = alert(self.refusal.as_deref());
        let Some(Stood { standing, difficulty, counts_common }) = &self.stood else {
            return html! { <div class="card game stack"><h1>{title}</h1>{refusal}if self.refusal.is_none() { {note("Loading…")} }</div> };
        };
        let (state, start) = (self.record.state, &standing.rungs[0].word);
        let is_playing = state == State::Playing;
        let dictionary =
            if let List::Builtin(list) = props.puzzle.query.list { list.name() } else { "the puzzle’s own list" };
        let how = format!("{HOW_TO_PLAY} Any word in {dictionary} is accepted, and no ladder is shorter than par.");
        let why = difficulty.reason(if *counts_common { " of common words" } else { "" });
        let explain = |index: usize, title, text| {
            disclosure(
                title,
                self.explains[index],
                link.callback(move |open| Message::Explain(index, open)),
                note(text),
            )
        };
        let share = (is_playing && props.puzzle.day.is_none()).then(|| {
            group(
                "row",
                [copy_button(
                    "small",
                    "Share this puzzle",
                    address::absolute(&props.puzzle.link().href()),
                    link_notice(&props.puzzle.query.list),
                )],
            )
        });
        let storage = self.fault.map(|fault| note(match fault {
            Fault::Unreadable => "The saved record of this game cannot be read; a newer version may have written it. It is kept as it is, so this game is not saved.",
            Fault::Unavailable => "This browser’s storage is full or blocked, so this game is not saved.",
        }));
        let entry = is_playing.then(|| rungs::Entry {
            typed: &self.typed,
            is_refused: self.refusal.is_some(),
            node: self.field.clone(),
            on_input: link.callback(Message::Typed),
            on_submit: link.callback(|()| Message::Submit),
            on_go_back: link.callback(|moves| Message::Turn(Turn::GoBack(moves))),
        });
        html! {
            <>
                <section id="game" class="card game stack" aria-label="The game" data-from={start.to_string()} data-to={standing.end.to_string()}
                    data-par={standing.par().to_string()} data-steps={standing.steps().to_string()} data-state={state.id()}>
                    <h1>{title}</h1>
                    {paragraph("prose", &format!("Turn *{start}* into *{}*, one letter at a time. Par\u{a0}is\u{a0}*{}*.", standing.end, counted(standing.par(), "step")))}
                    {rungs::view(standing, entry, refusal)}
                    if is_playing { {self.controls(context, standing)} }
                    if !is_playing && standing.steps() == self.record.moves.len() {
                        <Afterwards today={props.today} grade={difficulty.grade()} puzzle={props.puzzle.clone()} standing={standing.clone()} record={self.record.clone()} on_restart={link.callback(|()| Message::Turn(Turn::Restart))} />
                    }
                    {storage}
                    {share}
                    {group("about", [explain(0, "How to play", &how), explain(1, ["Why it is easy", "Why it is medium", "Why it is hard"][difficulty.grade() as usize], &why)])}
                </section>
            </>
        }
    }

    fn controls(&self, context: &Context<Self>, standing: &Standing) -> Html {
        let link = context.link();
        let has_hint = self.record.grade > 0 && standing.steps() == self.record.moves.len();
        let buttons = [
            button("", "Undo", link.callback(|()| Message::Undo)),
            button("hint", HINT_NAMES[self.record.grade.min(2)], link.callback(|()| Message::Turn(Turn::Hint))),
            checkbox("coach-on", "Coach", self.has_coach, link.callback(Message::Coach)),
        ];
        let giving_up = [
            button(
                "small",
                if self.is_giving_up { "Keep playing" } else { "Give up" },
                link.callback(|()| Message::Waver),
            ),
            if self.is_giving_up {
                button("small primary", "Show the answer", link.callback(|()| Message::Turn(Turn::GiveUp)))
            } else {
                Html::default()
            },
        ];
        html! {
            <>
                {group("row controls", buttons)}
                <div class="stack advice" role="status">
                    if has_hint { {advice::hint(standing, self.record.grade)} }
                    if self.has_coach { {advice::coach(standing)} }
                </div>
                {group("row giving-up", giving_up)}
            </>
        }
    }
}
