# shellcheck shell=bash
# Sourced by .ci/run. Finds Chromium for the tests of the chat and the book, or
# installs Debian's, and names it in WORKBOOK_CHROMIUM. It has no pinned
# version, because Debian withdraws each build when the next one comes out.

if [ -z "${WORKBOOK_CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
	chromium_apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
	[ "$(id -u)" -eq 0 ] || chromium_apt=(sudo "${chromium_apt[@]}")
	"${chromium_apt[@]}" update &&
		"${chromium_apt[@]}" install --no-install-recommends chromium fonts-liberation fonts-dejavu-core >/dev/null || return 1
fi
export WORKBOOK_CHROMIUM=${WORKBOOK_CHROMIUM:-$(command -v chromium)}
