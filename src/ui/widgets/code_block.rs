//! Lines of code, some of them marked.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum LineMark {
    None,
    Current,
    Removed,
    Added,
}

#[derive(Clone, PartialEq)]
pub struct MarkedLine {
    pub text: AttrValue,
    pub mark: LineMark,
}

#[derive(PartialEq, Properties)]
pub struct CodeBlockProps {
    pub label: &'static str,
    pub lines: Vec<MarkedLine>,
}

#[component]
pub fn CodeBlock(props: &CodeBlockProps) -> Html {
    let line = |MarkedLine { text, mark }: &MarkedLine| match mark {
        LineMark::None => html! { <span>{text}</span> },
        LineMark::Current => html! { <span class="current" aria-current="step">{text}</span> },
        LineMark::Removed => html! { <span class="removed" role="deletion">{text}</span> },
        LineMark::Added => html! { <span class="added" role="insertion">{text}</span> },
    };
    html! {
        <pre class="listing" translate="no" role="group" tabindex="0" aria-label={props.label}>
            {for props.lines.iter().map(line)}
        </pre>
    }
}
