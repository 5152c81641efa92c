//! One puzzle, and what a go at it adds to the device's progress.
//!
//! Only a post earns or costs progress, so that opening a link never does.

use super::attempt::legal_place;
use super::cookie::progress_after;
use super::goes::Help;
use super::json::PuzzleJson;
use super::link::{PuzzleLink, linked_day};
use super::page::PuzzlePage;
use super::problems::in_link;
use super::{Attempt, Day, Exercise, Improvement, Progress, Puzzle, State};
use crate::page::links::trimmed;
use crate::page::{Fault, Form, Problem, Reply, ReviewSource, Viewer, Wants};
use crate::rules::AnyRound;

pub fn show(viewer: Viewer, start: &AnyRound, query: &Form, today: Day) -> Result<Reply, Problem> {
    let attempt = attempt(viewer, start, query)?;
    if viewer.wants == Wants::JSON {
        return Ok(Reply::json(&PuzzleJson::new(&attempt)));
    }
    Ok(Reply::page(&page(viewer, &attempt, link(&attempt, query, today), today)))
}

/// Handles a tap on a square, or a request for help. A post with neither opens a takeaway.
pub fn post(viewer: Viewer, start: &AnyRound, form: &Form, today: Day) -> Result<Reply, Problem> {
    let mut attempt = attempt(viewer, start, form)?;
    let square = form.optional_square(start.variant())?;
    let asked = form.choice::<Help>("ask")?.filter(|_| attempt.state == State::Open);
    if square.is_none() && asked.is_none() {
        let reply = Reply::redirect(link(&attempt, form, today).path(viewer.urls));
        let keep = |progress: &mut Progress| progress.mistakes.keep(&attempt.puzzle);
        return Ok(reply.with_cookies(form.hint("keep").and_then(|_| progress_after(viewer, keep))));
    }
    // A tap on a square that cannot be played is an accident, and does not count as a wrong try.
    let refused_tap = square.filter(|&square| attempt.check(square).is_err());
    if let Some(square) = square.filter(|_| refused_tap.is_none()) {
        attempt.play(square)?;
    }
    let link = link(&attempt, form, today);
    // The address bar is what people send to a friend, so it must not hold the solution.
    let address = if attempt.state == State::Solved { link.afresh() } else { link };
    let address = address.path(viewer.urls);
    let viewer = Viewer { way_back: viewer.urls.within(&address).unwrap_or_default(), ..viewer };

    let mut page = PuzzlePage { asked, refused_tap, ..page(viewer, &attempt, link, today) };
    if refused_tap.is_some() || asked.is_none() && attempt.state == State::Open {
        return Ok(Reply::page(&page));
    }
    let failed = (attempt.state == State::Wrong).then_some(Help::Failed);
    page.go.help = page.go.help.max(asked).max(failed);
    page.solved_as = page.solved_as.or(link.day.and(page.solved()));
    let reply = Reply { solves_a_puzzle: page.counted().is_some(), ..Reply::page(&page) };
    Ok(reply.with_cookies(progress_after(viewer, |progress| learn(progress, &page))))
}

fn attempt(viewer: Viewer, start: &AnyRound, fields: &Form) -> Result<Attempt, Problem> {
    let text = |field| fields.text(field).map_err(|error| in_link(viewer, error));
    let place_in = |field| {
        let read = |digits| {
            let place = legal_place(start, trimmed(digits));
            place.ok_or_else(|| in_link(viewer, Fault::Illegal.in_field(field)))
        };
        text(field)?.map(read).transpose()
    };
    let puzzle = match (Exercise::at(start).and_then(Exercise::puzzle), place_in("better")?) {
        (Some(exercise), _) => exercise,
        (None, Some(better)) => {
            Puzzle::improving(start.clone(), Improvement { better, played: place_in("played")? })
        }
        (None, None) => Puzzle::new(start.clone())?,
    };
    puzzle.attempt(trimmed(text("tried")?.unwrap_or_default()))
}

fn link<'a>(attempt: &'a Attempt, fields: &Form, today: Day) -> PuzzleLink<'a> {
    let start = &attempt.puzzle.start;
    let link = PuzzleLink::of(&attempt.puzzle);
    let named_day = fields
        .hint("day")
        .and_then(linked_day)
        .filter(|day| day.puzzle_in(start.variant()) == *start);
    PuzzleLink {
        tried: &attempt.tried,
        day: named_day.or_else(|| today.nearby_with(start)).filter(|_| link.improvement.is_none()),
        source: ReviewSource::read(fields),
        ..link
    }
}

fn page<'a>(
    viewer: Viewer<'a>,
    attempt: &'a Attempt,
    link: PuzzleLink<'a>,
    today: Day,
) -> PuzzlePage<'a> {
    let progress = Progress::parse(viewer.progress);
    PuzzlePage {
        viewer,
        attempt,
        link,
        go: progress.goes.at(link.start, link.day.is_some(), today),
        exercise: Exercise::at(link.start),
        is_mine: progress.mistakes.has(link.start),
        solved_as: link.day.and_then(|day| progress.solved_on(day, link.start.variant())),
        asked: None,
        refused_tap: None,
    }
}

/// Records help, or the end of an attempt. Repeating the same post changes nothing more.
fn learn(progress: &mut Progress, page: &PuzzlePage) {
    let PuzzleLink { start, day, .. } = page.link;
    if page.go.help.is_some() {
        progress.goes.keep(page.go);
    }
    // A lesson is there to be seen, so being shown the answer does not hold a learner up.
    if let Some(exercise) = page.exercise.filter(|_| page.attempt.state == State::Solved) {
        progress.finish(exercise);
    }
    if page.solved().is_some() {
        progress.mistakes.remove(start);
    }
    if let Some(how) = page.counted() {
        progress.solve(start, day, how);
    }
    let moves_level = page.go.is_practice && page.attempt.state != State::Open;
    let Some(length) = page.attempt.puzzle.goal.length().filter(|_| moves_level) else { return };
    let now = progress.practice(start.variant());
    let next = page.next_length();
    let has_failed = page.attempt.state == State::Wrong || next < length;
    // Failing a puzzle of another length says nothing about the length that the player is practising.
    if !has_failed || length == now {
        progress.set_practice(start.variant(), if has_failed { next } else { now.max(next) });
    }
}
