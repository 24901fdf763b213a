//! The small checks that every kind uses: formats of text, ranges of numbers and enumerations.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Field;
use crate::admission::view;
use crate::names::port_name_errors;
use crate::schema::{self, Shape, Type};
use crate::{Amount, Rule, dns_label_errors, label_key_errors, label_value_errors, subdomain_errors};

pub(super) const PROTOCOLS: [&str; 3] = ["SCTP", "TCP", "UDP"];
pub(super) const NOT_NEGATIVE: &str = "must be greater than or equal to 0";
/// The order of a struct's fields in Go, which OpenAPI doesn't tell.
const FIELD_ORDERS: [(&str, &str); 9] = [
    ("CSINodeDriver", "name nodeID topologyKeys allocatable"),
    ("NodeSelector", "nodeSelectorTerms"),
    ("NodeSelectorRequirement", "key operator values"),
    ("NodeSelectorTerm", "matchExpressions matchFields"),
    ("ScopeSelector", "matchExpressions"),
    ("ScopedResourceSelectorRequirement", "scopeName operator values"),
    ("Toleration", "key operator value effect tolerationSeconds"),
    ("VolumeNodeAffinity", "required"),
    ("VolumeNodeResources", "count"),
];

impl<'a> Field<'a> {
    pub(super) fn conforms(self, format: fn(&str) -> Vec<String>, rule: Option<Rule>) {
        for error in format(self.text()) {
            self.invalid(&error).amend(&|fault| fault.rule = rule);
        }
    }

    pub(super) fn subdomain(self) {
        self.conforms(subdomain_errors, Some(Rule::Name));
    }

    pub(super) fn dns_label(self) {
        self.conforms(dns_label_errors, Some(Rule::ShortName));
    }

    pub(in crate::admission) fn label_key(self) {
        self.conforms(label_key_errors, Some(Rule::LabelKey));
    }

    pub(super) fn label_value(self) {
        self.conforms(label_value_errors, Some(Rule::LabelValue));
    }

    /// The field, unless it is empty: then it is reported.
    pub(super) fn needed(self) -> Option<Self> {
        let is_empty = self.value.is_null() || self.value == "";
        if is_empty {
            self.required("");
        }
        (!is_empty).then_some(self)
    }

    /// Passes a field that is not set.
    pub(in crate::admission) fn one_of(self, supported: &[&str]) {
        if self.is_set() && !supported.contains(&self.text()) {
            self.unsupported(supported);
        }
    }

    pub(super) fn not_negative(self) {
        if self.int() < 0 {
            self.invalid(NOT_NEGATIVE).rule(Rule::Negative);
        }
    }

    pub(super) fn between(self, least: i64, most: i64) {
        if self.is_set() && !(least..=most).contains(&self.int()) {
            self.invalid(&format!("must be between {least} and {most}, inclusive"));
        }
    }

    pub(super) fn port_number(self) {
        if !(1..=65535).contains(&self.int()) {
            self.invalid_as(&self.int(), "must be between 1 and 65535, inclusive").rule(Rule::Port);
        }
    }

    pub(super) fn port_number_or_name(self) {
        if self.value.is_string() { self.conforms(port_name_errors, None) } else { self.port_number() }
    }

    pub(super) fn count_or_percent(self) {
        let digits = self.text().strip_suffix('%').unwrap_or_default();
        if self.value.is_string() && (digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()))
        {
            self.invalid(
                "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', \
                 regex used for validation is '[0-9]+%')",
            );
        }
        self.not_negative();
    }

    pub(super) fn at_most_all(self) {
        if matches!(view::amount(self), Amount::Percent(101..)) {
            self.invalid("must not be greater than 100%");
        }
    }

    pub(super) fn unique_in(self, seen: &mut BTreeSet<&'a str>) {
        if !seen.insert(self.text()) {
            self.duplicate();
        }
    }

    pub(super) fn relative_path(self) {
        if self.text().starts_with('/') {
            self.invalid("must be a relative path");
        }
        self.no_parent_steps();
    }

    pub(super) fn no_parent_steps(self) {
        if self.text().split('/').any(|step| step == "..") {
            self.invalid("must not contain '..'");
        }
    }

    /// As the server prints its own form of a struct: these fields in this order, capitalised, and `inner` for
    /// those of a `rollingUpdate`.
    pub(super) fn internal(self, names: &[&'a str], inner: &[&'a str]) -> String {
        let entry = |&name: &&'a str| {
            let field = self.get(name);
            let value = if name == "rollingUpdate" && field.is_set() {
                field.internal(inner, &[])
            } else {
                field.value.to_string()
            };
            format!("\"{}{}\":{value}", name[..1].to_uppercase(), &name[1..])
        };
        format!("{{{}}}", names.iter().map(entry).collect::<Vec<_>>().join(","))
    }

    /// The same for a struct with others inside it. `name` is its name in Go.
    pub(super) fn internal_struct(self, name: &str) -> String {
        let order = FIELD_ORDERS.iter().find(|(known, _)| *known == name).map_or("", |(_, order)| order);
        let fields = order.split(' ').filter_map(|field| schema::named(name)?.field(field));
        let entry = |known: &'static schema::Field| {
            let field = self.get(known.name);
            let value = match (known.inner(), known.shape) {
                (None, Shape::One) if known.element == Type::String => Value::from(field.text()).to_string(),
                (Some(inner), Shape::One) => field.internal_struct(inner.name),
                (Some(inner), Shape::List) if field.is_set() => {
                    let items: Vec<_> = field.items().map(|item| item.internal_struct(inner.name)).collect();
                    format!("[{}]", items.join(","))
                }
                _ => field.value.to_string(),
            };
            format!("\"{}{}\":{value}", known.name[..1].to_uppercase(), &known.name[1..])
        };
        if self.is_set() {
            format!("{{{}}}", fields.map(entry).collect::<Vec<_>>().join(","))
        } else {
            "null".into()
        }
    }

    pub(super) fn ip_address(self) {
        if self.text().parse::<std::net::IpAddr>().is_err() {
            self.invalid("must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)");
        }
    }
}
