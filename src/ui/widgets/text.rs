//! Sentences with words in bold.

use yew::prelude::*;

use crate::wording::plain;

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

/// A term between two asterisks on each side is bold too, and is translated even though it is one word.
pub fn with_bold(text: &str) -> Html {
    html! {
        for (index, part) in text.split("**").enumerate() {
            if index % 2 == 1 {
                <b>{part}</b>
            } else {
                {with_bold_words(part)}
            }
        }
    }
}

fn with_bold_words(text: &str) -> Html {
    html! {
        for (index, part) in text.split('*').enumerate() {
            if index % 2 == 1 {
                <b translate={is_verbatim(part).then_some("no")}>{plain(part)}</b>
            } else {
                {with_quotes(part)}
            }
        }
    }
}

/// What stands in quotes is the user's own, so a browser's translation must leave it alone.
pub fn with_quotes(text: &str) -> Html {
    html! {
        for part in text.split_inclusive('”') {
            if let Some((before, quoted)) = part.split_once('“') {
                {before}
                <span translate="no">{format!("“{quoted}")}</span>
            } else {
                {part}
            }
        }
    }
}

/// A word of a ladder, a row of them or a line of code, unlike a phrase or the name of a button.
fn is_verbatim(text: &str) -> bool {
    let is_word = |part: &str| part.len() == 1 || !(part.contains(' ') || part.starts_with(char::is_uppercase));
    text.split(" → ").all(is_word) || text.contains(['=', '(', '['])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_code_are_not_for_translating_but_phrases_are() {
        assert_eq!(["cold", "c_t", "hit → hot", "level = 2"].map(is_verbatim), [true; 4]);
        assert_eq!(["Check", "5 words, 4 steps"].map(is_verbatim), [false; 2]);
    }
}
