//! The files of `static/`, inside the binary.
//!
//! They share one hash, as a folder in their path, so the scripts can import each other by name.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, File, include_dir};

static STATIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/static");

const MEDIA_TYPES: [(&str, &str); 5] = [
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".png", "image/png"),
    (".svg", "image/svg+xml"),
    (".wasm", "application/wasm"),
];

/// Only chat apps and the installing of the game ask for these.
const NOT_FOR_OFFLINE: &str = ".png";

pub struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
    gzipped: OnceLock<Option<Vec<u8>>>,
}

impl Asset {
    /// `None` for a file of no known type, such as an editor's backup.
    fn new(name: &'static str, bytes: &'static [u8]) -> Option<Self> {
        let &(_, media_type) = MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
        let code = str::from_utf8(bytes).ok().filter(|_| media_type.starts_with("text/"));
        let bytes =
            code.map_or(Cow::Borrowed(bytes), |code| without_notes(code).into_bytes().into());
        Some(Self { name, media_type, bytes, gzipped: OnceLock::new() })
    }

    fn is_script(&self) -> bool {
        self.media_type.starts_with("text/javascript")
    }

    /// Made once, since the module is too large to compress for each player. `None` where it is no smaller.
    pub fn gzipped(&self) -> Option<&[u8]> {
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&self.bytes).ok()?;
            encoder.finish().ok().filter(|gzipped| gzipped.len() < self.bytes.len())
        };
        self.gzipped.get_or_init(compress).as_deref()
    }
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let styles = joined(folder("styles")).into();
    let stylesheet = Asset::new("site.css", b"").map(|empty| Asset { bytes: styles, ..empty });
    let module = folder("module").filter(|file| !file.is_script());
    folder("scripts").chain(folder("images")).chain(module).chain(stylesheet).collect()
});

/// The service worker, but for the line that says which build it is of.
static WORKER: LazyLock<Vec<u8>> =
    LazyLock::new(|| joined(folder("module").filter(Asset::is_script).chain(folder("worker"))));

fn joined(files: impl Iterator<Item = Asset>) -> Vec<u8> {
    files.flat_map(|file| file.bytes.into_owned()).collect()
}

/// Drops indentation and the comments that have lines to themselves, which a first visit has no
/// room for. So no string in a script may span lines.
fn without_notes(code: &str) -> String {
    let mut is_in_comment = false;
    let lines = code.lines().map(str::trim).filter(|line| {
        let is_note = is_in_comment
            || line.starts_with("/*") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        is_in_comment = is_note && !line.ends_with("*/");
        !(is_note || line.is_empty() || line.starts_with("//"))
    });
    lines.map(|line| tightened(&without_types(line).collect::<String>())).collect()
}

/// Drops the spaces around punctuation, as far as anything that may begin a string or a pattern.
fn tightened(line: &str) -> String {
    const ROOMY: [&str; 12] =
        [" = ", " => ", " === ", " !== ", " && ", " || ", " ?? ", ", ", ": ", " {", "{ ", " }"];
    let (code, rest) = line.split_at(line.find(['"', '\'', '`', '/']).unwrap_or(line.len()));
    ROOMY.iter().fold(code.to_owned(), |code, mark| code.replace(mark, mark.trim())) + rest
}

/// A line's pieces around the comments that cast a value, and then its end if that matters.
fn without_types(line: &str) -> impl Iterator<Item = &str> {
    let needs_its_end = !line.ends_with(['{', ';', ',']) || line.contains("//");
    let mut pieces = line.split("/** @type ");
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.filter_map(|piece| Some(piece.split_once("*/ ")?.1)))
        .chain(needs_its_end.then_some("\n"))
}

/// In order of name, which is the order in which they are joined.
fn folder(name: &str) -> impl Iterator<Item = Asset> {
    let mut files: Vec<&File> = STATIC.get_dir(name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files
        .into_iter()
        .filter_map(|file| Asset::new(file.path().file_name()?.to_str()?, file.contents()))
}

pub fn find(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

pub fn script_names() -> Vec<String> {
    let scripts = ASSETS.iter().filter(|asset| asset.is_script());
    scripts.map(|script| script.name.into()).collect()
}

/// It names its build, so a browser sees that it has changed whenever anything has.
pub fn worker() -> Vec<u8> {
    let files =
        ASSETS.iter().map(|asset| asset.name).filter(|name| !name.ends_with(NOT_FOR_OFFLINE));
    let files: Vec<_> = files.collect();
    let build = serde_json::json!({ "hash": hash(), "scripts": script_names(), "files": files });
    [format!("const BUILD = {build};\n").as_bytes(), &WORKER].concat()
}

/// Changes when any asset does.
pub fn hash() -> &'static str {
    static HASH: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        for asset in &*ASSETS {
            (asset.name, &asset.bytes).hash(&mut hasher);
        }
        WORKER.hash(&mut hasher);
        format!("{:010x}", hasher.finish() >> 24)
    });
    &HASH
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cast_loses_its_type() {
        assert_eq!(
            super::without_notes("f(/** @type {A} */ (a), /** @type {B} */ b);"),
            "f((a),b);"
        );
    }

    #[test]
    fn a_string_keeps_its_spaces() {
        assert_eq!(
            super::without_notes("a = { b: `c = d, e`, f: 1 };"),
            "a={b:`c = d, e`, f: 1 };"
        );
    }

    #[test]
    fn only_whole_lines_of_comment_are_dropped() {
        let code = "// a\n/**\n * b\n */\n  /** c */ f(/* d */ 'http://e');\n\n*,\n  /* g */\n";
        assert_eq!(super::without_notes(code), "/** c */ f(/* d */ 'http://e');\n*,");
    }
}
