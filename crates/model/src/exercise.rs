//! Any of the basic widgets, as a lesson's step or an assignment's task holds one.

use std::fmt;
use std::str::FromStr;

use nimtower_core::work::Job;

use crate::options::{Accepts, Common, Feature, Keyword, Options, Problem, keywords};
use crate::outcome::Outcome;
use crate::prose::stored_as_text;
use crate::state::{Model, Scored};
use crate::widget_id::WidgetId;
use crate::{calc, code, hanoi, nim, table};

/// Defines all that is the same for each widget, from its variant, its page and its model.
macro_rules! exercises {
    ($($name:ident = $page:literal: $model:ty,)+) => {
        keywords! {
            /// Each is named as its page.
            pub enum Kind { $($name = $page,)+ }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Setup { $($name(<$model as Model>::Setup),)+ }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Work { $($name(<$model as Model>::Work),)+ }

        impl Kind {
            pub fn id(self) -> WidgetId {
                match self { $(Self::$name => <$model>::ID,)+ }
            }

            pub fn options(self) -> &'static [&'static str] {
                match self { $(Self::$name => <$model>::OPTIONS,)+ }
            }

            pub fn work_options(self) -> &'static [&'static str] {
                match self { $(Self::$name => <$model>::WORK_OPTIONS,)+ }
            }

            /// Whether these options leave something to chance.
            pub fn needs_seed(self, options: &Options) -> bool {
                match self { $(Self::$name => <$model>::needs_seed(options),)+ }
            }

            pub fn read(self, options: &Options) -> Reading {
                match self {
                    $(Self::$name => {
                        let reading = <$model as Model>::read(options);
                        Reading {
                            setup: Setup::$name(reading.setup),
                            work: Work::$name(reading.work),
                            refused: reading.problems.into_iter().map(without_cause).collect(),
                        }
                    })+
                }
            }
        }

        impl Setup {
            pub fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name,)+ }
            }

            pub fn write(&self) -> Options {
                match self { $(Self::$name(setup) => <$model>::write_setup(setup),)+ }
            }

            /// Another widget's work counts for nothing.
            pub fn outcome(&self, work: &Work) -> Job<Outcome> {
                match (self, work) {
                    $((Self::$name(setup), Work::$name(work)) => <$model as Scored>::outcome(setup, work),)+
                    _ => Job::new(|_| std::future::ready(Outcome::default())),
                }
            }
        }

        impl Work {
            pub fn write(&self) -> Options {
                match self { $(Self::$name(work) => <$model>::write_work(work),)+ }
            }
        }
    };
}

exercises! {
    Hanoi = "hanoi": hanoi::Match,
    Table = "table": table::Table,
    Nim = "nim": nim::Game,
    Calc = "calc": calc::Calculator,
    Code = "code": code::Workbench,
}

/// What a link says.
pub struct Reading {
    pub setup: Setup,
    pub work: Work,
    /// The bad options, without the causes that only their widget can put into words.
    pub refused: Vec<Problem<()>>,
}

pub fn without_cause<Why>(Problem { option, value, accepts }: Problem<Why>) -> Problem<()> {
    let accepts = match accepts {
        Accepts::Number(range) => Accepts::Number(range),
        Accepts::OneOf(names) => Accepts::OneOf(names),
        Accepts::ListOf(names) => Accepts::ListOf(names),
        Accepts::Other(_) => Accepts::Other(()),
    };
    Problem { option, value, accepts }
}

impl Setup {
    /// Reads what [`Work::write`] has written. No option can change the set-up.
    pub fn read_work(&self, work: &Options) -> Work {
        let names = self.kind().work_options();
        let (own, work) = (self.write(), work.clone().only(names));
        let options = own.clone().without(names).merged(&work);
        self.kind().read(&options.merged(&own.only(&["seed"]))).work
    }
}

/// A widget as an author hands it out. It is written as its link: `hanoi?disks=3&hide=hint`.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub setup: Setup,
    /// What is there at first, such as a selected cell.
    pub start: Work,
    pub hidden: Vec<Feature>,
}

impl Exercise {
    pub fn read(kind: Kind, options: &Options) -> Self {
        let Reading { setup, work, .. } = kind.read(options);
        Self { setup, start: work, hidden: Common::read(options).0.hide }
    }

    pub fn write(&self) -> Options {
        let hidden = Vec::from_iter(self.hidden.iter().map(|it| it.keyword()));
        let options = self.setup.write().merged(&self.start.write());
        options.with("hide", hidden.join(","))
    }

    pub fn kind(&self) -> Kind {
        self.setup.kind()
    }

    pub fn set_hidden(&mut self, feature: Feature, is_hidden: bool) {
        let stays = |it: &Feature| {
            if *it == feature { is_hidden } else { self.hidden.contains(it) }
        };
        self.hidden = Feature::all().filter(stays).collect();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchWidget;

impl FromStr for Exercise {
    type Err = NoSuchWidget;

    fn from_str(link: &str) -> Result<Self, NoSuchWidget> {
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        let kind = Kind::from_keyword(page).ok_or(NoSuchWidget)?;
        Ok(Self::read(kind, &Options::from_query(query)))
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}?{}", self.kind().keyword(), self.write().to_query())
    }
}

stored_as_text!(Exercise);
