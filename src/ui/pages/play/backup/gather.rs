//! Gathers a backup from this browser's storage, and names whatever it has to leave out.

use super::file::{Backup, MOST_BYTES, RECORD_FOLDERS};
use crate::{
    browser::{game_store, lists},
    ui::{
        drafts::{self, DraftError, Drafts},
        records,
        route::CodeLanguage,
    },
    wording::counted,
};

/// Base64 makes three bytes four, and all but the lists take a few megabytes at most.
const ROOM_FOR_LISTS: u64 = (MOST_BYTES - 20_000_000) / 4 * 3;

#[derive(Default)]
pub struct Gathered {
    pub backup: Backup,
    /// Each is a phrase, such as "2 games that cannot be read".
    pub left_out: Vec<String>,
}

impl Gathered {
    fn note_unreadable(&mut self, count: usize, noun: &str) {
        if count > 0 {
            self.left_out.push(format!("{} that cannot be read", counted(count, noun)));
        }
    }

    fn add_games(&mut self) {
        let games = game_store::all();
        let total = games.len();
        self.backup.games.extend(games.into_iter().filter_map(|game| Some((game.puzzle, game.record.ok()?))));
        self.note_unreadable(total - self.backup.games.len(), "game");
    }

    fn add_drafts(&mut self) {
        let stored = Drafts::stored();
        let languages = CodeLanguage::ALL.into_iter();
        let with_work = languages.clone().filter(|&language| stored.has_work(language));
        self.backup.drafts.extend(with_work.map(|language| (language, stored.get(language).to_string())));
        let unreadable = languages.filter(|&language| drafts::load(language) == Err(DraftError::Unreadable));
        self.note_unreadable(unreadable.count(), "program");
    }

    fn add_records(&mut self) {
        let names: Vec<String> = RECORD_FOLDERS.into_iter().flat_map(records::names_in).collect();
        self.backup.records.extend(names.iter().filter_map(|name| Some((name.clone(), records::load(name)?))));
        self.note_unreadable(names.len() - self.backup.records.len(), "other record");
    }

    async fn add_lists(&mut self) {
        let Ok(mut catalogue) = lists::catalogue().await else {
            return self.left_out.push("your word lists, since this browser would not open them".to_owned());
        };
        self.note_unreadable(catalogue.unreadable.len(), "list");
        catalogue.records.sort_by_key(|record| (!record.is_kept, record.bytes));
        let mut room = ROOM_FOR_LISTS;
        for record in catalogue.records {
            let name = record.name.clone();
            if record.bytes > room {
                self.left_out.push(format!("“{name}”, which does not fit but can be downloaded from Your lists"));
            } else if let Ok(Some(copy)) = lists::copy_of(record).await {
                room -= copy.record.bytes;
                self.backup.lists.push(copy);
            } else {
                self.left_out.push(format!("“{name}”, whose words cannot be read"));
            }
        }
    }
}

pub async fn gather() -> Gathered {
    let mut gathered = Gathered::default();
    gathered.add_games();
    gathered.add_drafts();
    gathered.add_records();
    gathered.add_lists().await;
    gathered
}
