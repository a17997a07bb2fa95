# shellcheck shell=bash
# Sourced by .ci/run. Installs the official MCP programs that the interop tests
# talk to, and names their folder in WORKBOOK_MCP_BIN. The Inspector and the
# conformance suite need Node 22. The tests put that folder on their own PATH,
# so its Node and Python hide nobody else's.

mcp_runtimes=(nodejs=22.22.3 python=3.12 pip)
mcp_npm=(
	@modelcontextprotocol/server-everything@2026.8.31
	@modelcontextprotocol/inspector@2.12.0
	@modelcontextprotocol/conformance@0.1.16
)
mcp_pypi=(mcp-server-time==2026.10.19 mcp==2.4.1 time-machine==3.6.0)

mcp_home="$TOOLS/mcp"
mcp_pins="${mcp_runtimes[*]} ${mcp_npm[*]} ${mcp_pypi[*]}"
if [ "$(cat "$mcp_home/pins" 2>/dev/null)" != "$mcp_pins" ]; then
	rm -rf "$mcp_home"
	micromamba create --quiet --yes --prefix "$mcp_home" --channel conda-forge "${mcp_runtimes[@]}" &&
		"$mcp_home/bin/python" -m pip install --quiet --root-user-action ignore "${mcp_pypi[@]}" &&
		PATH="$mcp_home/bin:$PATH" npm install --global --prefix "$mcp_home" --ignore-scripts --no-audit --no-fund --loglevel error "${mcp_npm[@]}" &&
		echo "$mcp_pins" >"$mcp_home/pins" || return 1
fi
export WORKBOOK_MCP_BIN="$mcp_home/bin"
