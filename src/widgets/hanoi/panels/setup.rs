//! The Set-up panel.

use nimtower_core::hanoi::{MIN_PEGS, Rules};
use nimtower_model::hanoi::{
    Action, BadEntry, Change, EditorAction, Field, First, Form, Mode, Opponent, Setup, spell,
    spell_goal,
};
use nimtower_model::options::Keyword;
use yew::prelude::*;

use super::log_button;
use crate::i18n::{Lang, frame, hanoi, hanoi_setup as text};
use crate::ui::{Button, Icon, alert, checkbox, entry, select, stepper};
use crate::widgets::hanoi::words;

const SHUFFLE: Icon = Icon("M3 7h4l10 10h4M3 17h4L17 7h4m-3-3 3 3-3 3m0 4 3 3-3 3");
const PENCIL: Icon = Icon("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub setup: Setup,
    pub form: Form,
    pub is_sound_on: bool,
    pub has_log: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn SetupForm(props: &Props) -> Html {
    let (lang, setup, send) = (props.lang, &props.setup, &props.send);
    let (puzzle, variant) = (setup.puzzle, setup.puzzle.variant());
    let enter = |field| send.reform(move |text| Action::Enter(field, text));
    let count = |field, value: u8, least: u8, most: u8| {
        stepper(
            lang,
            label(lang, field),
            value.into(),
            least.into()..=most.into(),
            enter(field),
        )
    };
    let text_entry = |field, value| entry(label(lang, field), value, enter(field));
    let limit = |limit: Option<u64>| limit.map(|it| it.to_string()).unwrap_or_default();
    let opponent = |opponent| match opponent {
        Opponent::Perfect => text::opponent_perfect(lang),
        Opponent::Human => text::opponent_human(lang),
    };
    let first = |first| match first {
        First::You => text::first_you(lang),
        First::Opponent => text::first_opponent(lang),
    };
    let arrange = Button::new(text::arrange(lang))
        .icon(PENCIL)
        .action("arrange");
    let shuffle = Button::new(text::shuffle(lang))
        .icon(SHUFFLE)
        .action("shuffle");
    let has_puzzle = setup.mode != Mode::Legend;
    html! {
        <>
            <div class="row fields">
                { choose(text::mode(lang), setup.mode, |it| words::mode(lang, it), Change::Mode, send) }
                if has_puzzle {
                    { count(Field::Disks, puzzle.disks(), 1, variant.max_disks()) }
                    { count(Field::Pegs, variant.peg_count(), MIN_PEGS, setup.most_pegs()) }
                }
                if setup.mode == Mode::Duel {
                    { choose(text::opponent(lang), setup.opponent, opponent, Change::Opponent, send) }
                } else if has_puzzle {
                    { choose(text::rules(lang), variant.rules(), |it: Rules| words::rules_name(lang, it), Change::Rules, send) }
                }
                if setup.computer().is_some() { { choose(text::first(lang), setup.first, first, Change::First, send) } }
            </div>
            if has_puzzle {
                <div class="row fields">
                    { text_entry(Field::Start, spell(puzzle.start())) }
                    { text_entry(Field::Goal, spell_goal(puzzle.goal())) }
                    { arrange.on_click(send.reform(|()| Action::Editor(EditorAction::Open))) }
                    { shuffle.on_click(send.reform(|()| Action::Shuffle)) }
                </div>
                <p class="note">{ text::position_help(lang) }</p>
                <div class="row fields">
                    { text_entry(Field::MaxMoves, limit(setup.max_moves)) }
                    { text_entry(Field::MaxSeconds, limit(setup.max_seconds)) }
                </div>
            }
            { notices(lang, &props.form) }
            <div class="row fields">
                { checkbox(hanoi::sound(lang), props.is_sound_on, send.reform(Action::SetSound)) }
                { log_button(lang, props.has_log, send) }
            </div>
        </>
    }
}

fn choose<K: Keyword>(
    label: &'static str,
    chosen: K,
    name: impl Fn(K) -> &'static str,
    change: fn(K) -> Change,
    send: &Callback<Action>,
) -> Html {
    let entries: Vec<_> = K::all().map(|it| (it.keyword(), name(it))).collect();
    let pick =
        move |keyword: String| Action::Change(change(K::from_keyword(&keyword).unwrap_or(chosen)));
    select(label, &entries, chosen.keyword(), send.reform(pick))
}

/// What was refused, or had to give way.
fn notices(lang: Lang, form: &Form) -> Html {
    let refused = form.refused.as_ref().map(|(field, why)| {
        let why = match why {
            BadEntry::NotIn(range) => frame::AcceptsNumber {
                least: *range.start(),
                most: *range.end(),
            }
            .text(lang),
            BadEntry::Other(why) => words::why(lang, why),
        };
        alert(
            text::BadEntry {
                field: label(lang, *field),
                why,
            }
            .text(lang),
        )
    });
    let fields: Vec<_> = form
        .yielded
        .iter()
        .map(|&field| label(lang, field))
        .collect();
    html! {
        <>
            { refused.unwrap_or_default() }
            if !fields.is_empty() {
                <p class="task" role="status">{ text::Yielded { fields: fields.join(", ") }.text(lang) }</p>
            }
        </>
    }
}

fn label(lang: Lang, field: Field) -> &'static str {
    match field {
        Field::Rules => text::rules(lang),
        Field::Pegs => text::pegs(lang),
        Field::Disks => hanoi::disks(lang),
        Field::Start => hanoi::start(lang),
        Field::Goal => hanoi::goal(lang),
        Field::Opponent => text::opponent(lang),
        Field::MaxMoves => text::max_moves(lang),
        Field::MaxSeconds => text::max_seconds(lang),
    }
}
