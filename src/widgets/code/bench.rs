//! The whole widget: the program on one side, and what it does on the other.

use nimtower_core::hanoi::{Goal, Puzzle};
use nimtower_model::code::{Action, Playback, Verdict, Workbench};
use nimtower_model::hanoi::{Change, spell_goal};
use nimtower_model::options::Feature;
use yew::prelude::*;

use super::calls::Calls;
use super::editor::Editor;
use super::exam::ExamView;
use super::interpreter::Interpreter;
use super::panels::Panels;
use super::starters::Starter;
use super::timeline::Timeline;
use super::verdict::VerdictView;
use super::words;
use crate::frame::Env;
use crate::i18n::{Lang, code as text};
use crate::ui::{Button, Icon, alert, steps};
use crate::widgets::hanoi;
use crate::widgets::tower::{Board, Thumbnail};

const STOP: Icon = Icon("M6 6h12v12H6z");
const STEP_FLIGHT_MILLIS: u32 = 260;

pub fn view(bench: &Workbench, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, puzzle, playback) = (env.lang, bench.setup().puzzle, bench.playback());
    let program =
        AttrValue::from(bench.text().map_or_else(|| Starter::Moves.text(lang), String::from));
    let (line, is_faulty) = lit_line(bench);
    let flight_millis = playback
        .filter(|it| it.is_playing())
        .map_or(STEP_FLIGHT_MILLIS, |it| it.pause_millis() as u32 * 4 / 5);
    let exam = bench.exam().filter(|_| !bench.setup().run_is_test() || playback.is_none()).cloned();
    let is_won = playback.is_some() && puzzle.goal().is_reached(bench.position());
    html! {
        <div class="code">
            <Interpreter request={bench.request().cloned()} {send} />
            <div class="code-writing stack">
                <Editor {lang} text={&program} {line} {is_faulty} {send} />
                { controls(bench, &program, send, lang) }
                <div class="code-results stack" part="result">
                    { bench.obstacle().map(|it| alert(words::obstacle(lang, it))).unwrap_or_default() }
                    <VerdictView env={env.clone()} playback={playback.filter(|it| !it.is_playing()).cloned()}
                        may_set_up={bench.may_set_up()} is_untested={bench.exam().is_none() && !bench.setup().run_is_test()} {send} />
                    <ExamView {lang} {exam} shows_minimum={env.shows(Feature::Minimum)}
                        is_brief={playback.is_some()} />
                </div>
            </div>
            <div class="code-watching stack">
                <div class="code-stage stack">
                    { task(bench, send, lang) }
                    <Board {lang} variant={puzzle.variant()} position={bench.position()} goal={puzzle.goal()}
                        {flight_millis} {is_won} />
                    <Timeline {lang} playback={playback.cloned()} {send} />
                </div>
                if let Some(playback) = playback {
                    <Calls {lang} playback={playback.clone()} shows_calls={env.shows(Feature::Views)} />
                }
            </div>
            <Panels env={env.clone()} open={bench.panel()} {puzzle} {program} is_changed={bench.is_changed()}
                can_bring_back={bench.can_bring_back()} offers_starters={bench.offers_starters()} {send} />
        </div>
    }
}

/// The line of the step that is shown, or else that of a test's first fault.
fn lit_line(bench: &Workbench) -> (Option<u32>, bool) {
    let is_at_end = |playback: &Playback| playback.step() == playback.last_step();
    match bench.playback().map(|playback| (playback, &playback.trace().verdict)) {
        Some((playback, Verdict::Failed(fault))) if is_at_end(playback) => (fault.line, true),
        Some((playback, Verdict::Uncalled { line, .. })) if is_at_end(playback) => {
            (Some(*line), false)
        }
        Some((playback, _)) => (playback.line(), false),
        None => {
            let mut rows = bench.exam().into_iter().flat_map(|exam| &exam.rows);
            (rows.find_map(|row| row.fault.as_ref()).and_then(|fault| fault.line), true)
        }
    }
}

fn controls(bench: &Workbench, program: &AttrValue, send: &Callback<Action>, lang: Lang) -> Html {
    let start = |button: Button, action: fn(String) -> Action| {
        let program = program.clone();
        button
            .disabled(bench.is_running())
            .on_click(send.reform(move |()| action(program.to_string())))
    };
    let run = Button::new(text::run(lang)).icon(Icon::PLAY).class("primary").action("run");
    let test = Button::new(text::test(lang)).icon(Icon::CHECK).action("test");
    let stop = Button::new(text::stop(lang)).icon(STOP).action("stop").disabled(!bench.can_stop());
    let (label, share) = match bench.test_progress() {
        _ if bench.is_loading() => (text::loading(lang), None),
        Some(share) => (text::testing(lang), Some(share.to_string())),
        None => (text::running(lang), None),
    };
    html! {
        <div class="row">
            { start(run, Action::Run) }
            if !bench.setup().run_is_test() { { start(test, Action::Test) } }
            { stop.on_click(send.reform(|()| Action::Stop)) }
            if bench.is_running() {
                <label class="code-busy note">{ label }<progress value={share} /></label>
            }
        </div>
    }
}

/// What is asked, and the number of disks.
fn task(bench: &Workbench, send: &Callback<Action>, lang: Lang) -> Html {
    let puzzle = bench.setup().puzzle;
    let (disks, variant) = (puzzle.disks(), puzzle.variant());
    let fewer = Button::new(text::fewer_disks(lang)).icon_only(Icon::MINUS).action("fewer-disks");
    let more = Button::new(text::more_disks(lang)).icon_only(Icon::PLUS).action("more-disks");
    let on_step = send.reform(|to| Action::Change(Change::Disks(to as u8)));
    let [fewer, more] = steps([fewer, more], disks.into(), 1..=variant.max_disks().into(), on_step);
    html! {
        <div class="code-task">
            <div class="row">
                if bench.may_set_up() { { fewer } }
                <code>{ format!("n = {disks}") }</code>
                if bench.may_set_up() { { more } }
            </div>
            { goal(&puzzle, lang) }
            if let Some(rules) = hanoi::words::rules(lang, variant) { <p class="note">{ rules }</p> }
        </div>
    }
}

fn goal(puzzle: &Puzzle, lang: Lang) -> Html {
    match puzzle.goal() {
        Goal::AnyTowerExcept(peg) => html! { <p>{ text::GoalAny { peg }.text(lang) }</p> },
        Goal::Position(goal) if let Some(peg) = goal.tower_peg() => {
            html! { <p>{ text::GoalTower { peg }.text(lang) }</p> }
        }
        Goal::Position(position) => {
            let label = text::GoalPosition { position: spell_goal(puzzle.goal()) }.text(lang);
            html! { <Thumbnail variant={puzzle.variant()} {position} label={AttrValue::from(label)} is_labelled=true /> }
        }
    }
}
