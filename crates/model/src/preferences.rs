//! What a visitor has chosen for the whole site.

use miniserde::{Deserialize, Serialize};

use crate::saving::Storage;
use crate::stored::{self, Stored, Unreadable};

/// Each field is the value of the option of the same name, once chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub lang: Option<String>,
    pub theme: Option<String>,
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl Preferences {
    pub const KEY: &str = "preferences";

    pub fn load(storage: &dyn Storage) -> Self {
        let text = storage.get(Self::KEY).unwrap_or_default();
        stored::decode(&text).unwrap_or_default()
    }

    /// Changes one choice, and keeps what another tab has chosen. Losing a preference is not worth
    /// a message.
    pub fn change(storage: &dyn Storage, change: impl FnOnce(&mut Self)) {
        let stored = storage.get(Self::KEY).map(|text| stored::decode(&text));
        if stored != Some(Err(Unreadable::Newer)) {
            let mut preferences = stored.and_then(Result::ok).unwrap_or_default();
            change(&mut preferences);
            _ = storage.set(Self::KEY, &stored::encode(&preferences));
        }
    }
}
