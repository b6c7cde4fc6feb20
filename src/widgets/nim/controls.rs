//! The buttons under the board, for playing and for drawing a graph.

use nimtower_core::impartial::HeapGame;
use nimtower_model::nim::{Action, Edit, FormAction, Game, Pen};
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use crate::i18n::{Lang, nim as text, ui};
use crate::ui::{Button, Icon, choice};

const ANALYSIS: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 0v18m-9-9h18");
const PENCIL: Icon = Icon("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");

/// A button that is `None` isn't there. Otherwise its flag says whether it can be used, or is on.
#[derive(PartialEq)]
pub struct Offers {
    cutting: Option<bool>,
    undo: Option<bool>,
    redo: Option<bool>,
    reset: bool,
    hint: Option<bool>,
    analysis: Option<bool>,
    hide_value: Option<bool>,
    reveal_value: Option<bool>,
    can_draw: bool,
    can_bring_back: bool,
    /// With whether it deals a new board.
    play_on: Option<bool>,
}

impl Offers {
    pub fn of(game: &Game) -> Self {
        let is_board = game.sheet().is_none();
        let is_graph = game.board().graph().is_some();
        let on_board = |feature, flag| (is_board && game.shows(feature)).then_some(flag);
        let on_graph = |flag| on_board(Feature::Explain, flag).filter(|_| is_graph);
        // A pick is ambiguous in octal games that allow a bare split.
        let splits = |it: &HeapGame| matches!(it, HeapGame::Octal(code) if code.digits()[0] != 0);
        let can_cut = game.setup().sequence_games().iter().any(splits);
        Self {
            cutting: can_cut.then_some(game.picker().is_cutting),
            undo: on_board(Feature::Undo, game.can_undo()),
            redo: on_board(Feature::Undo, game.playthrough().can_redo()),
            reset: game.can_reset(),
            hint: game.shows(Feature::Hint).then(|| game.is_your_turn()),
            analysis: on_board(Feature::Explain, game.shows_analysis()),
            hide_value: on_graph(!game.shows_analysis() && !game.solved_nodes().is_empty()),
            reveal_value: on_graph(game.can_reveal()),
            can_draw: is_graph && game.shows(Feature::Setup),
            can_bring_back: game.can_bring_back() && !game.undo_brings_back(),
            play_on: game.can_play_on().then(|| game.offers_new_board()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub offers: Offers,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (lang, send, offers) = (props.lang, &props.send, &props.offers);
    let sending = |button: Button, name, action: Action| {
        button.action(name).on_click(send.reform(move |()| action.clone()))
    };
    let offer = |is_possible: Option<bool>, button: Button, name, action| {
        is_possible.map(|is_possible| sending(button.disabled(!is_possible), name, action))
    };
    let cutting = offers.cutting.map(|is_cutting| {
        let entries = [("take", text::mode_take(lang)), ("split", text::mode_split(lang))];
        let on_pick = send.reform(|mode| Action::SetCutting(mode == "split"));
        choice(text::mode(lang), &entries, entries[usize::from(is_cutting)].0, on_pick)
    });
    let analysis = offers.analysis.map(|is_open| {
        let button = Button::new(text::analysis(lang)).icon(ANALYSIS);
        sending(button.expanded(is_open), "explain", Action::ToggleAnalysis)
    });
    let draw = offers.can_draw.then(|| {
        let action = Action::Form(FormAction::Draw(Some(Pen::default())));
        sending(Button::new(text::draw(lang)).icon(PENCIL), "draw", action)
    });
    let play_on = offers.play_on.map(|is_new| {
        let label = if is_new { text::new_board(lang) } else { text::play_again(lang) };
        sending(Button::new(label).class("primary"), "again", Action::PlayOn)
    });
    let bring_back = offers.can_bring_back.then(|| {
        let button = Button::new(text::bring_back(lang)).icon(Icon::UNDO);
        sending(button.class("quiet"), "bring-back", Action::BringBack)
    });
    let for_all = [
        cutting,
        offer(offers.undo, Button::new(ui::undo(lang)).icon(Icon::UNDO), "undo", Action::Undo),
        offer(offers.redo, Button::new(ui::redo(lang)).icon_only(Icon::REDO), "redo", Action::Redo),
        offer(
            Some(offers.reset),
            Button::new(ui::reset(lang)).icon(Icon::RESET),
            "reset",
            Action::Reset,
        ),
        offer(offers.hint, Button::new(ui::hint(lang)).icon(Icon::HINT), "hint", Action::Hint),
        analysis,
        play_on,
    ];
    let hide = Button::new(text::hide_value(lang)).icon_only(Icon::BACK);
    let reveal = Button::new(text::reveal_value(lang)).icon(Icon::STEP);
    let for_graphs = [
        offer(offers.hide_value, hide, "hide-value", Action::HideValue),
        offer(offers.reveal_value, reveal, "next-value", Action::RevealValue),
        draw,
    ];
    html! {
        <>
            { row(for_all) }
            if for_graphs.iter().any(Option::is_some) { { row(for_graphs) } }
            if bring_back.is_some() { { row([bring_back]) } }
        </>
    }
}

/// A missing button keeps its place in the list, so that no other inherits its focus.
fn row(buttons: impl IntoIterator<Item = Option<Html>>) -> Html {
    let buttons = buttons.into_iter().map(Option::unwrap_or_default);
    html! { <div class="row centred nim-controls">{ for buttons }</div> }
}

#[derive(Properties, PartialEq)]
pub struct PensProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub pen: Pen,
    pub can_undo: bool,
}

#[component]
pub fn Pens(props: &PensProps) -> Html {
    let (lang, change) = (props.lang, props.send.reform(Action::Form));
    let sending = |button: Button, name, action: FormAction| {
        Some(button.action(name).on_click(change.reform(move |()| action.clone())))
    };
    let label = |pen| match pen {
        Pen::Draw => text::pen_draw(lang),
        Pen::Token => text::pen_token(lang),
        Pen::Move => text::pen_move(lang),
        Pen::Erase => text::pen_erase(lang),
    };
    let pens: Vec<_> = Pen::all().map(|pen| (pen.keyword(), label(pen))).collect();
    let on_pick = change.reform(|name| FormAction::Draw(Pen::from_keyword(name)));
    let undo = Button::new(ui::undo(lang)).icon(Icon::UNDO);
    let done = Button::new(text::drawn(lang)).icon(Icon::CHECK);
    html! {
        <>
            { row([Some(choice(text::pen(lang), &pens, props.pen.keyword(), on_pick))]) }
            { row([
                sending(undo.disabled(!props.can_undo), "undo", FormAction::TakeBack),
                sending(Button::new(text::new_graph(lang)), "new-graph", FormAction::Edit(Edit::Clear)),
                sending(Button::new(text::tidy(lang)), "tidy", FormAction::Edit(Edit::Tidy)),
                sending(done.class("primary"), "drawn", FormAction::Draw(None)),
            ]) }
        </>
    }
}
