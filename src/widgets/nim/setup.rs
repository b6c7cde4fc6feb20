//! The set-up panel. What adds rows stands above them, so that it stays under the finger.

use nimtower_core::impartial::{
    Heap, HeapGame, MAX_CHOMP_COLUMNS, MAX_CHOMP_ROWS, MAX_COINS_PER_SIDE, MAX_HEAP_SIZE, MAX_HEAPS,
};
use nimtower_model::nim::{
    Action, Board, Edit, Field, Form, FormAction, Opponent, Rules, Setup, Side,
};
use nimtower_model::options::Keyword;
use yew::prelude::*;

use super::{refusals, words};
use crate::browser::dom;
use crate::i18n::{Lang, nim as text};
use crate::ui::{Button, Icon, alert, choice, select, stepper, text_field};

#[derive(Properties, PartialEq)]
pub struct SetupPanelProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub setup: Setup,
    pub form: Form,
    pub can_take_back: bool,
}

#[component]
pub fn SetupPanel(props: &SetupPanelProps) -> Html {
    let (lang, setup) = (props.lang, &props.setup);
    let take_back = Button::new(text::take_back(lang)).icon(Icon::UNDO);
    let take_back =
        props.button(take_back.disabled(!props.can_take_back), "take-back", FormAction::TakeBack);
    if let Some(last) = setup.fill {
        let on_change = props.change(FormAction::FillUpTo);
        return html! {
            <>
                <div class="row fields">
                    { stepper(lang, text::fill_up_to(lang), last.into(), 1..=MAX_HEAP_SIZE.into(), on_change) }
                    { props.button(Button::new(text::play_instead(lang)), "play-instead", FormAction::Fill(None)) }
                    { take_back }
                </div>
                { props.typed() }
                { props.refusal(None) }
            </>
        };
    }
    let opponents = [
        ("perfect", text::perfect(lang)),
        ("easy", text::easy(lang)),
        ("human", text::human(lang)),
    ];
    let firsts = [("you", text::first_you(lang)), ("opponent", text::first_opponent(lang))];
    let on_opponent = props
        .change(|it| FormAction::Opponent(Opponent::from_keyword(it).unwrap_or(Opponent::PERFECT)));
    let on_first =
        props.change(|it| FormAction::First(Side::from_keyword(it).unwrap_or(Side::You)));
    html! {
        <>
            <div class="row fields">
                { choice(text::opponent(lang), &opponents, setup.opponent.keyword(), on_opponent) }
                { choice(text::first(lang), &firsts, setup.first.keyword(), on_first) }
            </div>
            <div class="row">
                { props.button(Button::new(text::random(lang)), "random", FormAction::Deal) }
                if setup.rules != Rules::Graph {
                    { props.button(Button::new(text::unfold(lang)), "unfold", FormAction::Unfold) }
                }
                { take_back }
            </div>
            { props.typed() }
            { props.refusal(None) }
            { props.sizes() }
        </>
    }
}

impl SetupPanelProps {
    fn change<In>(&self, action: impl Fn(In) -> FormAction + 'static) -> Callback<In> {
        self.send.reform(move |input| Action::Form(action(input)))
    }

    fn edit<In>(&self, edit: impl Fn(In) -> Edit + 'static) -> Callback<In> {
        self.change(move |input| FormAction::Edit(edit(input)))
    }

    fn button(&self, button: Button, name: &'static str, action: FormAction) -> Html {
        button.action(name).on_click(self.change(move |()| action.clone()))
    }

    /// Why the last change was refused, if that was made in this row.
    fn refusal(&self, row: Option<usize>) -> Html {
        let refusal = self.form.refusal.as_ref().filter(|it| it.1 == row);
        refusal.map(|(why, _)| alert(refusals::option(self.lang, why))).unwrap_or_default()
    }

    fn sizes(&self) -> Html {
        let lang = self.lang;
        match &self.setup.start {
            Board::Tray(tray) if tray.coin_game().is_none() => self.heaps(tray.heaps()),
            Board::Tray(tray) => self.sides(tray.widths(), MAX_COINS_PER_SIDE, MAX_COINS_PER_SIDE),
            Board::Chomp(bar) => self.sides(
                &bar.rows().collect::<Vec<_>>(),
                MAX_CHOMP_ROWS,
                MAX_CHOMP_COLUMNS as usize,
            ),
            Board::Wythoff(queen) => html! {
                <>
                    <div class="row fields">
                        { self.size(text::head_row(lang), 0, queen.heaps()[0]) }
                        { self.size(text::head_column(lang), 1, queen.heaps()[1]) }
                    </div>
                    { self.refusal(Some(0)) }
                    { self.refusal(Some(1)) }
                </>
            },
            Board::Graph(_) => Html::default(),
        }
    }

