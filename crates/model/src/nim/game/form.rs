//! Changes of the set-up. One that is refused leaves the game as it was, and any other can be
//! taken back.

use nimtower_core::impartial::{HeapGame, MAX_HEAP_SIZE, SetupError, whole_number};

use super::{Action, Cue, Dealing, Field, FormAction, Game, Refusal};
use crate::nim::board::Board;
use crate::nim::edit::Edit;
use crate::nim::graph::Editor;
use crate::nim::options::{Why, default_board, read_board};
use crate::nim::rules::Rules;
use crate::nim::setup::{Opponent, Setup};
use crate::options::Feature;
use crate::state::{Effect, Effects, Millis};

const AMOUNTS: &str = "subtract:";
/// Seeds are short enough to read out.
const SEEDS: u32 = 1_000_000;
const USUAL_FILL: u32 = 12;
const MOST_EARLIER_SETUPS: usize = 100;

/// What has been typed into the set-up panel but not yet applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub rule: String,
    pub board: String,
    /// Why the last change was refused, and the row that it was made in.
    pub refusal: Option<(Why, Option<usize>)>,
}

impl Form {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            rule: match (&setup.start, &setup.rules) {
                (Board::Graph(graph), _) => graph.spell_edges(),
                (_, rules) => rules.to_string().replace(AMOUNTS, ""),
            },
            board: setup.spell(&setup.start),
            refusal: None,
        }
    }

    fn applied_to(&self, setup: &mut Setup) -> Result<(), Why> {
        if let Board::Graph(graph) = &mut setup.start {
            *graph = graph.retyped(&self.rule, &self.board).map_err(Why::Graph)?;
            return Ok(());
        }
        if let Rules::Heaps(game) = &setup.rules {
            let takes_amounts = matches!(game, HeapGame::Subtraction(_));
            let name = [if takes_amounts { AMOUNTS } else { "" }, &self.rule].concat();
            setup.rules = name.parse().map_err(Why::Game)?;
        }
        setup.fill = setup.fill.filter(|_| matches!(setup.rules, Rules::Heaps(_)));
        setup.start = read_board(&setup.rules, &self.board)?;
        Ok(())
    }
}

impl Game {
    pub(super) fn change(&mut self, action: FormAction, now: Millis) -> Effects<Self> {
        if !self.shows(Feature::Setup) {
            return Vec::new();
        }
        (self.refusal, self.form.refusal, self.picker.anchor) = (None, None, None);
        let row = match action {
            FormAction::Edit(Edit::Size(row, _)) => Some(row),
            _ => None,
        };
        self.try_change(action, now).unwrap_or_else(|why| {
            self.form.refusal = Some((why, row));
            vec![Effect::Cue(Cue::ShowRefusal)]
        })
    }

    fn try_change(&mut self, action: FormAction, now: Millis) -> Result<Effects<Self>, Why> {
        let mut setup = self.setup().clone();
        let changes_desk = matches!(action, FormAction::Unfold | FormAction::Fill(_));
        match action {
            FormAction::Rules(rules) => {
                setup.fill = setup.fill.filter(|_| matches!(rules, Rules::Heaps(_)));
                (setup.start, setup.rules) = (default_board(&rules), rules);
            }
            FormAction::Opponent(opponent) => setup.opponent = opponent,
            FormAction::First(first) => setup.first = first,
            FormAction::Edit(edit) => setup.start = setup.edited(&edit)?,
            FormAction::Type(Field::Rule, text) => self.form.rule = text,
            FormAction::Type(Field::Board, text) => self.form.board = text,
            FormAction::Apply => self.form.applied_to(&mut setup)?,
            FormAction::Deal => return Ok(self.deal()),
            FormAction::Unfold => {
                let graph = self.board().unfold().ok_or(Why::TooLargeToUnfold)?;
                (setup.rules, setup.start) = (Rules::Graph, Board::Graph(graph));
                setup.first = self.playthrough().turn();
            }
            FormAction::Fill(Some(game)) if self.setup().sequence_games().contains(&game) => {
                (setup.rules, setup.fill) = (Rules::Heaps(game), Some(USUAL_FILL));
            }
            FormAction::Fill(_) => setup.fill = None,
            FormAction::FillUpTo(text) => {
                let last = whole_number(&text).ok_or(Why::Board(SetupError::NotANumber))?;
                if last > MAX_HEAP_SIZE {
                    return Err(Why::Board(SetupError::HeapTooLarge));
                }
                setup.fill = setup.fill.and(Some(last.max(1)));
            }
            FormAction::Draw(pen) => {
                let pen = pen.filter(|_| setup.rules == Rules::Graph);
                self.editor = pen.map(|pen| Editor { pen, anchor: None });
                (self.hint, self.revealed) = (None, 0);
                self.schedule_reply(now);
            }
            FormAction::TakeBack => {
                let earlier = self.earlier_setups.pop();
                return Ok(earlier.map(|it| self.open_instead(it)).unwrap_or_default());
            }
        }
        let mut effects = self.set_up(setup);
        effects.extend(changes_desk.then_some(Effect::Cue(Cue::ShowDesk)));
        Ok(effects)
    }

    pub(super) fn deal(&mut self) -> Effects<Self> {
        let mut setup = self.setup().clone();
        setup.start = setup.random_board(&mut self.random);
        self.dealing = Dealing::NextBoard;
        self.remember_setup();
        self.open_instead(setup)
    }

    /// Takes an action on the board while its graph is drawn.
    pub(super) fn draw(&mut self, action: Action) -> Effects<Self> {
        let mut setup = self.setup().clone();
        let (Some(editor), Board::Graph(graph)) = (&mut self.editor, &setup.start) else {
            return Vec::new();
        };
        let changed = match action {
            Action::Pick(spot) => editor.pick(graph, spot),
            Action::Drag(from, to) => editor.drag(graph, from, to),
            _ => {
                editor.anchor = None;
                Ok(None)
            }
        };
        self.refusal = changed.clone().err().map(Refusal::Graph);
        if let Ok(Some(graph)) = changed {
            setup.start = Board::Graph(graph);
        }
        self.set_up(setup)
    }

    /// From its first move on, a board has a record of its own.
    pub(super) fn forget_latest_board(&mut self) {
        if self.latest.link.as_ref() == Some(&self.save_name) {
            self.latest.link = None;
        }
    }

    fn set_up(&mut self, setup: Setup) -> Effects<Self> {
        if setup == *self.setup() {
            return Vec::new();
        }
        self.remember_setup();
        self.open_instead(setup)
    }

    fn remember_setup(&mut self) {
        if self.earlier_setups.len() == MOST_EARLIER_SETUPS {
            self.earlier_setups.remove(0);
        }
        self.earlier_setups.push(self.setup().clone());
    }

    fn open_instead(&mut self, mut setup: Setup) -> Effects<Self> {
        if setup.opponent == Opponent::EASY && setup.seed.is_none() {
            // Drawn here, so that the latest board's link has it too.
            setup.seed = Some(self.random.below(SEEDS).into());
        }
        if setup.has_own_board() && setup.fill.is_none() && self.dealing == Dealing::No {
            self.latest.link = Some(setup.identity().to_query());
        }
        vec![Effect::SetUp(self.with_views(setup))]
    }
}
