//! The panels that fold away: the notation, and the value to take along.

use nimtower_deferred::deferred;
use nimtower_model::calc::{Action, Calculator, Panel};
use nimtower_model::options::{Feature, Keyword};
use yew::{Callback, Html, html};

use super::lists::Text;
use super::steps::as_latex;
use crate::frame::{Env, Share, when_loaded};
use crate::i18n::{Lang, calc as text, frame};
use crate::ui::{Button, Icon, Tool, Toolbox, copy_field};

/// Every finite value fits. A text area with megabytes in it would stall the page.
const MOST_TO_COPY: usize = 20_000;

const KEYS: Icon = Icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8");
const STEPS: Icon = Icon("M4 6h16M8 12h12M8 18h8");
const BOOK: Icon = Icon("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14");

const NOTATION: [(&str, Text); 10] = [
    ("5 + 7, 5 - 7", text::notation_sum),
    ("5 * 7, 5 / 7", text::notation_product),
    ("5^3, 5^-2, 5^[2^70]", text::notation_power),
    ("inv(5), sqrt(5)", text::notation_inverse),
    ("order(5)", text::notation_order),
    ("mex(0, 1, 5)", text::notation_mex),
    ("5, 0b101, 0x5, *5", text::notation_numbers),
    ("w, ω", text::notation_omega),
    ("[w^2*3+1], [2^32]", text::notation_brackets),
    ("5 xor 3, √2, \\frac{1}{4}, 011₂", text::notation_others),
];

deferred! {
    static TO_COPY in calc_more: fn(&Calculator, &Callback<Action>, &Env) -> Html = to_copy;
}

/// The compact layout folds the `steps` away too.
pub fn view(calculator: &Calculator, send: &Callback<Action>, env: &Env, steps: &Html) -> Html {
    let lang = env.lang;
    let tool = |panel: Panel| {
        let (icon, label) = match panel {
            Panel::Keys => (KEYS, text::keypad(lang)),
            Panel::Steps => (STEPS, text::show_steps(lang)),
            Panel::Notation => (BOOK, text::notation(lang)),
            Panel::Text => (Icon::COPY, text::as_text(lang)),
            Panel::Share => (Icon::SHARE, frame::share(lang)),
        };
        let name = panel.keyword();
        Tool { name, icon, label }
    };
    let tools: Vec<_> = Panel::all().filter(|&it| calculator.offers(it)).map(tool).collect();
    let content = match calculator.panel() {
        Some(Panel::Keys | Panel::Notation) => notation(lang),
        Some(Panel::Steps) => html! { <div class="calc-notes">{ steps.clone() }</div> },
        Some(Panel::Text) => when_loaded(&TO_COPY, lang, |panel| panel(calculator, send, env)),
        Some(Panel::Share) => html! { <Share /> },
        None => Html::default(),
    };
    let open = |name: Option<&str>| Action::Open(name.and_then(Panel::from_keyword));
    html! {
        <Toolbox {tools} open={calculator.panel().map(Panel::keyword)} on_open={send.reform(open)}
            may_scroll={env.is_site}>{ content }</Toolbox>
    }
}

fn notation(lang: Lang) -> Html {
    let rows = NOTATION.map(|(written, meaning)| {
        html! { <div><dt><code>{ written }</code></dt><dd>{ meaning(lang) }</dd></div> }
    });
    html! { <dl class="calc-notation">{ for rows }</dl> }
}

fn to_copy(calculator: &Calculator, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, Some(evaluation)) = (env.lang, calculator.evaluation()) else {
        return Html::default();
    };
    let has_steps = !evaluation.steps.is_empty() && env.shows(Feature::Explain);
    let latex = has_steps.then(|| as_latex(lang, &evaluation.steps, calculator.open_step()));
    let latex = latex.map(|it| copy_field(lang, "latex", text::steps_latex(lang), it));
    [as_text(&evaluation.text, send, lang)].into_iter().chain(latex).collect()
}

fn as_text(value: &str, send: &Callback<Action>, lang: Lang) -> Html {
    if value.len() <= MOST_TO_COPY {
        return copy_field(lang, "value", text::value(lang), value.into());
    }
    let button = Button::new(text::download(lang)).icon(Icon::DOWNLOAD);
    button.action("download").on_click(send.reform(|()| Action::SaveValue))
}
