/* prometheus.h: a server's report in Prometheus's text format. docs/operating.md lists the metrics. */
#pragma once

#include "protocol/message.h"

void print_metrics(const Report *report);
