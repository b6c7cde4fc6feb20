//! The panels that fold away: the notation, and the value to take along.

use std::rc::Rc;

use nimtower_model::calc::Status;
use yew::{Html, html};

use super::Calc;
use super::lists::Text;
use crate::browser::files;
use crate::frame::Tool;
use crate::i18n::{Lang, calc as text};
use crate::ui::{Button, Icon, copy_field, handler};

/// Every finite value fits. A text area with megabytes in it would stall the page.
const MOST_TO_COPY: usize = 20_000;

const BOOK: Icon = Icon("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14");

const NOTATION: [(&str, Text); 9] = [
    ("5 + 7, 5 - 7", text::notation_sum),
    ("5 * 7, 5 / 7", text::notation_product),
    ("5^3, 5^-2, 5^[2^70]", text::notation_power),
    ("inv(5), sqrt(5)", text::notation_inverse),
    ("order(5)", text::notation_order),
    ("mex(0, 1, 5)", text::notation_mex),
    ("5, 0b101, 0x5, *5", text::notation_numbers),
    ("w, ω", text::notation_omega),
    ("[w^2*3+1], [2^32]", text::notation_brackets),
];

pub fn view(calc: &Rc<Calc>, lang: Lang) -> Html {
    let tools = [
        Tool {
            name: "notation",
            icon: BOOK,
            label: text::notation(lang),
            panel: &|| notation(lang),
        },
        Tool {
            name: "text",
            icon: Icon::COPY,
            label: text::as_text(lang),
            panel: &|| as_text(calc, lang),
        },
    ];
    let has_value = matches!(calc.model.borrow().status(), Status::Solved(_));
    calc.wire.toolbox(&tools[..1 + usize::from(has_value)])
}

fn notation(lang: Lang) -> Html {
    let rows = NOTATION.map(|(written, meaning)| {
        html! { <div><dt><code>{ written }</code></dt><dd>{ meaning(lang) }</dd></div> }
    });
    html! { <dl class="calc-notation">{ for rows }</dl> }
}

fn as_text(calc: &Rc<Calc>, lang: Lang) -> Html {
    if let Status::Solved(evaluation) = calc.model.borrow().status()
        && evaluation.text.len() <= MOST_TO_COPY
    {
        return copy_field(lang, "value", text::value(lang), evaluation.text.clone());
    }
    let download = handler(calc, |calc, ()| {
        if let Status::Solved(evaluation) = calc.model.borrow().status() {
            files::download("nimber.txt", "text/plain", evaluation.text.as_bytes());
        }
    });
    let button = Button::new(text::download(lang)).icon(Icon::DOWNLOAD);
    button.action("download").on_click(download)
}
