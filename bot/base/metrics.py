"""What the optional metrics port reports."""

from prometheus_client import Counter, Gauge, Histogram

CALLS = Counter("carteado_calls", "Messages posted or edited", ["platform", "outcome"])
REQUESTS = Histogram(
    "carteado_request_seconds", "Time to handle a command or a press", ["platform", "outcome"]
)
MOVES = Counter("carteado_moves", "Deals and actions committed", ["game"])
LIVE_TABLES = Gauge("carteado_live_tables", "Tables in memory")
QUEUED = Gauge("carteado_queued_calls", "Calls waiting for a budget")
