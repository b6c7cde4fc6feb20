//! The panels that fold away: patterns, set-up, export and Share.

use nimtower_core::nimber::table::Operation;
use nimtower_deferred::deferred;
use nimtower_model::drawing::worked;
use nimtower_model::options::Keyword;
use nimtower_model::table::{
    Action, BadEntry, Base, Change, Choice, Controls, Feedback, Format, GRID_SPAN, Overlay, Panel,
    Place, QuizSetup, Setup,
};
use yew::prelude::*;

use super::markup::{block, keyword_choice, paragraph};
use super::quiz::new_quiz;
use crate::frame::{Env, Share, when_loaded};
use crate::i18n::{frame, table as text, ui as common};
use crate::ui::{Button, Icon, Tool, Toolbox, alert, checkbox, copy_field, select, stepper};
use crate::widgets::working;

const PATTERNS: Icon = Icon("M4 4h16v16H4zm8 0v16M4 12h16M4 4l16 16");
const SIZES: [&str; 8] = ["2", "4", "8", "16", "32", "64", "128", "256"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub send: Callback<Action>,
    pub setup: Setup,
    pub controls: Controls,
    pub panels: Vec<Panel>,
    pub bad_entry: Option<BadEntry>,
    /// The steps for the selected cell may be shown.
    pub explains: bool,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    let lang = props.env.lang;
    let tool = |panel: &Panel| {
        let (icon, label) = match panel {
            Panel::Patterns => (PATTERNS, text::patterns(lang)),
            Panel::Setup => (Icon::SETUP, common::setup(lang)),
            Panel::Export => (Icon::DOWNLOAD, text::export(lang)),
            Panel::Share => (Icon::SHARE, frame::share(lang)),
        };
        let name = panel.keyword();
        Tool { name, icon, label }
    };
    let open = |name: Option<&str>| Action::Open(name.and_then(Panel::from_keyword));
    let content =
        props.controls.panel.map(|it| when_loaded(&PANEL, lang, |panel| panel(it, props)));
    html! {
        <Toolbox tools={props.panels.iter().map(tool).collect::<Vec<_>>()} may_scroll={props.env.is_site}
            open={props.controls.panel.map(Panel::keyword)} on_open={props.send.reform(open)}>
            { content.unwrap_or_default() }
        </Toolbox>
    }
}

deferred! {
    static PANEL in table_more: fn(Panel, &Props) -> Html = panel;
}

fn panel(panel: Panel, props: &Props) -> Html {
    match panel {
        Panel::Patterns => block("row fields", patterns(props)),
        Panel::Setup => block("row fields", set_up(props)),
        Panel::Export => block("row fields", exports(props)),
        Panel::Share => html! { <Share /> },
    }
}

fn patterns(props: &Props) -> Vec<Html> {
    let (lang, setup, mut fields) = (props.env.lang, &props.setup, Vec::new());
    let show = props.send.reform(Action::Show);
    if setup.quiz.is_none() {
        let overlays = [
            (Overlay::None, text::no_overlay(lang)),
            (Overlay::Equal, text::equal(lang)),
            (Overlay::Subfields, text::subfields(lang)),
            (Overlay::Inverses, text::inverses(lang)),
            (Overlay::Squares, text::squares(lang)),
            (Overlay::Powers, text::powers(lang)),
        ];
        let (chosen, on_pick) = (setup.display.overlay, show.reform(Choice::Overlay));
        let overlay = keyword_choice(text::overlay(lang), &overlays, chosen, on_pick);
        fields.push(block("table-overlays", vec![overlay]));
        if chosen == Overlay::Powers {
            let (value, range) = (setup.element().into(), 0..=setup.last_element().into());
            let on_change = show.reform(Choice::Element);
            fields.push(stepper(lang, text::element(lang), value, range, on_change));
        }
    }
    let on_change = show.reform(Choice::Color);
    fields.push(checkbox(text::color(lang), setup.display.color, on_change));
    if props.bad_entry == Some(BadEntry::Element) {
        fields.push(alert(text::BadElement { last: setup.last_element() }.text(lang)));
    }
    fields
}

