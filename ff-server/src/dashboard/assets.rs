//! The files that pages load, which are inside the binary.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

/// Each one's path, media type and content.
pub(super) const ASSETS: [(&str, &str, &str); 3] = [
    ("/assets/dashboard.css", "text/css; charset=utf-8", include_str!("assets/dashboard.css")),
    ("/assets/dashboard.js", "text/javascript; charset=utf-8", include_str!("assets/dashboard.js")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

/// Changes with the assets, so that a browser's cache never outlives an upgrade.
pub(super) static ASSET_VERSION: LazyLock<u64> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    ASSETS.hash(&mut hasher);
    hasher.finish()
});
