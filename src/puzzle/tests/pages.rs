//! Puzzles, mistakes and the ladder, as their pages show them.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::common::Name;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Action, CookieUpdate, Form, Reply, Viewer, links};
use crate::puzzle::{Puzzle, list, post, practice, show};
use crate::review::tests::lost_from_a_given_position;
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::room::state::{Guest, Room, Setup};
use crate::room::tests::Page;
use crate::room::{self, Post};
use crate::rules::Variant::{self, Classic, Vanish};
use crate::rules::series::{PerSeat, Seat, Target};
use crate::rules::solver::{Level, SOLVER};
use crate::rules::{AnyRound, SmallRound, SmallVariant};
use crate::tests::{A_MONTH, TODAY, form, lobby_of, review_of};

/// `link` is a path after `/puzzle/` or `/review/`.
pub fn split(link: &str) -> (AnyRound, Form) {
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let (variant, moves) = path.split_once('/').unwrap_or((path, ""));
    (links::round(variant, moves).unwrap(), form(query))
}

/// Posts it if it has a tap, a request for help or a mistake to keep, as a page would.
pub fn pose(viewer: Viewer, link: &str) -> Reply {
    let (start, query) = split(link.trim_start_matches("/play/puzzle/"));
    let is_post = link.contains("square=") || link.contains("keep=") || link.contains("ask=");
    (if is_post { post } else { show })(viewer, &start, &query, TODAY)
        .unwrap_or_else(|problem| Reply::problem(viewer, problem, None))
}

pub fn reviewed(link: &str, room: Option<&Room>) -> Page {
    let (shown, query) = split(link.trim_start_matches("/play/review/"));
    Page::from(review_of(viewer(HOST), shown, &query, room))
}

/// The tap that solves it, after the tries that lead there.
pub fn solution(start: &(impl Clone + Into<AnyRound>)) -> String {
    let start = start.clone().into();
    let mut attempt = Puzzle::new(start.clone()).unwrap().attempt("").unwrap();
    while attempt.goal.length() > Some(1) {
        attempt.play(attempt.answer).unwrap();
    }
    format!(
        "{}/{}?tried={}&square={}",
        start.variant().into_str(),
        start.digits(),
        attempt.tried,
        attempt.answer
    )
}

pub fn start_of(link: &str) -> &str {
    link.split('?').next().unwrap()
}

pub fn asking(link: &str, help: &str) -> String {
    format!("{}?ask={help}", start_of(link))
}

/// The progress with which a device draws a puzzle for practice, and the puzzle.
fn drawn(progress: &str, query: &str) -> (String, SmallRound) {
    let viewer = Viewer { progress, ..viewer(HOST) };
    let reply = practice(viewer, &form(query), TODAY, &mut StdRng::seed_from_u64(1)).unwrap();
    let [CookieUpdate::Progress(noted)] = &*reply.cookies else { panic!("it was not noted") };
    let (start, _) = split(reply.location.as_ref().unwrap().trim_start_matches("/play/puzzle/"));
    (noted.clone(), start.small().unwrap())
}

fn wrong_try(start: &SmallRound) -> String {
    let best = SOLVER.best_step(start).unwrap().square;
    let other = start.legal_moves().find(|&square| square != best).unwrap();
    format!("{}?square={other}", start_of(&solution(start)))
}

/// The progress after visiting each link in turn.
pub fn progress_after(start: &str, links: &[&str]) -> String {
    links.iter().fold(start.to_owned(), |progress, link| {
        match &*pose(Viewer { progress: &progress, ..viewer(HOST) }, link).cookies {
            [CookieUpdate::Progress(learnt)] => learnt.clone(),
            _ => progress,
        }
    })
}

/// Plays perfectly against the computer, until `is_enough`.
fn against(level: Level, variant: Variant, is_enough: fn(&Room) -> bool) -> Rig {
    let mut rig =
        Rig::new(Setup { variant, target: Target::One, ..setup(Guest::Computer(level.into())) });
    while !is_enough(&rig.room) {
        match SOLVER.best_step(&rig.room.series().current.round.small().unwrap()) {
            Some(step) => rig.play(&[step.square.number()]),
            None => rig.next(None).unwrap(),
        }
    }
    rig
}

fn beaten_easy() -> Rig {
    against(Level::Easy, Vanish, |room| room.series().winner().is_some())
}

