//! The one table of routes. Both backends' routers, the service worker and our own links are made from it.

use std::sync::LazyLock;

use http::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Lobby,
    NewRoom,
    FindRoom,
    Games,
    NextGame,
    Room,
    Act(Action),
    Forget,
    AskToResume,
    Resume,
    Claim,
    Tournament(TournamentRoute),
    Review,
    Stateless(StatelessRoute),
    Server(ServerRoute),
    Device(DeviceRoute),
}

/// A post that changes a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move,
    Undo,
    Resign,
    Next,
    Rematch,
    Join,
    Rename,
    PickPiece,
    SwitchHelper,
    Release,
}

/// These need nothing that is stored, so `stateless.rs` answers them for both backends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatelessRoute {
    Puzzles,
    ForgetPuzzles,
    DailyPuzzle,
    RandomPuzzle,
    Puzzle,
    TryPuzzle,
    PickLanguage,
    PickLayout,
    Rules,
    Strategy,
}

/// The device answers these only to say that a tournament needs a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRoute {
    New,
    Create,
    Show,
    Screen,
    Players,
    Games,
    Replay,
    Discuss,
    Act(TournamentAction),
    Delete,
    AskToResume,
    Resume,
}

/// A post that changes a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum TournamentAction {
    Join,
    Ready,
    Rest,
    Start,
    Finish,
    Pause,
    Unpause,
    Lock,
    Unlock,
    Remove,
    Restore,
    Rename,
    Merge,
    Computer,
    Again,
}

/// Only the server answers these, and the worker leaves them alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerRoute {
    LobbyData,
    HandBack,
    Events,
    QrCode,
    Picture,
    TournamentEvents,
    ScreenEvents,
    TournamentQrCode,
    ControlsQrCode,
    Workbook,
    ResultsCsv,
    Asset,
    Worker,
    Manifest,
    Favicon,
    Robots,
    Health,
}

/// Only the device answers these. Most let a page tell the device what a service worker cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceRoute {
    ChangesLobby,
    KeepCopies,
    KeepCopy,
    SyncCookies,
    Prepare,
    TakeOver,
    IsAhead,
    Owed,
    Journal,
    Settle,
}

/// What the service worker does with a page's request. `static/worker/site.d.ts` has the same list.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WorkerPlan {
    /// The device answers if the server does not.
    ServerFirst,
    /// The device has no substitute, so the server is worth waiting for however long.
    WaitForServer,
    TellBoth,
    LeaveAlone,
    // Each of these is server first, with a step of its own.
    Lobby,
    NewRoom,
    Room,
    Review,
    HandBack,
}

