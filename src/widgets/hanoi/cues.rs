//! What only the browser can do for a match.

use nimtower_model::hanoi::Cue;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::sound;
use crate::browser::{dom, files};
use crate::frame::Surface;
use crate::i18n::hanoi_views as text;

pub fn perform(cue: Cue, surface: &Surface) {
    match cue {
        Cue::Sound(tone) => sound::play(tone),
        Cue::Vibrate => sound::vibrate(),
        Cue::FocusBoard => surface.focus("[data-peg][tabindex], .blind textarea, .counter input"),
        Cue::FocusList => surface.focus("textarea"),
        Cue::SelectInList(start, end) => {
            if let Some(field) = surface.find("textarea") {
                let area: &HtmlTextAreaElement = field.unchecked_ref();
                // Browsers scroll to the caret when the focus comes, and not to a selection.
                _ = area.set_selection_range(start, start);
                dom::focus_and_scroll(&field);
                _ = area.set_selection_range(start, end);
            }
        }
        Cue::ShowVerdict => surface.reveal(".verdict"),
        Cue::DownloadLog(csv) => {
            files::download("nimtower-hanoi-log.csv", "text/csv", csv.as_bytes())
        }
        Cue::DownloadMoves { text, is_csv } => {
            let (extension, media_type) =
                if is_csv { ("csv", "text/csv") } else { ("txt", "text/plain") };
            let name = text::FileName { extension }.text(surface.env.lang);
            files::download(&name, media_type, text.as_bytes());
        }
    }
}
