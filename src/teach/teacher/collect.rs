//! Where results come in: as files, as text, or through the camera.

use nimtower_model::teaching::page::{Action, Camera, Collect};
use nimtower_model::teaching::results::Receipt;
use yew::prelude::*;

use super::files;
use super::scanner::Scanner;
use crate::browser::dom;
use crate::i18n::{Lang, results as text};
use crate::ui::{Button, Icon, alert, file_button};

const CAMERA: Icon = Icon("M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 1 0 .1 0");

#[derive(Properties, PartialEq)]
pub struct DropZoneProps {
    pub lang: Lang,
    pub pasted: AttrValue,
    pub camera: Camera,
    /// It leaves out its explanations, to make room for the table.
    pub is_compact: bool,
    pub receipt: Option<Receipt>,
    pub hides_names: bool,
    /// How many results there are.
    pub count: usize,
    pub send: Callback<Action>,
}

#[component]
pub fn DropZone(props: &DropZoneProps) -> Html {
    let &DropZoneProps { lang, camera, is_compact, count, ref send, .. } = props;
    let is_scanning = camera == Camera::On;
    let toggled = if is_scanning { Camera::Off } else { Camera::On };
    let scan = Button::new(text::scan(lang)).icon(CAMERA).action("scan").pressed(is_scanning);
    let on_files = send.reform(|chosen| Action::Collect(Collect::Upload(files::uploads(chosen))));
    let oninput =
        send.reform(|event: InputEvent| Action::Collect(Collect::Paste(dom::value_of(&event))));
    let shown = |name| {
        if props.hides_names { text::a_pupil(lang) } else { name }
    };
    let receipt = props.receipt.as_ref().map(|receipt| match receipt {
        Receipt::Added(name) => ("success", text::Added { name: shown(name) }.text(lang)),
        Receipt::Known(name) => ("task", text::Known { name: shown(name) }.text(lang)),
        Receipt::Refused => ("alert", text::not_taken(lang).into()),
    });
    html! {
        <section class={classes!("drop-zone", "stack", is_compact.then_some("compact"))} tabindex="-1">
            <h3>{ text::drop_here(lang) }</h3>
            if !is_compact { <p>{ text::how(lang) }</p> }
            <div class="row fields centred">
                { scan.on_click(send.reform(move |()| Action::Collect(Collect::Camera(toggled)))) }
                { file_button(text::choose_files(lang), true, on_files) }
                <label class="field">
                    <span class="label">{ text::paste(lang) }</span>
                    <textarea rows="1" spellcheck="false" value={&props.pasted} {oninput} />
                </label>
            </div>
            if camera == Camera::Denied { { alert(text::no_camera(lang)) } }
            if is_scanning {
                <div class="scanning">
                    <Scanner label={text::camera_picture(lang)} {send} />
                    <div class="stack" role="status">
                        <p><b class="scan-count">{ lang.count(count as u128) }</b>{ " " }{ text::HandedIn { count }.text(lang) }</p>
                        if let Some((class, line)) = receipt { <p {class}>{ line }</p> }
                        <p class="note">{ text::scan_how(lang) }</p>
                    </div>
                </div>
            }
            if !is_compact { <p class="note">{ text::practice(lang) }</p> }
        </section>
    }
}
