//! What an exercise adds to a bench: an attempt with its grade, and the counterexamples of that grade.

mod attempt;
mod counterexample;
pub(crate) mod drills;

pub(crate) use attempt::Attempt;
pub(crate) use counterexample::Counterexample;
