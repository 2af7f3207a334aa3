package bot

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	seconds      *prometheus.HistogramVec
}

func newMetrics(b *Bot) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "huntbot_in_flight", Help: "Interactions that await their answer."},
		func() float64 { return float64(b.pending.Load()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "huntbot_shards_ready", Help: "Shards that are connected."},
		func() float64 { return float64(b.gateway.Status().Ready) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "huntbot_gateway_reconnects_total", Help: "Gateway connections lost."},
		func() float64 { return float64(b.gateway.Status().Reconnects) })
	return &metrics{
		registry: registry,
		interactions: add.NewCounterVec(prometheus.CounterOpts{
			Name: "huntbot_interactions_total",
			Help: "Interactions, by what became of them.",
		}, []string{"kind", "command", "outcome"}),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "huntbot_interaction_seconds",
			Help:    "Time from receipt to answer.",
			Buckets: []float64{.002, .005, .01, .025, .05, .1, .25, .5, 1, 3, 10},
		}, []string{"kind"}),
	}
}

func (m *metrics) observe(kind, command, outcome string, took time.Duration) {
	m.interactions.WithLabelValues(kind, command, outcome).Inc()
	m.seconds.WithLabelValues(kind).Observe(took.Seconds())
}

// Metrics serves the bot's metrics to Prometheus.
func (b *Bot) Metrics() http.Handler {
	return promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{DisableCompression: true})
}
