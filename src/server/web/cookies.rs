//! What is kept on the device: its id, its last choices, its progress and its language.

use std::mem::discriminant;

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use uuid::Uuid;

use crate::common::Device;
use crate::page::{
    CHOICES_COOKIE, CookieUpdate, LANGUAGE_COOKIE, PROGRESS_COOKIE, Viewer, find_cookie,
};
use crate::puzzle::Progress;
use crate::room::choices;
use crate::text::Language;

const DEVICE: &str = "ttt_device";
/// Earlier releases kept a device's rooms and tournaments in these. A browser that sends one is told to delete it.
const RETIRED: [&str; 2] = ["ttt_rooms", "ttt_tournaments"];

/// The longest that browsers allow. Taking a seat starts it again.
const LIFETIME: Duration = Duration::days(400);

/// The most bytes of cookies in one response. nginx allows 4 KB of headers, and our others take about 700 bytes.
const MOST_BYTES: usize = 3200;

pub fn device(headers: &HeaderMap) -> Option<Device> {
    read(headers, DEVICE, |value| Uuid::try_parse(value).ok().map(Device))
}

pub fn choices(headers: &HeaderMap) -> String {
    read(headers, CHOICES_COOKIE, |value| Some(value.to_owned())).unwrap_or_default()
}

pub fn progress(headers: &HeaderMap) -> String {
    read(headers, PROGRESS_COOKIE, |value| Some(value.to_owned())).unwrap_or_default()
}

pub fn language(headers: &HeaderMap) -> Option<Language> {
    read(headers, LANGUAGE_COOKIE, Language::serving)
}

pub fn new_device() -> Device {
    Device(Uuid::new_v4())
}

/// Sets again the cookies that a script may have written, since Safari keeps those for only a week.
pub fn renew(viewer: Viewer, headers: &HeaderMap, updates: &mut Vec<CookieUpdate>) {
    let progress = read(headers, PROGRESS_COOKIE, |value| Some(Progress::parse(value).to_string()));
    let kept = [
        progress.map(CookieUpdate::Progress),
        language(headers).map(CookieUpdate::Language),
        (!viewer.choices.is_empty())
            .then(|| CookieUpdate::Choices(choices::encode(&choices::remembered(viewer)))),
    ];
    for renewal in kept.into_iter().flatten() {
        if updates.iter().all(|update| discriminant(update) != discriminant(&renewal)) {
            updates.push(renewal);
        }
    }
}

/// The values of the `Set-Cookie` headers that delete whichever retired cookies were sent.
pub fn deletions(viewer: Viewer, headers: &HeaderMap) -> impl Iterator<Item = String> {
    let sent = RETIRED.into_iter().filter(|name| read(headers, name, |_| Some(())).is_some());
    sent.map(move |name| Cookie::build(name).path(viewer.urls.scope()).removal().to_string())
}

/// The values of the `Set-Cookie` headers for these updates.
pub fn set(viewer: Viewer, updates: &[CookieUpdate]) -> Vec<String> {
    // Only renewals can overflow. They come last, and can wait for another page.
    let mut bytes = 0;
    let fits = |header: &String| {
        bytes += header.len();
        bytes <= MOST_BYTES
    };
    updates
        .iter()
        .map(pair)
        .map(|(name, value)| header(viewer, name, value))
        .take_while(fits)
        .collect()
}

/// A cookie's name and value.
fn pair(update: &CookieUpdate) -> (&'static str, String) {
    match update {
        CookieUpdate::NewDevice => (DEVICE, new_device().0.to_string()),
        CookieUpdate::Device(device) => (DEVICE, device.0.to_string()),
        // A form's characters are all legal in a cookie.
        CookieUpdate::Choices(encoded) => (CHOICES_COOKIE, encoded.clone()),
        CookieUpdate::Progress(progress) => (PROGRESS_COOKIE, progress.clone()),
        CookieUpdate::Language(language) => (LANGUAGE_COOKIE, language.tag().into()),
    }
}

fn header(viewer: Viewer, name: &str, value: String) -> String {
    // Strict would be withheld on a link from a chat app, and Secure dropped on plain HTTP.
    let cookie = Cookie::build((name, value))
        .path(viewer.urls.scope())
        // The script carries the other cookies to and from the service worker. They hold no key.
        .http_only(name == DEVICE)
        .same_site(SameSite::Lax)
        .secure(viewer.origin.is_https())
        .max_age(LIFETIME);
    cookie.to_string()
}

fn read<T>(headers: &HeaderMap, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    // Another site on this host may have set a cookie with any bytes, and that must not cost a seat.
    let mut lines = headers.get_all(COOKIE).into_iter();
    lines.find_map(|line| find_cookie(&String::from_utf8_lossy(line.as_bytes()), name, &parse))
}
