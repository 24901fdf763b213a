//! The table of `kubectl get`: a kind's own columns, and those that flags add around them.

use std::cmp::Ordering;

use budget::price;
use cluster::Cluster;
use manifest::{Quantity, Size};
use serde_json::Value;

use super::{Format, columns};
use crate::api::{Found, Kind};
use crate::error::{Error, Result};
use crate::json::{Json, go_syntax, or_none};
use crate::jsonpath::Path;

pub(crate) struct Layout {
    pub format: Format,
    pub namespaces: bool,
    pub kinds: bool,
    pub label_columns: Vec<String>,
    pub labels: bool,
}

impl Layout {
    pub(crate) fn header(&self, kind: &Kind) -> Vec<String> {
        if let Format::Columns(columns) = &self.format {
            return columns.iter().map(|(header, _)| header.clone()).collect();
        }
        let own = columns::header(&kind.stored, self.is_wide());
        let labels = self.label_columns.iter().map(|key| key.rsplit('/').next().unwrap_or(key));
        let all = self.namespaces.then_some("NAMESPACE").into_iter().chain(own).chain(labels);
        all.chain(self.labels.then_some("LABELS")).map(str::to_uppercase).collect()
    }

    pub(crate) fn cells(&self, cluster: &Cluster, found: &Found) -> Result<Vec<String>> {
        let (document, meta) = (found.document(), &found.object().meta);
        if let Format::Columns(columns) = &self.format {
            let cell = |(_, path): &(String, Path)| {
                let values = path.find(document).map_err(Error::new)?;
                Ok(if values.is_empty() {
                    or_none("")
                } else {
                    let texts = values.into_iter().map(go_syntax);
                    texts
                        .take_while(|text| budget::hold_text(2 * text.len()).is_ok())
                        .collect::<Vec<_>>()
                        .join(",")
                })
            };
            return columns.iter().map(cell).collect();
        }
        let name = if self.kinds { found.kind.named(&meta.name) } else { meta.name.clone() };
        let mut cells = Vec::from_iter(self.namespaces.then(|| meta.namespace.clone()));
        cells.extend(columns::cells(cluster, found, &name, self.is_wide()));
        cells.extend(self.label_columns.iter().map(|key| meta.labels.get(key).cloned().unwrap_or_default()));
        cells.extend(self.labels.then(|| or_none(document.pairs("metadata.labels").join(","))));
        Ok(cells)
    }

    fn is_wide(&self) -> bool {
        matches!(self.format, Format::Table { wide: true })
    }
}

/// `--sort-by`. Objects without the field come first. Returns whether any has it.
pub(crate) fn sort(found: &mut Vec<Found>, field: &str) -> Result<bool> {
    let path = Path::relaxed(field).map_err(Error::new)?;
    let key = |found: Found| {
        let key =
            path.find(found.clone().document()).map_err(Error::new)?.first().map(|&value| value.clone());
        // Each key is compared with a dozen or two others.
        let size = key.as_ref().map(Size::of).unwrap_or_default();
        budget::hold(size.bytes())?;
        budget::spend(price::PIECE, 10 * size.values + size.text)?;
        Ok((key, found))
    };
    let mut keyed = found.drain(..).map(key).collect::<Result<Vec<_>>>()?;
    let quantities = keyed.iter().flat_map(|(key, _)| key).all(|key| quantity(key).is_some());
    keyed.sort_by(|(a, _), (b, _)| match (a, b) {
        (Some(a), Some(b)) if quantities => quantity(a).cmp(&quantity(b)),
        (Some(a), Some(b)) => natural(&a.show(""), &b.show("")),
        _ => a.is_some().cmp(&b.is_some()),
    });
    let any = keyed.iter().any(|(key, _)| key.is_some());
    found.extend(keyed.into_iter().map(|(_, found)| found));
    Ok(any)
}

fn quantity(value: &Value) -> Option<Quantity> {
    Quantity::parse(&value.show(""))
}

/// `node2` before `node10`.
fn natural(a: &str, b: &str) -> Ordering {
    fn runs(text: &str) -> impl Iterator<Item = (bool, usize, &[u8])> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
            let zeros = run.iter().take_while(|byte| **byte == b'0').count();
            (!run[0].is_ascii_digit(), run.len() - zeros, &run[zeros..])
        })
    }
    runs(a).cmp(runs(b))
}
