//! A kind of object, built in or custom, with the names that kubectl calls it by.

use std::rc::Rc;

use cluster::{Cluster, CustomKind, Key};
use manifest::{ResourceType, resource_types};

use crate::error::{Error, Result, did_you_mean};

#[derive(PartialEq)]
pub(crate) struct Kind {
    /// As in a document.
    pub name: String,
    /// As in a [`Key`].
    pub stored: String,
    pub group: String,
    pub version: String,
    pub plural: String,
    pub short_names: Vec<String>,
    pub namespaced: bool,
    pub custom: bool,
}

impl Kind {
    fn builtin(known: &ResourceType) -> Rc<Self> {
        Rc::new(Self {
            name: known.kind.into(),
            stored: known.kind.into(),
            group: known.group.into(),
            version: known.version.into(),
            plural: known.plural.into(),
            short_names: known.short_names.iter().map(|name| name.to_string()).collect(),
            namespaced: known.namespaced,
            custom: false,
        })
    }

    fn defined(custom: CustomKind) -> Rc<Self> {
        let CustomKind { kind, group, versions, plural, short_names, namespaced, .. } = custom;
        let stored =
            if ResourceType::by_kind(&kind).is_some() { format!("{kind}.{group}") } else { kind.clone() };
        let version = versions.into_iter().next().unwrap_or_default();
        Rc::new(Self { name: kind, stored, group, version, plural, short_names, namespaced, custom: true })
    }

    pub(crate) fn all(cluster: &Cluster) -> Vec<Rc<Self>> {
        resource_types()
            .iter()
            .map(Self::builtin)
            .chain(cluster.custom_kinds().into_iter().map(Self::defined))
            .collect()
    }

    /// By any name that kubectl takes for it.
    pub(crate) fn typed(cluster: &Cluster, typed: &str) -> Result<Rc<Self>> {
        if let Some(known) = ResourceType::by_name(typed) {
            return Ok(Self::builtin(known));
        }
        let lower = typed.to_lowercase();
        let (name, group) = lower.split_once('.').unwrap_or((&lower, ""));
        let custom = cluster.custom_kinds().into_iter().find(|custom| {
            let mut names =
                [&custom.plural, &custom.singular, &custom.kind].into_iter().chain(&custom.short_names);
            names.any(|known| known.eq_ignore_ascii_case(name)) && custom.group.starts_with(group)
        });
        custom.map(Self::defined).ok_or_else(|| {
            let hint = did_you_mean(typed, resource_types().iter().map(|known| known.plural));
            Error::new(format!("the server doesn't have a resource type {name:?}")).hint(hint)
        })
    }

    /// A list such as `deploy,po`, in which `all` stands for several.
    pub(crate) fn listed(cluster: &Cluster, typed: &str) -> Result<Vec<Rc<Self>>> {
        let mut kinds = Vec::new();
        for name in typed.split(',').filter(|name| !name.is_empty()) {
            let more = match name {
                "all" => resource_types().iter().filter(|known| known.in_all).map(Self::builtin).collect(),
                _ => vec![Self::typed(cluster, name)?],
            };
            for kind in more {
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                }
            }
        }
        Ok(kinds)
    }

    /// The kind that a document declares, if the server has it in that version.
    pub(crate) fn declared(cluster: &Cluster, api_version: &str, kind: &str) -> Option<Rc<Self>> {
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        // A kept kind may be served in more versions than the preferred one, as autoscaling/v1 is.
        let served = |known: &&ResourceType| {
            known.kind == kind && known.group == group && (known.version == version || version == "v1")
        };
        resource_types().iter().find(served).map(Self::builtin).or_else(|| {
            let mut customs = cluster.custom_kinds().into_iter();
            let defines = |custom: &CustomKind| custom.kind == kind && custom.group == group;
            customs
                .find(|custom| defines(custom) && custom.versions.iter().any(|known| known == version))
                .map(Self::defined)
        })
    }

    pub(crate) fn key(&self, namespace: &str, name: &str) -> Key {
        Key::new(&self.stored, if self.namespaced { namespace } else { "" }, name)
    }

    /// The server acts on such an object, and doesn't store it.
    pub(crate) fn is_write_only(&self) -> bool {
        self.stored == cluster::Kind::Binding.name()
    }

    pub(crate) fn api_version(&self) -> String {
        if self.group.is_empty() { self.version.clone() } else { format!("{}/{}", self.group, self.version) }
    }

    /// `name`, followed by the group if there is one.
    pub(crate) fn qualified(&self, name: &str) -> String {
        if self.group.is_empty() { name.into() } else { format!("{name}.{}", self.group) }
    }

    /// `deployment.apps`
    pub(crate) fn singular(&self) -> String {
        self.qualified(&self.name.to_lowercase())
    }

    /// `deployments.apps`
    pub(crate) fn resource(&self) -> String {
        self.qualified(&self.plural)
    }

    /// `deployment.apps/web`
    pub(crate) fn named(&self, name: &str) -> String {
        format!("{}/{name}", self.singular())
    }

    /// `apps/v1, Resource=deployments`
    pub(crate) fn go_resource(&self) -> String {
        format!("{}/{}, Resource={}", self.group, self.version, self.plural)
    }

    /// How kubectl's longer errors point at an object.
    pub(crate) fn go_description(&self, key: &Key) -> String {
        let Self { group, version, name, .. } = self;
        format!(
            "Resource: {:?}, GroupVersionKind: \"{group}/{version}, Kind={name}\"\nName: {:?}, Namespace: \
             {:?}",
            self.go_resource(),
            key.name,
            key.namespace
        )
    }
}
