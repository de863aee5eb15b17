//! A short history of the programs that have left the editor. docs/storage.md gives the format.

use std::rc::Rc;

use js_sys::Date;

use super::{
    records,
    route::{CodeLanguage, Parameters},
};
use crate::{browser::web_storage::Unavailable, checksum::checksum};

pub const FOLDER: &str = "code/earlier/";
pub const MOST_EARLIER_PROGRAMS: usize = 20;
/// Games and drafts must find room too, and a browser gives a site about five million characters.
const MOST_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub language: CodeLanguage,
    pub text: Rc<str>,
}

#[derive(Clone, PartialEq)]
pub struct EarlierProgram {
    pub program: Program,
    /// When it left the editor, in milliseconds since 1970.
    pub saved: u64,
}

impl Program {
    /// The same program always has the same record, so it is never listed twice.
    fn record_name(&self) -> String {
        format!("{FOLDER}{}", checksum(self.language.id().bytes().chain(self.text.bytes())))
    }
}

impl EarlierProgram {
    fn decode(record: &Parameters) -> Option<Self> {
        let program =
            Program { language: CodeLanguage::from_id(record.get("lang")?)?, text: record.get("text")?.into() };
        Some(Self { program, saved: record.get("saved")?.parse().ok()? })
    }

    fn encode(&self) -> Parameters {
        let mut record = Parameters::default();
        record.add("lang", self.program.language.id());
        record.add("saved", &self.saved.to_string());
        record.add("text", &self.program.text);
        record
    }
}

/// The newest first.
pub fn all() -> Vec<EarlierProgram> {
    let names = records::names_in(FOLDER);
    let mut programs: Vec<_> = names.iter().filter_map(|name| EarlierProgram::decode(&records::load(name)?)).collect();
    programs.sort_by(|first, second| (second.saved, &second.program.text).cmp(&(first.saved, &first.program.text)));
    programs
}

pub fn contains(program: &Program) -> bool {
    records::load(&program.record_name()).is_some()
}

/// It pushes no other out.
pub fn add(program: Program) -> Result<(), Unavailable> {
    records::try_to_save(&program.record_name(), &EarlierProgram { program, saved: Date::now() as u64 }.encode())
}

pub fn remove(program: &Program) {
    records::remove(&program.record_name());
}

/// Past the limits, it drops the oldest that make room for `added`, and no more: a backup may have brought many.
pub fn make_up_for(added: &Program) {
    let others: Vec<Program> =
        all().into_iter().map(|earlier| earlier.program).filter(|other| other != added).collect();
    let bytes: usize = others.iter().chain([added]).map(|program| program.text.len()).sum();
    let least_to_free = usize::from(others.len() >= MOST_EARLIER_PROGRAMS);
    let mut to_free = bytes.saturating_sub(MOST_BYTES).min(added.text.len()).max(least_to_free);
    for oldest in others.iter().rev() {
        if to_free > 0 {
            remove(oldest);
            to_free = to_free.saturating_sub(oldest.text.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    #[test]
    fn a_record_of_version_1_opens_whole() {
        let record = Parameters::parse("version=1&lang=python&saved=1798600000000&text=pass%0A");
        let earlier = EarlierProgram::decode(&record).unwrap();
        assert_eq!(earlier.program, Program { language: CodeLanguage::Runs(Language::Python), text: "pass\n".into() });
        assert_eq!(earlier.encode(), record.without("version"));
    }
}
