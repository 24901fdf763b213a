//! From `pods`, `pod a b`, `pod/a deploy/b`, `-l`, `--all` or `-f` to the objects that are meant.

use std::rc::Rc;

use budget::price;
use cluster::{ApiError, Key};
use futures_lite::future::yield_now;
use manifest::{Size, parse_selector};

use super::fields::FieldSelector;
use super::{Found, Kind, Manifest, server_error};
use crate::Hint;
use crate::error::{Error, Result, did_you_mean};
use crate::invocation::Kubectl;

/// An object, and the file that named it if one did.
type Named = (Rc<Kind>, Key, Option<String>);

#[derive(Default)]
pub(crate) struct Selection {
    pub found: Vec<Found>,
    /// The objects that were named and don't exist.
    pub missing: Vec<Named>,
    /// Documents that could not be read.
    pub errors: Vec<Error>,
    /// The kinds that were listed, as opposed to looked up by name.
    pub listed: Vec<Rc<Kind>>,
}

/// An object that is asked for by name, with its kind.
const NAMED_BYTES: usize = 600;

const NO_RESOURCES: &str = "You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'";

const FILES_AND_NAMES: &str =
    "when paths, URLs, or stdin is provided as input, you may not specify a resource by arguments as well";

fn type_and_name(argument: &str) -> Result<(&str, &str)> {
    let why = match argument.split('/').collect::<Vec<_>>()[..] {
        [kind, name] if !kind.is_empty() && !name.is_empty() && !kind.contains(',') => {
            return Ok((kind, name));
        }
        [_] => {
            "there is no need to specify a resource type as a separate argument when passing arguments in \
             resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get \
             resource resource/<resource_name>'"
        }
        [_, _] => "arguments in resource/name form must have a single resource and name",
        _ => "arguments in resource/name form may not have more than one slash",
    };
    Err(Error::new(why))
}

impl Kubectl<'_, '_> {
    /// Does `action` with each object that `arguments` and the flags select, and goes on after one that
    /// fails.
    pub(crate) async fn each(
        &mut self,
        arguments: &[String],
        action: &mut dyn FnMut(&mut Self, &Found) -> Result,
    ) -> Result {
        let selection = self.select(arguments, false)?;
        let mut errors = self.failures(&selection);
        let changes = self.flags.arguments.len().saturating_sub(arguments.len());
        for found in selection.found {
            let size = Size::of(found.document()).copy()?;
            // Each change that the command names is looked for in the object, and among the other changes.
            budget::spend(price::ENTRY, changes.saturating_mul(size.values + changes))?;
            let (held, printed) = (budget::held(), self.out.bytes());
            let error = action(self, &found).err();
            held.release(
                2 * (self.out.bytes() - printed + error.as_ref().map_or(0, |error| error.text.len())),
            );
            errors.extend(error);
            yield_now().await;
        }
        Error::all(errors)
    }

    /// `bare_type` is whether a type alone means all its objects, as it does for `get`.
    pub(crate) fn select(&mut self, arguments: &[String], bare_type: bool) -> Result<Selection> {
        let mut selection = Selection::default();
        let filtered = ["selector", "field-selector"].iter().any(|flag| !self.flags.text(flag).is_empty());
        let all = self.flags.on("all");
        let named = match (self.flags.get("filename"), arguments) {
            (Some(_), []) => {
                let manifests;
                (manifests, selection.errors) = self.manifests()?;
                let named = |Manifest { kind, key, file, .. }| (kind, key, Some(file.name().into()));
                manifests.into_iter().map(named).collect()
            }
            (Some(_), _) => return Err(Error::new(FILES_AND_NAMES)),
            (None, []) => return Err(Error::new(NO_RESOURCES)),
            _ if filtered && all => {
                return Err(Error::new("cannot set --all and --selector at the same time"));
            }
            (None, [types]) if !types.contains('/') => {
                selection.listed = Kind::listed(self.cluster(), types)?;
                if !(bare_type || filtered || all) {
                    return Err(Error::new("resource(s) were provided, but no name was specified"));
                }
                for kind in &selection.listed {
                    selection.found.extend(self.list(kind)?);
                }
                return Ok(selection);
            }
            _ if filtered || (all && self.command == "delete") => {
                return Err(Error::new("name cannot be provided when a selector is specified"));
            }
            _ => self.named(arguments)?,
        };
        for (kind, key, file) in named {
            match self.cluster().get(&key) {
                Some(object) => selection.found.push(Found::new(kind, object)?),
                None => selection.missing.push((kind, key, file)),
            }
        }
        Ok(selection)
    }

    fn named(&self, arguments: &[String]) -> Result<Vec<Named>> {
        let pairs = match arguments {
            [types, names @ ..] if !arguments.iter().any(|argument| argument.contains('/')) => types
                .split(',')
                .flat_map(|kind| names.iter().map(move |name| (kind, name.as_str())))
                .take_while(|(_, name)| budget::hold_text(NAMED_BYTES + name.len()).is_ok())
                .collect(),
            _ => arguments.iter().map(|argument| type_and_name(argument)).collect::<Result<Vec<_>>>()?,
        };
        let locate = |(kind, name): (&str, &str)| {
            budget::spend(price::SELECTED_OBJECT, 1)?;
            let kind = Kind::typed(self.cluster(), kind)?;
            if name.is_empty() {
                return Err(Error::new("resource name may not be empty"));
            } else if kind.namespaced && self.flags.on("all-namespaces") {
                return Err(Error::new("a resource cannot be retrieved by name across all namespaces"));
            }
            let key = kind.key(self.namespace(), name);
            Ok((kind, key, None))
        };
        pairs.into_iter().map(locate).collect()
    }

