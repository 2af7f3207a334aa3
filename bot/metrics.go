package bot

import (
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

func init() { metrics.ExposeMetadata(true) }

var secondsBuckets = []float64{.002, .005, .01, .025, .05, .1, .25, .5, 1, 3, 10}

// measure counts an interaction. Its labels are all our own words, so they need no escaping.
func (b *Bot) measure(kind, command string, became outcome, took time.Duration) {
	labels := `{command="` + command + `",kind="` + kind + `",outcome="` + string(became) + `"}`
	b.metrics.GetOrCreateCounter("huntbot_interactions_total" + labels).Inc()
	seconds := b.metrics.GetOrCreatePrometheusHistogramExt(`huntbot_interaction_seconds{kind="`+kind+`"}`, secondsBuckets)
	seconds.Update(took.Seconds())
}

// Metrics serves the bot's metrics to Prometheus.
func (b *Bot) Metrics() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		status := b.gateway.Status()
		metrics.WriteGaugeUint64(w, "huntbot_in_flight", uint64(b.pending.Load()))
		metrics.WriteGaugeUint64(w, "huntbot_shards_ready", uint64(status.Ready))
		metrics.WriteCounterUint64(w, "huntbot_gateway_reconnects_total", uint64(status.Reconnects))
		b.metrics.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
		metrics.WriteFDMetrics(w)
	})
}
