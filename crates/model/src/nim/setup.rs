//! The options of `#/nim`.

use nimtower_core::impartial::{
    CoinGame, Coins, Game, GameError, HeapGame, Heaps, IllegalMove, Move, Position, SetupError,
    Strength,
};

use crate::options::{Keyword, Options, Problem, Reader, keywords};

/// The widget's options, in the order in which they are read.
pub const OPTIONS: &[&str] = &[
    "game", "heaps", "coins", "opponent", "first", "seed", "moves", "assisted", "analysis", "plot",
];
/// The options that hold the player's work.
pub const WORK: &[&str] = &["moves", "assisted"];
/// The most moves that the `moves` option takes. No game on heaps lasts this long.
pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    Human,
}

impl Keyword for Opponent {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("perfect", Self::Computer(Strength::Perfect)),
        ("easy", Self::Computer(Strength::Easy)),
        ("human", Self::Human),
    ];
}

keywords! {
    pub enum Side {
        You = "you",
        Opponent = "opponent",
    }
}

impl Side {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

/// Why an option is refused. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Game(GameError),
    Board(SetupError),
    HeapsInCoinGame,
    CoinsInHeapGame,
    UnreadableMove(usize),
    IllegalMove(usize, IllegalMove),
    TooManyMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: Game,
    pub start: Position,
    pub opponent: Opponent,
    pub first: Side,
    pub seed: u64,
    /// The moves of both sides that have been played already.
    pub moves: Vec<Move>,
    /// Whether a hint or the analysis has helped with those moves.
    pub assisted: bool,
    /// Whether the analysis is open from the start.
    pub analysis: bool,
    /// Whether the plot of the Grundy values is open from the start.
    pub plot: bool,
}

impl Setup {
    pub fn read(options: &Options) -> (Self, Vec<Problem<Why>>) {
        let mut reader = Reader::new(options);
        let game = reader.parse("game", |text| text.parse().map_err(Why::Game));
        let game = game.unwrap_or(Game::Heaps(HeapGame::Nim));
        let has_coins = matches!(game, Game::Coins(_));
        let heaps = reader.parse("heaps", |text| match has_coins {
            true => Err(Why::HeapsInCoinGame),
            false => read_board(&game, text).map_err(Why::Board),
        });
        let coins = reader.parse("coins", |text| match has_coins {
            true => read_board(&game, text).map_err(Why::Board),
            false => Err(Why::CoinsInHeapGame),
        });
        let start = heaps.or(coins).unwrap_or_else(|| default_board(&game));
        let (opponent, first) = (reader.keyword("opponent"), reader.keyword("first"));
        let seed = reader.number("seed", 0..=u64::MAX);
        let moves = reader.parse("moves", |text| read_moves(text, &start, MAX_MOVES));
        let setup = Self {
            game,
            start,
            opponent: opponent.unwrap_or(Opponent::Computer(Strength::Perfect)),
            first: first.unwrap_or(Side::You),
            seed: seed.unwrap_or(0),
            moves: moves.unwrap_or_default(),
            assisted: reader.keyword("assisted").unwrap_or(false),
            analysis: reader.keyword("analysis").unwrap_or(false),
            plot: reader.keyword("plot").unwrap_or(false),
        };
        (setup, reader.finish())
    }

    /// The options that decide the game, each in its one spelling. Progress is saved under these.
    pub fn to_options(&self) -> Options {
        Options::default()
            .with("game", &self.game)
            .with(self.board_option(), self.spell(&self.start))
            .with("opponent", self.opponent.keyword())
            .with("first", self.first.keyword())
            .with("seed", self.seed)
            .with("moves", spell_moves(&self.moves))
    }

    /// The name of the option that holds this game's board.
    pub fn board_option(&self) -> &'static str {
        match self.game {
            Game::Coins(_) => "coins",
            _ => "heaps",
        }
    }

    /// A position of this game as the option `heaps` or `coins` spells it.
    pub fn spell(&self, position: &Position) -> String {
        match (position, &self.game) {
            (Position::Heaps(heaps), Game::Heaps(game)) => heaps.to_text(game),
            (Position::Heaps(heaps), _) => heaps.to_text(&HeapGame::Nim),
            (Position::Coins(coins), _) => coins.to_string(),
        }
    }

    /// The distinct games that the heaps are played by.
    pub fn heap_games(&self) -> Vec<HeapGame> {
        let mut games = Vec::new();
        if let Position::Heaps(board) = &self.start {
            for heap in board.heaps() {
                if !games.contains(&heap.game) {
                    games.push(heap.game.clone());
                }
            }
        }
        games
    }
}

fn read_board(game: &Game, text: &str) -> Result<Position, SetupError> {
    Ok(match game {
        Game::Heaps(game) => Position::Heaps(Heaps::parse(text, game)?),
        Game::Misere => Position::Heaps(Heaps::parse(text, &HeapGame::Nim)?.into_misere()?),
        Game::Coins(game) => Position::Coins(Coins::parse(text, *game)?),
    })
}

/// In each named game, the first player can win from here.
fn default_board(game: &Game) -> Position {
    let text = match game {
        Game::Heaps(HeapGame::Nim) | Game::Misere => "3,4,5",
        Game::Heaps(HeapGame::Subtraction(_)) => "6,8,10",
        Game::Heaps(HeapGame::Octal(_)) => "7,9",
        Game::Heaps(HeapGame::Grundy) => "8,9",
        Game::Coins(CoinGame::Ruler) => "THHTTHTH",
        Game::Coins(CoinGame::Corners) => "TTTT/THTT/TTHT/THTH",
    };
    read_board(game, text).unwrap_or_else(|_| unreachable!())
}

pub(super) fn spell_moves(moves: &[Move]) -> String {
    let words: Vec<_> = moves.iter().map(Move::to_string).collect();
    words.join(",")
}

/// Reads a list of moves that are legal one after the other from `start`.
pub(super) fn read_moves(text: &str, start: &Position, most: usize) -> Result<Vec<Move>, Why> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    let words = text.split([',', ' ', '\n']).filter(|word| !word.is_empty());
    for (number, word) in (1..).zip(words) {
        if number > most {
            return Err(Why::TooManyMoves);
        }
        let step = word.parse().map_err(|_| Why::UnreadableMove(number))?;
        let played = position.play(step);
        played.map_err(|cause| Why::IllegalMove(number, cause))?;
        moves.push(step);
    }
    Ok(moves)
}
