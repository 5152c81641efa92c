//! A puzzle's address, which holds its position and the tries so far.

use super::{Day, Exercise, Improvement, Puzzle, Takeaway};
use crate::page::{ReviewSource, Urls, Viewer, with_query};
use crate::rules::AnyRound;
use crate::rules::ultimate::Place;
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct PuzzleLink<'a> {
    pub start: &'a AnyRound,
    /// The goal, where the position alone does not give it.
    pub improvement: Option<Improvement>,
    pub tried: &'a str,
    /// The day whose puzzle it is.
    pub day: Option<Day>,
    pub source: ReviewSource,
}

impl<'a> PuzzleLink<'a> {
    pub fn to(start: &'a AnyRound) -> Self {
        Self { start, improvement: None, tried: "", day: None, source: ReviewSource::NONE }
    }

    pub fn of(puzzle: &'a Puzzle) -> Self {
        // A lesson's position is known by its moves, so its link need not give the answer away.
        let improvement =
            puzzle.goal.improvement().filter(|_| Exercise::at(&puzzle.start).is_none());
        Self { improvement, ..Self::to(&puzzle.start) }
    }

    /// The same puzzle, with nothing tried yet.
    pub fn afresh(self) -> Self {
        Self { tried: "", ..self }
    }

    pub fn path(self, urls: &Urls) -> String {
        with_query(urls.puzzle(self.start), self.fields())
    }

    pub(super) fn fields(self) -> impl Iterator<Item = (&'static str, String)> {
        let digits = |place: Option<Place>| place.map(|it| it.to_string()).unwrap_or_default();
        let own = [
            ("better", digits(self.improvement.map(|it| it.better))),
            ("played", digits(self.improvement.and_then(|it| it.played))),
            ("tried", self.tried.into()),
            ("day", self.day.map(|day| day.to_string()).unwrap_or_default()),
        ];
        own.into_iter().chain(self.source.fields()).filter(|(_, value)| !value.is_empty())
    }
}

/// The date at the end of a link, without the end of the sentence that the link was in.
pub fn linked_day(text: &str) -> Option<Day> {
    Day::parse(text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?)
}

/// The form that opens a puzzle from a played round. It is a post, since the device then keeps that mistake.
pub struct Offer {
    pub words: Message<'static>,
    pub path: String,
    pub fields: Vec<(&'static str, String)>,
}

impl Offer {
    pub fn of(viewer: Viewer, takeaway: &Takeaway, source: ReviewSource) -> Self {
        let t = viewer.language;
        let (words, start, is_kept) = match takeaway {
            Takeaway::Mistake(start) => (t.find_better_move(), start, true),
            Takeaway::Finish(start) => (t.find_the_finish(), start, false),
        };
        Self::new(viewer, words, PuzzleLink { source, ..PuzzleLink::to(&start.into()) }, is_kept)
    }

    /// For a costly move of Ultimate. `start` is the position before it.
    pub fn again(
        viewer: Viewer,
        start: &AnyRound,
        improvement: Improvement,
        source: ReviewSource,
        is_kept: bool,
    ) -> Self {
        let link = PuzzleLink { source, improvement: Some(improvement), ..PuzzleLink::to(start) };
        Self::new(viewer, viewer.language.try_again(), link, is_kept)
    }

    fn new(viewer: Viewer, words: Message<'static>, link: PuzzleLink, is_kept: bool) -> Self {
        let fields = link.fields().chain(is_kept.then(|| ("keep", "1".into()))).collect();
        Self { words, path: viewer.urls.puzzle(link.start), fields }
    }
}
