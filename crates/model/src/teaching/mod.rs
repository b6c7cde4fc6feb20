//! The teacher's page: making an assignment, handing it out, and reading and discussing the results.

pub mod class;
mod collation;
pub mod comparison;
pub mod csv;
pub mod discussion;
pub mod draft;
pub mod handout;
pub mod intake;
pub mod page;
pub mod received;
pub mod results;
pub mod scan;
mod subject;
mod unzip;

pub use page::Page;
pub use subject::Subject;
