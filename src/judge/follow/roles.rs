//! Which sites take words and which put them, and how to find the word in what passes there.

use super::recording::{Recording, SeenItem};
use crate::{
    judge::outline::{SiteId, SiteKind},
    words::WordId,
};

/// Which of the words in a value is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    First,
    /// The tip of a path.
    Last,
    /// A whole level, or all the neighbours of a word.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SiteRole {
    pub site: SiteId,
    pub pick: Pick,
    /// The value holds the numbers of words, and not the words.
    pub is_numbered: bool,
}

/// How a program numbers its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// As in the list, with the start word after the last.
    StartLast,
    StartFirst,
    /// In the order in which they pass this site.
    AsSeenAt(SiteId),
}

impl Numbering {
    fn table(self, recording: &Recording) -> Vec<SeenItem> {
        let list = recording.list.iter().map(|&word| SeenItem::Word(word));
        let start = [SeenItem::Word(recording.start)];
        match self {
            Self::StartLast => list.chain(start).collect(),
            Self::StartFirst => start.into_iter().chain(list).collect(),
            Self::AsSeenAt(site) => {
                recording.places_of(site).iter().flat_map(|&place| recording.events[place].items.clone()).collect()
            }
        }
    }
}

/// How to tell which word a new word came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parentage {
    /// From the word taken last.
    InHand,
    /// From its first neighbour to be taken. This suits a queue that also holds patterns such as `h*t`.
    FirstNeighbour,
    /// No puts are seen. Each take is assumed to put its unseen neighbours.
    Assumed,
    /// No puts are seen, and there is no queue: from its nearest neighbour on the route to the word in hand.
    Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    pub takes: Vec<SiteRole>,
    pub puts: Vec<SiteRole>,
    pub numbering: Option<Numbering>,
    pub parentage: Parentage,
    pub manner: Manner,
    /// They were learnt from a search of a few words, which says little.
    pub is_tentative: bool,
}

/// How the program goes from word to word, on inputs that are large enough to tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    #[default]
    Queue,
    /// It always takes the word that joined last.
    Stack,
    /// It follows one route at a time, and comes back to try others.
    Recursion,
    /// It follows one route, and no other.
    Greedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueVerb {
    Take,
    /// Into a container that keeps repeats.
    Append,
    /// Into one that does not.
    Add,
    /// With other words at once, so that it may be a neighbour of any word taken since the last time.
    AddMany,
}

#[derive(Clone, Copy, Debug)]
pub struct QueueAction {
    pub verb: QueueVerb,
    pub word: WordId,
    pub line: u32,
    /// The place of its event in the recording.
    pub place: usize,
}

impl Roles {
    pub fn taking(take: SiteRole, parentage: Parentage) -> Self {
        Self {
            takes: vec![take],
            puts: Vec::new(),
            numbering: None,
            parentage,
            manner: Manner::Queue,
            is_tentative: false,
        }
    }

    pub fn sites(&self) -> Vec<SiteId> {
        let mut sites: Vec<SiteId> = self.takes.iter().chain(&self.puts).map(|role| role.site).collect();
        if let Some(Numbering::AsSeenAt(site)) = self.numbering {
            sites.push(site);
        }
        sites
    }

    pub fn actions(&self, recording: &Recording) -> Vec<QueueAction> {
        let table = self.numbering.map(|numbering| numbering.table(recording)).unwrap_or_default();
        let mut actions = Vec::new();
        for role in &self.takes {
            role.add_actions(QueueVerb::Take, recording, &table, &mut actions);
        }
        for role in &self.puts {
            let verb = match (role.pick, recording.sites[role.site].kind) {
                (Pick::All, _) => QueueVerb::AddMany,
                (_, SiteKind::Add | SiteKind::Store) => QueueVerb::Add,
                _ => QueueVerb::Append,
            };
            role.add_actions(verb, recording, &table, &mut actions);
        }
        actions.sort_by_key(|action| action.place);
        actions
    }
}

impl SiteRole {
    fn add_actions(self, verb: QueueVerb, recording: &Recording, table: &[SeenItem], actions: &mut Vec<QueueAction>) {
        let line = recording.sites[self.site].line;
        for &place in recording.places_of(self.site) {
            let action = |word| QueueAction { verb, word, line, place };
            let items = &recording.events[place].items;
            match self.pick {
                Pick::First => actions.extend(items.first().and_then(|&item| self.word_of(item, table)).map(action)),
                Pick::Last => actions.extend(items.last().and_then(|&item| self.word_of(item, table)).map(action)),
                Pick::All => actions.extend(items.iter().filter_map(|&item| self.word_of(item, table)).map(action)),
            }
        }
    }

    fn word_of(self, item: SeenItem, table: &[SeenItem]) -> Option<WordId> {
        match item {
            SeenItem::Number(number) if self.is_numbered => table.get(usize::try_from(number).ok()?)?.word(),
            _ => item.word(),
        }
    }
}
