//! Sentences with words in bold.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ParagraphProps {
    /// What is between asterisks is set in bold. It is never read as markup.
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Paragraph(props: &ParagraphProps) -> Html {
    html! { <p class={props.class.clone()}>{with_bold(&props.text)}</p> }
}

pub fn with_bold(text: &str) -> Html {
    html! {
        for (index, part) in text.split('*').enumerate() {
            if index % 2 == 1 {
                <b>{part}</b>
            } else {
                {part}
            }
        }
    }
}
