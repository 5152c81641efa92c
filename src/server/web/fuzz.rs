//! The parsers that we wrote, each with what must hold of it. `tools/fuzz` feeds them.

#![allow(clippy::unwrap_used, reason = "a panic is a find")]

use std::net::IpAddr;
use std::time::UNIX_EPOCH;

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};
use serde_json::json;

use super::cookies;
use crate::common::{Code, Device, Moment, Name};
use crate::lobby::NewRoom;
use crate::page::{Form, Format, Origin, TournamentAction, Urls, Viewer, Wants, links};
use crate::puzzle::{Progress, Puzzle, linked_day};
use crate::room::state::{Command, Context, Room, copy, record};
use crate::room::{self, People, Shape, Snapshot};
use crate::rules::series::PerSeat;
use crate::rules::{AnyRound, Variant};
use crate::server::limits::Proxies;
use crate::text::Language;
use crate::tournament::state::{self, Tournament};
use crate::tournament::{Layout, TournamentPost, TournamentSnapshot, TournamentView, typed_pin};

/// `parser` is the name of a folder in `tests/fixtures/fuzz`.
///
/// # Panics
///
/// On a find.
pub fn fuzz(parser: &str, data: &[u8]) {
    let text = &*String::from_utf8_lossy(data);
    match parser {
        "links" => link(text),
        "forms" => form(text),
        "tournaments" => tournament_forms(text),
        "journals" => _ = journal(text),
        "cookies" => cookie(data),
        "names" => name(text),
        "moves" => moves(text),
        "headers" => header(data, text),
        "records" if state::record::is_tournament(data) => stored_tournament(data),
        "records" => stored(data),
        _ => unreachable!("there is no parser {parser}"),
    }
}

fn urls() -> Urls {
    Urls { base: "/play".into(), assets_hash: String::new(), scripts: Vec::new(), footer: None }
}

fn link(text: &str) {
    if let Ok((code, _)) = links::find(text) {
        assert_eq!(links::code(&code.grouped()), Ok(code));
    }
    assert!(text.starts_with(links::trimmed(text)));
    if let Some(path) = links::mended_path(&urls(), text) {
        assert!(path.starts_with("/play"));
    }
    typed_pin(text);
    links::token(text).ok();
    linked_day(text);
}

/// Each line is a request to the device, whose routes read forms as the server's do.
fn form(text: &str) {
    let mut store = json!(null);
    let mut room = String::new();
    for line in text.lines().take(12) {
        let (method, line) = line.strip_prefix('+').map_or(("GET", line), |line| ("POST", line));
        let (path, fields) = line.split_once('?').unwrap_or((line, ""));
        let request = json!({
            "site": {"origin": "https://a.test", "base": "", "build": "", "scripts": []},
            "method": method, "path": path.replace('@', &room), "fields": fields, "store": store,
            "accept": "", "referrer": "", "now": 0, "zone": 0, "seed": 0,
        });
        let answer = crate::offline::answer(&request.to_string()).unwrap();
        if let Some(code) =
            answer.split_once("\"/r/").and_then(|(_, rest)| rest.get(..Code::LENGTH))
        {
            room = format!("r/{code}");
        }
        let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        assert!(!answer.get("body").unwrap().as_str().unwrap().contains("<evil"));
        store = answer.get("store").filter(|store| store.is_string()).cloned().unwrap_or(store);
    }
}

/// The first line holds the settings. Each other is a post: a digit for its device, the action, `?` and the fields.
fn tournament_forms(text: &str) {
    let mut lines = text.lines().take(20);
    let first = Form::parse(lines.next().unwrap_or_default().as_bytes());
    let Ok(settings) = crate::tournament::settings(&first) else { return };
    let date = UNIX_EPOCH;
    let rng = &mut rand::rng();
    let context = &mut Context { now: Moment::default(), date, rng, search_limit: 0 };
    let device = |digit: u8| Device(uuid::Uuid::from_u128(digit.into()));
    let mut tournament = Tournament::new(device(b'0'), settings, context);
    for (line, fields) in lines.filter_map(|line| line.split_once('?')) {
        let Some(Ok(action)) = line.get(1..).map(str::parse::<TournamentAction>) else { continue };
        let form = Form::parse(fields.as_bytes());
        let post = TournamentPost::read(Language::ENGLISH, action, &form, &tournament);
        as_viewer(device(line.bytes().next().unwrap()), |viewer| {
            if let Ok((device, command)) = post.order(viewer)
                && let Ok(Some(changed)) = tournament.apply(device, &command, context)
            {
                tournament = changed;
            }
            let snapshot = &TournamentSnapshot::new(tournament.clone().into(), 0);
            let page = TournamentView { viewer, snapshot }.data(Format::Html, Layout::Screen, None);
            assert!(!page.unwrap().contains("<evil"));
        });
    }
    stored_tournament(&state::record::encode(&tournament).unwrap());
}

