//! Random commands over a few names, so that they often meet the same objects.

use fastrand::Rng;

const NODES: &[&str] = &["n1", "n2", "n3", "n4"];
const APPS: &[&str] = &["api", "db", "web"];
const WORKLOADS: &[&str] = &["Deployment", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"];

/// Fields of a pod's spec. Words in capitals are filled in.
const RULES: &[&str] = &[
    "nodeSelector: {zone: ZONE}",
    "nodeName: NODE",
    "priorityClassName: CLASS",
    "priorityClassName: CLASS",
    "schedulingGates: [{name: wait}]",
    "os: {name: windows}",
    "schedulerName: second",
    "volumes: [{name: a, emptyDir: {}}, {name: b, persistentVolumeClaim: {claimName: APP}}]",
    "volumes: [{name: a, persistentVolumeClaim: {claimName: APP}}]",
    "volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: REQUEST}}}]",
    "tolerations: [{operator: Exists}]",
    "tolerations: [{key: team, operator: Exists, effect: NoExecute, tolerationSeconds: COUNT}]",
    "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [TERM]}}",
    "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [TERM]}}",
    "topologySpreadConstraints: [{maxSkew: 1, topologyKey: KEY, whenUnsatisfiable: DoNotSchedule, labelSelector: SELECTOR}]",
];

const COMMANDS: &[&str] = &[
    "kubectl label node NODE zone=ZONE --overwrite",
    "kubectl label node NODE zone-",
    "kubectl taint node NODE team=a:EFFECT --overwrite",
    "kubectl taint node NODE team-",
    "kubectl cordon NODE",
    "kubectl uncordon NODE",
    "kubectl drain NODE --force --ignore-daemonsets --timeout=20s",
    "kubectl delete node NODE",
    "kubectl patch node NODE --subresource=status -p '{\"status\":{\"allocatable\":{\"cpu\":\"COUNT\"}}}'",
    "kubectl patch node NODE --subresource=status -p '{\"status\":{\"conditions\":[{\"type\":\"CONDITION\",\"status\":\"TRUTH\"}]}}'",
    "kubectl taint node NODE node.kubernetes.io/out-of-service:EFFECT --overwrite",
    "kubectl patch pod APP -p '{\"spec\":{\"activeDeadlineSeconds\":COUNT0}}'",
    "poweroff NODE",
    "poweron NODE",
    "sleep COUNT",
    "sleep COUNT00",
    "kubectl scale KIND/APP --replicas=COUNT",
    "kubectl set image KIND/APP app=nginx:COUNT",
    "kubectl rollout VERB KIND/APP",
    "kubectl delete KIND APP",
    "kubectl delete KIND APP --cascade=orphan",
    "kubectl delete pods -l app=APP --wait=false",
    "kubectl delete pods --field-selector spec.nodeName=NODE --force",
    "kubectl label pods -l app=APP --field-selector spec.nodeName=NODE app=APP --overwrite",
    "kubectl patch pod APP --type=json -p '[{\"op\":\"remove\",\"path\":\"/spec/schedulingGates\"}]'",
    "kubectl patch pod APP --subresource=status -p '{\"status\":{\"phase\":\"Succeeded\"}}'",
    "kubectl create priorityclass CLASS --value=COUNT",
    "kubectl delete priorityclass CLASS",
    "kubectl create pdb APP --selector=app=APP --min-available=COUNT",
    "kubectl describe all",
    "kubectl delete pvc APP --wait=false",
    "kubectl delete pv APP --wait=false",
    "kubectl create quota team --hard=pods=COUNT,requests.storage=COUNT0Gi",
    "kubectl delete quota team",
    "kube-scheduler",
    "kube-scheduler --config /dev/stdin <<EOF\napiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n\
     profiles: [{schedulerName: default-scheduler, PROFILE}, {schedulerName: second, PROFILE}]\nEOF",
];

/// A version, a kind, and the rest of the object.
const STORAGE: &[(&str, &str, &str)] = &[
    ("v1", "PersistentVolumeClaim", "metadata: {name: APP}\nspec: REQUEST"),
    ("v1", "PersistentVolumeClaim", "metadata: {name: APP}\nspec: REQUEST"),
    (
        "v1",
        "PersistentVolume",
        "metadata: {name: APP}\nspec: {storageClassName: DISKS, accessModes: [MODE], capacity: {storage: 3Gi}, local: {path: /d}, \
         nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [ZONE]}]}]}}}",
    ),
    (
        "storage.k8s.io/v1",
        "StorageClass",
        "metadata: {name: DISKS}\nprovisioner: MAKER\nvolumeBindingMode: BINDING",
    ),
    (
        "storage.k8s.io/v1",
        "CSINode",
        "metadata: {name: NODE}\nspec: {drivers: [{name: disks.example, nodeID: a, allocatable: {count: 1}}]}",
    ),
];

const WORDS: &[(&str, &[&str])] = &[
    ("TERM", &["{topologyKey: KEY, labelSelector: SELECTOR}"]),
    ("REQUEST", &["{storageClassName: DISKS, accessModes: [MODE], resources: {requests: {storage: 2Gi}}}"]),
    ("DISKS", &["fast", "slow"]),
    ("MODE", &["ReadWriteOnce", "ReadWriteOnce", "ReadWriteOncePod"]),
    ("MAKER", &["disks.example", "rancher.io/local-path", "kubernetes.io/no-provisioner"]),
    ("BINDING", &["Immediate", "WaitForFirstConsumer"]),
    (
        "PROFILE",
        &[
            "pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]",
            "plugins: {postFilter: {disabled: [{name: '*'}]}, score: {enabled: [{name: NodeResourcesFit, weight: COUNT}]}}",
        ],
    ),
    ("SELECTOR", &["{matchLabels: {app: APP}}"]),
    ("KEY", &["zone", "kubernetes.io/hostname"]),
    ("NODE", NODES),
    ("APP", APPS),
    ("KIND", WORKLOADS),
    ("ZONE", &["east", "west"]),
    ("CLASS", &["low", "high", "system-node-critical"]),
    ("CONDITION", &["Ready", "DiskPressure"]),
    ("TRUTH", &["True", "False"]),
    ("EFFECT", &["NoSchedule", "NoExecute", "PreferNoSchedule"]),
    ("VERB", &["restart", "undo", "pause", "resume", "status"]),
    ("COUNT", &["0", "1", "2", "3", "5"]),
];

pub(crate) struct Commands(pub Rng);

impl Commands {
    /// Three nodes, two PriorityClasses and a StorageClass, then `count` commands of any kind.
    pub(crate) fn script(&mut self, count: usize) -> Vec<String> {
        let mut script: Vec<_> = NODES[..3].iter().map(|name| self.node(name)).collect();
        script.extend(
            ["low --value=1", "high --value=9"].map(|class| format!("kubectl create priorityclass {class}")),
        );
        script.push(self.apply(STORAGE[3].0, STORAGE[3].1, STORAGE[3].2));
        script.extend((0..count).map(|_| self.any()));
        script
    }

    fn any(&mut self) -> String {
        let (node, command) = (self.pick(NODES), self.pick(COMMANDS));
        match self.0.u8(..23) {
            0 => self.node(node),
            1..=2 => self.pod(),
            3..=7 => self.workload(),
            8..=10 => {
                let (version, kind, rest) = STORAGE[self.0.usize(..STORAGE.len())];
                self.apply(version, kind, rest)
            }
            _ => self.fill(command),
        }
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.usize(..choices.len())]
    }

    fn fill(&mut self, text: &str) -> String {
        let mut text = text.to_owned();
        for (word, choices) in WORDS {
            while text.contains(word) {
                text = text.replacen(word, self.pick(choices), 1);
            }
        }
        text
    }

    fn apply(&mut self, version: &str, kind: &str, rest: &str) -> String {
        self.fill(&format!("kubectl apply -f - <<EOF\napiVersion: {version}\nkind: {kind}\n{rest}\nEOF"))
    }

    fn node(&mut self, name: &str) -> String {
        let metadata =
            format!("metadata: {{name: {name}, labels: {{kubernetes.io/hostname: {name}, zone: ZONE}}}}");
        let status =
            format!("status: {{allocatable: {{cpu: '{}', memory: 8Gi, pods: '8'}}}}", self.0.u8(2..6));
        self.apply("v1", "Node", &format!("{metadata}\n{status}"))
    }

    fn pod_spec(&mut self, more: &str) -> String {
        let rules: String = (0..self.0.u8(..3)).map(|_| format!("{}, ", self.pick(RULES))).collect();
        let port = self.pick(&["", "", "", "ports: [{containerPort: 80, hostPort: 80}], "]);
        let cpu = self.pick(&["0", "1", "1", "2"]);
        format!(
            "{{{more}{rules}containers: [{{name: app, image: nginx, {port}resources: {{requests: {{cpu: '{cpu}'}}}}}}]}}"
        )
    }

    pub(crate) fn pod(&mut self) -> String {
        let spec = self.pod_spec("");
        self.apply("v1", "Pod", &format!("metadata: {{name: APP, labels: {{app: APP}}}}\nspec: {spec}"))
    }

    fn workload(&mut self) -> String {
        let (kind, app) = (self.pick(WORKLOADS), self.pick(APPS));
        let options = self.pick(match kind {
            "Deployment" => &[
                "replicas: COUNT",
                "replicas: 3, strategy: {type: Recreate}",
                "replicas: 4, minReadySeconds: COUNT, strategy: {rollingUpdate: {maxSurge: COUNT, maxUnavailable: 1}}",
            ],
            "StatefulSet" => &[
                "replicas: COUNT, minReadySeconds: COUNT",
                "replicas: COUNT, podManagementPolicy: Parallel",
                "replicas: COUNT, volumeClaimTemplates: [{metadata: {name: data}, spec: REQUEST}]",
                "replicas: 3, updateStrategy: {rollingUpdate: {partition: COUNT}}",
            ],
            "DaemonSet" => &["minReadySeconds: COUNT", "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}"],
            "Job" => &["parallelism: COUNT", "completions: 2, parallelism: 2, completionMode: Indexed, backoffLimit: COUNT"],
            _ => &["replicas: COUNT"],
        });
        let (version, selector, pod) = match kind {
            "Job" => ("batch/v1", String::new(), self.pod_spec("restartPolicy: Never, ")),
            _ => ("apps/v1", format!("selector: {{matchLabels: {{app: {app}}}}}, "), self.pod_spec("")),
        };
        let template = format!("template: {{metadata: {{labels: {{app: {app}}}}}, spec: {pod}}}");
        self.apply(
            version,
            kind,
            &format!("metadata: {{name: {app}}}\nspec: {{{options}, {selector}{template}}}"),
        )
    }
}
