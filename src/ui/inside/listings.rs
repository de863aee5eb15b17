//! Breadth-first search in real languages, to copy or to run.

use yew::prelude::*;

use crate::{
    engine::Query,
    judge::Language,
    lesson::listing::{LANGUAGES, Returns},
    search::Rule,
    ui::{
        route::{CodeLanguage, CodeRoute, Route},
        widgets::{CopyButton, Select, SelectOption},
    },
};

#[derive(PartialEq, Properties)]
pub struct ListingsProps {
    pub rule: Rule,
}

#[component]
pub fn Listings(props: &ListingsProps) -> Html {
    let rule = props.rule;
    let chosen = use_state(|| 0);
    let returns = Returns::ALL[*chosen];
    html! {
        <>
            <div class="row listings">
                <Select
                    id="returns"
                    label="Copy code that returns"
                    options={Returns::ALL.map(|returns| SelectOption::named(returns.name())).to_vec()}
                    chosen={*chosen}
                    on_pick={move |index| chosen.set(index)}
                />
                for listing in LANGUAGES {
                    <CopyButton
                        class="small"
                        text={listing.language}
                        content={move |()| listing.source(returns, rule)}
                        notice="Breadth-first search copied."
                    />
                }
            </div>
            <p class="note">
                {"Or run it here,"}
                for (index, language) in Language::ALL.into_iter().enumerate() {
                    {if index == 0 { " " } else { ", " }}
                    <a href={link_to_code(language, returns, rule)}>{format!("in {}", language.name())}</a>
                }
                {"."}
            </p>
        </>
    }
}

fn link_to_code(language: Language, returns: Returns, rule: Rule) -> String {
    let listing = LANGUAGES.iter().find(|listing| listing.language == language.name());
    let program = listing.map(|listing| listing.source(returns, rule));
    let query = Query { rule, ..CodeRoute::default().query };
    Route::Code(CodeRoute { query, language: Some(CodeLanguage::Runs(language)), program }).href()
}
