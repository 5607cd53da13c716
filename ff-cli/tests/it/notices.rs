//! The licence notices that go into the archive.

use crate::kit::Ran;
use std::{path::Path, process::Command};

#[test]
fn the_notices_have_the_text_of_every_linked_crate_and_of_no_other() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../scripts/notices");
    // Where a developer unifies the workspace's features, the tests' crates would count as linked.
    let ran = Command::new(script).env_remove("CARGO_RESOLVER_FEATURE_UNIFICATION").output();
    let ran = Ran::from(ran.unwrap()).ok();
    let (list, texts) = ran.stdout().split_once("=====").unwrap();
    let crates: Vec<_> = list.split_once("\n\n").unwrap().1.trim().lines().collect();
    let names: Vec<_> = crates.iter().map(|line| line.split(' ').next().unwrap()).collect();
    for linked in ["rusqlite", "tokio-postgres", "redis", "openssl", "maud"] {
        assert!(names.contains(&linked), "{linked}");
    }
    for other in ["ff-core", "proptest", "serde_derive", "cc", "sqlx"] {
        assert!(!names.contains(&other), "{other}");
    }
    for line in crates {
        let label = line.split_once(" (").unwrap().0;
        assert!(texts.contains(&format!("\n{label}: ")), "{label} has no notice");
    }
    assert!(
        texts.contains("src/unicode_tables/LICENSE-UNICODE")
            && texts.contains("Permission is hereby")
    );
}
