//! Every path on the site is built here, so that all of them follow `--public-url`.

use std::fmt::Display;

use super::{Action, Form, Origin, Route, ServerRoute, StatelessRoute, TournamentRoute, links};
use crate::common::{Code, Token};
use crate::rules::series::{Seat, SeatedRound};
use crate::rules::{AnyRound, Variant};

pub struct Urls {
    /// Empty, or a path with a leading slash and no trailing one.
    pub base: String,
    /// Changes when any asset does, so that each can be cached for good.
    pub assets_hash: String,
    /// The file names of the page's scripts.
    pub scripts: Vec<String>,
    pub footer: Option<FooterLink>,
}

/// The operator's own link, at the foot of every page.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct FooterLink {
    pub url: String,
    pub text: String,
}

/// Where a review was opened from: the way back, and whose colour X wore.
#[derive(Clone, Copy, Debug)]
pub struct ReviewSource {
    pub room: Option<Code>,
    pub opener: Seat,
}

impl ReviewSource {
    pub const NONE: Self = Self { room: None, opener: Seat::One };

    pub fn read(query: &Form) -> Self {
        let field = |name| query.hint(name).map(links::trimmed);
        Self {
            room: field("room").and_then(|text| links::code(text).ok()),
            opener: if field("opener") == Some("2") { Seat::Two } else { Seat::One },
        }
    }

