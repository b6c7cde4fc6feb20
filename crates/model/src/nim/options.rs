//! A set-up as links and attributes spell it.

use nimtower_core::impartial::{
    Chomp, ChompError, CoinGame, Coins, GameError, HeapGame, Heaps, MAX_HEAP_SIZE, Position,
    SetupError, Wythoff, whole_number,
};

use super::board::{Board, Illegal};
use super::graph::{self, Graph, GraphFault};
use super::rules::{Rules, entries, with_commas};
use super::setup::{Opponent, Setup, Side, Views};
use crate::options::{Keyword, Options, Reader};

/// Why an option is refused. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Game(GameError),
    Board(SetupError),
    Chomp(ChompError),
    Graph(GraphFault),
    TwoHeaps,
    /// The option belongs to another game, and this one takes the one named.
    BoardIsIn(&'static str),
    TooLargeToUnfold,
    FillNeedsHeaps,
    NeedsFill,
    BadAnswers,
    UnreadableMove(usize, Rules),
    IllegalMove(usize, Illegal),
    TooManyMoves,
}

impl Setup {
    pub(super) fn read(reader: &mut Reader<Why>) -> Self {
        let rules = reader.parse("game", |text| text.parse().map_err(Why::Game));
        let rules = rules.unwrap_or(Rules::NIM);
        let own = board_option(&rules);
        let mut start = None;
        for option in ["heaps", "coins"] {
            start = start.or(reader.parse(option, |text| match option == own {
                true => read_board(&rules, text),
                false => Err(Why::BoardIsIn(own)),
            }));
        }
        if rules == Rules::Graph {
            start = read_graph(reader).map(Board::Graph);
        } else {
            for option in ["edges", "nodes", "tokens"] {
                reader.parse::<()>(option, |_| Err(Why::BoardIsIn(own)));
            }
        }
        let start = start.unwrap_or_else(|| default_board(&rules));
        let (opponent, first) = (reader.keyword("opponent"), reader.keyword("first"));
        let seed = reader.number("seed", 0..=u64::MAX);
        let fill = match rules {
            Rules::Heaps(_) => reader.number("fill", 1..=MAX_HEAP_SIZE.into()),
            _ => reader.parse("fill", |_| Err(Why::FillNeedsHeaps)),
        };
        let mut is_open = |view| reader.keyword(view).unwrap_or(false);
        Self {
            views: Views {
                analysis: is_open("analysis"),
                plot: is_open("plot"),
                strip: is_open("strip"),
            },
            opponent: opponent.unwrap_or(Opponent::PERFECT),
            first: first.unwrap_or(Side::You),
            fill: fill.map(|last| last as u32),
            rules,
            start,
            seed,
        }
    }

    /// The shortest options that say it all.
    pub(super) fn write(&self) -> Options {
        let mut options = Options::default();
        if self.rules != Rules::NIM {
            options = options.with("game", &self.rules);
        }
        if self.has_own_board() {
            options = options.merged(&self.board_options());
        }
        let number = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
        let flag = |is_set| if is_set { "1" } else { "" };
        options
            .with("opponent", unless(self.opponent, Opponent::PERFECT))
            .with("first", unless(self.first, Side::You))
            .with("seed", number(self.seed))
            .with("fill", number(self.fill.map(u64::from)))
            .with("analysis", flag(self.views.analysis))
            .with("plot", flag(self.views.plot))
            .with("strip", flag(self.views.strip))
    }

    /// The options that decide the work, each in its one spelling. Saves are named by them, so
    /// these never change.
    pub(super) fn identity(&self) -> Options {
        let game = Options::default().with("game", &self.rules);
        if let Some(last) = self.fill {
            return game.with("fill", last);
        }
        game.merged(&self.board_options())
            .with("opponent", self.opponent.keyword())
            .with("first", self.first.keyword())
            .with("seed", self.seed.unwrap_or(0))
    }

    /// Whether the board differs from the one that its game opens with.
    pub(super) fn has_own_board(&self) -> bool {
        self.start != default_board(&self.rules)
    }

    fn board_options(&self) -> Options {
        let (options, position) = (Options::default(), self.spell(&self.start));
        match &self.start {
            Board::Graph(graph) => options
                .with("edges", graph.spell_edges())
                .with("nodes", graph.spell_nodes())
                .with("tokens", position),
            _ => options.with(board_option(&self.rules), position),
        }
    }
}