/// A route's first row with the right number of `{values}` is the one that our links use.
#[rustfmt::skip]
#[allow(clippy::enum_glob_use, reason = "each row fits on a line")]
pub static TABLE: &[(Method, &str, Route)] = {
    use {Action::*, DeviceRoute::*, Route::*, ServerRoute::*, StatelessRoute::*, TournamentAction as Do, TournamentRoute as T};
    &[
        (Method::GET,  "/",                          Lobby),
        (Method::POST, "/rooms",                     NewRoom),
        (Method::GET,  "/join",                      FindRoom),
        (Method::GET,  "/games",                     Games),
        (Method::GET,  "/games/next",                NextGame),
        (Method::GET,  "/r/{code}",                  Room),
        (Method::GET,  "/r/{code}/",                 Room),
        (Method::POST, "/r/{code}/move",             Act(Move)),
        (Method::POST, "/r/{code}/undo",             Act(Undo)),
        (Method::POST, "/r/{code}/resign",           Act(Resign)),
        (Method::POST, "/r/{code}/next",             Act(Next)),
        (Method::POST, "/r/{code}/rematch",          Act(Rematch)),
        (Method::POST, "/r/{code}/join",             Act(Join)),
        (Method::POST, "/r/{code}/rename",           Act(Rename)),
        (Method::POST, "/r/{code}/piece",            Act(PickPiece)),
        (Method::POST, "/r/{code}/helper",           Act(SwitchHelper)),
        (Method::POST, "/r/{code}/release",          Act(Release)),
        (Method::POST, "/r/{code}/forget",           Forget),
        (Method::GET,  "/r/{code}/resume/{token}",   AskToResume),
        (Method::POST, "/r/{code}/resume/{token}",   Resume),
        (Method::POST, "/r/{code}/claim",            Claim),
        (Method::GET,  "/review/{variant}",          Review),
        (Method::GET,  "/review/{variant}/",         Review),
        (Method::GET,  "/review/{variant}/{moves}",  Review),
        (Method::GET,  "/puzzles",                   Stateless(Puzzles)),
        (Method::POST, "/puzzles/forget",            Stateless(ForgetPuzzles)),
        (Method::GET,  "/puzzle/daily",              Stateless(DailyPuzzle)),
        (Method::GET,  "/puzzle/random",             Stateless(RandomPuzzle)),
        (Method::GET,  "/puzzle/{variant}",          Stateless(Puzzle)),
        (Method::GET,  "/puzzle/{variant}/",         Stateless(Puzzle)),
        (Method::GET,  "/puzzle/{variant}/{moves}",  Stateless(Puzzle)),
        (Method::POST, "/puzzle/{variant}",          Stateless(TryPuzzle)),
        (Method::POST, "/puzzle/{variant}/{moves}",  Stateless(TryPuzzle)),
        (Method::POST, "/language",                  Stateless(PickLanguage)),
        (Method::POST, "/layout",                    Stateless(PickLayout)),
        (Method::GET,  "/rules",                     Stateless(Rules)),
        (Method::GET,  "/strategy",                  Stateless(Strategy)),
        (Method::GET,  "/strategy/{variant}",        Stateless(Strategy)),

        (Method::GET,  "/tournaments",               Tournament(T::New)),
        (Method::POST, "/tournaments",               Tournament(T::Create)),
        (Method::GET,  "/t/{code}",                  Tournament(T::Show)),
        (Method::GET,  "/t/{code}/",                 Tournament(T::Show)),
        (Method::GET,  "/t/{code}/screen",           Tournament(T::Screen)),
        (Method::GET,  "/t/{code}/players",          Tournament(T::Players)),
        (Method::GET,  "/t/{code}/games",            Tournament(T::Games)),
        (Method::GET,  "/t/{code}/games/{number}",   Tournament(T::Replay)),
        (Method::GET,  "/t/{code}/discuss",          Tournament(T::Discuss)),
        (Method::POST, "/t/{code}/join",             Tournament(T::Act(Do::Join))),
        (Method::POST, "/t/{code}/ready",            Tournament(T::Act(Do::Ready))),
        (Method::POST, "/t/{code}/rest",             Tournament(T::Act(Do::Rest))),
        (Method::POST, "/t/{code}/start",            Tournament(T::Act(Do::Start))),
        (Method::POST, "/t/{code}/finish",           Tournament(T::Act(Do::Finish))),
        (Method::POST, "/t/{code}/pause",            Tournament(T::Act(Do::Pause))),
        (Method::POST, "/t/{code}/unpause",          Tournament(T::Act(Do::Unpause))),
        (Method::POST, "/t/{code}/lock",             Tournament(T::Act(Do::Lock))),
        (Method::POST, "/t/{code}/unlock",           Tournament(T::Act(Do::Unlock))),
        (Method::POST, "/t/{code}/remove",           Tournament(T::Act(Do::Remove))),
        (Method::POST, "/t/{code}/restore",          Tournament(T::Act(Do::Restore))),
        (Method::POST, "/t/{code}/rename",           Tournament(T::Act(Do::Rename))),
        (Method::POST, "/t/{code}/merge",            Tournament(T::Act(Do::Merge))),
        (Method::POST, "/t/{code}/computer",         Tournament(T::Act(Do::Computer))),
        (Method::POST, "/t/{code}/again",            Tournament(T::Act(Do::Again))),
        (Method::POST, "/t/{code}/delete",           Tournament(T::Delete)),
        (Method::GET,  "/t/{code}/resume/{token}",   Tournament(T::AskToResume)),
        (Method::POST, "/t/{code}/resume/{token}",   Tournament(T::Resume)),

        (Method::GET,  "/t/{code}/events",           Server(TournamentEvents)),
        (Method::GET,  "/t/{code}/screen/events",    Server(ScreenEvents)),
        (Method::GET,  "/t/{code}/qr.svg",           Server(TournamentQrCode)),
        (Method::GET,  "/t/{code}/controls.svg",     Server(ControlsQrCode)),
        (Method::GET,  "/t/{code}/results.csv",      Server(ResultsCsv)),
        (Method::GET,  "/t/{code}/results.xlsx",     Server(Workbook)),
        (Method::GET,  "/lobby.json",                Server(LobbyData)),
        (Method::POST, "/r/{code}/hand-back",        Server(HandBack)),
        (Method::GET,  "/r/{code}/events",           Server(Events)),
        (Method::GET,  "/r/{code}/qr.svg",           Server(QrCode)),
        (Method::GET,  "/board.png",                 Server(Picture)),
        (Method::GET,  "/assets/{hash}/{*name}",     Server(Asset)),
        (Method::GET,  "/worker.js",                 Server(Worker)),
        (Method::GET,  "/manifest.webmanifest",      Server(Manifest)),
        (Method::GET,  "/favicon.ico",               Server(Favicon)),
        (Method::GET,  "/robots.txt",                Server(Robots)),
        (Method::GET,  "/healthz",                   Server(Health)),

        (Method::GET,  "/changes-lobby",             Device(ChangesLobby)),
        (Method::POST, "/copies",                    Device(KeepCopies)),
        (Method::POST, "/r/{code}/copy",             Device(KeepCopy)),
        (Method::POST, "/cookies/{language}",        Device(SyncCookies)),
        (Method::POST, "/r/{code}/prepare",          Device(Prepare)),
        (Method::POST, "/r/{code}/take-over",        Device(TakeOver)),
        (Method::GET,  "/r/{code}/is-ahead",         Device(IsAhead)),
        (Method::GET,  "/owed",                      Device(Owed)),
        (Method::GET,  "/r/{code}/journal",          Device(Journal)),
        (Method::POST, "/r/{code}/settle",           Device(Settle)),
    ]
};

