//! The backup file. docs/storage.md gives its format. There is no I/O here.

use std::collections::BTreeMap;

use base64::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    browser::lists::{ListCopy, ListRecord},
    checksum::checksum,
    puzzle::record::Record,
    ui::{
        earlier_programs, records,
        route::{CodeLanguage, Parameters},
    },
    words::reader::ListLayout,
};

const FORMAT: &str = "word-ladder-backup";
const VERSION: u32 = 2;
/// The records in these folders travel as they are.
pub const RECORD_FOLDERS: [&str; 3] = ["learn/", "play/", earlier_programs::FOLDER];
pub const MOST_BYTES: u64 = 400_000_000;

#[derive(Debug, Default, PartialEq)]
pub struct Backup {
    /// By the parameters of their links.
    pub games: BTreeMap<String, Record>,
    pub drafts: BTreeMap<CodeLanguage, String>,
    pub lists: Vec<ListCopy>,
    /// Progress in the lesson, earlier programs and settings, by name.
    pub records: BTreeMap<String, Parameters>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is not a Word Ladder backup, so nothing was restored.")]
    NotABackup,
    #[error("That backup is cut short, so nothing was restored. Download or copy it again.")]
    CutShort,
    #[error("That backup is damaged, so nothing was restored: {0} cannot be read.")]
    Damaged(String),
    #[error("That backup is damaged, so nothing was restored: it has changed since it was made.")]
    Changed,
    #[error("That backup is from a later version of Word Ladder. Update this page, and try again.")]
    LaterVersion,
    #[error("That file is over {} MB, which no backup is, so nothing was restored.", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("The file could not be read. Choose it again.")]
    Unreadable,
    #[error("This browser’s storage is full or blocked, so the work was left unfinished. Nothing was lost.")]
    Storage,
}

