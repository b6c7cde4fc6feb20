//! The site's one component: it follows the address and shows its page.

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use nimtower_model::link::Route;
use nimtower_model::options::{Common, Options};
use yew::prelude::*;

use super::chrome;
use super::look::Look;
use super::page::Page;
use crate::browser::parent::HeightReports;
use crate::browser::{dom, location};
use crate::frame::Pending;
use crate::i18n::site as text;
use crate::ui::alert;

pub struct Site {
    route: Route,
    look: Look,
    page: Page,
    is_menu_open: bool,
    /// The visitor has just come from another page, and the focus has yet to follow.
    has_navigated: bool,
    main: NodeRef,
    height_reports: Option<HeightReports>,
    _navigation: EventListener,
}

pub enum Message {
    Navigated,
    /// The widget has changed its own link.
    Relinked(Route),
    /// The visitor has chosen a language or a theme.
    Chose(Options),
    ToggleMenu,
}

impl Component for Site {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (route, mut look) = (location::route(), Look::load());
        look.follow(&route.options);
        let navigated = context.link().callback(|()| Message::Navigated);
        Self {
            page: Page::open(
                &route,
                look.lang,
                context.link().callback(Message::Relinked),
            ),
            route,
            look,
            is_menu_open: false,
            has_navigated: false,
            main: NodeRef::default(),
            height_reports: None,
            _navigation: EventListener::new(&window(), "hashchange", move |_| navigated.emit(())),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => self.navigate(location::route(), context),
            Message::Relinked(mut route) => {
                // The widget knows only the language and theme that it was opened with.
                route.options = route
                    .options
                    .without(Common::LOOK)
                    .merged(&self.linked_look());
                self.route = route;
                location::replace(&self.route);
                return false;
            }
            Message::Chose(choice) => {
                self.look.choose(&choice);
                // A link that names the other language would undo the choice at the next reload.
                if choice
                    .iter()
                    .any(|(name, _)| self.route.options.get(name).is_some())
                {
                    self.route.options = self.route.options.clone().merged(&choice);
                    location::replace(&self.route);
                }
            }
            Message::ToggleMenu => self.is_menu_open = !self.is_menu_open,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Look { lang, theme, .. } = self.look;
        let Page {
            instance,
            is_stand_in,
            is_embed,
        } = &self.page;
        let kind = instance.as_ref().map(|instance| instance.kind());
        let page = kind.map_or(self.route.page.as_str(), |kind| kind.page);
        let chrome = chrome::Chrome {
            lang,
            theme,
            page,
            linked_look: self.linked_look(),
            is_menu_open: self.is_menu_open,
            send: context.link().callback(|message| message),
        };
        // An open menu would cover what has the focus.
        let close_menu = self
            .is_menu_open
            .then(|| chrome.send.reform(|_| Message::ToggleMenu));
        html! {
            <>
                if !is_embed { { chrome.header() } }
                <main ref={&self.main} tabindex="-1" onfocusin={close_menu}>
                    <h1 class="unseen">{ kind.map_or(text::loading(lang), |kind| (kind.title)(lang)) }</h1>
                    if *is_stand_in { { alert(text::NoSuchPage { page: &self.route.page }.text(lang)) } }
                    { instance.as_ref().map_or_else(|| Pending::notice(lang), |it| it.view(lang, theme)) }
                    if !is_embed && page == "hanoi" { { chrome.rules() } }
                </main>
                if !is_embed { { chrome.footer() } }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        document().set_title(&text::PageTitle { page: self.title() }.text(self.look.lang));
        _ = document_element().toggle_attribute_with_force("data-embed", self.page.is_embed);
        // install.js waits for this.
        _ = document_element().set_attribute("data-started", "");
        if self.page.instance.is_none() {
            Pending::ask_for_whole_app();
        }
        let Some(main) = self.main.cast() else { return };
        if !self.page.is_embed {
            self.height_reports = None;
        } else if self.height_reports.is_none() {
            self.height_reports = Some(HeightReports::start(&main));
        }
        if std::mem::take(&mut self.has_navigated)
            && window().top().ok().flatten() == Some(window())
        {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            dom::focus(&main);
        }
    }
}

impl Site {
    fn navigate(&mut self, route: Route, context: &Context<Self>) {
        self.look.follow(&route.options);
        self.is_menu_open = false;
        let set_up = |route: &Route| Route {
            options: route.options.clone().without(Common::LOOK),
            ..route.clone()
        };
        let has_bad_theme = Common::read(&route.options)
            .1
            .iter()
            .any(|bad| bad.option == "theme");
        if set_up(&route) != set_up(&self.route) || has_bad_theme {
            // The old page saves and stops before the new one reads what is saved.
            self.page.instance.take().inspect(|old| old.close());
            let on_link = context.link().callback(Message::Relinked);
            self.page = Page::open(&route, self.look.lang, on_link);
            self.has_navigated = true;
        }
        self.route = route;
    }

    fn linked_look(&self) -> Options {
        self.route.options.clone().only(Common::LOOK)
    }

    fn title(&self) -> String {
        match &self.page.instance {
            Some(instance) => instance.title(self.look.lang),
            None => text::loading(self.look.lang).into(),
        }
    }
}
