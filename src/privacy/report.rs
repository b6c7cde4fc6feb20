//! What the last import or deletion has come to.

use nimtower_model::privacy::{Action, Backup, Imported, Report};
use yew::prelude::*;

use super::saved_item::name_of;
use crate::frame::Env;
use crate::i18n::{frame as frame_text, privacy as text};
use crate::ui::{Button, alert, bad_file};

/// Of the items that an import has left out, this many are named.
const MOST_NAMED: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub report: Report,
    pub send: Callback<Action>,
}

#[component]
pub fn ReportView(Props { env, report, send }: &Props) -> Html {
    let lang = env.lang;
    match report {
        Report::AllDeleted => html! { <p class="success">{ text::deleted(lang) }</p> },
        Report::NoRoomToRestore => alert(text::no_room_to_restore(lang)),
        Report::Refused { name, why } => {
            alert(bad_file::<Backup>(lang, name, *why, text::not_a_backup))
        }
        Report::Imported(imported) => html! {
            <>
                if imported.written > 0 || imported.left_out.is_empty() {
                    <p class="success">{ text::Imported { count: imported.written }.text(lang) }</p>
                }
                if imported.has_made_room { <p class="task">{ frame_text::made_room(lang) }</p> }
                if !imported.left_out.is_empty() { { left_out(imported, env) } }
                if !imported.conflicts.is_empty() {
                    <div class="task row apart">
                        <p>{ text::Conflicts { count: imported.conflicts.len() }.text(lang) }</p>
                        { Button::new(text::replace(lang)).action("replace")
                            .on_click(send.reform(|()| Action::ReplaceConflicts)) }
                    </div>
                }
            </>
        },
    }
}

fn left_out(Imported { left_out, .. }: &Imported, env: &Env) -> Html {
    let count = left_out.len();
    let unnamed = count.saturating_sub(MOST_NAMED);
    html! {
        <div class="alert" role="alert">
            <p>{ text::LeftOut { count }.text(env.lang) }</p>
            <ul>
                for item in left_out.iter().take(MOST_NAMED) { <li>{ name_of(item, env) }</li> }
                if unnamed > 0 { <li>{ text::AndMore { count: unnamed }.text(env.lang) }</li> }
            </ul>
        </div>
    }
}
