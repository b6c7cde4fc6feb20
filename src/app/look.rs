//! The site's language and theme: the link's, else the visitor's choice, else the site's
//! own, else the browser's.

use gloo::utils::document_element;
use nimtower_model::options::{Common, Keyword, Options, Theme};
use nimtower_model::preferences::Preferences;

use crate::browser::location;
use crate::browser::storage::WebStorage;
use crate::i18n::Lang;

#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    /// A link or the visitor has named the language.
    is_lang_chosen: bool,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Lang(Lang),
    Theme(Theme),
}

impl Choice {
    /// Its option's name and value.
    pub fn option(self) -> (&'static str, &'static str) {
        match self {
            Self::Lang(lang) => ("lang", lang.tag()),
            Self::Theme(theme) => ("theme", theme.keyword()),
        }
    }
}

impl Look {
    pub fn load() -> Self {
        let Preferences { lang, theme } = Preferences::load(&WebStorage::Local);
        Self {
            is_lang_chosen: lang.is_some(),
            lang: lang.map_or_else(location::browser_lang, |tag| Lang::from_tag(&tag)),
            theme: theme.and_then(|it| Theme::from_keyword(&it)).unwrap_or_default(),
        }
    }

    /// Takes over what a link says, for this visit only.
    pub fn follow(&mut self, options: &Options) {
        let (common, _) = Common::read(options);
        self.is_lang_chosen |= common.lang.is_some();
        self.lang = common.lang.unwrap_or(self.lang);
        self.theme = common.theme.unwrap_or(self.theme);
        self.show();
    }

    /// Takes over the visitor's choice, for later visits too.
    pub fn choose(&mut self, choice: Choice) {
        Preferences::change(&WebStorage::Local, |preferences| match choice {
            Choice::Lang(lang) => preferences.lang = Some(lang.tag().into()),
            Choice::Theme(theme) => preferences.theme = Some(theme.keyword().into()),
        });
        match choice {
            Choice::Lang(lang) => (self.lang, self.is_lang_chosen) = (lang, true),
            Choice::Theme(theme) => self.theme = theme,
        }
        self.show();
    }

    /// Takes the site's own language in place of the browser's.
    pub fn default_to(&mut self, lang: Option<Lang>) {
        self.lang = lang.filter(|_| !self.is_lang_chosen).unwrap_or(self.lang);
        self.show();
    }

    fn show(self) {
        let page = document_element();
        _ = page.set_attribute("lang", self.lang.tag());
        _ = page.set_attribute("dir", self.lang.direction().keyword());
        _ = page.set_attribute("data-theme", self.theme.keyword());
    }
}
