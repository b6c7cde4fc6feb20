//! What folds away until it is wanted.

mod editor;
mod review;
mod setup;

use editor::Arranger;
use nimtower_model::hanoi::{Action, Match, Panel};
use nimtower_model::options::Keyword;
use setup::SetupForm;
use yew::prelude::*;

use super::more;
use super::views::ViewSwitches;
use crate::frame::{Env, Share};
use crate::i18n::{Lang, frame, hanoi as text, hanoi_career, ui};
use crate::ui::{Button, Icon, Tool, Toolbox};
use crate::widgets::career::CareerSheet;

const PLOT: Icon = Icon("M4 4v16h16M8 8l4 5 3-2 4 5");

pub fn toolbox(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    html! {
        <Tools lang={env.lang} {send} offered={play.panels()} open={play.panel()} >
            if play.panel().is_some() { { more::draw(|it| it.panel, play, send, env) } }
        </Tools>
    }
}

pub fn panel(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, setup) = (env.lang, play.setup());
    let panel = play.panel().map(|panel| match panel {
        Panel::Setup => html! {
            <SetupForm {lang} {send} setup={setup.clone()} form={play.form().clone()}
                has_log={play.has_log()} />
        },
        Panel::Challenges => html! {
            if let Some(career) = play.career() {
                <CareerSheet {lang} career={career.clone()} current={setup.stop} on_pick={send.reform(Action::GoTo)} />
            }
        },
        Panel::Views => html! { <ViewSwitches {lang} {send} open={setup.views.clone()} /> },
        Panel::Review => review::review(play, send, lang),
        Panel::Share => html! { <Share /> },
    });
    panel.unwrap_or_default()
}

pub fn arranger(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, variant) = (env.lang, play.setup().puzzle.variant());
    html! { if let Some(editor) = play.editor() { <Arranger {lang} {variant} {editor} {send} /> } }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    offered: Vec<Panel>,
    open: Option<Panel>,
    send: Callback<Action>,
    children: Html,
}

#[component]
fn Tools(props: &Props) -> Html {
    let lang = props.lang;
    let tool = |panel: &Panel| {
        let (icon, label) = match panel {
            Panel::Setup => (Icon::SETUP, ui::setup(lang)),
            Panel::Challenges => (Icon::FLAG, hanoi_career::levels(lang)),
            Panel::Views => (Icon::VIEWS, text::views(lang)),
            Panel::Review => (PLOT, text::review(lang)),
            Panel::Share => (Icon::SHARE, frame::share(lang)),
        };
        Tool { name: panel.keyword(), icon, label }
    };
    let on_open = props
        .send
        .reform(|name: Option<&str>| Action::OpenPanel(name.and_then(Panel::from_keyword)));
    html! {
        <Toolbox tools={props.offered.iter().map(tool).collect::<Vec<_>>()} {on_open}
            open={props.open.map(Panel::keyword)} may_scroll=false>
            { props.children.clone() }
        </Toolbox>
    }
}

fn log_button(lang: Lang, has_log: bool, send: &Callback<Action>) -> Html {
    let button = Button::new(text::download_log(lang)).icon(Icon::DOWNLOAD).action("log");
    button.disabled(!has_log).on_click(send.reform(|()| Action::DownloadLog))
}
