//! What the narration says.

use std::sync::Arc;

use super::helpers::*;
use crate::{
    scene::*,
    search::{Pace, Question, Replay, Rule, Search},
    testing::{english, every_string, graph_of},
    wording::plain,
    words::Word,
};

/// About two lines under the stage on a laptop.
const MOST_CHARS: usize = 240;

fn ending(replay: &Replay) -> String {
    narrate(replay, Pace::Node, replay.last_position())
}

fn ending_when_avoiding(search: Search, start: &str, end: &str, list: &str, avoid: &[&str]) -> String {
    let mut question = Question::parse(start, end, Rule::Classic).unwrap();
    question.avoid = avoid.iter().map(|word| Word::parse(word).unwrap()).collect();
    let prepared = question.prepare(&Arc::new(graph_of(list)));
    ending(&picture_of(search, &prepared).replay)
}

#[test]
fn the_narration_follows_the_search() {
    let replay = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS).replay;
    assert_eq!(
        narrate(&replay, Pace::Level, 2),
        "Level 2 adds *dot* and *lot*, each one letter from a word in level 1. *cog* is not among them."
    );
    assert_eq!(
        narrate(&replay, Pace::Node, 4),
        "Took *lot* from the queue. *log* is new and joins the back; *dot* and *hot* were already seen."
    );
    assert_eq!(
        ending(&replay),
        "Level 4 holds *cog*. No earlier level does, so no ladder is shorter than *5 words, 4 steps*."
    );
}

#[test]
fn a_word_at_which_the_sides_meet_is_not_called_new() {
    let replay = picture(Search::Bidirectional, "hit", "cog", FIVE_WORDS).replay;
    assert_eq!(
        narrate(&replay, Pace::Node, 4),
        "Took *dot* from the queue. *hot* and *lot* were already seen. \
         The sides meet at *dog*; the level is finished first."
    );
    assert_eq!(
        ending(&replay),
        "Both sides have reached *dog*. They grew by whole levels, so no ladder is shorter than *5 words, 4 steps*."
    );
}

#[test]
fn avoided_neighbours_are_named_as_the_cause() {
    let list = english(5);
    for search in Search::ALL {
        assert_eq!(
            ending_when_avoiding(search, "order", "chaos", &list, &["older", "tiger", "odder"]),
            "The only words one letter from *order* are avoided (*older* and *odder*), so the search ends at once."
        );
    }
    assert_eq!(
        ending_when_avoiding(Search::Bidirectional, "hot", "cog", "dot lot dog", &["dog"]),
        "The only word one letter from *cog* is avoided (*dog*), so there is no ladder."
    );
}

#[test]
fn avoided_words_are_not_blamed_for_other_dead_ends() {
    assert_eq!(
        ending_when_avoiding(Search::BreadthFirst, "xyz", "cog", FIVE_WORDS, &["dog"]),
        "No word in the dictionary is one letter from *xyz*, so the search ends at once."
    );
    assert_eq!(
        ending_when_avoiding(Search::DepthFirst, "hot", "xyz", FIVE_WORDS, &["dot"]),
        "Nothing is left to try. *hot* reaches 3 other words and *xyz* is not among them, so there is no ladder."
    );
}

#[test]
fn sentences_stay_short_for_words_of_any_length() {
    for length in [3, 6, 8, 12, 24, 64] {
        let stem = "w".repeat(length - 2);
        let words: Vec<String> = every_string("abcdefg", 2).iter().map(|ending| format!("{stem}{ending}")).collect();
        let start = &words[0];
        let end = &words[words.len() - 1];
        let list = words.join(" ");
        let avoid: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut sentences = vec![ending_when_avoiding(Search::BreadthFirst, start, end, &list, &avoid)];
        for search in Search::ALL {
            sentences.extend(every_sentence(&picture(search, start, end, &list)));
        }
        let longest = sentences.iter().map(|sentence| plain(sentence)).max_by_key(|text| text.chars().count()).unwrap();
        assert!(longest.chars().count() <= MOST_CHARS, "{longest}");
    }
}

fn every_sentence(picture: &Picture) -> Vec<String> {
    let replay = &picture.replay;
    let mut sentences: Vec<String> = replay.trace.ids().map(|id| describe(picture, id)).collect();
    for pace in [Pace::Node, Pace::Level] {
        for step in 0..=replay.last_step(pace) {
            sentences.push(narrate(replay, pace, replay.position(pace, step)));
        }
    }
    sentences
}

#[test]
fn neither_of_two_equal_frontiers_is_called_the_smaller() {
    let replay = picture(Search::Bidirectional, "hit", "cog", FIVE_WORDS).replay;
    let sentence = plain(&narrate(&replay, Pace::Level, replay.position(Pace::Level, 1)));
    assert!(sentence.starts_with("The frontiers tie at 1 each, so that of hit goes next."), "{sentence}");
}