    /// The objects of one kind that the namespace and the selectors admit.
    pub(crate) fn list(&self, kind: &Rc<Kind>) -> Result<Vec<Found>> {
        if kind.is_write_only() {
            let why = "the server does not allow this method on the requested resource";
            return Err(Error::plain(format!("Error from server (MethodNotAllowed): {why}")));
        }
        let (labels, fields) = (self.flags.text("selector"), self.flags.text("field-selector"));
        let refused = |why: String| {
            Error::plain(format!(
                "Error from server (BadRequest): Unable to find {:?} that match label selector {labels:?}, \
                 field selector {fields:?}: {why}",
                kind.go_resource()
            ))
        };
        let labels = parse_selector(labels).map_err(refused)?;
        let fields = FieldSelector::parse(&kind.name, fields).map_err(refused)?;
        let namespace = (kind.namespaced && !self.flags.on("all-namespaces")).then(|| self.namespace());
        budget::spend(price::SELECTED_OBJECT, 1)?;
        if kind.stored == "Pod" {
            let cluster = Rc::new(self.cluster().paid_copy()?);
            let pods = cluster.keys("Pod", namespace).into_iter();
            let pods =
                pods.filter(|key| cluster.pod(key).is_some_and(|pod| labels.matches(&pod.pod.meta.labels)));
            let mut found =
                pods.map(|key| Found::pod(kind.clone(), key, cluster.clone())).collect::<Result<Vec<_>>>()?;
            found.retain(|pod| {
                fields.is_empty() || budget::check().is_ok() && fields.matches(pod.clone().document())
            });
            return Ok(found);
        }
        let objects = self.cluster().list(&kind.stored, namespace).into_iter();
        let admitted =
            objects.filter(|object| labels.matches(&object.meta.labels) && fields.matches(&object.document));
        admitted.map(|object| Found::new(kind.clone(), object)).collect()
    }

    pub(crate) fn failures(&self, selection: &Selection) -> Vec<Error> {
        let missing = selection.missing.iter().filter(|_| !self.flags.on("ignore-not-found"));
        let not_found = budget::afford(price::SELECTED_OBJECT, missing).map(|(kind, key, _)| {
            let homeless =
                kind.namespaced && !self.cluster().contains(&Key::new("Namespace", "", &key.namespace));
            match Kind::typed(self.cluster(), "namespaces") {
                Ok(namespaces) if homeless => {
                    self.not_found(&namespaces, &namespaces.key("", &key.namespace), "")
                }
                _ => self.not_found(kind, key, ""),
            }
        });
        selection.errors.iter().cloned().chain(not_found).collect()
    }

    pub(crate) fn not_found(&self, kind: &Kind, key: &Key, context: &str) -> Error {
        if kind.is_write_only() {
            let why = "the server could not find the requested resource";
            return Error::plain(format!("Error from server (NotFound): {context}{why}"));
        }
        let keys = self.cluster().keys(key.kind.name(), None);
        budget::charge(price::PIECE, 2 * keys.len());
        let elsewhere = keys
            .iter()
            .find(|other| other.name == key.name)
            .map(|other| Hint::OtherNamespace(other.namespace.clone()));
        let sibling = || {
            let belongs =
                |owner: &Key| key.name == owner.name || key.name.starts_with(&format!("{}-", owner.name));
            let pods = self
                .cluster()
                .pods()
                .filter(|pod| pod.key.kind == key.kind && pod.key.namespace == key.namespace);
            let mut generated = pods.filter(|pod| {
                pod.workload
                    .as_deref()
                    .is_some_and(|owner| owner.kind != cluster::Kind::StatefulSet && belongs(owner))
            });
            generated.next().map(|pod| Hint::GeneratedName(pod.key.name.clone()))
        };
        let near =
            keys.iter().filter(|other| other.namespace == key.namespace).map(|other| other.name.as_str());
        // Names that differ only in their digits are other objects, not slips.
        let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let near = near.filter(|name| letters(name) != letters(&key.name) || name.len() != key.name.len());
        let hint = elsewhere.or_else(sibling).or_else(|| did_you_mean(&key.name, near));
        let error = ApiError::NotFound { resource: kind.resource(), name: key.name.clone() };
        Error { hints: Vec::from_iter(hint), ..server_error(&error, context) }
    }

    /// Keeps a pod that the imported cluster has not placed from being shown as simply placed.
    pub(crate) fn point_out_guesses(&mut self, shown: &[Found]) {
        let cluster = self.cluster();
        let pods = shown.iter().filter_map(|found| cluster.pod(&found.key()));
        let mut guesses = pods.filter(|pod| pod.node.is_some() && cluster.is_guess(pod));
        if let Some(first) = guesses.next() {
            let hint = Hint::PlacedOnlyHere { pod: first.key.name.clone(), others: guesses.count() };
            self.out.hint(hint);
        }
    }

    /// On standard error, as `get` and `describe` say it.
    pub(crate) fn report_none(&mut self, kinds: &[Rc<Kind>]) {
        let everywhere = self.flags.on("all-namespaces") || kinds.iter().any(|kind| !kind.namespaced);
        let place = if everywhere { String::new() } else { format!(" in {} namespace.", self.namespace()) };
        self.out.warn(&format!("No resources found{place}"));
    }
}