fn held_hard() -> Rig {
    against(Level::Hard, Classic, |room| room.series().draws() == 3)
}

pub fn named_round() -> Rig {
    let names = PerSeat(crate::tests::NAMES.map(Name::cleaned));
    let mut rig = Rig::new(Setup { names, ..setup(Guest::Open) });
    rig.join(FRIEND).unwrap();
    rig.play(&[5, 2, 1, 9, 7, 4, 3]);
    rig
}

const COMMENTS: [(&str, &str); 21] = [
    (
        "vanish/123458?tried=9",
        "That line needed your ringed piece, which left. O answers at top left.",
    ),
    (
        "vanish/53712?ask=hint",
        "Set up a line that no reply can stop. A piece that is leaving blocks nothing.",
    ),
    ("classic/52", "The number counts your moves and theirs."),
    ("classic/1", "Find a move that does not lose."),
    ("vanish/152378", "The dots under each piece count its turns left on the board."),
    ("classic/52?tried=1", "Right! O answered at bottom right."),
    ("classic/52?tried=1&square=9", "Choose an empty square."),
    ("vanish/152378?square=1", "Still taken: it leaves after you move."),
    ("classic/52?tried=147", "That is the fastest win."),
    ("classic/1?tried=5", "That move holds the draw."),
    ("classic/1425?tried=9", "O answers at middle right, and wins."),
    ("classic/1?tried=9", "X answers at top right, and can then force a win."),
    ("classic/52?tried=8", "O answers at top left, and holds a draw."),
    ("classic/1429?tried=5", "That still wins, but it takes 3 moves. There is a faster way."),
    ("classic/1425?ask=hint", "You can make a line with this move."),
    ("classic/513?ask=hint", "Your opponent is about to make a line. Stop it first."),
    ("classic/1?ask=hint", "Leave your opponent no way to force a win."),
    ("classic/5219?ask=hint", "Make two threats at once."),
    ("classic/52?ask=hint", "Make a threat that leaves only one reply."),
    (
        "vanish?ask=hint",
        "The move makes no threat yet. Picture the board after the oldest pieces leave.",
    ),
    ("classic/52?ask=answer", "The answer is top left. Play it."),
];

/// For the check that no word bypasses the catalogue.
pub fn every_reply(viewer: Viewer) -> Vec<Reply> {
    let progress = "days=2461399h.1&mistakes=classic-5&beaten=vanish-easy.ultimate-2&held=1";
    let viewer = Viewer { progress, ..viewer };
    let daily = solution(&TODAY.puzzle());
    let others = [&*daily, "classic/5?room=222222222222", "classic/5?tried=5"];
    let mut replies: Vec<_> = COMMENTS
        .map(|(link, _)| link)
        .iter()
        .chain(&others)
        .map(|link| pose(viewer, link))
        .collect();
    replies.extend([0, 1].map(|days| list(viewer, &form(""), TODAY.plus(days)).unwrap()));
    for help in ["hint", "answer"] {
        let progress = &progress_after("", &[&asking(&daily, help)]);
        replies.push(pose(Viewer { progress, ..viewer }, &daily));
    }
    replies.push(pose(Viewer { progress: "days=2461400", ..viewer }, start_of(&daily)));
    replies.push(lobby_of(viewer, Vec::new()).show(&form(""), None));
    for rig in [beaten_easy(), held_hard()] {
        replies.push(room::show(viewer, &snapshot_of(&rig), A_MONTH, &form("")));
    }
    replies.extend(super::ultimate::every_reply(viewer));
    let mut lost_blamelessly = Rig::new(Setup { variant: Vanish, ..setup(Guest::SameDevice) });
    while let Some(step) =
        SOLVER.best_step(&lost_blamelessly.room.series().current.round.small().unwrap())
    {
        lost_blamelessly.play(&[step.square.number()]);
    }
    let snapshot = Arc::new(snapshot_of(&lost_blamelessly));
    replies.push(room::show(viewer, &snapshot, A_MONTH, &form("")));
    let given = lost_from_a_given_position().room;
    replies.push(review_of(
        viewer,
        given.series().current.round.clone(),
        &form("opener=2"),
        Some(&given),
    ));
    let room = named_round().room;
    replies.push(review_of(
        viewer,
        room.series().current.round.clone(),
        &form("line=55"),
        Some(&room),
    ));
    let (shown, query) = split("classic/52?round=5219743");
    replies.push(review_of(Viewer { device: Some(FRIEND), ..viewer }, shown, &query, Some(&room)));
    replies
}

