//! The kinds of object that the simulation acts on.

use std::cmp::Ordering;
use std::fmt;

macro_rules! kinds {
    ($($variant:ident = $name:literal,)+) => {
        /// Sorts by name. Make one from a name with `into`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($variant,)+
            /// A kind that is only stored. A custom one that shares its name with a built-in one is `Kind.group`.
            #[non_exhaustive]
            Other(String),
        }

        impl Kind {
            /// As in the document.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)+
                    Self::Other(name) => name,
                }
            }
        }

        impl From<&str> for Kind {
            fn from(name: &str) -> Self {
                match name {
                    $($name => Self::$variant,)+
                    _ => Self::Other(name.into()),
                }
            }
        }
    };
}

kinds! {
    Binding = "Binding",
    ControllerRevision = "ControllerRevision",
    CsiNode = "CSINode",
    CustomResourceDefinition = "CustomResourceDefinition",
    DaemonSet = "DaemonSet",
    Deployment = "Deployment",
    Event = "Event",
    Job = "Job",
    KubeSchedulerConfiguration = "KubeSchedulerConfiguration",
    LimitRange = "LimitRange",
    Namespace = "Namespace",
    Node = "Node",
    PersistentVolume = "PersistentVolume",
    PersistentVolumeClaim = "PersistentVolumeClaim",
    Pod = "Pod",
    PodDisruptionBudget = "PodDisruptionBudget",
    PriorityClass = "PriorityClass",
    ReplicaSet = "ReplicaSet",
    ResourceQuota = "ResourceQuota",
    RuntimeClass = "RuntimeClass",
    Service = "Service",
    StatefulSet = "StatefulSet",
    StorageClass = "StorageClass",
}

impl Kind {
    /// The kinds that own pods directly.
    pub(crate) const POD_OWNERS: [Self; 4] =
        [Self::ReplicaSet, Self::StatefulSet, Self::DaemonSet, Self::Job];

    pub(crate) fn owns_pods(&self) -> bool {
        Self::POD_OWNERS.contains(self)
    }
}

/// No kind at all, which sorts first.
impl Default for Kind {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

impl From<&String> for Kind {
    fn from(name: &String) -> Self {
        name.as_str().into()
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.name().cmp(other.name()) }
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
