//! Which of a crate's files import which.
//!
//! An import is any path that leads to another file, in a `use` or in the code, macros included. A `pub use`
//! imports nothing: a path through it counts for the file that it leads to. Tests are left out.

use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs,
    path::Path,
};
use syn::{Item, UseTree, Visibility};

/// A path from the crate's root.
type Route = Vec<String>;

#[derive(Default)]
struct Module {
    children: Vec<String>,
    defines: BTreeSet<String>,
    /// The paths that it re-exports, as they are written. A glob ends in `*`.
    exports: Vec<Route>,
    /// The paths that it imports.
    imports: Vec<Route>,
}

/// The modules of one crate that have files of their own.
pub struct Crate(BTreeMap<Route, Module>);

impl Crate {
    /// Reads a crate from its `lib.rs` or `main.rs`.
    pub fn read(root: &Path) -> Result<Self, Box<dyn Error>> {
        let mut found = Self(BTreeMap::new());
        found.add(Route::new(), root, root.parent().ok_or("the root has no folder")?)?;
        Ok(found)
    }

    fn add(&mut self, route: Route, file: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
        let (text, mut module) = (fs::read_to_string(file)?, Module::default());
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        for item in syn::parse_file(text)?.items {
            match item {
                Item::Mod(child) if child.content.is_none() && child.ident != "tests" => {
                    module.children.push(child.ident.to_string());
                }
                Item::Use(used) if matches!(used.vis, Visibility::Inherited) => {
                    leaves(&used.tree, &[], &mut module.imports);
                }
                Item::Use(used) => leaves(&used.tree, &[], &mut module.exports),
                _ => {}
            }
        }
        scan(text.parse().map_err(|_| "no Rust")?, &mut module);
        for child in &module.children {
            let (own, folder) = (folder.join(format!("{child}.rs")), folder.join(child));
            let file = if own.exists() { own } else { folder.join("mod.rs") };
            self.add([&route[..], std::slice::from_ref(child)].concat(), &file, &folder)?;
        }
        self.0.insert(route, module);
        Ok(())
    }

    /// The module that a path in `from` leads to, if that is this crate's and has what the path names.
    fn resolve(&self, from: &Route, path: &[String]) -> Option<Route> {
        let (module, Some((first, rest))) = (self.0.get(from)?, path.split_first()) else {
            return Some(from.clone());
        };
        match first.as_str() {
            "crate" => return self.resolve(&Route::new(), rest),
            "super" => return self.resolve(&from.split_last()?.1.to_vec(), rest),
            "self" | "*" => return self.resolve(from, rest),
            _ if module.children.contains(first)
                && (!rest.is_empty() || !module.exports.iter().any(|it| it.ends_with(path))) =>
            {
                return self.resolve(&[&from[..], &path[..1]].concat(), rest);
            }
            _ if module.defines.contains(first) => return Some(from.clone()),
            _ => {}
        }
        let ours = |start: &String| {
            ["crate", "super", "self"].contains(&start.as_str()) || module.children.contains(start)
        };
        module.exports.iter().filter(|export| ours(&export[0])).find_map(|export| {
            let (last, before) = export.split_last()?;
            (last == first || last == "*").then(|| self.resolve(from, &[before, path].concat()))?
        })
    }

    fn imports(&self, from: &Route) -> BTreeSet<Route> {
        let module = &self.0[from];
        let ours = |path: &&Route| {
            ["crate", "super", "self"].contains(&path[0].as_str())
                || module.children.contains(&path[0])
        };
        let found = module.imports.iter().filter(ours).filter_map(|path| self.resolve(from, path));
        found.filter(|to| to != from).collect()
    }

    /// The imports from one of the root's modules to another that the root declares after it.
    pub fn upward(&self) -> Vec<String> {
        let layer = |route: &Route| {
            self.0[&Route::new()].children.iter().position(|it| Some(it) == route.first())
        };
        let imports =
            self.0.keys().flat_map(|from| self.imports(from).into_iter().map(move |to| (from, to)));
        let upward = imports.filter(|(from, to)| !from.is_empty() && layer(to) > layer(from));
        upward.map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::"))).collect()
    }

    /// The modules that import themselves through others.
    pub fn circles(&self) -> Vec<String> {
        let graph = BTreeMap::from_iter(self.0.keys().map(|from| (from, self.imports(from))));
        let circles = graph.keys().filter_map(|start| {
            let (mut seen, mut ways) = (BTreeSet::new(), vec![vec![*start]]);
            while let Some(way) = ways.pop() {
                for next in &graph[way.last()?] {
                    if next == *start {
                        return Some(
                            Vec::from_iter(way.iter().map(|it| it.join("::"))).join(" > "),
                        );
                    } else if seen.insert(next) {
                        ways.insert(0, [&way[..], &[next]].concat());
                    }
                }
            }
            None
        });
        circles.collect()
    }

    /// Whether any module under one of the root's imports from another crate.
    pub fn uses(&self, layer: &str, other: &str) -> bool {
        let modules =
            self.0.iter().filter(|(route, _)| route.first().is_some_and(|it| it == layer));
        modules.flat_map(|(_, module)| &module.imports).any(|path| path[0] == other)
    }
}

fn leaves(tree: &UseTree, before: &[String], found: &mut Vec<Route>) {
    let then = |name: String| [before, &[name]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &then(path.ident.to_string()), found),
        UseTree::Name(name) => found.push(then(name.ident.to_string())),
        UseTree::Rename(name) => found.push(then(name.ident.to_string())),
        UseTree::Glob(_) => found.push(then("*".into())),
        UseTree::Group(group) => group.items.iter().for_each(|tree| leaves(tree, before, found)),
    }
}

/// Finds the names that some code defines, and the paths that it has outside any `use`.
fn scan(code: TokenStream, module: &mut Module) {
    const DEFINERS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];
    let (mut path, mut colons, mut in_use) = (Route::new(), 0, false);
    for token in code {
        if !matches!(&token, TokenTree::Punct(it) if it.as_char() == ':')
            && (colons != 2 || !matches!(token, TokenTree::Ident(_)))
        {
            match (&std::mem::take(&mut path)[..], &token) {
                ([word], TokenTree::Ident(name)) if DEFINERS.contains(&word.as_str()) => {
                    module.defines.insert(name.to_string());
                }
                (path @ [_, _, ..], _) if !in_use => module.imports.push(path.to_vec()),
                _ => {}
            }
        }
        colons = if matches!(&token, TokenTree::Punct(it) if it.as_char() == ':') {
            colons + 1
        } else {
            0
        };
        match token {
            TokenTree::Ident(word) => {
                in_use |= word == "use";
                path.push(word.to_string());
            }
            TokenTree::Punct(mark) => in_use &= mark.as_char() != ';',
            TokenTree::Group(group) if !in_use => scan(group.stream(), module),
            _ => {}
        }
    }
    module.imports.extend((path.len() > 1).then_some(path));
}
