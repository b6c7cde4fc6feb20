//! The ways in which a result gets to the teacher, and the way to the next pupil.

use nimtower_model::assignment::player::{Action, Grade};
use nimtower_model::assignment::{HandIn, ResultFile};
use nimtower_model::file;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{files, sharing};
use crate::frame::Env;
use crate::i18n::{Lang, assignment as text, ui as ui_text};
use crate::ui::{Button, Icon, QrCode, alert, copy_field, text_field};

#[derive(Properties, PartialEq)]
pub struct HandInProps {
    pub env: Env,
    pub name: AttrValue,
    /// None until there is a name.
    pub result: Option<HandIn>,
    pub grade: Option<Grade>,
    pub send: Callback<Action>,
}

#[component]
pub fn HandInCard(HandInProps { env, name, result, grade, send }: &HandInProps) -> Html {
    let (lang, has_sharing_failed) = (env.lang, use_state(|| false));
    let how = match grade {
        Some(Grade::Recorded) => text::reported(lang),
        Some(Grade::Sending) => text::reporting(lang),
        Some(Grade::Pending) => text::nothing_to_report(lang),
        _ => text::how_to_hand_in(lang),
    };
    let written = result.as_ref().and_then(|it| Written::new(it, env));
    let save = Button::new(text::save_result(lang)).icon(Icon::DOWNLOAD).action("save-result");
    let on_save = with_result(&written, |it| {
        files::download(&file::name(&it.title, "json"), "application/json", it.text.as_bytes());
    });
    let share = Button::new(text::share_result(lang)).icon(Icon::SHARE).action("share-result");
    let set_failure = has_sharing_failed.setter();
    let on_share = with_result(&written, move |it| {
        let set_failure = set_failure.clone();
        spawn_local(async move { set_failure.set(!it.share().await) });
    });
    html! {
        <section class="assignment-hand-in card stack">
            <h3>{ text::hand_in(lang) }</h3>
            <p>{ how }</p>
            { text_field(text::your_name(lang), name, send.reform(Action::Rename)) }
            <div class="row">
                if sharing::has_share_sheet() { { share.disabled(written.is_none()).on_click(on_share) } }
                { save.disabled(written.is_none()).on_click(on_save) }
            </div>
            if *has_sharing_failed { { alert(text::not_shared(lang)) } }
            if let Some(written) = written {
                if let Some(link) = written.qr_link {
                    <figure>
                        <QrCode {link} label={text::result_qr(lang)} too_long={text::too_much_for_qr(lang)} />
                        <figcaption class="note">{ text::show_qr(lang) }</figcaption>
                    </figure>
                } else {
                    <p class="note" role="status">{ text::too_much_for_qr(lang) }</p>
                }
                if let Some(link) = written.link { { copy_field(lang, "result-link", text::result_link(lang), link) } }
                <details>
                    <summary>{ text::no_download(lang) }</summary>
                    { copy_field(lang, "result", text::result_as_text(lang), written.text) }
                </details>
            }
        </section>
    }
}

/// A result in each form that it can leave the device in.
#[derive(Clone)]
struct Written {
    title: String,
    text: String,
    link: Option<String>,
    qr_link: Option<String>,
}

impl Written {
    fn new(result: &HandIn, env: &Env) -> Option<Self> {
        let (code, submission) = (result.code.as_ref()?, &result.submission);
        Some(Self {
            title: text::FileName { name: &submission.name, title: &code.title }.text(env.lang),
            text: file::write(&ResultFile::new(code, submission.clone())),
            link: env.site.as_ref().and_then(|site| result.link(site)),
            // The teacher's page reads a code that names no site, too.
            qr_link: result.qr_link(env.site.as_deref().unwrap_or_default()),
        })
    }

    async fn share(&self) -> bool {
        match &self.link {
            Some(link) => sharing::share_link(&self.title, link).await,
            None => sharing::share_text_file(&file::name(&self.title, "txt"), &self.text).await,
        }
    }
}

fn with_result(written: &Option<Written>, act: impl Fn(Written) + 'static) -> Callback<()> {
    let written = written.clone();
    Callback::from(move |()| written.iter().cloned().for_each(&act))
}

#[derive(Properties, PartialEq)]
pub struct NextPupilProps {
    pub lang: Lang,
    pub asks: bool,
    /// The device holds other attempts.
    pub has_others: bool,
    pub send: Callback<Action>,
}

/// The first button stays in place, so that a second tap only takes the first one back.
#[component]
pub fn NextPupil(&NextPupilProps { lang, asks, has_others, ref send }: &NextPupilProps) -> Html {
    let restart =
        Button::new(text::restart(lang)).icon(Icon::RESET).class("quiet").action("restart");
    let switch = Button::new(text::switch_pupil(lang)).class("quiet").action("switch-pupil");
    let confirm = Button::new(text::restart_confirm(lang)).action("confirm-restart");
    html! {
        <div class="stack">
            <div class="row">
                { restart.expanded(asks).on_click(send.reform(move |()| Action::AskToRestart(!asks))) }
                if has_others { { switch.on_click(send.reform(|()| Action::SwitchPupil)) } }
            </div>
            if asks {
                <p>{ text::restart_keeps(lang) }</p>
                <div class="row">
                    { confirm.on_click(send.reform(|()| Action::NewPupil)) }
                    { Button::new(ui_text::cancel(lang)).class("quiet").on_click(send.reform(|()| Action::AskToRestart(false))) }
                </div>
            }
        </div>
    }
}
