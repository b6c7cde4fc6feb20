//! The site's language and theme: the link's, else the visitor's choice, else the browser's.

use gloo::utils::document_element;
use nimtower_model::options::{Common, Keyword, Options, Theme};
use nimtower_model::preferences::Preferences;
use yew::Callback;

use crate::browser::location;
use crate::frame::Slot;
use crate::i18n::Lang;

pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    preferences: Preferences,
    slot: Slot,
}

impl Look {
    pub fn load() -> Self {
        // Losing a preference is not worth a message.
        let slot = Slot::new("preferences".into(), Callback::noop());
        let preferences: Preferences = slot.load(Some).unwrap_or_default();
        let lang = preferences.lang.as_deref().map(Lang::from_tag);
        let theme = preferences.theme.as_deref().and_then(Theme::from_keyword);
        Self {
            lang: lang.unwrap_or_else(location::browser_lang),
            theme: theme.unwrap_or_default(),
            preferences,
            slot,
        }
    }

    /// Takes over what a link says, for this visit only.
    pub fn follow(&mut self, options: &Options) {
        let (common, _) = Common::read(options);
        self.lang = common.lang.unwrap_or(self.lang);
        self.theme = common.theme.unwrap_or(self.theme);
        let page = document_element();
        _ = page.set_attribute("lang", self.lang.tag());
        _ = page.set_attribute("data-theme", self.theme.keyword());
    }

    /// Takes over the visitor's choice, for later visits too.
    pub fn choose(&mut self, options: &Options) {
        self.follow(options);
        let Preferences { lang, theme } = &mut self.preferences;
        for (name, preference) in [("lang", lang), ("theme", theme)] {
            if let Some(value) = options.get(name) {
                *preference = Some(value.into());
            }
        }
        self.slot.save(&self.preferences);
    }
}
