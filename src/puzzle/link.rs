//! A puzzle's address, which holds its position and the tries so far.

use super::{Day, Takeaway};
use crate::page::{ReviewSource, Urls, Viewer, with_query};
use crate::rules::SmallRound;
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct PuzzleLink<'a> {
    pub start: &'a SmallRound,
    pub tried: &'a str,
    /// The day whose puzzle it is.
    pub day: Option<Day>,
    pub source: ReviewSource,
}

impl<'a> PuzzleLink<'a> {
    pub fn to(start: &'a SmallRound) -> Self {
        Self { start, tried: "", day: None, source: ReviewSource::NONE }
    }

    /// The same puzzle, with nothing tried yet.
    pub fn afresh(self) -> Self {
        Self { tried: "", ..self }
    }

    pub fn path(self, urls: &Urls) -> String {
        with_query(urls.puzzle(self.start), self.fields())
    }

    pub(super) fn fields(self) -> impl Iterator<Item = (&'static str, String)> {
        let own = [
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
        let (words, start, keeping) = match takeaway {
            Takeaway::Mistake(start) => (t.find_better_move(), start, Some(("keep", "1".into()))),
            Takeaway::Finish(start) => (t.find_the_finish(), start, None),
        };
        let link = PuzzleLink { source, ..PuzzleLink::to(start) };
        let fields = link.fields().chain(keeping).collect();
        Self { words, path: viewer.urls.puzzle(start), fields }
    }
}
