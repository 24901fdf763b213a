//! Why a pod's volume keeps it from a node.

use manifest::{Claim, DiskSpec, Mismatch};
use placement::{NearMiss, Unbound, VolumeFault};

use crate::Words;
use crate::verdicts::Parts;

impl Words {
    pub(crate) fn volume_parts<'a>(&self, name: &'a str, fault: &'a VolumeFault) -> Parts<'a> {
        let near = |claim: &'a Claim, nearest: &Option<NearMiss>| {
            let text = nearest
                .as_ref()
                .map_or_else(|| self.say("verdict-volume-no-near-miss"), |it| self.near_miss(claim, it));
            vec![("class", (&claim.wants.class).into()), ("nearest", text.into())]
        };
        let (id, mut args) = match fault {
            VolumeFault::ClaimMissing => ("claim-missing", vec![]),
            VolumeFault::ClaimBeingDeleted => ("claim-deleted", vec![]),
            VolumeFault::ClaimNotOwned => ("claim-not-owned", vec![]),
            VolumeFault::VolumeMissing { volume } => ("volume-missing", vec![("volume", volume.into())]),
            VolumeFault::Unbound { claim, why } => match why {
                Unbound::NamesVolume(_, nearest @ Some(_)) => ("claim-names-unfit", near(claim, nearest)),
                Unbound::NamesVolume(volume, None) => ("claim-names-volume", vec![("volume", volume.into())]),
                Unbound::NoClass(nearest) => ("claim-no-class", near(claim, nearest)),
                Unbound::ClassMissing(nearest) => ("claim-class-missing", near(claim, nearest)),
                Unbound::ClassMakesNone(nearest) => ("claim-class-makes-none", near(claim, nearest)),
                Unbound::NotProvisioned => ("claim-not-provisioned", near(claim, &None)),
            },
            VolumeFault::Unreachable { volume, terms } => {
                ("volume-unreachable", self.terms_args(terms, ("volume", volume.into())))
            }
            VolumeFault::PromisedTo { node } => ("claim-promised", vec![("node", node.into())]),
            VolumeFault::OutsideTopologies { class, terms } => {
                ("class-topologies", self.terms_args(terms, ("class", class.into())))
            }
            VolumeFault::NoneFits { claim, nearest: nearest @ Some(_) } => {
                ("volume-none-fits", near(claim, nearest))
            }
            VolumeFault::NoneFits { claim, nearest: None } => ("volume-none-here", near(claim, &None)),
            VolumeFault::ClaimInUse { holder } => ("claim-in-use", vec![("pod", (&holder.meta.name).into())]),
            VolumeFault::DiskInUse { holder } => ("disk-in-use", vec![("pod", (&holder.meta.name).into())]),
        };
        args.push(("claim", name.into()));
        (id, args)
    }

    /// "`pv-1` holds 1Gi, and the claim asks for 5Gi"
    fn near_miss(&self, claim: &Claim, NearMiss { volume, mismatch }: &NearMiss) -> String {
        let named = |name: &String| {
            if name.is_empty() { self.say("verdict-volume-none") } else { format!("`{name}`") }
        };
        let value = |spec: &DiskSpec| match mismatch {
            Mismatch::Class => named(&spec.class),
            Mismatch::AttributesClass => named(&spec.attributes_class),
            Mismatch::Size => spec.size.to_string(),
            Mismatch::AccessModes => {
                self.list(&Vec::from_iter(spec.access_modes.iter().map(|mode| mode.name())))
            }
            Mismatch::VolumeMode => if spec.is_block { "`Block`" } else { "`Filesystem`" }.into(),
            Mismatch::Taken | Mismatch::Selector => String::new(),
        };
        let (id, has) = match (mismatch, &volume.claim) {
            (Mismatch::Taken, Some(_)) if volume.is_being_deleted => ("Taken".into(), String::new()),
            (Mismatch::Taken, Some(other))
                if (&other.namespace, &other.name) == (&claim.namespace, &claim.name) =>
            {
                ("Released".into(), String::new())
            }
            (Mismatch::Taken, Some(other)) => ("Claimed".into(), format!("`{}`", other.name)),
            _ => (format!("{mismatch:?}"), value(&volume.offers)),
        };
        let args =
            [("volume", (&volume.name).into()), ("has", has.into()), ("wanted", value(&claim.wants).into())];
        self.say_with(&format!("verdict-volume-miss-{id}"), &args)
    }
}
