//! What the widget says around the board: the task, the tally and the line of news.

use std::rc::Rc;

use nimtower_core::hanoi::{Goal, Move, TowerPath};
use nimtower_model::hanoi::{Ending, Game, Help, Refused, coach};
use nimtower_model::lang::clock as clock_face;
use nimtower_model::options::Feature;
use yew::{Html, html};

use super::board::{Scene, diagram};
use super::session::{Narration, Part, Session};
use super::words::{self, Said};
use crate::browser::clock;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{alert, handler, progress};

/// A screen reader can't keep up with more moves a second than this.
const FASTEST_SPOKEN: u32 = 2;
/// The narration names the outermost goal, and so many of the innermost.
const INNER_REASONS: usize = 3;

impl Session {
    /// A seat's board. `scene` may add what only the mode knows.
    pub fn board(&self, seat: usize, lang: Lang, adapt: impl FnOnce(&mut Scene)) -> Html {
        let (puzzle, seat) = (&self.setup.puzzle, &self.seats[seat]);
        let position = seat.game.borrow().position();
        let ending = seat.game.borrow().ending(clock::now());
        let allows = |step| {
            let is_legal = puzzle.variant().check(position, step).is_ok();
            is_legal && ending.is_none() && self.stage.check(self, step).is_ok()
        };
        let mut scene = Scene {
            goal: Some(puzzle.goal()),
            allows: &allows,
            hint: self.hinted_move(),
            is_won: ending == Some(Ending::Won),
            ..Scene::plain(text::board(lang))
        };
        adapt(&mut scene);
        self.part(Part::Board, || seat.board.view(lang, &scene))
    }

    /// What the board alone doesn't tell: a goal that is no tower, and rules about directions.
    pub fn briefing(&self, lang: Lang) -> Html {
        let variant = self.setup.puzzle.variant();
        let goal = match self.setup.puzzle.goal() {
            Goal::Position(goal) if goal.tower_peg().is_none() => Some(goal),
            _ => None,
        };
        let rules = words::rules(lang, variant);
        html! {
            if goal.is_some() || rules.is_some() {
                <div class="briefing">
                    if let Some(rules) = rules { <p>{ rules }</p> }
                    if let Some(goal) = goal {
                        <div class="row">{ text::goal(lang) }{ diagram(lang, variant, goal) }</div>
                    }
                </div>
            }
        }
    }

    /// Moves against the minimum, and the clock.
    pub fn tally(&self, game: &Game, lang: Lang) -> Html {
        let figure = |name: &'static str, label: &'static str, value: String| {
            html! { <div data-figure={name}><dt>{ label }</dt><dd>{ value }</dd></div> }
        };
        let of = |value: String, limit: Option<String>| match limit {
            Some(limit) => format!("{value} / {limit}"),
            None => value,
        };
        let moves = lang.count(game.history().cursor());
        let moves = of(
            moves,
            self.setup.max_moves.map(|most| lang.count(most.into())),
        );
        let time = clock_face(game.elapsed(clock::now()));
        let time = of(
            time,
            self.setup.max_seconds.map(|most| clock_face(most * 1000)),
        );
        let minimum = self.coach.minimum.get();
        let label = match minimum {
            Some(minimum) if !minimum.exact => text::best_known(lang),
            _ => text::minimum(lang),
        };
        let minimum = minimum.map_or("?".into(), |minimum| lang.count(minimum.moves));
        html! {
            <dl class="tally" part="tally">
                { figure("moves", text::moves(lang), moves) }
                { self.wire.if_shown(Feature::Minimum, || figure("minimum", label, minimum)) }
                { self.wire.if_shown(Feature::Timer, || figure("time", text::time(lang), time)) }
            </dl>
        }
    }

