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

    pub(super) fn fields(self) -> [(&'static str, String); 2] {
        let opener = if self.opener == Seat::Two { "2" } else { "" };
        [
            ("room", self.room.map(|code| code.to_string()).unwrap_or_default()),
            ("opener", opener.into()),
        ]
    }
}

/// Leaves out the empty fields. Digits, words and codes need no encoding.
pub(super) fn with_query(
    mut url: String,
    fields: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    for (index, (name, value)) in
        fields.into_iter().filter(|(_, value)| !value.is_empty()).enumerate()
    {
        url.extend([if index == 0 { "?" } else { "&" }, name, "=", &value]);
    }
    url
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
        self.review_along(shown, whole, None, source)
    }

    /// The same, on the way through a what-if that leaves `whole`.
    pub fn review_along(
        &self,
        shown: &Round,
        whole: &Round,
        what_if: Option<&Round>,
        source: ReviewSource,
    ) -> String {
        let digits = |round: &Round| if round == shown { String::new() } else { round.digits() };
        let fields = [("round", digits(whole)), ("line", what_if.map(digits).unwrap_or_default())];
        with_query(self.position("/review/", shown), fields.into_iter().chain(source.fields()))
    }

    pub(super) fn position(&self, section: &str, round: &Round) -> String {
        let slash = if round.moves().is_empty() { "" } else { "/" };
        [&self.base, section, round.variant().into_str(), slash, &round.digits()].concat()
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
        self.within(link.strip_prefix(origin.as_str())?)?.split('?').next()
    }

    /// What follows the lobby's address in a path of ours.
    pub fn within<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.base)?.strip_prefix('/')
    }

    /// What follows the lobby's address in a link that shows a request's page again. That repeats
    /// no post and no wait. `path` is what followed it in the request.
    pub fn way_back(is_post: bool, path: &str, query: &str) -> String {
        match *path.split_terminator('/').collect::<Vec<_>>() {
            ["r", code, ref rest @ ..] if is_post || rest.is_empty() => {
                let paused = if query.contains("paused=") { "?paused=1" } else { "" };
                format!("r/{code}{paused}")
            }
            _ if is_post => String::new(),
            _ if query.is_empty() => path.into(),
            _ => format!("{path}?{query}"),
        }
    }

    pub fn is_in_a_room(&self, path: &str) -> bool {
        path.strip_prefix(&self.base).is_some_and(|path| path.starts_with("/r/"))
    }

    /// Whether search engines may list the page at this path.
    pub fn is_indexed(&self, path: &str) -> bool {
        matches!(path.strip_prefix(&self.base), Some("/" | "/puzzles" | "/rules" | "/strategy"))
    }
}
