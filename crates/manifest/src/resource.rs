//! The kinds that Kubernetes 1.34 serves, and the names that people type for them.

use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResourceType {
    pub kind: &'static str,
    /// Empty for the core group.
    pub group: &'static str,
    pub version: &'static str,
    /// `group/version`, or `v1`.
    pub api_version: &'static str,
    pub plural: &'static str,
    pub short_names: Vec<&'static str>,
    pub namespaced: bool,
    /// Whether `kubectl get all` lists it.
    pub in_all: bool,
}

static TYPES: LazyLock<Vec<ResourceType>> = LazyLock::new(|| {
    include_str!("../schema/resources.txt").lines().filter_map(ResourceType::parse).collect()
});

/// Every built-in kind, in the order of the server's discovery.
pub fn resource_types() -> &'static [ResourceType] {
    &TYPES
}

/// The group and the version of an `apiVersion`.
pub(crate) fn group_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

impl ResourceType {
    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split(' ');
        let (kind, api_version, plural) = (words.next()?, words.next()?, words.next()?);
        let (namespaced, in_all) = (words.next()? == "namespaced", words.next()? == "all");
        let (group, version) = group_version(api_version);
        Some(Self {
            kind,
            group,
            version,
            api_version,
            plural,
            short_names: words.collect(),
            namespaced,
            in_all,
        })
    }

    pub fn by_kind(kind: &str) -> Option<&'static Self> {
        TYPES.iter().find(|known| known.kind == kind)
    }

    /// By any name that kubectl takes: `po`, `Pod`, `pods`, `deploy.apps`, `deployments.v1.apps`.
    pub fn by_name(typed: &str) -> Option<&'static Self> {
        let typed = typed.to_ascii_lowercase();
        let (name, group) = typed.split_once('.').unwrap_or((&typed, ""));
        TYPES.iter().find(|known| {
            let named = known.plural == name
                || known.kind.eq_ignore_ascii_case(name)
                || known.short_names.contains(&name);
            named
                && (known.group.starts_with(group)
                    || group.split_once('.') == Some((known.version, known.group)))
        })
    }

    /// As kubectl names an object of this kind: `pod`, `deployment.apps`.
    pub fn qualified_singular(&self) -> String {
        self.qualified(&self.kind.to_ascii_lowercase())
    }

    /// As the API server's errors name the resource: `pods`, `deployments.apps`.
    pub fn qualified_plural(&self) -> String {
        self.qualified(self.plural)
    }

    pub(crate) fn qualified(&self, name: &str) -> String {
        if self.group.is_empty() { name.into() } else { format!("{name}.{}", self.group) }
    }
}