fn unless<K: Keyword>(value: K, default: K) -> &'static str {
    if value == default { "" } else { value.keyword() }
}

fn board_option(rules: &Rules) -> &'static str {
    match rules {
        Rules::Heaps(_) | Rules::Misere | Rules::Wythoff | Rules::Chomp => "heaps",
        Rules::Coins(_) => "coins",
        Rules::Graph => "edges",
    }
}

/// Reads the value of the game's [`board_option`].
pub(super) fn read_board(rules: &Rules, text: &str) -> Result<Board, Why> {
    let heaps = || Heaps::parse(&with_commas(text), rules.heap_game());
    let tray = |position: Result<Position, _>| position.map(Board::from).map_err(Why::Board);
    let sizes = || {
        let sizes: Option<Vec<_>> = entries(text).map(whole_number).collect();
        sizes.ok_or(Why::Board(SetupError::NotANumber))
    };
    match rules {
        Rules::Heaps(_) => tray(heaps().map(Position::Heaps)),
        Rules::Misere => tray(heaps().and_then(Heaps::into_misere).map(Position::Heaps)),
        Rules::Coins(game) => tray(Coins::parse(text, *game).map(Position::Coins)),
        Rules::Wythoff => {
            let heaps = sizes().ok().and_then(|sizes| sizes.try_into().ok());
            let queen = Wythoff::new(heaps.ok_or(Why::TwoHeaps)?);
            queen.map(Board::Wythoff).map_err(Why::Board)
        }
        Rules::Chomp => Chomp::new(&sizes()?).map(Board::Chomp).map_err(Why::Chomp),
        Rules::Graph => {
            let graph = graph::read_edges(text).and_then(|edges| Graph::new([], edges, &[]));
            graph.map(Board::Graph).map_err(Why::Graph)
        }
    }
}

fn read_graph(reader: &mut Reader<Why>) -> Option<Graph> {
    let drawn = reader.parse("edges", |text| {
        let edges = graph::read_edges(text).map_err(Why::Graph)?;
        let graph = Graph::new([], edges.clone(), &[]).map_err(Why::Graph)?;
        Ok((graph, edges))
    });
    if drawn.is_none() && reader.text("edges").is_some() {
        return None;
    }
    let (drawn, edges) = drawn.unzip();
    let placed = reader.parse("nodes", |text| {
        let nodes = graph::read_nodes(text).map_err(Why::Graph)?;
        Graph::new(nodes, edges.unwrap_or_default(), &[]).map_err(Why::Graph)
    });
    let graph = placed.or(drawn).or_else(default_graph)?;
    let with_tokens = reader.parse("tokens", |text| {
        let names = graph::read_names(text).map_err(Why::Graph)?;
        graph.clone().with_tokens(&names).map_err(Why::Graph)
    });
    with_tokens.or(Some(graph))
}

fn default_graph() -> Option<Graph> {
    let edges = graph::read_edges("a-c-f-h,a-d-f,b-d-g-h,b-e-d,e-g-f").ok()?;
    let nodes = graph::read_nodes("a@0.0,b@2.0,c@0.1,d@1.2,e@2.1,f@0.3,g@2.3,h@1.4").ok()?;
    Graph::new(nodes, edges, &graph::read_names("a,b").ok()?).ok()
}

/// In each named game, the first player can win from here.
pub(super) fn default_board(rules: &Rules) -> Board {
    let read = |text| read_board(rules, text).ok();
    let board = match rules {
        Rules::Heaps(HeapGame::Nim) | Rules::Misere => read("3,4,5"),
        Rules::Heaps(HeapGame::Subtraction(_)) => read("6,8,10"),
        Rules::Heaps(HeapGame::Octal(_)) => read("7,9"),
        Rules::Heaps(HeapGame::Grundy) => read("8,9"),
        Rules::Coins(CoinGame::Ruler) => read("THHTTHTH"),
        Rules::Coins(CoinGame::Corners) => read("TTTT/THTT/TTHT/THTH"),
        Rules::Wythoff => read("6,9"),
        Rules::Chomp => read("6,6,6,6"),
        Rules::Graph => default_graph().map(Board::Graph),
    };
    board.unwrap_or_else(|| unreachable!("the tests open every default board"))
}
