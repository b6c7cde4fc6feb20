//! The tree of components, and what each gets of the model.

use std::rc::Rc;

use nimtower_deferred::deferred;
use nimtower_model::nim::{Action, Board, Game, Panel};
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use super::analysis::Analysis;
use super::board::{ALL_BOARDS, Scene};
use super::controls::{Controls, Offers, Pens};
use super::desk::{Desk, Hold};
use super::heading::Heading;
use super::plot::PlotPanel;
use super::setup::SetupPanel;
use super::status::{Report, Status};
use super::strip::{GameChoice, SheetView, StripPanel};
use super::{export, words};
use crate::frame::{Env, Share, fetch_missing, waiting, when_loaded};
use crate::i18n::{Lang, frame, nim as text, ui};
use crate::ui::{Icon, Tool, Toolbox};

const STRIP: Icon = Icon("M3 15h18v6H3zm6 0v6m6-6v6m3-9a6 7 0 0 0-12 0m-2-3 2 3 3-2");
const PLOT: Icon = Icon("M4 4v16h16M9 15v-2m4-3V8m4 6v-2m3-5V5");

/// What a first game doesn't need.
struct More {
    panel: fn(Panel, &Game, &Callback<Action>, Lang) -> Html,
    analysis: fn(&Game, &Callback<Action>, Lang) -> Html,
    sheet: fn(&Game, &Callback<Action>, Lang, [Html; 2]) -> Html,
}

deferred! {
    static MORE in nim_more: More = More { panel, analysis, sheet };
}

pub fn view(game: &Game, send: &Callback<Action>, env: &Env) -> Html {
    let lang = env.lang;
    let class = classes!(
        "nim",
        game.shows_analysis().then_some("analysed"),
        (env.is_site || env.is_presenting).then_some("roomy"),
    );
    let tools: Vec<_> = game.panels().into_iter().map(|it| tool(it, lang)).collect();
    let on_open =
        send.reform(|name: Option<&str>| Action::Open(name.and_then(Panel::from_keyword)));
    html! {
        <div {class}>
            <Heading {lang} {send} setup={game.setup().clone()} can_change={game.shows(Feature::Setup)} />
            { desk(game, send, lang) }
            <Toolbox {tools} {on_open} open={game.panel().map(Panel::keyword)} may_scroll={env.is_site}>
                if let Some(panel) = game.panel() {
                    { when_loaded(&MORE, lang, |more| (more.panel)(panel, game, send, lang)) }
                }
            </Toolbox>
        </div>
    }
}

fn desk(game: &Game, send: &Callback<Action>, lang: Lang) -> Html {
    if !matches!(game.board(), Board::Tray(_)) && !fetch_missing(&[&ALL_BOARDS]) {
        return waiting(lang);
    }
    let status = html! { <Status ..Report::of(game, lang) /> };
    let controls = match game.editor() {
        Some(editor) => {
            html! { <Pens {lang} {send} pen={editor.pen} can_undo={game.can_take_back()} /> }
        }
        None => html! { <Controls {lang} {send} offers={Offers::of(game)} /> },
    };
    if game.sheet().is_some() {
        return when_loaded(&MORE, lang, |more| (more.sheet)(game, send, lang, [status, controls]));
    }
    let analysis = || when_loaded(&MORE, lang, |more| (more.analysis)(game, send, lang));
    let analysis = game.shows_analysis().then(analysis);
    let hold = (game.panel() == Some(Panel::Setup)).then(|| Hold {
        family: words::family(&game.setup().rules).0,
        is_analysed: game.shows_analysis(),
        is_drawn: game.editor().is_some(),
    });
    html! {
        <Desk {send} {hold} scene={Rc::new(Scene::of(game, lang))} aside={analysis.unwrap_or_default()}>
            { status }
            { controls }
        </Desk>
    }
}

fn sheet(game: &Game, send: &Callback<Action>, lang: Lang, [status, controls]: [Html; 2]) -> Html {
    html! {
        if let Some(sheet) = game.sheet() {
            <SheetView {lang} {send} sheet={sheet.clone()} typed={game.typed_answer().to_owned()}
                selected={game.selected_heap()} {status} {controls} />
        }
    }
}

fn analysis(game: &Game, send: &Callback<Action>, lang: Lang) -> Html {
    html! {
        <Analysis {lang} {send} board={game.board().clone()} can_play={game.is_your_turn()}
            can_change={game.shows(Feature::Setup)} />
    }
}

fn tool(panel: Panel, lang: Lang) -> Tool {
    let (icon, label) = match panel {
        Panel::Setup => (Icon::SETUP, ui::setup(lang)),
        Panel::Strip => (STRIP, text::strip(lang)),
        Panel::Plot => (PLOT, text::plot(lang)),
        Panel::Share => (Icon::SHARE, frame::share(lang)),
    };
    let name = panel.keyword();
    Tool { name, icon, label }
}

fn panel(panel: Panel, game: &Game, send: &Callback<Action>, lang: Lang) -> Html {
    let games = html! {
        <GameChoice {lang} {send} games={game.setup().sequence_games()} chosen={game.sequence_game()} />
    };
    match panel {
        Panel::Setup => html! {
            <SetupPanel {lang} {send} setup={game.setup().clone()} form={game.form().clone()}
                can_take_back={game.can_take_back()} />
        },
        Panel::Strip => html! {
            if let Some(strip) = game.strip() {
                <StripPanel {lang} {send} {strip} selected={game.selected_heap()}
                    can_fill={game.shows(Feature::Setup)}>{ games }</StripPanel>
                { export::strip(game, lang) }
            }
        },
        Panel::Plot => html! {
            <>
                <PlotPanel {lang} {send} plotter={game.plotter().clone()}>{ games }</PlotPanel>
                { export::plot(game, lang) }
            </>
        },
        Panel::Share => html! { <><Share />{ export::desk(game, lang) }</> },
    }
}
