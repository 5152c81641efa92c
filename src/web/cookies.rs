//! What is kept on the device: its id, its last choices, and its rooms.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use uuid::Uuid;

use super::form::Form;
use super::visit::Visit;
use crate::game::room::{Code, Device};
use crate::view::Wants;

const DEVICE: &str = "ttt_device";
const CHOICES: &str = "ttt_choices";
const ROOMS: &str = "ttt_rooms";

/// The longest that browsers allow. Taking a seat starts it again.
const LIFETIME: Duration = Duration::days(400);
const ROOMS_REMEMBERED: usize = 12;

pub fn device(headers: &HeaderMap) -> Option<Device> {
    read(headers, DEVICE, |value| Uuid::try_parse(value).ok().map(Device))
}

pub fn choices(headers: &HeaderMap) -> Form {
    read(headers, CHOICES, |value| Some(Form::parse(value.as_bytes()))).unwrap_or_default()
}

/// The rooms in which this device took a seat, newest first.
pub fn rooms(headers: &HeaderMap) -> Vec<Code> {
    let codes = |value: &str| {
        Some(value.split('.').filter_map(Code::parse).take(ROOMS_REMEMBERED).collect())
    };
    read(headers, ROOMS, codes).unwrap_or_default()
}

pub fn new_device() -> Device {
    Device(Uuid::new_v4())
}

/// Gives the browser an id if it came without one.
pub fn introduce(mut response: Response, visit: &Visit) -> Response {
    if visit.device.is_none() {
        write(&mut response, visit, DEVICE, &new_device().0.to_string());
    }
    response
}

/// Notes that `device` has taken a seat in a room. `known` are its rooms so far.
pub fn remember_seat(
    response: &mut Response,
    visit: &Visit,
    device: Device,
    code: Code,
    known: &[Code],
) {
    write(response, visit, DEVICE, &device.0.to_string());
    if visit.wants != Wants::JSON {
        let older = known.iter().filter(|&&other| other != code);
        let codes: Vec<_> =
            [&code].into_iter().chain(older).take(ROOMS_REMEMBERED).map(Code::as_str).collect();
        write(response, visit, ROOMS, &codes.join("."));
    }
}

/// `encoded` is a form, whose characters are all legal in a cookie.
pub fn remember_choices(response: &mut Response, visit: &Visit, encoded: &str) {
    write(response, visit, CHOICES, encoded);
}

fn read<T>(headers: &HeaderMap, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    headers.get_all(COOKIE).iter().find_map(|line| {
        // Another site on this host may have set any bytes, and that must not cost a seat.
        let line = String::from_utf8_lossy(line.as_bytes());
        let mut named =
            Cookie::split_parse(&*line).flatten().filter(|cookie| cookie.name() == name);
        named.find_map(|cookie| parse(cookie.value()))
    })
}

fn write(response: &mut Response, visit: &Visit, name: &str, value: &str) {
    // Strict would be withheld on a link from a chat app, and Secure dropped on plain HTTP.
    let cookie = Cookie::build((name, value))
        .path(visit.urls().scope())
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(visit.origin.is_https())
        .max_age(LIFETIME);
    if let Ok(header) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().append(SET_COOKIE, header);
    }
}
