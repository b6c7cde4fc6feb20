//! Keeps a worker running for as long as the model asks for one. It draws nothing.

use js_sys::Function;
use nimtower_model::code::{Action, MAX_MEMORY_BYTES, Message, Obstacle, Request};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::glue;
use crate::browser::running::Running;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub request: Option<Request>,
    pub send: Callback<Action>,
}

#[component]
pub fn Interpreter(props: &Props) -> Html {
    let send = props.send.clone();
    use_effect_with(props.request.clone(), move |request| {
        let serving = request.clone().map(|request| Running::spawn(serve(request, send)));
        move || drop(serving)
    });
    Html::default()
}

/// Ends the program when it is dropped.
struct Run {
    stop: Function,
    _listener: Closure<dyn Fn(String, Option<String>)>,
}

impl Drop for Run {
    fn drop(&mut self) {
        _ = self.stop.call0(&JsValue::NULL);
    }
}

async fn serve(request: Request, send: Callback<Action>) {
    let tell = send.reform(move |message| Action::Heard(request.number, message));
    match start(&request.script, tell.clone()).await {
        Some(_run) => std::future::pending().await,
        None => tell.emit(Message::Unavailable(Obstacle::NotLoaded)),
    }
}

async fn start(script: &str, tell: Callback<Message>) -> Option<Run> {
    let listener = Closure::<dyn Fn(String, Option<String>)>::new(
        move |kind: String, text: Option<String>| {
            tell.emit(match kind.as_str() {
                "started" => Message::Started,
                "output" => Message::Output(text.unwrap_or_default()),
                "ended" => Message::Ended,
                "aborted" => Message::Aborted,
                "forbidden" => Message::Unavailable(Obstacle::Forbidden),
                _ => Message::Unavailable(Obstacle::NotLoaded),
            });
        },
    );
    let runner = glue::runner().await?;
    let stop =
        glue::call(&runner, "run", &[&script.into(), &MAX_MEMORY_BYTES.into(), listener.as_ref()])?;
    Some(Run { stop: stop.unchecked_into(), _listener: listener })
}
