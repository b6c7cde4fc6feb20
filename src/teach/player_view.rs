//! What a pupil sees of an assignment: one task at a time, and then the summary.

use std::rc::Rc;

use nimtower_model::assignment::{Attempt, Progress, ResultFile, Task};
use nimtower_model::file;
use nimtower_model::lang::clock;
use yew::{Callback, Html, classes, html};

use super::player::Player;
use super::tasks;
use crate::browser::files;
use crate::i18n::{Lang, assignment as text, ui as ui_text};
use crate::ui::{Button, Icon, alert, copy_field, handler, text_field};

const LIST: Icon = Icon("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");

pub fn view(player: &Rc<Player>, lang: Lang) -> Html {
    let progress = player.progress.borrow();
    let body = match &*player.widget.borrow() {
        Some(widget) => html! {
            <div class="stack">
                <div>{ widget.view(lang, player.wire.theme()) }</div>
                <div role="status">{ praise(player, &progress, lang) }</div>
            </div>
        },
        None => summary(player, &progress, lang),
    };
    html! {
        <>
            { bar(player, &progress, lang) }
            if player.is_unreported.get() { { alert(text::not_reported(lang)) } }
            { body }
        </>
    }
}

/// For a button that goes away with its own click, and hands the focus to the new heading.
fn jump(player: &Rc<Player>, index: usize) -> Callback<()> {
    handler(player, move |player, ()| {
        player.wants_focus.set(true);
        player.go(index);
    })
}

fn bar(player: &Rc<Player>, progress: &Progress, lang: Lang) -> Html {
    let (title, all) = (&player.assignment.title, &player.assignment.tasks);
    let (current, count) = (progress.current, all.len());
    let heading = all
        .get(current)
        .map_or(text::summary(lang).into(), |it| tasks::name(lang, it));
    let place = (current < count && count > 1).then(|| {
        text::Place {
            number: current + 1,
            count,
        }
        .text(lang)
    });
    let above: Vec<_> = [Some(title.clone()).filter(|it| !it.is_empty()), place]
        .into_iter()
        .flatten()
        .collect();
    let step = |label: &'static str, icon, action, class, to: usize| {
        let button = Button::new(label)
            .icon_only(icon)
            .action(action)
            .class(class);
        button
            .disabled(to == current)
            .on_click(handler(player, move |player, ()| player.go(to)))
    };
    let is_done = progress.attempts.get(current).is_some_and(|it| it.complete);
    let onward = if is_done { "primary" } else { "quiet" };
    let pip = |(index, attempt): (usize, &Attempt)| {
        html! { <i class={classes!(attempt.complete.then_some("done"), (index == current).then_some("here"))} /> }
    };
    html! {
        <div class="assignment-bar">
            <div>
                <p class="note">{ above.join(" · ") }</p>
                <h2 tabindex="-1" aria-live="polite">{ heading }</h2>
            </div>
            { step(text::previous(lang), Icon::BACK, "previous-task", "quiet", current.saturating_sub(1)) }
            { step(text::summary(lang), LIST, "summary", "quiet", count) }
            { step(text::next(lang), Icon::NEXT, "next-task", onward, count.min(current + 1)) }
            <div class="pips" aria-hidden="true">{ for progress.attempts.iter().enumerate().map(pip) }</div>
        </div>
    }
}

/// The way on, once the open task is complete.
fn praise(player: &Rc<Player>, progress: &Progress, lang: Lang) -> Html {
    let (index, all) = (progress.current, &player.assignment.tasks);
    let Some(attempt) = progress.attempts.get(index).filter(|it| it.complete) else {
        return Html::default();
    };
    let sentence = match all[index].is_scored() {
        true => text::TaskDone {
            score: attempt.score,
        }
        .text(lang),
        false => text::take_your_time(lang).into(),
    };
    let label = if index + 1 < all.len() {
        text::next
    } else {
        text::to_summary
    };
    let onward = Button::new(label(lang))
        .icon(Icon::NEXT)
        .class("primary")
        .action("continue");
    html! {
        <div class="success row apart">
            <p>{ sentence }</p>
            { onward.on_click(jump(player, index + 1)) }
        </div>
    }
}

fn summary(player: &Rc<Player>, progress: &Progress, lang: Lang) -> Html {
    let assignment = &player.assignment;
    let line = |(index, (task, attempt)): (usize, (&Task, &Attempt))| {
        let time = clock(u64::from(attempt.seconds) * 1000);
        let open = Button::new(format!("{}. {}", index + 1, tasks::name(lang, task)));
        html! {
            <li>
                { open.class("quiet").on_click(jump(player, index)) }
                { tasks::mark(lang, task, attempt) }
                <span class="note">{ if attempt.opened { time } else { String::new() } }</span>
            </li>
        }
    };
    let done = progress.attempts.iter().filter(|it| it.complete).count();
    let score = progress.score(assignment);
    html! {
        <div class="assignment-summary">
            <section class="card stack">
                <div class="row apart">
                    <h3>{ text::Tally { done, count: assignment.tasks.len() }.text(lang) }</h3>
                    if score.is_some() { <p class="total">{ tasks::total(lang, score) }</p> }
                </div>
                <ol>{ for assignment.tasks.iter().zip(&progress.attempts).enumerate().map(line) }</ol>
            </section>
            { hand_in(player, progress, lang) }
        </div>
    }
}

fn result_text(player: &Player) -> String {
    file::write(&ResultFile::new(
        &player.assignment,
        &player.progress.borrow(),
    ))
}

fn hand_in(player: &Rc<Player>, progress: &Progress, lang: Lang) -> Html {
    let download = handler(player, move |player, ()| {
        let name = text::FileName {
            name: &player.progress.borrow().name,
            title: &player.assignment.title,
        }
        .text(lang);
        let result = result_text(player);
        files::download(
            &file::name(&name, "json"),
            "application/json",
            result.as_bytes(),
        );
    });
    let is_named = !progress.name.trim().is_empty();
    let save = Button::new(text::save_result(lang))
        .icon(Icon::DOWNLOAD)
        .class("primary");
    let is_on_platform = player.session.is_some();
    let how = match is_on_platform && !player.is_unreported.get() {
        true => text::reported(lang),
        false => text::how_to_hand_in(lang),
    };
    html! {
        <section class="card stack">
            <h3>{ text::hand_in(lang) }</h3>
            <p>{ how }</p>
            { text_field(text::your_name(lang), &progress.name, handler(player, Player::rename)) }
            { save.action("save-result").disabled(!is_named).on_click(download) }
            if is_named {
                <details>
                    <summary>{ text::no_download(lang) }</summary>
                    { copy_field(lang, "result", text::result_as_text(lang), result_text(player)) }
                </details>
            }
            if !is_on_platform { { restart(player, lang) } }
        </section>
    }
}

/// The first button stays in place, so that the focus does too.
fn restart(player: &Rc<Player>, lang: Lang) -> Html {
    let asks = player.asks_to_restart.get();
    let toggle = handler(player, move |player, ()| {
        player.asks_to_restart.set(!asks);
        player.wire.redraw();
    });
    let label = if asks { ui_text::cancel } else { text::restart };
    let confirm = Button::new(text::restart_confirm(lang)).action("confirm-restart");
    html! {
        <div class="row">
            { Button::new(label(lang)).class("quiet").action("restart").on_click(toggle) }
            if asks { { confirm.on_click(handler(player, |player, ()| player.restart())) } }
        </div>
    }
}
