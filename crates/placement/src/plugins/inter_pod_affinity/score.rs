//! Preferred terms: each matching pod in a node's domain adds the term's weight, or takes it away. The sums are
//! stretched so that the worst node gets 0 and the best 100.

use std::slice;

use budget::price;
use manifest::{FieldPath, PREFERRED, PodSpec, PodTerm};

use super::{DomainCounts, Who, term_picks};
use crate::plugins::Cycle;
use crate::scoring::{MAX_SCORE, Ratings};
use crate::{TermScore, TermSource};

struct Preference<'a> {
    counts: DomainCounts<'a>,
    term: &'a PodTerm,
    weight: i64,
    /// Where the incoming pod says it, unless it is another pod's.
    path: Option<FieldPath>,
}

pub(crate) struct Preferences<'a>(Vec<Preference<'a>>);

impl<'a> Preferences<'a> {
    pub(crate) fn new(Cycle { snapshot, pod, profile }: Cycle<'a>) -> Self {
        let mut all = Vec::new();
        for (field, index, term, weight) in preferred_terms(&pod.spec) {
            let counts =
                DomainCounts::new(snapshot, Who::PickedBy(pod, slice::from_ref(term)), &term.topology_key);
            let path = Some(FieldPath::of(&["affinity", field, PREFERRED]).index(index));
            all.push(Preference { counts, term, weight, path });
        }
        if all.is_empty() && profile.ignores_other_pods_preferences {
            return Self(all);
        }
        for group in snapshot.term_groups(&pod.meta.labels) {
            let spec = &group.sample.spec;
            let required = budget::afford(price::ENTRY, &spec.pod_affinity.required)
                .map(|term| (term, profile.hard_pod_affinity_weight))
                .filter(|&(_, weight)| weight > 0);
            for (term, weight) in
                required.chain(preferred_terms(spec).map(|(_, _, term, weight)| (term, weight)))
            {
                if term_picks(snapshot, &group.sample, term, pod) {
                    let counts = DomainCounts::new(snapshot, Who::Members(group), &term.topology_key);
                    all.push(Preference { counts, term, weight, path: None });
                }
            }
        }
        Self(all)
    }

    pub(crate) fn term_scores(&self, node: usize) -> impl Iterator<Item = TermScore> {
        self.0.iter().filter_map(move |Preference { counts, term, weight, path }| {
            let (key, matches) = (counts.key.to_owned(), counts.near(node));
            let source = match path {
                Some(_) => TermSource::PodTerm { selector: term.selector.clone(), key, matches },
                None if matches > 0 => TermSource::OtherPod { pod: counts.example(node), key },
                None => return None,
            };
            Some(TermScore { path: path.clone(), weight: *weight, points: weight * matches, source })
        })
    }
}

/// Each term with its field, its place there and its signed weight.
fn preferred_terms(spec: &PodSpec) -> impl Iterator<Item = (&'static str, usize, &PodTerm, i64)> {
    let kinds = [("podAffinity", &spec.pod_affinity, 1), ("podAntiAffinity", &spec.pod_anti_affinity, -1)];
    kinds.into_iter().flat_map(|(field, rules, sign)| {
        let terms = budget::afford(price::PIECE, &rules.preferred).enumerate();
        terms.map(move |(index, preferred)| (field, index, &preferred.term, sign * preferred.weight.get()))
    })
}

pub(in crate::plugins) fn score(cycle: Cycle, feasible: &[usize]) -> Option<Ratings> {
    let Preferences(preferences) = Preferences::new(cycle);
    preferences.first()?;
    let mut raw = vec![0; feasible.len()];
    for Preference { counts, weight, .. } in &preferences {
        raw.iter_mut().zip(feasible).for_each(|(sum, &node)| *sum += weight * counts.near(node));
    }
    let (least, most) = (*raw.iter().min()?, *raw.iter().max()?);
    // In floating point, as in Kubernetes: 29 of 100 comes out as 28.
    let stretch =
        |&score: &i64| (MAX_SCORE as f64 * ((score - least) as f64 / (most - least).max(1) as f64)) as i64;
    Some(Ratings { normalized: raw.iter().map(stretch).collect(), raw })
}
