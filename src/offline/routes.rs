//! The device's handler for each route. As on the server, the feature decides what each is answered with.

use std::time::Duration;

use http::StatusCode;
use percent_encoding::percent_decode_str;

use super::backend::{Backend, FirstFailure};
use super::{UnreachablePage, takeover};
use crate::common::{Code, Retention};
use crate::games::{Game, Games};
use crate::lobby::{self, Lobby, NewRoom, find};
use crate::page::{Action, DeviceRoute, Problem, Reply, ReviewSource, Route, Wants, links};
use crate::review::{Assessments, Review};
use crate::room::state::{Guest, Room, copy};
use crate::room::{self, Expiry, Notice, Post, Snapshot};
use crate::rules::Difficulty;
use crate::rules::series::PerSeat;
use crate::rules::solver::{Level, SOLVER};
use crate::stateless::StatelessRequest;

const FOR_GOOD: Expiry = Expiry { retention: Retention(Duration::MAX), until_restart: false };

type Answer = Result<Reply, Problem>;

pub fn answer(backend: &mut Backend) -> Answer {
    let viewer = backend.viewer;
    let request = backend.request;
    let path = format!("/{}", request.path);
    match answer_route(backend, &path) {
        Err(Problem::NoSuchPage) if request.method == "GET" => {
            let query = Some(&*request.fields).filter(|query| !query.is_empty());
            Ok(find::stray(viewer, &viewer.urls.on_site(&path), query))
        }
        answer => answer,
    }
}

fn answer_route(backend: &mut Backend, path: &str) -> Answer {
    let viewer = backend.viewer;
    let request = backend.request;
    if request.failure == Some(FirstFailure::Panic) {
        return Err(Problem::Crashed);
    }
    let found = request.method.parse().ok().and_then(|method| Route::find(&method, path));
    let (route, values) = found.ok_or(Problem::NoSuchPage)?;
    let value = |name| percent_decode_str(values.get(name).unwrap_or_default()).decode_utf8_lossy();
    let code = || links::code(&value("code"));
    let form = backend.form();
    match route {
        Route::Lobby => {
            let news = news_for_lobby(backend);
            Ok(lobby(backend)?.show(&form, news))
        }
        Route::Games => {
            let problem = backend.store().err();
            Ok(lobby(backend)?.games.show(problem))
        }
        Route::NextGame => Ok(lobby(backend)?.games.next(&form)),
        Route::NewRoom => create(backend),
        Route::FindRoom | Route::Tournament(_) => Ok(unreachable(backend, route, None)),
        Route::Room
        | Route::Act(_)
        | Route::Forget
        | Route::AskToResume
        | Route::Resume
        | Route::Claim => in_room(backend, route, code()?),
        Route::Review => {
            let room = ReviewSource::read(&form).room.and_then(|code| backend.room(code).ok());
            let asked =
                Review::read(viewer, links::round(&value("variant"), &value("moves"))?, &form);
            let assessments = Assessments::gather(|known| asked.wanted(room.as_ref(), known));
            Ok(asked.show(room.as_ref(), &assessments))
        }
        Route::Stateless(route) => {
            let variant = &value("variant");
            let moves = &value("moves");
            StatelessRequest { viewer, form: &form, variant, moves, today: request.today() }
                .answer(route, &mut backend.rng)
        }
        Route::Server(_) => Err(Problem::NoSuchPage),
        Route::Device(DeviceRoute::ChangesLobby) => Ok(yes_or_no(backend.store()?.changes_lobby())),
        Route::Device(DeviceRoute::KeepCopies) => {
            backend
                .store()?
                .copies
                .replace(request.fields.split_whitespace().filter_map(copy::read));
            Ok(Reply::default())
        }
        Route::Device(DeviceRoute::SyncCookies) => {
            backend.store()?.language_shown = value("language").into();
            Ok(Reply::text(backend.store()?.sync_cookies(&request.fields).unwrap_or_default()))
        }
        Route::Device(DeviceRoute::Prepare) => prepare(backend, code()?),
        Route::Device(DeviceRoute::KeepCopy) => takeover::note(backend, code()?),
        Route::Device(DeviceRoute::TakeOver) => takeover::take_over(backend, code()?),
        Route::Device(DeviceRoute::IsAhead) => takeover::is_ahead(backend, code()?).map(yes_or_no),
        Route::Device(DeviceRoute::Owed) => takeover::owed(backend),
        Route::Device(DeviceRoute::Journal) => takeover::journal(backend, code()?),
        Route::Device(DeviceRoute::Settle) => takeover::settle(backend, code()?),
    }
}

fn yes_or_no(is_so: bool) -> Reply {
    let status = if is_so { StatusCode::OK } else { StatusCode::NO_CONTENT };
    Reply { status, ..Reply::default() }
}

