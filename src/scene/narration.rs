//! The sentence under the picture: what just happened and why, in the words of this search.

use super::Picture;
use crate::{
    search::{EntryId, Pace, Replay, Search, Side},
    wording::{agree, counted, grouped, listed, strong, words_and_steps},
};

const NAMED: usize = 4;

/// Words to be set in bold are marked by [`strong`].
pub fn narrate(replay: &Replay, pace: Pace, position: usize) -> String {
    let story = Story { replay, position, start: strong(replay.text(0)), end: replay.end().map(strong) };
    if position == replay.last_position() {
        story.verdict()
    } else if position == 0 {
        story.opening()
    } else if pace == Pace::Level {
        story.level()
    } else {
        story.word()
    }
}

/// The level of a word that is pointed at, and its way back to its root.
pub fn describe(picture: &Picture, id: EntryId) -> String {
    let replay = &picture.replay;
    let mut way: Vec<EntryId> = replay.trace.path_to(id);
    let cut = way.len() > 7;
    if cut {
        way.drain(2..way.len() - 3);
    }
    let mut names: Vec<String> = way.into_iter().map(|id| replay.text(id)).collect();
    if cut {
        names.insert(2, "…".into());
    }
    format!("{} · {} · {}", strong(replay.text(id)), picture.level_name(id), names.join(" → "))
}

struct Story<'a> {
    replay: &'a Replay,
    position: usize,
    start: String,
    end: Option<String>,
}

