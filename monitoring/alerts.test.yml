# Unit tests of alerts.yml: promtool test rules alerts.test.yml
rule_files:
  - alerts.yml
evaluation_interval: 1m
tests:
  - name: a dead letter that no scraped process counted fires once for two servers, for 15 minutes
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 0x19 1x30
      - series: ff_executions{namespace="shop", instance="b", lane="mail", state="failed"}
        values: 0x19 1x30
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 20m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }
      - eval_time: 33m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }
      - { eval_time: 36m, alertname: FenceflowDeadLetters, exp_alerts: [] }

  - name: an expiry fires beside old dead letters
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 7x50
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="expired"}
        values: 0x19 1x30
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 20m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }

  - name: a job that fails before the first scrape after a restart fires, though the counter reads the same
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 1x19 stale 2x20
      - series: ff_dead_letters_total{namespace="shop", instance="a", lane="mail", kind="send", state="failed"}
        values: 1x19 stale 1x20
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 21m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }

  - name: the first dead letter of a new lane fires
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: _x20 1x30
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 20m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }
      - { eval_time: 36m, alertname: FenceflowDeadLetters, exp_alerts: [] }

  - name: a long gap in the scrapes fires only for the lane whose count rose in it
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 3x19 stale _x59 4x20
      - series: ff_executions{namespace="shop", instance="a", lane="calm", state="failed"}
        values: 3x19 stale _x59 3x20
    alert_rule_test:
      - eval_time: 81m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }

  - name: a dead letter fires after others were replayed
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 9x19 0x2 1x20
    alert_rule_test:
      - { eval_time: 21m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 24m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }

  - name: a job that is replayed and dies again between two scrapes fires
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="failed"}
        values: 1x40
      - series: ff_dead_letters_total{namespace="shop", instance="a", lane="mail", kind="send", state="failed"}
        values: 0x19 1x20
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowDeadLetters, exp_alerts: [] }
      - eval_time: 20m
        alertname: FenceflowDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has new dead letters." }

  - name: a job in doubt fires until it is repaired
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="needs_repair"}
        values: 0 1x5 0x5
    alert_rule_test:
      - { eval_time: 0m, alertname: FenceflowNeedsRepair, exp_alerts: [] }
      - eval_time: 1m
        alertname: FenceflowNeedsRepair
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has jobs whose effect is in doubt." }
      - { eval_time: 8m, alertname: FenceflowNeedsRepair, exp_alerts: [] }

  - name: retries fire, but neither snoozes, a small share nor a few
    interval: 1m
    input_series:
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="send", outcome="retried"}
        values: 0+5x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="send", outcome="completed"}
        values: 0+5x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="poll", outcome="snoozed"}
        values: 0+50x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="poll", outcome="retried"}
        values: 0x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="busy", outcome="retried"}
        values: 0+5x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="busy", outcome="completed"}
        values: 0+100x30
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="rare", outcome="failed"}
        values: 0x14 2x15
    alert_rule_test:
      - { eval_time: 4m, alertname: FenceflowRunsFailing, exp_alerts: [] }
      - eval_time: 22m
        alertname: FenceflowRunsFailing
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail, kind: send }
            exp_annotations: { summary: "Over a quarter of the attempts of send in lane mail fail." }

  - name: leases that are lost again and again fire
    interval: 1m
    input_series:
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="send", outcome="reclaimable"}
        values: 0+1x30
    alert_rule_test:
      - { eval_time: 10m, alertname: FenceflowLeasesLost, exp_alerts: [] }
      - eval_time: 20m
        alertname: FenceflowLeasesLost
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "The workers of lane mail keep losing their leases." }

  - name: one crash does not fire
    interval: 1m
    input_series:
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="send", outcome="reclaimable"}
        values: 0x4 64x30
    alert_rule_test:
      - { eval_time: 14m, alertname: FenceflowLeasesLost, exp_alerts: [] }
      - { eval_time: 20m, alertname: FenceflowLeasesLost, exp_alerts: [] }

  - name: work with no worker fires, unless the lane is paused, empty or served over HTTP
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="reclaimable"}
        values: 1x20
      - series: ff_workers{namespace="shop", instance="a", lane="mail"}
        values: 0x9 1x10
      - series: ff_lane_paused{namespace="shop", instance="a", lane="mail"}
        values: 0x20
      - series: ff_executions{namespace="shop", instance="a", lane="held", state="ready"}
        values: 1x20
      - series: ff_workers{namespace="shop", instance="a", lane="held"}
        values: 0x20
      - series: ff_lane_paused{namespace="shop", instance="a", lane="held"}
        values: 1x20
      - series: ff_executions{namespace="shop", instance="a", lane="empty", state="ready"}
        values: 0x20
      - series: ff_workers{namespace="shop", instance="a", lane="empty"}
        values: 0x20
      - series: ff_executions{namespace="shop", instance="a", lane="http", state="ready"}
        values: 1x20
      - series: ff_executions{namespace="shop", instance="a", lane="http", state="running"}
        values: 1x20
      - series: ff_workers{namespace="shop", instance="a", lane="http"}
        values: 0x20
    alert_rule_test:
      - { eval_time: 4m, alertname: FenceflowNoWorker, exp_alerts: [] }
      - eval_time: 6m
        alertname: FenceflowNoWorker
        exp_alerts:
          - exp_labels: { severity: critical, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail has work and no worker." }
      - { eval_time: 11m, alertname: FenceflowNoWorker, exp_alerts: [] }

  - name: an old ready job fires, unless its lane is paused
    interval: 1m
    input_series:
      - series: ff_oldest_ready_seconds{namespace="shop", instance="a", lane="mail"}
        values: 0+60x30
      - series: ff_lane_paused{namespace="shop", instance="a", lane="mail"}
        values: 0x30
      - series: ff_oldest_ready_seconds{namespace="shop", instance="a", lane="held"}
        values: 0+60x30
      - series: ff_lane_paused{namespace="shop", instance="a", lane="held"}
        values: 1x30
    alert_rule_test:
      - { eval_time: 19m, alertname: FenceflowBacklog, exp_alerts: [] }
      - eval_time: 22m
        alertname: FenceflowBacklog
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "A job in lane mail has been due for over 15 minutes." }

  - name: a forgotten pause fires only where it holds work back
    interval: 1m
    input_series:
      - series: ff_executions{namespace="shop", instance="a", lane="mail", state="ready"}
        values: 1x70
      - series: ff_lane_paused{namespace="shop", instance="a", lane="mail"}
        values: 1x70
      - series: ff_executions{namespace="shop", instance="a", lane="empty", state="ready"}
        values: 0x70
      - series: ff_lane_paused{namespace="shop", instance="a", lane="empty"}
        values: 1x70
    alert_rule_test:
      - { eval_time: 59m, alertname: FenceflowLanePaused, exp_alerts: [] }
      - eval_time: 61m
        alertname: FenceflowLanePaused
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, lane: mail }
            exp_annotations: { summary: "Lane mail is paused, and has held work back for an hour." }

  - name: a tick that stays late fires
    interval: 1m
    input_series:
      - series: ff_tick_lag_seconds{namespace="shop", instance="a"}
        values: 0 300 0 0+60x20
    alert_rule_test:
      - { eval_time: 6m, alertname: FenceflowTickLate, exp_alerts: [] }
      - eval_time: 11m
        alertname: FenceflowTickLate
        exp_alerts:
          - exp_labels: { severity: critical, namespace: shop }
            exp_annotations: { summary: "Timers and schedules are over a minute late." }

  - name: a consumer that stays behind fires
    interval: 1m
    input_series:
      - series: ff_consumer_lag{namespace="shop", instance="a", consumer="audit"}
        values: 20000x20
      - series: ff_consumer_lag{namespace="shop", instance="a", consumer="quick"}
        values: 20000x9 5x10
    alert_rule_test:
      - { eval_time: 14m, alertname: FenceflowConsumerBehind, exp_alerts: [] }
      - eval_time: 16m
        alertname: FenceflowConsumerBehind
        exp_alerts:
          - exp_labels: { severity: warning, namespace: shop, consumer: audit }
            exp_annotations: { summary: "Consumer audit is over 10,000 commits behind the feed." }

  - name: a store that stays away fires for the process that cannot read it
    interval: 1m
    input_series:
      - series: ff_up{namespace="shop", instance="a"}
        values: 1 0 1 0x9
      - series: ff_up{namespace="shop", instance="b"}
        values: 1x12
    alert_rule_test:
      - { eval_time: 2m, alertname: FenceflowStoreUnreachable, exp_alerts: [] }
      - eval_time: 6m
        alertname: FenceflowStoreUnreachable
        exp_alerts:
          - exp_labels: { severity: critical, namespace: shop, instance: a }
            exp_annotations: { summary: "a cannot read its store." }

  - name: partitions that stay away fire once for their namespace
    interval: 1m
    input_series:
      - series: ff_partitions_missing{namespace="shop", instance="a"}
        values: 0 16 0 16x9
      - series: ff_partitions_missing{namespace="shop", instance="b"}
        values: 0 0 0 16x9
    alert_rule_test:
      - { eval_time: 2m, alertname: FenceflowPartitionsMissing, exp_alerts: [] }
      - eval_time: 6m
        alertname: FenceflowPartitionsMissing
        exp_alerts:
          - exp_labels: { severity: critical, namespace: shop }
            exp_annotations: { summary: "Some partitions do not answer, and their work has stopped." }

  - name: a namespace fires when its last process has gone
    interval: 1m
    input_series:
      - series: ff_up{namespace="shop", instance="a"}
        values: 1x4 stale
      - series: ff_up{namespace="shop", instance="b"}
        values: 1x14 stale
      - series: ff_up{namespace="other", instance="a"}
        values: 1x30
    alert_rule_test:
      - { eval_time: 14m, alertname: FenceflowNotScraped, exp_alerts: [] }
      - eval_time: 21m
        alertname: FenceflowNotScraped
        exp_alerts:
          - exp_labels: { severity: critical, namespace: shop }
            exp_annotations: { summary: "No process gives the metrics, so the other alerts are blind." }

  - name: a Prometheus that has never seen the metrics fires
    interval: 1m
    input_series: []
    alert_rule_test:
      - { eval_time: 4m, alertname: FenceflowNotScraped, exp_alerts: [] }
      - eval_time: 6m
        alertname: FenceflowNotScraped
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "No process gives the metrics, so the other alerts are blind." }

  - name: an overflow of kinds fires
    interval: 1m
    input_series:
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="send", outcome="completed"}
        values: 1x9
      - series: ff_runs_total{namespace="shop", instance="a", lane="mail", kind="__other__", outcome="completed"}
        values: _x5 1x4
    alert_rule_test:
      - { eval_time: 4m, alertname: FenceflowLabelsOverflow, exp_alerts: [] }
      - eval_time: 6m
        alertname: FenceflowLabelsOverflow
        exp_alerts:
          - exp_labels: { severity: info, namespace: shop }
            exp_annotations: { summary: "Some lanes or kinds have no series of their own." }
