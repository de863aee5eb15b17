//! The rules of docs/architecture.md that a compiler does not check.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use pathfinding::prelude::strongly_connected_components;
use syn::{Item, UseTree};

/// A module may import only from the layers after its own. The helpers that depend on nothing are left out.
const LAYERS: [&[&str]; 7] = [
    &["ui"],
    &["browser"],
    &["engine", "scene"],
    &["judge"],
    &["lesson", "puzzle"],
    &["search"],
    &["words", "network"],
];

/// From the crate's root, such as `["ui", "pages", "play"]`.
type ModulePath = Vec<String>;

/// What each module imports. Tests are left out, since one may check a layer against those above it.
struct Imports(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Imports {
    fn of_crate() -> Self {
        let mut imports = Self(BTreeMap::new());
        imports.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"), Vec::new());
        imports
    }

    fn read(&mut self, file: &Path, module: ModulePath) {
        let mut paths = Vec::new();
        for item in syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items {
            match item {
                Item::Use(statement) => flatten(&statement.tree, module.clone(), &mut paths),
                Item::Mod(child) if child.content.is_none() && !child.ident.to_string().starts_with("test") => {
                    let child = [module.clone(), vec![child.ident.to_string()]].concat();
                    let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(child.join("/"));
                    let file =
                        if stem.join("mod.rs").exists() { stem.join("mod.rs") } else { stem.with_extension("rs") };
                    self.read(&file, child);
                }
                _ => {}
            }
        }
        self.0.insert(module, paths);
    }

    /// The module that defines what `path` names, however often it has been exported again on the way.
    fn home_of(&self, path: &[String]) -> ModulePath {
        let known = (0..=path.len()).rev().find(|&length| self.0.contains_key(&path[..length])).unwrap();
        let (module, name) = (&path[..known], path.get(known));
        let is_passed_on = |other: &&ModulePath| other.last() == name && other.as_slice() != &path[..=known];
        self.0[module].iter().find(is_passed_on).map_or_else(|| module.to_vec(), |other| self.home_of(other))
    }

    /// Each import, as the module that has it and the module that it comes from.
    fn edges(&self) -> impl Iterator<Item = (&ModulePath, ModulePath)> {
        self.0.iter().flat_map(move |(module, paths)| paths.iter().map(move |path| (module, self.home_of(path))))
    }
}

/// A path into another crate comes out as one inside the importing module, where it does no harm.
fn flatten(tree: &UseTree, mut path: ModulePath, paths: &mut Vec<ModulePath>) {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                name => path.push(name.to_owned()),
            }
            flatten(&step.tree, path, paths);
        }
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, path.clone(), paths)),
        UseTree::Name(name) => paths.push([path, vec![name.ident.to_string()]].concat()),
        UseTree::Rename(name) => paths.push([path, vec![name.ident.to_string()]].concat()),
        UseTree::Glob(_) => paths.push(path),
    }
}

#[test]
fn imports_point_one_way() {
    let layer_of = |module: &[String]| LAYERS.iter().position(|layer| layer.iter().any(|name| *name == module[0]));
    let imports = Imports::of_crate();
    for (module, imported) in imports.edges().filter(|(module, imported)| !module.is_empty() && !imported.is_empty()) {
        if let (Some(own), Some(other)) = (layer_of(module), layer_of(&imported)) {
            assert!(own < other || module[0] == imported[0], "{module:?} imports from {imported:?}");
        }
    }
    assert_eq!(imports.home_of(&["search".into(), "Trace".into()]), ["search", "trace"]);
}

#[test]
fn only_the_app_imports_a_page() {
    let pages = ["ui".to_owned(), "pages".to_owned()];
    for (module, imported) in Imports::of_crate().edges().filter(|(_, imported)| imported.starts_with(&pages)) {
        let is_its_own = module.get(..3) == imported.get(..3) && module.starts_with(&pages);
        assert!(is_its_own || *module == pages || *module == ["ui", "app"], "{module:?} imports from {imported:?}");
    }
}

#[test]
fn modules_that_stand_side_by_side_import_in_no_circle() {
    let mut beside: BTreeMap<ModulePath, BTreeSet<ModulePath>> = BTreeMap::new();
    for (module, imported) in Imports::of_crate().edges() {
        if let Some(parting) = module.iter().zip(&imported).position(|(own, other)| own != other) {
            beside.entry(module[..=parting].to_vec()).or_default().insert(imported[..=parting].to_vec());
        }
    }
    let modules: Vec<ModulePath> = beside.keys().cloned().collect();
    let mut circles = strongly_connected_components(&modules, |module| beside.get(module).cloned().unwrap_or_default());
    circles.retain(|circle| circle.len() > 1);
    assert!(circles.is_empty(), "{circles:?}");
}
