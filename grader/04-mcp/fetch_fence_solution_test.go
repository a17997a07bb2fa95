//go:build solution

package checks

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riverview.example/workbook/grader/check"
	"riverview.example/workbook/grader/gradertest"
	"riverview.example/workbook/lessons/04-mcp/exercises"
)

// fenceByPattern turns each rule into a regular expression.
func fenceByPattern(rules []string, address string) bool {
	page, err := url.Parse(address)
	if err != nil || page.User != nil || regexp.MustCompile(`\\|/\.\.(/|$)`).MatchString(page.Path) {
		return false
	}
	for _, rule := range rules {
		pattern := "^https?://" + strings.Replace(regexp.QuoteMeta(rule), `\*`, `[^/]+`, 1) + "(/|$)"
		if regexp.MustCompile(pattern).MatchString(page.Scheme + "://" + strings.ToLower(page.Host) + page.Path) {
			return true
		}
	}
	return false
}

// fenceWith returns the checks of a solution that makes the named mistake.
func fenceWith(mistake string) check.Suite {
	return FetchFence(func(rules []string, address string) bool {
		page, err := url.Parse(address)
		if err != nil || page.Scheme != "http" && page.Scheme != "https" ||
			page.User != nil && mistake != "user info" || page.Port() != "" && mistake != "port" {
			return false
		}
		judged := page.Path
		switch mistake {
		case "raw path":
			judged = page.EscapedPath()
		case "cleans":
			page.Path = path.Clean("/" + page.Path)
			judged = page.Path
		}
		if slices.Contains(strings.Split(judged, "/"), "..") || strings.Contains(page.Path, `\`) ||
			mistake == "any dots" && strings.Contains(judged, "..") {
			return false
		}
		host := page.Hostname()
		if mistake != "case" {
			host = strings.ToLower(host)
		}
		return slices.ContainsFunc(rules, func(rule string) bool {
			pattern, folder, _ := strings.Cut(rule, "/")
			domain, wild := strings.CutPrefix(pattern, "*.")
			hostFits := host == pattern || wild && (strings.HasSuffix(host, "."+domain) ||
				mistake == "no dot" && host != domain && strings.HasSuffix(host, domain) ||
				mistake == "contains" && strings.Contains(host, "."+domain))
			return hostFits && (folder == "" || strings.HasPrefix(page.Path+"/", "/"+folder+"/") ||
				mistake == "prefix" && strings.HasPrefix(page.Path, "/"+folder))
		})
	})
}

func TestFetchFenceChecks(t *testing.T) {
	t.Parallel()
	gradertest.Run(t, "fetch_fence",
		gradertest.Right("the solution", FetchFence(exercises.FetchFence)),
		gradertest.Right("by regular expression", FetchFence(fenceByPattern)),
		gradertest.Wrong("drops the wildcard's dot", "The dot is part", fenceWith("no dot")),
		gradertest.Wrong("looks anywhere in the host", "match the end", fenceWith("contains")),
		gradertest.Wrong("minds the host's case", "does not count in a host", fenceWith("case")),
		gradertest.Wrong("takes any prefix of the path", "whole segments", fenceWith("prefix")),
		gradertest.Wrong("misses encoded dots", "after percent-decoding", fenceWith("raw path")),
		gradertest.Wrong("resolves the dots", "wherever it would lead", fenceWith("cleans")),
		gradertest.Wrong("refuses any two dots", "Dots in a name", fenceWith("any dots")),
		gradertest.Wrong("allows user info", "even on an allowed host", fenceWith("user info")),
		gradertest.Wrong("allows a port", "Refuse any port", fenceWith("port")),
		gradertest.Worthless("allows all", FetchFence(func([]string, string) bool { return true })),
		gradertest.Worthless("refuses all", FetchFence(func([]string, string) bool { return false })),
		gradertest.Worthless("the lesson's fence", FetchFence(func(rules []string, address string) bool {
			page, err := url.Parse(address)
			return err == nil && slices.Contains(rules, page.Host)
		})),
	)
}