fn set_up(props: &Props) -> Vec<Html> {
    let (lang, setup) = (props.env.lang, &props.setup);
    let (sizes, size) = (SIZES.map(|it| (it, it)), setup.table.size().to_string());
    let resize = |size: String| Action::SetUp(Change::Size(size.parse().unwrap_or(GRID_SPAN)));
    let bases = [
        (Base::Decimal, text::decimal(lang)),
        (Base::Binary, text::binary(lang)),
        (Base::Hexadecimal, text::hexadecimal(lang)),
    ];
    let on_base = props.send.reform(|base| Action::Show(Choice::Base(base)));
    let mut fields = vec![
        select(text::size(lang), &sizes, &size, props.send.reform(resize)),
        keyword_choice(text::base(lang), &bases, setup.display.base, on_base),
    ];
    fields.extend(setup.quiz.iter().flat_map(|quiz| set_up_quiz(props, quiz)));
    fields
}

fn set_up_quiz(props: &Props, quiz: &QuizSetup) -> Vec<Html> {
    let (lang, change) = (props.env.lang, props.send.reform(Action::SetUp));
    let (count, most) = (quiz.blanks.count() as u64, props.setup.most_blanks() as u64);
    let is_picking = props.controls.is_picking;
    let pick = Button::new(text::pick_blanks(lang)).action("pick-blanks");
    let hold_back = change.reform(|is_on| match is_on {
        true => Change::Feedback(Feedback::AtEnd),
        false => Change::Feedback(Feedback::AfterEach),
    });
    let mut fields = vec![
        stepper(lang, text::blanks(lang), count, 1..=most, change.reform(Change::Blanks)),
        pick.pressed(is_picking).on_click(change.reform(move |()| Change::Picking(!is_picking))),
        new_quiz(&props.send, lang),
        checkbox(text::hold_back(lang), quiz.feedback == Feedback::AtEnd, hold_back),
    ];
    if props.bad_entry == Some(BadEntry::Blanks) {
        fields.push(alert(text::BadBlanks { most }.text(lang)));
    }
    fields
}

fn exports(props: &Props) -> Vec<Html> {
    let (lang, setup, is_blank) = (props.env.lang, &props.setup, props.controls.has_blank_sheets);
    let on = |action: Action| props.send.reform(move |()| action.clone());
    let is_picture = setup.span() > GRID_SPAN && !setup.prints_in_blocks();
    let print = Button::new(text::print(lang)).icon(Icon::PRINT).action("print");
    let mut buttons = vec![print.disabled(is_picture && is_blank).on_click(on(Action::Print))];
    for (label, format) in
        [("CSV", Format::Csv(lang)), ("LaTeX", Format::Latex), ("SVG", Format::Svg)]
    {
        let button = Button::new(label).action(format.extension());
        buttons.push(button.on_click(on(Action::Export(format))));
    }
    let on_change = props.send.reform(|is_on| Action::Show(Choice::BlankSheets(is_on)));
    let mut fields =
        vec![checkbox(text::leave_blank(lang), is_blank, on_change), block("row", buttons)];
    if is_picture {
        fields.push(paragraph("note", text::zoom_to_print(lang)));
    } else if setup.prints_in_blocks() {
        fields.push(paragraph("note", text::prints_in_blocks(lang)));
    }
    if let Some(Place { operation, cell }) = setup.selection().filter(|_| props.explains) {
        let steps = match operation {
            Operation::Add => worked::sum(cell.row, cell.column),
            Operation::Mul => working::product_latex(lang, cell.row, cell.column),
        };
        let latex = [worked::HEADER, &steps].concat();
        fields.push(copy_field(lang, "latex", text::steps_latex(lang), latex));
    }
    fields
}
