//! The files of `static/`, inside the binary.
//!
//! They share one hash, as a folder in their path, so the scripts can import each other by name.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

#[derive(Hash)]
pub struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! embed {
    ($folder:literal, $name:literal, $media_type:expr) => {
        Asset {
            name: $name,
            media_type: $media_type,
            bytes: include_bytes!(concat!("../../static/", $folder, "/", $name)),
        }
    };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLES: &str = concat!(
    include_str!("../../static/styles/tokens.css"),
    include_str!("../../static/styles/base.css"),
    include_str!("../../static/styles/board.css"),
    include_str!("../../static/styles/game.css"),
    include_str!("../../static/styles/cards.css"),
    include_str!("../../static/styles/pages.css"),
    include_str!("../../static/styles/motion.css"),
);

static ASSETS: &[Asset] = &[
    Asset { name: "site.css", media_type: "text/css; charset=utf-8", bytes: STYLES.as_bytes() },
    embed!("scripts", "room.js", SCRIPT),
    embed!("scripts", "connection.js", SCRIPT),
    embed!("scripts", "controls.js", SCRIPT),
    embed!("scripts", "morph.js", SCRIPT),
    embed!("scripts", "view.js", SCRIPT),
    embed!("images", "icon.svg", "image/svg+xml"),
    embed!("images", "icon-192.png", "image/png"),
    embed!("images", "icon-512.png", "image/png"),
    embed!("images", "preview.png", "image/png"),
];

pub fn find(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

/// Changes when any asset does.
pub fn hash() -> &'static str {
    static HASH: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        ASSETS.hash(&mut hasher);
        format!("{:010x}", hasher.finish() >> 24)
    });
    &HASH
}
