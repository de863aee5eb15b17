//! The rules of docs/architecture.md that a compiler does not check.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// Each may import only from those after it. The helpers that depend on nothing are left out.
const LAYERS: [&str; 9] = ["ui", "browser", "engine", "scene", "judge", "lesson", "puzzle", "search", "words"];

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
        for file in source_files(&source_folder().join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            for import in text.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next()) {
                let modules: Vec<&str> = import.split(['{', '}', ',', ' ', '\n']).collect();
                for higher in &LAYERS[..place] {
                    let imports_it = modules.iter().any(|module| module.starts_with(&format!("{higher}::")));
                    assert!(!imports_it || is_test(&file), "{} imports from {higher}", file.display());
                }
            }
        }
    }
}

/// A test may check a layer against one above it.
fn is_test(file: &Path) -> bool {
    file.iter().any(|part| part == "tests" || part == "tests.rs")
}
