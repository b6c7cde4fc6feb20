//! The teacher's page: an assignment is made in one section, and its results are read and discussed
//! in the others.

mod chain;
mod chart;
mod collect;
mod comparison;
mod discussion;
mod export;
mod files;
mod gradebook;
mod handout;
mod left_out;
mod parts;
mod scanner;
mod sections;
mod workbench;

use nimtower_deferred::deferred;
use nimtower_model::options::{Keyword, Options};
use nimtower_model::teaching::draft::Focus;
use nimtower_model::teaching::page::{Action, Collect, Cue, Section, Target};
use yew::prelude::*;

use self::files::DropCatcher;
use super::{Page, Player};
use crate::frame::{Env, Store, Surface, View, when_loaded};
use crate::i18n::{Lang, teach as text};
use crate::styles;
use crate::ui::Button;

type Draw = fn(&Page, &Callback<Action>, &Env) -> Html;

deferred! { static RESULTS in teach_more: Draw = sections::results; }
deferred! { static DISCUSSION in teach_more: Draw = sections::discussion; }

impl View for Page {
    const STYLES: &[&str] = styles::ALL_WIDGETS;

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        match link.get("tasks") {
            Some(_) => Player::describe(link, lang).or(Some(text::make(lang).into())),
            None => Some(text::read_results(lang).into()),
        }
    }

    fn explain(why: &Self::Why, _: Lang) -> String {
        match *why {}
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let (lang, shown) = (env.lang, self.section());
        let tab = |section: Section| {
            let label = match section {
                Section::Make => text::make(lang),
                Section::Results => text::read_results(lang),
                Section::Discussion => text::discuss(lang),
            };
            let button = Button::new(label).action(section.keyword()).pressed(section == shown);
            button.on_click(send.reform(move |()| Action::Show(section)))
        };
        let section = match shown {
            Section::Make => sections::make(self, send, env),
            Section::Results => when_loaded(&RESULTS, lang, |draw| draw(self, send, env)),
            Section::Discussion => when_loaded(&DISCUSSION, lang, |draw| draw(self, send, env)),
        };
        html! {
            <div class="teach">
                <div class="row apart">
                    <div>
                        <h2>{ text::heading(lang) }</h2>
                        <p class="note">{ text::promise(lang) }</p>
                    </div>
                    <div class="segments">{ for Section::all().map(tab) }</div>
                </div>
                <DropCatcher {send} />
                { section }
            </div>
        }
    }

    fn perform(cue: Cue, surface: &Surface, store: &Store<Self>) {
        let send = store.sender();
        match cue {
            Cue::Focus(target) => surface.focus_and_scroll(selector(target)),
            Cue::Read(ticket, upload) => files::read(upload, move |name, bytes| {
                send.emit(Action::Collect(Collect::Loaded(ticket, name, bytes)));
            }),
            Cue::ReadHandout(upload) => files::read_handout(upload, send),
            Cue::Download(way, code) => files::save_handout(way, code, surface.env.lang, send),
        }
    }
}

fn selector(target: Target) -> &'static str {
    match target {
        Target::Draft(Focus::SelectedTask) => ".chain [aria-pressed=true]",
        Target::Draft(Focus::Restore) => "[data-action=restore]",
        Target::Handout => ".handout",
        Target::Gradebook => ".gradebook",
        Target::Comparison => ".inspection",
        Target::DropZone => ".drop-zone",
    }
}
