//! Why a list is refused whole.

use serde::{Deserialize, Serialize};

pub const MAX_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    #[error("This list is over the limit of 128 MB. Cut it down to the word lengths that you need.")]
    TooLarge,
    #[error("This is not UTF-8 text, so none of it was read. Open it in its own encoding, or save it as UTF-8.")]
    NotUtf8,
    #[error("The .aff file says that this dictionary is in {0}. Choose that encoding to read it.")]
    OtherEncoding(String),
    #[error("This file is {0}, not plain text. Save its words as CSV or text, and open that.")]
    NotPlainText(BinaryFormat),
    #[error("This file is not valid JSON at line {line}, column {column}. Correct it there and open it again.")]
    NotJson { line: usize, column: usize },
    #[error("These files are not a Hunspell dictionary and its affix file: {0}.")]
    NotHunspell(String),
    #[error(
        "An .aff file has only the rules of a Hunspell dictionary. Now open its .dic file of the same name, or open the two together."
    )]
    AffixesAlone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BinaryFormat {
    #[error("a spreadsheet")]
    Spreadsheet,
    #[error("a document")]
    Document,
    #[error("a PDF")]
    Pdf,
    #[error("an archive")]
    Archive,
    #[error("a picture")]
    Picture,
}