    fn size(&self, label: &'static str, index: usize, size: u32) -> Html {
        let resize = self.edit(move |typed| Edit::Size(index, typed));
        stepper(self.lang, label, size.into(), 0..=MAX_HEAP_SIZE.into(), resize)
    }

    fn sides(&self, widths: &[u32], most_rows: usize, most_columns: usize) -> Html {
        let (lang, columns) = (self.lang, widths.iter().copied().fold(1, u32::max));
        html! {
            <div class="row fields">
                { stepper(lang, text::rows(lang), widths.len() as u64, 1..=most_rows as u64, self.edit(Edit::Rows)) }
                { stepper(lang, text::columns(lang), columns.into(), 1..=most_columns as u64, self.edit(Edit::Columns)) }
            </div>
        }
    }

    fn heaps(&self, heaps: &[Heap]) -> Html {
        let lang = self.lang;
        let entries = words::entries(lang, words::HEAP_FAMILIES);
        let row = |(index, heap): (usize, &Heap)| {
            let rule = self
                .edit(move |name: String| Edit::Rule(index, name.parse().unwrap_or(HeapGame::Nim)));
            let row = index + 1;
            let remove = Button::new(text::RemoveRow { row }.text(lang)).icon_only(Icon::CLOSE);
            let remove = remove.class("quiet").counts_once().disabled(heaps.len() == 1);
            html! {
                <div class="stack" role="group" aria-label={text::Row { row }.text(lang)}>
                    <div class="nim-heap-row">
                        <span class="nim-number" aria-hidden="true">{ row }</span>
                        { self.size(text::head_size(lang), index, heap.size) }
                        if self.setup.rules != Rules::Misere {
                            { select(text::game(lang), &entries, words::heap_family(&heap.game).0, rule) }
                        }
                        { remove.on_click(self.edit(move |()| Edit::Remove(index))) }
                    </div>
                    { self.refusal(Some(index)) }
                </div>
            }
        };
        let add = Button::new(text::add_row(lang)).icon(Icon::PLUS);
        html! {
            <>
                <div>{ self.button(add.disabled(heaps.len() == MAX_HEAPS), "add", FormAction::Edit(Edit::Add)) }</div>
                <div class="nim-heap-rows">{ for heaps.iter().enumerate().map(row) }</div>
            </>
        }
    }

    /// The fields that take effect with Enter or Apply. A sandbox would block a form's `submit`.
    fn typed(&self) -> Html {
        let lang = self.lang;
        let (rule, board) = match &self.setup.rules {
            Rules::Heaps(HeapGame::Subtraction(_)) => {
                (Some(text::amounts(lang)), text::heaps(lang))
            }
            Rules::Heaps(game) if words::has_parameter(game) => {
                (Some(text::code(lang)), text::heaps(lang))
            }
            Rules::Heaps(_) | Rules::Misere | Rules::Wythoff => (None, text::heaps(lang)),
            Rules::Coins(_) => (None, text::coins(lang)),
            Rules::Chomp => (None, text::row_lengths(lang)),
            Rules::Graph => (Some(text::edges(lang)), text::tokens(lang)),
        };
        let board = self.setup.fill.is_none().then_some(board);
        let field = |label: Option<_>, field, value: &str| {
            let on_input = self.change(move |typed| FormAction::Type(field, typed));
            label.map(|label| text_field(label, value, on_input)).unwrap_or_default()
        };
        let apply = self.change(|()| FormAction::Apply);
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && dom::is_typing(&event) {
                event.prevent_default();
                apply.emit(());
            }
        };
        html! {
            if rule.or(board).is_some() {
                <div class="row fields nim-typed" {onkeydown}>
                    { field(rule, Field::Rule, &self.form.rule) }
                    { field(board, Field::Board, &self.form.board) }
                    { self.button(Button::new(text::apply(lang)), "apply", FormAction::Apply) }
                </div>
            }
        }
    }
}
