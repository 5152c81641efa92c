//! Choosing a puzzle: the list, the daily and practice.

use rand::Rng;
use rand::seq::SliceRandom;
use strum::{EnumString, VariantNames};

use super::cookie::progress_after;
use super::link::{PuzzleLink, linked_day};
use super::list_page::PuzzlesPage;
use super::mistakes::Mistakes;
use super::problems::{in_link, no_such_length};
use super::{Day, Progress};
use crate::page::{Fault, Form, Problem, Reply, Viewer, Wants};
use crate::puzzle;
use crate::rules::{AnyRound, Variant};

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Forgotten {
    Mistakes,
    Everything,
}

/// `today` is the backend's date. A browser that knows its local date sends it in the query.
pub fn list(viewer: Viewer, query: &Form, today: Day) -> Result<Reply, Problem> {
    let page = PuzzlesPage {
        viewer,
        today: date(viewer, query)?.unwrap_or(today),
        progress: Progress::parse(viewer.progress),
    };
    Ok(Reply::page(&page))
}

pub fn daily(viewer: Viewer, query: &Form, today: Day) -> Result<Reply, Problem> {
    let day = date(viewer, query)?.unwrap_or(today);
    let start = day.puzzle_in(variant(viewer, &query.trimmed())?.unwrap_or_default());
    // A puzzle's page recognises the last week's dailies by itself, so their links need no date.
    let day =
        Some(day).filter(|_| viewer.wants == Wants::Page && today.nearby_with(&start) != Some(day));
    Ok(Reply::redirect(PuzzleLink { day, ..PuzzleLink::to(&start) }.path(viewer.urls)))
}

/// The device notes that the puzzle was drawn for it, since the link may be sent on.
pub fn practice(
    viewer: Viewer,
    query: &Form,
    today: Day,
    rng: &mut impl Rng,
) -> Result<Reply, Problem> {
    let start = draw(viewer, &query.trimmed(), rng)?;
    let noted = progress_after(viewer, |progress| {
        let mut go = progress.goes.at(&start, false, today);
        go.is_practice = true;
        progress.goes.keep(go);
    });
    Ok(Reply::redirect(PuzzleLink::to(&start).path(viewer.urls)).with_cookies(noted))
}

fn draw(viewer: Viewer, query: &Form, rng: &mut impl Rng) -> Result<AnyRound, Problem> {
    let asked = variant(viewer, query)?;
    let length = query.number("in").map_err(|error| in_link(viewer, error))?;
    let mut variants =
        asked.map_or(vec![Variant::Classic, Variant::Vanish], |variant| vec![variant]);
    variants.shuffle(rng);
    let draw = |variant| {
        let length = length
            .map_or(Some(Progress::parse(viewer.progress).practice(variant)), |length| {
                length.try_into().ok()
            });
        puzzle::random(variant, length?, rng)
    };
    let start = variants.into_iter().find_map(draw);
    start.ok_or_else(|| in_link(viewer, no_such_length(asked.unwrap_or(Variant::Vanish))))
}

pub fn forget(viewer: Viewer, form: &Form) -> Result<Reply, Problem> {
    let what = form.choice("what")?.unwrap_or(Forgotten::Mistakes);
    let progress = progress_after(viewer, |progress| match what {
        Forgotten::Mistakes => progress.mistakes = Mistakes::default(),
        Forgotten::Everything => *progress = Progress::default(),
    });
    Ok(Reply::redirect(viewer.urls.puzzles()).with_cookies(progress))
}

fn variant(viewer: Viewer, query: &Form) -> Result<Option<Variant>, Problem> {
    query.choice("variant").map_err(|error| in_link(viewer, error))
}

fn date(viewer: Viewer, query: &Form) -> Result<Option<Day>, Problem> {
    let read = |text| linked_day(text).ok_or(Fault::NotADate.in_field("date"));
    let date = query.text("date").and_then(|text| text.map(read).transpose());
    date.map_err(|error| in_link(viewer, error))
}
