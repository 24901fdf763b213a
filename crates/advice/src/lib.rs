//! Likely mistakes, and fixes tried by simulation.
