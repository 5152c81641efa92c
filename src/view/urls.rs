//! Every path on the site is built here, so that all of them follow `--public-url`.

use uuid::Uuid;

use super::Origin;
use crate::game::room::{Code, Token};
use crate::game::rules::Round;
use crate::game::series::{Seat, SeatedRound};

pub struct Urls {
    /// Empty, or a path with a leading slash and no trailing one.
    pub base: String,
    /// Changes when any asset does, so that each can be cached for good.
    pub assets_hash: String,
    /// The file names of the page's scripts.
    pub scripts: Vec<String>,
}

/// Where a review was opened from: the way back, and whose colour X wore.
#[derive(Clone, Copy, Debug)]
pub struct ReviewSource {
    pub room: Option<Code>,
    pub opener: Seat,
}

impl ReviewSource {
    pub const NONE: Self = Self { room: None, opener: Seat::One };
}

impl Urls {
    pub fn page(&self, path: &str) -> String {
        [&self.base, path].concat()
    }

    /// The path that cookies are limited to.
    pub fn scope(&self) -> &str {
        if self.base.is_empty() { "/" } else { &self.base }
    }

    pub fn asset(&self, name: &str) -> String {
        [&self.base, "/assets/", &self.assets_hash, "/", name].concat()
    }

    pub fn room(&self, code: Code) -> String {
        [&self.base, "/r/", code.as_str()].concat()
    }

    pub fn resume(&self, code: Code, token: Token) -> String {
        let mut buffer = Uuid::encode_buffer();
        let token = token.0.hyphenated().encode_lower(&mut buffer);
        [&self.base, "/r/", code.as_str(), "/resume/", token].concat()
    }

    /// The review of `shown`, on the way through the longer (or different) round `whole`.
    pub fn review(&self, shown: &Round, whole: &Round, source: ReviewSource) -> String {
        let mut url = [&self.base, "/review/", shown.variant().into_str()].concat();
        if !shown.moves().is_empty() {
            url.extend(["/", &shown.digits()]);
        }
        // Digits and codes need no encoding.
        let round = (whole != shown && !whole.moves().is_empty()).then(|| whole.digits());
        let fields = [
            ("round=", round.as_deref()),
            ("room=", source.room.as_ref().map(Code::as_str)),
            ("opener=", (source.opener == Seat::Two).then_some("2")),
        ];
        let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        for ((name, value), separator) in given.zip(["?", "&", "&"]) {
            url.extend([separator, name, value]);
        }
        url
    }

    pub fn review_from_room(&self, code: Code, played: &SeatedRound) -> String {
        self.review(
            &played.round,
            &played.round,
            ReviewSource { room: Some(code), opener: played.opener },
        )
    }

    /// What follows the lobby's address in a link of ours, without the query.
    pub fn path_of<'a>(&self, origin: &Origin, link: &'a str) -> Option<&'a str> {
        let path = link.strip_prefix(origin.as_str())?.strip_prefix(&self.base)?;
        path.strip_prefix('/')?.split('?').next()
    }

    pub fn is_in_a_room(&self, path: &str) -> bool {
        path.strip_prefix(&self.base).is_some_and(|path| path.starts_with("/r/"))
    }

    /// Whether search engines may list the page at this path.
    pub fn is_indexed(&self, path: &str) -> bool {
        matches!(path.strip_prefix(&self.base), Some("/" | "/rules" | "/strategy"))
    }
}