fn in_room(backend: &mut Backend, route: Route, code: Code) -> Answer {
    let viewer = backend.viewer;
    let is_here = code.is_on_device() || backend.room(code).is_ok();
    let apart = backend.store().ok().and_then(|store| store.untold_match_from(code));
    match (route, apart) {
        (Route::Room, Some(own)) if viewer.wants == Wants::Page => {
            Ok(Reply::redirect(viewer.urls.room(own)))
        }
        (Route::Room, _) if is_here => show_room(backend, code),
        (Route::Act(action), _) if is_here => act(backend, code, action),
        (Route::Forget, _) if is_here => {
            backend.store()?.forget(code);
            Ok(lobby::forgotten(viewer))
        }
        _ if code.is_on_device() => Err(Problem::NoSuchPage),
        // A page was playing in this room, and does not yet know that its match became the device's own.
        _ if matches!(viewer.wants, Wants::Data(_)) => Err(Problem::KeptApart),
        _ => Ok(unreachable(backend, route, Some(code))),
    }
}

fn show_room(backend: &mut Backend, code: Code) -> Answer {
    let is_page = backend.viewer.wants == Wants::Page;
    let mut query = backend.form();
    let room = if is_page { takeover::open(backend, code) } else { backend.room(code) }?;
    if is_page && code.is_on_device() && backend.store()?.tell_of_matches_apart() {
        let (field, word) = Notice::KeptApart.field();
        query = query.with(field, word.into());
    }
    Ok(room::show(backend.viewer, &snapshot(room), FOR_GOOD, &query))
}

/// Solves the variant in advance, so that the first move need not wait. The worker asks as a room's page loads.
fn prepare(backend: &mut Backend, code: Code) -> Answer {
    let room = backend.room(code)?;
    if matches!(room.difficulty().map(Difficulty::level), Some(Level::Tough | Level::Hard))
        && let Some(variant) = room.series().current.round.variant().small()
    {
        SOLVER.solve(variant);
    }
    Ok(Reply::default())
}

fn news_for_lobby(backend: &mut Backend) -> Option<Problem> {
    backend.store().map_or_else(Some, |it| it.tell_of_matches_apart().then_some(Problem::KeptApart))
}

/// With the server's games if it has answered, and otherwise with the device's copies of them.
/// It fails if those cannot be read, and the server's own page is then shown.
fn lobby<'a>(backend: &mut Backend<'a>) -> Result<Lobby<'a>, Problem> {
    let request = backend.request;
    let games = if let Some(servers) = &request.servers_lobby {
        let rooms = backend.store()?.listed_with(servers.rooms().ok_or(Problem::CannotLoad)?);
        rooms.into_iter().chain(servers.tournaments.iter().cloned().map(Game::Tournament)).collect()
    } else {
        backend.store().map(|it| it.listed_with(it.copies.rooms().collect())).unwrap_or_default()
    };
    Ok(Lobby { games: Games::new(backend.viewer, games), today: request.today() })
}

fn create(backend: &mut Backend) -> Answer {
    let viewer = backend.viewer;
    let new_room = NewRoom::read(backend.viewer, &backend.form());
    let made = new_room.setup.clone().and_then(|setup| {
        if setup.guest == Guest::Open {
            return Err(Problem::NeedsConnection);
        }
        let code = Code::random_on_device(&mut backend.rng);
        let room = Room::new(copy::OWNER, setup, &mut backend.context()).with_code(code);
        backend.store()?.keep(&room);
        Ok(room)
    });
    Ok(match made {
        Ok(room) => new_room.made(viewer, copy::OWNER, &snapshot(room)),
        Err(problem) => new_room.failed(lobby(backend)?, problem),
    })
}

fn act(backend: &mut Backend, code: Code, action: Action) -> Answer {
    let form = backend.form();
    let mut room = backend.room(code)?;
    let post = Post::read(backend.viewer, action, &form, &room);
    let problem = backend.apply(&post, &mut room).err();
    Ok(post.reply(None, &snapshot(room), problem, FOR_GOOD))
}

fn unreachable(backend: &mut Backend, route: Route, room: Option<Code>) -> Reply {
    let viewer = backend.viewer;
    let request = backend.request;
    let is_repeatable = matches!(route, Route::Room | Route::AskToResume);
    let next = match room {
        // A post is never made again. The room will show whether it arrived.
        Some(code) if !is_repeatable => viewer.urls.room(code),
        _ if request.method == "POST" => viewer.urls.to(Route::Lobby) + viewer.way_back,
        _ if request.fields.is_empty() => viewer.urls.to(Route::Lobby) + &request.path,
        _ => format!("{}{}?{}", viewer.urls.to(Route::Lobby), request.path, request.fields),
    };
    let page =
        UnreachablePage { viewer, next, is_tournament: matches!(route, Route::Tournament(_)) };
    Reply::page(&page).with_status(StatusCode::SERVICE_UNAVAILABLE)
}

fn snapshot(room: Room) -> Snapshot {
    // Nothing but its version tells two snapshots of a device's room apart, so they need no stamp.
    Snapshot::new(room, PerSeat([true; 2]), 0)
}
