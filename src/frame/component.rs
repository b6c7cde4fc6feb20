//! The frame around every widget: language, theme, the teacher's instruction and common messages.

use gloo::events::EventListener;
use nimtower_model::options::{Common, Keyword, Theme};
use yew::prelude::*;

use super::presentation::PresenterBar;
use super::share::Sharing;
use super::{Env, Instance, Place, Surface, keys, notices, pending, save_notice};
use crate::i18n::Lang;
use crate::ui::{alert, draw_without_break, guard_double_click};

#[derive(Clone, Properties, PartialEq)]
pub struct FrameProps {
    pub instance: Instance,
    pub lang: Lang,
    pub theme: Theme,
    /// The widget around this one is being presented.
    #[prop_or_default]
    pub is_in_presentation: bool,
}

impl FrameProps {
    fn env(&self, common: &Common) -> Env {
        let host = self.instance.host();
        Env {
            lang: self.lang,
            theme: self.theme,
            hidden: common.hide.as_slice().into(),
            site: (common.site.clone().map(AttrValue::from)).or_else(|| host.site.clone()),
            is_site: host.place == Place::Site,
            is_presenting: common.present || self.is_in_presentation,
            directory: host.directory,
            arrivals: pending::arrivals(),
        }
    }
}

pub struct Frame {
    root: NodeRef,
    key_listeners: Vec<EventListener>,
    _arrival: EventListener,
}

impl Component for Frame {
    type Message = ();
    type Properties = FrameProps;

    fn create(context: &Context<Self>) -> Self {
        let redraw = context.link().callback(|()| ());
        context.props().instance.drawing().connect(redraw.clone());
        let key_listeners = Vec::from_iter(keys::listen_to_page(&context.props().instance));
        Self { root: NodeRef::default(), key_listeners, _arrival: pending::on_arrival(redraw) }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        draw_without_break();
        let &FrameProps { ref instance, lang, theme, .. } = context.props();
        let link = instance.link();
        let (common, found) = Common::read(&link);
        let env = context.props().env(&common);
        let problems =
            [notices::common_problems(&found, &link, lang), instance.problems(lang)].concat();
        let notice = instance
            .notice()
            .map(|it| save_notice::view(it, &env, context.link().callback(|()| ())));
        let sharing = Sharing { instance: instance.clone(), env: env.clone() };
        let presented = instance.clone();
        html! {
            <div ref={&self.root} class="nimtower" part="frame" translate="no" lang={lang.tag()}
                dir={lang.direction().keyword()} data-theme={theme.keyword()}
                data-widget={instance.id().keyword()} data-presenting={common.present.then_some("")}
                tabindex={common.present.then_some("-1")} onclick={guard_double_click}>
                { problems.into_iter().map(alert).collect::<Html>() }
                if let Some(task) = common.task { <p class="task" part="task">{ task }</p> }
                <>
                    <ContextProvider<Sharing> key={instance.generation()} context={sharing}>
                        { instance.view(&env) }
                    </ContextProvider<Sharing>>
                </>
                { notice.unwrap_or_default() }
                if common.present {
                    <PresenterBar {lang} frame={&self.root} has_steps={instance.has_steps()}
                        on_leave={move |()| presented.present(false)} />
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let (props, Some(root)) = (context.props(), self.root.cast::<web_sys::Element>()) else {
            return;
        };
        if is_first {
            self.key_listeners.extend(keys::listen_to_frame(&props.instance, &root));
        }
        let drawing = props.instance.drawing();
        if drawing.has_cues() {
            let env = props.env(&Common::read(&props.instance.link()).0);
            drawing.finish(&Surface::new(env, root));
        }
    }
}
