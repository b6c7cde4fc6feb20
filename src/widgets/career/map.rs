//! The levels, chapter by chapter along a trail. None is locked.

use nimtower_model::career::{Chapter, Level, Stars, Stop};
use yew::{Callback, Html, Properties, classes, component, html};

use super::chooser::ChooserProps;
use super::words::{level_title, stop_idea};
use crate::i18n::{Lang, hanoi_career as text, hanoi_levels as levels};
use crate::widgets::tower::{RulesPicture, STAR, StarRow, Thumbnail};

#[component]
pub fn LevelMap(props: &ChooserProps) -> Html {
    let (lang, career, next) = (props.lang, &props.career, props.career.next_level());
    let card = |level| {
        let stop = Stop::Level(level);
        html! {
            <LevelCard {lang} {level} stars={career.stars(stop)} on_pick={&props.on_pick}
                is_current={props.current == Some(stop)} is_next={next == Some(level)} />
        }
    };
    let chapter = |chapter: Chapter| {
        let (earned, all) = (career.star_count(chapter.levels()), 3 * chapter.levels().count());
        let rules = chapter.levels().last().map(|level| level.puzzle().variant().rules());
        html! {
            <section class="level-chapter">
                <header>
                    <RulesPicture rules={rules.unwrap_or_default()} />
                    <h3>{ levels::Chapter { name: chapter.name() }.text(lang) }</h3>
                    <span class="star-count" role="img" aria-label={text::StarsOf { earned, all }.text(lang)}>
                        { STAR.view() }{ format!("{earned}/{all}") }
                    </span>
                </header>
                <ol>{ for chapter.levels().map(card) }</ol>
            </section>
        }
    };
    html! {
        <div class="level-map">
            <p class="note">{ text::star_rule(lang) }</p>
            { for Chapter::all().map(chapter) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    lang: Lang,
    level: Level,
    stars: Option<Stars>,
    is_current: bool,
    is_next: bool,
    on_pick: Callback<Stop>,
}

#[component]
fn LevelCard(props: &CardProps) -> Html {
    let &CardProps { lang, level, stars, .. } = props;
    let (stop, puzzle) = (Stop::Level(level), level.puzzle());
    let class = classes!("level", stars.map(|_| "solved"), props.is_next.then_some("next"));
    html! {
        <li>
            <button type="button" {class} data-level={level.number().to_string()}
                title={stop_idea(lang, stop)} aria-current={props.is_current.then_some("true")}
                onclick={props.on_pick.reform(move |_| stop)}>
                <span class="level-number">{ level.number() }</span>
                <Thumbnail variant={puzzle.variant()} position={puzzle.start()} goal={puzzle.goal()} />
                <span class="level-title">{ level_title(lang, level) }</span>
                <StarRow {lang} count={stars.map_or(0, Stars::count)} is_small=true />
            </button>
        </li>
    }
}