/// In bytes. Every move builds several links.
const USUAL_LINK: usize = 48;

/// A route, and what a path had in place of its `{values}`, still percent-encoded.
pub type Found<'path> = (Route, matchit::Params<'static, 'path>);

impl From<StatelessRoute> for Route {
    fn from(route: StatelessRoute) -> Self {
        Self::Stateless(route)
    }
}

impl Route {
    /// `path` is what follows the sub-path, if the site has one.
    pub fn find<'path>(method: &Method, path: &'path str) -> Option<Found<'path>> {
        static ROUTERS: LazyLock<[(Method, matchit::Router<Route>); 2]> = LazyLock::new(|| {
            [Method::GET, Method::POST].map(|wanted| {
                let mut router = matchit::Router::new();
                for &(_, path, route) in TABLE.iter().filter(|(method, ..)| *method == wanted) {
                    router.insert(path, route).ok();
                }
                (wanted, router)
            })
        });
        let (_, router) = ROUTERS.iter().find(|(other, _)| other == method)?;
        router.at(path).ok().map(|found| (*found.value, found.params))
    }

    /// The route's path after `base`, with `values` in place of its `{names}`.
    pub fn path(self, base: &str, values: &[&str]) -> String {
        let mut paths = TABLE.iter().filter(|(.., route)| *route == self).map(|&(_, path, _)| path);
        let path = paths.find(|path| path.matches('{').count() == values.len()).unwrap_or("/");
        let mut link = String::with_capacity(USUAL_LINK);
        let around_names = path.split(['{', '}']).step_by(2);
        for (value, text) in [&base].into_iter().chain(values).zip(around_names) {
            link.extend([value, text]);
        }
        link
    }

    /// Whether search engines may list its page.
    pub fn is_indexed(self) -> bool {
        use StatelessRoute::{Puzzles, Rules, Strategy};
        matches!(self, Self::Lobby | Self::Stateless(Puzzles | Rules | Strategy))
    }

    pub fn worker_plan(self) -> WorkerPlan {
        match self {
            Self::Lobby | Self::Games => WorkerPlan::Lobby,
            Self::NewRoom => WorkerPlan::NewRoom,
            Self::Room => WorkerPlan::Room,
            Self::Review => WorkerPlan::Review,
            Self::Stateless(StatelessRoute::PickLanguage | StatelessRoute::PickLayout) => {
                WorkerPlan::TellBoth
            }
            Self::Server(ServerRoute::HandBack) => WorkerPlan::HandBack,
            Self::Server(_) | Self::Device(_) => WorkerPlan::LeaveAlone,
            Self::Resume | Self::Claim | Self::Act(_) | Self::Tournament(_) => {
                WorkerPlan::WaitForServer
            }
            Self::FindRoom
            | Self::NextGame
            | Self::Forget
            | Self::AskToResume
            | Self::Stateless(_) => WorkerPlan::ServerFirst,
        }
    }

    /// Whether clients look for it at the root of the host, wherever the site is.
    pub fn is_also_at_root(self) -> bool {
        matches!(
            self,
            Self::Server(ServerRoute::Favicon | ServerRoute::Robots | ServerRoute::Health)
        )
    }

    /// The first segments of our pages' paths. A path that starts with any other may be another app's.
    pub fn sections() -> impl Iterator<Item = &'static str> {
        let pages = TABLE.iter().filter(|(method, _, route)| {
            method == Method::GET && !matches!(route, Self::Server(_) | Self::Device(_))
        });
        pages.filter_map(|(_, path, _)| path.split('/').nth(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_to_its_own_route_with_its_values() {
        for (method, path, route) in TABLE {
            let values = &["a", "b"][..path.matches('{').count()];
            let link = route.path("", values);
            let (found, params) = Route::find(method, &link).unwrap();
            let found_values: Vec<_> = params.iter().map(|(_, value)| value).collect();
            assert_eq!((found, &*found_values), (*route, values), "{link}");
        }
    }
}