impl Story<'_> {
    fn name(&self, id: EntryId) -> String {
        strong(self.replay.text(id))
    }

    fn names(&self, ids: &mut dyn ExactSizeIterator<Item = EntryId>) -> String {
        let total = ids.len();
        listed(ids.take(if total == NAMED + 1 { total } else { NAMED }).map(|id| self.replay.text(id)), total)
    }

    fn end(&self) -> &str {
        self.end.as_deref().unwrap_or("")
    }

    fn opening(&self) -> String {
        let (start, end) = (&self.start, self.end());
        match self.replay.search {
            Search::BreadthFirst => {
                format!("Level 0 is just {start}, the only word in the queue. Next: every word one letter away.")
            }
            Search::Bidirectional => {
                format!("Two searches begin, from {start} and from {end}. The one with the smaller frontier goes next.")
            }
            Search::AStar => format!(
                "{start} differs from {end} in {}, so a ladder needs at least that many steps.",
                counted(self.replay.letters_left(0) as usize, "letter")
            ),
            Search::DepthFirst => {
                format!("The stack holds {start}. The search will follow one path as far as it goes.")
            }
        }
    }

    fn level(&self) -> String {
        let (replay, trace) = (self.replay, &self.replay.trace);
        let before = replay.position(Pace::Level, replay.step_at(Pace::Level, self.position).saturating_sub(1));
        let mut added = trace.shown(before)..trace.shown(self.position);
        let (count, newest) = (added.len(), trace.entry(added.end - 1));
        let words = if count <= 3 { self.names(&mut added) } else { strong(counted(count, "word")) };
        if replay.search == Search::Bidirectional {
            let root = if newest.side == Side::Start { &self.start } else { self.end() };
            let [ours, theirs] = [newest.side, if newest.side == Side::Start { Side::End } else { Side::Start }]
                .map(|side| grouped(replay.queue(side, before, 1).1));
            return format!(
                "The smaller frontier goes next: that of {root}, with {ours} against {theirs}. It adds {words}, and the sides have not met."
            );
        }
        let source =
            if newest.depth == 1 { self.start.clone() } else { format!("a word in level {}", newest.depth - 1) };
        let outlook = self
            .end
            .as_ref()
            .map_or(String::new(), |end| format!(" {end} is not {}.", agree(count, "here yet", "among them")));
        format!("Level {} adds {words}, {}one letter from {source}.{outlook}", newest.depth, agree(count, "", "each "))
    }

    fn word(&self) -> String {
        let (replay, trace) = (self.replay, &self.replay.trace);
        let taken = trace.steps[self.position - 1].expanded;
        let (word, entry, added) = (self.name(taken), trace.entry(taken), trace.added(self.position));
        let (new_words, count) = (self.names(&mut added.clone()), added.len());
        if replay.search == Search::DepthFirst {
            return match count {
                0 => format!("{word} has no unseen neighbour, so the search backs up to {}.", self.name(entry.parent)),
                _ => format!(
                    "From {word}, the first unseen neighbour in alphabetical order is {new_words}, so the search goes there."
                ),
            };
        }
        if replay.search == Search::AStar {
            let outcome = match count {
                0 => "It opens no better route.".into(),
                _ => format!("{new_words} {} the queue.", agree(count, "joins", "join")),
            };
            let (so_far, left) = (counted(entry.depth as usize, "step"), replay.letters_left(taken));
            return format!("Took {word}, the most promising: {so_far} so far and at least {left} to go. {outcome}");
        }
        let seen = replay.seen_neighbours(self.position);
        let mut findings = Vec::new();
        if count > 0 {
            let newness = if added.clone().any(|id| replay.is_repeat(id)) {
                ("joins", "join")
            } else {
                ("is new and joins", "are new and join")
            };
            findings.push(format!("{new_words} {} the back", agree(count, newness.0, newness.1)));
        }
        if !seen.is_empty() {
            findings.push(format!(
                "{} {} already seen",
                self.names(&mut seen.iter().copied()),
                agree(seen.len(), "was", "were")
            ));
        }
        let arrived = trace.ladder.last().is_some_and(|id| added.contains(id));
        let meeting = added.clone().find(|&id| replay.search == Search::Bidirectional && replay.is_repeat(id));
        let note = match meeting {
            Some(id) => format!(" The sides meet at {}; the level is finished first.", self.name(id)),
            None if arrived => format!(" {} is found; the level is finished first.", self.end()),
            None => String::new(),
        };
        format!(
            "Took {word} from the queue. {}.{note}",
            if findings.is_empty() { "It adds nothing".into() } else { findings.join("; ") }
        )
    }

    fn verdict(&self) -> String {
        let (replay, trace) = (self.replay, &self.replay.trace);
        let (start, end) = (&self.start, self.end());
        let length = replay.ladder_length();
        let reached = counted(replay.reached(self.position) - 1, "other word");
        let answer = strong(words_and_steps(length));
        let deepest = trace.entry(trace.next_id() - 1);
        match replay.search {
            _ if replay.refused => format!(
                "{end} is not in the dictionary and this rule says it must be, so the answer is 0 with no search."
            ),
            _ if length == 1 => format!("{start} is both the start and the end: {}.", words_and_steps(1)),
            _ if trace.entries.len() == 1 => {
                format!("No word in the dictionary is one letter from {start}, so the search ends at once.")
            }
            Search::BreadthFirst if self.end.is_none() => format!(
                "The queue is empty: {start} reaches {reached}, the farthest {} away.",
                counted(deepest.depth as usize, "step")
            ),
            _ if self.end.is_none() => format!("The stack is empty: {start} reaches {reached}."),
            Search::Bidirectional if length == 0 => {
                "One side has run out of words without meeting the other, so there is no ladder.".into()
            }
            _ if length == 0 => format!(
                "Nothing is left to try. {start} reaches {reached} and {end} is not among them, so there is no ladder."
            ),
            Search::BreadthFirst => {
                format!(
                    "Level {} holds {end}. No earlier level does, so no ladder is shorter than {answer}.",
                    length - 1
                )
            }
            Search::Bidirectional => {
                let meeting =
                    trace.ladder.iter().find(|&&id| replay.is_repeat(id)).map_or(String::new(), |&id| self.name(id));
                format!(
                    "Both sides have reached {meeting}, which is drawn once for each. They grew by whole levels, so no ladder is shorter than {answer}."
                )
            }
            Search::AStar => format!(
                "{end} is now the most promising word. The estimate is never too high, so no ladder is shorter than {answer}."
            ),
            Search::DepthFirst => format!(
                "The search has come upon {end}: {answer}. It took the first path it found, so this ladder may not be shortest."
            ),
        }
    }
}