#[test]
fn a_puzzle_comments_on_each_try_and_hides_its_values() {
    for (link, comment) in COMMENTS {
        let page = Page::from(pose(viewer(HOST), link));
        assert_eq!(page.texts(".hint, .verdict"), [comment], "{link}");
        assert_eq!(page.texts(".flagged").len(), usize::from(link.ends_with("answer")));
    }
}

#[test]
fn a_wrong_try_shows_its_punishment_and_leads_back_one_move() {
    let page = Page::from(pose(viewer(HOST), "classic/52?tried=16"));
    assert_eq!(page.attribute("#action", "href"), Some("/play/puzzle/classic/52?tried=1#board"));
    assert_eq!(page.texts(".cell.p1, .cell.p2").len(), 6);
}

#[test]
fn practice_steps_up_after_a_clean_solution_and_down_after_a_failure() {
    let (level, start) = drawn("vanish=7", "variant=vanish");
    let solved = solution(&start);
    for (before, next) in [
        (start_of(&solved).to_owned(), 9),
        (asking(&solved, "hint"), 7),
        (asking(&solved, "answer"), 5),
        (wrong_try(&start), 5),
    ] {
        let progress = progress_after(&level, &[&before, &solved, &solved]);
        assert!(progress.contains(&format!("vanish={next}&")), "{before}");
    }
    let (level, shorter) = drawn("vanish=13", "variant=vanish&in=3");
    assert!(progress_after(&level, &[&wrong_try(&shorter)]).contains("vanish=13&"));
    let a_friends = solved + "&practice=1";
    assert!(progress_after("vanish=3", &[&a_friends]).contains("vanish=3&"));
    let from_the_guide = solution(&SmallRound::new(SmallVariant::Vanish));
    assert!(progress_after("vanish=5", &[&from_the_guide]).contains("vanish=5&"));
}

#[test]
fn opening_a_link_neither_earns_nor_costs_progress() {
    let solved = solution(&TODAY.puzzle()).replace("&square=", "");
    let idle_tap = format!("{solved}&square=1");
    let links = [&*solved, &idle_tap, "classic/52?tried=8", "classic/5?mine=1"];
    assert_eq!(progress_after("classic=5", &links), "classic=5");
    let page = Page::from(pose(viewer(HOST), &solved));
    assert!(page.texts(".turn") == ["Solved!"] && page.texts(".boast").is_empty());
}

#[test]
fn a_daily_whose_answer_was_shown_is_neither_marked_nor_boasted_of() {
    let link = solution(&TODAY.puzzle());
    let progress = &progress_after("", &[&asking(&link, "answer"), start_of(&link)]);
    let others = (0..12).map(|days| asking(&solution(&TODAY.plus(1000 + days).puzzle()), "hint"));
    let progress =
        &others.fold(progress.clone(), |progress, link| progress_after(&progress, &[&link]));
    assert!(progress_after(progress, &[&link]).starts_with("days=&"));
    let page = Page::from(pose(Viewer { progress, ..viewer(HOST) }, &link));
    assert_eq!(page.texts(".turn, .boast"), ["That is the answer"]);
}

#[test]
fn a_link_carries_no_help_to_a_friend() {
    let sent = wrong_try(&TODAY.puzzle()).replace("square=", "help=failed&tried=");
    let solved = solution(&TODAY.puzzle()) + "&help=failed";
    assert!(progress_after("", &[&sent, &solved]).contains("clean=1&helped=0"));
}

#[test]
fn a_solved_daily_says_so_when_it_is_opened_again() {
    let link = solution(&TODAY.puzzle());
    let progress = &progress_after("", &[&link]);
    let page = Page::from(pose(Viewer { progress, ..viewer(HOST) }, start_of(&link)));
    assert!(page.texts(".hint")[0].starts_with("You have solved"));
    assert!(page.texts(".boast")[0].contains("with no help"));
}

#[test]
fn a_solved_daily_is_remembered_and_shared_without_its_moves() {
    let link = solution(&TODAY.puzzle());
    assert!(progress_after("", &[&link]).starts_with("days=2461400&classic=3&vanish=3"));
    let page = Page::from(pose(viewer(HOST), &link));
    let addresses = [page.attribute("#way-back", "value"), page.attribute("#board", "action")];
    assert!(addresses.iter().all(|address| !address.unwrap().contains("tried")));
    assert_eq!(
        page.texts(".boast"),
        [
            "I solved the tic-tac-toe puzzle of 25 December 2026, a win in 9, with no help. Can you? \
          https://example.test/play/puzzle/daily?date=2026-12-25"
        ]
    );
}

