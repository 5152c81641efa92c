//! The cookies that the device needs too. A worker can neither read nor set one, so pages carry
//! them both ways.

use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
use crate::app::{LANGUAGE_COOKIE, Memo, PROGRESS_COOKIE};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mirror {
    pub text: String,
    /// It has changed here, and the cookie has yet to follow.
    is_ahead: bool,
}

impl Mirror {
    fn learn(&mut self, text: String) {
        self.is_ahead |= text != self.text;
        self.text = text;
    }

    /// Gives what the cookie is to be set to, if it is behind.
    fn meet(&mut self, name: &str, cookies: &str) -> Option<String> {
        let mut pairs = cookies.split("; ");
        let cookie = pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let cookie = cookie.unwrap_or_default();
        self.is_ahead &= self.text != cookie;
        if !self.is_ahead {
            cookie.clone_into(&mut self.text);
        }
        self.is_ahead.then(|| [name, "=", &self.text].concat())
    }
}

impl Shelf {
    pub fn learn(&mut self, memo: &Memo) {
        match memo {
            Memo::Progress(progress) => self.progress.learn(progress.to_string()),
            Memo::Language(language) => self.language.learn(language.tag().into()),
            _ => {}
        }
    }

    /// Takes a page's cookies in, and gives one that the page is to set.
    pub fn meet(&mut self, cookies: &str) -> Option<String> {
        let progress = self.progress.meet(PROGRESS_COOKIE, cookies);
        self.language.meet(LANGUAGE_COOKIE, cookies).or(progress)
    }
}
