//! One pupil's work on a task, or that of two side by side.

use std::rc::Rc;

use nimtower_model::assignment::Work;
use nimtower_model::hanoi::History;
use nimtower_model::lang::clock;
use nimtower_model::options::Feature;
use nimtower_model::teaching::class::Gradebook;
use nimtower_model::teaching::comparison::{Comparison, Side};
use nimtower_model::teaching::page::Action;
use yew::prelude::*;

use super::parts;
use crate::browser::dom;
use crate::frame::Env;
use crate::i18n::{Lang, results as text};
use crate::teach::task::{TaskMark, TaskWidget};
use crate::ui::{Button, Icon, slider};
use crate::widgets::tower::Board;

/// The teacher gets the views and explanations that the pupil had to do without.
const HIDDEN: [Feature; 3] = [Feature::Setup, Feature::Share, Feature::Timer];

#[derive(Properties, PartialEq)]
pub struct InspectionProps {
    pub env: Env,
    pub gradebook: Rc<Gradebook>,
    pub comparison: Comparison,
    /// Each side has a list of pupils, where there is no table to pick them from.
    pub can_pick: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Inspection(props: &InspectionProps) -> Html {
    let (lang, comparison, send) = (props.env.lang, &props.comparison, &props.send);
    let (is_pair, number) = (comparison.sides.len() == 2, comparison.task + 1);
    let heading = match is_pair {
        true => text::SideBySide { number }.text(lang),
        false => text::WorkOn { number }.text(lang),
    };
    let close =
        Button::new(text::close(lang)).icon_only(Icon::CLOSE).class("quiet").action("close-work");
    let sides =
        comparison.sides.iter().enumerate().filter_map(|(place, it)| side(props, place, it));
    html! {
        <section class="inspection teach-preview stack" tabindex="-1">
            <div class="row apart">
                <h3>{ heading }</h3>
                if !props.can_pick { { close.on_click(send.reform(|()| Action::CloseComparison)) } }
            </div>
            if !is_pair { <p class="note">{ text::compare_how(lang) }</p> }
            <div class="sides">{ for sides }</div>
            if is_pair && comparison.most_moves() > 0 { { controls(comparison, lang, send) } }
        </section>
    }
}

fn side(props: &InspectionProps, place: usize, side: &Side) -> Option<Html> {
    let InspectionProps { env, gradebook, comparison, .. } = props;
    let (lang, row, cell) = (env.lang, side.row(gradebook)?, side.pupil.cells[comparison.task]);
    let moves = cell.standing.mark().map_or(0, |mark| mark.moves);
    let effort = text::Effort { moves, time: clock(u64::from(cell.seconds) * 1000) }.text(lang);
    let activity = gradebook.assignment.tasks()[comparison.task].activity().clone();
    let key = format!("{:p}", Rc::as_ptr(&side.pupil));
    Some(html! {
        <div class="stack">
            <div class="row apart">
                if props.can_pick { { picker(props, place, row) } } else { <h4>{ parts::name(lang, gradebook.who(row)) }</h4> }
                <TaskMark {lang} standing={cell.standing} tries={cell.tries} />
            </div>
            <p class="note">{ effort }</p>
            if let Some(history) = side.history().filter(|_| comparison.sides.len() == 2) {
                { replay(history, comparison.moves, lang) }
            } else {
                <div>
                    <TaskWidget key={format!("{key} {}", comparison.task)} env={env.clone()} {activity}
                        work={Work::clone(&side.work)} hidden={HIDDEN.to_vec()} />
                </div>
            }
        </div>
    })
}

fn picker(
    InspectionProps { env, gradebook, comparison, send, .. }: &InspectionProps,
    place: usize,
    row: usize,
) -> Html {
    let rows = [0, 1]
        .map(|it| comparison.sides.get(it).and_then(|side| side.row(gradebook)).unwrap_or(row));
    let onchange = send.reform(move |event: Event| {
        let mut rows = rows;
        rows[place] = dom::value_of(&event).parse().unwrap_or(row);
        Action::Compare(rows)
    });
    // Browsers ignore `selected` on an option that a user has picked, so a new key replaces it.
    let option = |it: usize| {
        let name = parts::name(env.lang, gradebook.who(it));
        html! { <option key={format!("{it} {}", it == row)} value={it.to_string()} selected={it == row}>{ name }</option> }
    };
    html! {
        <select aria-label={text::Solution { number: place + 1 }.text(env.lang)} {onchange}>
            { for gradebook.rows_with_work(comparison.task).into_iter().map(option) }
        </select>
    }
}

fn replay(history: &History, moves: u32, lang: Lang) -> Html {
    let (puzzle, count) = (history.puzzle(), history.cursor());
    let number = count.min(moves.into());
    html! {
        <>
            <Board {lang} variant={puzzle.variant()} position={history.position_at(number)} goal={puzzle.goal()} />
            <p class="replay-count">{ text::MoveOf { number, count }.text(lang) }</p>
        </>
    }
}

fn controls(comparison: &Comparison, lang: Lang, send: &Callback<Action>) -> Html {
    let (moves, most, is_playing) =
        (comparison.moves, comparison.most_moves(), comparison.is_playing());
    let step = |label: &'static str, icon, action, to: u32| {
        let button = Button::new(label).icon_only(icon).action(action).disabled(to > most);
        button.on_click(send.reform(move |()| Action::Seek(to)))
    };
    let (label, icon) =
        if is_playing { (text::pause(lang), Icon::PAUSE) } else { (text::play(lang), Icon::PLAY) };
    let toggle = send.reform(move |()| if is_playing { Action::Seek(moves) } else { Action::Play });
    let spoken = text::MoveOf { number: moves, count: most }.text(lang);
    html! {
        <div class="row fields replay-controls">
            { step(text::move_back(lang), Icon::BACK, "replay-back", moves.wrapping_sub(1)) }
            { Button::new(label).icon_only(icon).class("primary").action("replay").on_click(toggle) }
            { step(text::move_on(lang), Icon::NEXT, "replay-on", moves.saturating_add(1)) }
            { slider(text::moves(lang), moves, most, spoken, send.reform(Action::Seek)) }
        </div>
    }
}
