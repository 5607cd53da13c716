//! The layers of docs/architecture.md.

use ff_layers::Crate;
use std::{fs, path::Path};

fn read(name: &str) -> Crate {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name).join("src");
    let root =
        ["lib.rs", "main.rs"].map(|root| source.join(root)).into_iter().find(|it| it.exists());
    Crate::read(&root.unwrap()).unwrap()
}

#[test]
fn no_layer_of_the_rules_or_the_engine_imports_a_later_one() {
    for name in ["ff-rules", "ff-engine"] {
        assert_eq!(read(name).upward(), [""; 0], "in {name}");
    }
}

#[test]
fn no_module_imports_itself_through_others() {
    let backends = ["ff-backend-sqlite", "ff-backend-postgres", "ff-backend-valkey"];
    let others = ["ff-core", "ff-rules", "ff-engine", "fenceflow", "ff-server", "ff-cli"];
    let circles = backends.iter().chain(&others).flat_map(|name| {
        read(name).circles().into_iter().map(move |circle| format!("{name}: {circle}"))
    });
    assert_eq!(Vec::from_iter(circles), [""; 0]);
}

#[test]
fn the_untyped_worker_runs_no_rule() {
    let engine = read("ff-engine");
    assert!(engine.uses("claim", "ff_rules") && !engine.uses("worker", "ff_rules"));
}

#[test]
fn an_import_that_points_up_is_found_however_it_is_written() {
    let ways = [
        "use crate::high::Thing;",
        "use super::{high::*};",
        "fn f() { let _ = vec![crate::high::inner::Thing]; }",
        "fn f(_: crate::Thing) {}",
    ];
    for low in ways {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
        fs::create_dir(folder.path().join("high")).unwrap();
        write("lib.rs", "mod low; mod high; pub use high::Thing;");
        write("high/mod.rs", "mod inner; pub use inner::*;");
        write("high/inner.rs", "use crate::low; pub struct Thing;");
        write("low.rs", low);
        let found = Crate::read(&folder.path().join("lib.rs")).unwrap();
        assert!(
            matches!(&found.upward()[..], [one] if one.starts_with("low imports high")),
            "{low}"
        );
        assert_eq!(found.circles().len(), if low.contains('*') { 0 } else { 2 }, "{low}");
    }
}