    pub fn fields(self) -> [(&'static str, String); 2] {
        let opener = if self.opener == Seat::Two { "2" } else { "" };
        [
            ("room", self.room.map(|code| code.to_string()).unwrap_or_default()),
            ("opener", opener.into()),
        ]
    }
}

/// Leaves out the empty fields.
pub fn with_query(
    path: String,
    fields: impl IntoIterator<Item = (&'static str, impl AsRef<str>)>,
) -> String {
    let given = fields.into_iter().filter(|(_, value)| !value.as_ref().is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    if query.is_empty() { path } else { format!("{path}?{query}") }
}

impl Urls {
    /// A path under the sub-path, if the site has one.
    pub fn on_site(&self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    /// For a route whose path has no values in it.
    pub fn to(&self, route: impl Into<Route>) -> String {
        self.filled(route.into(), &[])
    }

    fn filled(&self, route: Route, values: &[&str]) -> String {
        route.path(&self.base, values)
    }

    pub fn rules(&self) -> String {
        self.to(StatelessRoute::Rules)
    }

    pub fn strategy(&self) -> String {
        self.to(StatelessRoute::Strategy)
    }

    /// Classic's is the first page of the guide.
    pub fn strategy_of(&self, variant: Variant) -> String {
        if variant == Variant::Classic {
            return self.strategy();
        }
        self.filled(StatelessRoute::Strategy.into(), &[variant.into_str()])
    }

    pub fn puzzles(&self) -> String {
        self.to(StatelessRoute::Puzzles)
    }

    /// The path that cookies are limited to.
    pub fn scope(&self) -> &str {
        if self.base.is_empty() { "/" } else { &self.base }
    }

    pub fn asset(&self, name: &str) -> String {
        self.filled(Route::Server(ServerRoute::Asset), &[&self.assets_hash, name])
    }

    pub fn in_room(&self, code: Code, route: Route) -> String {
        self.filled(route, &[code.as_str()])
    }

    pub fn room(&self, code: Code) -> String {
        self.in_room(code, Route::Room)
    }

    pub fn act(&self, code: Code, action: Action) -> String {
        self.in_room(code, Route::Act(action))
    }

    /// The picture for a link's preview.
    pub fn picture(&self, played: &SeatedRound) -> String {
        let SeatedRound { round, opener, stop, .. } = played;
        let position = [("variant", round.variant().into_str().into()), ("moves", round.digits())];
        let colours = ReviewSource { room: None, opener: *opener }.fields();
        let fields =
            position.into_iter().chain(colours).chain(stop.map(|_| ("stopped", "1".into())));
        with_query(self.to(Route::Server(ServerRoute::Picture)), fields)
    }

    pub fn next_game(&self, from: Code) -> String {
        format!("{}?from={from}", self.to(Route::NextGame))
    }

    pub fn qr_code(&self, code: Code) -> String {
        self.in_room(code, Route::Server(ServerRoute::QrCode))
    }

    pub fn resume(&self, code: Code, token: Token) -> String {
        self.filled(Route::Resume, &[code.as_str(), &token.0.to_string()])
    }

    pub fn in_tournament(&self, code: Code, route: TournamentRoute) -> String {
        self.filled(Route::Tournament(route), &[code.as_str()])
    }

    /// The organiser's private link.
    pub fn controls(&self, code: Code, token: Token) -> String {
        self.filled(
            Route::Tournament(TournamentRoute::Resume),
            &[code.as_str(), &token.0.to_string()],
        )
    }

    /// A tournament's game, by its number, after this many moves.
    pub fn replay(&self, code: Code, game: usize, moves: usize) -> String {
        let path = self.filled(
            Route::Tournament(TournamentRoute::Replay),
            &[code.as_str(), &game.to_string()],
        );
        with_query(path, (moves > 0).then(|| ("at", moves.to_string())))
    }

    pub fn puzzle(&self, start: &AnyRound) -> String {
        self.position(StatelessRoute::Puzzle.into(), start)
    }

    /// Classic and Vanish share one daily, whose link names neither.
    pub fn daily_puzzle(&self, day: impl Display, variant: Variant) -> String {
        let variant = if variant == Variant::Ultimate { variant.into_str() } else { "" };
        with_query(
            self.to(StatelessRoute::DailyPuzzle),
            [("variant", variant), ("date", &day.to_string())],
        )
    }

    /// With no length, it is at the player's practice level.
    pub fn random_puzzle(&self, variant: Variant, length: Option<u8>) -> String {
        let length = length.map(|length| length.to_string()).unwrap_or_default();
        with_query(
            self.to(StatelessRoute::RandomPuzzle),
            [("variant", variant.into_str()), ("in", &length)],
        )
    }

    /// What the path of every review starts with.
    pub fn reviews(&self) -> String {
        self.filled(Route::Review, &[""])
    }

    pub fn empty_review(&self, variant: Variant) -> String {
        self.position(Route::Review, &AnyRound::new(variant))
    }

    /// The review of `shown`, on the way through the longer (or different) round `whole`.
    pub fn review(&self, shown: &AnyRound, whole: &AnyRound, source: ReviewSource) -> String {
        self.review_along(shown, whole, None, source)
    }

    /// Like [`review`](Self::review), but on the way through a what-if that leaves `whole`.
    pub fn review_along(
        &self,
        shown: &AnyRound,
        whole: &AnyRound,
        what_if: Option<&AnyRound>,
        source: ReviewSource,
    ) -> String {
        // A what-if that ends at the position shown needs no words, unless it would be taken for the round itself.
        let line = what_if.filter(|&line| line != shown || whole.passes_through(shown));
        let fields = [("round", Some(whole).filter(|&it| it != shown)), ("line", line)]
            .map(|(name, round)| (name, round.map(AnyRound::digits).unwrap_or_default()));
        with_query(self.position(Route::Review, shown), fields.into_iter().chain(source.fields()))
    }

    fn position(&self, route: Route, round: &AnyRound) -> String {
        let variant = round.variant().into_str();
        match &*round.digits() {
            "" => self.filled(route, &[variant]),
            moves => self.filled(route, &[variant, moves]),
        }
    }

    /// The review of a round, which opens at its turning point.
    pub fn turning_point(&self, round: &AnyRound, source: ReviewSource) -> String {
        let fields = source.fields().into_iter().chain([("turning", "1".into())]);
        with_query(self.position(Route::Review, round), fields)
    }

    /// What follows the lobby's address in a link of ours, without the query.
    pub fn path_of<'a>(&self, origin: &Origin, link: &'a str) -> Option<&'a str> {
        self.within(link.strip_prefix(origin.as_str())?)?.split('?').next()
    }

    /// What follows the lobby's address in a path of ours.
    pub fn within<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.base)?.strip_prefix('/')
    }

    /// A link that shows a request's page again, without repeating a post or a long poll.
    /// Both `path` and the result are relative to the lobby's address.
    pub fn way_back(is_post: bool, path: &str, query: &str) -> String {
        match *path.split_terminator('/').collect::<Vec<_>>() {
            [kind @ ("r" | "t"), code, ref rest @ ..] if is_post || rest.is_empty() => {
                let mut fields = form_urlencoded::parse(query.as_bytes());
                let paused = fields.find_map(|(name, value)| (name == "paused").then_some(value));
                with_query(format!("{kind}/{code}"), paused.map(|value| ("paused", value)))
            }
            _ if is_post => String::new(),
            _ if query.is_empty() => path.into(),
            _ => format!("{path}?{query}"),
        }
    }
}
