# Prometheus alert rules for Fenceflow. docs/monitoring.md says what to do about each.
# After a change, run: promtool test rules alerts.test.yml
groups:
  - name: fenceflow
    rules:
      # Every process of a namespace reads the same gauges from the store, so these take one reading.
      - record: lane:ff_executions:max
        expr: max by (namespace, lane, state) (ff_executions)
      - record: lane:ff_dead_letters:sum
        expr: sum by (namespace, lane) (lane:ff_executions:max{state=~"failed|expired"})
      - record: lane:ff_claimable:sum
        expr: sum by (namespace, lane) (lane:ff_executions:max{state=~"ready|reclaimable"})

      # The store's count sees what no scraped process has counted. The first term finds its rise, and the
      # second a rise across a gap in the scrapes or in a new lane. The counter finds a dead letter that came
      # while another went.
      - alert: FenceflowDeadLetters
        expr: |
          lane:ff_dead_letters:sum - min_over_time(lane:ff_dead_letters:sum[15m]) > 0
          or
          lane:ff_dead_letters:sum
            - (last_over_time(lane:ff_dead_letters:sum[1d] offset 15m) or 0 * lane:ff_dead_letters:sum) > 0
          or
          sum by (namespace, lane) (increase(ff_dead_letters_total[15m])) > 0
        labels:
          severity: warning
        annotations:
          summary: Lane {{ $labels.lane }} has new dead letters.

      - alert: FenceflowNeedsRepair
        expr: sum by (namespace, lane) (lane:ff_executions:max{state="needs_repair"}) > 0
        labels:
          severity: warning
        annotations:
          summary: Lane {{ $labels.lane }} has jobs whose effect is in doubt.

      - alert: FenceflowRunsFailing
        expr: |
          sum by (namespace, lane, kind) (increase(ff_runs_total{outcome=~"retried|failed"}[10m])) >= 10
          and
          sum by (namespace, lane, kind) (increase(ff_runs_total{outcome=~"retried|failed"}[10m]))
            > sum by (namespace, lane, kind) (increase(ff_runs_total{outcome=~"retried|failed|completed"}[10m])) / 4
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Over a quarter of the attempts of {{ $labels.kind }} in lane {{ $labels.lane }} fail.

      # One crash loses many leases at once, and has left the window before this fires.
      - alert: FenceflowLeasesLost
        expr: sum by (namespace, lane) (increase(ff_runs_total{outcome="reclaimable"}[10m])) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: The workers of lane {{ $labels.lane }} keep losing their leases.

      # A worker over HTTP need not report itself, so running work also counts as a sign of one.
      - alert: FenceflowNoWorker
        expr: |
          lane:ff_claimable:sum > 0
          unless on (namespace, lane)
          (ff_workers > 0 or ff_lane_paused == 1 or lane:ff_executions:max{state="running"} > 0)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Lane {{ $labels.lane }} has work and no worker.

      - alert: FenceflowBacklog
        expr: |
          max by (namespace, lane) (ff_oldest_ready_seconds) > 900
          unless on (namespace, lane) ff_lane_paused == 1
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: A job in lane {{ $labels.lane }} has been due for over 15 minutes.

      - alert: FenceflowLanePaused
        expr: lane:ff_claimable:sum > 0 and on (namespace, lane) ff_lane_paused == 1
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: Lane {{ $labels.lane }} is paused, and has held work back for an hour.

      - alert: FenceflowTickLate
        expr: max by (namespace) (ff_tick_lag_seconds) > 60
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Timers and schedules are over a minute late.

      - alert: FenceflowConsumerBehind
        expr: max by (namespace, consumer) (ff_consumer_lag) > 10000
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Consumer {{ $labels.consumer }} is over 10,000 commits behind the feed.

      - alert: FenceflowStoreUnreachable
        expr: ff_up == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} cannot read its store."

      - alert: FenceflowPartitionsMissing
        expr: max by (namespace) (ff_partitions_missing) > 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: Some partitions do not answer, and their work has stopped.

      - alert: FenceflowNotScraped
        expr: |
          group by (namespace) (last_over_time(ff_up{namespace!=""}[1d])) unless on (namespace) ff_up
          or
          absent_over_time(ff_up[1d])
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No process gives the metrics, so the other alerts are blind.

      - alert: FenceflowLabelsOverflow
        expr: group by (namespace) (ff_runs_total{kind="__other__"} or ff_workers{lane="__other__"})
        labels:
          severity: info
        annotations:
          summary: Some lanes or kinds have no series of their own.
