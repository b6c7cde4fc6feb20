//! One row in the list of what is saved.

use nimtower_model::options::Options;
use nimtower_model::preferences::Preferences;
use nimtower_model::privacy::Action;
use nimtower_model::saving::{Item, Key, Sort};
use yew::prelude::*;

use crate::browser::clock;
use crate::frame::Env;
use crate::i18n::{Lang, privacy as text};
use crate::ui::{Button, Icon};

const LONGEST_KEY: usize = 60;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub item: Item,
    pub is_deleted: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn SavedItem(props: &Props) -> Html {
    let Props { env, item, .. } = props;
    let (lang, name, key) = (env.lang, name_of(item, env), item.key.clone());
    let button = match props.is_deleted {
        true => Button::new(text::RestoreItem { name: &name }.text(lang)).icon_only(Icon::UNDO),
        false => Button::new(text::DeleteItem { name: &name }.text(lang)).icon_only(Icon::BIN),
    };
    let toggle = props.send.reform(move |()| Action::ToggleDeleted(key.clone()));
    let kilobytes = item.bytes.div_ceil(1000);
    let facts = [
        props.is_deleted.then(|| text::item_deleted(lang).into()),
        item.sort().map(|sort| sort_name(sort, lang).into()),
        item.changed.map(|time| clock::date(time, lang)),
        Some(text::Size { kilobytes }.text(lang)),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    html! {
        <li class={classes!(props.is_deleted.then_some("deleted"))}>
            <p><b>{ name }</b><span class="note">{ facts.join(" · ") }</span></p>
            { button.action("delete-item").on_click(toggle) }
        </li>
    }
}

pub fn name_of(item: &Item, env: &Env) -> String {
    let link = item.summary.as_ref().and_then(|it| it.link.as_ref());
    let named = |key: Key| env.describe(key.widget, link.unwrap_or(&Options::default()));
    match Key::parse(&item.key).and_then(named) {
        Some(name) => name,
        None if item.key == Preferences::KEY => text::preferences(env.lang).into(),
        None => item.key.chars().take(LONGEST_KEY).collect(),
    }
}

fn sort_name(sort: Sort, lang: Lang) -> &'static str {
    match sort {
        Sort::Finished => text::sort_finished(lang),
        Sort::History => text::sort_history(lang),
        Sort::Draft => text::sort_draft(lang),
        Sort::Unfinished => text::sort_unfinished(lang),
        Sort::Setting => text::sort_setting(lang),
        Sort::Achievement => text::sort_achievement(lang),
        Sort::Schoolwork => text::sort_schoolwork(lang),
    }
}
