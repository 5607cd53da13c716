//! Prints the public API in a file of rustdoc's JSON: a line for each item, and one for each type's traits.

use public_api::{PublicItem, tokens::Token};
use std::collections::{BTreeMap, BTreeSet};

/// Traits that follow from a type's private parts, and that no caller can reasonably rely on.
const INCIDENTAL: [&str; 6] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];

/// The item's text, without the modules before the names of types: they are mostly private.
fn text(item: &PublicItem) -> String {
    let (mut text, mut path) = (String::new(), String::new());
    let mut names_itself = false;
    for token in item.tokens() {
        match token {
            Token::Identifier(_) => path += token.text(),
            Token::Symbol(symbol) if symbol == "::" && !path.is_empty() => path += symbol,
            Token::Whitespace if path.is_empty() => text += " ",
            _ => {
                let before = std::mem::take(&mut path);
                let shown = match (token, before.split_once("::")) {
                    (Token::Type(_), _) if names_itself => &before,
                    (Token::Type(_), Some((krate, _))) if is_foreign(krate) => {
                        &before[..krate.len() + 2]
                    }
                    (Token::Type(_), Some(_)) => "",
                    _ => &before,
                };
                text = text + shown + token.text();
                names_itself = matches!(token, Token::Kind(kind) if ["struct", "enum", "trait", "type"].contains(&kind.as_str()));
            }
        }
    }
    text + &path
}

/// Whether a crate is neither ours nor the standard library.
fn is_foreign(krate: &str) -> bool {
    !["core", "alloc", "std", "fenceflow"].contains(&krate) && !krate.starts_with("ff_")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("name a file of rustdoc's JSON")?;
    let api = public_api::Builder::from_rustdoc_json(file).omit_blanket_impls(true).build()?;
    let mut traits = BTreeMap::<String, BTreeSet<String>>::new();
    let mut trait_impls = BTreeSet::new();
    for item in api.items() {
        let line = text(item);
        if let Some((name, target)) =
            line.strip_prefix("impl").and_then(|rest| rest.split_once(" for "))
        {
            trait_impls.insert(item.id());
            let name = name.trim();
            if !name.contains('!') && !INCIDENTAL.iter().any(|skipped| name.ends_with(skipped)) {
                traits.entry(target.into()).or_default().insert(name.into());
            }
            continue;
        }
        // A trait's methods are listed once, with the trait. A plain `impl` says something only by its bounds.
        let repeats = item.parent_id().is_some_and(|parent| trait_impls.contains(&parent));
        if !(repeats && line.contains("fn ") || line.starts_with("impl ")) {
            println!("{line}");
        }
    }
    for (target, names) in traits {
        println!("{target}: {}", Vec::from_iter(names).join(" + "));
    }
    Ok(())
}
