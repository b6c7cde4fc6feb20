//! The panels under the workbench: starters, files, the set-up and Share.

use nimtower_core::hanoi::{Goal, MAX_PEGS, MIN_PEGS, Puzzle, Rules, decode_list};
use nimtower_model::code::{Action, MAX_CHARACTERS, Obstacle, Panel};
use nimtower_model::hanoi::{Change, spell, spell_goal};
use nimtower_model::options::{Feature, Keyword};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::starters::Starter;
use crate::browser::files;
use crate::frame::{Env, Share};
use crate::i18n::{Lang, code as text};
use crate::ui::{Button, Icon, Tool, Toolbox, choice, file_button};
use crate::widgets::hanoi::words::rules_name;

const BRACKETS: Icon = Icon("m8 7-5 5 5 5m8-10 5 5-5 5");
/// A character takes at most so many.
const CHARACTER_BYTES: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub open: Option<Panel>,
    pub puzzle: Puzzle,
    pub program: AttrValue,
    pub is_changed: bool,
    pub can_bring_back: bool,
    pub offers_starters: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Panels(props: &Props) -> Html {
    let (env, lang, send) = (&props.env, props.env.lang, &props.send);
    let tools = [
        (Panel::Starters, BRACKETS, text::starters(lang), props.offers_starters),
        (Panel::File, Icon::OPEN, text::file(lang), true),
        (Panel::Setup, Icon::SETUP, text::setup(lang), env.shows(Feature::Setup)),
        (Panel::Share, Icon::SHARE, text::share(lang), env.shows(Feature::Share)),
    ];
    let tools = tools.into_iter().filter(|tool| tool.3);
    let tools = Vec::from_iter(tools.map(|(panel, icon, label, _)| Tool {
        name: panel.keyword(),
        icon,
        label,
    }));
    let on_open =
        send.reform(|name: Option<&'static str>| Action::Open(name.and_then(Panel::from_keyword)));
    let panel = props.open.map(|panel| match panel {
        Panel::Starters => starters(props, lang),
        Panel::File => file(props, lang),
        Panel::Setup => setup(&props.puzzle, send, lang),
        Panel::Share => html! { <Share /> },
    });
    html! {
        <Toolbox {tools} open={props.open.map(Keyword::keyword)} {on_open} may_scroll={env.is_site}>
            { panel.unwrap_or_default() }
        </Toolbox>
    }
}

fn starters(props: &Props, lang: Lang) -> Html {
    let may_set_up = props.env.shows(Feature::Setup);
    let offered =
        Starter::ALL.into_iter().filter(|starter| may_set_up || starter.suits(&props.puzzle));
    let button = |starter: Starter| {
        let send = props.send.clone();
        let change = starter.pegs().filter(|_| !starter.suits(&props.puzzle)).map(Change::Pegs);
        let load = move |()| {
            send.emit(Action::Load(starter.text(lang)));
            change.into_iter().for_each(|change| send.emit(Action::Change(change)));
        };
        Button::new(starter.name(lang)).action(starter.keyword()).on_click(load.into())
    };
    html! {
        <>
            <div class="row">{ for offered.map(button) }{ bring_back(props, lang) }</div>
            <dl class="code-names">
                <dt><code>{ "n" }</code></dt><dd>{ text::about_n(lang) }</dd>
                <dt><code>{ text::word_move(lang) }{ "(\"A\", \"C\")" }</code></dt><dd>{ text::about_move(lang) }</dd>
                <dt><code>{ text::word_top(lang) }{ "(\"A\")" }</code></dt><dd>{ text::about_top(lang) }</dd>
                <dt><code>{ text::word_solved(lang) }{ "()" }</code></dt><dd>{ text::about_solved(lang) }</dd>
                <dt><code>{ "print(…)" }</code></dt><dd>{ text::about_print(lang) }</dd>
            </dl>
        </>
    }
}

fn bring_back(props: &Props, lang: Lang) -> Html {
    let button = Button::new(text::bring_back(lang)).icon(Icon::UNDO).action("bring-back");
    button.disabled(!props.can_bring_back).on_click(props.send.reform(|()| Action::BringBack))
}

fn file(props: &Props, lang: Lang) -> Html {
    let (send, program) = (props.send.clone(), props.program.clone());
    let open = Callback::from(move |chosen: Vec<File>| {
        let send = send.clone();
        spawn_local(async move {
            if let Some(file) = chosen.first() {
                send.emit(read(file).await.map_or_else(Action::Refuse, Action::Load));
            }
        });
    });
    let save = Button::new(text::save(lang)).icon(Icon::DOWNLOAD).action("download");
    let again = Button::new(text::start_again(lang)).icon(Icon::RESET).action("reset");
    html! {
        <div class="row">
            { file_button(text::open(lang), false, open) }
            { save.on_click(props.send.reform(move |()| Action::Download(program.to_string()))) }
            { again.disabled(!props.is_changed).on_click(props.send.reform(|()| Action::StartAgain)) }
            { bring_back(props, lang) }
        </div>
    }
}

async fn read(file: &File) -> Result<String, Obstacle> {
    if file.size() > (CHARACTER_BYTES * MAX_CHARACTERS) as f64 {
        return Err(Obstacle::LongFile);
    }
    let text = decode_list(&files::read(file).await.ok_or(Obstacle::NotText)?);
    match text.contains(|sign| sign < '\t') {
        true => Err(Obstacle::NotText),
        false => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

fn setup(puzzle: &Puzzle, send: &Callback<Action>, lang: Lang) -> Html {
    const COUNTS: [&str; (MAX_PEGS - MIN_PEGS + 1) as usize] = ["3", "4", "5", "6", "7", "8"];
    const LETTERS: [&str; MAX_PEGS as usize] = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let (variant, start) = (puzzle.variant(), puzzle.start());
    let rules = Rules::ALL.map(|rules| (rules.name(), rules_name(lang, rules)));
    let letters =
        Vec::from_iter(variant.pegs().map(|peg| (LETTERS[peg.index()], LETTERS[peg.index()])));
    let change = |read: fn(&str, &Puzzle) -> Option<Change>| {
        let (send, puzzle) = (send.clone(), *puzzle);
        Callback::from(move |value| {
            read(value, &puzzle).into_iter().for_each(|it| send.emit(Action::Change(it)))
        })
    };
    let goal = spell_goal(puzzle.goal());
    html! {
        <div class="row fields">
            { choice(text::rules(lang), &rules, variant.rules().name(),
                change(|name, _| Rules::from_keyword(name).map(Change::Rules))) }
            { choice(text::pegs(lang), &COUNTS.map(|count| (count, count)), &variant.peg_count().to_string(),
                change(|count, _| count.parse().ok().map(Change::Pegs))) }
            { choice(text::start(lang), &letters, &spell(start),
                change(|peg, puzzle| Some(Change::Start(puzzle.start().gathered_on(peg.parse().ok()?))))) }
            { choice(text::goal(lang), &letters, &goal,
                change(|peg, puzzle| Some(Change::Goal(Goal::Position(puzzle.start().gathered_on(peg.parse().ok()?)))))) }
        </div>
    }
}
