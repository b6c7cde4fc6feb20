//! The last step of making an assignment: six ways for it to reach a class.

use std::rc::Rc;

use nimtower_model::assignment::{Assignment, BadCode};
use nimtower_model::options::Keyword;
use nimtower_model::qr::MAX_BYTES;
use nimtower_model::teaching::draft::Edit;
use nimtower_model::teaching::handout::{self, Handout, Target, Way};
use nimtower_model::teaching::page::Action;
use yew::prelude::*;

use super::parts::{StepHeading, Tile};
use crate::frame::Env;
use crate::i18n::{Lang, assignment as assignment_text, teach as text};
use crate::teach::words;
use crate::ui::{Button, Icon, QrCode, alert, checkbox, copy_field, text_field};

const FULL_SCREEN: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");

#[derive(Properties, PartialEq)]
pub struct HandoutProps {
    pub env: Env,
    pub assignment: Rc<Assignment>,
    /// As typed.
    pub title: AttrValue,
    pub handout: Handout,
    pub faulty: Vec<usize>,
    pub send: Callback<Action>,
}

#[component]
pub fn HandoutStep(props: &HandoutProps) -> Html {
    let (lang, chosen, send) = (props.env.lang, props.handout.way, &props.send);
    let offer = |way: Way| {
        let (icon, label, purpose) = describe(way, lang);
        let on_click = send.reform(move |_| Action::Way(way));
        html! { <Tile name={way.keyword()} {icon} {label} {purpose} is_pressed={way == chosen} {on_click} /> }
    };
    let body = match chosen {
        _ if handout::is_too_long(&props.assignment) => {
            alert(words::bad_code(lang, BadCode::TooLong))
        }
        Way::Offline => file_offer(props, text::offline_how(lang), text::offline_save(lang)),
        Way::Scorm => file_offer(props, text::scorm_how(lang), text::scorm_save(lang)),
        Way::Qr | Way::Link | Way::Iframe | Way::Element => link_offer(props),
    };
    let numbers =
        Vec::from_iter(props.faulty.iter().map(|index| (index + 1).to_string())).join(", ");
    html! {
        <section class="stack">
            <StepHeading number=3 label={text::hand_out(lang)} />
            if !numbers.is_empty() { <p class="alert">{ text::Faulty { count: props.faulty.len(), numbers }.text(lang) }</p> }
            <div class="row teach-line">
                { text_field(text::title_label(lang), &props.title, send.reform(|it| Action::Edit(Edit::Title(it)))) }
            </div>
            <div class="teach-tiles thirds">{ for Way::all().map(offer) }</div>
            <div class="handout card stack" tabindex="-1" role="group" aria-label={describe(chosen, lang).1}>{ body }</div>
            <p class="note">{ text::come_back(lang) }</p>
        </section>
    }
}

fn file_offer(props: &HandoutProps, how: &'static str, label: &'static str) -> Html {
    let button = Button::new(label).icon(Icon::DOWNLOAD).class("primary").action("download");
    html! {
        <>
            <p>{ how }</p>
            <div>{ button.on_click(props.send.reform(|()| Action::Download)) }</div>
            if props.handout.lacks_script { { alert(text::no_script(props.env.lang)) } }
        </>
    }
}

fn link_offer(HandoutProps { env, assignment, handout, send, .. }: &HandoutProps) -> Html {
    let (lang, typed) = (env.lang, handout.site());
    let site = env.site.as_deref().map(String::from).or(typed.clone().unwrap_or_default());
    let target = site.map(|site| handout.target(assignment, &site, lang));
    let title = Some(assignment.title()).filter(|it| !it.is_empty());
    let field = |target: &Target| match handout.way {
        Way::Iframe => {
            let snippet = target.iframe(title.unwrap_or(assignment_text::title(lang)));
            copy_field(lang, "iframe", text::iframe_how(lang), snippet)
        }
        Way::Element => copy_field(lang, "element", text::element_how(lang), target.element()),
        _ => copy_field(lang, "link", text::link_how(lang), target.link()),
    };
    html! {
        <>
            if env.site.is_none() {
                <p>{ text::needs_address(lang) }</p>
                { text_field(text::address(lang), &handout.address, send.reform(Action::Address)) }
                if typed.is_err() { { alert(text::bad_address(lang)) } }
            }
            if let Some(target) = &target {
                if handout.way == Way::Qr { <LargeQr {lang} link={target.link()} /> }
                { field(target) }
                <p><a href={target.link()} target="_blank" rel="noopener">{ text::try_it(lang) }</a></p>
            }
            if handout::can_stand_alone(assignment) {
                { checkbox(text::with_summary(lang), handout.has_summary, send.reform(Action::Summary)) }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LargeQrProps {
    lang: Lang,
    link: AttrValue,
}

#[component]
fn LargeQr(&LargeQrProps { lang, ref link }: &LargeQrProps) -> Html {
    let frame = use_node_ref();
    let too_long = text::QrTooLong { length: link.len(), most: MAX_BYTES }.text(lang);
    if link.len() > MAX_BYTES {
        return alert(too_long);
    }
    let enlarge = {
        let frame = frame.clone();
        Callback::from(move |()| {
            _ = frame.cast::<web_sys::Element>().map(|it| it.request_fullscreen())
        })
    };
    html! {
        <div class="row centred">
            <div ref={frame} class="qr"><QrCode {link} label={text::qr(lang)} {too_long} /></div>
            { Button::new(text::full_screen(lang)).icon(FULL_SCREEN).action("full-screen").on_click(enlarge) }
        </div>
    }
}

#[rustfmt::skip]
fn describe(way: Way, lang: Lang) -> (Icon, &'static str, &'static str) {
    match way {
        Way::Qr => (Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3m-6 0h2m4-6h.1"), text::qr(lang), text::qr_use(lang)),
        Way::Link => (Icon("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1M6 11l-1 1a5 5 0 0 0 7 7l1-1"), text::link(lang), text::link_use(lang)),
        Way::Iframe => (Icon("M3 4h18v16H3zM3 8h18M7 12h10v5H7z"), text::iframe(lang), text::iframe_use(lang)),
        Way::Scorm => (Icon("m3 8 9-4 9 4v9l-9 4-9-4zl9 4 9-4m-9 4v9"), text::scorm(lang), text::scorm_use(lang)),
        Way::Offline => (Icon("M6 3h8l5 5v13H6zM14 3v5h5"), text::offline(lang), text::offline_use(lang)),
        Way::Element => (Icon("m8 7-5 5 5 5m8-10 5 5-5 5M14 4l-4 16"), text::element(lang), text::element_use(lang)),
    }
}
