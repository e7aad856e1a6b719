# Prometheus rules for a scrape job called holdline. The thresholds are starting points.
groups:
  - name: holdline
    rules:
      - alert: HoldlineDown
        expr: up{job="holdline"} == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Holdline at {{ $labels.instance }} cannot be scraped.

      - alert: HoldlineHasNoOrderSource
        expr: max by (instance) (holdline_source_up{role=~"primary|backup"}) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The primary and every backup are down, so questions about orders go to staff.

      - alert: HoldlineSourceDown
        expr: holdline_source_up == 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The source {{ $labels.source }} is down. The console's health page gives the cause.

      # Leave this out if the primary cannot be mirrored, and keep it well above orders.pollEveryMs.
      - alert: HoldlineBackupStale
        expr: holdline_backup_age_seconds > 3600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The backup's orders are {{ $value | humanizeDuration }} old.

      - alert: HoldlineOutboxStuck
        expr: min_over_time(holdline_outbox_pending[15m]) > 0 and delta(holdline_outbox_pending[15m]) >= 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: The outbox is not draining. GET /api/v1/status gives the cause.

      - alert: HoldlineChangesStuck
        expr: holdline_changes_waiting{waits_for="system"} > 0
        for: 15m
        labels: { severity: page }
        annotations:
          summary: Confirmed changes have not reached their system, and their orders may ship meanwhile.

      # Customers also wait while the desk is closed, so mute this outside opening hours.
      - alert: HoldlineCustomerWaiting
        expr: holdline_queue_oldest_wait_seconds > 900
        labels: { severity: ticket }
        annotations:
          summary: A customer has waited {{ $value | humanizeDuration }} for a person.

      - alert: HoldlineTurnsFailing
        expr: increase(holdline_handoffs_total{kind="error"}[15m]) > 3
        labels: { severity: page }
        annotations:
          summary: The bot fails and hands customers to staff. See the log.

      - alert: HoldlineTurnsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(holdline_turn_duration_seconds_bucket[10m]))) > 15
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One turn in twenty takes over 15 seconds.

      - alert: HoldlineFactCheckFailing
        expr: >-
          sum(increase(holdline_fact_check_failures_total[1h])) > 10
          and sum(rate(holdline_fact_check_failures_total[1h])) / sum(rate(holdline_fact_checks_total[1h])) > 0.2
        labels: { severity: ticket }
        annotations:
          summary: Over a fifth of the model's texts fail the fact check.

      - alert: HoldlineTokensRunningOut
        expr: holdline_tokens_today / holdline_tokens_per_day > 0.9
        labels: { severity: ticket }
        annotations:
          summary: tokens.perDay is nearly used up. After that, only workflows answer.

      - alert: HoldlineOverloaded
        expr: nodejs_eventloop_lag_p99_seconds{job="holdline"} > 0.5
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The process at {{ $labels.instance }} is short of CPU.
