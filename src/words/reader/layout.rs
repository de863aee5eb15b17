//! The ways in which words can be laid out in a text, and their names in storage and links.

use serde::{Deserialize, Serialize};

use super::text::clipped;

/// Columns to the right of these are never shown or chosen.
pub const MOST_COLUMNS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListLayout {
    /// Words with nothing but separators between them.
    Separated,
    /// Only commas and line ends separate entries, so a phrase stays whole.
    Commas,
    /// Each line opens with a word, and marks may follow it with no space between.
    Annotated,
    Hunspell,
    Table(TableLayout),
    /// The strings of JSON or source code that play one part.
    Quoted(StringRole),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLayout {
    pub delimiter: Delimiter,
    pub column: usize,
    pub first_row: FirstRow,
}

/// What the first row of a table is, below any titles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstRow {
    Guessed,
    Header,
    Data,
}

impl FirstRow {
    pub fn is_header(self, guess: bool) -> bool {
        match self {
            Self::Guessed => guess,
            Self::Header => true,
            Self::Data => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Colon,
    /// Any run of white space.
    Space,
}

impl Delimiter {
    pub const ALL: [Self; 6] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Colon, Self::Space];

    pub fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Bar => b'|',
            Self::Colon => b':',
            Self::Space => b' ',
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tab => "tabs",
            Self::Semicolon => "semicolons",
            Self::Comma => "commas",
            Self::Bar => "bars",
            Self::Colon => "colons",
            Self::Space => "spaces",
        }
    }
}

/// The part that a quoted string plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StringRole {
    /// Neither a key nor a key's value.
    Item,
    /// An item of a list, unlike the string in `print("done")`.
    Listed,
    /// The first item of a list, which may be a row such as `["cold", "adjective"]`.
    FirstListed,
    Key,
    /// A key inside this many braces.
    KeyAtDepth(usize),
    ValueOf(String),
}

impl StringRole {
    pub fn includes(&self, other: &Self) -> bool {
        self == other || matches!((self, other), (Self::Item, Self::Listed) | (Self::Key, Self::KeyAtDepth(_)))
    }
}

/// The layouts with `chosen` among them. A table is offered once, whichever of its columns is chosen.
pub(super) fn including(mut layouts: Vec<ListLayout>, chosen: &ListLayout) -> Vec<ListLayout> {
    match layouts.iter().position(|layout| layout.splits_like(chosen)) {
        Some(index) => layouts[index] = chosen.clone(),
        None => layouts.push(chosen.clone()),
    }
    layouts
}

impl ListLayout {
    /// The same table, read from another column. Other layouts have no columns, and stay as they are.
    pub fn with_column(&self, column: usize) -> Self {
        let Self::Table(table) = self else { return self.clone() };
        Self::Table(TableLayout { column: column.min(MOST_COLUMNS - 1), ..*table })
    }

    /// The same table, with its first row taken as a header or as data.
    pub fn with_header(&self, has_header: bool) -> Self {
        let Self::Table(table) = self else { return self.clone() };
        let first_row = if has_header { FirstRow::Header } else { FirstRow::Data };
        Self::Table(TableLayout { first_row, ..*table })
    }

    /// Whether the two differ at most in a table's column and header.
    pub(super) fn splits_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table(ours), Self::Table(theirs)) => ours.delimiter == theirs.delimiter,
            _ => self == other,
        }
    }

    /// These layouts read only the list of a test case. The others read the whole text.
    pub(super) fn can_read_test_case(&self) -> bool {
        matches!(self, Self::Quoted(StringRole::Item) | Self::Separated | Self::Commas)
    }

    pub fn description(&self) -> String {
        match self {
            Self::Separated => "every word in the text".into(),
            Self::Commas => "the entries between commas".into(),
            Self::Annotated => "the word that opens each line, without its marks".into(),
            Self::Hunspell => "Hunspell stems only (no affixes added)".into(),
            Self::Table(table) if table.delimiter == Delimiter::Space && table.column == 0 => {
                "one word from each line".into()
            }
            Self::Table(table) => format!("column {}, split at {}", table.column + 1, table.delimiter.name()),
            Self::Quoted(StringRole::Item) => "the quoted words".into(),
            Self::Quoted(StringRole::Listed) => "the quoted words in lists".into(),
            Self::Quoted(StringRole::FirstListed) => "the first word of each list".into(),
            Self::Quoted(StringRole::Key) => "all the keys".into(),
            Self::Quoted(StringRole::KeyAtDepth(0 | 1)) => "the keys".into(),
            Self::Quoted(StringRole::KeyAtDepth(depth)) => format!("the keys {depth} levels deep"),
            Self::Quoted(StringRole::ValueOf(key)) => format!("the values of “{}”", clipped(key)),
        }
    }

    /// Its name in a stored list or a link, which must keep its meaning.
    pub fn id(&self) -> String {
        match self {
            Self::Separated => "separated".into(),
            Self::Commas => "entries".into(),
            Self::Annotated => "annotated".into(),
            Self::Hunspell => "slashes:0".into(),
            Self::Table(table) => table.id(),
            Self::Quoted(StringRole::Item) => "items".into(),
            Self::Quoted(StringRole::Listed) => "listed".into(),
            Self::Quoted(StringRole::FirstListed) => "first-listed".into(),
            Self::Quoted(StringRole::Key) => "keys".into(),
            Self::Quoted(StringRole::KeyAtDepth(depth)) => format!("keys:{depth}"),
            Self::Quoted(StringRole::ValueOf(key)) => format!("values:{key}"),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let (name, detail) = id.split_once(':').unwrap_or((id, ""));
        let layout = match (name, detail) {
            ("separated", "") => Self::Separated,
            ("entries", "") => Self::Commas,
            ("annotated", "") => Self::Annotated,
            ("slashes", "0") => Self::Hunspell,
            ("items", "") => Self::Quoted(StringRole::Item),
            ("listed", "") => Self::Quoted(StringRole::Listed),
            ("first-listed", "") => Self::Quoted(StringRole::FirstListed),
            ("keys", "") => Self::Quoted(StringRole::Key),
            ("keys", depth) => Self::Quoted(StringRole::KeyAtDepth(depth.parse().ok()?)),
            ("values", key) => Self::Quoted(StringRole::ValueOf(key.to_owned())),
            _ => Self::Table(TableLayout::from_id(name, detail)?),
        };
        Some(layout)
    }
}

impl TableLayout {
    fn id(&self) -> String {
        let ending = match self.first_row {
            FirstRow::Guessed => "",
            FirstRow::Header => ":header",
            FirstRow::Data => ":no-header",
        };
        format!("{}:{}{ending}", self.delimiter.name(), self.column)
    }

    fn from_id(name: &str, detail: &str) -> Option<Self> {
        let delimiter = Delimiter::ALL.into_iter().find(|delimiter| delimiter.name() == name)?;
        let (column, ending) = detail.split_once(':').unwrap_or((detail, ""));
        let column = column.parse().ok()?;
        let first_row = match ending {
            "" => FirstRow::Guessed,
            "header" => FirstRow::Header,
            "no-header" => FirstRow::Data,
            _ => return None,
        };
        (column < MOST_COLUMNS).then_some(Self { delimiter, column, first_row })
    }
}
