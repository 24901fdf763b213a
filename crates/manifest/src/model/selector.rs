//! Requirements on labels, and the selectors made of them.

use std::fmt;

use budget::price;

use super::Labels;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operator {
    /// Never empty.
    In(Vec<String>),
    /// Never empty.
    NotIn(Vec<String>),
    Exists,
    DoesNotExist,
    /// The bound stays text, because the API server accepts one that is no integer. Nothing matches it.
    Gt(String),
    Lt(String),
}

impl Operator {
    pub fn name(&self) -> &'static str {
        match self {
            Self::In(_) => "In",
            Self::NotIn(_) => "NotIn",
            Self::Exists => "Exists",
            Self::DoesNotExist => "DoesNotExist",
            Self::Gt(_) => "Gt",
            Self::Lt(_) => "Lt",
        }
    }

    pub fn values(&self) -> &[String] {
        match self {
            Self::In(values) | Self::NotIn(values) => values,
            Self::Exists | Self::DoesNotExist => &[],
            Self::Gt(bound) | Self::Lt(bound) => std::slice::from_ref(bound),
        }
    }

    /// `actual` is `None` where the label is absent.
    pub fn accepts(&self, actual: Option<&str>) -> bool {
        budget::charge(price::COMPARISON, self.values().len());
        let listed = |values: &[String]| actual.is_some_and(|actual| values.iter().any(|v| v == actual));
        let order = |bound: &str| Some(actual?.parse::<i64>().ok()?.cmp(&bound.parse().ok()?));
        match self {
            Self::In(values) => listed(values),
            Self::NotIn(values) => !listed(values),
            Self::Exists => actual.is_some(),
            Self::DoesNotExist => actual.is_none(),
            Self::Gt(bound) => order(bound).is_some_and(|order| order.is_gt()),
            Self::Lt(bound) => order(bound).is_some_and(|order| order.is_lt()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement {
    pub key: String,
    pub operator: Operator,
}

impl Requirement {
    /// What an entry of `nodeSelector` or `matchLabels` stands for.
    pub fn equals(key: &str, value: &str) -> Self {
        Self { key: key.into(), operator: Operator::In(vec![value.into()]) }
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.operator.accepts(labels.get(&self.key).map(String::as_str))
    }
}

/// In the syntax of `kubectl get -l`.
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = &self.key;
        match &self.operator {
            Operator::In(values) => write!(f, "{key} in ({})", values.join(",")),
            Operator::NotIn(values) => write!(f, "{key} notin ({})", values.join(",")),
            Operator::Exists => write!(f, "{key}"),
            Operator::DoesNotExist => write!(f, "!{key}"),
            Operator::Gt(bound) => write!(f, "{key}>{bound}"),
            Operator::Lt(bound) => write!(f, "{key}<{bound}"),
        }
    }
}

/// An empty selector matches everything. Where a selector may be left out, that one matches nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LabelSelector {
    pub match_labels: Labels,
    pub match_expressions: Vec<Requirement>,
}

impl LabelSelector {
    pub fn is_empty(&self) -> bool {
        self.match_labels.is_empty() && self.match_expressions.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        budget::allows(price::ENTRY, self.match_labels.len() + self.match_expressions.len())
            && self.match_labels.iter().all(|(key, value)| labels.get(key) == Some(value))
            && self.match_expressions.iter().all(|requirement| requirement.matches(labels))
    }
}

/// In the syntax of `kubectl get -l`.
impl fmt::Display for LabelSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.match_labels.iter().map(|(key, value)| (key, format!("{key}={value}")));
        let expressions = self.match_expressions.iter().map(|rule| (&rule.key, rule.to_string()));
        let mut parts: Vec<_> = labels.chain(expressions).collect();
        parts.sort_by_key(|(key, _)| *key);
        f.write_str(&parts.into_iter().map(|(_, part)| part).collect::<Vec<_>>().join(","))
    }
}
