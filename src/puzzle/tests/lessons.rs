//! Each lesson's positions need its idea, by the engine's judgement.

use super::pages::{pose, progress_after, solution};
use crate::page::Viewer;
use crate::page::tests::viewer;
use crate::puzzle::judge::TOLERANCE;
use crate::puzzle::{Exercise, Lesson, Puzzle, list};
use crate::room::state::tests::HOST;
use crate::room::tests::Page;
use crate::rules::Variant::Ultimate;
use crate::rules::ultimate::{BoardState, Place, UltimateRound, UltimateStep};
use crate::rules::{Line, Position};
use crate::tests::{TODAY, form};

/// A move that falls this many percentage points short is plainly worse.
const PLAINLY: u8 = 15;

type Quality = fn(UltimateStep) -> bool;

fn wins_board(step: UltimateStep) -> bool {
    step.before.line_made(step.mark(), step.square).is_some()
}

fn frees(step: UltimateStep) -> bool {
    step.after().playable().iter().count() > 1
}

fn gives_board(step: UltimateStep) -> bool {
    let after = step.after();
    !frees(step) && after.legal_moves().any(|it| after.line_made(after.turn(), it).is_some())
}

/// Whether its board is on a line of which the mover has another board, and the third is still open.
fn builds_a_line(step: UltimateStep) -> bool {
    Line::ALL.iter().filter(|line| line.squares.contains(step.square.board)).any(|line| {
        let count =
            |state| line.squares.iter().filter(|&it| step.before.board_state(it) == state).count();
        count(BoardState::Won(step.mark())) == 1 && count(BoardState::Open) == 2
    })
}

/// The best move, if every move that would pass shows the idea, and the moves that ignore it are plainly worse.
fn answer(lesson: Lesson, round: &UltimateRound) -> Option<Place> {
    let steps: Vec<_> = round.legal_moves().map(|it| round.next_step(it)).collect();
    let (shows, ignores): (Quality, Quality) = match lesson {
        Lesson::Sending => (|it| !UltimateStep::allows_win(it), UltimateStep::allows_win),
        Lesson::Poison => {
            (|it| !gives_board(it) && !frees(it), |it| wins_board(it) && gives_board(it))
        }
        Lesson::FreeChoice => (|it| !frees(it), frees),
        Lesson::Sacrifice => {
            (|it| gives_board(it) && !wins_board(it), |it| !gives_board(it) && !frees(it))
        }
        Lesson::Lines => {
            (|it| wins_board(it) && builds_a_line(it), |it| wins_board(it) && !builds_a_line(it))
        }
        Lesson::Counting => {
            let puzzle = Puzzle::new(round).ok()?;
            return puzzle.answer.place().filter(|_| puzzle.goal.length() > Some(1));
        }
    };
    let [showing, ignoring] = [shows, ignores].map(|is| steps.iter().filter(|&&it| is(it)).count());
    let is_posed = match lesson {
        Lesson::Sending => showing == 1 && ignoring >= 3,
        Lesson::FreeChoice => showing >= 1 && ignoring >= 2,
        _ => showing >= 1 && ignoring >= 1,
    };
    if !is_posed || steps.iter().any(|it| it.wins()) {
        return None;
    }
    let worths: Vec<_> =
        steps.iter().map(|&it| (it, it.after().assess().reversed().percent)).collect();
    let &(best, most) = worths.iter().max_by_key(|(_, worth)| worth)?;
    let agrees = |&(step, worth): &(UltimateStep, u8)| {
        (shows(step) || worth + TOLERANCE < most) && (!ignores(step) || worth + PLAINLY <= most)
    };
    let failing = worths.iter().filter(|(_, worth)| worth + TOLERANCE < most).count();
    (most >= 40 && 3 * failing >= 2 * worths.len() && worths.iter().all(agrees))
        .then_some(best.square)
}

#[test]
fn each_position_needs_its_lessons_idea() {
    for exercise in Exercise::all() {
        let expected = answer(exercise.lesson, &exercise.start().ultimate().unwrap());
        assert_eq!(exercise.puzzle().unwrap().answer.place(), expected, "{exercise:?}");
    }
    assert!(Lesson::ALL.iter().all(|lesson| (2..=3).contains(&lesson.exercises().count())));
}

#[test]
fn a_try_that_ignores_the_idea_is_told_why_it_fails() {
    let start = Lesson::FreeChoice.exercises().last().unwrap().start().ultimate().unwrap();
    let gift = start.legal_moves().find(|&it| frees(start.next_step(it))).unwrap();
    let page =
        Page::from(pose(viewer(HOST), &format!("ultimate/{}?square={gift}", start.digits())));
    assert!(
        page.texts(".hint")[0].ends_with("a free choice of boards."),
        "{:?}",
        page.texts(".hint")
    );
}

#[test]
fn the_next_step_leads_through_the_lessons_to_the_daily_and_then_to_the_computer() {
    let next_step = |progress: &str| {
        let page = Page::from(list(Viewer { progress, ..viewer(HOST) }, &form(""), TODAY).unwrap());
        page.attribute("#learning .primary", "href").unwrap().to_owned()
    };
    let mut progress = String::new();
    for exercise in Exercise::all() {
        let link = format!("/play/puzzle/ultimate/{}", exercise.start().digits());
        assert_eq!(next_step(&progress), link);
        let puzzle = exercise.puzzle().unwrap();
        let last_tap = puzzle
            .goal
            .length()
            .map_or(format!("{link}?square={}", puzzle.answer), |_| solution(&puzzle.start));
        assert_eq!(Page::from(pose(viewer(HOST), &last_tap)).texts(".turn"), ["Solved!"]);
        progress = progress_after(&progress, &[&last_tap]);
    }
    assert!(next_step(&progress).contains("/daily?variant=ultimate"));
    progress = progress_after(&progress, &[&solution(&TODAY.puzzle_in(Ultimate))]);
    assert!(next_step(&progress).ends_with("opponent=computer&step=1"));
}
