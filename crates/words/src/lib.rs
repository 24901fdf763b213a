//! Problems, verdicts and grades as sentences in a language.
