//! All that a device keeps, as one JSON text. It is stored data: every release must read it.
//!
//! To change it, add a variant to [`Stored`] and keep reading the old ones. Rooms stay as text
//! until they are needed, so an unreadable room does not affect the others, and is not lost.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::copies::Copies;
use super::stored_room::{MOST_KEPT, StoredRoom};
use super::synced_cookie::SyncedCookie;
use crate::common::{Code, Moment};
use crate::games::Game;
use crate::page::{CHOICES_COOKIE, CookieUpdate, LANGUAGE_COOKIE, PROGRESS_COOKIE};
use crate::room::state::Room;

#[derive(Serialize, Deserialize)]
enum Stored {
    V1(DeviceStore),
    /// The same, but with rooms and journals that a build which knows only V1 would lose.
    V2(DeviceStore),
    /// Likewise.
    V3(DeviceStore),
}

/// In each list, the latest to change comes first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DeviceStore {
    /// Where V1 kept the lobby's form.
    #[serde(default, rename = "choices", skip_serializing)]
    old_choices: String,
    #[serde(default, rename = "last_choices")]
    pub choices: SyncedCookie,
    #[serde(default)]
    pub progress: SyncedCookie,
    /// The tag of the language that the player picked, if any.
    #[serde(default)]
    pub language: SyncedCookie,
    /// The latest page's language tag. Only the server knows what the browser asks for, and the site's default.
    #[serde(default)]
    pub language_shown: String,
    matches: Vec<Match>,
    pub copies: Copies,
    #[serde(rename = "left")]
    hidden: Vec<HiddenRoom>,
}

/// A match that only the device has.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Match {
    #[serde(flatten)]
    stored: StoredRoom,
    /// The code of the server's room, if this match was kept apart because the server refused its journal.
    origin: Option<String>,
    /// The player has yet to be told that the match was kept apart.
    #[serde(default)]
    is_untold: bool,
}

/// A server's room that is off the lobby's list, unless it is played past this version.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct HiddenRoom {
    code: String,
    version: u64,
}

impl DeviceStore {
    /// `None` for a store that a later release wrote, or that is damaged.
    pub fn read(stored: Option<&str>) -> Option<Self> {
        let Some(stored) = stored else { return Some(Self::default()) };
        match serde_json::from_str(stored).ok()? {
            Stored::V1(mut store) => {
                store.choices.text = std::mem::take(&mut store.old_choices);
                // In V1, the waiting taps of a room in `hidden` have already gone into a match of the device's own.
                for code in store.hidden.iter().filter_map(|hidden| Code::parse(&hidden.code)) {
                    store.copies.take_waiting(code);
                }
                Some(store)
            }
            Stored::V2(store) | Stored::V3(store) => Some(store),
        }
    }

    pub fn write(self) -> Option<String> {
        serde_json::to_string(&Stored::V3(self)).ok()
    }

    pub fn update_cookie(&mut self, update: &CookieUpdate) {
        match update {
            CookieUpdate::Choices(choices) => self.choices.set(choices.clone()),
            CookieUpdate::Progress(progress) => self.progress.set(progress.clone()),
            CookieUpdate::Language(language) => self.language.set(language.tag().into()),
            CookieUpdate::NewDevice | CookieUpdate::Device(_) => {}
        }
    }

    /// Takes in a page's cookies, and returns at most one cookie for the page to set.
    pub fn sync_cookies(&mut self, cookies: &str) -> Option<String> {
        let progress = self.progress.sync(PROGRESS_COOKIE, cookies);
        let choices = self.choices.sync(CHOICES_COOKIE, cookies);
        self.language.sync(LANGUAGE_COOKIE, cookies).or(progress).or(choices)
    }

    /// One of the device's own matches, or its copy of a server's room.
    pub fn room(&self, code: Code, now: Moment) -> Option<Room> {
        let mut own = self.matches.iter().map(|own| &own.stored);
        let stored =
            own.find(|stored| stored.code() == Some(code)).or_else(|| self.copies.get(code))?;
        stored.room_at(now)
    }

