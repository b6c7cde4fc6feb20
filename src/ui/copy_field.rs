//! Text to take away. It can be selected too, since a sandbox may deny the clipboard.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Button, Icon};
use crate::browser::files;
use crate::i18n::{Lang, ui as text};

/// `name` becomes the text area's `data-copy`, by which tests find it.
pub fn copy_field(lang: Lang, name: &'static str, label: &'static str, value: String) -> Html {
    html! { <CopyField {lang} {name} {label} {value} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    name: &'static str,
    label: &'static str,
    value: AttrValue,
}

enum Message {
    Copy,
    Copied(bool),
}

#[derive(Default)]
struct CopyField {
    area: NodeRef,
    copied: Option<bool>,
}

impl Component for CopyField {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => {
                if let Some(area) = self.area.get() {
                    area.unchecked_into::<HtmlTextAreaElement>().select();
                }
                let value = context.props().value.clone();
                let copied = async move { Message::Copied(files::copy(&value).await) };
                context.link().send_future(copied);
            }
            Message::Copied(copied) => self.copied = Some(copied),
        }
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.copied = None;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { lang, name, label, ref value } = context.props();
        let status = match self.copied {
            Some(true) => text::copied(lang),
            Some(false) => text::copy_yourself(lang),
            None => "",
        };
        let copy = Button::new(text::Copy { what: label }.text(lang)).icon_only(Icon::COPY);
        html! {
            <div class="copy-field">
                <label class="field">
                    <span class="label">{ label }</span>
                    <textarea ref={&self.area} data-copy={name} readonly=true rows="2" {value} />
                </label>
                { copy.on_click(context.link().callback(|()| Message::Copy)) }
                <p class="note" role="status">{ status }</p>
            </div>
        }
    }
}
