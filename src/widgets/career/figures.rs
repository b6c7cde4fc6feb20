//! One's own figures: stars, streaks, efficiency and bests.

use nimtower_model::career::{Career, Level, PersonalBest};
use nimtower_model::lang::clock;
use yew::{Html, Properties, component, html};

use super::calendar::FLAME;
use super::plot::EfficiencyPlot;
use super::words::puzzle_title;
use crate::i18n::{Lang, hanoi_career as text};
use crate::ui::Icon;
use crate::widgets::tower::{STAR, Thumbnail};

/// The efficiency that is shown as a figure is the mean of so many wins.
const LATEST: usize = 10;
/// A player who shuffles a lot has a best for every shuffle.
const MOST_BESTS: usize = 60;
const CALENDAR: Icon = Icon("M4 6h16v14H4zm0 5h16M8 3v4m8-4v4");
const GAUGE: Icon = Icon("M5 19a9 9 0 1 1 14 0m-7-5 4-5");

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub lang: Lang,
    pub career: Career,
}

#[component]
pub fn Figures(props: &FiguresProps) -> Html {
    let (lang, career) = (props.lang, &props.career);
    let figure = |name: &'static str, icon: Icon, label: &'static str, value: String| {
        html! { <div data-statistic={name}><dt>{ label }</dt><dd>{ icon.view() }{ value }</dd></div> }
    };
    let stars = format!("{}/{}", career.star_count(Level::all()), 3 * Level::COUNT);
    let levels = format!("{}/{}", career.levels_solved(), Level::COUNT);
    let efficiency = career.efficiency(LATEST).map(|value| text::Percent { value }.text(lang));
    html! {
        <div class="own-figures">
            <dl>
                { figure("stars", STAR, text::stars(lang), stars) }
                { figure("levels", Icon::FLAG, text::levels_solved(lang), levels) }
                { figure("efficiency", GAUGE, text::efficiency_lately(lang), efficiency.unwrap_or("–".into())) }
                { figure("streak", FLAME, text::streak(lang), career.streak().to_string()) }
                { figure("longest-streak", FLAME, text::longest_streak(lang), career.longest_streak().to_string()) }
                { figure("days", CALENDAR, text::days_solved(lang), career.days_solved().to_string()) }
            </dl>
            <h3>{ text::efficiency(lang) }</h3>
            <EfficiencyPlot {lang} career={career.clone()} />
            if !career.bests().is_empty() {
                <h3>{ text::bests(lang) }</h3>
                { bests(lang, career.bests()) }
            }
            <p class="note">{ text::kept_here(lang) }</p>
        </div>
    }
}

/// Levels come first, and then the other puzzles from small to large.
fn bests(lang: Lang, bests: &[PersonalBest]) -> Html {
    let mut ordered: Vec<_> = bests.iter().collect();
    ordered.sort_by_cached_key(|best| {
        let level = Level::of(&best.puzzle).map_or(u32::MAX, Level::number);
        (level, best.puzzle.disks(), best.moves)
    });
    let row = |&PersonalBest { puzzle, moves, millis }| {
        html! {
            <tr>
                <th scope="row">
                    <Thumbnail variant={puzzle.variant()} position={puzzle.start()} goal={puzzle.goal()} />
                    { puzzle_title(lang, &puzzle) }
                </th>
                <td>{ lang.count(moves.into()) }</td>
                <td>{ if millis > 0 { clock(millis) } else { "–".into() } }</td>
            </tr>
        }
    };
    html! {
        <>
            <table>
                <thead>
                    <tr>
                        for label in [text::puzzle(lang), text::moves(lang), text::time(lang)] {
                            <th scope="col">{ label }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for ordered.into_iter().take(MOST_BESTS).map(row) }</tbody>
            </table>
            if bests.len() > MOST_BESTS {
                <p class="note">{ text::MoreBests { count: bests.len() - MOST_BESTS }.text(lang) }</p>
            }
        </>
    }
}