#[derive(Deserialize)]
struct FileHeading {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct FileContent {
    format: String,
    version: u32,
    games: BTreeMap<String, String>,
    drafts: BTreeMap<String, String>,
    lists: Vec<ListInFile>,
    /// Version 1 has none.
    #[serde(default)]
    records: BTreeMap<String, String>,
    checksum: Option<String>,
}

impl FileContent {
    /// One wrong letter leaves a game or a list readable, but no longer what it was.
    fn true_checksum(&self) -> String {
        let entries = self.games.iter().chain(&self.drafts).chain(&self.records).flat_map(|(name, text)| [name, text]);
        let lists = self.lists.iter().flat_map(|list| [&list.digest, &list.layout, &list.bytes]);
        checksum(entries.chain(lists).flat_map(|text| text.bytes()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListInFile {
    digest: String,
    name: String,
    file_name: Option<String>,
    layout: String,
    encoding: Option<String>,
    kept: bool,
    saved: u64,
    /// In Base64.
    bytes: String,
}

impl Backup {
    pub fn encode(self) -> String {
        let list_in_file = |ListCopy { record, bytes }| ListInFile {
            digest: record.digest,
            name: record.name,
            file_name: record.file_name,
            layout: record.layout.id(),
            encoding: record.encoding,
            kept: record.is_kept,
            saved: record.saved as u64,
            bytes: BASE64_STANDARD.encode(bytes),
        };
        let mut content = FileContent {
            format: FORMAT.into(),
            version: VERSION,
            games: self.games.into_iter().map(|(puzzle, record)| (puzzle, record.encode())).collect(),
            drafts: self.drafts.into_iter().map(|(language, text)| (language.id().to_owned(), text)).collect(),
            lists: self.lists.into_iter().map(list_in_file).collect(),
            records: self.records.into_iter().map(|(name, record)| (name, record.encode())).collect(),
            checksum: None,
        };
        content.checksum = Some(content.true_checksum());
        serde_json::to_string(&content).expect("it holds only text and numbers")
    }

    /// It reads all of the file or none, so that a damaged one changes nothing.
    pub fn decode(text: &str) -> Result<Self, BackupError> {
        let refusal = |error: serde_json::Error| match error {
            _ if !text.contains(FORMAT) => BackupError::NotABackup,
            error if error.is_eof() => BackupError::CutShort,
            error => BackupError::Damaged(format!("line {}, column {}", error.line(), error.column())),
        };
        match serde_json::from_str(text).map_err(refusal)? {
            FileHeading { format, .. } if format != FORMAT => return Err(BackupError::NotABackup),
            FileHeading { version, .. } if version > VERSION => return Err(BackupError::LaterVersion),
            FileHeading { .. } => {}
        }
        let content: FileContent = serde_json::from_str(text).map_err(refusal)?;
        if content.checksum.as_ref().is_some_and(|written| *written != content.true_checksum()) {
            return Err(BackupError::Changed);
        }
        let damaged = |part: &str| BackupError::Damaged(part.to_owned());
        let mut backup = Self::default();
        for (puzzle, record) in content.games {
            backup.games.insert(puzzle, Record::decode(&record).ok_or_else(|| damaged("one of its games"))?);
        }
        for (id, text) in content.drafts {
            let language = CodeLanguage::from_id(&id);
            backup.drafts.insert(language.ok_or_else(|| damaged("one of its programs"))?, text);
        }
        for list in content.lists {
            backup.lists.push(copy_of(list).ok_or_else(|| damaged("one of its lists"))?);
        }
        for (name, text) in content.records {
            let record = Parameters::parse(&text);
            if !records::is_readable(&record) || !RECORD_FOLDERS.iter().any(|folder| name.starts_with(folder)) {
                return Err(damaged("one of its records"));
            }
            backup.records.insert(name, record);
        }
        Ok(backup)
    }
}

fn copy_of(list: ListInFile) -> Option<ListCopy> {
    let bytes = BASE64_STANDARD.decode(list.bytes).ok()?;
    let record = ListRecord {
        digest: list.digest,
        name: list.name,
        file_name: list.file_name,
        bytes: bytes.len() as u64,
        layout: ListLayout::from_id(&list.layout)?,
        encoding: list.encoding,
        is_kept: list.kept,
        saved: list.saved as f64,
        typing_id: None,
        edit_of: None,
        version_1_file: None,
    };
    Some(ListCopy { record, bytes })
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = concat!(
        r#"{"format":"word-ladder-backup","version":1,"games":{"day=2026-12-21":"version=1&state=won&"#,
        r#"moves=sine+sing+king&par=3&hints=0&grade=0&coached=0&again=0&played=2026-12-21"},"#,
        r#""drafts":{"python":"pass\n"},"#,
        r#""lists":[{"digest":"00ff","name":"Week 3","fileName":"w.csv","layout":"commas:0","encoding":"windows-1252","#,
        r#""kept":true,"saved":5,"bytes":"Y2Fm6Q=="}]}"#
    );

    #[test]
    fn a_file_of_version_1_opens_whole() {
        let backup = Backup::decode(VERSION_1).unwrap();
        assert_eq!(backup.games["day=2026-12-21"].moves, ["sine", "sing", "king"]);
        assert_eq!(backup.lists[0].bytes, b"caf\xe9");
        assert_eq!(Backup::decode(&VERSION_1.replace("}]}", r#"}],"checksum":"7168e030da0f2d67"}"#)), Ok(backup));
    }

    #[test]
    fn a_file_of_version_2_opens_whole_and_is_written_the_same() {
        let records = r#"}],"records":{"learn/chapter/seen":"version=1&finished=1"}}"#;
        let file = VERSION_1.replace(":1,", ":2,").replace("}]}", records);
        let backup = Backup::decode(&file).unwrap();
        assert_eq!(backup.records["learn/chapter/seen"].get("finished"), Some("1"));
        assert!(backup.encode().starts_with(&file[..file.len() - 1]));
    }

    #[test]
    fn a_change_that_leaves_the_file_readable_is_noticed() {
        let written = Backup::decode(VERSION_1).unwrap().encode();
        assert_eq!(Backup::decode(&written), Backup::decode(VERSION_1));
        for (before, after) in [("+king", ""), ("Y2F", "Y3F"), ("pass", "past"), ("day=2026", "day=2027")] {
            assert_eq!(Backup::decode(&written.replace(before, after)), Err(BackupError::Changed));
        }
    }

    #[test]
    fn any_other_file_is_refused_with_its_cause() {
        let refusal = |text: &str| Backup::decode(text).unwrap_err();
        assert_eq!([refusal("cold warm"), refusal("{}"), refusal("")], [(); 3].map(|()| BackupError::NotABackup));
        assert_eq!(refusal(&VERSION_1[..200]), BackupError::CutShort);
        assert_eq!(refusal(&VERSION_1.replace(":1,", ":3,")), BackupError::LaterVersion);
        assert_eq!(refusal(&VERSION_1.replace("=won", "=wen")), BackupError::Damaged("one of its games".into()));
        assert_eq!(refusal(&VERSION_1.replace("Y2F", "Y!F")), BackupError::Damaged("one of its lists".into()));
    }
}
