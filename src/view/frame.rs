//! What every page has. As part of the layout, each page would carry its own copy of this code.

use askama::Template;

use super::Viewer;
use crate::text::Language;

#[derive(Template)]
#[template(path = "frame/head.html")]
pub struct Head<'a> {
    viewer: Viewer<'a>,
}

#[derive(Template)]
#[template(path = "frame/masthead.html")]
pub struct Masthead<'a> {
    viewer: Viewer<'a>,
    /// Whether a screen reader is told when the game is ready to play offline.
    is_spoken: bool,
}

impl<'a> Viewer<'a> {
    pub(super) fn head(self) -> Head<'a> {
        Head { viewer: self }
    }

    pub(super) fn masthead(self, is_spoken: bool) -> Masthead<'a> {
        Masthead { viewer: self, is_spoken }
    }
}
