//! The files of `static/`, inside the binary.
//!
//! They share one hash, as a folder in their path, so the scripts can import each other by name.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static STATIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/static");

const MEDIA_TYPES: [(&str, &str); 4] = [
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".png", "image/png"),
    (".svg", "image/svg+xml"),
];

#[derive(Hash)]
pub struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
}

impl Asset {
    /// `None` for a file of no known type, such as an editor's backup.
    fn new(name: &'static str, bytes: Cow<'static, [u8]>) -> Option<Self> {
        let &(_, media_type) = MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
        Some(Self { name, media_type, bytes })
    }
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let styles = folder("styles").flat_map(|sheet| sheet.bytes.into_owned()).collect();
    let stylesheet = Asset::new("site.css", Cow::Owned(styles));
    folder("scripts").chain(folder("images")).chain(stylesheet).collect()
});

/// In order of name, which for the styles is the order of the cascade.
fn folder(name: &str) -> impl Iterator<Item = Asset> {
    let mut files: Vec<&File> = STATIC.get_dir(name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files
        .into_iter()
        .filter_map(|file| Asset::new(file.path().file_name()?.to_str()?, file.contents().into()))
}

pub fn find(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

pub fn script_names() -> Vec<String> {
    folder("scripts").map(|script| script.name.into()).collect()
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
