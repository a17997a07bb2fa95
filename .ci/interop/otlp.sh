# shellcheck shell=bash
# Sourced by .ci/run. Installs Arize Phoenix, the OTLP back end that the tracing
# page's interop test sends to, and names the program in WORKBOOK_PHOENIX.

otlp_runtimes=(python=3.12 pip)
# Left to choose, pip can pair a new SDK with an old opentelemetry-instrumentation
# that does not import. These are the versions in Phoenix's own container.
otlp_pypi=(
	arize-phoenix==20.26.1
	opentelemetry-sdk==1.45.0
	opentelemetry-exporter-otlp==1.45.0
	opentelemetry-instrumentation==0.66b0
)

otlp_home="$TOOLS/phoenix"
otlp_pins="${otlp_runtimes[*]} ${otlp_pypi[*]}"
if [ "$(cat "$otlp_home/pins" 2>/dev/null)" != "$otlp_pins" ]; then
	rm -rf "$otlp_home"
	micromamba create --quiet --yes --prefix "$otlp_home" --channel conda-forge "${otlp_runtimes[@]}" &&
		"$otlp_home/bin/python" -m pip install --quiet --no-compile --root-user-action ignore "${otlp_pypi[@]}" &&
		echo "$otlp_pins" >"$otlp_home/pins" || return 1
fi
export WORKBOOK_PHOENIX="$otlp_home/bin/phoenix"
