//! What a class made of one task, large enough for the projector.

use std::ops::RangeInclusive;
use std::rc::Rc;

use nimtower_core::hanoi::{Move, Position, Puzzle};
use nimtower_core::nimber::table::Operation;
use nimtower_model::assignment::{Activity, Task};
use nimtower_model::exercise::Setup;
use nimtower_model::lesson::Step;
use nimtower_model::table::Place;
use nimtower_model::teaching::class::Gradebook;
use nimtower_model::teaching::discussion::{Count, Discussion, Finding, Topic};
use nimtower_model::teaching::page::Action;
use yew::prelude::*;

use super::chart::{Bar, Chart};
use super::gradebook::name_switch;
use super::parts;
use crate::frame::Env;
use crate::i18n::{Lang, assignment as assignment_text, results as text};
use crate::lesson::{ProseBlock, answer_in_words};
use crate::teach::words;
use crate::ui::Button;
use crate::widgets::nim::move_in_words;
use crate::widgets::tower::Board;

#[derive(Properties, PartialEq)]
pub struct DiscussionBarProps {
    pub lang: Lang,
    pub gradebook: Rc<Gradebook>,
    pub task: usize,
    pub send: Callback<Action>,
}

#[component]
pub fn DiscussionBar(
    &DiscussionBarProps { lang, ref gradebook, task, ref send }: &DiscussionBarProps,
) -> Html {
    let link = |(index, it): (usize, &Rc<Task>)| {
        let button = Button::new(words::numbered_name(lang, index, it)).pressed(index == task);
        button.on_click(send.reform(move |()| Action::Discuss(index)))
    };
    html! {
        <div class="chain row">
            { for gradebook.assignment.tasks().iter().enumerate().map(link) }
            { name_switch(gradebook, lang, send) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub env: Env,
    pub gradebook: Rc<Gradebook>,
    pub discussion: Rc<Discussion>,
}

#[component]
pub fn Findings(FindingsProps { env, gradebook, discussion }: &FindingsProps) -> Html {
    let lang = env.lang;
    let &Discussion { task: index, finished, opened, ref topics } = &**discussion;
    let (task, count) = (&gradebook.assignment.tasks()[index], gradebook.pupils.len());
    let topic = |Topic { step, findings }: &Topic| {
        let step = match task.activity() {
            Activity::Lesson(_, Ok(setup)) => step.and_then(|index| setup.steps(lang).get(index)),
            _ => None,
        };
        let about = About { env, gradebook, task, step };
        html! {
            <section class="stack">
                if let Some(title) = step.map(|it| &it.title).filter(|it| !it.is_empty()) { <h4>{ title.plain() }</h4> }
                if let Some(question) = step.and_then(|it| it.question.as_ref()) {
                    <ProseBlock env={env.clone()} prose={question.text.clone()} class="prose asked" />
                }
                <div class="findings">{ for findings.iter().map(|it| about.finding(it)) }</div>
            </section>
        }
    };
    html! {
        <div class="discussion stack">
            <div class="row apart">
                <h3>{ text::Finished { finished, count }.text(lang) }</h3>
                <p class="note">{ text::NotFinished { begun: opened.saturating_sub(finished), unopened: count - opened }.text(lang) }</p>
            </div>
            <progress max={count.to_string()} value={finished.to_string()} aria-hidden="true" />
            if let Some(instruction) = task.instruction() { <p class="task">{ instruction }</p> }
            { for topics.iter().map(topic) }
        </div>
    }
}

/// The task, or the step of it, that findings are about.
struct About<'a> {
    env: &'a Env,
    gradebook: &'a Gradebook,
    task: &'a Task,
    step: Option<&'a Step>,
}

impl About<'_> {
    fn finding(&self, finding: &Finding) -> Html {
        let lang = self.env.lang;
        let percent =
            |it: &_| assignment_text::Percent { score: range(it, lang) }.text(lang).into();
        match finding {
            Finding::Scores(counts) => self.chart("scores", text::scores(lang), counts, percent),
            Finding::MoveCounts(counts) => self.chart("moves", text::move_counts(lang), counts, |it| range(it, lang).into()),
            Finding::Answers(counts) => self.chart("answers", text::first_answers(lang), counts, |it| match it {
                Some(answer) => self.answer(answer),
                None => text::other_answers(lang).into(),
            }),
            Finding::WrongAnswers(counts) => self.chart("wrong", text::wrong_answers(lang), counts, |it| self.answer(it)),
            Finding::WrongCells(counts) => self.chart("wrong", text::wrong_answers(lang), counts, |it| equation(*it).into()),
            Finding::LosingMoves(counts) => self.chart("wasted", text::losing_moves(lang), counts, |(board, step)| {
                html! { <><b>{ self.spell(board) }</b>{ " " }{ move_in_words(lang, board, *step) }</> }
            }),
            Finding::WastedMoves(puzzle, counts) => self.wasted_moves(puzzle, counts),
            Finding::Texts(texts) => self.texts(texts),
        }
    }

    fn chart<T>(
        &self,
        name: &'static str,
        title: &'static str,
        counts: &[Count<T>],
        label: impl Fn(&T) -> Html,
    ) -> Html {
        let bar = |it: &Count<T>| Bar {
            label: label(&it.value),
            pupils: it.pupils,
            is_right: it.is_right,
        };
        html! { <Chart lang={self.env.lang} {name} {title} bars={Vec::from_iter(counts.iter().map(bar))} /> }
    }

    fn answer(&self, answer: &str) -> Html {
        self.step.map_or_else(|| answer.into(), |step| answer_in_words(step, answer, self.env))
    }

    fn spell(&self, board: &nimtower_model::nim::Board) -> String {
        match (
            self.step.and_then(|it| it.exercise.as_ref()).map(|it| &it.setup),
            self.task.activity(),
        ) {
            (Some(Setup::Nim(setup)), _) | (_, Activity::Exercise(Setup::Nim(setup))) => {
                setup.spell(board) + ":"
            }
            _ => String::new(),
        }
    }

    /// The commonest is shown on a board.
    fn wasted_moves(&self, puzzle: &Puzzle, counts: &[Count<(Position, Move)>]) -> Html {
        let lang = self.env.lang;
        let line = |&Count { value: (position, step), pupils, .. }: &Count<(Position, Move)>| {
            let (from, to) = (step.from.letter(), step.to.letter());
            text::WastedMove { position, from, to, pupils }.text(lang)
        };
        let Some((first, others)) = counts.split_first() else {
            return Html::default();
        };
        let (position, hint) = first.value;
        html! {
            <div class="card stack" data-chart="wasted">
                <h4>{ text::wasted_move_title(lang) }</h4>
                <Board {lang} variant={puzzle.variant()} {position} goal={puzzle.goal()} {hint} />
                <p><b>{ line(first) }</b></p>
                { for others.iter().map(|it| html! { <p class="note">{ line(it) }</p> }) }
            </div>
        }
    }

    fn texts(&self, texts: &[(usize, String)]) -> Html {
        let quote = |(row, text): &(usize, String)| {
            let author = parts::name(self.env.lang, self.gradebook.who(*row));
            html! { <li class="card"><p dir="auto">{ text }</p><p class="note">{ author }</p></li> }
        };
        html! { <ul class="free-texts" data-chart="texts">{ for texts.iter().map(quote) }</ul> }
    }
}

fn range(range: &RangeInclusive<u64>, lang: Lang) -> String {
    let [first, last] = [range.start(), range.end()].map(|it| lang.count((*it).into()));
    if first == last { first } else { format!("{first}–{last}") }
}

fn equation((Place { operation, cell }, answer): (Place, u8)) -> String {
    let sign = if operation == Operation::Add { '⊕' } else { '⊗' };
    format!("{} {sign} {} = {answer}", cell.row, cell.column)
}
