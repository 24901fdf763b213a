//! The plugins that kube-scheduler 1.34 comes with, in their default order, and where each can act.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plugin {
    SchedulingGates,
    PrioritySort,
    NodeUnschedulable,
    NodeName,
    TaintToleration,
    NodeAffinity,
    NodePorts,
    NodeResourcesFit,
    VolumeRestrictions,
    NodeVolumeLimits,
    VolumeBinding,
    VolumeZone,
    PodTopologySpread,
    InterPodAffinity,
    DynamicResources,
    DefaultPreemption,
    NodeResourcesBalancedAllocation,
    ImageLocality,
    DefaultBinder,
}

/// A stage of scheduling at which plugins are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExtensionPoint {
    PreEnqueue,
    QueueSort,
    PreFilter,
    Filter,
    PostFilter,
    PreScore,
    Score,
    Reserve,
    Permit,
    PreBind,
    Bind,
    PostBind,
}

impl Plugin {
    pub const ALL: [Self; 19] = [
        Self::SchedulingGates,
        Self::PrioritySort,
        Self::NodeUnschedulable,
        Self::NodeName,
        Self::TaintToleration,
        Self::NodeAffinity,
        Self::NodePorts,
        Self::NodeResourcesFit,
        Self::VolumeRestrictions,
        Self::NodeVolumeLimits,
        Self::VolumeBinding,
        Self::VolumeZone,
        Self::PodTopologySpread,
        Self::InterPodAffinity,
        Self::DynamicResources,
        Self::DefaultPreemption,
        Self::NodeResourcesBalancedAllocation,
        Self::ImageLocality,
        Self::DefaultBinder,
    ];

    /// Its name in Kubernetes.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|plugin| plugin.name() == name)
    }

    /// What its score is multiplied by, unless a profile names the plugin.
    pub fn default_weight(self) -> i64 {
        match self {
            Self::TaintToleration => 3,
            Self::NodeAffinity | Self::PodTopologySpread | Self::InterPodAffinity => 2,
            _ => 1,
        }
    }

    pub fn extends(self, point: ExtensionPoint) -> bool {
        use ExtensionPoint::*;
        let points: &[_] = match self {
            Self::SchedulingGates => &[PreEnqueue],
            Self::PrioritySort => &[QueueSort],
            Self::NodeUnschedulable | Self::NodeName => &[Filter],
            Self::TaintToleration => &[Filter, PreScore, Score],
            Self::NodeAffinity
            | Self::NodeResourcesFit
            | Self::PodTopologySpread
            | Self::InterPodAffinity => &[PreFilter, Filter, PreScore, Score],
            Self::NodePorts | Self::VolumeRestrictions | Self::NodeVolumeLimits | Self::VolumeZone => {
                &[PreFilter, Filter]
            }
            Self::VolumeBinding => &[PreFilter, Filter, PreScore, Score, Reserve, PreBind],
            Self::DynamicResources => &[PreEnqueue, PreFilter, Filter, PostFilter, Reserve, PreBind],
            Self::DefaultPreemption => &[PreEnqueue, PostFilter],
            Self::NodeResourcesBalancedAllocation => &[PreScore, Score],
            Self::ImageLocality => &[Score],
            Self::DefaultBinder => &[Bind],
        };
        points.contains(&point)
    }
}

impl ExtensionPoint {
    /// Each with its field in a profile's `plugins`.
    pub const ALL: [(Self, &str); 12] = [
        (Self::PreEnqueue, "preEnqueue"),
        (Self::QueueSort, "queueSort"),
        (Self::PreFilter, "preFilter"),
        (Self::Filter, "filter"),
        (Self::PostFilter, "postFilter"),
        (Self::PreScore, "preScore"),
        (Self::Score, "score"),
        (Self::Reserve, "reserve"),
        (Self::Permit, "permit"),
        (Self::PreBind, "preBind"),
        (Self::Bind, "bind"),
        (Self::PostBind, "postBind"),
    ];
}