#[test]
fn a_solution_with_help_is_counted_marked_and_shared_as_one() {
    let clean = solution(&TODAY.puzzle());
    let other = solution(&TODAY.plus(1000).puzzle());
    // Each post comes twice.
    let progress =
        progress_after("days=2461390", &[&asking(&clean, "hint"), &clean, &clean, &other, &other]);
    let viewer = Viewer { progress: &progress, ..viewer(HOST) };
    let list = Page::from(list(viewer, &form(""), TODAY).unwrap());
    assert_eq!(
        list.texts(".solved, .helped"),
        ["2 solved without help", "1 solved with help", "Today, solved with help"]
    );
    assert!(Page::from(pose(viewer, &clean)).texts(".boast")[0].contains("with some help"));
}

#[test]
fn only_the_loser_is_offered_their_mistake_which_is_kept_until_it_is_solved() {
    let rig = named_round();
    assert!(
        [HOST, STRANGER].iter().all(|&device| Page::of(&rig, device).texts(".takeaway").is_empty())
    );
    let page = Page::of(&rig, FRIEND);
    assert_eq!(page.attribute(".takeaway", "action"), Some("/play/puzzle/classic/5"));
    assert_eq!(page.attribute(".takeaway [name=keep]", "value"), Some("1"));
    for (before, tap, kept) in
        [("", "2", "classic-5"), ("", "1", ""), ("ask=answer", "1", "classic-5")]
    {
        let links =
            ["keep=1", before, &format!("square={tap}")].map(|it| format!("classic/5?{it}"));
        let progress = progress_after("", &links.each_ref().map(String::as_str));
        assert!(progress.contains(&format!("mistakes={kept}&")), "{before} {tap}");
    }
}

#[test]
fn an_answer_is_forgotten_on_a_later_day() {
    let told = progress_after("", &["classic/5?keep=1", "classic/5?ask=answer"]);
    let yesterday = told.replace("2461400", "2461399");
    assert!(progress_after(&yesterday, &["classic/5?square=1"]).contains("mistakes=&"));
}

#[test]
fn a_review_offers_a_mistake_only_to_the_player_who_made_it() {
    let room = named_round().room;
    let offers = |device, link: &str, room| {
        let (shown, query) = split(link);
        let reply = review_of(viewer(device), shown, &query, room);
        Page::from(reply).texts(".takeaway").len()
    };
    let by_device = [FRIEND, HOST, STRANGER].map(|it| offers(it, "classic/5219743", Some(&room)));
    assert_eq!(by_device, [1, 0, 0]);
    assert_eq!(offers(FRIEND, "classic/5219743", None), 0, "a guide's example");
    assert_eq!(offers(FRIEND, "classic/54?round=5219743", Some(&room)), 0, "a what-if");
    assert_eq!(reviewed("classic/52", None).attribute(".heading a", "href"), Some("/play/puzzles"));
}

#[test]
fn a_won_match_offers_the_next_level_and_three_draws_with_hard_offer_vanish() {
    let mut rig = beaten_easy();
    assert_eq!(rig.room.series().winner(), Some(Seat::One));
    assert_eq!(Page::of(&rig, HOST).texts("#summary .primary"), ["Now try Medium"]);
    let fields = form(&format!("version={}&step=4", rig.room.version()));
    let (device, command) =
        Post::read(viewer(HOST), Action::Rematch, &fields, &rig.room).order(&rig.room).unwrap();
    rig.send(device, &command).unwrap();
    assert_eq!(rig.room.difficulty(), Some(Level::Medium.into()));

    let twice = against(Level::Hard, Classic, |room| room.series().draws() == 2);
    for (rig, main, is_told) in [(twice, "Next round", false), (held_hard(), "Try vanish", true)] {
        let page = Page::of(&rig, HOST);
        assert_eq!(page.texts("#result .primary"), [main]);
        assert_eq!(rig.room.badge().is_some(), is_told);
        assert_eq!(page.texts("#result").concat().contains("best that anyone can do"), is_told);
    }
}
