//! What a visitor has chosen for the whole site.

use miniserde::{Deserialize, Serialize};

use crate::stored::Stored;

/// Each field is the value of the option of the same name, once chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub lang: Option<String>,
    pub theme: Option<String>,
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}
