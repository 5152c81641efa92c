//! One puzzle, and what a go at it adds to the device's progress.
//!
//! Only a post changes progress, so that opening a link can neither earn nor cost any.

use super::cookie::progress_after;
use super::json::PuzzleJson;
use super::link::{PuzzleLink, linked_day};
use super::page::PuzzlePage;
use super::problems::in_link;
use super::{Attempt, Day, NoPuzzle, Progress, Puzzle, State};
use crate::page::links::trimmed;
use crate::page::{Form, Problem, Reply, ReviewSource, Viewer, Wants};
use crate::rules::{AnyRound, Move};

pub fn show(viewer: Viewer, start: &AnyRound, query: &Form, today: Day) -> Result<Reply, Problem> {
    let attempt = attempt(viewer, start, query)?;
    if viewer.wants == Wants::JSON {
        return Ok(Reply::json(&PuzzleJson::new(&attempt)));
    }
    Ok(Reply::page(&page(viewer, &attempt, link(&attempt, query, today))))
}

/// Handles a tap on a square. A post with no square opens a lesson.
pub fn post(viewer: Viewer, start: &AnyRound, form: &Form, today: Day) -> Result<Reply, Problem> {
    let variant = start.variant();
    let mut attempt = attempt(viewer, start, form)?;
    let Some(square) = form.optional_square(variant)?.map(Move::square) else {
        let reply = Reply::redirect(link(&attempt, form, today).path(viewer.urls));
        let keep = |progress: &mut Progress| progress.keep_mistake(&attempt.puzzle.start);
        return Ok(if form.hint("keep").is_some() {
            reply.with_cookies(progress_after(viewer, keep))
        } else {
            reply
        });
    };
    // A tap on an occupied square is an accident, and does not count as a wrong try.
    let refused_tap = attempt.play(square).is_err().then_some(square);
    let link = link(&attempt, form, today);
    // The address bar is what people send to a friend, so it must not hold the solution.
    let address = if attempt.state == State::Solved { link.afresh() } else { link };
    let address = address.path(viewer.urls);
    let viewer = Viewer { way_back: viewer.urls.within(&address).unwrap_or_default(), ..viewer };

    let is_own_try = refused_tap.is_none();
    let page = PuzzlePage { is_own_try, refused_tap, ..page(viewer, &attempt, link) };
    let reply =
        Reply { solves_a_puzzle: is_own_try && page.solved().is_some(), ..Reply::page(&page) };
    let ends_it = is_own_try && attempt.state != State::Open;
    let progress = ends_it.then(|| progress_after(viewer, |progress| learn(progress, &page)));
    Ok(reply.with_cookies(progress.flatten()))
}

fn attempt(viewer: Viewer, start: &AnyRound, fields: &Form) -> Result<Attempt, Problem> {
    let start = start.small().ok_or(NoPuzzle::Ultimate)?;
    let tried = fields.text("tried").map_err(|error| in_link(viewer, error))?;
    let tried = trimmed(tried.unwrap_or_default());
    Puzzle::new(start)?.attempt(tried).map_err(Problem::BadTries)
}

fn link<'a>(attempt: &'a Attempt, fields: &Form, today: Day) -> PuzzleLink<'a> {
    let start = &attempt.puzzle.start;
    let is_practice = fields.hint("practice").is_some();
    let named_day = fields.hint("day").and_then(linked_day).filter(|day| day.puzzle() == *start);
    PuzzleLink {
        start,
        tried: &attempt.tried,
        help: fields.trimmed().choice("help").unwrap_or_default(),
        day: named_day.or_else(|| today.nearby_with(start)),
        is_practice,
        source: ReviewSource::read(fields),
    }
}

fn page<'a>(viewer: Viewer<'a>, attempt: &'a Attempt, link: PuzzleLink<'a>) -> PuzzlePage<'a> {
    let is_mine = Progress::parse(viewer.progress).has_mistake(link.start);
    PuzzlePage { viewer, attempt, link, is_mine, is_own_try: false, refused_tap: None }
}

/// Records a finished attempt. Repeating the same post changes nothing more.
fn learn(progress: &mut Progress, page: &PuzzlePage) {
    let PuzzleLink { start, day, is_practice, .. } = page.link;
    if let Some(how) = page.solved() {
        progress.drop_mistake(start);
        progress.solve(start, day, how);
    }
    let Some(length) = page.attempt.puzzle.goal.length().filter(|_| is_practice) else { return };
    let now = progress.practice(start.variant());
    let next = page.next_length();
    let has_failed = page.attempt.state == State::Wrong || next < length;
    // Failing a puzzle of another length says nothing about the length that the player is practising.
    if !has_failed || length == now {
        progress.set_practice(start.variant(), if has_failed { next } else { now.max(next) });
    }
}
