//! The Set-up panel: modes and rules as pictures, and the rest folded away.

use nimtower_core::hanoi::{MIN_PEGS, Rules};
use nimtower_model::hanoi::{
    Action, BadEntry, Change, EditorAction, Field, First, Form, Mode, Opponent, Setup, spell,
    spell_goal,
};
use nimtower_model::options::Keyword;
use yew::prelude::*;

use super::log_button;
use crate::i18n::{Lang, frame, hanoi, hanoi_setup as text};
use crate::ui::{Button, Icon, alert, choice, entry, stepper};
use crate::widgets::hanoi::words;
use crate::widgets::tower::{ModePicture, RulesPicture};

const SHUFFLE: Icon = Icon("M3 7h4l10 10h4M3 17h4L17 7h4m-3-3 3 3-3 3m0 4 3 3-3 3");
const PENCIL: Icon = Icon("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub setup: Setup,
    pub form: Form,
    pub has_log: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn SetupForm(props: &Props) -> Html {
    let (lang, setup, send) = (props.lang, &props.setup, &props.send);
    let has_puzzle = setup.mode != Mode::Legend;
    let mode = |mode: Mode| Card {
        action: format!("mode-{}", mode.keyword()),
        picture: html! { <ModePicture {mode} /> },
        name: words::mode(lang, mode),
        line: text::ModeLine { mode: mode.keyword() }.text(lang),
        is_chosen: mode == setup.mode,
        change: Change::Mode(mode),
    };
    let rules = |rules: Rules| Card {
        action: format!("rules-{}", rules.name()),
        picture: html! { <RulesPicture {rules} /> },
        name: words::rules_name(lang, rules),
        line: text::RulesLine { rules: rules.name() }.text(lang),
        is_chosen: rules == setup.puzzle.variant().rules(),
        change: Change::Rules(rules),
    };
    html! {
        <div class="hanoi-setup stack">
            { cards(text::mode(lang), Mode::all().map(mode).collect(), send) }
            if setup.mode == Mode::Duel {
                { duel_fields(props) }
            } else if has_puzzle {
                { cards(text::rules(lang), Rules::ALL.map(rules).into(), send) }
            }
            if has_puzzle {
                { board_fields(props) }
                { advanced(props) }
            }
            <div class="setup-notices">{ notices(lang, &props.form) }</div>
        </div>
    }
}

/// One choice, as a picture with a name and a line.
struct Card {
    action: String,
    picture: Html,
    name: &'static str,
    line: String,
    is_chosen: bool,
    change: Change,
}

fn cards(title: &'static str, cards: Vec<Card>, send: &Callback<Action>) -> Html {
    let card = |card: Card| {
        let (change, is_chosen) = (card.change, card.is_chosen);
        html! {
            <button type="button" class="button choice-card" part="button" data-action={card.action}
                aria-pressed={is_chosen.to_string()}
                onclick={(!is_chosen).then(|| send.reform(move |_| Action::Change(change)))}>
                { card.picture }
                <span><b>{ card.name }</b>{ " " }<small>{ card.line }</small></span>
            </button>
        }
    };
    html! {
        <div class="field" role="group" aria-label={title}>
            <span class="label" aria-hidden="true">{ title }</span>
            <div class="choice-cards">{ for cards.into_iter().map(card) }</div>
        </div>
    }
}

fn duel_fields(Props { lang, setup, send, .. }: &Props) -> Html {
    let lang = *lang;
    let opponent = |opponent| match opponent {
        Opponent::Perfect => text::opponent_perfect(lang),
        Opponent::Human => text::opponent_human(lang),
    };
    let first = |first| match first {
        First::You => text::first_you(lang),
        First::Opponent => text::first_opponent(lang),
    };
    html! {
        <div class="row fields">
            { choose(text::opponent(lang), setup.opponent, opponent, Change::Opponent, send) }
            if setup.computer().is_some() {
                { choose(text::first(lang), setup.first, first, Change::First, send) }
            }
        </div>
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
    let pick = move |keyword| Action::Change(change(K::from_keyword(keyword).unwrap_or(chosen)));
    choice(label, &entries, chosen.keyword(), send.reform(pick))
}

fn board_fields(Props { lang, setup, send, .. }: &Props) -> Html {
    let (lang, pegs) = (*lang, setup.puzzle.variant().peg_count().into());
    let on_pegs = send.reform(|text| Action::Enter(Field::Pegs, text));
    let shuffle = Button::new(text::shuffle(lang)).icon(SHUFFLE).action("shuffle");
    let arrange = Button::new(text::arrange(lang)).icon(PENCIL).action("arrange");
    html! {
        <div class="row fields">
            { stepper(lang, text::pegs(lang), pegs, MIN_PEGS.into()..=setup.most_pegs().into(), on_pegs) }
            <div class="row">
                { shuffle.on_click(send.reform(|()| Action::Shuffle)) }
                { arrange.on_click(send.reform(|()| Action::Editor(EditorAction::Open))) }
            </div>
        </div>
    }
}

fn advanced(props: &Props) -> Html {
    let (lang, setup, send) = (props.lang, &props.setup, &props.send);
    let field = |field, value| {
        entry(label(lang, field), value, send.reform(move |text| Action::Enter(field, text)))
    };
    let limit = |limit: Option<u64>| limit.map(|it| it.to_string()).unwrap_or_default();
    html! {
        <details class="fold">
            <summary data-action="advanced">{ text::advanced(lang) }</summary>
            <div class="typed-fields">
                { field(Field::Start, spell(setup.puzzle.start())) }
                { field(Field::Goal, spell_goal(setup.puzzle.goal())) }
                <p class="note">{ text::position_help(lang) }</p>
                { field(Field::MaxMoves, limit(setup.max_moves)) }
                { field(Field::MaxSeconds, limit(setup.max_seconds)) }
                { field(Field::Disks, setup.puzzle.disks().to_string()) }
                { log_button(lang, props.has_log, send) }
            </div>
        </details>
    }
}

/// What was refused, or had to give way.
fn notices(lang: Lang, form: &Form) -> Html {
    let refused = form.refused.as_ref().map(|(field, why)| {
        let why = match why {
            BadEntry::NotIn(range) => {
                frame::AcceptsNumber { least: *range.start(), most: *range.end() }.text(lang)
            }
            BadEntry::Other(why) => words::why(lang, why),
        };
        alert(text::BadEntry { field: label(lang, *field), why }.text(lang))
    });
    let fields: Vec<_> = form.yielded.iter().map(|&field| label(lang, field)).collect();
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
