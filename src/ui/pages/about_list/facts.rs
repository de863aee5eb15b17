//! The figures of a list, its chart, and the words that stand out in it.

use yew::prelude::*;

use super::farthest::FarthestPairs;
use crate::{
    engine::{ListFacts, ListSlice, WordCount},
    scene::{bar_chart, values_per_bar},
    ui::{hooks::Shared, route::Route, svg::SvgPicture, widgets::Disclosure},
    wording::{agree, counted, grouped},
    words::Moves,
};

const ALONE_AT_FIRST: usize = 24;

#[derive(PartialEq, Properties)]
pub struct FactsProps {
    pub slice: ListSlice,
    pub facts: Shared<ListFacts>,
}

#[component]
pub fn Facts(props: &FactsProps) -> Html {
    let FactsProps { slice, facts } = props;
    let alone = facts.words_by_neighbours[0];
    let largest = facts.largest_groups.first().map_or(facts.words.min(1), |group| group.count);
    let words = agree(facts.words, "word", "words");
    let of_length = match slice.moves.allows(Moves::ADD_DROP) {
        true => format!("{words} of any length"),
        false => format!("{words} of {}", counted(slice.length, "letter")),
    };
    let figure = |number: String, name: &str| html! { <div><dt>{name}</dt><dd>{number}</dd></div> };
    html! {
        <>
            <dl
                id="facts"
                class="card"
                data-words={facts.words.to_string()}
                data-edges={facts.edges.to_string()}
                data-groups={facts.groups.to_string()}
                data-largest={largest.to_string()}
                data-alone={alone.to_string()}
            >
                {figure(grouped(facts.words), &of_length)}
                {figure(grouped(facts.edges), if facts.edges == 1 { "edge" } else { "edges" })}
                {figure(grouped(facts.groups), agree(facts.groups, "connected group", "connected groups"))}
                {figure(grouped(largest), "in the largest group")}
                {figure(grouped(alone), "with no neighbour")}
            </dl>
            <div class="list-parts">
                if facts.edges > 0 {
                    {chart(facts)}
                    <FarthestPairs slice={slice.clone()} words={facts.words} />
                    <section class="card stack">
                        <h2>{"Best connected"}</h2>
                        {ranking(slice, &facts.best_connected, "neighbour")}
                    </section>
                    <section class="card stack">
                        <h2>{"Largest groups"}</h2>
                        <p class="note">{GROUPS}</p>
                        {ranking(slice, &facts.largest_groups, "word")}
                    </section>
                }
                if alone > 0 {
                    {words_alone(slice, &facts.alone, alone)}
                }
            </div>
        </>
    }
}

const GROUPS: &str = "A ladder joins any two words of a group, and none leaves it. A word with no neighbour counts as \
                      a group. Each here is named by its best-connected word.";

fn chart(facts: &ListFacts) -> Html {
    let counts = &facts.words_by_neighbours;
    let chart = bar_chart(counts);
    let bars = match values_per_bar(counts) {
        1 => "Each bar counts the words with that many neighbours.".to_owned(),
        several => {
            format!("Each bar counts the words in a range of {several} numbers of neighbours, from the one shown.")
        }
    };
    let mean = 2.0 * facts.edges as f64 / facts.words as f64;
    html! {
        <section class="card stack">
            <h2>{"How many neighbours"}</h2>
            <SvgPicture shapes={chart.shapes} size={chart.size} label="Words by their number of neighbours" />
            <p class="note">{format!("{bars} The mean is {mean:.1}, and the most is {}.", grouped(counts.len() - 1))}</p>
        </section>
    }
}

/// With no end word, a search shows all that its start can reach.
fn search_from(slice: &ListSlice, word: &str) -> Html {
    html! { <a href={Route::solve(slice.query(word, "")).href()} translate="no">{word}</a> }
}

fn ranking(slice: &ListSlice, words: &[WordCount], noun: &str) -> Html {
    html! {
        <ol class="ranking">
            for WordCount { word, count } in words {
                <li>{search_from(slice, word)}<span class="note">{counted(*count, noun)}</span></li>
            }
        </ol>
    }
}

/// `words` are the first of the `total`.
fn words_alone(slice: &ListSlice, words: &[String], total: usize) -> Html {
    let links =
        |words: &[String]| html! { <p class="word-links">{for words.iter().map(|word| search_from(slice, word))}</p> };
    let (first, rest) = words.split_at(words.len().min(ALONE_AT_FIRST));
    let title = match total - first.len() {
        others if others == rest.len() => format!("{} more", grouped(others)),
        others => format!("The next {} of {} more", grouped(rest.len()), grouped(others)),
    };
    html! {
        <section class="card stack">
            <h2>{"No neighbour"}</h2>
            {links(first)}
            if !rest.is_empty() {
                <Disclosure {title}>{links(rest)}</Disclosure>
            }
        </section>
    }
}
