//! The rules and the strategy guide.

mod examples;

use askama::Template;

use crate::page::{AnyBoard, Board, Route, Sides, Viewer};
use crate::puzzle::{Lesson, Progress};
use crate::rules::{Line, Variant};

#[derive(Template)]
#[template(path = "guides/rules.html")]
pub struct RulesPage<'a> {
    pub viewer: Viewer<'a>,
}

#[derive(Template)]
#[template(path = "guides/strategy.html")]
pub struct StrategyPage<'a> {
    pub viewer: Viewer<'a>,
    pub variant: Variant,
}
