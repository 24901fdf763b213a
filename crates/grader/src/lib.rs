//! The course format, checks, counterexamples and drills.
