//! Workloads whose pods the API server refuses.

use expect_test::expect;

use crate::{EVERYTHING, apply, asking, check, real, workload};

fn web(pod: &str) -> String {
    workload("Deployment", "web", "replicas: 3", pod)
}

#[test]
fn a_quota_is_raised_for_all_the_missing_pods() {
    let script = "kubectl create quota team --hard=requests.cpu=1500m\n".to_owned() + &web(&asking("1"));
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            fix: Raise the ResourceQuota `team` to `requests.cpu: 3`
              Tried: the pod fits on a.
              $ kubectl patch resourcequota team -n default -p '{"spec":{"hard":{"requests.cpu":"3"}}}'
            fix: Scale down to 1 replica
              Tried: no pod is refused any more.
              $ kubectl scale deployment web -n default --replicas=1
        "#]],
    );
}

#[test]
fn a_full_quota_blocks_a_rollout() {
    let script =
        ["kubectl create quota team --hard=pods=3\n", &web(""), "kubectl set image deploy/web app=j"]
            .concat();
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            fix: Set `maxSurge: 0` and `maxUnavailable: 1`, so that an old pod leaves first. During the rollout, running replicas may drop to 2 of 3, whatever a PodDisruptionBudget says. The new strategy stays for later rollouts, until you set it back
              Tried: the pod fits on a.
              $ kubectl patch deployment web -n default -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
            fix: Raise the ResourceQuota `team` to `pods: 4`
              Tried: the pod fits on a.
              $ kubectl patch resourcequota team -n default -p '{"spec":{"hard":{"pods":"4"}}}'
        "#]],
    );
}

#[test]
fn one_obstacle_hides_the_next() {
    let script =
        "kubectl create quota team --hard=limits.memory=1Gi\nkubectl cordon a\n".to_owned() + &web("");
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            fix: State the amounts that the quota asks for, for example `requests.memory: 128Mi`, `limits.memory: 256Mi` for the container `app`. Uncordon a. First check what the container really uses, which Podplace can't see. First find out why it was cordoned
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl uncordon a
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"256Mi"},"requests":{"memory":"128Mi"}}}]}}}}'
        "#]],
    );
}

#[test]
fn amounts_outside_a_limit_range() {
    let range = |rule: &str| {
        apply(&format!(
            "apiVersion: v1\nkind: LimitRange\nmetadata: {{name: team}}\nspec: {{limits: [{{type: Container, {rule}}}]}}"
        ))
    };
    check(
        &real(&["a"], &(range("min: {cpu: 200m}") + &web(&asking("50m")))),
        EVERYTHING,
        expect![[r#"
            fix: Keep within the LimitRange, with `requests.cpu: 200m` for the container `app`. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"200m"}}}]}}}}'
        "#]],
    );
    check(
        &real(&["a"], &(range("default: {cpu: 500m}") + &web(&asking("1")))),
        EVERYTHING,
        expect![[r#"
            fix: Keep within the LimitRange, with `limits.cpu: 1` for the container `app`. First check what the container really uses, which Podplace can't see
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"1"}}}]}}}}'
        "#]],
    );
}

#[test]
fn a_class_that_is_misspelt_or_missing() {
    let script =
        "kubectl create priorityclass urgent --value=10\n".to_owned() + &web("priorityClassName: urgnet");
    check(
        &real(&["a"], &script),
        EVERYTHING,
        expect![[r#"
            fix: Change `urgnet` to `urgent`
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl patch deployment web -n default -p '{"spec":{"template":{"spec":{"priorityClassName":"urgent"}}}}'
        "#]],
    );
    check(
        &real(&["a"], &web("priorityClassName: batch")),
        EVERYTHING,
        expect![[r#"
            fix: Create the PriorityClass `batch`, for example with the value 0
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl create priorityclass batch --value=0
        "#]],
    );
    check(
        &real(&["a"], &web("runtimeClassName: nvidia")),
        EVERYTHING,
        expect![[r#"
            fix: Create the RuntimeClass `nvidia`, for example with a handler of that name. The pod starts only if the node's container runtime has that handler, which Podplace can't see
              Tried: the pod fits on a. The input may lack other pods that run on these nodes, so there may be less room than in the trial.
              $ kubectl create -f - <<'EOF'
            apiVersion: node.k8s.io/v1
            handler: nvidia
            kind: RuntimeClass
            metadata:
              name: nvidia
            EOF
        "#]],
    );
}
