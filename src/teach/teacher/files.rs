//! Files that enter and leave the teacher's page.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use nimtower_model::assignment::package::{self, Scripts};
use nimtower_model::assignment::{Assignment, Code};
use nimtower_model::file;
use nimtower_model::lesson::Library;
use nimtower_model::teaching::draft::Edit;
use nimtower_model::teaching::handout::Way;
use nimtower_model::teaching::intake::Upload;
use nimtower_model::teaching::page::{Action, Collect};
use nimtower_model::teaching::received::MOST_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, script};
use crate::i18n::Lang;
use crate::lesson::BuiltIn;
use crate::widgets::code::interpreter_source;

/// An offline file or a package has its assignment within this many bytes of its start.
const HEAD_BYTES: usize = 200_000;

pub fn uploads(files: Vec<File>) -> Vec<Upload> {
    let upload =
        |file: File| Upload { name: file.name(), bytes: file.size() as u64, handle: Rc::new(file) };
    files.into_iter().map(upload).collect()
}

/// Hands over the file's name, and its bytes unless they can't be read.
pub fn read(upload: Upload, then: impl FnOnce(String, Option<Vec<u8>>) + 'static) {
    spawn_local(async move {
        let bytes = match upload.handle.downcast_ref() {
            Some(file) if upload.bytes <= MOST_BYTES as u64 => files::read(file).await,
            _ => None,
        };
        then(upload.name, bytes);
    });
}

/// A package is not compressed, so its assignment can be found as that of an HTML file is.
pub fn read_handout(upload: Upload, send: Callback<Action>) {
    read(upload, move |_, bytes| {
        let bytes = bytes.unwrap_or_default();
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
        send.emit(Action::Edit(Edit::Open(head.into())));
    });
}

pub fn save_handout(way: Way, code: Code, lang: Lang, send: Callback<Action>) {
    spawn_local(async move {
        let assignment = Assignment::read(code.clone(), &BuiltIn::course());
        let needs_python =
            assignment.is_ok_and(|it| it.tasks().iter().any(|task| task.needs_python()));
        let app = script::source().await;
        let python = match needs_python {
            true => interpreter_source().await,
            false => None,
        };
        let python = python.as_deref();
        let script = app.as_deref().map(|app| Scripts { app, python });
        let script = script.filter(|_| python.is_some() == needs_python);
        send.emit(Action::LacksScript(script.is_none()));
        let name = |extension| file::name(&format!("Nimtower {}", code.title), extension);
        match script {
            Some(script) if way == Way::Scorm => {
                let zip = package::scorm_zip(&code, Some(lang), script);
                files::download(&name("zip"), "application/zip", &zip);
            }
            Some(script) => {
                let page = package::offline_page(&code, Some(lang), script);
                files::download(&name("html"), "text/html", page.as_bytes());
            }
            None => {}
        }
    });
}

#[derive(Properties, PartialEq)]
pub struct DropCatcherProps {
    pub send: Callback<Action>,
}

/// Takes files that land anywhere in the window: a near miss would replace the page with the file.
#[component]
pub fn DropCatcher(DropCatcherProps { send }: &DropCatcherProps) -> Html {
    use_effect_with(send.clone(), |send| {
        let listen = |name: &'static str| {
            let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&document(), name, options, move |event| {
                let transfer = event.dyn_ref().and_then(DragEvent::data_transfer);
                if let Some(transfer) =
                    transfer.filter(|it| it.types().includes(&"Files".into(), 0))
                {
                    event.prevent_default();
                    if name == "drop" {
                        send.emit(Action::Collect(Collect::Upload(uploads(files::list(
                            transfer.files(),
                        )))));
                    }
                }
            })
        };
        let listeners = ["dragover", "drop"].map(listen);
        move || drop(listeners)
    });
    Html::default()
}
