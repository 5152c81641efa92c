//! What a device keeps for us. The encodings here are stored data: every release must read them.

use cookie::Cookie;

use crate::common::Device;
use crate::text::Language;

/// The cookies that both the server and the device's offline backend use.
pub const CHOICES_COOKIE: &str = "ttt_choices";
pub const PROGRESS_COOKIE: &str = "ttt_progress";
pub const LANGUAGE_COOKIE: &str = "ttt_language";

/// The first cookie of this name that can be parsed, in a `Cookie` header or in `document.cookie`.
pub fn find_cookie<T>(header: &str, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let likely = header.split(';').filter(|pair| pair.trim_start().starts_with(name));
    let mut named = likely.flat_map(Cookie::parse).filter(|cookie| cookie.name() == name);
    named.find_map(|cookie| parse(cookie.value()))
}

#[derive(Debug, PartialEq, Eq)]
pub enum CookieUpdate {
    /// Gives the device an id, which the backend draws at random.
    NewDevice,
    /// Renews the id that the device already has.
    Device(Device),
    /// The lobby's form and the people who have played, encoded.
    Choices(String),
    Progress(String),
    /// The language that the player picked, which overrides the browser's.
    Language(Language),
}
