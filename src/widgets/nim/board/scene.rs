//! What one drawing of the board needs to know.

use nimtower_core::impartial::HeapGame;
use nimtower_model::nim::{
    Board, Editor, Game, GraphFault, Hint, Move, Pen, Picker, Refusal, Spot,
};

use crate::i18n::Lang;

#[derive(PartialEq)]
pub struct Scene {
    pub lang: Lang,
    pub start: Board,
    pub board: Board,
    /// What can be picked.
    pub stops: Vec<Spot>,
    pub editor: Option<Editor>,
    pub is_won: bool,
    pub shows_values: bool,
    /// The picks that would complete a move, where that is worth marking.
    pub targets: Vec<Spot>,
    /// What the hinted move and the last move touch.
    pub hinted: Vec<Spot>,
    pub changed: Vec<Spot>,
    /// A graph's nodes whose values are shown, and the one whose value has just been found.
    pub solved: Vec<usize>,
    pub in_hand: Option<usize>,
    /// The nodes of a cycle that has been refused.
    pub cycle: Vec<usize>,
    picker: Picker,
    is_your_turn: bool,
}

impl Scene {
    pub fn of(game: &Game, lang: Lang) -> Self {
        let (board, editor) = (game.board(), game.editor());
        let last_move = game.playthrough().last_move().filter(|_| editor.is_none());
        let mut scene = Self {
            lang,
            start: game.setup().start.clone(),
            board: board.clone(),
            stops: editor.and(board.graph()).map_or_else(|| board.stops(), Editor::stops),
            editor,
            is_won: game.is_won(),
            shows_values: game.shows_analysis(),
            targets: Vec::new(),
            hinted: match game.hint() {
                Some(Hint::Move(step)) => board.touched_by(step),
                _ => Vec::new(),
            },
            changed: last_move.map(|(step, old)| old.touched_by(step)).unwrap_or_default(),
            solved: game.solved_nodes(),
            in_hand: game.node_in_hand(),
            cycle: match (game.refusal(), board.graph()) {
                (Some(Refusal::Graph(GraphFault::Cycle(names))), Some(graph)) => {
                    names.iter().filter_map(|&name| graph.find(name)).collect()
                }
                _ => Vec::new(),
            },
            picker: game.picker(),
            is_your_turn: game.is_your_turn(),
        };
        let stops = scene.stops.iter().copied();
        scene.targets = stops.filter(|&spot| scene.is_target(spot)).collect();
        scene
    }

    /// The first of two picks.
    pub fn anchor(&self) -> Option<Spot> {
        self.editor.map_or(self.picker.anchor, |editor| editor.anchor)
    }

    /// The move that picking `spot` would make now, or ending a drag there.
    pub fn preview(&self, dragged: Option<Spot>, spot: Spot) -> Option<Move> {
        let anchor = dragged.or(self.picker.anchor);
        let picker = Picker { anchor, ..self.picker };
        picker.preview(&self.board, spot).filter(|_| self.is_your_turn)
    }

    pub fn can_drag(&self, spot: Spot) -> bool {
        let Some((graph, node)) = self.board.graph().and_then(|it| Some((it, it.node_at(spot)?)))
        else {
            return false;
        };
        match self.editor {
            Some(editor) => matches!(editor.pen, Pen::Draw | Pen::Move),
            None => graph.tokens_on(node) > 0,
        }
    }

    /// Where the keyboard's focus enters the board.
    pub fn home(&self) -> Spot {
        let own = match &self.board {
            Board::Wythoff(_) => self.stops.last().copied(),
            Board::Graph(graph) => graph.tokens().next().map(|it| graph.nodes()[it].spot),
            Board::Tray(_) | Board::Chomp(_) => None,
        };
        own.unwrap_or(Spot { row: 0, column: 0 })
    }

    pub fn is_other_board(&self, other: &Self) -> bool {
        self.board != other.board || self.editor.is_some() != other.editor.is_some()
    }

    /// Where nearly every pick is a move, a mark would say nothing.
    fn is_target(&self, spot: Spot) -> bool {
        let is_choosy = match &self.start {
            Board::Wythoff(_) => true,
            start => {
                let heap = start.heaps().get(spot.row as usize);
                heap.is_some_and(|heap| matches!(heap.game, HeapGame::Subtraction(_)))
            }
        };
        (is_choosy || self.picker.anchor.is_some()) && self.preview(None, spot).is_some()
    }
}
