//! Where a pod's spec stands in a text: in a Pod, or in the template of the workload that made it.

use manifest::{FieldPath, Object, Source, Span};

pub struct SpecSource {
    source: Source,
    spec: FieldPath,
}

impl SpecSource {
    /// `None` for an object that has no pod spec.
    pub fn new(object: &Object, source: Source) -> Option<Self> {
        Some(Self { spec: object.pod_spec_path()?, source })
    }

    /// Where a field of the spec is written, or else the nearest thing around it.
    pub fn nearest(&self, path: &FieldPath) -> Span {
        self.source.span(&self.spec.join(path))
    }

    /// [`Self::nearest`], but `None` for what Kubernetes added itself.
    pub fn written(&self, path: &FieldPath) -> Option<Span> {
        Some(self.nearest(path)).filter(|&span| span != self.source.span(&self.spec))
    }

    /// The field of the spec at this byte offset of the text.
    pub fn path_at(&self, offset: usize) -> Option<FieldPath> {
        Some(FieldPath(self.source.path_at(offset)?.0.strip_prefix(self.spec.0.as_slice())?.to_vec()))
    }
}
