//! What bounds a namespace: its quotas and its limit ranges.

use std::collections::BTreeSet;

use cluster::Cluster;
use manifest::Quantity;
use serde_json::Value;

use super::Page;
use crate::json::{Json, or};

pub(super) fn namespace(page: &mut Page, cluster: &Cluster, namespace: &Value) {
    page.name(namespace);
    page.metadata(namespace);
    page.field("Status", namespace.text("status.phase"));
    let [quotas, ranges] =
        ["ResourceQuota", "LimitRange"].map(|kind| cluster.list(kind, Some(namespace.text("metadata.name"))));
    page.line(if quotas.is_empty() { "\nNo resource quota." } else { "\nResource Quotas" });
    for quota in quotas.iter().map(|quota| &quota.document) {
        page.field("  Name", quota.text("metadata.name"));
        scopes(page, quota, "  Scopes", "  *");
        page.line("  Resource\tUsed\tHard\n  --------\t---\t---");
        for (name, hard) in quota.entries("status.hard") {
            page.line(&format!("  {name}\t{}\t{}", used(quota, name), hard.text("")));
        }
    }
    page.line(if ranges.is_empty() { "\nNo LimitRange resource." } else { "\nResource Limits" });
    if !ranges.is_empty() {
        limits(page, &ranges.iter().map(|range| &range.document).collect::<Vec<_>>(), " ");
    }
}

pub(super) fn quota(page: &mut Page, quota: &Value) {
    page.name(quota);
    scopes(page, quota, "Scopes", " *");
    page.line("Resource\tUsed\tHard\n--------\t----\t----");
    for (name, hard) in quota.entries("status.hard") {
        // What is used is written in the units of its limit.
        let (used, hard) = (Quantity::parse(&used(quota, name)).unwrap_or_default(), hard.text(""));
        let used = if hard.ends_with('i') {
            Quantity::from_bytes(used.value())
        } else {
            Quantity::from_millis(used.millis())
        };
        page.line(&format!("{name}\t{used}\t{hard}"));
    }
}

fn used(quota: &Value, resource: &str) -> String {
    or(quota.at("status.used")[resource].text(""), "0")
}

fn scopes(page: &mut Page, quota: &Value, title: &str, bullet: &str) {
    let mut scopes = quota.column("spec.scopes", "");
    scopes.sort();
    if !scopes.is_empty() {
        page.field(title, &scopes.join(", "));
    }
    for meaning in scopes.iter().filter_map(|scope| meaning(scope)) {
        page.line(&format!("{bullet} Matches all pods that {meaning}"));
    }
}

/// In kubectl's words.
fn meaning(scope: &str) -> Option<&'static str> {
    Some(match scope {
        "BestEffort" => {
            "do not have resource requirements set. These pods have a best effort quality of service."
        }
        "NotBestEffort" => {
            "have at least one resource requirement set. These pods have a burstable or guaranteed quality of service."
        }
        "NotTerminating" => {
            "do not have an active deadline. These pods usually include long running pods whose container command is \
             not expected to terminate."
        }
        "Terminating" => {
            "have an active deadline. These pods have a limited lifespan on a node before being actively terminated \
             by the system."
        }
        _ => return None,
    })
}

pub(super) fn limit_range(page: &mut Page, range: &Value) {
    page.name(range);
    limits(page, &[range], "");
}

fn limits(page: &mut Page, ranges: &[&Value], indent: &str) {
    const BOUNDS: [&str; 5] = ["min", "max", "defaultRequest", "default", "maxLimitRequestRatio"];
    let titles = "Type\tResource\tMin\tMax\tDefault Request\tDefault Limit\tMax Limit/Request Ratio";
    page.line(&format!("{indent}{titles}\n{indent}{}", titles.replace(|c| c != '\t', "-")));
    for limit in ranges.iter().flat_map(|range| range.list("spec.limits")) {
        let names: BTreeSet<_> =
            BOUNDS.iter().flat_map(|bound| limit.entries(bound)).map(|(name, _)| name).collect();
        for name in names {
            let cells = BOUNDS.map(|bound| or(limit[bound][name].show(""), "-"));
            page.line(&format!("{indent}{}\t{name}\t{}", limit.text("type"), cells.join("\t")));
        }
    }
}
