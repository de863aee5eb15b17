//! A question that the learner answers before the stage does.

use yew::prelude::*;

use crate::{
    lesson::chapters::CHAPTERS,
    ui::widgets::{button, group, note, paragraph, rich},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chapter: usize,
    pub question: usize,
    pub on_answered: Callback<()>,
}

#[derive(Clone, Copy, Default)]
pub struct Quiz {
    /// A bit for each choice.
    picked: u32,
    fault: Option<&'static str>,
    is_answered: bool,
}

pub enum Message {
    Pick(u32),
    Check,
    Reveal,
}

impl Component for Quiz {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let question = &CHAPTERS[props.chapter].questions[props.question];
        match message {
            _ if self.is_answered => return false,
            Message::Pick(bit) if question.takes_several() => {
                (self.picked, self.fault) = (self.picked ^ bit, None);
                return true;
            }
            Message::Pick(bit) => self.picked = bit,
            Message::Reveal => {
                self.picked = question.choices.iter().rfold(0, |bits, choice| bits << 1 | u32::from(choice.is_right))
            }
            Message::Check => {}
        }
        self.fault = question.fault(self.picked);
        self.is_answered = self.fault.is_none();
        if self.is_answered {
            props.on_answered.emit(());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let question = &CHAPTERS[props.chapter].questions[props.question];
        let choices = question.choices.iter().zip(0..).map(|(choice, index)| {
            let bit: u32 = 1 << index;
            html! {
                <button type="button" class="choice" aria-pressed={(self.picked & bit != 0).to_string()}
                    aria-disabled={self.is_answered.then_some("true")} onclick={link.callback(move |_| Message::Pick(bit))}>{choice.text}</button>
            }
        });
        let check = question
            .takes_several()
            .then(|| [button("primary", "Check", link.callback(|()| Message::Check)), note("Pick all that apply.")]);
        let reveal = self.fault.map(|_| button("", "Show the answer", link.callback(|()| Message::Reveal)));
        html! {
            <fieldset class={classes!("quiz", "stack", self.is_answered.then_some("answered"), question.takes_several().then_some("of-words"))}>
                <legend>{rich(question.prompt)}</legend>
                {group("row", choices)}
                <div role="status">{self.fault.map(|fault| paragraph("mistaken", fault))}</div>
                if !self.is_answered { {group("row", check.into_iter().flatten().chain(reveal))} }
            </fieldset>
        }
    }
}
