//! What is not in the table: files that can't be read, and the results of other assignments.

use nimtower_model::assignment::ResultFile;
use nimtower_model::teaching::page::{Action, Collect};
use nimtower_model::teaching::received::{MOST_BYTES, MOST_ENTRIES, Refusal, Source};
use nimtower_model::teaching::results::{Group, Results};
use yew::prelude::*;

use crate::i18n::{Lang, results as text};
use crate::ui::Button;
use crate::ui::bad_file;

/// A folder dropped by mistake can hold thousands.
const MOST_NAMED: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Line {
    text: String,
    /// The assignment that its button shows.
    leads_to: Option<String>,
}

/// A line for each file or result that came in on this visit and is not shown, if there are any.
pub fn left_out(
    results: &Results,
    groups: &[Group],
    shown: Option<&str>,
    lang: Lang,
) -> Option<Vec<Line>> {
    // Platforms name a pupil's file after them.
    let public = |name| {
        if results.hides_names() { text::a_file(lang) } else { name }
    };
    let megabytes = MOST_BYTES / 1_000_000;
    let mut lines = Vec::new();
    for (source, why) in results.left_out() {
        let name = match source {
            Source::File(name) => public(name),
            Source::Pasted => text::pasted(lang),
            Source::Link => text::linked(lang),
            Source::Camera => text::scanned(lang),
        };
        let text = match *why {
            Refusal::File(why) => bad_file::<ResultFile>(lang, name, why, text::not_a_result),
            Refusal::TooLarge => {
                text::TooLarge { name, megabytes, entries: MOST_ENTRIES }.text(lang)
            }
            Refusal::NoRoom => text::NoRoom { name, megabytes }.text(lang),
        };
        lines.push(Line { text, leads_to: None });
    }
    for group in groups.iter().filter(|it| Some(it.id.as_str()) != shown) {
        if group.title.is_none() {
            lines.push(Line {
                text: text::Awaiting { count: group.count }.text(lang),
                leads_to: None,
            });
            continue;
        }
        lines.extend(group.new.iter().enumerate().map(|(index, name)| Line {
            text: text::Foreign { file: public(name) }.text(lang),
            leads_to: (index == 0).then(|| group.id.clone()),
        }));
    }
    Some(lines).filter(|it| !it.is_empty())
}

#[derive(Properties, PartialEq)]
pub struct LeftOutProps {
    pub lang: Lang,
    pub lines: Vec<Line>,
    pub send: Callback<Action>,
}

#[component]
pub fn LeftOut(&LeftOutProps { lang, ref lines, ref send }: &LeftOutProps) -> Html {
    let item = |line: &Line| {
        let show = Button::new(text::show_other(lang)).action("show-other");
        html! { <li>{ &line.text }{ " " } if let Some(id) = &line.leads_to { { show.on_click(choose(send, id)) } }</li> }
    };
    html! {
        <div class="alert left-out" role="alert">
            <b>{ text::left_out(lang) }</b>
            <ul>{ for lines.iter().take(MOST_NAMED).map(item) }</ul>
            if lines.len() > MOST_NAMED { <p>{ text::AndMore { count: lines.len() - MOST_NAMED }.text(lang) }</p> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct GroupsProps {
    pub lang: Lang,
    pub groups: Vec<Group>,
    pub shown: Option<String>,
    pub send: Callback<Action>,
}

/// A button for each assignment that has results, unless the only one is shown.
#[component]
pub fn Groups(&GroupsProps { lang, ref groups, ref shown, ref send }: &GroupsProps) -> Html {
    let known = || groups.iter().filter_map(|it| Some((it, it.title.as_deref()?)));
    let button = |(group, title): (&Group, &str)| {
        let title = if title.is_empty() { text::untitled(lang) } else { title };
        let button = Button::new(format!("{title} ({})", group.count));
        button.pressed(Some(&group.id) == shown.as_ref()).on_click(choose(send, &group.id))
    };
    html! {
        if known().any(|(it, _)| Some(&it.id) != shown.as_ref()) {
            <div class="row" role="group" aria-label={text::assignments(lang)}>
                <span class="label">{ text::assignments(lang) }</span>
                { for known().map(button) }
            </div>
        }
    }
}

fn choose(send: &Callback<Action>, id: &str) -> Callback<()> {
    let id = id.to_owned();
    send.reform(move |()| Action::Collect(Collect::Choose(id.clone())))
}