    /// The line under the board. It shows a refusal first, then a hint, then `otherwise`.
    pub fn news(self: &Rc<Self>, lang: Lang, hint: Option<String>, otherwise: Html) -> Html {
        let refused = match (self.said.get(), self.ending()) {
            (Said::Refused(refused), _) => Some(refused),
            (_, None | Some(Ending::Won)) => None,
            (_, Some(ending)) => Some(Refused::Over(ending)),
        };
        let cancel = handler(self, |session, ()| {
            session.coach.cancel();
            session.pause();
        });
        let is_spoken =
            !self.autoplay.is_running() || self.autoplay.moves_a_second() <= FASTEST_SPOKEN;
        html! {
            <div class="news" part="news">
                if let Some(refused) = refused {
                    { alert(words::refusal(lang, refused).message) }
                }
                <div role="status" aria-live={if is_spoken { "polite" } else { "off" }}>
                    <span class="unseen">{ if is_spoken { self.spoken(lang) } else { String::new() } }</span>
                    if let Some(hint) = hint {
                        <p class="hint" data-hint={self.coach.hint.get().to_string()}>{ hint }</p>
                    } else if refused.is_none() || self.stage.score(self).is_some() {
                        { otherwise }
                    }
                </div>
                if self.coach.is_searching() {
                    { progress(lang, text::searching(lang), self.coach.progress.get(), cancel) }
                }
            </div>
        }
    }

    /// The hint on show: the distance, then the sub-goal, then the move.
    pub fn hint_text(&self, lang: Lang) -> Option<String> {
        let position = self.position();
        match self.coach.hint.get() {
            0 => None,
            1 => Some(words::distance(lang, self.coach.distance.get()?)),
            2 => Some(words::sub_goal(
                lang,
                self.coach.solver()?.sub_goal(position)?,
            )),
            _ => self.hinted_move_text(lang),
        }
    }

    pub fn hinted_move_text(&self, lang: Lang) -> Option<String> {
        let Move { from, to } = self.hinted_move()?;
        Some(
            text::HintMove {
                disk: self.position().top(from)?,
                from,
                to,
            }
            .text(lang),
        )
    }

    /// Why the solver makes its next move, in the strategy that the user has chosen.
    pub fn narration(&self, lang: Lang) -> Option<String> {
        let (puzzle, position) = (&self.setup.puzzle, self.position());
        let narration = self.autoplay.narration.get();
        let is_solving = self.autoplay.is_open.get() && self.game().help() == Help::Solver;
        let solver = self
            .coach
            .solver()
            .filter(|_| is_solving && narration != Narration::Off)?;
        let Move { from, to } = solver.next_move(position)?;
        let disk = position.top(from)?;
        let mut sentences = Vec::new();
        if narration == Narration::Iterative {
            match TowerPath::through(puzzle, position).map(|(path, _)| path.round_of_smallest()) {
                Some([a, b, c]) if disk == 1 => {
                    return Some(text::TellRound { a, b, c, from, to }.text(lang));
                }
                Some(_) => return Some(text::TellOnlyOther { disk, from, to }.text(lang)),
                None => sentences.push(text::tell_off_path(lang).into()),
            }
        }
        let reasons = coach::reasons(puzzle, &solver, position);
        let aims = reasons.len().saturating_sub(1);
        for (depth, (disk, peg)) in reasons.into_iter().enumerate().take(aims) {
            match aims - depth {
                _ if depth == 0 => sentences.push(text::TellAim { disk, peg }.text(lang)),
                INNER_REASONS => sentences.push("…".into()),
                ..INNER_REASONS => sentences.push(text::TellFirst { disk, peg }.text(lang)),
                _ => {}
            }
        }
        sentences.push(text::TellNext { disk, from, to }.text(lang));
        Some(sentences.join(" "))
    }

    fn hinted_move(&self) -> Option<Move> {
        (self.coach.hint.get() == 3).then(|| self.stage.best_move(self))?
    }

    fn spoken(&self, lang: Lang) -> String {
        match self.said.get() {
            Said::Lifted(disk, from) => text::Lifted { disk, from }.text(lang),
            Said::PutBack => text::put_back(lang).into(),
            Said::Moved(disk, step) => text::Moved {
                disk,
                from: step.from,
                to: step.to,
            }
            .text(lang),
            Said::Position | Said::Reset | Said::ResetUndone => {
                words::position(lang, self.setup.puzzle.variant(), self.position())
            }
            Said::Nothing | Said::Refused(_) => String::new(),
        }
    }
}