/// Hands back as much of the journal as can be played, on one phone and against the computer.
/// Returns the most entries that either room accepted.
fn journal(text: &str) -> usize {
    let rng = &mut rand::rng();
    let context = &mut Context { now: Moment::default(), date: UNIX_EPOCH, rng, search_limit: 0 };
    let entries: Vec<_> = text.split_whitespace().map(String::from).collect();
    let mut most = 0;
    for choices in ["target=2", "opponent=computer&target=1"] {
        as_viewer(copy::OWNER, |viewer| {
            let setup = NewRoom::read(viewer, &Form::parse(choices.as_bytes())).setup.unwrap();
            let room = Room::new(copy::OWNER, setup, context);
            let journal = room.playable_journal(copy::OWNER, &entries, context);
            let count = journal.entries.len();
            let command = Command::HandBack(journal);
            let Some(after) = room.apply(copy::OWNER, &command, context).unwrap() else { return };
            assert_eq!(after.version(), room.version() + count as u64);
            assert_eq!(after.apply(copy::OWNER, &command, context), Ok(None));
            let saved = record::encode(&after).unwrap();
            assert!(record::decode(&saved, after.code(), true, UNIX_EPOCH).is_ok());
            stored(&saved);
            most = most.max(count);
        });
    }
    most
}

fn cookie(data: &[u8]) {
    let Ok(value) = HeaderValue::from_bytes(data) else { return };
    let headers = HeaderMap::from_iter([(COOKIE, value)]);
    let progress = Progress::parse(&cookies::progress(&headers));
    assert_eq!(Progress::parse(&progress.to_string()).to_string(), progress.to_string());
    People::parse(&cookies::choices(&headers)).fields().for_each(drop);
    cookies::device(&headers);
    cookies::language(&headers);
}

fn name(text: &str) {
    if let Ok(Some(name)) = Name::parse(text) {
        assert!(name.looks_like(name.as_str()) && !name.as_str().contains(char::is_control));
        assert_eq!(Name::parse(name.as_str()), Ok(Some(name)));
    }
}

fn moves(text: &str) {
    let (moves, tried) = text.split_once(' ').unwrap_or((text, ""));
    for round in Variant::ALL.iter().flat_map(|&variant| AnyRound::from_digits(variant, moves)) {
        assert_eq!(round.digits(), moves);
        if let Ok(Ok(attempt)) = Puzzle::new(round).map(|puzzle| puzzle.attempt(tried)) {
            assert!(attempt.round.digits().starts_with(moves));
        }
    }
}

fn header(data: &[u8], text: &str) {
    Language::accepting(text, Language::ENGLISH);
    Wants::accepting(text);
    if let Some(origin) = Origin::new(true, text) {
        assert!(!origin.as_str().contains(['"', '<', ' ', '@']));
        origin.is_local();
    }
    let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
    let hops = || data.split(|&byte| byte == b',');
    let stranger = IpAddr::from([192, 0, 2, 1]);
    assert_eq!(proxies.client(stranger, hops()), stranger.into());
    proxies.client(IpAddr::from([10, 0, 0, 1]), hops());
}

/// Whatever opens must be fit to show and to save again.
fn stored(data: &[u8]) {
    let code = Code::parse("222222222222").unwrap();
    let open = |data: &[u8]| record::decode(data, code, true, UNIX_EPOCH);
    let Ok(room) = open(data) else { return };
    let saved = record::encode(&room).unwrap();
    assert_eq!(record::encode(&open(&saved).unwrap()).unwrap(), saved);
    let host = room.seats().host.device;
    assert!(copy::read(&copy::write(&room, room.role(Some(host)))).is_some());
    let snapshot = Snapshot::new(room, PerSeat::default(), 0);
    as_viewer(host, |viewer| {
        for shape in [Shape::Json, Shape::PlayAndSeats] {
            assert!(!room::room_data(viewer, &snapshot, shape).unwrap().is_empty());
        }
    });
}

fn stored_tournament(data: &[u8]) {
    let code = Code::parse("222222222222").unwrap();
    let open = |data: &[u8], games| state::record::decode(data, &games, code, UNIX_EPOCH);
    let save = |it: &Tournament| {
        (state::record::encode(it).unwrap(), state::record::encode_games(it, None).unwrap())
    };
    let Ok(found) = open(data, state::record::GameRecords::new()) else { return };
    let (record, games) = save(&found);
    assert_eq!(save(&open(&record, games).unwrap()), save(&found));
    found.pairs(UNIX_EPOCH, |_| true);
    let reader = found.entrants().first().map_or(found.organiser().device, |it| it.device);
    let snapshot = &TournamentSnapshot::new(found.into(), 0);
    as_viewer(reader, |viewer| {
        for (format, layout) in [(Format::Json, Layout::Screen), (Format::Html, Layout::Phone)] {
            assert!(
                !TournamentView { viewer, snapshot }.data(format, layout, None).unwrap().is_empty()
            );
        }
    });
}

fn as_viewer(device: Device, read: impl FnOnce(Viewer)) {
    let urls = &urls();
    let origin = &Origin::localhost();
    read(Viewer {
        language: Language::ENGLISH,
        urls,
        origin,
        device: Some(device),
        wants: Wants::Page,
        came_from: None,
        way_back: "",
        now: Moment::default(),
        date: std::time::UNIX_EPOCH,
        choices: "",
        progress: "",
        is_offline: false,
    });
}

#[test]
fn the_seeds_and_every_past_find_pass() {
    for folder in std::fs::read_dir("tests/fixtures/fuzz").unwrap().map(Result::unwrap) {
        for file in std::fs::read_dir(folder.path()).unwrap() {
            fuzz(
                folder.file_name().to_str().unwrap(),
                &std::fs::read(file.unwrap().path()).unwrap(),
            );
        }
    }
}

#[test]
fn the_seeds_of_journals_are_accepted_whole() {
    for seed in ["computer", "one-phone"] {
        let text = std::fs::read_to_string(format!("tests/fixtures/fuzz/journals/{seed}")).unwrap();
        assert_eq!(journal(&text), text.split_whitespace().count(), "{seed}");
    }
}
