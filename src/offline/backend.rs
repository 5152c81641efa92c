//! One request to the device, with all that the worker supplies for it.

use std::time::{Duration, UNIX_EPOCH};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Deserialize;

use super::store::DeviceStore;
use crate::common::{Code, Moment};
use crate::lobby::LobbyData;
use crate::page::{Failure, FooterLink, Form, Origin, Problem, Urls, Viewer, Wants};
use crate::puzzle::Day;
use crate::room::Post;
use crate::room::state::{Context, Refusal, Room, copy};
use crate::rules::ultimate::FULL_SEARCH;
use crate::text::Language;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    site: Site,
    pub method: String,
    /// What follows the lobby's address.
    pub path: String,
    /// The body of a post, or the query of anything else.
    pub fields: String,
    accept: String,
    /// The browser's languages, as `Accept-Language` would list them.
    #[serde(default)]
    languages: String,
    referrer: String,
    /// Given where the server has answered for the lobby, and the device is only to add its own matches.
    pub servers_lobby: Option<LobbyData>,
    /// In milliseconds of the calendar clock, the only one that outlasts a worker.
    now: u64,
    /// How far local time is ahead of UTC, in milliseconds.
    zone: i64,
    seed: u64,
    store: Option<String>,
    /// Why the worker's first try at this request came to nothing.
    pub failure: Option<FirstFailure>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstFailure {
    Storage,
    Panic,
}

#[derive(Clone, Deserialize)]
struct Site {
    origin: String,
    base: String,
    build: String,
    scripts: Vec<String>,
    footer: Option<FooterLink>,
}

impl Request {
    pub fn urls(&self) -> Urls {
        let Site { base, build, scripts, footer, .. } = self.site.clone();
        Urls { base, assets_hash: build, scripts, footer }
    }

    pub fn store(&self) -> Option<DeviceStore> {
        DeviceStore::read(self.store.as_deref()).filter(|_| self.failure.is_none())
    }

    /// The language that the server would answer in, as nearly as the device can tell.
    fn language(&self, stored: Option<&DeviceStore>) -> Language {
        let servers = self.servers_lobby.as_ref().map(|lobby| &*lobby.language);
        let tags =
            stored.into_iter().flat_map(|store| [&*store.language.text, &store.language_shown]);
        let known = servers.into_iter().chain(tags).find_map(Language::serving);
        known.unwrap_or_else(|| Language::accepting(&self.languages, Language::ENGLISH))
    }

    pub fn way_back(&self) -> String {
        Urls::way_back(self.method == "POST", &self.path, &self.fields)
    }

    /// By the device's own calendar.
    pub fn today(&self) -> Day {
        Day::at(UNIX_EPOCH + Duration::from_millis(self.now.saturating_add_signed(self.zone)))
    }

    pub fn origin(&self) -> Option<Origin> {
        Origin::of(&self.site.origin.parse().ok()?)
    }
}

pub struct Backend<'a> {
    pub request: &'a Request,
    pub viewer: Viewer<'a>,
    pub rng: Xoshiro256PlusPlus,
    /// `None` where the store could not be read. What is stored is then left untouched.
    store: Option<DeviceStore>,
    store_before: Option<&'a DeviceStore>,
}

impl<'a> Backend<'a> {
    pub fn new(
        request: &'a Request,
        urls: &'a Urls,
        origin: &'a Origin,
        way_back: &'a str,
        store: Option<&'a DeviceStore>,
    ) -> Self {
        let servers = request.servers_lobby.as_ref().map(|it| (&*it.choices, &*it.progress));
        let own = store.map(|store| (&*store.choices.text, &*store.progress.text));
        let (choices, progress) = servers.or(own).unwrap_or_default();
        let viewer = Viewer {
            language: request.language(store),
            urls,
            origin,
            device: Some(copy::OWNER),
            wants: Wants::accepting(&request.accept),
            came_from: urls.path_of(origin, &request.referrer),
            way_back,
            date: UNIX_EPOCH + Duration::from_millis(request.now),
            now: Moment(Duration::from_millis(request.now)),
            choices,
            progress,
            is_offline: request.servers_lobby.is_none(),
        };
        let rng = Xoshiro256PlusPlus::seed_from_u64(request.seed);
        Self { request, viewer, rng, store_before: store, store: store.cloned() }
    }

    pub fn form(&self) -> Form {
        Form::parse(self.request.fields.as_bytes())
    }

    pub fn store(&mut self) -> Result<&mut DeviceStore, Problem> {
        self.store.as_mut().ok_or(Problem::CannotKeep)
    }

    pub fn room(&mut self, code: Code) -> Result<Room, Problem> {
        let now = self.viewer.now;
        self.store()?.room(code, now).ok_or(Problem::NotOnDevice)
    }

    pub fn changed_store(self) -> Option<String> {
        self.store.filter(|store| Some(store) != self.store_before)?.write()
    }

    pub fn context(&mut self) -> Context<'_, Xoshiro256PlusPlus> {
        Context {
            now: self.viewer.now,
            date: self.viewer.date,
            rng: &mut self.rng,
            search_limit: FULL_SEARCH,
        }
    }

    /// Makes the change that a post orders, and keeps it.
    pub fn apply(&mut self, post: &Post, room: &mut Room) -> Result<(), Failure<Refusal>> {
        let (device, command) = post.order(room)?;
        let changed =
            room.apply(device, &command, &mut self.context()).map_err(Failure::Refused)?;
        if let Some(changed) = changed {
            let entry = changed.journal_entry(&command).ok_or(Problem::NeedsConnection)?;
            if changed.code().is_on_device() {
                self.store()?.keep(&changed);
            } else {
                self.store()?.copies.record(&changed, entry);
            }
            *room = changed;
        }
        Ok(())
    }
}
