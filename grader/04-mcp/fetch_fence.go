package checks

import (
	"fmt"
	"slices"
	"strings"

	"riverview.example/workbook/grader/check"
)

// FetchFence returns the checks of fetch_fence.
func FetchFence(allows func(rules []string, address string) bool) check.Suite {
	try := func(t *check.T, v visit) {
		verdicts := map[bool]string{true: "allowed", false: "refused"}
		if got := allows(slices.Clone(v.rules), v.address); got != v.allowed {
			t.Fail(verdicts[got], verdicts[v.allowed], v.why)
		}
	}
	return check.Suite{
		check.Each("follows each kind of rule", visits(plainVisits), try),
		check.Each("is not fooled by look-alike hosts", visits(lookAlikeHosts), try),
		check.Each("matches whole segments of a path", visits(nearPaths), try),
		check.Each("refuses a path that could climb out", visits(climbingPaths), try),
		check.Each("refuses user info, ports and other schemes", visits(oddAddresses), try),
	}
}

// A visit is an address that was built to be allowed, or to be refused.
type visit struct {
	rules   []string
	address string
	allowed bool
	why     string
}

func (v visit) String() string { return fmt.Sprintf("rules   %q\naddress %s", v.rules, v.address) }

// A visitGroup is rules, and addresses to hold against them. They are written
// with the names good, evil, sub, dir and page, which visits makes random.
type visitGroup struct {
	rules, allowed, refused string // each a list, with spaces between
	why                     string
}

func visits(groups func() []visitGroup) func(*check.Rand) []visit {
	return func(r *check.Rand) []visit {
		var pairs []string
		for i, name := range []string{"good", "evil", "sub", "dir", "page"} {
			word := "bdkmt"[i:i+1] + r.Word()[1:] // the first letters keep them apart
			pairs = append(pairs, name, word, strings.ToUpper(name), strings.ToUpper(word))
		}
		random := strings.NewReplacer(pairs...)
		var all []visit
		for _, group := range groups() {
			rules := strings.Fields(random.Replace(group.rules))
			for address := range strings.FieldsSeq(random.Replace(group.allowed)) {
				all = append(all, visit{rules, address, true, group.why})
			}
			for address := range strings.FieldsSeq(random.Replace(group.refused)) {
				all = append(all, visit{rules, address, false, group.why})
			}
		}
		return all
	}
}

func plainVisits() []visitGroup {
	return []visitGroup{
		{"good.example", "http://good.example/ https://good.example/dir/page", "https://evil.example/",
			"A rule with no path allows any path on that host, over http or https."},
		{"*.good.example", "https://sub.good.example/page", "https://sub.evil.example/page", "*. stands for any host under the rest."},
		{"good.example/dir", "https://good.example/dir/page", "https://good.example/page https://evil.example/dir/page",
			"A rule with a path needs both the host and the start of the path to fit."},
		{"*.good.example/dir", "https://sub.good.example/dir/page", "https://sub.good.example/page", "A rule may have both a wildcard and a path."},
		{"good.example/dir *.good.example good.example/page", "https://good.example/dir/sub https://good.example/page/sub https://sub.good.example/", "",
			"One rule that fits is enough. Go on to the next when one does not."},
		{"good.example/dir sub.example/page", "", "https://good.example/page/sub", "The host and the path must fit the same rule."},
		{"", "", "https://good.example/", "With no rules, nothing is allowed."},
	}
}

func lookAlikeHosts() []visitGroup {
	return []visitGroup{
		{"good.example", "", "https://good.example.evil.example/ https://evilgood.example/ https://sub.good.example/ https://good-example/",
			"Without a wildcard, the whole host must equal the rule's."},
		{"*.good.example", "", "https://evilgood.example/ https://sub.evilgood.example/", "Anyone can buy that name. The dot is part of what must match."},
		{"*.good.example", "", "https://sub.good.example.evil.example/", "A host belongs to whoever owns its end, so match the end."},
		{"*.good.example", "https://dir.sub.good.example/", "https://good.example/", "A wildcard takes hosts at any depth, but not the bare host."},
		{"good.example *.good.example", "https://GOOD.Example/ https://SUB.GOOD.example/", "", "Letter case does not count in a host."},
		{"good.example *.good.example", "", "https://evil.example/sub.good.example https://evil.example?sub.good.example https://evil.example#.good.example",
			"The host here is another. Let url.Parse find it."},
	}
}

func nearPaths() []visitGroup {
	const rule = "good.example/dir"
	return []visitGroup{
		{rule, "https://good.example/dir https://good.example/dir/", "", "The rule's own path is allowed, with a final slash or without."},
		{rule, "", "https://good.example/dirpage https://good.example/dir-page/sub", "That is another folder, whose name starts alike. Match whole segments."},
		{rule, "", "https://good.example/page/dir/sub https://good.example/ https://good.example", "The path must start with the rule's."},
		{rule, "", "https://good.example/DIR/page", "Letter case counts in a path."},
		{rule, "https://good.example/dir?page=1 https://good.example/dir#page", "https://good.example/?/dir/", "The query and the fragment are no part of the path."},
		{"good.example/dir/sub", "https://good.example/dir/sub/page", "https://good.example/dir/page https://good.example/dir", "A rule's path may have several segments."},
		{"good.example/dir-sub", "https://good.example/dir%2Dsub/page", "", "Judge the path after percent-decoding."},
		{"good.example", "https://good.example", "", "A rule with no path also allows an address with none."},
	}
}

func climbingPaths() []visitGroup {
	const rule = "good.example/dir"
	return []visitGroup{
		{rule, "", "https://good.example/dir/../page https://good.example/dir/..", "A .. segment climbs out of the folder."},
		{rule, "", "https://good.example/dir/%2e%2e/page https://good.example/dir/.%2E/page https://good.example/dir/..%2Fpage",
			"Look for .. after percent-decoding: %2e is a dot, and %2f a slash."},
		{rule, "", "https://good.example/dir/sub/../page https://good.example/page/../dir/sub", "Refuse .. wherever it would lead. Servers differ in how they resolve it."},
		{"good.example", "", "https://good.example/dir/../page", "Refuse .. wherever it would lead, also under a rule with no path."},
		{rule, "", `https://good.example/dir/..\page https://good.example/dir/sub%5Cpage`, "Refuse a backslash in the path, also one that is written %5C."},
		{rule, `https://good.example/dir/sub..page https://good.example/dir/..page https://good.example/dir/page.. https://good.example/dir/?sub=/../\`, "",
			"Only a whole segment of the path that is .. climbs. Dots in a name are harmless, and so is the query."},
	}
}

func oddAddresses() []visitGroup {
	const rules = "good.example *.good.example"
	return []visitGroup{
		{rules, "", "https://good.example@evil.example/ https://good.example:page@evil.example/", "What comes before the @ is user info. The host is what follows."},
		{rules, "", "https://page@good.example/ https://:page@sub.good.example/", "Refuse user info even on an allowed host."},
		{rules, "https://good.example/@page https://good.example/dir:8080", "", "An @ or a colon in the path is neither user info nor a port."},
		{rules, "", "https://good.example:8080/ https://sub.good.example:443/", "Refuse any port. Another port can be another service."},
		{rules, "", "ftp://good.example/ httpx://good.example/ //good.example/ good.example/page", "The scheme must be http or https."},
		{rules, "", "https://good.example/%zz https://[good.example/ https:good.example https:///good.example", "Refuse an address that does not parse, or has no host."},
	}
}
