//! The rules of docs/architecture.md that a compiler does not check.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// A module may import only from the layers after its own. The helpers that depend on nothing are left out.
const LAYERS: [&[&str]; 7] =
    [&["ui"], &["browser"], &["engine", "scene"], &["judge"], &["lesson", "puzzle"], &["search"], &["words"]];

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(source_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push(path);
        }
    }
    files
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, PathBuf> = BTreeMap::new();
    for file in source_files(&source_folder()) {
        // Only a type at the left margin is a module's own.
        for line in fs::read_to_string(&file).unwrap().lines().filter(|line| !line.starts_with([' ', '/'])) {
            let words: Vec<&str> = line.split([' ', '<', '(', ';', ':']).collect();
            let Some(at) = words.iter().position(|word| ["struct", "enum", "type", "trait"].contains(word)) else {
                continue;
            };
            let name = words[at + 1];
            if let Some(other) = homes.insert(name.to_owned(), file.clone()) {
                panic!("{name} is in both {} and {}", other.display(), file.display());
            }
        }
    }
    assert!(homes.contains_key("Trace") && homes.contains_key("StageProps"));
}

#[test]
fn imports_point_one_way() {
    for (place, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let mut forbidden = LAYERS[..=place].concat();
            forbidden.retain(|other| other != module);
            for file in source_files(&source_folder().join(module)).iter().filter(|file| !is_test(file)) {
                for imported in imported_modules(file) {
                    assert!(!forbidden.contains(&imported.as_str()), "{} imports from {imported}", file.display());
                }
            }
        }
    }
    assert!(imported_modules(&source_folder().join("solver.rs")).contains(&"search".to_owned()));
}

/// The first name of each path in the file's `use crate::` statements.
fn imported_modules(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let mut modules = Vec::new();
    for after_use in text.split("use crate::").skip(1) {
        let statement = after_use.split(';').next().unwrap();
        for path in statement.split(['{', '}', ',', ' ', '\n']) {
            if let Some((module, _)) = path.split_once("::") {
                modules.push(module.to_owned());
            }
        }
    }
    modules
}

/// A test may check a layer against one above it.
fn is_test(file: &Path) -> bool {
    file.iter().any(|part| part == "tests" || part == "tests.rs")
}
