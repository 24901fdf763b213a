//! `kubectl describe`. Text is written with tabs between cells, and aligned at the end.

mod containers;
mod node;
mod others;
mod pod;
mod quotas;
mod storage;
mod volume_sources;
mod workloads;

use std::sync::Arc;

use budget::price;
use cluster::{Cluster, Key};
use manifest::Object;
use serde_json::Value;

use super::columns::{event_age, event_order, event_source};
use super::tabs;
use crate::api::Found;
use crate::json::{Json, or_none};
use crate::time;
use crate::verbs::LAST_APPLIED;

/// Longer annotations go on lines of their own.
const ANNOTATION_WIDTH: usize = 140;

pub(crate) fn describe(cluster: &Cluster, found: &Found, events: bool) -> String {
    let (mut page, object) = (Page::default(), found.object());
    match found.kind.stored.as_str() {
        "Pod" => pod::pod(&mut page, cluster, object),
        "Node" => node::node(&mut page, cluster, &object.document),
        "Deployment" => workloads::deployment(&mut page, cluster, object),
        "ReplicaSet" => workloads::replica_set(&mut page, cluster, object),
        "StatefulSet" => workloads::stateful_set(&mut page, cluster, object),
        "DaemonSet" => workloads::daemon_set(&mut page, cluster, object),
        "Job" => workloads::job(&mut page, object),
        "PodDisruptionBudget" => others::budget(&mut page, object),
        "PriorityClass" => others::priority_class(&mut page, &object.document),
        "Service" => others::service(&mut page, cluster, object),
        "Namespace" => quotas::namespace(&mut page, cluster, &object.document),
        "ConfigMap" => others::config_map(&mut page, &object.document),
        "LimitRange" => quotas::limit_range(&mut page, &object.document),
        "ResourceQuota" => quotas::quota(&mut page, &object.document),
        "PersistentVolume" => storage::volume(&mut page, cluster, &object.document),
        "PersistentVolumeClaim" => storage::claim(&mut page, cluster, object),
        "StorageClass" => storage::storage_class(&mut page, &object.document),
        "CSINode" => storage::csi_node(&mut page, &object.document),
        "Secret" => others::secret(&mut page, &object.document),
        _ => others::generic(&mut page, &object.document),
    }
    if events && !matches!(object.kind.as_str(), "LimitRange" | "Namespace" | "ResourceQuota" | "Secret") {
        page.events(cluster, &found.key());
    }
    aligned(&page.0)
}

pub(crate) fn aligned(text: &str) -> String {
    tabs::align(text, 0, 2)
}

/// As `rollout history` prints one.
pub(crate) fn template_with_tabs(template: &Value) -> String {
    let mut page = Page::default();
    pod::template(&mut page, template);
    page.0
}

/// The objects of one kind that `owner` controls.
pub(crate) fn owned(cluster: &Cluster, owner: &Object, kind: &str) -> Vec<Arc<Object>> {
    let mut objects = cluster.list(kind, Some(&owner.meta.namespace));
    objects.retain(|object| {
        object.meta.controller.as_ref().is_some_and(|by| by.kind == owner.kind && by.name == owner.meta.name)
    });
    objects
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn add(&mut self, parts: &[&str]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        if budget::allows(price::PIECE, 2) && budget::fits(2 * (self.0.len() + length)).is_ok() {
            self.0.extend(parts.iter().copied());
        }
    }

    fn line(&mut self, text: &str) {
        self.add(&[text, "\n"]);
    }

    /// `title` carries its own indentation.
    fn field(&mut self, title: &str, value: &str) {
        self.add(&[title, ":\t", value, "\n"]);
    }

    /// Titles, and the paths of their values.
    fn fields(&mut self, document: &Value, fields: &[(&str, &str)]) {
        fields.iter().for_each(|(title, path)| self.field(title, &document.show(path)));
    }

    /// Like [`Self::fields`], but leaves out those that aren't set.
    fn optional(&mut self, document: &Value, fields: &[(&str, &str)]) {
        fields
            .chunks(1)
            .filter(|field| document.has(field[0].1))
            .for_each(|field| self.fields(document, field));
    }

    fn date(&mut self, title: &str, timestamp: &str) {
        self.field(title, &time::long_date(timestamp));
    }

    fn multiline(&mut self, title: &str, items: &[String]) {
        self.field(title, &or_none(items.join("\n\t")));
    }

    /// A title, with `<none>` beside it or its entries to follow. Returns `items`.
    fn section<'a, T>(&mut self, title: &str, items: &'a [T]) -> &'a [T] {
        self.line(&format!("{title}:{}", if items.is_empty() { "\t<none>" } else { "" }));
        items
    }

    /// A header, and a row of dashes under it.
    fn header(&mut self, titles: &str) {
        self.line(&format!("  {titles}\n  {}", titles.replace(|c| c != '\t', "-")));
    }

    fn name(&mut self, document: &Value) {
        self.optional(document, &[("Name", "metadata.name"), ("Namespace", "metadata.namespace")]);
    }

    fn metadata(&mut self, document: &Value) {
        self.multiline("Labels", &document.pairs("metadata.labels"));
        self.annotations("Annotations", document);
    }

    fn annotations(&mut self, title: &str, document: &Value) {
        let mut lines = Vec::new();
        for (key, value) in document.entries("metadata.annotations").filter(|(key, _)| *key != LAST_APPLIED) {
            let value = value.text("").trim_end_matches('\n');
            if key.len() + value.len() + 2 <= ANNOTATION_WIDTH && !value.contains('\n') {
                lines.push(format!("{key}: {value}"));
                continue;
            }
            lines.push(format!("{key}:"));
            for line in value.lines() {
                let end = line.floor_char_boundary(ANNOTATION_WIDTH - 2);
                lines.push(format!("  {}{}", &line[..end], if end < line.len() { "..." } else { "" }));
            }
        }
        self.multiline(title, &lines);
    }

    fn controller(&mut self, object: &Object) {
        object
            .meta
            .controller
            .iter()
            .for_each(|owner| self.field("Controlled By", &format!("{}/{}", owner.kind, owner.name)));
    }

    fn events(&mut self, cluster: &Cluster, key: &Key) {
        let mut events = cluster.events(key);
        events.sort_by_cached_key(|event| event_order(&event.document));
        if !self.section("Events", &events).is_empty() {
            self.line("  Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------");
        }
        for event in events.iter().map(|event| &event.document) {
            let [kind, reason, message] = ["type", "reason", "message"].map(|field| event.text(field).trim());
            self.line(&format!(
                "  {kind}\t{reason}\t{}\t{}\t{message}",
                event_age(cluster, event),
                event_source(event)
            ));
        }
    }
}
