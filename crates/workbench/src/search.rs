//! Finds exercises and glossary terms in a course's outline, as a query is typed.

use grader::{ExerciseOutline, Term};

use crate::markdown::plain;

/// How a query stands in a text, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    All,
    /// `drain` in `kubectl drain`.
    Words,
    /// It begins a word, or a part of one: `max` or `skew` in `maxSkew`.
    Beginning,
}

/// Why an exercise was found, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Term,
    WordOfTerm,
    KeywordInTitle,
    Keyword,
    Title,
    PartOfTerm,
    PartOfTitle,
    PartOfKeyword,
    /// Each word of the query is somewhere in it.
    Scattered,
}

pub(crate) struct Query(String);

pub(crate) struct Hit<'a> {
    pub exercise: &'a ExerciseOutline,
    pub by: Found<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Found<'a> {
    Term(&'a Term),
    Keyword(&'a str),
    Title,
}

impl Query {
    /// `None` if there is nothing to look for. A line may be pasted as it stands in a manifest or a terminal.
    pub(crate) fn new<'a>(typed: &'a str) -> Option<Self> {
        let bare = |text: &'a str| text.trim_matches(|c: char| !c.is_alphanumeric());
        let text = match Vec::from_iter(bare(typed).split_whitespace())[..] {
            ["kubectl" | "k", verb, ..] => return Some(Self(format!("kubectl {verb}"))),
            // `operator: Gt` is about the operator, and `maxSkew: 1` about the field.
            [field, value] if field.ends_with(':') && value.starts_with(char::is_uppercase) => value,
            [field, _] if field.ends_with(':') => bare(field),
            _ => bare(typed).trim_start_matches("spec."),
        };
        (!text.is_empty()).then(|| Self(text.into()))
    }

    /// Best first. Of those that are as good, the earliest comes first, since that is where a thing is taught.
    pub(crate) fn exercises<'a>(&self, all: &[&'a ExerciseOutline], tag: &str) -> Vec<Hit<'a>> {
        let mut hits: Vec<_> = all.iter().filter_map(|it| Some((self.rank(it, tag)?, *it))).collect();
        hits.sort_by_key(|((rank, _), _)| *rank);
        hits.into_iter().map(|((_, by), exercise)| Hit { exercise, by }).collect()
    }

    /// Those that fit best, each with the exercise that teaches it.
    pub(crate) fn terms<'a>(
        &self,
        all: &[&'a ExerciseOutline],
        tag: &str,
    ) -> Vec<(&'a Term, &'a ExerciseOutline)> {
        let terms =
            all.iter().flat_map(|&exercise| exercise.teaches.values().map(move |term| (term, exercise)));
        let fits: Vec<_> = terms.filter_map(|it| Some((self.fit_of_term(it.0, tag)?, it))).collect();
        let best = fits.iter().map(|(fit, _)| *fit).min();
        fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, it)| it).collect()
    }

    fn rank<'a>(&self, exercise: &'a ExerciseOutline, tag: &str) -> Option<(Rank, Found<'a>)> {
        self.rank_as_a_phrase(exercise, tag).or_else(|| {
            let words = self.0.split_whitespace().filter_map(Query::new);
            let found: Option<Vec<_>> = words.map(|word| word.rank_as_a_phrase(exercise, tag)).collect();
            Some((Rank::Scattered, found?.pop()?.1))
        })
    }

    fn rank_as_a_phrase<'a>(&self, exercise: &'a ExerciseOutline, tag: &str) -> Option<(Rank, Found<'a>)> {
        let terms = exercise.teaches.values().filter_map(|term| {
            let rank = match self.fit_of_term(term, tag)? {
                Fit::All => Rank::Term,
                Fit::Words => Rank::WordOfTerm,
                Fit::Beginning => Rank::PartOfTerm,
            };
            Some((rank, Found::Term(term)))
        });
        let of_title = |title| {
            Some(if self.fit(&plain(title))? == Fit::Beginning { Rank::PartOfTitle } else { Rank::Title })
        };
        let title = of_title(exercise.title.get(tag));
        let keywords = exercise.keywords.iter().filter_map(|keyword| {
            let rank = match keyword
                .strip_prefix('`')
                .and_then(|code| code.strip_suffix('`'))
                .map(|it| self.fit(it))
            {
                None => of_title(keyword)?,
                Some(fit) if fit? == Fit::Beginning => Rank::PartOfKeyword,
                Some(_) if title == Some(Rank::Title) => Rank::KeywordInTitle,
                Some(_) => Rank::Keyword,
            };
            Some((rank, Found::Keyword(keyword)))
        });
        terms.chain(title.map(|rank| (rank, Found::Title))).chain(keywords).min_by_key(|(rank, _)| *rank)
    }

    fn fit_of_term(&self, term: &Term, tag: &str) -> Option<Fit> {
        let names = term.words.iter().map(String::as_str).chain([term.name.get(tag)]);
        names.filter_map(|name| self.fit(name)).min()
    }

    /// Chinese has no spaces, so there a word may begin and end anywhere.
    fn fit(&self, text: &str) -> Option<Fit> {
        let (text, query) = (text.trim_matches('`'), self.0.to_lowercase());
        let joins = |left: &str, right: &str| {
            left.ends_with(|c: char| c.is_ascii_alphanumeric())
                && right.starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        let fit_at = |(start, _)| {
            let (before, rest) = text.split_at(start);
            let (found, after) =
                rest.split_at_checked(query.len()).filter(|it| it.0.to_lowercase() == query)?;
            match (joins(before, found), joins(found, after)) {
                _ if found == text => Some(Fit::All),
                (false, false) => Some(Fit::Words),
                (false, true) => Some(Fit::Beginning),
                (true, _) => found.starts_with(char::is_uppercase).then_some(Fit::Beginning),
            }
        };
        text.char_indices().filter_map(fit_at).min()
    }
}
