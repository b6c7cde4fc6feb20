//! What a pupil sees of an assignment: one task at a time, and then the summary.

mod bar;
mod chooser;
mod hand_in;
mod open_task;
mod platform;
mod summary;

use gloo::utils::document_element;
use nimtower_model::assignment::player::{Action, Cue, Grade, Screen};
use nimtower_model::assignment::{Code, Progress, Standing, Work};
use nimtower_model::options::Options;
use yew::prelude::*;

use self::bar::Bar;
use self::chooser::Chooser;
use self::hand_in::{HandInCard, NextPupil};
use self::open_task::OpenTask;
use self::summary::{Line, Summary};
use super::{Player, words};
use crate::frame::{Env, Store, Surface, View};
use crate::i18n::{Lang, assignment as text};
use crate::styles;
use crate::ui::alert;

impl View for Player {
    const STYLES: &[&str] = styles::ALL_WIDGETS;

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn title(&self, _: Lang) -> Option<String> {
        Some(self.assignment().title().into()).filter(|it: &String| !it.is_empty())
    }

    fn describe(link: &Options, _: Lang) -> Option<String> {
        Some(link.get("tasks")?.parse::<Code>().ok()?.title).filter(|it| !it.is_empty())
    }

    fn explain(why: &Self::Why, _: Lang) -> String {
        match *why {}
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let (lang, assignment) = (env.lang, self.assignment());
        let (page, body) = match self.screen() {
            Screen::Refused(why) => return alert(words::bad_code(lang, why)),
            Screen::NoTasks => return alert(text::no_tasks(lang)),
            Screen::Launching => return Html::default(),
            Screen::Choosing => {
                let attempts = self.earlier_attempts();
                return html! { <>{ notice(self.grade(), lang) }<Chooser {lang} {assignment} {attempts} {send} /></> };
            }
            Screen::Task(index) => (index, open_task(self, index, send, env)),
            Screen::Summary => (assignment.tasks().len(), summary(self, send, env)),
        };
        let done: Vec<_> = self.attempt().tasks.iter().map(|it| it.mark().complete).collect();
        html! {
            <>
                <Bar {lang} {assignment} {page} {done} {send} />
                { notice(self.grade(), lang) }
                { body }
            </>
        }
    }

    fn perform(cue: Cue, surface: &Surface, store: &Store<Self>) {
        match cue {
            Cue::FocusHeading => surface.focus_and_scroll(".assignment-heading"),
            Cue::FindPlatform => {
                // The course's package leaves the language to the browser.
                let (page, lang) = (document_element(), surface.env.lang);
                if !page.has_attribute("lang") {
                    _ = page.set_attribute("lang", lang.tag());
                    _ = page.set_attribute("dir", lang.direction().keyword());
                }
                store.dispatch(Action::Launch(platform::find()));
            }
        }
    }
}

/// Why the work of this launch is not, or not yet, in the gradebook.
fn notice(grade: Option<Grade>, lang: Lang) -> Html {
    alert(match grade {
        None | Some(Grade::Pending | Grade::Sending | Grade::Recorded) => return Html::default(),
        Some(Grade::NotRecorded) => text::not_reported(lang),
        Some(Grade::Review) => text::review(lang),
        Some(Grade::Preview) => text::preview(lang),
        Some(Grade::Refused) => text::platform_refused(lang),
        Some(Grade::Unreachable) => text::platform_unreachable(lang),
    })
}

fn open_task(player: &Player, index: usize, send: &Callback<Action>, env: &Env) -> Html {
    let tasks = player.assignment().tasks();
    let standing = Standing::new(&player.attempt().tasks[index], &tasks[index]);
    html! {
        <OpenTask env={env.clone()} task={&tasks[index]} {index} is_last={index + 1 == tasks.len()}
            showing={player.showing()} work={player.work_on(index)} {standing} {send} />
    }
}

fn summary(player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, assignment, attempt) = (env.lang, player.assignment(), player.attempt());
    let line = |(index, progress): (usize, &Progress<Work>)| Line {
        name: words::numbered_name(lang, index, &assignment.tasks()[index]).into(),
        standing: Standing::new(progress, &assignment.tasks()[index]),
        tries: progress.counted().work.as_ref().map_or(1, Work::tries),
        seconds: progress.seconds,
    };
    let lines: Vec<_> = attempt.tasks.iter().enumerate().map(line).collect();
    html! {
        <div class="assignment-summary">
            <Summary {lang} {lines} total={player.total()} {send} />
            <HandInCard env={env.clone()} name={attempt.name.clone()} result={player.hand_in()}
                grade={player.grade()} {send} />
            if player.may_switch_pupil() {
                <NextPupil {lang} asks={player.asks_to_restart()}
                    has_others={!player.earlier_attempts().is_empty()} {send} />
            }
        </div>
    }
}
