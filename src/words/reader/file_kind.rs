//! What a file's name says about its format.

use super::error::{BinaryFormat, MAX_BYTES, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Sheet,
    Json,
    Hunspell,
    HunspellAffixes,
    SourceCode,
    Binary(BinaryFormat),
    /// Also typed text, which has no name.
    Plain,
}

impl FileKind {
    pub fn of(file_name: &str) -> Self {
        let Some((_, ending)) = file_name.rsplit_once('.') else { return Self::Plain };
        match ending.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "tab" => Self::Sheet,
            "json" | "jsonl" | "ndjson" => Self::Json,
            "dic" => Self::Hunspell,
            "aff" => Self::HunspellAffixes,
            "c" | "cc" | "cpp" | "cs" | "dart" | "go" | "h" | "hpp" | "java" | "js" | "kt" | "lua" => Self::SourceCode,
            "mjs" | "php" | "pl" | "py" | "r" | "rb" | "rs" | "scala" | "sql" | "swift" | "ts" => Self::SourceCode,
            "xls" | "xlsx" | "xlsm" | "xlsb" | "ods" | "numbers" => Self::Binary(BinaryFormat::Spreadsheet),
            "doc" | "docx" | "odt" | "rtf" | "pages" | "ppt" | "pptx" | "epub" => Self::Binary(BinaryFormat::Document),
            "pdf" => Self::Binary(BinaryFormat::Pdf),
            "zip" | "gz" | "tgz" | "bz2" | "xz" | "zst" | "7z" | "rar" | "tar" => Self::Binary(BinaryFormat::Archive),
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "avif" | "heic" => Self::Binary(BinaryFormat::Picture),
            "bmp" | "tif" | "tiff" | "svg" => Self::Binary(BinaryFormat::Picture),
            _ => Self::Plain,
        }
    }
}

/// Refuses a file that is not worth opening: one that is too large, or whose name says that it is no list.
pub fn check_file(file_name: &str, bytes: u64) -> Result<(), ReadError> {
    match FileKind::of(file_name) {
        FileKind::Binary(format) => Err(ReadError::NotPlainText(format)),
        _ if bytes > MAX_BYTES as u64 => Err(ReadError::TooLarge),
        FileKind::HunspellAffixes => Err(ReadError::AffixesAlone),
        _ => Ok(()),
    }
}