    /// Stores a room as one of the device's own matches.
    pub fn keep(&mut self, room: &Room) {
        self.insert(Match { stored: StoredRoom::of(room), origin: None, is_untold: false });
    }

    /// Makes the copy of a server's room into a match of the device's own.
    pub fn keep_apart(&mut self, code: Code, own_code: Code) {
        let Some(room) = self.copies.get(code).and_then(StoredRoom::room) else { return };
        self.copies.remove(code);
        let stored = StoredRoom::of(&room.with_code(own_code));
        self.insert(Match { stored, origin: Some(code.to_string()), is_untold: true });
    }

    /// The match that was kept apart from this server's room.
    pub fn match_from(&self, code: Code) -> Option<Code> {
        self.apart_from(code)?.stored.code()
    }

    /// Like [`match_from`](Self::match_from), but only until the player has been told.
    /// Until then, the link to the server's room leads to that match.
    pub fn untold_match_from(&self, code: Code) -> Option<Code> {
        self.apart_from(code).filter(|own| own.is_untold)?.stored.code()
    }

    fn apart_from(&self, code: Code) -> Option<&Match> {
        self.matches.iter().find(|own| own.origin.as_deref() == Some(code.as_str()))
    }

    /// Whether the player has yet to be told that a match was kept apart. Marks all such matches as told.
    pub fn tell_of_matches_apart(&mut self) -> bool {
        let is_news = self.matches.iter().any(|own| own.is_untold);
        self.matches.iter_mut().for_each(|own| own.is_untold = false);
        is_news
    }

    fn insert(&mut self, new: Match) {
        self.matches.retain(|own| own.stored.code() != new.stored.code());
        if self.matches.len() >= MOST_KEPT {
            self.make_space();
        }
        self.matches.insert(0, new);
    }

    /// Drops the oldest finished match, or else the oldest match.
    fn make_space(&mut self) {
        let is_finished =
            |own: &Match| own.stored.room().is_some_and(|room| room.series().winner().is_some());
        match self.matches.iter().rposition(is_finished) {
            Some(index) => drop(self.matches.remove(index)),
            None => self.matches.truncate(MOST_KEPT - 1),
        }
    }

    /// Deletes one of the device's own matches, or takes a server's room off the list.
    pub fn forget(&mut self, code: Code) {
        self.matches.retain(|own| own.stored.code() != Some(code));
        let Some(room) = self.copies.get(code).and_then(StoredRoom::room) else { return };
        self.hidden.retain(|hidden| hidden.code != code.as_str());
        self.hidden.insert(0, HiddenRoom { code: code.to_string(), version: room.version() });
        self.hidden.truncate(MOST_KEPT);
    }

    /// The device's own matches, then the rooms in `servers`, with whatever was done to them offline.
    pub fn listed_with(&self, servers: Vec<Room>) -> Vec<Game> {
        let own = self.matches.iter().filter_map(|own| own.stored.room());
        let latest = |room: Room| match self.copies.get(room.code()) {
            Some(stored) if self.copies.is_owed(room.code()) => stored.room().unwrap_or(room),
            _ => room,
        };
        let hide = |room: Room| {
            room.hidden_by(StoredRoom::role_in(&room))
                .filter(|_| self.is_hidden(&room))
                .unwrap_or(room)
        };
        let servers = servers.into_iter().map(latest).map(hide);
        own.chain(servers).map(|room| Game::Room(Arc::new(room))).collect()
    }

    /// Whether [`listed_with`](Self::listed_with) could differ from the server's own list.
    pub fn changes_lobby(&self) -> bool {
        !self.matches.is_empty() || !self.hidden.is_empty() || !self.copies.unsettled().is_empty()
    }

    fn is_hidden(&self, room: &Room) -> bool {
        let is_it = |hidden: &HiddenRoom| hidden.code == room.code().as_str();
        self.hidden.iter().any(|hidden| is_it(hidden) && room.version() <= hidden.version)
    }
}
